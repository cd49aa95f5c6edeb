"""An act that a house rule requires, for which the turn waits."""

import pytest

from crazy8s import (
    Act,
    Draw,
    InvalidRules,
    Resign,
    Rules,
    Turn,
    apply_move,
    legal_moves,
    time_out,
    why_illegal,
)
from tests.one_line_rules import doing, rule
from tests.positions import after, moves, position


def test_only_the_acts_of_the_rule_that_is_owed_are_legal():
    asks = rule(
        after_play=lambda table, play: table.require_act(),
        offers=lambda at: [Act("knock")] if at.turn.act_owed_to else [],
    )
    rules = Rules().plus(asks, rule("other", offers=lambda at: [Act("wave")]))
    state = after(position("r3 r4", "b5", rules=rules), "r3")
    assert legal_moves(state) == moves("knock")
    assert why_illegal(state, Draw()).message == "A house rule asks for another move first"
    assert apply_move(state, Act("wave"), player=1).current_player == 0
    assert after(state, "knock").current_player == 1


@pytest.mark.parametrize(
    ("change", "ends"),
    [
        (lambda state: apply_move(state, Act("wave"), player=1), False),
        (lambda state: apply_move(state, Act("go on"), player=1), True),
        (lambda state: apply_move(state, Resign(), player=0), True),
        (lambda state: time_out(state).state, True),
    ],
    ids=["it waits", "a seat is named", "its player resigns", "a time-out"],
)
def test_turn_over_tells_the_truth_while_an_act_is_owed(change, ends):
    told = []

    def after_move(table, seat, move):
        if move == Act("go on"):
            table.end_turn(next=2)
        table.require_act()
        told.append(table.turn_over)

    asks = rule(after_move=after_move, offers=lambda at: [Act("wave"), Act("go on")])
    state = change(after(position("r3 r4", "b5", "b6", rules=Rules().plus(asks)), "r3"))
    assert told[-1] == (state.current_player != 0) == ends


def test_a_rule_with_no_acts_cannot_require_one():
    with pytest.raises(InvalidRules, match="require_act needs an offers hook"):
        after(position("r3 r4", "b5", rules=doing(lambda table: table.require_act())), "r3")


def test_a_move_in_place_of_an_owed_act_is_refused_in_the_rules_own_words():
    owing = rule(offers=lambda at: [Act("knock")], insists=lambda at: "Knock first")
    state = position("r3 b1", "b5", rules=Rules(house_rules=[owing]), turn=Turn(act_owed_to="odd"))
    assert why_illegal(state, Draw()).message == "Knock first"
