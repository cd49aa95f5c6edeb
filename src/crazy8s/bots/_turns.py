"""Asking bots for their moves, in turn and out of turn."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import takewhile
from random import Random
from typing import Any, TypeVar

from .._base import arguments
from .._base.errors import Crazy8sError, InvalidPosition, clip, quote
from .._base.shuffle import Seed, derive, key_from
from .._game.bot_boards import latest_moves, luck, moves_out_of_turn
from .._game.moving import apply_move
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
    then do just what they would have done. After an undo, the same move gets the same reply.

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
    if seed is None:
        return turns(game, seated, None)
    return turns(game, seated, derive(key_from(seed), f"round {getattr(game, 'round', 1)}"))


def turns(game: Any, bots: dict[int, Callable[..., Any]], key: bytes | None) -> Iterator[Any]:
    """Do the work of `take_turns`. If no bot wants history, `game` may be a state with no log."""
    logged, history = isinstance(game, History), None
    remembering = {seat for seat in bots if wants_history(bots[seat])}
    # The asides are the acts, catches and so on since the last play, draw or pass. A bot's luck out
    # of turn ignores them, so that they give it no second chance.
    asides = list(takewhile(_is_aside, latest_moves(game))) if logged else []
    while (state := game.state if logged else game).outcome is None:
        current, now = state.current_player, state.moves_made
        for seat in *_out_of_turn(state, key, now - len(asides)), current:
            if (bot := bots.get(seat)) is None:
                continue
            view, moment = view_for(state, seat), now if seat == current else now - len(asides)
            rng = _LazyRandom(partial(luck, state, key, f"seat {seat}", moment))
            if history is None and seat in remembering:
                history = standing_events(game)
            try:
                move = bot(view, rng, history=history) if seat in remembering else bot(view, rng)
                if seat == current or not _declines(seat, move, view.legal_moves, asides):
                    make = type(game).after if logged else apply_move
                    game = make(game, move, player=seat, revision=view.revision)
                    break
            except Exception as error:
                name = getattr(bot, "__name__", type(bot).__name__)
                raise BotError(
                    f"{clip(name)} in seat {seat} failed at move {now + 1} with "
                    f"{type(error).__name__}: {clip(str(error))}"
                ) from error
        else:
            return
        asides = [] if type(move) in _CARD_MOVES else [*asides, (seat, move)]
        if history is not None:
            history += game.events(view.revision)
        yield game


def wants_history(bot: Bot) -> bool:
    """Tell whether a bot asks to be passed the events so far."""
    return getattr(bot, "wants_history", False)


def _is_aside(made: tuple[int, Move]) -> bool:
    return type(made[1]) not in _CARD_MOVES


def _out_of_turn(state: GameState, key: bytes | None, moment: int) -> list[int]:
    """List the seats to ask before the current player."""
    if not (moves := moves_out_of_turn(state)):
        return []
    others = [seat for seat in moves if seat not in state.exposed]
    exposed = [seat for seat in moves if seat in state.exposed]
    # A player who forgot "last card" wins the race to say it half of the time.
    if exposed and luck(state, key, "race", moment) % 2:
        return exposed + others
    return others + [seat for seat in exposed if moves[seat] != (Announce(),)]


def _declines(
    seat: int, move: Move | None, legal: tuple[Move, ...], asides: list[tuple[int, Move]]
) -> bool:
    """Tell whether an answer out of turn is `None`, a repeated act, or a move that has to wait."""
    if isinstance(move, Act):
        return any(s == seat and isinstance(m, Act) and m.name == move.name for s, m in asides)
    return move is None or (isinstance(move, _CARD_MOVES) and move not in legal)
