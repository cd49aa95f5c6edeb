"""What holds of a match with time-outs, interventions, edits, undos, rounds and saves."""

import pickle
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from crazy8s import (
    Drew,
    Edited,
    Gave,
    HandsMoved,
    IllegalMove,
    Record,
    RoundBegan,
    Scene,
    TookBack,
    edit_position,
    legal_moves,
    new_game,
    testing,
    view_for,
)
from crazy8s.scoring import Match, Scoring
from tests.properties.games import a_change, reopened
from tests.properties.restated import result_by_the_book


class Client:
    """A person, or with no seat a spectator, who appends what they are sent."""

    def __init__(self, match, seat):
        self.seat, self.seen, self.points = seat, match.revision, 0
        self.log = list(match.events(player=seat))
        self.scene, self.drawn_up_to = Scene.of(view_for(match.state, seat)), match.revision
        self.shown = private(self.log)

    def catch_up(self, match):
        events = match.events(self.seen, player=self.seat)
        self.log = [*([] if isinstance(events[0], RoundBegan) else self.log), *events]
        self.seen, self.shown = match.revision, self.shown + private(events)
        for event in private(events):
            assert self.seat in seats_that_see(event)

    def animate(self, match):
        """Follow all the events since it last did, however many changes that is."""
        events = match.events(self.drawn_up_to, player=self.seat)
        view, followed = view_for(match.state, self.seat), []
        for event, scene in self.scene.follow(events, view):
            followed.append(event)
            self.scene = scene
        redraws = [isinstance(event, TookBack | Edited | RoundBegan) for event in events]
        assert tuple(followed) == (events[: redraws.index(True) + 1] if any(redraws) else events)
        assert self.scene == Scene.of(view)
        self.drawn_up_to = match.revision

    def check_against_a_fresh_client(self, match):
        assert tuple(self.log) == match.events(player=self.seat)
        told = private(match.events(0, player=self.seat))
        assert told == self.shown[len(self.shown) - len(told) :]


def seats_that_see(event):
    if isinstance(event, HandsMoved):
        return event.takers
    return (event.player,) if isinstance(event, Drew) else (event.giver, event.taker)


def private(events):
    hidden = [each for each in events if isinstance(each, Drew | Gave | HandsMoved)]
    return [each for each in hidden if getattr(each, "card", None) or getattr(each, "hand", None)]


def reseated(clients, match, before):
    """Follow people to their seats. `points` is each one's handicap plus their earlier gains."""
    seats = range(match.state.player_count)
    if match.round > before.round:
        for client, gain in zip(clients, before.result.gains, strict=True):
            client.points += gain
        seats = match.events()[0].seats
    staying = {new: clients[old] for new, old in enumerate(seats) if old in range(len(clients))}
    for seat, client in staying.items():
        client.seat = seat
        client.catch_up(match)
    return [staying.get(seat) or Client(match, seat) for seat in range(len(seats))]


@given(testing.rules(), st.integers(0, 2**32))
def test_clients_scores_and_saves_stay_right_through_any_history(rules, seed):
    rng = Random(seed)
    style, blocked = rng.choice(["collect", "penalty"]), rng.choice(["cards", "points"])
    scoring = Scoring(target=10**9, style=style, blocked=blocked)
    match = Match.new(min(rules.hand_sizes), rules, scoring, seed=seed)
    clients = [Client(match, seat) for seat in range(match.state.player_count)]
    spectator, positions = Client(match, None), {0: match.state}
    clients[0].points = -7
    match = attrs.evolve(match, scores=[client.points for client in clients])
    for _ in range(60):
        before, match = match, a_change(match, rng)
        if match.revision == before.revision:
            continue
        assert match.revision == before.revision + 1
        if rng.random() < 0.15:
            copy = pickle.loads(pickle.dumps(match)) if rng.random() < 0.2 else reopened(match)
            assert copy == match
            match = copy
        positions[match.revision] = state = match.state
        if isinstance(event := match.events(before.revision)[0], TookBack):
            assert state == edit_position(positions[event.to], revision=match.revision)
        if not state.outcome:
            old = {"player": state.current_player, "revision": rng.randrange(match.revision)}
            with pytest.raises(IllegalMove, match="moved on"):
                match.after(legal_moves(state)[0], **old)
        spectator.catch_up(match)
        clients = reseated(clients, match, before)
        rng.choice([spectator, *clients]).check_against_a_fresh_client(match)
        for n, client in enumerate([*clients, spectator]):
            if rng.random() < 1 / (1 + 2 * n):
                client.animate(match)
        if result := match.result:
            assert result == result_by_the_book(state, result.hands, match.scoring)
        gains = match.result.gains if match.result else [0] * len(clients)
        assert match.scores == tuple(c.points + n for c, n in zip(clients, gains, strict=True))
    assert list(match.states())[-1] == match.state
    assert spectator.shown == []


@given(testing.rules(), st.integers(0, 2**32))
def test_a_time_out_ends_the_turn_so_a_table_of_idle_players_finishes(rules, seed):
    record = Record(new_game(max(rules.hand_sizes), rules, seed=seed))
    while record.state.outcome is None:
        record = record.time_out(revision=record.revision)
        assert record.last_step.turn_ended
