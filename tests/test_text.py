"""Words in both languages, and typed moves."""

import re
from string import Formatter
from typing import get_args

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from crazy8s import (
    Buried,
    Card,
    Crazy8sError,
    Dealt,
    Deck,
    Draw,
    Drew,
    Ending,
    Event,
    GameEnded,
    InvalidData,
    InvalidRules,
    Move,
    Outcome,
    Pass,
    Passed,
    Play,
    Played,
    Reshuffled,
    Resign,
    Resigned,
    Reversed,
    Rules,
    Skipped,
    TurnBegan,
    TurnedUp,
    presets,
    testing,
    why_illegal,
)
from crazy8s.text import describe, format_move, parse_move
from crazy8s.text._describe import PHRASES
from tests.engine.test_refusals import CASES
from tests.table import LEAFLET, PENALTIES, VARIATIONS, card, move

FRENCH = presets.classic()
NAMES = ["Ada", "Ben"]
LINES = [
    (card("r3"), "red 3", "紅色 3"),
    (Card("spades", 12), "queen of spades", "黑桃 Q"),
    (move("r3"), "Play red 3", "出紅色 3"),
    (move("b8g"), "Play blue 8 and call green", "出藍色 8，指定綠色"),
    (Draw(), "Draw", "抽牌"),
    (Pass(), "Pass", "過牌"),
    (Resign(), "Resign", "認輸"),
    (Dealt(5), "Each player was dealt 5 cards", "每人拿到 5 張牌"),
    (
        Buried(card("r8")),
        "Red 8 is wild, and went back into the draw pile",
        "紅色 8 是萬用牌，放回了抽牌堆",
    ),
    (TurnedUp(card("r7")), "Red 7 started the discard pile", "翻開紅色 7，作為棄牌堆的第一張"),
    (Played(0, Card("clubs", 1), None), "Ada played the ace of clubs", "Ada 出了梅花 A"),
    (Played(1, card("b8"), "red"), "Ben played blue 8 and called red", "Ben 出了藍色 8，指定紅色"),
    (Drew(0), "Ada drew a card", "Ada 抽了一張牌"),
    (
        Reshuffled(1),
        "The discards were shuffled into a new draw pile of 1 card",
        "棄牌堆的 1 張牌洗成了新的抽牌堆",
    ),
    (Passed(0), "Ada passed", "Ada 過牌"),
    (Resigned(0), "Ada left the game", "Ada 離開了遊戲"),
    (Reversed(1), "Play now goes clockwise", "改為順時針方向"),
    (Reversed(-1), "Play now goes anticlockwise", "改為逆時針方向"),
    (Skipped(1), "Ben lost a turn", "Ben 暫停一回合"),
    (TurnBegan(1, 1, 0), "Ben to play", "輪到 Ben"),
    (TurnBegan(1, 2, 0), "Ben to play, with 2 cards to discard", "輪到 Ben，要出 2 張牌"),
    (TurnBegan(1, 1, 4), "Ben to play, with 4 cards to draw", "輪到 Ben，要抽 4 張牌"),
    (
        GameEnded(Outcome(ending=Ending.BLOCKED, winners=(0, 1))),
        "Everyone passed, and Ada and Ben won with the fewest cards",
        "大家都過牌了，Ada、Ben 手牌最少，獲勝",
    ),
]


@pytest.mark.parametrize(("value", "english", "chinese"), LINES)
def test_a_line_in_each_language(value, english, chinese):
    assert describe(value, names=NAMES) == english
    assert describe(value, names=NAMES, lang="zh-Hant") == chinese


def test_every_move_and_event_has_a_line():
    assert {type(line[0]) for line in LINES} >= set(get_args(Move | Event))


@pytest.mark.parametrize("case", CASES, ids=[case[0] for case in CASES])
def test_every_reason_is_worded_as_its_message_and_in_chinese(case):
    _, state, made, sender, _ = case
    refusal = why_illegal(state, made, **sender)
    assert describe(refusal) == refusal.message
    assert not re.search("[a-z]", describe(refusal, lang="zh-Hant").replace("pink", ""))


@pytest.mark.parametrize("ending", Ending)
def test_every_ending_names_its_winner(ending):
    outcome = Outcome(ending=ending, winners=(2,))
    assert "Player 3" in describe(outcome)
    assert "玩家 3" in describe(outcome, lang="zh-Hant")


