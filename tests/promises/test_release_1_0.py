"""What release 1.0.0 did, which every later one must. Never rewrite the files beside this one."""

import runpy
from pathlib import Path

import pytest

from tests.promises import transcripts

HERE = Path(__file__).parent


@pytest.mark.parametrize("batch", range(transcripts.BATCHES))
def test_games_that_use_nothing_new_go_alike_and_write_the_same_bytes(batch):
    assert transcripts.digest(batch) == (HERE / "transcripts-1.0.0.txt").read_text().split()[batch]


def test_its_sample_program_still_runs(capsys):
    runpy.run_path(str(HERE / "program_1_0.py"), run_name="__main__")
    assert "went out and won" in capsys.readouterr().out
