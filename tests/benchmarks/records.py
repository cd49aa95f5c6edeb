"""What a record costs in time and memory as it grows, beside the last release.

python -m tests.benchmarks.records
"""

import random
import tracemalloc

import crazy8s.wire
from tests.benchmarks.release import last_release
from tests.benchmarks.timing import interleaved, machine

LENGTHS = (200, 2_000, 20_000)


def long_game(library, length):
    """Play a game for four at random, in which a short hand always draws so that it lasts."""
    rules = library.Rules(must_play=False, draw_penalties={2: 2}, max_moves=100_000)
    record, rng = library.Record(library.deal(4, rules, seed=1)), random.Random(1)
    for revision in range(length):
        state = record.state
        moves = library.legal_moves(state)
        short = len(state.hands[state.current_player]) < 3
        move = moves[-1] if short else rng.choice(moves[:-1] or moves)
        record = record.after(move, player=state.current_player, revision=revision)
    return record


def contenders(library, length):
    wire, record = library.wire, long_game(library, length)
    text = wire.dumps(record, include_secrets=True)

    def move(game):
        state = game.state
        sender = {"player": state.current_player, "revision": state.revision}
        return game.after(library.legal_moves(state)[0], **sender)

    def load_move_save(_):
        return bool(wire.dumps(move(wire.loads(text, library.Record)), include_secrets=True))

    def undo(_):
        game, count = record, 50 if library is crazy8s else 1  # the last release replays all
        for _ in range(count):
            game = game.undo()
        return count

    return len(text), {
        "load, move and save": load_move_save,
        "after": lambda _: len([move(record) for _ in range(200)]),
        "undo": undo,
    }


def bytes_held(library, length):
    tracemalloc.start()
    record = long_game(library, length)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / record.state.revision


def measure(length, libraries):
    work = {name: contenders(library, length) for name, library in libraries.items()}
    runs = {(job, name): run for name, (_, jobs) in work.items() for job, run in jobs.items()}
    times = interleaved(runs, rounds=max(3, 4_000 // length))
    print(f"{length:,} moves")
    for job in dict.fromkeys(job for job, _ in times):
        print(f"  {job}:", "; ".join(f"{name} {times[job, name]:,.0f} µs" for name in libraries))
    for name, library in libraries.items():
        held, saved = bytes_held(library, length), work[name][0] / length
        print(f"  for each move, {name}: {held:.0f} B in memory, {saved:.0f} B of JSON")


if __name__ == "__main__":
    print(machine())
    both = {"now": crazy8s, "last release": last_release()}
    for length in LENGTHS:
        measure(length, both)
