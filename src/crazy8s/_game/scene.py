"""What there is to draw, and how each event changes it."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable, Iterator
from typing import Any, final

import attrs

from .._base import arguments
from .._base.errors import InvalidPosition, quote
from .._base.frozen import ShortRepr
from .._rules.lookup import lookup_of
from .._rules.rules import Rules
from .._values import events
from .._values.cards import Card
from .._values.events import Event
from .view import PlayerView

_DEAL = events.Dealt | events.Buried | events.TurnedUp
_REDRAW = _DEAL | events.TookBack | events.Edited | events.RoundBegan


@final
@attrs.frozen(kw_only=True, repr=False)
class Scene(ShortRepr):
    """The table between two events, as one seat sees it, so that a UI needs no rule to animate.

    Following a seat's events from the scene of one view gives the scene of the next. Its fields
    mean what those of `PlayerView` do.

    Examples:
        >>> from crazy8s import Scene, legal_moves, new_game, step, view_for
        >>> state = new_game(2, seed=1)
        >>> made, scene = step(state, legal_moves(state)[0]), Scene.of(view_for(state, 1))
        >>> for event in made.events_for(1):
        ...     scene = scene.after(event)
        >>> scene == Scene.of(view_for(made.state, 1))
        True
    """

    rules: Rules
    player: int | None
    hand: tuple[Card, ...]
    hand_counts: tuple[int, ...]
    draw_pile_count: int
    discard_pile: tuple[Card, ...]
    called_suit: str | None
    current_player: int
    direction: int
    resigned: tuple[int, ...] = ()
    finished: tuple[int, ...] = ()
    levels: tuple[int, ...] = ()

    @classmethod
    def of(cls, view: PlayerView) -> Scene:
        """Take the scene of a view. A seat that joins late starts from its first."""
        arguments.instance(TypeError, "view", view, PlayerView)
        return cls(**{name: getattr(view, name) for name in attrs.fields_dict(cls)})

    def after(self, event: Event) -> Scene:
        """Give the scene after one more of this seat's events, as `Step.events_for` gives them.

        Raises:
            InvalidPosition: For `TookBack`, `Edited`, `RoundBegan` and the events of a deal, which
                only `follow` can get past. Also for an event that lacks a card which this seat
                saw, or that cannot happen in this scene.
        """
        if not isinstance(event, Event):
            raise TypeError(f"event must be one event, not {quote(event)}")
        changes = _changes(self, event)
        return attrs.evolve(self, **changes) if changes else self

    def follow(self, events: Iterable[Event], view: PlayerView) -> Iterator[tuple[Event, Scene]]:
        """Yield each of this seat's events with the scene after it, ending on the view's scene.

        At a deal, an undo or an edit it yields that event with the view's scene, and stops.

        Args:
            events: What has happened since this scene, as `events(since, player=seat)` gives it.
            view: The seat's view after all of those events.

        Raises:
            InvalidPosition: As `after` does, for events that do not follow from this scene.
        """
        scene, last = self, Scene.of(view)
        for event in events:
            if isinstance(event, _REDRAW):
                yield event, last
                return
            yield event, (scene := scene.after(event))


def _changes(scene: Scene, event: Event) -> dict[str, Any]:
    for name in "player", "giver", "taker":
        if hasattr(event, name) and not isinstance(event, events.Joined):
            seat = getattr(event, name)
            _check(arguments.is_integer(seat) and 0 <= seat < len(scene.hand_counts), event)
    match event:
        case _ if isinstance(event, _REDRAW):
            what = "the deal" if isinstance(event, _DEAL) else type(event).__name__
            raise InvalidPosition(
                f"a scene cannot follow {what}: redraw from Scene.of(view), or use "
                "scene.follow(events, view), which does so"
            )
        case events.Played(seat, card, call) | events.Discarded(seat, card, call):
            _check(_in_deck(scene, card) and call in (None, *scene.rules.deck.suits), event)
            pile = (*scene.discard_pile, card)
            return _moved(scene, event, card, seat, None) | {
                "discard_pile": pile,
                "called_suit": call,
            }
        case events.Drew(seat, card=seen):
            _check(scene.draw_pile_count > 0, event)
            pile_count = scene.draw_pile_count - 1
            return _moved(scene, event, seen, None, seat) | {"draw_pile_count": pile_count}
        case events.Gave(giver, taker, card=seen):
            return _moved(scene, event, seen, giver, taker)
        case events.Reshuffled(count):
            _check((scene.draw_pile_count, len(scene.discard_pile)) == (0, count + 1), event)
            return {"draw_pile_count": count, "discard_pile": scene.discard_pile[-1:]}
        case events.HandsMoved():
            return _hands_moved(scene, event)
        case events.Resigned(seat) | events.Removed(seat):
            _check(seat in _playing(scene), event)
            return {
                "resigned": tuple(sorted((*scene.resigned, seat))),
                "draw_pile_count": scene.draw_pile_count + scene.hand_counts[seat],
                "hand_counts": _with(scene.hand_counts, seat, 0),
                "hand": () if seat == scene.player else scene.hand,
            }
        case events.Joined(seat):
            _check(seat == len(scene.hand_counts), event)
            levels = scene.levels and scene.levels + scene.rules.wild_ranks
            return {"hand_counts": (*scene.hand_counts, 0), "levels": levels}
        case events.Reversed(direction):
            _check(direction in (1, -1), event)
            return {"direction": direction}
        case events.TurnBegan(seat):
            return {"current_player": seat}
        case events.CountedDown(seat, level):
            _check(bool(scene.levels), event)
            return {"levels": _with(scene.levels, seat, level)}
        # Whoever ends the game by going out is its current player, even out of turn.
        case events.WentOut(seat):
            current = seat if len(_playing(scene)) == 2 else scene.current_player
            return {"finished": (*scene.finished, seat), "current_player": current}
        case events.GameEnded():
            out = [seat for seat in _playing(scene) if not scene.hand_counts[seat]]
            return {"current_player": out[0]} if out else {}
    return {}


def _moved(
    scene: Scene, event: Event, card: Card | None, giver: int | None, taker: int | None
) -> dict[str, Any]:
    """Move a card from one hand to another, where `None` is a pile."""
    counts, hand = list(scene.hand_counts), list(scene.hand)
    for seat, gain in (giver, -1), (taker, 1):
        if seat is None:
            continue
        counts[seat] += gain
        _check(counts[seat] >= 0, event)
        if seat != scene.player:
            continue
        if card is None:
            raise _unseen(scene, event)
        _check(_in_deck(scene, card) if gain > 0 else card in hand, event)
        if gain > 0:
            insort(hand, card, key=lookup_of(scene.rules).number_of)
        else:
            hand.remove(card)
    return {"hand_counts": tuple(counts), "hand": tuple(hand)}


def _hands_moved(scene: Scene, event: events.HandsMoved) -> dict[str, Any]:
    _check(sorted(event.givers) == sorted({*event.takers} & {*_playing(scene)}), event)
    counts, hand = list(scene.hand_counts), scene.hand
    for giver, taker in zip(event.givers, event.takers, strict=True):
        counts[taker] = scene.hand_counts[giver]
        if taker == scene.player:
            if event.hand is None:
                raise _unseen(scene, event)
            _check(len(event.hand) == counts[taker], event)
            hand = tuple(event.hand)
    return {"hand_counts": tuple(counts), "hand": hand}


def _in_deck(scene: Scene, card: object) -> bool:
    return isinstance(card, Card) and bool(lookup_of(scene.rules).copies_of(card))


def _playing(scene: Scene) -> list[int]:
    gone = scene.resigned + scene.finished
    return [seat for seat in range(len(scene.hand_counts)) if seat not in gone]


def _with(numbers: tuple[int, ...], seat: int, number: int) -> tuple[int, ...]:
    return (*numbers[:seat], number, *numbers[seat + 1 :])


def _check(holds: bool, event: Event) -> None:
    if not holds:
        raise InvalidPosition(
            f"this {type(event).__name__} cannot happen in this scene: pass each of the events "
            "since the scene's view once, in order"
        )


def _unseen(scene: Scene, event: Event) -> InvalidPosition:
    return InvalidPosition(
        f"this {type(event).__name__} lacks what seat {scene.player} saw: pass the events of "
        f"step.events_for({scene.player}) or record.events(since, player={scene.player})"
    )
