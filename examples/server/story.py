"""What has happened, in words: the log, and the news that a player should not miss."""

import crazy8s
from crazy8s import Drew, Event, GameState, Passed, Played, PlayerView, Reshuffled, TurnBegan

from .roster import FREE
from .store import Game, Store
from .words import Words

RECENT = 40  # moves that the news is drawn from
NEWS = 2  # moves that are told of: the last so many, and as many that concern the viewer
PLAIN_TO_SEE = crazy8s.Dealt | crazy8s.Buried | crazy8s.TurnedUp | Played


def status(game: Game, view: PlayerView, words: Words) -> str:
    """Say what is to be done now. The library does not know that a seat can be empty."""
    if view.outcome and all(game.roster.seats[seat] == FREE for seat in game.winners):
        return words.say("abandoned")
    if not view.outcome and game.roster.seats[view.current_player] == FREE:
        return words.say("awaited", view.current_player + 1)
    return words.describe(view)


def places(state: GameState) -> dict[int, int]:
    """Under `play_on`, give each seat's place. Those who never went out share the last."""
    found = {seat: place for place, seat in enumerate(state.finished, 1)}
    rest = {*range(state.player_count)} - {*found, *state.resigned}
    return found | dict.fromkeys(rest if found and state.outcome else (), len(found) + 1)


def log(store: Store, game: Game, view: PlayerView, words: Words, since: int | None) -> list[str]:
    """Narrate each move after `since`, and say when a bot stood in for somebody."""
    lines, stand_ins = [], store.stand_ins(game)
    for revision, events in store.events(game, since, view.player).items():
        lines += words.narrate(events)
        if events and isinstance(events[-1], crazy8s.GameEnded):
            last = [each for each in places(game.state).items() if each[0] not in view.finished]
            lines[-1:] = [words.say("last", words.names[seat], place) for seat, place in last]
            lines.append(status(game, view, words))
        for _, seat, level in (each for each in stand_ins if each[0] == revision):
            lines.append(words.say("stood_in" if level else "took_back", words.names[seat]))
    return lines


def news(store: Store, game: Game, view: PlayerView, words: Words) -> list[str]:
    """Tell what the cards on the table do not show, from the viewer's last move on."""
    moves = store.events(game, view.revision - RECENT, view.player).values()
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
