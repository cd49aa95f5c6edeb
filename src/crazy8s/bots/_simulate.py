"""Games between bots."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from functools import partial
from random import Random
from typing import Any, TypeAlias

from .._base import arguments
from .._base.errors import Crazy8sError, InvalidPosition, InvalidRules, clip, quote
from .._base.frozen import FrozenMap
from .._base.shuffle import Seed, derive, key_from
from .._game.deal import deal
from .._game.record import Record
from .._game.setup import table_size
from .._game.state import GameState
from .._game.view import PlayerView, view_for
from .._rules.options import MAX_PLAYERS
from .._rules.rules import Rules
from .._values.events import Event
from .._values.moves import Announce, Catch, Draw, Move, Pass, Play
from .._values.outcome import Ending
from ._heuristic import HeuristicBot, heuristic_bot, holds_back
from ._report import Report
from ._search import SearchBot

AnyBot: TypeAlias = Callable[[PlayerView, Random], Move | None]  # a `Bot`, or one that declines
_Tally = Counter[tuple[str, Any]]  # games, by what is counted and its value

_MOST_GAMES_IN_A_TASK = 200
_TASKS_AHEAD = 128  # enough to keep a cluster busy, few enough to bound the memory


class BotError(Crazy8sError):
    """A bot raised an exception, which is this one's cause, or chose an illegal move.

    Examples:
        >>> from crazy8s import Rules, bots
        >>> try:
        ...     bots.play_game(Rules(), [lambda view, rng: 1 / 0] * 2)
        ... except bots.BotError as error:
        ...     print(error)
        <lambda> in seat 0 failed at move 1 with ZeroDivisionError: division by zero
    """


def play_game(
    rules: Rules,
    bots: Sequence[Callable[[PlayerView, Random], Move | None]],
    *,
    seed: Seed | None = None,
) -> Record:
    """Play one game with a bot in each seat.

    Between two moves of the player on turn, each other seat that has a move is asked once, in turn
    order. It may decline with `None`, or with a move that has to wait for its turn. Half of the
    time, a seat that is exposed is first offered its `Announce`.

    Args:
        rules: The rules to play by.
        bots: One for each seat. One whose `wants_history` attribute is true is also passed
            `history`, the public events so far.
        seed: Fixes the shuffles and the bots' luck.

    Raises:
        BotError: If a bot raises or moves illegally.

    Examples:
        >>> from crazy8s import Rules, bots
        >>> record = bots.play_game(Rules(), [bots.heuristic_bot, bots.random_bot], seed=1)
        >>> record.state.outcome.winners
        (0,)
    """
    bots, key = _checked(rules, bots), key_from(seed)
    record = Record(deal(len(bots), rules, seed=derive(key, "deal")))
    history = list(record.opening)
    # A bot's luck tells it nothing of the deal, and is the same whoever the others are.
    luck = [Random(derive(key, f"seat {seat}")) for seat in range(len(bots))]
    asked: set[int] = set()
    while (state := record.state).outcome is None:
        for seat in [*(s for s in _off_turn(state, key) if s not in asked), state.current_player]:
            bot, on_turn = bots[seat], seat == state.current_player
            try:
                move = _ask(bot, view_for(state, seat), luck[seat], history)
                if on_turn or move is not None:
                    record = record.after(move, player=seat, revision=record.revision)
            except Exception as error:
                name = getattr(bot, "__name__", type(bot).__name__)
                raise BotError(
                    f"{clip(name)} in seat {seat} failed at move {state.moves_made + 1} with "
                    f"{type(error).__name__}: {clip(str(error))}"
                ) from error
            if on_turn or isinstance(move, Play):  # which takes the turn
                asked.clear()
            elif not isinstance(move, Catch | Announce):
                asked.add(seat)
            if move is not None:
                break
        history += record.events(state.revision)
    return record


def _off_turn(state: GameState, key: bytes) -> list[int]:
    """List the seats to ask before the player on turn."""
    if not (state.exposed or state.rules.house_rules):
        return []
    seats = state.player_count
    order = [(state.current_player + n * state.direction) % seats for n in range(1, seats)]
    moves = {seat: view_for(state, seat).legal_moves for seat in order}
    others = [seat for seat in order if moves[seat] and seat not in state.exposed]
    exposed = [seat for seat in order if seat in state.exposed]
    # If the exposed always came first nobody would ever be caught, and if last, nobody saved.
    if exposed and derive(key, f"race {state.revision}")[0] % 2:
        return exposed + others
    return others + [seat for seat in exposed if moves[seat] != (Announce(),)]


def _ask(bot: Callable[..., Any], view: PlayerView, rng: Random, history: list[Event]) -> Any:
    """Give a bot's move, or `None` if it is off turn and declines."""
    off_turn = view.player != view.current_player
    ours = bot is heuristic_bot or isinstance(bot, HeuristicBot | SearchBot)
    if off_turn and ours and holds_back(view, rng, getattr(bot, "mistakes", 0)):
        return None  # which these cannot say themselves: their callers count on a move
    told = {"history": tuple(history)} if getattr(bot, "wants_history", False) else {}
    move = bot(view, rng, **told)
    waits = off_turn and isinstance(move, Play | Draw | Pass) and move not in view.legal_moves
    return None if waits else move


