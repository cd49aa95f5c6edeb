"""Noticing a method that was meant as a hook, and will never be called."""

from __future__ import annotations

import difflib
import inspect
import re
import warnings
from collections.abc import Collection, Iterator
from types import CodeType
from typing import Any, NamedTuple

_HOOK_FOR = {"play": "after_play", "deal": "after_deal", "start": "after_deal", "win": "who_wins"}


class Slip(NamedTuple):
    method: Any
    message: str

    def warn(self, rule: str) -> None:
        """Warn at the method's own line, however the rules came to be built."""
        code, seen = (
            self.method.__code__,
            self.method.__globals__.setdefault("__warningregistry__", {}),
        )
        where = code.co_filename, code.co_firstlineno
        warnings.warn_explicit(f"{rule}: {self.message}", UserWarning, *where, registry=seen)


def slips(kind: type, base: type, hooks: Collection[str]) -> Iterator[Slip]:
    """Say what is wrong with each such method. `hooks` are those that the engine will call."""
    every = [name for name in vars(base) if not name.startswith("_")]
    methods = dict(inspect.getmembers(kind, inspect.isfunction))
    helpers = {name for method in methods.values() for name in _names_in(method.__code__)}
    for name, method in methods.items():
        if name.startswith("_") or name in (*hooks, *helpers) or method is vars(base).get(name):
            continue
        if meant := _hook_meant(name, every):
            arguments = ", ".join(inspect.signature(getattr(base, meant)).parameters)
            hint = f"did you mean {meant}({arguments})?"
            yield Slip(method, f"{name} is no hook, and is never called; {hint}")


def _hook_meant(name: str, hooks: list[str]) -> str | None:
    if close := difflib.get_close_matches(name.lower(), hooks, n=1, cutoff=0.82):
        return close[0]
    if not re.match(r"on_|after_(draw|pass|turn|discard|act)s?$", name):
        return None
    return next((hook for word, hook in _HOOK_FOR.items() if word in name), "after_move")


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):  # a comprehension's, or a lambda's
        yield from _names_in(inner)
