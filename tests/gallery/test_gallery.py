"""Each rule of the gallery plays as it is spoken, with each option that it meets."""

import pytest

from crazy8s import (
    Act,
    Card,
    Deck,
    Draw,
    ExtraTurn,
    Forgot,
    InvalidRules,
    Play,
    Reported,
    Rules,
    Skipped,
    Turn,
    apply_move,
    edit_position,
    from_position,
    intervene,
    legal_moves,
    new_game,
    step,
    time_out,
    view_for,
    why_illegal,
)
from crazy8s.gallery import (
    Challenge,
    DiscardAll,
    DrawUntil,
    Gift,
    JumpIn,
    KingBackwards,
    Mercy,
    Partners,
    PlayWhatYouDraw,
    ReturnPenalty,
    Runs,
    SkipsAddUp,
)
from tests.positions import after, card, cards, last_step, moves, position, reason

KING = KingBackwards(card("r11"))
CHALLENGE = Act("challenge", target=0)


def table(rules, *hands, top="r7", pile="", rest="pile", current_player=0, **options):
    rules = Rules().plus(*(rules if isinstance(rules, list) else [rules]), **options)
    where = {"top": top, "pile": pile, "rest": rest, "current_player": current_player}
    return position(*hands, rules=rules, **where)


def counts(state):
    return [len(hand) for hand in state.hands]


def acts(state, seat):
    return [move for move in view_for(state, seat).legal_moves if isinstance(move, Act)]


def reports(made):
    return [(e.name, e.player, e.target, e.count) for e in made.events if type(e) is Reported]


def owing(state):
    return state.current_player, state.turn.draws_owed


def turn_ended_by_host(state):
    return intervene(state, lambda referee: referee.end_turn()).state


def give(short, taker=1):
    return Act("give", card=card(short), target=taker)


# JumpIn


def test_a_copy_of_the_top_card_jumps_in_and_acts_as_usual():
    state = table(JumpIn(), "r3", "b5", "r1 g1", "b6", top="r1", effects={1: "skip"})
    assert view_for(state, 2).legal_moves == moves("r1")
    made = last_step(state, "r1@2")
    assert (made.state.current_player, reports(made)) == (0, [("jumped in", 2, 0, None)])


def test_a_jump_in_that_wins_is_reported_and_the_same_card_in_turn_is_not():
    state = table(JumpIn(), "r7 r3", "b5", "r7", top="r6")
    assert reports(last_step(state, "r7 r7@2")) == [("jumped in", 2, 1, None)]
    assert reports(last_step(table(JumpIn(), "r7 r3", "b5"), "r7")) == []


def test_a_jump_in_on_a_penalty_adds_to_it():
    state = table(JumpIn(), "r2 r3", "b5", "r2 g1", "b6", draw_penalties={2: 2})
    assert owing(after(state, "r2 r2@2")) == (3, 4)


def test_nobody_jumps_in_until_a_gift_has_been_given():
    state = after(table([JumpIn(), Gift()], "g7 g1 b2", "b5", "g7 b6"), "g7")
    assert reason(state, "g7", player=2) == "not_your_turn"
    assert view_for(apply_move(state, give("b2")), 2).legal_moves == moves("g7")


# Challenge


def accused(hand, played="b8g", **options):
    return after(table(Challenge(), hand, "b5 y8", "b6", **options), played)


def test_a_challenged_player_who_held_the_suit_draws_and_the_challenger_plays_on():
    made = step(accused("b8 r3"), CHALLENGE)
    assert (counts(made.state), owing(made.state)) == ([5, 2, 1], (1, 0))
    assert reports(made) == [("guilty", 0, 1, 4)]
    assert (acts(made.state, 1), made.state.notes, made.state.secret_notes) == ([], {}, {})


def test_a_wrong_challenger_draws_more_and_loses_the_turn():
    made = step(accused("b8 g3"), CHALLENGE)
    assert (counts(made.state), owing(made.state)) == ([1, 8, 1], (2, 0))
    assert reports(made) == [("innocent", 0, 1, 6)]


def test_the_penalty_and_the_extra_cards_of_a_challenge_are_settings():
    state = after(table(Challenge(cards=3, extra=1), "b8 g3", "b5"), "b8g")
    assert counts(apply_move(state, CHALLENGE)) == [1, 5]


