"""Whoever adds an event, an ending or a gallery rule is told of the steps that are easy to miss."""

import inspect
import re
from typing import get_args

import pytest

from crazy8s import Ending, Event, gallery, wire
from crazy8s._game import scene
from crazy8s._game.step import REVEALING
from tests.positions import ROOT

EVENTS = {kind.__name__: kind for kind in get_args(Event)}
LEAVE_A_SCENE_ALONE = {
    *("Passed", "Skipped", "Announced", "Forgot", "Caught", "Cancelled", "ExtraTurn", "Noted"),
    *("Acted", "Reported", "Intervened", "TimedOut", "RoundEnded"),
}
REVEAL_NOTHING = LEAVE_A_SCENE_ALONE | {
    *("Dealt", "Buried", "TurnedUp", "Played", "Discarded", "Reshuffled", "Reversed", "TurnBegan"),
    *("CountedDown", "WentOut", "Joined", "TookBack", "Edited", "RoundBegan"),
}


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", EVENTS)
def test_an_event_changes_a_scene_or_is_known_not_to(name):
    followed = re.search(rf"\bevents\.{name}\b", inspect.getsource(scene))
    assert bool(followed) != (name in LEAVE_A_SCENE_ALONE), (
        "give it a case in _game/scene.py, or list it in LEAVE_A_SCENE_ALONE here"
    )


@pytest.mark.parametrize("name", EVENTS)
def test_an_event_stops_a_fair_take_back_or_is_known_not_to(name):
    assert (EVENTS[name] in REVEALING) != (name in REVEAL_NOTHING), (
        "add it to REVEALING in _game/step.py, or to REVEAL_NOTHING here"
    )


def test_the_manual_has_every_event_ending_and_gallery_rule():
    tags = [wire.schema(kind)["properties"]["type"]["const"] for kind in EVENTS.values()]
    wanted = {
        "wire-format.md": [f"`{tag}`" for tag in tags],
        "rules.md": [f"| `{ending}` |" for ending in Ending],
        "house-rules.md": [f"| `{kind.__name__}(" for kind in gallery.ALL],
    }
    missing = [(name, row) for name in wanted for row in wanted[name] if row not in page(name)]
    assert missing == [], "give each of these a row in its page's table"
