"""Points and matches."""

import attrs
import pytest

from crazy8s import (
    Card,
    Draw,
    IllegalMove,
    InvalidPosition,
    InvalidRules,
    Pass,
    Resign,
    Rules,
    Turn,
    gallery,
    view_for,
    wire,
)
from crazy8s.scoring import Match, RoundResult, Scoring
from tests.one_line_rules import rule
from tests.positions import card, cards, match_at, move, position, send


def went_out(*hands, **more):
    return send(match_at(position("r3", *hands), **more), move("r3"), player=0)


def test_a_card_is_worth_fifty_if_wild_and_otherwise_its_rank_up_to_ten():
    assert went_out("b1 b9 b10 b12 b8").scores == (1 + 9 + 10 + 10 + 50, 0)


def test_points_outrank_the_usual_worth():
    assert went_out("b1 b8 b3", points={8: 20, 1: 0}).scores == (23, 0)


def test_a_cards_own_points_outrank_its_ranks():
    assert went_out("b7 g7 y7", points={7: 1, card("g7"): 14}).scores == (16, 0)


def test_a_score_depends_on_ranks_and_not_on_a_cards_place_in_the_deck():
    assert went_out("r4", "y4", "b4", style="penalty").scores == (0, 4, 4, 4)


@pytest.mark.parametrize(("style", "scores"), [("collect", (11, 11, 0)), ("penalty", (0, 0, 11))])
def test_each_winner_of_a_blocked_round_collects_and_none_pays(style, scores):
    rules = Rules(empty_pile="pass")
    state = position("b3", "b4", "b5 b6", rest="discards", rules=rules, turn=Turn(idle_passes=2))
    assert send(match_at(state, style=style), Pass(), player=0).scores == scores


def blocked_with(*hands, play_on=False, **more):
    rules = Rules(empty_pile="pass", play_on=play_on)
    turn = Turn(idle_passes=sum(map(bool, hands)) - 1)
    state = position(*hands, rest="discards", rules=rules, turn=turn, **more)
    return send(match_at(state, blocked="points"), Pass(), player=0)


def test_blocked_points_gives_the_round_to_the_lowest_points_and_leaves_the_outcome():
    match = blocked_with("b10", "b1 b2", "g1 g2")
    assert (match.state.outcome.winners, match.scores) == ((0,), (0, 10, 10))
    assert match.result.winners == match.events()[-1].winners == (1, 2)


def test_blocked_points_passes_over_those_who_resigned():
    assert blocked_with("b10", "b1 b2", "", resigned=[2]).scores == (0, 10, 0)


def test_blocked_points_does_not_apply_once_somebody_has_gone_out():
    assert blocked_with("b10", "b1 b2", "", play_on=True, finished=[2]).scores == (0, 0, 13)


def test_blocked_points_ignores_levels_and_counts_the_rules_own_wild_rank():
    state = position("r3 b8", "b5 b6", rules=Rules(countdown=True, max_moves=1), levels=[2, 5])
    match = send(match_at(state, blocked="points"), move("r3"), player=0)
    assert (match.state.outcome.winners, match.scores) == ((0,), (0, 50))


def test_a_final_penalty_counts_towards_the_score():
    state = position(
        "r2", "b4", pile="g5 g6", rules=Rules(draw_penalties={2: 2}, final_penalty=True)
    )
    assert send(match_at(state), move("r2"), player=0).scores == (15, 0)


def test_a_rounds_result_shows_the_hands_as_scored_only_once_it_is_over():
    match = send(match_at(position("r3", "b4", "b5 b8")), Resign(), player=2)
    assert match.result is match.view_for(0).result is None
    match = send(match, move("r3"), player=0)
    hands = (), cards("b4"), cards("b5 b8")
    assert match.result == RoundResult(hands=hands, gains=(59, 0, 0), winners=(0,))


def test_a_match_view_has_one_seats_view_and_the_score():
    match = went_out("b4", target=4)
    seen = match.view_for(None)
    assert (seen.view, seen.result) == (view_for(match.state, None), match.result)
    assert (seen.scoring, seen.round, seen.scores, seen.winners) == (match.scoring, 1, (4, 0), (0,))


def test_a_match_with_a_handicap_or_an_edited_record_loads():
    match = Match.new(2, seed=1)
    for changed in attrs.evolve(match, scores=(30, -5)), match.edit(hands=match.state.hands[::-1]):
        assert wire.loads(wire.dumps(changed, include_secrets=True), Match) == changed


def test_a_hand_given_up_counts_as_still_held():
    match = send(match_at(position("r3", "b4", "b8 b5"), style="penalty"), Resign(), player=2)
    assert match.scores == (0, 0, 0)
    assert send(match, move("r3"), player=0).scores == (0, 4, 55)


def test_the_match_ends_with_the_round_that_reaches_the_target():
    assert went_out("b4", scores=(95, 0)).winners is None
    assert went_out("b5", scores=(95, 0)).winners == (0,)
    assert went_out("b5", "b6", scores=(6, 95, 0), style="penalty").winners == (0, 2)


