"""A line for each card, move, event, outcome and hint."""

from typing import ClassVar, get_args

import attrs
import pytest

from crazy8s import (
    Act,
    Acted,
    Announce,
    Announced,
    Buried,
    Cancelled,
    Card,
    Catch,
    Caught,
    CountedDown,
    Crazy8sError,
    Dealt,
    Deck,
    Discarded,
    Draw,
    Drew,
    Edited,
    Ending,
    Event,
    ExtraTurn,
    Forgot,
    GameEnded,
    Gave,
    HandsMoved,
    HouseRule,
    Intervened,
    Joined,
    Move,
    Noted,
    Outcome,
    Pass,
    Passed,
    Play,
    Played,
    Removed,
    Reported,
    Reshuffled,
    Resign,
    Resigned,
    Reversed,
    RoundBegan,
    RoundEnded,
    Rules,
    Skipped,
    TimedOut,
    TookBack,
    TurnBegan,
    TurnedUp,
    WentOut,
    presets,
    view_for,
)
from crazy8s.bots import Advice, AdviceReason
from crazy8s.text import describe, narrate
from tests.positions import LEAFLET, card, move, position
from tests.text.games import FRENCH, NAMES, SWAPS, Demands

LINES = [
    (card("r3"), "red 3", "紅色 3"),
    (Card("spades", 12), "queen of spades", "黑桃 Q"),
    (Card("hearts", 0), "joker of hearts", "紅心鬼牌"),
    (move("r3"), "Play red 3", "出紅色 3"),
    (move("b8g"), "Play blue 8 and call green", "出藍色 8，指定綠色"),
    (
        Play(card("r3"), more=True, announce=True),
        'Play red 3, with more to come, saying "last card"',
        "出紅色 3，還要再出，喊「最後一張」",
    ),
    (Draw(), "Draw", "抽牌"),
    (Pass(), "Pass", "過牌"),
    (Resign(), "Resign", "認輸"),
    (Catch(), "Catch", "抓到了"),
    (Announce(), 'Say "last card"', "喊「最後一張」"),
    (Dealt(5), "Each player was dealt 5 cards", "每人拿到 5 張牌"),
    (
        Dealt(7, hand_counts=(3, 7)),
        "The deal gave Ada 3 cards and Ben 7 cards",
        "發牌：Ada 拿到 3 張牌、Ben 拿到 7 張牌",
    ),
    (
        Buried(card("r2")),
        "Red 2 may not start the pile, and went back into the draw pile",
        "紅色 2 不能當第一張，放回了抽牌堆",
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
        TurnBegan(1, 1, 0, facing_skip=True),
        "Ben to answer the skip, or lose the turn",
        "輪到 Ben，不回應就要暫停一回合",
    ),
    (
        GameEnded(Outcome(ending=Ending.BLOCKED, winners=(0, 1))),
        "Everyone still playing passed, and Ada and Ben won",
        "還在玩的人都過牌了，Ada、Ben 獲勝",
    ),
    (Announced(0), 'Ada said "last card"', "Ada 喊了「最後一張」"),
    (Forgot(0), 'Ada did not say "last card"', "Ada 沒有喊「最後一張」"),
    (Caught(1, 0), 'Ben caught Ada not saying "last card"', "Ben 抓到 Ada 沒有喊「最後一張」"),
    (HandsMoved((0, 2), (2, 0)), "Ada and Cy swapped hands", "Ada、Cy 交換了手牌"),
    (
        HandsMoved((0, 1, 2), (1, 2, 0)),
        "The hands moved from Ada to Ben, from Ben to Cy and from Cy to Ada",
        "手牌換人了：Ada 交給 Ben、Ben 交給 Cy、Cy 交給 Ada",
    ),
    (Cancelled(4), "The penalty of 4 cards was cancelled", "罰抽的 4 張牌取消了"),
    (ExtraTurn(0), "Ada got another turn", "Ada 多了一回合"),
    (
        CountedDown(0, 7),
        "Ada ran out of cards, and went down to level 7",
        "Ada 出完手牌，降到第 7 級",
    ),
    (CountedDown(0, 0), "Ada ran out of cards at the last level", "Ada 在最後一級出完了手牌"),
    (WentOut(0, 2), "Ada went out in 2nd place", "Ada 出完手牌，得到第 2 名"),
    (WentOut(0, 11), "Ada went out in 11th place", "Ada 出完手牌，得到第 11 名"),
    (Noted("demand", -7), "House rule: demand is now -7", "自訂規則：demand 現在是 -7"),
    (Noted("demand", None), "House rule: demand no longer applies", "自訂規則：demand 已經解除"),
    (Act("knock"), "knock", "knock"),
    (Act("challenge", target=1), "Challenge Ben", "質疑 Ben"),
    (Act("亮", card=card("r3")), "亮 red 3", "亮紅色 3"),
    (Act("give", card=card("r3"), target=1), "Give red 3 to Ben", "送紅色 3 給 Ben"),
    (Acted(0, "knock"), 'Ada chose "knock"', "Ada 選擇了「knock」"),
    (Acted(0, "poke", 1), 'Ada chose "poke", and picked Ben', "Ada 選擇了「poke」，對象是 Ben"),
    (Discarded(0, card("r3"), None), "Ada discarded red 3", "Ada 棄掉了紅色 3"),
    (
        Discarded(0, card("b8"), "red"),
        "Ada discarded blue 8, and the call is red",
        "Ada 棄掉了藍色 8，指定的是紅色",
    ),
    (Gave(0, 1), "Ada gave a card to Ben", "Ada 給了 Ben 一張牌"),
    (Gave(0, 1, card=card("r3")), "Ada gave red 3 to Ben", "Ada 把紅色 3 給了 Ben"),
    (Drew(0, card=card("r3")), "Ada drew red 3", "Ada 抽到紅色 3"),
    (
        HandsMoved((0, 2), (2, 0), hand=(card("r3"), card("b4"))),
        "Ada and Cy swapped hands, and you got red 3 and blue 4",
        "Ada、Cy 交換了手牌，你拿到紅色 3、藍色 4",
    ),
    (Removed(1), "Ben had to leave the game", "Ben 出局了"),
    (Joined(2), "Cy joined the game", "Cy 加入了遊戲"),
    (Intervened(), "The host stepped in", "主持人介入了"),
    (Edited(), "The host rearranged the game", "主持人調整了牌局"),
    (
        Reported("bounty", "paid", 0, target=1, count=3),
        'House rule: "paid" (3), for Ada and Ben',
        "自訂規則：Ada、Ben「paid」（3）",
    ),
    (TimedOut(1), "Ben ran out of time", "Ben 的時間到了"),
    (TookBack(4), "Play was taken back to an earlier point", "悔牌：牌局退回到之前的局面"),
    (RoundBegan(2, (0, 1)), "Round 2 began", "第 2 局開始"),
    (
        RoundBegan(2, (1, None)),
        "Round 2 began, and Ben joined the game",
        "第 2 局開始，Ben 加入了遊戲",
    ),
    (
        RoundEnded(1, (57, 0), (67, 1)),
        "Round 1 ended. Ada: 67 points (+57); Ben: 1 point",
        "第 1 局結束。Ada：67 分（+57）；Ben：1 分",
    ),
]


