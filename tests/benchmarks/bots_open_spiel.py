"""The hard level against OpenSpiel's MCTSBot, which sees every hand, at equal processor time.

python -m tests.benchmarks.bots_open_spiel [games]
"""

import sys
import time
from collections import Counter
from random import Random

import pyspiel

from crazy8s import Record, deal, legal_moves, presets, view_for
from crazy8s.bots import Report, SearchBot
from tests.benchmarks.timing import duration, machine, print_table
from tests.peers.comparing import expect
from tests.peers.open_spiel import FIRST_DEALER, their_actions, their_card, their_moves
from tests.positions import send

RULES = presets.classic().replace(draw_limit=5)
GAME = pyspiel.load_game("crazy_eights", {"players": 2, "max_draw_cards": 5})
HARD = SearchBot(rollouts=200)
EXPLORATION = 60  # on the scale of its returns, which are penalty points


def mirror(state):
    theirs = GAME.new_initial_state()
    theirs.apply_action(FIRST_DEALER + 1)
    for card in [*sum(zip(*state.hands, strict=True), ()), state.top_card]:
        theirs.apply_action(their_card(card))
    return theirs


def their_choice(bot, theirs, moves):
    """They choose an 8 and then its call, and a last 8 has none."""
    actions = (bot.step(theirs),)
    fitting = [move for move in moves if their_actions(move)[:1] == actions]
    if len(fitting) > 1 and not (after := theirs.child(*actions)).is_terminal():
        actions += (bot.step(after),)
    return next(move for move in moves if their_actions(move)[: len(actions)] == actions)


def play(seed, seat, simulations, spent):
    """Play a game in both engines, with our bot in `seat`. Add the time taken to `spent`."""
    record, rng = Record(deal(2, RULES, seed=f"MCTSBot {seed}")), Random(seed)
    theirs, evaluator = mirror(record.state), pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(GAME, evaluator, EXPLORATION, simulations, 1000, False, seed, False)
    while (state := record.state).outcome is None:
        mover, moves = state.current_player, legal_moves(state)
        expect(mover, theirs.current_player(), "player on turn")
        last = 1 if len(state.hands[mover]) == 1 else 2
        expect({their_actions(move)[:last] for move in moves}, set(their_moves(theirs)), "moves")
        move, started = moves[0], time.process_time()
        if len(moves) > 1:
            if mover == seat:
                move, side = HARD(view_for(state, seat), rng, record.events()), "ours"
            else:
                move, side = their_choice(bot, theirs, moves), "theirs"
                spent["simulations"] += simulations
            spent[side] += time.process_time() - started
            spent[side, "decisions"] += 1
        record = send(record, move, player=mover)
        drawn = set(record.state.hands[mover]) - set(state.hands[mover])
        for action in (*their_actions(move), *map(their_card, drawn)):
            if not theirs.is_terminal():
                theirs.apply_action(action)
    while not theirs.is_terminal():  # a blocked game of theirs takes one more pass
        theirs.apply_action(*their_actions(move))
    return state.outcome, theirs.returns()


def main(games):
    spent, results, simulations = Counter(), Counter(), 1000
    for seed in range(games):
        seat = seed % 2
        outcome, points = play(seed, seat, simulations, spent)
        winner = {(seat,): "ours", (1 - seat,): "theirs"}.get(outcome.winners, "tied")
        results[winner] += 1
        results["ours on their points"] += points[seat] > points[1 - seat]
        each = {side: spent[side] / spent[side, "decisions"] for side in ("ours", "theirs")}
        simulations = round(each["ours"] * spent["simulations"] / spent["theirs"])
    report = Report(games=games, wins=(results["ours"],), seat_wins=(), lengths={}, endings={})
    low, high = report.win_intervals[0]
    cells = {
        "Games": str(games),
        "The hard bot won": f"{results['ours'] / games:.1%} ({low:.1%} to {high:.1%})",
        "Lost": f"{results['theirs'] / games:.1%}",
        "Tied": f"{results['tied'] / games:.1%}",
        "Ahead on points": f"{results['ours on their points'] / games:.1%}",
        "Its time for a decision": duration(each["ours"] * 1e6),
        "`MCTSBot`'s": duration(each["theirs"] * 1e6),
    }
    print(machine(), end="\n\n")
    print_table(list(cells), [cells.values()])


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
