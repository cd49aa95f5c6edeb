"""The numbered moves: a line for each, or if there are many, for each card and then each way.

Announcing and catching are never listed: they are for the player to remember.
"""

from __future__ import annotations

import attrs

from crazy8s import Act, Announce, Catch, Move, Play, PlayerView

LONGEST = 9


@attrs.frozen
class Menu:
    lines: list[list[Move]]  # the moves that each number stands for
    narrowed: bool = False  # to one card
    announce: bool = False  # the player said "last card" as they chose that card

    @classmethod
    def of(cls, view: PlayerView) -> Menu:
        moves = [move for move in view.legal_moves if not _speaks(move)]
        lines: dict[Move, list[Move]] = {}
        for move in moves:
            lines.setdefault(line_of(move) if len(moves) > LONGEST else move, []).append(move)
        return cls(list(lines.values()))

    def pick(self, number: str, announce: bool) -> list[Move] | Menu | None:
        """Choose a line by its number, which an only line does not need."""
        numbered = {str(place): ways for place, ways in enumerate(self.lines, 1)}
        ways = numbered.get(number or ("1" if len(numbered) == 1 else ""))
        return self._narrow(ways, announce) if ways else None

    def completing(self, begun: Play) -> list[Move] | Menu:
        """Find the ways to finish a play that lacks its call or its choice."""
        ways: list[Move] = [
            move
            for line in self.lines
            for move in line
            if isinstance(move, Play)
            and move.card == begun.card
            and begun.call in (None, move.call)
            and begun.choice in (None, move.choice)
        ]
        return self._narrow(ways, begun.announce)

    def _narrow(self, ways: list[Move], announce: bool) -> list[Move] | Menu:
        announce |= self.announce
        if len(ways) > 1:
            return Menu([[way] for way in ways], True, announce)
        move = ways[0]
        return [attrs.evolve(move, announce=announce) if isinstance(move, Play) else move]


def line_of(move: Move) -> Move:
    """Leave out what a second list can ask: a call, a choice or a target."""
    if isinstance(move, Act):
        return Act(move.name, card=move.card)
    return Play(move.card) if isinstance(move, Play) else move


def _speaks(move: Move) -> bool:
    return move.announce if isinstance(move, Play) else isinstance(move, Catch | Announce)
