"""How well and how fast the bots play: two players, all three variations, seats swapped.

python -m tests.benchmarks.bots
"""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor

from crazy8s.bots import SearchBot, heuristic_bot, random_bot, simulate
from tests.benchmarks.timing import machine
from tests.table import VARIATIONS

SEED = "benchmark"  # not one that any weight was fitted on
BOTS = {"random": random_bot, "heuristic": heuristic_bot, "search": SearchBot(rollouts=100)}
PAIRINGS = [
    ("heuristic", "random", 20_000),
    ("search", "random", 6000),
    ("search", "heuristic", 6000),
]


def decision_times(bot):
    """Time, in milliseconds, each decision that has more than one move to choose from."""
    times = []

    def timed(view, rng):
        started = time.perf_counter()
        move = bot(view, rng)
        if len(view.legal_moves) > 1:
            times.append((time.perf_counter() - started) * 1000)
        return move

    simulate(VARIATIONS, [timed, random_bot], 200, seed=SEED)
    return times


if __name__ == "__main__":
    print(machine())
    for name, bot in BOTS.items():
        times = decision_times(bot)
        print(f"{name}: median {statistics.median(times):.3f} ms, slowest {max(times):.1f} ms")
    with ProcessPoolExecutor() as pool:
        for one, other, games in PAIRINGS:
            report = simulate(VARIATIONS, [BOTS[one], BOTS[other]], games, seed=SEED, executor=pool)
            low, high = report.win_intervals[0]
            won = f"{report.wins[0] / games:.1%} ({low:.1%} to {high:.1%})"
            print(f"{one} against {other}: {won} of {games}")
