"""Reading what earlier releases stored, as formats 1 to 3. No other module knows those formats.

A record of theirs has its moves but neither its events nor its position, so it is replayed.
Every other document has the same keys as in the current format.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import attrs

from ..._base.errors import InvalidPosition
from ..._base.shuffle import KEY_BYTES
from ..._game.match import Match, MatchView
from ..._game.points import result_of
from ..._game.record import Record, record_of, timeline_of
from ..._game.rounds import Round, Rounds
from ..._game.state import GameState, board_of
from ..._game.step import Step
from ..._game.timeline import Change, Entry, Intervention, first_change, make, restored
from ..._game.view import PlayerView, example_state, view_for
from ..._rules.options import MAX_MOVES
from ..._values.events import Event
from ..._values.moves import Act
from ..._values.refusals import IllegalMove
from .._codecs import Array, Codec, Describing, DocumentError, Hex, Reading, Schema
from .._games import STATE, check_agrees
from .._log import CALLS
from .._matches import STANDING, check_scores
from .._messages import MOVE, SEAT
from .._objects import FORMAT, Object
from .._steps import EVENTS, check_events
from .old_gallery import updated, with_old_rules

_MOVE = Object("", lambda player, move: (player, move), {"player": SEAT, "move": MOVE})
_INTERVENTION = Object("", lambda intervention: Intervention(intervention), {"intervention": CALLS})


class _Entry(Object):
    def read(self, data: object, reading: Reading) -> Any:
        by_host = isinstance(data, dict) and "intervention" in data
        return (_INTERVENTION if by_host else _MOVE).read(data, reading)


class _Record(Object):
    def read(self, data: object, reading: Reading) -> Any:
        return _replayed(**super().read(data, reading), max_bytes=reading.max_bytes)


def _moves_listed(state: GameState, entry: Entry) -> int:
    """Estimate the moves listed to validate an entry: every act, or a wild's calls and swaps."""
    board, (seat, move) = board_of(state), entry if isinstance(entry, tuple) else (0, None)
    hand, lookup = sum(board.hands[seat : seat + 1]), board.lookup
    swaps = hand & lookup.ever_wild & lookup.of_effect.get("swap_hands", 0)
    ways = len(board.hands) * (len(lookup.calls) if swaps else 1)
    return hand.bit_count() * ways if isinstance(move, Act) else ways * bool(swaps)


def _replayed(
    start: GameState, opening: tuple[Event, ...], moves: tuple[Entry, ...], max_bytes: int
) -> Record:
    check_events("opening", opening, start)
    timeline = timeline_of(Record(Step(state=start, events=opening)))
    allowance = 10 * len(moves) + max_bytes // 100  # far more than a real game needs
    for at, entry in enumerate(moves):
        if (allowance := allowance - _moves_listed(timeline.state, entry)) < 0:
            raise DocumentError("these hands are too large to replay; raise max_bytes", "moves", at)
        try:
            timeline = timeline.extended(entry, make(timeline.state, entry))
        except IllegalMove as error:
            message = f"illegal move ({error.refusal.reason}): {error}"
            raise DocumentError(message, "moves", at) from None
        except InvalidPosition as error:
            raise DocumentError(str(error), "moves", at) from None
    # The log stands as it is. Play goes on from it under the current gallery.
    start = updated(start)
    last = first_change(start, opening)
    for change in timeline.changes(start.revision):
        last = Change(last, change.entry, change.events, change.secrets)
    return record_of(restored(start, last, updated(timeline.state)), opening)


def _view(view: PlayerView) -> PlayerView:
    return view_for(updated(example_state(view)), view.player)


def _match(winners: object, shuffle_key: bytes, record: Record, **fields: Any) -> Match:
    """Nothing was stored of the earlier rounds but the totals, which include this one's gains."""
    present = Round(
        record.start.revision, result=result_of(record, fields["scoring"]), record=record
    )
    check_scores(fields["scores"], record)
    match = Match(
        **fields, record=record, rounds=Rounds(shuffle_key, (), present, fields["scores"])
    )
    check_agrees(match, {"winners": winners})
    return match


_RECORD = _Record(
    "",
    dict,
    {"start": STATE, "opening": EVENTS, "moves": Array(_Entry("", dict, {}), MAX_MOVES)},
    versioned=True,
)
_MATCH = Object(
    "", _match, {**STANDING, "record": _RECORD, "shuffle_key": Hex(KEY_BYTES)}, versioned=True
)
_READERS: dict[object, Codec] = {Record: _RECORD, Match: _MATCH}
_UPDATES: dict[object, Callable[[Any], object]] = {
    GameState: updated,
    Step: lambda made: attrs.evolve(made, state=updated(made.state)),
    PlayerView: _view,
    MatchView: lambda match: attrs.evolve(match, view=_view(match.view)),
}


@attrs.frozen
class _AnyFormat(Codec):
    kind: object
    current: Codec

    def read(self, data: object, reading: Reading) -> Any:
        versioned = data.get("state") if self.kind is Step and isinstance(data, dict) else data
        if not (isinstance(versioned, dict) and versioned.get("format") in range(1, FORMAT)):
            return self.current.read(data, reading)
        reading = attrs.evolve(reading, house_rules=with_old_rules(reading.house_rules))
        if self.kind in _READERS:
            return _READERS[self.kind].read(data, reading)
        return _UPDATES[self.kind](self.current.read(data, reading))

    def write(self, value: object) -> str:
        return self.current.write(value)

    def schema(self, describing: Describing) -> Schema:
        return self.current.schema(describing)


def with_old_formats(kind: object, codec: Codec) -> Codec:
    """Have the codec for a class read that class's older formats too."""
    return _AnyFormat(kind, codec) if kind in _READERS or kind in _UPDATES else codec
