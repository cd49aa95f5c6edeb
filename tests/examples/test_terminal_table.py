"""Acts, plays out of turn and a shared screen. The table runs in this process, to be quick."""

import io
import re
import sys
from contextlib import suppress
from random import Random
from typing import ClassVar

import attrs
import pytest

from crazy8s import (
    Act,
    Catch,
    Draw,
    HouseRule,
    IllegalMove,
    Record,
    Rules,
    deal,
    gallery,
    presets,
    text,
)
from crazy8s.scoring import Match, Scoring
from terminal.autosave import Autosave
from terminal.game import LEVELS, Game
from terminal.saves import SaveFile
from terminal.screen import Screen
from terminal.table import Table
from tests.positions import after, card, move, position

CATCH = Rules(last_card_penalty=2, last_card_catch=True)
GIFT, JUMP_IN = Rules().plus(gallery.Gift()), Rules().plus(gallery.JumpIn())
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
        history = start if isinstance(start, Match) else Record(start)
        game = Game(tuple(seats.split()), history, "1")
        screen = Screen(lang, game)
        table, typed = Table(game, screen, Autosave(screen, None)), iter(lines)

        def ask():
            print(f"> {(line := next(typed))}")
            return line

        screen.console.ask = ask
        with suppress(StopIteration):
            table.play()
        return re.sub(r"\x1b\[[\d;]*m", "", shown.getvalue()), table.game

    return play


@pytest.mark.parametrize(
    ("hand", "typed", "played"),
    [
        ("g6 g9 g11 b1", "6", "g6"),  # there is no line 6
        ("g1 g2 g3", "2", "g2"),
        ("g2 g3 g9", "2", "g2"),  # which in the order of the hand would be line 1
        ("g2 g3 g9", "3", "g3"),
        ("g2 g3 g9", "1", "g9"),
        ("g2 g3 g9", "３", "g3"),
    ],
)
def test_a_number_never_means_one_card_as_a_line_and_another_as_a_rank(sit, hand, typed, played):
    shown, game = sit(position(hand, "b2 b3", top="g7"), "Ada medium", [typed])
    assert game.history.moves[0] == (0, move(played))
    assert typed == "6" or f"{int(typed)}) Play {card(played)}" in shown


@pytest.mark.parametrize(
    ("typed", "said"), [("6", "green 6"), ("9", "Blue 9 does not go"), ("5", "You do not hold")]
)
def test_a_number_that_is_no_one_move_gets_the_reason(sit, typed, said):
    shown, game = sit(position("g6 r6 b9", "b2", top="y6"), "Ada medium", [typed])
    reply = shown.partition(f"> {typed}")[2]
    assert said in reply
    assert "(1 to 2)" in reply
    assert game.history.moves == ()


@pytest.mark.parametrize("lines", [["8", "green"], ["", "3"], ["red 8", "綠"]])
def test_a_wild_card_is_followed_by_its_colour(sit, lines):
    _, game = sit(position("r8 b1", "b2 b3", top="y6"), "Ada medium", lines)
    assert game.history.moves[0] == (0, move("r8g"))


def test_undo_takes_back_a_whole_turn_and_the_reply_to_it(sit):
    state = position("b1 b2", "r4 g2", pile="y10 y11 r12", rules=Rules(draw_ends_turn="never"))
    shown, game = sit(state, "Ada medium", ["draw", "draw", "draw", "r12", "undo"])
    assert "played red 4" in shown
    assert (game.history.moves, game.state.hands) == ((), state.hands)


def test_undo_at_a_shared_keyboard_takes_back_the_last_persons_play(sit):
    state = position("r3 r1", "r4 r2", "r5 r6")
    _, game = sit(state, "Ada Ben medium", ["y", "r3", "undo"])
    assert game.history.moves == ()


@pytest.mark.parametrize("lang", ["en", "zh-Hant"])
@pytest.mark.parametrize(
    ("hand", "typed"), [("b1 b2", "draw"), ("r1 b2", "r1"), ("b1 b2", "resign"), ("r3", "r3")]
)
def test_one_of_several_people_cannot_undo_what_has_shown_them_cards(sit, hand, typed, lang):
    rules = Rules(effects={1: "swap_hands"}, draw_ends_turn="always")
    state = position(hand, "r4 r2", rules=rules)
    shown, game = sit(state, "Ada Ben", ["y", typed, "undo"], lang)
    assert game.history.revision == 1
    with pytest.raises(IllegalMove) as unfair:
        game.history.undo(player=0)
    assert text.describe(unfair.value.refusal, lang=lang) in shown.partition("> undo")[2]


def test_the_winning_move_of_a_game_against_a_computer_can_be_undone(sit):
    shown, game = sit(position("r3", "g2 g3"), "Ada medium", ["r3", "undo"])
    assert "won\nPress Enter to finish, or type “undo”" in shown
    assert (game.state.outcome, game.history.moves) == (None, ())


@pytest.mark.parametrize("target", [1, 500])
@pytest.mark.parametrize("typed", ["resign", "r3"])
def test_there_is_no_undo_once_a_match_has_shown_the_hands(sit, target, typed):
    match = Match.new(2, Rules(), Scoring(target=target), seed=1)
    state = position("r3", "g2 g3")
    match = match.edit(
        hands=state.hands, draw_pile=state.draw_pile, discard_pile=state.discard_pile
    )
    shown, game = sit(match, "Ada medium", [typed, "undo"])
    before, _, reply = shown.partition(f"> {typed}")[2].partition("> undo")
    assert "green 2" in before
    assert "undo" not in before
    assert "The hands have been shown" in reply
    assert game.state.outcome


