"""200 simultaneous games against the example server on loopback, each as fast as it can go.

Release 1.0.0's server has the same work, and the two take turns, so that both meet the same
machine. It takes several minutes.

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

from tests.benchmarks.release import unpacked
from tests.benchmarks.timing import machine
from tests.examples.service import Service

GAMES, WORKERS, IDLE_STREAMS = 200, 2, 300
STRETCH = 30  # moves of each game, before the other server has its turn


def play(port, game):
    """Play a stretch of one game, and time each move. A plain client leaves the server most CPU."""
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
    while view["outcome"] is None and len(times) < STRETCH:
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
    games = [service.game() for _ in range(5)]
    return statistics.median(each for game in games for each in play(service.port, game)) * 1000


def among_idle_streams(service, games):
    with ExitStack() as stack:
        for number in range(IDLE_STREAMS):
            connection = http.client.HTTPConnection("127.0.0.1", service.port, timeout=60)
            stack.enter_context(closing(connection))
            connection.request("GET", f"{games[number % len(games)].path}/stream")
            stack.enter_context(connection.getresponse()).readline()
        return median_alone(service)


class Contender:
    def __init__(self, service):
        self.port, self.times, self.elapsed = service.port, [], 0
        self.playing = [service.game(rules={"max_moves": 300}) for _ in range(GAMES)]
        self.alone, self.crowded = median_alone(service), among_idle_streams(service, self.playing)

    def play_a_stretch(self, pool):
        started = time.perf_counter()
        played = list(pool.map(play, [self.port] * GAMES, self.playing))
        self.elapsed += time.perf_counter() - started
        self.times += [each for times in played for each in times]
        self.playing = [
            game for game, times in zip(self.playing, played, strict=True) if len(times) == STRETCH
        ]

    def __str__(self):
        cuts = [cut * 1000 for cut in statistics.quantiles(self.times, n=100)]
        return (
            f"{len(self.times)} moves with no error, {len(self.times) / self.elapsed:.0f} a second;"
            f" median {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms\n  one game: median"
            f" {self.alone:.1f} ms; {self.crowded:.1f} ms beside {IDLE_STREAMS} idle streams"
        )


def main():
    print(f"{machine()}; {GAMES} games, {WORKERS} workers")
    old = unpacked()
    servers = {"crazy8s": {}, "release 1.0.0": {"root": old, "first_on_path": old / "src"}}
    contenders = {}
    with ExitStack() as stack, ThreadPoolExecutor(GAMES) as pool:
        for name, where in servers.items():
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            service = stack.enter_context(Service(folder, "--workers", str(WORKERS), **where))
            contenders[name] = Contender(service)
        while any(each.playing for each in contenders.values()):
            for each in contenders.values():
                each.play_a_stretch(pool)
    for name, each in contenders.items():
        print(f"{name}: {each}")


if __name__ == "__main__":
    main()
