"""Values read well in a debugger, an editor and a log."""

import inspect
from types import EllipsisType
from typing import get_type_hints

import attrs
import pytest

import crazy8s
from crazy8s import (
    Card,
    Deck,
    InvalidRules,
    Rules,
    Turn,
    edit_position,
    presets,
    step,
    view_for,
    wire,
)
from crazy8s.scoring import Match, Scoring
from tests.one_line_rules import odd
from tests.positions import VARIATIONS, card, position, random_game
from tests.reference import MODULES


def test_a_repr_shows_what_differs_from_the_defaults():
    assert repr(Rules()) == "Rules()"
    assert repr(VARIATIONS) == "Rules(effects={1: 'skip', 2: 'play_two', 12: 'reverse'})"
    assert repr(Turn(draws_owed=2)) == "Turn(draws_owed=2)"
    assert repr(Scoring(target=50)) == "Scoring(target=50)"


@pytest.mark.parametrize("rules", [VARIATIONS, presets.countdown()])
def test_rules_can_be_typed_back_in(rules):
    assert eval(repr(rules), {"Rules": Rules, "Deck": Deck, "Card": Card}) == rules


def test_a_view_is_one_line_with_its_own_cards():
    state = position("r3 b4", "b5")
    assert repr(view_for(state, 0)) == (
        "<PlayerView of seat 0 holding [red 3, blue 4], "
        "revision 0: seat 0 to move, red 7 up, hands [2, 1]>"
    )
    assert repr(view_for(state, None)).startswith("<PlayerView of a spectator, revision 0")
    assert len(repr(view_for(position("r3", "b5", rest="hand"), 1))) < 250


def test_a_logger_may_take_any_value_apart():
    game = random_game(4, presets.countdown())
    assert len(game.moves) > 300
    for value in game, game.last_step, Match.new(2), view_for(game.state, 0):
        assert attrs.asdict(value)
    assert not attrs.has(type(game.state))


def annotated():
    for module in MODULES[:-1]:  # pydantic's names are aliases
        for value in (getattr(module, name) for name in module.__all__):
            members = vars(value).items() if isinstance(value, type) else ()
            for each in (value, *(member for name, member in members if name[0] != "_")):
                each = getattr(each, "fget", each)
                if inspect.isfunction(each) or inspect.isclass(each):
                    yield each


def test_every_public_annotation_can_be_resolved():
    assert len([get_type_hints(each) for each in annotated()]) > 100
    assert get_type_hints(crazy8s.HouseRule.allows)["at"] is crazy8s.Situation
    assert get_type_hints(step)["player"] == int | EllipsisType


def test_a_rule_may_import_what_its_annotations_name_for_type_checking_only():
    hints = {"name": "ClassVar[str]", "worth": "ClassVar[Mapping[int, Table]]", "a": "c8.Card"}
    given = odd(hints=hints, __module__="types")(card("r3"))
    assert Rules(house_rules=[given]).house_rules == (given,)


@pytest.mark.parametrize(
    ("make", "error", "message"),
    [
        (lambda: Rules().replace(stacking=True), TypeError, "'stacking'; did you mean stack_"),
        (lambda: Rules(wild_rank=[8]), TypeError, "did you mean wild_ranks"),
        (lambda: Scoring(max_round=3), TypeError, "did you mean max_rounds"),
        (lambda: edit_position(position("r3", "b5"), hand=[]), TypeError, "did you mean hands"),
        (lambda: Card("hearts", "Q"), InvalidRules, "write 12 for 'Q'$"),
        (lambda: Card("hearts", "7"), InvalidRules, "must be an integer, not '7'$"),
        (lambda: Rules(draw_limit=0), InvalidRules, "an integer from 1 up, not 0$"),
        (lambda: wire.loads("{}", Rules, house_rules=range(10**12)), TypeError, "^house_rules"),
    ],
)
def test_a_slip_gets_a_quick_error_that_names_what_was_meant(make, error, message):
    with pytest.raises(error, match=message):
        make()
