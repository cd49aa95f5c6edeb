"""What a viewer is to do now, and why. The view's legal moves say what; its turn says why."""

from __future__ import annotations

from .._engine.phase import phase_of
from .._game.view import PlayerView
from .._rules.rules import action_for
from .._values.cards import Card
from .._values.events import TurnBegan
from .._values.moves import Act, Announce, Catch, Draw, Pass, Play
from .._wording.words import Words, by_value
from ._lines import word_event, word_move, word_outcome


def prompt(view: PlayerView, words: Words) -> str:
    """Give the line for a view."""
    if view.outcome is not None:
        return word_outcome(view.outcome, words)
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    on_turn = view.player == view.current_player
    text = _on_turn(view, plays, words) if on_turn else _off_turn(view, plays, words)
    if acts := _acts(view, words):
        text = words.say("view.or_acts" if text else "view.acts", text=text, acts=acts)
    if Announce() in view.legal_moves:
        return words.say("view.exposed", text=text)
    if Catch() in view.legal_moves:
        return words.say("view.catch", text=text, name=words.seat(view.exposed[0]))
    return text


def _acts(view: PlayerView, words: Words) -> str:
    """Name the acts on offer. Of many with one name, one will do as an example."""
    by_name = by_value((move, move.name) for move in view.legal_moves if isinstance(move, Act))
    named = []
    for name, alike in by_name.items():
        key = "view.act.several" if alike[1:] else "view.act"
        named.append(words.say(key, act=words.act(name), move=word_move(alike[0], words)))
    return words.listing("or", named) if named else ""


def _off_turn(view: PlayerView, plays: list[Play], words: Words) -> str:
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
    """Tell how to play, draw or pass. That is empty if a house rule insists on an act."""
    insisted = Draw() not in view.legal_moves and Pass() not in view.legal_moves
    if insisted and not plays:
        return ""
    match phase_of(view.turn):
        case "owes_draws" | "faces_skip" if insisted:
            return words.say("view.play", card=_answers(view, plays, words))
        case "owes_draws":
            return _penalty(view, plays, words)
        case "faces_skip" if plays:
            return words.say("view.skip", card=_answers(view, plays, words))
        case "faces_skip":
            return words.say("view.skip.pass")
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
    for key, effect in (("penalty.or_stack", None), ("penalty.or_cancel", "cancel")):
        if answers := [play for play in plays if action_for(view.rules, play.card)[0] == effect]:
            text = words.say(key, text=text, card=_answers(view, answers, words))
    return text


def _kept(view: PlayerView, plays: list[Play]) -> set[Card]:
    """Find the cards in hand that are in none of some plays."""
    return set(view.hand).difference(play.card for play in plays)


def _answers(view: PlayerView, plays: list[Play], words: Words) -> str:
    return words.action_cards((play.card for play in plays), but_not=_kept(view, plays))


def _to_play(view: PlayerView, plays: list[Play], words: Words) -> str:
    if view.drawn_card is not None:
        return words.say("view.play.drawn", card=words.the_card(view.drawn_card))
    kinds, kept, misleads = [], _kept(view, plays), False
    if any(play.call is None for play in plays):
        kinds += words.fitting(view.top_card, view.called_suit)
        misleads = not words.rules_judge_cards() and any(_follows(card, view) for card in kept)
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
