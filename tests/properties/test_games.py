"""What holds in every game of every rule set."""

import copy
import pickle
from collections import Counter
from operator import methodcaller

import attrs
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from crazy8s import (
    Announce,
    Card,
    Catch,
    Discarded,
    Draw,
    Drew,
    Edited,
    Gave,
    HandsMoved,
    IllegalMove,
    InvalidPosition,
    Pass,
    Play,
    Played,
    Resign,
    Scene,
    TimedOut,
    Turn,
    apply_move,
    edit_position,
    from_position,
    intervene,
    legal_moves,
    new_game,
    step,
    testing,
    time_out,
    view_for,
    why_illegal,
)
from crazy8s._game.state import parts_of
from crazy8s.testing._verbs import HOST_VERBS
from tests.properties.games import playing, secrets_moved, turns_of
from tests.properties.restated import comparable, moves_by_the_book, parts_by_the_book

RULES = testing.rules()
GAMES = testing.games()
# A house rule may look at any hand, and then act on what it saw in public.
GAMES_WITHOUT_HOUSE_RULES = testing.games(RULES.map(lambda rules: rules.replace(house_rules=())))
RANDOM = st.randoms(use_true_random=True)


def all_cards(state):
    return Counter(sum(state.hands, state.draw_pile + state.discard_pile))


def any_move(rules):
    cards = st.sampled_from([*rules.deck.cards, Card("no such suit", 1)])
    calls = st.none() | st.sampled_from([*rules.deck.suits, "no such suit", ""])
    choices, on = st.none() | st.integers(-1, 7), st.booleans()
    return st.one_of(
        st.sampled_from([Draw(), Pass(), Resign(), Catch(), Announce()]),
        st.builds(Play, cards, calls),
        st.builds(Play, cards, calls, choice=choices, more=on, announce=on),
    )


def check_by_the_book(state, after, method, *arguments):
    for seat in range(state.player_count):
        assert list(view_for(state, seat).legal_moves) == moves_by_the_book(state, seat)
    expected = parts_by_the_book(state, methodcaller(method, *arguments))
    assert comparable(parts_of(after)) == expected


@given(GAMES)
def test_every_state_is_sound_and_keeps_every_card_and_the_game_ends_within_its_limit(game):
    states = list(game.states())
    for state in states[::-5]:
        testing.check_invariants(state)
        assert all_cards(state) == Counter(state.rules.deck.cards)
    assert game.state.outcome.winners
    edits = game.events().count(Edited())
    assert len(states) - 1 - edits == game.state.moves_made <= game.state.rules.max_moves


@settings(max_examples=settings().max_examples * 4)
@given(GAMES)
def test_moves_and_time_outs_follow_a_plain_reading_of_the_rules(game):
    for state, seat, move, made in turns_of(game):
        check_by_the_book(state, made.state, "make", seat, move)
    for state, made in zip(game.states(), game.steps(), strict=False):
        if isinstance(made.events[0], TimedOut):
            check_by_the_book(state, made.state, "time_out")


class Spy:
    """Stands between a host and its referee, and lists the calls that are accepted."""

    def __init__(self, rng):
        self.verbs = [(verb, rng.randrange(4)) for verb in rng.choices([*HOST_VERBS], k=3)]
        self.calls = []

    def __call__(self, referee):
        self.referee = referee
        for verb, number in self.verbs:
            HOST_VERBS[verb](self, number)

    def __getattr__(self, name):
        def call(*arguments):
            member(*arguments)
            self.calls.append((name, arguments))

        member = getattr(self.referee, name)
        return call if name in HOST_VERBS else member


@given(GAMES, RANDOM)
def test_interventions_follow_a_plain_reading_of_the_rules(game, rng):
    for state in list(game.states())[:-1:5]:
        made = intervene(state, host := Spy(rng))
        check_by_the_book(state, made.state, "intervene", host.calls)


@given(testing.states(), st.data())
def test_a_view_and_its_state_judge_alike(state, data):
    for seat in range(state.player_count):
        move = data.draw(any_move(state.rules))
        assert why_illegal(view_for(state, seat), move) == why_illegal(state, move, player=seat)


@given(GAMES, RANDOM)
def test_no_view_or_refusal_depends_on_what_its_seat_cannot_see(game, rng):
    for state, _, move, _ in list(turns_of(game))[rng.randrange(5) :: 5]:
        for viewer in (None, *range(state.player_count)):
            moved = edit_position(state, **secrets_moved(state, viewer, rng))
            assert view_for(moved, viewer) == view_for(state, viewer)
            assert repr(moved) == repr(state)
            for sent in (move, Play(rng.choice(state.rules.deck.cards)), Draw(), Pass()):
                refusal = why_illegal(state, sent, player=viewer)
                assert why_illegal(moved, sent, player=viewer) == refusal


@given(GAMES_WITHOUT_HOUSE_RULES, RANDOM)
def test_no_event_depends_on_a_hidden_card(game, rng):
    """The one exception is public by the rules: under "on_match" a draw may end the turn."""
    for state, seat, move, made in turns_of(game):
        if not (move == Draw() and state.rules.draw_ends_turn == "on_match"):
            moved = edit_position(state, **secrets_moved(state, seat, rng))
            assert step(moved, move, player=seat).events == made.events


