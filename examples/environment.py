"""Crazy 8s as a PettingZoo environment, for learning agents. Run it to watch random ones play."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from random import Random
from typing import Any, ClassVar

import attrs
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from crazy8s import (
    Act,
    Announce,
    Catch,
    Draw,
    Ending,
    Move,
    Outcome,
    Pass,
    Play,
    PlayerView,
    Rules,
    apply_move,
    new_game,
    presets,
    text,
    view_for,
)

Observation = dict[str, NDArray[Any]]


class Crazy8sEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """Agents move on their turn only. Winners get 1, losers -1, and places are spread between.

    Args:
        players: The number of seats.
        rules: Any rules.
        choices: How many values `Play.choice` can take, counting from 0, under your house rules.
        acts: The names of the acts that your house rules offer.
        full: Whether `other_features` follow `features` in an observation. Ask for them, unless
            you have a policy that was trained without.
        notes: With `full`, the keys of the notes that your house rules keep.
        render_mode: "ansi" for `render` to return the table as text, or "human" to print it at
            each step.
    """

    metadata: ClassVar = {"name": "crazy8s_v0", "render_modes": ["ansi", "human"]}

    def __init__(
        self,
        players: int = 2,
        rules: Rules | None = None,
        choices: int = 0,
        *,
        acts: Sequence[str] = (),
        full: bool = False,
        notes: Sequence[str] = (),
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.full, self.notes, self.render_mode = full, notes, render_mode
        self.rules, self.seeds = rules or presets.peaceable_kingdom(), Random()
        self.game = new_game(players, self.rules)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.moves = every_move(self.rules, players, choices, acts)
        self.actions = {move: action for action, move in enumerate(self.moves)}
        size = len(self._numbers(view_for(self.game, 0)))
        low, high = (-(2**53), 2**53) if full else (-1, 2**24)  # a note can be that large
        self.action_spaces = {a: spaces.Discrete(len(self.moves)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(low, high, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self.seeds.seed(int(seed))
        self.agents = self.possible_agents.copy()
        self.game = new_game(len(self.agents), self.rules, seed=self.seeds.getrandbits(128))
        self.agent_selection = self.agents[self.game.current_player]
        self.rewards: dict[str, float] = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        view = view_for(self.game, self.possible_agents.index(agent))
        if unknown := [move for move in view.legal_moves if move not in self.actions]:
            raise ValueError(f"{unknown[0]} has no action: pass a larger `choices`, or `acts`")
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self.actions[move] for move in view.legal_moves]] = 1
        return {"observation": self._numbers(view), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.game.outcome is not None:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(self.moves):
            raise ValueError(f"action must be from 0 to {len(self.moves) - 1}, not {action}")
        self.game = apply_move(self.game, self.moves[action])
        self.agent_selection = self.agents[self.game.current_player]
        if outcome := self.game.outcome:
            ended = self.truncations if outcome.ending == Ending.MOVE_LIMIT else self.terminations
            for seat, agent in enumerate(self.agents):
                self.rewards[agent], ended[agent] = reward(seat, outcome, self.game.finished), True
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Show the table as the agent on turn sees it."""
        view = view_for(self.game, self.game.current_player)
        shown = text.table(view, names=self.possible_agents)
        if self.render_mode != "human":
            return shown
        print(shown, end="\n\n")
        return None

    def close(self) -> None:
        """PettingZoo asks for this wherever there is a `render`, but text leaves nothing open."""

    def _numbers(self, view: PlayerView) -> NDArray[np.float32]:
        more = other_features(view, self.notes) if self.full else []
        return np.concatenate([features(view), more], dtype=np.float32)


def reward(seat: int, outcome: Outcome, finished: Sequence[int]) -> float:
    placed = [each for each in finished if each not in outcome.winners]
    if seat in placed:
        return 1 - 2 * (placed.index(seat) + 1) / (len(placed) + 1)
    return 1 if seat in outcome.winners else -1


def every_move(rules: Rules, players: int, choices: int, acts: Sequence[str] = ()) -> list[Move]:
    """List each move that might be legal at some time, so that an action is a place in the list."""
    choices = max(choices, players if "swap_hands" in rules.effects.values() else 0)
    flags = list(product({False, rules.several}, {False, bool(rules.last_card_penalty)}))
    plays = [
        Play(card, call, choice=choice, more=more, announce=announce)
        for card in dict.fromkeys(rules.deck.cards)
        for call in (None, *rules.deck.suits)
        if call is None or card.rank in rules.wild_ranks or rules.countdown
        for choice in (None, *range(choices))
        for more, announce in sorted(flags)
    ]
    offers = product(acts, (None, *dict.fromkeys(rules.deck.cards)), (None, *range(players)))
    offered = [Act(name, card=card, target=target) for name, card, target in offers]
    return [*plays, Draw(), Pass(), Catch(), Announce(), *offered]


def features(view: PlayerView) -> NDArray[np.float32]:
    """Turn a view into numbers. An agent sees nothing but its view, so it cannot cheat."""
    cards, turn = list(dict.fromkeys(view.rules.deck.cards)), view.turn
    piles = [Counter(pile) for pile in (view.hand, view.discard_pile, [view.top_card])]
    seats = _from_viewer(view)
    numbers = [
        *(pile[card] for pile in piles for card in cards),
        *(suit == view.suit_to_follow for suit in view.rules.deck.suits),
        *(
            by_seat[seat]
            for by_seat in (view.hand_counts, view.levels)
            if by_seat
            for seat in seats
        ),
        *(view.direction, view.draw_pile_count, turn.plays_owed, turn.draws_owed, turn.cards_drawn),
    ]
    return np.array(numbers, np.float32)


def other_features(view: PlayerView, notes: Sequence[str]) -> list[int]:
    """Give all that `features` leaves out of a view, so that no two positions look alike."""
    if unknown := [key for key in view.notes if key not in notes]:
        raise ValueError(f"the note {unknown[0]!r} has no place: add it to `notes`")
    numbered = {card: n for n, card in enumerate(dict.fromkeys(view.rules.deck.cards), 1)}
    pile = [numbered[card] for card in reversed(view.discard_pile)]
    ending, winners = (view.outcome.ending, view.outcome.winners) if view.outcome else (None, ())
    listings = [view.current_player], view.exposed, view.finished, view.resigned, winners
    return [
        *attrs.astuple(view.turn),
        *(view.called_suit is not None, view.moves_made, view.player or 0),
        *(card == view.drawn_card for card in numbered),
        *(
            listed.index(seat) + 1 if seat in listed else 0
            for listed in listings
            for seat in _from_viewer(view)
        ),
        *(each == ending for each in Ending),
        *(number for key in notes for number in (key in view.notes, view.notes.get(key, 0))),
        *pile,
        *[0] * (len(view.rules.deck.cards) - len(pile)),
    ]


def _from_viewer(view: PlayerView) -> list[int]:
    return [((view.player or 0) + n) % view.player_count for n in range(view.player_count)]


if __name__ == "__main__":
    env = Crazy8sEnv(players=3, full=True, render_mode="human")
    env.reset()
    for agent in env.agent_iter():
        seen, earned, terminated, truncated, _ = env.last()
        if over := terminated or truncated:
            print(f"{agent}: {earned:+} after {env.game.moves_made} moves")
        env.step(None if over else env.action_space(agent).sample(seen["action_mask"]))
