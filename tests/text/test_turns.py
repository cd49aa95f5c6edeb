"""What a player is told to do: the line for a view, and refusals."""

import re

import attrs
import pytest
from hypothesis import given, settings

from crazy8s import (
    Announce,
    Catch,
    Draw,
    InvalidPosition,
    Pass,
    Play,
    Reason,
    Refusal,
    Rules,
    Turn,
    testing,
    view_for,
    why_illegal,
)
from crazy8s.text import Phrasebook, describe, format_move, parse_move
from tests.positions import LEAFLET, OWES_TWO, PENALTIES, VARIATIONS, after, card, move, position
from tests.text.games import (
    ANSWERED_SKIPS,
    CATCHES,
    DEMANDS,
    FACES_SKIP,
    GALLERY,
    NAMES,
    SWAPS,
    by_its_words,
)

CANCELS = PENALTIES.replace(effects={card("g5"): "cancel"})
SEVERAL = Rules(several=True)
CHOOSY = Rules(must_play=False, draw_ends_turn="never", drawn_card_only=True, draw_limit=1)
OWES_FOUR = {"top": "r2", "turn": Turn(draws_owed=4)}
OWES_ONE_MORE = {"rules": VARIATIONS, "turn": Turn(cards_played=1)}
SAID_MORE = {"rules": SEVERAL, "turn": Turn(more=True, cards_played=1)}
ONE_BY_ONE = VARIATIONS.replace(play_two_mode="one_by_one")


def holding(hand, **more):
    return position(hand, "y9 y10", **more)


@pytest.mark.parametrize(
    ("state", "line"),
    [
        (holding("r3 b8"), "Play a red card or a 7"),
        (holding("b3 b8"), "Play a wild"),
        (holding("r3 r5 r8"), "Play red 3 or red 5"),
        (holding("r3 b8", top="r8", rules=Rules(starter="any")), "Play red 3"),
        (holding("r8 b8", rules=Rules(wild_play="must_match")), "Play red 8"),
        (
            holding("r3 b3 b2", rules=Rules(draw_penalties={2: 2, 3: 3}), **OWES_FOUR),
            "Draw 4 cards, or add red 3 or a 2",
        ),
        (holding("g3 b8", top="r8g"), "Play a green card or a wild"),
        (holding("r3", rules=DEMANDS), "Play red 3"),
        (holding("r3", rules=CHOOSY), "Play a red card or a 7, or draw"),
        (
            after(holding("r3", pile="r4", rules=CHOOSY), "draw"),
            "Play red 4, which you just drew, or pass",
        ),
        (holding("b3"), "Draw: you have no card that you may play"),
        (holding("b3", rest="hand"), "Pass: you can neither play nor draw"),
        (holding("r3 r4", **OWES_TWO), "Discard two cards"),
        (holding("r3 b4", **OWES_TWO), "Draw until you can play two in a row"),
        (
            holding("b4", **OWES_TWO | {"rules": ONE_BY_ONE}),
            "Draw until you can play: you have two cards to discard",
        ),
        (holding("r3", **OWES_ONE_MORE), "Discard one more card"),
        (holding("b3", **OWES_ONE_MORE), "Draw until you can discard one more card"),
        (holding("r3", rules=PENALTIES, **OWES_FOUR), "Draw 4 cards"),
        (holding("b2 g2", rules=PENALTIES, **OWES_FOUR), "Draw 4 cards, or add a 2"),
        (
            holding("b2 g5", rules=CANCELS, **OWES_FOUR),
            "Draw 4 cards, or add a 2, or cancel the penalty with green 5",
        ),
        (
            holding("b2", rules=PENALTIES, rest="hand", **OWES_FOUR),
            "Pass, since there is nothing to draw, or add a 2",
        ),
        (holding("b1", **FACES_SKIP), "Hand the skip on with a 1, or pass and lose your turn"),
        (holding("r3", **FACES_SKIP), "Pass: you are being skipped"),
        (holding("b7", **SAID_MORE), "Play another 7, as you said you would"),
        (holding("r3", **SAID_MORE), "Pass: you have no other 7 that you may play"),
    ],
    ids=by_its_words,
)
def test_the_player_on_turn_is_told_what_to_do(state, line):
    assert describe(view_for(state, 0)) == line
    assert not re.search("[a-z]", describe(view_for(state, 0), lang="zh-Hant"))


