"""Making the moves of an old save again, as the release that saved them would have."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

import attrs

from ..._base.errors import InvalidPosition
from ..._engine.table import Referee
from ..._game.host import intervene, time_out
from ..._game.play import step
from ..._game.state import GameState, board_of
from ..._game.step import Step, reveals, secrets_of
from ..._game.timeline import Change, at_revision
from ..._rules.lookup import lookup_of
from ..._rules.rules import Rules
from ..._values.events import Acted
from ..._values.moves import Act, Move
from .._cards import CARDS
from .._codecs import Array, Codec, Nullable
from .._log import row_of
from .._messages import COUNT, SEAT
from .._objects import Object, Tagged
from .old_gallery import under


def _verb(verb: str, **arguments: Codec) -> Object:
    return Object("", lambda **given: (verb, given), arguments, tag={"type": verb})


_VERBS = [
    _verb("draw", seat=SEAT, count=COUNT),
    _verb("remove", seat=SEAT),
    _verb("end_turn", next=Nullable(SEAT)),
    _verb("add_seat", count=COUNT),
    _verb("stack", cards=CARDS),
]
CALLS = Array(Tagged("Verb", _VERBS), 1024)


class Entry(NamedTuple):
    """What was done: a seat's move, an intervention's calls or, with neither, a time-out."""

    player: int | None = None
    move: Move | None = None
    intervention: tuple[tuple[str, dict[str, Any]], ...] | None = None

    def make(self, state: GameState) -> Step:
        """Validate this, and do it."""
        if self.move and self.player is not None:
            return step(state, self.move, player=self.player)
        return time_out(state) if self.intervention is None else intervene(state, self._call)

    def moves_listed(self, state: GameState) -> int:
        """Estimate the moves listed to validate this: every act, or a wild's calls and swaps."""
        board, seat = board_of(state), self.player or 0
        hand, lookup = sum(board.hands[seat : seat + 1]), board.lookup
        swaps = hand & lookup.ever_wild & lookup.of_effect.get("swap_hands", 0)
        ways = len(board.hands) * (len(lookup.calls) if swaps else 1)
        return hand.bit_count() * ways if isinstance(self.move, Act) else ways * bool(swaps)

    def _call(self, referee: Referee) -> None:
        for verb, arguments in self.intervention or ():
            getattr(referee, verb)(**arguments)


class Replay:
    """One record's replay, under its `old` rules. The states that it gives have `current` ones."""

    def __init__(self, start: GameState, old: Rules, current: Rules, allowance: int) -> None:
        old = attrs.evolve(old)  # a copy, with lookup tables of its own
        lookup = lookup_of(old)
        # Before release 3.0 rules shared their notes and acts, and a last card was fined at once.
        lookup.note_owners, lookup.with_own_acts, lookup.shedding = {}, (), False
        self._old_state, self._rules, self._allowance = under(old, start), current, allowance
        self.state = under(current, start)

    def change(self, entry: Entry, revision: int) -> Change:
        """Make an entry again, as the change that has this revision."""
        before = at_revision(self._old_state, revision - 1)
        self._allowance -= entry.moves_listed(before)
        if self._allowance < 0:
            raise InvalidPosition("these hands are too large to replay; raise max_bytes")
        made = entry.make(before)
        events = [attrs.evolve(x, rule=None) if type(x) is Acted else x for x in made.events]
        change = Change(None, entry.player, entry.move is None or reveals(made))
        change.revision, self._old_state = revision, made.state
        return change.filled(
            entry.move, tuple(events), secrets_of(made), under(self._rules, made.state)
        )

    def row(self, change: Change) -> Any:
        """Give the change just made as a row of today's log."""
        before, self.state = self.state, change.known_state()
        return json.loads(row_of(change, before, self._rules))


def allowance_for(changes: int, max_bytes: int) -> int:
    """Limit the moves that a replay may list, to far more than a real game needs."""
    return 10 * changes + max_bytes // 100
