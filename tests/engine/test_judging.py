"""Which cards may be played, under the options that widen or narrow the choice."""

import pytest

from crazy8s import (
    Act,
    Card,
    Deck,
    Draw,
    Pass,
    Rules,
    Turn,
    from_position,
    legal_moves,
    view_for,
    why_illegal,
)
from tests.one_line_rules import rule
from tests.positions import (
    OWES_DRAWS,
    VARIATIONS,
    after,
    card,
    moves,
    position,
    reason,
)

ANY_CALL = "b8r b8y b8g b8b"
NO_THREES = rule(forbids=lambda at, play: "No 3s" if play.card.rank == 3 else None)


@pytest.mark.parametrize(
    ("top", "legal"),
    [("b7", f"b4 {ANY_CALL}"), ("r7", "draw"), ("r8g", ANY_CALL)],
)
def test_a_wild_that_must_match_needs_the_suit_or_the_rank_and_is_not_held_back(top, legal):
    state = position("b4 b8", "b5", top=top, rules=Rules(wild_play="must_match"))
    assert legal_moves(state) == moves(legal)


@pytest.mark.parametrize(("top", "legal"), [("r9b", ANY_CALL), ("b9r", "draw")])
def test_a_wild_that_must_match_follows_the_call_and_not_the_card_under_it(top, legal):
    state = position("b8", "b5", top=top, rules=Rules(wild_play="must_match", wild_ranks=[8, 9]))
    assert legal_moves(state) == moves(legal)


@pytest.mark.parametrize(("top", "legal"), [("r8g", "draw"), ("r8", ANY_CALL), ("r7", ANY_CALL)])
def test_without_wild_on_wild_no_wild_goes_while_a_suit_stands_called(top, legal):
    state = position("b8 b4", "b5", top=top, rules=Rules(wild_on_wild=False, starter="any"))
    assert legal_moves(state) == moves(legal)


def test_without_wild_on_wild_other_cards_follow_a_call():
    state = position("g4 b8", "b5", top="r8g", rules=Rules(wild_on_wild=False))
    assert legal_moves(state) == moves("g4")


@pytest.mark.parametrize(
    ("hand", "legal"),
    [("b8", "draw"), ("r3", "draw"), ("r5", "draw"), ("r1", "r1"), ("b3", "b3"), ("r3 b4", "r3")],
)
def test_the_ranks_and_cards_not_to_finish_on_are_refused_only_as_the_last_card(hand, legal):
    rules = Rules(no_finish_on=[8, card("r3"), card("r5")])
    top = "b7" if hand == "b3" else "r7"
    assert legal_moves(position(hand, "b5", top=top, rules=rules)) == moves(legal)


def test_whoever_may_not_finish_and_cannot_draw_passes():
    state = position("r3", "b5", rest="hand", rules=Rules(no_finish_on=[3]))
    assert legal_moves(state) == moves("pass")


@pytest.mark.parametrize("wild_play", ["strict", "last_resort"])
def test_a_play_that_is_struck_out_holds_no_wild_back(wild_play):
    rules = Rules(wild_play=wild_play, house_rules=[NO_THREES])
    assert legal_moves(position("r3 b8", "b5", rules=rules)) == moves(ANY_CALL)
    assert legal_moves(position("r3 r4 b8", "b5", rules=rules)) == moves("r4")


def test_a_card_that_a_house_rule_allows_holds_wilds_back():
    rules = Rules(house_rules=[rule(allows=lambda at, card: card.rank == 4)])
    assert reason(position("b4 b8", "b5", rules=rules), "b8g") == "wild_held_back"


def test_a_wild_with_one_call_left_is_held_back_too():
    rules = Rules(deck=Deck.of(["red"], range(1, 13)), hand_sizes={2: 1})
    assert legal_moves(position("r3 r8", "r5", rules=rules)) == moves("r3")


def test_a_last_resort_is_held_back_on_a_wild_with_nothing_called():
    state = position("r3 b8", "b5", top="r8", rules=Rules(starter="any"))
    assert legal_moves(state) == moves("r3")


@pytest.mark.parametrize(
    ("turn", "options", "instead"),
    [
        (Turn(draws_owed=2), {"draw_penalties": {3: 2, 8: 4}}, "draw"),
        (Turn(facing_skip=True), {"effects": {3: "skip", 8: "skip"}, "answer_skips": True}, "pass"),
    ],
)
def test_wilds_are_held_back_only_in_an_ordinary_turn(turn, options, instead):
    state = position("r3 b8", "b5", turn=turn, rules=Rules(**options))
    assert legal_moves(state) == moves(f"r3 {ANY_CALL} {instead}")


# After a draw

DRAWN_ONLY = Rules(drawn_card_only=True, must_play=False, draw_ends_turn="never")


@pytest.mark.parametrize(
    ("pile", "drawing", "legal"),
    [("r5", "draw", "r5 draw"), ("g1", "draw", "draw"), ("r5 r6", "draw draw", "r6 draw")],
)
def test_after_drawing_only_the_card_drawn_last_may_be_played(pile, drawing, legal):
    state = after(position("r3 b4", "b5", pile=pile, rules=DRAWN_ONLY), drawing)
    assert legal_moves(state) == moves(legal)


