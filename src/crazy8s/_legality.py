"""What is allowed. This reads only public facts and the hand of the player on turn.

`legal_moves` lists every move, and `reason_against` judges one without listing the rest, which in
a big deck is far dearer. Both are built from the same tests, at the bottom of this file.
"""

from __future__ import annotations

from collections.abc import Iterable

from ._expect import is_integer
from ._index import without
from ._moves import Draw, Move, Pass, Play, Resign, not_a_move
from ._refusals import Reason
from ._state import GameState, not_a_state

OMITTED: int = ...  # type: ignore[assignment]  # not None, which a failed look-up might pass

_DRAW = (Draw(),)
_PASS = (Pass(),)


def legal_moves(state: GameState) -> tuple[Move, ...]:
    """List the moves of the player on turn; there are none only when the game is over.

    Plays come in the order of the hand, a wild once for each call, and then `Draw` or `Pass`.
    Identical cards give one move. `Resign` is always open, and never listed.
    """
    if type(state) is not GameState:
        raise not_a_state(state)
    if state._legal is not None:
        return state._legal
    if state._outcome is not None:
        return ()

    rules, playable = state._rules, _playable(state)
    plays: tuple[Play, ...] = ()
    last = None
    for card in state._hands[state._player]:
        if card in playable and card != last:
            plays += rules._index.plays[card]
            last = card
    if state._plays_owed == 2 and rules.play_two_mode == "pair":
        pairs = _pair_starters(state, plays)
        if pairs or _can_draw(state):
            plays = pairs

    if plays and rules.must_play and not state._draws_owed:
        state._legal = plays
    else:
        state._legal = plays + (_DRAW if _can_draw(state) else _PASS)
    return state._legal


def reason_against(state: GameState, move: Move, player: object, revision: object) -> Reason | None:
    """Find the first reason to refuse a move."""
    if not isinstance(move, (Play, Draw, Pass, Resign)):
        raise not_a_move(move)
    if state._outcome is not None:
        return Reason.GAME_OVER
    if revision is not OMITTED and not (is_integer(revision) and revision == state._revision):
        return Reason.STALE
    if player is not OMITTED:
        if not (is_integer(player) and player in state._seated):
            return Reason.NOT_SEATED
        if player != state._player and type(move) is not Resign:
            return Reason.NOT_YOUR_TURN
    if type(move) is Play:
        return _against_play(state, move)
    if type(move) is Resign:
        return None
    if state._rules.must_play and type(legal_moves(state)[-1]) is Play:
        return Reason.MUST_PLAY
    if type(move) is Draw:
        if _can_draw(state):
            return None
        return Reason.DRAW_LIMIT if cards_available(state) else Reason.NOTHING_TO_DRAW
    if _can_draw(state):
        return Reason.DRAWS_OWED if state._draws_owed else Reason.MUST_DRAW
    return None


def _against_play(state: GameState, play: Play) -> Reason | None:
    index = state._rules._index
    card = index.number.get((play.card.suit, play.card.rank))
    if card not in state._hands[state._player]:
        return Reason.CARD_NOT_HELD
    wild = card in index.wilds
    if play.call is not None:
        if not wild:
            return Reason.CALL_NOT_ALLOWED
        if play.call not in index.of_suit:
            return Reason.UNKNOWN_SUIT
    if card not in _playable(state):
        if state._draws_owed:
            return Reason.DRAWS_OWED
        return Reason.WILD_HELD_BACK if wild else Reason.NO_MATCH
    lacks_call = wild and play.call is None
    if state._plays_owed == 2:
        meant = index.plays[card] if lacks_call else (play,)
        # A play that starts a pair always stands. Only for another is the whole list needed.
        if not _pair_starters(state, meant) and set(meant).isdisjoint(legal_moves(state)):
            return Reason.NEEDS_PAIR
    return Reason.CALL_REQUIRED if lacks_call else None


def _playable(state: GameState) -> frozenset[int]:
    """Find the cards, held or not, that the player on turn could put on the pile."""
    rules, lead = state._rules, state._lead
    if state._draws_owed:
        return lead.stackable if rules.stack_draws else frozenset()
    if (
        rules.wild_play == "any_time"
        or (rules.wild_play == "last_resort" and lead.wild)
        or lead.matching.isdisjoint(state._hands[state._player])
    ):
        return lead.matching_or_wild
    return lead.matching


def _pair_starters(state: GameState, plays: Iterable[Play]) -> tuple[Play, ...]:
    return tuple(play for play in plays if _starts_pair(state, play))


def _starts_pair(state: GameState, play: Play) -> bool:
    """Tell whether the rest of the hand has a play after this one.

    Any wild will do, since a wild is held back only in favour of another play.
    """
    lead = state._rules._index.leads[play.card.suit, play.card.rank, play.call]
    return not lead.matching_or_wild.isdisjoint(without(state._hands[state._player], lead.card))


def _can_draw(state: GameState) -> bool:
    # No card has been drawn yet when a penalty is owed, so the limit never stands in its way.
    return state._cards_drawn != state._rules.draw_limit and cards_available(state)


def cards_available(state: GameState) -> bool:
    """Tell whether there is a card to draw, after a reshuffle if need be."""
    if state._pile:
        return True
    return state._rules.empty_pile == "reshuffle" and len(state._discards) > 1
