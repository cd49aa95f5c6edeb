"""Playing again, moving hands, and making everyone draw."""

import pytest

from crazy8s import (
    Drew,
    ExtraTurn,
    HandsMoved,
    Played,
    Reshuffled,
    Rules,
    Turn,
    TurnBegan,
    legal_moves,
)
from tests.one_line_rules import doing
from tests.positions import after, card, cards, last_step, moves, position

AGAIN = Rules(effects={3: "play_again"})
SWAP = Rules(effects={3: "swap_hands"})
ROTATE = Rules(effects={3: "rotate_hands"})
ALL_DRAW = Rules(effects={3: "all_draw"})


def hands(*shorts):
    return tuple(map(cards, shorts))


def test_play_again_begins_a_fresh_turn_for_the_same_player():
    rules = AGAIN.replace(draw_ends_turn="never", draw_limit=1)
    made = last_step(position("b4", "b5", pile="r3", rules=rules), "draw r3")
    assert (made.events[1:], made.turn_ended) == ((ExtraTurn(0), TurnBegan(0, 1, 0)), True)
    assert (made.state.turn, legal_moves(made.state)) == (Turn(), moves("draw"))


def test_two_play_agains_count_once():
    state = after(position("r3 b3 b4 b6", "b5", rules=AGAIN.replace(several=True)), "r3+ b3")
    assert (state.current_player, after(state, "b4").current_player) == (0, 1)


def test_the_fresh_turn_comes_after_both_discards_and_owes_one():
    rules = Rules(effects={2: "play_two", 3: "play_again"})
    state = after(position("r2 r3 r4 b4", "b5", turn=Turn(plays_owed=2), rules=rules), "r3 r2")
    assert (state.current_player, state.turn) == (0, Turn(next_plays_two=True))
    assert after(state, "r4").turn == Turn(plays_owed=2)


def test_all_that_is_noted_or_due_waits_for_the_end_of_the_fresh_turn():
    rules = doing(lambda table: (table.play_again(), table.skip_next(), table.add_penalty(2)))
    state = after(position("r3 r4 b4", "b5", "y5", rules=rules), "r3")
    assert (state.current_player, state.turn) == (0, Turn(skip_next=True, draws_due=2))
    assert (after(state, "r4").current_player, after(state, "r4").turn) == (2, Turn(draws_owed=2))


def test_a_resignation_on_turn_drops_the_play_again_and_what_was_noted_stands():
    turn = Turn(play_again=True, skip_next=True, draws_due=2)
    state = after(position("r4", "b5", "y5", turn=turn, rules=AGAIN), "resign")
    assert (state.current_player, state.turn) == (2, Turn(draws_owed=2))


def test_a_swap_asks_for_another_seat_that_is_still_playing():
    state = position("b5", "", "r3 b4", "y5", current_player=2, resigned=[1], rules=SWAP)
    assert legal_moves(state) == moves("r3:0 r3:3")


def test_a_swap_trades_the_two_hands_and_tells_of_it_by_seat():
    made = last_step(position("r3 b4", "b5", "y5 y6", rules=SWAP), "r3:2")
    assert (made.state.hands, made.drawn) == (hands("y5 y6", "b5", "b4"), ())
    assert made.events[:2] == (Played(0, card("r3"), None, choice=2), HandsMoved((0, 2), (2, 0)))


def test_a_swap_as_the_only_card_asks_nothing_and_swaps_nothing():
    state = position("r3", "b5", pile="g1", levels=[2, 8], rules=SWAP.replace(countdown=True))
    assert legal_moves(state) == moves("r3")
    assert after(state, "r3").hands == hands("g1", "b5")


@pytest.mark.parametrize(
    ("direction", "takers", "held"),
    [(1, (2, 3, 0), ("g5", "", "b4", "y5")), (-1, (3, 0, 2), ("y5", "", "g5", "b4"))],
)
def test_hands_rotate_in_the_direction_of_play_among_those_playing(direction, takers, held):
    state = position("r3 b4", "", "y5", "g5", resigned=[1], direction=direction, rules=ROTATE)
    made = last_step(state, "r3")
    assert (made.state.hands, made.events[1]) == (hands(*held), HandsMoved((0, 2, 3), takers))


@pytest.mark.parametrize(("direction", "order"), [(1, (2, 0)), (-1, (0, 2))])
def test_each_other_player_still_playing_draws_one_in_turn_order(direction, order):
    seats = {"current_player": 1, "resigned": [3], "direction": direction}
    made = last_step(position("b5", "r3 b4", "b6", "", pile="g1 g2", rules=ALL_DRAW, **seats), "r3")
    assert (made.events[1:-1], made.drawn) == (tuple(map(Drew, order)), ())
    assert [made.state.hands[seat][0] for seat in order] == [card("g1"), card("g2")]


def test_such_draws_reshuffle_and_stop_when_no_card_is_available():
    state = position("r3 b4", "b5", "y5", "g5", pile="g1", rest="hand", rules=ALL_DRAW)
    assert last_step(state, "r3").events[1:-1] == (Drew(1), Reshuffled(1), Drew(2))


@pytest.mark.parametrize("rules", [AGAIN, SWAP, ROTATE, ALL_DRAW])
def test_a_card_that_ends_the_game_does_nothing(rules):
    state = after(position("r3", "b5", rules=rules), "r3")
    assert (state.hands, state.outcome.winners) == (hands("", "b5"), (0,))
