"""Judging and making moves: the functions that programs call."""

from __future__ import annotations

import attrs

from ._cards import Card
from ._errors import clip
from ._events import GameEnded, TurnBegan
from ._expect import is_integer
from ._legality import OMITTED, reason_against
from ._moves import Move, Play
from ._refusals import IllegalMove, Reason, Refusal
from ._state import GameState, Step, not_a_state
from ._transition import Log, advance
from ._view import PlayerView
from ._wording import Words


def why_illegal(
    state_or_view: GameState | PlayerView,
    move: Move,
    *,
    player: int = OMITTED,
    revision: int = OMITTED,
) -> Refusal | None:
    """Say why a move would be refused, or return `None` if it is legal.

    `player` and `revision` are as for `apply_move`. With a view the sender is the viewer; a
    spectator, or any other seat, gets `not_seated`. For a wild with no call, `call_required`
    means that the card is playable.
    """
    sender: int | None = player
    if isinstance(state_or_view, PlayerView):
        viewer, state = state_or_view.player, state_or_view._stand_in
        sender = viewer if player is OMITTED or (is_integer(player) and player == viewer) else None
    elif isinstance(state_or_view, GameState):
        state = state_or_view
    else:
        raise not_a_state(state_or_view)
    reason = reason_against(state, move, sender, revision)
    return None if reason is None else _refusal(state, move, reason)


def apply_move(
    state: GameState, move: Move, *, player: int = OMITTED, revision: int = OMITTED
) -> GameState:
    """Check a move, and return the state after it.

    Args:
        state: The game so far, which is left as it is.
        move: The move to make.
        player: Who sent the move. Left out, the sender is trusted to be on turn, so a server
            always passes it. `None` is refused like any other value that is not a seat.
        revision: The `revision` that the sender saw, so that a move which arrives twice or late
            is refused. Left out, it is not checked.

    Raises:
        IllegalMove: If the move is refused.
        TypeError: If `move` is no move at all.
    """
    if player is OMITTED and revision is OMITTED and type(state) is GameState:
        # One of the very objects that legal_moves gave for this state has been judged already.
        for legal in state._legal or ():
            if legal is move:
                return advance(state, move, state._player, None)
    return advance(state, move, _admit(state, move, player, revision), None)


def step(state: GameState, move: Move, *, player: int = OMITTED, revision: int = OMITTED) -> Step:
    """Do as `apply_move` does, and also say what happened."""
    log = Log()
    after = advance(state, move, _admit(state, move, player, revision), log)
    return Step(
        state=after,
        events=tuple(log.events),
        drawn=tuple(log.drawn),
        turn_ended=isinstance(log.events[-1], (TurnBegan, GameEnded)),
    )


def _admit(state: GameState, move: Move, player: int, revision: int) -> int:
    """Refuse a move, or return the seat that makes it."""
    if type(state) is not GameState:
        raise not_a_state(state)
    reason = reason_against(state, move, player, revision)
    if reason is not None:
        raise IllegalMove(_refusal(state, move, reason))
    return state._player if player is OMITTED else int(player)


def _refusal(state: GameState, move: Move, reason: Reason) -> Refusal:
    card = call = None
    if isinstance(move, Play):  # which may hold any text at all
        card = Card(clip(move.card.suit), move.card.rank)
        call = move.call and clip(move.call)
    facts = Refusal(
        reason=reason,
        message="",
        card=card,
        call=call,
        top_card=state.top_card,
        called_suit=state.called_suit,
        suit_to_follow=state.suit_to_follow,
        draws_owed=state._draws_owed,
        draw_limit=state.rules.draw_limit,
    )
    return attrs.evolve(facts, message=Words(state.rules.deck).refusal(facts))
