"""The terminal table, and the other scripts, as a user starts them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from crazy8s import Announce, Catch, Play, Rules, bots, gallery, new_game, text, view_for
from tests.examples.sitting import EXAMPLES, SOLO, answer, in_a_terminal, play_from, run, saved
from tests.positions import VARIATIONS, after, card, move, position

LAST_CARD = Rules(last_card_penalty=2)
CATCH = LAST_CARD.replace(last_card_catch=True)


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_with_no_input_it_plays_a_demonstration_that_a_seed_repeats():
    first, second = run("--seed", "1"), run("--seed", "1")
    assert (first.returncode, first.stdout) == (0, second.stdout)
    assert first.stdout.endswith("went out and won\n")
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("ending", ["quit\n", ""])
def test_piped_input_is_played(ending):
    shown = run("--seed", "7", typed="1\n1\n" + ending).stdout
    assert [seat for seat, _ in saved().history.moves] == [0, 1, 0, 1]
    assert saved().seats == ("You", "easy")
    assert "Stopped." in shown


def test_every_flag_and_every_gallery_rule_has_help():
    shown = run("--help").stdout
    flags = re.findall(r"^  --\S+(?: [A-Z\[{]\S*| \.\.\.\])*(\s{2,}[^\s-])?", shown, re.MULTILINE)
    assert len(flags) == 14
    assert all(flags)
    assert all(re.search(rf"\n  {rule.name} +[A-Z]", shown) for rule in gallery.ALL)


def test_one_flag_turns_on_the_three_variations():
    run("--variations", "--save", "game.json", typed="quit\n")
    assert saved("game.json").state.rules == VARIATIONS


def test_the_whole_gallery_can_be_added_to_the_boxed_game():
    names = [rule.name for rule in gallery.ALL]
    run("--with", *names, names[0], "--save", "game.json", typed="quit\n")
    assert [rule.name for rule in saved("game.json").state.rules.house_rules] == names


def test_a_rules_file_may_name_gallery_rules():
    run("--rules", EXAMPLES / "rules/party.json", "--save", "game.json", typed="quit\n")
    assert gallery.Gift(rank=5) in saved("game.json").state.rules.house_rules


def test_closed_input_stops_the_game_as_its_end_would():
    command = ["sh", "-c", '"$@" <&-', "sh", sys.executable, EXAMPLES / "play.py", *SOLO]
    done = subprocess.run(command, capture_output=True, check=True)
    assert done.stdout.endswith(b"Stopped.\n")


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        (["--skip", "--play-two", "--reverse"], "won"),
        (["--preset", "classic", "--action-cards", "--lang", "zh-Hant"], "獲勝"),
        (["--rules", EXAMPLES / "house_rules.json"], "won"),
        (["--match", "60"], "won the match"),
    ],
)
def test_people_and_computers_play_to_the_end_by_numbers(options, ending):
    seats = ["--players", "Ada", "hard", "[bold]Ben", "medium"]
    shown = run(*seats, "--seed", "3", *options, typed="1\n" * 2000).stdout
    assert ending in shown.splitlines()[-3]
    assert "[bold]Ben" in shown


@pytest.mark.parametrize("lang", ["en", "zh-Hant"])
@pytest.mark.parametrize("game", ["countdown", "mau_mau", "pesten", "prsi", "switch"])
def test_each_game_plays_to_its_end_from_one_command(game, lang):
    """In English computers play a preset, and in Chinese a person does too, from its file."""
    file = EXAMPLES / f"rules/{game}.json"
    rules = ["--rules", file] if lang != "en" and game != "countdown" else ["--preset", game]
    seats = ["--players", "Ada", "medium", "easy"] if lang != "en" else []
    done = run(*rules, *seats, "--seed", "2", "--lang", lang, typed="1\n" * 2000)
    assert ("won\n" if lang == "en" else "獲勝\n") in done.stdout[-100:]


def test_a_match_plays_to_its_end_under_many_options_at_once():
    Path("all.json").write_text("""{
        "effects": {"1": "skip", "3": "swap_hands", "4": "rotate_hands", "5": "all_draw",
                    "6": "play_again", "7": "cancel"},
        "draw_penalties": {"2": 2}, "answer_skips": true, "several": true, "play_on": true,
        "last_card_penalty": 2, "last_card_catch": true}""")
    seats = ["--players", "Ada", "easy", "Ben", "medium"]
    done = run("--rules", "all.json", *seats, "--match", "20", "--seed", "1", typed="1\n" * 5000)
    assert "won the match\n" in done.stdout


@pytest.mark.parametrize(
    "typed", ["1\n4\n", "r8\n4\n", "r8 y\n2\n", "1\n\n1\n4\n", "1\nyellow Cy\n"]
)
def test_the_list_has_a_line_for_each_card_and_a_second_for_its_ways(typed):
    state = position("r8 b8 b1", "g1", "g2", rules=Rules(effects={8: "swap_hands"}))
    shown, moves = play_from(state, "Ada Ben Cy", typed)
    assert "3) " not in shown.partition("> ")[0]
    assert moves == [(0, Play(card("r8"), "yellow", choice=2))]


def test_several_of_a_rank_go_by_numbers():
    state = position("r3 b3 g1", "g2", rules=Rules(several=True))
    _, moves = play_from(state, "Ada Ben", "1\n1\n\n")
    assert moves == [(0, Play(card("r3"), more=True)), (0, move("b3"))]


@pytest.mark.parametrize(
    ("hand", "typed", "announced"),
    [
        ("r3 b1", "1", False),
        ("r3 b1", "1!", True),
        ("r3 b1", "red 3！", True),
        ("r8 b1", "r8\n2", False),
        ("r8 b1", "r8!\n2", True),
        ("r8 b1", "r8\n2!", True),
    ],
)
def test_last_card_is_for_the_player_to_remember(hand, typed, announced):
    shown, moves = play_from(position(hand, "g2", rules=LAST_CARD), "Ada Ben", typed + "\n")
    assert "last card" not in shown.partition("Cards held")[2].partition("> ")[0]
    assert moves[0][1].announce == announced


def test_saying_last_card_too_soon_is_refused_and_the_card_can_still_be_played():
    state = position("r8 b1 b2", "g2", rules=LAST_CARD)
    shown, moves = play_from(state, "Ada Ben", "r8!\n1\n1\n1\n")
    assert "no last card to announce" in shown
    assert moves == [(0, move("r8r"))]


def test_a_person_has_the_first_chance_to_catch_a_computer():
    state = position("b1", "g2 g3", "g4 g5", rules=CATCH, exposed=[0], current_player=1)
    assert play_from(state, "medium medium Ada", "hint\ncatch\n")[1][0] == (2, Catch())
    assert play_from(state, "medium medium Ada", "\n")[1][0] in [(0, Announce()), (1, Catch())]


def test_a_computer_catches_a_person_who_is_then_shown_the_cards():
    state = position("r3 b1", "g2 g3", "g4 g5", pile="y11 y12", rules=CATCH)
    shown, moves = play_from(state, "Ada Ben medium", "1\n")
    assert moves[1] == (2, Catch())
    assert "yellow 1" not in shown  # since Ben is next
    shown, _ = play_from(state, "Ada medium medium", "1\n")
    assert "Ada drew 2 cards: yellow 11 and yellow 12" in shown


@pytest.mark.parametrize(("seat", "said"), [(0, Announce()), (1, Catch())])
def test_people_at_one_keyboard_race_to_speak(seat, said):
    state = after(position("r3 b1", "g2 g3", rules=CATCH), "r3")
    _, moves = play_from(state, "Ada Ben", text.format_move(said, CATCH) + "\n")
    assert moves == [(seat, said)]


def test_cards_that_one_person_is_made_to_draw_are_shown_only_to_them():
    state = position("r3 b1", "r2 g3", pile="y11", rules=Rules(effects={2: "all_draw"}))
    shown, _ = play_from(state, "Ada Ben", "r3\nr2\n")
    assert "Ada drew yellow 11" in shown
    state = position("r3 b1", "r2 g3", "g1", pile="y10 y11", rules=state.rules)
    assert "yellow 11" not in play_from(state, "Ada Ben Cy", "r3\nr2\n")[0]


def test_the_table_shows_levels_places_and_what_to_do():
    rules = Rules(countdown=True, play_on=True)
    state = position("r3 b1", "", "g2", rules=rules, levels=[5, 0, 2], finished=[1])
    shown, _ = play_from(state, "Ada Ben Cy", "")
    assert "Ada: 2 (level 5) → Ben: finished in place 1 → Cy: 1 (level 2)" in shown
    assert text.describe(view_for(state, 0), names=["Ada", "Ben", "Cy"]) in shown


def test_a_hint_gives_the_best_move_and_its_reason_and_makes_none():
    state = position("r3 r4 b4 b5", "g2 g3")
    shown, moves = play_from(state, "Ada hard", "hint\n")
    assert f"Hint: {text.describe(bots.rank_moves(view_for(state, 0))[0])}" in shown
    assert moves == []


@pytest.mark.parametrize("name", ["👩\u200d💻", "علی\u200cرضا", "\U0001fa77"])
def test_a_name_with_a_joiner_or_a_new_emoji_is_kept_whole(name):
    shown = run("--players", name, "easy", "--seed", "7", typed="1\n").stdout
    assert f"{name} played" in shown
    assert saved().seats[0] == name


@pytest.mark.parametrize("bad", ["\x1b[2J", "\x9b", "\u202e", "\u2066", "\udcff"])
def test_controls_and_direction_overrides_never_reach_the_screen(bad):
    named = run("--players", f"A{bad}", "easy")
    assert "printable" in named.stderr
    typed = run(*SOLO, typed=f"{bad}\nsave a{bad}.json\n")
    assert "Saved" in typed.stdout
    assert bad not in named.stdout + named.stderr + typed.stdout


@pytest.mark.parametrize(
    ("encoding", "lang", "said"),
    [
        ("cp1252", "en", "Your hand"),
        ("cp1252", "zh-Hant", "has no Chinese"),
        ("cp950", "zh-Hant", "你的手牌"),
        ("ascii", "en", "Your hand"),
    ],
)
def test_an_older_encoding_gets_plainer_characters(encoding, lang, said):
    options = ["--preset", "classic", "--lang", lang]
    done = run(*SOLO, *options, typed="1\n" * 500, encoding=encoding)
    assert said in done.stdout
    assert "?" not in done.stdout


def test_a_typed_move_is_made_or_refused_with_its_reason():
    state = new_game(2, seed=7)
    unheld = state.draw_pile[0]
    shown = run(*SOLO, typed=f"{unheld}\nblah\n99\nundo\nresign\n").stdout
    for said in (
        f"You do not hold {unheld}",
        "'blah' is not a move",
        "Type a number from the list (1 to",
        "no turn to",
    ):
        assert said in shown
    assert "won: everyone else left\n" in shown


@pytest.mark.parametrize("options", [[], ["--match"]])
def test_undo_goes_back_to_before_the_persons_last_move(options):
    run(*SOLO, *options, "--save", "one.json", typed="1\n")
    run(*SOLO, *options, "--save", "two.json", typed="1\n1\nundo\n")
    assert saved("one.json").history.moves == saved("two.json").history.moves


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--players", "Ada"], "number of players"),
        (["--rules", "missing.json"], "Cannot read 'missing.json'"),
        (["--preset", "classic", "--skip"], "--skip goes only with"),
        (["--preset", "countdown", "--skip"], "--skip goes only with"),
        (["--resume", "x.json", "--seed", "1"], "has its own"),
        (["--resume", "x.json", "--with", "gift"], "has its own"),
        (["--with", "gifts"], "discard_all"),
        (["--play-two", "--with", "challenge"], "play_two"),
        (["--match", "0"], "target must be"),
    ],
)
def test_bad_options_are_named(options, said):
    done = run(*options)
    assert done.returncode != 0
    assert said in done.stderr


def test_in_a_terminal_you_play_a_computer_in_colour():
    table = in_a_terminal("--seed", "7")
    assert "\x1b[" in table.before
    assert "Computer 2 (easy)" in answer(table, "1")
    table.close(force=True)


def test_one_persons_hand_is_cleared_away_before_the_next_sits_down():
    table = in_a_terminal("--players", "Ada", "Ben", "--seed", "7")
    assert "Your hand" in answer(table, "y").partition("\x1b[?1049h")[2]
    shown = answer(table, "1")
    assert "Pass the keyboard to Ben" in shown.partition("\x1b[2J")[2].partition("\x1b[?1049l")[2]
    assert "Your hand" not in shown + answer(table, "")
    assert "Your hand" in answer(table, "y")
    table.sendintr()
    table.expect_exact("--resume")
    assert "\x1b[?1049l" in table.before
    table.close(force=True)


def test_compare_rules_prints_a_table_and_draws_a_chart():
    """Its output is in an encoding that has neither an en dash nor an é."""
    shutil.copy(EXAMPLES / "house_rules.json", "café.json")
    options = ["café.json", "--games", "20", "--chart", "é.png"]
    shown = run(*options, script="compare_rules.py", encoding="cp932").stdout
    assert all(said in shown for said in ("boxed game", "caf?.json", "Good player wins", "?.png"))
    assert shown.count("?") == 2
    assert Path("é.png").read_bytes().startswith(b"\x89PNG")
    assert "Cannot use" in run("missing.json", script="compare_rules.py").stderr
