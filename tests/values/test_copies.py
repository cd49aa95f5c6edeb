"""Copying, pickling, comparing and hashing states, views and rules."""

import copy
import pickle
import subprocess
import sys
from itertools import combinations

import attrs
import pytest

from crazy8s import Deck, Rules, Turn, apply_move, edit_position, legal_moves, view_for, wire
from crazy8s._game.state import assemble, board_of, parts_of
from crazy8s._rules import rules as rules_module
from crazy8s._rules.lookup import as_set, lookup_of
from tests.bots.house import GALLERY
from tests.positions import LEAFLET, cards, position, random_game
from tests.wire.samples import EVERYTHING, TRADING

TRIPLES = Rules(
    deck=Deck(cards("r1 r2 r3 b1 b2 b8") * 3),
    hand_sizes={3: 3},
    draw_ends_turn="never",
    drawn_card_only=True,
)
RULE_SETS = [LEAFLET, TRIPLES, EVERYTHING, TRADING, GALLERY["jump_in"], GALLERY["challenge"]]


def pickled(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy])
def test_an_immutable_value_is_its_own_copy(copier):
    state = position("r3", "b5")
    for value in state, view_for(state, 0), state.rules:
        assert copier(value) is value


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_state_is_the_same_after_a_pickle_or_a_save_and_plays_on_alike(rules):
    for state in random_game(3, rules, length=60).states():
        saved = wire.dumps(state, include_secrets=True)
        for again in pickled(state), wire.loads(saved, type(state), house_rules=rules.house_rules):
            assert (again, hash(again), parts_of(again)) == (state, hash(state), parts_of(state))
            assert legal_moves(again) == legal_moves(state)
            for move in legal_moves(state)[:1]:
                assert apply_move(again, move) == apply_move(state, move)


def test_it_does_not_matter_which_of_two_identical_cards_lies_where():
    states = [s for seed in range(5) for s in random_game(3, TRIPLES, seed, length=40).states()]
    rebuilt = [assemble(parts_of(state)) for state in states]
    assert sum(board_of(a).hands != board_of(b).hands for a, b in zip(states, rebuilt, strict=True))
    assert states == rebuilt
    assert [*map(hash, states)] == [*map(hash, rebuilt)]
    assert len(set(map(hash, states))) == len(states)


def test_sets_of_cards_have_the_same_first_copies_exactly_if_they_hold_the_same_cards():
    lookup = lookup_of(TRIPLES)
    sets = [as_set(numbers) for size in range(5) for numbers in combinations(range(9), size)]
    pairs = {(lookup.with_first_copies(each), lookup.cards_in(each)) for each in sets}
    assert len(pairs) == len(dict(pairs)) == len({held for _, held in pairs})


@pytest.mark.parametrize("rules", [LEAFLET, GALLERY["jump_in"]])
def test_states_differ_if_a_card_or_the_turn_does(rules):
    state = position("r3 g1", "b5", rules=rules)
    pile, discards = state.draw_pile, state.discard_pile
    for changes in (
        {"hands": state.hands[::-1]},
        {"draw_pile": pile[::-1]},
        {"draw_pile": pile[:-1], "discard_pile": pile[-1:] + discards},
        {"turn": Turn(cards_drawn=1)},
        {"rules": rules.replace(max_moves=9)},
        {"seed": 9},
    ):
        assert edit_position(state, **changes) != state


def test_unpickled_rules_are_shared_and_only_a_few_are_kept():
    assert pickled(TRIPLES) is pickled(attrs.evolve(TRIPLES)) == TRIPLES
    for limit in range(1, 40):
        assert pickled(Rules(max_moves=limit)).max_moves == limit
    assert rules_module._unpickled.cache_info().currsize == 16


SCRIPT = """
import attrs, distributed
from crazy8s import HouseRule, Rules, legal_moves, new_game

@attrs.frozen
class AllFit(HouseRule):
    name = "all_fit"

    def allows(self, at, card):
        return True

if __name__ == "__main__":
    state = new_game(2, Rules().plus(AllFit()), seed=1)
    local = {"n_workers": 1, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**local) as cluster, distributed.Client(cluster) as client:
        assert client.submit(lambda s: (s, legal_moves(s)), state).result() == (
            state, legal_moves(state)
        )
"""


def test_a_state_goes_to_dask_and_back_with_a_rule_that_is_defined_in_main():
    pytest.importorskip("distributed", reason="Dask is in the `dask` extra")
    subprocess.run([sys.executable, "-c", SCRIPT], check=True, timeout=100)
