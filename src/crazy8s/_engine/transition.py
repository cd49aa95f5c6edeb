"""What a legal move does, and whose turn comes next."""

from __future__ import annotations

from .._model.events import (
    Announced,
    Caught,
    CountedDown,
    ExtraTurn,
    Forgot,
    GameEnded,
    Passed,
    Resigned,
    Skipped,
    TurnBegan,
    WentOut,
)
from .._model.moves import Catch, Draw, Move, Pass, Play, Resign
from .._model.turn import NO_TURN
from .._rules.index import members
from .._support.shuffle import shuffled
from . import judge, table, verbs
from .board import Board, Log, draft
from .effects import action_of
from .endings import ending_of, outcome_of


def advance(before: Board, move: Move, sender: int, log: Log | None) -> Board:
    """Make a move that has been judged legal, on a copy of the board."""
    board = draft(before)
    board.moves_made += 1
    board.revision += 1
    board.log = log
    if type(move) is Play:
        turn_over = _play(board, move)
    elif type(move) is Draw:
        turn_over = _draw(board)
    elif type(move) is Pass:
        turn_over = _pass(board)
    elif type(move) is Resign:
        turn_over = _resign(board, sender)
    elif type(move) is Catch:
        turn_over = _catch(board, sender)
    else:
        turn_over = _announce(board, sender)

    ending = ending_of(board)
    if ending is not None:
        board.outcome = outcome_of(board, ending)
        board.turn, board.held_to, board.exposed = NO_TURN, None, ()
        if log:
            board.tell(GameEnded(board.outcome))
    elif turn_over:
        _next_turn(board)
    board.log = None
    return board


def begin(board: Board, log: Log | None) -> None:
    """Start a dealt game, in which the seat before the first player is on turn."""
    board.log = log
    action = action_of(board, board.discards[-1])
    if board.rules.starter_acts and action.as_starter:
        action.do(board, None)
    _next_turn(board)
    board.log = None


# The moves. Each returns whether the turn is over.


def _play(board: Board, play: Play) -> bool:
    last_card = board.rules.last_card_penalty and judge.may_announce(board, play)
    card = verbs.discard(board, play)
    if last_card:
        _last_card(board, play)
    if not board.hands[board.player] and _empty_hand_ends_game(board):
        _final_penalty(board, card)
        return True
    if board.index.has_action[card]:
        action_of(board, card).do(board, play.choice)
    if board.index.after_play:
        for rule in board.index.after_play:
            table.after_play(board, rule, play)
    return not board.plays_owed or board.player in board.finished


def _draw(board: Board) -> bool:
    board.exposed = ()
    if board.draws_owed:
        verbs.draw(board, board.player, board.draws_owed)
        board.draws_owed = 0
        return board.rules.penalty_ends_turn
    card = verbs.draw_one(board, board.player)
    board.cards_drawn += 1
    if board.rules.drawn_card_only and board.singles_out_a_card:
        board.held_to = card
    ends_turn = board.rules.draw_ends_turn
    if ends_turn == "never" or not board.single_discard:
        return False
    return ends_turn == "always" or judge.can_play(board, 1 << card & ~board.wilds)


def _pass(board: Board) -> bool:
    pending = board.draws_owed or board.draws_due or board.facing_skip or board.skip_next
    if not (pending or board.cards_played or board.cards_available()):
        board.idle_passes += 1
    board.exposed = ()
    if board.log:
        board.tell(Passed(board.player))
        if board.facing_skip:
            board.tell(Skipped(board.player))
    return True


def _resign(board: Board, seat: int) -> bool:
    hand, board.key = shuffled(members(board.hands[seat]), board.key)
    board.pile += hand
    board.hands[seat] = 0
    board.resigned = tuple(sorted((*board.resigned, seat)))
    board.refresh()
    if seat in board.exposed:
        board.exposed = ()
    board.idle_passes = 0
    board.tell(Resigned(seat))
    return seat == board.player


def _catch(board: Board, seat: int) -> bool:
    (target,), board.exposed = board.exposed, ()
    board.tell(Caught(seat, target))
    verbs.draw(board, target, board.rules.last_card_penalty)
    return False


def _announce(board: Board, seat: int) -> bool:
    board.exposed = ()
    board.tell(Announced(seat))
    return False


# What follows from a play


def _last_card(board: Board, play: Play) -> None:
    seat = board.player
    board.tell(Announced(seat) if play.announce else Forgot(seat))
    if play.announce:
        return
    if board.rules.last_card_catch:
        board.exposed = (seat,)
    else:
        verbs.draw(board, seat, board.rules.last_card_penalty)


def _empty_hand_ends_game(board: Board) -> bool:
    seat = board.player
    if board.levels:
        level = board.levels[seat] - 1
        board.levels = (*board.levels[:seat], level, *board.levels[seat + 1 :])
        board.refresh()
        board.tell(CountedDown(seat, level))
        if level:
            verbs.draw(board, seat, level)  # one at least: the card that was on top is there
            return False
    if not board.rules.play_on:
        return True
    board.finished += (seat,)
    board.refresh()
    board.tell(WentOut(seat, len(board.finished)))
    return len(board.playing) == 1


def _final_penalty(board: Board, card: int) -> None:
    if board.rules.final_penalty and (penalty := board.index.penalty[card]):
        verbs.draw(board, board.seat_after(board.player), board.draws_due + penalty)


# The end of a turn


def _next_turn(board: Board) -> None:
    board.plays_owed = 1
    board.held_to = None
    board.draws_owed = board.cards_played = board.cards_drawn = 0
    board.more = board.facing_skip = False
    if board.play_again and board.player in board.playing:  # all that is noted or due waits
        board.tell(ExtraTurn(board.player))
    else:
        if board.next_plays_two:
            board.plays_owed = 1 if board.skip_next or board.draws_due else 2
        board.player = _skip(board) if board.skip_next else board.seat_after(board.player)
        if board.levels:
            board.wilds = board.index.wilds_of(board.levels, board.player)
        if board.draws_due and not board.facing_skip:
            board.draws_owed, board.draws_due = board.draws_due, 0
        board.next_plays_two = False
    board.play_again = False
    if board.log:
        owed = board.plays_owed, board.draws_owed
        board.tell(TurnBegan(board.player, *owed, facing_skip=board.facing_skip))


def _skip(board: Board) -> int:
    """Use up the skips that are noted, and return the seat whose turn it is then."""
    board.facing_skip = board.rules.answer_skips
    skipped = [] if board.facing_skip else board.others()[: 1 + board.extra_skips]
    for seat in skipped:
        board.tell(Skipped(seat))
    board.skip_next, board.extra_skips = False, 0
    return board.seat_after(skipped[-1] if skipped else board.player)
