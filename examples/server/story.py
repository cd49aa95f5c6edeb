"""What has happened, in words: the log, and the news that a player should not miss."""

from collections import Counter
from collections.abc import Iterator

import attrs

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

from .store import Seat
from .words import Words

RECENT = 40  # moves that the news is drawn from
NEWS_LINES = 2
PLAIN_TO_SEE = Dealt | Buried | TurnedUp | Played | Drew | TurnBegan | GameEnded


def status(view: PlayerView, seats: list[Seat], words: Words) -> str:
    """The library does not know that a seat can be empty."""
    if view.outcome and not any(seats[winner].taken for winner in view.outcome.winners):
        return words.say("abandoned")
    if not view.outcome and not seats[view.current_player].taken:
        return words.say("awaited", view.current_player + 1)
    return words.describe(view)


def log(moves: list[list[Event]], result: str, words: Words) -> Iterator[str]:
    for events in moves:
        for event in events:
            if isinstance(event, GameEnded):
                yield result
            elif isinstance(event, Played) and isinstance(events[-1], GameEnded):
                yield words.describe(attrs.evolve(event, call=None))  # nobody was asked for one
            elif not isinstance(event, TurnBegan):
                yield words.describe(event)


def news(moves: list[list[Event]], view: PlayerView, words: Words) -> list[str]:
    """Tell what the cards on the table do not show, from the viewer's last move on."""
    lines: list[list[str]] = []
    owed = 0
    for events in moves:
        first = next((each for each in events if not isinstance(each, Reshuffled)), None)
        if isinstance(first, Played | Drew | Passed) and first.player == view.player:
            lines = []
        if isinstance(first, Drew) and not owed:  # an ordinary draw
            kept = view.rules.draw_ends_turn == "on_match" and isinstance(events[-1], TurnBegan)
            lines.append([words.say("kept", words.names[first.player])] if kept else [])
        else:
            lines.append(_notable(events, words))
        if isinstance(first, Drew):
            owed = 0
        owed = next((each.draws_owed for each in events if isinstance(each, TurnBegan)), owed)
    if view.player is None or view.player in view.resigned:  # who has no last move
        lines = lines[-view.player_count :]
    return [] if view.outcome else [line for move in lines for line in move][-NEWS_LINES:]


def _notable(events: list[Event], words: Words) -> list[str]:
    drawn = Counter(each.player for each in events if isinstance(each, Drew))
    lines = []
    for event in events:
        if isinstance(event, Drew) and (count := drawn.pop(event.player, 0)):
            key = "penalty.one" if count == 1 else "penalty"
            lines.append(words.say(key, words.names[event.player], count))
        elif not isinstance(event, PLAIN_TO_SEE):
            lines.append(words.describe(event))
    return lines
