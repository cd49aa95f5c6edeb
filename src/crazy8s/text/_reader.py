"""Moves as people type them: every way to read some text, of which the nearest count."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

import attrs

from .._rules.lookup import lookup_of
from .._rules.rules import Rules
from .._values.cards import Card
from .._values.moves import Draw, Move, Play
from .._wording.spelling import (
    GAP,
    QUOTES,
    STOPS,
    Spelling,
    loosened,
    number,
    run_together,
    squeezed,
    tidy,
    without_end,
)
from .._wording.words import Words
from ._vocabulary import EXACT, PREFIX, RESPACED, SuitName, Vocabulary

T = TypeVar("T")


class _Rank(NamedTuple):
    """A rank found in some text, with what stands on either side."""

    before: str
    word: str
    after: str
    rank: int


class _Suit(NamedTuple):
    """A suit that some text could name, how far off the text is, and if it is a whole name."""

    distance: int
    suit: str
    whole: bool


class Reading(NamedTuple):
    """What some text could mean, how far off it is, and the count or the seat that it names."""

    moves: Sequence[Move] = ()
    distance: int = EXACT
    about: int | None = None


def read(reader: Callable[[Spelling], Reader], typed: str) -> Reading:
    """Read text as it is spelt, unless it comes nearer to a move without its accents."""
    exact = reader(tidy).read(typed)
    if exact.moves and (exact.distance < PREFIX or not reader(tidy).vocabulary.has_accents(typed)):
        return exact
    loose = reader(loosened).read(typed)
    return min(exact, loose, key=lambda reading: (not reading.moves, reading.distance))


def nearest(readings: Iterable[tuple[int, T]]) -> dict[T, int]:
    """Keep the readings that are at the least distance, each with that distance."""
    found = list(readings)
    least = min((distance for distance, _ in found), default=None)
    return {reading: distance for distance, reading in found if distance == least}


class Reader:
    """Reads with one deck, in the player's language and in those that are built in."""

    def __init__(self, rules: Rules, words: Words, spelling: Spelling) -> None:
        self._rules, self._lookup, self._words, self._spelt = (
            rules,
            lookup_of(rules),
            words,
            spelling,
        )
        self.vocabulary = Vocabulary(rules, words, spelling)

    def read(self, typed: str) -> Reading:
        """Find the nearest readings of some text. Only plays come several at a time."""
        text = self._spelt(typed)
        if move := self.vocabulary.moves.get(squeezed(text)):
            return Reading([move])
        plays = self._play(text)
        return plays if plays.moves else self._counted_draw(text)

    def _play(self, text: str) -> Reading:
        # What follows the card and call is peeled off the end, until the rest can be read.
        said: dict[str, Any] = {}
        while not (plays := self._nearest(text) or self._nearest(text.rstrip(STOPS))):
            if not (peeled := self._peel(text, said)):
                return Reading()
            text, key, value = peeled
            said[key] = value
        moves = [full for play in plays if (full := self._with(play, said))]
        return Reading(moves, min(plays.values()))

    def _counted_draw(self, text: str) -> Reading:
        """Read "draw 2" or "draw two cards"."""
        for at in self._ranks_in(text, self.vocabulary.counts):
            verb, noun = squeezed(at.before), squeezed(at.after)
            if verb in self.vocabulary.draw_verbs and noun in self.vocabulary.card_nouns:
                return Reading([Draw()], about=at.rank)
        return Reading()

    # What follows the card and call

    def _peel(self, text: str, said: dict[str, Any]) -> tuple[str, str, object] | None:
        """Take one thing off the end of some text. Give the rest, and what that thing said."""
        text, typed = text.translate(QUOTES).rstrip(GAP + STOPS), self.vocabulary.typed
        for key in ("announce", "more", "swap"):
            if key not in said and (rest := without_end(typed(key), text)) is not None:
                return rest, key, True
        if not said.keys() & {"seat", "choice", "number"}:
            for seat, name in self.vocabulary.seats:
                if (rest := without_end([name, name.replace(" ", "")], text)) is not None:
                    return without_end(typed("swap"), rest) or rest, "seat", seat
            if found := re.fullmatch(r"(.*[^0-9])([0-9]+)", text):
                before = found[1].rstrip(GAP)
                if rest := without_end(typed("choice"), before):
                    return rest, "choice", number(found[2])
                return before, "number", number(found[2])
        return None

    def _with(self, play: Play, said: dict[str, Any]) -> Play | None:
        """Add what was said to a play. A bare number is a player's, as shown, or a rule's value."""
        choice, swaps = said.get("choice", said.get("seat")), self._words.swaps(play.card)
        if said.keys() & {"seat", "swap"} and not swaps:
            return None
        if "number" in said:
            choice = said["number"] - 1 if swaps else said["number"]
            if choice < 0 or not (swaps or self._lookup.choosing):
                return None
        return attrs.evolve(play, choice=choice, more="more" in said, announce="announce" in said)

    # The card and call

    def _nearest(self, text: str) -> dict[Play, int]:
        if any(distance < RESPACED for distance, _, _ in self._suits(text, self.vocabulary.suits)):
            return {}  # a suit alone, whatever ranks its letters hold
        return nearest(self._readings(text))

    def _readings(self, text: str) -> Iterator[tuple[int, Play]]:
        """A suit stands before its rank or else after it, and what is left over is the call."""
        for body in self._with_and_without("play", text):
            for at in self._ranks_in(body, self.vocabulary.ranks):
                if at.before.strip():
                    yield from self._plays(at, at.before, at.after)
                    continue
                for rest in self._with_and_without("of", at.after):
                    for cut in range(len(rest) + 1):
                        yield from self._plays(at, rest[:cut], rest[cut:])

    def _ranks_in(self, text: str, words: Iterable[tuple[str, int]]) -> Iterator[_Rank]:
        # Where there is no rank 0, "0H" is the ten of hearts, as some card services write it.
        zero = 10 if self._words.is_french() and 0 not in self._lookup.of_rank else 0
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
                yield distance + (RESPACED if call_text.strip() else EXACT), Play(card)
            if tight and not self._lookup.copies_of(card) & self._lookup.ever_wild:
                continue
            for text in self._with_and_without("call", call_text):
                for further, call, whole in self._suits(text, self.vocabulary.suits):
                    if not (tight and call_text[:1].islower()) or is_clear(text, whole):
                        yield distance + further, Play(card, call)

    def _own_suits(self, at: _Rank, text: str) -> Iterator[_Suit]:
        """Find the suit of the card itself. A joker may go by its colour, or by none."""
        says_joker = at.rank == 0 and not at.word.isdigit()
        jokers = self.vocabulary.joker_suits if says_joker else []
        if not text.strip(GAP):
            yield from (_Suit(RESPACED, name.suit, whole=False) for name in jokers)
        yield from self._suits(text, jokers or self.vocabulary.suits)

    def _suits(self, text: str, names: list[SuitName]) -> Iterator[_Suit]:
        """Find the suits that some text could name."""
        for word in {text.strip(), text.strip(GAP)} - {""}:
            joined = word.replace(" ", "")
            for name, suit, distance in names:
                if name.startswith(word):
                    further = EXACT if name == word else PREFIX
                    yield _Suit(distance + further, suit, whole=name in (word, word + "s"))
                elif (bare := name.replace(" ", "")).startswith(joined):
                    further = RESPACED if bare == joined else RESPACED + PREFIX
                    yield _Suit(distance + further, suit, whole=bare == joined)

    def _with_and_without(self, filler: str, text: str) -> Iterator[str]:
        """A word such as "play" may be filler, or the start of a suit's name."""
        yield text
        text = text.lstrip(GAP)
        for word in self.vocabulary.typed(filler):
            if text.replace("_", " ").startswith(word) and text != word:
                yield text[len(word) :].removeprefix(" ")
