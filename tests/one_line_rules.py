"""House rules in one line."""

import attrs

from crazy8s import HouseRule, Rules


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
