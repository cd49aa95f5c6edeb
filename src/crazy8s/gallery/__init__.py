"""Twelve house rules that people really play. Add them to any rules with `Rules.plus`.

Each uses only the public API, so it is also a model for a rule of your own. One call of `plus` may
list them in any order, and `wire` knows them by name.

Examples:
    >>> from crazy8s import gallery, presets
    >>> presets.classic().plus(gallery.Challenge(), gallery.Mercy(cards=20)).draw_penalties
    {8: 4}
"""

from crazy8s import HouseRule

from ._penalties import Challenge, KingBackwards, ReturnPenalty
from ._shedding import DiscardAll, Gift, Runs
from ._turns import DrawUntil, JumpIn, PlayWhatYouDraw, SkipsAddUp
from ._winning import Mercy, Partners

__all__ = [
    "ALL",
    "Challenge",
    "DiscardAll",
    "DrawUntil",
    "Gift",
    "JumpIn",
    "KingBackwards",
    "Mercy",
    "Partners",
    "PlayWhatYouDraw",
    "ReturnPenalty",
    "Runs",
    "SkipsAddUp",
]

ALL: tuple[type[HouseRule], ...] = (
    JumpIn,
    Partners,
    PlayWhatYouDraw,
    KingBackwards,
    Challenge,
    ReturnPenalty,
    SkipsAddUp,
    DiscardAll,
    Runs,
    DrawUntil,
    Gift,
    Mercy,
)
"""Every rule of the gallery, in the order in which they run."""
