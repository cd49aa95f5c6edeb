"""Each reason to refuse a move, its message, and which comes first."""

import pickle

import pytest

from crazy8s import (
    Card,
    Deck,
    Draw,
    IllegalMove,
    Play,
    Reason,
    Refusal,
    Rules,
    Turn,
    apply_move,
    deal,
    from_position,
    legal_moves,
    new_game,
    presets,
    step,
    view_for,
    why_illegal,
)
from tests.one_line_rules import rule
from tests.positions import OWES_DRAWS, OWES_TWO, after, card, move, position, reason

STATE = position("r3 b4 b8", "b5", "", top="r7", resigned=[2], revision=4)
OVER = after(position("r3", "b5"), "r3")
NO_PLAY = position("b4", "b5")
OWING = position("r3 b4 b8", "b5", **OWES_DRAWS)
AT_LIMIT = position("b4", "b5", rules=Rules(draw_limit=1), turn=Turn(cards_drawn=1))

# Where it can, each move also breaks the rules that come later, to show the order.
CASES = [
    ("game_over", OVER, move("g1"), {"player": 9, "revision": 9}, "The game is over"),
    (
        "stale",
        STATE,
        move("g1"),
        {"player": 9, "revision": 3},
        "The game has moved on since that move was chosen: look again",
    ),
    ("not_seated", STATE, move("resign"), {"player": 2}, "You have no seat in this game"),
    ("not_your_turn", STATE, move("g1"), {"player": 1}, "It is not your turn"),
    ("card_not_held", STATE, move("g1g"), {}, "You do not hold green 1"),
    ("card_not_held", STATE, Play(Card("pink", 100)), {}, "You do not hold pink 100"),
    (
        "call_not_allowed",
        OWING,
        Play(card("b4"), "pink"),
        {},
        "Blue 4 is not wild: play it without a call",
    ),
    ("unknown_suit", OWING, Play(card("b8"), "pink"), {}, "'pink' is not a suit of this deck"),
    ("draws_owed", OWING, move("b4"), {}, "Draw 2 cards, or add a penalty card that fits"),
    ("draws_owed", OWING, move("pass"), {}, "Draw 2 cards, or add a penalty card that fits"),
    ("no_match", STATE, move("b4"), {}, "Blue 4 does not go on red 7: play a red card or a 7"),
    (
        "no_match",
        position("b4", "b5", top="b8g"),
        move("b4"),
        {},
        "Blue 4 does not follow the call of green: play a green card",
    ),
    (
        "wild_held_back",
        STATE,
        move("b8"),
        {},
        "Blue 8 is a last resort: play a card that matches first",
    ),
    (
        "needs_pair",
        position("b8", "b5", **OWES_TWO),
        move("b8"),
        {},
        "You must discard two cards, and no card of yours would follow blue 8",
    ),
    (
        "call_required",
        position("b8 g4", "b5", **OWES_TWO),
        move("b8"),
        {},
        "Blue 8 is wild: call the suit to follow",
    ),
    ("must_play", STATE, move("draw"), {}, "You have a card to play, so you must play"),
    ("must_play", STATE, move("pass"), {}, "You have a card to play, so you must play"),
    (
        "nothing_to_draw",
        position("b4", "b5", rest="hand", rules=AT_LIMIT.rules, turn=AT_LIMIT.turn),
        move("draw"),
        {},
        "There are no cards left to draw",
    ),
    ("draw_limit", AT_LIMIT, move("draw"), {}, "You may draw only 1 card in a turn"),
    ("must_draw", NO_PLAY, move("pass"), {}, "You may not pass while you can draw"),
]


