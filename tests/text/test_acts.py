"""Words for what house rules and hosts add: acts, plays out of turn, and other winners."""

from typing import ClassVar

import attrs
import pytest
from hypothesis import given, settings

from crazy8s import (
    Act,
    Acted,
    Ending,
    HouseRule,
    InvalidData,
    Outcome,
    Play,
    Rules,
    gallery,
    intervene,
    testing,
    view_for,
    why_illegal,
)
from crazy8s.text import Phrasebook, describe, narrate, parse_moves, table
from tests.positions import LEAFLET, OWES_DRAWS, after, card, move, position
from tests.text.games import FACES_SKIP, GALLERY, NAMES, by_its_words


@attrs.frozen
class Answers(HouseRule):
    name: ClassVar[str] = "answers"

    def insists(self, at):
        return "Answer it"


@attrs.frozen
class Knocks(HouseRule):
    name: ClassVar[str] = "knocks"

    def offers(self, at):
        return [Act("knock"), *(Act("show", card=held) for held in at.hand)]


def playing(rule, hand, others="y9 y10", **more):
    return position(hand, others, "y11", rules=LEAFLET.plus(rule), **more)


def made_to_answer(hand, rules, **more):
    return position(hand, "g1", rules=rules.replace(house_rules=[Answers()]), **more)


BEFORE_GIFT = playing(gallery.Gift(), hand="r7 r3 b4", top="r1")
GIFT = after(BEFORE_GIFT, "r7")
CHALLENGE = after(
    playing(gallery.Challenge(), hand="y9 y10", others="b8 r1 r2", current_player=1),
    "b8g",
)
JUMP = playing(gallery.JumpIn(), hand="b1 b2", others="r7 g3")
RUNS = playing(gallery.Runs(), hand="r3 r4 r5 r6 b1")
OWES = made_to_answer("b2 r3", **OWES_DRAWS)
SKIPPED = made_to_answer("b1 r3", **FACES_SKIP)
GIVE = Act("give", card=card("b4"), target=2)


@pytest.mark.parametrize(
    ("state", "seat", "line"),
    [
        (
            playing(Knocks(), hand="r3 b4"),
            0,
            'Play a red card or a 7. You may choose "knock" or "show" (as in "show red 3")',
        ),
        (JUMP, 1, "Ada to play. You may play red 7 out of turn"),
        (JUMP, 2, "Ada to play"),
        (OWES, 0, "Play a 2"),
        (SKIPPED, 0, "Play a 1"),
    ],
    ids=by_its_words,
)
def test_a_prompt_has_what_a_rule_offers_and_not_what_it_takes_away(state, seat, line):
    assert describe(view_for(state, seat), names=NAMES) == line


@pytest.mark.parametrize(
    ("state", "seat", "sent", "message"),
    [
        (CHALLENGE, 2, move("y11"), "You face a penalty: draw 4 cards, unless you can answer it"),
        (OWES, 0, move("r3"), "You face a penalty: draw 2 cards, unless you can answer it"),
        (SKIPPED, 0, move("r3"), "You are being skipped: pass, unless you can answer it"),
        (JUMP, 1, move("g3"), "It is not your turn, and green 3 may not go out of turn"),
        (JUMP, 1, move("draw"), "It is not your turn"),
        (JUMP, 0, GIVE, "That is not on offer to you just now"),
    ],
    ids=by_its_words,
)
def test_a_refusal_leaves_room_for_what_a_rule_may_offer(state, seat, sent, message):
    assert why_illegal(state, sent, player=seat).message == message


def test_a_suit_that_cannot_be_called_is_not_said_to_be_missing():
    state = position("b8 b1", "g1", rules=Rules(callable_suits=["red", "blue"]))
    refusal = why_illegal(state, move("b8g"))
    assert refusal.message == "A wild may not call green: call red or blue"
    assert describe(refusal, lang="zh-TW") == "萬用牌不能指定「green」"
    assert "not a suit of this deck" in why_illegal(state, Play(card("b8"), "pink")).message


