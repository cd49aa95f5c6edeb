"""The costliest documents that we could build, each as large as its default limit allows.

python -m tests.benchmarks.documents [part of a name]

Each is loaded in a process of its own, with a cap on memory and time, so this needs Linux.
"""

import json
import subprocess
import sys
import time
from itertools import count, cycle, islice
from pathlib import Path

from crazy8s import (
    Card,
    Deck,
    Draw,
    Event,
    GameState,
    InvalidData,
    Play,
    PlayerView,
    Record,
    Rules,
    Step,
    from_position,
    gallery,
    view_for,
    wire,
)
from crazy8s.scoring import Match
from crazy8s.wire._registry import codec_and_limit
from tests.benchmarks.timing import machine
from tests.wire.damage import forged

KINDS = {kind.__name__: kind for kind in (Card, Rules, GameState, PlayerView, Step, Record, Match)}
KINDS |= {"events": list[Event], "views": list[PlayerView], "states": list[GameState]}
DECK = Deck.of([*"abcdefghijklmnop"], range(64))
FREE = Rules(deck=DECK, must_play=False, wild_play="any_time", draw_ends_turn="never")
FREE = FREE.replace(hand_sizes={2: 1, 16: 1}, max_moves=100_000, starter="any")
SWAPS = FREE.replace(wild_ranks=range(57), effects=dict.fromkeys(range(57), "swap_hands"))


def limit_of(kind):
    return codec_and_limit(KINDS[kind])[1]


def dumped(data):
    return json.dumps(data, separators=(",", ":"))


def fitting(items, size):
    """Take as many items as an array of about this size holds."""
    taken = []
    for item in items:
        if (size := size - len(dumped(item)) - 1) < 0:
            break
        taken.append(item)
    return taken


def huge_hand(rules, **position):
    """Seat 0 holds 900 low cards, and the top card is a 63 that it can match."""
    low, high = ([c for c in rules.deck.cards if (c.rank < 57) == is_] for is_ in (True, False))
    hands = [low[:900], *([card] for card in high[:15])]
    return from_position(rules, hands=hands, discard_pile=high[-1:], seed=1, **position)


def saved(state):
    return wire.to_data(state, include_secrets=True)


def as_format_3(data):
    """The gallery's rules then had no settings."""
    for rule in data["rules"].get("house_rules", ()):
        rule["settings"] = {}
    return data | {"format": 3, "rules": data["rules"] | {"format": 3}}


def record_with(changes, kind="Record", number=4):
    """The log is followed to its end, and only then is its position found to be wrong."""
    start = saved(huge_hand(FREE)) | {"format": number}
    start["rules"]["format"] = number
    log = fitting(islice(changes, 200_000), limit_of(kind) - 300_000)
    state = start | {"revision": len(log)}
    record = {"format": number, "start": start, "opening": [], "log": log, "state": state}
    if kind == "Match":
        match = saved(Match.new(16, FREE)) | {"format": number, "record": record}
        record = {key: match[key] for key in match if key != "checksum"}
    return dumped(forged(record) if number == 5 else record)


def in_format_5(changes):
    return ([["host"], *change[1:]] for change in changes)


def draws_and_plays():
    """Write a real game in format 4, in which 1,000 cards go round and round."""
    deck = Deck([Card("a", 1)] * 1024)
    rules = FREE.replace(deck=deck, wild_ranks=())
    game = Record(from_position(rules, hands=[deck.cards[:1]] * 2, discard_pile=deck.cards[:1]))
    for revision, move in zip(range(99_000), cycle([Draw(), Play(deck.cards[0])])):
        game = game.after(move, player=game.state.current_player, revision=revision)
    data = saved(game) | {"format": 4}
    data["log"] = [[row[0][:2], *(x for x in row[1:] if type(x) is list)] for row in data["log"]]
    for part in "start", "state":
        data[part]["format"] = data[part]["rules"]["format"] = 4
    return dumped({key: data[key] for key in data if key != "checksum"})


