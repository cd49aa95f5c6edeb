"""Every error reply has a `reason` and a `message`."""

import logging
import sqlite3

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crazy8s import Crazy8sError, IllegalMove, wire

BODY_LIMIT = 8 << 10
BODY_LIMITS = dict.fromkeys(["/games", "/check", "/tables"], 2 << 20)


class Error(BaseModel):
    """The reply to an illegal move (409) also has the fields of a `Refusal`."""

    reason: str
    message: str


class ApiError(HTTPException):
    def __init__(self, status: int, reason: str, message: str) -> None:
        super().__init__(status, message, {"WWW-Authenticate": "Bearer"} if status == 401 else None)
        self.reason = reason


def install_handlers(app: FastAPI) -> None:
    app.add_middleware(limit_body)
    expected = HTTPException, Crazy8sError, RequestValidationError, sqlite3.OperationalError
    for kind in (*expected, Exception):  # the last is also logged, with its traceback
        app.add_exception_handler(kind, _reply)


async def _reply(_: Request, error: Exception) -> JSONResponse:
    match error:
        case IllegalMove():
            return JSONResponse(wire.to_data(error.refusal), 409)
        case Crazy8sError():
            error = ApiError(422, "bad_request", str(error))
        case RequestValidationError():
            first = error.errors()[0]  # FastAPI's own reply would echo the whole input
            where = ".".join(map(str, first["loc"]))[:64].encode(errors="replace").decode()
            why = first["msg"].removeprefix("Value error, ")
            error = ApiError(422, "bad_request", f"{where}: {why}")
        case sqlite3.OperationalError():
            message = f"The server cannot use its database, and nothing has changed: {error}"
            logging.error(message)
            error = ApiError(503, "no_storage", message)
    if not isinstance(error, HTTPException):
        error = ApiError(500, "server_error", "The server has a fault")
    body = {"reason": getattr(error, "reason", "bad_request"), "message": error.detail}
    # FastAPI answers some unreadable bodies with a 400, and which ones depends on the Python.
    return JSONResponse(body, 422 if error.status_code == 400 else error.status_code, error.headers)


def limit_body(app: ASGIApp) -> ASGIApp:
    """Stop reading a body at its limit, whatever length it claims to have."""

    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        limit, received = BODY_LIMITS.get(scope.get("path", ""), BODY_LIMIT), 0

        async def counting() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise ApiError(413, "too_large", f"The body is over its limit of {limit:,} bytes")
            return message

        await app(scope, counting, send)

    return limited
