"""What each move does: penalties, resigning, endings, and the events that tell of them."""

import pytest

from crazy8s import (
    Deck,
    Draw,
    Drew,
    GameEnded,
    Outcome,
    Pass,
    Passed,
    Played,
    Reshuffled,
    Resign,
    Resigned,
    Reversed,
    Rules,
    Skipped,
    Turn,
    TurnBegan,
    apply_move,
    edit_position,
    legal_moves,
    step,
)
from tests.positions import (
    OWES_DRAWS,
    PENALTIES,
    VARIATIONS,
    after,
    card,
    cards,
    move,
    moves,
    position,
)

# Nobody can play on the red 7, and there is nothing to draw.
STUCK = {"rest": "discards", "rules": Rules(empty_pile="pass")}


def test_identical_cards_give_one_move_and_leave_one_at_a_time():
    rules = Rules(deck=Deck.of(["red", "blue"], range(1, 13), copies=2))
    state = position("r3 r3 b4", "b5", rules=rules)
    assert legal_moves(state) == moves("r3")
    assert after(state, "r3").hands[0] == cards("r3 b4")


def test_a_play_tells_of_its_effects_in_order():
    rules = VARIATIONS.replace(reverse_skips=True)
    made = step(position("r12 b4", "b5", rules=rules), move("r12"))
    assert made.events == (
        Played(0, card("r12"), None),
        Reversed(-1),
        Skipped(1),
        TurnBegan(0, 1, 0),
    )
    assert (made.drawn, made.turn_ended) == ((), True)
    assert (made.state.moves_made, made.state.revision) == (1, 1)


def test_the_first_of_two_discards_does_not_end_the_turn():
    made = step(position("b8 g4", "b5", turn=Turn(plays_owed=2), rules=VARIATIONS), move("b8g"))
    assert (made.events, made.turn_ended) == ((Played(0, card("b8"), "green"),), False)


def test_one_draw_takes_a_whole_penalty_whatever_the_limit():
    state = after(
        position("r2 b4", "b5", pile="r3 g1", rules=PENALTIES.replace(draw_limit=1)), "r2"
    )
    made = step(state, Draw())
    assert made.events == (Drew(1), Drew(1), TurnBegan(0, 1, 0))
    assert (made.drawn, made.state.hands[1]) == (cards("r3 g1"), cards("r3 g1 b5"))


def test_a_penalty_reshuffles_on_the_way():
    made = step(position("b4", "b5", pile="g1", rest="discards", **OWES_DRAWS), Draw())
    assert made.events == (Drew(0), Reshuffled(44), Drew(0), TurnBegan(1, 1, 0))


def test_a_penalty_takes_as_many_cards_as_there_are():
    state = after(position("b4", "b5", pile="g1", rest="hand", **OWES_DRAWS), "draw")
    assert (state.hands[0], state.turn) == (cards("g1 b4"), Turn())


def test_a_penalty_with_nothing_to_draw_is_passed_off_and_that_pass_is_not_idle():
    state = position("b4", "b5", rest="hand", **OWES_DRAWS)
    assert legal_moves(state) == moves("pass")
    assert after(state, "pass").turn == Turn()


def test_penalties_stack_but_need_not_be_stacked():
    state = position("g2 r3", "b5", **OWES_DRAWS)
    assert legal_moves(state) == moves("g2 draw")
    assert after(state, "g2").turn == Turn(draws_owed=4)


def test_stacking_can_be_turned_off():
    state = position("g2 r3", "b5", **{**OWES_DRAWS, "rules": PENALTIES.replace(stack_draws=False)})
    assert legal_moves(state) == moves("draw")


def test_a_stacked_penalty_must_match():
    rules = Rules(draw_penalties={2: 2, 5: 1})
    state = position("r5 g5", "b5", **{**OWES_DRAWS, "rules": rules})
    assert legal_moves(state) == moves("r5 draw")


@pytest.mark.parametrize(("played", "owed"), [("r7", 5), ("g7", 2), ("b3", 0)])
def test_a_cards_own_penalty_outranks_its_ranks(played, owed):
    rules = Rules(draw_penalties={7: 2, card("r7"): 5})
    assert after(position("r7 g7 b3", "b5", top="b7", rules=rules), played).turn.draws_owed == owed


