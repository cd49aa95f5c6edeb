"""Why a move is refused."""

from __future__ import annotations

from typing import final

import attrs

from .._support.errors import Crazy8sError
from .._support.values import Brief, StrEnum
from .cards import Card


@final
class Reason(StrEnum):
    """The reasons for refusing a move. Each member equals, and prints as, its value."""

    GAME_OVER = "game_over"
    STALE = "stale"
    NOT_SEATED = "not_seated"
    NOT_YOUR_TURN = "not_your_turn"
    CARD_NOT_HELD = "card_not_held"
    CALL_NOT_ALLOWED = "call_not_allowed"
    UNKNOWN_SUIT = "unknown_suit"
    DRAWS_OWED = "draws_owed"
    NO_MATCH = "no_match"
    WILD_HELD_BACK = "wild_held_back"
    NEEDS_PAIR = "needs_pair"
    CALL_REQUIRED = "call_required"
    MUST_PLAY = "must_play"
    NOTHING_TO_DRAW = "nothing_to_draw"
    DRAW_LIMIT = "draw_limit"
    MUST_DRAW = "must_draw"
    # These come only under options that the leaflet does not have, or for moves that need one.
    GONE_OUT = "gone_out"
    SAME_RANK_ONLY = "same_rank_only"
    FACING_SKIP = "facing_skip"
    DRAWN_CARD_ONLY = "drawn_card_only"
    WILD_MUST_MATCH = "wild_must_match"
    WILD_ON_WILD = "wild_on_wild"
    CANNOT_FINISH = "cannot_finish"
    HOUSE_RULE = "house_rule"
    CHOICE_REQUIRED = "choice_required"
    CHOICE_NOT_ALLOWED = "choice_not_allowed"
    MORE_NOT_ALLOWED = "more_not_allowed"
    ANNOUNCE_NOT_ALLOWED = "announce_not_allowed"
    NOBODY_TO_CATCH = "nobody_to_catch"
    NOT_EXPOSED = "not_exposed"


@final
@attrs.frozen(kw_only=True, repr=False)
class Refusal(Brief):
    """Why a move is illegal. It is for the sender alone, and tells no more than their view.

    Attributes:
        reason: The first rule that the move breaks.
        message: The reason in plain English text, to be escaped before it goes into HTML.
        card: The card offered, if the move was a `Play`.
        call: The suit that the move called, if any.
        top_card: The top of the discard pile.
        called_suit: The suit called with the top card, if any.
        suit_to_follow: The suit that matches.
        draws_owed: The penalty that the player on turn faces.
        draw_limit: The most cards that may be drawn in a turn, if there is a limit.
        rule: For the reason `house_rule`, the name of the rule, whose own words `message` is.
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
