"""What each release did, which every later one must. Never rewrite the files beside this one."""

import re
import runpy
from pathlib import Path

import pytest

from tests.positions import ROOT
from tests.promises import transcripts, transcripts_1_1

HERE = Path(__file__).parent
RELEASES = {"1.0.0": transcripts, "1.1.0": transcripts_1_1}
each_release = pytest.mark.parametrize("release", RELEASES)


@each_release
@pytest.mark.parametrize("batch", range(transcripts.BATCHES))
def test_games_that_use_nothing_new_go_alike_and_write_the_same_bytes(release, batch):
    pinned = (HERE / f"transcripts-{release}.txt").read_text().split()
    assert RELEASES[release].digest(batch) == pinned[batch]


@pytest.mark.parametrize("program", ["program_1_0.py", "program_1_1.py"])
def test_its_sample_program_still_runs(program, capsys):
    runpy.run_path(str(HERE / program), run_name="__main__")
    assert "went out and won" in capsys.readouterr().out


def definitions(snapshot):
    """Give each name in a snapshot of the surface its arguments, members or defaults, in order."""
    found, owner = {}, ()
    for line in filter(None, snapshot.read_text(encoding="utf-8").splitlines()):
        name, rest = re.fullmatch(r"(?:def |class |module |# | +)?([\w.]+)(.*)", line).groups()
        owner = (*owner[: 0 if line[0] == "#" else 2 if line[0] == " " else 1], name)
        untyped = re.sub(r": [^=]*?(?= =|, [\w*]+[:,]|\)? ->|$)| -> .*", "", rest)
        found[owner] = re.findall(r"[\w*]+", untyped)
    return found


@each_release
def test_its_names_arguments_and_defaults_are_all_still_there(release):
    now = definitions(ROOT / "tests/public_api.txt")
    for name, words in definitions(HERE / f"public_api-{release}.txt").items():
        remaining = iter(now[name])
        assert all(word in remaining for word in words), name
