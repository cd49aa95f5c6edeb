"""What every route starts from: the store, the game in the path, and who is asking."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from .problems import Problem
from .rows import Game
from .store import Store


class Visit:
    """A request about one game. The seat comes from the token, and never from anything else."""

    def __init__(self, store: Store, code: str, token: str | None) -> None:
        self.store, self.code, self._token = store, code, token

    def game(self) -> Game:
        return self.store.game(self.code)

    def viewer(self) -> int | None:
        return None if self._token is None else self.player()

    def player(self) -> int:
        if self._token is None:
            raise Problem(401, "no_token", "That needs your seat's token")
        if (seat := self.seat_in(self.code)) is None:
            self.game()  # an unknown game is not a wrong token
            raise Problem(401, "wrong_token", "That token is for no seat in this game")
        return seat

    def seat_in(self, code: str) -> int | None:
        return None if self._token is None else self.store.seat_of(code, self._token)


class Visits(HTTPBearer):
    """It reads nothing from the database, so it needs no thread of its own."""

    async def __call__(self, request: Request, code: str) -> Visit:  # type: ignore[override]
        bearer = await super().__call__(request)
        token = bearer.credentials if bearer else ""
        sent = "authorization" in request.headers
        return Visit(request.state.store, code, token if sent else None)


async def the_store(request: Request) -> Store:
    store: Store = request.state.store
    return store


Games = Annotated[Store, Depends(the_store)]
Visiting = Annotated[Visit, Depends(Visits(auto_error=False, scheme_name="HTTPBearer"))]
