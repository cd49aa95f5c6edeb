"""The bots' one door to the engine. They read the boards that it makes, and never change one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from random import Random

import attrs

from .._base.shuffle import KEY_BYTES
from .._engine import hooks
from .._engine.board import FACTS, Board, Log, copy_board
from .._engine.house_rule import HouseRule
from .._engine.legal import moves_of
from .._engine.plays import fitting, plays_of
from .._engine.transition import advance, finish
from .._rules.lookup import CardSet, as_set, members
from .._rules.rules import LEAFLET, Rules
from .._values.cards import Card
from .._values.events import (
    CountedDown,
    Discarded,
    Drew,
    Event,
    Passed,
    Played,
    Reshuffled,
    TurnBegan,
    TurnedUp,
)
from .._values.moves import Move
from .._values.outcome import Ending
from .._values.turn import Turn
from .state import board_of
from .view import PlayerView, example_state

__all__ = ["Board", "CardSet", "Log", "advance", "moves_of"]  # and the functions below

# The options, facts and hooks under which events are enough to judge a past turn again.
_REWINDABLE = """
    deck hand_sizes wild_ranks wild_play effects play_two_mode draw_penalties draw_ends_turn
    must_play draw_limit empty_pile stack_draws starter_acts reverse_skips max_moves wild_on_wild
    no_finish_on starter drawn_card_only stack_on penalty_ends_turn final_penalty answer_skips
    several last_card_penalty last_card_catch play_on countdown house_rules callable_suits
    rules discard_pile called_suit current_player direction turn resigned moves_made revision
    outcome finished levels notes exposed drawn_card hands draw_pile shuffle_key
    after_play who_wins describe describe_choice
"""


def example_board(view: PlayerView) -> Board:
    """Give a board that looks like a view, always the same one."""
    return board_of(example_state(view))


def unseen_by(board: Board, seat: int | None) -> CardSet:
    """Find the cards that are in the draw pile or in another's hand."""
    return as_set(board.pile) + sum(hand for n, hand in enumerate(board.hands) if n != seat)


def guesses(view: PlayerView, hands: dict[int, list[CardSet]], rng: Random) -> Iterator[Board]:
    """Deal the unseen cards again and again, given what each card in each hand could be."""
    start = example_board(view)
    unseen = unseen_by(start, view.player)
    places = [(c & unseen, seat) for seat in hands if seat != view.player for c in hands[seat]]
    places.sort(key=lambda place: place[0].bit_count())  # or others take what the fussy ones need
    listed = {could_be: members(could_be) for could_be in dict(places)}
    for attempt in count(1):
        board, left, agrees = copy_board(start), unseen, True
        board.hands = [hand & ~unseen for hand in start.hands]
        for could_be, seat in places:
            agrees = agrees and bool(could_be & left)
            cards, card = listed[could_be] if could_be & left else members(left), 0
            while not card & left:
                card = 1 << cards[int(rng.random() * len(cards))]
            board.hands[seat] |= card
            left ^= card
        if agrees or attempt % 8 == 0:  # a near miss is better than a long search
            board.pile = tuple(sorted(members(left), key=lambda _: rng.random()))
            board.key = rng.randbytes(KEY_BYTES)
            if board.drawn is not None and board.player != view.player:
                board.drawn = rng.choice(members(board.hands[board.player]))
            yield board


