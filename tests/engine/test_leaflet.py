"""One test for each thing that the leaflet says."""

import pytest

from crazy8s import (
    Buried,
    Dealt,
    InvalidPosition,
    Outcome,
    Rules,
    TurnBegan,
    TurnedUp,
    deal,
    legal_moves,
    new_game,
    presets,
)
from tests.positions import FIFTEEN, VARIATIONS, after, card, cards, moves, position, reason


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    with pytest.raises(InvalidPosition, match=rf"hand_sizes \(2, 3, 4\), not {players}"):
        new_game(players)


def test_the_first_to_empty_their_hand_wins():
    state = after(position("r3", "b4"), "r3")
    assert state.outcome == Outcome(ending="went_out", winners=(0,))


@pytest.mark.parametrize(("players", "size"), [(2, 8), (3, 5), (4, 5)])
def test_each_gets_five_cards_or_eight_when_two_play(players, size):
    assert [len(hand) for hand in new_game(players).hands] == [size] * players


def test_a_hand_is_arranged_by_colour_then_number():
    assert position("b1 r10 g4 r2 y9", "b4").hands[0] == cards("r2 r10 y9 g4 b1")


def test_the_next_card_starts_the_discard_pile():
    assert new_game(3, order=cards(f"{FIFTEEN} b5")).discard_pile == cards("b5")


def test_an_eight_turned_up_goes_into_the_middle_of_the_draw_pile():
    opening = deal(3, order=cards(f"{FIFTEEN} b8 b5"))
    assert opening.events == (
        Dealt(5),
        Buried(card("b8")),
        TurnedUp(card("b5")),
        TurnBegan(0, 1, 0),
    )
    assert len(opening.state.draw_pile) == 32
    assert opening.state.draw_pile[15] == card("b8")


def test_play_goes_clockwise():
    state = position("r1 b1", "r2 b2", "r3 b3")
    assert [after(state, made).current_player for made in ("r1", "r1 r2", "r1 r2 r3")] == [1, 2, 0]


def test_a_discard_shares_the_top_cards_colour_or_number():
    assert legal_moves(position("r3 g7 b4", "b5", top="r7")) == moves("r3 g7")


def test_a_player_with_nothing_to_discard_draws_until_a_playable_card_comes():
    state = after(position("b4", "b5", top="r7", pile="g1 y2 r3"), "draw draw")
    assert (state.current_player, legal_moves(state)) == (0, moves("draw"))


def test_all_that_was_drawn_joins_the_hand_and_the_turn_passes():
    state = after(position("b4", "b5", top="r7", pile="g1 y2 r3"), "draw draw draw")
    assert (state.hands[0], state.current_player) == (cards("r3 y2 g1 b4"), 1)


def test_an_eight_calls_any_colour():
    assert legal_moves(position("b8 b4", "b5")) == moves("b8r b8y b8g b8b")


def test_the_next_player_follows_the_called_colour_or_plays_an_eight():
    state = after(position("b8 b4", "y8 g1 b5"), "b8g")
    assert legal_moves(state) == moves("y8r y8y y8g y8b g1")


def test_an_eight_is_held_back_while_another_card_matches():
    assert reason(position("b8 r3", "b5"), "b8g") == "wild_held_back"


def test_an_eight_just_drawn_is_played():
    state = after(position("b4", "b5", pile="g8"), "draw")
    assert (state.current_player, legal_moves(state)) == (0, moves("g8r g8y g8g g8b"))


def test_the_chinese_leaflet_allows_an_eight_at_any_time():
    state = position("b8 r3", "b5", rules=presets.gokids())
    assert legal_moves(state) == moves("r3 b8r b8y b8g b8b")


def test_the_chinese_leaflet_demands_an_eight_that_is_the_only_play_or_just_drawn():
    rules = presets.gokids()
    assert reason(position("b8 b4", "b5", rules=rules), "draw") == "must_play"
    assert (
        reason(after(position("b4", "b5", pile="g8", rules=rules), "draw"), "draw") == "must_play"
    )


def test_a_one_costs_the_next_player_their_turn():
    assert after(position("r1 b4", "b5", "b6", rules=VARIATIONS), "r1").current_player == 2


def test_a_two_makes_the_next_player_discard_two_cards():
    state = after(position("r2 b4", "r3 r4 b5", rules=VARIATIONS), "r2 r3")
    assert state.current_player == 1
    state = after(state, "r4")
    assert (state.hands[1], state.current_player) == (cards("b5"), 0)


def test_a_player_who_owes_two_draws_until_they_can():
    state = after(position("r2 b4", "b5", pile="r3 y9 r4", rules=VARIATIONS), "r2 draw draw draw")
    assert (state.current_player, legal_moves(state)) == (1, moves("r3 r4"))


def test_a_twelve_reverses_play():
    state = after(position("r12 b4", "b5", "r6 b6", rules=VARIATIONS), "r12")
    assert (state.direction, state.current_player) == (-1, 2)
    assert after(state, "r6").current_player == 1


@pytest.mark.parametrize("preset", [presets.peaceable_kingdom, presets.gokids])
def test_the_variations_are_optional_and_mix(preset):
    assert preset().effects == {}
    assert preset(skip=True).effects == {1: "skip"}
    assert preset(play_two=True, reverse=True).effects == {2: "play_two", 12: "reverse"}


@pytest.mark.parametrize("played", ["r1", "r2", "r12"])
def test_with_no_variation_every_number_but_eight_is_plain(played):
    assert presets.peaceable_kingdom() == Rules()
    state = after(position("r1 r2 r12", "b5", "b6"), played)
    assert (state.current_player, state.turn.plays_owed, state.direction) == (1, 1, 1)