@pytest.mark.parametrize(("value", "english", "chinese"), LINES)
def test_a_line_in_each_language(value, english, chinese):
    assert describe(value, names=NAMES) == english
    assert describe(value, names=NAMES, lang="zh-Hant") == chinese


def test_every_move_and_event_has_a_line():
    missing = set(get_args(Move | Event)) - {type(line[0]) for line in LINES}
    assert not missing, (
        "word it in text/_lines.py, give it a phrase in _wording/english.py and chinese.py, and "
        "add it to LINES"
    )


# After one of these, a skip or a draw is no longer put down to the card that was played last.
ENDS_A_PLAY = """Dealt Buried TurnedUp Played Passed Resigned Reversed TurnBegan GameEnded Caught
HandsMoved Cancelled ExtraTurn Acted Reported Discarded Gave Removed Joined Intervened TimedOut
TookBack Edited RoundEnded RoundBegan"""


@pytest.mark.parametrize("kind", get_args(Event), ids=lambda kind: kind.__name__)
def test_an_event_between_a_card_and_its_result_keeps_the_because_unless_it_ends_the_play(kind):
    between = next(line[0] for line in LINES if type(line[0]) is kind)
    events = [Played(0, card("r1"), None), Forgot(0), between, Skipped(2)]
    told = narrate(events, Rules(effects={1: "skip"}))[-1]
    assert told.endswith("because of red 1") != (kind.__name__ in ENDS_A_PLAY.split()), (
        f"if {kind.__name__} can come between a card and its result, add it to _WITHIN_A_PLAY in "
        "text/_narrate.py; if not, add it to ENDS_A_PLAY here"
    )


