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
from . import chinese
from .language import Locale
from .phrase_checks import as_form, checked_phrases
from .words import ENGLISH, Words

Language: TypeAlias = Literal["en", "zh-Hant"]
"""The languages that are built in: English, and Traditional Chinese."""

BUILT_IN: dict[Language, Locale] = {
    "en": ENGLISH,
    "zh-Hant": Locale("zh-Hant", "zh-Hant", FrozenMap(chinese.PHRASES.items())),
}
_TAGS: dict[Language, str] = {"en": "en", "zh-Hant": "zh-(hant|tw|hk|mo)"}
_PRIVATE_USE = "x(-[a-z0-9]{1,8})+"
# BCP 47: language, script, region, variants, extensions and private use, or a grandfathered tag.
_TAG = re.compile(
    "([a-z]{2,3}(-[a-z]{3}){0,3}|[a-z]{4,8})(-[a-z]{4})?(-([a-z]{2}|[0-9]{3}))?"
    "(-([a-z0-9]{5,8}|[0-9][a-z0-9]{3}))*(-[0-9a-wyz](-[a-z0-9]{2,8})+)*"
    f"(-{_PRIVATE_USE})?|{_PRIVATE_USE}|en-gb-oed|sgn-(be-fr|be-nl|ch-de)"
    "|i-(ami|bnn|default|enochian|hak|klingon|lux|mingo|navajo|pwn|tao|tay|tsu)",
    re.IGNORECASE | re.ASCII,
)


def _as_tag(tag: object) -> str:
    """Return a well-formed language tag with hyphens, or else an empty string."""
    text = plain(tag).replace("_", "-") if isinstance(tag, str) and len(tag) <= 255 else ""
    return text if _TAG.fullmatch(text) else ""


def _language(name: str, tag: object) -> Language:
    # A POSIX locale, such as "en_US.UTF-8", has more after its tag.
    found = _as_tag(re.split(r"[.@]\w", tag)[0] if isinstance(tag, str) else tag)
    for language, start in _TAGS.items():
        if re.match(f"{start}(-|$)", found, re.IGNORECASE):
            return language
    raise Crazy8sError(
        f"{name} must be one of 'en', 'zh-Hant' or a tag such as 'en-GB' or 'zh-TW', not "
        f"{quote(tag)}; for another language, make a Phrasebook over one of those"
    )


def _base(tag: str) -> Language:
    return _language("base", tag)


def _tag(tag: str | None) -> str | None:
    if not (tag is None or _as_tag(tag)):
        raise InvalidRules(f"tag must be a language tag such as 'tr' or 'pt-BR', not {quote(tag)}")
    return _as_tag(tag) or None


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
    def _locale(self) -> Locale:
        base, own = BUILT_IN[self.base], self.phrases
        locale = base._replace(tag=self.tag or base.tag, plural=self.plural)
        changed = {key for key in own if own[key] != base.phrases.get(key)}
        kept = [item for item in base.phrases.items() if not changed & _replacing(item[0], locale)]
        return locale._replace(phrases=FrozenMap([*kept, *own.items()]))


def _replacing(key: str, locale: Locale) -> set[str]:
    """List the phrases whose rewording drops a special form of the base's, such as "1 card"."""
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
    return _locale_of(lang).phrases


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
    return BUILT_IN[_language("lang", lang)]