def play_out(
    board: Board, seat: int, move: Move, choose: Callable[[Board], Move]
) -> Iterator[Board]:
    """Make a seat's move on a guess, and then those chosen for the player on turn, to the end.

    The seat draws from one end of the pile and the others from the other. That is as fair a guess,
    and it gives each the same cards whichever move came first, so moves compare with less luck.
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


def leaders(board: Board) -> tuple[int, ...]:
    """Find who would win if the game were blocked now."""
    return finish(copy_board(board), Ending.BLOCKED).winners


def playable(board: Board, cards: CardSet) -> CardSet:
    """Find which of some cards could go on the pile, if the player on turn held them."""
    if not (board.lookup.allowing or board.lookup.forbidding):
        return fitting(board, cards)
    board = copy_board(board)
    board.hands[board.player] |= cards  # a rule is asked only about cards in hand
    plays = {play.card: play for play in plays_of(board, fitting(board, cards), ())}
    kept = [card for card, play in plays.items() if not hooks.objection(board, play)]
    return sum(map(board.lookup.copies_of, kept)) & cards


def rewound(view: PlayerView, events: Sequence[Event]) -> Iterator[Board | None]:
    """For each event that was surely another player's own choice, give a board for `holding`.

    Those are the draws, and the pass or the play, that open a turn with no penalty to face.
    """
    now, rewinds = example_board(view), _can_rewind(view.rules)
    relevelled = {e.player: at for at, e in enumerate(events) if isinstance(e, CountedDown)}
    top: tuple[int, ...] = ()
    board, call = None, None
    for at, event in enumerate(events):
        own = isinstance(event, Drew | Passed | Played) and board and event.player == board.player
        after_draw = at and isinstance(event, Played) and isinstance(events[at - 1], Drew)
        yield board if own and not (after_draw and view.rules.drawn_card_only) else None
        if not (isinstance(event, Reshuffled) or (own and isinstance(event, Drew))):
            board = None
        if isinstance(event, Played | Discarded | TurnedUp):
            top, call = (now.lookup.number_of(event.card),), getattr(event, "call", None)
        elif isinstance(event, TurnBegan) and not (event.draws_owed or event.facing_skip):
            same_wilds = at > relevelled.get(event.player, -1)
            if rewinds and top and same_wilds and event.player != view.player:
                board = copy_board(now)
                board.player, board.turn = event.player, Turn(plays_owed=event.plays_owed)
                board.discards, board.called, board.pile = top, call, top  # any card, to draw
                board.outcome, board.drawn, board.exposed = None, None, ()
                board.refresh()


def holding(board: Board, hand: CardSet) -> Board:
    """Give the player on turn at a rewound board another hand, to ask what it could have played."""
    board = copy_board(board)
    board.hands[board.player] = hand
    return board


def evidence(view: PlayerView, events: Sequence[Event]) -> Iterator[tuple[CardSet, CardSet]]:
    """For each event, give the cards that its player did not hold, and those they did not draw."""
    asked, unplayed = None, 0
    for at, (event, board) in enumerate(zip(events, rewound(view, events), strict=True)):
        lacked = not_drawn = 0
        if board and isinstance(event, Played):
            lacked = _ruling_out(board, event.card) if event.call and board.single_discard else 0
        elif board:
            lacked = unplayed = unplayed if board is asked else _ruling_out(board, None)
            asked = board
            stopped = isinstance(event, Drew) and TurnBegan in map(type, events[at + 1 : at + 2])
            if stopped and view.rules.draw_ends_turn == "on_match":
                not_drawn = ~fitting(board, -1) | board.wilds
        yield lacked, not_drawn


def _ruling_out(board: Board, played: Card | None) -> CardSet:
    """Find the cards that would have kept the player from playing one, or from playing none."""
    held, found = 1 << board.lookup.number_of(played) if played else 0, 0
    for card in members(fitting(board, -1) & ~held):
        moves = moves_of(holding(board, held | 1 << card), board.player)
        if played not in [getattr(move, "card", None) for move in moves]:
            found |= 1 << card
    return found


def _can_rewind(rules: Rules) -> bool:
    """Tell whether all that is in force is known here, so that anything new fails safe."""
    used = [n for n in attrs.fields_dict(Rules) if getattr(rules, n) != getattr(LEAFLET, n)]
    used += [fact.name for fact in FACTS if not fact.needs or fact.needs in used]
    for kind in map(type, rules.house_rules):
        used += [n for n, f in vars(HouseRule).items() if n[0] != "_" and getattr(kind, n) is not f]
    return set(used) <= set(_REWINDABLE.split())
