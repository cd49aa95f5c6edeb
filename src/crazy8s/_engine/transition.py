"""What a legal move does, and whose turn comes next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from .._values.events import (
    Acted,
    Announced,
    Caught,
    ExtraTurn,
    Forgot,
    GameEnded,
    Intervened,
    Passed,
    Resigned,
    Skipped,
    TimedOut,
    TurnBegan,
)
from .._values.moves import Act, Catch, Draw, Move, Pass, Play, Resign, of_another_rule
from .._values.outcome import Ending, Outcome
from .._values.turn import NO_TURN
from . import hooks, legal, operations
from .board import Board, Log, copy_board
from .effects import action_of
from .endings import TurnEnd, ending_of, outcome_of
from .house_rule import HouseRule
from .plays import can_play, may_announce
from .run_hooks import run_hook, run_intervention
from .table import Referee


def advance(
    before: Board, move: Move, sender: int, log: Log | None, excused: bool = False
) -> Board:
    """Make a move that has been judged legal, on a copy of the board.

    A player who is `excused` need not have announced a last card.
    """
    board = copy_board(before)
    board.moves_made += 1
    board.revision += 1
    board.log = log
    if board.lookup.rules_change_table and (type(move) is Play or board.lookup.after_move):
        board.draws = []
        if type(move) is Play:
            for rule in board.lookup.before_play:
                run_hook(board, None, rule, rule.before_play, sender, move)

    owner: HouseRule | None = None
    if type(move) is Play:
        if board.lookup.shedding and not excused:
            excused = _goes_out_by_rule(before, move, sender)
        turn_over = _play(board, sender, move, excused)
    elif type(move) is Draw:
        turn_over = _draw(board)
    elif type(move) is Pass:
        turn_over = _pass(board)
    elif type(move) is Act:
        owner = hooks.owner(before, sender, move, partial(legal.playable, before, sender))
        turn_over = _act(board, sender, move, owner)
    else:
        turn_over = _in_or_out_of_turn(board, sender, move)

    if board.draws is not None:
        _run_hooks(board, sender, move, end := TurnEnd(turn_over), owner)
        _end_turn_or_game(board, end)
    elif (ending := ending_of(board)) is not None:
        finish(board, ending)
    elif turn_over:
        _next_turn(board, None)
    board.log = None
    return board


def _goes_out_by_rule(before: Board, play: Play, seat: int) -> bool:
    """Look ahead, to tell whether a rule would discard a last card that was not announced."""
    if play.announce or not before.rules.last_card_penalty or before.hands[seat].bit_count() != 2:
        return False
    after = advance(before, play, seat, None, True)
    if before.levels:  # an emptied hand has been dealt again
        return after.levels[seat] < before.levels[seat]
    return not after.hands[seat] and seat not in after.resigned


def begin(board: Board, log: Log | None) -> None:
    """Start a dealt game, whose current player is the seat before the first player."""
    board.log = log
    action = action_of(board, board.discards[-1])
    if board.rules.starter_acts and action.as_starter:
        action.do(board, None)
    _next_turn(board, None)
    board.draws, end = [], TurnEnd(False)
    for rule in board.lookup.after_deal:
        run_hook(board, end, rule, rule.after_deal)
    _end_turn_or_game(board, end)


def intervene(before: Board, act: Callable[[Referee], object], log: Log) -> Board:
    """Let a host change a copy of the board."""
    board, end = copy_board(before), TurnEnd(False)
    board.moves_made += 1
    board.revision += 1
    board.log = log
    board.emit(Intervened())
    run_intervention(board, end, act)
    _end_turn_or_game(board, end)
    return board


def time_out(before: Board, log: Log) -> Board:
    """End the turn of a player who has run out of time, on a copy of the board."""
    board, seat, end = copy_board(before), before.player, TurnEnd(True, timed_out=True)
    board.moves_made += 1
    board.revision += 1
    board.log, board.draws = log, []
    board.emit(TimedOut(seat))
    costs_nothing = board.facing_skip or board.cards_drawn or board.more
    move: Move = Pass()
    if board.cards_available() and (board.draws_owed or not costs_nothing):
        _draw(board)
        move = Draw()
    else:
        _give_up_turn(board)
    _run_hooks(board, seat, move, end, None)
    board.play_again = False
    _end_turn_or_game(board, end)
    return board


def _run_hooks(
    board: Board, sender: int, move: Move, end: TurnEnd, owner: HouseRule | None
) -> None:
    """Run the hooks that follow a move. If that is an act, `owner` is the rule that offered it."""
    if type(move) is Play:
        for rule in board.lookup.after_play:
            run_hook(board, end, rule, rule.after_play, move)
    for rule in board.lookup.after_move:
        seen = move
        if type(move) is Act and owner and rule is not owner and rule in board.lookup.with_own_acts:
            seen = of_another_rule(move, owner.name)
        run_hook(board, end, rule, rule.after_move, sender, seen)


def _end_turn_or_game(board: Board, end: TurnEnd) -> None:
    if (ending := Ending.STOPPED if end.stopped else ending_of(board)) is not None:
        finish(board, ending)
    elif end.next is not None and end.next in board.playing:
        board.play_again = board.skip_next = False
        board.extra_skips = 0
        board.aimed_at = board.aimed_by = None
        _next_turn(board, end.next)
    elif end.passes_on(board):
        _next_turn(board, None)
    elif end.is_due(board):
        _wait_for_act(board)
    board.log = board.draws = None


def _wait_for_act(board: Board) -> None:
    """Keep a finished turn open, with nothing left in it but the act that is owed."""
    board.plays_owed = board.draws_owed = 0
    board.more = board.facing_skip = False
    board.drawn = None


# The moves. Each returns whether the turn is over.


def _play(board: Board, seat: int, play: Play, excused: bool) -> bool:
    if seat != board.player:
        operations.seize_turn(board, seat)
    last_card = board.lookup.has_declarations and may_announce(board, play)
    card = operations.lay_down(board, play)
    if last_card and not excused:
        _last_card(board, play)
    if not board.hands[seat] and operations.run_out(board, seat):
        _final_penalty(board, card)
        return True
    if board.lookup.has_action[card]:
        action_of(board, card).do(board, play.choice)
    return not board.plays_owed or seat in board.finished


def _draw(board: Board) -> bool:
    board.exposed = ()
    if board.draws_owed:
        operations.draw(board, board.player, board.draws_owed)
        board.draws_owed = 0
        return board.rules.penalty_ends_turn
    card = operations.draw_one(board, board.player)
    board.cards_drawn += 1
    if board.lookup.drawn_card_only and board.only_drawn_card_may_go:
        board.drawn = card
    ends_turn = board.lookup.draw_ends_turn
    if ends_turn == "never" or not board.single_discard:
        return False
    return ends_turn == "always" or can_play(board, 1 << card & ~board.wilds)


def _pass(board: Board) -> bool:
    if board.log:
        board.emit(Passed(board.player))
    _give_up_turn(board)
    return True


def _give_up_turn(board: Board) -> None:
    pending = board.draws_owed or board.draws_due or board.facing_skip or board.skip_next
    if not (pending or board.cards_played or board.cards_available()):
        board.idle_passes += 1
    board.exposed, board.act_owed_to = (), None
    if board.facing_skip:
        board.emit(Skipped(board.player))


def _act(board: Board, seat: int, act: Act, owner: HouseRule) -> bool:
    board.emit(Acted(seat, act.name, act.target, rule=owner.name))
    if seat != board.player:
        return False
    board.act_owed_to = None
    return not board.plays_owed


def _in_or_out_of_turn(board: Board, seat: int, move: Move) -> bool:
    if type(move) is Resign:
        operations.leave(board, Resigned(seat))
    elif type(move) is Catch:
        target, board.exposed = board.exposed[0], ()
        board.emit(Caught(seat, target))
        operations.draw(board, target, board.rules.last_card_penalty)
    else:
        board.exposed = ()
        board.emit(Announced(seat))
    return board.player not in board.playing


# What follows from a play


def _last_card(board: Board, play: Play) -> None:
    seat = board.player
    board.emit(Announced(seat) if play.announce else Forgot(seat))
    if play.announce:
        return
    if board.rules.last_card_catch:
        board.exposed = (seat,)
    else:
        operations.draw(board, seat, board.rules.last_card_penalty)


def _final_penalty(board: Board, card: int) -> None:
    penalty = board.lookup.penalty[card]
    if board.rules.final_penalty and (penalty or board.penalty_target() is not None):
        operations.draw(board, board.next_player(), board.draws_due + penalty)


# The end of a turn, and of the game


def finish(board: Board, ending: Ending) -> Outcome:
    """End the game, and return who has won."""
    board.turn, board.drawn, board.exposed = NO_TURN, None, ()
    board.outcome = hooks.with_winners(board, outcome_of(board, ending))
    if board.log:
        board.emit(GameEnded(board.outcome))
    return board.outcome


def _next_turn(board: Board, chosen: int | None) -> None:
    """Begin the next turn, for which a rule or a host may have `chosen` the seat."""
    board.plays_owed = 1
    board.drawn = None
    board.draws_owed = board.cards_played = board.cards_drawn = 0
    board.more = board.facing_skip = False
    board.act_owed_to = None
    if board.play_again and board.player in board.playing:  # skips and penalties wait for it
        board.emit(ExtraTurn(board.player))
    else:
        if board.next_plays_two:
            board.plays_owed = 1 if board.skip_next or board.draws_due else 2
            board.next_plays_two = False
        if chosen is not None:
            board.player = chosen
        elif board.lookup.has_house_rules:
            board.player = _next_under_house_rules(board)
        else:
            board.player = _skip(board) if board.skip_next else board.seat_after(board.player)
        if board.levels:
            board.wilds = board.lookup.wilds_of(board.levels, board.player)
        if board.draws_due and not board.facing_skip:
            board.draws_owed, board.draws_due = board.draws_due, 0
    board.play_again = False
    if board.log:
        owed = board.plays_owed, board.draws_owed
        board.emit(TurnBegan(board.player, *owed, facing_skip=board.facing_skip))


def _next_under_house_rules(board: Board) -> int:
    """Find whose turn is next, allowing for an aimed penalty and for turns to be missed."""
    if board.aimed_at is not None or board.aimed_by is not None:
        target = board.penalty_target() if board.draws_due else None
        board.player = board.goes_on_after()
        board.aimed_at = board.aimed_by = None
        if target == board.seat_after(board.player):  # the penalty reaches them in place of a skip
            board.skip_next, board.extra_skips = False, 0
        elif target is not None:
            board.aimed_by = board.player
            return target
    seat = _skip(board) if board.skip_next else board.seat_after(board.player)
    return _miss_turns(board, seat) if board.turns_to_miss else seat


def _miss_turns(board: Board, seat: int) -> int:
    """Pass over the seats that are to miss a turn, unless something awaits the next player."""
    to_miss = [each for each in board.turns_to_miss if each in board.playing]
    while seat in to_miss and not (board.draws_due or board.facing_skip or board.plays_owed == 2):
        to_miss.remove(seat)
        board.emit(Skipped(seat))
        board.idle_passes = 0  # they have not had their chance to play
        seat = board.seat_after(seat)
    board.turns_to_miss = tuple(to_miss)
    return seat


def _skip(board: Board) -> int:
    """Apply the waiting skips, and return the seat whose turn it is then."""
    board.facing_skip = board.rules.answer_skips
    skipped = [] if board.facing_skip else board.others()[: 1 + board.extra_skips]
    for seat in skipped:
        board.emit(Skipped(seat))
    board.skip_next, board.extra_skips = False, 0
    return board.seat_after(skipped[-1] if skipped else board.player)