@pytest.mark.parametrize("rules", [None, presets.countdown(), Rules(play_on=True)])
@pytest.mark.parametrize("ending", Ending)
def test_every_ending_names_its_winner_and_speaks_of_cards_only_if_they_decide(ending, rules):
    outcome = Outcome(ending=ending, winners=(2,))
    assert "Player 3" in describe(outcome, rules=rules)
    assert "玩家 3" in describe(outcome, rules=rules, lang="zh-Hant")
    assert not rules or "fewest" not in describe(outcome, rules=rules)


@pytest.mark.parametrize(
    ("value", "rules", "with_rules", "without"),
    [
        (Played(0, card("r7"), None, choice=1), SWAPS, "hands with Ben", "Ada played red 7"),
        (
            Buried(card("r8")),
            LEAFLET,
            "is wild",
            "Red 8 may not start the pile, and went back into the draw pile",
        ),
        (Outcome(ending=Ending.WENT_OUT, winners=(1,)), LEAFLET, "went out and won", "Ben won"),
        (AdviceReason.LEAVES_ONE_SUIT, LEAFLET, "one colour", "leaves you with one suit"),
    ],
)
def test_without_the_rules_what_depends_on_them_is_left_out(value, rules, with_rules, without):
    assert with_rules in describe(value, rules=rules, names=NAMES)
    assert describe(value, names=NAMES) == without


def test_a_swap_names_the_seat_chosen():
    swapped = Played(0, card("r7"), None, choice=2)
    assert describe(swapped, rules=SWAPS, names=NAMES) == "Ada played red 7, swapping hands with Cy"
    assert describe(Play(card("r7"), choice=2), rules=SWAPS).endswith("with Player 3")


@attrs.frozen
class Bets(HouseRule):
    name: ClassVar[str] = "bets"

    def choices(self, at, card):
        return (5, 6) if card.rank == 3 else ()

    def describe_choice(self, card, choice, lang):
        return f"a bet of {choice}\x1b"


@attrs.frozen
class LateBets(Bets):
    """It asks only once the pile has grown, and lets an 11 go out of turn."""

    def choices(self, at, card):
        return (5, 6) if at.top_card.rank == 4 and card.rank == 11 else ()

    def jumps_in(self, at, card):
        return card.rank == 11


def test_a_choice_has_the_label_of_the_rule_that_offers_it():
    view = view_for(position("r11 r3 r4", "g1", rules=Rules(house_rules=[Bets(), Demands()])), 0)
    assert describe(move("r11:5"), view=view).endswith("choosing rank 5 (en)")
    assert describe(move("r11:5"), view=view, lang="zh-TW").endswith("(zh-Hant)")
    assert describe(move("r3:5"), view=view).endswith("choosing a bet of 5\ufffd")
    assert describe(move("r4:5"), view=view).endswith("choosing 5")


