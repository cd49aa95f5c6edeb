"""Timing that is fair to each contender."""

import gc
import platform
import random
import statistics
import time
from pathlib import Path


def interleaved(contenders, rounds):
    """Run each once a round, in a new order each time. Each returns how many units of work it did.

    The result is each one's median CPU time for a unit, in microseconds.
    """
    times, order = {name: [] for name in contenders}, random.Random(0)
    for round_ in range(rounds + 1):
        for name, run in order.sample(list(contenders.items()), len(contenders)):
            started = time.process_time()
            units = run(round_)
            if round_:  # the first warms up
                times[name].append((time.process_time() - started) / units * 1e6)
    return {name: statistics.median(each) for name, each in times.items()}


def fastest(contenders, most, seconds=0.12):
    """Run each in turn, round after round, and give each one's least CPU time for a call, in µs.

    A contender prepares up to `most` calls, which is not timed. Slow ones are asked for fewer.
    """

    def run(prepare, size):
        calls = prepare(size)
        gc.disable()
        started = time.process_time()
        for call in calls:
            call()
        took = time.process_time() - started
        gc.enable()
        return took / len(calls)

    slowest = max(min(run(prepare, 1), run(prepare, 1)) for prepare in contenders)
    size = max(2, min(most, int(seconds / 10 / slowest)))
    rounds, until = [], time.process_time() + seconds
    while len(rounds) < 3 or time.process_time() < until:
        rounds.append([run(prepare, size) for prepare in contenders])
    return [min(times) * 1e6 for times in zip(*rounds, strict=True)]


def _rounded(number):
    return f"{float(f'{number:.2g}'):,g}"


def duration(microseconds):
    milliseconds = microseconds / 1000
    return f"{_rounded(milliseconds)} ms" if milliseconds >= 1 else f"{_rounded(microseconds)} µs"


def ratio(number):
    return f"{number:.2f}×" if 0.1 <= number < 2 else f"{_rounded(number)}×"


def print_table(headings, rows):
    """Print a table in Markdown, a row at a time."""
    print(f"| {' | '.join(headings)} |\n|{'---|' * len(headings)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()


def machine():
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.split(": ")[1] for line in lines if line.startswith("model name")]
    cpu = f"{names[0]}, {len(names)} cores" if names else platform.processor()
    return f"{cpu}; {platform.python_implementation()} {platform.python_version()}"
