"""Starting the terminal table, in the current folder, as a user would."""

import os
import subprocess
import sys
from pathlib import Path

import pexpect

from crazy8s import Record
from terminal.game import Game
from terminal.saves import SaveFile
from tests.positions import ROOT

EXAMPLES = ROOT / "examples"
SOLO = ["--players", "Ada", "easy", "--seed", "7"]


def environment(**changes):
    home = str(Path("home").absolute())
    return {**os.environ, "PYTHONIOENCODING": "utf-8", "HOME": home, "COLUMNS": "200", **changes}


def run(*arguments, typed="", script="play.py", encoding="utf-8"):
    done = subprocess.run(
        [sys.executable, EXAMPLES / script, *arguments],
        input=typed,
        capture_output=True,
        encoding=encoding,
        errors="surrogateescape",
        env=environment(PYTHONIOENCODING=encoding),
    )
    assert "Traceback" not in done.stderr
    return done


def in_a_terminal(*arguments, script="play.py"):
    """Start the table, and wait for its first prompt."""
    command = [str(EXAMPLES / script), *arguments]
    table = pexpect.spawn(sys.executable, command, encoding="utf-8", env=environment(TERM="xterm"))
    table.expect_exact("> ")
    return table


def answer(table, line):
    table.sendline(line)
    table.expect_exact("> ")
    return table.before


def saved(name="crazy8s-save-1.json"):
    return SaveFile(Path(name)).load()


def play_from(state, seats, typed):
    """Sit down at a position. Give what was shown, and the moves that were made."""
    Path("position.json").unlink(missing_ok=True)
    SaveFile(Path("position.json")).write(Game(tuple(seats.split()), Record(state), "1"))
    shown = run("--resume", "position.json", typed=typed).stdout
    return shown, list(saved("position.json").history.moves)
