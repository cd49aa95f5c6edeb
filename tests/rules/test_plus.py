"""Adding to rules keeps what is there."""

import pytest

from crazy8s import Card, Dealt, InvalidPosition, InvalidRules, Rules, deal, new_game, presets, wire
from tests.one_line_rules import rule
from tests.positions import FIFTEEN, cards


def test_mappings_are_merged_lists_extended_and_other_options_set():
    first, second = rule("first"), rule("second")
    rules = Rules(effects={1: "skip"}, no_finish_on=[8], house_rules=[first]).plus(
        second, effects={7: "reverse"}, hand_sizes={5: 4}, wild_ranks=[3], no_finish_on=[8, 1]
    )
    assert rules.plus(play_on=True) == Rules(
        effects={1: "skip", 7: "reverse"},
        hand_sizes={2: 8, 3: 5, 4: 5, 5: 4},
        wild_ranks=[3, 8],
        no_finish_on=[1, 8],
        house_rules=[first, second],
        play_on=True,
    )


def test_a_new_action_replaces_the_ranks_old_one():
    rules = presets.classic(action_cards=True).plus(effects={2: "skip"}, draw_penalties={12: 3})
    assert (rules.effects, rules.draw_penalties) == ({1: "reverse", 2: "skip"}, {12: 3})


def test_a_cards_own_action_outranks_its_ranks():
    rules = Rules(effects={2: "skip"}).plus(draw_penalties={Card("red", 2): 3})
    actions = [(rules.effect_of(card), rules.penalty_of(card)) for card in cards("r2 g2 g3")]
    assert actions == [(None, 3), ("skip", 0), (None, 0)]


@pytest.mark.parametrize("option", ["effects", "hand_sizes", "wild_ranks", "house_rules"])
def test_a_bad_value_names_its_option(option):
    with pytest.raises(InvalidRules, match=f"^{option} must be"):
        Rules().plus(**{option: 3})


def test_a_rule_of_your_own_brings_its_needs_and_keeps_them():
    rules = Rules().plus(rule(needs=lambda rules: {"several": True}))
    assert rules.several
    with pytest.raises(InvalidRules, match=r"'odd' needs several=True, which conflicts"):
        rules.plus(several=False)
    with pytest.raises(InvalidRules, match=r"'odd' needs several=True: add"):
        new_game(2, rules.replace(several=False))


def test_two_rules_with_opposite_needs_are_both_named():
    on = rule("on", needs=lambda rules: {"several": True})
    off = rule("off", needs=lambda rules: {"several": False})
    with pytest.raises(InvalidRules, match=r"'on' needs several=True.*'off'"):
        Rules().plus(on, off)


@pytest.mark.parametrize(
    ("hooks", "message"),
    [
        ({"needs": lambda rules: None}, "needs must return a dict"),
        ({"needs": lambda rules: {"severl": True}}, "did you mean several"),
        ({"conflicts": lambda rules: True}, "conflicts returns must be of type str"),
    ],
)
def test_a_bad_answer_names_the_rule(hooks, message):
    with pytest.raises(InvalidRules, match=f"'odd'.*{message}"):
        Rules().plus(rule(**hooks))


def test_a_handicap_is_dealt_one_card_at_a_time_and_reported():
    made = deal(3, hand_counts=(1, 3, 2), first_player=1, order=cards(FIFTEEN))
    assert made.state.hands == (cards("r3"), cards("r1 r4 r6"), cards("r2 r5"))
    assert made.events[0] == Dealt(3, hand_counts=(1, 3, 2))
    assert wire.loads(wire.dumps(made.events[0]), Dealt) == made.events[0]


def test_a_handicap_is_dealt_from_the_first_player_to_the_end():
    made = deal(3, hand_counts=(2, 1, 2), first_player=2, order=cards(FIFTEEN))
    assert made.state.hands == (cards("r2 r5"), cards("r3"), cards("r1 r4"))
    assert made.events[0] == Dealt(2, hand_counts=(2, 1, 2))


def test_the_usual_counts_give_the_usual_deal():
    assert deal(3, seed=7, hand_counts=[5, 5, 5]) == deal(3, seed=7)


@pytest.mark.parametrize("counts", [(5,), (0, 5), (22, 22), {0: 3, 1: 5}, 5])
def test_counts_that_cannot_be_dealt_are_refused(counts):
    with pytest.raises(InvalidPosition, match="hand_counts"):
        new_game(2, hand_counts=counts)
