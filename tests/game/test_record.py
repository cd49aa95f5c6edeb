"""A record: moves, time-outs, undo, and catching up on events."""

import copy
import pickle

import pytest

from crazy8s import (
    Draw,
    Drew,
    IllegalMove,
    InvalidPosition,
    Played,
    Record,
    Resign,
    Rules,
    Scene,
    TimedOut,
    TookBack,
    deal,
    edit_position,
    legal_moves,
    step,
    view_for,
)
from crazy8s._game import timeline
from tests.one_line_rules import rule
from tests.positions import card, endless_game, move, position, send

START = Record(position("r1 r2 r3", "r4 r5 b6", "r9 r10 g1", pile="y1 y2 y3"))
THREE_MOVES = send(START, "r1", "r4", "r9")


def is_back_at(undone, earlier):
    return undone.state == edit_position(earlier.state, revision=undone.revision)


def refusal_of(request):
    with pytest.raises(IllegalMove) as caught:
        request()
    return caught.value.refusal.reason


def test_a_new_record_has_no_moves():
    opening = deal(2)
    record = Record(opening)
    assert (record.start, record.state) == (opening.state, opening.state)
    assert (record.moves, record.last_step, record.revision) == ((), None, 0)
    assert record.events() == record.opening == opening.events
    assert record.events(since=0) == Record(opening.state).events() == ()
    assert record != Record(opening.state)


def test_a_record_notes_who_made_each_move_and_leaves_the_earlier_record_alone():
    second = send(START, Resign(), player=2)
    third = second.after(move("r3"), player=0, revision=1)
    assert third.moves == ((2, Resign()), (0, move("r3")))
    assert third.last_step == step(second.state, move("r3"))
    assert (START.moves, len(second.moves)) == ((), 1)


@pytest.mark.parametrize(
    ("player", "revision", "reason"),
    [
        (1, 0, "not_your_turn"),
        (None, 0, "not_seated"),
        (..., 0, "not_seated"),
        (0, 1, "stale"),
        (0, None, "stale"),
        (0, ..., "stale"),
    ],
)
def test_no_value_switches_off_the_check_of_the_sender(player, revision, reason):
    assert refusal_of(lambda: START.after(move("r1"), player=player, revision=revision)) == reason


def test_a_move_needs_its_revision():
    with pytest.raises(TypeError, match="revision"):
        START.after(Draw(), player=0)


def test_several_moves_are_all_made_or_none():
    start = Record(position("r4 g4 g5", "b5", rules=Rules(several=True)))
    assert start.after(move("r4+"), move("g4"), player=0, revision=0) == send(start, "r4+", "g4")
    assert (
        refusal_of(lambda: start.after(move("r4+"), move("g5"), player=0, revision=0))
        == "same_rank_only"
    )


def test_a_time_out_is_logged_but_is_not_a_move():
    record = START.time_out(revision=0)
    assert record.events(player=0)[:2] == (TimedOut(0), Drew(0, card=card("y1")))
    assert (record.moves, record.revision, record.state.moves_made) == ((), 1, 1)


def test_a_timer_that_fires_after_a_move_or_the_end_does_nothing():
    assert refusal_of(lambda: THREE_MOVES.time_out(revision=2)) == "stale"
    ended = send(Record(position("r3", "b5")), "r3")
    assert refusal_of(lambda: ended.time_out(revision=1)) == "game_over"


@pytest.mark.parametrize("since", [4, 7, True, "5"])
def test_a_revision_outside_the_record_is_refused(since):
    record = send(Record(position("b4", "b5", revision=5)), "draw")
    with pytest.raises(InvalidPosition, match="since must be an integer from 5 to 6"):
        record.events(since)


def test_an_undo_raises_the_revision_so_an_old_request_is_stale():
    undone = send(START, "r1").undo()
    assert (undone.revision, undone.moves, undone.last_step) == (2, (), None)
    assert is_back_at(undone, START)
    assert refusal_of(lambda: undone.after(move("r1"), player=0, revision=0)) == "stale"


def test_a_client_hears_of_an_undo_and_is_told_to_redraw():
    record = send(send(START, "r1").undo(), "r2")
    assert record.events(since=1)[:2] == (TookBack(0), Played(0, card("r2"), None))
    with pytest.raises(InvalidPosition, match="cannot follow TookBack: redraw"):
        Scene.of(view_for(START.state, 0)).after(TookBack(0))


