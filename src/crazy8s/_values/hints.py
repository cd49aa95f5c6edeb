"""A hint: a move, how good it looks, and why."""

from __future__ import annotations

from typing import final

import attrs

from .._base.frozen import StrEnum
from .moves import Move


@final
class AdviceReason(StrEnum):
    """What can be said of a move. Each member equals, and prints as, its value.

    A move gets the first of these that is sure to be true of it, whatever the hidden cards are. So
    under a house rule that changes the table, which may look at those, little is said of what
    comes after a play. All that an act does is up to a house rule, so its reason is one that held
    on each of several guesses at the hidden cards.

    Examples:
        >>> from crazy8s.bots import AdviceReason
        >>> AdviceReason.KEEPS_WILD == "keeps_wild"
        True
    """

    WINS = "wins"
    """The move wins the game at once, or takes first place under `play_on`."""
    GOES_OUT = "goes_out"
    """It sheds the last card in hand, for a place under `play_on` that is no sure win."""
    COUNTS_DOWN = "counts_down"
    """It sheds the last card in hand, and the player goes down a level under `countdown`."""
    LOSES = "loses"
    """It ends the game, and somebody else wins."""
    CATCHES = "catches"
    """It catches a player who did not say "last card"."""
    FORGETS = "forgets"
    """It leaves one card in hand and does not say "last card", which it could."""
    CALLS_SCARCE_SUIT = "calls_scarce_suit"
    """It calls, instead of the player's longest suit, one with as few unseen cards or fewer. If
    they hold only wilds, it calls the suit with the fewest."""
    ANNOUNCES = "announces"
    """It says "last card", with a play or after one."""
    CANNOT_PLAY = "cannot_play"
    """It draws or passes, and no card can be played."""
    KEEPS_CARDS = "keeps_cards"
    """It draws or passes, and keeps for later a card that could be played."""
    EMPTIES_HAND = "empties_hand"
    """After it, the player can play all their other cards before anybody else has a turn."""
    ONLY_MOVE = "only_move"
    """It is the only legal move."""
    SHEDS_SEVERAL = "sheds_several"
    """It is an act that leaves the player with at least two cards fewer."""
    GIVES_WORST_CARD = "gives_worst_card"
    """It is an act that gives away the card that is worth least to the player."""
    LIKELY_TO_PAY = "likely_to_pay"
    """It is an act, such as a challenge, that may shed nothing but should gain on the others."""
    UNLIKELY_TO_PAY = "unlikely_to_pay"
    """It is an act that may make the player draw, and is not expected to be worth that."""
    AVOIDS_PENALTY = "avoids_penalty"
    """The player plays this card instead of drawing a penalty."""
    AVOIDS_SKIP = "avoids_skip"
    """The player faces a skip, and passes it on."""
    TAKES_SHORTER_HAND = "takes_shorter_hand"
    """The player gives their hand away, and gets one with fewer cards."""
    TAKES_OTHER_HAND = "takes_other_hand"
    """The player gives their hand away, and gets one with as many cards or more."""
    PLAYS_ANOTHER = "plays_another"
    """After it the player keeps the turn, or gets another, and can play another card."""
    MAKES_DRAW = "makes_draw"
    """Another player draws at once, or starts their turn with a penalty to draw."""
    SKIPS = "skips"
    """Another player loses their turn, or starts it with a skip to answer."""
    MAKES_PLAY_TWO = "makes_play_two"
    """The next player must discard two cards."""
    # Of these, none is said of a play after which the player has drawn or holds another's hand.
    CALLS_LONGEST_SUIT = "calls_longest_suit"
    """It calls a suit that the player holds, and they hold no more of any other, wilds aside."""
    KEEPS_WILD = "keeps_wild"
    """It plays a card that is not wild, where a wild could have been played."""
    LEAVES_ONE_SUIT = "leaves_one_suit"
    """It leaves two or more cards in hand, all of one suit."""
    SHEDS_SUIT = "sheds_suit"
    """It plays the player's last card of a suit, and that card is not wild."""
    PLAYS_LONGEST_SUIT = "plays_longest_suit"
    """It plays from a suit of which the player holds more than of any other, wilds aside."""
    SHEDS_CARD = "sheds_card"
    """It sheds a card, and is not seen to bring the player others."""
    ALLOWED = "allowed"
    """It is legal. This is said when there is no more to say."""


@final
@attrs.frozen(kw_only=True)
class Advice:
    """One legal move, as `bots.rank_moves` sees it.

    Attributes:
        move: The move.
        worth: Higher is better. Compare it only with that of another move from the same view.
        reason: Something true of the move, which `text.describe` puts into words.

    Examples:
        >>> from crazy8s import bots, new_game, view_for
        >>> advice = bots.rank_moves(view_for(new_game(2, seed=19), 0))[0]
        >>> print(advice.move.card, advice.reason)
        red 6 sheds_suit
    """

    move: Move
    worth: float
    reason: AdviceReason
