"""Whole turns, as people type them into a chat."""

from random import Random
from typing import ClassVar

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crazy8s import (
    Card,
    Deck,
    HouseRule,
    InvalidData,
    Play,
    Record,
    Rules,
    from_position,
    gallery,
    testing,
    view_for,
)
from crazy8s.text import Phrasebook, describe, format_move, parse_move, parse_moves
from tests.positions import LEAFLET, OWES_DRAWS, OWES_TWO, after, card, cards, moves, position
from tests.text.games import CATCHES, DEMANDS, FRENCH, GALLERY, NAMES, SWAPS, by_its_words

SEVERAL = CATCHES.replace(several=True)
AGAIN = Rules(effects={3: "play_again", 7: "swap_hands"})
PLUSES = Rules(draw_penalties={8: 4, 11: 2}, wild_play="any_time")


def holding(hand, **more):
    return view_for(position(hand, "y9 y10", "y11", **more), 0)


EXPOSED = after(position("r3 b4", "r5 r6 r9", "g1", rules=SEVERAL), "r3")
THREES = holding("r3 b3 g3 y5 y6", rules=SEVERAL)


@pytest.mark.parametrize(
    ("view", "meant", "spellings"),
    [
        (holding("r3 b3 b4"), "r3", "r3|3|play a 3|three|Red 3!"),
        (holding("b8 b4"), "b8r", "wild red|8 red|wild, call red|8 to r|萬用牌 紅|8換紅|b8r"),
        (holding("b8 g4"), "b8g", "green wild|green 萬用牌|8 -> green|8→g"),
        (
            holding("b8 r4", rules=PLUSES),
            "b8r",
            "+4 red|red +4|wild +4 red|wild draw four red|＋4紅",
        ),
        (holding("r2 r11", rules=PLUSES), "r11", "+2|red +2|r+2|+2 red|red draw 2|play a +2"),
        (holding("b8 g8 b4"), "g8r", "8 green red|g8 r"),
        (THREES, "r3+ b3", "r3 b3|r3b3|red 3, blue 3|3 red 3 blue|r3 and b3|紅3藍3|r3 more b3"),
        (THREES, "r3+ b3", "紅三和藍三|🔴3 🔵3|r3 + b3|r3+3b|r3 -> b3"),
        (THREES, "r3+ g3+ b3", "r3 g3 b3|r3 g3 3|r3, g3 and then b3"),
        (THREES, "r3+", "r3 more"),
        (
            holding("r1 b4", rules=SEVERAL),
            "r1!",
            "last card r1|r1 last card|last card! 1|最後一張紅1",
        ),
        (holding("r3 b3 y5", rules=SEVERAL), "r3+ b3!", "last card r3 b3|r3 b3, last card"),
        (holding("r3 b3", rules=SEVERAL), "r3+! b3", "r3 b3 last card|r3 last card b3"),
        (holding("r3 b3 b4", **OWES_TWO), "r3 b3", "r3 b3"),
        (holding("b8 g3 g4", **OWES_TWO), "b8g g3", "blue 8 green 3|wild green, 3"),
        (holding("r3 r4 b5", rules=AGAIN), "r3 r4", "r3 r4"),
        (holding("r3 b5", rules=AGAIN), "r3 draw", "r3 then draw"),
        (holding("r7 b5", top="r1", rules=SWAPS), "r7:2", "r7 Cy|7 with cy|r7 3"),
        (view_for(position("r7 b5", "g1", top="r1", rules=SWAPS), 0), "r7:1", "r7"),
        (holding("b3", **OWES_DRAWS), "draw", "draw|draw 2|Draw 2 cards|抽兩張"),
        (view_for(EXPOSED, 2), "catch", "catch|catch Ada|catch @ada!|抓 Ada|catch player 1"),
        (view_for(EXPOSED, 1), "catch r5", "catch Ada, r5|catch r5"),
        (view_for(EXPOSED, 0), "announce", "last card"),
        (holding("r3", exposed=[0], rules=SEVERAL), "announce r3", "last card r3|r3 last card"),
    ],
    ids=by_its_words,
)
def test_a_turn_is_read_with_the_hand_in_mind(view, meant, spellings):
    for typed in spellings.split("|"):
        assert parse_moves(typed, view, names=NAMES) == moves(meant), typed


