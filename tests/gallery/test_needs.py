"""A rule that is accepted has what it needs, and files and saves know the gallery by name."""

import json
import re
import subprocess
import sys
from itertools import combinations
from typing import ClassVar

import attrs
import pytest

from crazy8s import (
    Card,
    Deck,
    GameState,
    HouseRule,
    InvalidData,
    InvalidPosition,
    InvalidRules,
    Rules,
    deal,
    gallery,
    new_game,
    presets,
    wire,
)
from crazy8s._game.deal import deal_round
from tests.positions import ROOT, VARIATIONS, position

NEEDY = [
    gallery.JumpIn(),
    gallery.Partners(),
    gallery.PlayWhatYouDraw(),
    gallery.KingBackwards(Card("red", 11)),
    gallery.Challenge(),
    gallery.ReturnPenalty(),
    gallery.SkipsAddUp(),
]
each_needy = pytest.mark.parametrize("rule", NEEDY, ids=lambda rule: rule.name)


@each_needy
def test_a_rule_that_lacks_an_option_is_refused_only_at_the_start_of_a_game(rule):
    rules = Rules(house_rules=[rule])
    for start in new_game, deal:
        with pytest.raises(InvalidRules, match=rf"'{rule.name}' needs \w+=.*rules\.plus\("):
            start(4, rules)
    state = position("r3", "b5", rules=rules)
    assert wire.loads(wire.dumps(state, include_secrets=True), GameState) == state
    assert deal_round(4, rules, seed=1, first_player=0, revision=7).state.revision == 7
    assert new_game(4, Rules().plus(rule)).outcome is None


@each_needy
@pytest.mark.parametrize("deck", [Rules().deck, Deck(Rules().deck.cards[1:])], ids=["48", "47"])
def test_the_line_that_a_rules_file_is_told_to_add_is_what_plus_supplies(rule, deck):
    with pytest.raises(InvalidRules) as error:
        new_game(4, Rules(deck=deck, house_rules=[rule]))
    line = str(error.value).partition("in a rules file write ")[2]
    data = {
        "deck": wire.to_data(deck),
        "house_rules": wire.to_data(Rules(house_rules=[rule]))["house_rules"],
    }
    assert wire.from_data(data | json.loads(f"{{{line}}}"), Rules) == Rules(deck=deck).plus(rule)


def test_a_rule_takes_the_cards_that_the_rules_already_have():
    switch, pesten = presets.switch(), presets.pesten()
    assert switch.plus(gallery.ReturnPenalty()).replace(house_rules=[]) == switch
    assert pesten.plus(gallery.Challenge()).draw_penalties == pesten.draw_penalties
    assert presets.classic().plus(gallery.Partners()).hand_sizes == {4: 5}


