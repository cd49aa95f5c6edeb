"""Play in lock step with OpenSpiel's crazy_eights, and count the disagreements.

python -m tests.peers.open_spiel [games]
"""

import random
from itertools import product

import pyspiel

from crazy8s import Buried, Draw, Pass, Play, deal, legal_moves, presets, step
from tests.peers.comparing import expect, main

SUITS = ("clubs", "diamonds", "hearts", "spades")
DRAW, PASS, FIRST_CALL, FIRST_DEALER = 52, 53, 54, 52
SET_UPS = list(product([2, 3, 4, 5], [False, True], [1, 3, 5]))


def their_card(card):
    """They number cards from the 2 of clubs, rank by rank, with aces last."""
    return (card.rank - 2) % 13 * 4 + SUITS.index(card.suit)


def their_actions(move):
    if isinstance(move, Play):
        call = [] if move.call is None else [FIRST_CALL + SUITS.index(move.call)]
        return (their_card(move.card), *call)
    return {Draw(): (DRAW,), Pass(): (PASS,)}[move]


def their_moves(theirs):
    """List their legal moves, joining an 8 to each call that they offer after it."""
    for action in theirs.legal_actions():
        calls = theirs.child(action).legal_actions() if action < DRAW else []
        if calls and calls[0] >= FIRST_CALL:
            yield from ((action, call) for call in calls)
        else:
            yield (action,)


def lock_step(seed, tally, **rule_changes):
    """Play one game, until it ends or the draw pile empties, where the two games part."""
    players, action_cards, limit = SET_UPS[seed % len(SET_UPS)]
    rng = random.Random(seed)
    rules = presets.classic(action_cards=action_cards).replace(draw_limit=limit, starter_acts=True)
    first = rng.randrange(players)
    opening = deal(players, rules.replace(**rule_changes), seed=seed, first_player=first)
    state = opening.state

    options = {"players": players, "use_special_cards": action_cards, "max_draw_cards": limit}
    theirs = pyspiel.load_game("crazy_eights", options).new_initial_state()
    theirs.apply_action(FIRST_DEALER + (first - 1) % players)
    hands = state.hands[first:] + state.hands[:first]
    buried = [event.card for event in opening.events if isinstance(event, Buried)]
    for card in [*sum(zip(*hands, strict=True), ()), *buried, state.top_card]:
        theirs.apply_action(their_card(card))

    while state.outcome is None and state.draw_pile:
        expect(state.current_player, theirs.current_player(), "player on turn")
        moves = legal_moves(state)
        listed = set(map(their_actions, moves))
        if len(state.hands[state.current_player]) == 1:  # they end the game before the call
            listed = {actions[:1] for actions in listed}
        expect(sorted(listed), sorted(their_moves(theirs)), "legal moves")
        tally["positions"] += 1

        # Mostly play, or few games would end before the pile does.
        move = rng.choice(moves[:-1] if moves[1:] and rng.random() < 0.7 else moves)
        made = step(state, move)
        state = made.state
        for action in (*their_actions(move), *map(their_card, made.drawn)):
            if not theirs.is_terminal():
                theirs.apply_action(action)
    expect(state.outcome is not None, theirs.is_terminal(), "game over")
    tally["played to the end" if state.outcome else "played until the pile was empty"] += 1


if __name__ == "__main__":
    main(lock_step, 3000)
