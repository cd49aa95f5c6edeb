"""Playing on for places, and counting down."""

import pytest

from crazy8s import (
    CountedDown,
    Deck,
    Drew,
    GameEnded,
    InvalidPosition,
    Outcome,
    Rules,
    Turn,
    TurnBegan,
    WentOut,
    legal_moves,
    new_game,
    view_for,
)
from tests.one_line_rules import doing
from tests.positions import after, cards, last_step, moves, position, reason

PLAY_ON = Rules(play_on=True)
COUNTDOWN = Rules(countdown=True, wild_play="any_time")


def won(ending, *winners):
    return Outcome(ending=ending, winners=winners)


def test_under_play_on_the_rest_go_on():
    made = last_step(position("r3", "b5", "y5", rules=PLAY_ON), "r3")
    assert made.events[1:] == (WentOut(0, 1), TurnBegan(1, 1, 0))
    assert (made.state.finished, made.state.resigned, made.state.outcome) == ((0,), (), None)


def test_without_it_nobody_is_listed_as_finished():
    assert after(position("r3", "b5", "y5"), "r3").finished == ()


def test_the_game_ends_when_one_is_left_and_the_first_out_is_the_only_winner():
    state = position("r5", "y5", "r3", "r4", current_player=2, rules=PLAY_ON)
    made = last_step(state, "r3 r4 r5")
    assert made.events[1:] == (WentOut(0, 3), GameEnded(won("went_out", 2)))
    assert made.state.finished == (2, 3, 0)


@pytest.mark.parametrize("sent", ["draw", "resign", "catch", "announce"])
def test_whoever_has_gone_out_can_send_no_move(sent):
    rules = PLAY_ON.replace(last_card_penalty=1, last_card_catch=True)
    state = after(position("r3", "r4 b5", "y5", rules=rules), "r3 r4")
    assert (reason(state, sent, player=0), view_for(state, 0).legal_moves) == ("gone_out", ())


def test_the_turn_passes_over_whoever_has_gone_out():
    state = position("r3", "r4 b5", "r5 y5", rules=PLAY_ON)
    assert after(state, "r3 r4 r5").current_player == 1


@pytest.mark.parametrize(
    ("options", "made", "ending"),
    [
        ({}, "resign", "went_out"),
        ({"empty_pile": "pass"}, "pass pass", "blocked"),
        ({"max_moves": 2}, "draw", "move_limit"),
    ],
)
def test_the_first_out_wins_however_the_game_ends(options, made, ending):
    state = position("r3", "b5", "y5", rest="discards", rules=PLAY_ON.replace(**options))
    assert after(state, f"r3 {made}").outcome == won(ending, 0)


def test_if_nobody_has_gone_out_the_one_left_wins():
    assert after(position("r3", "b5", rules=PLAY_ON), "resign").outcome == won("last_seated", 1)


@pytest.mark.parametrize(
    ("options", "next_player", "turn"),
    [
        ({"effects": {3: "skip"}}, 2, Turn()),
        ({"draw_penalties": {3: 2}}, 1, Turn(draws_owed=2)),
        ({"effects": {3: "play_again"}}, 1, Turn()),
        ({"effects": {3: "reverse"}, "reverse_skips": True}, 1, Turn()),
    ],
)
def test_a_last_card_acts_if_the_game_goes_on(options, next_player, turn):
    state = after(position("r3", "b5", "y5", rules=PLAY_ON.replace(**options)), "r3")
    assert (state.current_player, state.turn) == (next_player, turn)


def test_hands_rotate_without_the_player_who_has_just_gone_out():
    state = position("r3", "b5", "y5", rules=PLAY_ON.replace(effects={3: "rotate_hands"}))
    assert after(state, "r3").hands == ((), cards("y5"), cards("b5"))


def test_going_out_ends_the_turn_whatever_was_owed_or_earned():
    rules = PLAY_ON.replace(effects={2: "play_two", 4: "play_again"}, play_two_mode="one_by_one")
    state = position("r3", "b5", "y5", turn=Turn(plays_owed=2, play_again=True), rules=rules)
    assert last_step(state, "r3").events[-2:] == (WentOut(0, 1), TurnBegan(1, 1, 0))


def test_the_card_that_leaves_one_player_does_nothing_but_for_final_penalty():
    rules = PLAY_ON.replace(draw_penalties={3: 2})
    for final_penalty, held in [(False, 1), (True, 3)]:
        state = position("r3", "b5", rules=rules.replace(final_penalty=final_penalty))
        assert len(after(state, "r3").hands[1]) == held


