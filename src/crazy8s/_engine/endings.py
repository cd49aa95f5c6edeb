"""When a turn or a game is over, and who has won."""

from __future__ import annotations

from .._values.outcome import Ending, Outcome
from .board import Board


class TurnEnd:
    """Whether the turn or the game ends after the hooks have run, and who is to go next."""

    __slots__ = ("asked", "next", "stopped", "timed_out")

    def __init__(self, asked: bool, *, timed_out: bool = False) -> None:
        self.asked, self.timed_out = asked, timed_out
        self.next: int | None = None
        self.stopped = False  # by the host

    def is_due(self, board: Board) -> bool:
        """Tell whether the player has finished, or has lost the one card that they might play."""
        if self.asked or not board.plays_owed:
            return True
        return board.drawn is None and board.only_drawn_card_may_go

    def passes_on(self, board: Board) -> bool:
        """Tell whether the turn ends now. One that is merely due waits for an act that is owed."""
        if self.timed_out or self.next in board.playing or board.player not in board.playing:
            return True
        return self.is_due(board) and not board.act_owed_to


def ending_of(board: Board) -> Ending | None:
    """Find whether the game is over, before the turn passes on."""
    if not board.hands[board.player] and board.player in board.playing:
        return Ending.WENT_OUT
    playing = len(board.playing)
    if playing == 1:
        return Ending.WENT_OUT if board.finished else Ending.LAST_SEATED
    if board.idle_passes >= playing:
        return Ending.BLOCKED
    if board.moves_made >= board.lookup.max_moves:
        return Ending.MOVE_LIMIT
    return None


def is_decided(board: Board) -> bool:
    """Tell whether a player has ended the game by going out or leaving, even in mid-move."""
    return len(board.playing) == 1 or (
        not board.hands[board.player] and board.player in board.playing
    )


def outcome_of(board: Board, ending: Ending) -> Outcome:
    """Name the winners: the first to go out, or else the remaining players nearest to it."""
    if board.finished or ending is Ending.WENT_OUT:
        return Outcome(ending=ending, winners=board.finished[:1] or (board.player,))
    levels = board.levels or [0] * len(board.hands)
    standing = list(zip(levels, board.hand_counts, strict=True))
    best = min([standing[seat] for seat in board.playing])
    return Outcome(ending=ending, winners=tuple([s for s in board.playing if standing[s] == best]))
