"""The rules of Crazy 8s: immutable states, legal moves, and house rules.

    >>> import random
    >>> from crazy8s import apply_move, legal_moves, new_game, view_for
    >>> state = new_game(3, seed=7)  # deals three hands of the boxed game
    >>> [str(card) for card in view_for(state, 0).hand]  # what seat 0 may see
    ['red 4', 'yellow 2', 'yellow 5', 'yellow 8', 'blue 3']
    >>> while state.outcome is None:
    ...     move = random.choice(legal_moves(state))
    ...     state = apply_move(state, move)  # a new state; the old one is unchanged
    >>> state.outcome
    Outcome(ending=..., winners=...)

For undo, time-outs and a log, keep a `Record`. For other games, see `presets` and `gallery`.
`text`, `wire`, `svg`, `scoring`, `bots` and `testing` are each loaded when first used.
"""

import importlib as _importlib
import typing as _typing

from . import presets
from ._base.errors import Crazy8sError, InvalidData, InvalidPosition, InvalidRules
from ._engine.house_rule import HouseRule
from ._engine.situation import Situation
from ._engine.table import Referee, Table
from ._game.deal import deal, new_game
from ._game.host import intervene, time_out
from ._game.moving import apply_move, legal_moves
from ._game.play import step, why_illegal
from ._game.record import Record
from ._game.scene import Scene
from ._game.state import GameState, edit_position, from_position
from ._game.step import Step
from ._game.view import PlayerView, view_for
from ._rules.options import DrawEndsTurn, Effect, EmptyPile, PlayTwoMode, StackOn, Starter, WildPlay
from ._rules.rules import Rules
from ._values.cards import Card, Deck
from ._values.events import (
    Acted,
    Announced,
    Buried,
    Cancelled,
    Caught,
    CountedDown,
    Dealt,
    Discarded,
    Drew,
    Edited,
    Event,
    ExtraTurn,
    Forgot,
    GameEnded,
    Gave,
    HandsMoved,
    Intervened,
    Joined,
    Noted,
    Passed,
    Played,
    Removed,
    Reported,
    Reshuffled,
    Resigned,
    Reversed,
    RoundBegan,
    RoundEnded,
    Skipped,
    TimedOut,
    TookBack,
    TurnBegan,
    TurnedUp,
    WentOut,
)
from ._values.moves import Act, Announce, Catch, Draw, Move, Pass, Play, Resign
from ._values.outcome import Ending, Outcome
from ._values.refusals import IllegalMove, Reason, Refusal
from ._values.turn import Turn

__version__ = "3.0.0"

__all__ = [
    "Act",
    "Acted",
    "Announce",
    "Announced",
    "Buried",
    "Cancelled",
    "Card",
    "Catch",
    "Caught",
    "CountedDown",
    "Crazy8sError",
    "Dealt",
    "Deck",
    "Discarded",
    "Draw",
    "DrawEndsTurn",
    "Drew",
    "Edited",
    "Effect",
    "EmptyPile",
    "Ending",
    "Event",
    "ExtraTurn",
    "Forgot",
    "GameEnded",
    "GameState",
    "Gave",
    "HandsMoved",
    "HouseRule",
    "IllegalMove",
    "Intervened",
    "InvalidData",
    "InvalidPosition",
    "InvalidRules",
    "Joined",
    "Move",
    "Noted",
    "Outcome",
    "Pass",
    "Passed",
    "Play",
    "PlayTwoMode",
    "Played",
    "PlayerView",
    "Reason",
    "Record",
    "Referee",
    "Refusal",
    "Removed",
    "Reported",
    "Reshuffled",
    "Resign",
    "Resigned",
    "Reversed",
    "RoundBegan",
    "RoundEnded",
    "Rules",
    "Scene",
    "Situation",
    "Skipped",
    "StackOn",
    "Starter",
    "Step",
    "Table",
    "TimedOut",
    "TookBack",
    "Turn",
    "TurnBegan",
    "TurnedUp",
    "WentOut",
    "WildPlay",
    "apply_move",
    "deal",
    "edit_position",
    "from_position",
    "intervene",
    "legal_moves",
    "new_game",
    "presets",
    "step",
    "time_out",
    "view_for",
    "why_illegal",
]

_SUBMODULES = ("bots", "gallery", "pydantic", "scoring", "svg", "testing", "text", "wire")

if not _typing.TYPE_CHECKING:  # a type checker that saw this would accept any misspelt name

    def __getattr__(name):
        if name in _SUBMODULES:
            return _importlib.import_module(f"{__name__}.{name}")
        homes = {"Match": "scoring", "Scoring": "scoring", "JumpIn": "gallery", "dumps": "wire"}
        hint = f"; write from crazy8s.{homes[name]} import {name}" if name in homes else ""
        if name in ("Game", "Board", "State"):
            hint = "; start a game with crazy8s.new_game(3)"
        raise AttributeError(f"module 'crazy8s' has no attribute {name!r}{hint}", name=name)
