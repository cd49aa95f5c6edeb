"""A match over time: its rounds' events, undoing an ending, and changes of seats."""

import attrs
import pytest

from crazy8s import (
    Drew,
    GameEnded,
    InvalidPosition,
    Record,
    Resign,
    RoundBegan,
    RoundEnded,
    TookBack,
    edit_position,
    wire,
)
from crazy8s._game.match import rounds_of
from crazy8s.scoring import Match, Scoring
from tests.positions import position, send

NEW = Match.new(2, scoring=Scoring(target=10_000), seed=1)
NEARLY_WON = attrs.evolve(NEW, record=Record(position("r3", "b4 b5")), scores=(0, 20))
WON = send(NEARLY_WON, "r3")


def finished(match):
    return send(match.time_out(revision=match.revision), Resign(), player=0)


def cards_shown(events):
    return [event.player for event in events if isinstance(event, Drew) and event.card]


def test_a_round_ends_with_its_gains_and_the_next_begins_with_its_seats():
    match = WON.next_round(seats=[1, None, 0])
    ending = *WON.last_step.events, RoundEnded(1, (9, 0), (9, 20))
    assert match.events(0) == (*ending, *match.events())
    assert match.events() == match.events(1) == (RoundBegan(2, (1, None, 0)), *match.record.opening)
    assert (match.scores, match.results, match.result) == ((20, 0, 9), (WON.result,), None)


def test_of_older_rounds_only_the_beginnings_and_the_endings_that_stood_are_kept():
    second = finished(finished(finished(NEW).next_round()).undo())
    third = finished(second.next_round())
    match = third.next_round()
    old = match.events(0)[: -len(match.events(second.revision))]
    assert [*map(type, old)] == [GameEnded, RoundEnded, RoundBegan, GameEnded, RoundEnded]
    assert match.events(second.revision) == third.events() + match.events()
    assert (old[-1].scores, len(match.results)) == (second.scores, 3)


def test_a_save_grows_only_by_each_rounds_result():
    match, sizes = NEW, []
    for _ in range(8):
        for _ in range(20):
            match = match.time_out(revision=match.revision)
        match = finished(match).next_round()
        sizes.append(len(wire.dumps(match, include_secrets=True)))
    assert sizes[-1] - sizes[-2] < len(wire.dumps(match.results[-1])) + 400


@pytest.mark.parametrize("since", [-1, 2, True])
def test_a_revision_outside_the_match_is_refused(since):
    with pytest.raises(InvalidPosition, match="since"):
        WON.events(since)


def test_undoing_the_winning_move_takes_back_its_points():
    for undone in WON.undo(), attrs.evolve(WON, record=WON.record.undo()):
        assert (undone.scores, undone.result, undone.results) == ((0, 20), None, ())
        assert undone.events(0) == (*WON.events(0), TookBack(0))
        assert send(undone, "r3").scores == (9, 20)


def test_undoing_the_last_round_reopens_the_match():
    over = attrs.evolve(WON, scoring=Scoring(target=5))
    assert (over.winners, over.undo().winners) == ((1,), None)


def test_nothing_is_undone_past_the_deal():
    for asked in {}, {"to": 0}, {"player": 0}:
        with pytest.raises(InvalidPosition):
            WON.next_round().undo(**asked)


def test_a_handicap_changes_no_past_event_and_outlasts_an_undo():
    handicapped = attrs.evolve(WON, scores=(109, 20))
    assert (handicapped.events(), handicapped.undo().scores) == (WON.events(), (100, 20))


def test_a_record_that_was_played_on_outside_its_match_is_scored_once():
    assert attrs.evolve(NEARLY_WON, record=send(NEARLY_WON.record, "r3")) == WON
    assert attrs.evolve(WON, record=send(NEARLY_WON.record, "r3")) == WON


@pytest.mark.parametrize(
    ("match", "changes"),
    [
        (WON, {"record": NEARLY_WON.record}),
        (WON.next_round(), {"record": WON.record}),
        (WON, {"record": WON.record.undo(), "scores": (0, 0)}),
        (NEW, {"record": Record(position("r3", "b4", "b5"))}),
    ],
)
def test_a_record_that_would_repeat_revisions_or_confuse_the_scores_is_refused(match, changes):
    with pytest.raises(InvalidPosition):
        attrs.evolve(match, **changes)


def test_a_client_catches_up_over_an_edited_position():
    match = WON.next_round()
    match = match.time_out(revision=match.revision)
    edited = attrs.evolve(match, record=Record(edit_position(match.state, direction=-1)))
    assert finished(edited).events(match.revision)[-1].round == 2
    assert wire.loads(wire.dumps(edited, include_secrets=True), Match) == edited


def test_after_a_change_of_seats_each_player_is_shown_only_their_own_cards():
    match = finished(NEW.time_out(revision=0)).next_round(seats=[1, None, 0])
    assert [cards_shown(match.events(0, player=seat)) for seat in range(3)] == [[1], [], [0]]


def test_undoing_a_latecomers_seat_removes_their_score():
    joined = NEARLY_WON.intervene(lambda host: host.add_seat(1))
    assert (joined.scores, joined.undo(to=0).scores) == ((0, 20, 0), (0, 20))


def test_a_match_shows_neither_its_key_nor_a_card():
    key = rounds_of(NEW).key
    for shown in repr(NEW), repr(attrs.asdict(NEW)):
        assert repr(key) not in shown
        assert key.hex() not in shown
    assert "Card(" not in repr(NEW)
