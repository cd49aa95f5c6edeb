"""Validating that the engine can play on from a position.

The position need not be reachable by play. Any move from a valid position gives a valid one, so
every saved game loads again.
"""

from __future__ import annotations

from .._base.errors import InvalidPosition
from .._values.outcome import Ending, Outcome
from .._values.turn import NO_TURN
from .board import FACTS, Board, copy_board
from .endings import ending_of, is_decided, outcome_of


def check_position(board: Board) -> None:
    """Check that each part has its option, then the seats, and then the turn or the outcome."""
    _check_options(board)
    _check_seats(board)
    if board.outcome is None:
        _check_going_on(board)
        _check_turn(board)
    else:
        _check_finished(board, board.outcome)


def _check_options(board: Board) -> None:
    rules = board.rules
    plays_two = "play_two" in board.lookup.of_effect
    plays_again = "play_again" in board.lookup.of_effect or rules.house_rules
    draws_wait = plays_again or rules.several or rules.answer_skips
    named = any(rule.name == board.act_owed_to for rule in rules.house_rules)
    for name, present, option, on in (
        ("turn.plays_owed", board.plays_owed == 2, "a 'play_two' card", plays_two),
        ("turn.next_plays_two", board.next_plays_two, "a 'play_two' card", plays_two),
        ("turn.play_again", board.play_again, "a 'play_again' card", plays_again),
        ("turn.draws_due", board.draws_due, "rules under which draws can wait", draws_wait),
        ("turn.extra_skips", board.extra_skips, "several", rules.several),
        ("turn.more", board.more, "several", rules.several),
        ("turn.facing_skip", board.facing_skip, "answer_skips", rules.answer_skips),
        ("turn.aimed_at", board.aimed_at is not None, "house_rules", rules.house_rules),
        ("turn.aimed_by", board.aimed_by is not None, "house_rules", rules.house_rules),
        ("turn.turns_to_miss", board.turns_to_miss, "house_rules", rules.house_rules),
        ("turn.act_owed_to", board.act_owed_to, "a house rule of that name", named),
    ):
        if present and not on:
            raise InvalidPosition(f"{name} needs {option}")
    for fact in FACTS:
        if fact.needs and not getattr(rules, fact.needs):
            value = getattr(board, fact.kept_in or fact.name)
            _require(value == fact.default, f"{fact.name} needs {fact.needs}")


def _check_seats(board: Board) -> None:
    may_be_out = board.player if board.outcome and not board.rules.play_on else None
    for seat, hand in enumerate(board.hands):
        if seat not in board.playing:
            gone = "gone out" if seat in board.finished else "resigned"
            _require(not hand, f"hands[{seat}] must be empty, since that seat has {gone}")
        elif not hand:
            _require(seat == may_be_out, f"hands[{seat}] is empty, so that seat would have won")
    _require(board.playing, "resigned: somebody must still be seated")
    for seat, level in enumerate(board.levels):
        out = not board.hands[seat] and seat not in board.resigned
        _require(out == (level == 0), f"levels[{seat}] is 0 exactly when that seat has gone out")
    _require(
        [board.hands[seat].bit_count() for seat in board.exposed] in ([], [1]),
        "exposed may list one seat, which holds one card",
    )
    _require(
        (board.drawn is not None) == board.only_drawn_card_may_go,
        "drawn_card is given exactly when drawn_card_only applies, after a draw",
    )


def _check_going_on(board: Board) -> None:
    _require(board.player not in board.finished, "current_player has gone out")
    _require(board.player in board.playing, "current_player has resigned")
    _require(len(board.playing) > 1, "resigned: two players must still be seated")
    ending = ending_of(board)
    _require(ending is not Ending.BLOCKED, "turn.idle_passes must be fewer than the seated players")
    _require(ending is not Ending.MOVE_LIMIT, "moves_made must be below the rules' max_moves")


def _check_turn(board: Board) -> None:
    least = 0 if board.act_owed_to else 1
    _require(least <= board.plays_owed <= 2, "turn.plays_owed must be 1 or 2")
    _require(
        sum([board.plays_owed == 2, board.draws_owed > 0, board.more, board.facing_skip]) <= 1,
        "turn.plays_owed of 2, draws_owed, more and facing_skip exclude each other",
    )
    _require(board.skip_next or not board.extra_skips, "turn.extra_skips needs turn.skip_next")


def _check_finished(board: Board, outcome: Outcome) -> None:
    _require(board.turn == NO_TURN, "turn: nothing is owed, counted or noted in a finished game")
    _require(not board.exposed, "exposed: nobody is exposed in a finished game")
    _require(board.moves_made <= board.rules.max_moves, "moves_made is past the rules' max_moves")
    last = copy_board(board)
    if outcome.ending == Ending.BLOCKED and not board.cards_available():
        last.idle_passes = len(board.playing)  # the count was cleared when the game ended
    stopped = outcome.ending == Ending.STOPPED and not is_decided(board)
    ending = Ending.STOPPED if stopped else ending_of(last)
    plain = ending and outcome_of(board, ending)
    follows = outcome == plain
    if plain and board.rules.house_rules:  # who_wins may have changed since the game was saved
        seats = range(len(board.hands))
        follows = outcome.ending == plain.ending and all(s in seats for s in outcome.winners)
    _require(follows, "outcome does not follow from the position")


def _require(holds: object, message: str) -> None:
    if not holds:
        raise InvalidPosition(message)
