"""Named rule sets. Adjust any of them with `Rules.replace`."""

from __future__ import annotations

from ._model.cards import FRENCH_SUITS, Card, Deck
from ._rules.options import Effect
from ._rules.rules import Rules
from ._support import expect
from ._support.errors import InvalidRules

__all__ = ["classic", "countdown", "gokids", "peaceable_kingdom"]


def peaceable_kingdom(
    *, skip: bool = False, play_two: bool = False, reverse: bool = False
) -> Rules:
    """Return the rules of the English leaflet; with no variation on, they equal `Rules()`.

    Args:
        skip: A 1 costs the next player their turn.
        play_two: A 2 makes the next player discard two cards.
        reverse: A 12 reverses play.
    """
    variations: list[tuple[int, Effect, bool]] = [
        (1, "skip", skip),
        (2, "play_two", play_two),
        (12, "reverse", reverse),
    ]
    return Rules(effects={rank: effect for rank, effect, on in variations if _is_on(effect, on)})


def gokids(*, skip: bool = False, play_two: bool = False, reverse: bool = False) -> Rules:
    """Return the rules of the Chinese leaflet: as `peaceable_kingdom`, with 8s at any time."""
    english = peaceable_kingdom(skip=skip, play_two=play_two, reverse=reverse)
    return english.replace(wild_play="any_time")


def classic(*, action_cards: bool = False) -> Rules:
    """Return the traditional game, for two to five players with 52 French cards.

    An 8 is played at any time, a player may draw by choice and play what was drawn, and the
    discards are never reshuffled.

    Args:
        action_cards: A queen skips, an ace reverses, and a 2 makes the next player draw two.
    """
    rules = Rules(
        deck=Deck.of(FRENCH_SUITS, range(1, 14)),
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


def _is_on(name: str, flag: bool) -> bool:
    return expect.instance(InvalidRules, name, flag, bool)
