"""What is true of every state."""

from __future__ import annotations

from .._game.play import legal_moves, why_illegal
from .._game.position import assemble
from .._game.state import GameState, parts_of
from .._game.view import view_for
from .._model.moves import Draw, Move, Pass, Play
from .._support.errors import InvalidPosition


def check_invariants(state: GameState) -> None:
    """Check that a state is sound, even under `python -O`.

    The cards add up to the deck; the turn and the outcome fit the position; there is a legal move
    unless the game is over; and a move is accepted exactly when it is listed, by the state and by
    the view of the player on turn alike.

    Raises:
        AssertionError: Naming what does not hold.
    """
    listed = legal_moves(state)
    try:
        assemble(**parts_of(state))
    except InvalidPosition as error:
        raise AssertionError(f"the position is unsound: {error}") from error
    _require(bool(listed) == (state.outcome is None), "only a finished game has no legal move")
    _require(len(set(listed)) == len(listed), "a move is listed twice")

    view = view_for(state, state.current_player)
    calls = (None, *state.rules.deck.suits)
    tried: list[Move] = [Draw(), Pass(), *(Play(c, call) for c in set(view.hand) for call in calls)]
    accepted = set()
    for move in tried:
        refusal = why_illegal(state, move)
        _require(
            why_illegal(view, move) == refusal, "a view and its state judge a move differently"
        )
        if refusal is None:
            accepted.add(move)
    _require(accepted == set(listed), "the moves accepted are not the moves listed")


def _require(holds: bool, message: str) -> None:
    if not holds:
        raise AssertionError(message)
