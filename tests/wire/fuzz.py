"""Fuzz `wire.loads` with atheris, starting from the stored samples.

python -m tests.wire.fuzz -max_total_time=300
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["crazy8s"]):
    from crazy8s import Rules
    from tests.wire.damage import loads_soundly_or_refuses
    from tests.wire.samples import SAMPLES, file_of

KINDS = [kind for kind, _ in SAMPLES.values()]
TYPED = """{ // as a person might write them
  Deck: {'suits': ["hearts", "spades"], ranks: ["A", 2, "8", 9.0, "J", "Q"], cards: ["star 5"],},
  hand_sizes: {2: 3}, /* and */ effects: {"spades queen": “Play again”}, several: True,
  no_finish_on: ["jack", {suit: "Hearts", rank: 2}],
  house_rules: ["jack_demands", {name: "jack_demands", settings: {exempt: ["QS", "false"]}}],
}"""


def try_one(data):
    """The first byte chooses the kind."""
    if data:
        loads_soundly_or_refuses(data[1:], KINDS[data[0] % len(KINDS)])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, name in enumerate(SAMPLES):
            Path(corpus, name).write_bytes(bytes([number]) + file_of(name).read_bytes())
        Path(corpus, "typed").write_bytes(bytes([KINDS.index(Rules)]) + TYPED.encode())
        atheris.Setup([*sys.argv, corpus], try_one)
        atheris.Fuzz()