def new_notes():
    return (time_out(*(["noted", "", n + m] for m in range(9))) for n in count(0, 9))


def old_record(state, moves):
    entries = ({"player": seat, "move": move} for seat, move in islice(moves, 99_000))
    moves = fitting(entries, limit_of("Record") - 200_000)
    return dumped({"format": 3, "start": as_format_3(saved(state)), "opening": [], "moves": moves})


def time_out(*events):
    return [["time_out"], ["timed_out", 0], *events]


def card(suit, rank):
    return {"suit": suit, "rank": rank}


def rotations():
    """Two hands of 510 change seats with every play, and each player draws a card back."""
    rules = FREE.replace(
        wild_ranks=(), effects={1: "rotate_hands"}, deck=Deck([Card("a", 1)] * 1024)
    )
    cards = rules.deck.cards
    state = from_position(rules, hands=[cards[:510]] * 2, discard_pile=cards[:1])
    turn = {"type": "draw"}, {"type": "play", "card": card("a", 1)}
    return old_record(state, ((seat, move) for seat in cycle((0, 1)) for move in turn))


def gifts(held=60):
    """Each 7 makes the old rule list a gift for each card and seat."""
    deck = Deck([Card("a", 7)] * 1024)
    rules = FREE.replace(deck=deck, wild_ranks=(), house_rules=[gallery.Gift()])
    state = from_position(rules, hands=[deck.cards[:held]] * 16, discard_pile=deck.cards[:1])
    play, give = {"type": "play", "card": card("a", 7)}, {"type": "act", "name": "give"}

    def turn(seat):
        gift = give | {"card": card("a", 7), "target": (seat + 1) % 16}
        return [(seat, move) for move in ({"type": "draw"}, play, gift)]

    return old_record(state, (move for seat in cycle(range(16)) for move in turn(seat)))


