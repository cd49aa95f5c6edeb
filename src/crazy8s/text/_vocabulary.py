"""The words that can be typed in one game, in the player's language and the built-in ones."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from .._rules.lookup import lookup_of
from .._rules.rules import Rules
from .._values.cards import SUITS_OF_COLOUR, fold
from .._values.moves import Act, Announce, Catch, Draw, Pass, Resign
from .._wording.language import counted
from .._wording.phrasebook import BUILT_IN
from .._wording.spelling import Token, number, tokenize
from .._wording.words import Words
from ._house_rules import act_name, act_phrase

_SMALL_WORDS = "play any of call wild more choice swap then target cards"
_SWATCHES = {
    "red": "🔴🟥❤",
    "orange": "🟠🟧🧡",
    "yellow": "🟡🟨💛",
    "green": "🟢🟩💚",
    "blue": "🔵🟦💙",
    "purple": "🟣🟪💜",
    "brown": "🟤🟫🤎",
    "black": "⚫⬛🖤",
    "white": "⚪⬜🤍",
}
_OWN, _FOREIGN, _COLOUR, _PREFIX = 0, 1, 2, 3  # of a word's meanings, the lowest of these wins


class _Meaning(NamedTuple):
    value: Any
    priority: int
    accented: str


@lru_cache(maxsize=1024)
def _spellings(word: str) -> tuple[str, str, str, str]:
    """Spell a word as it is, without spaces, letter by letter, and with its accents."""
    tokens = tokenize(word)
    spaced = " ".join(token.text for token in tokens)
    joined = spaced.replace(" ", "")
    return spaced, joined, " ".join(joined), "".join(token.accented for token in tokens)


class Vocabulary:
    """Each kind of word, such as "suit" or "rank", with its spellings and what they mean."""

    def __init__(self, rules: Rules, words: Words) -> None:
        self._rules = rules
        self._kinds: dict[str, dict[str, list[_Meaning]]] = defaultdict(dict)
        foreign = [Words(rules, each) for each in BUILT_IN.values() if each is not words.locale]
        self._languages = [words, *foreign]
        for language in self._languages:
            self._add_language(language, _OWN if language is words else _FOREIGN)
        self.add("plus", ["+"])
        for kind in ("call", "then", "swap", "target"):
            self.add(kind, [">", "→"])
        self.add("count", ["兩"], 2)  # Chinese counts cards with it, though it is no rank
        if words.is_french() and 0 not in lookup_of(rules).of_rank:
            self.add("rank", ["0"], 10)  # as in "0H", which some card services write
        self._known = {spelling for kind in self._kinds.values() for spelling in kind}
        for suit in rules.deck.suits:
            self._add_suit(suit)
        for seat in range(len(words.names or ())):
            self.add("seat", [words.seat(seat), f"@{words.seat(seat)}"], seat, _OWN - 1)

    def add(self, kind: str, ways: Iterable[str], value: Any = True, priority: int = _OWN) -> None:
        """Add the ways to type one meaning. For a suit, the start of its name will do."""
        for way in ways:
            *spellings, accented = _spellings(way)
            found = dict.fromkeys(spellings, priority)
            if kind == "suit":
                starts = {each[:end] for each in spellings[:2] for end in range(1, len(each))}
                free = [start for start in starts if len(start) == 1 or start not in self._known]
                found = dict.fromkeys(free, priority + _PREFIX) | found
            for spelling, rank in found.items():
                self._kinds[kind].setdefault(spelling, []).append(_Meaning(value, rank, accented))

    def add_act(self, name: str) -> None:
        """Add the ways to type an act."""
        for language in self._languages:
            ways = [
                name,
                act_name(name, language),
                *act_phrase("typed.act", name, language).split("|"),
            ]
            self.add("move", ways, Act(name))

    def _add_language(self, language: Words, priority: int) -> None:
        phrases = language.locale.phrases

        def add(kind: str, key: str, value: object = True) -> None:
            self.add(kind, re.sub(r"\{\w+\}", "", phrases[key]).split("|"), value, priority)

        for kind in _SMALL_WORDS.split():
            add(kind, f"typed.{kind}")
        for move in (Draw(), Pass(), Resign(), Catch(), Announce()):
            for family in ("typed", "move"):
                add("move", f"{family}.{type(move).__name__.lower()}", move)
        add("move", "penalty.draw", Draw())
        add("plus", "move.draw")  # as in "red draw 2"
        for count, name in enumerate(phrases["typed.numbers"].split("|"), 1):
            for kind in ("count", "rank"):
                self.add(kind, [name], count, priority)
        ranks = "(?:french_)?rank" if language.is_french() else "rank"
        for key in phrases:
            if key.startswith("count.card"):
                add("cards", key)
            elif "rank." in key and (rank := re.fullmatch(rf"(?:typed\.)?{ranks}\.(\d+)", key)):
                add("rank", key, number(rank[1]))
        for seat in range(max(self._rules.hand_sizes)):
            self.add("seat", [language.say("seat", number=counted(seat + 1))], seat, priority)

    def _add_suit(self, suit: str) -> None:
        self.add("suit", [suit], suit, _FOREIGN)
        self.add("suit", _SWATCHES.get(fold(suit), ""), suit, _COLOUR)
        for language in self._languages:
            names = [language.suit(suit), *language.own("typed.suit", suit).split("|")]
            self.add("suit", names, suit, _OWN if language is self._languages[0] else _FOREIGN)
            for colour, suits in SUITS_OF_COLOUR.items():
                if suit in suits and language.is_french():  # as in "red joker"
                    names = [*language.own("typed.joker", colour).split("|"), *_SWATCHES[colour]]
                    self.add("suit", names, suit, _COLOUR)

    def match(self, kind: str, tokens: Sequence[Token]) -> tuple[int, list[Any]]:
        """Find the longest word of a kind that starts the tokens: its length and its meanings."""
        texts = [token.text for token in tokens]
        for length in range(len(tokens), 0, -1):
            if meanings := self._kinds[kind].get(" ".join(texts[:length])):
                return length, _best(meanings, "".join(t.accented for t in tokens[:length]))
        if kind in ("rank", "count", "number") and texts and texts[0].isdecimal():
            return 1, [number(texts[0])]
        return 0, []

    def split(self, token: Token) -> Iterator[Token]:
        """Split a card that is written as one word, such as "qh" or "aceofspades"."""
        parts = [token.text]
        if token.text.isalpha() and not any(token.text in kind for kind in self._kinds.values()):
            parts = self._card_parts(token.text) or parts
        yield token._replace(text=parts[0])
        yield from (Token(part, part, token.end, token.end) for part in parts[1:])

    def _card_parts(self, word: str) -> list[str]:
        """Be strict, since many words are suits and ranks run together: "heat", "sad", "done"."""

        def optional(kind: str) -> str:
            ways = sorted((way for way in self._kinds[kind] if way in word), key=len, reverse=True)
            if kind == "suit":  # one letter, or a whole name with or without its plural s
                ways = [
                    w for w in ways if len(w) == 1 or self._is_suit(w) or self._is_suit(w + "s")
                ]
            return f"({'|'.join(map(re.escape, ways))})?"

        shape = ("play", "suit", "rank", "of", "suit", "call", "suit")
        if not (found := re.fullmatch("".join(map(optional, shape)), word)):
            return []
        rank, suits = found[3], [suit for suit in found.group(2, 5, 7) if suit]
        if rank and suits:
            lookup, value = lookup_of(self._rules), self._kinds["rank"][rank][0].value
            can_call = lookup.of_rank.get(value, 0) & lookup.ever_wild
            if len(suits[0]) == 1 < len(rank) or len(suits) > (2 if can_call else 1):
                return []
        return [part for part in found.groups() if part]

    def _is_suit(self, word: str) -> bool:
        return any(each.priority < _PREFIX for each in self._kinds["suit"].get(word, ()))


def _best(meanings: list[_Meaning], accented: str) -> list[Any]:
    """Prefer a whole word to the start of one, then the accents typed, then the own language."""

    def order(each: _Meaning) -> tuple[bool, bool, int]:
        return each.priority >= _PREFIX, not each.accented.startswith(accented), each.priority

    best = min(map(order, meanings))
    return list(dict.fromkeys(each.value for each in meanings if order(each) == best))
