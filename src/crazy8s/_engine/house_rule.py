"""The base class for house rules, with the hooks that the engine calls."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from .._rules.named_rule import NamedRule
from .._rules.rules import Rules
from .._values.cards import Card
from .._values.moves import Act, Move, Play
from .._values.outcome import Outcome, RoundResult
from .situation import Situation
from .table import Table


class HouseRule(NamedRule):
    """A rule of your own, for `Rules.plus`.

    Subclass it with `@attrs.frozen`, give it a `name`, and override the hooks that you need. Each
    must be pure. Its fields are its settings: `int`, `bool`, `str`, `Card`, or tuples of those.

    Attributes:
        name: What the rule is saved under. Declare it as a `ClassVar[str]`.
        run_order: When the rule runs, as a `ClassVar[int]`: lower numbers first, and equal ones
            as listed. The default is 0, and the gallery's rules have 10 to 120.
        note_names: The notes that it keeps, as a `ClassVar` tuple. No rule may write one of them
            without listing it too.
        phrases: Its words, as a `ClassVar`: for each language tag, a dict of phrases such as
            `"rule"` and `"act.knock"`. English fills any gap, and a subclass inherits them.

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
        >>> Rules().plus(SevensFit())
        Rules(house_rules=(SevensFit(),))
    """

    __slots__ = ()

    def needs(self, rules: Rules) -> Mapping[str, object]:
        """Give the options that this rule needs, as keywords. `Rules.plus` supplies them.

        `effects` and `draw_penalties` are merged with those there. Any other option is replaced.
        """
        return {}

    def conflicts(self, rules: Rules) -> str | None:
        """Say why this rule cannot be played under these rules, or return `None`.

        It is asked after every rule's `needs` have been supplied.
        """
        return None

    def allows(self, at: Situation, card: Card) -> bool:
        """Tell whether a card fits the pile, although it otherwise would not."""
        return False

    def answers(self, at: Situation, card: Card) -> bool:
        """Tell whether a card may be played on the penalty that is owed, which passes it on."""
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
        """List the acts, at most 16,384, that `at.seat` may make now, in or out of turn."""
        return ()

    def jumps_in(self, at: Situation, card: Card) -> bool:
        """Tell whether `at.seat`, whose turn it is not, may play this card of its hand now."""
        return False

    def insists(self, at: Situation) -> str | None:
        """Refuse `Draw` and `Pass` with a message for the player, or return `None`.

        It is asked only while the current player has a play or an act of this rule's, or owes
        this rule an act.
        """
        return None

    def after_deal(self, table: Table) -> None:
        """Change the table once, when the first turn has begun."""

    def before_play(self, table: Table, seat: int, play: Play) -> None:
        """Look at the table just before a seat's play is made, even one that ends the game.

        The only verbs that work here are `roll`, `note`, `report` and `aim_penalty`.
        """

    def after_play(self, table: Table, play: Play) -> None:
        """Change the table after any play that does not end the game, and its card's action."""

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        """Change the table after a seat's move of any kind, and every rule's `after_play`.

        If this rule has `offers`, it sees another rule's act under the name `"<rule>: <act>"`.
        """

    def who_wins(self, at: Situation, outcome: Outcome) -> Iterable[int]:
        """Name the winners of a finished game, one seat or more. No hand can be seen."""
        return outcome.winners

    def score_round(self, at: Situation, result: RoundResult) -> Sequence[int]:
        """Give what each seat gains from a round of a match: one number for each, none below 0.

        `result` has the final hands, the winners, and the gains as `Scoring` and any earlier rule
        have left them.
        """
        return result.gains
