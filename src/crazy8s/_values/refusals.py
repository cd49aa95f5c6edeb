"""Why a move is refused."""

from __future__ import annotations

from typing import final

import attrs

from .._base.errors import Crazy8sError
from .._base.frozen import ShortRepr, StrEnum
from .cards import Card


@final
class Reason(StrEnum):
    """The reasons for refusing a move. Each member equals, and prints as, its value."""

    GAME_OVER = "game_over"
    """The game has ended."""
    STALE = "stale"
    """The sender has not seen the game as it now is, and should look again."""
    NOT_SEATED = "not_seated"
    """The sender has no seat, or has left."""
    NOT_YOUR_TURN = "not_your_turn"
    """It is somebody else's turn."""
    CARD_NOT_HELD = "card_not_held"
    """The sender's hand lacks the card."""
    CALL_NOT_ALLOWED = "call_not_allowed"
    """A suit was called with a card that is not wild."""
    UNKNOWN_SUIT = "unknown_suit"
    """The suit called is not in the deck, or not among `callable_suits`."""
    DRAWS_OWED = "draws_owed"
    """The player faces a penalty, which this move neither draws nor answers."""
    NO_MATCH = "no_match"
    """The card has neither the suit to follow nor the top card's rank."""
    WILD_HELD_BACK = "wild_held_back"
    """A wild is a last resort, and another card can be played."""
    NEEDS_PAIR = "needs_pair"
    """Two cards must be played, and no card in hand would follow this one."""
    CALL_REQUIRED = "call_required"
    """The wild can be played, but needs a `call`."""
    MUST_PLAY = "must_play"
    """The player has a card to play, so may not draw or pass."""
    NOTHING_TO_DRAW = "nothing_to_draw"
    """No card is available, so the player should pass."""
    DRAW_LIMIT = "draw_limit"
    """The player has drawn `draw_limit` cards this turn."""
    MUST_DRAW = "must_draw"
    """The player may not pass while they can draw."""
    # These come only under options that the boxed game does not have, or for moves that need one.
    GONE_OUT = "gone_out"
    """The sender has gone out under `play_on`."""
    SAME_RANK_ONLY = "same_rank_only"
    """The player said `more`, and must play a card of the top card's rank."""
    FACING_SKIP = "facing_skip"
    """The player faces a skip, and must pass it on or pass."""
    DRAWN_CARD_ONLY = "drawn_card_only"
    """The card fits, but after a draw only the card drawn may be played."""
    WILD_MUST_MATCH = "wild_must_match"
    """Under `"must_match"`, the wild has neither the suit nor the rank."""
    WILD_ON_WILD = "wild_on_wild"
    """A wild may not be played on a wild that has called a suit."""
    CANNOT_FINISH = "cannot_finish"
    """The card is the last in hand, and is in `no_finish_on`."""
    HOUSE_RULE = "house_rule"
    """A house rule forbids the move, or insists on another. `Refusal.rule` names it."""
    CHOICE_REQUIRED = "choice_required"
    """The card can be played, but needs a `choice`."""
    CHOICE_NOT_ALLOWED = "choice_not_allowed"
    """The card does not offer that `choice`."""
    MORE_NOT_ALLOWED = "more_not_allowed"
    """The card can be played, but not with `more`."""
    ANNOUNCE_NOT_ALLOWED = "announce_not_allowed"
    """The card can be played, but leaves no last card to announce."""
    NOBODY_TO_CATCH = "nobody_to_catch"
    """No other player has forgotten "last card"."""
    NOT_EXPOSED = "not_exposed"
    """The sender has not forgotten "last card", so has nothing to announce."""
    NOT_OFFERED = "not_offered"
    """No house rule offers the sender that `Act` now."""
    # This comes only from the `undo` of a `Record` or a `Match`.
    UNFAIR_UNDO = "unfair_undo"
    """The take-back would pass over somebody else's move, or one that revealed something."""


@final
@attrs.frozen(kw_only=True, repr=False)
class Refusal(ShortRepr):
    """Why a move is illegal. It is for the sender alone, and reveals no more than their view.

    Attributes:
        reason: The first rule that the move breaks.
        message: The reason in plain English text, to be escaped before it goes into HTML.
        card: The card offered, if the move was a `Play`.
        call: The suit that the move called, if any.
        top_card: The top of the discard pile.
        called_suit: The suit called with the top card, if any.
        suit_to_follow: The suit that matches.
        draws_owed: The penalty that the current player faces.
        draw_limit: The most cards that may be drawn in a turn, if there is a limit.
        rule: For the reason `house_rule`, the name of the rule that supplied `message`.
        unusual_fit: For a card that does not match, whether a house rule changes which cards fit
            in this position, so that the suit and the top card's rank are no guide.
    """

    reason: Reason
    message: str
    card: Card | None = None
    call: str | None = None
    top_card: Card
    called_suit: str | None = None
    suit_to_follow: str
    draws_owed: int = 0
    draw_limit: int | None = None
    rule: str | None = None
    unusual_fit: bool = False


class IllegalMove(Crazy8sError):
    """A move that the rules do not allow now.

    Attributes:
        refusal: The reason, the message and the facts behind it.
    """

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal: Refusal = refusal

    def __str__(self) -> str:
        return self.refusal.message
