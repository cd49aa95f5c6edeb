"""A player's moves, grouped by the card or button that makes them."""

import re
from collections.abc import Iterator

from pydantic import BaseModel, Field

import crazy8s
from crazy8s import Act, Card, Discarded, Draw, GameState, Pass, Play, PlayerView
from crazy8s.pydantic import Move

from .words import Words


class Offer(BaseModel):
    label: str
    picture: str | None = Field(default=None, description="A key of `/pictures`.")
    moves: list[Move] = []
    cards: list[list[int]] = Field(default=[], description="For each run, its places in the hand.")
    why_not: str | None = None


def picture_key(card: Card, wild: bool) -> str:
    return f"{'wild' if wild else 'card'} {card.rank} {card.suit}"


def hand(state: GameState, view: PlayerView, words: Words) -> Iterator[Offer]:
    """A card offers its plays or, if it has none, the acts that use it, such as a gift."""
    seat = view.player or 0
    wild_ranks = [view.levels[seat]] if view.levels else view.rules.wild_ranks
    for card in view.hand:
        moves = [m for m in view.legal_moves if isinstance(m, Play | Act) and m.card == card]
        moves = [move for move in moves if isinstance(move, Play)] or moves
        if moves and not view.hand[1:] and crazy8s.apply_move(state, moves[0], player=seat).outcome:
            moves = moves[:1]  # the game ends, so any call will do
        yield Offer(
            label=words.describe(card),
            picture=picture_key(card, card.rank in wild_ranks),
            moves=[*moves],
            why_not=None if moves else why_not(view, Play(card), words),
        )


def buttons(state: GameState, view: PlayerView, words: Words) -> Iterator[Offer]:
    """Every move but a play is a button, Draw or Pass first. Acts with one name share a button.

    So do runs, which are acts whose names differ only in the number at their end.
    """
    groups: dict[str | Move, list[Move]] = {}
    for move in sorted(view.legal_moves, key=lambda move: not isinstance(move, Draw | Pass)):
        if not isinstance(move, Play):
            key = move.name.rstrip("0123456789") if isinstance(move, Act) else move
            groups.setdefault(key, []).append(move)
    for kind, moves in groups.items():
        label, cards = words.describe(moves[0], view), []
        if moves[1:] and isinstance(first := moves[0], Act):
            label = f"{words.describe(Act(first.name))}…"
            if first.name != kind:
                for move in moves:
                    events = crazy8s.step(state, move, player=view.player or 0).events
                    cards += [[view.hand.index(e.card) for e in events if isinstance(e, Discarded)]]
                lengths = sorted({min(map(len, cards)), max(map(len, cards))})
                label = re.sub(r"\d+", "–".join(map(str, lengths)), label)
        yield Offer(label=label, moves=moves, cards=cards)


def why_not(view: PlayerView, move: Move, words: Words) -> str | None:
    refusal = crazy8s.why_illegal(view, move)
    return None if refusal is None else words.describe(refusal)
