"""The loop of play: who may move now, and what they typed."""

import sys
from contextlib import suppress

import attrs

from crazy8s import Act, Announce, Catch, GameState, IllegalMove, InvalidData, Move, text
from crazy8s.scoring import Match

from .game import Game, has_hook
from .keeper import Keeper
from .labels import command_in
from .menu import Menu
from .onlookers import Onlookers
from .reading import understand
from .screen import Screen
from .signals import interruptible


class Table:
    def __init__(self, game: Game, screen: Screen, keeper: Keeper) -> None:
        self.game, self.screen, self.keeper = game, screen, keeper
        self.onlookers = Onlookers(game, screen)
        self.let_pass: GameState | None = None  # the last position in which all had their chance
        self.spoken: set[int] = set()  # who has moved off turn since the player on turn did

    def run(self) -> bool:
        """Play until the end, or until stopped. Tell whether nothing was lost."""
        try:
            with interruptible():
                self.screen.how_to_play(self.game.state.rules)
                if self.game.people:
                    self.screen.help(self.game.state.rules, self.onlookers.shared)
                self.report()
                while not self.game.over:
                    self.take_turn()
        except (KeyboardInterrupt, EOFError):
            self.onlookers.turn_to(None, self.game)
            self.screen.say("")
            self.screen.tell("stopped")
        finally:
            kept = self.game.over or self.keeper.leave(self.game)
        return kept

    def take_turn(self) -> None:
        play, state = self.game.play, self.game.state
        seat = state.current_player
        if state.outcome is not None and isinstance(play, Match):
            self.go_on(attrs.evolve(self.game, play=play.next_round()))
        elif state is not self.let_pass:
            self.let_pass = state
            self.race()
        elif seat not in self.game.people:
            if not state.turn.cards_drawn:
                self.screen.pause()
            move = self.game.computer_move(seat)
            assert move is not None  # it is on turn
            self.make(seat, move)
        elif self.onlookers.seat == seat or not sys.stdin.isatty():
            self.ask(seat)
        else:
            # Not a bare Enter, which whoever was drawing cards may press once too often.
            typed = self.ask_everybody("hand_over", self.screen.names[seat])
            if typed.lower() in ("y", "ｙ", "yes"):
                self.ask(seat)
            elif typed:
                self.hear(typed)

    # Out of turn

    def race(self) -> None:
        """Give all a chance to speak. Computers wait for people, unless it was one who forgot."""
        game, chances = self.game, [self.people_speak, self.computers_speak]
        if set(game.state.exposed) & set(game.people):
            chances.reverse()
        for chance in chances:
            if self.game is game:
                chance()

    def computers_speak(self) -> None:
        game = self.game
        for seat in game.able_to_move():
            on_turn = seat == game.state.current_player
            if seat in game.people or seat in self.spoken or (on_turn and not game.state.exposed):
                continue
            move = game.computer_move(seat)
            if move and (isinstance(move, Catch | Announce) or not on_turn):
                self.screen.pause()
                self.make(seat, move)
                return

    def people_speak(self) -> None:
        game, alone = self.game, None if self.onlookers.shared else self.onlookers.seat
        if alone not in (None, game.state.current_player) and Menu.of(game.view(alone)).lines:
            self.ask(alone)
            return
        while self.game is game and self.must_stop():
            typed = self.ask_everybody("speak")
            if not typed or typed.isdigit():  # a number was meant for their turn
                return
            self.hear(typed)

    def must_stop(self) -> bool:
        """Stopping only for one who can play out of turn would tell everybody what they hold."""
        game, state = self.game, self.game.state
        playing = set(game.people).difference(state.resigned, state.finished)
        if state.exposed or not self.onlookers.shared:
            return bool(state.exposed and playing)
        if state.current_player in playing and sys.stdin.isatty():
            return False  # it stops anyway, for the keyboard to be passed
        waiting = playing - {state.current_player}
        jumps = has_hook(state.rules, "jumps_in") and not state.turn.cards_drawn
        acts = any(isinstance(move, Act) for s in waiting for move in game.view(s).legal_moves)
        return acts or bool(waiting and jumps)

    def ask_everybody(self, label: str, *facts: str) -> str:
        self.onlookers.turn_to(None, self.game)
        self.screen.tell(label, *facts)
        return self.screen.console.ask()

    def hear(self, typed: str) -> None:
        """Take a line from whoever typed it: their name, a command, "catch" or "last card"."""
        game, names, book = self.game, self.screen.names, self.screen.book
        # The player on turn comes last, so that a namesake can speak.
        for seat in sorted(game.people, key=game.state.current_player.__eq__):
            if typed.casefold() == game.seats[seat].casefold():
                self.ask(seat)
                return
        if self.obey(typed):
            return
        for seat in game.people:  # the word itself tells who said it
            with suppress(InvalidData):  # which may name their cards
                moves = text.parse_moves(typed, game.view(seat), names=names, lang=book)
                if moves in ((Catch(),), (Announce(),)):
                    self.make(seat, *moves)
                    return
        self.screen.warn(self.screen.label("not_now"))

    # One person at the keyboard

    def ask(self, seat: int) -> None:
        """Show a person their hand, and read lines until the game moves on or they let it."""
        game, view = self.game, self.game.view(seat)
        menu, off_turn = Menu.of(view), seat != view.current_player
        self.onlookers.turn_to(seat, game)
        self.screen.table(view, menu)
        if off_turn:
            self.screen.tell("off_turn")
        while self.game is game:
            typed = self.screen.console.ask()
            if self.obey(typed):
                continue
            if menu.narrowed and not typed:
                menu = Menu.of(view)
                self.screen.table(view, menu)
            elif off_turn and not typed:
                self.onlookers.turn_to(None, game)
                return
            else:
                menu = self.follow(typed, seat, menu)

    def follow(self, typed: str, seat: int, menu: Menu) -> Menu:
        """Do what a line says, and give the menu that the next one is to choose from."""
        view = self.game.view(seat)
        try:
            meant = understand(typed, view, menu, self.screen)
            if isinstance(meant, Menu):
                self.screen.details(meant, view)
                return meant
            self.make(seat, *meant)
        except InvalidData as error:
            self.screen.warn(str(error))
        except IllegalMove as error:
            self.screen.refusal(error.refusal, view.rules)
            if menu.narrowed:
                menu = Menu.of(view)
                self.screen.table(view, menu)
        return menu

    def obey(self, typed: str) -> bool:
        """Carry out a command, if the line is one."""
        game, seat = self.game, self.onlookers.seat
        match command_in(typed):
            case "quit", "":
                raise EOFError
            case "help", "":
                self.screen.help(game.state.rules, self.onlookers.shared)
            case "hint", "" if seat is not None:
                self.screen.hint(game.view(seat))
            case "rules", "":
                self.screen.how_to_play(game.state.rules)
            case "undo", "":
                if earlier := game.undone():
                    self.onlookers.go_back(earlier.state.revision)
                    self.go_on(earlier)
                self.screen.tell("undone" if earlier else "no_undo")
            case "save", name:
                self.keeper.save(game, name)
            case _:
                return False
        return True

    # Moving on

    def make(self, seat: int, *moves: Move) -> None:
        on_turn = seat == self.game.state.current_player
        self.spoken = set() if on_turn else {*self.spoken, seat}
        self.go_on(self.game.after(seat, *moves), seat)

    def go_on(self, game: Game, mover: int | None = None) -> None:
        self.game, state = game, game.state
        # A turn is told when it is over, so that five cards drawn make one line.
        if state.outcome or state.current_player != mover:
            self.report()
        self.keeper.after_move(game)

    def report(self) -> None:
        self.onlookers.turn_to(None, self.game)
        if isinstance(self.game.play, Match) and self.game.state.outcome:
            self.screen.scores(self.game.play)
