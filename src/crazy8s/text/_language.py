"""What `lang` may be: a language tag, or a phrasebook."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Literal, TypeAlias, final

import attrs

from .._base import arguments
from .._base.errors import Crazy8sError, InvalidPosition, InvalidRules, quote
from .._base.frozen import FrozenMap, plain
from .._rules.options import MAX_PLAYERS
from .._rules.rules import Rules
from .._wording import english
from .._wording.language import Locale
from .._wording.words import Words
from . import _en, _zh_hant
from ._phrase_checks import as_form, checked_phrases

Language: TypeAlias = Literal["en", "zh-Hant"]
"""The languages that are built in: English, and Traditional Chinese."""

BUILT_IN: dict[Language, Locale] = {
    "en": Locale("en", "en", FrozenMap(_en.PHRASES.items()), english.agree),
    "zh-Hant": Locale("zh-Hant", "zh-Hant", FrozenMap(_zh_hant.PHRASES.items())),
}
_TAGS: dict[Language, str] = {"en": "en", "zh-Hant": "zh[-_](hant|tw|hk|mo)"}
_SUBTAGS = "([-_][a-z0-9]{1,8}){0,8}"
_REST_OF_TAG = _SUBTAGS + r"([.@][\w@-]{1,32})?"  # with a locale's ".UTF-8"
_ANY_TAG = re.compile("[a-z]{2,8}" + _SUBTAGS, re.IGNORECASE | re.ASCII)

# Keys for a case that another key once covered. Who reworded that one has reworded these.
_SPLIT_FROM = {
    "refusal.no_match.drawn.ordinary": "refusal.no_match.drawn",
    "refusal.unknown_suit.no_rules": "refusal.unknown_suit",
}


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
    if not (isinstance(tag, str) and _ANY_TAG.fullmatch(tag)):
        raise InvalidRules(f"tag must be a language tag such as 'tr' or 'pt-BR', not {quote(tag)}")
    return plain(tag).replace("_", "-")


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

    Examples:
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

    phrases: Mapping[str, str] = attrs.field(converter=checked_phrases)
    base: Language = attrs.field(default="en", converter=_base, kw_only=True)
    plural: Callable[[int], str] | None = attrs.field(default=None, kw_only=True)
    tag: str | None = attrs.field(default=None, converter=_tag, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if not (self.plural is None or callable(self.plural)):
            raise InvalidRules(f"plural must be a function of a number, not {quote(self.plural)}")
        for key in self.phrases:
            if self.plural is None and (form := as_form(key)) and form[2]:
                raise InvalidRules(f"phrases has the plural form {quote(key)}, which needs plural=")

    @cached_property
    def _tongue(self) -> Locale:
        base, own = BUILT_IN[self.base], self.phrases
        locale = base._replace(tag=self.tag or base.tag, plural=self.plural)
        changed = {key for key in own if own[key] != base.phrases.get(key)}
        kept = [item for item in base.phrases.items() if not changed & _outranking(item[0], locale)]
        split = [(key, own[old]) for key, old in _SPLIT_FROM.items() if old in changed]
        return locale._replace(phrases=FrozenMap([*kept, *split, *own.items()]))


def _outranking(key: str, locale: Locale) -> set[str]:
    """List the phrases that, once reworded, make a base's "1 card" or "a heart" out of place."""
    family, _, member = key.rpartition(".")
    if family == "any_suit":
        return {family, f"suit.{member}"}
    return set(locale.forms(family, int(member))) if as_form(key) else set()


def phrases(lang: str | Phrasebook = "en") -> Mapping[str, str]:
    """Give every phrase of a language, by key. Keys may be added, and never change meaning.

    Args:
        lang: A tag for English or Traditional Chinese, or a `Phrasebook`.

    Examples:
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
        arguments.instance(InvalidRules, "rules", rules, Rules)
    if names is not None:
        names = arguments.sequence(InvalidPosition, "names", names, MAX_PLAYERS)
    return Words(rules, _tongue_of(lang), names)


def _tongue_of(lang: str | Phrasebook) -> Locale:
    if isinstance(lang, Phrasebook):
        return lang._tongue  # noqa: SLF001
    return BUILT_IN[_language("lang", lang)]
