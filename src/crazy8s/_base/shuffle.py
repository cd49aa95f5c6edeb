"""The seeded shuffle.

It is frozen: any change would give stored seeds another game. docs/seeds.md specifies it.
"""

from __future__ import annotations

import secrets
import struct
from collections.abc import Iterable
from hashlib import blake2b
from typing import TypeAlias, TypeVar

from .arguments import is_integer
from .errors import InvalidPosition

T = TypeVar("T")

Seed: TypeAlias = int | str | bytes
"""What fixes a game's shuffles. `7`, `"7"` and `b"7"` are one seed."""

KEY_BYTES = 32
_WORD_VALUES = 1 << 16
_words_of = struct.Struct(">32H").unpack


def key_from(seed: Seed | None) -> bytes:
    """Turn a seed into a shuffle key. The errors never quote the seed."""
    if seed is None:
        return secrets.token_bytes(KEY_BYTES)
    if is_integer(seed):
        if abs(int(seed)) >= 2**256:
            raise InvalidPosition("an integer seed must be below 2**256 in size")
        seed = str(int(seed))
    if isinstance(seed, str):
        try:
            seed = seed.encode()
        except UnicodeEncodeError:
            raise InvalidPosition("seed must be valid Unicode text") from None
    if not isinstance(seed, bytes):
        raise InvalidPosition(f"seed must be an int, str or bytes, not {type(seed).__name__}")
    return blake2b(seed, digest_size=KEY_BYTES).digest()


def derive(key: bytes, label: str) -> bytes:
    """Make a key for one purpose, which tells nothing about `key` or about other purposes."""
    return blake2b(label.encode(), key=key, digest_size=KEY_BYTES).digest()


def shuffled(cards: Iterable[T], key: bytes) -> tuple[tuple[T, ...], bytes]:
    """Shuffle by Fisher and Yates's method. Also return the key for the next shuffle."""
    pile = list(cards)
    size = len(pile)
    block, fair_for_all = 0, _WORD_VALUES - size
    while size > 1:
        for word in _words_of(blake2b(block.to_bytes(4, "big"), key=key).digest()):
            pick = word % size
            # A word in the last, incomplete run of `size` values would favour low picks.
            if word < fair_for_all or word - pick + size <= _WORD_VALUES:
                size -= 1
                pile[pick], pile[size] = pile[size], pile[pick]
                if size == 1:
                    break
        block += 1
    return tuple(pile), derive(key, "next")
