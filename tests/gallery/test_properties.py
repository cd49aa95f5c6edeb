"""What holds in whole games, under any preset, options and accepted part of the gallery."""

import random
from collections import Counter
from contextlib import suppress
from functools import cache

import pytest

from crazy8s import (
    Acted,
    Card,
    GameState,
    InvalidRules,
    Noted,
    Reported,
    Resign,
    deal,
    edit_position,
    gallery,
    intervene,
    legal_moves,
    presets,
    step,
    time_out,
    view_for,
    wire,
)
from crazy8s._game.view import random_state
from crazy8s.testing import check_invariants
from tests.positions import VARIATIONS

SEEDS = range(48)
BASES = [VARIATIONS, *(getattr(presets, name)() for name in presets.__all__)]
OPTIONS = [
    {"several": True},
    {"final_penalty": True},
    {"penalty_ends_turn": False},
    {"play_on": True},
    {"reverse_skips": True},
    {"starter_acts": True},
    {"stack_on": "any"},
    {"no_finish_on": [7, 9]},
    {"last_card_penalty": 2, "last_card_catch": True},
    {"effects": {7: "play_again"}},
    {"effects": {10: "swap_hands"}},
]
HOSTS = [
    lambda referee: referee.end_turn(),
    lambda referee: referee.end_turn(next=0),
    lambda referee: referee.draw(referee.player, 2),
]


def accepted_rules(luck):
    rules = luck.choice(BASES).plus(max_moves=50)
    king = Card(rules.deck.suits[0], 9)
    special = {gallery.Mercy: {"cards": 12}, gallery.KingBackwards: {"king": king}}
    house_rules = [kind(**special.get(kind, {})) for kind in luck.sample(gallery.ALL, 8)]
    for options in *luck.sample(OPTIONS, 3), *({"house_rules": [each]} for each in house_rules):
        with suppress(InvalidRules):
            rules = rules.plus(**options)
    return rules


def play(rules, seed):
    """Play at random, with moves out of turn, time-outs, interventions and resignations."""
    luck = random.Random(seed)
    steps = [deal(max(rules.hand_sizes) if seed % 4 else min(rules.hand_sizes), rules, seed=seed)]
    while (state := steps[-1].state).outcome is None:
        chance, seat = luck.random(), luck.randrange(state.player_count)
        if chance < 0.05:
            steps.append(time_out(state))
        elif chance < 0.08:
            steps.append(intervene(state, luck.choice(HOSTS)))
        elif chance < 0.085:
            steps.append(step(state, Resign(), player=state.current_player))
        else:
            seat = seat if view_for(state, seat).legal_moves else state.current_player
            steps.append(step(state, luck.choice(view_for(state, seat).legal_moves), player=seat))
    return steps


@cache
def game(seed):
    return play(accepted_rules(random.Random(seed)), seed)


each_game = pytest.mark.parametrize("seed", SEEDS)


@each_game
def test_cards_are_conserved_and_the_current_player_has_a_move(seed):
    for at, made in enumerate(game(seed)):
        state = made.state
        cards = Counter([*sum(state.hands, ()), *state.draw_pile, *state.discard_pile])
        assert cards == Counter(state.rules.deck.cards)
        assert state.outcome or legal_moves(state)
        if at % 12 == 0:
            check_invariants(state)


@each_game
def test_the_order_of_the_list_changes_nothing(seed):
    rules = game(seed)[0].state.rules
    backwards = play(rules.replace(house_rules=rules.house_rules[::-1]), seed)
    assert [made.events for made in backwards] == [made.events for made in game(seed)]


@each_game
def test_no_view_or_event_shows_a_hidden_card_or_a_secret_note(seed):
    for at, made in enumerate(game(seed)):
        state, seat = made.state, at % made.state.player_count
        view = view_for(state, seat)
        assert view_for(random_state(view, bytes([at]) * 32), seat) == view
        assert "guilty" not in [*view.notes, *(e.key for e in made.events if type(e) is Noted)]
        if state.secret_notes and not state.outcome:
            assert view_for(edit_position(state, secret_notes={}), seat) == view


@each_game
def test_a_state_saves_and_opens_equal(seed):
    for at, made in enumerate(game(seed)):
        state, turn = made.state, made.state.turn
        pending = turn.act_owed_to or turn.turns_to_miss or turn.aimed_by is not None
        if at % 10 == 0 or state.secret_notes or pending:
            assert wire.loads(wire.dumps(state, include_secrets=True), GameState) == state


def test_those_games_reach_every_rule_that_emits_an_event():
    events = [event for seed in SEEDS for made in game(seed) for event in made.events]
    fired = {e.rule for e in events if type(e) is Reported}
    fired |= {e.name.split()[0] for e in events if type(e) is Acted}
    silent = {"partners", "play_what_you_draw", "gift", "runs"}
    assert fired == {kind.name for kind in gallery.ALL} - silent | {"give", "run"}
