"""Bots and hints under a rule that rolls, and beside other rules' acts."""

from random import Random
from typing import ClassVar

import attrs
import pytest

from crazy8s import Act, Acted, Ending, HouseRule, Rules, bots, view_for
from crazy8s.bots import AdviceReason
from tests.positions import move, position

WAGER = Act("wager")


@attrs.frozen
class Wager(HouseRule):
    """On most rolls the player sheds some cards. On the others they draw two."""

    name: ClassVar[str] = "wager"
    sides: int = 1000
    lucky: tuple[int, int] = (1, 1000)
    sheds: int = 1

    def offers(self, at):
        return [WAGER] if at.seat == at.player else []

    def after_move(self, table, seat, move):
        if move == WAGER:
            if table.roll(self.sides) in range(*self.lucky):
                for card in table.hand[: self.sheds]:
                    table.discard(seat, card)
            else:
                table.draw(seat, 2)
            table.end_turn()


def view_under(rule, hand="r3 g4 b5"):
    return view_for(position(hand, "y1 y2 y3", rules=Rules().plus(rule)), 0)


def reason_for(wanted, view):
    return next(advice.reason for advice in bots.rank_moves(view) if advice.move == wanted)


@pytest.mark.parametrize("sheds", [1, 2, 3])
def test_a_hint_does_not_promise_what_a_roll_decides_however_likely_it_is(sheds):
    assert reason_for(WAGER, view_under(Wager(sheds=sheds))) == AdviceReason.LIKELY_TO_PAY


@pytest.mark.parametrize("lucky", range(6))
def test_a_bad_wager_is_declined_whichever_roll_would_win_it(lucky):
    view = view_under(Wager(sides=6, lucky=(lucky, lucky + 1), sheds=2))
    assert reason_for(WAGER, view) == AdviceReason.UNLIKELY_TO_PAY
    assert bots.heuristic_bot(view, Random(0)) == move("r3")


@attrs.frozen
class TossForTheWin(HouseRule):
    name: ClassVar[str] = "toss"
    side: int = 0

    def before_play(self, table, seat, play):
        table.note("winner", (table.roll(2) + self.side) % 2)

    def who_wins(self, at, outcome):
        return [at.notes.get("winner", 0)]


@pytest.mark.parametrize("side", [0, 1])
def test_a_hint_promises_neither_a_win_nor_a_loss_that_a_roll_decides(side):
    assert reason_for(move("r3"), view_under(TossForTheWin(side), "r3")) == AdviceReason.ONLY_MOVE


@attrs.frozen
class Longest(HouseRule):
    """Its name and its act's are as long as they may be, so other rules see a longer one still."""

    name: ClassVar[str] = "n" * 64

    def offers(self, at):
        return [Act("a" * 64)] if at.seat == at.player and at.moves_made % 5 == 0 else []

    def after_move(self, table, seat, move):
        if move == Act("a" * 64):
            table.draw(table.next_player, 1)


def test_bots_play_and_remember_beside_an_act_that_another_rule_sees_under_a_longer_name():
    rules = Rules(max_moves=600).plus(Longest(), Wager(sides=2, lucky=(0, 1)))
    game = bots.play_game(rules, [bots.SearchBot(rollouts=4), bots.heuristic_bot], seed=1)
    assert game.state.outcome.ending == Ending.WENT_OUT
    assert Longest.name in {event.rule for event in game.events() if isinstance(event, Acted)}
    view = view_for(game.state, 0)
    assert view_for(bots.sample_state(view, seed=1, history=game.events()), 0) == view
