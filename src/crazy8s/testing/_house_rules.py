"""House rules that nobody would play. Between them they use every hook, verb and setting type."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import ClassVar

import attrs

from .._base.errors import InvalidPosition
from .._engine.house_rule import HouseRule
from .._engine.situation import Situation
from .._engine.table import Referee, Table
from .._values.cards import Card
from .._values.moves import Act, Move, Play
from .._values.outcome import Outcome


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


VERBS: dict[str, Callable[[Table, int], object]] = {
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


# From here on, only for `hosted=True`.


def _seat(at: Situation, n: int) -> int:
    return (at.player + n) % len(at.hand_counts)


def _discard(table: Table, n: int) -> None:
    seat = _seat(table, n)
    if table.moves_made or table.hand_counts[seat] > 1:  # nobody may go out in the deal
        for card in table.drawn(seat)[-1:] if n == 3 else table.hand_of(seat)[n - 1 :][:1]:
            if card in table.hand_of(seat):
                table.discard(seat, card)


def _give(table: Table, n: int) -> None:
    for card in table.hand_of(_seat(table, n // 2))[-1:]:
        table.give(_seat(table, n // 2), _seat(table, n % 3 + 1), card)


def _remove(table: Table | Referee, n: int) -> None:
    if table.moves_made > 3 * n + 3:  # or few games would last
        table.remove(_seat(table, n))


def _add_seat(referee: Referee, n: int) -> None:
    with suppress(InvalidPosition):  # there may be no room, or too few cards
        referee.add_seat(n + 1)


def _stack(referee: Referee, n: int) -> None:
    with suppress(InvalidPosition):  # the card may be elsewhere
        referee.stack(referee.rules.deck.cards[n::4][:1])


_SHARED: dict[str, Callable[[Table | Referee, int], object]] = {
    "draw": lambda table, n: table.draw(_seat(table, n), n + 1),
    "remove": _remove,
    "end_turn": lambda table, n: table.end_turn(_seat(table, n - 1) if n else None),
}
EVERY_VERB: dict[str, Callable[[Table, int], object]] = {
    **VERBS,
    **_SHARED,
    "discard": _discard,
    "give": _give,
    "note": lambda table, n: table.note("over", n if table.turn_over else None),
}
HOST_VERBS: dict[str, Callable[[Referee, int], object]] = {
    **_SHARED,
    "add_seat": _add_seat,
    "stack": _stack,
}


def _do(table: Table, deeds: tuple[tuple[str, int], ...]) -> None:
    for verb, number in deeds:
        EVERY_VERB[verb](table, number)


@attrs.frozen
class Reacts(HouseRule):
    """The deal, and every so many moves of any kind, change the table in several ways at once."""

    name: ClassVar[str] = "testing_reacts"
    every: int
    deeds: tuple[tuple[str, int], ...]

    def after_deal(self, table: Table) -> None:
        _do(table, self.deeds)

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        if table.moves_made % self.every == 0:
            _do(table, self.deeds)


@attrs.frozen
class Offers(HouseRule):
    """Whoever holds some rank may show it, on turn or off it, and may be made to."""

    name: ClassVar[str] = "testing_offers"
    rank: int
    insistent: bool
    deeds: tuple[tuple[str, int], ...]

    def offers(self, at: Situation) -> Iterator[Act]:
        if at.moves_made % 3 == 0:
            yield from (Act("show <b>&星", card=c) for c in at.hand if c.rank == self.rank)
        if at.moves_made % 5 == 0:
            yield from (Act("point", card=card, target=_seat(at, 1)) for card in at.playable()[:1])
        if at.drawn_card:
            yield Act("keep")

    def insists(self, at: Situation) -> str | None:
        return "Do <something> else" if self.insistent and at.moves_made % 2 else None

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        if isinstance(move, Act):
            _do(table, self.deeds)


@attrs.frozen
class Jumps(HouseRule):
    """Cards of the top card's rank, and some others, may be played out of turn."""

    name: ClassVar[str] = "testing_jumps"
    ranks: tuple[int, ...]

    def jumps_in(self, at: Situation, card: Card) -> bool:
        return card.rank in (at.top_card.rank, *self.ranks)


@attrs.frozen
class Shares(HouseRule):
    """The first winner shares the win with a later seat, or loses it to them."""

    name: ClassVar[str] = "testing_shares"
    kept: int

    def who_wins(self, at: Situation, outcome: Outcome) -> list[int]:
        return [(outcome.winners[0] + 1) % len(at.hand_counts), *outcome.winners[: self.kept]]
