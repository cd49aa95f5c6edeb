"""The bots' one door to the engine. They read the boards that it makes, and never change one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

import attrs

from .._engine import hooks
from .._engine.board import FACTS, Board, Log, draft
from .._engine.endings import outcome_of
from .._engine.judge import moves_of
from .._engine.plays import fitting, plays_of
from .._engine.transition import advance
from .._model.cards import Card
from .._model.events import (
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
from .._model.outcome import Ending
from .._model.turn import NO_TURN, Turn
from .._rules.house_rule import HouseRule
from .._rules.index import CardSet, as_set, members
from .._rules.rules import LEAFLET, Rules
from .._support.shuffle import KEY_BYTES
from .state import board_of
from .view import PlayerView, stand_in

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


def behind(view: PlayerView) -> Board:
    """Give a board that looks like a view, always the same one."""
    return board_of(stand_in(view))


def unseen_by(board: Board, seat: int | None) -> CardSet:
    """Find the cards that are in the draw pile or in another's hand."""
    return as_set(board.pile) + sum(hand for n, hand in enumerate(board.hands) if n != seat)


def guesses(view: PlayerView, hands: dict[int, list[CardSet]], rng: Random) -> Iterator[Board]:
    """Deal the unseen cards again and again, given what each card in each hand could be."""
    start = behind(view)
    unseen = unseen_by(start, view.player)
    places = [(c & unseen, seat) for seat in hands if seat != view.player for c in hands[seat]]
    places.sort(key=lambda place: place[0].bit_count())  # or others take what the fussy ones need
    listed = {could_be: members(could_be) for could_be in dict(places)}
    for attempt in count(1):
        board, left, agrees = draft(start), unseen, True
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
            if board.held_to is not None and board.player != view.player:
                board.held_to = rng.choice(members(board.hands[board.player]))
            yield board


def leaders(board: Board) -> tuple[int, ...]:
    """Find who would win if the game were blocked now."""
    ended = draft(board)
    ended.turn, ended.held_to, ended.exposed = NO_TURN, None, ()
    return hooks.with_winners(ended, outcome_of(ended, Ending.BLOCKED)).winners


def playable(board: Board, cards: CardSet) -> CardSet:
    """Find which of some cards could go on the pile, if the player on turn held them."""
    if not (board.index.allowing or board.index.forbidding):
        return fitting(board, cards)
    board = draft(board)
    board.hands[board.player] |= cards  # a rule is asked only about cards in hand
    plays = {play.card: play for play in plays_of(board, fitting(board, cards), ())}
    kept = [card for card, play in plays.items() if not hooks.objection(board, play)]
    return sum(map(board.index.copies_of, kept)) & cards


def evidence(view: PlayerView, events: Sequence[Event]) -> Iterator[tuple[CardSet, CardSet]]:
    """For each event, give the cards that its player did not hold, and those they did not draw.

    Only the moves that open a turn with no penalty to face are surely the player's own.
    """
    board, rules, rewinds = draft(behind(view)), view.rules, _can_rewind(view.rules)
    board.discards, board.outcome, board.held_to, board.exposed = (), None, None, ()
    relevelled = {e.player: at for at, e in enumerate(events) if isinstance(e, CountedDown)}
    own, drew, unplayed = False, False, 0
    for at, (event, following) in enumerate(zip(events, [*events[1:], None], strict=False)):
        lacked = not_drawn = 0
        if isinstance(event, TurnBegan):
            own = rewinds and bool(board.discards) and not (event.draws_owed or event.facing_skip)
            own &= event.player != view.player and at > relevelled.get(event.player, -1)
            board.player, board.turn, drew = event.player, Turn(plays_owed=event.plays_owed), False
            board.refresh()
        elif own and isinstance(event, Drew | Passed) and event.player == board.player:
            lacked = unplayed = unplayed if drew else _ruling_out(board, None)
            drew = True
            if isinstance(event, Drew) and isinstance(following, TurnBegan):
                stops = fitting(board, -1) & ~board.wilds
                not_drawn = ~stops if rules.draw_ends_turn == "on_match" else 0
        elif isinstance(event, Played | Discarded | TurnedUp):
            call = getattr(event, "call", None)
            if own and call and board.single_discard and not (drew and rules.drawn_card_only):
                lacked = _ruling_out(board, event.card)
            board.discards, board.called, own = (board.index.number_of(event.card),), call, False
        elif not isinstance(event, Reshuffled):
            own = False
        yield lacked, not_drawn


def _ruling_out(board: Board, played: Card | None) -> CardSet:
    """Find the cards that would have kept the player from playing one, or from playing none."""
    held, found = 1 << board.index.number_of(played) if played else 0, 0
    for card in members(fitting(board, -1) & ~held):
        asked = draft(board)
        asked.hands[board.player], asked.pile = held | 1 << card, board.discards  # any, to draw
        if played not in [getattr(move, "card", None) for move in moves_of(asked, board.player)]:
            found |= 1 << card
    return found


def _can_rewind(rules: Rules) -> bool:
    """Tell whether all that is in force is known here, so that anything new fails safe."""
    used = [n for n in attrs.fields_dict(Rules) if getattr(rules, n) != getattr(LEAFLET, n)]
    used += [fact.name for fact in FACTS if not fact.needs or fact.needs in used]
    for kind in map(type, rules.house_rules):
        used += [n for n, f in vars(HouseRule).items() if n[0] != "_" and getattr(kind, n) is not f]
    return set(used) <= set(_REWINDABLE.split())
