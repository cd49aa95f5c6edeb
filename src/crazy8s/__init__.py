"""The rules of Crazy 8s: immutable states, legal moves, and house rules.

This package is the engine. `wire`, `text`, `svg`, `scoring`, `bots` and `testing` are built on it,
and are loaded only when imported.
"""

from . import presets
from ._cards import Card, Deck
from ._deal import deal, new_game
from ._errors import Crazy8sError, InvalidData, InvalidPosition, InvalidRules
from ._events import (
    Buried,
    Dealt,
    Drew,
    Event,
    GameEnded,
    Passed,
    Played,
    Reshuffled,
    Resigned,
    Reversed,
    Skipped,
    TurnBegan,
    TurnedUp,
)
from ._legality import legal_moves
from ._moves import Draw, Move, Pass, Play, Resign
from ._options import DrawEndsTurn, Effect, EmptyPile, PlayTwoMode, WildPlay
from ._outcome import Ending, Outcome
from ._play import apply_move, step, why_illegal
from ._position import edit_position, from_position
from ._record import Record
from ._refusals import IllegalMove, Reason, Refusal
from ._rules import Rules
from ._state import GameState, Step, Turn
from ._view import PlayerView, view_for

__all__ = [
    "Buried",
    "Card",
    "Crazy8sError",
    "Dealt",
    "Deck",
    "Draw",
    "DrawEndsTurn",
    "Drew",
    "Effect",
    "EmptyPile",
    "Ending",
    "Event",
    "GameEnded",
    "GameState",
    "IllegalMove",
    "InvalidData",
    "InvalidPosition",
    "InvalidRules",
    "Move",
    "Outcome",
    "Pass",
    "Passed",
    "Play",
    "PlayTwoMode",
    "Played",
    "PlayerView",
    "Reason",
    "Record",
    "Refusal",
    "Reshuffled",
    "Resign",
    "Resigned",
    "Reversed",
    "Rules",
    "Skipped",
    "Step",
    "Turn",
    "TurnBegan",
    "TurnedUp",
    "WildPlay",
    "apply_move",
    "deal",
    "edit_position",
    "from_position",
    "legal_moves",
    "new_game",
    "presets",
    "step",
    "view_for",
    "why_illegal",
]
