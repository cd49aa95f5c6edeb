"""Validating phrases and language tags, for a house rule's class and for a phrasebook."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from string import Formatter

from .._base import arguments
from .._base.errors import InvalidRules, clip, printable, quote
from .._base.frozen import plain

MAX_PHRASES, _MAX_PHRASE = 4096, 1000

# The marks and isolates that right-to-left text needs. Unlike overrides, they reverse no word.
DIRECTION_MARKS = "\u061c\u200e\u200f\u2066\u2067\u2068\u2069"
CATEGORIES = ("zero", "one", "two", "few", "many", "other")
NUMBER = "0|[1-9][0-9]*"
FORM = re.compile(rf"(.+)\.(?:{NUMBER}|({'|'.join(CATEGORIES)}))")  # a phrase for some numbers

_PRIVATE_USE = "x(-[a-z0-9]{1,8})+"
# BCP 47: language, script, region, variants, extensions and private use, or a grandfathered tag.
_TAG = re.compile(
    "([a-z]{2,3}(-[a-z]{3}){0,3}|[a-z]{4,8})(-[a-z]{4})?(-([a-z]{2}|[0-9]{3}))?"
    "(-([a-z0-9]{5,8}|[0-9][a-z0-9]{3}))*(-[0-9a-wyz](-[a-z0-9]{2,8})+)*"
    f"(-{_PRIVATE_USE})?|{_PRIVATE_USE}|en-gb-oed|sgn-(be-fr|be-nl|ch-de)"
    "|i-(ami|bnn|default|enochian|hak|klingon|lux|mingo|navajo|pwn|tao|tay|tsu)",
    re.IGNORECASE | re.ASCII,
)

# The families of keys that word a house rule, each with its placeholders.
_ACT_FAMILIES = {
    "act": "",
    "typed.act": "cards",
    "button": "act card name",
    "prompt": "name suit rank",
    "event.acted": "name target act",
}
_FAMILIES = _ACT_FAMILIES | {
    "rule": "suit rank number",
    "score": "suit rank number",
    "refusal.house_rule": "message",
    "choice": "label number name",
    "answer": "text card",
    "winners": "names number",
    "report": "name target cards turns points number suit rank",
    "note": "note value number name cards turns",
    "reminder": "text note value number name cards turns",
}
WITH_SETTINGS = ("rule", "score")  # these may also mention the rule's settings
_CLASS_KEY = re.compile(
    r"rule(\.if\.\w+)?|score(\.collect|\.penalty)?|refusal\.house_rule(\..+)?|choice|answer|winners"
    r"|(act|typed\.act|button|prompt|event\.acted|report|note|reminder)\..+"
)


def as_tag(tag: object) -> str:
    """Return a well-formed language tag with hyphens, or else an empty string."""
    text = plain(tag).replace("_", "-") if isinstance(tag, str) and len(tag) <= 255 else ""
    return text if _TAG.fullmatch(text) else ""


def built_in(tag: str) -> str | None:
    """Find the built-in language that a tag such as "en-GB" or "zh-TW" stands for."""
    found = re.match("(?:(en)|zh-(hant|tw|hk|mo))(-|$)", tag, re.IGNORECASE)
    return found and ("en" if found[1] else "zh-Hant")


def rule_placeholders(key: str) -> set[str] | None:
    """List the placeholders of a key that words a house rule, or give `None` for any other key."""
    for family, known in _FAMILIES.items():
        if key.startswith(f"{family}.") and key != f"{family}.":
            numbered = "#" in key and family in (*_ACT_FAMILIES, "refusal.house_rule")
            return {*known.split(), *(("number", "cards") if numbered else ())}
    return None


def checked_rule_phrases(
    name: str, given: object, settings: Collection[str]
) -> Iterator[tuple[str, dict[str, str]]]:
    """Validate the `phrases` of a rule's class, and give each language's, by its tag."""
    for language, phrases in arguments.pairs(InvalidRules, name, given, MAX_PHRASES):
        if not (tag := as_tag(language)) or isinstance(phrases, str):
            raise InvalidRules(
                f"{name} must have a dict for each language tag, such as 'en' or 'pt-BR', "
                f"not an entry {quote(language)}"
            )
        if (usual := built_in(tag)) and usual != language and "-x-" not in tag:
            raise InvalidRules(f"{name} has the language {quote(language)}: write {quote(usual)}")
        where = f"{name}[{quote(language)}]"
        pairs = arguments.pairs(InvalidRules, where, phrases, MAX_PHRASES)
        yield tag.lower(), dict(_rule_entry(where, key, text, settings) for key, text in pairs)


def _rule_entry(
    where: str, key: object, phrase: object, settings: Collection[str]
) -> tuple[str, str]:
    key = plain(arguments.instance(InvalidRules, f"{where}: each key", key, str))
    form = FORM.fullmatch(key)
    if not (_CLASS_KEY.fullmatch(key) or (form and _CLASS_KEY.fullmatch(form[1]))):
        keys = [each if _CLASS_KEY.fullmatch(each) else f"{each}.<name>" for each in _FAMILIES]
        raise InvalidRules(
            f"{where} has the unknown key {quote(key)}; the keys are {', '.join(sorted(keys))}"
        )
    known = rule_placeholders(f"{key}.<rule>") or set()
    known.update(settings if key.partition(".")[0] in WITH_SETTINGS else ())
    return key, checked_phrase(f"{where}[{quote(key)}]", phrase, known)


def checked_phrase(name: str, phrase: object, known: Collection[str] | None) -> str:
    """Return a phrase that is safe to show. With `None` for `known`, any placeholder will do."""
    phrase = plain(arguments.instance(InvalidRules, name, phrase, str))
    if len(phrase) > _MAX_PHRASE:
        raise InvalidRules(f"{name} must have at most {_MAX_PHRASE} characters, not {len(phrase)}")
    if (shown := printable_phrase(phrase)) != phrase:
        bad = next(given for given, safe in zip(phrase, shown, strict=True) if given != safe)
        raise InvalidRules(
            f"{name} has the character {bad!a} (U+{ord(bad):04X}), which is not printable: "
            "a phrase is one line of visible text"
        )
    if not _isolates_close(phrase):
        raise InvalidRules(f"{name} must close each isolate that it opens, with U+2069")
    try:
        used = placeholders(phrase)
    except ValueError:
        raise InvalidRules(f"{name} has a stray brace: write {{{{ or }}}} to show one") from None
    for each in used:
        if known is None and re.fullmatch(r"[A-Za-z]\w*", each):
            continue
        if not {each, each[:1].lower() + each[1:]} & {*(known or ())}:
            choices = ", ".join(f"{{{choice}}}" for choice in sorted(known or ())) or "none"
            raise InvalidRules(
                f"{name} has the unknown placeholder {{{clip(each)}}}; it may use "
                + ("the rule's settings" if known is None else choices)
            )
    return phrase


def printable_phrase(text: str) -> str:
    """Do as `printable` does, but keep the marks of direction that a phrase may have."""
    return re.sub(f"[^{DIRECTION_MARKS}]+", lambda run: printable(run[0]), text)


def _isolates_close(phrase: str) -> bool:
    """An isolate that stayed open would turn the text after the phrase around."""
    depth = 0
    for mark in re.findall("[\u2066-\u2069]", phrase):
        depth += -1 if mark == "\u2069" else 1
        if depth < 0:
            return False
    return depth == 0


def placeholders(phrase: str) -> list[str]:
    """List what stands in braces, with any conversion or format, which no phrase may have."""
    return [
        field + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _, field, spec, conversion in Formatter().parse(phrase)
        if field is not None
    ]