def test_a_wrong_challenger_keeps_the_turn_if_a_penalty_does_not_end_it():
    assert owing(apply_move(accused("b8 g3", penalty_ends_turn=False), CHALLENGE)) == (1, 0)


def test_the_wild_itself_does_not_count_as_holding_the_suit():
    assert reports(step(accused("r8 g3", "r8g"), CHALLENGE))[0][0] == "innocent"


def test_the_offer_of_a_challenge_leaks_nothing_and_is_the_victims_alone():
    guilty, innocent = accused("b8 r3"), accused("b8 g3")
    assert view_for(guilty, 1) == view_for(innocent, 1)
    assert [acts(guilty, seat) for seat in range(3)] == [[], [CHALLENGE], []]


@pytest.mark.parametrize(
    ("hand", "pile", "verdict"), [("b8 r3", "g1", "guilty"), ("b8 g3", "r1", "innocent")]
)
def test_a_challenge_is_judged_on_the_hand_as_it_was_played_from(hand, pile, verdict):
    forgot = accused(hand, pile=pile, last_card_penalty=1)
    caught = accused(hand, "b8g catch@2", pile=pile, last_card_penalty=1, last_card_catch=True)
    dealt_to = intervene(accused(hand, pile=pile), lambda referee: referee.draw(0, 1)).state
    edited = edit_position(forgot, hands=[cards(pile), cards("b5"), cards("b6")], draw_pile=None)
    for state in forgot, caught, dealt_to, edited:
        assert reports(step(state, CHALLENGE))[0][0] == verdict


@pytest.mark.parametrize(("hand", "verdict"), [("b8 r3", "guilty"), ("b8 g3", "innocent")])
def test_without_its_secret_note_a_challenge_is_judged_on_the_present_hand(hand, verdict):
    state = edit_position(accused(hand), secret_notes={})
    assert reports(step(state, CHALLENGE))[0][0] == verdict


def test_a_stacked_wild_is_challenged_for_the_whole_penalty():
    made = step(accused("b8 r3", "b8b y8g"), Act("challenge", target=1))
    assert (reports(made), counts(made.state)) == ([("guilty", 1, 2, 8)], [1, 9, 1])


def test_only_a_wilds_own_victim_may_challenge_it():
    state = table(Challenge(), "b8 r3", "g2 b5", "b6", draw_penalties={2: 2})
    assert acts(after(state, "b8g g2"), 2) == []
    assert time_out(after(state, "b8g")).state.notes == {}
    assert acts(turn_ended_by_host(after(state, "b8g")), 2) == []


def test_a_player_who_has_gone_out_or_left_cannot_be_challenged():
    assert acts(accused("b8", play_on=True), 1) == []
    assert acts(accused("b8 r3", "b8g resign@0"), 1) == []


# KingBackwards


def king(hand="r11 r1 y5", victim="g1 r3", **options):
    return table(KING, hand, "b5", "b6", victim, **options)


def test_the_king_hits_the_previous_player_and_play_goes_on_after_its_own():
    made = last_step(king(), "r11")
    assert (owing(made.state), reports(made)) == ((3, 5), [("aimed", 0, 3, None)])
    state = after(made.state, "draw")
    assert (counts(state), state.current_player, state.turn) == ([2, 1, 1, 7], 1, Turn())


def test_play_goes_on_after_the_king_however_its_victims_turn_ends():
    state = after(king(effects={3: "cancel"}), "r11")
    ended = time_out(state).state, turn_ended_by_host(state), after(state, "resign")
    assert [owing(each) for each in (*ended, after(state, "r3"))] == [(1, 0)] * 4


def test_the_kings_penalty_may_be_stacked_on_as_usual():
    state = after(king(victim="r2 g1", draw_penalties={2: 2}), "r11 r2 draw")
    assert (counts(state), state.current_player) == ([9, 1, 1, 1], 1)


def test_a_king_that_ends_the_game_hits_the_previous_player_under_final_penalty():
    assert counts(after(king("r11", final_penalty=True), "r11")) == [0, 1, 1, 7]
    assert counts(after(king("r11"), "r11")) == [0, 1, 1, 2]