# Likewise for the reasons that need an option. Their wording is tested with `text`.
FUSSY = Rules(
    wild_on_wild=False,
    no_finish_on=[4, 8],
    house_rules=[rule(forbids=lambda at, play: "No" if play.card.rank in (4, 8, 9) else None)],
)
SWAPS = Rules(effects={3: "swap_hands", 8: "swap_hands"}, wild_play="any_time")
EXPOSED = position("r3", "b5", exposed=[0], rules=Rules(last_card_penalty=1, last_card_catch=True))
SAID_MORE = position("r3 b7", "b5", turn=Turn(more=True), rules=Rules(several=True))
FACING_SKIP = position("r3", "b5", turn=Turn(facing_skip=True), rules=Rules(answer_skips=True))
DREW = position("r3 b4", "b5", pile="g1", rules=Rules(drawn_card_only=True, must_play=False))
OPTION_CASES = [
    ("gone_out", position("r3", "b5", "", finished=[2], rules=Rules(play_on=True)), "g1@2"),
    ("nobody_to_catch", STATE, "catch@1"),
    ("nobody_to_catch", EXPOSED, "catch@0"),
    ("not_exposed", STATE, "announce@0"),
    ("not_exposed", EXPOSED, "announce@1"),
    ("same_rank_only", SAID_MORE, "r3"),
    ("same_rank_only", SAID_MORE, "draw"),
    ("same_rank_only", SAID_MORE, "pass"),
    ("same_rank_only", position("r3", "b5", turn=SAID_MORE.turn, rules=SAID_MORE.rules), "draw"),
    ("facing_skip", FACING_SKIP, "r3"),
    ("facing_skip", FACING_SKIP, "draw"),
    ("drawn_card_only", after(DREW, "draw"), "r3"),
    ("no_match", after(DREW, "draw"), "b4"),
    ("wild_must_match", position("b8", "b5", rules=Rules(wild_play="must_match")), "b8"),
    ("wild_on_wild", position("b8", "b5", top="r8g", rules=FUSSY), "b8"),
    ("cannot_finish", position("r4", "b5", rules=FUSSY), "r4:1+!"),
    ("house_rule", position("r3 b8", "b5", rules=FUSSY), "b8"),
    ("choice_not_allowed", STATE, "r3:1+!"),
    ("choice_not_allowed", position("r3 b4", "b5", rules=SWAPS), "r3:0"),
    ("call_required", position("b8 b4", "b5", rules=SWAPS), "b8"),
    ("call_required", position("b8 b4", "b5", rules=SWAPS), "b8:1"),
    ("choice_required", position("b8 b4", "b5", rules=SWAPS), "b8g+!"),
    ("more_not_allowed", STATE, "r3+!"),
    ("announce_not_allowed", STATE, "r3!"),
    ("not_offered", STATE, "knock@1"),
]


def test_every_reason_for_refusing_a_move_has_a_case():
    assert {case[0] for case in CASES + OPTION_CASES} == set(Reason) - {Reason.UNFAIR_UNDO}


@pytest.mark.parametrize(("why", "state", "sent"), OPTION_CASES, ids=[c[0] for c in OPTION_CASES])
def test_each_option_refuses_with_a_reason_of_its_own(why, state, sent):
    with pytest.raises(IllegalMove) as caught:
        after(state, sent)
    assert caught.value.refusal.reason == why


@pytest.mark.parametrize(
    ("why", "state", "made", "sender", "message"), CASES, ids=[case[0] for case in CASES]
)
def test_a_refusal_gives_the_first_reason_and_a_message(why, state, made, sender, message):
    refusal = why_illegal(state, made, **sender)
    assert (refusal.reason, refusal.message) == (why, message)
    for function in (apply_move, step):
        with pytest.raises(IllegalMove) as caught:
            function(state, made, **sender)
        assert (caught.value.refusal, str(caught.value)) == (refusal, message)


def test_a_refusal_carries_its_facts():
    rules = OWING.rules.replace(draw_limit=3)
    state = position("b8", "b5", top="r8g", turn=OWING.turn, rules=rules)
    assert why_illegal(state, move("b8y")) == Refusal(
        reason=Reason.DRAWS_OWED,
        message="Draw 2 cards, or add a penalty card that fits",
        card=card("b8"),
        call="yellow",
        top_card=card("r8"),
        called_suit="green",
        suit_to_follow="green",
        draws_owed=2,
        draw_limit=3,
    )


