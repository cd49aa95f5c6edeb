"""Answering a penalty or a skip, and whom each falls on."""

import pytest

from crazy8s import (
    Cancelled,
    Drew,
    GameEnded,
    Passed,
    Rules,
    Skipped,
    Turn,
    TurnBegan,
    legal_moves,
)
from tests.one_line_rules import doing, rule
from tests.positions import OWES_DRAWS, PENALTIES, after, card, cards, last_step, moves, position

STACKS = Rules(draw_penalties={2: 2, 3: 3}, effects={9: "cancel"})
ANSWERS = Rules(effects={3: "skip", 4: "skip"}, answer_skips=True)


def owing(hand, pile="", **options):
    return position(hand, "b5", pile=pile, **OWES_DRAWS | {"rules": STACKS.replace(**options)})


@pytest.mark.parametrize(
    ("stack_on", "legal"), [("match", "r3 b2"), ("rank", "b2"), ("any", "r3 b2 b3")]
)
def test_stack_on_names_the_penalty_cards_that_stack(stack_on, legal):
    assert legal_moves(owing("r3 r4 b2 b3", stack_on=stack_on)) == moves(f"{legal} draw")


def test_a_penalty_card_that_a_house_rule_allows_fits_and_stacks():
    anything = rule(allows=lambda at, card: True)
    assert legal_moves(owing("b3 b4", house_rules=[anything])) == moves("b3 draw")


def test_what_answered_a_penalty_hands_it_on_with_its_own():
    assert after(owing("b3 b4", stack_on="any"), "b3").turn == Turn(draws_owed=5)


def test_a_cancel_card_of_any_suit_answers_even_where_nothing_stacks():
    state = owing("r1 r3 b2 b9", stack_draws=False, stack_on="any")
    assert legal_moves(state) == moves("b9 draw")
    assert last_step(state, "b9").events[1:] == (Cancelled(2), TurnBegan(1, 1, 0))


def test_without_a_cancel_card_in_the_game_nothing_cancels():
    assert legal_moves(owing("r1 r9", effects={})) == moves("draw")


def test_with_nothing_due_a_cancel_card_is_an_ordinary_one():
    state = position("r9 b9", "b5", rules=STACKS)
    assert legal_moves(state) == moves("r9")
    assert last_step(state, "r9").events[1:] == (TurnBegan(1, 1, 0),)


def test_a_cancel_clears_the_draws_that_its_own_player_made_due():
    rules = Rules(draw_penalties={9: 5}, effects={card("b9"): "cancel"}, several=True)
    assert after(position("r9 b9 b4", "b5", rules=rules), "r9+ b9").turn == Turn()


def test_an_answer_can_be_struck_out_too():
    assert legal_moves(owing("b9", no_finish_on=[9])) == moves("draw")


def test_a_penalty_that_does_not_end_the_turn_leaves_an_ordinary_one_with_no_draw_counted():
    state = owing("r4", "r5 g1", penalty_ends_turn=False, drawn_card_only=True, draw_limit=1)
    made = last_step(state, "draw")
    assert (made.events, made.state.turn) == ((Drew(0), Drew(0)), Turn())
    assert legal_moves(made.state) == moves("r4 r5")


def test_under_final_penalty_the_next_player_draws_all_that_is_due_before_the_outcome():
    made = last_step(owing("r3", final_penalty=True), "r3")
    assert made.events[1:] == (*[Drew(1)] * 5, GameEnded(made.state.outcome))
    assert (made.state.outcome.winners, made.drawn) == ((0,), ())


@pytest.mark.parametrize(("last", "final_penalty"), [("r3", False), ("b9", True)])
def test_otherwise_nobody_draws_after_the_last_card(last, final_penalty):
    assert after(owing(last, final_penalty=final_penalty), last).hands[1] == cards("b5")


def test_the_final_penalty_follows_the_direction_of_play():
    state = position("r2", "b5", "y5", direction=-1, rules=STACKS.replace(final_penalty=True))
    assert list(map(len, after(state, "r2").hands)) == [0, 1, 3]


TO_SKIP = position("r3 b6", "r4 r5 b3 b4 b8", "y5", rules=ANSWERS)
FACING = after(TO_SKIP, "r3")


