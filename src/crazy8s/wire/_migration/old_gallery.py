"""The gallery's rules as earlier releases had them, only for replaying what those saved.

Never change how they behave. `updated` turns their positions into ones for `crazy8s.gallery`.
"""

from collections.abc import Iterator
from typing import Any, ClassVar

import attrs

from crazy8s import (
    Act,
    Card,
    Draw,
    GameState,
    HouseRule,
    Move,
    Outcome,
    Pass,
    Play,
    Resign,
    Rules,
    Situation,
    Table,
    gallery,
)

from ..._base.frozen import FrozenMap
from ..._engine.board import copy_board
from ..._engine.plays import stages_for
from ..._game.state import assemble, board_of, parts_of, state_of
from ..._rules.lookup import lookup_of
from ..._values.notes import NO_NOTES
from .._house_rules import known_classes


@attrs.frozen
class JumpIn(HouseRule):
    name: ClassVar[str] = "jump_in"

    def jumps_in(self, at: Situation, card: Card) -> bool:
        return card == at.top_card


@attrs.frozen
class Challenge(HouseRule):
    name: ClassVar[str] = "challenge"

    def after_deal(self, table: Table) -> None:
        table.note("suit", table.rules.deck.suits.index(table.suit_to_follow))

    def offers(self, at: Situation) -> Iterator[Act]:
        accused = at.notes.get("accused", at.player)
        is_victim = at.turn.draws_owed and at.seat == at.player != accused
        if is_victim and at.hand_counts[accused] == at.notes["held"] > 0:
            yield Act("challenge", target=accused)

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        match move:
            case Act("challenge", target=int(accused)):
                suit, owed = table.rules.deck.suits[table.notes["dodged"]], table.turn.draws_owed
                guilty = any(card.suit == suit for card in table.hand_of(accused))
                table.draw(*(accused, owed) if guilty else (seat, owed + 2))
                table.end_turn(next=seat if guilty else None)
            case Play(call=str()) if "suit" in table.notes and not table.drawn(seat):
                table.note("accused", seat)
                table.note("held", len(table.hand))
                table.note("dodged", table.notes["suit"])
            case Play() | Draw():
                table.note("accused", None)
        self.after_deal(table)


@attrs.frozen
class Mercy(HouseRule):
    name: ClassVar[str] = "mercy"
    cards: int = 25

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        for each in table.playing:
            if table.hand_counts[each] >= self.cards:
                table.remove(each)


