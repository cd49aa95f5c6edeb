"""Evening out the ways in which people type one thing."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeAlias

from .._values.cards import fold
from .language import DIRECTION_MARKS

Spelling: TypeAlias = Callable[[str], str]  # `tidy` or `loosened`

GAP = " ,-_:;/、،>→"
STOPS = ".。!"
QUOTES = str.maketrans("", "", '"“”「」')

# Unicode's playing cards run from the ace to the king, with a knight before the queen.
_PICTURED = {
    first + offset: f" {rank} {suit} "
    for first, suit in [(0x1F0A0, "♠"), (0x1F0B0, "♥"), (0x1F0C0, "♦"), (0x1F0D0, "♣")]
    for rank, offset in enumerate([*range(1, 12), 13, 14], 1)
} | {0x1F0BF: " red joker ", 0x1F0CF: " joker ", 0x1F0DF: " joker "}
PRESENTATION = {0xFE0E: "", 0xFE0F: ""}  # which show ♥ as text, or as an emoji

# Accents, Hebrew and Arabic vowels, the Arabic stretch, and the key around an emoji's digit.
_OPTIONAL = re.compile(
    f"[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f\u0670\u0640\u20e3{DIRECTION_MARKS}]"
)


def tidy(text: str) -> str:
    """Drop the differences of case, width and spacing."""
    return " ".join(fold(text).translate(PRESENTATION).translate(_PICTURED).split())


def loosened(text: str) -> str:
    """Also drop what capitals and keyboards lose, and write any script's digits as ASCII.

    Greek capitals have no accents, and the capital of both i and ı can be I.
    """
    bare = _OPTIONAL.sub("", unicodedata.normalize("NFD", fold(text)))
    bare = re.sub(r"\d", lambda digit: str(int(digit[0])), bare)
    return tidy(bare.replace("ı", "i").replace("🔟", "10"))


def number(digits: str) -> int:
    """Read digits. Cut short, a long number is still in no deck."""
    return int(digits.lstrip("0")[:9] or 0)


def squeezed(text: str) -> str:
    """Drop all spaces and punctuation."""
    return "".join(c for c in text.translate(QUOTES) if c not in GAP).rstrip(STOPS)


def run_together(left: str, right: str) -> bool:
    """Tell whether two pieces of text join into one word, in a script that spaces its words."""
    return left[-1:].islower() and right[:1].islower()


def without_end(words: Iterable[str], text: str) -> str | None:
    """Take the first of some words that ends the text off it."""
    for word in filter(None, words):
        rest = text.removesuffix(word)
        if rest != text and not run_together(rest, word):
            return rest.rstrip(GAP)
    return None


def without_start(words: Iterable[str], text: str) -> str | None:
    """Take the first of some words that starts the text off it."""
    for word in filter(None, words):
        rest = text.removeprefix(word)
        if rest != text and not run_together(word, rest):
            return rest.lstrip(GAP)
    return None
