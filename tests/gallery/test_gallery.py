"""Each rule of the gallery plays as it is spoken."""

import pytest

from crazy8s import (
    Act,
    Card,
    Draw,
    InvalidRules,
    Rules,
    apply_move,
    intervene,
    legal_moves,
    presets,
    view_for,
)
from gallery import GALLERY, KingBackwards, with_rules
from tests.game.test_host import time_is_up
from tests.positions import ROOT, after, card, cards, moves, position, reason


def table(name, *hands, options=None, **more):
    return position(*hands, rules=with_rules(Rules(**options or {}), [name]), **more)


def counts(state):
    return [len(hand) for hand in state.hands]


def acts(state, seat):
    return [move for move in view_for(state, seat).legal_moves if isinstance(move, Act)]


def test_the_twin_of_the_top_card_jumps_in_and_acts_as_usual():
    state = table("jump_in", "r3", "b5", "r1 g1", "b6", top="r1", options={"effects": {1: "skip"}})
    assert view_for(state, 2).legal_moves == moves("r1")
    assert after(state, "r1@2").current_player == 0


def accused(hand, **options):
    return after(table("challenge", hand, "b5", "b6", notes={"suit": 0}, options=options), "b8g")


CHALLENGE = Act("challenge", target=0)


def test_a_challenged_player_who_held_the_suit_draws_and_the_challenger_plays_on():
    state = apply_move(accused("b8 r3"), CHALLENGE)
    assert (counts(state), state.current_player, state.turn.draws_owed) == ([5, 1, 1], 1, 0)
    assert acts(state, 1) == []


def test_a_wrong_challenger_draws_two_more_and_loses_the_turn():
    state = apply_move(accused("b8 g3 y8"), CHALLENGE)
    assert (counts(state), state.current_player) == ([2, 7, 1], 2)


def test_the_offer_of_a_challenge_leaks_nothing_and_is_the_victims_alone():
    guilty, innocent = accused("b8 r3"), accused("b8 g3")
    assert view_for(guilty, 1) == view_for(innocent, 1)
    assert [acts(guilty, seat) for seat in range(3)] == [[], [CHALLENGE], []]


def test_no_challenge_is_offered_once_the_hand_has_changed():
    assert acts(accused("b8 g3", last_card_penalty=1), 1) == []
    exposed = accused("b8 g3", last_card_penalty=1, last_card_catch=True)
    assert (acts(after(exposed, "announce@0"), 1), acts(after(exposed, "catch@2"), 1)) == (
        [CHALLENGE],
        [],
    )
    assert acts(intervene(exposed, lambda referee: referee.draw(0, 1)).state, 1) == []


def test_whoever_holds_25_cards_is_out():
    many = " ".join(f"{suit}{rank}" for suit in "gy" for rank in range(1, 13))
    state = table("mercy", "b5", "b6", many, current_player=2, options={"must_play": False})
    assert after(state, "draw").resigned == (2,)


def test_opposite_seats_win_together():
    state = table("partners", "b5", "b6", "g1", "r3", current_player=3)
    assert after(state, "r3").outcome.winners == (1, 3)


def test_after_a_7_its_player_must_give_a_card_to_anybody():
    state = after(table("gift", "g7 g1 b2", "b5", "b6"), "g7")
    gifts = [Act("give", card=each, target=seat) for each in cards("g1 b2") for seat in (1, 2)]
    assert (list(legal_moves(state)), reason(state, "draw")) == (gifts, "house_rule")
    state = apply_move(state, gifts[-1])
    assert (state.hands[2], state.current_player, acts(state, 1)) == (cards("b2 b6"), 1, [])


def test_a_gift_is_not_made_of_a_last_card_and_does_not_cut_a_turn_short():
    assert after(table("gift", "g7 g1", "b5"), "g7").current_player == 1
    state = after(table("gift", "g7 y7 g1 b2", "b5", options={"several": True}), "g7+")
    assert legal_moves(apply_move(state, Act("give", card=card("b2"), target=1))) == moves("y7")


