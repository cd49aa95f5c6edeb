"""The server's database stays open for as long as a thread is using it."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from server import database
from server.app import lifespan
from server.visits import reads, writes


@pytest.mark.parametrize("threads", [reads, writes], ids=["reads", "writes"])
def test_a_query_that_is_under_way_ends_before_the_database_closes(threads, tmp_path, monkeypatch):
    database.migrate(path := str(tmp_path / "games.db"))
    for name, value in {"DB": path, "PAUSE": "0", "WAIT": "60"}.items():
        monkeypatch.setenv(f"CRAZY8S_{name}", value)
    begun, rows = threading.Event(), []

    def slow(db):
        db.run("SELECT 1")
        begun.set()
        time.sleep(0.2)
        rows.extend(db.run("SELECT 2"))

    async def stop_in_mid_query():
        async with lifespan(None) as shared:
            query = asyncio.ensure_future(threads(slow)(db=shared["store"].db))
            await asyncio.to_thread(begun.wait)
        await query

    with ThreadPoolExecutor() as pool:  # in the main thread, the server would take over Ctrl-C
        pool.submit(asyncio.run, stop_in_mid_query()).result()
    assert rows == [(2,)]