def test_a_turn_with_a_french_deck():
    seven, queen = Card("hearts", 7), Card("hearts", 12)
    hands = [[seven, Card("spades", 7), queen, Card("spades", 8)], [Card("clubs", 2)]]
    rules = FRENCH.replace(several=True)
    view = view_for(from_position(rules, hands=hands, discard_pile=[Card("hearts", 2)], seed=0), 0)
    for typed in ["7h 7s", "7♥7♠", "the 7 of hearts and the 7 of spades", "🂷🂧"]:
        assert parse_moves(typed, view) == (Play(seven, more=True), Play(Card("spades", 7)))
    assert parse_moves("queen", view) == parse_moves("Q", view) == (Play(queen),)
    for typed in ["8h", "8 of hearts"]:
        with pytest.raises(InvalidData, match="You do not hold the 8 of hearts"):
            parse_moves(typed, view)


def test_the_start_of_a_suit_means_the_one_in_hand():
    rules = Rules(deck=Deck.of(["blue", "black"], range(1, 13)))
    hands = [[Card("black", 3)], [Card("blue", 1)]]
    state = from_position(rules, hands=hands, discard_pile=[Card("black", 5)], seed=0)
    assert parse_moves("b3", view_for(state, 0)) == (Play(Card("black", 3)),)


@pytest.mark.parametrize(
    ("view", "typed", "message"),
    [
        (holding("b7 g7"), "7", "'7' could be blue 7 or green 7"),
        (holding("b8 g8"), "wild red", "could be blue 8 calling red or green 8 calling red"),
        (holding("b8 b4"), "wild", "Blue 8 is wild: call the suit"),
        (holding("g8 b4"), "8 green", "Green 8 is wild: call the suit"),
        (holding("b4"), "wild red", "You do not hold an 8"),
        (holding("r4 b1"), "+4 red", "not a move"),
        (holding("r2 b1", rules=PLUSES), "+2", "You do not hold an 11"),
        (THREES, "r3 +3", "not a move"),
        (holding("b4"), "7", "You do not hold a 7"),
        (holding("b8 b4"), "red 8", "You do not hold red 8"),
        (
            holding("r7 b4", top="r1", rules=SWAPS),
            "r7",
            'could be "Play red 7, swapping hands with',
        ),
        (holding("r11 b4", rules=DEMANDS), "r11", "choosing rank 5"),
        (THREES, "r3 3", "'3' could be blue 3 or green 3"),
        (THREES, "b3 r3", "Blue 3 does not go on red 7"),
        (THREES, "r3 y3", 'after "Play red 3": You do not hold yellow 3'),
        (THREES, "r3 y5", 'your turn ends with "Play red 3"'),
        (THREES, "r3 last card", "no last card to announce"),
        (THREES, "last card r3", "no last card to announce"),
        (THREES, "r3 please", "not a move"),
        (THREES, "", "not a move"),
        (THREES, "r3 " * 70, "at most 200 characters"),
        (holding("b3", pile="b4"), "draw draw", "depends on how it turns out"),
        (holding("b3", **OWES_DRAWS), "draw 4", "a draw now takes 2 cards"),
        (holding("b3"), "draw 2", "a draw now takes 1 card"),
        (view_for(EXPOSED, 2), "catch Ben", "Ben cannot be caught"),
        (view_for(EXPOSED, 2), "g1", "not your turn"),
        (view_for(EXPOSED, None), "draw", "no seat"),
    ],
    ids=by_its_words,
)
def test_what_is_in_doubt_or_would_be_refused_is_said(view, typed, message):
    with pytest.raises(InvalidData, match=message):
        parse_moves(typed, view, names=NAMES)


def test_one_move_is_read_with_a_view_too():
    assert parse_move("3", THREES) == moves("r3")[0]
    with pytest.raises(InvalidData, match="more than one move"):
        parse_move("r3 b3", THREES)


def test_a_players_name_never_hides_a_card():
    assert parse_moves("r3 b3", THREES, names=["r3 b3", "b", "3"]) == moves("r3+ b3")


def test_a_turn_is_refused_in_the_players_language():
    with pytest.raises(InvalidData, match=r"^藍色 3 不能接在紅色 7 上"):
        parse_moves("b3", THREES, lang="zh-TW")


def test_nothing_follows_a_move_that_brings_unseen_cards():
    rules = Rules(last_card_penalty=2, effects={3: "play_again"})
    with pytest.raises(InvalidData, match="depends on how it turns out"):
        parse_moves("r3 r4", holding("r3 r4", rules=rules))
    assert parse_moves("last card r3 r4", holding("r3 r4", rules=rules)) == moves("r3! r4")


