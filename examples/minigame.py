"""Star Traders: a small game of its own, with Crazy 8s inside.

It has its own suits, jokers, a scripted first deal, a computer opponent, and one house rule that
the library does not know: whoever plays a 7 trades hands. With no terminal it plays itself.
"""

import sys
from collections.abc import Iterable
from random import Random

from crazy8s import (
    Card,
    Deck,
    Event,
    GameState,
    InvalidData,
    Move,
    Play,
    PlayerView,
    Rules,
    TurnBegan,
    bots,
    deal,
    edit_position,
    step,
    text,
    view_for,
    why_illegal,
)

JOKER, TRADE = 0, 7
GOODS = Deck.of(["suns", "moons", "comets"], range(1, 10))
RULES = Rules(
    deck=Deck([*GOODS.cards, Card("suns", JOKER), Card("moons", JOKER)]),
    hand_sizes={2: 3},
    wild_ranks=[JOKER],
    wild_play="any_time",
    draw_ends_turn="never",
)
NAMES = ["You", "The trader"]

# Dealt in turn, you first; the last card starts the discard pile. It leads to a trade.
TUTORIAL = [
    *(Card("suns", 2), Card("moons", 2)),
    *(Card("moons", TRADE), Card("comets", 9)),
    *(Card("comets", 4), Card("suns", JOKER)),
    Card("suns", 5),
]
HINTS = {0: "Match the suit or the number: try 'suns 2'.", 2: "A 7 trades hands. A 0 is a joker."}


def house_rule(state: GameState, move: Move) -> GameState:
    if isinstance(move, Play) and move.card.rank == TRADE and state.outcome is None:
        print("Hands are traded!")
        return edit_position(state, hands=state.hands[::-1])
    return state


def you(view: PlayerView, _: Random) -> Move:
    """A person is a bot too: a function from a view to a move."""
    print("\n" + HINTS.get(view.moves_made, "Your move."))
    print(f"On the pile: {view.top_card}. To follow: {view.suit_to_follow}.")
    print("You hold:", ", ".join(map(str, view.hand)))
    print("You can:", " / ".join(text.format_move(move, RULES) for move in view.legal_moves))
    while True:
        try:
            move = text.parse_move(input("> "), RULES)
        except InvalidData as error:
            print(error)
            continue
        if (refusal := why_illegal(view, move)) is None:
            return move
        print(refusal.message)


def tell(events: Iterable[Event]) -> None:
    for event in events:
        if not isinstance(event, TurnBegan):
            print(text.describe(event, rules=RULES, names=NAMES))


def main() -> None:
    players: list[bots.Bot] = [you if sys.stdin.isatty() else bots.random_bot, bots.heuristic_bot]
    print(text.describe(RULES), end="\n\n")
    opening, luck = deal(2, RULES, order=TUTORIAL), Random()
    tell(opening.events)
    state = opening.state
    while state.outcome is None:
        seat = state.current_player
        move = players[seat](view_for(state, seat), luck)
        made = step(state, move)
        tell(made.events)
        state = house_rule(made.state, move)


if __name__ == "__main__":
    try:
        main()
    except (KeyboardInterrupt, EOFError):
        print("\nGoodbye.")
