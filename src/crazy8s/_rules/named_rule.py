"""A house rule's name and settings, and the checks that it can be compared and saved."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, ClassVar, TypeAlias, TypeVar, cast, get_args, get_origin, get_type_hints

import attrs

from .._base import arguments
from .._base.errors import InvalidRules, clip, quote
from .._base.frozen import plain
from .._values import notes
from .._values.cards import MAX_CARDS, Card
from .hook_checks import overridden_hooks
from .phrase_checks import checked_rule_phrases

T = TypeVar("T")

MAX_HOUSE_RULES = 32
MAX_RULE_NAME = 64
_MOST_CLASSES = 10_000


class NamedRule:
    """The part of a `HouseRule` that `Rules` needs: its name, settings and description.

    The hooks are declared in `HouseRule`, since their arguments refer back to `Rules`.
    """

    __slots__ = ()

    name: ClassVar[str]
    run_order: ClassVar[int] = 0
    note_names: ClassVar[tuple[str, ...]] = ()
    phrases: ClassVar[Mapping[str, Mapping[str, str]]] = {}

    def describe(self, lang: str) -> str:
        """Give the rule's line in the "how to play": by default, how its docstring starts.

        A `rule` among its `phrases` is used in place of this.
        """
        summary, _, _ = inspect.cleandoc(type(self).__doc__ or self.name).partition("\n\n")
        return " ".join(summary.split())

    def describe_choice(self, card: Card, choice: int, lang: str) -> str:
        """Label a choice: by default, with its number."""
        return str(choice)


HouseRules: TypeAlias = Iterable[type[NamedRule] | NamedRule]
_Layers: TypeAlias = list[tuple[str, dict[str, str]]]


def _once_for_each_class(read: Callable[[type[NamedRule]], T]) -> Callable[[type[NamedRule]], T]:
    """Cache what is read from a class, since reading it is slow."""
    return cast(Callable[[type[NamedRule]], T], lru_cache(maxsize=64)(read))


def overriding(hook: str, rules: Iterable[NamedRule]) -> tuple[Any, ...]:
    """Select the rules that override a hook, in the order in which they run."""
    found = [rule for rule in rules if hook in _hooks_of(type(rule))]
    return tuple(sorted(found, key=lambda rule: rule.run_order))


@_once_for_each_class
def _hooks_of(kind: type[NamedRule]) -> frozenset[str]:
    """Validate a class's hooks, and name those that it overrides."""
    house_rule = next(base for base in kind.__mro__ if NamedRule in base.__bases__)
    return overridden_hooks(kind, house_rule, title(kind))


def title(rule: NamedRule | type[NamedRule]) -> str:
    """Name a rule in an error."""
    return f"house rule {quote(rule.name)}"


@_once_for_each_class
def settings_of(kind: type[NamedRule]) -> Mapping[str, Any]:
    """Check a rule's class, and give the type of each of its settings."""
    where = f"house rule {clip(kind.__name__)}"
    if "__attrs_attrs__" not in vars(kind):
        raise InvalidRules(f"{where} must be decorated with @attrs.frozen")
    fields = attrs.fields_dict(cast(type[attrs.AttrsInstance], kind))
    name = getattr(kind, "name", None)
    if not isinstance(name, str):
        raise InvalidRules(f'{where} needs a name: write name: ClassVar[str] = "..."')
    arguments.label(InvalidRules, f"{where}: name", name, MAX_RULE_NAME)
    arguments.instance(InvalidRules, f"{title(kind)}: run_order, a ClassVar,", kind.run_order, int)
    where = f"{title(kind)}: note_names, a ClassVar,"
    for key in arguments.instance(InvalidRules, where, kind.note_names, tuple):
        notes.key(InvalidRules, f"{title(kind)}: note_names", key)
    settings = {}
    for field in fields.values():
        hint = _hint_of(kind, field.name)
        if not (field.init and field.alias == field.name and _can_save(hint)):
            raise InvalidRules(
                f"{title(kind)}: {field.name} cannot be saved. A setting is a public argument, "
                "annotated as int, bool, str, Card, or a tuple of those"
            )
        settings[field.name] = hint
    return settings


@_once_for_each_class
def phrases_of(kind: type[NamedRule]) -> _Layers:
    """Check a class's phrases, and list them by language tag, after those that it inherits."""
    layers: _Layers = []
    for base in reversed(kind.__mro__):
        own = vars(base)
        if "describe" in own or (base.__doc__ and issubclass(base, NamedRule)):
            layers = [(tag, _without_line(phrases)) for tag, phrases in layers]
        if (given := own.get("phrases", {})) != {}:
            layers += checked_rule_phrases(f"{title(kind)}: phrases", given, settings_of(kind))
    return layers