def test_a_whole_turn_is_typed_in_one_line_and_told_in_one(sit):
    state = position("r3 b3 g1", "b2 g2", rules=Rules(several=True, last_card_penalty=2))
    shown, game = sit(state, "Ada medium", ["r3 b3!"])
    assert game.history.moves[:2] == ((0, move("r3+")), (0, move("b3!")))
    assert "Ada played red 3 and blue 3" in shown


def test_a_typed_turn_that_is_refused_at_its_end_is_not_begun(sit):
    state = position("r3 b3 g1 g4", "g2", rules=Rules(several=True, last_card_penalty=2))
    shown, game = sit(state, "Ada medium", ["r3 b3!"])
    assert "no last card to announce" in shown
    assert game.history.moves == ()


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
    assert game.history.moves == ((0, Act("give", card=card("b2"), target=2)),)


def test_the_gallery_speaks_chinese(sit):
    state = after(position("r7 b1 b2", "g2", "g3", top="r1", rules=GIFT), "r7")
    shown, game = sit(state, "Ada Ben Cy", ["y", "抽牌", "送 藍2 給 Cy"], "zh-Hant")
    assert not re.search("give", shown, re.IGNORECASE)
    assert game.history.moves == ((0, Act("give", card=card("b2"), target=2)),)


@pytest.mark.parametrize("typed", ["1", "r3"])
def test_a_person_alone_is_offered_a_play_out_of_turn(sit, typed):
    state = position("r3 b1", "r4 g2", "r5 g3", top="r3", rules=JUMP_IN, current_player=1)
    assert sit(state, "Ada medium medium", [typed])[1].history.moves[0] == (0, move("r3"))
    assert sit(state, "Ada medium medium", [""])[1].history.moves[0] == (1, move("r4"))


@pytest.mark.parametrize("seats", ["Ada Ben Cy", "Ada medium Cy"])
def test_at_a_shared_keyboard_a_name_asks_for_a_play_out_of_turn(sit, seats):
    state = position("r3 b1", "r4 g2", "r3 g3", rules=JUMP_IN)
    _, game = sit(state, seats, ["y", "r3", "cy", "1"])
    assert game.history.moves[:2] == ((0, move("r3")), (2, move("r3")))


def test_whether_the_table_stops_does_not_tell_who_could_jump_in(sit):
    def seen_by_all(held):
        state = position("r3 b1", "r4 g2", held, rules=JUMP_IN)
        return sit(state, "Ada medium Cy", ["y", "r3", "r3", "3", "", "", ""])[0]

    assert seen_by_all("r3 g3") == seen_by_all("y9 g3")


def test_a_computer_plays_out_of_turn(sit):
    state = position("r3 b1", "r4 g2", "r3 g3", rules=JUMP_IN)
    _, game = sit(state, "Ada Ben medium", ["y", "r3"])
    assert game.history.moves[1] == (2, move("r3"))


@pytest.mark.parametrize(
    ("seats", "lines"),
    [("medium Ben", ["1"]), ("medium Ben", ["knock"]), ("Ada Ben", ["Ben", "knock"])],
)
def test_a_person_acts_out_of_turn(sit, seats, lines):
    state = position("r3 b1", "g2 g3", rules=Rules(house_rules=[Knock()]))
    assert sit(state, seats, lines)[1].history.moves == ((1, Act("knock")),)


def test_a_computer_cannot_hold_the_table_up_with_an_act_that_stays_on_offer(sit, monkeypatch):
    monkeypatch.setitem(LEVELS, "easy", lambda view, rng: view.legal_moves[0])
    state = position("b1 b2", "g2 g3", pile="y1 y2", rules=Rules(house_rules=[Knock()]))
    knock = (1, Act("knock"))
    assert sit(state, "Ada easy", ["draw"])[1].history.moves == (knock, (0, Draw()), knock)


def test_the_one_who_catches_sees_neither_the_hand_nor_the_penalty(sit):
    state = position("r3 b1", "g2 g3", pile="y11 y12 r1", rules=CATCH)
    shown, game = sit(state, "Ada Ben", ["y", "r3", "hint", "catch Ada", "y", "draw", "resign"])
    assert game.history.moves[1] == (1, Catch())
    assert not re.search("blue 1|yellow 1", shown.partition(LEAVE)[2].partition("> resign")[0])


def test_a_person_is_told_their_penalty_cards_when_they_next_sit_down(sit):
    state = position("r3 b1", "r2 g3", pile="y11 y12", rules=CATCH)
    shown, _ = sit(state, "Ada Ben", ["y", "r3", "catch", "y", "r2!", "y"])
    before, _, adas = shown.rpartition(ENTER)
    assert "yellow 11" not in before
    assert "yellow 11 and yellow 12" in adas.partition("Your hand")[0]


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_typed_no_screen_names_a_card_that_its_reader_has_not_seen(sit, seed):
    rules = CATCH.plus(gallery.Gift(), gallery.Challenge(), effects={2: "all_draw"})
    words = ["y", "y", "1", "1", "1", "2", "", "hint", "catch", "7", "wild", "give", "Ada", "Ben"]
    start = deal(3, rules.replace(hand_sizes={3: 3}), seed=seed)
    shown, game = sit(start, "Ada Ben easy", Random(seed).choices(words, k=80))
    states = list(game.history.states())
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
    rules = presets.classic().plus(*(rule() for rule in gallery.ALL))
    _, game = sit(deal(4, rules, seed=1), "Ada easy medium easy", ["1"] * 400, lang)
    assert game.over
    SaveFile(tmp_path / "game.json").write(game)
    assert SaveFile(tmp_path / "game.json").load() == game
