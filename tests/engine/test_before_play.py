"""The hook that looks at the table just before a play."""

import pytest

from crazy8s import (
    InvalidRules,
    Rules,
)
from tests.one_line_rules import rule
from tests.positions import after, cards, position


def test_before_play_sees_the_table_as_it_was_even_for_a_winning_play():
    seen = []
    spy = rule(before_play=lambda table, seat, play: seen.extend([table.top_card, *table.hand]))
    after(position("r3", "b5", rules=Rules().plus(spy)), "r3")
    assert tuple(seen) == cards("r7 r3")


@pytest.mark.parametrize(
    "deed",
    [
        lambda table: table.draw(0, 1),
        lambda table: table.discard(0, table.hand[0]),
        lambda table: table.remove(0),
        lambda table: table.reverse(),
        lambda table: table.end_turn(),
    ],
)
def test_before_play_may_not_change_what_was_judged(deed):
    rules = Rules().plus(rule(before_play=lambda table, seat, play: deed(table)))
    with pytest.raises(InvalidRules, match="'odd': before_play may only look"):
        after(position("r3 r4", "b5", rules=rules), "r3")
