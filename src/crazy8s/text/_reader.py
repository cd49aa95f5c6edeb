"""Moves as people type them: every way to read some text, of which the nearest count."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeAlias

import attrs

from .._model.cards import FRENCH_SUITS, Card, fold
from .._model.moves import Announce, Catch, Draw, Move, Pass, Play, Resign
from .._rules.rules import Rules, index_of
from .._words.wording import Words, counted
from ._language import BUILT_IN
from ._spelling import (
    GAP,
    QUOTES,
    STOPS,
    loosened,
    number,
    run_together,
    squeezed,
    tidy,
    without_end,
)

_COLOUR_OF: dict[str, str] = dict(zip(FRENCH_SUITS, ["black", "red", "red", "black"], strict=True))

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

# How far a typed suit is from its name. Only the nearest readings count, so that "8 hearts" is
# never "8 heart s", an 8 that calls spades. The player's own language breaks a tie.
_EXACT, _FOREIGN, _SWATCH, _PREFIX, _RESPACED = 0, 1, 2, 10, 30


class _Name(NamedTuple):
    text: str
    suit: str
    distance: int


class _Rank(NamedTuple):
    """A rank found in some text, with what stands on either side."""

    before: str
    word: str
    after: str
    rank: int


class Reading(NamedTuple):
    """What some text could mean, how far off it is, and the count or the seat that it names."""

    moves: Sequence[Move] = ()
    distance: int = _EXACT
    about: int | None = None


Spelling: TypeAlias = Callable[[str], str]


def read(reader: Callable[[Spelling], Reader], typed: str) -> Reading:
    """Read text as it is spelt, unless it comes nearer to a move without its accents."""
    exact = reader(tidy).read(typed)
    if exact.moves and (exact.distance < _PREFIX or not reader(tidy).has_accents(typed)):
        return exact
    loose = reader(loosened).read(typed)
    return min(exact, loose, key=lambda reading: (not reading.moves, reading.distance))


class Reader:
    """Reads with one deck, in the player's language and in those that are built in."""

    def __init__(self, rules: Rules, words: Words, spelling: Spelling) -> None:
        self._rules, self._index, self._words, self._spelt = rules, index_of(rules), words, spelling
        self._languages = [words, *(Words(rules, tongue) for tongue in BUILT_IN.values())]
        self.typed = cache(self._typed)
        self._names = list(dict.fromkeys(self._suit_names()))
        self._ranks = [(spelling(word), rank) for word, rank in dict(self._rank_names()).items()]
        self._jokers = [card.suit for card in set(rules.deck.cards) if words.is_joker(card)]
        self._worded = dict(self._move_names())

    def read(self, typed: str) -> Reading:
        """Find the nearest readings of some text. Only plays come several at a time."""
        text = self._spelt(typed)
        if move := self._worded.get(squeezed(text)):
            return Reading([move])
        plays = self._play(text)
        return plays if plays.moves else self._counted_draw(text)

    def has_accents(self, typed: str) -> bool:
        """Tell whether some text, or any suit's name, has anything to lose by being loosened."""
        text = " ".join([typed, *(name.text for name in self._names)])
        return loosened(text) != tidy(text)

    def _play(self, text: str) -> Reading:
        # What follows the card and call is peeled off the end, until the rest can be read.
        said: dict[str, Any] = {}
        while not (plays := self._nearest(text) or self._nearest(text.rstrip(STOPS))):
            if not (peeled := self._peel(text, said)):
                return Reading()
            text, key, said[key] = peeled
        moves = [full for play in plays if (full := self._with(play, said))]
        return Reading(moves, min(plays.values()))

    def _counted_draw(self, text: str) -> Reading:
        """Read "draw 2" or "draw two cards"."""
        for at in self._ranks_in(text, self._numbers):
            verb, noun = squeezed(at.before), squeezed(at.after)
            if verb in self._draw_verbs and noun in self._card_nouns:
                return Reading([Draw()], about=at.rank)
        return Reading()

    # The vocabulary

    def _ways(self, phrases: Iterable[str]) -> list[str]:
        """List the ways to type something, longest first."""
        ways = {self._spelt(way) for phrase in phrases for way in phrase.split("|")}
        return sorted(ways - {""}, key=lambda way: (-len(way), way))

    def _typed(self, key: str) -> list[str]:
        return self._ways(language.own("typed", key) for language in self._languages)

    def _move_names(self) -> Iterator[tuple[str, Move]]:
        for language in reversed(self._languages):  # so that the player's own have the last word
            for move in (Announce(), Catch(), Resign(), Pass(), Draw()):
                name = type(move).__name__.lower()
                ways = self._ways(language.own(family, name) for family in ("typed", "move"))
                yield from ((way, move) for way in map(squeezed, ways) if way)

    @cached_property
    def _numbers(self) -> list[tuple[str, int]]:
        return [
            (way, count)
            for language in self._languages
            for count, name in enumerate(language.say("typed.numbers").split("|"), 1)
            for way in self._ways([name])
        ] + [("兩", 2)]  # which Chinese counts cards with, though it is no rank

    @cached_property
    def _draw_verbs(self) -> set[str]:
        prompts = self._ways(
            each.say("penalty.draw", cards="", number="") for each in self._languages
        )
        return {*map(squeezed, prompts), *(w for w in self._worded if self._worded[w] == Draw())}

    @cached_property
    def _card_nouns(self) -> set[str]:
        counts = [each.count("card", n) for each in self._languages for n in (0, 1, 2, 3, 5, 11)]
        nouns = self._ways(re.sub(r"\d+", "", count) for count in counts)
        return {"", *map(squeezed, nouns + self.typed("cards"))}

    def _suit_names(self) -> Iterator[_Name]:
        for suit in self._rules.deck.suits:
            yield _Name(self._spelt(self._words.suit(suit)), suit, _EXACT)
            yield _Name(self._spelt(suit), suit, _FOREIGN)
            for swatch in self._ways([_SWATCHES.get(fold(suit), "")]):
                yield _Name(swatch, suit, _SWATCH)
            for language in self._languages:
                distance = _EXACT if language is self._words else _FOREIGN
                for name in self._ways(
                    [language.own("suit", suit), language.own("typed.suit", suit)]
                ):
                    yield _Name(name, suit, distance)

    def _rank_names(self) -> Iterator[tuple[str, int]]:
        families = ["rank", "typed.rank"]
        families += ["french_rank", "typed.french_rank"] if self._words.is_french() else []
        for language in reversed(self._languages):  # so that the player's own have the last word
            named = list(enumerate(language.say("typed.numbers").split("|"), 1))
            for key in language.tongue.phrases:
                family, _, member = key.rpartition(".")
                if family in families:
                    named.append((number(member), language.say(key)))
            yield from ((tidy(way), rank) for rank, ways in named for way in ways.split("|"))

    # What follows the card and call

    def _peel(self, text: str, said: dict[str, Any]) -> tuple[str, str, object] | None:
        """Take one thing off the end of some text. Give the rest, and what that thing said."""
        text = text.translate(QUOTES).rstrip(GAP + STOPS)
        for key in ("announce", "more", "swap"):
            if key not in said and (rest := without_end(self.typed(key), text)) is not None:
                return rest, key, True
        if not said.keys() & {"seat", "choice", "number"}:
            for seat, name in self._seats:
                if (rest := without_end([name, name.replace(" ", "")], text)) is not None:
                    return without_end(self.typed("swap"), rest) or rest, "seat", seat
            if found := re.fullmatch(r"(.*[^0-9])([0-9]+)", text):
                before = found[1].rstrip(GAP)
                if rest := without_end(self.typed("choice"), before):
                    return rest, "choice", number(found[2])
                return before, "number", number(found[2])
        return None

    @cached_property
    def _seats(self) -> list[tuple[int, str]]:
        return sorted(self._seat_names(), key=lambda each: -len(each[1]))

    def _seat_names(self) -> Iterator[tuple[int, str]]:
        names = [
            self._spelt(self._words.seat(seat)) for seat in range(len(self._words.names or ()))
        ]
        yield from ((seat, n) for seat, n in enumerate(names) if n and names.count(n) == 1)
        for seat in range(max(self._rules.hand_sizes)):
            for language in self._languages:
                yield seat, self._spelt(language.say("seat", number=counted(seat + 1)))

    def _with(self, play: Play, said: dict[str, Any]) -> Play | None:
        """Add what was said to a play. A bare number is a player's, as shown, or a rule's value."""
        choice, swaps = said.get("choice", said.get("seat")), self._words.swaps(play.card)
        if said.keys() & {"seat", "swap"} and not swaps:
            return None
        if "number" in said:
            choice = said["number"] - swaps
            if choice < 0 or not (swaps or self._index.choosing):
                return None
        return attrs.evolve(play, choice=choice, more="more" in said, announce="announce" in said)

    # The card and call

    def _nearest(self, text: str) -> dict[Play, int]:
        if any(distance < _RESPACED for distance, _, _ in self._suits(text, self._names)):
            return {}  # a suit alone, whatever ranks its letters hold
        readings = list(self._readings(text))
        least = min((distance for distance, _ in readings), default=None)
        return {play: distance for distance, play in readings if distance == least}

    def _readings(self, text: str) -> Iterator[tuple[int, Play]]:
        for body in self._with_and_without("play", text):
            for at in self._ranks_in(body, self._ranks):
                if at.before.strip():
                    yield from self._plays(at, at.before, at.after)
                    continue
                for rest in self._with_and_without("of", at.after):
                    for cut in range(len(rest) + 1):
                        yield from self._plays(at, rest[:cut], rest[cut:])

    def _ranks_in(self, text: str, words: Iterable[tuple[str, int]]) -> Iterator[_Rank]:
        # Where there is no rank 0, "0H" is the ten of hearts, as some card services write it.
        zero = 10 if self._words.is_french() and 0 not in self._index.of_rank else 0
        for found in re.finditer(r"[0-9]+", text):
            rank = zero if found[0] == "0" else number(found[0])
            yield _Rank(text[: found.start()], found[0], text[found.end() :], rank)
        for word, rank in words:
            for found in re.finditer(re.escape(word), text) if word and word in text else ():
                yield _Rank(text[: found.start()], word, text[found.end() :], rank)

    def _plays(self, at: _Rank, suit_text: str, call_text: str) -> Iterator[tuple[int, Play]]:
        # Many a word is a few suits and ranks run together: "heat", "sad", "done".
        tight = run_together(at.before, at.word) or run_together(at.word, at.after)

        def is_clear(text: str, whole: bool) -> bool:
            return whole or len(text.strip(GAP)) == len(at.word) == 1

        for distance, suit, whole in self._own_suits(at, suit_text):
            card = Card(suit, at.rank)
            if tight and not is_clear(suit_text, whole):
                continue
            if not call_text.strip(GAP):
                yield distance + _RESPACED * bool(call_text.strip()), Play(card)
            if tight and not self._index.copies_of(card) & self._index.ever_wild:
                continue
            for text in self._with_and_without("call", call_text):
                for further, call, whole in self._suits(text, self._names):
                    if not (tight and call_text[:1].islower()) or is_clear(text, whole):
                        yield distance + further, Play(card, call)

    def _own_suits(self, at: _Rank, text: str) -> Iterator[tuple[int, str, bool]]:
        """Find the suit of the card itself. A joker may go by its colour, or by none."""
        if at.rank or at.word.isdigit() or not self._jokers:
            yield from self._suits(text, self._names)
            return
        names = [name for name in self._names if name.suit in self._jokers]
        for suit in self._jokers:
            colour = _COLOUR_OF[suit]
            for name in self.typed(f"joker.{colour}") + self._ways([_SWATCHES[colour]]):
                names.append(_Name(name, suit, _SWATCH if name in _SWATCHES[colour] else _EXACT))
            if not text.strip(GAP):
                yield _RESPACED, suit, False
        yield from self._suits(text, names)

    def _suits(self, text: str, names: list[_Name]) -> Iterator[tuple[int, str, bool]]:
        """Find the suits that some text could name, how far off it is, and if it is whole."""
        for word in {text.strip(), text.strip(GAP)} - {""}:
            joined = word.replace(" ", "")
            for name, suit, distance in names:
                if name.startswith(word):
                    yield distance + _PREFIX * (name != word), suit, name in (word, word + "s")
                elif (bare := name.replace(" ", "")).startswith(joined):
                    whole = bare == joined
                    yield distance + _RESPACED + _PREFIX * (not whole), suit, whole

    def _with_and_without(self, filler: str, text: str) -> Iterator[str]:
        """A word such as "play" may be filler, or the start of a suit's name."""
        yield text
        text = text.lstrip(GAP)
        for word in self.typed(filler):
            if text.replace("_", " ").startswith(word) and text != word:
                yield text[len(word) :].removeprefix(" ")
