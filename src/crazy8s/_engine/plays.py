"""Which cards may be played. This reads only public facts and the current player's hand.

All judging takes one path: `candidates` picks the cards that suit the turn, `plays_of` expands them
into plays, and each of the board's stages filters those. Listing moves runs it on the whole hand,
looking ahead runs it on a copy of the board, and `refusing` finds the stage that removes a play.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from .._rules.lookup import CardSet, Lookup, Plays, lookup_of
from .._rules.rules import Rules
from .._values.cards import Card
from .._values.moves import Play
from .._values.refusals import Reason
from . import hooks, operations
from .board import Board, Stage, copy_board
from .effects import EFFECTS, action_of
from .phase import ANSWERING, Phase, phase_of
from .restrictions import restrictions_of

_REFUSED_FIRST = (Reason.DRAWN_CARD_ONLY, Reason.CHOICE_NOT_ALLOWED)
_card_and_call = attrgetter("card", "call")


def can_draw(board: Board) -> bool:
    """Tell whether there is a card to draw, and the turn's limit leaves room for it."""
    limit = board.lookup.draw_limit
    if limit and board.cards_drawn >= limit:
        return False
    return True if board.pile else board.cards_available()


def can_play(board: Board, cards: CardSet) -> bool:
    """Tell whether any of these cards in hand can be played, stopping at the first."""
    cards = cards and candidates(board, phase_of(board), cards)
    if board.called and not board.rules.wild_on_wild:
        cards &= ~board.wilds  # Trying each wild would make looking ahead take quadratic time.
    stages = filtering_stages(board)
    while cards:
        if plays_of(board, first := cards & -cards, stages):
            return True
        cards ^= first
    return False


def candidates(board: Board, phase: Phase, cards: CardSet) -> CardSet:
    """Find which of these cards suit the phase and the pile, before any stage filters them."""
    lookup = board.lookup
    if phase in ANSWERING:
        return _answers(board, phase, cards)
    fit = lookup.of_suit[board.called] if board.called else lookup.alike[board.discards[-1]]
    if lookup.wilds_must_match:
        fit |= board.wilds & lookup.of_rank[board.top_card.rank]
    else:
        fit |= board.wilds
    if lookup.allowing and (others := cards & ~fit):
        fit |= hooks.allowed(board, others)
    return cards & fit


def fitting(board: Board, cards: CardSet) -> CardSet:
    """Find which of these cards fit the pile."""
    return candidates(board, "ordinary", cards)


def _answers(board: Board, phase: Phase, cards: CardSet) -> CardSet:
    lookup, rules = board.lookup, board.rules
    same_rank = cards & lookup.of_rank[board.top_card.rank]
    if phase == "said_more":
        return same_rank
    if phase == "faces_skip":
        return fitting(board, cards & lookup.of_effect.get("skip", 0))
    stacking = cards & lookup.penalty_cards if rules.stack_draws else 0
    if rules.stack_on != "any":
        stacking &= same_rank if rules.stack_on == "rank" else fitting(board, stacking)
    answers = stacking | cards & lookup.of_effect.get("cancel", 0)
    return answers | hooks.answering(board, cards & ~answers) if lookup.answering else answers


def plays_of(board: Board, cards: CardSet, stages: tuple[Stage, ...]) -> Plays:
    """List a play for each distinct card, or each call of a wild, and run the stages on them."""
    lookup = board.lookup
    plays_by_card = lookup.plays[board.wilds] if board.levels else lookup.usual_plays
    plays: Plays = ()
    while cards:
        last = cards.bit_length() - 1
        plays = plays_by_card[last] + plays
        cards &= lookup.before[last]
    if stages:  # Many rule sets have none, and even an empty loop takes time.
        for stage in stages:
            plays = stage.keep(board, plays)
    return plays


def judge_in_stages(
    board: Board, card: CardSet, jumping: CardSet = 0
) -> Iterator[tuple[Reason | None, Plays]]:
    """Judge one card in hand step by step: give the plays that each step leaves, and its reason.

    The stages see only the other cards that bear on this one, which in a big hand are few. For a
    play out of turn, those that are `jumping` are candidates too.
    """
    phase, hand, wilds = phase_of(board), board.hands[board.player], board.wilds
    if phase == "owes_two" and not can_draw(board):
        card = hand
    elif card & wilds and board.lookup.holds_wilds_back:
        card |= hand & ~wilds
    plays = plays_of(board, card & jumping | candidates(board, phase, card), ())
    yield None, plays
    stages = board.stages
    if filtering_stages(board) is not stages:
        # Choices are added last when moves are listed, but a wrong choice is refused first.
        stages = tuple(sorted(stages, key=lambda stage: stage.reason not in _REFUSED_FIRST))
    for stage in stages:
        plays = stage.keep(board, plays)
        yield stage.reason, plays


