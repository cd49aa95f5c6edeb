"""The gallery has no powers that a rule of your own lacks, so a copy of it reads the same."""

import importlib
import random
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import crazy8s
from crazy8s import (
    Act,
    Draw,
    InvalidData,
    Play,
    gallery,
    new_game,
    presets,
    step,
    text,
    view_for,
    why_illegal,
)

SHOUTED = text.Phrasebook(
    {key: f"¡{phrase}" for key, phrase in text.phrases().items() if key.startswith("gallery.")}
)
TYPED = ["run", "順子", "bluff", "質疑", "gift"]


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("elsewhere")
    shutil.copytree(Path(gallery.__file__).parent, folder / "my_rules")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield importlib.import_module("my_rules")
    for name in [name for name in sys.modules if name.startswith("my_rules")]:
        del sys.modules[name]


def all_that_is_said(package, seed, lang):
    """Play a game under all of a package's rules, and give every line that a program would show."""
    rules = presets.classic(action_cards=True).plus(
        *(kind(cards=14) if kind.name == "mercy" else kind() for kind in package.ALL), max_moves=90
    )
    luck, state, events = random.Random(seed), new_game(4, rules, seed=seed), []
    yield text.describe(rules, lang=lang)
    while not state.outcome:
        views = [view for seat in range(4) if (view := view_for(state, seat)).legal_moves]
        view = luck.choice(views)
        moves = [move for move in view.legal_moves if move != Draw()] or view.legal_moves
        move = luck.choice([move for move in moves if isinstance(move, Act)] or moves)
        refusals = filter(None, (why_illegal(view, each) for each in (Draw(), Play(view.hand[0]))))
        yield from (text.describe(each, view=view, lang=lang) for each in (view, move, *refusals))
        made = step(state, move, player=view.player)
        state, events = made.state, [*events, *made.events]
        discards = [str(e.card) for e in made.events if isinstance(e, crazy8s.Discarded)]
        label = text.describe(move, view=view, lang=lang)
        for typed in [label, " ".join(discards), *TYPED] if isinstance(move, Act) else ():
            with suppress(InvalidData):
                yield f"{typed}: {text.parse_moves(typed, view, lang=lang)}"
    yield from text.narrate(events, rules, lang=lang)


@pytest.mark.parametrize("lang", ["en", "zh-Hant", SHOUTED], ids=["en", "zh-Hant", "phrasebook"])
def test_a_copy_of_the_gallery_in_another_package_says_the_same(copy, lang):
    assert copy.Gift is not gallery.Gift
    said = []
    for seed in range(4):
        said += (lines := list(all_that_is_said(copy, seed, lang)))
        assert lines == list(all_that_is_said(gallery, seed, lang))
    story = "\n".join(said)
    for typed in ["Act(name='run of", "Act(name='give'", "Act(name='challenge'"]:
        assert typed in story
    if lang != "zh-Hant":
        for words in ["jumped in", "send it back", "the partners", "Give a card away first"]:
            assert words in story


def test_the_wording_imports_no_gallery_rule_and_names_none():
    """Only the table of a phrasebook's `gallery.` keys may name them."""
    source = Path(crazy8s.__file__).parent
    names = [kind.name for kind in gallery.ALL] + ["skips", "accused", "give", "run of "]
    for path in [*source.glob("text/*.py"), *source.glob("_wording/*.py")]:
        code = path.read_text(encoding="utf-8").replace('act "give"', "")  # a docstring's example
        named = [name for name in names if f'"{name}"' in code]
        named += [kind.__name__ for kind in gallery.ALL if f"gallery.{kind.__name__}" in code]
        assert not named or path.name == "gallery_keys.py", path
