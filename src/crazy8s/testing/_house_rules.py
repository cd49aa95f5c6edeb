"""House rules made for testing. Between them they use every hook, verb and type of setting."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar

import attrs

from .._engine.house_rule import HouseRule
from .._engine.situation import Situation
from .._engine.table import Table
from .._values.cards import Card
from .._values.moves import Act, Move, Play
from .._values.outcome import Outcome, RoundResult
from ._verbs import RULE_VERBS, seat_along


def _call_verbs(table: Table, calls: tuple[tuple[str, int], ...]) -> None:
    for verb, number in calls:
        RULE_VERBS[verb](table, number)


@attrs.frozen
class AlwaysFits(HouseRule):
    """Some cards always fit, or fit only while a suit is called. They also answer penalties."""

    name: ClassVar[str] = "testing_always_fits"
    cards: tuple[Card, ...]
    only_on_a_call: bool

    def allows(self, at: Situation, card: Card) -> bool:
        return card in self.cards and (at.called_suit is not None or not self.only_on_a_call)

    def answers(self, at: Situation, card: Card) -> bool:
        return self.allows(at, card)


@attrs.frozen
class SparesShortHands(HouseRule):
    """A card may not be played, nor its suit called, at a player with a short hand."""

    name: ClassVar[str] = "testing_spares_short_hands"
    card: Card
    short: int

    def forbids(self, at: Situation, play: Play) -> str | None:
        spared = at.hand_counts[at.seat_after(at.player)] <= self.short
        if spared and (play.card == self.card or play.call == self.card.suit):
            return "Spare the <next> player & try another card"
        return None


@attrs.frozen
class DemandsRank(HouseRule):
    """Playing one rank demands another. The next player must play that rank if they hold it."""

    name: ClassVar[str] = "testing_demands_rank"
    note_names: ClassVar = ("demand", "<b>&星")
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


@attrs.frozen
class ActionRanks(HouseRule):
    """Some ranks change the table in several ways at once. The first rank also aims a penalty."""

    name: ClassVar[str] = "testing_action_ranks"
    ranks: tuple[int, ...]
    calls: tuple[tuple[str, int], ...]

    def before_play(self, table: Table, seat: int, play: Play) -> None:
        if play.card.rank == self.ranks[0]:
            table.aim_penalty(seat_along(table, play.card.rank))

    def after_play(self, table: Table, play: Play) -> None:
        if play.card.rank in self.ranks:
            _call_verbs(table, self.calls)


@attrs.frozen
class EveryFewMoves(HouseRule):
    """The deal, and every so many moves of any kind, change the table in several ways at once."""

    name: ClassVar[str] = "testing_every_few_moves"
    every: int
    calls: tuple[tuple[str, int], ...]

    def after_deal(self, table: Table) -> None:
        _call_verbs(table, self.calls)

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        if table.moves_made % self.every == 0:
            _call_verbs(table, self.calls)


@attrs.frozen
class OffersActs(HouseRule):
    """Whoever holds some rank may show it, even out of turn, and may be forced to."""

    name: ClassVar[str] = "testing_offers_acts"
    rank: int
    insistent: bool
    calls: tuple[tuple[str, int], ...]

    def offers(self, at: Situation) -> Iterator[Act]:
        if at.moves_made % 3 == 0:
            yield from (Act("show <b>&星", card=c) for c in at.hand if c.rank == self.rank)
        if at.moves_made % 5 == 0:
            yield from (
                Act("point", card=card, target=seat_along(at, 1)) for card in at.playable()[:1]
            )
        if at.drawn_card:
            yield Act("keep")

    def insists(self, at: Situation) -> str | None:
        return "Do <something> else" if self.insistent and at.moves_made % 2 else None

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        if isinstance(move, Act) and ": " not in move.name:  # which marks another rule's act
            _call_verbs(table, self.calls)
        elif self.insistent and table.moves_made % 3 == 0:
            table.require_act()


@attrs.frozen
class OffersSameActs(OffersActs):
    """Another rule, whose acts have the same names."""

    name: ClassVar[str] = "testing_offers_same_acts"


@attrs.frozen
class JumpsIn(HouseRule):
    """Cards of the top card's rank, and some others, may be played out of turn."""

    name: ClassVar[str] = "testing_jumps_in"
    ranks: tuple[int, ...]

    def jumps_in(self, at: Situation, card: Card) -> bool:
        return card.rank in (at.top_card.rank, *self.ranks)


@attrs.frozen
class SharesWin(HouseRule):
    """The first winner shares the win with the next seat, or loses it to them.

    Each winner of a round also gains the top card's rank.
    """

    name: ClassVar[str] = "testing_shares_win"
    winners_kept: int

    def who_wins(self, at: Situation, outcome: Outcome) -> list[int]:
        next_seat = (outcome.winners[0] + 1) % len(at.hand_counts)
        return [next_seat, *outcome.winners[: self.winners_kept]]

    def score_round(self, at: Situation, result: RoundResult) -> list[int]:
        bonus = at.top_card.rank
        return [gain + bonus * (seat in result.winners) for seat, gain in enumerate(result.gains)]
