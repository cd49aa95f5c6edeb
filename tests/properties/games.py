"""Ways to make a random history and to take one apart, which several properties share."""

from contextlib import suppress

from crazy8s import (
    Edited,
    IllegalMove,
    Intervened,
    InvalidPosition,
    Record,
    Resign,
    TimedOut,
    deal,
    view_for,
    wire,
)
from crazy8s.scoring import Match, Scoring


def playing(state):
    return [s for s in range(state.player_count) if s not in state.resigned + state.finished]


def turns_of(game):
    """Give each move of a game with its sender, the state that it was made in, and its step."""
    moves = iter(game.moves)
    for state, made in zip(game.states(), game.steps(), strict=False):
        if not (made.events and isinstance(made.events[0], Intervened | TimedOut | Edited)):
            yield state, *next(moves), made


def secrets_moved(state, viewer, rng):
    """Give the keywords of an edit that changes all that a viewer cannot see."""
    piles = {n: hand for n, hand in enumerate([*state.hands, state.draw_pile]) if n != viewer}
    hidden = list(sum(piles.values(), ()))
    rng.shuffle(hidden)
    piles = {n: [hidden.pop() for _ in pile] for n, pile in piles.items()}
    hands = [piles.get(n, hand) for n, hand in enumerate(state.hands)]
    drawn = state.drawn_card
    if drawn and viewer != state.current_player:
        drawn = rng.choice(hands[state.current_player])
    keys = sorted({*state.secret_notes, "rolled"} - {*state.notes})  # which test rules look for
    chance = 0.5 if state.rules.house_rules else 0
    notes = {key: rng.randrange(2) for key in keys if rng.random() < chance}
    cards = {"hands": hands, "draw_pile": piles[state.player_count], "drawn_card": drawn}
    return cards | {"secret_notes": notes, "seed": rng.getrandbits(32)}


def a_move(game, seat, rng):
    """Make a listed move: one of that seat's if it has any, and otherwise the current player's."""
    if not view_for(game.state, seat).legal_moves:
        seat = game.state.current_player
    move = rng.choice(view_for(game.state, seat).legal_moves)
    return game.after(move, player=seat, revision=game.revision)


def an_undo(game, rng):
    """Give keywords for `undo`, which may ask for a position that there is not."""
    seat, back = rng.randrange(game.state.player_count), max(game.revision - rng.randrange(6), 0)
    return rng.choice([{}, {"moves": rng.randrange(4)}, {"player": seat}, {"to": back}])


def a_change(game, rng):
    """Change a record or a match in any way, or give it back as it was if that is refused."""
    with suppress(InvalidPosition, IllegalMove):
        return _a_change(game, rng)
    return game


def _a_change(game, rng):
    state, roll = game.state, rng.random()
    seat = rng.randrange(state.player_count)
    if roll < 0.12 or (state.outcome and (roll < 0.4 or isinstance(game, Record))):
        return game.undo(**an_undo(game, rng), force=rng.random() < 0.8)
    if state.outcome:
        seats = [*range(state.player_count), None]
        return game.next_round(seats=rng.sample(seats, min(state.rules.hand_sizes)))
    if roll < 0.17:
        return game.time_out(revision=game.revision)
    if roll < 0.2:
        return game.intervene(lambda host: host.add_seat(2) if seat else host.draw(seat, 1))
    if roll < 0.21:
        return game.intervene(lambda host: host.remove(seat) if seat else host.end_game())
    if roll < 0.22:
        return game.edit(rules=state.rules.replace(must_play=not state.rules.must_play))
    if roll < 0.24:
        return game.edit(**secrets_moved(state, rng.choice([None, seat]), rng))
    if roll < 0.26:
        return game.after(Resign(), player=seat, revision=game.revision)
    return a_move(game, seat, rng)


def a_history(rules, rng, length):
    """Start a record or a match, and make that many tries to change it."""
    players, seed = rng.choice([*rules.hand_sizes]), rng.getrandbits(32)
    game = Record(deal(players, rules, seed=seed))
    if rng.random() < 0.5:
        game = Match.new(players, rules, Scoring(target=10**9), seed=seed)
    for _ in range(length):
        game = a_change(game, rng)
    return game


def saved(value):
    return wire.dumps(value, include_secrets=True)


def reopened(game, house_rules=None):
    house_rules = house_rules or game.state.rules.house_rules
    return wire.loads(saved(game), type(game), house_rules=house_rules)
