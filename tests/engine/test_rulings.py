"""What the leaflet leaves open: each ruling, and its other readings."""

import pytest

from crazy8s import Card, Reversed, Rules, Skipped, Turn, TurnBegan, deal, legal_moves, presets
from tests.positions import (
    FIFTEEN,
    OWES_TWO,
    PENALTIES,
    VARIATIONS,
    after,
    cards,
    moves,
    position,
    reason,
)

ONE_BY_ONE = {**OWES_TWO, "rules": VARIATIONS.replace(play_two_mode="one_by_one")}


def test_the_deck_is_four_colours_of_one_to_twelve():
    colours = ("red", "yellow", "green", "blue")
    assert Rules().deck.cards == tuple(Card(suit, n) for suit in colours for n in range(1, 13))


@pytest.mark.parametrize(
    ("option", "drawn", "next_player"),
    [
        ("on_match", "r3", 1),
        ("on_match", "g7", 1),
        ("on_match", "g3", 0),
        ("on_match", "r8", 0),
        ("never", "r3", 0),
        ("always", "g3", 1),
        ("always", "r8", 1),
    ],
)
def test_whether_a_draw_ends_the_turn(option, drawn, next_player):
    state = position("b4", "b5", top="r7", pile=drawn, rules=Rules(draw_ends_turn=option))
    assert after(state, "draw").current_player == next_player


def test_an_eight_of_the_right_colour_is_held_back_like_any_eight():
    assert legal_moves(position("r8 r3", "b5")) == moves("r3")


@pytest.mark.parametrize(("option", "why"), [("last_resort", None), ("strict", "wild_held_back")])
def test_an_eight_on_an_eight_with_the_called_colour_in_hand(option, why):
    assert reason(position("b8 g3", "b5", top="r8g", rules=Rules(wild_play=option)), "b8b") == why


def test_a_strict_eight_is_still_a_last_resort():
    assert reason(position("b8 b3", "b5", rules=Rules(wild_play="strict")), "b8b") is None


@pytest.mark.parametrize(("must_play", "listed"), [(True, "r3"), (False, "r3 draw")])
def test_whether_a_player_who_can_play_may_draw(must_play, listed):
    assert legal_moves(position("r3 b4", "b5", rules=Rules(must_play=must_play))) == moves(listed)


def test_drawing_by_choice_does_not_free_an_eight():
    state = after(position("r3 b4", "b5", pile="g8", rules=Rules(must_play=False)), "draw")
    assert legal_moves(state) == moves("r3 draw")


@pytest.mark.parametrize(("option", "listed"), [("reshuffle", "draw"), ("pass", "pass")])
def test_when_the_draw_pile_runs_out(option, listed):
    state = position("b4", "b5", rest="discards", rules=Rules(empty_pile=option))
    assert legal_moves(state) == moves(listed)


def test_a_player_passes_at_the_draw_limit_and_the_next_has_a_fresh_one():
    state = after(position("b4", "b5", pile="g1 g2", rules=Rules(draw_limit=2)), "draw draw")
    assert (state.turn.cards_drawn, legal_moves(state)) == (2, moves("pass"))
    assert after(state, "pass").turn == Turn()


def test_the_second_of_two_cards_matches_the_first():
    assert legal_moves(after(position("g2 g5 r9", "b5", **OWES_TWO), "g2")) == moves("g5")


def test_a_player_who_can_play_only_one_of_two_draws_first():
    assert legal_moves(position("r3 b4", "b5", **OWES_TWO)) == moves("draw")
    assert legal_moves(position("r3 b4", "b5", **ONE_BY_ONE)) == moves("r3")


def test_only_plays_that_start_a_pair_are_legal():
    assert legal_moves(position("r3 g2 b3", "b5", **OWES_TWO)) == moves("r3")


def test_an_eight_that_starts_a_pair_calls_a_colour_that_can_follow():
    assert legal_moves(position("b8 g3 y4", "b5", **OWES_TWO)) == moves("b8y b8g")


def test_the_one_matching_card_goes_first_and_the_eight_second():
    state = position("r3 b8 g5", "b5", **OWES_TWO)
    assert legal_moves(state) == moves("r3")
    assert legal_moves(after(state, "r3")) == moves("b8r b8y b8g b8b")


