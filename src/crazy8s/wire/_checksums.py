"""The checksum of a save, which shows accidental damage. Anybody can work it out again."""

from __future__ import annotations

import json
import operator
from collections.abc import Callable
from hashlib import blake2b
from typing import Any

import attrs

from ._codecs import Codec, Describing, DocumentError, Hex, Reading, Schema, braced, object_entries
from ._objects import Object

_CHECKSUM = Hex(8)


def _as_json(value: object) -> int | None:
    """Turn Pyodide's null into `None`, and an integer such as NumPy's into an `int`."""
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


def tidied(text: str) -> str:
    """Write JSON again, in the `canonical` way."""
    return canonical(json.loads(text))


@attrs.frozen
class WithChecksum(Codec):
    """An object that ends with a checksum. The keys in `apart` have their own, and are left out."""

    inner: Object
    apart: tuple[str, ...] = ()

    def read(self, data: object, reading: Reading) -> Any:
        entries = dict(object_entries(data))
        claimed, value = entries.pop("checksum", None), self.inner.read(entries, reading)
        if claimed != self._checksum(value, entries, canonical):
            message = "this save has been changed or damaged since it was written"
            raise DocumentError(message, "checksum")
        return value

    def write(self, value: object) -> str:
        entries = self.inner.entries(value)
        texts = dict(entry[1:].split('":', 1) for entry in entries)
        return braced([*entries, f'"checksum":"{self._checksum(value, texts, tidied)}"'])

    def _checksum(self, value: object, parts: dict[str, Any], write: Callable[[Any], str]) -> str:
        texts = {key: write(parts[key]) for key in parts if key not in ("log", *self.apart)}
        if "log" in parts:  # the log is long, so use the canonical text that the record keeps
            texts["log"] = self.inner.fields["log"].write(self.inner.getters["log"](value))
        text = braced(f'"{key}":{texts[key]}' for key in sorted(texts))
        return blake2b(text.encode(errors="surrogatepass"), digest_size=_CHECKSUM.size).hexdigest()

    def schema(self, describing: Describing) -> Schema:
        fields = {**self.inner.fields, "checksum": _CHECKSUM}
        return attrs.evolve(self.inner, fields=fields).schema(describing)
