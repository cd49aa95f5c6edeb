"""The prompt: what a viewer must do next, and why."""

from __future__ import annotations

from functools import partial

from .._engine.phase import phase_of
from .._engine.situation import Situation
from .._game.state import board_of
from .._game.view import PlayerView, example_state
from .._rules.lookup import lookup_of
from .._rules.named_rule import NamedRule
from .._values.cards import Card
from .._values.events import TurnBegan
from .._values.moves import Act, Announce, Catch, Draw, Pass, Play
from .._wording.words import Words, by_value
from ._house_rules import act_name, note_phrase, owners_of, word_act
from ._lines import word_event, word_outcome
from ._rule_phrases import numbered, rule_phrase, sources


def prompt(view: PlayerView, words: Words) -> str:
    """Give the prompt for a view."""
    if view.outcome is not None:
        return word_outcome(view.outcome, words)
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    on_turn = view.player == view.current_player
    text = _on_turn(view, plays, words) if on_turn else _out_of_turn(view, plays, words)
    text = _with_acts(text, view, words)
    text = _reminded(text, "", view, words) if on_turn else text
    if Announce() in view.legal_moves:
        return words.say("view.exposed", text=text)
    if Catch() in view.legal_moves:
        return words.say("view.catch", text=text, name=words.seat(view.exposed[0]))
    return text


def _reminded(text: str, when: str, view: PlayerView, words: Words) -> str:
    """Add what the notes that are set mean for this turn."""
    for note, value in view.notes.items():
        text = note_phrase(f"reminder.{note}{when}", note, value, words, text=text) or text
    return text


def _with_acts(text: str, view: PlayerView, words: Words) -> str:
    """Add the acts on offer. Of many with one name, one will do as an example."""
    by_name = by_value((move, move.name) for move in view.legal_moves if isinstance(move, Act))
    sentences, labels = [], []
    for name, (act, *others) in by_name.items():
        owners = owners_of(act, words, view)
        if sentence := numbered("prompt", name, sources(owners, words), name=act.target):
            sentences.append(sentence)
        else:
            key = "view.act.several" if others else "view.act"
            move = word_act(act, words, view)
            labels.append(words.say(key, act=act_name(name, owners, words), move=move))
    if labels:
        acts = words.listing("or", labels)
        text = words.say("view.or_acts" if text else "view.acts", text=text, acts=acts)
    for sentence in dict.fromkeys(sentences):
        text = words.say("view.also", text=text, also=sentence) if text else sentence
    return text


def _out_of_turn(view: PlayerView, plays: list[Play], words: Words) -> str:
    turn = view.turn
    began = TurnBegan(
        view.current_player, turn.plays_owed, turn.draws_owed, facing_skip=turn.facing_skip
    )
    text = word_event(began, words)
    if plays:
        return words.say("view.jump", text=text, card=words.any_of(play.card for play in plays))
    if view.player in view.finished:
        place = words.place(view.finished.index(view.player) + 1)
        return words.say("view.gone_out", text=text, place=place)
    return words.say("view.resigned", text=text) if view.player in view.resigned else text


def _on_turn(view: PlayerView, plays: list[Play], words: Words) -> str:
    """Say how to play, draw or pass. That is empty if a house rule insists on an act."""
    insisted = Draw() not in view.legal_moves and Pass() not in view.legal_moves
    if insisted and not plays:
        return ""
    if view.turn.act_owed_to:  # an act is owed, but its rule offers none
        return words.say("view.pass")
    match phase_of(view.turn):
        case "owes_draws" | "faces_skip" if insisted:
            return words.say("view.play", card=_answers(view, plays, words))
        case "owes_draws":
            return _reminded(_penalty(view, plays, words), ".penalty", view, words)
        case "faces_skip":
            cards = _answers(view, plays, words) if plays else ""
            text = words.say("view.skip" if plays else "view.skip.pass", card=cards)
            return _reminded(text, ".skip", view, words)
        case "said_more" if plays and any(c.rank == view.top_card.rank for c in _kept(view, plays)):
            return words.say("view.play", card=words.any_of(play.card for play in plays))
        case "said_more":
            rank = words.rank(view.top_card.rank, view.top_card.suit)
            return words.say("view.more" if plays else "view.more.pass", rank=rank)
        case "owes_two":
            to_play, to_draw = words.say("view.play.two"), f"view.draw.{view.rules.play_two_mode}"
        case "owes_second":
            to_play, to_draw = words.say("view.play.second"), "view.draw.second"
        case "ordinary":
            to_play, to_draw = _to_play(view, plays, words) if plays else "", "view.draw"
    if Draw() in view.legal_moves:
        return words.say("view.or_draw", text=to_play) if plays else words.say(to_draw)
    if Pass() in view.legal_moves:
        return words.say("view.or_pass", text=to_play) if plays else words.say("view.pass")
    return to_play


def _penalty(view: PlayerView, plays: list[Play], words: Words) -> str:
    key = "penalty.draw" if Draw() in view.legal_moves else "view.penalty.pass"
    text = words.say(key, cards=words.count("card", view.turn.draws_owed))
    by_way = by_value((play, _way_to_answer(play.card, view)) for play in plays)
    ways: list[str | NamedRule] = ["stack", "cancel", *view.rules.house_rules, "answer"]
    for way in filter(by_way.__contains__, ways):
        cards = partial(_answers, view, by_way.pop(way))
        if isinstance(way, str):
            text = words.say(f"penalty.or_{way}", text=text, card=cards(words))
        else:
            own = rule_phrase(way.name, "answer", words, text=text, card=cards)
            text = own or words.say("penalty.or_answer", text=text, card=cards(words))
    return text


def _way_to_answer(card: Card, view: PlayerView) -> str | NamedRule:
    """Tell whether a card stacks on a penalty or cancels it, or else which rule lets it answer."""
    if view.rules.penalty_of(card):
        return "stack"
    if view.rules.effect_of(card) == "cancel":
        return "cancel"
    board = board_of(example_state(view))
    rules = (rule for rule in board.lookup.answering if rule.answers(Situation(board, rule), card))
    return next(rules, "answer")


def _kept(view: PlayerView, plays: list[Play]) -> set[Card]:
    """Find the cards in hand that none of these plays uses."""
    return set(view.hand).difference(play.card for play in plays)


def _answers(view: PlayerView, plays: list[Play], words: Words) -> str:
    return words.action_cards((play.card for play in plays), but_not=_kept(view, plays))


def _to_play(view: PlayerView, plays: list[Play], words: Words) -> str:
    if view.drawn_card is not None:
        return words.say("view.play.drawn", card=words.the_card(view.drawn_card))
    kinds, kept, misleads = [], _kept(view, plays), False
    if any(play.call is None for play in plays):
        kinds += words.fitting(view.top_card, view.called_suit)
        judges = lookup_of(view.rules).allowing or lookup_of(view.rules).forbidding
        misleads = bool(judges) or any(_follows(card, view) for card in kept)
    if wild_ranks := {play.card.rank for play in plays if play.call is not None}:
        kinds.append(words.say("any_wild"))
        wild_ranks.update(() if view.levels else view.rules.wild_ranks)
        misleads |= any(card.rank in wild_ranks for card in kept)
    # "A red card" will not do while a red 8 is held back, so then each card is named.
    cards = words.any_of(play.card for play in plays) if misleads else words.listing("or", kinds)
    return words.say("view.play", card=cards)


def _follows(card: Card, view: PlayerView) -> bool:
    same_rank = view.called_suit is None and card.rank == view.top_card.rank
    return same_rank or card.suit == view.suit_to_follow