def test_what_was_undone_is_left_out_of_the_steps():
    undone, two = THREE_MOVES.undo(force=True), send(START, "r1", "r4")
    assert (undone.moves, undone.last_step.events) == (two.moves, two.last_step.events)
    assert list(undone.states()) == [*list(two.states())[:-1], undone.state]
    assert list(undone.steps())[-1] == undone.last_step
    assert list(undone.undo(2, force=True).states()) == [undone.undo(2, force=True).state]


def test_undo_counts_moves_and_takes_back_the_time_outs_and_interventions_after_them():
    record = send(START, "r1").time_out(revision=1).intervene(lambda host: host.draw(2, 1))
    assert is_back_at(record.undo(force=True), START)
    assert is_back_at(THREE_MOVES.undo(force=True).undo(force=True), send(START, "r1"))
    assert record.undo(0) == record


def test_undo_by_player_goes_back_to_the_start_of_their_last_turn():
    start = send(Record(position("r1 r2", "b4 g5", "r3 g1", pile="y2 y3 r6")), "r1")
    record = send(send(start, "draw", "draw").undo(force=True), "draw", "draw", "r3")
    assert is_back_at(record.undo(player=1, force=True), start)
    assert is_back_at(record.undo(player=2, force=True), record.undo(force=True))
    assert record.undo(player=0, force=True).moves == ()


def test_undo_by_player_goes_back_to_just_before_a_move_out_of_turn():
    drew = send(Record(position("b4", "b5", "b6", pile="y1")), "draw")
    assert is_back_at(send(drew, Resign(), player=2).undo(player=2, force=True), drew)


def test_a_turn_that_began_by_jumping_in_is_undone_with_the_jump():
    rules = Rules(several=True, house_rules=[rule(jumps_in=lambda at, card: card.rank == 7)])
    drew = send(Record(position("b4", "b5", "g7 y7 b1", pile="y1", rules=rules)), "draw")
    assert is_back_at(send(drew, "g7+", "y7", player=2).undo(player=2, force=True), drew)


def test_a_position_that_was_returned_to_has_each_of_its_revisions():
    record = send(send(send(START, "r1", "r4").undo(force=True), "r5").undo(force=True), "r4", "r9")
    for revision in 1, 3, 5:
        assert is_back_at(record.undo(to=revision, force=True), send(START, "r1"))
        assert record.undo(to=revision, force=True).events(record.revision) == (TookBack(1),)
    for revision in 2, 4:
        with pytest.raises(InvalidPosition, match=f"revision {revision} has been taken back"):
            record.undo(to=revision, force=True)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"moves": 2}, "^There are not 2 moves to take back$"),
        ({"moves": -1}, "moves must be an integer"),
        ({"player": 1}, "^You have no move to take back$"),
        ({"player": None}, "player must be an integer"),
        ({"to": None}, "to must be an integer"),
        ({"to": 2}, "to must be an integer from 0 to 1"),
        ({"player": 0, "to": 0}, "only one of"),
    ],
)
def test_an_undo_that_names_no_position_is_refused(asked, message):
    with pytest.raises(InvalidPosition, match=message):
        send(START, "r1").undo(**asked)


def test_a_request_to_undo_that_is_sent_twice_undoes_once():
    undone = THREE_MOVES.undo(revision=3)
    assert refusal_of(lambda: undone.undo(revision=3)) == "stale"


def test_a_full_log_refuses_undos_but_the_game_goes_on(monkeypatch):
    monkeypatch.setattr(timeline, "MAX_CHANGES_BEFORE_UNDO", 4)
    full = THREE_MOVES.undo(force=True)
    with pytest.raises(InvalidPosition, match="log has 4 changes"):
        full.undo(force=True)
    assert send(full, "r10").revision == 5


def test_a_latecomer_is_not_shown_the_cards_of_one_whose_joining_was_undone():
    record = START.intervene(lambda host: host.add_seat(2)).undo(to=0, force=True)
    record = record.intervene(lambda host: host.add_seat(1))
    shown = [event.card for event in record.events(player=3) if isinstance(event, Drew)]
    assert shown == [None, None, card("y1")]


def test_a_long_record_overflows_no_stack():
    record = Record(endless_game(3000))
    while moves := legal_moves(record.state):
        record = send(record, moves[0])
    copied = pickle.loads(pickle.dumps(record))
    assert (copy.deepcopy(record), copied) == (record, record)
    assert repr(copied.undo(200, force=True)).startswith("<Record of 2800 moves")
