"""The PettingZoo environment."""

from functools import partial

import pytest
from pettingzoo.test import api_test, seed_test

from crazy8s import IllegalMove, Rules, edit_position, legal_moves, presets, wire
from environment import Crazy8sEnv
from tests.table import ROOT, VARIATIONS

# PettingZoo excuses only its own games from this advice on observations that carry a mask.
pytestmark = pytest.mark.filterwarnings("ignore:Observation", "ignore:Environment has not defined")

SWITCH = wire.loads((ROOT / "examples/rules/switch.json").read_bytes(), Rules)
GAMES = {
    "leaflet": VARIATIONS,
    "countdown": presets.countdown().replace(max_moves=300),
    "switch": SWITCH.replace(effects={3: "swap_hands"}, last_card_catch=True, play_on=True),
}


@pytest.mark.parametrize("name", GAMES)
def test_it_passes_pettingzoos_own_tests(name):
    api_test(Crazy8sEnv(3, GAMES[name]), num_cycles=300)
    seed_test(partial(Crazy8sEnv, 3, GAMES[name]), num_cycles=100)


def test_the_mask_is_the_legal_moves_and_only_the_winner_is_rewarded():
    env, rewards = Crazy8sEnv(3, VARIATIONS), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        (allowed,) = seen["action_mask"].nonzero()
        assert {env.moves[action] for action in allowed} == set(legal_moves(env.game))
        env.step(None if over else allowed[0])
    assert sorted(rewards.values()) == [-1, -1, 1]
    assert rewards[f"player_{env.game.outcome.winners[0]}"] == 1


def test_an_observation_does_not_depend_on_the_others_cards():
    env = Crazy8sEnv(3)
    env.reset(seed=1)
    before, (mine, second, third) = env.observe("player_0"), env.game.hands
    env.game = edit_position(env.game, hands=[mine, third, second], draw_pile=None)
    assert (env.observe("player_0")["observation"] == before["observation"]).all()


def test_an_action_outside_the_mask_is_refused():
    env = Crazy8sEnv()
    env.reset(seed=1)
    with pytest.raises(IllegalMove):
        env.step(len(env.moves) - 1)
    with pytest.raises(ValueError, match="action must be"):
        env.step(-1)
