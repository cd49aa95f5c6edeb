"""The words that can be typed in one game: the player's own, and those that are built in."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from .._rules.rules import Rules
from .._values.cards import SUITS_OF_COLOUR, fold
from .._values.moves import Announce, Catch, Draw, Move, Pass, Resign
from .._wording.language import counted
from .._wording.spelling import Spelling, loosened, number, squeezed, tidy
from .._wording.words import Words
from ._language import BUILT_IN

# How far a typed suit is from its name. Only the nearest readings count, so that "8 hearts" is
# never "8 heart s", an 8 that calls spades. The player's own language breaks a tie.
EXACT, FOREIGN, SWATCH, PREFIX, RESPACED = 0, 1, 2, 10, 30


_SWATCHES = {
    "red": "🔴|🟥|❤",
    "orange": "🟠|🟧|🧡",
    "yellow": "🟡|🟨|💛",
    "green": "🟢|🟩|💚",
    "blue": "🔵|🟦|💙",
    "purple": "🟣|🟪|💜",
    "brown": "🟤|🟫|🤎",
    "black": "⚫|⬛|🖤",
    "white": "⚪|⬜|🤍",
}


class SuitName(NamedTuple):
    """One way to type a suit."""

    text: str
    suit: str
    distance: int


class Vocabulary:
    """The words of one deck and table, each as `spelling` gives it."""

    def __init__(self, rules: Rules, words: Words, spelling: Spelling) -> None:
        self._rules, self._words, self._spelt = rules, words, spelling
        self._languages = [words, *(Words(rules, locale) for locale in BUILT_IN.values())]
        self.typed = cache(self._typed)

    def _typed(self, key: str) -> list[str]:
        return self._ways(language.own("typed", key) for language in self._languages)

    def _ways(self, phrases: Iterable[str]) -> list[str]:
        """List the ways to type something, longest first."""
        ways = {self._spelt(way) for phrase in phrases for way in phrase.split("|")}
        return sorted(ways - {""}, key=lambda way: (-len(way), way))

    def has_accents(self, typed: str) -> bool:
        """Tell whether some text, or any suit's name, has anything to lose by being loosened."""
        text = " ".join([typed, *(name.text for name in self.suits)])
        return loosened(text) != tidy(text)

    # Moves

    @cached_property
    def moves(self) -> dict[str, Move]:
        """The moves that are only a word, by that word squeezed."""
        found: dict[str, Move] = {}
        for language in reversed(self._languages):  # so that the player's own have the last word
            for move in (Announce(), Catch(), Resign(), Pass(), Draw()):
                name = type(move).__name__.lower()
                ways = self._ways(language.own(family, name) for family in ("typed", "move"))
                found |= {way: move for way in map(squeezed, ways) if way}
        return found

    @cached_property
    def draw_verbs(self) -> set[str]:
        """What may stand before the count in "draw 2 cards", squeezed."""
        prompts = [each.say("penalty.draw", cards="", number="") for each in self._languages]
        draws = [way for way, move in self.moves.items() if move == Draw()]
        return {*map(squeezed, self._ways(prompts)), *draws}

    @cached_property
    def card_nouns(self) -> set[str]:
        """What may stand after it: the noun in each of its plural forms, or nothing."""
        counts = [each.count("card", n) for each in self._languages for n in (0, 1, 2, 3, 5, 11)]
        nouns = self._ways(re.sub(r"\d+", "", count) for count in counts)
        return {"", *map(squeezed, nouns + self.typed("cards"))}

    @cached_property
    def counts(self) -> list[tuple[str, int]]:
        """The numbers, in words."""
        return [
            (way, count)
            for language in self._languages
            for count, name in _numbers(language)
            for way in self._ways([name])
        ] + [("兩", 2)]  # which Chinese counts cards with, though it is no rank

    # Cards

    @cached_property
    def ranks(self) -> list[tuple[str, int]]:
        """The ranks, in words."""
        families = ["rank", "typed.rank"]
        families += ["french_rank", "typed.french_rank"] if self._words.is_french() else []
        found: dict[str, int] = {}
        for language in reversed(self._languages):  # so that the player's own have the last word
            named = _numbers(language)
            for key in language.locale.phrases:
                family, _, member = key.rpartition(".")
                if family in families:
                    named.append((number(member), language.say(key)))
            found |= {tidy(way): rank for rank, ways in named for way in ways.split("|")}
        return [(self._spelt(way), rank) for way, rank in found.items()]

    @cached_property
    def suits(self) -> list[SuitName]:
        """The names of the deck's suits."""
        names = (name for suit in self._rules.deck.suits for name in self._names_of(suit))
        return list(dict.fromkeys(names))

    def _names_of(self, suit: str) -> Iterator[SuitName]:
        yield SuitName(self._spelt(self._words.suit(suit)), suit, EXACT)
        yield SuitName(self._spelt(suit), suit, FOREIGN)
        for swatch in self._swatches(fold(suit)):
            yield SuitName(swatch, suit, SWATCH)
        for language in self._languages:
            distance = EXACT if language is self._words else FOREIGN
            for name in self._ways([language.own("suit", suit), language.own("typed.suit", suit)]):
                yield SuitName(name, suit, distance)

    def _swatches(self, colour: str) -> list[str]:
        return self._ways([_SWATCHES.get(colour, "")])

    @cached_property
    def joker_suits(self) -> list[SuitName]:
        """The names of the suits that have a joker, which may also go by its colour."""
        suits = {card.suit for card in self._rules.deck.cards if self._words.is_joker(card)}
        names = [name for name in self.suits if name.suit in suits]
        for colour, of_colour in SUITS_OF_COLOUR.items():
            for suit in sorted(suits.intersection(of_colour)):
                names += [SuitName(way, suit, EXACT) for way in self.typed(f"joker.{colour}")]
                names += [SuitName(way, suit, SWATCH) for way in self._swatches(colour)]
        return names

    # Players

    @cached_property
    def seats(self) -> list[tuple[int, str]]:
        """Each seat's names, longest first. A name that two players share is neither's."""
        given = range(len(self._words.names or ()))
        names = [self._spelt(self._words.seat(seat)) for seat in given]
        found = [(seat, name) for seat, name in enumerate(names) if name and names.count(name) == 1]
        found += [
            (seat, self._spelt(language.say("seat", number=counted(seat + 1))))
            for seat in range(max(self._rules.hand_sizes))
            for language in self._languages
        ]
        return sorted(found, key=lambda each: -len(each[1]))


def _numbers(language: Words) -> list[tuple[int, str]]:
    return list(enumerate(language.say("typed.numbers").split("|"), 1))
