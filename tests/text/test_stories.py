"""What takes several lines: a log, a whole view, a scoreboard, and how a match is scored."""

import itertools

import attrs
import pytest

from crazy8s import (
    Card,
    Drew,
    InvalidPosition,
    Noted,
    Record,
    Reshuffled,
    Rules,
    Turn,
    TurnBegan,
    view_for,
)
from crazy8s.scoring import Match, Scoring
from crazy8s.text import Phrasebook, describe, narrate, table
from tests.positions import LEAFLET, PENALTIES, after, cards, last_step, move, moves, position, send
from tests.text.games import CATCHES, FACES_SKIP, FRENCH, NAMES, SWAPS, by_its_words


@pytest.mark.parametrize(
    ("state", "sent", "story"),
    [
        (position("r3 b4", "g1"), "r3", ["Ada played red 3"]),
        (position("b4", "g1", pile="y1"), "draw", ["Ada drew a card"]),
        (
            position("b4", "g1", top="r2", rules=PENALTIES, turn=Turn(draws_owed=5)),
            "draw",
            ["Ada drew 5 cards"],
        ),
        (position("r3 b4", "g1", rules=CATCHES), "r3!", ['Ada played red 3, saying "last card"']),
        (
            position("r3 b4", "g1", rules=CATCHES),
            "r3 catch",
            ['Ben caught Ada not saying "last card"', "Ada drew 2 cards"],
        ),
        (position("b4", "g1", **FACES_SKIP), "pass", ["Ada lost a turn"]),
        (
            position("r7 b4", "g1", top="r1", rules=SWAPS),
            "r7:1",
            ["Ada played red 7", "Ada and Ben swapped hands"],
        ),
        (position("b8", "g1"), "b8r", ["Ada played blue 8", "Ada went out and won"]),
    ],
    ids=by_its_words,
)
def test_a_move_is_told_as_a_person_would_tell_it(state, sent, story):
    assert list(narrate(last_step(state, sent).events, rules=state.rules, names=NAMES)) == story


def test_cards_that_go_together_are_one_line():
    record = Record(position("r3 b3 g3 y5", "g1", rules=CATCHES.replace(several=True)))
    for sent in moves("r3+ b3+ g3!"):
        record = send(record, sent, player=0)
    told = narrate(record.events(), names=NAMES)
    assert told == ('Ada played red 3, blue 3 and green 3, saying "last card"',)


def test_a_penalty_is_one_line_across_a_reshuffle_but_not_across_a_turn_or_a_player():
    events = [Drew(2), Reshuffled(9), Drew(2), TurnBegan(2, 1, 0), Drew(2), Drew(0)]
    assert narrate(iter(events), names=NAMES) == (
        "The discards were shuffled into a new draw pile of 9 cards",
        "Cy drew 2 cards",
        "Cy drew a card",
        "Ada drew a card",
    )


def test_a_note_is_told_only_where_a_phrase_words_it():
    events = [Drew(0), Noted("demand", 5), Drew(0), Noted("demand", None)]
    assert narrate(events) == ("Player 1 drew 2 cards",)
    book = Phrasebook({"note.demand": "A {value} is demanded", "note.demand.removed": "It is met"})
    assert narrate(events, lang=book)[1::2] == ("A 5 is demanded", "It is met")
    assert describe(events[1], lang=book) == "A 5 is demanded"


@pytest.mark.parametrize(
    ("events", "error", "message"),
    [
        (Drew(0), TypeError, "events must be a list"),
        ([Drew(0), move("draw")], TypeError, r"events\[1\] must be an event"),
        ([Drew("Ada")], InvalidPosition, r"events\[0\].player"),
        (itertools.repeat(None), TypeError, "at most"),
    ],
)
def test_what_is_no_log_is_refused(events, error, message):
    with pytest.raises(error, match=message):
        narrate(events)


def test_a_table_tells_the_piles_the_seats_the_hand_and_what_to_do():
    state = position("r3 g4", "b5", "y1 y2", top="b8g", direction=-1)
    assert table(view_for(state, 0), names=NAMES).splitlines() == [
        "The top card is blue 8, and the call is green. The draw pile has 42 cards. "
        "Play goes anticlockwise.",
        "Ada: 2 cards; Ben: 1 card; Cy: 2 cards",
        "You hold red 3 and green 4.",
        "Play a green card",
    ]
    public = table(view_for(state, None), names=NAMES, lang="zh-TW")
    assert public.splitlines()[1:] == ["Ada：2 張牌；Ben：1 張牌；Cy：2 張牌", "輪到 Ada"]


