"""Star Traders, as a user starts it."""

from functools import partial

from tests.examples import sitting
from tests.positions import ROOT

run = partial(sitting.run, script="minigame.py")


def converse(exchanges, *arguments):
    game = sitting.in_a_terminal(*arguments, script="minigame.py")
    for typed, reply in exchanges:
        assert reply in sitting.answer(game, typed)
    game.close(force=True)


def test_it_plays_itself_with_no_input():
    assert run().stdout.endswith("won\n")


def test_piped_input_is_played():
    shown = run(typed="s2\nquit\n").stdout
    assert "You hold moons 7 and comets 4" in shown
    assert "won" not in shown


def test_the_tutorial_leads_to_a_trade_which_is_saved_and_undone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    opening = [("undo", "try 'suns 2'"), ("comets 4", "does not go on"), ("s2", "played moons 2")]
    trade = [("7", "hands"), ("save my game", "Saved"), ("save my game", "exists")]
    converse(opening + trade)
    converse([("undo", "You hold moons 7 and comets 4")], "my game")


def test_what_is_not_its_save_is_refused():
    assert "Cannot carry on" in run("missing.json").stderr
    assert "not a game of Star Traders" in run(ROOT / "tests/wire/format1/record.json").stderr
