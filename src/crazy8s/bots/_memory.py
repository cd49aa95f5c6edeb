"""What the public events show of the hidden hands, and deals that agree with it.

For each card in each hand it keeps the set of cards that it could be. Wherever there is doubt it
forgets, so the true hands are always among those that it thinks possible.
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

_SPAN = 400  # the events remembered
_SHED = e.Played | e.Discarded
_FOLLOWED = e.Dealt | e.TurnedUp | _SHED | e.Drew | e.Passed | e.Reshuffled | e.HandsMoved
_OF_TURNS = e.TurnBegan | e.Skipped | e.Reversed | e.ExtraTurn | e.Cancelled | e.GameEnded
_OF_SEATS = e.Announced | e.Forgot | e.Caught | e.CountedDown | e.WentOut | e.Acted
_KNOWN = _FOLLOWED | _OF_TURNS | _OF_SEATS | e.Buried | e.Noted


def sample_state(
    view: PlayerView, *, seed: Seed | None = None, history: Sequence[Event] = ()
) -> GameState:
    """Guess at the whole game: deal the cards that a view does not show.

    The result has that very view: `view_for(state, view.player) == view`.

    Args:
        view: What one seat, or a spectator, sees.
        seed: Fixes the guess.
        history: The game's events so far, or the last of them. With these, nobody is dealt a card
            that they have shown they lack. With none, each deal is as likely.

    Raises:
        InvalidPosition: If `history` plainly does not lead to this view.

    Examples:
        >>> from crazy8s import bots, new_game, view_for
        >>> view = view_for(new_game(2, seed=1), 0)
        >>> view_for(bots.sample_state(view, seed=2), 0) == view
        True
    """
    arguments.instance(TypeError, "view", view, PlayerView)
    if not (events := recent(history)):
        return random_state(view, key_from(seed))
    return state_of(
        next(bot_boards.guesses(view, possible_hands(view, events), Random(key_from(seed))))
    )


def recent(history: Sequence[Event]) -> list[Event]:
    """Check a history, and keep the last of it, since any event that cannot be followed."""
    if isinstance(history, str | bytes) or not isinstance(history, Sequence):
        raise TypeError(f"history must be a list or tuple of events, not {quote(history)}")
    events: list[Event] = []
    for event in reversed(history):
        if not isinstance(event, Event):
            raise TypeError(f"history must hold only events, not {quote(event)}")
        if not isinstance(event, _KNOWN) or len(events) == _SPAN:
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
    """For each seat, give what each of its cards could be."""
    with suppress(LookupError, ValueError):  # a seat, a card or a count that is not of this game
        return _followed(view, events)
    raise InvalidPosition("history must be this game's events, up to the moment of the view")


def _followed(view: PlayerView, events: Sequence[Event]) -> dict[int, list[CardSet]]:
    lookup = bot_boards.example_board(view).lookup
    deck = pile = (1 << len(lookup.cards)) - 1
    counts = dict(enumerate(view.hand_counts))
    for event in reversed(events):
        if isinstance(event, _SHED | e.Drew):
            counts[event.player] += -1 if isinstance(event, e.Drew) else 1
        elif isinstance(event, e.HandsMoved):
            counts |= {g: counts[t] for g, t in zip(event.givers, event.takers, strict=True)}
    hands = {seat: [deck] * count for seat, count in counts.items()}
    discards: list[CardSet] = []  # each with its twins
    for event, (lacked, not_drawn) in zip(events, bot_boards.evidence(view, events), strict=True):
        if isinstance(event, e.Drew | e.Passed | _SHED):
            hands[event.player] = hand = [could_be & ~lacked for could_be in hands[event.player]]
        if isinstance(event, _SHED | e.TurnedUp):
            discards.append(card := lookup.copies_of(event.card))
        match event:
            case e.Dealt(size) if set(counts.values()) != {size}:
                raise ValueError
            case e.Drew():
                hand.append(pile & ~not_drawn)
            case e.Played() | e.Discarded():
                # The best known card that fits goes. Had it been another, that one stays.
                hand.remove(taken := min((c for c in hand if c & card), key=int.bit_count))
                hand[:] = [could_be | taken if could_be & card else could_be for could_be in hand]
            case e.HandsMoved(givers, takers):
                hands |= {t: hands[g] for g, t in zip(givers, takers, strict=True)}
            case e.Reshuffled(count):  # No hand has a card of which every copy was discarded.
                seen, discards = Counter(discards[:-1]), discards[-1:]
                gone = sum(twins for twins, n in seen.items() if n == twins.bit_count())
                hands = {seat: [could_be & ~gone for could_be in hands[seat]] for seat in hands}
                pile = sum(seen) if seen.total() == count else deck
    if min(counts.values()) < 0 or discards[-1:] not in ([], [lookup.copies_of(view.top_card)]):
        raise ValueError
    return hands
