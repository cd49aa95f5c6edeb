"""Running a rule's hook or a host's function, with verbs that work only until it returns."""

# ruff: noqa: SLF001  # these functions set up the tables that they pass

from __future__ import annotations

from collections.abc import Callable, Coroutine, Generator

from .._base.errors import InvalidPosition, InvalidRules
from .._rules.named_rule import NamedRule, title
from .board import Board
from .endings import TurnEnd, is_decided
from .table import Referee, Table, Verbs


class _Expired(Verbs):
    """What a table turns into once its hook or intervention has returned."""

    __slots__ = ()

    def __repr__(self) -> str:
        return "<a table that has been given back>"

    def __getattribute__(self, name: str) -> object:
        if name.startswith("__"):  # for a debugger
            return super().__getattribute__(name)
        rule = super().__getattribute__("_rule")
        getattr(Referee if rule is None else Table, name)  # an unknown name is still unknown
        if rule is not None:
            raise InvalidRules(f"{title(rule)} used its table after its hook returned")
        raise InvalidPosition("intervene: the referee was used after the intervention was over")


def run_hook(
    board: Board,
    end: TurnEnd | None,
    rule: NamedRule,
    hook: Callable[..., object],
    *arguments: object,
) -> None:
    """Run a rule's hook with a `Table`, unless the game is decided."""
    if is_decided(board):
        return
    table = Table(board, rule)
    table._end = end
    try:
        if (result := hook(table, *arguments)) is not None:
            _check_finished(table, result)
    finally:
        table.__class__ = _Expired  # type: ignore[assignment]


def run_intervention(board: Board, end: TurnEnd, act: Callable[[Referee], object]) -> None:
    """Run a host's function with a `Referee`."""
    referee = Referee(board, None)
    referee._end = end
    try:
        _check_finished(referee, act(referee))
    finally:
        referee.__class__ = _Expired  # type: ignore[assignment]


def _check_finished(table: Verbs, result: object) -> None:
    if isinstance(result, Coroutine | Generator):
        result.close()
        raise table._mistake("the function given the table must act at once, not await or yield")
