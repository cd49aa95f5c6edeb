"""Acts, plays out of turn and a shared screen. The table runs in this process, to be quick."""

import io
import re
import sys
from contextlib import suppress
from random import Random
from typing import ClassVar

import attrs
import pytest

from crazy8s import Act, Catch, Draw, HouseRule, Record, Rules, deal, presets
from gallery import GALLERY, with_rules
from terminal.game import Game
from terminal.keeper import Keeper
from terminal.saves import SaveFile
from terminal.screen import Screen
from terminal.table import Table
from tests.positions import after, card, move, position

CATCH = Rules(last_card_penalty=2, last_card_catch=True)
GIFT, JUMP_IN = with_rules(Rules(), ["gift"]), with_rules(Rules(), ["jump_in"])
ENTER, LEAVE = "\x1b[?1049h", "\x1b[?1049l"  # the terminal's second screen


@attrs.frozen
class Knock(HouseRule):
    """Anybody may knock when it is not their turn, as often as they like."""

    name: ClassVar[str] = "knock"

    def offers(self, at):
        return [] if at.seat == at.player else [Act("knock")]


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def sit(monkeypatch):
    """Play at a terminal until the lines run out. Give all that was shown, and the game."""

    def play(start, seats, lines, lang="en"):
        shown = Terminal()
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setenv("COLUMNS", "200")
        monkeypatch.setattr(sys, "stdin", Terminal())
        monkeypatch.setattr(sys, "stdout", shown)
        monkeypatch.setattr(Screen, "pause", lambda self: None)
        game = Game(tuple(seats.split()), Record(start), "1")
        screen = Screen(lang, game.seats)
        table, typed = Table(game, screen, Keeper(screen, None)), iter(lines)

        def ask():
            print(f"> {(line := next(typed))}")
            return line

        screen.console.ask = ask
        with suppress(StopIteration):
            while not table.game.over:
                table.take_turn()
        return re.sub(r"\x1b\[[\d;]*m", "", shown.getvalue()), table.game

    return play


def test_a_whole_turn_is_typed_in_one_line_and_told_in_one(sit):
    state = position("r3 b3 g1", "b2 g2", rules=Rules(several=True, last_card_penalty=2))
    shown, game = sit(state, "Ada medium", ["r3 b3!"])
    assert game.record.moves[:2] == ((0, move("r3+")), (0, move("b3!")))
    assert "Ada played red 3 and blue 3" in shown


def test_a_typed_turn_that_is_refused_at_its_end_is_not_begun(sit):
    state = position("r3 b3 g1 g4", "g2", rules=Rules(several=True, last_card_penalty=2))
    shown, game = sit(state, "Ada medium", ["r3 b3!"])
    assert "no last card to announce" in shown
    assert game.record.moves == ()


def test_a_computers_draws_make_one_line_that_names_no_card(sit):
    state = position("r3 b1", "g2", pile="y10 y11 r12", rules=Rules(draw_ends_turn="never"))
    shown, _ = sit(state, "Ada medium", ["r3"])
    assert "Computer 2 (medium) drew 3 cards\n" in shown
    assert "yellow" not in shown


@pytest.mark.parametrize("lines", [["give b2 to Cy"], ["2", "2"], ["1", "", "2", "2"]])
def test_an_act_is_typed_or_chosen_by_its_card_and_then_its_target(sit, lines):
    state = after(position("r7 b1 b2 b3 b4 b5", "g2", "g3", top="r1", rules=GIFT), "r7")
    shown, game = sit(state, "Ada Ben Cy", ["y", *lines])
    assert "6) " not in shown
    assert game.record.moves == ((0, Act("give", card=card("b2"), target=2)),)


def test_the_gallery_speaks_chinese(sit):
    state = after(position("r7 b1 b2", "g2", "g3", top="r1", rules=GIFT), "r7")
    shown, game = sit(state, "Ada Ben Cy", ["y", "抽牌", "送 藍2 給 Cy"], "zh-Hant")
    assert not re.search("give", shown, re.IGNORECASE)
    assert game.record.moves == ((0, Act("give", card=card("b2"), target=2)),)


@pytest.mark.parametrize("typed", ["1", "r3"])
def test_a_person_alone_is_offered_a_play_out_of_turn(sit, typed):
    state = position("r3 b1", "r4 g2", "r5 g3", top="r3", rules=JUMP_IN, current_player=1)
    assert sit(state, "Ada medium medium", [typed])[1].record.moves[0] == (0, move("r3"))
    assert sit(state, "Ada medium medium", [""])[1].record.moves[0] == (1, move("r4"))


