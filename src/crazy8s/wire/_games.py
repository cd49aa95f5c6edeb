"""The documents for states and views, and the checks on loading them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import attrs

from .._base.shuffle import KEY_BYTES
from .._engine.board import FACTS, Board
from .._engine.legal import bare_plays
from .._game.state import GameState, assemble, board_of
from .._game.view import PlayerView, example_state, view_for
from .._rules.options import MAX_PLAYERS
from .._values.moves import Play
from .._values.notes import MAX_NOTES
from .._values.turn import MAX_MISSED_TURNS, Turn
from ._cards import CARD, CARDS, RANK
from ._codecs import (
    ANY_INTEGER,
    BOOLEAN,
    TEXT,
    Array,
    Codec,
    DocumentError,
    Hex,
    Integer,
    Map,
    Nullable,
)
from ._messages import COUNT, DIRECTION, MOVE, OUTCOME, SEAT, SEATS
from ._objects import Object, defaults_from
from ._rules import RULES

_DISAGREES = "this does not agree with the rest of the document"

_TURN_KEYS: dict[str, Codec] = {
    **{f.name: BOOLEAN if isinstance(f.default, bool) else Integer() for f in attrs.fields(Turn)},
    "aimed_at": Nullable(SEAT),
    "aimed_by": Nullable(SEAT),
    "act_owed_to": Nullable(TEXT),
    "turns_to_miss": Array(SEAT, MAX_MISSED_TURNS),
}
TURN = Object("Turn", Turn, _TURN_KEYS, omitted=defaults_from(Turn, "draws_due"))

_SHAPES: dict[str, Codec] = {
    "call": Nullable(TEXT),
    "count": Integer(),
    "direction": DIRECTION,
    "hands": Array(CARDS, MAX_PLAYERS),
    "held card": Nullable(CARD),
    "key": Hex(KEY_BYTES),
    "levels": Array(RANK, MAX_PLAYERS),
    "notes": Map(TEXT, ANY_INTEGER, MAX_NOTES),
    "outcome": Nullable(OUTCOME),
    "pile": CARDS,
    "rules": RULES,
    "seat": SEAT,
    "seats": SEATS,
    "seats in order": SEATS,
    "turn": TURN,
}
_IMPLIED = {"player_count": Integer(0, MAX_PLAYERS), "top_card": CARD, "suit_to_follow": TEXT}
_FIRST = ("rules", "player_count", "discard_pile", "top_card", "called_suit", "suit_to_follow")
_KEYS = _IMPLIED | {fact.name: _SHAPES[fact.shape] for fact in FACTS}
_SEEN = [*_FIRST, *(fact.name for fact in FACTS if fact.seen_by != "nobody")]
_OMITTED = {fact.name: fact.default for fact in FACTS if fact.needs}


def check_agrees(value: object, claims: Mapping[str, object]) -> None:
    """Check the keys that are written for a reader's convenience, and follow from the others."""
    for name, claim in claims.items():
        if getattr(value, name) != claim:
            raise DocumentError(_DISAGREES, name)


def _state(**parts: Any) -> GameState:
    state = assemble(parts)
    check_agrees(state, {name: parts[name] for name in _IMPLIED})
    return state


STATE = Object(
    "GameState",
    _state,
    {name: _KEYS[name] for name in (*_SEEN, *_KEYS)},
    versioned=True,
    omitted=_OMITTED,
    getters={"shuffle_key": lambda state: board_of(state).key},
)


def _view(**fields: Any) -> PlayerView:
    claimed = PlayerView(**fields)
    state = example_state(claimed)
    if _leaves_out_plays(claimed, board_of(state)):
        raise DocumentError(_DISAGREES, "legal_moves")
    view = view_for(state, claimed.player)
    check_agrees(view, attrs.asdict(claimed, recurse=False))
    return view


def _leaves_out_plays(view: PlayerView, board: Board) -> bool:
    """Reject a short list cheaply, since expanding a hand's swaps can make 250,000 plays."""
    on_turn = view.player == board.player and board.outcome is None
    if not on_turn or "swap_hands" not in board.lookup.of_effect or board.lookup.forbidding:
        return False  # a rule that forbids may look at the choice
    listed = {(move.card, move.call) for move in view.legal_moves if isinstance(move, Play)}
    return any((play.card, play.call) not in listed for play in bare_plays(board))


VIEW = Object(
    "PlayerView",
    _view,
    {
        **{name: _KEYS[name] for name in _SEEN},
        "player": Nullable(SEAT),
        "hand": CARDS,
        "hand_counts": Array(COUNT, MAX_PLAYERS),
        "draw_pile_count": COUNT,
        "legal_moves": Array(MOVE, None),
    },
    versioned=True,
    omitted=_OMITTED,
)
