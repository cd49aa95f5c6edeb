"""What every route starts from: the game in its path, who is asking, and a thread to run in."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from typing import Annotated, Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from .errors import ApiError
from .store import Game, Store

T = TypeVar("T")
THREADS = 4  # more would only compete for the interpreter


class Visit(NamedTuple):
    """A request. The player comes from its token, and never from anything else."""

    store: Store
    code: str
    token_hash: bytes  # empty if there is no token

    def game(self) -> Game:
        return self.store.game(self.code)

    def number(self, game: Game) -> int:
        """Return the caller's number in the roster. They may be sitting out."""
        if not self.token_hash:
            raise ApiError(401, "no_token", "That needs your seat's token")
        if (number := game.roster.find(self.token_hash)) is None:
            raise ApiError(401, "wrong_token", "That token is for no seat in this game")
        return number

    def seat(self, game: Game) -> int:
        if (number := self.number(game)) >= game.state.player_count:
            raise ApiError(401, "wrong_token", "You are sitting this game out")
        return number


def hashed(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


async def _store(request: Request) -> Store:
    store: Store = request.state.store
    return store


class _Visits(HTTPBearer):
    async def __call__(self, request: Request, code: str) -> Visit:  # type: ignore[override]
        bearer = await super().__call__(request)
        token, sent = bearer.credentials if bearer else "", "authorization" in request.headers
        return Visit(request.state.store, code, hashed(token) if sent else b"")


Games = Annotated[Store, Depends(_store)]
Visiting = Annotated[Visit, Depends(_Visits(auto_error=False, scheme_name="HTTPBearer"))]


class Threads:
    """A decorator that runs a function in a pool of threads, of which one game gets only one."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(THREADS)
        self._queues: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    def __call__(self, function: Callable[..., T]) -> Callable[..., Awaitable[T]]:
        @wraps(function)
        async def run(**arguments: Any) -> T:
            key = arguments["visit"].code if "visit" in arguments else function
            async with self._queues.setdefault(key, asyncio.Lock()):
                return await asyncio.wrap_future(self._pool.submit(function, **arguments))

        return run

    def finish(self) -> None:
        """Wait for the functions that are running. Cancelling a task does not stop its thread."""
        pool, self._pool = self._pool, ThreadPoolExecutor(THREADS)
        pool.shutdown()


# Readers have threads of their own, so that writers waiting for the database never hold them up.
reads, writes = Threads(), Threads()