def test_a_french_deck_is_refused_in_its_own_words():
    queen = Card("spades", 12)
    hands, discards = [[queen], [Card("clubs", 3)]], [Card("hearts", 1)]
    state = from_position(presets.classic(), hands=hands, discard_pile=discards)
    assert why_illegal(state, Play(queen)).message == (
        "The queen of spades does not go on the ace of hearts: play a heart or an ace"
    )


def test_hearts_outside_a_french_deck_have_no_queen():
    state = new_game(2, Rules(deck=Deck.of(["hearts"], range(99))), order=[Card("hearts", 1)])
    assert why_illegal(state, Play(Card("hearts", 1), "hearts")).message.startswith("Hearts 1 is")


def test_a_card_that_the_deck_lacks_is_not_mistaken_for_its_first():
    assert why_illegal(position("r1", "b5"), Play(Card("pink", 1))).reason == "card_not_held"


def test_a_refusal_of_a_draw_has_no_card():
    refusal = why_illegal(STATE, Draw())
    assert (refusal.card, refusal.call) == (None, None)


def test_a_call_that_leaves_no_second_card_needs_a_pair():
    assert reason(position("b8 g4", "b5", **OWES_TWO), "b8r") == "needs_pair"


@pytest.mark.parametrize("bad", [None, True, False, "0", -1, 0.0, [0], 10**100])
def test_a_failed_look_up_never_turns_a_check_off(bad):
    listed = legal_moves(NO_PLAY)[0]
    for sender, why in [({"player": bad}, "not_seated"), ({"revision": bad}, "stale")]:
        assert why_illegal(view_for(NO_PLAY, 0), listed, **sender).reason == why
        with pytest.raises(IllegalMove) as caught:
            apply_move(NO_PLAY, listed, **sender)
        assert caught.value.refusal.reason == why


def test_a_move_listed_for_another_state_is_checked():
    legal_moves(NO_PLAY)
    with pytest.raises(IllegalMove):
        apply_move(NO_PLAY, legal_moves(STATE)[0])


def test_a_view_judges_for_its_viewer_alone():
    assert reason(view_for(STATE, 0), "r3", player=0, revision=4) is None
    assert reason(view_for(STATE, 1), "b5") == "not_your_turn"
    assert reason(view_for(STATE, 1), "resign") is None
    assert reason(view_for(STATE, 1), "r3", player=0) == "not_seated"
    assert reason(view_for(STATE, 0), "r3", player=1) == "not_seated"
    assert reason(view_for(STATE, None), "r3") == "not_seated"


@pytest.mark.parametrize(
    ("thing", "message"),
    [
        (Draw, r"^Draw is a class: write Draw\(\)$"),
        (Play, r"write Play\(card\)"),
        (card("r3"), r"write Play\(card\)"),
        ("draw", "Resign, Catch, Announce or Act, not 'draw'"),
        (None, "not None"),
    ],
)
@pytest.mark.parametrize("function", [apply_move, step, why_illegal])
def test_what_is_no_move_is_a_type_error(function, thing, message):
    with pytest.raises(TypeError, match=message):
        function(OVER, thing)


@pytest.mark.parametrize("function", [apply_move, step, why_illegal, view_for])
def test_what_is_no_state_is_a_type_error(function):
    with pytest.raises(TypeError, match=r"GameState, not a value of type Step; pass its \.state"):
        function(deal(2), Draw())


def test_a_view_is_no_state():
    with pytest.raises(
        TypeError, match=r"GameState, not a value of type PlayerView; .*view.legal_moves"
    ):
        legal_moves(view_for(STATE, 0))


def test_a_refusal_repeats_little_of_a_move_and_no_control_character():
    text = "\x1b[2J" + "x" * 10_000
    for made in (Play(card("b8"), text), Play(Card(text, 1))):
        refusal = why_illegal(STATE, made)
        assert "x" * 64 not in repr(refusal)
        assert refusal.message.isprintable()


def test_the_error_survives_a_trip_to_another_process():
    error = IllegalMove(why_illegal(STATE, Draw()))
    assert pickle.loads(pickle.dumps(error)).refusal == error.refusal
