"""The "how to play": what each option adds, and that it leaves out what cannot come up."""

from typing import get_args

import attrs
import pytest
from hypothesis import given

from crazy8s import Card, Effect, Rules, presets, testing
from crazy8s.text import describe, phrases
from tests.positions import LEAFLET, PENALTIES, VARIATIONS, card
from tests.text.games import FRENCH, SWAPS, Demands, by_its_words

SKIPS = Rules(effects={1: "skip"})
MUST_MATCH = Rules(wild_play="must_match", draw_penalties={8: 4})


TOLD = [
    (LEAFLET, {"deck": FRENCH.deck}, "suit or rank"),
    (LEAFLET, {"hand_sizes": {2: 7, 6: 7}}, "With 2 or 6 players, each gets 7 cards"),
    (LEAFLET, {"wild_ranks": [8, 11]}, "An 8 or an 11 is wild"),
    (LEAFLET, {"wild_play": "any_time"}, "on any card"),
    (LEAFLET, {"wild_play": "strict"}, "in your hand matches."),
    (LEAFLET, {"effects": {3: "skip", 4: "skip"}}, "A 3 or a 4 costs the next player"),
    (VARIATIONS, {"play_two_mode": "one_by_one"}, "play one at a time"),
    (
        FRENCH,
        {"draw_penalties": {12: 1, Card("spades", 12): 5}},
        "A queen (but not the queen of spades) makes",
    ),
    (LEAFLET, {"draw_ends_turn": "never"}, "can be played at once"),
    (LEAFLET, {"draw_ends_turn": "always"}, "just one card"),
    (LEAFLET, {"must_play": False}, "or prefer not to"),
    (LEAFLET, {"draw_limit": 3}, "at most 3 cards"),
    (LEAFLET, {"empty_pile": "pass"}, "pass instead"),
    (PENALTIES.replace(stack_draws=False), {"stack_draws": True}, "pass the total on"),
    (VARIATIONS, {"starter_acts": True}, "turned up at the start"),
    (VARIATIONS, {"reverse_skips": True}, "With two players, it also"),
    (LEAFLET, {"max_moves": 50}, "after 50 moves"),
    (LEAFLET, {"effects": {3: "play_again"}}, "A 3 gives you another turn"),
    (LEAFLET, {"effects": {card("r3"): "swap_hands"}}, "Red 3 makes you swap hands"),
    (LEAFLET, {"effects": {3: "rotate_hands"}}, "hand all their cards to the next"),
    (LEAFLET, {"effects": {8: "all_draw"}}, "An 8 makes every other player draw"),
    (PENALTIES, {"effects": {3: "cancel"}}, "A 3 cancels a penalty"),
    (PENALTIES, {"effects": {card("r2"): "skip"}}, "A 2 (but not red 2) makes"),
    (LEAFLET, {"wild_play": "must_match"}, "only if it has the colour to follow"),
    (LEAFLET, {"wild_on_wild": False}, "in your hand matches. But it may never go on"),
    (PENALTIES, {"draw_penalties": {8: 4}}, "As an answer to a penalty or a skip, it need not"),
    (LEAFLET, {"no_finish_on": [8, card("r1")]}, "not play an 8 or red 1 when it is the only"),
    (VARIATIONS, {"starter": "plain"}, "A card with an effect or a penalty never starts"),
    (LEAFLET, {"starter": "any"}, "counts as an ordinary card"),
    (LEAFLET, {"drawn_card_only": True}, "only the card that you drew last"),
    (PENALTIES, {"stack_on": "rank"}, "a penalty card of the same rank"),
    (PENALTIES, {"stack_on": "any"}, "any penalty card"),
    (PENALTIES, {"penalty_ends_turn": False}, "2 cards before their turn"),
    (PENALTIES, {"final_penalty": True}, "the next player still draws"),
    (PENALTIES, {"draw_limit": 1}, "as a penalty do not count"),
    (VARIATIONS, {"answer_skips": True}, "hand the skip on"),
    (LEAFLET, {"several": True}, "several cards of one number"),
    (SKIPS, {"several": True}, "skips one more player"),
    (SWAPS, {"several": True}, "a card that asks for a choice"),
    (PENALTIES, {"several": True}, "penalties add up"),
    (LEAFLET, {"last_card_penalty": 2}, 'say "last card", or draw 2 cards'),
    (SWAPS, {"last_card_penalty": 2}, "if that card gives your hand away"),
    (Rules(last_card_penalty=1), {"last_card_catch": True}, "may catch you"),
    (MUST_MATCH, {"stack_on": "any"}, "as an answer to a penalty, an 8 need not match"),
    (MUST_MATCH, {"effects": {card("r8"): "cancel"}}, "a penalty, red 8 need not match"),
    (LEAFLET, {"callable_suits": ["blue", "red"]}, "The call must be red or blue."),
    (Rules(starter="any"), {"callable_suits": ["red"]}, "cannot be called never starts"),
    (Rules(several=True), {"drawn_card_only": True}, "the rest need not be"),
    (
        PENALTIES.replace(drawn_card_only=True),
        {"penalty_ends_turn": False},
        "Drawing a penalty does not limit",
    ),
    (LEAFLET, {"play_on": True}, "play on for places"),
    (LEAFLET, {"countdown": True}, "Everyone starts at level 8"),
    (LEAFLET, {"house_rules": [Demands()]}, "House rule: An 11 names a rank."),
]


