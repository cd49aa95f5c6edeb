"""What `lang` may be: a language tag, or a phrasebook."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Literal, TypeAlias, cast, final

import attrs

from .._base import arguments
from .._base.errors import Crazy8sError, InvalidPosition, InvalidRules, quote
from .._rules.options import MAX_PLAYERS
from .._rules.phrase_checks import as_tag, built_in
from .._rules.rules import Rules
from . import chinese
from .language import Locale
from .phrase_keys import as_form, checked_phrases
from .words import ENGLISH, Words

Language: TypeAlias = Literal["en", "zh-Hant"]
"""The languages that are built in: English, and Traditional Chinese."""

BUILT_IN = {"en": ENGLISH, "zh-Hant": Locale("zh-Hant", "zh-Hant", chinese.PHRASES)}


def _language(name: str, tag: object) -> Language:
    # A POSIX locale, such as "en_US.UTF-8", has more after its tag.
    if found := built_in(as_tag(re.split(r"[.@]\w", tag)[0] if isinstance(tag, str) else tag)):
        return cast(Language, found)
    raise Crazy8sError(
        f"{name} must be one of 'en', 'zh-Hant' or a tag such as 'en-GB' or 'zh-TW', not "
        f"{quote(tag)}; for another language, make a Phrasebook over one of those"
    )


def _base(tag: str) -> Language:
    return _language("base", tag)


def _tag(tag: str | None) -> str | None:
    if not (tag is None or as_tag(tag)):
        raise InvalidRules(f"tag must be a language tag such as 'tr' or 'pt-BR', not {quote(tag)}")
    return as_tag(tag) or None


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
        tag: The language's own tag, such as `"tr"`, for its capitals, for `lang` in pictures,
            and to choose among a house rule's `phrases`. By default it is the base's.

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
    def _locale(self) -> Locale:
        locale = attrs.evolve(BUILT_IN[self.base], tag=self.tag or self.base, plural=self.plural)
        return locale.reworded(self.phrases, is_copy=locale.is_translation)


def check_rules(rules: Rules) -> Rules:
    """Return some rules, or say where to find them in a state or a view."""
    if not isinstance(rules, Rules) and hasattr(rules, "rules"):
        raise InvalidRules(f"rules must be of type Rules: pass the {type(rules).__name__}'s .rules")
    return arguments.instance(InvalidRules, "rules", rules, Rules)


def words_for(
    lang: str | Phrasebook, rules: Rules | None, names: Sequence[str] | None = None
) -> Words:
    """Validate the arguments that all wording takes, and return the words for them."""
    if rules is not None:
        check_rules(rules)
    if names is not None:
        names = arguments.sequence(InvalidPosition, "names", names, MAX_PLAYERS)
    return Words(rules, _locale_of(lang), names)


def _locale_of(lang: str | Phrasebook) -> Locale:
    if isinstance(lang, Phrasebook):
        return lang._locale  # noqa: SLF001
    return BUILT_IN[lang if type(lang) is str and lang in BUILT_IN else _language("lang", lang)]
