"""Star Traders, as a user starts it."""

import subprocess
import sys

import pexpect

from tests.table import ROOT

SCRIPT = str(ROOT / "examples/minigame.py")


def converse(folder, exchanges, *arguments):
    game = pexpect.spawn(sys.executable, [SCRIPT, *arguments], encoding="utf-8", cwd=folder)
    for typed, reply in exchanges:
        game.expect_exact("> ")
        game.sendline(typed)
        game.expect(reply)
    game.close(force=True)


def run(*arguments):
    return subprocess.run(
        [sys.executable, SCRIPT, *arguments], input="", capture_output=True, text=True
    )


def test_it_plays_itself_with_no_terminal():
    assert run().stdout.endswith("won\n")


def test_the_tutorial_leads_to_a_trade_which_is_saved_and_undone(tmp_path):
    opening = [("undo", "try 'suns 2'"), ("comets 4", "does not go on"), ("s2", "played moons 2")]
    trade = [("m7", "(?i)hands"), ("save my game", "Saved"), ("save my game", "exists")]
    converse(tmp_path, opening + trade)
    converse(tmp_path, [("undo", "You hold: moons 7, comets 4")], "my game")


def test_what_is_not_its_save_is_refused():
    assert "Cannot carry on" in run("missing.json").stderr
    assert "not a game of Star Traders" in run(ROOT / "tests/wire/format1/record.json").stderr
