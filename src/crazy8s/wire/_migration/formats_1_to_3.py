"""Formats 1 to 3, in which a record has its moves but neither its events nor its position.

Their house rules were examples that the gallery has replaced. Every document but a record or a
match has the same keys as today.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import attrs

from ..._base.errors import InvalidPosition
from ..._base.shuffle import KEY_BYTES
from ..._game.match import Match, MatchView
from ..._game.points import Scoring, final_hands, gains_of, winners_on_points
from ..._game.record import Record
from ..._game.rounds import Round
from ..._game.state import GameState, assemble, parts_of
from ..._game.step import Step
from ..._game.view import PlayerView, example_state, view_for
from ..._rules.options import MAX_MOVES
from ..._values.events import Event, RoundEnded
from ..._values.outcome import RoundResult
from ..._values.refusals import IllegalMove
from .._codecs import Array, Codec, DocumentError, Hex, Reading, Wrapper
from .._games import STATE
from .._matches import STANDING, match_of
from .._messages import MOVE, SEAT
from .._objects import Object
from .._records import record_from
from .._steps import EVENTS
from .old_gallery import updated, with_old_rules
from .replay import CALLS, Entry, Replay, allowance_for

_INTERVENTION = Object("", Entry, {"intervention": CALLS})


class _Entry(Wrapper):
    def read(self, data: object, reading: Reading) -> Any:
        by_host = isinstance(data, dict) and "intervention" in data
        return (_INTERVENTION if by_host else self.inner).read(data, reading)


class _Record(Wrapper):
    def read(self, data: object, reading: Reading) -> Any:
        return _replayed(**self.inner.read(data, reading), reading=reading)


def _replayed(
    start: GameState, opening: tuple[Event, ...], moves: tuple[Entry, ...], reading: Reading
) -> Record:
    first, rows = updated(start), []
    replay = Replay(start, start.rules, first.rules, allowance_for(len(moves), reading.max_bytes))
    for at, entry in enumerate(moves):
        try:
            rows.append(replay.row(replay.change(entry, start.revision + at + 1)))
        except IllegalMove as error:
            message = f"illegal move ({error.refusal.reason}): {error}"
            raise DocumentError(message, "moves", at) from None
        except InvalidPosition as error:
            raise DocumentError(str(error), "moves", at) from None
    return record_from(first, opening, (rows, reading), assemble(parts_of(replay.state)))


def _match(record: Record, **fields: Any) -> Match:
    """Nothing was stored of the earlier rounds but the totals, which include this one's gains."""
    present = Round(record.start.revision)
    if result := _result(record, fields["scoring"]):
        ending = record.revision, RoundEnded(fields["round"], result.gains, fields["scores"])
        present = present._replace(endings=(ending,), outcome=record.state.outcome, result=result)
    return match_of(**fields, rounds=(present,), record=record, previous_record=None)


def _result(record: Record, scoring: Scoring) -> RoundResult | None:
    """Score a round as those releases did, in which no house rule had a say."""
    state = record.state
    if state.outcome is None:
        return None
    hands, winners = final_hands(record), winners_on_points(state, scoring) or state.outcome.winners
    return RoundResult(hands=hands, gains=gains_of(hands, winners, state.rules, scoring))


def _view(view: PlayerView) -> PlayerView:
    return view_for(updated(example_state(view)), view.player)


_ENTRIES = Array(_Entry(Object("", Entry, {"player": SEAT, "move": MOVE})), MAX_MOVES)
_RECORD = _Record(
    Object("", dict, {"start": STATE, "opening": EVENTS, "moves": _ENTRIES}, versioned=True)
)
_MATCH = Object(
    "", _match, {**STANDING, "record": _RECORD, "shuffle_key": Hex(KEY_BYTES)}, versioned=True
)
_UPDATES: dict[object, Callable[[Any], object]] = {
    GameState: updated,
    Step: lambda made: attrs.evolve(made, state=updated(made.state)),
    PlayerView: _view,
    MatchView: lambda match: attrs.evolve(match, view=_view(match.view)),
}


def read(kind: object, current: Codec, data: object, reading: Reading) -> object:
    """Read a document of one of these formats, given the codec for today's."""
    reading = attrs.evolve(reading, house_rules=with_old_rules(reading.house_rules))
    if kind in _UPDATES:
        return _UPDATES[kind](current.read(data, reading))
    return (_RECORD if kind is Record else _MATCH).read(data, reading)
