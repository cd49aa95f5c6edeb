"""Finding and filling in a house rule's phrase: a phrasebook's, or else one of its class."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import Any, TypeAlias, cast

import attrs

from .. import gallery
from .._base.frozen import FrozenMap
from .._rules.named_rule import NamedRule, phrases_of
from .._rules.phrase_checks import FORM, built_in
from .._values.cards import Card
from .._wording import english
from .._wording.gallery_keys import GALLERY_KEYS
from .._wording.language import Locale, counted
from .._wording.phrasebook import Phrasebook, words_for
from .._wording.words import ENGLISH, Words

Kind: TypeAlias = type[NamedRule]
Source: TypeAlias = tuple[Locale, Words]  # some phrases, and the words that they are filled in with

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


def class_sources(kinds: Iterable[Kind], words: Words) -> Iterator[Source]:
    """Give the phrases of some classes, the best first. English fills any gap, in English words."""
    for kind in kinds:
        yield locale_of(kind, words.locale), words
        if words.locale.base != "en":
            yield locale_of(kind, words.locale, "en"), words.in_english


def sources(kinds: Iterable[Kind], words: Words) -> Iterator[Source]:
    """Say where to look for the phrase of an act or a note: the phrasebook, then the classes."""
    yield words.locale, words
    yield from class_sources(kinds, words)


def first_phrase(keys: list[str], places: Iterable[Source], /, **facts: object) -> str:
    """Fill in the best of some keys, in the first place that has any. With none it is empty."""
    for locale, words in places:
        for key in keys:
            if locale.has(key) and (text := locale.fill(key, worded(facts, words))):
                return text
    return ""


def numbered(family: str, name: str, places: Iterable[Source], /, **facts: object) -> str:
    """Fill in the phrase for an act or a message, whose key may have # in place of its number."""
    keys = [f"{family}.{name}"]
    if (found := _NUMBER.search(name)) or "#" in name:
        number = int(found[0]) if found else 0
        facts = {"number": counted(number), "cards": number, **facts}
        keys.append(f"{family}.{_NUMBER.sub('#', name, count=1)}")
    return first_phrase(keys, places, **facts)


def rule_phrase(name: str, key: str, words: Words, /, **facts: object) -> str:
    """Fill in a phrase that a phrasebook keeps under a rule's name. With none it is empty."""
    own = first_phrase([with_name(key, name)], sources([], words), **facts)
    return own or first_phrase([key], class_sources([kind_named(name, words)], words), **facts)


def worded(facts: Mapping[str, object], words: Words) -> dict[str, str]:
    """Put facts into the language of the phrase that was found for them."""
    return words.terms | {name: _fact(name, value, words) for name, value in facts.items()}


def _fact(placeholder: str, value: Any, words: Words) -> str:
    """Word some text, a card, a seat or a count. Any other fact is a function of the words."""
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, Card):
        return words.the_card(value)
    if callable(value):
        return cast(str, value(words))
    if placeholder in ("name", "target"):
        return words.seat(value)
    if placeholder in ("cards", "turns", "points"):
        return words.count(placeholder.removesuffix("s"), value)
    return words.number(value)


def with_name(key: str, name: str) -> str:
    """Turn a key of a rule's class, "score.penalty", into a phrasebook's: "score.tax.penalty"."""
    family, dot, rest = key.partition(".")
    return f"{family}.{name}{dot}{rest}"


def _locale_of(kind: Kind, locale: Locale, *fallbacks: str) -> Locale:
    """Give the phrases of a rule's class in a language, over those in any fallback languages."""
    found = attrs.evolve(
        locale,
        phrases={"thousands.separator": locale.phrases["thousands.separator"]},
        agree=english.agree,  # for the English phrases that fill any gap
        plural=locale.plural or (lambda number: "one" if number == 1 else "other"),
    )
    for language in (*fallbacks, *_languages(locale)):
        for tag, layer in phrases_of(kind):
            found = found.reworded(layer) if tag == language else found
    return found.reworded(dict(_translations(kind, locale)), is_copy=locale.is_translation)


locale_of: Callable[..., Locale] = lru_cache(maxsize=256)(_locale_of)


def _languages(locale: Locale) -> list[str]:
    """List the languages that suit a locale, the best last: "en", "pt", "pt-br"."""
    starts = accumulate(locale.tag.lower().split("-"), "{}-{}".format)
    usual = built_in(locale.tag)
    own = [usual.lower(), locale.tag.lower()] if usual else starts
    return [locale.base.lower(), *own]


def _translations(kind: Kind, locale: Locale) -> Iterator[tuple[str, str]]:
    """Give a phrasebook's `gallery.` phrases to any class with the gallery's own English."""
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