def test_both_languages_have_every_phrase_with_the_same_facts():
    def facts(phrases):
        return {
            key: {field for _, field, _, _ in Formatter().parse(phrase) if field}
            for key, phrase in phrases.items()
            if not key.startswith("suit.")  # English calls a suit by its own name
        }

    assert facts(PHRASES["en"]) == facts(PHRASES["zh-Hant"])


def test_a_twelve_is_a_queen_only_in_a_french_deck():
    rules = Rules(deck=Deck.of(["hearts", "stars", "moons", "clubs"], range(1, 13)))
    assert describe(Card("hearts", 12), rules=rules) == "hearts 12"
    assert describe(Card("hearts", 12), rules=FRENCH) == "queen of hearts"


def test_a_name_stays_text():
    assert describe(Drew(0), names=["\x1b[2J{name}\n"]) == "\ufffd[2J{name}  drew a card"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"lang": "zh"}, "one of 'en', 'zh-Hant'"),
        ({"names": ["Ada"]}, "none for seat 1"),
        ({"names": "AB"}, "names must be a list"),
        ({"names": [1, 2]}, r"names\[1\]"),
        ({"rules": "classic"}, "rules must be"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(Crazy8sError, match=message):
        describe(Drew(1), **arguments)


def test_what_cannot_be_described_is_a_type_error():
    with pytest.raises(TypeError, match="describe takes"):
        describe("red 3")


@pytest.mark.parametrize(
    ("base", "change", "said"),
    [
        (LEAFLET, {"deck": FRENCH.deck}, "suit or rank"),
        (LEAFLET, {"hand_sizes": {2: 7, 6: 7}}, "With 2 or 6 players, each gets 7 cards"),
        (LEAFLET, {"wild_ranks": [8, 11]}, "An 8 or an 11 is wild"),
        (LEAFLET, {"wild_play": "any_time"}, "on any card"),
        (LEAFLET, {"wild_play": "strict"}, "in your hand matches."),
        (LEAFLET, {"effects": {3: "skip", 4: "skip"}}, "A 3 or a 4 costs the next player"),
        (VARIATIONS, {"play_two_mode": "one_by_one"}, "play one at a time"),
        (FRENCH, {"draw_penalties": {12: 1, Card("spades", 12): 5}}, "Any other queen makes"),
        (LEAFLET, {"draw_ends_turn": "never"}, "can be played at once"),
        (LEAFLET, {"draw_ends_turn": "always"}, "just one card"),
        (LEAFLET, {"must_play": False}, "or prefer not to"),
        (LEAFLET, {"draw_limit": 3}, "at most 3 cards"),
        (LEAFLET, {"empty_pile": "pass"}, "pass instead"),
        (PENALTIES.replace(stack_draws=False), {"stack_draws": True}, "pass the total on"),
        (VARIATIONS, {"starter_acts": True}, "turned up at the start"),
        (VARIATIONS, {"reverse_skips": True}, "With two players, it also"),
        (LEAFLET, {"max_moves": 50}, "after 50 moves"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_how_to_play_follows_each_option(base, change, said):
    changed = base.replace(**change)
    assert said in describe(changed)
    assert said not in describe(base)
    assert describe(changed, lang="zh-Hant") != describe(base, lang="zh-Hant")


def test_how_to_play_uses_the_chinese_leaflets_terms():
    told = describe(LEAFLET, lang="zh-Hant")
    assert all(term in told for term in ["瘋狂八八", "手牌", "抽牌堆", "棄牌堆", "顏色", "數字"])


@given(testing.rules())
def test_how_to_play_is_short_and_mentions_wilds_only_if_there_are_any(rules):
    assert ("wild" in describe(rules)) == bool(rules.wild_ranks)
    assert len(describe(rules, lang="zh-Hant").splitlines()) <= 9


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        (
            "r3",
            "red 3|3 Red|R3|red-3|play red 3|紅3|紅色 ３|  RED   3 |3r|ＲＥＤ３|red three",
        ),
        ("r3", "出紅三|r e d 3"),
        ("r8g", "r8 g|Red 8, green|r8g|8 r g|8 red green|紅8 綠|Play red 8 and call green"),
        ("r8g", "出紅色 8，指定綠色|red 8 -> green|8rg"),
        ("g8", "8 gr|8 green|g08"),
        ("b12", "b12|藍十二|blue twelve|12 of blue"),
        ("r3g", "red 3 green"),
        ("draw", "draw|DRAW |抽牌|ｄｒａｗ"),
        ("pass", "Pass|過牌|過"),
        ("resign", "resign|認輸"),
    ],
)
def test_typed_moves(meant, spellings):
    for typed in spellings.split("|"):
        assert parse_move(typed, LEAFLET) == move(meant), typed


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        (
            Play(Card("hearts", 12)),
            "QH|q♥|♥️Q|Queen of Hearts|hearts 12|紅心Q|play the queen of hearts",
        ),
        (Play(Card("spades", 1)), "AS|sa|ace of spades|1s|黑桃 A"),
        (Play(Card("diamonds", 10)), "10d|TD|ten of diamonds"),
        (Play(Card("hearts", 8)), "8 hearts|8 heart|eight of hearts"),
        (Play(Card("hearts", 8), "spades"), "8h s|8♥ ♠|8 of hearts, spades|8 heart s"),
    ],
)
def test_typed_moves_with_a_french_deck(meant, spellings):
    for typed in spellings.split("|"):
        assert parse_move(typed, FRENCH) == meant, typed