def test_the_match_ends_after_max_rounds():
    assert Match.new(2, scoring=Scoring(max_rounds=1)).winners is None
    assert went_out("b4", max_rounds=1).winners == (0,)


def test_the_start_moves_clockwise_and_the_revision_counts_on():
    match, starts = Match.new(2, scoring=Scoring(target=1000), seed=1), []
    for _ in range(3):
        starts.append(match.state)
        assert match.record.opening[-1].player == match.state.current_player
        match = send(match, Resign(), player=0).next_round()
    assert [(s.current_player, s.revision, s.moves_made) for s in starts] == [
        (0, 0, 0),
        (1, 2, 0),
        (0, 4, 0),
    ]
    assert len({state.draw_pile for state in starts}) == 3
    assert (match.round, match.state.resigned) == (4, ())


def test_a_round_is_neither_cut_short_nor_added():
    with pytest.raises(InvalidPosition, match="before this one is over"):
        Match.new(2).next_round()
    with pytest.raises(InvalidPosition, match="the match is over"):
        went_out("b4", target=4).next_round()
    with pytest.raises(IllegalMove):
        send(went_out("b4"), Draw(), player=1)


@pytest.mark.parametrize(
    "bad",
    [
        {"points": {8: -1}},
        {"points": {"8": 1}},
        {"style": "x"},
        {"target": 0},
        {"max_rounds": 0},
        {"blocked": "rank"},
    ],
)
def test_bad_scoring_is_refused_by_name(bad):
    with pytest.raises(InvalidRules, match=f"^{next(iter(bad))}"):
        Scoring(**bad)


def test_a_bad_match_is_refused():
    with pytest.raises(InvalidPosition, match="number of players"):
        Match.new(0)
    with pytest.raises(InvalidRules, match="scoring"):
        Match.new(2, Rules(), None)


def test_points_for_a_card_that_the_deck_lacks_are_refused():
    typo = Scoring(points={Card("Red", 7): 14})
    with pytest.raises(InvalidRules, match="points has 'Red 7', which is not in the deck"):
        Match.new(2, scoring=typo)
    with pytest.raises(InvalidRules, match="not in the deck"):
        attrs.evolve(Match.new(2), scoring=typo)


def test_other_scoring_rescores_the_present_round():
    match = attrs.evolve(went_out("b4", scores=(1, 2)), scoring=Scoring(style="penalty"))
    assert (match.scores, match.result.gains) == ((1, 6), (0, 4))
    with pytest.raises(InvalidPosition, match="one at a time"):
        attrs.evolve(match, scoring=Scoring(), scores=(0, 0))


def test_a_stopped_round_is_won_and_scored_as_a_blocked_one():
    for blocked, scores in ("cards", (3, 0)), ("points", (0, 10)):
        match = match_at(position("b10", "b1 b2"), blocked=blocked)
        match = match.intervene(lambda referee: referee.end_game())
        assert (match.state.outcome.ending, match.state.outcome.winners) == ("stopped", (0,))
        assert (match.scores, match.state.resigned) == (scores, ())


@pytest.mark.parametrize(
    ("style", "scores"), [("collect", (40, 0, 40, 0)), ("penalty", (0, 40, 0, 40))]
)
def test_partners_win_and_lose_a_round_on_points_together(style, scores):
    hands = "b2", "b10 b11", "b9 g9", "g10 g11"
    match = match_at(
        position(*hands, rules=Rules().plus(gallery.Partners())), style=style, blocked="points"
    )
    match = match.intervene(lambda referee: referee.end_game())
    assert (match.scores, match.result.winners) == (scores, (0, 2))


def scored_by(*hooks, **more):
    listed = [rule(f"rule{n}", score_round=hook) for n, hook in enumerate(hooks)]
    return send(match_at(position("r3", "b4", rules=Rules(house_rules=listed)), **more), "r3")


def test_each_rule_in_turn_may_change_the_gains_and_sees_no_seat():
    def double(at, result):
        assert (at.seat, at.top_card, result.winners) == (None, card("r3"), (0,))
        return [2 * gain for gain in result.gains]

    match = scored_by(double, lambda at, result: [gain + 1 for gain in result.gains])
    assert match.scores == match.result.gains == match.events()[-1].gains == (9, 1)


@pytest.mark.parametrize(
    "gains", [None, [1], [1, 2, 3], [0, -1], [0, 0.5], {0: 1, 1: 1}, [0, 10**16]], ids=str
)
def test_gains_must_be_a_number_for_each_seat_and_none_below_zero(gains):
    with pytest.raises(InvalidRules, match=r"^house rule 'rule0': score_round"):
        scored_by(lambda at, result: gains)


def test_loading_never_scores_a_round_again():
    saved = wire.dumps(scored_by(lambda at, result: [7, 7]), include_secrets=True)
    changed = rule("rule0", score_round=lambda at, result: pytest.fail("it was scored again"))
    match = wire.loads(saved, Match, house_rules=[changed])
    assert (match.scores, match.undo(force=True).scores) == ((7, 7), (0, 0))
    assert attrs.evolve(match, scores=(8, 8)).result.gains == (7, 7)
