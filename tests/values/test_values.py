"""Every value is immutable, hashable, picklable and safe to share."""

import copy
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest
from hypothesis.vendor.pretty import pretty

import crazy8s
from crazy8s import (
    Draw,
    Ending,
    GameState,
    Reason,
    Rules,
    apply_move,
    legal_moves,
    new_game,
    view_for,
    why_illegal,
)
from crazy8s.testing._house_rules import AlwaysFits
from tests.positions import VARIATIONS, card, move, position, random_game

GAME = random_game()
NOTED = position(
    "r3", "b5", notes={"n": 1}, rules=Rules(house_rules=[AlwaysFits((card("r2"),), True)])
)
VALUES = [
    GAME,
    GAME.start,
    GAME.state,
    GAME.state.turn,
    GAME.state.outcome,
    GAME.last_step,
    GAME.moves[-1][1],
    GAME.opening[0],
    view_for(GAME.start, 0),
    why_illegal(GAME.state, Draw()),
    Rules(draw_penalties={card("r2"): 2}),
    Rules().deck,
    card("r2"),
    NOTED,
    view_for(NOTED, 0),
    move("r3:1+!"),
]
each_value = pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)


@each_value
def test_a_copy_is_equal_and_hashes_alike(value):
    copies = [pickle.loads(pickle.dumps(value, protocol)) for protocol in (2, 5)]
    for twin in (copy.copy(value), copy.deepcopy(value), *copies):
        assert (twin, hash(twin)) == (value, hash(value))


@each_value
def test_no_public_attribute_can_be_set(value):
    for name in [*(name for name in dir(value) if not name.startswith("_")), "new_name"]:
        with pytest.raises(AttributeError):
            setattr(value, name, None)


def test_every_public_class_is_an_attrs_class_an_enum_or_an_error():
    classes = [c for name in crazy8s.__all__ if isinstance(c := getattr(crazy8s, name), type)]
    others = [c for c in classes if not attrs.has(c) and not issubclass(c, str | ValueError)]
    assert others == [
        GameState,
        crazy8s.HouseRule,
    ]  # a face on a board, and a base class


def test_a_state_is_not_built_by_hand():
    with pytest.raises(TypeError, match="comes from new_game"):
        GameState()


def test_listing_moves_changes_neither_equality_nor_hash():
    state, twin = new_game(2, seed=1), new_game(2, seed=1)
    legal_moves(state)
    assert (state, hash(state)) == (twin, hash(twin))


def test_enums_print_as_their_values():
    assert f"{Ending.WENT_OUT} {Reason.STALE!s} {Reason.STALE:>6}" == "went_out stale  stale"


def test_threads_that_share_a_state_agree():
    def play_out(state):
        seen = []
        while moves := legal_moves(state):
            seen.append(state := apply_move(state, moves[state.moves_made % len(moves)]))
        return seen

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            for seed in range(10):
                shared = new_game(4, VARIATIONS.replace(), seed=seed)  # with no table filled in
                games = list(pool.map(play_out, [shared] * 8))
                assert games == [play_out(new_game(4, VARIATIONS, seed=seed))] * 8
    finally:
        sys.setswitchinterval(interval)


def test_importing_the_package_loads_no_optional_part():
    code = "import sys, crazy8s; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    public = [name for name in loaded if name.startswith("crazy8s.") and "._" not in name]
    assert public == ["crazy8s.presets"]
    assert "hypothesis" not in loaded


@pytest.mark.parametrize("value", [GAME, GAME.state], ids=["Record", "GameState"])
def test_hypothesis_reports_a_game_in_one_line(value):
    assert pretty(value) == repr(value)
