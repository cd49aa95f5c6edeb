"""Games between bots."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from functools import partial
from itertools import chain
from typing import Any, TypeVar

from .._base import arguments
from .._base.errors import InvalidPosition, InvalidRules, quote
from .._base.frozen import FrozenMap
from .._base.shuffle import Seed, derive, key_from
from .._game.deal import deal, new_game
from .._game.record import Record
from .._game.setup import table_size
from .._game.state import GameState
from .._rules.options import MAX_PLAYERS
from .._rules.rules import Rules
from .._values.outcome import Ending
from ._basics import Bot, checked_bot
from ._report import Report
from ._turns import BotError, turns, wants_history

_Game = TypeVar("_Game", Record, GameState)
_Tally = Counter[tuple[str, Any]]  # counts games by a key such as ("seat", 0) or ("length", 41)

_MOST_GAMES_IN_A_TASK = 200
_TASKS_AHEAD = 128  # enough to keep a cluster busy, few enough to bound the memory


def play_game(rules: Rules, bots: Sequence[Bot], *, seed: Seed | None = None) -> Record:
    """Deal a game, and play it to the end by `take_turns` with a bot in every seat.

    Args:
        rules: The rules to play by.
        bots: One for each seat.
        seed: Fixes the shuffles and the bots' luck.

    Raises:
        BotError: If a bot raises or moves illegally.

    Examples:
        >>> from crazy8s import Rules, bots
        >>> record = bots.play_game(Rules(), [bots.heuristic_bot, bots.random_bot], seed=1)
        >>> print(record.state.outcome.ending)
        went_out
    """
    bots = _checked(rules, bots)
    return _played_out(Record(deal(len(bots), rules, seed=_deal_seed(seed))), bots)


def _last_state(rules: Rules, bots: Sequence[Bot], seed: Seed) -> GameState:
    """Play the game that `play_game` would, but keep a log only if a bot wants one."""
    if any(map(wants_history, bots)):
        return play_game(rules, bots, seed=seed).state
    return _played_out(new_game(len(bots), rules, seed=_deal_seed(seed)), bots)


def _deal_seed(seed: Seed | None) -> bytes:
    return derive(key_from(seed), "deal")


def _played_out(game: _Game, bots: Sequence[Bot]) -> _Game:
    return deque(chain([game], turns(game, dict(enumerate(bots)), None)), maxlen=1).pop()


def simulate(
    rules: Rules,
    bots: Sequence[Bot],
    games: int,
    *,
    seed: Seed | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play many games, and count who won, how, and how soon.

    Each game has a deal of its own. The bots move along one seat between games, so `games` is best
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


def _play_games(rules: Rules, bots: Sequence[Bot], key: bytes, numbers: range) -> _Tally:
    tally = _Tally()
    for number in numbers:
        seed = derive(key, f"deal {number}")[:8].hex()
        order = [(seat + number) % len(bots) for seat in range(len(bots))]
        try:
            state = _last_state(rules, [bots[bot] for bot in order], seed)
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
    """Work like `executor.map`, but without submitting every task at once."""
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


def _checked(rules: Rules, bots: Sequence[Bot]) -> tuple[Bot, ...]:
    bots = arguments.sequence(InvalidPosition, "bots", bots, MAX_PLAYERS)
    table_size(arguments.instance(InvalidRules, "rules", rules, Rules), len(bots))
    return tuple(map(checked_bot, bots))
