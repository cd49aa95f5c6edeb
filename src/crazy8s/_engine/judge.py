"""What is allowed. This reads only public facts and the hand of the player on turn.

There is one path: the turn picks the `candidates`, they are `spelt_out` as plays, and each of the
board's stages keeps some of those. Listing runs it on the whole hand, looking ahead runs it on a
copy of the board, and `refusing` runs it until the play that was sent disappears.
"""

from __future__ import annotations

from .._model.moves import Draw, Move, Pass, Play
from .._model.refusals import Reason
from .._rules.index import CardSet, members
from .._rules.rules import Rules
from . import verbs
from .board import Board, Plays, Stage

_DRAW = (Draw(),)
_PASS = (Pass(),)


def moves_on_turn(board: Board) -> tuple[Move, ...]:
    """List the moves of the player on turn."""
    if board.listed is not None:
        return board.listed
    if board.outcome is not None:
        return ()
    plays = plays_of(board, candidates(board))
    if plays and board.rules.must_play and not board.draws_owed:
        board.listed = plays
    else:
        board.listed = plays + (_DRAW if can_draw(board) else _PASS)
    return board.listed


def can_draw(board: Board) -> bool:
    """Tell whether there is a card to draw, and the turn's limit leaves room for it."""
    limit = board.rules.draw_limit
    within_limit = limit is None or board.cards_drawn < limit or board.draws_owed > 0
    return within_limit and board.cards_available()


def can_play(board: Board, cards: CardSet) -> bool:
    """Tell whether any of some cards could go, stopping at the first that can."""
    return any(plays_of(board, 1 << card) for card in members(cards & candidates(board)))


def candidates(board: Board) -> CardSet:
    """Find the cards in hand that this turn lets the player think of playing."""
    cards = fitting(board, board.hands[board.player])
    if board.draws_owed:
        return cards & board.index.penalty_cards if board.rules.stack_draws else 0
    return cards


def fitting(board: Board, cards: CardSet) -> CardSet:
    """Find which of some cards fit the pile."""
    index = board.index
    following = index.of_suit[board.called] if board.called else index.alike[board.discards[-1]]
    return cards & (following | index.wilds)


def plays_of(board: Board, cards: CardSet) -> Plays:
    """Find the plays of some candidates that every stage keeps."""
    if not cards:
        return ()
    plays = spelt_out(board, cards)
    for stage in board.stages:
        plays = stage.keep(board, plays)
    return plays


def spelt_out(board: Board, cards: CardSet) -> Plays:
    """List the ways to play some cards, twins once, a wild once for each call."""
    index = board.index
    plays: Plays = ()
    while cards:
        last = cards.bit_length() - 1
        plays = index.plays[last] + plays
        cards &= ~index.twins[last]
    return plays


def rivals(board: Board, card: CardSet) -> CardSet:
    """Find the cards that the stages must see to judge this one, which in a big hand are few."""
    if board.plays_owed == 2 and not can_draw(board):
        return board.hands[board.player]
    return card | ~board.index.wilds if card & board.index.wilds else card


def stages_for(rules: Rules) -> tuple[Stage, ...]:
    """Choose the stages of a rule set, so that an option that is off costs nothing."""
    stages = []
    if rules.wild_play != "any_time":
        stages.append(Stage(Reason.WILD_HELD_BACK, _hold_wilds_back))
    if rules.play_two_mode == "pair" and "play_two" in rules.effects.values():
        stages.append(Stage(Reason.NEEDS_PAIR, _keep_pairs))
    return tuple(stages)


def _hold_wilds_back(board: Board, plays: Plays) -> Plays:
    if len(plays) < 2 or (board.called and board.rules.wild_play == "last_resort"):
        return plays
    return tuple([play for play in plays if play.call is None]) or plays


def _keep_pairs(board: Board, plays: Plays) -> Plays:
    if board.plays_owed != 2:
        return plays
    pairs = tuple([play for play in plays if _can_follow(board, play)])
    return pairs if pairs or can_draw(board) else plays


def _can_follow(board: Board, play: Play) -> bool:
    """Look ahead, with the card on the pile and out of the hand, and no action taken."""
    ahead = board.draft()
    verbs.discard(ahead, play)
    return can_play(ahead, ahead.hands[ahead.player])