@_once_for_each_class
def options_named(kind: type[NamedRule]) -> list[str]:
    """List the options for which a class has a phrase `rule.if.<option>`."""
    keys = [key for _, phrases in phrases_of(kind) for key in phrases]
    return list(dict.fromkeys(key.split(".")[2] for key in keys if key.startswith("rule.if.")))


def _without_line(phrases: Mapping[str, str]) -> dict[str, str]:
    """Leave out the line in the "how to play", for a subclass that explains itself."""
    return {key: text for key, text in phrases.items() if key.partition(".")[0] != "rule"}


def _hint_of(kind: type[NamedRule], name: str) -> object:
    """Resolve just one annotation, since others may use names imported only for type checking."""
    owner = next((base for base in kind.__mro__ if name in inspect.get_annotations(base)), kind)
    hint = inspect.get_annotations(owner).get(name)
    hint = re.sub(r"[\w.]+\.Card\b", "Card", hint) if isinstance(hint, str) else hint
    alone = type("Alone", (), {"__annotations__": {name: hint}, "__module__": owner.__module__})
    try:
        return get_type_hints(alone, localns={"Card": Card})[name]
    except (NameError, TypeError) as error:
        raise InvalidRules(f"{title(kind)}: its annotations cannot be read: {error}") from None


def by_name(kinds: Iterable[type[NamedRule]]) -> dict[str, type[NamedRule]]:
    """Look classes up by the name that they are saved under, which two may not share."""
    found: dict[str, type[NamedRule]] = {}
    for kind in kinds:
        if found.setdefault(kind.name, kind) is not kind:
            raise InvalidRules(f"{title(kind)}: two classes have this name")
    return found


def classes_of(house_rules: HouseRules) -> tuple[type[NamedRule], ...]:
    """Check the `house_rules` that a caller passed."""
    if house_rules == ():
        return ()
    if isinstance(house_rules, str) or not isinstance(house_rules, Iterable):
        raise TypeError(f"house_rules must be a list of classes, not {quote(house_rules)}")
    given = arguments.items(TypeError, "house_rules", house_rules, _MOST_CLASSES)
    kinds = [type(each) if isinstance(each, NamedRule) else each for each in given]
    for kind in kinds:
        if not (isinstance(kind, type) and issubclass(kind, NamedRule)):
            raise TypeError(f"house_rules: each must be a HouseRule class, not {quote(kind)}")
        settings_of(kind)  # which validates the class
    return tuple(by_name(kinds).values())


def checked(rule: object) -> NamedRule:
    """Validate that a rule can be shared, compared and saved, and return it."""
    if isinstance(rule, type) and issubclass(rule, NamedRule):
        name = clip(rule.__name__)
        raise InvalidRules(f"house_rules: {name} is a class: write {name}()")
    if not isinstance(rule, NamedRule):
        raise InvalidRules(
            f"house_rules: each rule must be of type HouseRule, not {quote(rule)}: "
            "write rules.plus(gallery.JumpIn(), gallery.Mercy())"
        )
    settings = {
        name: _setting(f"{title(rule)}: {name}", getattr(rule, name), hint)
        for name, hint in settings_of(type(rule)).items()
    }
    as_loaded = type(rule)(**settings)  # with plain values in place of NumPy numbers and enums
    if not (_is_frozen(as_loaded) and as_loaded == rule):
        raise InvalidRules(f"{title(rule)} must be decorated with a plain @attrs.frozen")
    _hooks_of(type(rule))
    phrases_of(type(rule))
    return as_loaded


def _can_save(hint: object) -> bool:
    if get_origin(hint) is tuple:
        return all(part is ... or _can_save(part) for part in get_args(hint))
    return hint in (int, bool, str, Card)


def _setting(name: str, value: object, hint: Any) -> object:
    if hint is int:
        return arguments.integer(InvalidRules, name, value, -arguments.MAX_INTEGER)
    if get_origin(hint) is not tuple:
        value = arguments.instance(InvalidRules, name, value, hint)
        if re.search("[\ud800-\udfff]", str(getattr(value, "suit", value))):
            raise InvalidRules(f"{name} is not valid Unicode, so it could not be saved")
        return plain(value) if isinstance(value, str) else value
    items: tuple[object, ...] = arguments.instance(InvalidRules, name, value, tuple)
    hints = get_args(hint)
    if ... in hints:
        hints = hints[:1] * len(arguments.items(InvalidRules, name, items, MAX_CARDS))
    if len(items) != len(hints):
        raise InvalidRules(f"{name} must have {len(hints)} items, not {len(items)}")
    return tuple(_setting(f"{name}[{at}]", item, hints[at]) for at, item in enumerate(items))


def _is_frozen(rule: NamedRule) -> bool:
    try:
        setattr(rule, "name", rule.name)  # noqa: B010
    except AttributeError as error:  # a class that is only slotted raises a plain one
        return isinstance(error, attrs.exceptions.FrozenInstanceError)
    return False
