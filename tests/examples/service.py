"""The example server as a real process on loopback, and a client for it."""

import os
import signal
import socket
import subprocess
import sys
import time

import httpx

from tests.table import ROOT


class Service:
    def __init__(self, folder, *options):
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
            self.process = subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True)
        for _ in range(600):
            try:
                self.http.get("/")
            except httpx.TransportError:
                assert self.process.poll() is None, self.log.read_text()
                time.sleep(0.05)
            else:
                return self
        raise AssertionError("the server did not start")

    def kill(self):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    def game(self, people=2, **body):
        return Game(self.http, people, body)


class Game:
    def __init__(self, http, people, body):
        self.http = http
        self.code = http.post("/games", json=body).raise_for_status().json()["code"]
        self.path = f"/games/{self.code}"
        self.tokens = [self.join(f"P{seat}").json()["token"] for seat in range(people)]

    def join(self, name):
        return self.http.post(f"{self.path}/seats", json={"name": name})

    def as_seat(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def view(self, seat=None):
        return (
            self.http.get(f"{self.path}/view", headers=self.as_seat(seat)).raise_for_status().json()
        )

    def send(self, seat, move, revision, http=None):
        body = {"move": move, "revision": revision}
        return (http or self.http).post(f"{self.path}/moves", json=body, headers=self.as_seat(seat))

    def events(self, **since):
        return self.http.get(f"{self.path}/events", params=since).raise_for_status().json()

    def play_one(self):
        seat = self.view()["current_player"]
        view = self.view(seat)
        return self.send(seat, view["legal_moves"][0], view["revision"]).raise_for_status().json()
