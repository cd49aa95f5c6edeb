"""A game's history."""

import copy
import pickle

import pytest
from hypothesis import given

from crazy8s import (
    Draw,
    IllegalMove,
    InvalidPosition,
    Record,
    Resign,
    deal,
    legal_moves,
    step,
    testing,
)
from tests.positions import endless_game, move, position, random_game, send


def test_a_new_record_has_no_moves():
    opening = deal(2)
    record = Record(opening)
    assert (record.start, record.state) == (opening.state, opening.state)
    assert (record.moves, record.last_step) == ((), None)
    assert record.events() == record.opening == opening.events
    assert record.events(since=0) == Record(opening.state).events() == ()
    assert record != Record(opening.state)


def test_a_record_notes_who_made_each_move_and_leaves_the_earlier_record_alone():
    first = Record(position("r3 b4", "b5", "b6"))
    second = send(first, Resign(), player=2)
    third = second.after(move("r3"), player=0, revision=1)
    assert third.moves == ((2, Resign()), (0, move("r3")))
    assert third.last_step == step(second.state, move("r3"))
    assert (first.moves, len(second.moves)) == ((), 1)


@pytest.mark.parametrize("sender", [{"player": 1}, {"player": None}, {"player": 0, "revision": 1}])
def test_a_record_checks_the_sender(sender):
    with pytest.raises(IllegalMove):
        Record(position("b4", "b5")).after(Draw(), **sender)


@given(testing.games())
def test_events_since_a_revision_are_those_that_were_missed(game):
    for undone in {0, 1, len(game.moves) // 2, len(game.moves)}:
        earlier = game.undo(undone)
        assert earlier.events() + game.events(since=earlier.state.revision) == game.events()
        assert earlier.state == list(game.states())[-1 - undone]


@pytest.mark.parametrize("since", [4, 7, True, "5"])
def test_a_revision_outside_the_record_is_refused(since):
    record = send(Record(position("b4", "b5", revision=5)), Draw(), player=0)
    with pytest.raises(InvalidPosition, match="since must be an integer from 5 to 6"):
        record.events(since)


def test_undo_takes_back_one_move_and_no_more_than_were_made():
    assert random_game(length=5).undo() == random_game(length=4)
    for count in (6, -1):
        with pytest.raises(InvalidPosition, match="undo must be an integer from 0 to 5"):
            random_game(length=5).undo(count)


def test_a_long_record_overflows_no_stack():
    record = Record(endless_game())
    while moves := legal_moves(record.state):
        record = send(record, moves[0])
    assert copy.deepcopy(record) == pickle.loads(pickle.dumps(record)) == record
    assert repr(record).startswith("<Record of 10000 moves")
