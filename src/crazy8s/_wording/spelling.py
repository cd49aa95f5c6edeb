"""Splitting typed text into tokens, without the differences that people do not type reliably."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from .._rules.phrase_checks import DIRECTION_MARKS
from .._values.cards import fold
from .language import UNSPACED

PRESENTATION = {0xFE0E: "", 0xFE0F: ""}  # which show ♥ as text, or as an emoji

# Unicode's playing cards run from the ace to the king, with a knight before the queen.
_PICTURED = {
    first + offset: f" {rank}{suit} "
    for first, suit in [(0x1F0A0, "♠"), (0x1F0B0, "♥"), (0x1F0C0, "♦"), (0x1F0D0, "♣")]
    for rank, offset in enumerate([*range(1, 12), 13, 14], 1)
} | {0x1F0BF: " red joker ", 0x1F0CF: " joker ", 0x1F0DF: " joker "}
_SIGNS = PRESENTATION | _PICTURED

# Accents, Hebrew and Arabic vowels, the Arabic stretch, and the key around an emoji's digit.
_ACCENT = (
    f"[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f\u0670\u0640\u20e3{DIRECTION_MARKS}]"
)
# A number, a word, or one sign or Chinese character. Punctuation only separates tokens.
_TOKEN = re.compile(rf'\d+|(?:(?!{UNSPACED})[^\W\d_]|{_ACCENT})+|[^-_ ,:;/、،.。!"“”「」]')


class Token(NamedTuple):
    """A number, word or sign, without and with its accents, and its place in the tidied text."""

    text: str
    accented: str
    start: int
    end: int


def tidy(text: str) -> str:
    """Drop the differences of case, width and spacing."""
    text = text.lower() if text.isascii() else fold(text).translate(_SIGNS)
    return " ".join(text.split())


def tokenize(tidied: str) -> list[Token]:
    """Split tidied text into tokens."""
    tokens = [Token(_bare(found[0]), found[0], *found.span()) for found in _TOKEN.finditer(tidied)]
    return [token for token in tokens if token.text]


def _bare(word: str) -> str:
    """Drop what capitals and keyboards lose, and write any script's digits as ASCII.

    Greek capitals have no accents, and the capital of both i and ı can be I.
    """
    if word.isascii():
        return word
    bare = unicodedata.normalize("NFC", re.sub(_ACCENT, "", unicodedata.normalize("NFD", word)))
    return (
        re.sub(r"\d", lambda digit: str(int(digit[0])), bare).replace("ı", "i").replace("🔟", "10")
    )


def number(digits: str) -> int:
    """Read digits. A long number is cut short, and is still in no deck."""
    return int(digits.lstrip("0")[:9] or 0)


def run_together(left: str, right: str) -> bool:
    """Tell whether two pieces of text join into one word, in a script that spaces its words."""
    return left[-1:].islower() and right[:1].islower()
