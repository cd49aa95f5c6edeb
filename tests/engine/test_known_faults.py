"""Faults that card-game engines have shipped, each with the right result."""

from collections import Counter

import pytest

from crazy8s import (
    Buried,
    Deck,
    Draw,
    IllegalMove,
    Play,
    Resign,
    Rules,
    Skipped,
    apply_move,
    deal,
    legal_moves,
    step,
    view_for,
    why_illegal,
)
from tests.positions import (
    FIFTEEN,
    OWES_DRAWS,
    VARIATIONS,
    after,
    card,
    cards,
    endless_game,
    moves,
    position,
    reason,
)


def test_the_very_last_card_drawn_may_be_played():
    rules = Rules(draw_limit=1, draw_ends_turn="never", empty_pile="pass")
    state = after(position("b4", "b5", pile="r3", rest="discards", rules=rules), "draw")
    assert (state.outcome, legal_moves(state)) == (None, moves("r3"))


def test_with_both_piles_exhausted_a_player_passes():
    assert legal_moves(position("b4", "b5", rest="hand")) == moves("pass")


def test_a_game_that_goes_round_and_round_ends():
    state = endless_game()
    while state.outcome is None:
        (forced,) = legal_moves(state)
        state = apply_move(state, forced)
    assert (state.outcome.ending, state.moves_made) == ("move_limit", 10_000)


def test_a_reshuffle_keeps_every_card_once_and_the_top_card_on_top():
    before = position("b4", "b5", top="r7", rest="discards")
    made = step(before, Draw())
    assert made.state.discard_pile == cards("r7")
    assert Counter(made.drawn + made.state.draw_pile) == Counter(before.discard_pile[:-1])
    assert made.drawn + made.state.draw_pile != before.discard_pile[:-1]


@pytest.mark.parametrize("rest", ["pile", "discards"])
def test_a_call_outlives_a_draw_and_a_reshuffle(rest):
    state = after(position("b8 b4", "b5", rest=rest), "b8g draw")
    assert (state.called_suit, state.suit_to_follow) == ("green", "green")


def test_a_reshuffled_eight_has_forgotten_its_call():
    rules = Rules(deck=Deck(cards("r1 y2 g3 g4 b5 b8")), hand_sizes={2: 1})
    state = after(
        position("r1 y2", "g3 g4 b5", top="b8g", current_player=1, rules=rules), "g3 draw"
    )
    assert legal_moves(state) == moves("b8r b8y b8g b8b")


@pytest.mark.parametrize(
    ("call", "why"), [("purple", "unknown_suit"), ("", "unknown_suit"), (None, "call_required")]
)
def test_a_bad_call_leaves_the_state_untouched(call, why):
    state = position("b8 b4", "b5")
    with pytest.raises(IllegalMove) as caught:
        apply_move(state, Play(card("b8"), call))
    assert (caught.value.refusal.reason, state) == (why, position("b8 b4", "b5"))


def test_two_eights_turned_up_are_both_buried_in_the_order_turned():
    opening = deal(3, order=cards(f"{FIFTEEN} b8 r8 b5"))
    assert opening.events[1:3] == (Buried(card("b8")), Buried(card("r8")))
    assert opening.state.top_card == card("b5")
    assert opening.state.draw_pile[15:17] == cards("b8 r8")


def test_with_two_players_a_reverse_gives_the_opponent_the_turn():
    state = after(position("r12 b4", "b5", rules=VARIATIONS), "r12")
    assert (state.direction, state.current_player) == (-1, 1)


@pytest.mark.parametrize("leaver", range(4))
@pytest.mark.parametrize(("direction", "order"), [(1, [0, 1, 2, 3]), (-1, [0, 3, 2, 1])])
def test_leaving_skips_nobody_and_keeps_the_order(direction, order, leaver):
    rules = Rules(draw_ends_turn="always", must_play=False)
    state = position("b1", "b2", "b3", "b4", direction=direction, rules=rules)
    made = step(state, Resign(), player=leaver)
    assert not any(isinstance(event, Skipped) for event in made.events)
    turns = [after(made.state, "draw " * n).current_player for n in range(6)]
    assert turns == [seat for seat in order if seat != leaver] * 2


@pytest.mark.parametrize("offered", ["r3", "r8r"])
def test_no_ordinary_card_or_eight_escapes_a_penalty(offered):
    assert reason(position("r3 r8", "b5", **OWES_DRAWS), offered) == "draws_owed"


def test_nothing_shown_to_a_client_holds_a_hidden_card_or_the_seed():
    opening = deal(3, seed="my secret", order=cards(f"{FIFTEEN} b5"))
    state = opening.state
    drew = step(position("b4", "b9", pile="g11"), Draw())
    shown = [opening, state, view_for(state, 0), view_for(state, None), drew]
    shown = repr([*shown, why_illegal(state, Draw(), player=1)])
    for hidden in (*state.hands[1], *state.hands[2], *state.draw_pile):
        assert repr(hidden) not in shown
        assert f"{hidden} " not in shown
    assert "my secret" not in shown
    assert state._board.key.hex() not in shown
    assert repr(state._board.key) not in shown


def test_a_move_that_arrives_twice_is_applied_once():
    state = apply_move(position("b4", "b5", pile="g1"), Draw(), player=0, revision=0)
    assert reason(state, "draw", player=0) is None
    assert reason(state, "draw", player=0, revision=0) == "stale"


@pytest.mark.parametrize(
    ("pile", "rules", "drawn"),
    [("g1 g2 r3", Rules(), 3), ("g1 g8", Rules(), 2), ("g1 g2 g3", Rules(draw_limit=2), 2)],
)
def test_keep_drawing_stops_at_the_turns_end_a_play_or_the_limit(pile, rules, drawn):
    state = position("b4", "b5", pile=pile, rules=rules)
    while legal_moves(state) == (Draw(),):
        made = step(state, Draw())
        state = made.state
        if made.turn_ended:
            break
    assert [len(hand) for hand in state.hands] == [1 + drawn, 1]
