"""A host steps in."""

import pickle
import re

import attrs
import pytest

from crazy8s import (
    Deck,
    Draw,
    Drew,
    Edited,
    GameEnded,
    GameState,
    Intervened,
    InvalidPosition,
    Joined,
    Outcome,
    Record,
    Resign,
    Rules,
    Turn,
    TurnBegan,
    edit_position,
    intervene,
    view_for,
    wire,
)
from crazy8s.scoring import Match, Scoring
from tests.one_line_rules import rule
from tests.positions import after, card, cards, position, send


def time_is_up(referee):
    referee.draw(referee.player, referee.turn.draws_owed or 1)
    referee.end_turn(next=referee.seat_after(referee.player))


def test_an_intervention_is_told_first_counts_as_a_move_and_has_no_sender():
    made = intervene(position("r3", "b5", pile="g1 g2", turn=Turn(draws_owed=2)), time_is_up)
    assert made.events == (Intervened(), Drew(0), Drew(0), TurnBegan(1, 1, 0))
    assert (made.state.revision, made.state.moves_made, made.drawn) == (1, 1, ())
    assert made.events_for(0)[1] == Drew(0, card=card("g1"))


def test_a_table_of_sleepers_ends_and_no_hook_but_who_wins_runs():
    hooks = {"after_move": lambda *_: pytest.fail("it ran"), "who_wins": lambda at, _: [0]}
    state = position("r3", "b5", rules=Rules(max_moves=1, house_rules=[rule(**hooks)]))
    outcome = intervene(state, time_is_up).state.outcome
    assert (outcome.ending, outcome.winners) == ("move_limit", (0,))


def test_a_latecomer_takes_a_new_last_seat_at_the_first_level():
    state, seats = (
        position("r3", "b5", pile="g1 g2", levels=[3, 4], rules=Rules(countdown=True)),
        [],
    )
    made = intervene(state, lambda referee: seats.append(referee.add_seat(2)))
    assert (seats, made.events[1:]) == ([2], (Joined(2), Drew(2), Drew(2)))
    assert (made.state.hands[2], made.state.levels) == (cards("g1 g2"), (3, 4, 8))


def test_stacking_moves_cards_to_the_top_of_the_pile_and_tells_nothing():
    made = intervene(position("r3", "b5", pile="g1 g2 g3"), lambda r: r.stack(cards("g3 g2")))
    assert (made.events, made.state.draw_pile[:3]) == ((Intervened(),), cards("g3 g2 g1"))


@pytest.mark.parametrize(
    ("act", "message"),
    [
        (lambda r: r.draw(2, 1), "draw: seat must be an integer from 0 to 1, not 2"),
        (lambda r: (r.remove(s) for s in [1]), "the function given the table must act at once"),
        (lambda r: r.add_seat(0), "add_seat: count must be an integer from 1"),
        (lambda r: r.add_seat(46), "add_seat: only 45 cards are available, not 46"),
        (lambda r: [r.add_seat(1) for _ in range(3)], "add_seat: the rules' hand_sizes have no"),
        (lambda r: (r.remove(1), r.add_seat(1)), "add_seat: the game has ended"),
        (lambda r: r.stack(cards("g1 r3")), "stack: cards[1] is not in the draw pile"),
        (lambda r: r.stack(cards("g1 g1")), "stack: cards[1] is not in the draw pile"),
        (lambda r: r.stack(card("g1")), "stack: cards must be a list"),
        (lambda r: (r.end_game(), r.add_seat(1)), "add_seat: the game has ended"),
    ],
)
def test_a_mistake_names_its_verb_and_changes_nothing(act, message):
    state = position("r3", "b5")
    with pytest.raises(InvalidPosition, match=f"^intervene: {re.escape(message)}"):
        intervene(state, act)
    assert state == position("r3", "b5")


def test_a_referee_has_no_other_verbs_and_is_no_use_afterwards_or_in_a_finished_game():
    kept, state = [], position("r3", "b5")
    intervene(state, kept.append)
    assert not hasattr(kept[0], "discard")
    with pytest.raises(InvalidPosition, match="used after the intervention"):
        kept[0].end_turn()
    with pytest.raises(InvalidPosition, match="the game is over"):
        intervene(after(state, "r3"), time_is_up)
    with pytest.raises(TypeError, match="act must be a function"):
        intervene(state, Draw())


def test_a_record_keeps_an_intervention_as_one_change_and_calls_the_function_once():
    calls = []
    start = Record(position("b4", "b5", "b6"))
    record = send(start.intervene(lambda r: (calls.append(r), time_is_up(r))), Resign(), player=2)
    assert record.moves == ((2, Resign()),)
    assert (len(list(record.states())), len(list(record.steps()))) == (3, 2)
    assert record.undo(force=True).last_step.events == start.intervene(time_is_up).last_step.events
    assert start.intervene(time_is_up) != start.intervene(lambda r: r.draw(0, 1))
    assert (pickle.loads(pickle.dumps(record)), len(calls)) == (record, 1)


def test_a_save_from_before_a_rule_gained_a_hook_still_loads():
    old, new = rule(), rule(who_wins=lambda at, outcome: [1])
    state = after(position("r3", "b5", rules=Rules(house_rules=[old])), "r3")
    loaded = wire.loads(wire.dumps(state, include_secrets=True), GameState, house_rules=[new])
    assert loaded.outcome == state.outcome


