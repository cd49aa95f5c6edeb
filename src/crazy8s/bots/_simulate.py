"""Games between bots."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from functools import partial
from random import Random
from typing import Any, TypeAlias

from .._game.deal import deal
from .._game.layout import table_size
from .._game.record import Record
from .._game.state import GameState
from .._game.view import PlayerView, view_for
from .._model.moves import Draw, Move, Pass, Play
from .._model.outcome import Ending
from .._rules.options import MAX_PLAYERS
from .._rules.rules import Rules
from .._support import expect
from .._support.errors import Crazy8sError, InvalidPosition, InvalidRules, clip, quote
from .._support.shuffle import Seed, derive, key_from
from .._support.values import FrozenMap
from ._report import Report

AnyBot: TypeAlias = Callable[[PlayerView, Random], Move | None]  # a `Bot`, or one that declines
_Tally = Counter[tuple[str, Any]]  # games, by what is counted and its value

_MOST_GAMES_IN_A_TASK = 200
_TASKS_AHEAD = 128  # enough to keep a cluster busy, few enough to bound the memory


class BotError(Crazy8sError):
    """A bot raised an exception, which is this one's cause, or chose an illegal move."""


def play_game(
    rules: Rules,
    bots: Sequence[Callable[[PlayerView, Random], Move | None]],
    *,
    seed: Seed | None = None,
) -> Record:
    """Play one game with a bot in each seat. The seed fixes the shuffles and the bots' luck.

    A bot whose `wants_history` attribute is true is also passed `history`, the events so far.

    While somebody is exposed, the seats off turn are offered their `Catch` in turn order, before
    the player on turn moves. Half of the time, the one exposed is first offered their `Announce`.
    A bot declines with `None`, or with a move that has to wait for its turn.

    Raises:
        BotError: If a bot raises or moves illegally.
    """
    bots, key = _checked(rules, bots), key_from(seed)
    record = Record(deal(len(bots), rules, seed=derive(key, "deal")))
    history = list(record.opening)
    # A bot's luck tells it nothing of the deal, and is the same whoever the others are.
    luck = [Random(derive(key, f"seat {seat}")) for seat in range(len(bots))]
    while (state := record.state).outcome is None:
        for seat in _seats_to_ask(state, key):
            bot: Callable[..., Any] = bots[seat]
            told = {"history": tuple(history)} if getattr(bot, "wants_history", False) else {}
            try:
                move = bot(view_for(state, seat), luck[seat], **told)
                if seat == state.current_player or not isinstance(move, Play | Draw | Pass | None):
                    record = record.after(move, player=seat)
                    break
            except Exception as error:
                name = getattr(bot, "__name__", type(bot).__name__)
                raise BotError(
                    f"{clip(name)} in seat {seat} failed at move {state.moves_made + 1} with "
                    f"{type(error).__name__}: {clip(str(error))}"
                ) from error
        history += record.events(state.revision)
    return record


def _seats_to_ask(state: GameState, key: bytes) -> list[int]:
    on_turn, seats = state.current_player, state.player_count
    others = [(on_turn + n * state.direction) % seats for n in range(1, seats) if state.exposed]
    others = [seat for seat in others if view_for(state, seat).legal_moves]
    # If the exposed always came first nobody would ever be caught, and if last, nobody saved.
    first = [
        s for s in others if s in state.exposed and derive(key, f"race {state.revision}")[0] % 2
    ]
    return [*first, *(seat for seat in others if seat not in state.exposed), on_turn]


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

    Each deal is played once for each rotation of the bots around the table, so `games` is best a
    multiple of their number. Memory does not grow with `games`.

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
    """
    bots = _checked(rules, bots)
    games = expect.integer(InvalidPosition, "games", games, 1)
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
        deal_number, rotation = divmod(number, len(bots))
        seed = derive(key, f"deal {deal_number}")[:8].hex()
        order = [(seat + rotation) % len(bots) for seat in range(len(bots))]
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
    bots = expect.sequence(InvalidPosition, "bots", bots, MAX_PLAYERS)
    table_size(expect.instance(InvalidRules, "rules", rules, Rules), len(bots))
    for bot in bots:
        if isinstance(bot, type):
            raise TypeError(f"{bot.__name__} is a class: write {bot.__name__}()")
        if not callable(bot):
            raise TypeError(f"bots: a bot is a function of a view and a Random, not {quote(bot)}")
    return bots
