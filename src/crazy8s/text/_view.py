"""A whole view, in a few lines."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .._game.scene import Scene
from .._game.value_checks import check_view_or_scene
from .._game.view import PlayerView
from .._values.turn import Turn
from .._wording.language import counted
from .._wording.phrasebook import Phrasebook, words_for
from .._wording.words import Words
from ._house_rules import word_note
from ._prompt import prompt


def table(
    view: PlayerView | Scene, *, names: Sequence[str] | None = None, lang: str | Phrasebook = "en"
) -> str:
    """Describe a whole view in a few lines of plain text, for a chat or a screen reader.

    The lines give the piles, the seats, any note that a phrase `note.<key>` words, the viewer's
    hand, and what is to be done. A spectator's view gives a text that all may read.

    Args:
        view: The game as one seat, or a spectator, sees it. A `Scene` gives only the piles, the
            seats and the hand.
        names: A name for each seat. By default seat 0 is "Player 1".
        lang: A tag for English or Traditional Chinese, or a `Phrasebook`.

    Examples:
        >>> from crazy8s import Card, Rules, from_position, text, view_for
        >>> hands = [[Card("red", 1), Card("blue", 4)], [Card("green", 3)]]
        >>> state = from_position(Rules(), hands=hands, discard_pile=[Card("red", 7)], seed=1)
        >>> print(text.table(view_for(state, 0), names=["Ada", "Ben"]))
        The top card is red 7. The draw pile has 44 cards. Play goes clockwise.
        Ada: 2 cards; Ben: 1 card
        You hold red 1 and blue 4.
        Play a red card or a 7
    """
    check_view_or_scene(view)
    words = words_for(lang, view.rules, names)
    seats = [_seat(view, seat, words) for seat in range(len(view.hand_counts))]
    notes = view.notes if isinstance(view, PlayerView) else {}
    lines = [
        words.sentences(_middle(view, words)),
        words.say("table.separator").join(seats),
        *(word_note(note, value, words) for note, value in notes.items()),
        words.say("table.hand", hand=words.cards(view.hand)) if view.hand else "",
        prompt(view, words) if isinstance(view, PlayerView) else "",
    ]
    return "\n".join(filter(None, lines))


def _middle(view: PlayerView | Scene, words: Words) -> Iterator[str]:
    card = words.the_card(view.discard_pile[-1])
    if view.called_suit is None:
        yield words.say("table.top", card=card)
    else:
        yield words.say("table.top.call", card=card, suit=words.suit(view.called_suit))
    yield words.say("table.draw_pile", cards=words.count("card", view.draw_pile_count))
    if isinstance(view, Scene) or view.outcome is None:
        yield words.say("table.clockwise" if view.direction > 0 else "table.anticlockwise")
    turn = view.turn if isinstance(view, PlayerView) else Turn()
    if turn.skip_next:
        yield words.say("table.skip")
    if turn.draws_due:
        cards = words.count("card", turn.draws_due)
        if turn.aimed_at is None:
            yield words.say("table.due", cards=cards)
        else:
            yield words.say("table.due.aimed", cards=cards, name=words.seat(turn.aimed_at))
    if turn.next_plays_two and not (turn.skip_next or turn.draws_due):
        yield words.say("table.play_two")


def _seat(view: PlayerView | Scene, seat: int, words: Words) -> str:
    name = words.seat(seat)
    if seat in view.resigned:
        return words.say("table.seat.left", name=name)
    if seat in view.finished:
        place = words.place(view.finished.index(seat) + 1)
        return words.say("table.seat.place", name=name, place=place)
    text = words.say("table.seat", name=name, cards=words.count("card", view.hand_counts[seat]))
    if view.levels and view.levels[seat]:
        text = words.say("table.seat.level", text=text, level=counted(view.levels[seat]))
    if isinstance(view, Scene):
        return text
    if missed := view.turn.turns_to_miss.count(seat):
        text = words.say("table.seat.misses", text=text, turns=words.count("turn", missed))
    return words.say("table.seat.exposed", text=text) if seat in view.exposed else text
