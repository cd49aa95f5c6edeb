"""Which keys a phrasebook may have, and what each phrase may hold."""

from __future__ import annotations

import difflib
import re
from collections.abc import Mapping
from string import Formatter

from .._base import arguments
from .._base.errors import InvalidRules, clip, quote
from .._base.frozen import FrozenMap, plain
from . import english
from .language import CATEGORIES, printable_phrase

_MAX_PHRASES, _MAX_PHRASE = 4096, 1000

_NUMBER = "0|[1-9][0-9]*"
# The keys that may be followed by any name, or by any rank.
_MEMBER = re.compile(
    r"(suit|any_suit|typed\.suit|rule|refusal\.house_rule|choice|note|report"
    r"|act|typed\.act|button|prompt|event\.acted)\..+"
    r"|(rank|french_rank|any_rank|typed\.rank|typed\.french_rank"
    rf"|card|card\.french|the_card|the_card\.french)\.(?:{_NUMBER})"
)
# The placeholders that a key may use are those of its model: mostly, the English phrase.
_FAMILIES = {
    "note": "{note} {value}",
    "report": "{name} {target} {cards} {turns} {suit} {rank}",
    "button": "{act} {card} {name}",
    "prompt": "{name} {suit} {rank}",
}
_MODELS = english.PHRASES | _FAMILIES | {"event.acted": "{name} {act} {target}"}
_MODELS["error.ambiguous.turn"] = "{typed}"  # never shown, but stored phrasebooks may have it
_COUNTS = re.compile(
    r"\{(number|cards|limit|moves|place|level|value|points|rounds|turns|extra|shortest)\}"
)
# The {moves} of hands that moved is a list, and no count.
_ABOUT_A_NUMBER = {key for key in _MODELS if _COUNTS.search(_MODELS[key])} - {"event.hands_moved"}
_FORM = re.compile(rf"(.+)\.(?:{_NUMBER}|({'|'.join(CATEGORIES)}))")


def checked_phrases(phrases: Mapping[str, str]) -> Mapping[str, str]:
    """Return a copy of some phrases that cannot be changed, or name the first mistake."""
    pairs = arguments.pairs(InvalidRules, "phrases", phrases, _MAX_PHRASES)
    return FrozenMap(_entry(key, phrase) for key, phrase in pairs)


def _entry(key: object, phrase: object) -> tuple[str, str]:
    key = plain(arguments.instance(InvalidRules, "phrases: each key", key, str))
    name = f"phrases[{quote(key)}]"
    known = _placeholders_for(key)
    phrase = plain(arguments.instance(InvalidRules, name, phrase, str))
    if len(phrase) > _MAX_PHRASE or printable_phrase(phrase) != phrase:
        raise InvalidRules(
            f"{name} must be at most {_MAX_PHRASE} printable characters, not {quote(phrase)}"
        )
    if not _isolates_close(phrase):
        raise InvalidRules(f"{name} must close each isolate that it opens, with U+2069")
    try:
        used = _placeholders(phrase)
    except ValueError:
        raise InvalidRules(f"{name} has a stray brace: write {{{{ or }}}} to show one") from None
    for placeholder in used:
        # A rule's settings are known only when it is worded.
        is_setting = key.startswith("rule.") and re.fullmatch(r"[A-Za-z]\w*", placeholder)
        if not is_setting and placeholder[:1].lower() + placeholder[1:] not in known:
            choices = ", ".join(f"{{{each}}}" for each in sorted(known)) or "none"
            raise InvalidRules(
                f"{name} has the unknown placeholder {{{clip(placeholder)}}}; it may use {choices}"
            )
    return key, phrase


def _isolates_close(phrase: str) -> bool:
    """An isolate that stayed open would turn the text after the phrase around."""
    depth = 0
    for mark in re.findall("[\u2066-\u2069]", phrase):
        depth += -1 if mark == "\u2069" else 1
        if depth < 0:
            return False
    return depth == 0


def as_form(key: str) -> re.Match[str] | None:
    """Split the key of a number's form into the general key and, if it names one, a category."""
    form = _FORM.fullmatch(key)
    return form if form and form[1] in _ABOUT_A_NUMBER and form[1] not in _FAMILIES else None


def _placeholders_for(key: str) -> set[str]:
    if member := _MEMBER.fullmatch(key):
        key = member[1] or member[2]
    elif form := as_form(key):
        key = form[1]
        if form[2] not in (None, "other") and (key == "place" or "{place}" in _MODELS[key]):
            raise InvalidRules(
                f"phrases has {quote(form[0])}, but plural forms are for counts, not places: "
                f"write {key}.1, {key}.2 and so on"
            )
    elif key not in _MODELS or key in _FAMILIES:
        nearest = difflib.get_close_matches(clip(key), english.PHRASES, n=1)
        hint = f"did you mean {quote(nearest[0])}?" if nearest else "text.phrases() has the keys"
        raise InvalidRules(f"phrases has the unknown key {quote(key)}; {hint}")
    known = {placeholder.lower() for placeholder in _placeholders(_MODELS.get(key, ""))}
    return known | {"number"} if key in _ABOUT_A_NUMBER else known


def _placeholders(phrase: str) -> list[str]:
    """List what stands in braces, with any conversion or format, which no phrase may have."""
    return [
        field + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _, field, spec, conversion in Formatter().parse(phrase)
        if field is not None
    ]
