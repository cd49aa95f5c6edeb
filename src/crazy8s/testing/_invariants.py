"""What is true of every state."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from .._base.errors import InvalidPosition
from .._game.moving import legal_moves
from .._game.play import why_illegal
from .._game.state import GameState, assemble, parts_of
from .._game.view import PlayerView, view_for
from .._rules.lookup import lookup_of
from .._values.moves import Act, Announce, Catch, Draw, Move, Pass, Play


def check_invariants(state: GameState) -> None:
    """Check that a state is consistent, even under `python -O`.

    The cards add up to the deck; the turn and the outcome fit the position; there is a legal move
    unless the game is over; and both the state and a seat's view accept that seat's move, in turn
    or out of turn, exactly when the view lists it.

    Args:
        state: Any state, such as one under a house rule of your own.

    Raises:
        AssertionError: If any of that is untrue. The message says which.

    Examples:
        >>> from crazy8s import new_game, testing
        >>> testing.check_invariants(new_game(2))
    """
    listed = legal_moves(state)
    try:
        assemble(parts_of(state))
    except InvalidPosition as error:
        raise AssertionError(f"the position is invalid: {error}") from error
    _require(bool(listed) == (state.outcome is None), "only a finished game has no legal move")
    _require(len(set(listed)) == len(listed), "a move is listed twice")

    for seat in range(state.player_count):
        view = view_for(state, seat)
        for move in dict.fromkeys(_moves_to_try(view)):
            refusal = why_illegal(state, move, player=seat)
            _require(
                why_illegal(view, move) == refusal, "a view and its state judge a move differently"
            )
            _require(
                (refusal is None) == (move in view.legal_moves),
                "the moves accepted are not the moves listed",
            )


def _moves_to_try(view: PlayerView) -> Iterator[Move]:
    """Give a seat's listed moves, those that differ from one in a detail, and its other cards."""
    yield from (Draw(), Pass(), Catch(), Announce(), Act("no such act"))
    if view.player != view.current_player:
        yield from map(Play, view.hand if lookup_of(view.rules).jumping else view.hand[:1])
    else:
        calls = (None, *view.rules.deck.suits)
        yield from (Play(card, call) for card in view.hand for call in calls)
    for move in view.legal_moves:
        yield move
        if isinstance(move, Act):
            yield attrs.evolve(move, target=0 if move.target is None else None)
        if isinstance(move, Play):
            yield attrs.evolve(move, more=not move.more)
            yield attrs.evolve(move, announce=not move.announce)
            yield attrs.evolve(move, choice=0 if move.choice is None else move.choice + 1)


def _require(holds: bool, message: str) -> None:
    if not holds:
        raise AssertionError(message)
