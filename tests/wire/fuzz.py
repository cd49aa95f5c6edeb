"""Fuzz `wire.loads` with atheris, starting from the stored samples.

python -m tests.wire.fuzz -max_total_time=300
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["crazy8s"]):
    from tests.wire.damage import loads_soundly_or_refuses
    from tests.wire.samples import SAMPLES, file_of

KINDS = [kind for kind, _ in SAMPLES.values()]


def try_one(data):
    """The first byte chooses the kind."""
    if data:
        loads_soundly_or_refuses(data[1:], KINDS[data[0] % len(KINDS)])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, name in enumerate(SAMPLES):
            Path(corpus, name).write_bytes(bytes([number]) + file_of(name).read_bytes())
        atheris.Setup([*sys.argv, corpus], try_one)
        atheris.Fuzz()
