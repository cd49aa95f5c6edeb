"""The names that people give ranks, suits and cards in a rules file.

The words are those of typed moves. But a name here is just a suit with a rank at one end, and is
read before there is a deck, so `text.parse_move` will not do.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple, get_args

from .._base.errors import quote
from .._values.cards import COLOURS, FRENCH_SUITS, SUITS_OF_COLOUR, Card, Deck
from .._wording.spelling import PRESENTATION, run_together
from ..text import Language, phrases
from ._cards import CARD
from ._codecs import DocumentError, within
from ._loose_words import LONGEST_NAME, folded, known_keys, number

CARDS_FOR_A_NAME = 10  # reading "queen of spades" is about as much work as making ten cards

GAP = " ,-_:;/、>→"
_PICTURE = re.compile("[\U0001f0a0-\U0001f0df]")


def tidy(text: str) -> str:
    """Drop all that does not tell one name from another."""
    return " ".join(folded(text).translate(PRESENTATION).split()).strip(GAP)


def _ways(*keys: str) -> list[str]:
    """List the ways to type something, in each language that is built in."""
    said = (phrases(language).get(key) for language in get_args(Language) for key in keys)
    return [tidy(way) for phrase in said if phrase for way in phrase.split("|")]


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_RANKS = {
    way: rank
    for rank in range(14)
    for way in _ways(f"french_rank.{rank}", f"typed.french_rank.{rank}")
} | {
    tidy(way): rank
    for language in get_args(Language)
    for rank, way in enumerate(phrases(language)["typed.numbers"].split("|"), 1)
}
_BUILT_IN = {suit: _ways(f"suit.{suit}", f"typed.suit.{suit}") for suit in FRENCH_SUITS + COLOURS}

_RANK = rf"(?P<rank>(?<!\d)\d+|{_any_of(_RANKS)})"
_SUIT_FIRST = re.compile(rf"(?P<suit>.*?){_RANK}")
_RANK_FIRST = re.compile(rf"{_RANK}(?P<suit>.+)")
_FILLER = re.compile(rf"^(?:{_any_of(_ways('typed.play'))})[{re.escape(GAP)}]*")
_OF = re.compile(rf"^(?:{_any_of(_ways('typed.of'))})[{re.escape(GAP)}]*")


def rank(data: object) -> object:
    """Read a number, "queen" or "Q", and leave anything else."""
    named = _RANKS.get(folded(data)) if isinstance(data, str) else None
    return number(data) if named is None else named


def read_rank(data: object) -> object:
    """Read what can only be a rank, and refuse a word that is none."""
    if isinstance(found := rank(data), str):
        raise DocumentError(f'{quote(found)} names no rank; write one like 12 or "queen"')
    return found


def card_parts(data: dict[str, object], suit: Callable[[str], str]) -> dict[str, object]:
    """Put a card that is written as an object in the usual form."""
    parts = known_keys(CARD.keys, data)
    if isinstance(parts.get("suit"), str):
        parts["suit"] = suit(parts["suit"])
    if "rank" in parts:
        parts["rank"] = within("rank", read_rank, parts["rank"])
    return parts


def no_such_card(text: str) -> DocumentError:
    """Refuse a card's name."""
    example = '"red joker" or "hearts 0"' if rank(text) == 0 else '"spades 12"'
    return DocumentError(f"{quote(text)} names no one card; write one like {example}")


class Name(NamedTuple):
    """One way to cut a card's name in two."""

    suit: str
    rank: int
    in_digits: bool
    needs_whole_suit: bool = False


def plain_name(text: str) -> Name | None:
    """Read a name as the library prints it: a suit as it stands, a space and a number."""
    suit, _, digits = text.strip().rpartition(" ")
    found = number(digits) if suit else None
    return Name(suit.strip(), found, True) if isinstance(found, int) else None


def _pictured(picture: re.Match[str]) -> str:
    """Unicode has "PLAYING CARD EIGHT OF SPADES", and so on. Its black joker stands for any."""
    return re.sub("PLAYING CARD (BLACK|WHITE)?", "", unicodedata.name(picture[0], ""))


def _cuts(text: str) -> Iterator[Name]:
    """Find each way to take a rank off one end of a name, with and without "the" and "of"."""
    text = tidy(_PICTURE.sub(_pictured, text, count=1))
    for body in dict.fromkeys([text, _FILLER.sub("", text.rstrip(".。!" + GAP))]):
        for pattern in (_SUIT_FIRST, _RANK_FIRST):
            if len(body) <= LONGEST_NAME and (found := pattern.fullmatch(body)):
                suit, word, cut = found["suit"].strip(GAP), found["rank"], found.end(1)
                value = int(word) if word.isdecimal() else _RANKS[word]
                # "QS" is a card, but "queens" is not the queen of spades.
                tight = run_together(body[:cut], body[cut:])
                for each in dict.fromkeys([suit, _OF.sub("", suit)]):
                    yield Name(each, value, word.isdecimal(), tight and len(each + word) > 2)


