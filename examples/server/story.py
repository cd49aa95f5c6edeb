"""What has happened, in words: the log, and the news that a player should not miss."""

from collections.abc import Iterator

from crazy8s import (
    Buried,
    Dealt,
    Drew,
    Event,
    GameEnded,
    Passed,
    Played,
    PlayerView,
    Reshuffled,
    TurnBegan,
    TurnedUp,
)

from .rows import Seat
from .words import Words

RECENT = 40  # moves that the news is drawn from
NEWS = 2  # moves that are told of: the last so many, and as many that concern the viewer
PLAIN_TO_SEE = Dealt | Buried | TurnedUp | Played


def status(view: PlayerView, seats: list[Seat], words: Words) -> str:
    """The library does not know that a seat can be empty."""
    if view.outcome and not any(seats[winner].taken for winner in view.outcome.winners):
        return words.say("abandoned")
    if not view.outcome and not seats[view.current_player].taken:
        return words.say("awaited", view.current_player + 1)
    return words.describe(view)


def places(view: PlayerView) -> dict[int, int]:
    """Under `play_on`, give each seat's place. Those who never went out share the last."""
    found = {seat: place for place, seat in enumerate(view.finished, 1)}
    rest = {*range(view.player_count)} - {*found, *view.resigned} if found and view.outcome else ()
    return found | dict.fromkeys(rest, len(found) + 1)


def log(moves: list[list[Event]], view: PlayerView, result: str, words: Words) -> Iterator[str]:
    for events in moves:
        lines = words.narrate(events)
        if events and isinstance(events[-1], GameEnded):
            last = [each for each in places(view).items() if each[0] not in view.finished]
            lines[-1:] = [*(words.say("last", words.names[n], place) for n, place in last), result]
        yield from lines


def news(moves: list[list[Event]], view: PlayerView, words: Words) -> list[str]:
    """Tell what the cards on the table do not show, from the viewer's last move on."""
    told: list[tuple[bool, list[str]]] = []  # for each move, whether it concerns the viewer
    owed = 0
    watching = view.player is None or view.player in (*view.resigned, *view.finished)
    for age, events in zip(range(len(moves), 0, -1), moves, strict=True):
        first = next((e for e in events if not isinstance(e, Reshuffled | TurnBegan)), None)
        if isinstance(first, Played | Drew | Passed) and first.player == view.player:
            told = []
        notable = [each for each in events if not isinstance(each, PLAIN_TO_SEE)]
        lines = words.narrate(notable)
        if isinstance(first, Drew) and not owed:  # an ordinary draw
            kept = view.rules.draw_ends_turn == "on_match" and isinstance(events[-1], TurnBegan)
            lines = words.narrate([each for each in notable if not isinstance(each, Drew)])
            lines += [words.say("kept", words.names[first.player])] if kept else []
        if lines and not (watching and age > view.player_count):  # a watcher has no last move
            told.append((any(view.player in _seats_in(each) for each in notable), lines))
        if isinstance(first, Drew):
            owed = 0
        owed = next((each.draws_owed for each in events if isinstance(each, TurnBegan)), owed)
    own = [at for at, (mine, _) in enumerate(told) if mine]
    shown = sorted({*own[-NEWS:], *range(len(told))[-NEWS:]})
    return [] if view.outcome else [line for at in shown for line in told[at][1]]


def _seats_in(event: Event) -> list[int]:
    if isinstance(event, TurnBegan):
        return []
    seats = [getattr(event, role, None) for role in ("player", "target", "giver", "taker")]
    return [seat for seat in (*seats, *getattr(event, "takers", ())) if seat is not None]
