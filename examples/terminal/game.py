"""Who is in each seat, and the game or match that they are playing."""

import unicodedata

import attrs

from crazy8s import Drew, GameState, HouseRule, InvalidPosition, Record, Rules, bots, text
from crazy8s.scoring import Match

LEVELS: dict[str, bots.Bot] = {
    "easy": bots.HeuristicBot(mistakes=0.75),
    "medium": bots.heuristic_bot,
    "hard": bots.SearchBot(rollouts=200),
}


def has_hook(rules: Rules, hook: str) -> bool:
    kinds = map(type, rules.house_rules)
    return any(getattr(kind, hook) is not getattr(HouseRule, hook) for kind in kinds)


def _is_printable(name: str) -> bool:
    # `text` replaces control characters. Unassigned ones, such as new emoji, do no harm.
    known = "".join(letter for letter in name if unicodedata.category(letter) != "Cn")
    return known in text.describe(Drew(0), names=[known])


@attrs.frozen
class Game:
    seats: tuple[str, ...]  # a person's name, or a bot's level
    history: Record | Match
    seed: str | None

    def __attrs_post_init__(self) -> None:
        if len(self.seats) != self.state.player_count:
            raise InvalidPosition("there must be one player for each seat")
        if not all(0 < len(name) <= 40 and _is_printable(name) for name in self.seats):
            raise InvalidPosition("a player's name must have 1 to 40 printable characters")

    @property
    def state(self) -> GameState:
        return self.history.state

    @property
    def people(self) -> list[int]:
        return [seat for seat, name in enumerate(self.seats) if name not in LEVELS]

    @property
    def over(self) -> bool:
        history = self.history
        return (history.winners if isinstance(history, Match) else self.state.outcome) is not None

    def after_bot_move(self) -> Record | Match | None:
        """Give the history after the next move that a bot wants to make, if there is one."""
        seated = {seat: LEVELS[name] for seat, name in enumerate(self.seats) if name in LEVELS}
        return next(bots.take_turns(self.history, seated, seed=self.seed), None)
