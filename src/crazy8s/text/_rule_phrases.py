"""Finding a house rule's phrases in a language: a phrasebook's, or else those of its class."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import TypeAlias, cast

import attrs

from .. import gallery
from .._base.frozen import FrozenMap
from .._rules.named_rule import NamedRule, phrases_of
from .._rules.phrase_checks import FORM, built_in
from .._wording import english
from .._wording.gallery_keys import GALLERY_KEYS
from .._wording.language import Locale, counted
from .._wording.phrasebook import Phrasebook, words_for
from .._wording.words import ENGLISH, Words

Kind: TypeAlias = type[NamedRule]

_GALLERY: dict[str, Kind] = {kind.name: kind for kind in gallery.ALL}
_NUMBER = re.compile("[0-9]{1,15}")


def phrases(lang: str | Phrasebook = "en") -> Mapping[str, str]:
    """Give every phrase of a language, by key. Keys may be added, and never change meaning.

    Args:
        lang: A tag for English or Traditional Chinese, or a `Phrasebook`.

    Examples:
        >>> from crazy8s import text
        >>> text.phrases("en")["event.drew"]
        '{name} drew a card'
    """
    return _with_gallery(words_for(lang, None).locale)


@lru_cache(maxsize=8)
def _with_gallery(locale: Locale) -> Mapping[str, str]:
    found = {k: v for k, v in locale.phrases.items() if not k.startswith("gallery.")}
    for key, (rule, class_key) in GALLERY_KEYS.items():
        found |= _renamed(locale_of(_GALLERY[rule], locale).phrases, class_key, key)
    return FrozenMap(found.items())


def kinds_of(words: Words) -> list[Kind]:
    """List the classes of a game's rules. Without rules, the gallery's stand in."""
    return [*(_GALLERY.values() if words.rules is None else map(type, words.rules.house_rules))]


def kind_named(name: str | None, words: Words) -> Kind:
    """Find the class of one of a game's rules, or else a class with no phrases."""
    return next((kind for kind in kinds_of(words) if kind.name == name), NamedRule)


def rule_phrase(rule: NamedRule, key: str, words: Words, /, **facts: object) -> str:
    """Fill in a phrase that is about the whole rule, such as "winners". It may be empty."""
    own = words.say(with_name(key, rule), **facts)
    return own or locale_of(type(rule), words.locale).fill(key, facts)


def with_name(key: str, rule: NamedRule) -> str:
    """Turn a key of a rule's class, "score.penalty", into a phrasebook's: "score.tax.penalty"."""
    family, dot, rest = key.partition(".")
    return f"{family}.{rule.name}{dot}{rest}"


def locales_of(kinds: Iterable[Kind], words: Words) -> list[Locale]:
    """List where to look for the phrase of an act or a note, the best place first."""
    return [words.locale, *(locale_of(kind, words.locale) for kind in kinds)]


def numbered(locale: Locale, family: str, name: str, words: Words, /, **facts: object) -> str:
    """Fill in the phrase for an act or a message, whose key may have # in place of its number."""
    key = f"{family}.{name}"
    if (found := _NUMBER.search(name)) or "#" in name:
        number = int(found[0]) if found else 0
        facts = {"number": counted(number), "cards": words.count("card", number), **facts}
        key = key if key in locale.phrases else f"{family}.{_NUMBER.sub('#', name, count=1)}"
    return locale.fill(key, facts)


def locale_of(kind: Kind, locale: Locale) -> Locale:
    """Give the phrases of a rule's class in a language, by the class's own keys."""
    return _locale_of(cast(Hashable, kind), locale)


@lru_cache(maxsize=256)
def _locale_of(kind: Kind, locale: Locale) -> Locale:
    found = attrs.evolve(
        locale,
        phrases={"thousands.separator": locale.phrases["thousands.separator"]},
        agree=english.agree,  # since English fills any gap
        plural=locale.plural or (lambda number: "one" if number == 1 else "other"),
    )
    for language in _languages(locale):
        for tag, layer in phrases_of(kind):
            found = found.reworded(layer) if tag == language else found
    return found.reworded(dict(_translations(kind, locale)), is_copy=locale.is_translation)


def _languages(locale: Locale) -> list[str]:
    """List the languages that suit a locale, the best last: "en", "pt", "pt-br"."""
    starts = accumulate(locale.tag.lower().split("-"), "{}-{}".format)
    usual = built_in(locale.tag)
    own = [usual.lower(), locale.tag.lower()] if usual else starts
    return ["en", locale.base.lower(), *own]


def _translations(kind: Kind, locale: Locale) -> Iterator[tuple[str, str]]:
    """Give a phrasebook's `gallery.` phrases to any class that has the English that they reword."""
    given = {key: text for key, text in locale.phrases.items() if key.startswith("gallery.")}
    for key, (rule, class_key) in GALLERY_KEYS.items() if given else ():
        original = locale_of(_GALLERY[rule], ENGLISH).phrases[class_key]
        if locale_of(kind, ENGLISH).phrases.get(class_key) == original:
            yield from _renamed(given, key, class_key).items()


def _renamed(phrases: Mapping[str, str], old: str, new: str) -> dict[str, str]:
    """Give one phrase and its forms under another key."""
    return {
        new + key.removeprefix(old): phrase
        for key, phrase in phrases.items()
        if key == old or (key.startswith(old) and (form := FORM.fullmatch(key)) and form[1] == old)
    }