def test_the_twin_of_the_card_drawn_is_as_good():
    rules = DRAWN_ONLY.replace(deck=Deck.of(["red", "blue"], range(1, 13), copies=2))
    state = after(position("r3 r4", "b5", pile="r3", rules=rules), "draw")
    assert legal_moves(state) == moves("r3 draw")


def test_a_wild_just_drawn_is_not_held_back_by_cards_that_may_not_be_played():
    state = after(position("r3", "b5", pile="b8", rules=DRAWN_ONLY), "draw")
    assert reason(state, "b8g") is None


def test_the_card_drawn_is_shown_to_its_holder_alone_and_for_that_turn_alone():
    state = after(position("r3", "b5", pile="r5", rules=DRAWN_ONLY), "draw")
    assert [view_for(state, seat).drawn_card for seat in (0, 1, None)] == [card("r5"), None, None]
    assert (state.drawn_card, after(state, "r5").drawn_card) == (card("r5"), None)


@pytest.mark.parametrize("first", ["draw", "r3 draw"])
def test_no_card_is_singled_out_in_a_turn_that_began_with_two_discards_owed(first):
    rules = DRAWN_ONLY.replace(effects={2: "play_two"})
    state = after(position("r3 r4", "b5", pile="g1", turn=Turn(plays_owed=2), rules=rules), first)
    assert (state.drawn_card, reason(state, "r4")) == (None, None)


@pytest.mark.parametrize(
    ("house_rule", "drawn", "next_player"),
    [(NO_THREES, "r3", 0), (NO_THREES, "r4", 1), (rule(allows=lambda at, card: True), "g1", 1)],
)
def test_a_draw_ends_the_turn_on_a_card_that_could_now_be_played(house_rule, drawn, next_player):
    rules = Rules(house_rules=[house_rule], must_play=False)
    state = after(position("b4", "b5", pile=drawn, rules=rules), "draw")
    assert state.current_player == next_player


# Looking ahead for a pair

OWES_TWO = {"turn": Turn(plays_owed=2)}


def test_a_second_card_that_would_be_struck_out_makes_no_pair():
    rules = Rules(effects={2: "play_two"}, no_finish_on=[4])
    assert legal_moves(position("r3 r4", "b5", rules=rules, **OWES_TWO)) == moves("r4")


def test_looking_ahead_runs_no_action_and_the_second_card_is_judged_afresh():
    rules = Rules(effects={2: "play_two", 3: "swap_hands"})
    state = after(position("r3 r4", "b5", rules=rules, **OWES_TWO), "r3:1")
    assert (state.current_player, legal_moves(state)) == (0, moves("draw"))


def test_looking_ahead_runs_no_after_play():
    played = []
    spy = rule(after_play=lambda table, play: played.append(play))
    rules = Rules(effects={2: "play_two"}, house_rules=[spy])
    assert legal_moves(position("r3 r4", "b5", rules=rules, **OWES_TWO)) == moves("r3 r4")
    assert played == []


def test_plays_are_listed_by_card_call_and_choice_then_more_then_announce():
    rules = Rules(effects={8: "swap_hands"}, wild_play="any_time")
    state = position("b8 r3", "b5", "y5", rules=rules)
    assert legal_moves(state)[:4] == moves("r3 b8r:1 b8r:2 b8y:1")
    state = position("r3 b3", "b5", top="g3", rules=Rules(several=True, last_card_penalty=1))
    assert legal_moves(state) == moves("r3+! r3+ r3! r3 b3+! b3+ b3! b3")


def test_a_player_who_has_a_pair_may_not_draw():
    assert reason(position("r3 r4 b9", "b5", rules=VARIATIONS, **OWES_TWO), "draw") == "must_play"


def test_a_penalty_cannot_be_drawn_from_nothing():
    assert reason(position("b9", "b5", rest="hand", **OWES_DRAWS), "draw") == "nothing_to_draw"


def test_a_rule_that_insists_knows_the_playable_cards_when_a_draw_is_validated():
    picky = rule(insists=lambda at: "Play the 3" if card("r3") in at.playable() else None)
    rules = Rules(must_play=False, house_rules=[picky])
    assert reason(position("r3 b1", "b5", rules=rules), "draw") == "house_rule"
    assert reason(position("r4 b1", "b5", rules=rules), "draw") is None


@pytest.mark.parametrize("must_play", [True, False])
@pytest.mark.parametrize("move", [Draw(), Pass(), Act("knock")], ids=repr)
def test_judging_a_draw_pass_or_act_does_not_list_the_plays(move, must_play):
    asked = []
    spy = rule(choices=lambda at, card: asked.append(card) or [1], offers=lambda at: [Act("knock")])
    deck = Deck.of(["a", "b"], range(50))
    rules = Rules(deck=deck, must_play=must_play, house_rules=[spy])
    hands = [deck.cards[1:50], [Card("b", 1)]]
    why_illegal(from_position(rules, hands=hands, discard_pile=[Card("a", 0)]), move)
    assert asked == []
