"""A house rule is saved as its name and settings, and read back only with the caller's class."""

from contextlib import nullcontext
from typing import ClassVar

import attrs
import pytest
from jsonschema import Draft202012Validator

from crazy8s import Card, GameState, HouseRule, InvalidData, InvalidRules, Rules, new_game, wire


@attrs.frozen
class Settings(HouseRule):
    name: ClassVar[str] = "settings"
    kind: int = attrs.field(validator=attrs.validators.ge(-5))
    isOn: bool = True
    word: str = " 星 "
    card: Card = attrs.field(default=Card("red", 3))
    pairs: tuple[tuple[str, Card], ...] = ()
    nothing: tuple[()] = ()


@attrs.frozen
class Bare(HouseRule):
    name: ClassVar[str] = "bare"


OWN = [Settings, Bare]
RULES = Rules(house_rules=[Settings(-1, pairs=(("a", Card("blue", 1)),)), Bare(), Settings(2)])


def read(rule):
    return wire.from_data({"house_rules": [rule]}, Rules, house_rules=OWN).house_rules[0]


def test_a_rule_is_written_as_its_name_and_settings():
    data = wire.to_data(RULES)
    assert data["house_rules"][1] == {"name": "bare", "settings": {}}
    assert data["house_rules"][0]["settings"] == {
        "kind": -1,
        "isOn": True,
        "word": " 星 ",
        "card": {"suit": "red", "rank": 3},
        "pairs": [["a", {"suit": "blue", "rank": 1}]],
        "nothing": [],
    }


@pytest.mark.parametrize("given", [OWN, RULES.house_rules, dict.fromkeys(OWN).keys()], ids=type)
def test_classes_or_their_instances_read_it_back(given):
    assert wire.loads(wire.dumps([RULES]), list[Rules], house_rules=given) == [RULES]


def test_no_class_is_remembered_from_an_earlier_call():
    text = wire.dumps(new_game(2, RULES), include_secrets=True)
    assert wire.loads(text, GameState, house_rules=OWN).rules == RULES
    message = r"^\$\.rules\.house_rules\[1\]\.name: unknown house rule 'bare'; .*house_rules="
    with pytest.raises(InvalidData, match=message):
        wire.loads(text, GameState, house_rules=[Settings])


def test_the_class_passed_is_the_class_built():
    @attrs.frozen
    class Other(HouseRule):
        name: ClassVar[str] = "bare"

    text = wire.dumps(new_game(2, Rules(house_rules=[Bare()])), include_secrets=True)
    for kind in (Bare, Other):
        assert wire.loads(text, GameState, house_rules=[kind]).rules.house_rules == (kind(),)
    with pytest.raises(InvalidRules, match="two classes have this name"):
        wire.loads(text, GameState, house_rules=[Bare, Other])


def test_a_save_made_before_a_setting_was_added_takes_its_default():
    data = wire.to_data(new_game(2, RULES), include_secrets=True)
    data["rules"]["house_rules"][2]["settings"] = {"kind": 2}
    assert wire.from_data(data, GameState, house_rules=OWN).rules == RULES


def changed_rule(**fields):
    kind = attrs.make_class("Changed", fields, bases=(HouseRule,), frozen=True)
    kind.name, kind.__annotations__ = "changed", {name: f.type for name, f in fields.items()}
    return kind


@pytest.mark.parametrize(
    "fields",
    [
        {"count": attrs.field(type=int, default=1)},
        {},
        {"cards": attrs.field(type=str)},
        {"cards": attrs.field(type=int), "count": attrs.field(type=int)},
        {"cards": attrs.field(type=int, validator=attrs.validators.gt(5))},
    ],
    ids=["renamed", "removed", "of another type", "added with no default", "stricter"],
)
def test_a_save_that_a_changed_setting_shuts_out_says_how_to_keep_it_opening(fields):
    old = changed_rule(cards=attrs.field(type=int))
    saved = wire.dumps(new_game(2, Rules().plus(old(3))), include_secrets=True)
    with pytest.raises(InvalidData, match=r"house_rules\[0\]\.settings.*keep each old setting"):
        wire.loads(saved, GameState, house_rules=[changed_rule(**fields)])
    advised = changed_rule(cards=attrs.field(type=int), count=attrs.field(type=int, default=1))
    assert wire.loads(saved, GameState, house_rules=[advised]).rules.house_rules == (advised(3),)


def test_a_person_may_type_a_rule_loosely():
    assert read("Bare") == read({"Name": "bare"}) == Bare()
    typed = {"KIND": "4", "is_on": "False", "card": "Blue 2", "pairs": [["x", "y7"]]}
    assert read({"name": "settings", "settings": typed}) == Settings(
        4, False, card=Card("blue", 2), pairs=(("x", Card("yellow", 7)),)
    )


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, r"settings\.kind: this key is missing"),
        ({"kind": True}, r"settings\.kind: expected an integer, not a boolean"),
        ({"kind": 1, "wurd": ""}, "did you mean word"),
        ({"kind": 1, "pairs": [["a"]]}, r"settings\.pairs\[0\]: expected 2 items, not 1"),
        ({"kind": -9}, "house rule 'settings' refuses these: 'kind' must be >= -5"),
        ([], "settings: expected an object"),
    ],
)
def test_a_bad_setting_is_named(settings, message):
    with pytest.raises(InvalidData, match=message):
        read({"name": "settings", "settings": settings})


@pytest.mark.parametrize("given", [None, Bare, Bare(), "bare", ["bare"], [int]], ids=repr)
def test_house_rules_must_be_a_list_of_classes(given):
    with pytest.raises(TypeError, match=r"^house_rules"):
        wire.schema(Rules, house_rules=given)


@pytest.mark.parametrize(
    ("typed", "is_valid"),
    [
        ("bare", True),
        ({"name": "runs"}, True),
        ({"name": "settings", "kind": 1, "card": "blue 2"}, True),
        ("bear", False),
        ({"name": "settings"}, False),
        ({"name": "gift", "rnak": 5}, False),
        ({"rank": 5}, False),
    ],
)
def test_the_schema_of_a_rules_file_takes_a_rule_as_loading_does(typed, is_valid):
    schema = Draft202012Validator(wire.schema(Rules, house_rules=OWN))
    assert schema.is_valid({"house_rules": [typed]}) == is_valid
    with nullcontext() if is_valid else pytest.raises(InvalidData):
        read(typed)


def test_a_schema_has_the_settings_of_the_classes_given():
    data = wire.to_data(RULES)
    exact, general = wire.schema(Rules, house_rules=OWN), wire.schema(Rules)
    Draft202012Validator.check_schema(exact)
    Draft202012Validator(exact).validate(data)
    data["house_rules"][0]["settings"]["pairs"][0].reverse()
    assert not Draft202012Validator(exact).is_valid(data)
    Draft202012Validator(general).validate(data)
