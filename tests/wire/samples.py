"""One value of each kind, made from seeds, to match the files in format1/."""

from pathlib import Path

from crazy8s import (
    Card,
    Deck,
    Draw,
    Event,
    GameState,
    Move,
    Pass,
    Play,
    PlayerView,
    Record,
    Refusal,
    Resign,
    Rules,
    Step,
    legal_moves,
    step,
    view_for,
    why_illegal,
)
from crazy8s.scoring import Match, Scoring
from tests.table import PENALTIES, position, random_game

FOLDER = Path(__file__).parent / "format1"

HOUSE_RULES = Rules(
    deck=Deck.of(["紅", "Dark Blue"], range(10), copies=2),
    hand_sizes={2: 4, 3: 3},
    wild_ranks=[0, 8],
    wild_play="strict",
    effects={1: "skip", 9: "reverse"},
    play_two_mode="one_by_one",
    draw_penalties={2: 2, Card("Dark Blue", 2): 5},
    draw_ends_turn="always",
    must_play=False,
    draw_limit=3,
    empty_pile="pass",
    stack_draws=False,
    starter_acts=True,
    reverse_skips=True,
    max_moves=500,
)


def second_round():
    match = Match.new(2, HOUSE_RULES, Scoring(points={1: 20}, style="penalty", target=500), seed=4)
    match = match.after(Resign(), player=1).next_round()
    return match.after(legal_moves(match.state)[0], player=match.state.current_player)


UNDER_WAY = random_game(4, seed=1, length=30).after(Resign(), player=3)
FINISHED = random_game(2, seed=2)
DREW = step(position("b4", "b5", top="r2", rules=PENALTIES), Draw())

SAMPLES = {
    "rules": (Rules, HOUSE_RULES),
    "state": (GameState, UNDER_WAY.state),
    "finished-state": (GameState, FINISHED.state),
    "view": (PlayerView, view_for(UNDER_WAY.state, UNDER_WAY.state.current_player)),
    "step": (Step, DREW),
    "record": (Record, UNDER_WAY),
    "match": (Match, second_round()),
    "moves": (tuple[Move, ...], (Play(Card("red", 8), "blue"), Draw(), Pass(), Resign())),
    "events": (tuple[Event, ...], UNDER_WAY.events() + FINISHED.last_step.events),
    "refusal": (Refusal, why_illegal(DREW.state, Play(Card("red", 8), "blue"))),
}
