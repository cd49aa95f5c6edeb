"""The main loop: who may move next, and what to do with each line that is typed."""

import sys
from contextlib import suppress

import attrs

import crazy8s
from crazy8s import Act, Announce, Catch, InvalidData, Move, Play, Record, text, view_for
from crazy8s.scoring import Match

from .autosave import Autosave
from .game import Game, has_hook
from .labels import command_in
from .menu import Menu
from .screen import Screen
from .signals import interruptible


@attrs.define
class Table:
    game: Game
    screen: Screen
    autosave: Autosave
    demonstrate: bool = False  # if there is no input at all, a bot takes the first seat
    others_asked_at: int | None = None  # the revision at which nobody moved out of turn

    def run(self) -> bool:
        """Play until the end, or until stopped. Return whether nothing was lost."""
        try:
            with interruptible():
                self.screen.how_to_play()
                if self.game.people:
                    self.screen.help()
                self.report()
                self.play()
        except (KeyboardInterrupt, EOFError):
            self.screen.turn_to(None, self.game)
            self.screen.say("" if self.game.over else "\n" + self.screen.label("stopped"))
        finally:
            kept = self.game.over or self.autosave.leave(self.game)
        return kept

    def play(self) -> None:
        try:
            while self.step():
                pass
        except EOFError:
            if not self.demonstrate or self.screen.console.lines_read:
                raise
            self.screen.tell("no_input")
            self.screen.names[0], self.others_asked_at = self.screen.name(0, "medium"), None
            self.game = attrs.evolve(self.game, seats=("medium", *self.game.seats[1:]))
            self.play()

    def step(self) -> bool:
        """Do the next thing that the game waits for. Return whether there is more to do."""
        game, seat = self.game, self.game.state.current_player
        if game.state.outcome:
            return self.end_round()
        if self.others_asked_at != game.history.revision:
            self.others_asked_at = game.history.revision
            self.let_others_move()
        elif self.screen.viewer == seat or not sys.stdin.isatty():
            self.ask(seat)
        else:
            # Not a bare Enter, which whoever was drawing cards may press once too often.
            typed = self.ask_everybody("hand_over", self.screen.names[seat])
            if typed.lower() in ("y", "ｙ", "yes"):
                self.ask(seat)
            elif typed:
                self.hear(typed)
        return True

    def end_round(self) -> bool:
        """Wait, since the last turn may yet be undone. Then deal again if a match goes on."""
        game = self.game
        settled = self.screen.shared or isinstance(game.history, Match)
        prompt = "round_over" if not game.over else "game_over" if settled else "finish_or_undo"
        while game.people and self.run_command(self.ask_everybody(prompt)):
            if self.game is not game:
                return True
        if isinstance(game.history, Match) and not game.over:
            self.update(game.history.next_round())
        return not game.over

    def let_others_move(self) -> None:
        """Let people move out of turn, and then let a bot make one move, in turn or out of it."""
        game, state = self.game, self.game.state
        # A person who forgot "last card" gets to say it late only if no bot catches them.
        moved = game.after_bot_move() if set(state.exposed) & set(game.people) else None
        if not (moved and moved.moves[-1][1] == Catch()):
            self.let_people_interrupt()
        if self.game is game and (moved := moved or game.after_bot_move()):
            if not state.turn.cards_drawn:
                self.screen.pause()
            self.update(moved, state.current_player)

    def let_people_interrupt(self) -> None:
        game, state, shared = self.game, self.game.state, self.screen.shared
        playing = set(game.people).difference(state.resigned, state.finished)
        waiting = playing - {state.current_player}
        kinds = {type(move) for seat in waiting for move in view_for(state, seat).legal_moves}
        # At a shared keyboard, stopping only when somebody can jump in would give their card away.
        jumps = bool(waiting) and has_hook(state.rules, "jumps_in") if shared else Play in kinds
        chance = Act in kinds or (jumps and not state.turn.cards_drawn)
        if chance and not shared:
            self.ask(*waiting)
            return
        stops_anyway = state.current_player in playing and sys.stdin.isatty()  # to hand over
        while self.game is game and playing and (state.exposed or (chance and not stops_anyway)):
            typed = self.ask_everybody("speak")
            if not typed or typed.isdigit():  # a number was meant for their turn
                return
            self.hear(typed)

    def ask_everybody(self, label: str, *facts: str) -> str:
        self.screen.turn_to(None, self.game)
        self.screen.tell(label, *facts)
        return self.screen.console.ask()

    def hear(self, typed: str) -> None:
        """Take a line that anybody may have typed: a name, a command, "catch" or "last card"."""
        game, names, lang = self.game, self.screen.names, self.screen.lang
        # The current player comes last, so that another person of the same name can speak.
        for seat in sorted(game.people, key=game.state.current_player.__eq__):
            if typed.casefold() == game.seats[seat].casefold():
                self.ask(seat)
                return
        if self.run_command(typed):
            return
        for seat in game.people:  # it was whoever may say it
            with suppress(InvalidData):  # the message may name their cards
                moves = text.parse_moves(typed, view_for(game.state, seat), names=names, lang=lang)
                if moves in ((Catch(),), (Announce(),)):
                    self.make(seat, *moves)
                    return
        self.screen.warn(self.screen.label("not_now"))

    def ask(self, seat: int) -> None:
        """Show a person their hand, and read lines until they move or let their chance go."""
        game, view = self.game, view_for(self.game.state, seat)
        menu, out_of_turn = Menu.of(view), seat != view.current_player
        self.screen.turn_to(seat, game)
        self.screen.table(view, menu)
        if out_of_turn:
            self.screen.tell("out_of_turn")
        while self.game is game:
            typed = self.screen.console.ask()
            if out_of_turn and not typed and not menu.chosen:
                self.screen.turn_to(None, game)
                return
            if not self.run_command(typed):
                menu = self.follow(typed, seat, menu)

    def follow(self, typed: str, seat: int, menu: Menu) -> Menu:
        """Do what a line says, and return the list that the next line is to choose from."""
        view, screen = menu.view, self.screen
        try:
            back = menu.chosen and not typed
            meant = Menu.of(view) if back else menu.read(typed, screen.names, screen.lang)
            if isinstance(meant, Menu):
                screen.table(view, meant)
                return meant
            self.make(seat, *meant)
        except InvalidData as error:
            if typed:
                screen.warn(str(error))
            if menu.lines and (not typed or typed.isdigit()):
                screen.warn(screen.label("no_number", len(menu.lines)))
        except crazy8s.IllegalMove as error:  # "last card" was said too soon
            screen.warn(text.describe(error.refusal, rules=view.rules, lang=screen.lang))
            return self.follow("", seat, menu) if menu.chosen else menu
        return menu

    def run_command(self, typed: str) -> bool:
        """Carry out a command, and return whether the line was one."""
        match command_in(typed):
            case "quit", "":
                raise EOFError
            case "help", "":
                self.screen.help()
            case "hint", "" if self.screen.viewer is not None:
                self.screen.hint(view_for(self.game.state, self.screen.viewer))
            case "rules", "":
                self.screen.how_to_play()
            case "undo", "":
                self.undo()
            case "save", name:
                self.autosave.save(self.game, name)
            case _:
                return False
        return True

    def undo(self) -> None:
        """Take back the last person's turn: whole against bots, and among people only if fair."""
        history = self.game.history
        if isinstance(history, Match) and history.state.outcome:
            return self.screen.tell("hands_shown")
        try:
            seat = next(seat for seat, _ in reversed(history.moves) if seat in self.game.people)
            self.update(history.undo(player=seat, force=not self.screen.shared))
        except (StopIteration, crazy8s.InvalidPosition):
            self.screen.tell("no_undo")
        except crazy8s.IllegalMove as error:
            self.screen.warn(text.describe(error.refusal, lang=self.screen.lang))
        else:
            if self.game.state.current_player == seat:  # the others have had their chance
                self.others_asked_at = self.game.history.revision

    def make(self, seat: int, *moves: Move) -> None:
        history = self.game.history
        self.update(history.after(*moves, player=seat, revision=history.revision), seat)

    def update(self, history: Record | Match, mover: int | None = None) -> None:
        self.game = attrs.evolve(self.game, history=history)
        # A turn is reported when it is over, so that five cards drawn make one line.
        if history.state.outcome or history.state.current_player != mover:
            self.report()
        self.autosave.after_move(self.game)

    def report(self) -> None:
        self.screen.turn_to(None, self.game)
        if isinstance(self.game.history, Match) and self.game.state.outcome:
            self.screen.scores(self.game.history)
