"""When the server next acts in a game: for a computer, or because a person's time is up."""

from crazy8s import GameState, Referee, view_for

from .rows import Seat

FAIR_MOMENT = 3  # seconds for a person to get in first, in a race that a computer would always win


def computers_delay(state: GameState, seats: list[Seat], pause: float) -> float | None:
    """Give the seconds until the computers have their say, if any of them has a move."""
    if state.outcome or not any(seat.level for seat in seats):
        return None
    movers = [seat for n, seat in enumerate(seats) if _may_move(state, n)]
    if not any(seat.level for seat in movers):
        return None
    return pause if all(seat.level for seat in movers) else max(pause, FAIR_MOMENT)


def _may_move(state: GameState, seat: int) -> bool:
    return seat == state.current_player or bool(view_for(state, seat).legal_moves)


def waits_for_a_person(state: GameState, seats: list[Seat]) -> bool:
    people = [n for n, seat in enumerate(seats) if seat.name and not seat.level]
    return not state.outcome and state.current_player in people


def time_is_up(referee: Referee) -> None:
    referee.draw(referee.player, referee.turn.draws_owed or 1)
    referee.end_turn(next=referee.seat_after(referee.player))
