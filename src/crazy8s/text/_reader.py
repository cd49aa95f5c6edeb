"""Moves as people type them: every way to read some text, of which the nearest count."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import attrs

from .._model.cards import FRENCH_SUITS, Card, fold
from .._model.moves import Announce, Catch, Draw, Move, Pass, Play, Resign
from .._rules.rules import Rules, index_of
from .._words.wording import Words
from ._language import BUILT_IN

_GAP = " ,-_:;/、>→"
_QUOTES = str.maketrans("", "", '"“”「」')
_STOPS = ".。!"
_COLOUR_OF: dict[str, str] = dict(zip(FRENCH_SUITS, ["black", "red", "red", "black"], strict=True))

# Unicode's playing cards run from the ace to the king, with a knight before the queen.
_PICTURED = {
    first + offset: f" {rank} {suit} "
    for first, suit in [(0x1F0A0, "♠"), (0x1F0B0, "♥"), (0x1F0C0, "♦"), (0x1F0D0, "♣")]
    for rank, offset in enumerate([*range(1, 12), 13, 14], 1)
} | {0x1F0BF: " red joker ", 0x1F0CF: " joker ", 0x1F0DF: " joker "}
_PRESENTATION = {0xFE0E: "", 0xFE0F: ""}  # which show ♥ as text, or as an emoji

# How far a typed suit is from its name. Only the nearest readings count, so that "8 hearts" is
# never "8 heart s", an 8 that calls spades. The player's own language breaks a tie.
_EXACT, _FOREIGN, _PREFIX, _RESPACED = 0, 1, 10, 30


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


def number(digits: str) -> int:
    """Read digits. Cut short, a long number is still in no deck."""
    return int(digits.lstrip("0")[:9] or 0)


def _tidy(text: str) -> str:
    return " ".join(fold(text).translate(_PRESENTATION).translate(_PICTURED).split())


def _squeezed(text: str) -> str:
    return "".join(c for c in text.translate(_QUOTES) if c not in _GAP).rstrip(_STOPS)


def _ways(phrases: Iterable[str]) -> list[str]:
    """List the ways to type something, longest first."""
    ways = {_tidy(way) for phrase in phrases for way in phrase.split("|")}
    return sorted(ways - {""}, key=lambda way: (-len(way), way))


def _run_together(left: str, right: str) -> bool:
    """Tell whether two pieces of text join into one word, in a script that spaces its words."""
    return left[-1:].islower() and right[:1].islower()


class Reader:
    """Reads with one deck, in the player's language and in those that are built in."""

    def __init__(self, rules: Rules, words: Words) -> None:
        self._rules, self._index, self._words = rules, index_of(rules), words
        self._languages = [words, *(Words(rules, tongue) for tongue in BUILT_IN.values())]
        self._fillers = {key: self._typed(key) for key in ("play", "of", "call")}
        self._names = list(dict.fromkeys(self._suit_names()))
        self._ranks = dict(self._rank_names())
        self._jokers = [card.suit for card in set(rules.deck.cards) if words.is_joker(card)]

    def moves(self, typed: str) -> list[Move]:
        """List the nearest readings of some text. Only plays come several at a time."""
        text = _tidy(typed)
        for language in self._languages:
            for move in (Draw(), Pass(), Resign(), Catch(), Announce()):
                name = type(move).__name__.lower()
                ways = _ways(language.own(family, name) for family in ("typed", "move"))
                if _squeezed(text) in set(map(_squeezed, ways)) - {""}:
                    return [move]
        # What follows the card and call is peeled off the end, until the rest can be read.
        said: dict[str, Any] = {}
        while not (plays := self._nearest(text) or self._nearest(text.rstrip(_STOPS))):
            if not (peeled := self._peel(text, said)):
                return []
            text, key, said[key] = peeled
        return [full for play in plays if (full := self._with(play, said))]

    # The vocabulary

    def _typed(self, key: str) -> list[str]:
        return _ways(language.own("typed", key) for language in self._languages)

    def _suit_names(self) -> Iterator[_Name]:
        for suit in self._rules.deck.suits:
            yield _Name(_tidy(self._words.suit(suit)), suit, _EXACT)
            yield _Name(_tidy(suit), suit, _FOREIGN)
            for language in self._languages:
                distance = _EXACT if language is self._words else _FOREIGN
                for name in _ways([language.own("suit", suit), language.own("typed.suit", suit)]):
                    yield _Name(name, suit, distance)

    def _rank_names(self) -> Iterator[tuple[str, int]]:
        families = ["rank", "typed.rank"]
        families += ["french_rank", "typed.french_rank"] if self._words.is_french() else []
        for language in reversed(self._languages):  # so that the player's own have the last word
            for rank, name in enumerate(language.say("typed.numbers").split("|"), 1):
                yield from ((way, rank) for way in _ways([name]))
            for key in language.tongue.phrases:
                family, _, member = key.rpartition(".")
                if family in families:
                    yield from ((way, number(member)) for way in _ways([language.say(key)]))

    # What follows the card and call

    def _peel(self, text: str, said: dict[str, Any]) -> tuple[str, str, object] | None:
        """Take one thing off the end of some text. Give the rest, and what that thing said."""
        text = text.translate(_QUOTES).rstrip(_GAP + _STOPS)
        for key in ("announce", "more", "swap"):
            if key not in said and (rest := _without_end(self._typed(key), text)) is not None:
                return rest, key, True
        if not said.keys() & {"seat", "choice", "number"}:
            for seat, name in sorted(self._seats(), key=lambda each: -len(each[1])):
                if (rest := _without_end([name, name.replace(" ", "")], text)) is not None:
                    return _without_end(self._typed("swap"), rest) or rest, "seat", seat
            if found := re.fullmatch(r"(.*[^0-9])([0-9]+)", text):
                before = found[1].rstrip(_GAP)
                if rest := _without_end(self._typed("choice"), before):
                    return rest, "choice", number(found[2])
                return before, "number", number(found[2])
        return None

    def _seats(self) -> Iterator[tuple[int, str]]:
        names = [_tidy(self._words.seat(seat)) for seat in range(len(self._words.names or ()))]
        yield from ((seat, n) for seat, n in enumerate(names) if n and names.count(n) == 1)
        for seat in range(max(self._rules.hand_sizes)):
            for language in self._languages:
                yield seat, _tidy(language.say("seat", number=seat + 1))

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

    def _nearest(self, text: str) -> list[Play]:
        if any(distance < _RESPACED for distance, _, _ in self._suits(text, self._names)):
            return []  # a suit alone, whatever ranks its letters hold
        readings = list(self._readings(text))
        least = min((distance for distance, _ in readings), default=None)
        return list({play for distance, play in readings if distance == least})

    def _readings(self, text: str) -> Iterator[tuple[int, Play]]:
        for body in self._with_and_without("play", text):
            for at in self._ranks_in(body):
                if at.before.strip():
                    yield from self._plays(at, at.before, at.after)
                    continue
                for rest in self._with_and_without("of", at.after):
                    for cut in range(len(rest) + 1):
                        yield from self._plays(at, rest[:cut], rest[cut:])

    def _ranks_in(self, text: str) -> Iterator[_Rank]:
        # Where there is no rank 0, "0H" is the ten of hearts, as some card services write it.
        zero = 10 if self._words.is_french() and 0 not in self._index.of_rank else 0
        for found in re.finditer(r"[0-9]+", text):
            rank = zero if found[0] == "0" else number(found[0])
            yield _Rank(text[: found.start()], found[0], text[found.end() :], rank)
        for word, rank in self._ranks.items():
            for found in re.finditer(re.escape(word), text):
                yield _Rank(text[: found.start()], word, text[found.end() :], rank)

    def _plays(self, at: _Rank, suit_text: str, call_text: str) -> Iterator[tuple[int, Play]]:
        # Many a word is a few suits and ranks run together: "heat", "sad", "done".
        tight = _run_together(at.before, at.word) or _run_together(at.word, at.after)

        def is_clear(text: str, whole: bool) -> bool:
            return whole or len(text.strip(_GAP)) == len(at.word) == 1

        for distance, suit, whole in self._own_suits(at, suit_text):
            card = Card(suit, at.rank)
            if tight and not is_clear(suit_text, whole):
                continue
            if not call_text.strip(_GAP):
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
            names += [_Name(n, suit, _EXACT) for n in self._typed(f"joker.{_COLOUR_OF[suit]}")]
            if not text.strip(_GAP):
                yield _RESPACED, suit, False
        yield from self._suits(text, names)

    def _suits(self, text: str, names: list[_Name]) -> Iterator[tuple[int, str, bool]]:
        """Find the suits that some text could name, how far off it is, and if it is whole."""
        for word in {text.strip(), text.strip(_GAP)} - {""}:
            squeezed = word.replace(" ", "")
            for name, suit, distance in names:
                if name.startswith(word):
                    yield distance + _PREFIX * (name != word), suit, name in (word, word + "s")
                elif (bare := name.replace(" ", "")).startswith(squeezed):
                    whole = bare == squeezed
                    yield distance + _RESPACED + _PREFIX * (not whole), suit, whole

    def _with_and_without(self, filler: str, text: str) -> Iterator[str]:
        """A word such as "play" may be filler, or the start of a suit's name."""
        yield text
        text = text.lstrip(_GAP)
        for word in self._fillers[filler]:
            if text.replace("_", " ").startswith(word) and text != word:
                yield text[len(word) :].removeprefix(" ")


def _without_end(words: Iterable[str], text: str) -> str | None:
    """Take the first of some words that ends the text off it."""
    for word in filter(None, words):
        rest = text.removesuffix(word)
        if rest != text and not _run_together(rest, word):
            return rest.rstrip(_GAP)
    return None
