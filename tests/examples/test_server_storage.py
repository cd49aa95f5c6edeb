"""The server's database: several writers, crashes, backups and files from earlier releases."""

import json
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest

from tests.examples.service import LONG_GAME, Game, Service, eventually, messages
from tests.positions import ROOT


def test_readers_do_not_wait_for_writers_who_wait_for_a_lock(service):
    games = [service.game() for _ in range(8)]
    views = [game.view(0) for game in games]
    with ThreadPoolExecutor(8) as pool, closing(sqlite3.connect(service.db)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        sent = [
            pool.submit(game.send, 0, view["legal_moves"][0], 0)
            for game, view in zip(games, views, strict=True)
        ]
        for game, view in zip(games, views, strict=True):
            assert game.view(0) == game.table(0)["view"] == view
            assert game.ask("GET", "hint", 0).is_success
            assert service.http.post("/tables", json={"tokens": game.tokens}).is_success
            with service.http.stream("GET", f"{game.path}/stream") as stream:
                assert next(messages(stream)) == game.events()
        assert not any(each.done() for each in sent)
        other_program.rollback()
    assert [each.result().status_code for each in sent] == [200] * 8


def test_a_move_sent_by_many_clients_to_two_workers_is_applied_once(service):
    with Service(service.db.parent) as second, ThreadPoolExecutor(16) as pool:
        game, together = service.game(), threading.Barrier(16)

        def send(http, seat, view):
            together.wait()
            return game.send(seat, view["legal_moves"][0], view["revision"], http)

        for revision in range(1, 7):
            seat = game.view()["current_player"]
            workers = [service.http, second.http] * 8
            replies = list(pool.map(send, workers, [seat] * 16, [game.view(seat)] * 16))
            assert (
                sorted(reply.json().get("reason", "ok") for reply in replies)
                == ["ok"] + ["stale"] * 15
            )
            assert game.view()["revision"] == revision


def test_a_killed_server_has_lost_no_acknowledged_move(tmp_path):
    with Service(tmp_path) as service, ThreadPoolExecutor(4) as pool:
        games = [service.game(rules=LONG_GAME) for _ in range(4)]
        acknowledged = [[] for _ in games]

        def play_until_cut_off(game, replies):
            with suppress(httpx.TransportError):
                while True:
                    replies.append(game.play_one())

        playing = pool.map(play_until_cut_off, games, acknowledged)
        eventually(lambda: min(map(len, acknowledged)) >= 5)
        service.kill()
        list(playing)

        service.start()
        for game, replies in zip(games, acknowledged, strict=True):
            told = [event for reply in replies for event in reply["events"]]
            assert game.events(since=0)["events"][: len(told)] == told
            assert game.view()["revision"] - len(replies) in (0, 1)  # one may have been in flight
            assert game.play_one()["view"]["revision"] > len(replies) >= 5


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the files of another process")
def test_a_disk_that_takes_no_more_gets_the_servers_own_error_and_no_move_is_half_made(tmp_path):
    import resource

    with Service(tmp_path) as service:
        game, pid = service.game(1), service.process.pid
        before = game.view(0), game.events(), game.table()["players"]
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        full = (tmp_path / "games.db-wal").stat().st_size + 5000  # room for a part of a move
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (full, usual[1]))
        for reply in (game.send(0, before[0]["legal_moves"][0], 0), game.join("Ben")):
            assert (reply.status_code, reply.json()["reason"]) == (503, "no_storage")
        assert (game.view(0), game.events(), game.table()["players"]) == before
        assert "cannot use its database" in service.log.read_text()
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
        assert game.play_one()["view"]["revision"] == 1


def from_sample(folder, number):
    """The files stand for what users have stored, and what it showed. Never rewrite them."""
    sample = Path(__file__).parent / f"server-format{number}"
    shutil.copy(sample.with_suffix(".sqlite"), folder / "games.db")
    return json.loads(sample.with_suffix(".json").read_bytes())


def shown_then(now, then):
    """Cut a document down to the keys that an earlier release had. The format number has risen."""
    if isinstance(then, dict):
        return {k: v if k == "format" else shown_then(now[k], v) for k, v in then.items()}
    if isinstance(then, list):
        return [shown_then(*pair) for pair in zip(now, then, strict=True)]
    return now


def opens_whole(service, saved):
    """Compare a stored game with what its release showed, and then make a move in it."""
    game = Game(service.http, saved["code"], saved["tokens"])
    views = [game.view(seat) for seat in (None, *range(len(game.tokens)))]
    assert shown_then(views, saved["views"]) == saved["views"]
    assert shown_then(game.events(), saved["events"]) == saved["events"]
    assert "dealt" in game.table()["log"][0]
    if views[0]["outcome"] is None and views[0]["current_player"] < len(game.tokens):
        assert game.play_one()["view"]["revision"] == views[0]["revision"] + 1
    return game


