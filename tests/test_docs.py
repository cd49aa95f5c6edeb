"""Every Python example in the README and the docs runs, and prints what it shows."""

import doctest
import re
import shutil
from typing import get_args

import pytest
from sybil import Sybil
from sybil.parsers.markdown import PythonCodeBlockParser

from crazy8s import Card, Deck, Effect, Reason, Rules, presets, svg, view_for
from tests.positions import ROOT, VARIATIONS, position, random_game

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The reference's examples are the docstrings', which test_reference.py runs.
WITH_CODE = [p for p in PAGES if "```python" in p.read_text("utf-8") and p.name != "reference.md"]


@pytest.mark.parametrize("page", WITH_CODE, ids=lambda page: page.name)
def test_the_examples_on_a_page_run_in_order(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples/rules", tmp_path / "examples/rules")
    monkeypatch.chdir(tmp_path)
    parser = PythonCodeBlockParser(doctest_optionflags=doctest.ELLIPSIS)
    document = Sybil([parser]).parse(page)
    document.namespace["__name__"] = "example"
    examples = list(document.examples())
    assert len(examples) >= page.read_text(encoding="utf-8").count("```python")
    for example in examples:
        example.evaluate()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_rules_page_has_every_option_and_reason():
    page = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    assert [name for name in [*Rules.__annotations__, *Reason] if f"`{name}`" not in page] == []


def test_each_line_to_copy_gives_a_game_and_together_they_show_every_effect_and_option():
    page = (ROOT / "docs/house-rules.md").read_text(encoding="utf-8")
    lines = re.findall(r"\| `(\w+=.*)` \|$", page, re.M)
    names = {"classic": presets.classic(), "Card": Card, "Deck": Deck}
    for line in lines:
        assert random_game(rules=eval(f"classic.plus({line}, max_moves=50)", names)).moves
    unshown = [
        name for name in (*Rules.__annotations__, *get_args(Effect)) if name not in str(lines)
    ]
    assert unshown == ["play_two_mode", "max_moves", "countdown", "house_rules"]


def readme_picture():
    hands = ["r1 r2 y5 y8 g2 g12 b7", "b5 b6 y1", "g1 g3 g4 b9", "y9 y10"]
    view = view_for(position(*hands, top="r7", rules=VARIATIONS), 0)
    return svg.table(view, names=["Ada", "Ben", "小美", "Dev"])


def test_the_readmes_picture_is_what_the_library_draws():
    """To redraw it: python -m tests.test_docs"""
    assert (ROOT / "docs/table.svg").read_text(encoding="utf-8") == readme_picture()


if __name__ == "__main__":
    (ROOT / "docs/table.svg").write_text(readme_picture(), encoding="utf-8")