def test_a_king_that_goes_out_under_play_on_still_aims_backwards():
    state = after(king("r11", play_on=True), "r11")
    assert (owing(state), after(state, "draw").current_player) == ((3, 5), 1)


def test_a_king_with_more_to_follow_keeps_the_turn_and_its_aim():
    state = after(king("r11 g11 y5", several=True), "r11+")
    assert (legal_moves(state), owing(after(state, "g11"))) == (moves("g11"), (3, 5))
    assert owing(time_out(state).state) == (3, 5)


def test_the_kings_victim_has_a_turn_if_a_penalty_does_not_end_it():
    state = after(king(penalty_ends_turn=False, draw_penalties={3: 2}), "r11 draw")
    assert (owing(state), owing(after(state, "r3"))) == ((3, 0), (1, 2))


def test_the_king_goes_against_the_direction_of_play():
    state = after(edit_position(king(), direction=-1), "r11")
    assert (owing(state), after(state, "draw").current_player) == ((1, 5), 3)


def test_between_two_players_the_king_is_an_ordinary_penalty():
    assert owing(after(table(KING, "r11 r1", "b5"), "r11 draw")) == (0, 0)


def test_a_king_aimed_at_somebody_who_leaves_falls_on_the_next_player():
    assert owing(after(king("r11 g11 y5", several=True), "r11+ resign@3 g11")) == (1, 5)


# ReturnPenalty


def test_a_reverse_card_sends_a_penalty_back_and_may_be_answered_in_turn():
    state = after(table(ReturnPenalty(), "r2 b12 r3", "g12 g3", "b6"), "r2")
    assert legal_moves(state) == moves("g12 draw")
    made = last_step(state, "g12")
    assert (owing(made.state), reports(made)) == ((0, 2), [("returned", 1, 0, 2)])
    assert after(made.state, "draw").current_player == 2
    assert owing(after(made.state, "b12")) == (1, 2)


def test_a_penalty_is_returned_although_stacking_is_off():
    state = table(ReturnPenalty(), "r2 r3", "g12 g2", "b6", stack_draws=False)
    assert legal_moves(after(state, "r2")) == moves("g12 draw")


def test_a_reverse_that_also_skips_still_returns_the_penalty():
    state = after(table(ReturnPenalty(), "r2 r3", "g12 g3", reverse_skips=True), "r2 g12")
    assert (owing(state), owing(after(state, "draw"))) == ((0, 2), (1, 0))


def test_two_reverse_cards_together_still_return_the_penalty():
    state = table(ReturnPenalty(), "r2 r3", "g12 b12 g3", "b6", several=True)
    assert owing(after(state, "r2 g12+ b12")) == (0, 2)


def test_a_returned_penalty_that_ends_the_game_is_drawn_under_final_penalty():
    state = table(ReturnPenalty(), "r2 r3", "g12", "b6", final_penalty=True)
    assert counts(after(state, "r2 g12")) == [3, 0, 1]


def test_the_kings_penalty_is_returned_to_the_kings_player():
    state = table([KING, ReturnPenalty()], "r11 r3", "b5", "b6", "g12 g3")
    assert owing(after(state, "r11 g12")) == (0, 5)


def test_a_returned_wild_cannot_be_challenged():
    state = table([Challenge(), ReturnPenalty()], "b8 r3", "g12 g3", "b6")
    assert legal_moves(after(state, "b8g g12")) == (Draw(),)


# SkipsAddUp


def skipped_twice(**options):
    state = table(SkipsAddUp(), "r1 g3 g4 g5", "g1 g6 g7 g9", "b5 g2", **options)
    return after(state, "r1 g1")


def test_whoever_does_not_answer_two_skips_misses_two_turns():
    made = last_step(skipped_twice(), "pass")
    assert (reports(made), made.state.turn.turns_to_miss) == ([("misses", 2, None, 2)], (2,))
    missed = last_step(made.state, "g3 g6")
    assert (missed.events[1], missed.state.current_player) == (Skipped(2), 0)
    assert after(missed.state, "g4 g7").current_player == 2


def test_one_skip_costs_one_turn():
    state = after(table(SkipsAddUp(), "r1 r3", "b5", "b6"), "r1 pass")
    assert (state.turn, state.notes) == (Turn(), {})


