"""A sitting: who is in each seat, and one game or a match."""

from __future__ import annotations

import unicodedata
from random import Random

import attrs

from crazy8s import (
    Drew,
    GameState,
    HouseRule,
    InvalidPosition,
    Move,
    PlayerView,
    Record,
    Rules,
    bots,
    text,
    view_for,
)
from crazy8s.scoring import Match

LEVELS: dict[str, bots.Bot] = {
    "easy": bots.HeuristicBot(mistakes=0.75),
    "medium": bots.heuristic_bot,
    "hard": bots.SearchBot(rollouts=200),
}


def has_hook(rules: Rules, *hooks: str) -> bool:
    kinds = map(type, rules.house_rules)
    return any(getattr(k, hook) is not getattr(HouseRule, hook) for k in kinds for hook in hooks)


def _shown_whole(name: str) -> bool:
    # A code that Unicode has not assigned does no harm, and a save may have one.
    known = "".join(letter for letter in name if unicodedata.category(letter) != "Cn")
    return known in text.describe(Drew(0), names=[known])


@attrs.frozen
class Game:
    seats: tuple[str, ...]  # a person's name, or a computer's level
    play: Record | Match
    seed: str | None

    def __attrs_post_init__(self) -> None:
        if len(self.seats) != self.state.player_count:
            raise InvalidPosition("there must be one player for each seat")
        if not all(0 < len(name) <= 40 and _shown_whole(name) for name in self.seats):
            raise InvalidPosition("a player's name must have 1 to 40 printable characters")

    @property
    def record(self) -> Record:
        return self.play.record if isinstance(self.play, Match) else self.play

    @property
    def state(self) -> GameState:
        return self.play.state

    @property
    def people(self) -> list[int]:
        return [seat for seat, name in enumerate(self.seats) if name not in LEVELS]

    @property
    def over(self) -> bool:
        result = self.play.winners if isinstance(self.play, Match) else self.state.outcome
        return result is not None

    def view(self, seat: int) -> PlayerView:
        return view_for(self.state, seat)

    def able_to_move(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if self.view(seat).legal_moves]

    def after(self, seat: int, *moves: Move) -> Game:
        play = self.play
        for move in moves:
            play = play.after(move, player=seat, revision=play.revision)
        return attrs.evolve(self, play=play)

    def computer_move(self, seat: int) -> Move | None:
        """Ask a computer, which off turn may let the moment pass."""
        bot = LEVELS[self.seats[seat]]
        luck = Random(None if self.seed is None else f"{self.seed} {self.state.revision} {seat}")
        if isinstance(bot, bots.SearchBot):
            return bot(self.view(seat), luck, history=self.record.events())
        return bot(self.view(seat), luck)

    def undone(self) -> Game | None:
        """Go back to before a person's last move in this round, if there was one."""
        for count, (seat, _) in enumerate(reversed(self.record.moves), 1):
            if seat in self.people:
                record = self.record.undo(count)
                # Scores change only when a round ends, so within one the record is all there is.
                play = (
                    attrs.evolve(self.play, record=record)
                    if isinstance(self.play, Match)
                    else record
                )
                return attrs.evolve(self, play=play)
        return None