@pytest.mark.parametrize(
    ("ending", "line"),
    [
        (Ending.WENT_OUT, "A player went out, and the partners Ada and Cy won"),
        (Ending.LAST_SEATED, "Only one player was left, and the partners Ada and Cy won"),
        (Ending.BLOCKED, "Everyone still playing passed, and the partners Ada and Cy won"),
        (Ending.MOVE_LIMIT, "The move limit was reached, and the partners Ada and Cy won"),
    ],
)
def test_winners_whom_a_rule_chose_are_not_said_to_have_gone_out_or_to_hold_least(ending, line):
    outcome = Outcome(ending=ending, winners=(0, 2))
    assert describe(outcome, rules=LEAFLET.plus(gallery.Partners()), names=NAMES) == line


@pytest.mark.parametrize(
    ("state", "seat", "meant", "spellings"),
    [
        (
            GIFT,
            0,
            [GIVE],
            "give blue 4 to Cy|give b4 cy|Give Cy the 4|give 4 to @cy|give b4 player 3",
        ),
        (GIFT, 0, [GIVE], 'act "give" blue 4 player 3|give 藍4給Cy'),
        (BEFORE_GIFT, 0, [move("r7"), GIVE], "r7 give b4 to Cy|7, then give Cy b4"),
        (CHALLENGE, 2, [Act("challenge", target=1)], "challenge|Challenge Ben!"),
        (RUNS, 0, [Act("run of 4", card=card("r3"))], "run of 4|run of 4 r3"),
        (RUNS, 0, [Act("run of 3", card=card("r4"))], "run of 3 red 4|run of 3, 4"),
        (JUMP, 1, [move("r7")], "r7|7"),
    ],
    ids=by_its_words,
)
def test_an_act_is_typed_by_its_name(state, seat, meant, spellings):
    for typed in spellings.split("|"):
        assert list(parse_moves(typed, view_for(state, seat), names=NAMES)) == meant, typed


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("give b4", 'could be "Give blue 4 to Ben" or "Give blue 4 to Cy"'),
        ("give g5 to Cy", "not on offer"),
        ("give b4 to Ada", "not on offer"),
        ("forgive", "not a move"),
        ("give b4 to Cy, r3", "depends on how it turns out"),
        ("draw", "Give a card away first"),
    ],
)
def test_an_act_is_never_guessed(typed, message):
    with pytest.raises(InvalidData, match=message):
        parse_moves(typed, view_for(GIFT, 0), names=NAMES)


def test_nothing_follows_a_play_after_which_a_rule_looks_at_another_hand():
    state = position("b8 g3 g4", "y1", rules=LEAFLET.plus(gallery.DrawUntil()))
    with pytest.raises(InvalidData, match="depends on how it turns out"):
        parse_moves("b8 g, g3", view_for(state, 0))


def test_a_phrasebook_names_an_act_for_its_label_its_typing_and_the_log():
    book = Phrasebook({"act.give": "dá", "event.acted.give": "{name} regala a {target}"})
    assert describe(GIVE, lang=book, names=NAMES) == "dá blue 4 to Cy"
    assert parse_moves("DA b4 Cy", view_for(GIFT, 0), lang=book, names=NAMES) == (GIVE,)
    assert describe(Acted(0, "give", 2), lang=book, names=NAMES) == "Ada regala a Cy"


def test_a_seats_own_log_names_the_cards_that_it_drew():
    made = intervene(position("r3", "b5", pile="g1 g2"), lambda referee: referee.add_seat(2))
    story = ("The host stepped in", "Cy joined the game", "Cy drew 2 cards")
    assert narrate(made.events_for(0), LEAFLET, names=NAMES) == story
    own = narrate(made.events_for(2), LEAFLET, names=NAMES)
    assert own[-1] == "Cy drew 2 cards: green 1 and green 2"


@settings(max_examples=settings().max_examples // 4)
@given(testing.games() | testing.games(GALLERY))
def test_any_game_is_told_and_a_seats_own_story_has_a_line_for_each_public_one(game):
    rules = game.state.rules
    for lang in ("en", "zh-Hant"):
        public = narrate(game.events(), rules=rules, lang=lang)
        own = narrate(game.events(player=0), rules=rules, lang=lang)
        assert len(public) == len(own)
        assert all(len(line.splitlines()) == 1 for line in public + own)
        assert table(view_for(game.state, 0), lang=lang).endswith(public[-1])