def test_every_level_starts_at_the_wild_rank():
    assert new_game(3, COUNTDOWN.replace(wild_ranks=[5])).levels == (5, 5, 5)


def test_whoever_empties_their_hand_goes_down_a_level_and_draws_that_many():
    made = last_step(position("r4", "b5", pile="g1 g2", levels=[3, 8], rules=COUNTDOWN), "r4")
    assert made.events[1:] == (CountedDown(0, 2), Drew(0), Drew(0), TurnBegan(1, 1, 0))
    assert (made.state.levels, made.drawn) == ((2, 8), cards("g1 g2"))


def test_the_new_hand_is_as_many_cards_as_are_available():
    state = after(position("r3", "b5", rest="hand", rules=COUNTDOWN), "r3")
    assert (state.hands[0], state.outcome) == (cards("r7"), None)


def test_the_card_acts_after_the_new_hand_is_drawn():
    rules = COUNTDOWN.replace(effects={3: "rotate_hands"})
    state = after(position("r3", "b5", pile="g1", levels=[2, 8], rules=rules), "r3")
    assert state.hands == (cards("b5"), cards("g1"))


def test_past_level_one_a_player_goes_out():
    made = last_step(position("b5", "r3", current_player=1, levels=[1, 1], rules=COUNTDOWN), "r3")
    assert made.events[1:] == (CountedDown(1, 0), GameEnded(won("went_out", 1)))
    assert made.state.levels == (1, 0)


def test_countdown_can_be_played_on_for_places():
    state = position("r3", "b5", "y5", levels=[1, 4, 4], rules=COUNTDOWN.replace(play_on=True))
    assert last_step(state, "r3").events[1:3] == (CountedDown(0, 0), WentOut(0, 1))


def test_a_players_level_is_their_wild_rank_and_no_other_is():
    state = position("r8 b5 b8", "b6", levels=[5, 8], rules=COUNTDOWN)
    assert legal_moves(state) == moves("r8 b5r b5y b5g b5b")


@pytest.mark.parametrize(("level", "played", "legal"), [(5, "r5g", "g1"), (8, "r5", "b5")])
def test_a_rank_matches_only_while_no_suit_stands_called(level, played, legal):
    state = position("r5 b4", "g1 b5", levels=[level, 8], rules=COUNTDOWN)
    assert legal_moves(after(state, played)) == moves(legal)


@pytest.mark.parametrize("top", ["r0g", "r9g"])
def test_no_suit_stands_called_on_a_rank_that_is_nobodys_level(top):
    rules = COUNTDOWN.replace(deck=Deck.of(["red", "green"], range(13)), hand_sizes={2: 1})
    with pytest.raises(InvalidPosition, match="the top card is not wild"):
        position("r3", "r4", top=top, rules=rules)


def test_nothing_is_wild_for_a_player_who_has_gone_out():
    wild = []
    options = {"countdown": True, "play_on": True}
    rules = doing(lambda table: wild.extend(map(table.is_wild, cards("r1 r8"))), **options)
    after(position("r3", "b5", "y5", levels=[1, 8, 8], rules=rules), "r3")
    assert wild == [False, False]


def test_a_level_that_the_deck_lacks_has_no_wilds():
    deck = Deck.of(["red", "blue"], [3, 7, 8])
    rules = COUNTDOWN.replace(deck=deck, hand_sizes={2: 1})
    assert legal_moves(position("r3 b8", "b3", levels=[5, 8], rules=rules)) == moves("r3")


@pytest.mark.parametrize(
    ("levels", "winners"), [([7, 8, 8], (0,)), ([7, 7, 8], (1,)), ([8, 8, 8], (1, 2))]
)
def test_an_overlong_game_goes_to_the_lowest_level_then_the_fewest_cards(levels, winners):
    state = position("r3 b3 b4", "b5", "y5", levels=levels, rules=COUNTDOWN.replace(max_moves=1))
    assert after(state, "r3").outcome == won("move_limit", *winners)


def test_a_blocked_game_goes_to_the_lowest_level_of_those_still_playing():
    rules = COUNTDOWN.replace(deck=Deck(cards("r7 b8 b3 b4")), hand_sizes={3: 1}, starter="any")
    state = position("b3 b8", "b4", "", levels=[5, 6, 1], resigned=[2], rules=rules)
    assert after(state, "pass pass").outcome == won("blocked", 0)
