"""A user's program, which .ci/run type-checks and runs against the installed wheel.

Each ignore marks a mistake that must be caught: the checkers report one that is not needed.
"""

# pyright: strict, reportUnnecessaryTypeIgnoreComment=true

from collections.abc import Iterator
from typing import ClassVar

import attrs
from typing_extensions import assert_never, assert_type

import crazy8s as c8
from crazy8s import Card, Event, Move, bots, gallery, presets, scoring, text, wire


@attrs.frozen()  # called, since the bare decorator has an Any of attrs' own
class PassItOn(c8.HouseRule):
    """A 7 may be handed to the next player, in place of a turn. Twins jump in, and a pair wins."""

    name: ClassVar[str] = "pass_it_on"
    note_names: ClassVar = ("handed",)
    phrases: ClassVar = {"en": {"act.hand on": "Hand it on"}}
    rank: int = 7

    def offers(self, at: c8.Situation) -> Iterator[c8.Act]:
        for card in at.playable():
            if card.rank == self.rank and at.seat == at.player:
                yield c8.Act("hand on", card=card, target=at.seat_after(at.player))

    def jumps_in(self, at: c8.Situation, card: Card) -> bool:
        return card == at.top_card

    def after_move(self, table: c8.Table, seat: int, move: Move) -> None:
        if isinstance(move, c8.Act) and move.card is not None and move.target is not None:
            assert_type(table.give(seat, move.target, move.card), bool)
            table.note("handed", table.public_notes.get("handed", 0) + table.roll(2))
            assert_type(table.draw(seat, 1), tuple[Card, ...])
            table.end_turn()

    def who_wins(self, at: c8.Situation, outcome: c8.Outcome) -> list[int]:
        return [*outcome.winners, at.seat_after(outcome.winners[0])]

    def score_round(self, at: c8.Situation, result: scoring.RoundResult) -> list[int]:
        return [gain + at.notes.get("handed", 0) for gain in result.gains]


def card_in(thing: Move | Event) -> Card | None:
    """Every move and event is here, or the checkers object to the last line."""
    match thing:
        case c8.Play(card) | c8.Buried(card) | c8.TurnedUp(card):
            return card
        case c8.Played(_, card) | c8.Discarded(_, card):
            return card
        case c8.Act() | c8.Drew() | c8.Gave():
            return thing.card
        case c8.HandsMoved(hand=hand):
            return hand[0] if hand else None
        case c8.Draw() | c8.Pass() | c8.Resign() | c8.Catch() | c8.Announce():
            return None
        case c8.Dealt() | c8.Reshuffled() | c8.Passed() | c8.Resigned() | c8.Reversed():
            return None
        case c8.Skipped() | c8.TurnBegan() | c8.GameEnded() | c8.Announced() | c8.Forgot():
            return None
        case c8.Caught() | c8.Cancelled() | c8.ExtraTurn() | c8.CountedDown() | c8.WentOut():
            return None
        case c8.Noted() | c8.Acted() | c8.Removed() | c8.Joined() | c8.Intervened():
            return None
        case c8.TimedOut() | c8.TookBack() | c8.RoundBegan() | c8.RoundEnded() | c8.Reported():
            return None
        case c8.Edited():
            return None
        case _:
            assert_never(thing)


def mistakes(rules: c8.Rules, state: c8.GameState, referee: c8.Referee, scene: c8.Scene) -> None:
    rules.replace(wild_play="sometimes")  # type: ignore
    rules.replace(callable_suit=["red"])  # type: ignore
    rules.replace(house_rules=[PassItOn])  # type: ignore
    rules.plus(gallery.Mercy)  # type: ignore
    rules.plus(effect={7: "skip"})  # type: ignore
    c8.Record(state).after(c8.Draw(), player=0)  # type: ignore
    text.narrate([])  # type: ignore
    c8.Rules(effects={1: "jump"})  # type: ignore
    c8.apply_move(state, c8.Draw)  # type: ignore
    c8.apply_move(state, c8.Draw(), player=None)  # type: ignore
    c8.edit_position(state, direction="left")  # type: ignore
    c8.Record(state).edit(revision=3)  # type: ignore
    c8.Act("give", state.top_card)  # type: ignore
    c8.intervene(state, c8.Draw())  # type: ignore
    referee.reverse()  # type: ignore
    scene.after(c8.Draw())  # type: ignore
    state.notes["demand"] = 5  # type: ignore
    state.revision = 0  # type: ignore


def main() -> None:
    rules = presets.mau_mau().plus(PassItOn(), gallery.Mercy(cards=20), effects={9: "reverse"})
    match = scoring.Match.new(2, rules, seed=1)
    scene, start = c8.Scene.of(match.view_for(0).view), match.state.revision
    match = match.time_out(revision=start).intervene(lambda referee: referee.add_seat(5))
    while (state := match.state).outcome is None:
        view = c8.view_for(state, state.current_player)
        typed = text.format_move(bots.rank_moves(view)[0].move, rules)
        move, *more = text.parse_moves(typed, view)
        assert_type(wire.loads(wire.dumps(move), Move), Move)
        match = match.after(move, *more, player=state.current_player, revision=view.revision)

    events = wire.loads(wire.dumps(match.events(start, player=0)), tuple[Event, ...])
    *_, (_, scene) = scene.follow(events, match.view_for(0).view)
    assert scene == c8.Scene.of(match.view_for(0).view)
    assert any(map(card_in, events))
    saved = wire.dumps(match, include_secrets=True)
    assert wire.loads(saved, scoring.Match, house_rules=[PassItOn]) == match
    assert_type(next(match.record.steps()).events_for(1), tuple[Event, ...])
    assert not match.can_undo(player=0)
    assert_type(match.undo(player=0, force=True).edit(direction=-1), scoring.Match)
    for game in bots.take_turns(c8.Record(c8.deal(2, seed=1)), {0: bots.heuristic_bot}):
        assert_type(game, c8.Record)
    print(text.narrate(events, rules=rules, names=["Ada", "Ben", "Cy"])[-1])


if __name__ == "__main__":
    main()
