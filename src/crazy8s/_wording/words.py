"""Naming a game's players and cards, and counting and listing them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeVar

from .._base import arguments
from .._base.errors import InvalidPosition, clip
from .._rules.lookup import lookup_of
from .._rules.rules import Rules
from .._values.cards import COLOURS, FRENCH_SUITS, Card
from . import english
from .language import Locale, counted

K = TypeVar("K")
V = TypeVar("V")

_FRENCH = frozenset(FRENCH_SUITS)
ENGLISH = Locale("en", "en", english.PHRASES, english.agree)


class Words:
    """The words for one game in one language. Without rules, a suit's name says if it is French."""

    def __init__(
        self, rules: Rules | None, locale: Locale = ENGLISH, names: Sequence[str] | None = None
    ) -> None:
        self.rules = rules
        self.locale = locale
        self.names = names
        self._french = rules is None or _FRENCH.issubset(rules.deck.suits)
        # A log names the same few seats and cards again and again.
        self._seats: dict[int, str] = {}
        self._cards: dict[tuple[str, int], str] = {}

    @cached_property
    def in_english(self) -> Words:
        """The English words for the same game and players."""
        return Words(self.rules, ENGLISH, self.names)

    def say(self, key: str, /, **facts: object) -> str:
        """Fill in a phrase. It is empty if the language has none."""
        return self.locale.fill(key, facts)

    def say_for(self, family: str, member: object, /, **facts: object) -> str:
        """Fill in the phrase for one suit, rank or rule, or else its family's."""
        return self.locale.fill(f"{family}.{member}", facts) or self.locale.fill(family, facts)

    def number(self, number: int) -> str:
        """Say "10,000"."""
        return counted(number, self.locale.digits(number))

    def count(self, noun: str, number: int) -> str:
        """Say "1 card" or "2 cards"."""
        return counted(number, self.say(f"count.{noun}", number=self.number(number)))

    def listing(self, conjunction: str, items: Sequence[str]) -> str:
        """Say "a, b and c" or "a, b or c"."""
        if len(items) < 2:
            return "".join(items)
        most = self.say("list.separator").join(items[:-1])
        return self.say(f"list.{conjunction}", most=most, last=items[-1]) if most else items[-1]

    def sentences(self, sentences: Iterable[str]) -> str:
        """Make a paragraph."""
        return self.say("sentence.separator").join(sentences)

    # Players

    def seat(self, seat: int) -> str:
        """Name a seat, in text that is safe to print. One that `names` lacks is "Player 4"."""
        if seat not in self._seats:
            self._seats[seat] = self._name_of(seat)
        return self._seats[seat]

    def _name_of(self, seat: int) -> str:
        if self.names is None or not 0 <= seat < len(self.names):
            return self.say("seat", number=counted(seat + 1))
        return clip(arguments.instance(InvalidPosition, f"names[{seat}]", self.names[seat], str))

    def seats(self, seats: Iterable[int]) -> str:
        """Say "Ada, Ben and Cy"."""
        return self.listing("and", [self.seat(seat) for seat in seats])

    def place(self, place: int) -> str:
        """Say "1st" or "4th"."""
        return counted(place, self.say("place", number=counted(place)))

    # Cards

    def is_french(self, suit: str = "spades") -> bool:
        """Tell whether a suit, or by default the deck, has aces and queens."""
        return self._french and suit in FRENCH_SUITS

    def is_joker(self, card: Card) -> bool:
        """Tell whether a card is a joker: rank 0 in a French deck."""
        return card.rank == 0 and self.is_french(card.suit)

    @cached_property
    def terms(self) -> dict[str, str]:
        """The deck's own words for "suit" and "rank"."""
        coloured = self.rules and set(self.rules.deck.suits) <= set(COLOURS)
        return {
            "suit": self.say("term.colour" if coloured else "term.suit"),
            "rank": self.say("term.rank" if self.is_french() else "term.number"),
        }

    def suit(self, suit: str) -> str:
        """Name a suit; one that the language does not know keeps its own name."""
        return self.say(f"suit.{suit}") or clip(suit)

    def callable_suits(self) -> str:
        """Name the suits that a wild may call: "red, green or blue"."""
        suits = lookup_of(self.rules).calls if self.rules else COLOURS
        return self.listing("or", [self.suit(suit) for suit in suits])

    def rank(self, rank: int, suit: str = "spades") -> str:
        """Name a rank, of some suit or by default of the deck: "7", or "queen"."""
        french = self.is_french(suit) and self.say(f"french_rank.{rank}")
        return self.say(f"rank.{rank}") or french or str(rank)

    def card(self, card: Card) -> str:
        """Name a card: "red 7", or "queen of spades"."""
        key = "card.french" if self.is_french(card.suit) else "card"
        suit, rank = self.suit(card.suit), self.rank(card.rank, card.suit)
        return self.say_for(key, card.rank, suit=suit, rank=rank)

    def the_card(self, card: Card) -> str:
        """Name a card within a sentence: "red 7", or "the queen of spades"."""
        if (pair := (card.suit, card.rank)) not in self._cards:
            key = "the_card.french" if self.is_french(card.suit) else "the_card"
            self._cards[pair] = self.say_for(key, card.rank, card=self.card(card))
        return self._cards[pair]

    def cards(self, cards: Sequence[Card]) -> str:
        """Name a hand: "red 3, red 4 and blue 7"."""
        names = [self.the_card(card) for card in cards]
        return self.listing("and", names) if names else self.say("no_cards")

    def any_rank(self, rank: int, suit: str = "spades") -> str:
        """Say "a 7" or "an ace"."""
        return self.say_for("any_rank", rank, rank=self.rank(rank, suit))

    def any_of(self, keys: Iterable[int | Card]) -> str:
        """Say "an 8 or the queen of spades"."""
        names = [self.the_card(k) if isinstance(k, Card) else self.any_rank(k) for k in keys]
        return self.listing("or", list(dict.fromkeys(names)))

    def any_but(self, keys: Sequence[int | Card], special: Iterable[int | Card]) -> str:
        """Say "a queen (but not the queen of spades)", where some cards differ from their rank."""
        others = [k for k in special if isinstance(k, Card) and k.rank in keys and k not in keys]
        text = self.any_of(keys)
        return self.say("rules.except", text=text, card=self.any_of(others)) if others else text

    def action_cards(self, cards: Iterable[Card], but_not: Iterable[Card] = ()) -> str:
        """Name cards that act: by rank, unless the rules or `but_not` tell those of it apart."""
        keys = [*self.rules.effects, *self.rules.draw_penalties] if self.rules else []
        split = {key.rank for key in [*keys, *but_not] if isinstance(key, Card)}
        return self.any_of(card if card.rank in split else card.rank for card in cards)

    def fitting(self, top_card: Card, called_suit: str | None) -> list[str]:
        """Name what follows a pile: "a red card" and "a 7"."""
        suit = called_suit or top_card.suit
        of_suit = self.say_for("any_suit", suit, suit=self.suit(suit))
        return [of_suit] if called_suit else [of_suit, self.any_rank(top_card.rank, top_card.suit)]

    def swaps(self, card: Card) -> bool:
        """Tell whether a card's choice is a seat to swap hands with."""
        return self.rules is not None and self.rules.effect_of(card) == "swap_hands"


def by_value(entries: Iterable[tuple[K, V]]) -> dict[V, list[K]]:
    """Group the keys that have each value, so that one sentence can cover them."""
    groups = defaultdict(list)
    for key, value in entries:
        groups[value].append(key)
    return dict(groups)
