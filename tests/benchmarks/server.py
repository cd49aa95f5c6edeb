"""200 simultaneous games against the example server on loopback, each as fast as it can go.

python -m tests.benchmarks.server
"""

import http.client
import json
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from tests.benchmarks.timing import machine
from tests.examples.service import Service

GAMES, WORKERS, IDLE_STREAMS = 200, 2, 300
RULES = {"max_moves": 300}


def play(port, game):
    """Play one game, and time each move. A plain client leaves the server most of the CPU."""
    connection, times = http.client.HTTPConnection("127.0.0.1", port, timeout=60), []

    def ask(route, seat, body=None):
        headers = {**game.as_seat(seat), "Content-Type": "application/json"}
        method = "POST" if body else "GET"
        connection.request(method, f"{game.path}/{route}", body and json.dumps(body), headers)
        reply = connection.getresponse()
        data = json.load(reply)
        if reply.status != 200:
            raise RuntimeError(f"{reply.status}: {data}")
        return data

    view = ask("view", 0)
    while view["outcome"] is None:
        if not view["legal_moves"]:
            view = ask("view", view["current_player"])
        body = {"move": view["legal_moves"][0], "revision": view["revision"]}
        started = time.perf_counter()
        view = ask("moves", view["player"], body)["view"]
        times.append(time.perf_counter() - started)
    connection.close()
    return times


def median_alone(service):
    """Time moves in five games, one after another."""
    games = [service.game(rules=RULES) for _ in range(5)]
    return statistics.median(each for game in games for each in play(service.port, game)) * 1000


def among_idle_streams(service, games):
    with ExitStack() as stack:
        for number in range(IDLE_STREAMS):
            connection = http.client.HTTPConnection("127.0.0.1", service.port, timeout=60)
            stack.enter_context(closing(connection))
            connection.request("GET", f"{games[number % len(games)].path}/stream")
            stack.enter_context(connection.getresponse()).readline()
        return median_alone(service)


def measure(service):
    games = [service.game(rules=RULES) for _ in range(GAMES)]
    alone, crowded = median_alone(service), among_idle_streams(service, games)
    with ThreadPoolExecutor(GAMES) as pool:
        started = time.perf_counter()
        times = [each for game in pool.map(play, [service.port] * GAMES, games) for each in game]
        elapsed = time.perf_counter() - started
    cuts = [cut * 1000 for cut in statistics.quantiles(times, n=100)]
    print(f"{len(times)} moves with no error, {len(times) / elapsed:.0f} a second")
    print(f"median {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms")
    print(f"one game: median {alone:.1f} ms; {crowded:.1f} ms beside {IDLE_STREAMS} idle streams")


def main():
    print(f"{machine()}; {GAMES} games, {WORKERS} workers")
    with (
        tempfile.TemporaryDirectory() as folder,
        Service(Path(folder), "--workers", str(WORKERS)) as service,
    ):
        measure(service)


if __name__ == "__main__":
    main()
