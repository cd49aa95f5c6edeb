"""What a typed line means: a number from the menu, or whatever `text.parse_moves` reads."""

import unicodedata
from contextlib import suppress

import attrs

from crazy8s import InvalidData, Move, Play, PlayerView, Reason, text, why_illegal

from .menu import Menu
from .screen import Screen


def understand(typed: str, view: PlayerView, menu: Menu, screen: Screen) -> list[Move] | Menu:
    """Find the moves that a line means, or those that it leaves to choose from.

    If it means nothing, `InvalidData` says why, in words that may name the viewer's cards.
    """
    typed = unicodedata.normalize("NFKC", typed)
    announce = view.rules.last_card_penalty > 0 and typed.endswith("!")
    words = typed.rstrip("! ") if announce else typed
    if not words or words.isdigit():
        if meant := menu.pick(words, announce):
            return meant
        raise InvalidData(screen.label("no_number", len(menu.lines)))
    try:
        *moves, last = text.parse_moves(words, view, names=screen.names, lang=screen.book)
    except InvalidData:
        if begun := _unfinished(words, view, screen):
            return Menu.of(view).completing(_saying(begun, announce))
        raise
    return [*moves, _saying(last, announce) if isinstance(last, Play) else last]


def _unfinished(words: str, view: PlayerView, screen: Screen) -> Play | None:
    """Read a play that lacks only its call or its choice."""
    with suppress(InvalidData):
        move = text.parse_move(words, view.rules, names=screen.names, lang=screen.book)
        refusal = why_illegal(view, move)
        lacking = refusal and refusal.reason in (Reason.CALL_REQUIRED, Reason.CHOICE_REQUIRED)
        if lacking and isinstance(move, Play):
            return move
    return None


def _saying(play: Play, announce: bool) -> Play:
    return attrs.evolve(play, announce=play.announce or announce)
