"""A player learns no hidden card from refusals or from take-backs."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crazy8s import (
    Act,
    Draw,
    Drew,
    GameEnded,
    Gave,
    HandsMoved,
    IllegalMove,
    InvalidPosition,
    Play,
    Removed,
    Resign,
    Resigned,
    TookBack,
    gallery,
    presets,
    testing,
    view_for,
)
from crazy8s.testing._house_rules import ActionRanks, EveryFewMoves
from tests.properties.games import (
    a_change,
    a_history,
    a_move,
    an_undo,
    playing,
    reopened,
    saved,
    secrets_moved,
)

SEEDS = st.integers(0, 2**32)
# Random rules seldom look at a hidden card without also moving one, so some games are given that.
LOOKS = st.tuples(st.sampled_from(["hand_of", "notes", "roll"]), st.integers(0, 3))
PRYING = st.builds(
    presets.mau_mau().plus,
    st.builds(ActionRanks, st.just((7, 9, 10, 12)), st.tuples(LOOKS))
    | st.builds(EveryFewMoves, st.integers(1, 3), st.tuples(LOOKS, LOOKS))
    | st.sampled_from([gallery.Challenge(), gallery.DrawUntil()]),
    must_play=st.booleans(),
)
RULES = testing.rules() | PRYING


def asked(game, seat, method, *arguments, **keywords):
    """Pass a request on. Give the game after it, and all that its sender is told."""
    try:
        answer = getattr(game, method)(*arguments, **keywords)
    except (IllegalMove, InvalidPosition) as error:
        return game, (type(error), str(error), getattr(error, "refusal", None))
    if method == "can_undo":
        return game, answer
    return answer, (answer.view_for(seat), answer.events(game.revision, player=seat))


def a_request(game, seat, rng):
    """Choose what a cheat might send, who has guessed where some cards are."""
    state, roll = game.state, rng.random()
    if roll < 0.45:
        how = rng.choice([{"player": seat}, an_undo(game, rng)])
        return rng.choice(["undo", "undo", "can_undo"]), (), how
    guesses = [*map(Play, state.draw_pile[:2] + rng.choice(state.hands)), Draw(), Resign()]
    moves = [rng.choice([*view_for(state, seat).legal_moves * 20, *guesses])]
    if roll < 0.65:
        moves += [rng.choice(guesses), Act("no such act")][rng.randrange(2) :]
    return "after", moves, {"player": seat, "revision": game.revision}


def twins(game, seat, rng):
    """Give two games with some moves in them, which that seat cannot tell apart."""
    pair = [game.edit(), game.edit(**secrets_moved(game.state, seat, rng))]
    for _ in range(rng.randrange(4)):
        mover, move = a_move(pair[0], seat, rng).moves[-1]
        sent = {"player": mover, "revision": pair[0].revision}
        (one, told), (other, also_told) = (asked(g, seat, "after", move, **sent) for g in pair)
        if told == also_told and not one.state.outcome:
            pair = [one, other]
    return pair


@given(RULES, SEEDS)
def test_whatever_a_seat_is_refused_or_takes_back_it_learns_no_hidden_card(rules, seed):
    rng = Random(seed)
    game = a_history(rules, rng, rng.randrange(15))
    for _ in range(6):
        if not game.state.outcome:
            seat = rng.choice([game.state.current_player, rng.choice(playing(game.state))])
            check_cannot_tell_apart(twins(game, seat, rng), seat, rng)
        game = a_change(game, rng)


def check_cannot_tell_apart(pair, seat, rng):
    for _ in range(4):
        games, transcripts, kept = [*pair], ([], []), pair[0].state.moves_made
        for _ in range(6):
            method, arguments, keywords = a_request(games[0], seat, rng)
            reopens = rng.random() < 0.04
            for n in 0, 1:
                game = reopened(games[n]) if reopens else games[n]
                games[n], told = asked(game, seat, method, *arguments, **keywords)
                transcripts[n].append(told)
            if (made := min(game.state.moves_made for game in games)) <= kept:
                kept = made  # in one of the games, no move of the seat's still stands
                assert transcripts[0] == transcripts[1]


@given(RULES, SEEDS)
def test_can_undo_is_true_exactly_when_undo_works_and_a_refusal_changes_nothing(rules, seed):
    rng = Random(seed)
    game = a_history(rules, rng, 0)
    for _ in range(8):
        for _ in range(3):
            game = a_change(game, rng)
        before = saved(game)
        for _ in range(8):
            how = an_undo(game, rng) | {"force": rng.random() < 0.3}
            how |= rng.choice([{}, {"revision": game.revision - rng.randrange(2)}])
            if game.can_undo(**how):
                assert game.undo(**how).state.moves_made <= game.state.moves_made
            else:
                with pytest.raises((IllegalMove, InvalidPosition)):
                    game.undo(**how)
            seat = game.state.current_player
            _, moves, sent = a_request(game, seat, rng)
            if moves:
                with pytest.raises(IllegalMove):
                    game.after(*moves, Act("no such act"), **sent)
        assert saved(game) == before


@given(RULES, SEEDS)
def test_an_undo_is_fair_only_after_one_seats_moves_that_revealed_nothing(rules, seed):
    """With no house rule, the events tell all that a move revealed, so it is fair exactly then."""
    rng = Random(seed)
    game = a_history(rules, rng, 0)
    first_reached, movers = {0: 0}, {}  # by revision. A change that reveals has no mover
    for _ in range(40):
        before, game = game, a_change(game, rng)
        if game.revision == before.revision:
            continue
        now, events = game.revision, game.events(before.revision)
        if isinstance(events[0], TookBack):
            first_reached[now] = first_reached[events[0].to]
        else:
            shown = {*map(type, events)} & {Drew, Gave, HandsMoved, Resigned, Removed, GameEnded}
            is_move = len(game.moves) == len(before.moves) + 1
            first_reached[now] = now
            movers[now] = game.moves[-1][0] if is_move and not shown else None
        if rng.random() < 0.1:
            game = reopened(game)
        for back in range(max(now - 5, 0), now):
            if first_reached[back] == first_reached[now]:
                continue  # the game is there already
            since = {mover for at, mover in movers.items() if at > first_reached[back]}
            fair = len(since) <= 1 and since <= set(playing(game.state))
            if not fair:
                assert not game.can_undo(to=back)
            elif not rules.house_rules:
                assert game.can_undo(to=back) == game.can_undo(to=back, force=True)