@given(GAMES)
def test_a_step_shows_its_sender_the_cards_that_they_drew_and_no_others(game):
    for _, seat, _, made in turns_of(game):
        own = [event for event in made.events_for(seat) if isinstance(event, Drew)]
        assert made.drawn == tuple(event.card for event in own if event.player == seat)


@given(GAMES)
def test_a_seats_events_lead_from_the_scene_of_one_view_to_that_of_the_next(game):
    for before, made in zip(game.states(), game.steps(), strict=False):
        for seat in () if Edited() in made.events else (None, *range(before.player_count)):
            scene = Scene.of(view_for(before, seat))
            for event in made.events_for(seat):
                scene = scene.after(event)
                check_shows_no_hidden_card(event, scene)
            assert scene == Scene.of(view_for(made.state, seat))
            assert tuple(map(public, made.events_for(seat))) == made.events


def check_shows_no_hidden_card(event, scene):
    """A card is shown only if it lies on the pile, or came to or left the seat's own hand."""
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


@given(GAMES)
def test_every_position_that_play_reaches_can_be_set_up(game):
    for state in list(game.states())[:-1]:
        parts = {k: v for k, v in parts_of(state).items() if k not in ("shuffle_key", "outcome")}
        assert from_position(**parts, seed=1) == edit_position(state, seed=1)
        assert edit_position(state) == state


def rough_edit(state, rng):
    """Change a position with no thought for whether play could lead there."""
    turn = {
        field.name: rng.choice([True] if field.default is False else [1, 2, 3])
        for field in attrs.fields(Turn)
        if isinstance(field.default, int) and rng.random() < 0.15
    }
    seat = rng.choice(playing(state))
    changes = {
        "turn": Turn(**turn),
        "current_player": seat,
        "direction": rng.choice([1, -1]),
        "drawn_card": rng.choice([None, *state.hands[seat][:1]]),
        "exposed": rng.choice([(), [rng.choice(playing(state))]]),
        "levels": [level and rng.randint(1, state.rules.wild_ranks[0]) for level in state.levels],
        "called_suit": rng.choice([None, *state.rules.deck.suits[:1], state.called_suit]),
    }
    return edit_position(state, **changes)


@given(GAMES, RANDOM)
def test_play_from_any_position_that_is_accepted_stays_sound(game, rng):
    states, accepted = list(game.states())[:-1], []
    for _ in range(100):
        try:
            accepted.append(rough_edit(rng.choice(states), rng))
        except InvalidPosition:
            continue
    if not accepted:
        reject()
    for state in accepted[:5]:
        testing.check_invariants(state)
        check_by_the_book(state, time_out(state).state, "time_out")
        while state.outcome is None and rng.random() < 0.75:
            seat = rng.choice([state.current_player] * 5 + playing(state))
            move = rng.choice([*view_for(state, seat).legal_moves * 5, Resign()])
            before, state = state, apply_move(state, move, player=seat)
            check_by_the_book(before, state, "make", seat, move)
            testing.check_invariants(state)


@given(RULES, st.integers(0, 2**64))
def test_a_seed_repeats_its_game_after_a_trip_through_pickle(rules, seed):
    def play(state):
        while moves := legal_moves(state):
            state = apply_move(state, moves[-1])
        return state

    players, sent = max(rules.hand_sizes), pickle.loads(pickle.dumps(rules))
    start = pickle.loads(pickle.dumps(new_game(players, sent, seed=seed)))
    assert play(start) == play(new_game(players, rules, seed=seed))


class Table(RuleBasedStateMachine):
    """Anybody sends anything at any time, and the position is sometimes edited."""

    @initialize(rules=RULES, seed=st.integers(0, 1000))
    def deal(self, rules, seed):
        self.state = new_game(max(rules.hand_sizes), rules, seed=seed)

    @precondition(lambda self: self.state.outcome is None)
    @rule(picks=st.lists(st.integers(0, 20), min_size=1, max_size=5))
    def make_listed_moves(self, picks):
        for pick in picks:
            if moves := legal_moves(self.state):
                self.send(moves[pick % len(moves)], self.state.current_player)

    @rule(data=st.data())
    def send_anything(self, data):
        sender = data.draw(st.integers(-1, self.state.player_count))
        self.send(data.draw(any_move(self.state.rules)), sender)

    @precondition(lambda self: self.state.outcome is None and not self.state.drawn_card)
    @rule()
    def pass_the_hands_on(self):
        held = [hand for hand in self.state.hands if hand]
        held = iter(held[1:] + held[:1])
        hands = [hand and next(held) for hand in self.state.hands]
        self.state = edit_position(self.state, hands=hands, exposed=())

    def send(self, move, player):
        before, snapshot = self.state, copy.deepcopy(self.state)
        may_move = player in playing(before) and before.outcome is None
        expected = may_move and move in (Resign(), *view_for(before, player).legal_moves)
        try:
            self.state = apply_move(before, move, player=player, revision=before.revision)
        except IllegalMove:
            assert not expected
        else:
            assert expected
            assert step(before, move, player=player).state == self.state
        assert before == snapshot

    @invariant()
    def the_state_is_sound(self):
        testing.check_invariants(self.state)


TestTable = Table.TestCase
TestTable.settings = settings(stateful_step_count=15)