def test_a_skip_that_can_be_answered_gives_the_next_player_the_turn_to_face_it():
    assert last_step(TO_SKIP, "r3").events[1:] == (TurnBegan(1, 1, 0, facing_skip=True),)


def test_only_a_skip_card_that_fits_answers_and_nobody_has_to():
    assert legal_moves(FACING) == moves("r4 b3 pass")


def test_an_answer_hands_one_skip_on():
    state = after(FACING, "b3")
    assert (state.current_player, state.turn) == (2, Turn(facing_skip=True))
    assert (after(state, "pass").current_player, after(state, "pass").turn) == (0, Turn())


def test_a_pass_loses_the_turn():
    assert last_step(FACING, "pass").events == (Passed(1), Skipped(1), TurnBegan(2, 1, 0))


def test_a_resignation_drops_the_skip_that_was_faced():
    assert last_step(FACING, "resign").events[1:] == (TurnBegan(2, 1, 0),)


def test_after_an_answer_the_rest_of_the_turn_faces_no_skip():
    rules = ANSWERS.replace(several=True)
    state = after(position("r3 b3", "b5", turn=Turn(facing_skip=True), rules=rules), "r3+")
    assert state.turn == Turn(cards_played=1, more=True, skip_next=True)


def test_with_no_skip_card_in_the_game_a_skip_can_only_be_passed():
    rules = Rules(effects={3: "reverse"}, reverse_skips=True, answer_skips=True)
    assert legal_moves(after(position("r3 b4", "r1 b3", rules=rules), "r3")) == moves("pass")


def test_draws_fall_on_the_first_player_who_is_not_skipped():
    rules = doing(lambda table: table.add_penalty(2), effects={3: "skip"})
    made = last_step(position("r3 b4", "b5", "y5", rules=rules), "r3")
    assert made.events[1:] == (Skipped(1), TurnBegan(2, 1, 2))


@pytest.mark.parametrize(("reply", "payer"), [("pass", 2), ("resign", 2), ("r4 pass", 3)])
def test_draws_fall_on_the_first_player_who_faces_no_skip(reply, payer):
    rules = doing(lambda table: table.add_penalty(2), effects=ANSWERS.effects, answer_skips=True)
    state = after(position("r3 b4", "r4 b5", "y5", "g5", rules=rules), "r3")
    assert state.turn == Turn(facing_skip=True, draws_due=2)
    state = after(state, reply)
    assert (state.current_player, state.turn) == (payer, Turn(draws_owed=2))


@pytest.mark.parametrize(
    ("deed", "turn"),
    [
        (lambda table: None, Turn(plays_owed=2)),
        (lambda table: table.skip_next(), Turn(facing_skip=True)),
        (lambda table: table.add_penalty(1), Turn(draws_owed=1)),
    ],
)
def test_two_discards_are_owed_only_if_no_skip_was_noted_and_no_draws_are_due(deed, turn):
    rules = doing(deed, effects={3: "play_two"}, answer_skips=True)
    assert after(position("r3 b4", "b5", rules=rules), "r3").turn == turn


@pytest.mark.parametrize(
    ("turn", "idle"),
    [(Turn(), 1), (Turn(facing_skip=True), 0), (Turn(skip_next=True), 0), (Turn(draws_due=1), 0)],
)
def test_a_pass_is_not_idle_while_a_skip_is_faced_or_noted_or_draws_are_due(turn, idle):
    state = position("b6", "b5", rest="hand", turn=turn, rules=ANSWERS)
    assert after(state, "pass").turn.idle_passes == idle


def test_a_rule_may_let_a_card_answer_a_penalty_which_passes_it_on():
    rules = PENALTIES.plus(rule(answers=lambda at, card: card.rank == 4))
    state = position("g4 g5", "b5", **OWES_DRAWS | {"rules": rules})
    assert (legal_moves(state), after(state, "g4").turn.draws_owed) == (moves("g4 draw"), 2)


def test_an_aim_with_no_penalty_does_nothing():
    state = position("r3 r4", "b5", "b6", rules=doing(lambda table: table.aim_penalty(2)))
    assert (after(state, "r3").current_player, after(state, "r3").turn) == (1, Turn())
