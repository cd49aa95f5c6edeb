"""The facts that a saved change holds beside its events, since those do not tell them.

They have the keys of a state, with those of its turn among them. Where the events do not tell where
every card lies, they are a whole position, in which a card is its index in the deck.
"""

from __future__ import annotations

from operator import attrgetter

from .._base.frozen import FrozenMap
from .._engine.board import FACTS, Board, where_cards_lie
from .._game.setup import set_up_board
from .._rules.lookup import members
from .._rules.options import MAX_PLAYERS
from .._rules.rules import Rules
from .._values.cards import MAX_CARDS
from .._values.turn import NEW_TURN, Turn
from ._checksums import tidied
from ._codecs import Array, DocumentError, Integer, Reading, braced
from ._games import STATE, TURN
from ._objects import Object

_PILE = Array(Integer(0, MAX_CARDS - 1), MAX_CARDS)
_CARDS = {"hands": Array(_PILE, MAX_PLAYERS), "draw_pile": _PILE, "discard_pile": _PILE}
# The board's field for each fact that may be saved by itself.
_FIELDS = {
    **{f.name: f.kept_in or f.name for f in FACTS if f.name not in (*_CARDS, "rules", "revision")},
    **{name: name for name in TURN.fields},
    "drawn_card": "drawn_card",
}
del _FIELDS["turn"]
_values = attrgetter(*_FIELDS.values())
_DEFAULTS = {f.name: f.default for f in FACTS} | {n: getattr(NEW_TURN, n) for n in TURN.fields}
_CODECS = {**STATE.fields, **TURN.fields, **_CARDS}
_KEYS = [*_FIELDS, *_CARDS, "rules"]
UNTOLD = Object("", dict, {name: _CODECS[name] for name in _KEYS}, optional=_KEYS)


def untold(told: Board | None, board: Board, first: Rules) -> str:
    """Write the facts in which a board differs from one that was `told`; with none, all of them."""
    if told and told.rules is board.rules and _cards_lie_alike(told, board):
        if (real := _values(board)) == (guessed := _values(told)):
            return ""
        pairs = zip(_FIELDS, real, guessed, strict=True)
        facts = {name: value for name, value, guess in pairs if value != guess}
    else:
        values, first_copy = zip(_FIELDS, _values(board), strict=True), board.lookup.first_copy
        facts = {name: value for name, value in values if value != _DEFAULTS[name]}
        facts["hands"] = [[first_copy[n] for n in members(hand)] for hand in board.hands]
        facts["draw_pile"] = [first_copy[n] for n in board.pile]
        facts["discard_pile"] = [first_copy[n] for n in board.discards]
        if board.rules != first:
            facts["rules"] = board.rules
    written = (f'"{name}":{_CODECS[name].write(value)}' for name, value in facts.items())
    return tidied(braced(written))


def _cards_lie_alike(told: Board, board: Board) -> bool:
    if (told.hands, told.pile, told.discards) == (board.hands, board.pile, board.discards):
        return True
    return where_cards_lie(told)[:-1] == where_cards_lie(board)[:-1]


def is_whole(data: object) -> bool:
    """Tell whether saved facts are a whole position."""
    return isinstance(data, dict) and "hands" in data


def whole_position(data: object, first: Rules, reading: Reading) -> Board:
    """Set up the position that saved facts describe."""
    facts, deck = {"rules": first} | UNTOLD.read(data, reading), first.deck
    if facts["rules"].deck != deck:
        raise DocumentError("expected the deck that the game began with", "rules")
    try:
        facts["hands"] = [[deck.cards[n] for n in hand] for hand in facts["hands"]]
        facts |= {n: [deck.cards[i] for i in facts[n]] for n in ("draw_pile", "discard_pile")}
        facts["turn"] = Turn(**{name: facts[name] for name in TURN.fields if name in facts})
        return set_up_board(facts)
    except LookupError:
        raise DocumentError("expected the shuffle key, and each card of the deck") from None


def correct(told: Board, data: object, reading: Reading) -> None:
    """Put saved facts on the board that the events led to. `check_facts` has yet to see them."""
    for name, value in UNTOLD.read(data, reading).items():
        if name not in _FIELDS:
            raise DocumentError("expected this only in a whole position", name)
        if name == "drawn_card":
            held = value and told.lookup.copies_of(value)
            told.drawn = held.bit_length() - 1 if held else None
        else:
            setattr(told, _FIELDS[name], FrozenMap(value.items()) if type(value) is dict else value)
