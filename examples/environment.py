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

import crazy8s
from crazy8s import Act, Announce, Catch, Draw, Ending, Move, Pass, Play, PlayerView, Rules, text

Observation = dict[str, NDArray[Any]]

# The acts that the gallery's rules offer, and the notes of theirs that no view shows.
ACTS = {"challenge": ["challenge"], "gift": ["give"], "runs": [f"run of {n}" for n in range(2, 14)]}
SECRET_NOTES = ["guilty"]


class Crazy8sEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """Agents move on their turn only. Winners get 1, losers -1, and places are spread between.

    Rules of your own may need three more arguments: `choices` is how many values `Play.choice` can
    take, `acts` names their acts, and `notes` has any public notes that `note_names` leaves out.
    """

    metadata: ClassVar = {"name": "crazy8s_v1", "render_modes": ["ansi", "human"]}

    def __init__(
        self,
        players: int = 2,
        rules: Rules | None = None,
        choices: int = 0,
        *,
        acts: Sequence[str] = (),
        notes: Sequence[str] = (),
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.rules, self.render_mode, self.seeds = rules or Rules(), render_mode, Random()
        for rule in self.rules.house_rules:
            acts, notes = [*acts, *ACTS.get(rule.name, ())], [*notes, *rule.note_names]
        self.notes = [key for key in dict.fromkeys(notes) if key not in SECRET_NOTES]
        self.game = crazy8s.new_game(players, self.rules)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.moves = every_move(self.rules, players, choices, acts)
        self.actions = {move: action for action, move in enumerate(self.moves)}
        shape = features(crazy8s.view_for(self.game, 0), self.notes).shape
        self.action_spaces = {a: spaces.Discrete(len(self.moves)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-(2**53), 2**53, shape, np.float32),  # the range of a note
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
        self.game = crazy8s.new_game(len(self.agents), self.rules, seed=self.seeds.getrandbits(128))
        self.agent_selection = self.agents[self.game.current_player]
        self.rewards: dict[str, float] = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        view = crazy8s.view_for(self.game, self.possible_agents.index(agent))
        if unknown := [move for move in view.legal_moves if move not in self.actions]:
            raise ValueError(f"{unknown[0]} has no action: pass a larger `choices`, or `acts`")
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self.actions[move] for move in view.legal_moves]] = 1
        return {"observation": features(view, self.notes), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.game.outcome is not None:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(self.moves):
            raise ValueError(f"action must be from 0 to {len(self.moves) - 1}, not {action}")
        self.game = crazy8s.apply_move(self.game, self.moves[action])
        self.agent_selection = self.agents[self.game.current_player]
        if outcome := self.game.outcome:
            if outcome.ending == Ending.MOVE_LIMIT:  # cut short, so nobody has won or lost
                self.truncations = dict.fromkeys(self.agents, True)
            else:
                self.terminations = dict.fromkeys(self.agents, True)
                for seat, agent in enumerate(self.agents):
                    self.rewards[agent] = reward(seat, outcome.winners, self.game.finished)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Show the table as the current player sees it."""
        view = crazy8s.view_for(self.game, self.game.current_player)
        shown = text.table(view, names=self.possible_agents)
        if self.render_mode != "human":
            return shown
        print(shown, end="\n\n")
        return None

    def close(self) -> None:
        """PettingZoo asks for this wherever there is a `render`, but text leaves nothing open."""


def reward(seat: int, winners: Sequence[int], finished: Sequence[int]) -> float:
    placed = [each for each in finished if each not in winners]
    if seat in placed:
        return 1 - 2 * (placed.index(seat) + 1) / (len(placed) + 1)
    return 1 if seat in winners else -1


def every_move(rules: Rules, players: int, choices: int, acts: Sequence[str] = ()) -> list[Move]:
    """List each move that could ever be legal. An action is an index into this list."""
    choices = max(choices, players if "swap_hands" in rules.effects.values() else 0)
    flags = list(product({False, rules.several}, {False, bool(rules.last_card_penalty)}))
    cards = dict.fromkeys(rules.deck.cards)
    plays = [
        Play(card, call, choice=choice, more=more, announce=announce)
        for card in cards
        for call in (None, *rules.deck.suits)
        if call is None or card.rank in rules.wild_ranks or rules.countdown
        for choice in (None, *range(choices))
        for more, announce in sorted(flags)
    ]
    offers = product(dict.fromkeys(acts), (None, *cards), (None, *range(players)))
    offered = [Act(name, card=card, target=target) for name, card, target in offers]
    return [*plays, Draw(), Pass(), Catch(), Announce(), *offered]


def features(view: PlayerView, notes: Sequence[str] = ()) -> NDArray[np.float32]:
    """Turn a whole view into numbers. An agent sees nothing but its view, so it cannot cheat."""
    if unknown := [key for key in view.notes if key not in notes]:
        raise ValueError(f"the note {unknown[0]!r} has no place: add it to `notes`")
    deck, turn, viewer = view.rules.deck, view.turn, view.player or 0
    cards = {card: number for number, card in enumerate(dict.fromkeys(deck.cards), 1)}
    seats = [(viewer + n) % view.player_count for n in range(view.player_count)]
    piles = [Counter(pile) for pile in (view.hand, view.discard_pile, [view.top_card])]
    ending, winners = (view.outcome.ending, view.outcome.winners) if view.outcome else (None, ())
    groups = [view.current_player], view.exposed, view.finished, view.resigned, winners
    numbers = [
        *(pile[card] for pile in piles for card in cards),
        *(suit == view.suit_to_follow for suit in deck.suits),
        *(counts[seat] for counts in (view.hand_counts, view.levels) if counts for seat in seats),
        *(view.direction, view.draw_pile_count, turn.plays_owed, turn.draws_owed, turn.cards_drawn),
        *attrs.astuple(turn, filter=lambda field, _: isinstance(field.default, int)),
        *(view.called_suit is not None, view.moves_made, viewer),
        *(card == view.drawn_card for card in cards),
        *(group.index(seat) + 1 if seat in group else 0 for group in groups for seat in seats),
        *(each == ending for each in Ending if each != Ending.STOPPED),  # there is no host
        *(number for key in notes for number in (key in view.notes, view.notes.get(key, 0))),
        *(cards[card] for card in reversed(view.discard_pile)),
        *[0] * (len(deck.cards) - len(view.discard_pile)),
    ]
    if view.rules.house_rules:  # only they set the turn's other fields
        numbers += [seat == aimed for aimed in (turn.aimed_at, turn.aimed_by) for seat in seats]
        numbers += [turn.turns_to_miss.count(seat) for seat in seats]
        numbers += [rule.name == turn.act_owed_to for rule in view.rules.house_rules]
    return np.array(numbers, np.float32)


if __name__ == "__main__":
    env = Crazy8sEnv(players=3, render_mode="human")
    env.reset()
    for agent in env.agent_iter():
        seen, earned, terminated, truncated, _ = env.last()
        if over := terminated or truncated:
            print(f"{agent}: {earned:+} after {env.game.moves_made} moves")
        env.step(None if over else env.action_space(agent).sample(seen["action_mask"]))
