"""Filling in a language's phrases, and naming cards with them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from .._model.cards import FRENCH_SUITS, Card
from .._rules.index import action_for
from .._rules.rules import Rules, index_of
from .._support import expect
from .._support.errors import InvalidPosition, clip
from . import english

# Chinese and Japanese, with their punctuation, take no spaces. NUL stands for one that may go.
_UNSPACED = r"[\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff65\U00020000-\U0003ffff]"
_NEEDLESS_SPACE = re.compile(rf"(?<={_UNSPACED})\x00(?={_UNSPACED})")


class Tongue(NamedTuple):
    """A language: its phrases, and whatever grammar they need once their facts are known."""

    tag: str
    phrases: Mapping[str, str]
    agree: Callable[[str, Mapping[str, object]], str] | None = None


_ENGLISH = Tongue("en", english.PHRASES, english.agree)


class _Facts(dict[str, object]):
    """What a phrase may mention. `{Card}` is `{card}` at the start of a sentence."""

    def __missing__(self, name: str) -> str:
        if name.islower():
            raise KeyError(name)
        text = str(self[name.lower()])
        return text[:1].upper() + text[1:]


class Words:
    """The words for one game in one language. Without rules, a suit's name says if it is French."""

    def __init__(
        self, rules: Rules | None, tongue: Tongue = _ENGLISH, names: Sequence[str] | None = None
    ) -> None:
        self.rules = rules
        self.tongue = tongue
        self.names = names
        self._french = rules is None or set(FRENCH_SUITS) <= set(rules.deck.suits)

    def say(self, key: str, /, **facts: object) -> str:
        """Fill in a phrase."""
        phrase = self.tongue.phrases[key]
        if not facts:
            return phrase.format()
        known = _Facts(facts)
        if self.tongue.agree:
            phrase = self.tongue.agree(phrase, known)
        text = phrase.format_map(known)
        if text.isascii():
            return text
        text = phrase.replace(" {", "\0{").replace("} ", "}\0").format_map(known)
        return _NEEDLESS_SPACE.sub("", text).replace("\0", " ")

    def own(self, family: str, member: object, /, **facts: object) -> str:
        """Fill in the phrase for one suit, rank, number or rule. It is empty if there is none."""
        key = f"{family}.{member}"
        return self.say(key, **facts) if key in self.tongue.phrases else ""

    def say_for(self, family: str, member: object, /, **facts: object) -> str:
        """Fill in a member's own phrase, or else its family's."""
        return self.own(family, member, **facts) or self.say(family, **facts)

    def count(self, noun: str, number: int) -> str:
        """Say "1 card" or "2 cards"."""
        digits = f"{number:,}".replace(",", self.tongue.phrases["thousands.separator"])
        return self.say_for(f"count.{noun}", number, number=digits)

    def listing(self, conjunction: str, items: Sequence[str]) -> str:
        """Say "a, b and c" or "a, b or c"."""
        most = self.say("list.separator").join(items[:-1])
        return self.say(f"list.{conjunction}", most=most, last=items[-1]) if most else items[-1]

    # Players

    def seat(self, seat: int) -> str:
        """Name a seat, in text that is safe to print."""
        if self.names is None:
            return self.say("seat", number=seat + 1)
        if not 0 <= seat < len(self.names):
            raise InvalidPosition(f"names must have one name a seat, and has none for seat {seat}")
        return clip(expect.instance(InvalidPosition, f"names[{seat}]", self.names[seat], str))

    def place(self, place: int) -> str:
        """Say "1st" or "4th"."""
        return self.say_for("place", place, number=place)

    # Cards

    def is_french(self, suit: str = "spades") -> bool:
        """Tell whether a suit, or by default the deck, has aces and queens."""
        return self._french and suit in FRENCH_SUITS

    def is_joker(self, card: Card) -> bool:
        """Tell whether a card is a joker: rank 0 in a French deck."""
        return card.rank == 0 and self.is_french(card.suit)

    def suit(self, suit: str) -> str:
        """Name a suit; one that the language does not know keeps its own name."""
        return self.own("suit", suit) or clip(suit)

    def rank(self, rank: int, suit: str = "spades") -> str:
        """Name a rank, of some suit or by default of the deck: "7", or "queen"."""
        french = self.is_french(suit) and self.own("french_rank", rank)
        return self.own("rank", rank) or french or str(rank)

    def card(self, card: Card) -> str:
        """Name a card: "red 7", or "queen of spades"."""
        key = "card.french" if self.is_french(card.suit) else "card"
        suit, rank = self.suit(card.suit), self.rank(card.rank, card.suit)
        return self.say_for(key, card.rank, suit=suit, rank=rank)

    def the_card(self, card: Card) -> str:
        """Name a card within a sentence: "red 7", or "the queen of spades"."""
        key = "the_card.french" if self.is_french(card.suit) else "the_card"
        return self.say_for(key, card.rank, card=self.card(card))

    def any_rank(self, rank: int, suit: str = "spades") -> str:
        """Say "a 7" or "an ace"."""
        return self.say_for("any_rank", rank, rank=self.rank(rank, suit))

    def any_of(self, keys: Iterable[int | Card]) -> str:
        """Say "an 8 or the queen of spades"."""
        names = [self.the_card(k) if isinstance(k, Card) else self.any_rank(k) for k in keys]
        return self.listing("or", list(dict.fromkeys(names)))

    def action_cards(self, cards: Iterable[Card]) -> str:
        """Name cards that act: by rank, unless the rules tell the cards of that rank apart."""
        keys = [*self.rules.effects, *self.rules.draw_penalties] if self.rules else []
        split = {key.rank for key in keys if isinstance(key, Card)}
        return self.any_of(card if card.rank in split else card.rank for card in cards)

    def fitting(self, top_card: Card, called_suit: str | None) -> list[str]:
        """Name what follows a pile: "a red card" and "a 7"."""
        if self.rules and (index_of(self.rules).allowing or index_of(self.rules).forbidding):
            return [self.say("any_allowed")]
        suit = called_suit or top_card.suit
        of_suit = self.say_for("any_suit", suit, suit=self.suit(suit))
        return [of_suit] if called_suit else [of_suit, self.any_rank(top_card.rank, top_card.suit)]

    def swaps(self, card: Card) -> bool:
        """Tell whether a card's choice is a seat to swap hands with."""
        return self.rules is not None and action_for(self.rules, card)[0] == "swap_hands"
