"""What a rule of the user's own may do, and what it must be."""

from __future__ import annotations

import inspect
import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, cast, get_args, get_origin, get_type_hints

import attrs

import crazy8s  # for annotations: rules hold house rules, which are shown the rules

from .._model.cards import MAX_CARDS, Card
from .._model.moves import Act, Move, Play
from .._model.outcome import Outcome
from .._support import expect
from .._support.errors import InvalidRules, clip, quote
from .._support.values import plain
from .slips import Slip, slips

MAX_HOUSE_RULES = 32
MAX_RULE_NAME = 64

FIRST_HOOKS = ("allows", "forbids", "choices", "after_play", "describe", "describe_choice")
# These came with format 3. An older rule may use their names for something else.
LATER_HOOKS = ("offers", "jumps_in", "insists", "after_deal", "after_move", "who_wins")


class HouseRule:
    """A rule of your own, for `Rules.house_rules`.

    Subclass it with `@attrs.frozen`, give it a `name`, and override the hooks that you need. Each
    must be pure. Its fields are its settings: `int`, `bool`, `str`, `Card`, or tuples of those.

    Attributes:
        name: What the rule is saved under. Declare it as a `ClassVar[str]`.

    Examples:
        >>> import attrs
        >>> from typing import ClassVar
        >>> from crazy8s import HouseRule, Rules
        >>> @attrs.frozen
        ... class SevensFit(HouseRule):
        ...     name: ClassVar[str] = "sevens_fit"
        ...
        ...     def allows(self, at, card):
        ...         return card.rank == 7
        >>> Rules(house_rules=[SevensFit()])
        Rules(house_rules=(SevensFit(),))
    """

    __slots__ = ()

    name: ClassVar[str]

    def allows(self, at: crazy8s.Situation, card: Card) -> bool:
        """Tell whether a card fits the pile, although it otherwise would not."""
        return False

    def forbids(self, at: crazy8s.Situation, play: Play) -> str | None:
        """Refuse a play with a message for the player, or return `None`.

        The play has its card, call and choice, and never `announce` or `more`.
        """
        return None

    def choices(self, at: crazy8s.Situation, card: Card) -> Sequence[int]:
        """List the values, from 0 to 99, of which a play of this card must choose one.

        The card's own effect, and then the first rule that offers any, decides. The only card in a
        hand is never asked about.
        """
        return ()

    def offers(self, at: crazy8s.Situation) -> Iterable[Act]:
        """List the acts, at most 1,024, that `at.seat` may make now, on turn or off it."""
        return ()

    def jumps_in(self, at: crazy8s.Situation, card: Card) -> bool:
        """Tell whether `at.seat`, which is off turn, may play this card of its hand now."""
        return False

    def insists(self, at: crazy8s.Situation) -> str | None:
        """Refuse `Draw` and `Pass` with a message for the player, or return `None`.

        It is asked only while the player on turn has a play, or an act that this rule offers.
        """
        return None

    def after_deal(self, table: crazy8s.Table) -> None:
        """Change the table once, when the first turn has begun."""

    def after_play(self, table: crazy8s.Table, play: Play) -> None:
        """Change the table after any play that does not end the game, and its card's action."""

    def after_move(self, table: crazy8s.Table, seat: int, move: Move) -> None:
        """Change the table after a seat's move of any kind, and every rule's `after_play`."""

    def who_wins(self, at: crazy8s.Situation, outcome: Outcome) -> Iterable[int]:
        """Name the winners of a finished game, one seat or more. No hand can be seen."""
        return outcome.winners

    def describe(self, lang: str) -> str:
        """Give the rule's line in the "how to play": by default, how its docstring starts."""
        summary, _, _ = inspect.cleandoc(type(self).__doc__ or self.name).partition("\n\n")
        return " ".join(summary.split())

    def describe_choice(self, card: Card, choice: int, lang: str) -> str:
        """Label a choice: by default, with its number."""
        return str(choice)


def overriding(hook: str, rules: Iterable[HouseRule]) -> tuple[HouseRule, ...]:
    """Pick the rules that have a hook of their own, so that the others cost nothing there."""
    return tuple(rule for rule in rules if hook in hooks_of(rule))


@lru_cache(maxsize=64)  # reading signatures is slow
def _hooks_of(kind: type[HouseRule]) -> tuple[frozenset[str], tuple[Slip, ...]]:
    """Find the hooks that a class has of its own, and what it seems to have meant as one."""
    own = (h for h in FIRST_HOOKS + LATER_HOOKS if getattr(kind, h) is not getattr(HouseRule, h))
    hooks = frozenset(hook for hook in own if hook in FIRST_HOOKS or _takes_arguments(kind, hook))
    return hooks, tuple(slips(kind, HouseRule, hooks))


def hooks_of(rule: HouseRule) -> frozenset[str]:
    """Name the hooks that a rule has of its own."""
    return _hooks_of(cast(Hashable, type(rule)))[0]


