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
        _act(state, log)
    _next_turn(state, log)


# The four moves. Each returns whether the turn is over.


def _play(state: GameState, play: Play, log: Log | None) -> bool:
    player, card = state._player, play.card
    state._lead = lead = state._rules._index.leads[card.suit, card.rank, play.call]
    state._hands[player] = hand = without(state._hands[player], lead.card)
    state._discards += (lead.card,)
    state._plays_owed -= 1
    state._cards_played += 1
    state._idle_passes = 0
    if log:
        log.events.append(Played(player, card, play.call))
    if hand and (lead.effect or lead.penalty):
        _act(state, log)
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
    ends_turn = state._rules.draw_ends_turn
    if ends_turn == "never" or state._plays_owed + state._cards_played > 1:
        return False
    return ends_turn == "always" or card in state._lead.matching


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


def _act(state: GameState, log: Log | None) -> None:
    """Give the top card its effect or penalty."""
    state._draws_owed += state._lead.penalty
    effect = state._lead.effect
    if effect == "skip":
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
    hand = [*state._hands[state._player]]
    insort(hand, card)
    state._hands[state._player] = tuple(hand)
    if log:
        log.events.append(Drew(state._player))
        log.drawn.append(state._rules._index.cards[card])
    return card


def _next_turn(state: GameState, log: Log | None) -> None:
    seat = state._player
    while True:
        seat = (seat + state._direction) % len(state._hands)
        if seat not in state._seated:
            continue
        if not state._skip_next:
            break
        state._skip_next = state._next_plays_two = False  # a lost turn owes nothing
        if log:
            log.events.append(Skipped(seat))
    state._player = seat
    state._plays_owed = 2 if state._next_plays_two else 1
    state._next_plays_two = False
    state._cards_played = state._cards_drawn = 0
    if log:
        log.events.append(TurnBegan(seat, state._plays_owed, state._draws_owed))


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
