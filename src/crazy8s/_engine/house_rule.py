"""The base class for house rules, with the hooks that the engine calls."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .._rules.named_rule import NamedRule
from .._values.cards import Card
from .._values.moves import Act, Move, Play
from .._values.outcome import Outcome
from .situation import Situation
from .table import Table


class HouseRule(NamedRule):
    """A rule of your own, for `Rules.house_rules`.

    Subclass it with `@attrs.frozen`, give it a `name`, and override the hooks that you need. Each
    must be pure. Its fields are its settings: `int`, `bool`, `str`, `Card`, or tuples of those.

    Attributes:
        name: What the rule is saved under. Declare it as a `ClassVar[str]`.

    Examples:
        >>> import attrs
        >>> from typing import ClassVar
        >>> from crazy8s import HouseRule, Rules
        >>> @attrs.frozen
        ... class SevensFit(HouseRule):
        ...     name: ClassVar[str] = "sevens_fit"
        ...
        ...     def allows(self, at, card):
        ...         return card.rank == 7
        >>> Rules(house_rules=[SevensFit()])
        Rules(house_rules=(SevensFit(),))
    """

    __slots__ = ()

    def allows(self, at: Situation, card: Card) -> bool:
        """Tell whether a card fits the pile, although it otherwise would not."""
        return False

    def forbids(self, at: Situation, play: Play) -> str | None:
        """Refuse a play with a message for the player, or return `None`.

        The play has its card, call and choice, and never `announce` or `more`.
        """
        return None

    def choices(self, at: Situation, card: Card) -> Sequence[int]:
        """List the values, from 0 to 99, of which a play of this card must choose one.

        The card's own effect, and then the first rule that offers any, decides. The only card in a
        hand is never asked about.
        """
        return ()

    def offers(self, at: Situation) -> Iterable[Act]:
        """List the acts, at most 1,024, that `at.seat` may make now, on turn or off it."""
        return ()

    def jumps_in(self, at: Situation, card: Card) -> bool:
        """Tell whether `at.seat`, which is off turn, may play this card of its hand now."""
        return False

    def insists(self, at: Situation) -> str | None:
        """Refuse `Draw` and `Pass` with a message for the player, or return `None`.

        It is asked only while the player on turn has a play, or an act that this rule offers.
        """
        return None

    def after_deal(self, table: Table) -> None:
        """Change the table once, when the first turn has begun."""

    def after_play(self, table: Table, play: Play) -> None:
        """Change the table after any play that does not end the game, and its card's action."""

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        """Change the table after a seat's move of any kind, and every rule's `after_play`."""

    def who_wins(self, at: Situation, outcome: Outcome) -> Iterable[int]:
        """Name the winners of a finished game, one seat or more. No hand can be seen."""
        return outcome.winners
