"""Starting a game."""

from __future__ import annotations

from collections.abc import Sequence

from . import _expect as expect
from ._cards import Card
from ._errors import InvalidRules
from ._events import Buried, Dealt, TurnedUp
from ._position import NEW_TURN, Stock, seat_number, table_size
from ._rules import LEAFLET, Rules
from ._shuffle import Seed, key_from, shuffled
from ._state import GameState, Step, make_state
from ._transition import Log, begin


def new_game(
    players: int,
    rules: Rules = LEAFLET,
    *,
    seed: Seed | None = None,
    first_player: int = 0,
    order: Sequence[Card] | None = None,
) -> GameState:
    """Shuffle, deal, and turn up the first card.

    Args:
        players: The number of seats.
        rules: The rules; by default the English leaflet's.
        seed: Fixes every shuffle of the game. Leave it out on a server: whoever guesses it
            knows every card.
        first_player: The seat that is dealt to first, and moves first.
        order: The top of the deck, top first, for a scripted deal. Other cards follow, shuffled.

    Raises:
        InvalidPosition: For a table size that the rules lack, or a bad seed, seat or order.
    """
    return _deal(players, rules, seed, first_player, order, None)


def deal(
    players: int,
    rules: Rules = LEAFLET,
    *,
    seed: Seed | None = None,
    first_player: int = 0,
    order: Sequence[Card] | None = None,
) -> Step:
    """Start the same game as `new_game`, and also give the opening events."""
    log = Log()
    state = _deal(players, rules, seed, first_player, order, log)
    return Step(state=state, events=tuple(log.events))


def _deal(
    players: int,
    rules: Rules,
    seed: Seed | None,
    first_player: int,
    order: Sequence[Card] | None,
    log: Log | None,
) -> GameState:
    index = expect.instance(InvalidRules, "rules", rules, Rules)._index
    players = table_size(rules, players)
    first_player = seat_number("first_player", first_player, players)
    if order is None:
        cards, key = shuffled(index.deck, key_from(seed))
    else:
        stock = Stock(rules)
        scripted = stock.take_pile("order", order)
        others, key = shuffled(stock.rest(), key_from(seed))
        cards = scripted + others

    hand_size = rules.hand_sizes[players]
    dealt = players * hand_size
    hands = [
        tuple(sorted(cards[(seat - first_player) % players : dealt : players]))
        for seat in range(players)
    ]
    turned = dealt
    while cards[turned] in index.wilds:
        turned += 1
    # The wilds go back together: one at a time could loop for ever on a short pile.
    buried, starter, rest = cards[dealt:turned], cards[turned], cards[turned + 1 :]
    middle = len(rest) // 2
    state = make_state(
        rules,
        hands=hands,
        pile=rest[:middle] + buried + rest[middle:],
        discards=(starter,),
        call=None,
        player=(first_player - 1) % players,
        direction=1,
        seated=tuple(range(players)),
        turn=NEW_TURN,
        moves_made=0,
        revision=0,
        outcome=None,
        key=key,
    )
    if log:
        log.events += [
            Dealt(hand_size),
            *map(Buried, index.named(buried)),
            TurnedUp(state.top_card),
        ]
    begin(state, log)
    return state
