"""Asking bots for their moves, in turn and out of turn."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import takewhile
from random import Random
from typing import Any, TypeVar

from .._base import arguments
from .._base.errors import Crazy8sError, InvalidPosition, clip, quote
from .._base.shuffle import Seed, key_from
from .._game.bot_boards import luck
from .._game.record import History, standing_events
from .._game.setup import seat_number
from .._game.state import GameState
from .._game.view import view_for
from .._rules.options import MAX_PLAYERS
from .._values.moves import Act, Announce, Draw, Move, Pass, Play
from ._basics import Bot, checked_bot

_Game = TypeVar("_Game", bound=History)
_CARD_MOVES = (Play, Draw, Pass)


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


class _LazyRandom(Random):
    """Becomes a seeded `Random` when first used. Seeding is slow, and most moves are forced."""

    def __init__(self, seed: Callable[[], int]) -> None:
        self._seed = seed

    def __getattribute__(self, name: str) -> Any:
        self.__class__ = Random  # type: ignore[assignment]
        self.seed(vars(self).pop("_seed")())
        return getattr(self, name)


def take_turns(
    game: _Game, bots: Mapping[int, Bot], *, seed: Seed | None = None
) -> Iterator[_Game]:
    """Let bots move, and yield the game after each move, until it is a person's turn.

    Before the current player moves, each other bot with a legal move is asked, and may decline.
    It also stops when the round ends. You may stop after any yield and call it again: the bots
    then do just what they would have done.

    Args:
        game: A `Record` or a `Match`.
        bots: The bot for each seat that has one. A bot whose `wants_history` attribute is true is
            also passed `history`: this round's public events, less any that were undone.
        seed: Fixes the bots' luck, which by default comes from the game's own seed.

    Raises:
        BotError: If a bot raises or moves illegally.

    Examples:
        >>> from crazy8s import Record, bots, deal
        >>> game = Record(deal(3, seed=1))
        >>> for game in bots.take_turns(game, {0: bots.heuristic_bot, 1: bots.random_bot}):
        ...     pass
        >>> game.state.current_player
        2
    """
    if not isinstance(game, History):
        raise TypeError(
            f"game must be a Record, as in Record(state), or a Match, not {quote(game)}"
        )
    seated = {
        seat_number("bots: a seat", seat, game.state.player_count): checked_bot(bot)
        for seat, bot in arguments.pairs(InvalidPosition, "bots", bots, MAX_PLAYERS)
    }
    return _turns(game, seated, None if seed is None else key_from(seed))


def _turns(game: _Game, bots: dict[int, Callable[..., Any]], key: bytes | None) -> Iterator[_Game]:
    remembering = {seat for seat in bots if getattr(bots[seat], "wants_history", False)}
    history = standing_events(game) if remembering else ()
    # The acts, catches and so on since the last play, draw or pass. They do not change a bot's
    # luck out of turn, so they give it no second chance, and it makes no act twice among them.
    asides = list(takewhile(lambda made: type(made[1]) not in _CARD_MOVES, reversed(game.moves)))
    while (state := game.state).outcome is None:
        current, revision = state.current_player, state.revision
        for seat in *_out_of_turn(state, key, revision - len(asides)), current:
            if (bot := bots.get(seat)) is None:
                continue
            view, moment = view_for(state, seat), revision - len(asides) * (seat != current)
            rng = _LazyRandom(partial(luck, state, key, f"seat {seat} at {moment}"))
            try:
                move = bot(view, rng, history=history) if seat in remembering else bot(view, rng)
                if seat == current or not _declines(seat, move, view.legal_moves, asides):
                    game = game.after(move, player=seat, revision=revision)
                    break
            except Exception as error:
                name = getattr(bot, "__name__", type(bot).__name__)
                raise BotError(
                    f"{clip(name)} in seat {seat} failed at move {state.moves_made + 1} with "
                    f"{type(error).__name__}: {clip(str(error))}"
                ) from error
        else:
            return
        asides = [] if type(move) in _CARD_MOVES else [*asides, (seat, move)]
        if remembering:
            history += game.events(revision)
        yield game


def _out_of_turn(state: GameState, key: bytes | None, moment: int) -> list[int]:
    """List the seats to ask before the current player."""
    if not (state.exposed or state.rules.house_rules):
        return []
    seats = state.player_count
    order = [(state.current_player + n * state.direction) % seats for n in range(1, seats)]
    moves = {seat: view_for(state, seat).legal_moves for seat in order}
    others = [seat for seat in order if moves[seat] and seat not in state.exposed]
    exposed = [seat for seat in order if seat in state.exposed]
    # A player who forgot "last card" wins the race to say it half of the time.
    if exposed and luck(state, key, f"race at {moment}") % 2:
        return exposed + others
    return others + [seat for seat in exposed if moves[seat] != (Announce(),)]


def _declines(
    seat: int, move: Move | None, legal: tuple[Move, ...], asides: list[tuple[int, Move]]
) -> bool:
    """Tell whether an answer out of turn is `None`, a repeated act, or a move that has to wait."""
    if isinstance(move, Act):
        return any(s == seat and isinstance(m, Act) and m.name == move.name for s, m in asides)
    return move is None or (isinstance(move, _CARD_MOVES) and move not in legal)
