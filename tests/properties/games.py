"""Ways to take a random game apart, which several properties share."""

from crazy8s import Edited, Intervened, TimedOut, edit_position


def playing(state):
    return [s for s in range(state.player_count) if s not in state.resigned + state.finished]


def turns_of(game):
    """Give each move of a game with its sender, the state that it was made in, and its step."""
    moves = iter(game.moves)
    for state, made in zip(game.states(), game.steps(), strict=False):
        if not (made.events and isinstance(made.events[0], Intervened | TimedOut | Edited)):
            yield state, *next(moves), made


def with_secrets_moved(state, viewer, rng):
    """Shuffle all that a viewer cannot see."""
    piles = {n: hand for n, hand in enumerate([*state.hands, state.draw_pile]) if n != viewer}
    hidden = list(sum(piles.values(), ()))
    rng.shuffle(hidden)
    piles = {n: [hidden.pop() for _ in pile] for n, pile in piles.items()}
    hands = [piles.get(n, hand) for n, hand in enumerate(state.hands)]
    drawn = state.drawn_card
    if drawn and viewer != state.current_player:
        drawn = rng.choice(hands[state.current_player])
    pile = piles[state.player_count]
    return edit_position(state, hands=hands, draw_pile=pile, drawn_card=drawn, seed=1)
