"""A user's program, which .ci/run type-checks and runs against the installed wheel.

Each ignore marks a mistake that must be caught: the checkers report one that is not needed.
"""

# pyright: strict, reportUnnecessaryTypeIgnoreComment=true

from collections.abc import Sequence
from random import Random
from typing import ClassVar

import attrs
from typing_extensions import assert_never, assert_type

import crazy8s as c8
from crazy8s import Card, Event, Move, Rules, bots, presets, scoring, svg, text, wire


@attrs.frozen()  # called, since the bare decorator has an Any of attrs' own
class JackDemands(c8.HouseRule):
    """A jack names a rank, which the next card played must have."""

    name: ClassVar[str] = "jack_demands"
    jack: int = 11

    def choices(self, at: c8.Situation, card: Card) -> Sequence[int]:
        return range(5, 11) if card.rank == self.jack else ()

    def allows(self, at: c8.Situation, card: Card) -> bool:
        return card.rank == at.notes.get("demand")

    def forbids(self, at: c8.Situation, play: c8.Play) -> str | None:
        wanted = at.notes.get("demand")
        return None if wanted in (None, play.card.rank) else f"A {wanted} was demanded"

    def after_play(self, table: c8.Table, play: c8.Play) -> None:
        table.note("demand", play.choice if play.card.rank == self.jack else None)


PIRATE = text.Phrasebook({"suit.hearts": "rum", "rank.11": "cabin boy"})


def name_of_move(move: Move) -> str:
    match move:
        case c8.Play(card, call):
            assert_type(call, str | None)
            return card.suit
        case c8.Draw() | c8.Pass() | c8.Resign() | c8.Catch() | c8.Announce():
            return "no card"
        case _:
            assert_never(move)


def number_in(event: Event) -> int:
    match event:
        case c8.Dealt(count) | c8.Reshuffled(count) | c8.Cancelled(count):
            return count
        case c8.Buried(card) | c8.TurnedUp(card) | c8.Played(_, card, _):
            return card.rank
        case c8.Drew(seat) | c8.Passed(seat) | c8.Resigned(seat) | c8.Skipped(seat):
            return seat
        case c8.Announced(seat) | c8.Forgot(seat) | c8.Caught(_, seat) | c8.ExtraTurn(seat):
            return seat
        case c8.CountedDown(_, number) | c8.WentOut(_, number):
            return number
        case c8.HandsMoved(givers, _):
            return givers[0]
        case c8.Noted(_, value):
            return value or 0
        case c8.Reversed(direction):
            return direction
        case c8.TurnBegan(_, plays_owed, draws_owed):
            return plays_owed + draws_owed
        case c8.GameEnded(outcome):
            return outcome.winners[0]
        case _:
            assert_never(event)


def mistakes(rules: Rules, state: c8.GameState) -> None:
    rules.replace(wild_play="sometimes")  # type: ignore
    rules.replace(must_plays=False)  # type: ignore
    Rules(effects={1: "jump"})  # type: ignore
    Rules(draw_penalties={"2": 2})  # type: ignore
    c8.apply_move(state, c8.Draw)  # type: ignore
    c8.apply_move(state, c8.Draw(), player=None)  # type: ignore
    c8.edit_position(state, direction="left")  # type: ignore
    rules.replace(house_rules=[JackDemands])  # type: ignore
    c8.Play(state.top_card, None, 1)  # type: ignore
    state.notes["demand"] = 5  # type: ignore
    state.revision = 0  # type: ignore
    state.top_card.rank = 1  # type: ignore


def own_game() -> None:
    rules = presets.classic().replace(
        effects={12: "skip", Card("hearts", 7): "swap_hands"},
        no_finish_on=[8],
        several=True,
        house_rules=[JackDemands()],
    )
    record = bots.play_game(rules, [bots.HeuristicBot(mistakes=0.5), bots.heuristic_bot], seed=1)
    saved = wire.dumps(record, include_secrets=True)
    assert wire.loads(saved, c8.Record, house_rules=[JackDemands]) == record
    assert text.describe(Card("hearts", 11), lang=PIRATE) == "cabin boy of rum"
    assert_type(bots.rank_moves(c8.view_for(record.start, 0))[0].move, Move)
    assert_type(scoring.Match.new(2, rules).view_for(0).result, scoring.RoundResult | None)


def main() -> None:
    own_game()
    by_rank = {2: 2}
    rules = Rules(wild_ranks=[8], effects={1: "skip"}, draw_penalties=by_rank)
    Rules(draw_penalties={2: 2, Card("blue", 12): 5}).replace(draw_penalties=rules.draw_penalties)
    rules = rules.replace(draw_penalties={2: 2, Card("blue", 12): 5}, draw_limit=None)
    assert_type(rules.wild_play, c8.WildPlay)
    assert_type(rules.deck.cards, tuple[Card, ...])
    assert_type(wire.loads(wire.dumps(presets.classic()), Rules), Rules)

    record = c8.Record(c8.deal(2, rules, seed=1))
    players: list[bots.Bot] = [bots.heuristic_bot, bots.SearchBot(rollouts=10)]
    while (state := record.state).outcome is None:
        view = c8.view_for(state, state.current_player)
        sent = wire.dumps(players[state.current_player](view, Random(0)))
        move = wire.loads(sent, Move)
        assert_type(move, Move)
        assert_type(c8.why_illegal(view, move), c8.Refusal | None)
        name_of_move(move)
        record = record.after(move, player=state.current_player, revision=view.revision)

    events = wire.from_data(wire.to_data(record.events()), tuple[Event, ...])
    assert_type(events, tuple[Event, ...])
    assert_type(scoring.Match.new(2).winners, tuple[int, ...] | None)
    assert_type(bots.simulate(rules, players, 2).wins, tuple[int, ...])
    assert svg.table(c8.view_for(state, None)).startswith("<svg")
    print(number_in(events[-1]), text.describe(state.outcome))


if __name__ == "__main__":
    main()
