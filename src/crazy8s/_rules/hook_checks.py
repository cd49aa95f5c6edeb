"""Validating a house rule's methods, so that a misspelt hook is never ignored in silence."""

from __future__ import annotations

import difflib
import inspect
import re
from collections.abc import Iterator
from types import CodeType

from .._base.errors import InvalidRules

_HOOK_FOR = {"play": "after_play", "deal": "after_deal", "start": "after_deal", "win": "who_wins"}


def overridden_hooks(kind: type, base: type, title: str) -> frozenset[str]:
    """Name the public methods of `base` that `kind` overrides.

    Raises:
        InvalidRules: If one has the wrong arguments, or another method looks like a misspelt hook.
    """
    hooks = [name for name, _ in inspect.getmembers(base, inspect.isfunction) if name[0] != "_"]
    own = frozenset(hook for hook in hooks if getattr(kind, hook) is not getattr(base, hook))
    for hook in sorted(own):
        if not _accepts_arguments(kind, base, hook):
            raise InvalidRules(
                f"{title}: {hook} is a hook: define it as {_call(base, hook)}, or use another name"
            )
    methods = dict(inspect.getmembers(kind, inspect.isfunction))
    helpers = {name for method in methods.values() for name in _names_used(method.__code__)}
    for name in methods:
        if name[0] != "_" and name not in (*hooks, *helpers) and (meant := _meant(name, hooks)):
            raise InvalidRules(
                f"{title}: {name} is not a hook, so it would never be called; did you mean "
                f"{_call(base, meant)}? If not, start its name with an underscore"
            )
    return own


def _parameters(base: type, hook: str) -> list[str]:
    return list(inspect.signature(getattr(base, hook)).parameters)


def _call(base: type, hook: str) -> str:
    return f"{hook}({', '.join(_parameters(base, hook))})"


def _accepts_arguments(kind: type, base: type, hook: str) -> bool:
    member = inspect.getattr_static(kind, hook)
    try:
        bound = member.__get__(kind, kind) if hasattr(member, "__get__") else member
        inspect.signature(bound).bind(*_parameters(base, hook)[1:])
    except (AttributeError, TypeError, ValueError):
        return False
    return True


def _meant(name: str, hooks: list[str]) -> str | None:
    if close := difflib.get_close_matches(name.lower(), hooks, n=1, cutoff=0.82):
        return close[0]
    if not re.match(r"on_|after_(draw|pass|turn|discard|act)s?$", name):
        return None
    return next((hook for word, hook in _HOOK_FOR.items() if word in name), "after_move")


def _names_used(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):  # comprehensions and lambdas
        yield from _names_used(inner)
