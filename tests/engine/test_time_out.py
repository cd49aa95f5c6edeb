"""What running out of time costs."""

import pytest

from crazy8s import (
    Draw,
    Drew,
    InvalidPosition,
    Pass,
    Rules,
    Skipped,
    TimedOut,
    TurnBegan,
    time_out,
)
from tests.one_line_rules import rule
from tests.positions import OWES_DRAWS, OWES_TWO, PENALTIES, after, position


def cost(state):
    """Give the cards drawn, and who is next."""
    made = time_out(state)
    return made.events.count(Drew(state.current_player)), made.state.current_player


def test_a_time_out_costs_a_card_and_the_turn_and_counts_as_a_move():
    made = time_out(position("r3", "b5", pile="r8"))
    assert made.events == (TimedOut(0), Drew(0), TurnBegan(1, 1, 0))
    assert (made.state.revision, made.state.moves_made, made.turn_ended) == (1, 1, True)


def test_a_player_who_owes_two_plays_draws_one_card():
    assert cost(position("r3 r4", "b5", **OWES_TWO)) == (1, 1)


@pytest.mark.parametrize("ends_turn", [True, False])
def test_a_player_who_owes_a_penalty_draws_just_that(ends_turn):
    owes = OWES_DRAWS | {"rules": PENALTIES.plus(penalty_ends_turn=ends_turn)}
    assert cost(position("r3", "b5", **owes)) == (2, 1)


def test_a_player_who_faces_a_skip_is_only_skipped():
    state = position("r1 r3", "b5", rules=Rules(effects={1: "skip"}, answer_skips=True))
    assert time_out(after(state, "r1")).events == (TimedOut(1), Skipped(1), TurnBegan(0, 1, 0))


def test_a_player_who_has_drawn_this_turn_draws_no_more():
    state = position("b3", "b5", pile="r4", rules=Rules(draw_limit=1, draw_ends_turn="never"))
    assert cost(after(state, "draw")) == (0, 1)


def test_a_player_who_is_adding_cards_of_one_rank_draws_nothing_and_their_penalty_stands():
    state = after(position("r2 g2 g3", "b5", rules=PENALTIES.plus(several=True)), "r2+")
    assert time_out(state).events == (TimedOut(0), TurnBegan(1, 1, 2))


def test_a_deserted_game_ends_as_blocked():
    state = position("r3", "r4", rest="discards", rules=Rules(empty_pile="pass"))
    assert time_out(time_out(state).state).state.outcome.ending == "blocked"


def test_a_time_out_can_reach_the_move_limit_and_none_follows_the_end():
    state = time_out(position("r3", "b5", rules=Rules(max_moves=1))).state
    assert state.outcome.ending == "move_limit"
    with pytest.raises(InvalidPosition, match="the game is over"):
        time_out(state)


def test_house_rules_see_a_draw_or_a_pass_and_cannot_give_another_turn():
    seen = []
    spy = rule(after_move=lambda table, seat, move: seen.append((seat, move)) or table.play_again())
    rules = Rules(house_rules=[spy], empty_pile="pass")
    state = time_out(position("r3", "b5", pile="g1", rest="discards", rules=rules)).state
    assert (time_out(state).state.current_player, seen) == (0, [(0, Draw()), (1, Pass())])