def simulate(
    rules: Rules,
    bots: Sequence[Callable[[PlayerView, Random], Move | None]],
    games: int,
    *,
    seed: Seed | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play many games, and count who won, how, and how soon.

    Each game has a deal of its own. The bots move one seat round between games, so `games` is best
    a multiple of their number. Memory does not grow with `games`.

    Args:
        rules: The rules to play by.
        bots: One for each seat. They should keep nothing from game to game, and must be picklable
            for an executor that uses other processes.
        games: How many games to play.
        seed: Gives the same report on any executor.
        executor: Where to play; by default in this thread.
        progress: Called now and then, in this thread, with the number of games finished so far.

    Raises:
        BotError: For the first game in which a bot fails. It says how to replay that game.

    Examples:
        >>> from crazy8s import Rules, bots
        >>> report = bots.simulate(Rules(), [bots.heuristic_bot, bots.random_bot], 20, seed=1)
        >>> report.wins[0] > report.wins[1]
        True
    """
    bots = _checked(rules, bots)
    games = arguments.integer(InvalidPosition, "games", games, 1)
    if isinstance(executor, type) or not (executor is None or hasattr(executor, "submit")):
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {quote(executor)}")
    if not (progress is None or callable(progress)):
        raise TypeError(f"progress must be a function of one number, not {quote(progress)}")
    play = partial(_play_games, rules, bots, key_from(seed))
    size = min(games // _TASKS_AHEAD + 1, _MOST_GAMES_IN_A_TASK)
    tasks = (range(first, min(first + size, games)) for first in range(0, games, size))
    total = _Tally()
    for tally in map(play, tasks) if executor is None else _in_order(executor, play, tasks):
        total.update(tally)
        if progress is not None:
            progress(total["games", 0])
    return Report(
        games=games,
        wins=tuple(total["bot", bot] for bot in range(len(bots))),
        seat_wins=tuple(total["seat", seat] for seat in range(len(bots))),
        lengths=FrozenMap(sorted((of, n) for (kind, of), n in total.items() if kind == "length")),
        endings=FrozenMap((ending, total["ending", ending]) for ending in Ending),
    )


def _play_games(rules: Rules, bots: Sequence[AnyBot], key: bytes, numbers: range) -> _Tally:
    tally = _Tally()
    for number in numbers:
        seed = derive(key, f"deal {number}")[:8].hex()
        order = [(seat + number) % len(bots) for seat in range(len(bots))]
        try:
            state = play_game(rules, [bots[bot] for bot in order], seed=seed).state
        except BotError as error:
            seating = ", ".join(f"bots[{bot}]" for bot in order)
            raise BotError(
                f"game {number + 1}: {error}. "
                f"Replay it with play_game(rules, [{seating}], seed={seed!r})"
            ) from error.__cause__
        assert state.outcome is not None
        for seat in state.outcome.winners:
            tally.update([("bot", order[seat]), ("seat", seat)])
        tally.update([("games", 0), ("length", state.moves_made), ("ending", state.outcome.ending)])
    return tally


def _in_order(
    executor: Executor, play: Callable[[range], _Tally], tasks: Iterable[range]
) -> Iterator[_Tally]:
    """Do as `executor.map` does, without submitting every task at once."""
    pending: deque[Future[_Tally]] = deque()
    try:
        for task in tasks:
            pending.append(executor.submit(play, task))
            if len(pending) == _TASKS_AHEAD:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _checked(rules: Rules, bots: Sequence[AnyBot]) -> tuple[AnyBot, ...]:
    bots = arguments.sequence(InvalidPosition, "bots", bots, MAX_PLAYERS)
    table_size(arguments.instance(InvalidRules, "rules", rules, Rules), len(bots))
    for bot in bots:
        if isinstance(bot, type):
            raise TypeError(f"{bot.__name__} is a class: write {bot.__name__}()")
        if not callable(bot):
            raise TypeError(f"bots: a bot is a function of a view and a Random, not {quote(bot)}")
    return bots
