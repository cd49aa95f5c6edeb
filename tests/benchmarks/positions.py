"""Positions to time calls on, which are the same in today's code and in the last release."""

import pickle
from functools import partial
from itertools import count, islice
from random import Random
from types import SimpleNamespace

POSITIONS = 12  # each from a game of its own


def positions(c8, rules, length):
    """Play random games for four, each until its first choice after `length` moves."""
    return list(islice(_positions(c8, rules, length), POSITIONS))


def _positions(c8, rules, length):
    for seed in count():
        match = c8.scoring.Match.new(4, rules, c8.scoring.Scoring(target=100_000), seed=seed)
        remake, rng = None, Random(seed)
        while legal := c8.legal_moves(state := match.state):
            if state.moves_made >= length and len(legal) > 1 and type(legal[0]) is c8.Play:
                yield Position(c8, remake, legal[0])
                break
            sender = {"player": state.current_player, "revision": state.revision}
            remake = partial(match.after, rng.choice(legal), **sender)
            match = remake()


class Position:
    """What the calls are given, at one moment of one game."""

    def __init__(self, c8, remake, move):
        self.c8, self.remake, self.move = c8, remake, move
        self.over = match = remake()
        state = match.state
        self.rules, self.seat, self.now = state.rules, state.current_player, state.revision
        self.sender = {"player": self.seat, "revision": self.now}
        self.forced = {"force": True} if hasattr(match, "can_undo") else {}
        self.made = c8.step(state, move)
        self.next_view = c8.view_for(self.made.state, self.seat)
        self.events = match.record.events()
        self.seen = self.made.events_for(self.seat)
        self.refused = c8.Play(state.draw_pile[0] if state.draw_pile else state.top_card, "none")
        self.refusal = c8.why_illegal(state, self.refused)
        self.typed = f"{move.card.rank} {move.card.suit} {move.call or ''}"  # as people type it
        self.cards = {"hands": state.hands, "discard_pile": state.discard_pile}
        self.cards["called_suit"] = state.called_suit
        self.randoms = [c8.bots.random_bot] * 4
        for seat in range(3):
            self.over = self.over.after(c8.Resign(), player=seat, revision=self.over.revision)
        values = {"state": state, "view": c8.view_for(state, self.seat), "match": match}
        self.saved = {k: c8.wire.dumps(v, include_secrets=True) for k, v in values.items()}
        self.view_data = c8.wire.to_data(values["view"])

    def afresh(self):
        """Add a game and a view that have cached nothing yet, as in a real request."""
        match, twin = self.remake(), self.remake().state
        view = self.c8.view_for(twin, self.seat)
        new = {"match": match, "record": match.record, "state": match.state, "twin": twin}
        scene, rng = self.c8.Scene.of(self.c8.view_for(twin, self.seat)), Random(0)
        return SimpleNamespace(**vars(self), **new, view=view, scene=scene, rng=rng)


def repickled(value):
    return pickle.loads(pickle.dumps(value))
