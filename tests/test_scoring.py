"""Points and matches."""

import copy
import random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from crazy8s import (
    Draw,
    IllegalMove,
    InvalidPosition,
    InvalidRules,
    Pass,
    Record,
    Resign,
    Rules,
    Turn,
    legal_moves,
    testing,
    wire,
)
from crazy8s.scoring import Match, Scoring
from tests.table import move, position


def match_at(state, scores=None, **scoring):
    match = Match.new(state.player_count, state.rules, Scoring(**scoring))
    return attrs.evolve(match, record=Record(state), scores=scores or match.scores)


def went_out(*hands, **more):
    return match_at(position("r3", *hands), **more).after(move("r3"), player=0)


def test_a_card_is_worth_fifty_if_wild_and_otherwise_its_rank_up_to_ten():
    assert went_out("b1 b9 b10 b12 b8").scores == (1 + 9 + 10 + 10 + 50, 0)


def test_points_outrank_the_usual_worth():
    assert went_out("b1 b8 b3", points={8: 20, 1: 0}).scores == (23, 0)


def test_a_score_depends_on_ranks_and_not_on_a_cards_place_in_the_deck():
    assert went_out("r4", "y4", "b4", style="penalty").scores == (0, 4, 4, 4)


@pytest.mark.parametrize(("style", "scores"), [("collect", (11, 11, 0)), ("penalty", (0, 0, 11))])
def test_each_winner_of_a_blocked_round_collects_and_none_pays(style, scores):
    rules = Rules(empty_pile="pass")
    state = position("b3", "b4", "b5 b6", rest="discards", rules=rules, turn=Turn(idle_passes=2))
    assert match_at(state, style=style).after(Pass(), player=0).scores == scores


def test_a_hand_given_up_counts_as_still_held():
    match = match_at(position("r3", "b4", "b8 b5"), style="penalty").after(Resign(), player=2)
    assert match.scores == (0, 0, 0)
    assert match.after(move("r3"), player=0).scores == (0, 4, 55)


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
        match = match.after(Resign(), player=0).next_round()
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
        went_out("b4").after(Draw(), player=1)


def test_a_match_shows_no_secret():
    match = Match.new(2, seed=1)
    assert repr(match._key) not in repr(match)
    assert "Card(" not in repr(match)


@pytest.mark.parametrize(
    "bad",
    [{"points": {8: -1}}, {"points": {"8": 1}}, {"style": "x"}, {"target": 0}, {"max_rounds": 0}],
)
def test_bad_scoring_is_refused_by_name(bad):
    with pytest.raises(InvalidRules, match=f"^{next(iter(bad))}"):
        Scoring(**bad)


def test_a_bad_match_is_refused():
    with pytest.raises(InvalidPosition, match="number of players"):
        Match.new(0)
    with pytest.raises(InvalidRules, match="scoring"):
        Match.new(2, Rules(), None)


SCORINGS = st.builds(
    Scoring,
    points=st.dictionaries(st.integers(0, 8), st.integers(0, 30), max_size=2),
    style=st.sampled_from(["collect", "penalty"]),
    target=st.integers(1, 100),
    max_rounds=st.integers(1, 4),
)


@given(testing.rules(), SCORINGS, st.integers(0, 1000))
def test_every_match_ends_and_is_saved_whole_on_the_way(rules, scoring, seed):
    rng = random.Random(seed)
    match = Match.new(max(rules.hand_sizes), rules, scoring, seed=seed)
    assert match == Match.new(max(rules.hand_sizes), rules, scoring, seed=seed)
    while match.winners is None:
        before, state = match, match.state
        if state.outcome:
            match = match.next_round()
        else:
            made = Resign() if rng.random() < 0.02 else rng.choice(legal_moves(state))
            match = match.after(made, player=state.current_player, revision=state.revision)
        assert match.state.revision == state.revision + 1
        assert all(new >= old for new, old in zip(match.scores, before.scores, strict=True))
        assert match.state.outcome or match.scores == before.scores
        if match.state.outcome or rng.random() < 0.05:
            assert wire.loads(wire.dumps(match, include_secrets=True), Match) == match
    assert max(match.scores) >= scoring.target or match.round == scoring.max_rounds
    assert (copy.deepcopy(match), hash(copy.deepcopy(match))) == (match, hash(match))
