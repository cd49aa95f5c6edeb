"""Rules that change whose turn it is, or what may be done in it."""

from typing import ClassVar

import attrs

from crazy8s import Card, Deck, HouseRule, Move, Pass, Play, Rules, Situation, Table

from ._checks import has_effect, is_plain, listed_twice


@attrs.frozen
class JumpIn(HouseRule):
    """Anybody may play a copy of the top card out of turn, and play goes on from them.

    A deck with no two cards alike is doubled. It reports `"jumped in"`, by `player`, who takes the
    turn from `target`.
    """

    name: ClassVar[str] = "jump_in"
    run_order: ClassVar[int] = 10
    phrases: ClassVar = {
        "en": {
            "rule": (
                "If you hold a card exactly like the top card, you may jump in and play it out of "
                "turn. Play then goes on from you."
            ),
            "report.jumped in": "{name} jumped in out of turn, ahead of {target}",
        },
        "zh-Hant": {
            "rule": "手上有和最上面那張一模一樣的牌，不必等輪到你就可以搶出，再從你的下一位繼續。",
            "report.jumped in": "還沒輪到 {name}，但 {name} 搶在 {target} 前面出牌",
        },
    }

    def needs(self, rules: Rules) -> dict[str, object]:
        cards = rules.deck.cards
        return {} if len(set(cards)) < len(cards) else {"deck": Deck(cards * 2)}

    def conflicts(self, rules: Rules) -> str | None:
        return listed_twice(self, rules)

    def jumps_in(self, at: Situation, card: Card) -> bool:
        return card == at.top_card and at.seat not in at.turn.turns_to_miss

    def before_play(self, table: Table, seat: int, play: Play) -> None:
        if seat != table.player and play.card == table.top_card:
            table.report("jumped in", seat, target=table.player)


@attrs.frozen
class PlayWhatYouDraw(HouseRule):
    """You may draw when you like, but a drawn card that can be played must be.

    Where the discards are reshuffled, the last card of the draw pile may be kept. Otherwise two
    players could be forced to draw and play each other's card for ever.
    """

    name: ClassVar[str] = "play_what_you_draw"
    run_order: ClassVar[int] = 30
    phrases: ClassVar = {
        "en": {
            "rule": "If the card that you draw can be played, you must play it.",
            "refusal.house_rule": "Play the card that you drew",
        },
        "zh-Hant": {
            "rule": "抽到的牌如果能出，就一定要出。",
            "refusal.house_rule": "請出剛抽到的那張牌",
        },
    }

    def needs(self, rules: Rules) -> dict[str, object]:
        return {"must_play": False, "draw_ends_turn": "never", "drawn_card_only": True}

    def insists(self, at: Situation) -> str | None:
        left = len(at.rules.deck.cards) - sum(at.hand_counts) - len(at.discard_pile)
        may_keep = not left and at.rules.empty_pile == "reshuffle"
        return "Play the card that you drew" if at.drawn_card and not may_keep else None


@attrs.frozen
class SkipsAddUp(HouseRule):
    """A skip may be answered with a skip. Whoever does not answer misses a turn for each of them.

    The note `"skips"` has the total while it is 2 or more. It reports `"misses"`, of `player`, who
    misses `count` turns, this one included.

    Attributes:
        skip: The rank that is made to skip, if no card does.
    """

    name: ClassVar[str] = "skips_add_up"
    run_order: ClassVar[int] = 70
    note_names: ClassVar = ("skips",)
    phrases: ClassVar = {
        "en": {
            "rule": (
                "Skips that are handed on add up. Whoever does not answer misses a turn for each "
                "of them."
            ),
            "reminder.skips.skip": "{text}. The skips have added up, so passing costs you {turns}",
            "report.misses": "The skips added up, so {name} must miss {turns} in all",
        },
        "zh-Hant": {
            "rule": "傳下去的暫停會累加：沒有回應的人，有幾張暫停牌就暫停幾回合。",
            "reminder.skips.skip": "{text}。暫停已經累加，過牌就要暫停 {turns}",
            "report.misses": "暫停累加起來，{name} 一共要暫停 {turns}",
        },
    }
    skip: int = 1

    def needs(self, rules: Rules) -> dict[str, object]:
        if not has_effect("skip", rules) and is_plain(self.skip, rules):
            return {"answer_skips": True, "effects": {self.skip: "skip"}}
        return {"answer_skips": True}

    def conflicts(self, rules: Rules) -> str | None:
        if not has_effect("skip", rules):
            return "no card skips: add one to effects, or set skip to a plain rank"
        return listed_twice(self, rules)

    def before_play(self, table: Table, seat: int, play: Play) -> None:
        if not (table.turn.facing_skip or table.turn.skip_next):
            table.note("skips", None)
        elif table.rules.effect_of(play.card) == "skip":
            table.note("skips", table.public_notes.get("skips", 1) + 1)

    def after_move(self, table: Table, seat: int, move: Move) -> None:
        skips = table.public_notes.get("skips", 1)
        if isinstance(move, Pass) and table.turn.facing_skip and skips > 1:
            table.report("misses", seat, count=skips)
            table.miss_turns(seat, skips - 1)
            table.note("skips", None)


@attrs.frozen
class DrawUntil(HouseRule):
    """After a wild, the next player draws until they have the suit called, and loses the turn.

    It reports `"draws"` of `player`, or `"has suit"` if they need not draw.
    """

    name: ClassVar[str] = "draw_until"
    run_order: ClassVar[int] = 100
    phrases: ClassVar = {
        "en": {
            "rule": (
                "After a wild, the next player draws until they hold the {suit} that was called, "
                "and loses their turn."
            ),
            "report.draws": "{name} must draw until the {suit} that was called turns up",
            "report.has suit": (
                "{name} already held the {suit} that was called, so did not have to draw for it"
            ),
        },
        "zh-Hant": {
            "rule": "有人出萬用牌之後，下一位要抽到手上有指定的 {suit} 為止，而且暫停一回合。",
            "report.draws": "{name} 要一直抽，直到抽到指定的 {suit}",
            "report.has suit": "{name} 手上已經有指定的 {suit}，不用再抽牌去找",
        },
    }

    def conflicts(self, rules: Rules) -> str | None:
        return listed_twice(self, rules) if rules.wild_ranks else "wild_ranks is empty"

    def after_play(self, table: Table, play: Play) -> None:
        if play.call is None:
            return
        victim = table.next_player
        cards = table.hand_of(victim)
        table.report("has suit" if any(c.suit == play.call for c in cards) else "draws", victim)
        while cards and all(card.suit != play.call for card in cards):
            cards = table.draw(victim, 1)  # this is empty once there is no card to draw
        if not (table.turn.draws_due or table.turn.skip_next):  # either already costs the turn
            table.skip_next()
