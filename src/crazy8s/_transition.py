"""What a legal move does: the only home of effects and endings.

Each function edits a draft, a state that nobody else has seen. It tells what happened to `log`,
which is `None` when nobody asked, so that `apply_move` builds no events.
"""

from __future__ import annotations

from bisect import insort

import attrs

from ._cards import Card
from ._events import (
    Drew,
    Event,
    GameEnded,
    Passed,
    Played,
    Reshuffled,
    Resigned,
    Reversed,
    Skipped,
    TurnBegan,
)
from ._index import without
from ._legality import cards_available
from ._moves import Draw, Move, Pass, Play
from ._outcome import Ending, Outcome
from ._shuffle import shuffled
from ._state import GameState, Turn, draft, set_turn

FINISHED = Turn(plays_owed=0)


@attrs.define
class Log:
    """What a move did, for `step`."""

    events: list[Event] = attrs.Factory(list)
    drawn: list[Card] = attrs.Factory(list)


def advance(before: GameState, move: Move, player: int, log: Log | None) -> GameState:
    """Apply a move that has been judged legal."""
    state = draft(before)
    state._moves_made += 1
    state._revision += 1
    if type(move) is Play:
        turn_over = _play(state, move, log)
    elif type(move) is Draw:
        turn_over = _draw(state, log)
    elif type(move) is Pass:
        turn_over = _pass(state, log)
    else:
        turn_over = _resign(state, player, log)

    ending = ending_of(state)
    if ending is not None:
        state._outcome = outcome = outcome_of(state, ending)
        set_turn(state, FINISHED)
        if log:
            log.events.append(GameEnded(outcome))
    elif turn_over:
        _next_turn(state, log)
    return state


def begin(state: GameState, log: Log | None) -> None:
    """Start a dealt game, in which the seat before the first player is on turn."""
    if state._rules.starter_acts:
        _act(state, state._discards[-1], log)
    _next_turn(state, log)


# The four moves. Each returns whether the turn is over.


def _play(state: GameState, play: Play, log: Log | None) -> bool:
    player = state._player
    card = state._rules._index.number[play.card.suit, play.card.rank]
    state._hands[player] = hand = without(state._hands[player], card)
    state._discards += (card,)
    state._suit = play.call or play.card.suit
    state._plays_owed -= 1
    state._cards_played += 1
    state._idle_passes = 0
    if log:
        log.events.append(Played(player, play.card, play.call))
    if hand:
        _act(state, card, log)
    return not state._plays_owed


def _draw(state: GameState, log: Log | None) -> bool:
    if state._draws_owed:
        while state._draws_owed and cards_available(state):
            _take_card(state, log)
            state._draws_owed -= 1
        state._draws_owed = 0
        return True
    card = _take_card(state, log)
    state._cards_drawn += 1
    rules = state._rules
    if rules.draw_ends_turn == "never" or state._plays_owed + state._cards_played > 1:
        return False
    return (
        rules.draw_ends_turn == "always"
        or card in rules._index.lead(state._discards[-1], state._suit).matching
    )


def _pass(state: GameState, log: Log | None) -> bool:
    if not (cards_available(state) or state._draws_owed or state._cards_played):
        state._idle_passes += 1
    state._draws_owed = 0
    if log:
        log.events.append(Passed(state._player))
    return True


def _resign(state: GameState, player: int, log: Log | None) -> bool:
    hand, state._key = shuffled(state._hands[player], state._key)
    state._pile += hand
    state._hands[player] = ()
    state._seated = without(state._seated, player)
    state._idle_passes = 0
    if log:
        log.events.append(Resigned(player))
    if player != state._player:
        return False
    state._draws_owed = 0
    return True


def _act(state: GameState, card: int, log: Log | None) -> None:
    """Give a discarded card its effect or penalty."""
    index = state._rules._index
    effect = index.effect[card]
    if effect is None:
        state._draws_owed += index.penalty[card]
    elif effect == "skip":
        state._skip_next = True
    elif effect == "play_two":
        state._next_plays_two = True
    elif effect == "reverse":
        state._direction = -state._direction
        if state._rules.reverse_skips and len(state._seated) == 2:
            state._skip_next = True
        if log:
            log.events.append(Reversed(state._direction))


def _take_card(state: GameState, log: Log | None) -> int:
    if not state._pile:
        state._pile, state._key = shuffled(state._discards[:-1], state._key)
        state._discards = state._discards[-1:]
        if log:
            log.events.append(Reshuffled(len(state._pile)))
    card = state._pile[0]
    state._pile = state._pile[1:]
    hand = list(state._hands[state._player])
    insort(hand, card)
    state._hands[state._player] = tuple(hand)
    if log:
        log.events.append(Drew(state._player))
        log.drawn.append(state._rules._index.cards[card])
    return card


def _next_turn(state: GameState, log: Log | None) -> None:
    _next_seat(state)
    if state._skip_next:
        if log:
            log.events.append(Skipped(state._player))
        _next_seat(state)
    state._plays_owed = 2 if state._next_plays_two and not state._skip_next else 1
    state._cards_played = state._cards_drawn = 0
    state._skip_next = state._next_plays_two = False
    if log:
        log.events.append(TurnBegan(state._player, state._plays_owed, state._draws_owed))


def _next_seat(state: GameState) -> None:
    while True:
        state._player = (state._player + state._direction) % len(state._hands)
        if state._player in state._seated:
            return


def ending_of(state: GameState) -> Ending | None:
    """Find whether the game is over, before the turn passes on."""
    if not state._hands[state._player] and state._player in state._seated:
        return Ending.WENT_OUT
    seated = len(state._seated)
    if seated == 1:
        return Ending.LAST_SEATED
    if state._idle_passes >= seated:
        return Ending.BLOCKED
    if state._moves_made >= state._rules.max_moves:
        return Ending.MOVE_LIMIT
    return None


def outcome_of(state: GameState, ending: Ending) -> Outcome:
    """Name the winners. Whatever the ending, they are the seated players with the fewest cards."""
    fewest = min(len(state._hands[seat]) for seat in state._seated)
    winners = tuple(seat for seat in state._seated if len(state._hands[seat]) == fewest)
    return Outcome(ending=ending, winners=winners)
