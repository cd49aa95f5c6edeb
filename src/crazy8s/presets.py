"""Named rule sets. Add to any of them with `Rules.plus`."""

from __future__ import annotations

from ._base import arguments
from ._base.errors import InvalidRules
from ._rules.options import Effect
from ._rules.rules import Rules
from ._values.cards import FRENCH_SUITS, Card, Deck

__all__ = [
    "classic",
    "countdown",
    "gokids",
    "mau_mau",
    "peaceable_kingdom",
    "pesten",
    "prsi",
    "switch",
]

_FRENCH = Deck.of(FRENCH_SUITS, range(1, 14))
_SEVEN_TO_ACE = Deck.of(FRENCH_SUITS, [*range(7, 14), 1])


def peaceable_kingdom(
    *, skip: bool = False, play_two: bool = False, reverse: bool = False
) -> Rules:
    """Return the boxed game's English rules; with no variation on, they equal `Rules()`.

    Args:
        skip: A 1 costs the next player their turn.
        play_two: A 2 makes the next player discard two cards.
        reverse: A 12 reverses play.

    Examples:
        >>> from crazy8s import presets
        >>> presets.peaceable_kingdom(skip=True)
        Rules(effects={1: 'skip'})
    """
    variations: list[tuple[int, Effect, bool]] = [
        (1, "skip", skip),
        (2, "play_two", play_two),
        (12, "reverse", reverse),
    ]
    return Rules(effects={rank: effect for rank, effect, on in variations if _is_on(effect, on)})


def gokids(*, skip: bool = False, play_two: bool = False, reverse: bool = False) -> Rules:
    """Return the boxed game's Chinese rules: as `peaceable_kingdom`, with 8s at any time.

    Args:
        skip: A 1 costs the next player their turn.
        play_two: A 2 makes the next player discard two cards.
        reverse: A 12 reverses play.

    Examples:
        >>> from crazy8s import presets
        >>> presets.gokids()
        Rules(wild_play='any_time')
    """
    english = peaceable_kingdom(skip=skip, play_two=play_two, reverse=reverse)
    return english.replace(wild_play="any_time")


def classic(*, action_cards: bool = False) -> Rules:
    """Return the traditional game, for two to five players with 52 French cards.

    An 8 is played at any time, a player may draw by choice and play what was drawn, and the
    discards are never reshuffled.

    Args:
        action_cards: A queen skips, an ace reverses, and a 2 makes the next player draw two.

    Examples:
        >>> from crazy8s import presets
        >>> presets.classic(action_cards=True).effects
        {1: 'reverse', 12: 'skip'}
    """
    rules = Rules(
        deck=_FRENCH,
        hand_sizes={2: 7, 3: 5, 4: 5, 5: 5},
        wild_play="any_time",
        draw_ends_turn="never",
        must_play=False,
        empty_pile="pass",
    )
    if _is_on("action_cards", action_cards):
        return rules.replace(effects={12: "skip", 1: "reverse"}, draw_penalties={2: 2})
    return rules


def countdown() -> Rules:
    """Return Crazy Eights Countdown, for two to five players with 52 French cards.

    Everyone starts with 8 cards and 8s wild. Whoever empties their hand draws 7 and has 7s wild,
    and so on down; the first to get past 1 wins. A jack skips, an ace reverses, a 2 draws two and
    the queen of spades five.

    Examples:
        >>> from crazy8s import presets
        >>> presets.countdown().replace(wild_ranks=[5]).wild_ranks  # a shorter game
        (5,)
    """
    return classic().replace(
        hand_sizes=dict.fromkeys(range(2, 6), 8),
        must_play=True,
        draw_ends_turn="always",
        empty_pile="reshuffle",
        effects={11: "skip", 1: "reverse"},
        draw_penalties={2: 2, Card("spades", 12): 5},
        stack_on="any",
        countdown=True,
    )


def mau_mau() -> Rules:
    """Return German Mau-Mau, for two to four with 32 cards.

    A jack is wild, but not on a jack. A 7 draws two, an 8 skips, and forgetting
    "last card" costs two.

    Examples:
        >>> from crazy8s import presets
        >>> presets.mau_mau().draw_penalties
        {7: 2}
    """
    return _sister_game(_SEVEN_TO_ACE, 5, wild_ranks=[11]).replace(
        wild_on_wild=False,
        effects={8: "skip"},
        draw_penalties={7: 2},
        draw_limit=1,
        draw_ends_turn="never",
        starter_acts=True,
        last_card_penalty=2,
    )


def prsi() -> Rules:
    """Return Czech Prší, for two to four with 32 cards.

    A queen is wild, a 7 draws two, and an ace skips unless another answers it.

    Examples:
        >>> from crazy8s import presets
        >>> presets.prsi().hand_sizes
        {2: 4, 3: 4, 4: 4}
    """
    return _sister_game(_SEVEN_TO_ACE, 4, wild_ranks=[12]).replace(
        effects={1: "skip"},
        draw_penalties={7: 2},
        must_play=False,
        draw_ends_turn="always",
        answer_skips=True,
        starter="any",
        starter_acts=True,
    )


def pesten() -> Rules:
    """Return Dutch Pesten, for two to four with 52 cards and two jokers.

    Jacks and jokers are wild. A 2 draws two and a joker five, a 7 plays again, an 8 skips and an
    ace reverses. Nobody finishes on any of those.

    Examples:
        >>> from crazy8s import presets
        >>> presets.pesten().wild_ranks
        (0, 11)
    """
    deck = Deck([*_FRENCH.cards, Card("hearts", 0), Card("spades", 0)])
    return _sister_game(deck, 7, wild_ranks=[0, 11]).replace(
        effects={7: "play_again", 8: "skip", 1: "reverse"},
        draw_penalties={2: 2, 0: 5},
        draw_limit=1,
        draw_ends_turn="never",
        stack_on="any",
        penalty_ends_turn=False,
        starter="plain",
        no_finish_on=[0, 1, 2, 7, 8, 11],
    )


def switch() -> Rules:
    """Return British Switch, for two to four with 52 cards.

    An ace is wild, a 2 draws two, a black jack five and a red jack cancels. An 8 skips, a king
    reverses, and several cards of a rank may go together.

    Examples:
        >>> from crazy8s import presets
        >>> presets.switch().several
        True
    """
    return _sister_game(_FRENCH, 7, wild_ranks=[1]).replace(
        effects={
            8: "skip",
            13: "reverse",
            Card("hearts", 11): "cancel",
            Card("diamonds", 11): "cancel",
        },
        draw_penalties={2: 2, Card("clubs", 11): 5, Card("spades", 11): 5},
        must_play=False,
        draw_limit=1,
        draw_ends_turn="never",
        drawn_card_only=True,
        stack_on="any",
        several=True,
        last_card_penalty=1,
    )


def _sister_game(deck: Deck, dealt: int, wild_ranks: list[int]) -> Rules:
    hand_sizes = dict.fromkeys((2, 3, 4), dealt)
    return Rules(deck=deck, hand_sizes=hand_sizes, wild_ranks=wild_ranks, wild_play="any_time")


def _is_on(name: str, flag: bool) -> bool:
    return arguments.instance(InvalidRules, name, flag, bool)
