"""The application: the API and the browser table."""

import mimetypes
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI
from fastapi.responses import FileResponse, Response
from fastapi.staticfiles import StaticFiles

from . import again, api, seats, start, stream, table
from .bodies import Complaint
from .problems import handle_problems
from .processes import end_with_parent
from .store import Store

STATIC = Path(__file__).parent / "static"
CHECK_FIRST = {"Cache-Control": "no-cache"}  # or a browser may mix the files of two releases
THREADS = 4  # more only fight over the interpreter, while one of them has the database locked


class Files(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(CHECK_FIRST)
        return response


def create_app() -> FastAPI:
    store = Store(os.environ["CRAZY8S_DB"], float(os.environ["CRAZY8S_PAUSE"]))
    watch = stream.Watch(store)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        end_with_parent()
        current_default_thread_limiter().total_tokens = THREADS
        async with watch.running():
            yield {"store": store, "watch": watch, "wait": float(os.environ["CRAZY8S_WAIT"])}

    complaints: dict[int | str, Any] = {"4XX": {"model": Complaint}, "5XX": {"model": Complaint}}
    app = FastAPI(title="Crazy 8s", lifespan=lifespan, responses=complaints)
    handle_problems(app)
    for part in (api, seats, again, start, stream, table):
        app.include_router(part.router)
    # Windows may have scripts down as plain text, which a browser refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", Files(directory=STATIC))

    @app.get("/", include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(STATIC / "index.html", headers=CHECK_FIRST)

    return app
