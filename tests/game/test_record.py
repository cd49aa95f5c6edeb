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
    start = Record(position("b4 g5", "b5", pile="y1 y2"))
    assert start.after(Draw(), Draw(), player=0, revision=0) == send(start, "draw", "draw")
    with pytest.raises(IllegalMove):
        start.after(Draw(), move("b4"), player=0, revision=0)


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


def test_what_was_undone_is_left_out_of_the_replay():
    undone, two = THREE_MOVES.undo(), send(START, "r1", "r4")
    assert (undone.moves, undone.last_step.events) == (two.moves, two.last_step.events)
    assert list(undone.states()) == [*list(two.states())[:-1], undone.state]
    assert list(undone.steps())[-1] == undone.last_step
    assert list(undone.undo(2).states()) == [undone.undo(2).state]


def test_undo_counts_moves_and_takes_back_the_time_outs_and_interventions_after_them():
    record = send(START, "r1").time_out(revision=1).intervene(lambda host: host.draw(2, 1))
    assert is_back_at(record.undo(), START)
    assert is_back_at(THREE_MOVES.undo().undo(), send(START, "r1"))
    assert record.undo(0) == record


def test_undo_by_player_goes_back_to_the_start_of_their_last_turn():
    start = send(Record(position("r1 r2", "b4 g5", "r3 g1", pile="y2 y3 r6")), "r1")
    record = send(send(start, "draw", "draw").undo(), "draw", "draw", "r3")
    assert is_back_at(record.undo(player=1), start)
    assert is_back_at(record.undo(player=2), record.undo())
    assert record.undo(player=0).moves == ()


def test_undo_by_player_goes_back_to_just_before_a_move_out_of_turn():
    drew = send(Record(position("b4", "b5", "b6", pile="y1")), "draw")
    assert is_back_at(send(drew, Resign(), player=2).undo(player=2), drew)


def test_a_turn_that_began_by_jumping_in_is_undone_with_the_jump():
    rules = Rules(several=True, house_rules=[rule(jumps_in=lambda at, card: card.rank == 7)])
    drew = send(Record(position("b4", "b5", "g7 y7 b1", pile="y1", rules=rules)), "draw")
    assert is_back_at(send(drew, "g7+", "y7", player=2).undo(player=2), drew)


def test_a_position_that_was_returned_to_has_each_of_its_revisions():
    record = send(send(send(START, "r1", "r4").undo(), "r5").undo(), "r4", "r9")
    for revision in 1, 3, 5:
        assert is_back_at(record.undo(to=revision), send(START, "r1"))
        assert record.undo(to=revision).events(record.revision) == (TookBack(1),)
    for revision in 2, 4:
        with pytest.raises(InvalidPosition, match=f"revision {revision} has been taken back"):
            record.undo(to=revision)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"moves": 2}, "cannot take back 2 of 1 moves"),
        ({"moves": -1}, "moves must be an integer"),
        ({"player": 1}, "seat 1 has no move"),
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
    full = THREE_MOVES.undo()
    with pytest.raises(InvalidPosition, match="log has 4 changes"):
        full.undo()
    assert send(full, "r10").revision == 5


def test_a_latecomer_is_not_shown_the_cards_of_one_whose_joining_was_undone():
    record = START.intervene(lambda host: host.add_seat(2)).undo(to=0)
    record = record.intervene(lambda host: host.add_seat(1))
    shown = [event.card for event in record.events(player=3) if isinstance(event, Drew)]
    assert shown == [None, None, card("y1")]


def test_a_long_record_overflows_no_stack_and_its_undos_replay_only_a_few_moves(monkeypatch):
    record, made = Record(endless_game(3000)), []
    while moves := legal_moves(record.state):
        record = send(record, moves[0])
    monkeypatch.setattr(timeline, "step", lambda *a, **k: made.append(1) or step(*a, **k))
    copied = pickle.loads(pickle.dumps(record))
    assert (copy.deepcopy(record), copied, made) == (record, record, [])
    for _ in range(200):
        copied = copied.undo()
    assert len(made) < 3000 + 200 * 16
    assert repr(copied).startswith("<Record of 2800 moves")