def test_a_last_card_that_matches_cannot_be_two_discards():
    assert legal_moves(position("r3", "b5", **OWES_TWO)) == moves("draw")
    assert after(position("r3", "b5", **ONE_BY_ONE), "r3").outcome.winners == (0,)


def test_a_player_who_cannot_draw_for_a_pair_plays_one_and_passes():
    state = position("r3 b4", "b5", rest="hand", **{**OWES_TWO, "rules": no_reshuffle()})
    assert legal_moves(state) == moves("r3")
    assert after(state, "r3 pass").turn == Turn()


def test_a_player_who_cannot_draw_still_plays_a_pair_if_there_is_one():
    state = position("r3 g2 b3", "b5", rest="hand", **OWES_TWO)
    assert (legal_moves(state), reason(state, "g2")) == (moves("r3"), "needs_pair")


def no_reshuffle():
    return VARIATIONS.replace(empty_pile="pass")


def test_no_draw_ends_a_turn_that_began_with_two_owed():
    state = after(position("r3 b4", "b5", pile="r5", **ONE_BY_ONE), "r3 draw")
    assert state.turn == Turn(plays_owed=1, cards_played=1, cards_drawn=1)
    assert legal_moves(state) == moves("r5")


@pytest.mark.parametrize("pair", ["r1 r2", "r2 r1"])
def test_a_one_and_a_two_both_fall_on_the_next_player_who_then_owes_nothing(pair):
    state = after(position("r1 r2 b4", "b5", "b6", **{**OWES_TWO, "top": "r7"}), pair)
    assert (state.current_player, state.turn) == (2, Turn())


@pytest.mark.parametrize(("pair", "player", "owed"), [("r1 g1", 2, 1), ("g2 b2", 1, 2)])
def test_two_of_a_kind_in_one_turn_count_once(pair, player, owed):
    state = after(position(f"{pair} y4", "b5", "b6", "b7", **OWES_TWO), pair)
    assert (state.current_player, state.turn) == (player, Turn(plays_owed=owed))


@pytest.mark.parametrize("starter", ["b1", "b2", "b12"])
def test_a_starter_has_no_effect(starter):
    assert deal(3, VARIATIONS, order=cards(f"{FIFTEEN} {starter}")).events[2:] == (
        TurnBegan(0, 1, 0),
    )


@pytest.mark.parametrize(
    ("rules", "starter", "events"),
    [
        (VARIATIONS, "b1", (Skipped(0), TurnBegan(1, 1, 0))),
        (VARIATIONS, "b2", (TurnBegan(0, 2, 0),)),
        (VARIATIONS, "b12", (Reversed(-1), TurnBegan(1, 1, 0))),
        (PENALTIES, "b2", (TurnBegan(0, 1, 2),)),
    ],
)
def test_a_starter_that_acts_is_as_if_the_seat_before_had_discarded_it(rules, starter, events):
    opening = deal(3, rules.replace(starter_acts=True), order=cards(f"{FIFTEEN} {starter}"))
    assert opening.events[2:] == events


@pytest.mark.parametrize(
    ("hands", "resigned", "next_player"),
    [(["b5"], [], 0), (["b5", ""], [2], 0), (["b5", "b6"], [], 2)],
)
def test_reverse_skips_only_with_two_seated(hands, resigned, next_player):
    rules = VARIATIONS.replace(reverse_skips=True)
    state = position("r12 b4", *hands, resigned=resigned, rules=rules)
    assert after(state, "r12").current_player == next_player


def test_the_classic_preset():
    rules = presets.classic(action_cards=True)
    assert rules == presets.classic().replace(
        effects={12: "skip", 1: "reverse"}, draw_penalties={2: 2}
    )
    assert (rules.deck.suits, len(rules.deck.cards)) == (
        ("clubs", "diamonds", "hearts", "spades"),
        52,
    )
    assert rules.hand_sizes == {2: 7, 3: 5, 4: 5, 5: 5}
    assert (rules.wild_play, rules.draw_ends_turn) == ("any_time", "never")
    assert (rules.must_play, rules.empty_pile) == (False, "pass")
