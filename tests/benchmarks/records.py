"""How a record's time and memory grow with its length, beside the bare JSON parser.

python -m tests.benchmarks.records
"""

import json
import tracemalloc
from contextlib import suppress

from crazy8s import InvalidData, Record, legal_moves, wire
from tests.benchmarks.timing import interleaved, machine
from tests.positions import endless_game, send


def build(length):
    record = Record(endless_game(length))
    while moves := legal_moves(record.state):
        record = send(record, moves[0])
    return record


def measure(length):
    tracemalloc.start()
    record = build(length)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    text = wire.dumps(record, include_secrets=True)
    times = interleaved(
        {
            "play": lambda _: build(length) and length,
            "dumps": lambda _: wire.dumps(record, include_secrets=True) and length,
            "loads": lambda _: wire.loads(text, Record) and length,
            "json.loads": lambda _: json.loads(text) and length,
        },
        rounds=5,
    )
    each = ", ".join(f"{name} {time:.1f} µs" for name, time in times.items())
    sizes = f"{size / length:.0f} B held, {len(text) / length:.0f} B of JSON"
    print(f"{length:>7,} moves, each: {each}, {sizes}")


def refuse(document):
    with suppress(InvalidData):
        wire.loads(document, Record)
    return 1


if __name__ == "__main__":
    print(machine())
    for length in (1_000, 10_000, 100_000):
        measure(length)
    for item in ("0,", "[],", "{},"):
        junk = "[" + item * ((2**25 - 3) // len(item)) + "0]"
        (time,) = interleaved({item: lambda _, junk=junk: refuse(junk)}, rounds=1).values()
        print(f"32 MiB of {item} is refused in {time / 1e6:.1f} s")
