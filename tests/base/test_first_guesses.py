"""What people try first either works, or its error gives the line that does."""

import re
from importlib.metadata import version
from random import Random

import pytest

import crazy8s
from crazy8s import (
    Card,
    Play,
    Record,
    Rules,
    apply_move,
    bots,
    gallery,
    legal_moves,
    new_game,
    presets,
    view_for,
    wire,
)
from crazy8s.scoring import Match
from tests.positions import position

STATE = position("r4 b8", "b5")


@pytest.mark.parametrize(
    ("guess", "advice"),
    [
        (lambda: Rules(skip=True), "presets.peaceable_kingdom(skip=True)"),
        (lambda: Rules().plus(reverse=True), 'effects={12: "reverse"}'),
        (lambda: Rules().replace(hand_size=7), "hand_sizes={2: 7"),
        (lambda: Rules().plus("mercy"), "rules.plus(gallery."),
        (lambda: legal_moves(view_for(STATE, 0)), "view.legal_moves"),
        (lambda: apply_move(STATE, Play(Card("Red", 4))), "write the suit as 'red'"),
        (lambda: apply_move(STATE, Play(Card("blue", 8), "RED")), "write the suit as 'red'"),
        (lambda: apply_move(STATE, "draw"), "text.parse_move"),
        (lambda: Play("red 4"), 'Play(Card("red", 4))'),
        (lambda: Card(4, "red"), 'Card("red", 4)'),
        (lambda: STATE.top_card.color, "card.suit"),
        (lambda: STATE.legal_moves, "legal_moves(state)"),
        (lambda: STATE.winner, "state.outcome.winners"),
        (lambda: view_for(STATE, 0).hands, "view.hand_counts"),
        (lambda: new_game(5), "rules.plus(hand_sizes={5: 5})"),
        (lambda: new_game(["Ada", "Ben"]), "new_game(3, rules)"),
        (lambda: new_game(2, presets.classic), "presets.classic()"),
        (lambda: crazy8s.Match, "from crazy8s.scoring import Match"),
        (lambda: Match(3), "Match.new(players, rules)"),
        (lambda: Match.new(2).outcome, "match.winners"),
        (lambda: Record(3), "Record(deal(3))"),
        (lambda: bots.rank_moves(STATE), "view_for(state, seat)"),
        (lambda: bots.heuristic_bot(STATE, Random()), "view_for(state, seat)"),
        (lambda: new_game(3, Rules().plus(gallery.Partners())), "'partners' needs those"),
        (lambda: wire.loads('{"Skip": true}', Rules), '"effects": {"1": "skip"}'),
        (lambda: crazy8s.Game, "new_game(3)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_error_gives_the_line_that_works(guess, advice):
    with pytest.raises((TypeError, ValueError, AttributeError), match=re.escape(advice)):
        guess()


def test_a_guessed_attribute_is_not_listed():
    assert "color" not in dir(STATE.top_card)


def test_the_package_has_its_version_and_its_submodules():
    assert crazy8s.__version__ == version("crazy8s")
    assert crazy8s.__getattr__("wire").__name__ == "crazy8s.wire"
