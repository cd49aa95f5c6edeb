"""A language: filling in its phrases, with their plurals, capitals and spaces."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from .._base import arguments
from .._base.errors import InvalidRules, printable

# Chinese and Japanese, with their punctuation, take no spaces. NUL stands for one that may go.
UNSPACED = r"[\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff65\U00020000-\U0003ffff]"
_NEEDLESS_SPACE = re.compile(rf"(?<={UNSPACED})\x00(?={UNSPACED})")

# The marks and isolates that right-to-left text needs. Unlike overrides, they reverse no word.
DIRECTION_MARKS = "\u061c\u200e\u200f\u2066\u2067\u2068\u2069"
CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_OWN_CAPITALS = {"tr": ("i", "İ"), "az": ("i", "İ"), "nl": ("ij", "IJ")}


def printable_phrase(text: str) -> str:
    """Do as `printable` does, but keep the marks of direction that a phrase may have."""
    return re.sub(f"[^{DIRECTION_MARKS}]+", lambda run: printable(run[0]), text)


class Locale(NamedTuple):
    """A language: its phrases, and whatever grammar they need once their facts are known."""

    tag: str
    base: str  # the built-in language that house rules are asked to speak
    phrases: Mapping[str, str]
    agree: Callable[[str, Mapping[str, object]], str] | None = None
    plural: Callable[[int], str] | None = None

    def fill(self, key: str, facts: Mapping[str, object]) -> str:
        """Fill in a phrase, in its form for the first fact that is a number."""
        if not facts:
            return self.phrases.get(key, "").format()
        known = _Facts(facts)
        known.locale = self
        for fact in facts.values():
            if type(fact) is Counted:
                key = next((k for k in self.forms(key, fact.number) if k in self.phrases), key)
                known.setdefault("number", self.digits(fact.number))
                break
        phrase = self.phrases.get(key, "")
        if self.agree:
            phrase = self.agree(phrase, known)
        text = phrase.format_map(known)
        if text.isascii():
            return text
        text = phrase.replace(" {", "\0{").replace("} ", "}\0").format_map(known)
        return _NEEDLESS_SPACE.sub("", text).replace("\0", " ")

    def digits(self, number: int) -> str:
        """Write "10,000"."""
        return f"{number:,}".replace(",", self.phrases["thousands.separator"])

    def forms(self, key: str, number: int) -> list[str]:
        """List the keys that could word a phrase about a number, the most exact first."""
        if self.plural is None:
            return [f"{key}.{number}", key]
        category = self.plural(abs(number))
        arguments.one_of(InvalidRules, f"plural({abs(number)})", category, CATEGORIES)
        return [f"{key}.{number}", f"{key}.{category}", f"{key}.other", key]

    def capitalised(self, text: str) -> str:
        """Start a sentence."""
        small, capital = _OWN_CAPITALS.get(self.tag.partition("-")[0].lower(), ("", ""))
        if small and text.startswith(small):
            return capital + text.removeprefix(small)
        return text[:1].title() + text[1:]


class Counted(str):
    """Words for a number, such as "5 cards". A phrase that is given them takes its form from it."""

    number: int


def counted(number: int, text: str = "") -> Counted:
    """Mark some words, by default its digits, as standing for a number."""
    marked = Counted(text or number)
    marked.number = number
    return marked


class _Facts(dict[str, object]):
    """What a phrase may mention. `{Card}` is `{card}` at the start of a sentence."""

    locale: Locale

    def __missing__(self, name: str) -> str:
        if name.islower():
            raise KeyError(name)
        return self.locale.capitalised(str(self[name.lower()]))