@pytest.mark.parametrize("on_turn", [0, 1])
@pytest.mark.parametrize(("top", "label"), [("r4", "a bet of 5"), ("r7", "rank 5")])
def test_whose_choice_it_is_depends_on_the_position_so_needs_the_view(top, label, on_turn):
    rules = Rules(house_rules=[LateBets(), Demands()])
    view = view_for(position("r11 r3", "g1", top=top, rules=rules, current_player=on_turn), 0)
    advice = Advice(move=move("r11:5"), worth=0, reason=AdviceReason.SHEDS_CARD)
    assert advice.move in view.legal_moves
    assert label in describe(advice.move, view=view)
    assert label in describe(advice, view=view)
    assert describe(advice.move, rules=rules) == "Play red 11, choosing 5"


def test_queens_and_jokers_are_only_in_a_french_deck():
    rules = Rules(deck=Deck.of(["hearts", "stars", "moons", "clubs"], range(13)))
    assert describe(Card("hearts", 12), rules=rules) == "hearts 12"
    assert describe(Card("hearts", 0), rules=rules) == "hearts 0"
    assert describe(Card("hearts", 12), rules=FRENCH) == "queen of hearts"


@pytest.mark.parametrize(
    ("name", "line"),
    [("你", "你出了紅色 3"), ("Ada", "Ada 出了紅色 3"), ("王 小明", "王 小明出了紅色 3")],
)
def test_no_space_is_put_between_chinese_characters(name, line):
    assert describe(Played(0, card("r3"), None), lang="zh-Hant", names=[name]) == line


@pytest.mark.parametrize("reason", AdviceReason)
def test_every_hint_has_words(reason):
    advice = Advice(move=move("r3"), worth=1.0, reason=reason)
    assert describe(advice) == f"Play red 3: this {describe(reason)}"
    assert describe(advice, lang="zh-Hant") == f"出紅色 3：{describe(reason, lang='zh-Hant')}"
    assert "這樣是" not in describe(advice, lang="zh-Hant")


def test_a_hint_uses_the_games_own_terms():
    assert describe(AdviceReason.KEEPS_WILD, rules=LEAFLET) == "keeps your 8 for later"
    assert "your wild card" in describe(AdviceReason.KEEPS_WILD, rules=presets.countdown())
    assert describe(AdviceReason.LEAVES_ONE_SUIT, rules=LEAFLET) == "leaves you with one colour"
    assert describe(AdviceReason.LEAVES_ONE_SUIT, rules=FRENCH) == "leaves you with one suit"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"lang": "zh"}, "lang must be one of 'en', 'zh-Hant'"),
        ({"lang": None}, "lang must be"),
        ({"names": "AB"}, "names must be a list"),
        ({"names": [1, 2]}, r"names\[1\]"),
        ({"rules": "classic"}, "rules must be"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(Crazy8sError, match=message):
        describe(Drew(1), **arguments)


@pytest.mark.parametrize(
    ("value", "part"),
    [
        (Reversed(0), "direction"),
        (Drew("Ada"), "player"),
        (Drew(-1), "player"),
        (Drew(True), "player"),
        (Dealt(None), "hand_size"),
        (Played(0, "red 3", None), "card"),
        (Played(0, card("r8"), 3), "call"),
        (Played(0, card("r7"), None, choice=-1), "choice"),
        (RoundEnded(1, (1,), (1, 2)), "gains"),
        (HandsMoved((0, 1), (1,)), "givers"),
        (GameEnded(None), "outcome"),
        (GameEnded(Outcome(ending="won", winners=(0,))), "outcome.ending"),
        (Outcome(ending=Ending.BLOCKED, winners=()), "winners"),
        (Outcome(ending=Ending.BLOCKED, winners=0), "winners"),
        (Advice(move=None, worth=0, reason=AdviceReason.WINS), "move"),
        (Advice(move=Draw(), worth=0, reason="why not"), "reason"),
    ],
)
def test_a_value_that_no_game_gives_is_refused_by_its_field(value, part):
    with pytest.raises(Crazy8sError, match=f"^value.{part}"):
        describe(value, rules=SWAPS)


def test_what_cannot_be_described_is_a_type_error():
    with pytest.raises(TypeError, match="describe takes"):
        describe("red 3")
