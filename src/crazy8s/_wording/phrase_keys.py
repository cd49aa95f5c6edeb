"""Which keys a phrasebook may have, and the placeholders of each."""

from __future__ import annotations

import difflib
import re
from collections.abc import Mapping

from .._base import arguments
from .._base.errors import InvalidRules, clip, quote
from .._base.frozen import FrozenMap, plain
from .._rules.phrase_checks import (
    FORM,
    MAX_PHRASES,
    NUMBER,
    WITH_SETTINGS,
    checked_phrase,
    placeholders,
    rule_placeholders,
)
from . import english
from .gallery_keys import GALLERY_KEYS, SETTINGS

# The keys that may be followed by any name, or by any rank.
_MEMBER = re.compile(
    r"(suit|any_suit|typed\.suit)\..+"
    r"|(rank|french_rank|any_rank|typed\.rank|typed\.french_rank"
    rf"|card|card\.french|the_card|the_card\.french)\.(?:{NUMBER})"
)
# The placeholders that a key may use are those of its model, the English phrase.
_MODELS = english.PHRASES | {"event.acted": "{name} {act} {target}"}
_MODELS["error.ambiguous.turn"] = "{typed}"  # never shown, but stored phrasebooks may have it
_COUNTS = re.compile(r"\{(number|cards|limit|moves|place|level|value|points|rounds|turns)\}")
# The {moves} of hands that moved is a list, and no count.
_ABOUT_A_NUMBER = {key for key in _MODELS if _COUNTS.search(_MODELS[key])} - {"event.hands_moved"}


def checked_phrases(phrases: Mapping[str, str]) -> Mapping[str, str]:
    """Return a copy of some phrases that cannot be changed, or name the first mistake."""
    pairs = arguments.pairs(InvalidRules, "phrases", phrases, MAX_PHRASES)
    return FrozenMap(_entry(key, phrase) for key, phrase in pairs)


def _entry(key: object, phrase: object) -> tuple[str, str]:
    key = plain(arguments.instance(InvalidRules, "phrases: each key", key, str))
    return key, checked_phrase(f"phrases[{quote(key)}]", phrase, _placeholders_for(key))


def as_form(key: str) -> re.Match[str] | None:
    """Split the key of a number's form into the general key and, if it names one, a category."""
    form = FORM.fullmatch(key)
    return form if form and (form[1] in _ABOUT_A_NUMBER or form[1] in GALLERY_KEYS) else None


def _placeholders_for(key: str) -> set[str] | None:
    """List a key's placeholders. A rule's line has its settings, which are not yet known."""
    if member := _MEMBER.fullmatch(key):
        key = member[1] or member[2]
    elif form := as_form(key):
        key = form[1]
        if form[2] not in (None, "other") and (key == "place" or "{place}" in _MODELS.get(key, "")):
            raise InvalidRules(
                f"phrases has {quote(form[0])}, but plural forms are for counts, not places: "
                f"write {key}.1, {key}.2 and so on"
            )
    if key in GALLERY_KEYS:
        rule, class_key = GALLERY_KEYS[key]
        if class_key.partition(".")[0] in WITH_SETTINGS:
            return {"suit", "rank", *SETTINGS.get(rule, "").split()}
        key = f"{class_key}.{rule}"
    if (known := rule_placeholders(key)) is not None:
        return None if key.partition(".")[0] in WITH_SETTINGS else known
    if not (member or key in _MODELS):
        nearest = difflib.get_close_matches(clip(key), [*english.PHRASES, *GALLERY_KEYS], n=1)
        hint = f"did you mean {quote(nearest[0])}?" if nearest else "text.phrases() has the keys"
        raise InvalidRules(f"phrases has the unknown key {quote(key)}; {hint}")
    known = {placeholder.lower() for placeholder in placeholders(_MODELS.get(key, ""))}
    return known | {"number"} if key in _ABOUT_A_NUMBER else known
