"""Each command in the examples' docs that writes a file, run as printed, when things go wrong."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.examples.service import Game, Service
from tests.examples.sitting import environment, saved
from tests.positions import ROOT

resource = pytest.importorskip("resource", reason="a full disk is a limit on the size of files")

PAGES = [(ROOT / "docs" / name).read_text("utf-8") for name in ("examples.md", "example-server.md")]
BLOCKS = re.findall(r"```\w+\n(.*?)```", "".join(PAGES), re.DOTALL)
LINES = "".join(BLOCKS).splitlines()


def printed(ending):
    (line,) = [each for each in LINES if each.endswith(ending)]
    return line


SERVE, BACK_UP, RESTORE = map(printed, ["serve.py", "--copy-to backup.db", "--db restored.db"])
SAVE, RESUME, MINIGAME = map(printed, ["--save game.json", "--resume game.json", "minigame.py"])
PLAY = [line for line in LINES if "play.py" in line and line not in (SAVE, RESUME)]
COMPARE = [line for line in LINES if "compare_rules.py" in line]

# Stands in for uvicorn, so that the commands open their database and take no port.
NO_LISTENING = "def run(*_, **__): print('serving')"
# Stands in for the thousands of games, which take minutes.
FEW_GAMES = """
from crazy8s import bots
simulate = bots.simulate
bots.simulate = lambda rules, table, games, **_: simulate(rules, table, 4)
"""


@pytest.fixture(autouse=True)
def clone(tmp_path, monkeypatch):
    for name in ("clone", "stand-ins"):
        (tmp_path / name).mkdir()
    (tmp_path / "stand-ins/uvicorn.py").write_text(NO_LISTENING)
    (tmp_path / "clone/examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path / "clone")


def run(line, typed="", room=None):
    """With `room`, no file can grow past that many bytes."""

    def prepare():
        os.umask(0o022)
        if room is not None:
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    env = environment(
        PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        PYTHONPATH=os.pathsep.join(["../stand-ins", os.environ.get("PYTHONPATH", "")]),
        PYTHONDONTWRITEBYTECODE="1",
        MPLCONFIGDIR=str(Path("../matplotlib").absolute()),
    )
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 300}
    done = subprocess.run(line, shell=True, input=typed, env=env, preexec_fn=prepare, **options)
    assert "Traceback" not in done.stderr
    return done


def files():
    found = [path for path in Path().iterdir() if path.name != "examples"]
    return {path.name: path.read_bytes() for path in found}


def changes_nothing(line, typed="", room=None):
    before = files()
    done = run(line, typed, room)
    assert files() == before
    return done


def is_private(name):
    return Path(name).stat().st_mode & 0o777 == 0o600


def test_every_command_that_writes_a_file_is_tested_here():
    tested = {SERVE, BACK_UP, RESTORE, SAVE, RESUME, MINIGAME, *PLAY, *COMPARE}
    assert set(LINES) - tested == {
        'pip install ".[server]"',
        f"{SERVE} --host 0.0.0.0",
        "python examples/environment.py",
    }


def serving(name):
    service = Service(Path("..").absolute(), "--db", Path(name).absolute())
    service.db = Path(name)
    return service


@pytest.mark.parametrize("server", ["running", "crashed"])
def test_a_backup_is_whole_and_private_and_restoring_leaves_it_alone(server):
    with serving("crazy8s.db") as service:
        game = service.game()
        game.play_one()
        view = game.view(0)
        assert all(map(is_private, ["crazy8s.db", "crazy8s.db-wal", "crazy8s.db-shm"]))
        if server == "crashed":
            service.kill()
        assert run(BACK_UP).returncode == 0
    backup = Path("backup.db").read_bytes()
    assert run(RESTORE).stdout == "serving\n"
    with serving("restored.db") as service:
        game = Game(service.http, game.code, game.tokens)
        assert game.view(0) == view
        game.play_one()
    assert Path("backup.db").read_bytes() == backup
    assert all(map(is_private, ["backup.db", "restored.db"]))


@pytest.mark.parametrize(
    "fault", ["no source", "an empty source", "no source, and a target", "a target", "a full disk"]
)
@pytest.mark.parametrize(
    ("line", "source", "target"),
    [(BACK_UP, "crazy8s.db", "backup.db"), (RESTORE, "backup.db", "restored.db")],
    ids=["back up", "restore"],
)
def test_a_copy_that_cannot_be_made_says_so_and_changes_no_file(line, source, target, fault):
    database = (Path(__file__).parent / "server-format4.sqlite").read_bytes()
    if not fault.startswith("no source"):
        Path(source).write_bytes(b"" if "empty" in fault else database)
    if "target" in fault:
        Path(target).write_bytes(database)
    done = changes_nothing(line, room=50_000 if "full" in fault else None)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(f"Cannot copy '{source}': ")


def test_the_server_keeps_the_games_in_a_database_that_a_full_disk_stops_it_upgrading():
    def contents():
        with closing(sqlite3.connect("crazy8s.db")) as db:
            return list(db.iterdump())

    Path("crazy8s.db").write_bytes((Path(__file__).parent / "server-format3.sqlite").read_bytes())
    before = contents()
    assert run(SERVE, room=1000).stderr.startswith("Cannot use 'crazy8s.db': ")
    assert contents() == before
    assert run(SERVE).stdout == "serving\n"


def test_saving_and_resuming_lose_nothing():
    assert "Cannot read 'game.json'" in changes_nothing(RESUME).stderr
    assert "Cannot save" in changes_nothing(SAVE, "1\n", room=100).stderr
    assert run(SAVE, "1\n").returncode == 0
    assert is_private("game.json")
    assert "exists already" in changes_nothing(SAVE, "1\n").stderr
    full = changes_nothing(RESUME, "1\n" * 3, room=100)
    assert (full.returncode, full.stderr) == (1, "The game was not saved.\n")
    revision = saved("game.json").history.revision
    run(RESUME, "1\n" * 3)
    assert saved("game.json").history.revision > revision


def test_a_missing_rules_file_saves_nothing():
    Path("examples").unlink()
    Path("examples").mkdir()
    Path("examples/play.py").symlink_to(ROOT / "examples/play.py")
    assert "Cannot read 'examples/rules/party.json'" in changes_nothing(SAVE).stderr


@pytest.mark.parametrize("line", PLAY)
def test_a_game_that_is_saved_takes_a_new_name_or_none(line):
    Path("crazy8s-save-1.json").write_text("precious")
    assert "crazy8s-save-2.json" in run(line, "save\n").stdout
    assert is_private("crazy8s-save-2.json")
    assert files()["crazy8s-save-1.json"] == b"precious"
    assert "File too large" in changes_nothing(line, "save\n", room=100).stdout


def test_the_minigame_saves_whole_to_a_new_file_or_not_at_all():
    assert "too large" in changes_nothing(MINIGAME, "save FILE\nquit\n", room=100).stdout
    assert "Saved" in run(MINIGAME, "save FILE\nquit\n").stdout
    assert is_private("FILE")
    assert "exists" in changes_nothing(MINIGAME, "s2\nsave FILE\nquit\n").stdout


@pytest.mark.parametrize("line", COMPARE)
def test_a_chart_is_replaced_only_by_a_whole_one(line):
    Path("../stand-ins/sitecustomize.py").write_text(FEW_GAMES)
    Path("comparison.png").write_text("the last chart")
    assert run(line).returncode == 0
    assert files()["comparison.png"].startswith(b"\x89PNG")
    assert "File too large" in changes_nothing(line, room=5000).stderr
