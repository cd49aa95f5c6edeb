"""The application: the API and the browser table."""

import asyncio
import mimetypes
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.responses import Response
from fastapi.staticfiles import StaticFiles

from . import api, errors, seats, start, stream, table
from .bots import end_with_parent
from .store import Store
from .visits import reads, writes

STATIC = Path(__file__).parent / "static"


class Files(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "no-cache"  # or a browser may mix two releases' files
        return response


@asynccontextmanager
async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
    end_with_parent()
    store = Store(os.environ["CRAZY8S_DB"], float(os.environ["CRAZY8S_PAUSE"]))
    watcher = stream.Watcher()
    with closing(store.db):
        watching = asyncio.create_task(watcher.run(store.db))
        yield {"store": store, "watcher": watcher, "wait": float(os.environ["CRAZY8S_WAIT"])}
        watching.cancel()
        for threads in reads, writes:  # closing a connection in mid-query would crash SQLite
            threads.finish()


def create_app() -> FastAPI:
    error = {"model": errors.Error}
    app = FastAPI(title="Crazy 8s", lifespan=lifespan, responses={"4XX": error, "5XX": error})
    errors.install_handlers(app)
    for module in (api, seats, start, stream, table):
        app.include_router(module.router)
    # Windows may call scripts plain text, which a browser refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    files = Files(directory=STATIC, html=True)
    app.mount("/static", files)
    app.add_route("/", files)  # type: ignore[arg-type]
    return app
