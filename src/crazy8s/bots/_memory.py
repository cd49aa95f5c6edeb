"""What the public events show of the hidden hands, and deals that agree with it.

Each card in each hand has a set of cards that it could be. Whatever is in doubt is forgotten, so
the true hands are always among the possible ones.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from .._base import arguments
from .._base.errors import InvalidPosition, quote
from .._base.shuffle import Seed, key_from
from .._game import bot_boards
from .._game.bot_boards import CardSet
from .._game.state import GameState, state_of
from .._game.value_checks import check
from .._game.view import PlayerView, random_state
from .._values import events as e
from .._values.events import Event

_MOST_EVENTS = 400
_SHED = e.Played | e.Discarded
# Memory starts afresh after any event that is not listed here, such as `Gave` or `Edited`.
_OF_CARDS = e.Dealt | e.Buried | e.TurnedUp | _SHED | e.Drew | e.Reshuffled | e.HandsMoved
_OF_TURNS = e.TurnBegan | e.Passed | e.TimedOut | e.Skipped | e.Reversed | e.ExtraTurn | e.Cancelled
_OF_SEATS = e.Announced | e.Forgot | e.Caught | e.CountedDown | e.WentOut | e.Acted
_UNDERSTOOD = _OF_CARDS | _OF_TURNS | _OF_SEATS | e.Noted | e.Reported | e.GameEnded | e.RoundEnded


def sample_state(
    view: PlayerView, *, seed: Seed | None = None, history: Sequence[Event] = ()
) -> GameState:
    """Guess at the whole game: deal the cards that a view does not show.

    The result has the same view: `view_for(state, view.player) == view`.

    Args:
        view: What one seat, or a spectator, sees.
        seed: Fixes the guess.
        history: The game's events so far, or the latest of them. With these, nobody is dealt a card
            that they have shown they lack. Without them, all deals are equally likely.

    Raises:
        InvalidPosition: If `history` clearly does not lead to this view.

    Examples:
        >>> from crazy8s import bots, new_game, view_for
        >>> view = view_for(new_game(2, seed=1), 0)
        >>> view_for(bots.sample_state(view, seed=2), 0) == view
        True
    """
    arguments.instance(TypeError, "view", view, PlayerView)
    if not (events := remembered(history)):
        return random_state(view, key_from(seed))
    board, hands = bot_boards.example_board(view), possible_hands(view, events)
    return state_of(next(bot_boards.guesses(board, view.player, hands, Random(key_from(seed)))))


def remembered(history: Sequence[Event]) -> list[Event]:
    """Validate a history, and return its latest events, back to a deal or one not understood."""
    if isinstance(history, str | bytes) or not isinstance(history, Sequence):
        raise TypeError(f"history must be a list or tuple of events, not {quote(history)}")
    events: list[Event] = []
    for event in reversed(history):
        if not isinstance(event, Event):
            raise TypeError(f"history must hold only events, not {quote(event)}")
        if not isinstance(event, _UNDERSTOOD) or len(events) == _MOST_EVENTS:
            break
        try:
            check(f"history: {type(event).__name__}", event, type(event))
        except InvalidPosition as error:
            raise TypeError(str(error)) from None
        events.append(event)
        if isinstance(event, e.Dealt):
            break
    return events[::-1]


def possible_hands(view: PlayerView, events: Sequence[Event]) -> dict[int, list[CardSet]]:
    """For each seat, list what each of its cards could be."""
    with suppress(LookupError, ValueError):  # a seat, a card or a count that is not of this game
        return _track_hands(view, events)
    raise InvalidPosition("history must be this game's events, up to the moment of the view")


def _track_hands(view: PlayerView, events: Sequence[Event]) -> dict[int, list[CardSet]]:
    lookup = bot_boards.example_board(view).lookup
    deck = pile = (1 << len(lookup.cards)) - 1
    counts = dict(enumerate(view.hand_counts))
    for event in reversed(events):
        if isinstance(event, _SHED | e.Drew):
            counts[event.player] += -1 if isinstance(event, e.Drew) else 1
        elif isinstance(event, e.HandsMoved):
            counts |= {g: counts[t] for g, t in zip(event.givers, event.takers, strict=True)}
    hands = {seat: [deck] * count for seat, count in counts.items()}
    discards: list[CardSet] = []  # each as the set of its identical copies
    for event, (lacked, not_drawn) in zip(events, bot_boards.evidence(view, events), strict=True):
        if isinstance(event, e.Drew | e.Passed | _SHED):
            hands[event.player] = hand = [could_be & ~lacked for could_be in hands[event.player]]
        if isinstance(event, _SHED | e.TurnedUp):
            discards.append(card := lookup.copies_of(event.card))
        match event:
            case e.Dealt(size, hand_counts=dealt):
                if tuple(counts.values()) != (dealt or (size,) * len(counts)):
                    raise ValueError
            case e.Drew():
                hand.append(pile & ~not_drawn)
            case e.Played() | e.Discarded():
                # Remove the narrowest slot that fits. Any other that fits may have been the one
                # played, so it could now be the removed slot's card.
                hand.remove(taken := min((c for c in hand if c & card), key=int.bit_count))
                hand[:] = [could_be | taken if could_be & card else could_be for could_be in hand]
            case e.HandsMoved(givers, takers):
                hands |= {t: hands[g] for g, t in zip(givers, takers, strict=True)}
            case e.Reshuffled(count):  # No hand has a card of which every copy was discarded.
                seen, discards = Counter(discards[:-1]), discards[-1:]
                gone = sum(copies for copies, n in seen.items() if n == copies.bit_count())
                hands = {seat: [could_be & ~gone for could_be in hands[seat]] for seat in hands}
                pile = sum(seen) if seen.total() == count else deck
    if min(counts.values()) < 0 or discards[-1:] not in ([], [lookup.copies_of(view.top_card)]):
        raise ValueError
    return hands
