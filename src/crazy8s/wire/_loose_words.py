"""Numbers, keys and words in a rules file, however they are spelt."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache, partial
from typing import Any

from .._values.cards import fold
from ._codecs import object_entries, rekeyed

LONGEST_NAME = 200

_MOST_KEYS = 256
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,16})(?:\.00?)?")  # "1.000" may mean a thousand

_fold = lru_cache(maxsize=16)(fold)  # a name is tried as a number, a rank, a suit and so on


def folded(text: str) -> str:
    """Drop case, width and outer spaces. Folding can take quadratic time, and no name is long."""
    text = text.strip()
    if text.isascii() or len(text) > LONGEST_NAME:
        return text.lower()
    return _fold(text).strip()


def number(data: object) -> object:
    """Read 2.0 or "2" as 2, and leave anything else."""
    if isinstance(data, float) and data.is_integer():
        return int(data)
    found = isinstance(data, str) and _WHOLE_NUMBER.fullmatch(folded(data))
    return int(found[1]) if found else data


def known_word(known: Collection[str], data: object) -> object:
    """Find the known word that differs only in case, width, spaces or punctuation."""
    if not isinstance(data, str) or data in known:
        return data
    return _by_letters(*known).get(_letters(data), data)


def known_keys(known: Collection[str], data: object) -> dict[str, Any]:
    """Check that data is an object, and respell its keys as `known_word` does."""
    return rekeyed(object_entries(data, _MOST_KEYS), partial(known_word, known))


@lru_cache(maxsize=32)
def _by_letters(*words: str) -> dict[str, str]:
    return {_letters(word): word for word in words}


def _letters(word: str) -> str:
    return re.sub(r"[\s_.-]", "", folded(word))
