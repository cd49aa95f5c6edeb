"""What `lang` may be: a language tag, or a phrasebook."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable, Mapping, Sequence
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
from .._words.wording import CATEGORIES, Tongue, Words, printable_phrase
from . import _en, _zh_hant

Language: TypeAlias = Literal["en", "zh-Hant"]
"""The languages that are built in: English, and Traditional Chinese."""

BUILT_IN: dict[Language, Tongue] = {
    "en": Tongue("en", "en", FrozenMap(_en.PHRASES.items()), english.agree),
    "zh-Hant": Tongue("zh-Hant", "zh-Hant", FrozenMap(_zh_hant.PHRASES.items())),
}
_TAGS: dict[Language, str] = {"en": "en", "zh-Hant": "zh[-_](hant|tw|hk|mo)"}
_REST_OF_TAG = r"([-_][a-z0-9]{1,8}){0,8}([.@][\w@-]{1,32})?"  # with a locale's ".UTF-8"

_ANY_CASE = re.IGNORECASE | re.ASCII

_MAX_PHRASES, _MAX_PHRASE = 4096, 1000

_NUMBER = "0|[1-9][0-9]*"
# The keys that may be followed by any name, or by any rank.
_MEMBER = re.compile(
    r"(suit|any_suit|typed\.suit|rule|refusal\.house_rule|choice|note|act|event\.acted)\..+"
    r"|(rank|french_rank|any_rank|typed\.rank|typed\.french_rank"
    rf"|card|card\.french|the_card|the_card\.french)\.(?:{_NUMBER})"
)
# The English whose placeholders each key may use.
_MODELS = _en.PHRASES | {"note": "{note} {value}", "event.acted": "{name} {act} {target}"}
_COUNTS = re.compile(r"\{(number|cards|limit|moves|place|level|value|points|rounds)\}")
_ABOUT_A_NUMBER = {key for key in _MODELS if _COUNTS.search(_MODELS[key])} - {"event.hands_moved"}
# Keys for a case that another key once covered. Who reworded that one has reworded these.
_SPLIT_FROM = {
    "refusal.no_match.drawn.ordinary": "refusal.no_match.drawn",
    "refusal.unknown_suit.no_rules": "refusal.unknown_suit",
}
_FORM = re.compile(rf"(.+)\.(?:{_NUMBER}|({'|'.join(CATEGORIES)}))")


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


def _tag(tag: str | None) -> str | None:
    if tag is None:
        return None
    if not (
        isinstance(tag, str) and re.fullmatch(r"[a-z]{2,8}([-_][a-z0-9]{1,8}){0,8}", tag, _ANY_CASE)
    ):
        raise InvalidRules(f"tag must be a language tag such as 'tr' or 'pt-BR', not {quote(tag)}")
    return plain(tag).replace("_", "-")


def _checked(phrases: Mapping[str, str]) -> Mapping[str, str]:
    pairs = expect.pairs(InvalidRules, "phrases", phrases, _MAX_PHRASES)
    return FrozenMap(_entry(key, phrase) for key, phrase in pairs)


def _entry(key: object, phrase: object) -> tuple[str, str]:
    key = plain(expect.instance(InvalidRules, "phrases: each key", key, str))
    name = f"phrases[{quote(key)}]"
    known = _placeholders_for(key)
    phrase = plain(expect.instance(InvalidRules, name, phrase, str))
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
        if placeholder[:1].lower() + placeholder[1:] not in known:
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


def _as_form(key: str) -> re.Match[str] | None:
    """Split the key of a number's form into the general key and, if it names one, a category."""
    form = _FORM.fullmatch(key)
    return form if form and form[1] in _ABOUT_A_NUMBER and form[1] != "note" else None


def _placeholders_for(key: str) -> set[str]:
    if member := _MEMBER.fullmatch(key):
        key = member[1] or member[2]
    elif form := _as_form(key):
        key = form[1]
    elif key not in _en.PHRASES:
        nearest = difflib.get_close_matches(clip(key), _en.PHRASES, n=1)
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


@final
@attrs.frozen
class Phrasebook:
    """A language or theme of your own, which is accepted wherever `lang` is.

    Attributes:
        phrases: Your wording for any of the keys of `text.phrases()`, and for `suit.<name>`,
            `rank.<n>` and `rule.<name>`. A phrase may use the placeholders of the English one.
        base: The language that supplies the rest, and that house rules are asked to speak.
        plural: Maps a number to its CLDR category, as Babel's `Locale("ru").plural_form` does.
            A phrase about a number may then have forms such as `<key>.few`. To pickle the
            phrasebook, give a function that can be pickled.
        tag: The language's own tag, such as `"tr"`, for its capitals and for `lang` in pictures.
            By default it is the base's.

    Raises:
        InvalidRules: For an unknown key or placeholder, which it names; for a control character
            or a direction override; past 4,096 phrases, or 1,000 characters in one.

    Example:
        >>> from crazy8s import Dealt, text
        >>> french = text.Phrasebook(
        ...     {
        ...         "event.dealt.one": "Chacun reçoit {number} carte",
        ...         "event.dealt.other": "Chacun reçoit {number} cartes",
        ...     },
        ...     plural=lambda number: "one" if number < 2 else "other",
        ...     tag="fr",
        ... )
        >>> text.describe(Dealt(5), lang=french)
        'Chacun reçoit 5 cartes'
    """

    phrases: Mapping[str, str] = attrs.field(converter=_checked)
    base: Language = attrs.field(default="en", converter=_base, kw_only=True)
    plural: Callable[[int], str] | None = attrs.field(default=None, kw_only=True)
    tag: str | None = attrs.field(default=None, converter=_tag, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if not (self.plural is None or callable(self.plural)):
            raise InvalidRules(f"plural must be a function of a number, not {quote(self.plural)}")
        for key in self.phrases:
            if self.plural is None and (form := _as_form(key)) and form[2]:
                raise InvalidRules(f"phrases has the plural form {quote(key)}, which needs plural=")

    @cached_property
    def _tongue(self) -> Tongue:
        base, own = BUILT_IN[self.base], self.phrases
        tongue = base._replace(tag=self.tag or base.tag, plural=self.plural)
        changed = {key for key in own if own[key] != base.phrases.get(key)}
        kept = [item for item in base.phrases.items() if not changed & _outranking(item[0], tongue)]
        split = [(key, own[old]) for key, old in _SPLIT_FROM.items() if old in changed]
        return tongue._replace(phrases=FrozenMap([*kept, *split, *own.items()]))


def _outranking(key: str, tongue: Tongue) -> set[str]:
    """List the phrases that, once reworded, make a base's "1 card" or "a heart" out of place."""
    family, _, member = key.rpartition(".")
    if family == "any_suit":
        return {family, f"suit.{member}"}
    return set(tongue.forms(family, int(member))) if _as_form(key) else set()


def phrases(lang: str | Phrasebook = "en") -> Mapping[str, str]:
    """Give every phrase of a language, by key. Keys may be added, and never change meaning.

    Args:
        lang: A tag for English or Traditional Chinese, or a `Phrasebook`.

    Example:
        >>> from crazy8s import text
        >>> text.phrases("en")["event.drew"]
        '{name} drew a card'
    """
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
