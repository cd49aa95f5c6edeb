"""Adding to a rule set, and supplying and checking what its house rules need.

`Rules` imports this module, so here a rule set is typed as `Any`.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

import attrs

from .._base import arguments
from .._base.errors import InvalidRules, quote
from .._values.cards import Card, Deck
from . import options
from .named_rule import NamedRule, options_named, overriding, title

_ACTIONS = ("effects", "draw_penalties")  # a rank or card is in one of these at most
_MERGED = (*_ACTIONS, "hand_sizes")
_EXTENDED = ("wild_ranks", "no_finish_on")


def plus(rules: Any, house_rules: tuple[NamedRule, ...], additions: Mapping[str, Any]) -> Any:
    """Do the work of `Rules.plus`."""
    added = _validated(additions)
    listed = (*house_rules, *added.pop("house_rules", ()))
    changes = _merged(rules, added, _MERGED)
    changes |= {name: getattr(rules, name) + added[name] for name in _EXTENDED if name in added}
    changes["house_rules"] = rules.house_rules + listed
    result = attrs.evolve(rules, **changes)
    needy = overriding("needs", result.house_rules)
    for rule in needy:
        for_rule = _with_needs(result, rule)
        for name, value in added.items():
            if not _keeps(getattr(for_rule, name), getattr(result, name), value):
                raise InvalidRules(
                    f"{title(rule)} needs {name}={getattr(for_rule, name)!r}, which conflicts "
                    f"with the {name} given to plus"
                )
        result = for_rule
    for rule in needy:
        if lacking := _lacking(result, rule):  # a later rule has undone what this one needs
            others = [each for each in needy if lacking.keys() & each.needs(result).keys()]
            names = " and ".join(title(each) for each in others if each is not rule)
            raise InvalidRules(
                f"{title(rule)} needs {_as_keywords(lacking)}, which conflicts with "
                f"{names or 'what another house rule needs'}"
            )
    _check_house_rules(result)
    return result


def check_needs(rules: Any) -> None:
    """Raise `InvalidRules` if a house rule lacks what it needs, or cannot honour an option."""
    for rule in overriding("needs", rules.house_rules):
        if lacking := _lacking(rules, rule):
            line = json.dumps(_as_typed(lacking), ensure_ascii=False)[1:-1]
            raise InvalidRules(
                f"{title(rule)} needs {_as_keywords(lacking)}: add the rule with "
                f"rules.plus({rule!r}), or in a rules file write {line}"
            )
    _check_house_rules(rules)


def _lacking(rules: Any, rule: NamedRule) -> dict[str, Any]:
    wanted = _options(_with_needs(rules, rule))
    return {name: value for name, value in wanted.items() if value != getattr(rules, name)}


def _check_house_rules(rules: Any) -> None:
    """Check the options that the rules' phrases name, their notes, and their `conflicts`."""
    owners: dict[str, NamedRule] = {}
    for rule in rules.house_rules:
        for option in options_named(type(rule)):
            where = f"{title(rule)}: in the key rule.if.{option}, the option"
            arguments.one_of(InvalidRules, where, option, _options(rules))
        for key in rule.note_names:
            if (owner := owners.setdefault(key, rule)).name != rule.name:
                raise InvalidRules(
                    f"{title(owner)} and {title(rule)} both list the note {quote(key)}: "
                    "rename the note in one of them"
                )
    for rule in overriding("conflicts", rules.house_rules):
        if (reason := rule.conflicts(rules)) is not None:
            arguments.instance(InvalidRules, f"{title(rule)}: what conflicts returns", reason, str)
            raise InvalidRules(f"{title(rule)} cannot be played under these rules: {reason}")


def _options(rules: Any) -> dict[str, Any]:
    return attrs.asdict(rules, recurse=False)


def _validated(given: Mapping[str, Any]) -> dict[str, Any]:
    """Convert the options that are to be combined with old values, which validates them."""
    combined = (*_MERGED, *_EXTENDED, "house_rules")
    return {n: getattr(options, n)(value) if n in combined else value for n, value in given.items()}


def _merged(rules: Any, added: Mapping[str, Any], mappings: tuple[str, ...]) -> dict[str, Any]:
    """Give the keywords that set these options, merging those in `mappings` with the old ones."""
    changes, with_new_action = dict(added), {k for name in _ACTIONS for k in added.get(name, ())}
    for name in mappings:
        replaced = with_new_action if name in _ACTIONS else ()
        kept = {key: value for key, value in getattr(rules, name).items() if key not in replaced}
        changes[name] = kept | dict(added.get(name, {}))
    return changes


def _with_needs(rules: Any, rule: Any) -> Any:
    needs = rule.needs(rules)
    if not isinstance(needs, Mapping):
        raise InvalidRules(f"{title(rule)}: needs must return a dict, not {quote(needs)}")
    if not needs:
        return rules
    try:
        arguments.keywords("needs", needs, _options(rules).keys() - {"house_rules"})
        return attrs.evolve(rules, **_merged(rules, _validated(needs), _ACTIONS))
    except (InvalidRules, TypeError) as error:
        raise InvalidRules(f"{title(rule)} cannot have what it needs: {error}") from None


def _keeps(after: Any, before: object, added: object) -> bool:
    """Tell whether an option still has what the caller added to it."""
    if isinstance(after, Mapping) and isinstance(added, Mapping):
        return all(after.get(key) == value for key, value in added.items())
    return bool(after == before)


def _as_keywords(given: Mapping[str, object]) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in given.items())


def _as_typed(value: object) -> object:
    """Write options as a person would in a rules file."""
    if isinstance(value, Mapping):
        return {str(key): _as_typed(item) for key, item in value.items()}
    if isinstance(value, Deck):
        ranks = sorted({card.rank for card in value.cards})
        copies = value.cards.count(value.cards[0])
        in_full = len(value.suits) * len(ranks) * copies == len(value.cards)
        if in_full and value == Deck.of(value.suits, ranks, copies=copies):
            return {"suits": value.suits, "ranks": ranks, "copies": copies}
        return {"cards": _as_typed(value.cards)}
    if isinstance(value, tuple):
        return [_as_typed(item) for item in value]
    return str(value) if isinstance(value, Card) else value