def test_skips_played_together_add_up():
    state = table(SkipsAddUp(), "r1 g1 b1 r3", "b5", "b6", several=True)
    assert after(state, "r1+ g1+ b1 pass").turn.turns_to_miss == (1, 1)


def test_a_time_out_does_not_escape_the_skips_and_the_hosts_mercy_leaves_no_count_behind():
    assert time_out(skipped_twice()).state.turn.turns_to_miss == (2,)
    assert after(turn_ended_by_host(skipped_twice()), "g3").notes == {}


def test_a_penalty_still_reaches_a_player_who_is_missing_turns():
    state = after(skipped_twice(draw_penalties={6: 2}), "pass g3 g6")
    assert (owing(state), state.turn.turns_to_miss) == ((2, 2), (2,))


def test_a_player_who_is_missing_turns_may_not_jump_in():
    state = table([SkipsAddUp(), JumpIn()], "r1 g3 g4", "g1 g6", "g3 b5")
    assert view_for(after(state, "r1 g1 pass g3"), 2).legal_moves == ()


# Gift


def gift(hand="g7 g1 b2", played="g7", **options):
    return after(table(Gift(), hand, "b5", "b6", **options), played)


def test_after_a_7_its_player_must_give_a_card_to_anybody():
    gifts = [give(short, seat) for short in ("g1", "b2") for seat in (1, 2)]
    assert list(legal_moves(gift())) == gifts
    for move in moves("draw pass g1"):
        assert why_illegal(gift(), move).message == "Give a card away first"
    state = apply_move(gift(), gifts[-1])
    assert (state.hands[2], state.current_player, acts(state, 1)) == (cards("b2 b6"), 1, [])


def test_a_gift_is_part_of_the_same_turn():
    made = last_step(table(Gift(5), "r5 g1 b2", "b5"), "r5")
    assert (len(made.events), made.turn_ended, made.state.turn.act_owed_to) == (1, False, "gift")


def test_a_gift_is_not_made_of_a_last_card_and_does_not_cut_a_turn_short():
    assert gift("g7 g1").current_player == 1
    assert legal_moves(apply_move(gift("g7 y7 g1 b2", "g7+", several=True), give("b2"))) == moves(
        "y7"
    )


def test_a_gift_keeps_an_extra_turn_and_a_penalty_waits_for_it():
    made = step(gift(effects={7: "play_again"}), give("b2"))
    assert (ExtraTurn(0) in made.events, legal_moves(made.state)) == (True, moves("g1"))
    assert owing(apply_move(gift(draw_penalties={7: 2}), give("b2"))) == (1, 2)


def test_a_gift_is_no_longer_owed_once_the_turn_has_been_ended():
    for state in time_out(gift()).state, turn_ended_by_host(gift()), after(gift(), "resign"):
        assert (state.current_player, state.turn) == (1, Turn())


def test_a_gift_stays_owed_through_what_others_do():
    drew = intervene(gift(), lambda referee: referee.draw(1, 1)).state
    assert [acts(each, 0)[0] for each in (drew, after(gift(), "resign@2"))] == [give("g1")] * 2


def test_a_player_left_with_nothing_to_give_passes():
    state = edit_position(gift(), hands=[cards("g1"), cards("b5"), cards("b6")], draw_pile=None)
    assert (legal_moves(state), after(state, "pass").current_player) == (moves("pass"), 1)


def test_a_huge_hand_at_a_full_table_can_give_any_card_to_anybody():
    deck = Deck.of(["a", "b", "c", "d"], range(30))
    rules = Rules(deck=deck, hand_sizes={16: 1}).plus(Gift())
    hands = [deck.cards[:70], *([each] for each in deck.cards[70:85])]
    state = from_position(rules, hands=hands, discard_pile=[Card("d", 7)])
    assert len(legal_moves(apply_move(state, Play(Card("a", 7))))) == 69 * 15


def test_a_penalty_is_not_returned_to_a_bystander_when_its_giver_has_left():
    state = after(table(ReturnPenalty(), "r2 r3", "g12 g3", "b6", "b7"), "r2")
    removed = intervene(state, lambda referee: referee.remove(0)).state
    went_out = after(table(ReturnPenalty(), "r2", "g12 g3", "b6", "b7", play_on=True), "r2")
    for gone in after(state, "resign@0"), removed, went_out:
        assert (reason(gone, "g12"), legal_moves(gone)) == ("draws_owed", (Draw(),))


