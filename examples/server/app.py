"""The application: the API, the browser table, and the computer players behind them."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from . import api, table
from .bodies import Complaint
from .computers import computers_playing
from .problems import handle_problems
from .store import Store

STATIC = Path(__file__).parent / "static"


def create_app() -> FastAPI:
    store = Store(os.environ["CRAZY8S_DB"], float(os.environ["CRAZY8S_PAUSE"]))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Store]]:
        with computers_playing(store):
            yield {"store": store}

    app = FastAPI(title="Crazy 8s", lifespan=lifespan, responses={"4XX": {"model": Complaint}})
    handle_problems(app)
    app.include_router(api.router)
    app.include_router(table.router)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/", include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    return app
