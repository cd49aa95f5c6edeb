"""Bots reach the engine through one module, which draws conclusions only under rules it knows."""

import ast
from pathlib import Path
from typing import ClassVar

import attrs
import pytest

from crazy8s import HouseRule, Rules, bots, view_for
from crazy8s._engine.board import FACTS, Fact
from crazy8s._game import bot_boards
from tests.positions import random_game

INSIDE = {"_engine", "lookup", "board_of", "example_state"}


@pytest.mark.parametrize(
    "path", sorted(Path(bots.__file__).parent.glob("*.py")), ids=lambda p: p.name
)
def test_no_bot_imports_the_engine_or_takes_the_board_out_of_a_state(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
            assert not INSIDE & set(".".join(names).split(".")), ast.unparse(node)


def learns_anything(rules):
    game = random_game(2, rules, seed=1)
    return any(map(any, bot_boards.evidence(view_for(game.state, None), game.events())))


def test_a_draw_tells_nothing_under_an_option_that_is_not_listed(monkeypatch):
    assert learns_anything(Rules(reverse_skips=True))
    monkeypatch.setattr(
        bot_boards, "_REWINDABLE", bot_boards._REWINDABLE.replace("reverse_skips", "")
    )
    assert not learns_anything(Rules(reverse_skips=True))
    assert learns_anything(Rules())


def test_nor_where_such_a_fact_is_in_force(monkeypatch):
    monkeypatch.setattr(
        bot_boards, "FACTS", (*FACTS, Fact("excused", "seats", (), needs="play_on"))
    )
    assert not learns_anything(Rules(play_on=True))
    assert learns_anything(Rules())


def test_nor_under_a_rule_with_such_a_hook(monkeypatch):
    @attrs.frozen
    class Later(HouseRule):
        name: ClassVar[str] = "later"

        def before_draw(self, table):
            table.draw(table.player, 1)

    assert learns_anything(Rules(house_rules=[Later()]))
    monkeypatch.setattr(HouseRule, "before_draw", lambda self, table: None, raising=False)
    assert not learns_anything(Rules(house_rules=[Later()]))