# The stages


def stages_for(rules: Rules) -> tuple[Stage, ...]:
    """Choose the stages of a rule set, so that an option that is off costs nothing."""
    lookup = lookup_of(rules)
    if lookup.stages is None:
        lookup.stages = _choose_stages(rules, lookup)
    stages: tuple[Stage, ...] = lookup.stages
    return stages


def _choose_stages(rules: Rules, lookup: Lookup) -> tuple[Stage, ...]:
    stages: list[Stage] = []
    effects = lookup.of_effect
    if rules.drawn_card_only:
        stages.append(Stage(Reason.DRAWN_CARD_ONLY, _keep_drawn_card))
    asks = lookup.choosing or any(effect and EFFECTS[effect].choices for effect in effects)
    choosing = [Stage(Reason.CHOICE_NOT_ALLOWED, _add_choices)] if asks else []
    if lookup.forbidding:  # A rule may forbid one choice, so it must be shown the choices.
        stages, choosing = stages + choosing, []
    stages += restrictions_of(rules)
    if lookup.holds_wilds_back:
        stages.append(Stage(Reason.WILD_HELD_BACK, _hold_wilds_back))
    if rules.play_two_mode == "pair" and "play_two" in effects:
        stages.append(Stage(Reason.NEEDS_PAIR, _keep_pairs))
    return (*stages, *choosing)


def filtering_stages(board: Board) -> tuple[Stage, ...]:
    """Give the stages that decide which cards and calls are legal."""
    stages = board.stages
    return stages[:-1] if stages and stages[-1].reason is Reason.CHOICE_NOT_ALLOWED else stages


def _keep_drawn_card(board: Board, plays: Plays) -> Plays:
    if board.drawn is None or phase_of(board) in ANSWERING:
        return plays
    return tuple([play for play in plays if play.card == board.drawn_card])


def _add_choices(board: Board, plays: Plays) -> Plays:
    if board.hands[board.player].bit_count() == 1:
        return plays
    found: list[Play] = []
    for play in plays:
        choices = _choices(board, play.card)
        found += [Play(play.card, play.call, choice=n) for n in choices] if choices else [play]
    return tuple(found)


def _choices(board: Board, card: Card) -> Sequence[int]:
    action = action_of(board, board.lookup.number_of(card))
    return action.choices(board) if action.choices else hooks.choices(board, card)


def _hold_wilds_back(board: Board, plays: Plays) -> Plays:
    if not board.hands[board.player] & board.wilds or phase_of(board) in ANSWERING:
        return plays
    if board.called and board.rules.wild_play == "last_resort":
        return plays
    return tuple([play for play in plays if play.call is None]) or plays


def _keep_pairs(board: Board, plays: Plays) -> Plays:
    if board.plays_owed < 2:
        return plays
    pairs: list[Play] = []
    for _, (play, *other_choices) in groupby(plays, _card_and_call):
        if _can_follow(board, play):  # Looking ahead ignores choices, so one stands for all.
            pairs += (play, *other_choices)
    return tuple(pairs) if pairs or can_draw(board) else plays


def _can_follow(board: Board, play: Play) -> bool:
    """Look ahead, with the card on the pile and out of the hand, and no action taken."""
    ahead = copy_board(board)
    operations.lay_down(ahead, play)
    return can_play(ahead, ahead.hands[ahead.player])


# Declarations: `more` and `announce`


def may_say_more(board: Board, play: Play) -> bool:
    """Tell whether a play may keep the turn for another card of its rank."""
    if not board.rules.several or play.call is not None or play.choice is not None:
        return False
    of_its_rank = board.hands[board.player] & board.lookup.of_rank[play.card.rank]
    return of_its_rank.bit_count() > 1 and _can_follow(board, Play(play.card, more=True))


def may_announce(board: Board, play: Play) -> bool:
    """Tell whether a play leaves a last card to announce."""
    if not board.rules.last_card_penalty or board.hands[board.player].bit_count() != 2:
        return False
    return not action_of(board, board.lookup.number_of(play.card)).gives_hand_away


def with_declarations(board: Board, plays: Plays) -> Plays:
    """List each play with every declaration that it allows, and then without any."""
    return tuple([way for play in plays for way in _with_declarations(board, play)])


def _with_declarations(board: Board, play: Play) -> list[Play]:
    ways, announcing = [], may_announce(board, play)
    if may_say_more(board, play):
        if announcing:
            ways.append(Play(play.card, more=True, announce=True))
        ways.append(Play(play.card, more=True))
    if announcing:
        ways.append(Play(play.card, play.call, choice=play.choice, announce=True))
    return [*ways, play]
