"""Every error has a `reason` and a `message`: a 4xx for a bad request, or a 5xx."""

import logging
import sqlite3

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crazy8s import Crazy8sError, IllegalMove, wire

BODY_LIMIT = 8 << 10
LONG_BODY_LIMIT = 2 << 20
LONG_BODIES = ("/games", "/check", "/tables")


class Problem(HTTPException):
    def __init__(self, status: int, reason: str, message: str) -> None:
        super().__init__(status, message, {"WWW-Authenticate": "Bearer"} if status == 401 else None)
        self.reason = reason


def handle_problems(app: FastAPI) -> None:
    app.add_middleware(LimitBody)

    @app.exception_handler(HTTPException)
    async def problem(_: Request, error: HTTPException) -> Response:
        if error.status_code == 204:
            return Response(status_code=204)
        body = {"reason": getattr(error, "reason", "bad_request"), "message": error.detail}
        # FastAPI gives 400 for some unreadable bodies, and which ones depends on the Python.
        status = 422 if error.status_code == 400 else error.status_code
        return JSONResponse(body, status, error.headers)

    @app.exception_handler(IllegalMove)
    async def refused(_: Request, error: IllegalMove) -> JSONResponse:
        return JSONResponse(wire.to_data(error.refusal), 409)

    @app.exception_handler(Crazy8sError)
    async def unplayable(request: Request, error: Crazy8sError) -> Response:
        return await problem(request, Problem(422, "bad_request", str(error)))

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]  # FastAPI's own reply would echo the whole input
        where = ".".join(map(str, first["loc"]))[:64].encode(errors="replace").decode()
        message = f"{where}: {first['msg'].removeprefix('Value error, ')}"
        return await problem(request, Problem(422, "bad_request", message))

    @app.exception_handler(sqlite3.OperationalError)
    async def unstored(request: Request, error: sqlite3.OperationalError) -> Response:
        message = f"The server cannot use its database, and nothing has changed: {error}"
        logging.error(message)
        return await problem(request, Problem(503, "no_storage", message))

    @app.exception_handler(Exception)
    async def failed(request: Request, _: Exception) -> Response:
        return await problem(request, Problem(500, "server_error", "The server has a fault"))


class LimitBody:
    """Stops reading a body at its limit, whatever length it claims to have."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        limit = LONG_BODY_LIMIT if scope.get("path") in LONG_BODIES else BODY_LIMIT
        received = 0

        async def counting() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise Problem(413, "too_large", f"The body is over its limit of {limit:,} bytes")
            return message

        await self.app(scope, counting, send)