@pytest.mark.parametrize(
    ("rules", "rule", "options", "message"),
    [
        (Rules(), gallery.KingBackwards(), {}, "'king_backwards'.*no spades 13: set king"),
        (Rules(), gallery.Gift(13), {}, "'gift'.*no rank 13"),
        (Rules(), gallery.DiscardAll(8), {}, "'discard_all'.*wild_ranks"),
        (presets.countdown(), gallery.DiscardAll(5), {}, "'discard_all'.*wild_ranks"),
        (Rules(), gallery.Runs(13), {}, "'runs'.*no run of 13"),
        (Rules(), gallery.Runs(1), {}, "'runs'.*shortest"),
        (Rules(), gallery.Mercy(8), {}, "'mercy'.*hand_sizes deals 8"),
        (Rules(), gallery.Mercy(47), {}, "'mercy'.*more than 46"),
        (Rules(wild_ranks=[]), gallery.DrawUntil(), {}, "'draw_until'.*wild_ranks"),
        (Rules(wild_ranks=[]), gallery.Challenge(), {}, "'challenge'.*wild_ranks"),
        (Rules(), gallery.Challenge(extra=-1), {}, "'challenge'.*extra"),
        (VARIATIONS, gallery.Challenge(), {}, "'challenge'.*'play_two'"),
        (Rules(effects={12: "skip"}), gallery.ReturnPenalty(), {}, "'return_penalty'.*reverse"),
        (Rules(effects={1: "reverse"}), gallery.SkipsAddUp(), {}, "'skips_add_up'.*skip"),
        (Rules(house_rules=[gallery.Gift(5)]), gallery.Gift(), {}, "'gift'.*listed twice"),
        (Rules(), gallery.Partners(), {"hand_sizes": {3: 5}}, "'partners' needs hand_sizes"),
        (Rules(), gallery.JumpIn(), {"deck": Rules().deck}, "'jump_in' needs deck"),
        (Rules(), gallery.PlayWhatYouDraw(), {"must_play": True}, "needs must_play=False"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_honoured_is_refused_by_name(rules, rule, options, message):
    with pytest.raises(InvalidRules, match=message):
        rules.plus(rule, **options)


def test_partners_refuse_three_seats():
    with pytest.raises(InvalidPosition, match=r"hand_sizes \(4\), not 3"):
        new_game(3, Rules().plus(gallery.Partners()))


def test_all_twelve_combine_in_the_order_in_which_they_run_and_each_is_in_the_docs():
    assert len(presets.classic().plus(*[kind() for kind in gallery.ALL]).house_rules) == 12
    assert [kind.run_order for kind in gallery.ALL] == list(range(10, 130, 10))
    page = (ROOT / "docs/house-rules.md").read_text(encoding="utf-8")
    assert [kind for kind in gallery.ALL if f"`{kind.__name__}(" not in page] == []


def test_the_gallery_imports_only_public_names():
    for path in (ROOT / "src/crazy8s/gallery").glob("*.py"):
        assert not re.search(
            r"^from (\.\.|crazy8s\.(?!scoring ))", path.read_text(encoding="utf-8"), re.M
        )


def test_the_gallery_is_loaded_only_when_it_is_used():
    code = "import crazy8s, sys; assert 'crazy8s.gallery' not in sys.modules; crazy8s.gallery.Gift"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_rules_file_names_gallery_rules():
    text = '{"house_rules": ["Mercy", {"name": "gift", "settings": {"rank": 5}}]}'
    assert wire.loads(text, Rules) == Rules().plus(gallery.Mercy(), gallery.Gift(5))


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("mercey", "did you mean mercy"),
        ({"name": "mercy", "settings": {"card": 9}}, "did you mean cards"),
        ("zzz", "the known ones are jump_in"),
    ],
)
def test_a_misspelt_name_or_setting_gets_a_suggestion(rule, message):
    with pytest.raises(InvalidData, match=message):
        wire.from_data({"house_rules": [rule]}, Rules)


def test_a_class_of_the_users_own_outranks_the_gallerys():
    @attrs.frozen
    class Mercy(HouseRule):
        name: ClassVar[str] = "mercy"

    rules = wire.from_data({"house_rules": ["mercy", "runs"]}, Rules, house_rules=[Mercy])
    assert rules.house_rules == (Mercy(), gallery.Runs())


def test_a_rules_file_may_name_its_schema():
    assert wire.loads('{"$schema": "rules.schema.json"}', Rules) == Rules()
    assert "$schema" in wire.schema(Rules)["properties"]


def test_the_line_to_add_gives_a_regular_deck_by_its_suits_and_ranks():
    with pytest.raises(InvalidRules, match=r'"deck": \{"suits": .*, "copies": 2\}$'):
        new_game(2, Rules(house_rules=[gallery.JumpIn()]))


def test_one_call_of_plus_supplies_the_same_options_in_any_order():
    for one, other in combinations([kind() for kind in gallery.ALL], 2):
        both = [presets.classic().plus(*pair) for pair in ((one, other), (other, one))]
        assert both[0].replace(house_rules=()) == both[1].replace(house_rules=())