def test_a_view_that_no_game_gives_is_refused_by_its_field():
    with pytest.raises(InvalidPosition, match="turn"):
        describe(attrs.evolve(view_for(holding("r3"), 0), turn=None))


def lines(state):
    return [describe(view_for(state, seat), names=NAMES) for seat in (0, 1, 2, None)]


def test_a_missed_call_is_told_to_all_who_can_act_on_it():
    assert lines(after(position("r3 b4", "r5 r6", "g1", rules=CATCHES), "r3")) == [
        'Say "last card" before you are caught. Ben to play',
        'Play a red card or a 3. You may catch Ada, who did not say "last card"',
        'Ben to play. You may catch Ada, who did not say "last card"',
        "Ben to play",
    ]


def test_whoever_is_out_of_the_game_is_told_so():
    state = position("r3", "r5 r6", "g1", rules=Rules(play_on=True))
    assert lines(after(state, "r3"))[0] == "You went out in 1st place. Ben to play"
    assert lines(after(state, "resign"))[0] == "You have left the game. Ben to play"


def test_a_finished_game_gives_everyone_its_outcome():
    assert set(lines(after(position("r3", "r5", "g1"), "r3"))) == {"Ada went out and won"}


@pytest.mark.parametrize(
    ("state", "sent", "message"),
    [
        (
            holding("b3", rules=PENALTIES.replace(stack_draws=False), **OWES_FOUR),
            "b3",
            "You must draw 4 cards",
        ),
        (
            holding("b3", rules=PENALTIES.replace(stack_on="rank"), **OWES_FOUR),
            "pass",
            "Draw 4 cards, or add a penalty card of the same rank",
        ),
        (
            holding("b3", rules=CANCELS.replace(stack_draws=False, empty_pile="pass"), **OWES_FOUR),
            "b3",
            "Draw 4 cards, or cancel the penalty with green 5; if the draw pile is empty, you may "
            "pass",
        ),
        (
            holding("b8", rules=Rules(wild_play="must_match")),
            "b8r",
            "Blue 8 is wild, but must still match: play a red card or a 7",
        ),
        (
            holding("b11", top="r8g", rules=Rules(wild_play="must_match", wild_ranks=[8, 11])),
            "b11r",
            "Blue 11 is wild, but must still match: play a green card",
        ),
        (
            holding("b3", rules=DEMANDS),  # which forbids the red 12
            "b3",
            "Blue 3 does not go on red 7: play a card that the house rules allow",
        ),
        (
            holding("b3", rules=CHOOSY, top="r11"),
            "b3",
            "Blue 3 does not go on red 11: play a red card or an 11 (after drawing, only the card "
            "drawn last)",
        ),
        (
            holding("b7", **SAID_MORE),
            "pass",
            "You said that more was coming: play another 7, and pass only if you cannot",
        ),
        (
            holding("r3", **FACES_SKIP | {"rules": ANSWERED_SKIPS.replace(effects={})}),
            "r3",
            "You are being skipped: pass",
        ),
        (
            holding("b8 g4", **OWES_TWO),
            "b8r",
            "You must discard two cards, and no card of yours would follow a call of red",
        ),
        (
            holding("b7 b1", top="b2", rules=SWAPS),
            "b7",
            "Blue 7 swaps hands: choose whom to swap with",
        ),
        (holding("r12", rules=DEMANDS), "r12", "No 12s here"),
        (
            holding("b3 r4 b8", top="r8", rules=Rules(starter="any")),
            "b3",
            "Blue 3 does not go on red 8: play a red card or an 8 (a wild only if nothing else "
            "matches)",
        ),
        (
            holding("b3", rules=VARIATIONS.replace(drawn_card_only=True)),
            "b3",
            "Blue 3 does not go on red 7: play a red card or a 7 (after an ordinary draw, only the "
            "card drawn last)",
        ),
    ],
    ids=by_its_words,
)
def test_a_refusal_is_true_under_its_rules(state, sent, message):
    refusal = why_illegal(state, move(sent))
    assert refusal.message == describe(refusal) == describe(refusal, rules=state.rules) == message


