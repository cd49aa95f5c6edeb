"""Bots reach the engine through one module, which draws conclusions only under rules it knows."""

import ast
import inspect
from pathlib import Path
from typing import ClassVar, get_args

import attrs
import pytest

from crazy8s import (
    Edited,
    Event,
    Gave,
    HouseRule,
    Intervened,
    Joined,
    Removed,
    Resigned,
    RoundBegan,
    Rules,
    TookBack,
    bots,
    view_for,
)
from crazy8s._engine.board import FACTS
from crazy8s._game import bot_boards
from crazy8s.bots import _memory
from tests.bots.house import DEMANDS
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


# Under each of these, `past_boards` rebuilds a past turn well enough to judge it again.
OPTIONS = """
    deck hand_sizes wild_ranks wild_play effects play_two_mode draw_penalties draw_ends_turn
    must_play draw_limit empty_pile stack_draws starter_acts reverse_skips max_moves wild_on_wild
    no_finish_on starter drawn_card_only stack_on penalty_ends_turn final_penalty answer_skips
    several last_card_penalty last_card_catch play_on countdown house_rules callable_suits
"""
KNOWN_FACTS = """
    rules discard_pile called_suit current_player direction turn resigned moves_made revision
    outcome finished levels notes exposed drawn_card hands draw_pile shuffle_key secret_notes
"""
BLINDING_HOOKS = "allows forbids choices offers jumps_in insists after_deal after_move"


@pytest.mark.parametrize(
    ("names", "known", "listed_in"),
    [
        (attrs.fields_dict(Rules), OPTIONS, "OPTIONS"),
        ([fact.name for fact in FACTS], KNOWN_FACTS, "KNOWN_FACTS"),
    ],
    ids=["options", "facts"],
)
def test_the_bots_inference_has_been_checked_under_every_option_and_fact(names, known, listed_in):
    new = set(names) ^ set(known.split())
    assert not new, (
        f"Bots judge past turns again, on boards that `past_boards` in _game/bot_boards.py builds "
        f"from the events. If {new} can change which moves were legal then, restore it there, or "
        f"make `_can_rewind` false under it. Then add it to {listed_in} in this test."
    )


def test_every_hook_is_known_either_to_allow_inference_or_to_stop_it():
    hooks = {name for name, hook in vars(HouseRule).items() if inspect.isfunction(hook)}
    new = hooks ^ {*bot_boards._REWINDABLE_HOOKS, *BLINDING_HOOKS.split()}
    assert not new, (
        f"Bots infer nothing under a rule with the hook {new}. If it cannot change which moves are "
        "legal, or force a draw, add it to `_REWINDABLE_HOOKS` in _game/bot_boards.py. Otherwise "
        "add it to BLINDING_HOOKS in this test, and to the list in docs/bots.md."
    )


@attrs.frozen
class Scores(HouseRule):
    name: ClassVar[str] = "scores"
    note_names: ClassVar = ("scored",)
    phrases: ClassVar = {"en": {"rule": "Nothing changes."}}

    def score_round(self, at, result):
        return result.gains


def test_a_draw_tells_nothing_only_under_a_hook_that_may_have_forced_it():
    assert learns_anything(Rules(house_rules=[Scores()]))
    assert not learns_anything(DEMANDS)


def test_every_event_is_either_remembered_or_known_to_start_memory_afresh():
    afresh = {Gave, Resigned, Removed, Joined, Intervened, TookBack, Edited, RoundBegan}
    new = set(get_args(Event)) ^ {*get_args(_memory._UNDERSTOOD), *afresh}
    assert not new, (
        f"Bots forget all that came before {new}. If it moves no card, or `_track_hands` follows "
        "its cards, add it to `_UNDERSTOOD` in bots/_memory.py. Otherwise add it to this test, "
        "and to the list in docs/bots.md."
    )
