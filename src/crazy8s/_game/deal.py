"""Starting a game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from .._base import arguments
from .._base.errors import InvalidPosition
from .._base.shuffle import Seed, key_from, shuffled
from .._engine.board import Log, new_board
from .._engine.plays import stages_for
from .._engine.transition import begin
from .._rules.adding import check_needs
from .._rules.lookup import CardSet, as_set, lookup_of
from .._rules.options import MAX_PLAYERS
from .._rules.rules import LEAFLET, Rules, may_start
from .._values.cards import MAX_CARDS, Card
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
    hand_counts: Sequence[int] | None = None,
) -> GameState:
    """Shuffle, deal, and turn up the first card.

    Args:
        players: The number of seats.
        rules: The rules; by default the boxed game's.
        seed: Fixes every shuffle of the game. Leave it out on a server: whoever guesses it
            knows every card.
        first_player: The seat that is dealt to first, and moves first.
        order: The top of the deck, top first, for a scripted deal. Other cards follow, shuffled.
        hand_counts: How many cards each seat is dealt, for a handicap.

    Raises:
        InvalidPosition: For a table size that the rules lack, or a bad seed, seat, order or
            count.
        InvalidRules: If a house rule lacks an option that it needs, or conflicts with one.

    Examples:
        >>> from crazy8s import new_game
        >>> new_game(3, seed=7)
        <GameState revision 0: seat 0 to move, green 6 up, hands [5, 5, 5]>
    """
    _check_house_rules(rules)
    return _deal(players, rules, seed, first_player, order, hand_counts, 0, None)


def deal(
    players: int,
    rules: Rules = LEAFLET,
    *,
    seed: Seed | None = None,
    first_player: int = 0,
    order: Sequence[Card] | None = None,
    hand_counts: Sequence[int] | None = None,
) -> Step:
    """Start the same game as `new_game`, and also give the opening events.

    Args:
        players: The number of seats.
        rules: The rules; by default the boxed game's.
        seed: Fixes every shuffle of the game. Leave it out on a server.
        first_player: The seat that is dealt to first, and moves first.
        order: The top of the deck, top first, for a scripted deal.
        hand_counts: How many cards each seat is dealt, for a handicap.

    Examples:
        >>> from crazy8s import deal
        >>> deal(3, seed=7).events[:2]
        (Dealt(hand_size=5), TurnedUp(card=Card(suit='green', rank=6)))
    """
    _check_house_rules(rules)
    return deal_round(
        players, rules, seed=seed, first_player=first_player, order=order, hand_counts=hand_counts
    )


def deal_round(
    players: int,
    rules: Rules,
    *,
    seed: Seed | None,
    first_player: int,
    revision: int = 0,
    order: Sequence[Card] | None = None,
    hand_counts: Sequence[int] | None = None,
) -> Step:
    """Deal without checking what house rules need, so that a stored match can always go on."""
    log = Log(None)
    state = _deal(players, rules, seed, first_player, order, hand_counts, revision, log)
    return Step(state=state, events=tuple(log.events))


def _check_house_rules(rules: Rules) -> None:
    lookup = lookup_of(rules)
    if not lookup.needs_checked:
        check_needs(rules)
        lookup.needs_checked = True


def _deal(
    players: int,
    rules: Rules,
    seed: Seed | None,
    first_player: int,
    order: Sequence[Card] | None,
    hand_counts: Sequence[int] | None,
    revision: int,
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

    if hand_counts is None:
        counts = (rules.hand_sizes[players],) * players
    else:
        counts = _checked_counts(rules, players, hand_counts)
    hands = _hands(cards, counts, first_player)
    turned = dealt = sum(counts)
    while not may_start(rules, lookup.cards[cards[turned]]):
        turned += 1
    # Cards that cannot start go back together: one at a time could loop for ever on a short pile.
    buried, starter, rest = cards[dealt:turned], cards[turned], cards[turned + 1 :]
    middle = len(rest) // 2
    board = new_board(rules, stages_for(rules))
    board.hands, board.discards, board.key = hands, (starter,), key
    board.pile = rest[:middle] + buried + rest[middle:]
    board.revision = revision
    board.player = (first_player - 1) % players
    board.levels = rules.wild_ranks * players if rules.countdown else ()
    board.refresh()
    if log:
        log.events += [
            Dealt(max(counts), hand_counts=counts if len(set(counts)) > 1 else None),
            *map(Buried, lookup.named(buried)),
            TurnedUp(board.top_card),
        ]
    begin(board, log)
    return state_of(board)


def _checked_counts(rules: Rules, players: int, given: Sequence[int]) -> tuple[int, ...]:
    if isinstance(given, Mapping):
        raise InvalidPosition("hand_counts must be a list or tuple, with a count for each seat")
    counts = tuple(
        arguments.integer(InvalidPosition, "hand_counts: each", count, 1, MAX_CARDS)
        for count in arguments.sequence(InvalidPosition, "hand_counts", given, MAX_PLAYERS)
    )
    if len(counts) != players:
        raise InvalidPosition(f"hand_counts must have a count for each of the {players} seats")
    if sum(counts) > (most := sum(may_start(rules, card) for card in rules.deck.cards) - 1):
        raise InvalidPosition(
            f"hand_counts may add up to {most} at most, to leave a card that can start the pile"
        )
    return counts


def _hands(cards: tuple[int, ...], counts: tuple[int, ...], first_player: int) -> list[CardSet]:
    """Deal one card at a time from the first player, passing over the hands that are full."""
    players, fewest = len(counts), min(counts)
    dealt = players * fewest
    hands = [as_set(cards[(s - first_player) % players : dealt : players]) for s in range(players)]
    for held in range(fewest, max(counts)):
        for seat in (*range(first_player, players), *range(first_player)):
            if held < counts[seat]:
                hands[seat] |= 1 << cards[dealt]
                dealt += 1
    return hands
