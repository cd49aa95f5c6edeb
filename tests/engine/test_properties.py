"""What holds in every game of every rule set."""

import copy
from collections import Counter

import attrs
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from crazy8s import (
    Card,
    Draw,
    Drew,
    GameEnded,
    IllegalMove,
    Pass,
    Passed,
    Play,
    Played,
    Reshuffled,
    Resign,
    Resigned,
    Reversed,
    Skipped,
    TurnBegan,
    apply_move,
    edit_position,
    legal_moves,
    new_game,
    step,
    testing,
    view_for,
    why_illegal,
)
from tests.engine.restated import moves_by_the_book


def all_cards(state):
    return Counter(sum(state.hands, state.draw_pile + state.discard_pile))


def any_move(rules):
    cards = st.sampled_from([*rules.deck.cards, Card("no such suit", 1)])
    calls = st.none() | st.sampled_from([*rules.deck.suits, "no such suit", ""])
    return st.sampled_from([Draw(), Pass(), Resign()]) | st.builds(Play, cards, calls)


@given(testing.games())
def test_every_state_is_sound_and_keeps_every_card(game):
    for state in game.states():
        testing.check_invariants(state)
        assert all_cards(state) == Counter(state.rules.deck.cards)


@given(testing.games())
def test_every_game_ends_within_its_limit(game):
    assert game.state.outcome.winners
    assert len(game.moves) == game.state.moves_made <= game.state.rules.max_moves


@settings(max_examples=settings().max_examples * 3)
@given(testing.games())
def test_the_moves_listed_are_those_of_a_plain_reading_of_the_rules(game):
    for state in game.states():
        assert list(legal_moves(state)) == moves_by_the_book(state)


@given(testing.states(), st.data())
def test_a_view_and_its_state_judge_alike(state, data):
    for seat in range(state.player_count):
        move = data.draw(any_move(state.rules))
        assert why_illegal(view_for(state, seat), move) == why_illegal(state, move, player=seat)


@given(testing.games(), st.randoms(use_true_random=True))
def test_moving_hidden_cards_around_changes_no_other_view(game, rng):
    state = rng.choice(list(game.states())[:-1])
    for viewer in (None, *range(state.player_count)):
        piles = {n: hand for n, hand in enumerate([*state.hands, state.draw_pile]) if n != viewer}
        hidden = list(sum(piles.values(), ()))
        rng.shuffle(hidden)
        piles = {n: [hidden.pop() for _ in pile] for n, pile in piles.items()}
        hands = [piles.get(n, hand) for n, hand in enumerate(state.hands)]
        moved = edit_position(state, hands=hands, draw_pile=piles[state.player_count], seed=1)
        assert view_for(moved, viewer) == view_for(state, viewer)
        assert repr(moved) == repr(state)


@given(testing.games())
def test_the_events_account_for_every_public_change(game):
    state = game.start
    for player, move in game.moves:
        made = step(state, move, player=player)
        assert retold(view_for(state, None), made.events) == view_for(made.state, None)
        if move == Draw():
            assert Counter(made.state.hands[player]) == Counter(state.hands[player] + made.drawn)
        assert len(made.drawn) == made.events.count(Drew(player))
        state = made.state


def retold(view, events):
    """Bring a spectator's view up to date from one move's events, as a client could."""
    seen = attrs.asdict(view, recurse=False)
    counts, turn = list(view.hand_counts), attrs.asdict(view.turn)
    fresh = {"cards_played": 0, "cards_drawn": 0, "skip_next": False, "next_plays_two": False}
    for event in events:
        match event:
            case Played(player, card, call):
                counts[player] -= 1
                seen["discard_pile"] += (card,)
                seen.update(top_card=card, called_suit=call, suit_to_follow=call or card.suit)
                effect = view.rules.effects.get(card.rank)
                turn.update(plays_owed=1, cards_played=1, idle_passes=0)
                turn.update(skip_next=effect == "skip", next_plays_two=effect == "play_two")
            case Drew(player):
                counts[player] += 1
                seen["draw_pile_count"] -= 1
                turn["cards_drawn"] += 1
            case Reshuffled(count):
                assert seen["draw_pile_count"] == 0
                seen.update(draw_pile_count=count, discard_pile=seen["discard_pile"][count:])
            case Passed():
                reshuffles = view.rules.empty_pile == "reshuffle" and view.discard_pile[1:]
                busy = (
                    view.draw_pile_count or reshuffles or turn["draws_owed"] or turn["cards_played"]
                )
                turn["idle_passes"] += not busy
            case Resigned(player):
                seen["draw_pile_count"] += counts[player]
                seen["resigned"] = tuple(sorted([*view.resigned, player]))
                counts[player] = turn["idle_passes"] = 0
            case Reversed(direction):
                seen["direction"] = direction
                two_seated = view.player_count - len(view.resigned) == 2
                turn["skip_next"] = view.rules.reverse_skips and two_seated
            case Skipped(player):
                assert player not in seen["resigned"]
            case TurnBegan(player, plays_owed, draws_owed):
                seen["current_player"] = player
                turn.update(fresh, plays_owed=plays_owed, draws_owed=draws_owed)
            case GameEnded(outcome):
                seen["outcome"] = outcome
                turn.update(fresh, plays_owed=0, draws_owed=0, idle_passes=0)
    seen.update(moves_made=view.moves_made + 1, revision=view.revision + 1)
    seen.update(hand_counts=tuple(counts), turn=type(view.turn)(**turn))
    return type(view)(**seen)


@given(testing.rules(), st.integers(0, 2**64))
def test_a_seed_repeats_its_game(rules, seed):
    def play(rules):
        state = new_game(max(rules.hand_sizes), rules, seed=seed)
        while moves := legal_moves(state):
            state = apply_move(state, moves[-1])
        return state

    assert play(rules) == play(copy.deepcopy(rules))


class Table(RuleBasedStateMachine):
    """Anybody sends anything at any time, and the position is sometimes edited."""

    @initialize(rules=testing.rules(), seed=st.integers(0, 1000))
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

    @precondition(lambda self: self.state.outcome is None)
    @rule()
    def pass_the_hands_on(self):
        held = [hand for hand in self.state.hands if hand]
        held = iter(held[1:] + held[:1])
        hands = [hand and next(held) for hand in self.state.hands]
        self.state = edit_position(self.state, hands=hands)

    def send(self, move, player):
        before, snapshot = self.state, copy.deepcopy(self.state)
        seated = player in range(before.player_count) and player not in before.resigned
        listed = player == before.current_player and move in legal_moves(before)
        expected = listed or (move == Resign() and seated and before.outcome is None)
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