def test_in_a_match_a_latecomer_starts_at_nothing_and_a_removal_may_end_the_round():
    match = attrs.evolve(Match.new(2, seed=1), scores=(5, 7)).intervene(lambda r: r.add_seat(3))
    assert match.scores == (5, 7, 0)
    match = match.intervene(lambda r: (r.remove(0), r.remove(1)))
    assert match.scores == (5, 7, match.result.gains[2])
    assert match.result.gains[2] > 0


ROUND_OVER = Match.new(3, scoring=Scoring(target=999), seed=1).intervene(
    lambda referee: (referee.remove(0), referee.remove(1))
)


def test_the_next_round_may_seat_others_who_keep_their_scores():
    match = ROUND_OVER.next_round(seats=[2, None, 0, None])
    assert (match.scores, match.state.player_count) == ((ROUND_OVER.scores[2], 0, 0, 0), 4)
    assert ROUND_OVER.next_round(seats=[0, 1, 2]) == ROUND_OVER.next_round()


@pytest.mark.parametrize(
    ("seats", "message"),
    [
        ([0], "number of players"),
        ([0, 0], "a seat twice"),
        ([0, 3], "from 0 to 2"),
        ({0, 1}, "set"),
    ],
)
def test_those_seats_are_checked(seats, message):
    with pytest.raises(InvalidPosition, match=message):
        ROUND_OVER.next_round(seats=seats)


@pytest.mark.parametrize(
    "changes",
    [{"scores": (0, 0)}, {"scores": (0, 0.5, 0)}, {"round": 0}, {"round": 101}, {"record": None}],
    ids=str,
)
def test_a_match_that_could_not_be_played_on_or_saved_is_refused_at_once(changes):
    with pytest.raises(InvalidPosition, match=f"^{next(iter(changes))}"):
        attrs.evolve(Match.new(3), **changes)


def test_an_intervention_with_many_verbs_is_one_step():
    def act(referee):
        referee.stack(cards("g2"))
        referee.remove(2)
        referee.end_turn(next=referee.add_seat(2))

    record = Record(position("b4", "b5", "b6", pile="g1 g2", moves_made=3)).intervene(act)
    assert (list(record.states())[-1], record.state.moves_made) == (record.state, 4)


def test_a_latecomer_is_dealt_the_discards_only_where_they_are_reshuffled():
    state = position("r3", "b5", rest="discards")
    assert len(intervene(state, lambda referee: referee.add_seat(45)).state.hands[2]) == 45
    state = position("r3", "b5", rest="discards", rules=Rules(empty_pile="pass"))
    with pytest.raises(InvalidPosition, match="only 0 cards are available"):
        intervene(state, lambda referee: referee.add_seat(1))


def test_a_referee_reads_well_in_a_debugger_before_and_after():
    kept = []
    intervene(position("r3", "b5"), lambda referee: kept.extend([repr(referee), referee]))
    assert kept[0] == "<Referee of seat 0: seat 0 to move, red 7 up, hands [1, 1]>"
    assert repr(kept[1]) == "<a table that has been given back>"


def test_a_host_stops_the_game_as_it_stands_and_later_verbs_do_nothing():
    state = position("r3 r4", "b5", "b6", rules=Rules(max_moves=1))
    made = intervene(
        state, lambda r: (r.end_game(), r.draw(1, 2), r.remove(2), r.stack(cards("g5")))
    )
    assert made.events == (Intervened(), GameEnded(Outcome(ending="stopped", winners=(1, 2))))
    assert (made.state.hands, made.state.draw_pile) == (state.hands, state.draw_pile)
    assert wire.loads(wire.dumps(made.state, include_secrets=True), GameState) == made.state


def test_a_game_that_is_decided_already_is_not_stopped():
    made = intervene(position("r3", "b5"), lambda r: (r.remove(1), r.end_game()))
    assert made.state.outcome.ending == "last_seated"


def test_an_edit_is_a_change_like_any_other():
    played = send(Record(position("r3 r4", "b5")), "r3")
    changes = {"rules": Rules(must_play=False), "hands": played.state.hands[::-1], "seed": 9}
    edited = played.edit(**changes)
    assert edited.state == edit_position(played.state, revision=2, **changes)
    assert (edited.events(1), edited.moves) == ((Edited(),), played.moves)
    assert edited.view_for(1) == view_for(edited.state, 1)
    loaded = wire.loads(wire.dumps(send(edited, "draw"), include_secrets=True), Record)
    assert list(loaded.states())[:-1] == list(edited.states())
    assert not edited.can_undo(to=1)
    assert loaded.undo(to=1, force=True).state == edit_position(played.state, revision=4)


def test_a_turn_starts_again_at_an_edit():
    edited = Record(position("r3 r4", "r5 r6")).edit(current_player=1)
    assert send(edited, "r5").undo(player=1).state.current_player == 1


@pytest.mark.parametrize(
    ("changes", "error", "message"),
    [
        ({"revision": 5}, TypeError, "unexpected keyword argument 'revision'"),
        ({"hand": []}, TypeError, "did you mean hands"),
        ({"current_player": 2}, InvalidPosition, "current_player must be"),
        (
            {"hands": [*map(cards, ["r1", "r2", "r4"])], "draw_pile": None},
            InvalidPosition,
            "keep the game's 2 seats",
        ),
        (
            {"rules": Rules(deck=Deck(Rules().deck.cards * 2)), "draw_pile": None},
            InvalidPosition,
            "keep the same deck",
        ),
    ],
)
def test_an_edit_keeps_the_revisions_the_deck_and_the_seats(changes, error, message):
    with pytest.raises(error, match=message):
        Record(position("r3", "b5")).edit(**changes)
