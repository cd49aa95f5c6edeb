"""A language: filling in its phrases, with their plurals, capitals and spaces."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

import attrs

from .._base import arguments
from .._base.errors import InvalidRules
from .._rules.phrase_checks import CATEGORIES, FORM, built_in

# Chinese and Japanese, with their punctuation, take no spaces. A space beside a placeholder is kept
# as NUL until the phrase is filled in, and is then dropped if it stands between two of these.
UNSPACED = r"[\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff65\U00020000-\U0003ffff]"
_NEEDLESS_SPACE = re.compile(rf"\x00(?<={UNSPACED}\x00)(?={UNSPACED})")

_OWN_CAPITALS = {"tr": ("i", "İ"), "az": ("i", "İ"), "nl": ("ij", "IJ")}


@attrs.frozen(eq=False)
class Locale:
    """A language: its phrases, and whatever grammar they need once their facts are known."""

    tag: str
    base: str  # the built-in language that house rules are asked to speak
    phrases: Mapping[str, str]
    agree: Callable[[str, Mapping[str, object]], str] | None = None
    plural: Callable[[int], str] | None = None
    _templates: Mapping[str, str] = attrs.field(init=False)
    _inflected: frozenset[str] = attrs.field(init=False)

    @_templates.default
    def _mark_spaces(self) -> Mapping[str, str]:
        return {k: v.replace(" {", "\0{").replace("} ", "}\0") for k, v in self.phrases.items()}

    @_inflected.default
    def _keys_with_forms(self) -> frozenset[str]:
        return frozenset(form[1] for key in self.phrases if (form := FORM.fullmatch(key)))

    @property
    def is_translation(self) -> bool:
        """Whether this is a language of its own, and not a theme over a built-in one."""
        return self.plural is not None or built_in(self.tag) != self.base

    def has(self, key: str) -> bool:
        """Tell whether there is a phrase, if only for some numbers."""
        return key in self._templates or key in self._inflected

    def fill(self, key: str, facts: Mapping[str, object]) -> str:
        """Fill in a phrase, in its form for the first fact that is a number, or give ""."""
        if key in self._inflected and (number := _number_in(facts)) is not None:
            key = next(filter(self._templates.__contains__, self.forms(key, number)), key)
        if not (template := self._templates.get(key)):
            return ""
        if "(n)" in template and self.agree:
            template = self.agree(template, _Facts(facts, self))
        try:
            text = template.format_map(facts)
        except KeyError:
            text = template.format_map(_Facts(facts, self))
        return (text if text.isascii() else _NEEDLESS_SPACE.sub("", text)).replace("\0", " ")

    def reworded(self, own: Mapping[str, str], *, is_copy: bool = False) -> Locale:
        """Lay some phrases over these. A new general phrase drops its special forms, as "1 card".

        If `own` began as a copy of these phrases, a special form left unchanged in it goes too.
        """
        changed = {key for key in own if own[key] != self.phrases.get(key)}
        given = changed if is_copy else own
        merged = {**self.phrases, **own}.items()
        kept = {k: v for k, v in merged if k in given or changed.isdisjoint(self._general(k))}
        return attrs.evolve(self, phrases=kept)

    def _general(self, key: str) -> list[str]:
        """List the keys that would word the same thing if this special form were missing."""
        family, _, member = key.rpartition(".")
        if family == "any_suit":
            return [family, f"suit.{member}"]
        if not (form := FORM.fullmatch(key)):
            return []
        return [family, f"{family}.other"] if form[2] else self.forms(family, int(member))

    def digits(self, number: int) -> str:
        """Write "10,000"."""
        return f"{number:,}".replace(",", self.phrases["thousands.separator"])

    def forms(self, key: str, number: int) -> list[str]:
        """List the keys that could word a phrase about a number, the most exact first."""
        if self.plural is None:
            return [f"{key}.{number}", key]
        category = self.plural(abs(number))
        arguments.one_of(InvalidRules, f"plural({abs(number)})", category, CATEGORIES)
        return [f"{key}.{number}", f"{key}.{category}", f"{key}.other", key]

    def capitalised(self, text: str) -> str:
        """Start a sentence."""
        small, capital = _OWN_CAPITALS.get(self.tag.partition("-")[0].lower(), ("", ""))
        if small and text.startswith(small):
            return capital + text.removeprefix(small)
        return text[:1].title() + text[1:]


class Counted(str):
    """Words for a number, such as "5 cards". A phrase that is given them takes its form from it."""

    number: int


def counted(number: int, text: str = "") -> Counted:
    """Mark some words, by default its digits, as standing for a number."""
    marked = Counted(text or number)
    marked.number = number
    return marked


def _number_in(facts: Mapping[str, object]) -> int | None:
    for fact in facts.values():
        if type(fact) is Counted:
            return fact.number
    return None


class _Facts(dict[str, object]):
    """Facts, and those that follow from them: `{number}`, and `{Card}` to start a sentence."""

    def __init__(self, facts: Mapping[str, object], locale: Locale) -> None:
        super().__init__(facts)
        self._locale = locale

    def __missing__(self, name: str) -> str:
        if name == "number" and (number := _number_in(self)) is not None:
            return self._locale.digits(number)
        if name.islower():
            raise KeyError(name)
        return self._locale.capitalised(str(self[name.lower()]))
