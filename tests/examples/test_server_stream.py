"""Following a game on the service, and stopping the service."""

import asyncio
import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from server.stream import Watcher
from tests.examples.service import RESIGN, Service, eventually, messages, sql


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


def test_deleting_old_games_does_not_hold_back_the_events_of_the_others(service):
    game, old = service.game(), service.game()
    with service.http.stream("GET", f"{game.path}/stream") as response:
        lines = filter(None, response.iter_lines())
        next(lines), next(lines)
        for _ in range(3):
            old.play_one()
        last = old.table()["version"]
        for table in ("games", "seats", "events", "seen", "stand_ins"):
            sql(service, f"DELETE FROM {table} WHERE code = ?", old.code)
        game.play_one()
        assert game.table()["version"] > last  # streams wake only for a version that is new
        assert '"revision":1' in next(lines)


def test_one_query_serves_every_stream_and_wakes_only_those_of_a_changed_game():
    class Database:
        def run(self, _, *version):
            asked.extend(version)
            return [(5,)] if not version else [("7", 6)] if len(asked) == 3 else []

    async def wait():
        changes = [watcher.next_change(str(code)) for code in range(300)]
        watching = asyncio.create_task(watcher.run(Database()))
        await changes[7].wait()
        watching.cancel()
        return [code for code, change in enumerate(changes) if change.is_set()]

    watcher, asked = Watcher(), []
    with ThreadPoolExecutor() as thread:  # where it leaves this process's signals alone
        assert thread.submit(asyncio.run, wait()).result() == [7]
    assert asked == [5, 5, 5]


def play_with_hard_bots(service):
    game = service.game(0, rules={"max_moves": 2}, computers=["hard", "hard"])
    eventually(lambda: game.view()["outcome"])


@pytest.mark.parametrize(
    ("stop", "number", "workers"),
    [(os.killpg, signal.SIGINT, 1), (os.kill, signal.SIGTERM, 1), (os.kill, signal.SIGTERM, 2)],
)
def test_a_clean_stop_leaves_one_whole_file_and_no_process(tmp_path, stop, number, workers):
    with Service(tmp_path, "--workers", str(workers)) as service:
        eventually(lambda: service.log.read_text().count("startup complete") == workers)
        play_with_hard_bots(service)
        with service.http.stream("GET", f"{service.game().path}/stream") as response:
            live = messages(response)
            next(live)
            stop(service.process.pid, number)
            assert list(live) == []
        assert service.process.wait(30) == 0
        eventually(lambda: not service.processes())
        assert [file.name for file in tmp_path.glob("games.db*")] == ["games.db"]
        assert sql(service, "SELECT count(*) FROM games") == [(2,)]
        assert not re.search("Traceback|ERROR|Warning", service.log.read_text())


def test_a_bots_process_that_dies_is_replaced_and_logged(tmp_path):
    with Service(tmp_path) as service:
        play_with_hard_bots(service)
        for pid in set(service.processes()) - {service.process.pid}:
            os.kill(pid, signal.SIGKILL)
        play_with_hard_bots(service)
        assert "BrokenProcessPool" in service.log.read_text()


def test_workers_and_bots_end_when_their_parent_is_killed(tmp_path):
    with Service(tmp_path, "--workers", "2") as service:
        play_with_hard_bots(service)
        assert len(service.processes()) >= 4
        service.process.kill()
        eventually(lambda: not service.processes())
