"""House rules that nobody would play. Between them they use every hook, verb and setting type."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar

import attrs

from .._engine.table import Situation, Table
from .._model.cards import Card
from .._model.moves import Play
from .._rules.house_rule import HouseRule


@attrs.frozen
class Fits(HouseRule):
    """Some cards always fit, or fit whenever a suit stands called."""

    name: ClassVar[str] = "testing_fits"
    cards: tuple[Card, ...]
    only_on_a_call: bool

    def allows(self, at: Situation, card: Card) -> bool:
        return card in self.cards and (at.called_suit is not None or not self.only_on_a_call)


@attrs.frozen
class Spares(HouseRule):
    """A card may not be played, nor its suit called, at a player with a short hand."""

    name: ClassVar[str] = "testing_spares"
    card: Card
    short: int

    def forbids(self, at: Situation, play: Play) -> str | None:
        spared = at.hand_counts[at.seat_after(at.player)] <= self.short
        if spared and (play.card == self.card or play.call == self.card.suit):
            return "Spare the <next> player & try another card"
        return None


@attrs.frozen
class Demands(HouseRule):
    """One rank names another, which the next card must have if its player holds one."""

    name: ClassVar[str] = "testing_demands"
    rank: int
    ranks: tuple[int, ...]
    key: str

    def choices(self, at: Situation, card: Card) -> Sequence[int]:
        return self.ranks if card.rank == self.rank else ()

    def allows(self, at: Situation, card: Card) -> bool:
        return card.rank == at.notes.get(self.key)

    def forbids(self, at: Situation, play: Play) -> str | None:
        wanted = at.notes.get(self.key)
        if play.card.rank != wanted and any(card.rank == wanted for card in at.hand):
            return f"A {wanted} was demanded"
        if play.card.rank == self.rank and play.choice == at.top_card.rank:
            return "Demand another rank than the top card's"
        return None

    def after_play(self, table: Table, play: Play) -> None:
        table.note(self.key, play.choice if play.card.rank == self.rank else None)

    def describe(self, lang: str) -> str:
        return f"A {self.rank} demands a rank." if lang == "en" else f"{self.rank} 可以指定數字。"

    def describe_choice(self, card: Card, choice: int, lang: str) -> str:
        return f"rank {choice}" if lang == "en" else f"數字 {choice}"


VERBS: dict[str, Callable[[Table, int], None]] = {
    "draw": lambda table, n: table.draw((table.player + n) % len(table.hand_counts), n + 1),
    "add_penalty": lambda table, n: table.add_penalty(n),
    "skip_next": lambda table, _: table.skip_next(),
    "reverse": lambda table, _: table.reverse(),
    "play_again": lambda table, _: table.play_again(),
    "move_hands": lambda table, n: table.move_hands(
        {seat: table.seat_after(seat, -n) for seat in table.playing}
    ),
    "note": lambda table, n: table.note("total", (table.notes.get("total", 0) + n) % 5 or None),
}


@attrs.frozen
class Meddles(HouseRule):
    """Some ranks change the table in several ways at once."""

    name: ClassVar[str] = "testing_meddles"
    ranks: tuple[int, ...]
    deeds: tuple[tuple[str, int], ...]

    def after_play(self, table: Table, play: Play) -> None:
        if play.card.rank in self.ranks:
            for verb, number in self.deeds:
                VERBS[verb](table, number)
