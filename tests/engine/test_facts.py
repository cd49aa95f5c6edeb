"""Each fact is declared in `FACTS`. A list that is written out, for typing or speed, lacks none."""

import inspect
import runpy
from pathlib import Path

import attrs
import pytest

from crazy8s import GameState, PlayerView, Turn, edit_position, from_position, view_for, wire
from crazy8s._engine import board as built
from crazy8s._engine.board import FACTS
from crazy8s._game.state import board_of, state_of
from tests.positions import position

# The source, even beside a compiled build, whose fields cannot be listed or given any value.
SOURCE = runpy.run_path(Path(built.__file__).with_name("board.py"), run_name=built.__name__)
Board, copy_board = SOURCE["Board"], SOURCE["copy_board"]
TRANSIENT = {"listed", "log", "draws"}
DERIVED = {"lookup", "stages", "playing", "wilds"}
each_fact = pytest.mark.parametrize("fact", FACTS, ids=lambda fact: fact.name)


def test_each_field_of_the_board_is_a_fact_or_is_known_to_follow_from_them():
    declared = {fact.kept_in or fact.name for fact in FACTS} - {"turn"}
    assert set(Board.__annotations__) == {*declared, *attrs.fields_dict(Turn), *DERIVED, *TRANSIENT}


def test_a_draft_has_every_field_and_hands_of_its_own():
    board = copy_board(board_of(position("r3", "b5")))
    copy = copy_board(board)
    assert {name: getattr(copy, name) for name in TRANSIENT} == dict.fromkeys(TRANSIENT)
    assert copy.hands is not board.hands
    for number, name in enumerate(set(Board.__annotations__) - TRANSIENT - {"hands"}):
        setattr(board, name, number)
        assert getattr(copy_board(board), name) == number, name


@pytest.mark.parametrize("fact", [f for f in FACTS if f.needs], ids=lambda fact: fact.name)
def test_a_state_and_its_view_show_what_the_board_holds(fact):
    board = built.copy_board(board_of(position("r3", "b5")))
    plain = state_of(built.copy_board(board))
    setattr(board, fact.kept_in or fact.name, 1 if isinstance(fact.default, int | None) else (1,))
    state = state_of(board)
    assert state != plain
    assert getattr(state, fact.name) != fact.default
    if fact.seen_by != "nobody":
        board.listed = ()  # the position need not be sound
        assert getattr(view_for(state, 0), fact.name) == getattr(state, fact.name)
        assert (getattr(view_for(state, None), fact.name) == fact.default) == (
            fact.seen_by != "all"
        )


@each_fact
def test_a_fact_is_saved_and_is_in_a_view_exactly_if_somebody_may_see_it(fact):
    assert fact.name in wire.schema(GameState)["properties"]
    for keys in attrs.fields_dict(PlayerView), wire.schema(PlayerView)["properties"]:
        assert (fact.name in keys) == (fact.seen_by != "nobody")


@each_fact
def test_a_fact_can_be_set_up_and_edited_and_has_one_default(fact):
    keywords = inspect.signature(from_position).parameters
    if fact.name in ("outcome", "shuffle_key"):  # which follow from the rest, and from a seed
        assert fact.name not in keywords
        return
    assert fact.default in (..., keywords[fact.name].default)
    state = position("r3", "b5")
    assert edit_position(state, **{fact.name: getattr(state, fact.name)}) == state
