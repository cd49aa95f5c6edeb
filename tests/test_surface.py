"""The public names and signatures, which are supported for good.

A change shows up in public_api.txt. Lines may be added to it, and never removed or narrowed.
To rewrite it, and the lists in docs/reference.md: python -m tests.test_surface
"""

import doctest
import enum
import importlib
import inspect
import re
import textwrap
from pathlib import Path
from typing import Annotated, get_args, get_origin

import attrs
import pytest

from crazy8s import Deck, GameState, Reason, Rules
from tests.positions import ROOT

SNAPSHOT = Path(__file__).parent / "public_api.txt"
PARTS = ["", ".presets", ".wire", ".text", ".svg", ".scoring", ".bots", ".testing", ".pydantic"]
MODULES = [importlib.import_module(f"crazy8s{part}") for part in PARTS]


def shown(default):
    """Spell a default out, so that a change to any part of it shows."""
    if isinstance(default, Deck):
        return f"<Deck of {len(default.cards)} cards: {', '.join(default.suits)}>"
    if not attrs.has(type(default)) or default == Rules():
        return repr(default)
    parts = (f"{name}={part!r}" for name, part in attrs.asdict(default, recurse=False).items())
    return f"{type(default).__name__}({', '.join(parts)})"


def signature(function, typed=True):
    parts = []
    for p in inspect.signature(function).parameters.values():
        if p.kind is p.KEYWORD_ONLY and "*" not in parts:
            parts.append("*")
        annotation = f": {p.annotation}" if typed and p.annotation is not p.empty else ""
        default = "" if p.default is p.empty else f" = {shown(p.default)}"
        parts.append(f"{'**' * (p.kind is p.VAR_KEYWORD)}{p.name}{annotation}{default}")
    returns = f" -> {inspect.signature(function).return_annotation}" if typed else ""
    return f"({', '.join(parts)}){returns}"


def members(kind):
    if issubclass(kind, enum.Enum):
        yield from (f"{member.name} = {member.value!r}" for member in kind)
    if attrs.has(kind) or kind is GameState:
        yield f"__init__{signature(kind, typed=False)}"
    if attrs.has(kind):
        yield from (f"{field.name}: {field.type}" for field in attrs.fields(kind))
    private = [base for base in kind.__mro__[1:2] if base.__name__ in ("_Verbs", "NamedRule")]
    for name, member in sorted(
        {k: v for c in (*private, kind) for k, v in vars(c).items()}.items()
    ):
        if isinstance(member, property):
            yield f"{name}: {member.fget.__annotations__['return']}"
        elif inspect.isfunction(member) or isinstance(member, classmethod):
            yield f"{name}{signature(getattr(kind, name))}"


def lines_for(name, value):
    value = getattr(value, "__value__", value)  # what an alias with a name of its own stands for
    if get_origin(value) is Annotated:
        yield f"{name} = Annotated[{name}, Wire()]"
    elif get_origin(value) or isinstance(value, str):
        options = value if isinstance(value, str) else get_args(value)
        yield f"{name} = " + re.sub(
            r"<class '[\w.]*?(\w+)'>|crazy8s\.(?:\w+\.)+", r"\1", str(options)
        )
    elif inspect.isfunction(value):
        yield f"def {name}{signature(value)}"
    elif isinstance(value, type):
        bases = [
            b.__name__ for b in value.__mro__ if b.__name__ in ("str", "Crazy8sError", "ValueError")
        ]
        yield f"class {name}({', '.join(base for base in bases if base != name)})"
        public = (m for m in members(value) if not re.match(r"_(?!_init__\((?!self)|_call__)", m))
        yield from (f"    {member}" for member in public)
    else:
        yield f"module {name}"


def surface():
    lines = []
    for module in MODULES:
        lines += ["", f"# {module.__name__}"]
        for name in module.__all__:
            lines += lines_for(name, getattr(module, name))
    return "\n".join(lines[1:]) + "\n"


def test_the_surface_is_the_one_recorded():
    assert surface() == SNAPSHOT.read_text(encoding="utf-8")


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_each_export_list_is_exactly_what_the_reference_lists(module):
    page = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    section = re.search(rf"^## {re.escape(module.__name__)}\n(.*?)^:::", page, re.S | re.M)[1]
    assert sorted(re.findall(r"`(\w+)`", section)) == sorted(module.__all__)


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_every_public_function_and_class_has_a_docstring(module):
    values = [getattr(module, name) for name in module.__all__]
    definitions = [
        v for v in values if inspect.isfunction(v) or (isinstance(v, type) and not get_origin(v))
    ]
    assert [value for value in definitions if not value.__doc__] == []


PUBLIC = {f"{m.__name__}.{name}": getattr(m, name) for m in MODULES for name in m.__all__}
DEFINED = {k: v for k, v in PUBLIC.items() if inspect.isfunction(v) or type(v) is type}


@pytest.mark.parametrize("name", DEFINED)
def test_a_function_describes_its_arguments_and_has_an_example_and_every_example_runs(name):
    value, runner = DEFINED[name], doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for example in doctest.DocTestFinder().find(value, name, module=False, globs={}):
        runner.run(example)
    assert runner.failures == 0
    if inspect.isfunction(value):
        assert runner.tries > 0
        described = re.findall(r"^ +\**(\w+): ", value.__doc__, re.M)
        assert [each for each in inspect.signature(value).parameters if each not in described] == []


def test_every_reason_is_explained():
    source = inspect.getsource(Reason)
    assert [each for each in Reason if f'"{each}"\n    """' not in source] == []


def reference():
    """Give the reference page, whose lists are the export lists."""
    page = (ROOT / "docs/reference.md").read_text(encoding="utf-8").split("\n## ")[0]
    for module in MODULES:
        links = ", ".join(f"[`{name}`][{module.__name__}.{name}]" for name in module.__all__)
        page += f"\n## {module.__name__}\n\n{textwrap.fill(links, 100)}\n\n::: {module.__name__}\n"
    return page


if __name__ == "__main__":
    SNAPSHOT.write_text(surface(), encoding="utf-8")
    (ROOT / "docs/reference.md").write_text(reference(), encoding="utf-8")
