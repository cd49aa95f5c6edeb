"""What takes several lines: a log, a whole view, a scoreboard, and how a match is scored."""

import itertools
import re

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
    Scene,
    TookBack,
    Turn,
    TurnBegan,
    svg,
    time_out,
    view_for,
)
from crazy8s.scoring import Match, Scoring
from crazy8s.text import Phrasebook, describe, narrate, parse_move, parse_moves, table
from tests.positions import (
    LEAFLET,
    PENALTIES,
    VARIATIONS,
    after,
    cards,
    last_step,
    match_at,
    move,
    moves,
    position,
    send,
)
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
        (
            position("r2 b4", "g1", rules=VARIATIONS),
            "r2",
            ["Ada played red 2", "Ben must play 2 cards this turn, because of red 2"],
        ),
        (
            position("r1 b4", "g1", rules=VARIATIONS),
            "r1",
            ["Ada played red 1", "Ben lost a turn, because of red 1"],
        ),
        (
            position("r2 b4", "g1", rules=PENALTIES),
            "r2",
            ["Ada played red 2", "Ben got a penalty of 2 cards"],
        ),
        (
            position("r5 b4", "g1", rules=Rules(effects={5: "all_draw"})),
            "r5",
            ["Ada played red 5", "Ben drew a card, because of red 5"],
        ),
        (
            position("r2", "g1", rules=PENALTIES.replace(final_penalty=True)),
            "r2",
            ["Ada played red 2", "Ben drew 2 cards, because of red 2", "Ada went out and won"],
        ),
    ],
    ids=by_its_words,
)
def test_a_move_is_told_as_a_person_would_tell_it(state, sent, story):
    assert list(narrate(last_step(state, sent).events, rules=state.rules, names=NAMES)) == story


def test_a_time_out_says_whose_it_was_and_what_it_cost():
    events = time_out(position("r3", "g1")).events
    assert narrate(events, LEAFLET, names=NAMES) == ("Ada ran out of time", "Ada drew a card")


def test_a_log_that_spans_a_change_of_seats_names_the_right_people():
    match = match_at(position("b5", "g2", "r3", current_player=2))
    since = match.revision
    match = send(match, "r3").next_round(seats=[2, None, 0])
    assert narrate(match.events(since), LEAFLET, names=["Cy", "Di", "Ada"])[:4] == (
        "Cy played red 3",
        "Cy went out and won",
        "Round 1 ended. Ada: 0 points; Former player 2: 0 points; Cy: 7 points (+7)",
        "Round 2 began, and Di joined the game",
    )


STATE = position("r3", "g1")


@pytest.mark.parametrize(
    ("guess", "line"),
    [
        (lambda: table(STATE), "view_for(state, seat)"),
        (lambda: svg.table(STATE), "view_for(state, seat)"),
        (lambda: describe(STATE), "view_for(state, seat)"),
        (lambda: describe(move("r3"), view=STATE), "view_for(state, seat)"),
        (lambda: parse_move("r3", STATE), "view_for(state, seat)"),
        (lambda: parse_moves("r3", Record(STATE)), "view_for(record.state, seat)"),
        (lambda: table(Match.new(2).view_for(0)), "match.view_for(seat).view"),
        (lambda: describe(move("r3"), rules=STATE), "GameState's .rules"),
        (lambda: svg.card(Card("red", 3), STATE), "GameState's .rules"),
        (lambda: narrate(Record(STATE), LEAFLET), "Record's .events()"),
        (lambda: narrate(last_step(STATE, "r3"), LEAFLET), "Step's .events"),
        (lambda: narrate([], None), "rules must be"),
        (lambda: describe([Drew(0)]), "text.narrate"),
    ],
    ids=by_its_words,
)
def test_a_first_guess_that_is_wrong_is_told_what_to_write(guess, line):
    with pytest.raises((TypeError, ValueError), match=re.escape(line)):
        guess()


def test_a_scene_gives_the_piles_the_seats_and_the_hand():
    view = view_for(STATE, 0)
    assert table(Scene.of(view)).splitlines() == table(view).splitlines()[:-1]
    with pytest.raises(InvalidPosition, match="do not fit its rules"):
        table(attrs.evolve(Scene.of(view), discard_pile=()))


def test_a_card_may_score_apart_from_its_rank():
    scoring = Scoring(points={12: 20, Card("spades", 12): 40, Card("stars", 1): 9})
    assert (
        "A queen (but not the queen of spades) is worth 20 points. "
        "The queen of spades is worth 40 points. Any other"
    ) in describe(scoring, rules=FRENCH)


def test_cards_that_go_together_are_one_line():
    record = Record(position("r3 b3 g3 y5", "g1", rules=CATCHES.replace(several=True)))
    for sent in moves("r3+ b3+ g3!"):
        record = send(record, sent, player=0)
    told = narrate(record.events(), record.state.rules, names=NAMES)
    assert told == ('Ada played red 3, blue 3 and green 3, saying "last card"',)


def test_a_penalty_is_one_line_across_a_reshuffle_but_not_across_a_turn_or_a_player():
    events = [Drew(2), Reshuffled(9), Drew(2), TurnBegan(2, 1, 0), Drew(2), Drew(0)]
    assert narrate(iter(events), LEAFLET, names=NAMES) == (
        "The discards were shuffled into a new draw pile of 9 cards",
        "Cy drew 2 cards",
        "Cy drew a card",
        "Ada drew a card",
    )


def test_a_note_is_told_only_where_a_phrase_words_it():
    events = [Drew(0), Noted("demand", 5), Drew(0), Noted("demand", None)]
    assert narrate(events, LEAFLET) == ("Player 1 drew 2 cards",)
    book = Phrasebook({"note.demand": "A {value} is demanded", "note.demand.removed": "It is met"})
    assert narrate(events, LEAFLET, lang=book)[1::2] == ("A 5 is demanded", "It is met")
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
        narrate(events, LEAFLET)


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
        describe(["red 3"])


def test_a_match_gives_the_rounds_result_and_the_scores_from_the_best():
    match = match_at(position("r3", "b5 b8", "g2"), (10, 1, 20), target=60)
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
    match = match_at(state, style="penalty", blocked="points")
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


def test_a_seat_whose_joining_was_undone_has_a_default_name():
    joined = Record(position("r3", "b5")).intervene(lambda referee: referee.add_seat(2))
    events = [*joined.events(), TookBack(0)]
    assert narrate(events, LEAFLET, names=["Ada", "Ben"])[1] == "Player 3 joined the game"
