"""A player's moves, as the page offers them: by card or by button, and then in steps."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel, Field

from crazy8s import Act, Card, GameState, Play, PlayerView, apply_move, svg, why_illegal
from crazy8s.pydantic import Move

from .bodies import Picture
from .words import Words


class Answer(BaseModel):
    question: Literal["call", "swap", "choice", "more", "card", "target"]
    label: str
    svg: str | None = None


class Choice(BaseModel):
    move: Move
    label: str
    svg: str | None = None
    steps: list[Answer] = Field(default=[], description="What tells it from its card's others.")


class HeldCard(Picture):
    choices: list[Choice]
    why_not: str | None


class Offer(BaseModel):
    label: str
    choices: list[Choice]


def acts(view: PlayerView, words: Words) -> list[Offer]:
    """Make one button of all the acts that have one name."""
    named: dict[str, list[Choice]] = {}
    for move in view.legal_moves:
        if isinstance(move, Act):
            named.setdefault(move.name, []).append(choice(move, view, words))
    return [
        Offer(label=f"{words.describe(Act(name))}…" if ways[1:] else ways[0].label, choices=ways)
        for name, ways in named.items()
    ]


def held(state: GameState, view: PlayerView, card: Card, words: Words) -> HeldCard:
    plays = [move for move in view.legal_moves if isinstance(move, Play) and move.card == card]
    if (
        plays
        and len(view.hand) == 1
        and apply_move(state, plays[0], player=view.player or 0).outcome
    ):
        choices = [Choice(move=plays[0], label=words.describe(Play(card)))]  # any call will do
    else:
        choices = [choice(play, view, words) for play in plays]
    # In Countdown, each player has a wild rank of their own.
    wild = card.rank == view.levels[view.player or 0] if view.levels else None
    return HeldCard(
        label=words.describe(card),
        svg=svg.card(card, view.rules, wild=wild),
        choices=choices,
        why_not=None if plays else why_not(view, Play(card), words),
    )


def choice(move: Move, view: PlayerView, words: Words) -> Choice:
    steps = list(_steps(move, view, words))
    if isinstance(move, Play) and move.call is not None:
        suit = words.suits[move.call]
        label = suit.label if move.choice is None else words.describe(move, view)
        return Choice(move=move, label=label, svg=suit.svg, steps=steps)
    return Choice(move=move, label=words.describe(move, view), steps=steps)


def _steps(move: Move, view: PlayerView, words: Words) -> Iterator[Answer]:
    if isinstance(move, Act) and move.card is not None:
        picture = svg.card(move.card, view.rules)
        yield Answer(question="card", label=words.describe(move.card), svg=picture)
    if isinstance(move, Act) and move.target is not None:
        yield Answer(question="target", label=_player(move.target, view, words))
    if not isinstance(move, Play):
        return
    if move.call is not None:
        yield Answer(question="call", **dict(words.suits[move.call]))
    if move.choice is not None:
        effects = view.rules.effects
        if effects.get(move.card, effects.get(move.card.rank)) == "swap_hands":
            yield Answer(question="swap", label=_player(move.choice, view, words))
        else:
            yield Answer(
                question="choice", label=words.describe(Play(move.card, choice=move.choice), view)
            )
    if view.rules.several:
        yield Answer(question="more", label=words.say("more" if move.more else "no_more"))


def _player(seat: int, view: PlayerView, words: Words) -> str:
    count = view.hand_counts[seat]
    return words.say("holds.one" if count == 1 else "holds", words.names[seat], count)


def why_not(view: PlayerView, move: Move, words: Words) -> str | None:
    refusal = why_illegal(view, move)
    return None if refusal is None else words.describe(refusal)
