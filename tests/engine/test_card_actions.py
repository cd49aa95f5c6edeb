"""Which card does what, and which may start the pile."""

import pytest

from crazy8s import Buried, Rules, Turn, deal, legal_moves, new_game
from tests.positions import FIFTEEN, after, card, cards, moves, position


def started_with(turned, **options):
    return new_game(3, Rules(**options), order=cards(f"{FIFTEEN} {turned}"), seed=1)


def test_an_effect_may_belong_to_one_card():
    state = position("r3 b3 g9", "b5", "y5", top="g3", rules=Rules(effects={card("r3"): "skip"}))
    assert [after(state, play).current_player for play in ("r3", "b3")] == [2, 1]


@pytest.mark.parametrize(
    ("effect", "penalty", "skips", "draws"),
    [(3, card("r3"), "b3", "r3"), (card("r3"), 3, "r3", "b3")],
)
def test_a_cards_entry_outranks_its_ranks_and_is_its_only_action(effect, penalty, skips, draws):
    rules = Rules(effects={effect: "skip"}, draw_penalties={penalty: 5})
    state = position("r3 b3", "b5", "y5", top="g3", rules=rules)
    assert (after(state, skips).current_player, after(state, skips).turn) == (2, Turn())
    assert (after(state, draws).current_player, after(state, draws).turn) == (1, Turn(draws_owed=5))


def test_a_wild_with_an_effect_does_both():
    state = after(position("b8 b4", "b5", "y5", rules=Rules(effects={8: "skip"})), "b8g")
    assert (state.called_suit, state.current_player) == ("green", 2)


def test_a_wild_with_a_penalty_does_both():
    state = after(position("b8 b4", "b5", rules=Rules(draw_penalties={8: 4})), "b8g")
    assert (state.called_suit, state.turn.draws_owed) == ("green", 4)


def test_a_plain_starter_has_no_action_and_is_not_wild():
    rules = Rules(starter="plain", effects={9: "cancel"}, draw_penalties={card("b2"): 2})
    opening = deal(3, rules, order=cards(f"{FIFTEEN} b9 b8 b2 g2"))
    assert opening.events[1:4] == tuple(map(Buried, cards("b9 b8 b2")))
    assert opening.state.top_card == card("g2")


def test_by_default_an_action_card_may_start():
    assert started_with("b9", effects={9: "skip"}).top_card == card("b9")


def test_under_any_a_wild_starts_as_a_card_of_its_own_suit():
    state = started_with("y8", starter="any")
    assert (state.top_card, state.called_suit) == (card("y8"), None)
    assert legal_moves(state) == moves("y3 y6")


def test_a_wild_that_starts_has_its_action():
    state = started_with("y8", starter="any", starter_acts=True, draw_penalties={8: 4})
    assert state.turn == Turn(draws_owed=4)


@pytest.mark.parametrize(
    "effect", ["play_again", "swap_hands", "rotate_hands", "all_draw", "cancel"]
)
def test_only_a_skip_a_reverse_a_play_two_or_a_penalty_acts_as_the_starter(effect):
    state = started_with("b9", starter_acts=True, effects={9: effect})
    assert (state.hands, state.current_player, state.turn) == (started_with("b9").hands, 0, Turn())


def test_a_skip_that_starts_can_be_answered():
    state = started_with("b9", starter_acts=True, answer_skips=True, effects={9: "skip"})
    assert (state.current_player, state.turn) == (0, Turn(facing_skip=True))
