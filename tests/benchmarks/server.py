"""200 simultaneous games against the example server on loopback, each as fast as it can go.

python -m tests.benchmarks.server
"""

import http.client
import json
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.benchmarks.timing import machine
from tests.examples.service import Service

GAMES, WORKERS = 200, 2


def play(port, game):
    """Play one game out, and time each move. The plainest client leaves the server most CPU."""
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
    return times


if __name__ == "__main__":
    print(machine())
    with (
        tempfile.TemporaryDirectory() as folder,
        Service(Path(folder), "--workers", str(WORKERS)) as service,
        ThreadPoolExecutor(GAMES) as pool,
    ):
        games = [service.game(rules={"max_moves": 300}) for _ in range(GAMES)]
        alone = play(service.port, service.game())
        started = time.perf_counter()
        times = [each for game in pool.map(play, [service.port] * GAMES, games) for each in game]
        elapsed = time.perf_counter() - started
    print(f"one game alone: median {statistics.median(alone) * 1000:.1f} ms a move")
    cuts = [cut * 1000 for cut in statistics.quantiles(times, n=100)]
    print(f"{GAMES} games, {WORKERS} workers: {len(times)} moves with no error")
    print(f"{len(times) / elapsed:.0f} a second; median {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms")
