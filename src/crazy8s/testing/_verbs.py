"""Valid calls of each verb of a `Table` or a `Referee`. A number from 0 to 3 varies each call."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from .._base.errors import InvalidPosition
from .._engine.situation import Situation
from .._engine.table import Referee, Table


def seat_along(at: Situation, places: int) -> int:
    """Count seats clockwise from the current player, including those who have left."""
    return (at.player + places) % len(at.hand_counts)


def _discard(table: Table, n: int) -> None:
    seat = seat_along(table, n)
    if table.moves_made or table.hand_counts[seat] > 1:  # nobody may go out in the deal
        for card in table.drawn(seat)[-1:] if n == 3 else table.hand_of(seat)[n - 1 :][:1]:
            if card in table.hand_of(seat):
                table.discard(seat, card)


def _give(table: Table, n: int) -> None:
    giver = seat_along(table, n // 2)
    for card in table.hand_of(giver)[-1:]:
        table.give(giver, seat_along(table, n % 3 + 1), card)


def _remove(table: Table | Referee, n: int) -> None:
    if table.moves_made > 3 * n + 3:  # or few games would last
        table.remove(seat_along(table, n))


def _peek(table: Table, n: int) -> None:
    """Look at cards that may be hidden, and play again only if their ranks have an odd sum."""
    seen = [table.drawn_card] if n == 3 else table.hand_of(seat_along(table, n))
    if sum(card.rank for card in seen if card) % 2:
        table.play_again()


def _read_note(table: Table, n: int) -> None:
    notes = table.notes if n % 2 else table.public_notes
    if "rolled" in (list(notes) if n > 1 else notes):
        table.play_again()


def _end_game(referee: Referee, n: int) -> None:
    if referee.moves_made > 15 * n + 15:  # or few games would last
        referee.end_game()


def _add_seat(referee: Referee, n: int) -> None:
    with suppress(InvalidPosition):  # there may be no room, or too few cards
        referee.add_seat(n + 1)


def _stack(referee: Referee, n: int) -> None:
    with suppress(InvalidPosition):  # the card may not be in the draw pile
        referee.stack(referee.rules.deck.cards[n::4][:1])


_SHARED_VERBS: dict[str, Callable[[Table | Referee, int], object]] = {
    "draw": lambda table, n: table.draw(seat_along(table, n), n + 1),
    "remove": _remove,
    "end_turn": lambda table, n: table.end_turn(seat_along(table, n - 1) if n else None),
}
RULE_VERBS: dict[str, Callable[[Table, int], object]] = {
    "discard": _discard,
    "give": _give,
    **_SHARED_VERBS,
    "add_penalty": lambda table, n: table.add_penalty(n),
    "skip_next": lambda table, _: table.skip_next(),
    "reverse": lambda table, _: table.reverse(),
    "play_again": lambda table, _: table.play_again(),
    "move_hands": lambda table, n: table.move_hands(
        {seat: table.seat_after(seat, -n) for seat in table.playing}
    ),
    "note": lambda table, n: table.note("turn over", n if table.turn_over else None, secret=n > 1),
    "report": lambda table, n: table.report("<b>&星", table.player, count=n or None),
    "aim_penalty": lambda table, n: table.aim_penalty(seat_along(table, n)),
    "miss_turns": lambda table, n: table.miss_turns(seat_along(table, n), n % 2 + 1),
    "roll": lambda table, n: table.note("rolled", table.roll(n + 2) or None, secret=n > 1),
    "hand_of": _peek,
    "notes": _read_note,
}
HOST_VERBS: dict[str, Callable[[Referee, int], object]] = {
    **_SHARED_VERBS,
    "add_seat": _add_seat,
    "stack": _stack,
    "end_game": _end_game,
}