def test_a_resigned_hand_is_shuffled_and_put_under_the_draw_pile():
    before = position("b4", "g1 g2 g3 g4 g5 g6", "b6")
    made = step(before, Resign(), player=1)
    under = made.state.draw_pile[-6:]
    assert made.state.draw_pile[:-6] == before.draw_pile
    assert set(under) == set(before.hands[1])
    assert under != before.hands[1]
    assert (made.state.hands[1], made.state.resigned) == ((), (1,))
    assert (made.events, made.turn_ended) == ((Resigned(1),), False)


@pytest.mark.parametrize("make", [step, apply_move])
def test_a_resignation_must_say_whose_it_is(make):
    with pytest.raises(TypeError, match="Resign needs player="):
        make(position("b4", "b5", "b6"), Resign())


def test_resigning_on_turn_clears_what_was_owed():
    made = step(position("b4", "b5", "b6", **OWES_DRAWS), Resign(), player=0)
    assert made.events == (Resigned(0), TurnBegan(1, 1, 0))


def test_resigning_off_turn_leaves_what_is_owed():
    state = apply_move(position("b4", "b5", "b6", **OWES_DRAWS), Resign(), player=2)
    assert state.turn == Turn(draws_owed=2)


def test_what_was_noted_falls_on_whoever_is_next_when_the_turn_ends():
    state = position("r1 r3 b4", "b5", "b6", "b7", turn=Turn(plays_owed=2), rules=VARIATIONS)
    state = apply_move(after(state, "r1"), Resign(), player=1)
    assert step(state, move("r3")).events[1:] == (Skipped(2), TurnBegan(3, 1, 0))


def test_a_last_card_wins_at_once_and_has_no_effect():
    made = step(position("b5", "r12", current_player=1, rules=VARIATIONS), move("r12"))
    outcome = Outcome(ending="went_out", winners=(1,))
    assert made.events == (Played(1, card("r12"), None), GameEnded(outcome))
    assert (made.state.direction, made.state.current_player, made.turn_ended) == (1, 1, True)
    assert (made.state.turn, legal_moves(made.state)) == (Turn(plays_owed=0), ())


@pytest.mark.parametrize("leaver", [0, 1])
def test_the_last_player_seated_wins(leaver):
    state = apply_move(position("b4 b3", "b5"), Resign(), player=leaver)
    assert state.outcome == Outcome(ending="last_seated", winners=(1 - leaver,))
    assert state.current_player == 0


def test_a_round_of_idle_passes_blocks_the_game_and_the_fewest_cards_win():
    state = after(position("b4", "b5 b6", "", "b9", resigned=[2], **STUCK), "pass pass")
    assert state.turn.idle_passes == 2
    outcome = Outcome(ending="blocked", winners=(0, 3))
    assert step(state, Pass()).events == (Passed(3), GameEnded(outcome))


def test_a_play_or_a_resignation_restarts_the_count_of_idle_passes():
    state = after(position("b4", "r5 b6", "b9", **STUCK), "pass")
    assert after(state, "r5").turn.idle_passes == 0
    assert apply_move(state, Resign(), player=2).turn.idle_passes == 0


def test_the_move_limit_ends_the_game_and_the_fewest_cards_win():
    state = after(position("r3 b4 b5", "b6", rules=Rules(max_moves=5), moves_made=3), "r3")
    assert state.outcome is None
    assert after(edit_position(state, current_player=0), "draw").outcome == Outcome(
        ending="move_limit", winners=(1,)
    )


def test_the_other_endings_come_before_the_move_limit():
    last = {"rules": Rules(max_moves=1, empty_pile="pass"), "rest": "discards"}
    assert after(position("r3", "b6", **last), "r3").outcome.ending == "went_out"
    assert after(position("r3", "b6", **last), "resign").outcome.ending == "last_seated"
    stuck = position("b3", "b6", turn=Turn(idle_passes=1), **last)
    assert after(stuck, "pass").outcome.ending == "blocked"
