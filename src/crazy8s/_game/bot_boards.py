"""The bots' only access to the engine: boards guessed from a view, and boards of past turns.

Bots read these boards, and never change one. A `CardSet` is a bit mask over the deck.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from inspect import isfunction
from itertools import count, islice
from random import Random

from .._base.shuffle import KEY_BYTES, derive
from .._engine import hooks
from .._engine.board import Board, Log, copy_board
from .._engine.house_rule import HouseRule
from .._engine.legal import moves_of
from .._engine.plays import fitting, plays_of
from .._engine.transition import advance, finish
from .._rules.lookup import CardSet, as_set, members
from .._rules.named_rule import overriding
from .._rules.rules import Rules
from .._values import events as e
from .._values.cards import Card
from .._values.events import Event
from .._values.moves import Act, Move
from .._values.outcome import Ending
from .._values.turn import Turn
from .record import History, timeline_of
from .state import GameState, board_of
from .view import PlayerView, example_state

__all__ = ["Board", "CardSet", "Log", "advance", "moves_of"]  # and the functions below

_CHOICES = e.Drew | e.Passed | e.Played
_MOST_GUESSES = 24  # on which to try one act
_MOST_TRIALS = 600  # of all the acts on offer, together

# Under these hooks, as under every option, the events are enough to rebuild a past turn. Any
# other hook may force a draw, or make a play depend on something that the events do not show.
_REWINDABLE_HOOKS = frozenset(
    {"needs", "conflicts", "answers", "before_play", "after_play", "who_wins", "score_round"}
)


def example_board(view: PlayerView) -> Board:
    """Return a board that matches a view, always the same one."""
    return board_of(example_state(view))


def luck(state: GameState, key: bytes | None, purpose: str, moment: int) -> int:
    """Derive a random number from a key, or else from the game's. It reveals nothing of the key."""
    return int.from_bytes(derive(key or board_of(state).key, f"bots: {purpose} at {moment}"), "big")


def moves_out_of_turn(state: GameState) -> dict[int, tuple[Move, ...]]:
    """Give the moves of each seat that has any out of turn, in turn order."""
    board = board_of(state)
    if not (board.exposed or board.lookup.rules_list_moves):
        return {}
    return {seat: moves for seat in board.others() if (moves := moves_of(board, seat))}


def latest_moves(game: History) -> Iterator[tuple[int, Move]]:
    """Go back through the moves that stand, without listing them all."""
    changes = (position.origin for position in timeline_of(game).last.positions())
    return ((each.mover, each.move) for each in changes if each.mover is not None and each.move)


def unseen_by(board: Board, seat: int | None) -> CardSet:
    """Find the cards that are in the draw pile or in another seat's hand."""
    return as_set(board.pile) + sum(hand for n, hand in enumerate(board.hands) if n != seat)


def guesses(
    start: Board, viewer: int | None, hands: dict[int, list[CardSet]], rng: Random
) -> Iterator[Board]:
    """Deal the unseen cards again and again. `hands` has what each card in a hand could be."""
    unseen = unseen_by(start, viewer)
    slots = [(c & unseen, seat) for seat in hands if seat != viewer for c in hands[seat]]
    slots.sort(key=lambda slot: slot[0].bit_count())  # fill the most restricted slots first
    listed = {could_be: members(could_be) for could_be in dict(slots)}
    for attempt in count(1):
        board, left, agrees = copy_board(start), unseen, True
        board.hands = [hand & ~unseen for hand in start.hands]
        for could_be, seat in slots:
            agrees = agrees and bool(could_be & left)
            cards, card = listed[could_be] if could_be & left else members(left), 0
            while not card & left:
                card = 1 << cards[int(rng.random() * len(cards))]
            board.hands[seat] |= card
            left ^= card
        if agrees or attempt % 8 == 0:  # a near miss is better than a long search
            board.pile = tuple(sorted(members(left), key=lambda _: rng.random()))
            board.key = rng.randbytes(KEY_BYTES)
            if board.drawn is not None and board.player != viewer:
                board.drawn = rng.choice(members(board.hands[board.player]))
            yield board


