"""House rules in one line."""

import re

import attrs
import pytest

from crazy8s import HouseRule, InvalidRules, Rules


def rule(name="odd", **hooks):
    """Make a rule of plain functions, as in `rule(allows=lambda at, card: card.rank == 4)`."""
    methods = {hook: staticmethod(function) for hook, function in hooks.items()}
    return attrs.frozen(type(name.title(), (HouseRule,), {"name": name, **methods}))()


def doing(deed, **options):
    """Give rules under which each play of a 3 does something to the table."""

    def after_play(table, play):
        if play.card.rank == 3:
            deed(table)

    return Rules(house_rules=[rule(after_play=after_play)], **options)


def odd(decorate=attrs.frozen, hints=None, **body):
    """Make a rule's class, rightly or wrongly."""
    body = {"name": "odd", "__annotations__": hints or {}, **body}
    return decorate(type("Odd", (HouseRule,), body))


def refused(message):
    return pytest.raises(InvalidRules, match=f"^{re.escape(message)}")
