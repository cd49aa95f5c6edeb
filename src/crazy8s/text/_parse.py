"""From typed text to moves: choosing among its meanings, or saying why none will do."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import Any

import attrs

from .._base import arguments
from .._base.errors import InvalidData, quote
from .._game.play import step, why_illegal
from .._game.step import shows_sender_something
from .._game.value_checks import check_view, refuse_non_view
from .._game.view import PlayerView, example_state, view_for
from .._rules.rules import Rules
from .._values.moves import Act, Announce, Catch, Draw, Move, Play, Resign
from .._values.refusals import Reason
from .._wording.language import counted
from .._wording.phrasebook import Phrasebook, check_rules, words_for
from .._wording.words import Words
from ._house_rules import word_refusal
from ._lines import word_move
from ._notation import check_in_deck, read_formatted
from ._reader import Reader, TypedMove

_MAX_TYPED = 200
_MAX_MEANINGS = 4  # the most that an error lists


def parse_move(
    typed: str,
    rules: Rules | PlayerView,
    *,
    lang: str | Phrasebook = "en",
    names: Sequence[str] | None = None,
) -> Move:
    """Read a typed move, such as `red 3`, `R3`, `r8 g`, `紅3`, `Queen of Hearts` or `draw`.

    Case, accents, width and spacing do not matter, and the start of a suit's name will do.

    Args:
        typed: What the player typed.
        rules: The game's rules, to read any move, legal or not. Or the player's view, to read one
            legal move as `parse_moves` does.
        lang: The language of the errors. Its words are read, as English and Chinese always are.
        names: A name for each seat, so that a swap can be typed as `red 7 Ben`.

    Raises:
        InvalidData: If the text is not one move of this deck, is ambiguous, or has more than 200
            characters.

    Examples:
        >>> from crazy8s import Rules, text
        >>> text.parse_move("r8 g", Rules())
        Play(card=Card(suit='red', rank=8), call='green')
    """
    refuse_non_view(rules)
    if isinstance(rules, PlayerView):
        move, *others = parse_moves(typed, rules, lang=lang, names=names)
        if others:
            raise InvalidData(words_for(lang, None).say("error.one_move", typed=quote(typed)))
        return move
    words = words_for(lang, check_rules(rules), names)
    _check_length(typed, words)
    if formatted := read_formatted(typed, rules):
        moves: list[Move] = [formatted]
    else:
        reader = Reader(typed, rules, words, None)
        moves = reader.read().moves
        if reader.announces:
            moves = [attrs.evolve(m, announce=True) for m in moves if isinstance(m, Play)]
        if not (moves and reader.done):
            raise _unreadable(typed, rules, words)
    if isinstance(moves[0], Play | Act) and moves[0].card:
        check_in_deck(moves[0].card, rules, words)
    if len(moves) > 1:
        raise _ambiguous(typed, moves, words)
    return moves[0]


def parse_moves(
    typed: str,
    view: PlayerView,
    *,
    names: Sequence[str] | None = None,
    lang: str | Phrasebook = "en",
) -> tuple[Move, ...]:
    """Read what a player typed as one legal move or more, to be made one after another.

    It reads all that `parse_move` does. Since it knows the hand, it also reads `7` for the only 7
    that can go, `wild red`, `7h 7s` (setting `more` on the first), `last card r1`, `catch Ben`,
    and an act by its name.

    Args:
        typed: What the player typed.
        view: The game as that player sees it.
        names: A name for each seat, so that a player can be named.
        lang: The language of the errors. Its words are read, as English and Chinese always are.

    Raises:
        InvalidData: If the text is not a move, is ambiguous, has an illegal move, or has more than
            200 characters. Show the message to that player alone: it may name their cards.

    Examples:
        >>> from crazy8s import Card, Rules, from_position, text, view_for
        >>> hands = [[Card("red", 3), Card("blue", 3), Card("blue", 4)], [Card("green", 5)]]
        >>> rules = Rules(several=True)
        >>> state = from_position(rules, hands=hands, discard_pile=[Card("red", 7)], seed=1)
        >>> [text.describe(move) for move in text.parse_moves("r3 b3", view_for(state, 0))]
        ['Play red 3, with more to come', 'Play blue 3']
    """
    check_view(view)
    words = words_for(lang, view.rules, names)
    _check_length(typed, words)
    if formatted := read_formatted(typed, view.rules):
        return (_legal_move(TypedMove(typed, [formatted]), view, words),)
    reader = Reader(typed, view.rules, words, view)
    late = reader.announces and Announce() in view.legal_moves
    reading = TypedMove(typed, [Announce()]) if late else reader.read()
    moves = _moves(typed, reading, reader, view, words)
    if reader.announces and not (late or any(isinstance(m, Play) and m.announce for m in moves)):
        raise _refused([Announce()], view, words)
    return tuple(moves)


def _moves(
    typed: str, reading: TypedMove, reader: Reader, view: PlayerView, words: Words
) -> list[Move]:
    """Check one move, then read and check each that follows in the view after the one before."""
    moves: list[Move] = []
    label, turn_over = "", False
    while reading.moves:
        following = [] if reader.done else copy(reader).read().moves
        if following:  # what follows decides whether there is more to come
            reading = reading._replace(moves=[_evolved(m, more=False) for m in reading.moves])
        try:
            move = _legal_move(reading, view, words)
        except InvalidData as error:
            if not (following or reader.done):
                break
            key = "error.turn_over" if turn_over else "error.after"
            raise InvalidData(words.say(key, move=label, text=error) if moves else error) from None
        label = "" if reader.done else word_move(move, words, view)
        if any(_same_rank(move, other) for other in following):
            move = _if_legal(move, view, more=True)
        moves.append(move := _if_legal(move, view, announce=True) if reader.announces else move)
        if reader.done:
            return moves
        if not (after := _view_after(view, move)):
            if following:
                raise InvalidData(words.say("error.wait", move=label))
            break
        reader.see(view := after)
        turn_over = isinstance(move, Play) and bool(
            view.outcome or view.current_player != view.player
        )
        reading = reader.read()
    raise _unreadable(typed, view.rules, words)


def _legal_move(reading: TypedMove, view: PlayerView, words: Words) -> Move:
    """Find the one legal move that a reading allows."""
    legal = list(dict.fromkeys(m for move in reading.moves for m in _completions(move, view)))
    if len(legal) > 1:
        raise _ambiguous(reading.text, legal, words, view)
    if not legal:
        raise _refused(reading.moves, view, words)
    count = view.turn.draws_owed or 1
    if legal == [Draw()] and reading.detail not in (None, count):
        raise InvalidData(words.say("error.draw_count", cards=words.count("card", count)))
    if legal == [Catch()] and reading.detail is not None and reading.detail not in view.exposed:
        raise InvalidData(words.say("error.not_exposed", name=words.seat(reading.detail)))
    return legal[0]


def _completions(move: Move, view: PlayerView) -> list[Move]:
    """List the legal moves that agree with all that was typed."""
    if move in view.legal_moves or not (refusal := why_illegal(view, move)):
        return [move]
    typed = {k: v for k, v in attrs.asdict(move, recurse=False).items() if v is not None}
    found = [m for m in view.legal_moves if type(m) is type(move) and attrs.evolve(m, **typed) == m]
    # Rather than list every suit, let the refusal ask for one.
    return [] if refusal.reason is Reason.CALL_REQUIRED and len(found) > 1 else found


def _evolved(move: Move, **changes: Any) -> Move:
    return attrs.evolve(move, **changes) if isinstance(move, Play) else move


def _if_legal(move: Move, view: PlayerView, **changes: Any) -> Move:
    return changed if (changed := _evolved(move, **changes)) in view.legal_moves else move


def _same_rank(one: Move, other: Move) -> bool:
    return isinstance(one, Play) and isinstance(other, Play) and one.card.rank == other.card.rank


def _view_after(view: PlayerView, move: Move) -> PlayerView | None:
    """Predict the next view, unless it depends on cards that this one does not show."""
    if view.player is None or not isinstance(move, Play | Catch | Announce | Resign):
        return None
    made = step(example_state(view), move, player=view.player)
    return None if shows_sender_something(made, view.player) else view_for(made.state, view.player)


# Errors


def _check_length(typed: str, words: Words) -> None:
    if len(arguments.instance(TypeError, "typed", typed, str)) > _MAX_TYPED:
        raise InvalidData(words.say("error.too_long", number=counted(_MAX_TYPED)))


def _unreadable(typed: str, rules: Rules, words: Words) -> InvalidData:
    example = words.card(rules.deck.cards[0])
    return InvalidData(words.say("error.not_a_move", typed=quote(typed), card=example))


def _ambiguous(
    typed: str, moves: list[Move], words: Words, view: PlayerView | None = None
) -> InvalidData:
    """List the meanings by card and call if that tells them apart, or else by their labels."""
    names = {
        words.say("error.ambiguous.call", card=words.card(move.card), suit=words.suit(move.call))
        if move.call
        else words.card(move.card)
        for move in moves
        if isinstance(move, Play)
    }
    few = sorted(
        names if len(names) == len(moves) else (f'"{word_move(m, words, view)}"' for m in moves)
    )
    if few[_MAX_MEANINGS:]:
        few[_MAX_MEANINGS:] = [words.say("error.ambiguous.others")]
    listed = words.listing("or", few)
    return InvalidData(words.say("error.ambiguous", typed=quote(typed), meanings=listed))


def _refused(moves: Sequence[Move], view: PlayerView, words: Words) -> InvalidData:
    """Say why none of the moves is legal, going by the one that comes nearest."""
    refusals = [refusal for move in moves if (refusal := why_illegal(view, move))]
    refusal = next((each for each in refusals if each.reason is Reason.CALL_REQUIRED), refusals[0])
    cards = dict.fromkeys(each.card for each in refusals if each.card)
    if refusal.reason is Reason.CARD_NOT_HELD and len(cards) > 1:
        ranks = dict.fromkeys(card.rank for card in cards)
        every = {card for card in view.rules.deck.cards if card.rank in ranks} == set(cards)
        missing = words.any_of(ranks if every else cards)
        return InvalidData(words.say("refusal.card_not_held", card=missing))
    return InvalidData(word_refusal(refusal, words))