def fixed_guesses(board: Board, seat: int) -> list[Board]:
    """Make the deals on which to try a seat's acts: always the same, and fewer for more acts."""
    acts = [*map(type, moves_of(board, seat))].count(Act)
    anything = {other: [-1] * held for other, held in enumerate(board.hand_counts)}
    deals = guesses(board, seat, anything, Random(0))
    return list(islice(deals, acts and min(_MOST_GUESSES, _MOST_TRIALS // acts + 1)))


def play_out(
    board: Board, seat: int, move: Move, choose: Callable[[Board], Move]
) -> Iterator[Board]:
    """Make a seat's move on a guess, and then the moves that `choose` picks. Yield each board.

    The seat draws from one end of the pile and the others from the other end. That is an equally
    fair guess, and each gets the same cards whichever move came first, so luck matters less.
    """
    mover = seat
    while True:
        board = advance(board, move, mover, None)
        if (board.player == seat) != (mover == seat):
            board.pile = board.pile[::-1]
        yield board
        if board.outcome:
            return
        mover, move = board.player, choose(board)


def winners_if_blocked(board: Board) -> tuple[int, ...]:
    """Find who would win if the game ended as blocked now."""
    return finish(copy_board(board), Ending.BLOCKED).winners


def partners_of(board: Board, seat: int) -> list[int]:
    """Find the players who, by going out, would share a win with a seat. Some rival must remain."""
    partners = []
    for other in set(board.playing) - {seat} if board.lookup.naming_winners else ():
        ended = copy_board(board)
        ended.player, ended.hands[other] = other, 0
        if {seat, other} <= set(finish(ended, Ending.WENT_OUT).winners):
            partners.append(other)
    return partners if len(partners) < len(board.playing) - 1 else []


def playable(board: Board, cards: CardSet) -> CardSet:
    """Find which of some cards could go on the pile, if the current player held them."""
    if not (board.lookup.allowing or board.lookup.forbidding):
        return fitting(board, cards)
    board = with_hand(board, board.hands[board.player] | cards)  # rules judge only cards in hand
    plays = {play.card: play for play in plays_of(board, fitting(board, cards), ())}
    kept = [card for card, play in plays.items() if not hooks.objection(board, play)]
    return sum(map(board.lookup.copies_of, kept)) & cards


def with_hand(board: Board, hand: CardSet) -> Board:
    """Copy a board and give its current player another hand, to ask what that could play."""
    board = copy_board(board)
    board.hands[board.player] = hand
    return board


def past_boards(view: PlayerView, events: Sequence[Event]) -> Iterator[Board | None]:
    """For each event, yield the board of its turn if it was another player's free choice.

    Free choices are the draws, and the pass or play, that open a turn with no penalty or skip to
    answer. Any other event, such as a time-out, ends them. The boards do not have the true hands.
    """
    now, rewinds = example_board(view), _can_rewind(view.rules)
    new_wilds_at = {x.player: at for at, x in enumerate(events) if isinstance(x, e.CountedDown)}
    top: tuple[int, ...] = ()
    board, call = None, None
    for at, event in enumerate(events):
        own = isinstance(event, _CHOICES) and board and event.player == board.player
        after_draw = at and isinstance(event, e.Played) and isinstance(events[at - 1], e.Drew)
        yield board if own and not (after_draw and view.rules.drawn_card_only) else None
        if not (isinstance(event, e.Reshuffled) or (own and isinstance(event, e.Drew))):
            board = None
        if isinstance(event, e.Played | e.Discarded | e.TurnedUp):
            top, call = (now.lookup.number_of(event.card),), getattr(event, "call", None)
        elif isinstance(event, e.TurnBegan) and not (event.draws_owed or event.facing_skip):
            same_wilds = at > new_wilds_at.get(event.player, -1)
            if rewinds and top and same_wilds and event.player != view.player:
                board = copy_board(now)
                board.player, board.turn = event.player, Turn(plays_owed=event.plays_owed)
                board.discards, board.called, board.pile = top, call, top  # so that Draw is legal
                board.outcome, board.drawn, board.exposed = None, None, ()
                board.refresh()


def evidence(view: PlayerView, events: Sequence[Event]) -> Iterator[tuple[CardSet, CardSet]]:
    """For each event, yield the cards that its player cannot have held, and cannot have drawn."""
    last_board, must_plays = None, 0
    for at, (event, board) in enumerate(zip(events, past_boards(view, events), strict=True)):
        lacked = not_drawn = 0
        if board and isinstance(event, e.Played):
            lacked = _ruled_out(board, event.card) if event.call and board.single_discard else 0
        elif board:
            lacked = must_plays = must_plays if board is last_board else _ruled_out(board, None)
            last_board = board
            stopped = isinstance(event, e.Drew) and e.TurnBegan in map(
                type, events[at + 1 : at + 2]
            )
            if stopped and view.rules.draw_ends_turn == "on_match":
                not_drawn = ~fitting(board, -1) | board.wilds
        yield lacked, not_drawn


def _ruled_out(board: Board, played: Card | None) -> CardSet:
    """Find the cards which, if held, would have made that play (or a draw or pass) illegal."""
    held, found = 1 << board.lookup.number_of(played) if played else 0, 0
    for card in members(fitting(board, -1) & ~held):
        moves = moves_of(with_hand(board, held | 1 << card), board.player)
        if played not in [getattr(move, "card", None) for move in moves]:
            found |= 1 << card
    return found


def _can_rewind(rules: Rules) -> bool:
    """Tell whether the house rules have only hooks under which a past turn can be rebuilt."""
    every_hook = {name for name, hook in vars(HouseRule).items() if isfunction(hook)}
    return not any(overriding(name, rules.house_rules) for name in every_hook - _REWINDABLE_HOOKS)