@attrs.frozen
class Partners(HouseRule):
    name: ClassVar[str] = "partners"

    def who_wins(self, at: Situation, outcome: Outcome) -> list[int]:
        seats = len(at.hand_counts)
        return [*outcome.winners, *((seat + seats // 2) % seats for seat in outcome.winners)]


@attrs.frozen
class Gift(HouseRule):
    name: ClassVar[str] = "gift"

    def insists(self, at: Situation) -> str | None:
        return "Give a card away first" if at.notes.get("giver") == at.seat == at.player else None

    def forbids(self, at: Situation, play: Play) -> str | None:
        return self.insists(at)

    def offers(self, at: Situation) -> list[Act]:
        takers = [seat for seat in at.playing if seat != at.seat] if self.insists(at) else []
        return [Act("give", card=card, target=seat) for card in at.hand for seat in takers]

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        if isinstance(move, Play | Draw | Pass):
            table.note("giver", None)
        match move:
            case Play(Card(rank=7)) if len(table.hand) > 1:
                table.note("giver", seat)
                table.note("gift ends turn", int(table.turn_over and not table.turn.play_again))
                if table.turn_over:
                    table.play_again()
            case Act("give", card=Card() as card, target=int(taker)):
                table.give(seat, taker, card)
                table.note("giver", None)
                if table.notes["gift ends turn"]:
                    table.end_turn()


@attrs.frozen
class DiscardAll(HouseRule):
    name: ClassVar[str] = "discard_all"

    def after_play(self, table: Table, play: Play) -> None:
        if play.card.rank == 10:
            seat = table.player
            for card in table.hand:
                if card.suit == play.card.suit and card not in table.drawn(seat):
                    table.discard(seat, card)


@attrs.frozen
class DrawUntil(HouseRule):
    name: ClassVar[str] = "draw_until"

    def after_play(self, table: Table, play: Play) -> None:
        if play.call is not None:
            victim = table.seat_after(table.player)
            cards = table.hand_of(victim)
            while cards and all(card.suit != play.call for card in cards):
                cards = table.draw(victim, 1)  # none, once there is no card to be had
            if not table.turn.draws_due:  # which costs them the turn already
                table.skip_next()


@attrs.frozen
class Runs(HouseRule):
    name: ClassVar[str] = "runs"

    def offers(self, at: Situation) -> Iterator[Act]:
        if at.seat == at.player and not (at.turn.draws_owed or at.turn.facing_skip):
            hand = set(at.hand)
            for lowest in at.playable():
                length = 1
                while Card(lowest.suit, lowest.rank + length) in hand:
                    length += 1
                    if length >= 3:
                        yield Act(f"run of {length}", card=lowest)

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        match move:
            case Act(name, card=Card(suit, lowest)) if name.startswith("run of "):
                for rank in range(lowest, lowest + int(name.removeprefix("run of "))):
                    table.discard(seat, Card(suit, rank))
                table.end_turn()


@attrs.frozen
class KingBackwards(HouseRule):
    name: ClassVar[str] = "king_backwards"
    king: Card = Card("spades", 13)  # noqa: RUF009

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        player = table.notes.get("king", seat)
        if seat == table.player and isinstance(move, Play | Draw | Pass | Resign):
            table.note("king", None)
            if isinstance(move, Play) and move.card == self.king:
                table.note("king", seat)
                table.end_turn(next=table.seat_after(seat, -1))
            elif seat != player and not (isinstance(move, Play) or table.turn.cards_drawn):
                table.end_turn(next=table.seat_after(player))


_OLD = (JumpIn, Challenge, Mercy, Partners, Gift, DiscardAll, DrawUntil, Runs, KingBackwards)
_CURRENT: dict[str, Any] = known_classes(())


def with_old_rules(given: tuple[Any, ...]) -> tuple[Any, ...]:
    """Put these classes in place of the gallery's. A user's own class still outranks them."""
    return (*_OLD, *(kind for kind in given if kind not in gallery.ALL))


@attrs.frozen
class ReturnPenalty(HouseRule):
    """The one rule whose moves in format 4 would not all replay under today's."""

    name: ClassVar[str] = "return_penalty"
    run_order: ClassVar[int] = 60

    def answers(self, at: Situation, card: Card) -> bool:
        return at.rules.effect_of(card) == "reverse"

    def before_play(self, table: Table, seat: int, play: Play) -> None:
        if table.turn.draws_owed and self.answers(table, play.card):
            sender = table.turn.aimed_by
            if sender is None or sender == seat or sender not in table.playing:
                sender = table.seat_after(seat, -1)
            table.aim_penalty(sender)


def as_in_format_4(rules: Rules) -> Rules:
    """Put the gallery of format 4 in place of today's."""
    listed = [ReturnPenalty() if type(r) is gallery.ReturnPenalty else r for r in rules.house_rules]
    return rules.replace(house_rules=listed)


def current_rules(rules: Rules) -> Rules:
    """Put today's gallery in place of that of format 3."""
    listed = [
        _CURRENT[rule.name](**attrs.asdict(rule, recurse=False)) if type(rule) in _OLD else rule  # type: ignore[arg-type]
        for rule in rules.house_rules
    ]
    return rules.replace(house_rules=listed) if listed else rules


def under(rules: Rules, state: GameState) -> GameState:
    """Give a state other rules, and translate what the rules of format 3 had pending in it."""
    board = copy_board(board_of(state))
    board.rules, board.lookup, board.stages = rules, lookup_of(rules), stages_for(rules)
    old = {*map(type, state.rules.house_rules)} - {*map(type, rules.house_rules)}
    notes = dict(state.notes)
    if Challenge in old:
        notes.pop("suit", None)
        held, accused = notes.pop("held", None), notes.get("accused")
        if accused not in range(state.player_count) or board.hand_counts[accused or 0] != held:
            notes = {key: n for key, n in notes.items() if key not in ("accused", "dodged")}
    if Gift in old:
        giver, ends_turn = notes.pop("giver", None), notes.pop("gift ends turn", None)
        if giver == board.player and not board.outcome:
            board.act_owed_to = Gift.name
            if ends_turn:
                board.plays_owed, board.draws_owed, board.drawn = 0, 0, None
    if KingBackwards in old:
        king = notes.pop("king", board.player)
        if king != board.player and board.draws_owed:
            board.aimed_by = king
    board.notes = FrozenMap(notes.items()) if notes else NO_NOTES
    return state_of(board)


def updated(state: GameState) -> GameState:
    """Turn a state of formats 1 to 3 into one for today's gallery."""
    return assemble(parts_of(under(current_rules(state.rules), state)))
