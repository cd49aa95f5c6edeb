"""The stored samples. They stand for users' saves, so never edit one.

Each line of a `.jsonl` file has a document that a release `saved`, and what that release said it
`held`, in the form that `facts.plain` gives.
"""

import json
from pathlib import Path

import pytest

from crazy8s import view_for
from tests.stored.facts import plain


def each_sample(pattern, where=lambda sample: True):
    """Run a test with each sample in the files whose names match."""
    found = {
        f"{path.stem}: {sample['name']}": sample
        for path in sorted(Path(__file__).parent.glob(f"{pattern}.jsonl"))
        for sample in map(json.loads, path.read_bytes().splitlines())
        if where(sample)
    }
    assert found
    return pytest.mark.parametrize("sample", found.values(), ids=found)


def as_stored(found, stored):
    """Drop from `found` the fields that were added after `stored` was written."""
    if isinstance(found, dict) and isinstance(stored, dict):
        return {key: as_stored(found[key], stored[key]) for key in stored}
    if not (isinstance(found, list) and isinstance(stored, list)):
        return found
    has_fields = found and isinstance(found[0], str) and found[0][0].isupper()
    return [*map(as_stored, found, stored), *([] if has_fields else found[len(stored) :])]


def legal_moves_by_seat(state):
    return [plain(view_for(state, seat).legal_moves) for seat in range(state.player_count)]