TRICKY = Rules(deck=Deck.of(["blue", "black", "dark", "red", "dark red"], range(1, 10)))


@pytest.mark.parametrize(
    ("typed", "rules", "message"),
    [
        ("bl 3", TRICKY, "'bl 3' could be black 3 or blue 3"),
        ("red 8 b", TRICKY, "red 8 calling black or red 8 calling blue"),
        ("8 dark red", TRICKY, "dark 8 calling red or dark red 8"),
        ("red 13", LEAFLET, "there is no red 13 in this deck"),
        ("red " + "9" * 190, LEAFLET, "there is no red 9"),
        ("red 8 purple", LEAFLET, "not a move"),
        ("red 1 2", LEAFLET, "not a move"),
        ("red", LEAFLET, "such as 'red 1'"),
        ("3", LEAFLET, "not a move"),
        ("", LEAFLET, "not a move"),
        ("rq", LEAFLET, "not a move"),
        ("spa", FRENCH, "not a move"),
        ("red 3" + " " * 196, LEAFLET, "at most 200 characters"),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "",
)
def test_a_typed_move_is_never_guessed(typed, rules, message):
    with pytest.raises(InvalidData, match=message):
        parse_move(typed, rules)


def test_a_whole_name_outranks_the_start_of_another():
    assert parse_move("DARK3", TRICKY) == Play(Card("dark", 3))


@pytest.mark.parametrize("made", [Play(Card("pink", 3)), Play(card("r8"), "pink")])
def test_a_move_from_another_deck_is_not_formatted(made):
    with pytest.raises(InvalidData, match="pink"):
        format_move(made, LEAFLET)


AWKWARD = st.sampled_from(
    ["draw", "play", "of", "r", "r2", "2r", "-", "a  b", "紅", "red", "ace", "ß"]
)


@settings(max_examples=settings().max_examples * 3)
@given(
    st.lists(AWKWARD | st.text(min_size=1, max_size=4), min_size=1, max_size=4), st.integers(0, 99)
)
def test_what_is_formatted_reads_back_with_any_deck(suits, rank):
    try:
        rules = Rules(deck=Deck.of(suits, [rank], copies=3), hand_sizes={2: 1}, wild_ranks=())
    except InvalidRules:
        assume(False)
    plays = [Play(Card(suit, rank), call) for suit in suits for call in (None, *suits)]
    for made in (Draw(), Pass(), Resign(), *plays):
        assert parse_move(format_move(made, rules), rules) == made


@given(
    st.text(max_size=30) | st.text("redgb 138,-qh紅", max_size=8), st.sampled_from([TRICKY, FRENCH])
)
def test_any_text_is_a_move_of_the_deck_or_is_refused(typed, rules):
    try:
        made = parse_move(typed, rules)
    except InvalidData:
        return
    assert not isinstance(made, Play) or made.card in rules.deck.cards
