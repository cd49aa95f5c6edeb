"""A match over time: its rounds' events, undoing an ending, and changes of seats."""

import attrs
import pytest

from crazy8s import (
    Drew,
    Edited,
    GameEnded,
    InvalidPosition,
    Resign,
    Resigned,
    RoundBegan,
    RoundEnded,
    TookBack,
    wire,
)
from crazy8s._game.match import rounds_of
from crazy8s.scoring import Match, Scoring
from tests.positions import cards, match_at, position, send

NEW = Match.new(2, scoring=Scoring(target=10_000), seed=1)
NEARLY_WON = match_at(position("r3", "b4 b5"), scores=(0, 20), target=10_000)
WON = send(NEARLY_WON, "r3")


def finished(match):
    return send(match.time_out(revision=match.revision), Resign(), player=0)


def cards_shown(events):
    return [event.player for event in events if isinstance(event, Drew) and event.card]


def test_a_round_ends_with_its_gains_and_the_next_begins_with_its_seats():
    match = WON.next_round(seats=[1, None, 0])
    ending = *WON.last_step.events, RoundEnded(1, (9, 0), (9, 20), winners=(0,))
    assert match.events(1) == (*ending, *match.events())
    assert match.events() == match.events(2) == (RoundBegan(2, (1, None, 0)), *match.record.opening)
    assert (match.scores, match.results, match.result) == ((20, 0, 9), (WON.result,), None)


def test_of_older_rounds_only_the_beginnings_and_the_endings_that_stood_are_kept():
    second = finished(finished(finished(NEW).next_round()).undo(force=True))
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


@pytest.mark.parametrize("since", [-1, 3, True])
def test_a_revision_outside_the_match_is_refused(since):
    with pytest.raises(InvalidPosition, match="since"):
        WON.events(since)


def test_undoing_the_winning_move_takes_back_its_points():
    undone = WON.undo(force=True)
    assert (undone.scores, undone.result, undone.results) == ((0, 20), None, ())
    assert undone.events(0) == (*WON.events(0), TookBack(1))
    assert send(undone, "r3").scores == (9, 20)
    assert WON.undo(0) == WON


def test_undoing_the_last_round_reopens_the_match():
    over = attrs.evolve(WON, scoring=Scoring(target=5))
    assert (over.winners, over.undo(force=True).winners) == ((1,), None)


def test_nothing_is_undone_past_the_deal():
    for asked in {}, {"to": 0}, {"player": 0}:
        with pytest.raises(InvalidPosition):
            WON.next_round().undo(**asked, force=True)


def test_a_handicap_changes_no_past_event_and_outlasts_an_undo():
    handicapped = attrs.evolve(WON, scores=(109, 20))
    assert (handicapped.events(), handicapped.undo(force=True).scores) == (WON.events(), (100, 20))


def test_a_matchs_record_cannot_be_replaced():
    with pytest.raises(InvalidPosition, match=r"write match\.edit"):
        attrs.evolve(NEW, record=send(NEW.record, Resign(), player=0))


def test_an_edit_keeps_the_events_the_revisions_and_a_leavers_points():
    left = send(match_at(position("r3", "b4", "b5 b8")), Resign(), player=2)
    edited = left.edit(direction=-1)
    assert edited.events(1) == (Resigned(2), Edited())
    assert send(edited, "r3").scores == (4 + 55, 0, 0)


def test_a_leaver_whom_an_edit_brings_back_is_scored_on_their_new_hand():
    left = send(match_at(position("r3", "b4", "b5 b8")), Resign(), player=2)
    back = left.edit(hands=[cards("r3"), cards("b4"), cards("g1")], draw_pile=None, resigned=())
    assert send(back, "r3").scores == (4 + 1, 0, 0)


def test_hand_counts_hold_in_every_round_and_follow_their_players():
    match = Match.new(3, scoring=Scoring(target=10_000), hand_counts=iter((3, 7, 9)))
    dealt = []
    for seats in None, [2, None, 0, 1], [1, 2], [0, None], None:
        dealt.append(match.view_for(None).view.hand_counts)
        match = match.intervene(lambda referee: referee.end_game()).next_round(seats=seats)
        match = wire.loads(wire.dumps(match, include_secrets=True), Match)
    assert dealt == [(3, 7, 9), (3, 7, 9), (9, 5, 3, 7), (8, 3), (8, 8)]


def test_a_latecomer_to_a_match_with_hand_counts_gets_the_rules_own_size():
    match = Match.new(2, scoring=Scoring(target=10_000), hand_counts=(3, 3))
    match = match.intervene(lambda referee: (referee.add_seat(1), referee.end_game()))
    assert match.next_round().view_for(None).view.hand_counts == (3, 3, 5)


def test_after_a_change_of_seats_each_player_is_shown_only_their_own_cards():
    match = finished(NEW.time_out(revision=0)).next_round(seats=[1, None, 0])
    assert [cards_shown(match.events(0, player=seat)) for seat in range(3)] == [[1], [], [0]]


def test_undoing_a_latecomers_seat_removes_their_score():
    joined = NEARLY_WON.intervene(lambda host: host.add_seat(1))
    assert (joined.scores, joined.undo(to=1, force=True).scores) == ((0, 20, 0), (0, 20))


def test_a_match_shows_neither_its_key_nor_a_card():
    key = rounds_of(NEW).key
    for shown in repr(NEW), repr(attrs.asdict(NEW)):
        assert repr(key) not in shown
        assert key.hex() not in shown
    assert "Card(" not in repr(NEW)
