"""Several cards of one rank in a turn."""

import pytest

from crazy8s import Deck, Played, Rules, Skipped, Turn, TurnBegan, legal_moves
from tests.one_line_rules import rule
from tests.positions import after, card, last_step, moves, position, reason

SEVERAL = Rules(several=True)
SKIPS = SEVERAL.replace(effects={3: "skip"})
NO_BLUE = rule(forbids=lambda at, play: "No blue" if play.card.suit == "blue" else None)


def test_more_is_offered_where_a_card_of_the_rank_could_follow():
    assert legal_moves(position("r3 r4 b3", "b5", rules=SEVERAL)) == moves("r3+ r3 r4")


def test_more_needs_its_option():
    assert reason(position("r3 b3", "b5"), "r3+") == "more_not_allowed"


def test_more_keeps_the_turn_for_a_card_of_that_rank_and_nothing_else():
    made = last_step(position("r3 r4 b3 b8", "b5", rules=SEVERAL.replace(must_play=False)), "r3+")
    assert (made.events, made.turn_ended) == ((Played(0, card("r3"), None, more=True),), False)
    assert legal_moves(made.state) == moves("b3")


def test_without_more_the_turn_ends_and_gives_nothing_away():
    with_a_pair, without = (position(hand, "b5", rules=SEVERAL) for hand in ("r3 b3", "r3 b4"))
    assert last_step(with_a_pair, "r3").events == last_step(without, "r3").events


def test_the_last_of_the_cards_is_the_one_to_follow():
    state = after(position("r3 g3 b3 b4", "b5", rules=SEVERAL), "r3+ b3+ g3")
    assert (state.suit_to_follow, state.current_player, state.turn) == ("green", 1, Turn())


def test_twins_may_go_together():
    rules = SEVERAL.replace(deck=Deck.of(["red", "blue"], range(1, 13), copies=2))
    assert after(position("r3 r3", "b5", rules=rules), "r3+ r3").outcome.winners == (0,)


def test_a_play_with_a_call_or_a_choice_never_takes_more():
    assert reason(position("r8 b8", "b5", rules=SEVERAL), "r8g+") == "more_not_allowed"
    swaps = SEVERAL.replace(effects={card("r3"): "swap_hands"})
    assert legal_moves(position("r3 b3", "b5", top="g3", rules=swaps)) == moves("r3:1 b3+ b3")


@pytest.mark.parametrize("options", [{"no_finish_on": [3]}, {"house_rules": [NO_BLUE]}])
def test_more_is_not_offered_if_the_next_card_would_be_struck_out(options):
    assert legal_moves(position("r3 b3", "b5", rules=SEVERAL.replace(**options))) == moves("r3")


def test_a_card_of_another_rank_is_no_reason_to_say_more():
    state = position("r3 r4 b3", "b5", rules=SEVERAL.replace(house_rules=[NO_BLUE]))
    assert legal_moves(state) == moves("r3 r4")


def test_whoever_said_more_and_then_has_no_play_passes():
    rules = SEVERAL.replace(effects={3: "rotate_hands"})
    state = after(position("r3 b3", "b5", rules=rules), "r3+")
    assert (legal_moves(state), after(state, "pass").current_player) == (moves("pass"), 1)


def test_the_card_drawn_may_lead_others_of_its_rank():
    rules = SEVERAL.replace(drawn_card_only=True, draw_ends_turn="never")
    state = after(position("b3 b4", "b5", pile="r3", rules=rules), "draw r3+")
    assert (state.drawn_card, legal_moves(state)) == (None, moves("b3"))


def test_penalties_add_up_with_the_one_that_they_answer():
    rules = SEVERAL.replace(draw_penalties={3: 2})
    state = after(position("r3 b3 b4", "b5", turn=Turn(draws_owed=5), rules=rules), "r3+")
    assert (state.turn.draws_owed, state.turn.draws_due) == (0, 7)
    assert after(state, "b3").turn == Turn(draws_owed=9)


def test_each_reverse_acts():
    rules = SEVERAL.replace(effects={3: "reverse"})
    assert after(position("r3 b3 b4", "b5", "y5", rules=rules), "r3+ b3").current_player == 1


def test_skips_add_up():
    made = last_step(position("r3 b3 b4", "b5", "y5", "g5", rules=SKIPS), "r3+ b3")
    assert made.events[1:] == (Skipped(1), Skipped(2), TurnBegan(3, 1, 0))


def test_skips_add_up_to_at_most_all_the_other_players():
    state = after(position("r3 y3 g3 b3 b4", "b5", "y5", rules=SKIPS), "r3+ y3+ g3+")
    assert state.turn == Turn(cards_played=3, more=True, skip_next=True, extra_skips=1)
    made = last_step(state, "b3")
    assert made.events[1:] == (Skipped(1), Skipped(2), TurnBegan(0, 1, 0))
    assert made.state.turn == Turn()


def test_skips_that_can_be_answered_count_once():
    rules = SKIPS.replace(answer_skips=True)
    state = after(position("r3 g3 b3 b4", "b5", "y5", "g5", rules=rules), "r3+ g3+")
    assert state.turn.extra_skips == 0
    assert (after(state, "b3 pass").current_player, after(state, "b3 pass").turn) == (2, Turn())


def test_skips_that_can_be_answered_count_once_even_if_the_position_had_more():
    rules, turn = SKIPS.replace(answer_skips=True), Turn(skip_next=True, extra_skips=2)
    state = after(position("r3 g3 b4", "b5", "y5", "g5", rules=rules, turn=turn), "r3+")
    assert (state.turn.skip_next, state.turn.extra_skips) == (True, 0)
