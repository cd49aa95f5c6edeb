"""What a record costs in time and memory as it grows, beside the last release.

python -m tests.benchmarks.records
"""

import gc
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

    def undo_after_a_load(moves):
        forced = {"force": True} if library is crazy8s else {}
        games = [wire.loads(text, library.Record) for _ in range(rounds(length) + 1)]
        return lambda round_: bool(games[round_].undo(moves, **forced))

    return len(text), {
        "`after`": lambda _: len([move(record) for _ in range(200)]),
        "Load, move and save": load_move_save,
        "Undo a move, after a load": undo_after_a_load(1),
        "Undo half of the game, after a load": undo_after_a_load(length // 2),
        "Load, and list every event": lambda _: bool(wire.loads(text, library.Record).events()),
    }


def rounds(length):
    return max(3, 4_000 // length)


def bytes_held(library, length):
    tracemalloc.start()
    record = long_game(library, length)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / record.state.revision


def measure(length, libraries):
    """Give each row of the table for one length of game, today's figure and then the release's."""
    work = [contenders(library, length) for library in libraries]
    runs = {(job, n): jobs[job] for job in work[0][1] for n, (_, jobs) in enumerate(work)}
    gc.collect()
    gc.freeze()  # so that no contender pays for looking through the others' games
    times = interleaved(runs, rounds(length))
    rows = {job: [f"{times[job, n] / 1000:.3g} ms" for n in range(2)] for job in work[0][1]}
    rows["Memory for each move"] = [f"{bytes_held(each, length):,.0f} B" for each in libraries]
    return rows | {"JSON for each move": [f"{size / length:.0f} B" for size, _ in work]}


if __name__ == "__main__":
    print(machine())
    columns = [measure(length, (crazy8s, last_release())) for length in LENGTHS]
    print("| Today (and release 2.0.0) |", " | ".join(f"{n:,} moves" for n in LENGTHS), "|")
    print("|---" * (len(LENGTHS) + 1) + "|")
    for row in columns[0]:
        print(f"| {row} |", " | ".join("{} ({})".format(*each[row]) for each in columns), "|")
