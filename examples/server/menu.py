"""The games and house rules that can be asked for by name."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, Literal

from crazy8s import InvalidRules, Rules, gallery, presets

Name = Literal[
    "peaceable_kingdom", "gokids", "classic", "countdown", "mau_mau", "prsi", "pesten", "switch"
]
MAX_CARDS = 256
MAX_MOVES = 2000  # that one hand could have to choose from
GALLERY = {kind.name: kind for kind in gallery.ALL}
BOXED = ("skip", "play_two", "reverse")
PRESETS = {"peaceable_kingdom": BOXED, "gokids": BOXED, "classic": ("action_cards",)}


def _if_plain(rank: int, rules: Rules, **changes: Any) -> dict[str, Any]:
    """A house rule gives an action only to a rank that the game has no other use for."""
    used = (*rules.wild_ranks, *rules.effects, *rules.draw_penalties)
    return {} if rank in used else changes


# The popular rules that need only options. Each gives its keywords for `Rules.plus`.
OPTIONS: dict[str, Callable[[Rules], dict[str, Any]]] = {
    "draw_two": lambda r: _if_plain(2, r, draw_penalties={2: 2}),
    "draw_one": lambda r: {"draw_limit": 1} if r.draw_ends_turn != "always" else {},
    "swap_hands": lambda r: _if_plain(7, r, effects={7: "swap_hands"}),
    "answer_skips": lambda r: {"answer_skips": True} if "skip" in r.effects.values() else {},
    "several": lambda _: {"several": True},
    "last_card": lambda r: {"last_card_penalty": r.last_card_penalty or 2},
    "last_card_catch": lambda r: OPTIONS["last_card"](r) | {"last_card_catch": True},
    "play_on": lambda _: {"play_on": True},
}
Variation = Literal[(*BOXED, *PRESETS["classic"], *OPTIONS, *GALLERY)]  # type: ignore[valid-type]


@lru_cache(maxsize=256)
def rules_for(name: Name, variations: frozenset[str]) -> Rules:
    """Raise `InvalidRules` for a variation that adds nothing to the game, or does not fit it."""
    own = variations.intersection(PRESETS.get(name, ()))
    if strangers := variations - own - {*OPTIONS, *GALLERY}:
        raise InvalidRules(f"{name} has no variation {min(strangers)}")
    rules: Rules = getattr(presets, name)(**dict.fromkeys(own, True))
    for variation, changes in OPTIONS.items():
        if variation in variations:
            before, rules = rules, rules.plus(**changes(rules))
            if rules == before:
                raise InvalidRules(f"{variation} would add nothing to this game")
    return rules.plus(*(kind() for each, kind in GALLERY.items() if each in variations))


def _fit(name: Name, *variations: str) -> bool:
    with suppress(InvalidRules):
        return bool(rules_for(name, frozenset(variations)))
    return False


def those_that_fit(name: Name, wanted: Sequence[str]) -> list[str]:
    """Of two that clash, keep the earlier. One may come before a variation that it needs."""
    chosen: list[str] = []
    for each in [*dict.fromkeys(wanted)] * 2:
        if each not in chosen and _fit(name, *chosen, each):
            chosen.append(each)
    return chosen


def on_offer(name: Name, chosen: Sequence[str]) -> dict[str, bool]:
    """List a game's variations, each with whether it goes with those already chosen."""
    now = {each: _fit(name, each, *chosen) for each in (*PRESETS.get(name, ()), *OPTIONS, *GALLERY)}
    return {each: fits for each, fits in now.items() if fits or _fit(name, each)}


def obstacle(name: Name, chosen: Sequence[str], misfit: str) -> str | None:
    """Find one variation to turn off, or else one of the preset's to turn on, for this to fit."""
    others = (*chosen, *PRESETS.get(name, ()))
    return next((each for each in others if _fit(name, misfit, *{*chosen} ^ {each})), None)


def check_size(rules: Rules) -> None:
    """Refuse rules under which showing one hand would keep the server busy."""
    if (count := len(rules.deck.cards)) > MAX_CARDS:
        raise InvalidRules(f"The deck has {count:,} cards, and this server's limit is {MAX_CARDS}")
    if (count := _most_moves(rules)) > MAX_MOVES:
        raise InvalidRules(
            f"A hand could have {count:,} moves, and this server's limit is {MAX_MOVES:,}"
        )


def _most_moves(rules: Rules) -> int:
    """Count generously the moves of a hand that holds the whole deck."""
    cards, others = set(rules.deck.cards), max(rules.hand_sizes) - 1
    kinds, plays = set(map(type, rules.house_rules)), 0
    for card in cards:
        calls = len(rules.deck.suits) if rules.countdown or card.rank in rules.wild_ranks else 1
        swaps = others if rules.effect_of(card) == "swap_hands" else 1
        plays += calls * swaps * (2 if rules.several else 1)
    runs = len(cards) * len({card.rank for card in cards}) // 2 if gallery.Runs in kinds else 0
    return max(plays + runs, len(cards) * others if gallery.Gift in kinds else 0)
