"""What people try first either works, or its error gives the line that does."""

import re
from importlib.metadata import version

import pytest

import crazy8s
from crazy8s import Card, Play, Rules, apply_move, legal_moves, new_game, presets, view_for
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