class _Lookup:
    """Finds a thing by one of its names, or by the start of one."""

    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        self._names = [(name.replace(" ", ""), thing) for thing in names for name in names[thing]]

    def find(self, word: str, *, whole: bool = False) -> str | None:
        if not (word := word.replace(" ", "")):
            return None
        found = {thing for name, thing in self._names if name in (word, word + "s")}
        if not (found or whole):
            found = {thing for name, thing in self._names if name.startswith(word)}
        return found.pop() if len(found) == 1 else None


_FRENCH = _Lookup({suit: _BUILT_IN[suit] for suit in FRENCH_SUITS})
_KNOWN = _Lookup(_BUILT_IN)
_JOKER_COLOURS = _Lookup({colour: _ways(f"typed.joker.{colour}") for colour in SUITS_OF_COLOUR})


def french_suit(suit: str) -> str | None:
    """Find the French suit that is written "♠", "Spades" or "S"."""
    return _FRENCH.find(tidy(suit))


class Names:
    """Reads names while a deck is being listed: of the suits that it has so far, or French ones."""

    def __init__(self, suits: Iterable[str]) -> None:
        self.suits = tuple(suits)

    @cached_property
    def _spelt(self) -> dict[str, str]:
        return {tidy(suit): suit for suit in self.suits}

    @cached_property
    def _standing_for(self) -> dict[str, str]:
        """Give each built-in suit its name in this deck, such as "♠" for spades."""
        meant = {suit: _KNOWN.find(word) for word, suit in self._spelt.items()}
        lettered = any(len(suit) == 1 and suit.isascii() and not meant[suit] for suit in meant)
        found = {
            known: suit
            for suit, known in reversed(meant.items())
            if known and not (lettered and len(suit) == 1)  # beside "a", "c" is not clubs
        }
        return found | {suit: suit for suit in self.suits if suit in _BUILT_IN}

    @cached_property
    def _by_folded(self) -> dict[str, str]:
        return {folded(suit): suit for suit in self.suits}

    def respelt(self, word: str) -> str:
        """Give the suit that differs from a word only in case or width, or else the word."""
        return word if word in self.suits else self._by_folded.get(folded(word), word.strip())

    def suit(self, word: str, *, whole: bool = False) -> str | None:
        """Find the suit that a word names."""
        word = tidy(word)
        return self._spelt.get(word) or self._other_suit(word, whole)

    def read(self, text: str) -> tuple[Name, Card] | None:
        """Find the one card that some text names, and how it does."""
        found = {card: name for name in _cuts(text) if (card := self._card(name))}
        if len(found) != 1:
            return None
        card, name = found.popitem()
        return name, card

    def _card(self, name: Name) -> Card | None:
        suit = self._joker(name.suit) if name.rank == 0 and not name.in_digits else None
        suit = suit or self.suit(name.suit, whole=name.needs_whole_suit)
        return Card(suit, name.rank) if suit else None

    def _other_suit(self, word: str, whole: bool) -> str | None:
        french = _FRENCH.find(word, whole=whole)
        return french and self._standing_for.get(french, french)

    def _joker(self, word: str) -> str | None:
        """A red joker is a heart and a black one a spade, unless the deck has a suit so named."""
        colour = word not in self._spelt and _JOKER_COLOURS.find(word)
        return self.suit(SUITS_OF_COLOUR[colour][0]) if colour else None


class NamesIn(Names):
    """Reads the names of a finished deck's cards, where the start of any suit will do."""

    def __init__(self, deck: Deck) -> None:
        super().__init__(deck.suits)
        self._deck = deck

    @cached_property
    def _lookup(self) -> _Lookup:
        names = {suit: [word] for word, suit in self._spelt.items()}
        for known, suit in self._standing_for.items():
            names.setdefault(suit, []).extend(_BUILT_IN[known])
        return _Lookup(names)

    @cached_property
    def _jokers(self) -> set[str]:
        return {card.suit for card in self._deck.cards if card.rank == 0}

    def _card(self, name: Name) -> Card | None:
        card = super()._card(name)
        if card and name.in_digits and not (name.rank or self._jokers) and french_suit(card.suit):
            return Card(card.suit, 10)  # as some card services write it
        return card

    def _other_suit(self, word: str, whole: bool) -> str | None:
        return self._lookup.find(word, whole=whole) or super()._other_suit(word, whole)

    def _joker(self, word: str) -> str | None:
        colour = _JOKER_COLOURS.find(word)
        if word and not colour:
            return None
        suits = SUITS_OF_COLOUR[colour] if colour else FRENCH_SUITS
        found = self._jokers & {self._standing_for.get(suit, suit) for suit in suits}
        return found.pop() if len(found) == 1 else None