def test_a_penalty_goes_back_past_a_seat_that_has_left_or_just_joined():
    state = after(table(ReturnPenalty(), "r2 r3", "b6", "g12 g3", "b7"), "resign@1 r2")
    assert owing(after(state, "g12")) == (0, 2)
    state = after(table(ReturnPenalty(), "g12 g3", "b6", "r2 r3", current_player=2), "r2")
    joined = intervene(state, lambda referee: referee.add_seat(1)).state
    assert owing(after(joined, "g12")) == (2, 2)


def test_the_first_cards_penalty_has_nobody_to_go_back_to():
    rules = Rules(hand_sizes={3: 1}, starter_acts=True).plus(ReturnPenalty())
    assert legal_moves(new_game(3, rules, order=cards("g12 b5 b6 r2"))) == (Draw(),)


# DiscardAll


def test_a_10_takes_all_of_its_suit_with_it():
    made = last_step(table(DiscardAll(), "r10 r1 r3 b4", "b5"), "r10")
    assert (made.state.hands[0], reports(made)) == (cards("b4"), [("discards", 0, None, 2)])
    assert after(table(DiscardAll(5), "r5 r1", "b5"), "r5").outcome.winners == (0,)


def test_several_10s_take_their_suits_after_the_last_of_them():
    state = after(table(DiscardAll(), "r10 g10 r3 g4 b4", "b5", several=True), "r10+")
    assert (legal_moves(state), after(state, "g10").hands[0]) == (moves("g10"), cards("b4"))


def test_a_10_does_not_take_a_last_card_that_may_not_finish():
    state = after(table(DiscardAll(), "r10 r1 r3", "b5", no_finish_on=[3]), "r10")
    assert (state.hands[0], state.outcome) == (cards("r3"), None)


def test_a_10_does_not_take_the_cards_drawn_for_forgetting_the_last_card():
    state = table(DiscardAll(), "r10 b4", "b5", pile="r1", last_card_penalty=1)
    assert after(state, "r10").hands[0] == cards("r1 b4")


@pytest.mark.parametrize("catch", [False, True])
def test_whoever_goes_out_with_a_10_is_not_fined_for_a_last_card(catch):
    state = table(DiscardAll(), "r10 r3", "b5", last_card_penalty=2, last_card_catch=catch)
    made = last_step(state, "r10")
    assert (made.state.outcome.winners, made.drawn) == ((0,), ())
    assert not any(isinstance(event, Forgot) for event in made.events)
    assert after(state, "r10") == made.state


def test_whoever_counts_down_with_a_10_is_not_fined_either():
    state = after(table(DiscardAll(), "r10 r3", "b5", last_card_penalty=2, countdown=True), "r10")
    assert (state.levels[0], counts(state)) == (7, [7, 1])


def test_a_last_card_that_may_not_be_finished_on_is_still_fined():
    state = table(DiscardAll(), "r10 r3", "b5", pile="g1 g2", last_card_penalty=2, no_finish_on=[3])
    assert Forgot(0) in last_step(state, "r10").events


# Runs


def test_a_run_goes_as_one_move_if_its_lowest_card_fits_and_none_of_it_acts():
    state = table(Runs(), "g7 g8 g9 g10 b1 b2 b3", "b5", "b6", effects={9: "skip"})
    assert acts(state, 0) == [Act(f"run of {n}", card=card("g7")) for n in (3, 4)]
    state = apply_move(state, acts(state, 0)[0])
    assert (state.hands[0], state.top_card) == (cards("g10 b1 b2 b3"), card("g9"))
    assert state.current_player == 1


def test_a_run_may_not_go_out_on_a_card_that_may_not_finish():
    state = table(Runs(shortest=2), "r1 r2 r3", "b5", no_finish_on=[3])
    assert acts(state, 0) == [Act("run of 2", card=each) for each in cards("r1 r2")]


