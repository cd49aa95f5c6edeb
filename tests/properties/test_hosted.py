"""What holds when rules and hosts call random verbs, and under the gallery's rules."""

from collections import Counter
from itertools import pairwise

import attrs
from hypothesis import given, settings

from crazy8s import (
    Discarded,
    Drew,
    Gave,
    HandsMoved,
    Played,
    PlayerView,
    Record,
    Scene,
    Step,
    testing,
    view_for,
    wire,
)
from crazy8s.scoring import Match
from tests.properties.test_games import (
    RANDOM,
    all_cards,
    check_game_by_the_book,
    with_secrets_moved,
)
from tests.rule_sets import HOSTED

fewer = settings(max_examples=settings().max_examples // 2)


@settings(max_examples=settings().max_examples * 3 // 2)
@given(HOSTED)
def test_moves_and_interventions_are_those_of_a_plain_reading_of_the_rules(game):
    check_game_by_the_book(game)


@fewer
@given(HOSTED, RANDOM)
def test_every_state_is_sound_keeps_every_card_and_shows_no_seat_a_hidden_one(game, rng):
    for state in list(game.states())[::-3]:
        testing.check_invariants(state)
        assert all_cards(state) == Counter(state.rules.deck.cards)
        if state.outcome is None:
            viewer = rng.choice([None, *range(state.player_count)])
            moved = with_secrets_moved(state, viewer, rng)
            assert view_for(moved, viewer) == view_for(state, viewer)


@fewer
@given(HOSTED, RANDOM)
def test_everything_survives_a_save_and_undo_is_exact(game, rng):
    def again(value, kind):
        saved = wire.dumps(value, include_secrets=True)
        loaded = wire.loads(saved, kind, house_rules=game.start.rules.house_rules)
        assert loaded == value
        return loaded

    loaded, steps = again(game, Record), list(game.steps())
    assert [made.state for made in steps] == list(game.states())[1:]
    for seat in range(game.state.player_count):
        assert loaded.events(player=seat) == game.events(player=seat)
    for made in steps[::-4]:
        again(made, Step)
        again(view_for(made.state, rng.randrange(made.state.player_count)), PlayerView)
    earlier = game.undo(undone := rng.randint(0, len(steps)))
    assert earlier.state == list(game.states())[-1 - undone]
    assert earlier.events(player=0) + game.events(earlier.state.revision, player=0) == game.events(
        player=0
    )
    scores = (0,) * game.state.player_count
    match = again(attrs.evolve(Match.new(2), record=game, scores=scores), Match)
    assert Counter(sum(match.result.hands, ())).total() >= sum(map(len, game.state.hands))


@given(HOSTED)
def test_a_seats_events_lead_from_the_scene_of_one_view_to_that_of_the_next(game):
    for (before, after), made in zip(pairwise(game.states()), game.steps(), strict=True):
        for seat in (None, *range(before.player_count)):
            scene = Scene.of(view_for(before, seat))
            for event in made.events_for(seat):
                scene = scene.after(event)
                check_tells_no_hidden_card(event, scene)
            assert scene == Scene.of(view_for(after, seat))
            assert tuple(map(public, made.events_for(seat))) == made.events


def check_tells_no_hidden_card(event, scene):
    """A card is told only if it lies on the pile, or came to or left the seat's own hand."""
    match event:
        case Played(card=card) | Discarded(card=card):
            assert card == scene.discard_pile[-1]
        case Drew(player, card=card):
            assert (card is not None) == (player == scene.player)
        case Gave(giver, taker, card=card):
            assert (card is not None) == (scene.player in (giver, taker))
        case HandsMoved(_, takers, hand=hand):
            assert hand == (scene.hand if scene.player in takers else None)


def public(event):
    hidden = {Drew: "card", Gave: "card", HandsMoved: "hand"}.get(type(event))
    return attrs.evolve(event, **{hidden: None}) if hidden else event
