"""The PettingZoo environment."""

from functools import partial
from hashlib import sha256
from typing import ClassVar

import attrs
import pytest
from pettingzoo.test import api_test, seed_test

from crazy8s import (
    Act,
    Ending,
    HouseRule,
    IllegalMove,
    Outcome,
    PlayerView,
    Rules,
    Turn,
    edit_position,
    gallery,
    legal_moves,
    presets,
    text,
    view_for,
    wire,
)
from environment import Crazy8sEnv, features
from tests.positions import ROOT, VARIATIONS, card, cards, position

# PettingZoo excuses only its own games from this advice on observations that carry a mask.
pytestmark = pytest.mark.filterwarnings("ignore:Observation")

GIFT = Rules().plus(gallery.Gift())
SWITCH = wire.loads((ROOT / "examples/rules/switch.json").read_bytes(), Rules)
GAMES = {
    "leaflet": VARIATIONS,
    "countdown": presets.countdown().replace(max_moves=300),
    "switch": SWITCH.replace(effects={3: "swap_hands"}, last_card_catch=True, play_on=True),
    "gallery": presets.classic().plus(*(r() for r in gallery.ALL if r is not gallery.Partners)),
}


@pytest.mark.parametrize("name", GAMES)
def test_it_passes_pettingzoos_own_tests(name):
    api_test(Crazy8sEnv(3, GAMES[name], render_mode="ansi"), num_cycles=100)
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


def play(env, seed):
    """Make the first legal move each time, and give all that the agents were told."""
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, earned, *over, _ = env.last()
        yield agent, seen, earned
        env.step(None if any(over) else seen["action_mask"].argmax())


def test_a_game_cut_short_by_the_move_limit_is_truncated_and_pays_nothing():
    env = Crazy8sEnv(3, Rules(max_moves=4))
    env.reset(seed=1)
    while not env.game.outcome:
        env.step(env.last()[0]["action_mask"].argmax())
    assert all(env.truncations.values())
    assert not any([*env.terminations.values(), *env.rewards.values(), env.last()[1]])


@pytest.mark.parametrize(
    ("name", "digest"), [("leaflet", "bab031c2f490f0b6"), ("switch", "d409dafc1bf9c6a7")]
)
def test_a_policy_trained_on_release_1_2_0s_full_observation_meets_the_same_numbers(name, digest):
    """That release's environment gave the digests."""
    told = sha256()
    for agent, seen, _ in play(Crazy8sEnv(3, GAMES[name]), seed=1):
        told.update(repr((agent, {key: each.tolist() for key, each in seen.items()})).encode())
    assert told.hexdigest()[:16] == digest


def test_an_observation_tells_apart_views_that_differ_in_any_fact():
    view = view_for(position("r3 b1", "g2", "g3", rest="discards", rules=GIFT), 0)
    first, second, *rest = view.discard_pile
    others = {
        "aimed_at": [0, 1],
        "aimed_by": [0, 1],
        "act_owed_to": ["gift"],
        "turns_to_miss": [(1,), (2,), (1, 1)],
    }
    changes = {
        "discard_pile": [(second, first, *rest)],
        "top_card": [card("r6")],
        "called_suit": ["red"],
        "suit_to_follow": ["blue"],
        "current_player": [1, 2],
        "direction": [-1],
        "turn": [
            Turn(**{field.name: value})
            for field in attrs.fields(Turn)
            for value in others.get(field.name) or [field.default + 1]
        ],
        "resigned": [(1,), (2,)],
        "moves_made": [1],
        "outcome": [Outcome(ending=ending, winners=(n,)) for ending in Ending for n in (0, 1)],
        "player": [1],
        "hand": [cards("r3 b2")],
        "hand_counts": [(2, 1, 2)],
        "draw_pile_count": [1],
        "finished": [(1, 2), (2, 1)],
        "levels": [(8, 8, 7), (8, 7, 8)],
        "notes": [{"a": 0}, {"a": -1}, {"b": 0}],
        "exposed": [(1,), (2,)],
        "drawn_card": cards("r3 b1"),
    }
    not_of_the_position = {"rules", "player_count", "revision", "legal_moves"}
    assert {field.name for field in attrs.fields(PlayerView)} == {*changes, *not_of_the_position}
    views = [view, *(attrs.evolve(view, **{key: to}) for key in changes for to in changes[key])]
    assert len({tuple(features(v, ["a", "b"])) for v in views}) == len(views)


def test_under_play_on_a_better_place_earns_more():
    env = Crazy8sEnv(4, Rules(play_on=True))
    earned = {agent: reward for agent, _, reward in play(env, seed=1)}
    (last,) = set(range(4)).difference(env.game.finished)
    by_place = [earned[f"player_{seat}"] for seat in (*env.game.finished, last)]
    assert by_place == pytest.approx([1, 1 / 3, -1 / 3, -1])


@attrs.frozen
class Knock(HouseRule):
    name: ClassVar[str] = "knock"

    def offers(self, at):
        return [Act("knock")] if at.seat == at.player else []

    def after_play(self, table, play):
        table.note("last rank", play.card.rank)


def test_the_acts_and_notes_of_your_own_rule_have_places_once_they_are_named():
    rules = Rules().plus(Knock())
    env = Crazy8sEnv(2, rules, acts=["knock"], notes=["last rank"])
    assert next(play(env, seed=1))[1]["action_mask"][env.actions[Act("knock")]]
    assert list(play(env, seed=1))
    with pytest.raises(ValueError, match="`acts`"):
        list(play(Crazy8sEnv(2, rules), seed=1))
    with pytest.raises(ValueError, match="`notes`"):
        list(play(Crazy8sEnv(2, rules, acts=["knock"]), seed=1))


def test_it_renders_the_table_as_text(capsys):
    asked, watched = Crazy8sEnv(render_mode="ansi"), Crazy8sEnv(render_mode="human")
    for env in (asked, watched):
        env.reset(seed=1)
    table = text.table(view_for(asked.game, 0), names=["player_0", "player_1"])
    assert asked.render() == table == capsys.readouterr().out.strip()
    with pytest.raises(ValueError, match="render_mode"):
        Crazy8sEnv(render_mode="rgb_array")