def test_no_run_answers_a_penalty_or_follows_more_or_a_drawn_card():
    penalty = after(table(Runs(), "r2 b1", "g2 g3 g4", draw_penalties={2: 2}), "r2")
    more = after(table(Runs(), "r2 g2 g3 g4", "b5", several=True), "r2+")
    drew = after(table([Runs(), PlayWhatYouDraw()], "r2 r3", "b5", pile="r1"), "draw")
    assert [acts(each, each.current_player) for each in (penalty, more, drew)] == [[], [], []]


def test_every_run_can_be_offered_at_once_in_any_deck_that_is_accepted():
    def nearly_all_wild(ranks):
        deck = Deck.of(["a", "b", "c", "d"], range(ranks))
        rules = Rules(deck=deck, hand_sizes={2: 1}, wild_ranks=range(ranks - 1))
        return rules.plus(Runs(), wild_play="any_time")

    rules = nearly_all_wild(92)
    *hand, other, top = rules.deck.cards
    state = from_position(rules, hands=[hand, [other]], discard_pile=[top])
    assert len(acts(state, 0)) > 16_000
    with pytest.raises(InvalidRules, match=r"'runs'.*16,744 different runs"):
        nearly_all_wild(93)


# DrawUntil


@pytest.mark.parametrize(("hand", "held", "name"), [("b5", 3, "draws"), ("g5", 1, "has suit")])
def test_after_a_wild_the_next_player_draws_until_they_have_the_suit(hand, held, name):
    made = last_step(table(DrawUntil(), "b8 b1", hand, "b6", pile="y1 g1 g2"), "b8g")
    assert (counts(made.state)[1], made.state.current_player) == (held, 2)
    assert reports(made) == [(name, 1, None, None)]


def test_the_penalty_of_such_a_wild_still_falls_on_that_player():
    assert owing(after(table(DrawUntil(), "b8 b1", "g5", draw_penalties={8: 4}), "b8g")) == (1, 4)


def test_that_drawing_stops_when_there_is_no_card_to_draw():
    state = table(DrawUntil(), "b8 b1", "b5", rest="discards", empty_pile="pass")
    assert counts(after(state, "b8g")) == [1, 1]


def test_a_wild_from_the_kings_victim_hits_whoever_is_really_next():
    options = {"penalty_ends_turn": False, "wild_play": "any_time"}
    state = table([KING, DrawUntil()], "r11 r1", "g5", "b6", "b8", **options)
    made = last_step(state, "r11 draw b8g")
    assert (reports(made), made.state.current_player) == ([("has suit", 1, None, None)], 2)


# The others


def test_drawing_is_free_but_a_drawn_card_that_can_be_played_must_be():
    state = after(table(PlayWhatYouDraw(), "r3", "b5", pile="g1 r4"), "draw")
    assert (legal_moves(state), legal_moves(after(state, "draw"))) == ((Draw(),), moves("r4"))
    assert time_out(after(state, "draw")).state.current_player == 1


def test_whoever_holds_too_many_cards_is_out():
    state = table(Mercy(9), "g1 g2 g3 g4 g5 g6 g9 g10", "b5", "b6")
    made = last_step(state, "draw")
    assert (made.state.resigned, reports(made)) == ((0,), [("too many", 0, None, 9)])
    assert time_out(state).state.resigned == (0,)


def test_a_hand_that_the_host_made_too_big_is_out_after_the_next_move():
    state = intervene(table(Mercy(9), "r3 r4", "b5", "b6"), lambda referee: referee.draw(2, 8))
    assert after(state.state, "r3").resigned == (2,)


def test_opposite_seats_win_together():
    assert after(table(Partners(), "r3", "b5", "b6", "g1"), "r3").outcome.winners == (0, 2)
    six = table(Partners(), "r3", "b1", "b2", "b3", "b4", "b5", hand_sizes={6: 5})
    assert after(six, "r3").outcome.winners == (0, 3)


@pytest.mark.parametrize(("empty_pile", "kept"), [("reshuffle", True), ("pass", False)])
def test_the_last_card_of_the_draw_pile_may_be_kept_only_where_it_could_come_round(
    empty_pile, kept
):
    state = table(PlayWhatYouDraw(), "b3", "b5", pile="r1", rest="hand", empty_pile=empty_pile)
    assert legal_moves(after(state, "draw")) == moves("r1 pass" if kept else "r1")
