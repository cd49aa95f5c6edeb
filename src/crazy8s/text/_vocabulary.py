"""The words that can be typed in one game, in the player's language and the built-in ones."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import attrs

from .._rules.lookup import lookup_of
from .._rules.rules import Rules
from .._values.cards import SUITS_OF_COLOUR, fold
from .._values.moves import Act, Announce, Catch, Draw, Pass, Resign
from .._wording.language import Locale, counted
from .._wording.phrasebook import BUILT_IN
from .._wording.spelling import Token, number, tidy, tokenize
from .._wording.words import Words
from ._house_rules import owners_of
from ._rule_phrases import numbered, sources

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


class Word(NamedTuple):
    """A word that was typed: how many tokens it has, and all that it can mean."""

    length: int
    meanings: tuple[_Meaning, ...]

    def best(self, tokens: Sequence[Token]) -> list[Any]:
        """Prefer a whole word to the start of one, then the accents typed, then the language."""
        if len(self.meanings) == 1:
            return [self.meanings[0].value]
        typed = "".join([token.accented for token in tokens])
        ranked: dict[tuple[bool, bool, int], dict[Any, None]] = {}
        for value, priority, accented in self.meanings:
            order = priority >= _PREFIX, not accented.startswith(typed), priority
            ranked.setdefault(order, {})[value] = None
        return list(ranked[min(ranked)])


_Kinds: TypeAlias = dict[str, tuple[_Meaning, ...]]
_Spellings: TypeAlias = dict[str, _Kinds]


@lru_cache(maxsize=1024)
def _spellings(word: str) -> tuple[str, str, str, str]:
    """Spell a word as it is, without spaces, letter by letter, and with its accents."""
    tokens = tokenize(tidy(word))
    spaced = " ".join(token.text for token in tokens)
    joined = spaced.replace(" ", "")
    return spaced, joined, " ".join(joined), "".join(token.accented for token in tokens)


def vocabulary_for(rules: Rules, words: Words, *, with_acts: bool) -> Vocabulary:
    """Give a game's vocabulary, with the players' names. Adding to it changes no other copy."""
    vocabulary = _shared(rules, words.locale, with_acts).extension()
    for seat in range(len(words.names or ())):
        vocabulary.add("seat", [words.seat(seat), f"@{words.seat(seat)}"], seat, _OWN - 1)
    return vocabulary


@lru_cache(maxsize=32)
def _shared(rules: Rules, locale: Locale, with_acts: bool) -> Vocabulary:
    foreign = [each for each in BUILT_IN.values() if each is not locale]
    vocabulary = Vocabulary(rules, [Words(rules, each) for each in (locale, *foreign)], {}, {})
    vocabulary.add_usual_words()
    if with_acts:
        vocabulary.add_known_acts()
    return vocabulary


@attrs.define
class Vocabulary:
    """Each spelling, with what it means as each kind of word, such as "suit" or "rank"."""

    _rules: Rules
    _languages: list[Words]  # the player's first
    _inherited: _Spellings
    _added: _Spellings
    acts: frozenset[str] = frozenset()  # the acts that have phrases; # may stand for a number

    def extension(self) -> Vocabulary:
        """Make a vocabulary that starts with these words."""
        return Vocabulary(self._rules, self._languages, self._added, {}, self.acts)

    def _kinds(self, spelling: str) -> _Kinds:
        return self._added.get(spelling) or self._inherited.get(spelling) or {}

    def add(self, kind: str, ways: Iterable[str], value: Any = True, priority: int = _OWN) -> None:
        """Add the ways to type one meaning. For a suit, the start of its name will do."""
        for way in ways:
            *spellings, accented = _spellings(way)
            found = dict.fromkeys(spellings, priority)
            if kind == "suit":
                starts = {each[:end] for each in spellings[:2] for end in range(1, len(each))}
                free = [s for s in starts if len(s) == 1 or self._kinds(s).keys() <= {"suit"}]
                found = dict.fromkeys(free, priority + _PREFIX) | found
            for spelling, rank in found.items():
                kinds, meaning = self._kinds(spelling), _Meaning(value, rank, accented)
                if meaning not in (known := kinds.get(kind, ())):
                    self._added[spelling] = kinds | {kind: (*known, meaning)}

    def add_usual_words(self) -> None:
        """Add what can be typed under any rules."""
        words = self._languages[0]
        for language in self._languages:
            self._add_language(language, _OWN if language is words else _FOREIGN)
        self.add("plus", ["+"])
        for kind in ("call", "then", "swap", "target"):
            self.add(kind, [">", "→"])
        self.add("count", ["兩"], 2)  # Chinese counts cards with it, though it is no rank
        if words.is_french() and 0 not in lookup_of(self._rules).of_rank:
            self.add("rank", ["0"], 10)  # as in "0H", which some card services write
        for suit in self._rules.deck.suits:
            self._add_suit(suit)

    def add_known_acts(self) -> None:
        """Add the acts that a phrase names, so that one which is not on offer is said not to be."""
        for language in self._languages:
            for locale, _ in sources(owners_of(None, language), language):
                self.acts |= {key[4:] for key in locale.phrases if key.startswith("act.")}
        for name in self.acts:
            self.add_act(name.replace("#", "0"))

    def add_act(self, name: str) -> None:
        """Add the ways to type an act, whichever rule it belongs to."""
        for language in self._languages:
            ways = [name]
            for source in sources(owners_of(None, language), language):
                ways.append(numbered("act", name, [source]))
                ways += numbered("typed.act", name, [source], cards="").split("|")
            self.add("move", filter(None, ways), Act(name))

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
            names = [language.suit(suit), *language.say(f"typed.suit.{suit}").split("|")]
            self.add("suit", names, suit, _OWN if language is self._languages[0] else _FOREIGN)
            for colour, suits in SUITS_OF_COLOUR.items():
                if suit in suits and language.is_french():  # as in "red joker"
                    names = [*language.say(f"typed.joker.{colour}").split("|"), *_SWATCHES[colour]]
                    self.add("suit", names, suit, _COLOUR)

    def words_at(self, tokens: Sequence[Token]) -> dict[str, Word]:
        """Find the longest word of each kind that starts the tokens."""
        found, spelling = {}, ""
        if tokens and tokens[0].text.isdecimal():
            digits = Word(1, (_Meaning(number(tokens[0].text), _OWN, ""),))
            found = {"rank": digits, "count": digits, "number": digits}
        for length, token in enumerate(tokens, 1):
            spelling += token.text
            for kind, meanings in self._kinds(spelling).items():
                found[kind] = Word(length, meanings)
            spelling += " "
        return found

    def split(self, token: Token, *, even_if_known: bool = False) -> list[Token]:
        """Split a card that is written as one word, such as "qh" or "aceofspades"."""
        if not token.text.isalpha() or (self._kinds(token.text) and not even_if_known):
            return [token]
        first, *rest = self._card_parts(token.text) or [token.text]
        return [token._replace(text=first), *(Token(p, p, token.end, token.end) for p in rest)]

    def _card_parts(self, word: str) -> list[str]:
        """Cut a word into a card's parts, strictly, so that "heat" and "done" are not cards."""
        for middle in ("rank", "wild"):
            if found := self._cut(word, ("play", "suit", middle, "of", "suit", "call", "suit")):
                break
        else:
            return []
        rank, suits = found[2], [suit for suit in (found[1], found[4], found[6]) if suit]
        if rank and suits:
            lookup, value = lookup_of(self._rules), self._kinds(rank)[middle][0].value
            can_call = middle == "wild" or lookup.of_rank.get(value, 0) & lookup.ever_wild
            if len(suits[0]) == 1 < len(rank) or len(suits) > (2 if can_call else 1):
                return []
        return [part for part in found if part]

    def _cut(self, word: str, kinds: tuple[str, ...]) -> list[str] | None:
        """Cut a word into a part of each kind, as long as it can be, or else empty."""
        if not (word and kinds):
            return None if word else [""] * len(kinds)
        for end in range(len(word), -1, -1):
            fits = not end or self._is_part(word[:end], kinds[0])
            if fits and (rest := self._cut(word[end:], kinds[1:])) is not None:
                return [word[:end], *rest]
        return None

    def _is_part(self, part: str, kind: str) -> bool:
        """Within a word, a suit is one letter, or its whole name with or without its plural s."""
        if kind not in self._kinds(part):
            return False
        return kind != "suit" or len(part) == 1 or self._is_suit(part) or self._is_suit(part + "s")

    def _is_suit(self, word: str) -> bool:
        return any(each.priority < _PREFIX for each in self._kinds(word).get("suit", ()))
