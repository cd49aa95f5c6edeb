"""Announcing a last card, and catching whoever does not."""

import pytest

from crazy8s import (
    Announced,
    Caught,
    Drew,
    Forgot,
    Rules,
    TurnBegan,
    edit_position,
    legal_moves,
    view_for,
)
from tests.one_line_rules import doing
from tests.positions import after, cards, last_step, moves, position, reason

AT_ONCE = Rules(last_card_penalty=2)
CATCHING = {"last_card_penalty": 2, "last_card_catch": True}
CATCH = Rules(**CATCHING)
EXPOSED = after(position("r3 b4", "r5 r6 b6", "y5", "g5", pile="g1 g2", rules=CATCH), "r3")


@pytest.mark.parametrize(("hand", "legal"), [("r3", "r3"), ("r3 b4", "r3! r3"), ("r3 b4 b6", "r3")])
def test_a_play_that_leaves_one_card_may_be_announced_and_need_not_be(hand, legal):
    assert legal_moves(position(hand, "b5", rules=AT_ONCE)) == moves(legal)


def test_a_wild_is_announced_with_its_call():
    assert legal_moves(position("b4 b8", "b5", rules=AT_ONCE))[:3] == moves("b8r! b8r b8y!")


@pytest.mark.parametrize(("effect", "play"), [("swap_hands", "r3:1"), ("rotate_hands", "r3")])
def test_there_is_nothing_to_announce_or_pay_when_the_hand_goes_elsewhere(effect, play):
    state = position("r3 b4", "b5", rules=AT_ONCE.replace(effects={3: effect}))
    assert legal_moves(state) == moves(play)
    assert after(state, play).hands == (cards("b5"), cards("b4"))


def test_an_announcement_is_heard_and_costs_nothing():
    made = last_step(position("r3 b4", "b5", rules=CATCH), "r3!")
    assert (made.events[1:], made.state.exposed) == ((Announced(0), TurnBegan(1, 1, 0)), ())


def test_whoever_forgets_draws_at_once():
    made = last_step(position("r3 b4", "b5", pile="g1 g2", rules=AT_ONCE), "r3")
    assert made.events[1:] == (Forgot(0), Drew(0), Drew(0), TurnBegan(1, 1, 0))
    assert (made.drawn, made.state.exposed) == (cards("g1 g2"), ())


def test_that_penalty_is_drawn_before_the_card_acts():
    rules = AT_ONCE.replace(effects={3: "all_draw"})
    state = after(position("r3 b4", "b5", pile="g1 g2 g3", rules=rules), "r3")
    assert state.hands == (cards("g1 g2 b4"), cards("g3 b5"))


def test_with_catching_whoever_forgets_is_exposed_instead():
    made = last_step(position("r3 b4", "b5", rules=CATCH), "r3")
    assert (made.events[1:], made.state.exposed) == ((Forgot(0), TurnBegan(1, 1, 0)), (0,))


def test_each_view_lists_its_own_catch_or_announce_and_on_turn_it_comes_first():
    listed = [view_for(EXPOSED, seat).legal_moves for seat in (0, 1, 2, None)]
    assert listed == [moves("announce"), moves("catch r5 r6"), moves("catch"), ()]
    assert legal_moves(EXPOSED) == listed[1]


@pytest.mark.parametrize("catcher", [1, 2])
def test_a_catch_on_turn_or_off_it_makes_them_draw_and_shows_the_catcher_nothing(catcher):
    made = last_step(EXPOSED, f"catch@{catcher}")
    assert (made.events, made.drawn) == ((Caught(catcher, 0), Drew(0), Drew(0)), ())
    assert (made.state.hands[0], made.state.exposed) == (cards("g1 g2 b4"), ())


def test_a_late_announcement_saves_them():
    made = last_step(EXPOSED, "announce@0")
    assert (made.events, made.state.hands) == ((Announced(0),), EXPOSED.hands)
    assert (made.state.exposed, reason(made.state, "catch", player=2)) == ((), "nobody_to_catch")


@pytest.mark.parametrize("said", ["catch@1", "catch@2", "announce@0"])
def test_neither_move_changes_the_turn_and_both_are_counted(said):
    made = last_step(EXPOSED, said)
    state = made.state
    assert (state.current_player, state.turn, made.turn_ended) == (1, EXPOSED.turn, False)
    assert (state.revision, state.moves_made) == (2, 2)
    assert reason(state, "r5", player=1, revision=EXPOSED.revision) == "stale"
    short = edit_position(EXPOSED, rules=CATCH.replace(max_moves=2))
    assert after(short, said).outcome.ending == "move_limit"


def test_whoever_has_resigned_catches_nobody():
    state = after(EXPOSED, "resign@2")
    assert view_for(state, 2).legal_moves == ()
    assert reason(state, "catch", player=2) == "not_seated"


@pytest.mark.parametrize(
    ("options", "made"),
    [
        ({}, "r5"),
        ({"must_play": False}, "draw"),
        ({"effects": {3: "skip"}, "answer_skips": True}, "pass"),
        ({}, "resign@0"),
    ],
)
def test_the_next_play_draw_or_pass_ends_the_chance_and_so_does_leaving(options, made):
    state = after(position("r3 b4", "r5 r6 b6", "y5", rules=CATCH.replace(**options)), "r3")
    assert (state.exposed, after(state, made).exposed) == ((0,), ())


@pytest.mark.parametrize("leaver", [1, 2])
def test_somebody_elses_resignation_leaves_them_exposed(leaver):
    assert after(EXPOSED, f"resign@{leaver}").exposed == (0,)


@pytest.mark.parametrize(
    ("deed", "exposed"),
    [
        (lambda table: table.draw(0, 1), ()),
        (lambda table: table.move_hands({0: 1, 1: 0}), ()),
        (lambda table: table.draw(1, 1), (0,)),
        (lambda table: table.move_hands({0: 0, 1: 2, 2: 1}), (0,)),
    ],
)
def test_a_change_to_their_hand_ends_the_chance_and_a_change_to_another_does_not(deed, exposed):
    state = position("r3 b4", "b5", "y5", rules=doing(deed, **CATCHING))
    assert after(state, "r3").exposed == exposed


def test_a_player_who_is_still_on_turn_may_announce_late():
    state = after(position("r3 b3", "b5", rules=CATCH.replace(several=True)), "r3+")
    assert legal_moves(state) == moves("announce b3")
    assert legal_moves(after(state, "catch@1"))[-1:] == moves("b3")


def test_nobody_is_exposed_once_the_game_is_over():
    state = after(position("r3 b4", "b5", rules=CATCH), "r3 resign@1")
    assert (state.exposed, view_for(state, 0).legal_moves) == ((), ())
