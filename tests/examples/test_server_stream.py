"""Following a game on the service, and stopping the service."""

import asyncio
import os
import signal

import pytest

from server.stream import Watch
from tests.examples.service import RESIGN, Service, eventually, messages


def test_events_come_live_and_a_reconnect_catches_up(service):
    game = service.game()
    with service.http.stream("GET", f"{game.path}/stream") as response:
        assert response.headers["X-Accel-Buffering"] == "no"  # or nginx holds messages back
        live = messages(response)
        assert next(live) == game.events()
        first = game.play_one()
        assert next(live) == {"revision": 1, "events": first["events"]}
    missed = game.play_one()["events"] + game.send(0, RESIGN, 2).json()["events"]
    again = service.http.get(f"{game.path}/stream?since=0", headers={"Last-Event-ID": "1"})
    assert list(messages(again)) == [{"revision": 3, "events": missed}] == [game.events(since=1)]
    assert list(messages(service.http.get(f"{game.path}/stream?since=3"))) == [game.events(since=3)]
    done = service.http.get(f"{game.path}/stream?since=0", headers={"Last-Event-ID": "3"})
    assert (done.status_code, done.content) == (204, b"")


def test_a_stream_tells_of_a_seat_taken_through_another_worker(service):
    game = service.game(1)
    with (
        Service(service.db.parent) as second,
        second.http.stream("GET", f"{game.path}/stream?since=0") as response,
    ):
        live = messages(response)
        assert next(live) == {"revision": 0, "events": []}
        game.join("Ben")
        assert next(live) == {"revision": 0, "events": []}


def test_one_query_serves_every_stream_and_wakes_only_those_of_a_changed_game():
    class Store:
        def __init__(self):
            self.asked = []

        def latest_version(self):
            return 5

        def changed_since(self, version):
            self.asked.append(version)
            return {"7": 6} if len(self.asked) == 3 else {}

    async def wait():
        changes = [watch.next_change(str(code)) for code in range(300)]
        async with watch.running():
            await changes[7].wait()
        return [code for code, change in enumerate(changes) if change.is_set()]

    watch = Watch(store := Store())
    assert asyncio.run(wait()) == [7]
    assert store.asked == [5, 5, 5]


@pytest.mark.parametrize(
    ("stop", "number", "workers"),
    [
        (os.killpg, signal.SIGINT, "1"),
        (os.killpg, signal.SIGINT, "2"),
        (os.kill, signal.SIGTERM, "1"),
    ],
)
def test_it_stops_cleanly_with_a_stream_open_and_leaves_no_process(tmp_path, stop, number, workers):
    with Service(tmp_path, "--workers", workers) as service:
        eventually(lambda: service.log.read_text().count("startup complete") == int(workers))
        with service.http.stream("GET", f"{service.game().path}/stream") as response:
            live = messages(response)
            next(live)
            stop(service.process.pid, number)
            assert list(live) == []
        service.process.wait(30)
        eventually(lambda: not service.processes())
        assert "Traceback" not in service.log.read_text()
        assert "ERROR" not in service.log.read_text()


def test_a_computers_process_that_dies_is_replaced_and_logged(tmp_path):
    with Service(tmp_path) as service:
        for pid in set(service.processes()) - {service.process.pid}:
            os.kill(pid, signal.SIGKILL)
        game = service.game(0, rules={"max_moves": 4})
        for _ in range(2):
            game.add_computer()
        eventually(lambda: game.view()["outcome"])
        assert "The process for ordinary games died (code -9)" in service.log.read_text()
        service.process.terminate()
        eventually(lambda: not service.processes())


def test_workers_and_computers_end_when_their_parent_is_killed(tmp_path):
    with Service(tmp_path, "--workers", "2") as service:
        assert len(service.processes()) >= 5
        service.process.kill()
        eventually(lambda: not service.processes())
