"""Lookup tables, built once for each `Rules`. They never grow.

Inside the engine a card is a number: its index in the sorted deck. A set of cards, such as a hand,
is an `int` with a bit for each index, so `hand & wilds` is the wilds in a hand.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any, TypeAlias, TypeVar

from .._base.errors import InvalidRules, quote
from .._values.cards import Card
from .._values.moves import Play
from .named_rule import overriding
from .rules import Rules, action_for

K = TypeVar("K")

CardSet: TypeAlias = int
Pile: TypeAlias = tuple[int, ...]
Plays: TypeAlias = tuple[Play, ...]


class Lookup:
    """The tables of one rule set. Those that are tuples are indexed by card number."""

    def __init__(self, rules: Rules) -> None:
        self.cards = cards = rules.deck.cards
        self.alone = tuple(1 << number for number in range(len(cards)))  # quicker than shifting
        # Keyed by a plain pair, which hashes several times faster than a Card.
        self.copies = _sets((card.suit, card.rank) for card in cards)
        self.twins = tuple(self.copies[card.suit, card.rank] for card in cards)
        self.before = tuple((twins & -twins) - 1 for twins in self.twins)  # all earlier cards
        self.first_copy = tuple(before.bit_length() for before in self.before)
        self.later_copies = as_set(n for n, first in enumerate(self.first_copy) if n != first)
        self.of_suit = _sets(card.suit for card in cards)
        self.of_rank = _sets(card.rank for card in cards)
        self.alike = tuple(self.of_suit[card.suit] | self.of_rank[card.rank] for card in cards)
        self.wilds = sum(self.of_rank[rank] for rank in rules.wild_ranks)
        self.no_finish = 0
        for key in rules.no_finish_on:
            self.no_finish |= self.copies_of(key) if isinstance(key, Card) else self.of_rank[key]

        actions = [action_for(rules, card) for card in cards]
        self.effect = tuple(effect for effect, _ in actions)
        self.penalty = tuple(penalty for _, penalty in actions)
        self.has_action = tuple(map(any, actions))
        self.of_effect = _sets(self.effect)
        self.penalty_cards = as_set(n for n, count in enumerate(self.penalty) if count)

        # For each set of cards that can be a player's wilds, the plays of every card.
        levels = range(1, rules.wild_ranks[0] + 1) if rules.countdown else ()
        wilds = {0, self.wilds, *(self.of_rank.get(level, 0) for level in levels)}
        self.ever_wild = sum(wilds)
        plain = [(Play(card),) for card in cards]
        self.calls = rules.callable_suits or rules.deck.suits
        self.plays = {wild: _with_calls(plain, wild, self.calls) for wild in wilds}
        self.usual_plays = self.plays[self.wilds]  # which only countdown departs from

        # Options that every move reads, copied to where compiled code reads them fastest.
        self.must_play, self.max_moves = rules.must_play, rules.max_moves
        self.draw_limit = rules.draw_limit or 0
        self.drawn_card_only, self.draw_ends_turn = rules.drawn_card_only, rules.draw_ends_turn
        self.wilds_must_match = rules.wild_play == "must_match"
        self.holds_wilds_back = rules.wild_play in ("last_resort", "strict")
        self.has_declarations = rules.several or rules.last_card_penalty > 0

        self.stages: Any = None  # cached by `stages_for`
        self.allowing = overriding("allows", rules.house_rules)
        self.answering = overriding("answers", rules.house_rules)
        self.forbidding = overriding("forbids", rules.house_rules)
        self.choosing = overriding("choices", rules.house_rules)
        self.offering = overriding("offers", rules.house_rules)
        self.jumping = overriding("jumps_in", rules.house_rules)
        self.insisting = overriding("insists", rules.house_rules)
        self.naming_winners = overriding("who_wins", rules.house_rules)
        self.scoring = overriding("score_round", rules.house_rules)
        self.after_deal = overriding("after_deal", rules.house_rules)
        self.before_play = overriding("before_play", rules.house_rules)
        self.after_play = overriding("after_play", rules.house_rules)
        self.after_move = overriding("after_move", rules.house_rules)
        self.note_owners = {key: rule for rule in rules.house_rules for key in rule.note_names}
        # The rules that have acts of their own, and so must not mistake another rule's for one.
        self.with_own_acts = self.offering
        self.rules_list_moves = bool(self.offering or self.jumping or self.insisting)
        self.rules_change_table = bool(self.before_play or self.after_play or self.after_move)
        # Whether a rule may take away the last card that a play leaves.
        self.shedding = bool(self.after_play or self.after_move)
        self.has_house_rules = bool(rules.house_rules)
        self.needs_checked = False  # so that only the first game under these rules pays for it

    def wilds_of(self, levels: tuple[int, ...], seat: int) -> CardSet:
        """Find the cards that are wild for a seat, which under `countdown` depend on its level."""
        return self.of_rank.get(levels[seat] or -1, 0) if levels else self.wilds

    def copies_of(self, card: Card) -> CardSet:
        """Find every copy of a card in the deck."""
        return self.copies.get((card.suit, card.rank), 0)

    def number_of(self, card: Card) -> int:
        """Find the number of a card that is in the deck, or of a copy of it."""
        return self.copies[card.suit, card.rank].bit_length() - 1

    def with_first_copies(self, cards: CardSet) -> CardSet:
        """Swap each card of a set for the first of its copies that the set does not have."""
        while movable := cards & self.later_copies & ~(cards << 1):  # copies are neighbours
            cards ^= movable | movable >> 1
        return cards

    def named(self, numbers: Sequence[int]) -> tuple[Card, ...]:
        """Turn card numbers back into cards."""
        if len(numbers) < 2:  # for which `itemgetter` gives no tuple
            return (self.cards[numbers[0]],) if numbers else ()
        cards: tuple[Card, ...] = itemgetter(*numbers)(self.cards)
        return cards

    def cards_in(self, cards: CardSet) -> tuple[Card, ...]:
        """List the cards of a set, in the order of the deck."""
        found = []
        while cards:  # as `members` does, but in one pass, since every view lists a hand
            found.append(self.cards[last := cards.bit_length() - 1])
            cards ^= 1 << last
        found.reverse()
        return tuple(found)


def lookup_of(rules: Rules) -> Lookup:
    """Give a rule set's lookup tables, building them on first use."""
    try:
        return rules._lookup  # type: ignore[no-any-return]  # noqa: SLF001
    except AttributeError:
        if not isinstance(rules, Rules):
            raise InvalidRules(
                f"rules must be of type Rules, not {quote(rules)}: write Rules(...), or call a "
                "preset, as in presets.classic()"
            ) from None
    lookup = Lookup(rules)
    object.__setattr__(rules, "_lookup", lookup)  # threads that race here store equal tables
    return lookup


def as_set(numbers: Iterable[int]) -> CardSet:
    """Gather card numbers into a set."""
    cards = 0
    for number in numbers:
        cards |= 1 << number
    return cards


def members(cards: CardSet) -> list[int]:
    """List a set of cards in the order of the deck."""
    numbers = []
    while cards:
        numbers.append(last := cards.bit_length() - 1)
        cards ^= 1 << last
    numbers.reverse()
    return numbers


def _with_calls(plain: list[tuple[Play]], wilds: CardSet, suits: Iterable[str]) -> list[Plays]:
    plays: list[Plays] = [*plain]
    for number in members(wilds):
        plays[number] = tuple(Play(plain[number][0].card, suit) for suit in suits)
    return plays


def _sets(keys: Iterable[K]) -> dict[K, CardSet]:
    sets: dict[K, CardSet] = defaultdict(int)
    for number, key in enumerate(keys):
        sets[key] |= 1 << number
    return dict(sets)