@settings(max_examples=settings().max_examples // 2)
@given(testing.states() | testing.states(GALLERY), st.integers(0, 99).map(Random))
def test_what_is_read_can_be_made_and_a_legal_move_reads_back(state, choices):
    seat, rules = choices.choice([state.current_player] * 3 + [0]), state.rules
    view = view_for(state, seat)
    for legal in view.legal_moves[:3]:
        assert parse_moves(describe(legal, view=view), view) == (legal,)
        assert parse_moves(format_move(legal, rules), view) == (legal,)
    said = [*map(str, view.hand), *(describe(legal, view=view) for legal in view.legal_moves)]
    said += ["draw", "pass", "last card", "wild", *rules.deck.suits[:1]]
    for _ in range(6):
        try:
            turn = parse_moves(" ".join(choices.choices(said, k=choices.randint(1, 3))), view)
        except InvalidData:
            continue
        made = Record(state).after(*turn, player=seat, revision=state.revision)
        assert made.revision > state.revision


@attrs.frozen
class Meddles(HouseRule):
    """After a red 3 it does one thing, which may depend on what its player cannot see."""

    name: ClassVar[str] = "meddles"
    does: str

    def after_play(self, table, play):
        if play.card != card("r3"):
            return
        match self.does:
            case "roll":
                table.note("luck", table.roll(2))
            case "look":
                table.hand_of(1)
            case "discard":
                table.discard(1, table.hand_of(1)[0])
            case "secret":
                table.notes.get("hidden")
            case "public":
                table.note("count", table.public_notes.get("count", 0) + len(table.hand))


@pytest.mark.parametrize("does", ["roll", "look", "discard", "secret"])
def test_nothing_follows_a_move_at_which_a_rule_rolls_or_reads_what_is_hidden(does):
    for seed in range(4):
        rules = Rules(several=True).plus(Meddles(does))
        view = view_for(position("r3 b3 y1", "g3 g4", rules=rules, seed=seed), 0)
        for typed in "r3 b3", "r3 y1", "r3 draw":
            with pytest.raises(InvalidData, match="depends on how it turns out"):
                parse_moves(typed, view)


def test_a_rule_that_reads_only_what_its_player_sees_lets_another_move_follow():
    state = position("r3 b3 y1", "g3 g4", rules=Rules(several=True).plus(Meddles("public")))
    turn = parse_moves("r3 b3", view_for(state, 0))
    assert Record(state).after(*turn, player=0, revision=0).state.hands[0] == (card("y1"),)


@pytest.mark.parametrize("rules", [CATCHES, CATCHES.plus(gallery.Mercy())])
def test_a_play_may_follow_a_catch_since_the_cards_go_to_somebody_else(rules):
    state = after(position("r3 r4 r9", "r1 r2", rules=rules, current_player=1), "r1")
    turn = parse_moves("catch Ben r3", view_for(state, 0), names=NAMES)
    assert turn == moves("catch r3")
    assert Record(state).after(*turn, player=0, revision=1).state.hands[0] == cards("r4 r9")


def test_a_rank_that_is_called_wild_still_lets_wild_mean_the_wild_in_hand():
    rules = Rules(deck=Deck.of(LEAFLET.deck.suits, range(1, 14)), wild_ranks=[13])
    book = Phrasebook({"rank.13": "wild"})
    for typed in "red wild", "wild red", "blue wild red":
        assert parse_moves(typed, holding("b13 y1", rules=rules), lang=book) == moves("b13r")
    assert parse_moves("red wild green", holding("b13 r13", rules=rules), lang=book) == moves(
        "r13g"
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[("gr", "g11"), ("rr", "r11"), ("g r", "g11"), ("gr 3", "g3")],
        *[("wr", "b8r"), ("w r", "b8r"), ("rw", "b8r"), ("wildred", "b8r"), ("b8 gr", "b8g")],
    ],
)
def test_one_letter_words_may_run_together_even_into_the_start_of_a_suit(typed, meant):
    book = Phrasebook({"typed.rank.11": "r", "typed.wild": "w"})
    view = holding("g11 r11 b8", top="b11", rules=Rules(wild_play="any_time"))
    view = holding("g3", top="g1") if meant == "g3" else view
    assert parse_moves(typed, view, lang=book) == moves(meant)
