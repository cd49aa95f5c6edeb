"""One value of each kind, made from seeds, to match the files in format1/, format2/ and so on."""

import re
from pathlib import Path
from typing import ClassVar

import attrs

import crazy8s as c8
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
    Turn,
    legal_moves,
    step,
    view_for,
    why_illegal,
)
from crazy8s.scoring import Match, MatchView, RoundResult, Scoring
from tests.positions import PENALTIES, card, move, position, random_game, send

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
    match = send(match, Resign(), player=1).next_round()
    return send(match, legal_moves(match.state)[0])


UNDER_WAY = send(random_game(4, seed=1, length=30), Resign(), player=3)
FINISHED = random_game(2, seed=2)
DREW = step(position("b4", "b5", top="r2", rules=PENALTIES), Draw())

FORMAT_1 = {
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


@attrs.frozen
class JackDemands(c8.HouseRule):
    name: ClassVar[str] = "jack_demands"
    jack: int = 11
    ranks: tuple[int, ...] = (5, 6)
    exempt: tuple[Card, bool] = (Card("blue", 3), True)
    message: str = "Play the rank demanded"

    def choices(self, at, card):
        return self.ranks if card.rank == self.jack else ()

    def forbids(self, at, play):
        met = at.notes.get("demand") in (None, play.card.rank)
        return None if met or (play.card, True) == self.exempt else self.message

    def after_play(self, table, play):
        table.note("demand", play.choice if play.card.rank == self.jack else None)


EVERYTHING = Rules(
    wild_play="must_match",
    effects={1: "skip", 4: "play_again", 7: "swap_hands", 8: "all_draw", 9: "rotate_hands"}
    | {card("r12"): "cancel"},
    draw_penalties={2: 2},
    draw_ends_turn="never",
    wild_on_wild=False,
    no_finish_on=[2, card("g10")],
    starter="plain",
    drawn_card_only=True,
    stack_on="any",
    penalty_ends_turn=False,
    final_penalty=True,
    answer_skips=True,
    several=True,
    last_card_penalty=2,
    last_card_catch=True,
    play_on=True,
    countdown=True,
    house_rules=[JackDemands()],
)
MID_GAME = position(
    *("r5 b5 g6", "y3", "", "g1 g2"),
    rules=EVERYTHING,
    turn=Turn(cards_drawn=1, draws_due=2),
    finished=[2],
    levels=[8, 3, 0, 7],
    notes={"demand": 5},
    exposed=[1],
    drawn_card=card("r5"),
)
TURNS = [
    Turn(facing_skip=True),
    Turn(cards_played=2, skip_next=True, extra_skips=1, play_again=True, more=True),
]
BY_POINTS = Match.new(2, scoring=Scoring(blocked="points", max_rounds=1), seed=4)
NEW_MOVES = (
    Play(card("r7"), choice=1),
    Play(card("r5"), more=True, announce=True),
    c8.Catch(),
    c8.Announce(),
)
NEW_EVENTS = (
    c8.Played(0, card("r7"), None, choice=1),
    c8.Played(0, card("r5"), None, more=True),
    c8.TurnBegan(1, 1, 0, facing_skip=True),
    c8.Buried(card("r1")),
    c8.Passed(0),
    c8.Reshuffled(9),
    c8.Announced(0),
    c8.Forgot(1),
    c8.Caught(0, 1),
    c8.HandsMoved((0, 1), (1, 0)),
    c8.Cancelled(4),
    c8.ExtraTurn(3),
    c8.CountedDown(2, 0),
    c8.WentOut(2, 1),
    c8.Noted("demand", -5),
    c8.Noted("demand", None),
)

FORMAT_2 = {
    "rules": (Rules, EVERYTHING),
    "state": (GameState, MID_GAME),
    "turns": (list[Turn], TURNS),
    "view": (PlayerView, view_for(MID_GAME, 0)),
    "step": (Step, step(MID_GAME, c8.Catch(), player=3)),
    "record": (Record, random_game(3, EVERYTHING, seed=1, length=40)),
    "match": (Match, BY_POINTS),
    "match-view": (MatchView, send(BY_POINTS, Resign(), player=1).view_for(0)),
    "moves": (tuple[Move, ...], NEW_MOVES),
    "events": (tuple[Event, ...], NEW_EVENTS),
    "refusal": (Refusal, why_illegal(c8.edit_position(MID_GAME, notes={"demand": 6}), move("r5"))),
}


@attrs.frozen
class Trades(c8.HouseRule):
    name: ClassVar[str] = "trades"

    def after_deal(self, table):
        table.discard(1, table.hand_of(1)[0])

    def offers(self, at):
        return [c8.Act("trade", card=at.hand[0], target=at.seat_after(at.seat))]

    def jumps_in(self, at, card):
        return card.rank == at.top_card.rank

    def after_move(self, table, seat, move):
        if isinstance(move, c8.Act):
            table.give(seat, move.target, move.card)

    def who_wins(self, at, outcome):
        return [0, *outcome.winners]


def every_verb(referee):
    referee.stack([referee.rules.deck.cards[0]])
    referee.draw(0, 1)
    referee.remove(2)
    referee.end_turn(next=referee.add_seat(2))


TRADING = Rules(house_rules=[Trades()], callable_suits=["red", "blue"])
HOSTED = Match.new(3, TRADING, seed=1).intervene(every_verb)
HOSTED = send(HOSTED, HOSTED.view_for(0).view.legal_moves[0], player=0)
OVER = HOSTED.intervene(lambda referee: (referee.remove(0), referee.remove(1)))
SWAPPED = c8.HandsMoved((0, 1), (1, 0), hand=(card("r1"), card("b2")))

FORMAT_3 = {
    "rules": (Rules, TRADING),
    "state": (GameState, OVER.state),
    "view": (PlayerView, view_for(HOSTED.state, 1)),
    "step": (Step, HOSTED.record.last_step),
    "record": (Record, OVER.record),
    "match": (Match, HOSTED),
    "match-view": (MatchView, OVER.view_for(3)),
    "moves": (tuple[Move, ...], (c8.Act("knock"), c8.Act("give", card=card("r3"), target=1))),
    "events": (tuple[Event, ...], (*HOSTED.events(player=0), SWAPPED, c8.Acted(1, "knock", None))),
    "refusal": (Refusal, why_illegal(HOSTED.state, c8.Act("knock"))),
}

SWAPPING = Rules(effects={3: "swap_hands"})
TAKEN_BACK = (
    Record(position("r3 r4", "b5 b6", "g1", rules=SWAPPING))
    .time_out(revision=0)
    .undo(to=0, force=True)
)
TAKEN_BACK = send(TAKEN_BACK, "r3:1").intervene(lambda referee: referee.remove(2))
LONG = Match.new(2, scoring=Scoring(points={8: 20, card("r7"): 14}, target=999), seed=4)
LONG = send(send(LONG, Resign()).next_round(), Resign()).undo(force=True)
LONG = send(LONG, Resign(), player=0).next_round(seats=[1, None, 0]).time_out(revision=6)

PENDING = position(
    *("r3 r4", "b5", "g1"),
    rules=Rules().plus(c8.gallery.Gift(), c8.gallery.Challenge()),
    turn=Turn(draws_due=4, aimed_at=2, aimed_by=1, act_owed_to="gift", turns_to_miss=(1, 1)),
    secret_notes={"guilty": 1},
)
EXPLAINED = c8.Dealt(7, hand_counts=(3, 7)), c8.Reported("mercy", "too many", 1, target=0, count=25)

FORMAT_4 = {
    "rules": (Rules, PENDING.rules),
    "state": (GameState, PENDING),
    "view": (PlayerView, view_for(PENDING, 0)),
    "step": (Step, next(TAKEN_BACK.steps())),
    "record": (Record, TAKEN_BACK),
    "match": (Match, LONG),
    "match-view": (MatchView, LONG.view_for(0)),
    "events": (tuple[Event, ...], LONG.events(0, player=0) + EXPLAINED),
}

EDITED = send(random_game(3, EVERYTHING, seed=1, length=40), Resign(), player=2).undo(force=True)
EDITED = EDITED.edit(rules=EVERYTHING.replace(max_moves=99), secret_notes={"hidden": 1})
EDITED = EDITED.time_out(revision=EDITED.revision).intervene(lambda referee: referee.end_game())
HANDICAP = Match.new(3, TRADING, Scoring(target=999), seed=1, hand_counts=(3, 7, 7))
HANDICAP = send(HANDICAP, HANDICAP.view_for(0).view.legal_moves[0])
HANDICAP = HANDICAP.intervene(lambda referee: referee.end_game()).next_round(seats=[None, 0])
HANDICAP = send(HANDICAP, Resign(), player=0)
DEMANDED = position("b3 b4", "g1", rules=Rules().plus(JackDemands()), notes={"demand": 6})

FORMAT_5 = {
    "state": (GameState, EDITED.state),
    "record": (Record, EDITED),
    "match": (Match, HANDICAP),
    "match-view": (MatchView, HANDICAP.view_for(0)),
    "events": (tuple[Event, ...], (*HANDICAP.events(0, player=1), c8.Edited())),
    "refusal": (Refusal, why_illegal(DEMANDED, move("b3"))),
}

SAMPLES = FORMAT_1 | {
    f"{name}-{number}": sample
    for number, samples in ((2, FORMAT_2), (3, FORMAT_3), (4, FORMAT_4), (5, FORMAT_5))
    for name, sample in samples.items()
}
OWN = [JackDemands, Trades]


def file_of(name):
    kind, number = re.fullmatch(r"(.*?)(?:-(\d))?", name).groups("1")
    return Path(__file__).parent / f"format{number}" / f"{kind}.json"


def is_sample(loaded, name):
    """Compare with a sample's value. Format 1's match has nothing of its first round to open."""
    value = SAMPLES[name][1]
    if name == "match":
        return (loaded.record, loaded.view_for(0)) == (value.record, value.view_for(0))
    return loaded == value if name.endswith("-5") else held(loaded) == held(value, before_5=True)


def held(value, before_5=False):
    """Take a value apart, if need be without the fields that format 5 added."""
    if isinstance(value, Record | Match):
        since = 0 if isinstance(value, Match) else None
        told = [value.events(since, player=seat) for seat in range(value.state.player_count)]
        value = (
            told,
            value.moves,
            [*value.steps()],
            value.view_for(0),
            getattr(value, "results", ()),
        )
    if isinstance(value, Step | MatchView):
        value = attrs.astuple(value, recurse=False)
    if isinstance(value, tuple | list):
        return [held(each, before_5) for each in value]
    if before_5 and isinstance(value, c8.Acted):
        return attrs.evolve(value, rule=None)
    if before_5 and isinstance(value, c8.RoundEnded | RoundResult):
        return attrs.evolve(value, winners=())
    return value
