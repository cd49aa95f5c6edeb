"""What `lang` may be: a language tag, or a phrasebook."""

from __future__ import annotations

import difflib
import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from string import Formatter
from typing import Literal, TypeAlias, final

import attrs

from .._rules.options import MAX_PLAYERS
from .._rules.rules import Rules
from .._support import expect
from .._support.errors import Crazy8sError, InvalidPosition, InvalidRules, clip, quote
from .._support.values import FrozenMap, plain
from .._words import english
from .._words.wording import Tongue, Words
from . import _en, _zh_hant

Language: TypeAlias = Literal["en", "zh-Hant"]
"""The languages that are built in: English, and Traditional Chinese."""

BUILT_IN: dict[Language, Tongue] = {
    "en": Tongue("en", FrozenMap(_en.PHRASES.items()), english.agree),
    "zh-Hant": Tongue("zh-Hant", FrozenMap(_zh_hant.PHRASES.items())),
}
_TAGS: dict[Language, str] = {"en": "en", "zh-Hant": "zh[-_](hant|tw|hk|mo)"}
_REST_OF_TAG = r"([-_][a-z0-9]{1,8}){0,8}([.@][\w@-]{1,32})?"  # with a locale's ".UTF-8"

_MAX_PHRASES, _MAX_PHRASE = 4096, 1000

# The keys that may be followed by any name, or by any number.
_MEMBER = re.compile(
    r"(suit|any_suit|typed\.suit|rule|refusal\.house_rule|choice)\..+"
    r"|(rank|french_rank|any_rank|typed\.rank|typed\.french_rank|count\.card|count\.move|place"
    r"|card|card\.french|the_card|the_card\.french)\.(?:0|[1-9][0-9]*)"
)


def _language(name: str, tag: object) -> Language:
    for language, start in _TAGS.items():
        if isinstance(tag, str) and re.fullmatch(start + _REST_OF_TAG, tag, re.IGNORECASE):
            return language
    raise Crazy8sError(
        f"{name} must be one of 'en', 'zh-Hant' or a tag such as 'en-GB' or 'zh-TW', not "
        f"{quote(tag)}; for another language, make a Phrasebook over one of those"
    )


def _base(tag: str) -> Language:
    return _language("base", tag)


def _checked(phrases: Mapping[str, str]) -> Mapping[str, str]:
    pairs = expect.pairs(InvalidRules, "phrases", phrases, _MAX_PHRASES)
    return FrozenMap(_entry(key, phrase) for key, phrase in pairs)


def _entry(key: object, phrase: object) -> tuple[str, str]:
    key = plain(expect.instance(InvalidRules, "phrases: each key", key, str))
    name = f"phrases[{quote(key)}]"
    known = _placeholders_for(key)
    if phrase != "":
        expect.label(InvalidRules, name, phrase, _MAX_PHRASE)
    phrase = plain(expect.instance(InvalidRules, name, phrase, str))
    try:
        used = _placeholders(phrase)
    except ValueError:
        raise InvalidRules(f"{name} has a stray brace: write {{{{ or }}}} to show one") from None
    for placeholder in used:
        if placeholder[:1].lower() + placeholder[1:] not in known:
            choices = ", ".join(f"{{{each}}}" for each in sorted(known)) or "none"
            raise InvalidRules(
                f"{name} has the unknown placeholder {{{clip(placeholder)}}}; it may use {choices}"
            )
    return key, phrase


def _placeholders_for(key: str) -> set[str]:
    if member := _MEMBER.fullmatch(key):
        model = _en.PHRASES.get(member[1] or member[2], "")
    elif key in _en.PHRASES:
        model = _en.PHRASES[key]
    else:
        nearest = difflib.get_close_matches(clip(key), _en.PHRASES, n=1)
        hint = f"did you mean {quote(nearest[0])}?" if nearest else "text.phrases() has the keys"
        raise InvalidRules(f"phrases has the unknown key {quote(key)}; {hint}")
    return {placeholder.lower() for placeholder in _placeholders(model)}


def _placeholders(phrase: str) -> list[str]:
    """List what stands in braces, with any conversion or format, which no phrase may have."""
    return [
        field + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _, field, spec, conversion in Formatter().parse(phrase)
        if field is not None
    ]


@final
@attrs.frozen
class Phrasebook:
    """A language or theme of your own, which is accepted wherever `lang` is.

    Attributes:
        phrases: Your wording for any of the keys of `text.phrases()`, and for `suit.<name>`,
            `rank.<n>` and `rule.<name>`. A phrase may use the placeholders of the English one.
        base: The language that supplies the rest, and that house rules are asked to speak.

    Raises:
        InvalidRules: For an unknown key or placeholder, which it names; for a control character;
            past 4,096 phrases, or 1,000 characters in one.
    """

    phrases: Mapping[str, str] = attrs.field(converter=_checked)
    base: Language = attrs.field(default="en", converter=_base, kw_only=True)

    @cached_property
    def _tongue(self) -> Tongue:
        base, own = BUILT_IN[self.base], self.phrases
        # The base's "a heart" would be wrong for a suit that has been given another name.
        outdated = {f"any_{key}" for key in own if own[key] != base.phrases.get(key)}
        kept = [item for item in base.phrases.items() if item[0] not in outdated]
        return base._replace(phrases=FrozenMap([*kept, *own.items()]))


def phrases(lang: str | Phrasebook = "en") -> Mapping[str, str]:
    """Give every phrase of a language, by key. Keys may be added, and never change meaning."""
    return _tongue_of(lang).phrases


def words_for(
    lang: str | Phrasebook, rules: Rules | None, names: Sequence[str] | None = None
) -> Words:
    """Check the arguments that all wording takes, and give the words that they ask for."""
    if rules is not None:
        expect.instance(InvalidRules, "rules", rules, Rules)
    if names is not None:
        names = expect.sequence(InvalidPosition, "names", names, MAX_PLAYERS)
    return Words(rules, _tongue_of(lang), names)


def _tongue_of(lang: str | Phrasebook) -> Tongue:
    if isinstance(lang, Phrasebook):
        return lang._tongue  # noqa: SLF001
    return BUILT_IN[_language("lang", lang)]