def wild_swaps():
    """Every card is a wild that swaps hands, and the old Gift is asked about each swap."""
    deck = Deck([*DECK.cards[:: len(DECK.cards) // 16], *[Card("a", 0)] * 1000])
    swaps = {"wild_ranks": [0], "effects": {0: "swap_hands"}, "house_rules": [gallery.Gift()]}
    rules, some = FREE.replace(deck=deck, **swaps), [Card("a", 0)] * 60
    state = from_position(rules, hands=[some] * 16, discard_pile=some[:1])
    play = {"type": "play", "card": card("a", 0), "call": "a"}
    turns = ([{"type": "draw"}, play | {"choice": (seat + 1) % 16}] for seat in cycle(range(16)))
    return old_record(state, ((n % 16, move) for n, turn in enumerate(turns) for move in turn))


def draws(rules):
    return old_record(huge_hand(rules), [(0, {"type": "draw"})] * 100)


def stacks():
    """The host puts the whole draw pile in order, again and again."""
    state = from_position(
        FREE, hands=[DECK.cards[:1], DECK.cards[1:2]], discard_pile=DECK.cards[2:3]
    )
    entry = {"intervention": [{"type": "stack", "cards": wire.to_data(DECK.cards[3:])}]}
    return dumped(json.loads(old_record(state, [])) | {"moves": fitting(cycle([entry]), 10**7)})


def jumper():
    """A seat with a huge hand may jump in."""
    deck = Deck([*DECK.cards[:-2], DECK.cards[0], DECK.cards[0]])
    rules = SWAPS.replace(deck=deck, house_rules=[gallery.JumpIn(), gallery.Gift()])
    hands = [deck.cards[1:900], *([each] for each in deck.cards[900:915])]
    state = from_position(rules, hands=hands, discard_pile=deck.cards[:1], current_player=1)
    return wire.to_data(view_for(state, 0))


def no_moves(rules, written=dict):
    view = wire.to_data(view_for(huge_hand(rules), None))
    hand = wire.to_data(huge_hand(rules).hands[0])
    return dumped(written(view | {"player": 0, "hand": hand}))


def many(kind, items):
    return dumped(fitting(items, limit_of(kind) - 2))


def rule_sets():
    """Each is new, so its lookup tables are built anew."""
    return (saved(huge_hand(SWAPS.replace(max_moves=n))) for n in count(1))


SEATS = [*range(16)]
DOCUMENTS = {
    **{f"{kind}: empty objects": lambda kind=kind: many(kind, cycle([{}])) for kind in KINDS},
    "Record: format 5, time-outs": lambda: record_with(in_format_5(cycle([time_out()])), number=5),
    "Record: format 5, new notes": lambda: record_with(in_format_5(new_notes()), number=5),
    "Match: format 5, new notes": lambda: record_with(in_format_5(new_notes()), "Match", 5),
    "Record: format 4, draws and plays": draws_and_plays,
    "Record: format 4, time-outs": lambda: record_with(cycle([time_out()])),
    "Record: format 4, undos": lambda: record_with(
        cycle([time_out(), [["undo"], ["took_back", 0]]])
    ),
    "Rules: long keys": lambda: json.dumps(
        {f"{n}{'ﷺ' * 197}": 1 for n in range(256)}, ensure_ascii=False
    ),
    "Record: format 4, new notes": lambda: record_with(new_notes()),
    "Match: format 4, new notes": lambda: record_with(new_notes(), "Match"),
    "Record: format 4, moved hands": lambda: record_with(
        cycle([time_out(*[["hands_moved", SEATS, SEATS[::-1]]] * 9)])
    ),
    "Record: format 3, rotations": rotations,
    "Record: format 3, gifts": gifts,
    "Record: format 3, small gifts": lambda: gifts(3),
    "Record: format 3, wild swaps": wild_swaps,
    "Record: format 3, stacks": stacks,
    "Record: format 3, draws": lambda: draws(SWAPS),
    "Record: format 3, draws under Gift": lambda: draws(SWAPS.plus(gallery.Gift())),
    "Record: format 3, draws under Runs": lambda: draws(
        SWAPS.replace(house_rules=[gallery.Runs(), gallery.Gift()])
    ),
    "PlayerView: swaps left out": lambda: no_moves(SWAPS),
    "PlayerView: runs left out": lambda: no_moves(FREE.replace(house_rules=[gallery.Runs()])),
    "PlayerView: format 3, swaps under Gift": lambda: no_moves(
        SWAPS.plus(gallery.Gift()), as_format_3
    ),
    "views: jumping in": lambda: many("views", cycle([jumper()])),
    "views: format 3, jumping in": lambda: many("views", cycle([as_format_3(jumper())])),
    "states: new rules": lambda: many("states", rule_sets()),
    "events: passes": lambda: many("events", cycle([{"type": "intervened"}])),
}


def peak_memory():
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1e3


def load(kind):
    import resource  # which Windows lacks

    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    text = sys.stdin.buffer.read()
    before, started, verdict = peak_memory(), time.process_time(), "opens"
    try:
        if isinstance(value := wire.loads(text, KINDS[kind]), Record | Match):
            value.events()  # which decodes its whole log
    except InvalidData as error:
        verdict = str(error)[:70]
    took, used, size = time.process_time() - started, peak_memory() - before, len(text) / 1e6
    print(f"{size:6.2f} MB {took:6.2f} s {used:4.0f} MB;", end=" ")
    print(f"per MB {took / size:5.2f} s {used / size:4.0f} MB; {verdict}", end="")


def main(part=""):
    print(machine())
    for name in (name for name in DOCUMENTS if part in name):
        command = [sys.executable, "-m", __spec__.name, "--load", name.partition(":")[0]]
        done = subprocess.run(command, input=DOCUMENTS[name](), text=True, stdout=subprocess.PIPE)
        print(f"{name:40}", done.stdout or "past the cap on time or memory", flush=True)


if __name__ == "__main__":
    load(sys.argv[2]) if "--load" in sys.argv else main(*sys.argv[1:])