def test_a_gift_keeps_a_turn_that_was_earned_and_lapses_if_the_host_moves_the_turn_on():
    state = after(table("gift", "g7 g1 b2", "b5", options={"effects": {7: "play_again"}}), "g7")
    assert legal_moves(apply_move(state, Act("give", card=card("b2"), target=1))) == moves("g1")
    state = after(intervene(state, time_is_up).state, "draw")
    assert "giver" not in state.notes


def test_a_10_takes_all_of_its_suit_with_it():
    assert after(table("discard_all", "r10 r1 r3 b4", "b5"), "r10").hands[0] == cards("b4")
    assert after(table("discard_all", "r10 r1", "b5"), "r10").outcome.winners == (0,)


@pytest.mark.parametrize(("hand", "held"), [("b5", 3), ("g5", 1)])
def test_after_a_wild_the_next_player_draws_until_they_have_the_suit_and_is_skipped(hand, held):
    state = after(table("draw_until", "b8 b1", hand, "b6", pile="y1 g1 g2"), "b8g")
    assert (counts(state)[1], state.current_player) == (held, 2)


def test_the_penalty_of_such_a_wild_still_falls_on_that_player():
    state = after(table("draw_until", "b8 b1", "g5", options={"draw_penalties": {8: 4}}), "b8g")
    assert (state.current_player, state.turn.draws_owed) == (1, 4)


def test_that_drawing_stops_when_no_card_is_to_be_had():
    state = table("draw_until", "b8 b1", "b5", rest="discards", options={"empty_pile": "pass"})
    assert counts(after(state, "b8g")) == [1, 1]


def test_drawing_is_free_but_a_drawn_card_that_can_be_played_must_be():
    state = after(table("play_what_you_draw", "r3", "b5", pile="g1 r4"), "draw")
    assert (legal_moves(state), legal_moves(after(state, "draw"))) == ((Draw(),), moves("r4"))


def test_a_run_goes_as_one_move_if_its_lowest_card_fits_and_none_of_it_acts():
    state = table("runs", "g7 g8 g9 g10 b1 b2 b3", "b5", "b6", options={"effects": {9: "skip"}})
    assert acts(state, 0) == [Act(f"run of {n}", card=card("g7")) for n in (3, 4)]
    state = apply_move(state, acts(state, 0)[0])
    assert (state.hands[0], state.top_card, state.current_player) == (
        cards("g10 b1 b2 b3"),
        card("g9"),
        1,
    )


def after_the_king(held):
    rules = Rules(draw_penalties={card("r12"): 5, 2: 2}, house_rules=[KingBackwards(card("r12"))])
    return after(position("r12 r1 y5", "b5", "b6", held, rules=rules), "r12")


def test_the_king_hits_the_previous_player_and_play_goes_on_after_its_own():
    state = after_the_king("g1")
    assert (state.current_player, state.turn.draws_owed) == (3, 5)
    state = after(state, "draw")
    assert (counts(state), state.current_player, state.notes) == ([2, 1, 1, 6], 1, {})


def test_the_kings_penalty_may_be_stacked_on_as_usual():
    state = after(after_the_king("r2 g1"), "r2 draw")
    assert (counts(state), state.current_player) == ([9, 1, 1, 1], 1)


def test_the_king_is_forgotten_if_its_victim_leaves_or_the_host_moves_the_turn_on():
    left = after(after_the_king("g1"), "resign")
    assert (left.current_player, left.notes) == (1, {})
    moved_on = after(intervene(after_the_king("g1"), time_is_up).state, "r1")
    assert (moved_on.current_player, moved_on.notes) == (1, {})


def test_all_ten_combine_and_each_is_in_the_docs():
    rules = with_rules(presets.classic(), [kind.name for kind in GALLERY])
    assert (len(rules.house_rules), rules.draw_penalties[Card("spades", 13)]) == (10, 5)
    page = (ROOT / "docs/house-rules.md").read_text(encoding="utf-8")
    assert [kind for kind in GALLERY if f"`{kind.__name__}`" not in page] == []


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("king_backwards", "king_backwards does not fit.*spades 13"),
        ("jumpin", "choose from jump_in"),
    ],
)
def test_a_rule_that_is_unknown_or_does_not_fit_is_named(name, message):
    with pytest.raises(InvalidRules, match=message):
        with_rules(Rules(), [name])
