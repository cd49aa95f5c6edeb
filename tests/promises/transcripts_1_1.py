"""Random matches under the options and house rules of release 1.1.0, as the bytes of `wire`.

It uses only that release's API. To see its digests, run it with that release installed:
python -m tests.promises.transcripts_1_1
"""

import hashlib
from typing import ClassVar

import attrs

from crazy8s import (
    Announce,
    Card,
    Catch,
    Deck,
    Draw,
    HouseRule,
    Pass,
    Play,
    Resign,
    Rules,
    view_for,
    why_illegal,
    wire,
)
from crazy8s.scoring import Match, Scoring
from tests.promises.transcripts import BATCHES, GAMES, picker

EFFECTS = ("skip", "reverse", "play_again", "swap_hands", "rotate_hands", "all_draw", "cancel")
FLAGS = (
    *("must_play", "stack_draws", "starter_acts", "reverse_skips", "wild_on_wild", "play_on"),
    *("drawn_card_only", "penalty_ends_turn", "final_penalty", "answer_skips"),
)


@attrs.frozen
class Demands(HouseRule):
    name: ClassVar[str] = "demands"
    rank: int

    def choices(self, at, card):
        return (1, 2, 5) if card.rank == self.rank else ()

    def allows(self, at, card):
        return card.rank == at.notes.get("demand")

    def forbids(self, at, play):
        wanted = at.notes.get("demand")
        held = any(card.rank == wanted for card in at.hand)
        return "It was demanded" if held and play.card.rank != wanted else None

    def after_play(self, table, play):
        table.note("demand", play.choice if play.card.rank == self.rank else None)


@attrs.frozen
class Meddles(HouseRule):
    name: ClassVar[str] = "meddles"
    suit: str

    def after_play(self, table, play):
        if play.card.suit == self.suit:
            back = {seat: table.seat_after(seat, -1) for seat in table.playing}
            [
                lambda: table.draw(table.seat_after(table.player, -1), 2),
                lambda: table.add_penalty(1),
                table.skip_next,
                table.reverse,
                table.play_again,
                lambda: table.move_hands(back),
            ][play.card.rank % 6]()


def rules_of_1_1(pick):
    plays_two, counts_down, last_card = pick(0, 0, 1), pick(False, False, True), pick(0, 1, 2)
    effects = {1: "skip", 3: pick(*EFFECTS), 4: pick(*EFFECTS), Card("red", 5): pick(*EFFECTS)}
    return Rules(
        deck=Deck.of(["red", "green", "blue"], range(10), copies=pick(1, 2)),
        hand_sizes={2: pick(2, 5), 3: 3, 4: 2},
        wild_ranks=[pick(2, 7)] if counts_down else pick([], [7], [2, 7]),
        wild_play=pick("last_resort", "strict", "any_time", "must_match"),
        effects=effects | ({2: "play_two"} if plays_two else {}),
        play_two_mode=pick("pair", "pair", "one_by_one"),
        draw_penalties={} if plays_two else {2: 2, Card("blue", 6): 3},
        draw_ends_turn=pick("on_match", "never", "always"),
        draw_limit=pick(None, 1, 3),
        empty_pile="reshuffle" if counts_down else pick("reshuffle", "pass"),
        max_moves=pick(30, 60),
        no_finish_on=pick([], [7, Card("red", 1)]),
        starter=pick("not_wild", "any", "any"),
        stack_on=pick("match", "rank", "any"),
        several=not plays_two and pick(True, False),
        last_card_penalty=last_card,
        last_card_catch=last_card > 0 and pick(True, False),
        countdown=counts_down,
        house_rules=pick([], [], [Demands(6)], [Meddles("green")], [Meddles("red"), Demands(0)]),
        **{flag: pick(True, False) for flag in FLAGS},
    )


def transcript(seed):
    """Every step of a round, one seat's view before it, and verdicts on what that seat may try."""
    pick = picker(seed)
    rules, players = rules_of_1_1(pick), pick(2, 3, 4)
    match = Match.new(players, rules, Scoring(blocked=pick("cards", "points")), seed=seed)
    while (state := match.state).outcome is None:
        playing = [s for s in range(players) if s not in state.resigned + state.finished]
        seat = pick(*playing, *[state.current_player] * (2 if state.exposed else 20))
        view = view_for(state, seat)
        tried = [Draw(), Pass(), Catch(), Announce()]
        for card in view.hand:
            details = {"choice": pick(None, None, 1), "more": pick(False, False, True)}
            tried += [Play(card), Play(card, pick(None, "red"), announce=pick(0, 1) > 0, **details)]
        refusals = [why_illegal(view, move) for move in tried]
        yield view, [each and attrs.evolve(each, message="") for each in refusals]
        if moves := view.legal_moves if pick(*range(60)) else [Resign()]:
            match = match.after(pick(*moves), player=seat)
            yield match.record.last_step
    yield match, match.view_for(0)
    if match.winners is None:
        yield match.next_round()


def digest(batch):
    total = hashlib.sha256()
    for seed in range(batch * GAMES, (batch + 1) * GAMES):
        for value in transcript(seed):
            total.update(wire.dumps(value, include_secrets=True).encode())
    return total.hexdigest()[:32]


if __name__ == "__main__":
    print(*map(digest, range(BATCHES)), sep="\n")
