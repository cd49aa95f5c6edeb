"""Rewrites docs/reference.md from the docstrings, which Griffe reads.

python -m tests.reference

The page's prose is written by hand. A comment such as `<!-- Card scoring.Match -->` lists names,
and all from there to the next `##` heading is generated.
"""

import enum
import importlib
import inspect
import re
import textwrap

import attrs
import griffe

from crazy8s import Deck, GameState, Referee, Situation, Table
from crazy8s._game.record import History
from crazy8s.scoring import Match
from tests.positions import ROOT

PAGE = ROOT / "docs/reference.md"
PARTS = "presets gallery scoring text svg bots wire pydantic testing"
MODULES = [importlib.import_module(f"crazy8s{p}") for p in ["", *(f".{p}" for p in PARTS.split())]]
PUBLIC = {
    f"{module.__name__}.{name}".removeprefix("crazy8s."): getattr(module, name)
    for module in MODULES
    for name in module.__all__
    if not inspect.ismodule(getattr(module, name))
}
GENERATED = re.compile(r"^<!-- ([\w.\s]+) -->\n.*?(?=^## |\Z)", re.M | re.S)
DEFAULTS = {
    "LEAFLET": "Rules()",
    "_TRADITIONAL": "Scoring()",
    "NEW_TURN": "Turn()",
    "NO_NOTES": "{}",
}


def code(name, parameters, returns=""):
    line = f"{name}({', '.join(parameters)}){returns}"
    if len(line) > 100:
        line = "".join([f"{name}(\n", *(f"    {each},\n" for each in parameters), f"){returns}"])
    return f"```python\n{line}\n```"


def signature(function):
    parameters, kinds = [], griffe.ParameterKind
    for each in function.parameters:
        stars = {kinds.var_positional: "*", kinds.var_keyword: "**"}.get(each.kind, "")
        if each.kind is kinds.keyword_only and not any(p[0] == "*" for p in parameters):
            parameters.append("*")
        default = str(each.default) if each.default and not stars else ""
        default = default and f" = {DEFAULTS.get(default, default)}"
        if each.annotation:
            parameters.append(f"{stars}{each.name}: {each.annotation}{default}")
    return parameters


def constructor(kind, documented):
    if "__init__" in documented.members:
        return signature(documented["__init__"])
    parameters = []
    for field in attrs.fields(kind):
        if field.init and field.name[0] != "_":
            parameters += ["*"] * (field.kw_only and "*" not in parameters)
            default = field.default
            shown = "<the boxed game's 48 cards>" if isinstance(default, Deck) else repr(default)
            default = "" if default is attrs.NOTHING else f" = {shown}"
            parameters.append(f"{field.name}: {documented[field.name].annotation}{default}")
    return parameters


def one_line(text):
    return " ".join(text.split())


def described(documented):
    for section in documented.docstring.parsed if documented.docstring else ():
        match section.kind.value:
            case "text":
                yield section.value
            case "examples":
                yield from (f"```pycon\n{text}\n```" for _, text in section.value)
            case "raises":
                yield from (
                    f"Raises `{e.annotation}`: {one_line(e.description)}" for e in section.value
                )
            case _:
                yield "\n".join(f"- `{e.name}`: {one_line(e.description)}" for e in section.value)


def members(kind, documented, inherited):
    """Describe a class's attributes and then its methods, except those described elsewhere."""
    own = {
        name: member
        for name, member in documented.all_members.items()
        if (name[0] != "_" or name == "__call__") and member.docstring and name not in inherited
    }
    lines = []
    for member in own.values():
        if member.is_attribute:
            kept = f" = {member.value}" if issubclass(kind, enum.Enum) else f": {member.annotation}"
            lines.append(f"- `{member.name}{kept}`: {one_line(member.docstring.value)}")
    yield from ["\n".join(lines)] if lines else []
    for member in own.values():
        if member.is_function:
            yield f"#### {kind.__name__}.{member.name}"
            yield code(member.name, signature(member), f" -> {member.returns}")
            yield from described(member)


def entry(package, name):
    value, documented = PUBLIC[name], package[name]
    yield f"### {name}"
    if documented.is_function:
        yield code(documented.name, signature(documented), f" -> {documented.returns}")
    elif documented.is_attribute:
        line = textwrap.fill(
            f"{documented.name} = {documented.value}", 100, subsequent_indent="    "
        )
        yield f"```python\n{line}\n```"
    elif value in (Match, Situation, Table, Referee):
        pass  # which only the library builds
    elif attrs.has(value) or (value is not GameState and "__init__" in documented.members):
        yield code(documented.name, constructor(value, documented))
    yield from described(documented)
    if documented.is_class:
        bases = [base for base in value.__mro__[1:] if base in PUBLIC.values()]
        bases += [History] if value is Match else []  # its methods are described under Record
        yield from members(value, documented, {name for base in bases for name in dir(base)})


def reference():
    package = griffe.load(
        "crazy8s",
        search_paths=[ROOT / "src"],
        docstring_parser="google",
        docstring_options={"warnings": False},
        resolve_aliases=True,
        resolve_external=False,
    )

    def generated(found):
        blocks = [block for name in found[1].split() for block in entry(package, name)]
        return "\n\n".join([f"<!-- {found[1]} -->", *blocks, ""])

    return GENERATED.sub(generated, PAGE.read_text(encoding="utf-8")).rstrip() + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
