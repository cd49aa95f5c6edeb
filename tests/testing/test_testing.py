"""`crazy8s.testing`, on which the properties rest."""

import subprocess
import sys
from typing import get_args

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crazy8s import (
    Act,
    Announce,
    Catch,
    Draw,
    Effect,
    Ending,
    Event,
    HouseRule,
    InvalidRules,
    Play,
    Referee,
    Resign,
    Rules,
    Table,
    gallery,
    presets,
    testing,
)
from crazy8s.testing import check_invariants
from crazy8s.testing._house_rules import OffersActs
from crazy8s.testing._rule_sets import _gallery_rule, _options
from crazy8s.testing._verbs import HOST_VERBS, RULE_VERBS
from tests.one_line_rules import doing, rule
from tests.positions import moves, position
from tests.properties.games import turns_of

ADD_TO = "add it to {} in src/crazy8s/testing/{}.py"


def sample(strategy, size):
    found = []

    @settings(settings.get_profile("quick"), max_examples=size)
    @given(strategy)
    def collect(value):
        found.append(value)

    collect()
    return found


def public(kind):
    members = {name: member for base in kind.__mro__[:2] for name, member in vars(base).items()}
    members = vars(kind) if issubclass(kind, HouseRule) else members
    return {name for name, member in members.items() if callable(member) and name[0] != "_"}


@pytest.fixture(scope="module")
def games():
    """The rarest things need several options at once, so some games are given them."""
    party = presets.switch().plus(*(kind() for kind in gallery.ALL), last_card_catch=True)
    acts = Rules(max_moves=60).plus(OffersActs(3, False, ()), effects={7: "swap_hands"})
    chosen = st.sampled_from([party.replace(max_moves=150), acts])
    return sample(testing.games(), 300) + sample(testing.games(chosen), 20)


def test_the_strategies_vary_every_option_by_itself():
    varied = {*_options(Rules()), "deck", "hand_sizes", "effects", "draw_penalties", "house_rules"}
    for name in attrs.fields_dict(Rules):
        assert name in varied, f"Rules.{name}: " + ADD_TO.format("_options", "_rule_sets")


def test_the_strategies_have_every_gallery_rule_and_vary_its_settings():
    drawn = sample(_gallery_rule(Rules().deck), 300)
    advice = ADD_TO.format("_gallery_rule", "_rule_sets")
    for kind in gallery.ALL:
        found = [each for each in drawn if type(each) is kind]
        assert found, f"{kind.__name__}: {advice}"
        for name in attrs.fields_dict(kind):
            values = {getattr(each, name) for each in found}
            assert len(values) > 1, f"{kind.__name__}.{name}: {advice}"


def test_games_reach_every_option_and_effect(games):
    rule_sets = [game.start.rules for game in games]
    for name in attrs.fields_dict(Rules):
        assert len({getattr(rules, name) for rules in rule_sets}) > 1, name
    assert {it for rules in rule_sets for it in rules.effects.values()} == set(get_args(Effect))


def test_games_reach_every_hook_and_verb(games):
    kinds = {type(each) for game in games for each in game.start.rules.house_rules}
    for hook in public(HouseRule) - set().union(*map(public, kinds)):
        pytest.fail(f"HouseRule.{hook}: " + ADD_TO.format("a rule", "_house_rules"))
    called_elsewhere = {"require_act", "drawn"}  # by OffersActs, and with "discard"
    for verb in public(Table) - {*RULE_VERBS, *called_elsewhere}:
        pytest.fail(f"Table.{verb}: " + ADD_TO.format("RULE_VERBS", "_verbs"))
    for verb in public(Referee) - {*HOST_VERBS, "hand_of"}:
        pytest.fail(f"Referee.{verb}: " + ADD_TO.format("HOST_VERBS", "_verbs"))


def test_games_reach_every_ending(games):
    assert {game.state.outcome.ending for game in games} == set(Ending)


def test_games_reach_every_event_of_a_game(games):
    missed = set(get_args(Event)) - {type(event) for game in games for event in game.events()}
    assert {kind.__name__ for kind in missed} <= {"RoundBegan", "RoundEnded", "TookBack"}


def test_games_reach_every_move_out_of_turn(games):
    turns = [turn for game in games for turn in turns_of(game)]
    kinds = {type(move) for state, seat, move, _ in turns if seat != state.current_player}
    assert kinds == {Act, Announce, Catch, Play, Resign}


def test_rules_with_a_house_rule_of_the_users_are_played_as_they_are():
    rules = doing(lambda table: table.note("threes", 1), max_moves=80)
    assert any(state.notes for state in sample(testing.states(rules), 20))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: testing.states(presets.classic), "^rules must be Rules or a strategy.*; call it$"),
        (lambda: testing.games("classic"), "^rules must be Rules or a strategy.*not 'classic'$"),
        (lambda: sample(testing.games(st.just(3)), 1), "^rules: each value drawn must be"),
    ],
)
def test_a_wrong_argument_is_named(make, message):
    with pytest.raises(InvalidRules, match=message):
        make()


def test_check_invariants_wants_a_state():
    with pytest.raises(TypeError, match=r"^state must be a GameState"):
        check_invariants(Rules())


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("pile", (), "position is invalid"),
        ("listed", (), "no legal move"),
        ("listed", (Draw(), Draw()), "listed twice"),
        ("listed", moves("r3 r4"), "not the moves listed"),
    ],
)
def test_check_invariants_notices_a_corrupt_state(field, value, message):
    state = position("r3", "b5")
    setattr(state._board, field, value)
    with pytest.raises(AssertionError, match=message):
        check_invariants(state)


def test_check_invariants_notices_a_hook_that_is_not_pure():
    answers = iter([True])
    once = rule(allows=lambda at, card: next(answers, False))
    with pytest.raises(AssertionError, match=r"judge a move differently|not the moves listed"):
        check_invariants(position("b4", "b5", rules=Rules(house_rules=[once])))


def test_check_invariants_works_without_hypothesis_and_the_strategies_ask_for_it():
    code = (
        "import sys; sys.modules['hypothesis'] = None\n"
        "from crazy8s import new_game, testing\n"
        "testing.check_invariants(new_game(2)); print('checked'); testing.states()"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout == "checked\n"
    assert "need Hypothesis" in result.stderr
