"""The pure and the compiled build give the same games, saves, pickles and error messages.

python -m tests.builds write FILE    # with the pure build installed
python -m tests.builds compare FILE  # with the compiled one
"""

import inspect
import pickle
import sys
from pathlib import Path

from crazy8s import (
    Act,
    Card,
    Draw,
    Play,
    apply_move,
    deal,
    intervene,
    legal_moves,
    step,
    view_for,
    why_illegal,
    wire,
)
from crazy8s._engine import board
from tests.positions import VARIATIONS, random_game
from tests.wire.samples import EVERYTHING, SAMPLES, TRADING

ODD = [None, True, 1.5, "0", -1, 0, 2**70, Card("red", 1), Draw]


def said(function, *arguments, **keywords):
    try:
        return function(*arguments, **keywords)
    except (TypeError, ValueError) as error:
        return type(error).__name__, str(error)


def results():
    games = [random_game(3, rules, length=80) for rules in (VARIATIONS, EVERYTHING, TRADING)]
    values = [*games, *(value for _, value in SAMPLES.values())]
    found = [values, wire.dumps(values, include_secrets=True)]
    for function in legal_moves, apply_move:
        parameters = inspect.signature(function).parameters.values()
        found += [inspect.getdoc(function), [(p.name, p.kind, p.default) for p in parameters]]
    for state in (state for game in games for state in list(game.states())[::10]):
        tried = [Draw(), Act("knock"), *map(Play, state.rules.deck.cards)]
        found += [why_illegal(state, move, player=seat) for move in tried for seat in (0, 1)]
        found += [state, legal_moves(state=state), said(legal_moves, view_for(state, 0))]
        for odd in ODD:
            for move in legal_moves(state)[:1]:
                found += [said(apply_move, state, move, **{k: odd}) for k in ("player", "revision")]
            found += [
                said(legal_moves, odd),
                said(apply_move, odd, Draw()),
                said(apply_move, state, odd),
                said(step, state, odd),
                said(step, state, Draw(), player=odd),
                said(step, state, Draw(), revision=odd),
                said(view_for, state, odd),
                said(intervene, state, lambda referee, odd=odd: referee.draw(odd, odd)),
                said(deal, 2, seed=1, first_player=odd),
                said(deal, 2, odd),
            ]
    return found


if __name__ == "__main__":
    action, path = sys.argv[1], Path(sys.argv[2])
    assert board.__file__.endswith(".py") == (action == "write"), f"wrong build: {board.__file__}"
    if action == "write":
        path.write_bytes(pickle.dumps(results()))
    else:
        pairs = list(zip(pickle.loads(path.read_bytes()), results(), strict=True))
        assert [pair for pair in pairs if pair[0] != pair[1]] == []
        print(f"The builds agree on {len(pairs):,} results.")
