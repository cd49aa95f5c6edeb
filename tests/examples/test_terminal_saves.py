"""The terminal table loses no game, however it is stopped."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from crazy8s import Record, Resign, new_game
from terminal.saves import SaveFile
from tests.examples.sitting import EXAMPLES, SOLO, answer, environment, in_a_terminal, run, saved
from tests.stored.samples import assert_holds

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "options", [[], ["--match"], ["--match", "--with", "jump_in", "gift", "--with", "mercy"]]
)
def test_a_resumed_game_goes_on_as_if_never_stopped(options):
    run(*SOLO, *options, "--save", "whole.json", typed="1\n" * 6)
    stopped = run(*SOLO, *options, typed="1\n" * 3)
    assert "--resume crazy8s-save-1.json" in stopped.stdout
    run("--resume", "crazy8s-save-1.json", typed="1\n" * 3)
    assert Path("crazy8s-save-1.json").read_bytes() == Path("whole.json").read_bytes()


def test_a_format_1_save_opens():
    shutil.copy(HERE / "save-format1.json", "old.json")
    game = saved("old.json")
    assert (game.seats, game.history.start) == (("Ada", "easy"), new_game(2, seed=7))
    assert isinstance(game.history, Record)
    assert "won" in run("--resume", "old.json", typed="1\n" * 500).stdout


def test_a_format_2_save_opens():
    """Release 1.1.0 wrote it, in the second round of a match with swaps, catches and `several`."""
    shutil.copy(HERE / "save-format2.json", "old.json")
    game = saved("old.json")
    assert (game.seats, game.seed) == (("Ada", "easy", "小明", "medium"), "7")
    assert (game.history.round, game.history.scores, len(game.history.moves)) == (
        2,
        (0, 0, 0, 37),
        49,
    )
    assert [len(hand) for hand in game.state.hands] == [10, 6, 8, 2]
    assert run("--resume", "old.json", typed="resign\n").returncode == 0
    assert saved("old.json").history.moves[:50] == (*game.history.moves, (2, Resign()))


@pytest.mark.parametrize("kind", ["game", "match"])
@pytest.mark.parametrize("number", [3, 4])
def test_a_later_save_opens_with_all_that_it_held(number, kind):
    name = f"save-format{number}-{kind}.json"
    held = json.loads((HERE / f"save-format{number}-held.json").read_bytes())[name]
    game = saved(HERE / name)
    assert (list(game.seats), game.seed) == (held["seats"], held["seed"])
    assert_holds(game.history, held)


@pytest.mark.parametrize("name", ["1", "2", "3-game", "3-match", "4-game", "4-match"])
def test_a_released_save_plays_on_and_is_saved_again(name):
    shutil.copy(HERE / f"save-format{name}.json", "old.json")
    old = saved("old.json")
    SaveFile(Path("again.json")).write(old)
    assert saved("again.json") == old
    assert run("--resume", "old.json", typed="\n1\n1\n" * 2).returncode == 0
    assert saved("old.json").history.revision > old.history.revision


def test_a_name_with_an_unassigned_code_still_opens():
    sample = (HERE / "save-format1.json").read_bytes()
    Path("odd.json").write_bytes(sample.replace(b'"Ada"', b'"Ada\\uffff"'))
    assert saved("odd.json").seats == ("Ada\uffff", "easy")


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
    document = damage((HERE / "save-format1.json").read_bytes())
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


@pytest.mark.parametrize("names", ["INT", "TERM", "HUP", "QUIT", "HUP HUP TERM INT"])
def test_a_signal_in_mid_game_saves_it(names):
    table = in_a_terminal(*SOLO)
    answer(table, "1")
    for name in names.split():
        table.kill(signal.Signals[f"SIG{name}"])
    table.expect(pexpect.EOF)
    assert "--resume crazy8s-save-1.json" in table.before
    assert saved().history.moves


def test_closing_the_window_saves_the_game():
    table = in_a_terminal(*SOLO)
    answer(table, "1")
    table.ptyproc.fileobj.close()
    table.wait()
    assert saved().history.moves


def test_the_game_is_saved_when_its_output_is_no_longer_read():
    command, pipe = [sys.executable, "-u", EXAMPLES / "play.py", *SOLO], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment()) as table:
        os.write(table.stdin.fileno(), b"1\n")
        next(line for line in table.stdout if b"Ada played" in line)
        table.stdout.close()
    assert saved().history.moves


def resumed_twice():
    """One save is resumed twice, and the second program plays on."""
    run(*SOLO, "--save", "game.json", typed="1\n")
    first = in_a_terminal("--resume", "game.json")
    run("--resume", "game.json", typed="1\n" * 4)
    return first, Path("game.json").read_bytes()


def test_a_program_with_no_move_to_add_leaves_a_newer_save_alone():
    first, newer = resumed_twice()
    first.sendline("quit")
    first.expect(pexpect.EOF)
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"game.json": newer}


def test_two_programs_that_both_play_on_each_keep_their_moves():
    first, newer = resumed_twice()
    assert "saved to crazy8s-save-1.json" in answer(first, "resign")
    first.close(force=True)
    assert (Path("game.json").read_bytes(), saved().state.resigned) == (newer, (0,))


@pytest.mark.parametrize(
    ("reply", "kept_in"),
    [
        ("here.json", "here.json"),
        ("", "home/crazy8s-save-1.json"),
        ("\x04", "home/crazy8s-save-1.json"),
        ("quit", None),
    ],
)
def test_a_save_that_cannot_be_written_is_offered_another_place(reply, kept_in):
    for folder in ("home", "stick"):
        Path(folder).mkdir()
    table = in_a_terminal(*SOLO, "--save", "stick/game.json")
    shutil.rmtree("stick")
    assert "Cannot save" in answer(table, "1")
    assert "another file name" in answer(table, "quit")
    table.sendline(reply)
    table.expect(pexpect.EOF)
    assert table.wait() == (0 if kept_in else 1)
    assert saved(kept_in).history.moves if kept_in else "not saved" in table.before


def test_a_game_with_nowhere_to_go_and_nobody_to_ask_exits_with_an_error():
    Path("stick").mkdir()
    table = in_a_terminal(*SOLO, "--save", "stick/game.json")
    shutil.rmtree("stick")
    answer(table, "1")
    answer(table, "quit")
    table.sendeof()
    table.expect(pexpect.EOF)
    assert table.wait() == 1


def test_a_save_keeps_its_mode_and_a_link_to_it_stays_a_link():
    run(*SOLO, "--save", "real.json")
    Path("real.json").chmod(0o640)
    Path("link.json").symlink_to("real.json")
    run("--resume", "link.json", typed="1\n")
    assert Path("link.json").is_symlink()
    assert Path("real.json").stat().st_mode & 0o777 == 0o640
    assert saved("real.json").history.moves


@pytest.mark.parametrize("line", ["\udcff", "save a\0b", "save ~\0/a", "save " + "a" * 300])
def test_a_bad_byte_or_file_name_gets_a_message_and_the_game_is_kept(line):
    done = run(*SOLO, typed=f"1\n{line}\n")
    assert ("Cannot save" if line.startswith("save") else "is not a move") in done.stdout
    assert done.returncode == 0
    assert saved().history.moves