def test_every_option_and_effect_is_in_the_how_to_play():
    told = {option for _, change, _ in TOLD for option in change}
    missing = set(attrs.fields_dict(Rules)) - told
    assert not missing, "explain it in text/_how_to_play.py, in both languages, and add it to TOLD"
    for effect in get_args(Effect):
        assert f"rules.effect.{effect}" in phrases(), "add its phrase in both languages"


@pytest.mark.parametrize(("base", "change", "said"), TOLD, ids=by_its_words)
def test_how_to_play_follows_each_option(base, change, said):
    changed = base.replace(**change)
    assert said in describe(changed)
    assert said not in describe(base)
    assert describe(changed, lang="zh-Hant") != describe(base, lang="zh-Hant")


def test_how_to_play_uses_the_chinese_leaflets_terms():
    told = describe(LEAFLET, lang="zh-Hant")
    assert all(term in told for term in ["瘋狂八八", "手牌", "抽牌堆", "棄牌堆", "顏色", "數字"])


def test_another_deck_is_not_called_by_the_games_name():
    assert describe(FRENCH, lang="zh-Hant").startswith("這副牌共有 52 張牌，分為梅花、")


@pytest.mark.parametrize(
    ("base", "change"),
    [
        (LEAFLET, {"effects": {3: "cancel"}}),
        (LEAFLET, {"answer_skips": True, "reverse_skips": True, "starter_acts": True}),
        (LEAFLET, {"stack_on": "any", "penalty_ends_turn": False, "final_penalty": True}),
        (LEAFLET, {"starter": "plain"}),
        (Rules(starter="any"), {"callable_suits": LEAFLET.deck.suits}),
        (Rules(wild_ranks=()), {"wild_on_wild": False, "starter": "any"}),
        (Rules(hand_sizes={2: 7}), {"play_on": True}),
        (Rules(draw_ends_turn="always"), {"drawn_card_only": True, "draw_limit": 2}),
        (VARIATIONS.replace(starter="plain"), {"starter_acts": True}),
        (SWAPS, {"starter_acts": True}),
        (Rules(effects={8: "skip"}), {"starter_acts": True}),
        (
            Rules(effects={Card(s, 3): "skip" for s in LEAFLET.deck.suits}),
            {"draw_penalties": {3: 2}},
        ),
    ],
)
def test_what_cannot_come_up_is_left_out(base, change):
    assert describe(base.replace(**change)) == describe(base)


def test_only_the_cards_that_act_as_starters_are_said_to():
    rules = Rules(effects={1: "skip", 3: "all_draw", 8: "reverse"}, starter_acts=True)
    assert "If a 1 is turned up" in describe(rules)
    assert "If a 1 or an 8 is turned up" in describe(rules.replace(starter="any"))


def test_countdown_has_no_fixed_wild_and_is_won_on_levels():
    told = describe(presets.countdown())
    assert "whose rank is your level is wild for you" in told
    assert "the lowest level wins" in told
    assert "An 8 is wild" not in told
    assert "empty their hand wins" not in told


@attrs.frozen
class Shouts(Demands):
    def describe(self, lang):
        return f"{lang}\n\x1b[2J{{card}}"


def test_a_house_rules_line_is_asked_for_in_the_language_and_stays_text():
    told = describe(Rules(house_rules=[Shouts()]), lang="zh_HK")
    assert told.endswith("\n自訂規則：zh-Hant \ufffd[2J{card}")


@given(testing.rules())
def test_any_rules_are_told_in_both_languages_and_mention_wilds_only_if_there_are_any(rules):
    rules = rules.replace(house_rules=())
    english, chinese = describe(rules), describe(rules, lang="zh-Hant")
    assert ("wild" in english) == ("萬用牌" in chinese) == bool(rules.wild_ranks)
    assert len(english.splitlines()) == len(chinese.splitlines())
