"""The numbered list of moves, and what a typed line means.

Each card has one line. If it can be played in several ways, a second list asks which. Saying
"last card" and catching are never listed: they are for the player to remember.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import chain

import attrs

from crazy8s import Act, Announce, Catch, InvalidData, Move, Play, PlayerView, text


@attrs.frozen
class Menu:
    view: PlayerView
    lines: list[list[Move]]  # the moves that each number stands for
    chosen: Move | None = None  # in a second list, the line that was chosen from the first
    announce: bool = False  # the player said "last card" as they chose that line

    @classmethod
    def of(cls, view: PlayerView) -> Menu:
        groups: dict[Move, list[Move]] = {}
        for move in view.legal_moves:
            if not (isinstance(move, Catch | Announce) or getattr(move, "announce", False)):
                groups.setdefault(without_details(move), []).append(move)
        # Line 3 has a 3 if one is listed, so typing "3" means one thing, as a line or as a card.
        lines = list(groups.values())
        for index in range(len(lines)):
            if same := [n for n, line in enumerate(lines) if _rank(line) == str(index + 1)]:
                lines[index], lines[same[0]] = lines[same[0]], lines[index]
        return cls(view, lines)

    def read(self, typed: str, names: Sequence[str], lang: text.Language) -> list[Move] | Menu:
        """Give the moves that a line means, or a second list, or else raise `InvalidData`."""
        parse = partial(text.parse_moves, view=self.view, names=names, lang=lang)
        typed = unicodedata.normalize("NFKC", typed)
        number = typed.rstrip("! ") if self.view.rules.last_card_penalty else typed
        announce = self.announce or number != typed
        typed = typed if number == typed else f"{number} last card"
        numbered = {str(n): line for n, line in enumerate(self.lines, 1)}
        if line := numbered.get(number or ("1" if len(numbered) == 1 else "")):
            return self._choose(line, announce)
        if self.chosen:  # so that "green" finishes "red 8"
            begun = text.describe(self.chosen, view=self.view, names=names, lang=lang)
            with suppress(InvalidData):
                return self._choose(parse(f"{begun} {number}")[:1], announce)
        elif len(of_rank := [line for line in self.lines if _rank(line) == number]) == 1:
            return self._choose(of_rank[0], announce)
        try:
            return list(parse(typed))
        except InvalidData:
            with suppress(InvalidData):  # it may be a card that lacks only its details
                move = text.parse_move(typed, self.view.rules, names=names, lang=lang)
                listed = chain(*Menu.of(self.view).lines)
                if ways := [way for way in listed if _completes(way, move)]:
                    return self._choose(ways, announce or getattr(move, "announce", False))
            raise

    def _choose(self, ways: Sequence[Move], announce: bool) -> list[Move] | Menu:
        move, *others = ways
        if others:
            return Menu(self.view, [[way] for way in ways], without_details(move), announce)
        return [attrs.evolve(move, announce=True) if announce and isinstance(move, Play) else move]


def without_details(move: Move) -> Move:
    """Leave out what a second list can ask: a suit to call, a choice or a target."""
    if isinstance(move, Act):
        return Act(move.name, card=move.card)
    return Play(move.card) if isinstance(move, Play) else move


def _rank(line: list[Move]) -> str | None:
    return str(line[0].card.rank) if isinstance(line[0], Play | Act) and line[0].card else None


def _completes(whole: Move, begun: Move) -> bool:
    """Tell whether a play is another with its details filled in."""
    if not (isinstance(begun, Play) and isinstance(whole, Play) and begun.card == whole.card):
        return False
    return begun.call in (None, whole.call) and begun.choice in (None, whole.choice)
