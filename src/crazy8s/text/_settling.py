"""From all that some text could mean to the one legal move, or to why there is none."""

from __future__ import annotations

from collections.abc import Sequence

from .._base.errors import InvalidData
from .._game.play import why_illegal
from .._game.view import PlayerView
from .._values.moves import Catch, Draw, Move, Play
from .._values.refusals import Reason
from .._wording.refusal_messages import word_refusal
from .._wording.words import Words
from ._lines import word_move
from ._parse import could_be, meaning
from ._reader import Reading


class Doubt(Exception):
    """Some text could be several legal moves, which no other way to cut its line may settle."""


def settle(typed: str, reading: Reading, view: PlayerView, words: Words) -> Move:
    """Find the one legal move that a reading allows, or raise `Doubt` or `InvalidData`."""
    legal = list(dict.fromkeys(m for move in reading.moves for m in _completions(move, view)))
    if len(legal) > 1:
        plays = {meaning(move, words) for move in legal if isinstance(move, Play)}
        labels = [f'"{word_move(move, words, view)}"' for move in legal]
        raise Doubt(could_be(typed, plays if len(plays) == len(legal) else labels, words))
    if not legal:
        raise InvalidData(why_none(reading.moves, view, words))
    count = view.turn.draws_owed or 1
    if legal == [Draw()] and reading.about not in (None, count):
        raise InvalidData(words.say("error.draw_count", cards=words.count("card", count)))
    if legal == [Catch()] and reading.about is not None and reading.about not in view.exposed:
        raise InvalidData(words.say("error.not_exposed", name=words.seat(reading.about)))
    return legal[0]


def _completions(move: Move, view: PlayerView) -> list[Move]:
    """List the legal moves that agree with all that was said."""
    refusal = why_illegal(view, move)
    if refusal is None:
        return [move]
    if not (
        isinstance(move, Play) and refusal.reason in (Reason.CALL_REQUIRED, Reason.CHOICE_REQUIRED)
    ):
        return []
    plays: list[Move] = [
        play
        for play in view.legal_moves
        if isinstance(play, Play)
        and (play.card, play.more, play.announce) == (move.card, move.more, move.announce)
        and move.call in (None, play.call)
        and move.choice in (None, play.choice)
    ]
    # Rather than list every suit, let the refusal ask for one.
    return [] if refusal.reason is Reason.CALL_REQUIRED and len(plays) > 1 else plays


def why_none(moves: Sequence[Move], view: PlayerView, words: Words) -> str:
    """Say why none of the moves that some text could be is legal, by the one that comes nearest."""
    refusals = [refusal for move in moves if (refusal := why_illegal(view, move))]
    refusal = next((each for each in refusals if each.reason is Reason.CALL_REQUIRED), refusals[0])
    cards = dict.fromkeys(each.card for each in refusals if each.card)
    if refusal.reason is Reason.CARD_NOT_HELD and len(cards) > 1:
        ranks = dict.fromkeys(card.rank for card in cards)
        every = {card for card in view.rules.deck.cards if card.rank in ranks} == set(cards)
        return words.say("refusal.card_not_held", card=words.any_of(ranks if every else cards))
    return word_refusal(refusal, words)
