"""The loop of play: who may move now, and what they typed."""

import sys
import unicodedata
from collections import Counter

import attrs

from crazy8s import (
    Announce,
    Card,
    Catch,
    GameState,
    IllegalMove,
    InvalidData,
    Move,
    Play,
    PlayerView,
    Reason,
    bots,
    text,
    why_illegal,
)
from crazy8s.scoring import Match

from .game import Game
from .keeper import Keeper
from .labels import command_in
from .menu import Menu
from .screen import Screen
from .signals import interruptible

RECAP = 12  # events repeated after the screen is cleared


@attrs.define
class Table:
    game: Game
    screen: Screen
    keeper: Keeper
    at_keyboard: int | None = None
    seen: dict[int, Counter[Card]] = attrs.Factory(dict)  # each person's hand, as they last saw it
    let_pass: GameState | None = None  # the last position in which all had their chance to catch

    def run(self) -> bool:
        """Play until the end, or until stopped. Tell whether nothing was lost."""
        try:
            with interruptible():
                self.screen.how_to_play(self.game.state.rules)
                if self.game.people:
                    self.screen.help(self.game.state.rules)
                self.report()
                while not self.game.over:
                    self.take_turn()
        except (KeyboardInterrupt, EOFError):
            self.screen.say("")
            self.screen.tell("stopped")
        finally:
            kept = self.game.over or self.keeper.leave(self.game)
        return kept

    def take_turn(self) -> None:
        play, state = self.game.play, self.game.state
        seat = state.current_player
        if state.outcome is not None and isinstance(play, Match):
            self.start_from(attrs.evolve(self.game, play=play.next_round()))
            self.report()
        elif state.exposed and state is not self.let_pass:
            self.let_pass = state
            self.race()
        elif seat in self.game.people:
            self.hand_over(seat)
            self.ask(self.game.view(seat))
        else:
            self.screen.pause()
            move = self.game.computer_move(seat)
            assert move is not None  # it is on turn
            self.make(seat, move)

    # A last card that was not announced

    def race(self) -> None:
        """Give all a chance to speak. Computers wait for people, unless it was one who forgot."""
        chances = [self.computers_speak, self.people_speak]
        if self.game.state.exposed[0] not in self.game.people:
            chances.reverse()
        for somebody_spoke in chances:
            if somebody_spoke():
                return

    def computers_speak(self) -> bool:
        for seat in self.game.able_to_move():
            if seat not in self.game.people:
                move = self.game.computer_move(seat)
                if isinstance(move, Catch | Announce):
                    self.screen.pause()
                    return self.make(seat, move)
        return False

    def people_speak(self) -> bool:
        people = [seat for seat in self.game.able_to_move() if seat in self.game.people]
        game = self.game
        while people and self.game is game:
            self.screen.tell("speak")
            typed = self.screen.console.ask()
            if not typed or typed.isdigit():  # a number was meant for their turn
                return False
            if self.obey(typed, people[0]):
                continue
            if isinstance(move := self.parse(typed), Catch | Announce):
                # They share a keyboard, so the word itself tells who said it.
                able = [seat for seat in people if move in game.view(seat).legal_moves]
                self.make((able or people)[0], move)
        return self.game is not game

    # A person's turn

    def hand_over(self, seat: int) -> None:
        """Hide one person's hand before showing the next's."""
        if self.at_keyboard not in (None, seat) and sys.stdin.isatty():
            self.screen.console.clear()
            self.screen.events(self.game.record.events()[-RECAP:], self.game.state.rules)
            self.screen.tell("hand_over", self.screen.names[seat])
            self.screen.console.ask("")
        self.at_keyboard = seat
        self.show_new_cards(seat)

    def ask(self, view: PlayerView) -> None:
        """Read lines until the game moves on."""
        game, menu = self.game, Menu.of(view)
        self.screen.table(view, menu)
        while self.game is game:
            typed = self.screen.console.ask()
            if self.obey(typed, view.current_player):
                continue
            if not typed and menu.narrowed:
                return  # to the first list
            if isinstance(meant := self.understand(typed, view, menu), Menu):
                menu = meant
                self.screen.details(menu, view.rules)
            elif meant and not self.make(view.current_player, meant) and menu.narrowed:
                return

    def understand(self, typed: str, view: PlayerView, menu: Menu) -> Move | Menu | None:
        """Find the move that a line means, or the moves that it leaves to choose from."""
        typed = unicodedata.normalize("NFKC", typed)
        announce = view.rules.last_card_penalty > 0 and typed.endswith("!")
        words = typed.rstrip("! ") if announce else typed
        if not words or words.isdigit():
            meant = menu.pick(words, announce)
            if meant is None:
                self.screen.tell("no_number", len(menu.lines))
            return meant
        move = self.parse(words)
        if not isinstance(move, Play):
            return move
        move = attrs.evolve(move, announce=move.announce or announce)
        refusal = why_illegal(view, move)
        if refusal and refusal.reason in (Reason.CALL_REQUIRED, Reason.CHOICE_REQUIRED):
            return Menu.of(view).completing(move)
        return move

    def parse(self, typed: str) -> Move | None:
        try:
            return text.parse_move(typed, self.game.state.rules, lang=self.screen.lang)
        except InvalidData as error:
            self.screen.warn(str(error))
            return None

    def obey(self, typed: str, seat: int) -> bool:
        """Carry out a command, if the line is one."""
        game = self.game
        match command_in(typed):
            case "quit", "":
                raise EOFError
            case "help", "":
                self.screen.help(game.state.rules)
            case "hint", "":
                self.screen.hint(bots.rank_moves(game.view(seat))[0], game.state.rules)
            case "rules", "":
                self.screen.how_to_play(game.state.rules)
            case "undo", "":
                earlier = game.undone()
                self.screen.tell("undone" if earlier else "no_undo")
                if earlier:
                    self.start_from(earlier)
            case "save", name:
                self.keeper.save(game, name)
            case _:
                return False
        return True

    # Moving on

    def make(self, seat: int, move: Move) -> bool:
        try:
            self.game = self.game.after(seat, move)
        except IllegalMove as error:
            self.screen.refusal(error.refusal, self.game.state.rules)
            return False
        self.keeper.after_move(self.game)
        self.report()
        if isinstance(move, Play) and seat in self.seen:
            self.seen[seat][move.card] -= 1  # so that its twin would count as new
        if self.at_keyboard is not None:
            self.show_new_cards(self.at_keyboard)
        return True

    def start_from(self, game: Game) -> None:
        self.game, self.seen = game, {}
        self.keeper.after_move(game)

    def report(self) -> None:
        """Tell what the latest move did, or how the cards were dealt."""
        play, record = self.game.play, self.game.record
        events = record.last_step.events if record.last_step else record.opening
        self.screen.events(events, play.state.rules)
        if isinstance(play, Match) and play.state.outcome is not None:
            self.screen.scores(play)

    def show_new_cards(self, seat: int) -> None:
        """Compare hands, since anybody's move may bring a person cards."""
        hand = Counter(self.game.view(seat).hand)
        self.screen.new_cards(hand - self.seen.get(seat, hand), self.game.state.rules)
        self.seen[seat] = hand