@pytest.mark.parametrize("seats", ["Ada Ben Cy", "Ada medium Cy"])
def test_at_a_shared_keyboard_a_name_asks_for_a_play_out_of_turn(sit, seats):
    state = position("r3 b1", "r4 g2", "r3 g3", rules=JUMP_IN)
    _, game = sit(state, seats, ["y", "r3", "cy", "1"])
    assert game.record.moves[:2] == ((0, move("r3")), (2, move("r3")))


def test_whether_the_table_stops_does_not_tell_who_could_jump_in(sit):
    def seen_by_all(held):
        state = position("r3 b1", "r4 g2", held, rules=JUMP_IN)
        return sit(state, "Ada medium Cy", ["y", "r3", "r3", "3", "", "", ""])[0]

    assert seen_by_all("r3 g3") == seen_by_all("y9 g3")


def test_a_computer_plays_out_of_turn(sit):
    state = position("r3 b1", "r4 g2", "r3 g3", rules=JUMP_IN)
    _, game = sit(state, "Ada Ben medium", ["y", "r3"])
    assert game.record.moves[1] == (2, move("r3"))


@pytest.mark.parametrize(
    ("seats", "lines"),
    [("medium Ben", ["1"]), ("medium Ben", ["knock"]), ("Ada Ben", ["Ben", "knock"])],
)
def test_a_person_acts_out_of_turn(sit, seats, lines):
    state = position("r3 b1", "g2 g3", rules=Rules(house_rules=[Knock()]))
    assert sit(state, seats, lines)[1].record.moves == ((1, Act("knock")),)


def test_a_computer_cannot_hold_the_table_up_with_an_act_that_stays_on_offer(sit, monkeypatch):
    monkeypatch.setattr(Game, "computer_move", lambda game, seat: game.view(seat).legal_moves[0])
    state = position("b1 b2", "g2 g3", pile="y1 y2", rules=Rules(house_rules=[Knock()]))
    knock = (1, Act("knock"))
    assert sit(state, "Ada easy", ["draw"])[1].record.moves == (knock, (0, Draw()), knock)


def test_the_one_who_catches_sees_neither_the_hand_nor_the_penalty(sit):
    state = position("r3 b1", "g2 g3", pile="y11 y12 r1", rules=CATCH)
    shown, game = sit(state, "Ada Ben", ["y", "r3", "hint", "catch Ada", "y", "draw", "resign"])
    assert game.record.moves[1] == (1, Catch())
    assert not re.search("blue 1|yellow 1", shown.partition(LEAVE)[2].partition("> resign")[0])


def test_a_person_is_told_their_penalty_cards_when_they_next_sit_down(sit):
    state = position("r3 b1", "r2 g3", pile="y11 y12", rules=CATCH)
    shown, _ = sit(state, "Ada Ben", ["y", "r3", "catch", "y", "r2!", "y"])
    before, _, adas = shown.rpartition(ENTER)
    assert "yellow 11" not in before
    assert "yellow 11 and yellow 12" in adas.partition("Your hand")[0]


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_typed_no_screen_names_a_card_that_its_reader_has_not_seen(sit, seed):
    rules = with_rules(CATCH.replace(effects={2: "all_draw"}), ["gift", "challenge"])
    words = ["y", "y", "1", "1", "1", "2", "", "hint", "catch", "7", "wild", "give", "Ada", "Ben"]
    start = deal(3, rules.replace(hand_sizes={3: 3}), seed=seed)
    shown, game = sit(start, "Ada Ben easy", Random(seed).choices(words, k=80))
    states = list(game.record.states())
    public = {str(each) for state in states for each in state.discard_pile}
    first, *screens = shown.split(ENTER)
    assert len(screens) > 3
    for screen in [LEAVE + first, *screens]:
        private, _, for_all = screen.partition(LEAVE)
        seat = int("─ Ben ─" in private)
        held = {str(each) for state in states for each in state.hands[seat]}
        named = re.compile(r"(?:red|yellow|green|blue) \d+(?![\d)])").findall
        # The error for a line that is no move gives the deck's first card as an example.
        assert set(named(private)) <= public | held | {"red 1"}
        assert set(named(for_all)) <= public


@pytest.mark.parametrize("lang", ["en", "zh-Hant"])
def test_the_whole_gallery_plays_to_its_end_and_saves(sit, lang, tmp_path):
    rules = with_rules(presets.classic(), [rule.name for rule in GALLERY])
    _, game = sit(deal(4, rules, seed=1), "Ada easy medium easy", ["1"] * 200, lang)
    assert game.over
    SaveFile(tmp_path / "game.json").write(game)
    assert SaveFile(tmp_path / "game.json").load() == game
