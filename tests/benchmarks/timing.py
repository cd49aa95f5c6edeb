"""Timing that is fair to each contender."""

import platform
import statistics
import time
from pathlib import Path


def interleaved(contenders, rounds):
    """Run each in turn, round after round. Each returns how many units of work it did.

    The result is each one's median CPU time for a unit, in microseconds.
    """
    times = {name: [] for name in contenders}
    for round_ in range(rounds + 1):
        for name, run in contenders.items():
            started = time.process_time()
            units = run(round_)
            if round_:  # the first warms up
                times[name].append((time.process_time() - started) / units * 1e6)
    return {name: statistics.median(each) for name, each in times.items()}


def machine():
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.split(": ")[1] for line in lines if line.startswith("model name")]
    cpu = f"{names[0]}, {len(names)} cores" if names else platform.processor()
    return f"{cpu}; {platform.python_implementation()} {platform.python_version()}"
