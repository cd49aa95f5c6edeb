"""Starting a game."""

from __future__ import annotations

from collections.abc import Sequence

from .._base.shuffle import Seed, key_from, shuffled
from .._engine.board import Log, new_board
from .._engine.plays import stages_for
from .._engine.transition import begin
from .._rules.lookup import as_set, lookup_of
from .._rules.rules import LEAFLET, Rules, may_start
from .._values.cards import Card
from .._values.events import Buried, Dealt, TurnedUp
from .remaining_cards import RemainingCards
from .setup import seat_number, table_size
from .state import GameState, state_of
from .step import Step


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

    Examples:
        >>> from crazy8s import new_game
        >>> new_game(3, seed=7)
        <GameState revision 0: seat 0 to move, green 6 up, hands [5, 5, 5]>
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
    """Start the same game as `new_game`, and also give the opening events.

    Args:
        players: The number of seats.
        rules: The rules; by default the English leaflet's.
        seed: Fixes every shuffle of the game. Leave it out on a server.
        first_player: The seat that is dealt to first, and moves first.
        order: The top of the deck, top first, for a scripted deal.

    Examples:
        >>> from crazy8s import deal
        >>> deal(3, seed=7).events[:2]
        (Dealt(hand_size=5), TurnedUp(card=Card(suit='green', rank=6)))
    """
    log = Log(None)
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
    lookup = lookup_of(rules)
    players = table_size(rules, players)
    first_player = seat_number("first_player", first_player, players)
    if order is None:
        cards, key = shuffled(range(len(lookup.cards)), key_from(seed))
    else:
        remaining = RemainingCards(lookup)
        scripted = remaining.take_pile("order", order)
        others, key = shuffled(remaining.rest(), key_from(seed))
        cards = scripted + others

    hand_size = rules.hand_sizes[players]
    dealt = players * hand_size
    hands = [
        as_set(cards[(seat - first_player) % players : dealt : players]) for seat in range(players)
    ]
    turned = dealt
    while not may_start(rules, lookup.cards[cards[turned]]):
        turned += 1
    # Those turned down go back together: one at a time could loop for ever on a short pile.
    buried, starter, rest = cards[dealt:turned], cards[turned], cards[turned + 1 :]
    middle = len(rest) // 2
    board = new_board(rules, stages_for(rules))
    board.hands, board.discards, board.key = hands, (starter,), key
    board.pile = rest[:middle] + buried + rest[middle:]
    board.player = (first_player - 1) % players
    board.levels = rules.wild_ranks * players if rules.countdown else ()
    board.refresh()
    if log:
        log.events += [
            Dealt(hand_size),
            *map(Buried, lookup.named(buried)),
            TurnedUp(board.top_card),
        ]
    begin(board, log)
    return state_of(board)
