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
    Acted,
    Announce,
    Catch,
    Draw,
    Effect,
    Event,
    HouseRule,
    InvalidRules,
    Play,
    Referee,
    Rules,
    Table,
    presets,
    testing,
)
from crazy8s._game.record import entries_of
from crazy8s.testing import check_invariants
from crazy8s.testing._house_rules import EVERY_VERB, HOST_VERBS, VERBS
from tests.one_line_rules import doing, rule
from tests.positions import moves, position

FIELDS = list(attrs.fields_dict(Rules))
FIRST_HOOKS = ("allows", "forbids", "choices", "after_play", "describe", "describe_choice")
LATER_FIELDS = FIELDS[FIELDS.index("max_moves") + 1 :]  # those that release 1.0.0 lacks
EVENTS = get_args(Event)
FIRST_NEW = EVENTS.index(Acted)  # and those that release 1.1.0 lacks
LOOKING = {"hand_of", "drawn"}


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


@given(testing.rules())
def test_unasked_nothing_is_drawn_that_the_first_release_lacks(rules):
    assert all(getattr(rules, name) == getattr(Rules(), name) for name in LATER_FIELDS)
    assert set(rules.effects.values()) <= {"skip", "play_two", "reverse"}
    assert all(type(key) is int and key not in rules.wild_ranks for key in rules.effects)
    assert rules.wild_play != "must_match"


def test_extended_games_reach_every_option_effect_hook_verb_event_and_off_turn_move():
    games = sample(testing.games(extended=True), 300)
    rule_sets = [game.start.rules for game in games]
    for name in FIELDS:
        varies = len({getattr(rules, name) for rules in rule_sets}) > 1
        assert varies == (name != "callable_suits"), name
    assert {it for rules in rule_sets for it in rules.effects.values()} == set(get_args(Effect))
    kinds = {type(each) for rules in rule_sets for each in rules.house_rules}
    assert set().union(*map(public, kinds)) == set(FIRST_HOOKS)
    assert set(VERBS) == public(Table) - LOOKING - {"discard", "give", "remove", "end_turn"}
    assert {type(event) for game in games for event in game.events()} == set(EVENTS[:FIRST_NEW])
    assert {Catch(), Announce()} <= {
        move
        for game in games
        for state, (seat, move) in zip(game.states(), game.moves, strict=False)
        if seat != state.current_player
    }


def test_hosted_games_reach_the_later_hooks_verbs_events_and_moves_off_turn():
    games = sample(testing.games(hosted=True), 200)
    kinds = {type(each) for game in games for each in game.start.rules.house_rules}
    assert set().union(*map(public, kinds)) == public(HouseRule)
    assert (set(EVERY_VERB), set(HOST_VERBS)) == (
        public(Table) - LOOKING,
        public(Referee) - LOOKING,
    )
    assert {type(event) for game in games for event in game.events()} >= set(EVENTS[FIRST_NEW:])
    assert any(game.start.rules.callable_suits for game in games)
    assert {Act, Play} <= {
        type(entry[1])
        for game in games
        for state, entry in zip(game.states(), entries_of(game), strict=False)
        if len(entry) == 2 and entry[0] != state.current_player
    }


def test_rules_with_a_house_rule_of_the_users_are_played_as_they_are():
    rules = doing(lambda table: table.note("threes", 1), max_moves=80)
    assert any(state.notes for state in sample(testing.states(rules), 20))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: testing.states(presets.classic), "^rules must be Rules or a strategy.*; call it$"),
        (lambda: testing.games("classic"), "^rules must be Rules or a strategy.*not 'classic'$"),
        (lambda: sample(testing.games(st.just(3)), 1), "^rules: each value drawn must be"),
        (lambda: testing.rules(extended="yes"), "^extended must be of type bool"),
        (lambda: testing.games(hosted=1), "^hosted must be of type bool"),
        (lambda: testing.states(Rules(), extended=1), "^extended must be of type bool"),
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
        ("pile", (), "position is unsound"),
        ("listed", (), "no legal move"),
        ("listed", (Draw(), Draw()), "listed twice"),
        ("listed", (Draw(),), "judge a move differently"),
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
