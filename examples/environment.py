"""Crazy 8s as a PettingZoo environment, for learning agents. Run it to watch random ones play."""

from collections import Counter
from itertools import product
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from crazy8s import (
    Announce,
    Catch,
    Draw,
    Ending,
    Move,
    Pass,
    Play,
    PlayerView,
    Rules,
    apply_move,
    new_game,
    presets,
    view_for,
)

Observation = dict[str, NDArray[Any]]


class Crazy8sEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """Agents move on their turn only. The winners get 1 and the others -1.

    Args:
        players: The number of seats.
        rules: Any rules.
        choices: How many values `Play.choice` can take, counting from 0, under your house rules.
    """

    metadata: ClassVar = {"name": "crazy8s_v0", "render_modes": []}

    def __init__(self, players: int = 2, rules: Rules | None = None, choices: int = 0) -> None:
        self.rules, self.seeds = rules or presets.peaceable_kingdom(), Random()
        self.game = new_game(players, self.rules)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.moves = every_move(self.rules, players, choices)
        self.actions = {move: action for action, move in enumerate(self.moves)}
        size = len(features(view_for(self.game, 0)))
        self.action_spaces = {a: spaces.Discrete(len(self.moves)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 2**24, (size,), np.float32),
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
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        view = view_for(self.game, self.possible_agents.index(agent))
        if unknown := [move for move in view.legal_moves if move not in self.actions]:
            raise ValueError(f"{unknown[0]} has no action: pass a larger `choices`")
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self.actions[move] for move in view.legal_moves]] = 1
        return {"observation": features(view), "action_mask": mask}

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
                self.rewards[agent], ended[agent] = 1 if seat in outcome.winners else -1, True
            self._accumulate_rewards()


def every_move(rules: Rules, players: int, choices: int) -> list[Move]:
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
    return [*plays, Draw(), Pass(), Catch(), Announce()]


def features(view: PlayerView) -> NDArray[np.float32]:
    """Turn a view into numbers. It is all that an agent sees, so it cannot cheat."""
    cards, turn = list(dict.fromkeys(view.rules.deck.cards)), view.turn
    piles = [Counter(pile) for pile in (view.hand, view.discard_pile, [view.top_card])]
    seats = [((view.player or 0) + n) % view.player_count for n in range(view.player_count)]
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


if __name__ == "__main__":
    env = Crazy8sEnv(players=3)
    env.reset()
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        if over := terminated or truncated:
            print(f"{agent}: {reward:+} after {env.game.moves_made} moves")
        env.step(None if over else env.action_space(agent).sample(seen["action_mask"]))