def test_a_database_written_by_release_1_0_opens_whole(tmp_path):
    games = from_sample(tmp_path, 1)
    with Service(tmp_path) as service:
        for saved in games.values():
            game = opens_whole(service, saved)
            if saved["views"][0]["outcome"] is not None:
                players = game.again(1).table()["players"]
                assert [(each["name"], each["wins"]) for each in players] == [("P0", 1), ("P1", 0)]
        service.kill()
        service.start()  # the tables are brought up to date only once


def test_a_database_written_by_release_1_1_opens_whole(tmp_path):
    games = from_sample(tmp_path, 2)
    with Service(tmp_path) as service:
        for saved in games.values():
            table, was = service.http.get(f"/games/{saved['code']}/table").json(), saved["table"]
            assert (table["round"], table["next_code"]) == (was["round"], was["next_code"])
            for player, before in zip(table["players"], was["players"], strict=True):
                assert player.items() >= before.items()
        games = {title: opens_whole(service, saved) for title, saved in games.items()}
        assert games["finished, and played again"].again(2).code == games["the rematch"].code
        begun = games["the rematch"]  # whose first 6 moves were stored with no seat's own events
        own = [begun.ask("GET", "events", 0, params={"own": True, "since": n}) for n in (5, 6)]
        assert [reply.json().get("reason") for reply in own] == ["not_kept", None]
        assert games["with a free seat"].join("Ben").json()["seat"] == 1
        stood_in = games["with a computer, and another standing in"]
        while stood_in.view()["current_player"] == 0:
            stood_in.play_one()
        eventually(lambda: stood_in.view()["current_player"] == 0)


def test_a_database_written_by_release_1_2_opens_whole_with_what_was_pending(tmp_path):
    games = from_sample(tmp_path, 3)
    with Service(tmp_path) as service:
        for saved in games.values():
            game, was = Game(service.http, saved["code"], saved["tokens"]), saved["table"]
            table = game.table()
            assert all(table[key] == was[key] for key in ("round", "next_code", "turn_seconds"))
            assert shown_then(table["players"], was["players"]) == was["players"]
            for seat, events in enumerate(saved["own_events"]):
                own = game.ask("GET", "events", seat, params={"own": True}).json()
                assert shown_then(own, events) == events
            for view in saved["views"]:  # the gallery keeps what is pending in other ways now
                if view["rules"].get("house_rules"):
                    del view["turn"]
                    view.pop("notes", None)
            opens_whole(service, saved)


def test_a_database_written_by_release_2_0_opens_whole(tmp_path):
    games = from_sample(tmp_path, 4)
    with Service(tmp_path) as service:
        for saved in games.values():
            game = Game(service.http, saved["code"], saved["tokens"])
            assert shown_then(game.table(), saved["table"]) == saved["table"]
            for seat, events in enumerate(saved["own_events"]):
                own = game.ask("GET", "events", seat, params={"own": True}).json()
                assert shown_then(own, events) == events
        games = {title: opens_whole(service, saved) for title, saved in games.items()}
        second = games["finished, and played again"].again(2)  # which seats the winner again
        assert second.play_one()["view"]["player"] == 2
        assert second.table()["players"][2]["wins"] == 1


KILLED_WHILE_MIGRATING = """
import os, signal
from server import database
run = database.Database.run
def die_at_the_end(self, statement, *values):
    if statement.startswith("PRAGMA user_version ="):
        os.kill(os.getpid(), signal.SIGKILL)
    return run(self, statement, *values)
database.Database.run = die_at_the_end
database.migrate({!r})
"""


@pytest.mark.parametrize("sample", [1, 2, 3, 4])
def test_a_kill_in_the_middle_of_a_migration_leaves_the_file_as_it_was(tmp_path, sample):
    def contents():
        with closing(sqlite3.connect(tmp_path / "games.db")) as db:
            return [*db.iterdump(), *db.execute("PRAGMA user_version")]

    from_sample(tmp_path, sample)
    before, program = contents(), KILLED_WHILE_MIGRATING.format(str(tmp_path / "games.db"))
    killed = subprocess.run([sys.executable, "-c", program], cwd=ROOT / "examples")
    assert killed.returncode == -signal.SIGKILL
    assert contents() == before


def test_a_database_from_a_later_release_is_refused_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as db:
        db.execute("PRAGMA user_version = 999")
        with pytest.raises(AssertionError, match="written by a newer server"):
            Service(tmp_path).start()
        assert db.execute("PRAGMA user_version").fetchall() == [(999,)]
