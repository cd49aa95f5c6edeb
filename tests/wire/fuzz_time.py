"""Look for the typed rules that cost the most for their size, and print the dearest.

python -m tests.wire.fuzz_time [seconds]

Each document is a few random pieces, repeated, in one of the places where text may stand.
"""

import json
import random
import sys
import time

from crazy8s import Rules
from tests.wire.damage import loads_soundly_or_refuses

SIZE = 50_000
PIECES = [
    *"\"'“”„/*#\\,:：，{}[]\n\t\xa0 -_.0189aqhs♥紅十ﷺ🂨\u0301\u0316",
    *("of", "the", "queen", "hearts", "joker", "None", ".000", "```"),
]
PLACES = [
    lambda words: {"deck": {"cards": words}},
    lambda words: {"deck": {"cards": [f"{word} 2" for word in words] + ["QS"]}},
    lambda words: {"deck": {"cards": [{"suit": word, word: 2} for word in words]}},
    lambda words: {"deck": {"suits": ["a"], "ranks": words}},
    lambda words: {"no_finish_on": words},
    lambda words: {"no_finish_on": [f"2{word}r" for word in words]},
    lambda words: {"no_finish_on": [{"suit": word, "rank": 2} for word in words]},
    lambda words: {"effects": {f"{n}{word}": word for n, word in enumerate(words)}},
    lambda words: {f"{n}{word}": 1 for n, word in enumerate(words)},
    lambda words: {"wild_play": words[0], "house_rules": words[1:]},
]


def document(rng):
    unit = "".join(rng.choices(PIECES, k=rng.randint(1, 3)))
    repeats, count = SIZE // len(unit.encode()), rng.choice([1, 30, 250, 1000])
    if rng.random() < 0.4:
        return unit * repeats
    return json.dumps(rng.choice(PLACES)([unit * (repeats // count)] * count), ensure_ascii=False)


def cost(text):
    """Give the CPU seconds for a megabyte."""
    started = time.process_time()
    loads_soundly_or_refuses(text, Rules)
    return (time.process_time() - started) / len(text.encode()) * 1e6


def main(seconds=30):
    rng, costs = random.Random(0), {}
    while time.process_time() < float(seconds):
        text = document(rng)
        costs[text] = cost(text)
    dearest = sorted(costs, key=costs.get)[-20:]
    again = sorted((min(cost(text) for _ in range(3)), text) for text in dearest)
    print(f"{len(costs):,} documents")
    for each, text in again[-5:]:
        print(f"{each:5.2f} s/MB  {text[:70]!a}")


if __name__ == "__main__":
    main(*sys.argv[1:])
