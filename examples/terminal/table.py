"""The loop of play: whose turn it is, what they typed, and stopping without loss."""

import shlex
import sys
import unicodedata
from pathlib import Path

import attrs

from crazy8s import Event, IllegalMove, InvalidData, Move, PlayerView, text, view_for
from crazy8s.scoring import Match

from . import saves
from .game import Game
from .labels import COMMANDS
from .screen import Screen

RECAP = 12  # events repeated after the screen is cleared


@attrs.define
class Table:
    game: Game
    screen: Screen
    save_path: Path | None
    at_keyboard: int | None = None
    shown: PlayerView | None = None

    def run(self) -> None:
        rules = self.game.record.state.rules
        try:
            self.screen.how_to_play(rules)
            if self.game.people:
                self.screen.help(rules)
            self.report_start()
            while not self.game.over:
                self.take_turn()
        except (KeyboardInterrupt, EOFError):
            self.screen.say("")
            self.screen.tell("stopped")
            if self.save_path or (self.game.people and self.game.record.state.revision):
                self.save(None)

    def report_start(self) -> None:
        record = self.game.record
        self.report(record.last_step.events if record.last_step else record.opening)

    def take_turn(self) -> None:
        play, state = self.game.play, self.game.record.state
        if state.outcome is not None and isinstance(play, Match):
            self.update(attrs.evolve(self.game, play=play.next_round()))
            self.report_start()
        elif state.current_player in self.game.people:
            self.ask(view_for(state, state.current_player))
        else:
            self.screen.pause()
            self.make(self.game.computer_move())

    def ask(self, view: PlayerView) -> None:
        self.hand_over(view.current_player)
        if view != self.shown:
            self.screen.table(view)
            self.shown = view
        typed = input("> ").strip()
        word, _, rest = typed.partition(" ")
        match COMMANDS.get(word, word.lower()), rest.strip():
            case "quit", "":
                raise EOFError
            case "help", "":
                self.screen.help(view.rules)
            case "rules", "":
                self.screen.how_to_play(view.rules)
            case "undo", "":
                earlier = self.game.undone()
                self.screen.tell("undone" if earlier else "no_undo")
                self.update(earlier or self.game)
            case "save", name:
                self.save(Path(name) if name else None)
            case _:
                if move := self.understand(typed, view):
                    self.make(move)

    def hand_over(self, seat: int) -> None:
        """Hide one person's hand before showing the next's."""
        if self.at_keyboard not in (None, seat) and sys.stdin.isatty():
            self.screen.console.clear()
            record = self.game.record
            self.screen.events(record.events()[-RECAP:], record.state.rules)
            self.screen.tell("hand_over", self.screen.names[seat])
            input()
        self.at_keyboard = seat

    def understand(self, typed: str, view: PlayerView) -> Move | None:
        moves = view.legal_moves
        numbered = {str(number): move for number, move in enumerate(moves, 1)}
        number = unicodedata.normalize("NFKC", typed) or ("1" if len(moves) == 1 else "0")
        if number in numbered:
            return numbered[number]
        if number.isdigit():
            self.screen.tell("no_number", len(moves))
            return None
        try:
            return text.parse_move(typed, view.rules)
        except InvalidData as error:
            self.screen.say(self.screen.label("not_a_move", error), "yellow")
            return None

    def make(self, move: Move) -> None:
        state = self.game.record.state
        try:
            self.update(self.game.after(move))
        except IllegalMove as error:
            self.screen.refusal(error.refusal, state.rules)
            return
        made = self.game.record.last_step
        assert made is not None
        self.report(made.events)
        if state.current_player in self.game.people:
            self.screen.drawn(made.drawn, state.rules)

    def report(self, events: tuple[Event, ...]) -> None:
        play = self.game.play
        self.screen.events(events, play.state.rules)
        if isinstance(play, Match) and play.state.outcome is not None:
            self.screen.scores(play)

    def update(self, game: Game) -> None:
        self.game = game
        if self.save_path:
            try:
                saves.update(self.save_path, game)
            except saves.FileTrouble as error:
                self.screen.say(str(error), "yellow")

    def save(self, path: Path | None) -> None:
        """Save now, and to the same file after every later move."""
        path = path or self.save_path or saves.free_name()
        try:
            (saves.update if path == self.save_path else saves.create)(path, self.game)
        except saves.FileTrouble as error:
            self.screen.say(str(error), "yellow")
        else:
            self.save_path = path
            self.screen.tell("saved", shlex.quote(str(path)))
