"""The terminal table, and the other scripts, as a user starts them."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from crazy8s import Record, new_game
from terminal import saves
from tests.table import ROOT

EXAMPLES = ROOT / "examples"
SOLO = ["--players", "Ada", "easy", "--seed", "7"]
ENV = {**os.environ, "PYTHONIOENCODING": "utf-8"}


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, typed="", script="play.py"):
    command = [sys.executable, EXAMPLES / script, *arguments]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", env=ENV)
    assert "Traceback" not in done.stderr
    return done


def in_a_terminal(*arguments, script="play.py"):
    command = [str(EXAMPLES / script), *arguments]
    return pexpect.spawn(sys.executable, command, encoding="utf-8", env={**ENV, "TERM": "xterm"})


def test_with_no_terminal_it_plays_a_demonstration_that_a_seed_repeats():
    first, second = run("--seed", "1"), run("--seed", "1")
    assert (first.returncode, first.stdout) == (0, second.stdout)
    assert first.stdout.endswith("went out and won\n")
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        (["--skip", "--play-two", "--reverse"], "won"),
        (["--preset", "classic", "--action-cards", "--lang", "zh-Hant"], "獲勝"),
        (["--rules", EXAMPLES / "house_rules.json"], "won"),
        (["--match", "60"], "won the match!"),
    ],
)
def test_people_and_computers_play_to_the_end_by_numbers(options, ending):
    seats = ["--players", "Ada", "hard", "[bold]Ben", "medium"]
    shown = run(*seats, "--seed", "3", *options, typed="1\n" * 2000).stdout
    assert ending in shown.splitlines()[-1]
    assert "[bold]Ben" in shown


def test_a_typed_move_is_made_or_refused_with_its_reason():
    state = new_game(2, seed=7)
    unheld = state.draw_pile[0]
    shown = run(*SOLO, typed=f"{unheld}\nblah\n99\nundo\nresign\n").stdout
    for said in (
        f"You do not hold {unheld}",
        "'blah' is not a move",
        "Choose a number",
        "no move to",
    ):
        assert said in shown
    assert shown.endswith("won: everyone else left\n")


@pytest.mark.parametrize("options", [[], ["--match"]])
def test_undo_goes_back_to_before_the_persons_last_move(options):
    run(*SOLO, *options, "--save", "one.json", typed="1\n")
    run(*SOLO, *options, "--save", "two.json", typed="1\n1\nundo\n")
    assert saves.load(Path("one.json")) == saves.load(Path("two.json"))


@pytest.mark.parametrize("options", [[], ["--match"]])
def test_a_resumed_game_goes_on_as_if_never_stopped(options):
    run(*SOLO, *options, "--save", "whole.json", typed="1\n" * 6)
    stopped = run(*SOLO, *options, typed="1\n" * 3)
    assert "--resume crazy8s-save-1.json" in stopped.stdout
    run("--resume", "crazy8s-save-1.json", typed="1\n" * 3)
    assert Path("crazy8s-save-1.json").read_bytes() == Path("whole.json").read_bytes()


def test_a_format_1_save_opens():
    shutil.copy(Path(__file__).parent / "save-format1.json", "old.json")
    game = saves.load(Path("old.json"))
    assert (game.seats, game.record.start) == (("Ada", "easy"), new_game(2, seed=7))
    assert isinstance(game.play, Record)
    assert "won" in run("--resume", "old.json", typed="1\n" * 500).stdout


@pytest.mark.parametrize(
    "damage",
    [
        lambda good: good[:500],
        lambda good: b"",
        lambda good: b"[" * 100_000,
        lambda good: b"\xff" + good,
        lambda good: good.replace(b'"player":0', b'"player":1'),
        lambda good: good.replace(b'"Ada"', b'"\\u001b[2J"'),
        lambda good: good.replace(b'"Ada",', b""),
        lambda good: good.replace(b'"format":1', b'"format":2'),
    ],
)
def test_a_damaged_save_gets_a_plain_message_and_is_left_alone(damage):
    document = damage((Path(__file__).parent / "save-format1.json").read_bytes())
    Path("bad.json").write_bytes(document)
    done = run("--resume", "bad.json")
    assert (done.returncode, Path("bad.json").read_bytes()) == (1, document)
    assert done.stderr.startswith("Cannot use 'bad.json': ")


def test_no_save_overwrites_another_file():
    Path("mine.json").write_text("precious")
    assert "exists already" in run(*SOLO, "--save", "mine.json").stderr
    shown = run(*SOLO, typed="save mine.json\nsave no/such/folder\nsave new.json\n").stdout
    assert all(said in shown for said in ("exists already", "Cannot save", "--resume new.json"))
    assert Path("mine.json").read_text() == "precious"


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--players", "Ada"], "number of players"),
        (["--rules", "missing.json"], "Cannot read 'missing.json'"),
        (["--preset", "classic", "--skip"], "--skip does not go"),
        (["--resume", "x.json", "--seed", "1"], "has its own"),
        (["--match", "0"], "target must be"),
    ],
)
def test_bad_options_are_named(options, said):
    done = run(*options)
    assert done.returncode != 0
    assert said in done.stderr


def test_in_a_terminal_you_play_a_computer_in_colour_and_ctrl_c_keeps_the_game():
    table = in_a_terminal("--seed", "7")
    table.expect_exact("> ")
    assert "You to play" in table.before
    assert "\x1b[" in table.before
    table.sendline("1")
    table.expect_exact("> ")
    table.kill(signal.SIGINT)
    table.expect(pexpect.EOF)
    assert "Stopped." in table.before
    assert saves.load(Path("crazy8s-save-1.json")).record.moves


def test_one_persons_hand_is_cleared_away_before_the_next_sits_down():
    table = in_a_terminal("--players", "Ada", "Ben", "--seed", "7")
    table.expect_exact("> ")
    table.sendline("1")
    table.expect("Pass the keyboard to Ben")
    assert "\x1b[2J" in table.before
    assert "Your hand" not in table.before
    table.close(force=True)


def test_compare_rules_prints_a_table_and_draws_a_chart():
    shutil.copy(EXAMPLES / "house_rules.json", "ours.json")
    shown = run("ours.json", "--games", "20", script="compare_rules.py").stdout
    assert all(said in shown for said in ("leaflet", "ours.json", "Good player wins"))
    assert Path("comparison.png").read_bytes().startswith(b"\x89PNG")
    assert "Cannot use" in run("missing.json", script="compare_rules.py").stderr