def _takes_arguments(kind: type[HouseRule], hook: str) -> bool:
    if not callable(getattr(kind, hook)):
        return False
    member = inspect.getattr_static(kind, hook)
    _, *arguments = inspect.signature(getattr(HouseRule, hook)).parameters
    try:
        bound = member.__get__(kind, kind) if hasattr(member, "__get__") else member
        inspect.signature(bound).bind(*arguments)
    except (TypeError, ValueError):
        return False
    return True


def title(rule: HouseRule | type[HouseRule]) -> str:
    """Name a rule in an error."""
    return f"house rule {quote(rule.name)}"


def settings_of(kind: type[HouseRule]) -> Mapping[str, Any]:
    """Check a rule's class, and give the type of each of its settings."""
    return _settings_of(cast(Hashable, kind))


@lru_cache(maxsize=64)  # reading annotations is slow
def _settings_of(kind: type[HouseRule]) -> Mapping[str, Any]:
    where = f"house rule {clip(kind.__name__)}"
    if "__attrs_attrs__" not in vars(kind):
        raise InvalidRules(f"{where} must be decorated with @attrs.frozen")
    fields = attrs.fields_dict(cast(type[attrs.AttrsInstance], kind))
    name = getattr(kind, "name", None)
    if not isinstance(name, str):
        raise InvalidRules(f'{where} needs a name: write name: ClassVar[str] = "..."')
    expect.label(InvalidRules, f"{where}: name", name, MAX_RULE_NAME)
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


def _hint_of(kind: type[HouseRule], name: str) -> object:
    """Read one annotation alone: others may name what is imported only for type checking."""
    owner = next((base for base in kind.__mro__ if name in inspect.get_annotations(base)), kind)
    hint = inspect.get_annotations(owner).get(name)
    hint = re.sub(r"[\w.]+\.Card\b", "Card", hint) if isinstance(hint, str) else hint
    alone = type("Alone", (), {"__annotations__": {name: hint}, "__module__": owner.__module__})
    try:
        return get_type_hints(alone, localns={"Card": Card})[name]
    except (NameError, TypeError) as error:
        raise InvalidRules(f"{title(kind)}: its annotations cannot be read: {error}") from None


def by_name(kinds: Iterable[type[HouseRule]]) -> dict[str, type[HouseRule]]:
    """Look classes up by the name that they are saved under, which two may not share."""
    found: dict[str, type[HouseRule]] = {}
    for kind in kinds:
        if found.setdefault(kind.name, kind) is not kind:
            raise InvalidRules(f"{title(kind)}: two classes have this name")
    return found


def checked(rule: object) -> HouseRule:
    """Return a rule that can be shared, compared and saved."""
    if isinstance(rule, type) and issubclass(rule, HouseRule):
        name = clip(rule.__name__)
        raise InvalidRules(f"house_rules: {name} is a class: write {name}()")
    rule = expect.instance(InvalidRules, "house_rules: each rule", rule, HouseRule)
    settings = {
        name: _setting(f"{title(rule)}: {name}", getattr(rule, name), hint)
        for name, hint in settings_of(type(rule)).items()
    }
    as_loaded = type(rule)(**settings)  # with plain values, where it was given NumPy's or an enum's
    if not (_is_frozen(as_loaded) and as_loaded == rule):
        raise InvalidRules(f"{title(rule)} must be decorated with a plain @attrs.frozen")
    for slip in _hooks_of(cast(Hashable, type(rule)))[1]:
        slip.warn(title(rule))
    return as_loaded


def _can_save(hint: object) -> bool:
    if get_origin(hint) is tuple:
        return all(part is ... or _can_save(part) for part in get_args(hint))
    return hint in (int, bool, str, Card)


def _setting(name: str, value: object, hint: Any) -> object:
    if hint is int:
        return expect.integer(InvalidRules, name, value, -expect.MAX_INTEGER)
    if get_origin(hint) is not tuple:
        value = expect.instance(InvalidRules, name, value, hint)
        return plain(value) if isinstance(value, str) else value
    items: tuple[object, ...] = expect.instance(InvalidRules, name, value, tuple)
    hints = get_args(hint)
    if ... in hints:
        hints = hints[:1] * len(expect.items(InvalidRules, name, items, MAX_CARDS))
    if len(items) != len(hints):
        raise InvalidRules(f"{name} must have {len(hints)} items, not {len(items)}")
    return tuple(_setting(f"{name}[{at}]", item, hints[at]) for at, item in enumerate(items))


def _is_frozen(rule: HouseRule) -> bool:
    try:
        setattr(rule, "name", rule.name)  # noqa: B010
    except AttributeError as error:  # a class that is only slotted raises a plain one
        return isinstance(error, attrs.exceptions.FrozenInstanceError)
    return False
