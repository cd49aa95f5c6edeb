"""The checksum of a save, which shows accidental damage. Anybody can work it out again."""

from __future__ import annotations

import json
import operator
from hashlib import blake2b
from typing import Any

import attrs

from ._codecs import Codec, Describing, DocumentError, Hex, Reading, Schema, braced, object_entries
from ._objects import Object

_CHECKSUM = Hex(8)


def _as_json(value: object) -> int | None:
    """Give what other parsers and array libraries have in place of `None` and `int`."""
    return None if type(value).__name__ == "JsNull" else operator.index(value)  # type: ignore[arg-type]


_encode = json.JSONEncoder(
    ensure_ascii=False,
    check_circular=False,
    sort_keys=True,
    separators=(",", ":"),
    default=_as_json,
).encode


def canonical(data: object) -> str:
    """Write plain data in one way, however it was spaced, escaped or ordered when it was read."""
    try:
        return _encode(data)
    except (TypeError, ValueError, RecursionError):
        raise DocumentError("expected plain JSON, with no key given twice") from None


def _checksum(text: str) -> str:
    """Give the checksum of `canonical` text."""
    return blake2b(text.encode(errors="surrogatepass"), digest_size=_CHECKSUM.size).hexdigest()


@attrs.frozen
class WithChecksum(Codec):
    """An object that ends with a checksum of its keys, less those `apart` that have their own."""

    inner: Object
    apart: tuple[str, ...] = ()

    def read(self, data: object, reading: Reading) -> Any:
        entries = dict(object_entries(data))
        claimed, value = entries.pop("checksum", None), self.inner.read(entries, reading)
        covered = {key: entries[key] for key in entries if key not in self.apart}
        if claimed != _checksum(canonical(covered)):
            raise DocumentError(
                "this save has been changed or damaged since it was written", "checksum"
            )
        return value

    def write(self, value: object) -> str:
        entries, covered = self.inner.entries(value), []
        for entry in sorted(entries):
            key = entry[1 : entry.index('"', 1)]
            if key not in self.apart:  # A log is long, and is written in the canonical way.
                covered.append(
                    entry if key == "log" else canonical(json.loads(f"{{{entry}}}"))[1:-1]
                )
        return braced([*entries, f'"checksum":"{_checksum(braced(covered))}"'])

    def schema(self, describing: Describing) -> Schema:
        fields = {**self.inner.fields, "checksum": _CHECKSUM}
        return attrs.evolve(self.inner, fields=fields).schema(describing)
