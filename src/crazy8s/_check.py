"""Whether a position is one that the engine can stand behind.

Whatever play makes of a position that passes, passes too, so every saved game loads again.
"""

from __future__ import annotations

from copy import copy

from ._errors import InvalidPosition
from ._legality import cards_available
from ._outcome import Ending, Outcome
from ._state import GameState
from ._transition import FINISHED, ending_of, outcome_of


def check_position(state: GameState) -> None:
    """Check the seats, and then the turn or the outcome."""
    outcome = state._outcome
    for seat, hand in enumerate(state._hands):
        if seat not in state._seated:
            _require(not hand, f"hands[{seat}] must be empty, since that seat has resigned")
        elif outcome is None or seat != state._player:
            _require(bool(hand), f"hands[{seat}] is empty, so that seat would have won")
    _require(bool(state._seated), "resigned: somebody must still be seated")
    if outcome is None:
        _check_going_on(state)
        _check_discards_owed(state)
        _check_draws(state)
    else:
        _check_finished(state, outcome)


def _check_going_on(state: GameState) -> None:
    _require(state._player in state._seated, "current_player has resigned")
    ending = ending_of(state)
    _require(ending is not Ending.LAST_SEATED, "resigned: two players must still be seated")
    _require(ending is not Ending.BLOCKED, "turn.idle_passes must be fewer than the seated players")
    _require(ending is not Ending.MOVE_LIMIT, "moves_made must be below the rules' max_moves")
    _require(
        not (state._idle_passes and (state._cards_played or state._draws_owed)),
        "turn.idle_passes must be 0 just after a play",
    )


def _check_discards_owed(state: GameState) -> None:
    rules = state._rules
    effects = set(rules.effects.values())
    progress = (state._plays_owed, state._cards_played)
    if "play_two" in effects:
        _require(
            progress in {(1, 0), (2, 0), (1, 1)},
            "turn.plays_owed and turn.cards_played must be 1 and 0, 2 and 0, or 1 and 1",
        )
    else:
        _require(
            progress == (1, 0),
            "turn.plays_owed must be 1 and turn.cards_played 0, since no card has 'play_two'",
        )
    _require(
        state._skip_next + state._next_plays_two <= state._cards_played,
        "turn.skip_next or turn.next_plays_two is noted only by the first of two discards",
    )
    _require(
        not state._skip_next or "skip" in effects or ("reverse" in effects and rules.reverse_skips),
        "turn.skip_next must be False, since no card skips",
    )


def _check_draws(state: GameState) -> None:
    rules = state._rules
    index = rules._index
    # Nothing on the table need explain a counter, so a ceiling is the most that the rules can
    # produce, plus what play may have added since such a position was set up.
    most_owed = max(index.penalty)
    if rules.stack_draws:
        most_owed = sum(index.penalty[card] for card in index.deck + state._discards)
    _require(
        state._draws_owed <= most_owed,
        "turn.draws_owed is more than the rules' draw_penalties can add up to",
    )
    most_drawn = len(index.deck) + len(state._hands[state._player]) + state._cards_played
    _require(state._cards_drawn <= most_drawn, "turn.cards_drawn is more than the deck has")
    _require(
        rules.draw_limit is None or state._cards_drawn <= rules.draw_limit,
        "turn.cards_drawn is more than the rules' draw_limit",
    )
    one_draw_ends_turn = state._draws_owed or (
        rules.draw_ends_turn == "always" and state._plays_owed + state._cards_played == 1
    )
    _require(
        not (one_draw_ends_turn and state._cards_drawn),
        "turn.cards_drawn must be 0, since a draw would have ended this turn",
    )


def _check_finished(state: GameState, outcome: Outcome) -> None:
    _require(state.turn == FINISHED, "turn: nothing is owed, counted or noted in a finished game")
    _require(state._moves_made <= state._rules.max_moves, "moves_made is past the rules' max_moves")
    last = copy(state)
    if outcome.ending == Ending.BLOCKED and not cards_available(state):
        last._idle_passes = len(state._seated)  # the count was cleared when the game ended
    ending = ending_of(last)
    _require(
        ending is not None and outcome == outcome_of(state, ending),
        "outcome does not follow from the position",
    )


def _require(holds: bool, message: str) -> None:
    if not holds:
        raise InvalidPosition(message)
