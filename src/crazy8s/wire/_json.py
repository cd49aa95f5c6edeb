"""From text to plain data, within limits."""

from __future__ import annotations

import json
import re
from json.encoder import encode_basestring

from .._base.errors import InvalidData
from .._values.cards import fold
from ._codecs import Repeated

_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"?'
# Each kind of token runs to the end if it is never closed, so that no text is scanned twice.
_TOKEN = re.compile(
    rf"""{_STRING}
    | (?P<comment> (?://|\#|```)[^\n]* | /\*.*?\*/ ) | /\*.*
    | (?: ['‘’](?P<single>[^'‘’\n]*)['‘’] | [“”„](?P<curly>[^“”"\n]*)[“”"] ) | „[^\n]*
    | (?<![\w.+-]) (?: (?P<key> [\w.+-]+ ) (?=[^\S\n]*[:：])
        | (?: (?P<word> (?ai:true|false|null|none) ) | (?P<few> [1-9][0-9]?[0-9]? )\.000 )
          (?![\w.+-]) )
    | (?P<wide> [，：｛｝［］] | [^\S \t\n] )""",
    re.S | re.X,
)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*[]}}])", re.S)
_LONGEST_INTEGER = 20
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"000000000")


def _check_size(text: str, limit: int) -> None:
    """Refuse text that is more than `limit` bytes of UTF-8, or is not Unicode."""
    try:
        if len(text) > limit or len(text.encode()) > limit:
            raise _too_long(limit)
    except UnicodeEncodeError as error:
        raise InvalidData(f"the document is not valid Unicode at character {error.start}") from None


def read(document: str | bytes, limit: int, *, typed: bool) -> object:
    """Parse JSON. A `typed` document, one that a person wrote, may be looser and in any UTF."""
    if isinstance(document, bytes | bytearray):
        document = _decode(document, limit, typed)
    elif not isinstance(document, str):
        raise TypeError(f"JSON text must be str or bytes, not {type(document).__name__}")
    _check_size(document, limit)
    document = document.removeprefix("\ufeff")  # the byte order mark that some editors add
    if typed:
        document = _tidy(document)
    wary = b"0" * _LONGEST_INTEGER in document.encode().translate(_DIGITS_AS_ZEROS)
    try:
        return (_WARY_DECODER if wary else _DECODER).decode(document)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InvalidData(f"the document is not JSON at {where}: {error.msg}") from None
    except RecursionError:
        raise InvalidData("the document is nested too deeply") from None


def _decode(document: bytes | bytearray, limit: int, typed: bool) -> str:
    encoding = json.detect_encoding(document) if typed else "utf-8"
    if len(document) > (4 * limit if typed else limit):
        raise _too_long(limit)
    try:
        return document.decode(encoding)
    except UnicodeDecodeError as error:
        raise InvalidData(
            f"the document is not valid {error.encoding.upper()} at byte {error.start}; "
            "save it as UTF-8"
        ) from None


def _tidy(text: str) -> str:
    """Turn comments, loose quotes and the like into JSON, keeping the line numbers."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return _TRAILING_COMMA.sub(lambda m: m[1] or " ", _TOKEN.sub(_as_json, text))


def _as_json(token: re.Match[str]) -> str:
    match token.lastgroup:
        case "comment":
            return "\n".join([" " * len(line) for line in token[0].split("\n")])
        case "single" | "curly" as quoted:
            return encode_basestring(token[quoted])
        case "key":  # without its quotes
            return f'"{token[0]}"'
        case "word":
            return token[0].lower().replace("none", "null")
        case "few":
            line, few = token.string.count("\n", 0, token.start()) + 1, token["few"]
            raise InvalidData(
                f"the document's {token[0]} at line {line} could mean {few} or {few}000: "
                "write one of those"
            )
        case "wide":
            return " " if token[0].isspace() else fold(token[0])
    return token[0]


def _too_long(limit: int) -> InvalidData:
    return InvalidData(
        f"the document is longer than its limit of {limit:,} bytes, which max_bytes can raise"
    )


def _object(pairs: list[tuple[str, object]]) -> object:
    found = dict(pairs)
    return found if len(found) == len(pairs) else Repeated(pairs)


def _integer(digits: str) -> int:
    return int(digits[:_LONGEST_INTEGER])  # cut short, it is still out of range


_DECODER = json.JSONDecoder(object_pairs_hook=_object)
# Reading an integer takes time quadratic in its length, so this one cuts long numbers short.
_WARY_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer)