def test_without_the_rules_a_penalty_is_not_said_to_be_unanswerable():
    refusal = why_illegal(holding("b3 b2", rules=PENALTIES, **OWES_FOUR), move("b3"))
    assert "unless you can answer" in describe(attrs.evolve(refusal, message=""))
    assert "必須" not in describe(refusal, lang="zh-Hant")


@pytest.mark.parametrize("rules", [None, LEAFLET], ids=["no rules", "rules"])
@pytest.mark.parametrize("reason", sorted(set(Reason) - {Reason.HOUSE_RULE}))
def test_every_reason_has_words_in_both_languages(reason, rules):
    refusal = Refusal(reason=reason, message="", top_card=card("r7"), suit_to_follow="red")
    assert re.fullmatch("[ -~]+", describe(refusal, rules=rules))
    assert re.fullmatch("[^a-z]+", describe(refusal, rules=rules, lang="zh-Hant"))


@settings(max_examples=settings().max_examples // 2)
@given(testing.games())
def test_all_that_a_game_reaches_has_true_words_and_can_be_typed(game):
    rules = game.state.rules
    values = set(game.events())
    for state in list(game.states())[-30:]:
        view = view_for(state, state.current_player)
        values |= {*view.legal_moves, *(view_for(state, s) for s in range(state.player_count))}
        for legal in view.legal_moves:
            assert parse_move(format_move(legal, rules), rules) == legal
        can_play = any(isinstance(legal, Play) for legal in view.legal_moves)
        for tried in (Draw(), Pass(), Catch(), Announce(), *map(Play, view.hand)):
            if refusal := why_illegal(view, tried):
                values.add(refusal)
                assert describe(refusal, rules=rules) == refusal.message
                assert not (can_play and "must draw" in refusal.message)
        if state.outcome is None:
            line = describe(view).replace("nothing to draw", "").replace("nor draw", "")
            assert bool(re.search(r"\b[Dd]raw\b", line)) == (Draw() in view.legal_moves)
            assert bool(re.search(r"\b[Pp]ass\b", line)) == (Pass() in view.legal_moves)
    for value in values:
        for lang in ("en", "zh-Hant"):
            assert len(describe(value, rules=rules, lang=lang).splitlines()) == 1


# Each way to offer a card is put in brackets, with a mark for what kind of card it offers.
MARKED = Phrasebook(
    {
        "card": "[{suit}|{rank}]",
        "card.french": "[{suit}|{rank}]",
        "any_suit": "[{suit}|]",
        "any_rank": "[|{rank}]",
        "any_wild": "[wild]",
        "view.act": "an act",
        "view.act.several": "an act",
        "view.more": "[|{rank}]",
        **{f"rank.{rank}": str(rank) for rank in range(100)},
    }
)


def offered_by(view):
    line = describe(view, lang=MARKED)
    wilds = [view.levels[view.player]] if view.levels else view.rules.wild_ranks
    return {
        held
        for held in view.hand
        for way in (f"{held.suit}|{held.rank}", f"{held.suit}|", f"|{held.rank}")
        if f"[{way}]" in line or ("[wild]" in line and held.rank in wilds)
    }, line


@settings(max_examples=settings().max_examples // 2)
@given(testing.games() | testing.games(GALLERY))
def test_a_prompt_offers_the_cards_in_hand_that_can_go_and_no_others(game):
    for view in (view_for(s, seat) for s in game.states() for seat in {s.current_player, 0}):
        offered, line = offered_by(view)
        playable = {legal.card for legal in view.legal_moves if isinstance(legal, Play)}
        assert offered <= playable
        assert offered == playable or re.search("Discard", line)