@pytest.mark.parametrize(
    ("rules", "hand", "sent", "said"),
    [
        (CATCHES, "r3 b4", "r3", 'Ada: 1 card, and has not said "last card"'),
        (Rules(play_on=True), "r3", "r3", "Ada: out, in 1st place"),
        (LEAFLET, "r3", "resign", "Ada: left the game"),
        (Rules(countdown=True), "r3", "r3", "Ada: 7 cards, at level 7"),
        (PENALTIES.replace(several=True), "r2 b2", "r2+", "next player will have 2 cards to draw"),
        (Rules(several=True, effects={1: "skip"}), "r1 b1", "r1+", "will face a skip"),
        (LEAFLET, "r3", "r3", "Ada went out and won"),
    ],
)
def test_a_table_tells_each_public_fact(rules, hand, sent, said):
    state = position(hand, "b5", "g5", rules=rules)
    assert said in table(view_for(after(state, sent), None), names=NAMES)
    assert said not in table(view_for(state, None), names=NAMES)


def test_a_hand_is_named_card_by_card():
    assert describe(cards("r3 r3 b4")) == "red 3, red 3 and blue 4"
    assert describe([Card("spades", 12)], rules=FRENCH, lang="zh-TW") == "黑桃 Q"
    assert describe(()) == "no cards"
    with pytest.raises(TypeError, match="each must be of type Card"):
        describe([Drew(0)])


def match_from(state, scoring, scores):
    match = Match.new(state.player_count, state.rules, scoring, seed=0)
    return attrs.evolve(match, record=Record(state), scores=scores)


def test_a_match_gives_the_rounds_result_and_the_scores_from_the_best():
    match = match_from(position("r3", "b5 b8", "g2"), Scoring(target=60), (10, 1, 20))
    assert describe(match.view_for(None), names=NAMES).splitlines() == [
        "Round 1",
        "Cy: 20 points; Ada: 10 points; Ben: 1 point",
    ]
    assert describe(send(match, move("r3"), player=0).view_for(1), names=NAMES).splitlines() == [
        "Round 1: Ada went out and won",
        "Ben held blue 5 and blue 8",
        "Cy held green 2",
        "Ada: 67 points (+57); Cy: 20 points; Ben: 1 point",
        "Ada won the match",
    ]


def test_a_round_that_is_scored_on_points_says_so_and_under_penalty_the_lowest_lead():
    state = position("r3 b8", "b1 b2", rules=Rules(max_moves=1))
    match = match_from(state, Scoring(style="penalty", blocked="points"), (0, 0))
    told = describe(send(match, move("r3"), player=0).view_for(0), names=NAMES).splitlines()
    assert told[1] == "The fewest points in hand decided the scoring"
    assert told[-1] == "Ben: 0 points; Ada: 50 points (+50)"


@pytest.mark.parametrize("change", [{"scores": (1,)}, {"winners": 0}, {"view": None}])
def test_a_match_view_that_no_match_gives_is_refused_by_its_field(change):
    with pytest.raises(InvalidPosition, match=f"value.{next(iter(change))}"):
        describe(attrs.evolve(Match.new(2).view_for(0), **change))


def test_a_scoring_is_told_with_the_decks_own_cards():
    assert describe(Scoring(points={1: 20, 12: 20, 40: 5}), rules=FRENCH).splitlines() == [
        "Whoever wins a round scores the points in the losers' hands.",
        "An 8 is worth 50 points. An ace or a queen is worth 20 points. "
        "Any other card is worth its rank, up to 10 points.",
        "The match ends when somebody reaches 100 points. It lasts 100 rounds at most. "
        "The highest score wins.",
    ]
    told = describe(Scoring(style="penalty", blocked="points"))
    assert all(said in told for said in ["A wild is worth 50", "If nobody goes out", "lowest"])
    plain = Rules(wild_ranks=())
    assert "A card is worth its number" in describe(Scoring(), rules=plain)
