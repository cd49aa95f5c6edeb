"""The example server as a real process on loopback, and a client for it."""

import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress

import httpx

from crazy8s import wire
from tests.positions import ROOT

DRAW, RESIGN = {"type": "draw"}, {"type": "resign"}
LONG_GAME = {"deck": {"suits": ["a", "b"], "ranks": [*range(99)]}, "hand_sizes": {"2": 80}}


class Service:
    def __init__(self, folder, *options, first_on_path=None):
        self.environment = dict(os.environ)
        if first_on_path:
            path = [str(first_on_path), os.environ.get("PYTHONPATH")]
            self.environment["PYTHONPATH"] = os.pathsep.join(filter(None, path))
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.db, self.log = folder / "games.db", folder / f"{self.port}.log"
        self.options = ["--port", str(self.port), "--db", self.db, "--pause", "0", *options]
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False)

    def start(self):
        with self.log.open("a") as log:
            command = [sys.executable, ROOT / "examples/serve.py", *self.options]
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log, env=self.environment, start_new_session=True
            )
        for _ in range(2400):
            try:
                self.http.get("/")
            except httpx.TransportError:
                assert self.process.poll() is None, self.log.read_text()
                time.sleep(0.05)
            else:
                return self
        self.kill()
        raise AssertionError(f"the server did not start: {self.log.read_text()}")

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def processes(self):
        """List the id of each of its processes that is still running."""
        table = subprocess.check_output(["ps", "-A", "-o", "pgid=,stat=,pid="], text=True)
        rows = map(str.split, table.splitlines())
        ours = str(self.process.pid)
        return [int(pid) for group, state, pid in rows if group == ours and state[0] != "Z"]

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    def game(self, people=2, **body):
        code = self.http.post("/games", json=body).raise_for_status().json()["code"]
        return Game(self.http, code).seat(people)

    def game_at(self, state, people=2, **body):
        """Put a position on the server."""
        game = self.game(0, **body)
        self.put(game.code, state)
        return game.seat(people)

    def put(self, code, state):
        text = wire.dumps(state, include_secrets=True)
        sql(self, "UPDATE games SET state = ? WHERE code = ?", text, code)
        sql(self, "UPDATE events SET events = '[]' WHERE code = ?", code)

    def put_record(self, code, record):
        """Put a game on the server with its events, as a server with a host's powers would."""
        self.put(code, record.state)
        row = code, record.revision, wire.dumps(record.events())
        sql(self, "INSERT INTO events VALUES (?,?,?)", *row)


class Game:
    def __init__(self, http, code, tokens=()):
        self.http, self.code, self.tokens = http, code, list(tokens)
        self.path = f"/games/{code}"

    def seat(self, people):
        for _ in range(people):
            self.tokens.append(self.join(f"P{len(self.tokens)}").json()["token"])
        return self

    def join(self, name, **more):
        return self.http.post(f"{self.path}/seats", json={"name": name, **more})

    def add_computer(self, level="medium"):
        self.http.post(f"{self.path}/computers", json={"level": level}).raise_for_status()
        self.tokens.append(None)

    def ask(self, method, route, seat=None, **options):
        path = f"{self.path}/{route}"
        return self.http.request(method, path, headers=self.as_seat(seat), **options)

    def table(self, seat=None, **query):
        return self.ask("GET", "table", seat, params=query).raise_for_status().json()

    def as_seat(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def view(self, seat=None):
        return self.ask("GET", "view", seat).raise_for_status().json()

    def send(self, seat, move, revision, http=None):
        body = {"move": move, "revision": revision}
        return (http or self.http).post(f"{self.path}/moves", json=body, headers=self.as_seat(seat))

    def events(self, **since):
        return self.http.get(f"{self.path}/events", params=since).raise_for_status().json()

    def again(self, seat, **who):
        code = self.ask("POST", "again", seat, json=who or None).raise_for_status().json()["code"]
        return Game(self.http, code, self.tokens)  # whose tokens keep the first game's order

    def play_one(self):
        seat = self.view()["current_player"]
        view = self.view(seat)
        return self.send(seat, view["legal_moves"][0], view["revision"]).raise_for_status().json()


def sql(service, statement, *values):
    with closing(sqlite3.connect(service.db)) as db, db:
        return db.execute(statement, values).fetchall()


def messages(response):
    return (json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data:"))


def eventually(look, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found
