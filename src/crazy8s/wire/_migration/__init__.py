"""Reading what earlier releases stored, as formats 1 to 4. No other package knows those formats.

An old record lacks its past positions, so it is replayed once, when it is opened.
"""

from __future__ import annotations

from typing import Any

import attrs

from ..._game.match import Match, MatchView
from ..._game.record import Record
from ..._game.state import GameState
from ..._game.step import Step
from ..._game.view import PlayerView
from .._codecs import Codec, Reading, Wrapper
from . import format_4, formats_1_to_3

_CHANGED = (GameState, Step, PlayerView, MatchView, Record, Match)


@attrs.frozen
class _AnyFormat(Wrapper):
    kind: object

    def read(self, data: object, reading: Reading) -> Any:
        versioned = data.get("state") if self.kind is Step and isinstance(data, dict) else data
        number = versioned.get("format") if isinstance(versioned, dict) else None
        if number in (1, 2, 3):
            return formats_1_to_3.read(self.kind, self.inner, data, reading)
        codec = format_4.READERS.get(self.kind, self.inner) if number == 4 else self.inner
        return codec.read(data, reading)


def with_old_formats(kind: object, codec: Codec) -> Codec:
    """Have the codec for a class read that class's older formats too."""
    return _AnyFormat(codec, kind) if kind in _CHANGED else codec
