"""What a game says of its past, as short digests that do not depend on any one release.

A digest covers only the `fields` that each class had in the release that wrote the sample.
"""

import hashlib
import json

import attrs

from crazy8s import Card, GameState, InvalidPosition, wire
from tests.stored.facts import POSITION


def digest(value, fields):
    def plain(part):
        if part is None or isinstance(part, int | str):
            return part
        if isinstance(part, tuple | list):
            return [str(each) if type(each) is Card else plain(each) for each in part]
        if isinstance(part, GameState):
            key = wire.to_data(part, include_secrets=True)["shuffle_key"]
            return [key, plain(getattr(part, "secret_notes", {})), *of_fields(part, POSITION)]
        if attrs.has(type(part)):
            return [type(part).__name__, *of_fields(part, fields[type(part).__name__])]
        return dict(part)

    def of_fields(part, names):
        return plain([getattr(part, name) for name in names])

    return hashlib.sha256(json.dumps(plain(value), sort_keys=True).encode()).hexdigest()[:8]


def states(game):
    return list(game.states())


def steps(game):
    return [
        (made.state, made.events, made.drawn, made.turn_ended, *map(made.events_for, seats(made)))
        for made in game.steps()
    ]


def events(game):
    first = 0 if hasattr(game, "round") else None
    return [game.events(first, player=seat) for seat in (None, *seats(game))]


def seats(game):
    return range(game.state.player_count)


def undone(game, **how):
    """Give all that an undo changes, or `None` if there is no such position."""
    try:
        back = game.undo(**how)
    except InvalidPosition:
        return None
    standing = [getattr(back, name, None) for name in ("scores", "winners", "results")]
    return back.state, back.moves, back.events(game.revision), standing
