"""The roster's state machine, and the pauses of the bots. Neither needs a running server."""

from contextlib import suppress
from itertools import combinations

import pytest

from crazy8s import Rules, gallery
from server.errors import ApiError
from server.roster import FREE, Player, Roster
from server.timing import REACTION_TIME, bot_delay
from server.words import Words
from tests.positions import after, position

SIZES = (2, 3)
PEOPLE = [Player(name, token_hash=name.encode()) for name in ("Ann", "Bob")]
PEOPLE.append(Player("Ann", token_hash=b"a stranger who types her name"))
MOST = 4  # at one table, with those who are sitting out
BOT = Player(level="easy")


def subsets(items):
    return [each for size in range(len(items) + 1) for each in combinations(items, size)]


def people(roster):
    return [number for number, player in enumerate(roster.everybody) if player.name]


def successors(roster):
    """Go through all that can happen: joining, leaving, dozing, coming back and dealing again."""
    for player in (*PEOPLE, BOT):
        new = player == BOT or roster.find(player.token_hash) is None
        if new and sum(each != FREE for each in roster.everybody) < MOST:
            with suppress(ApiError):
                yield roster.join(player)
    for number in people(roster):
        yield from (roster.come_back(number, game_over) for game_over in (False, True))
        if number < len(roster.seats):
            yield roster.update(number, left=True)
            yield roster.update(number, level="easy", timed_out=True)
    taken = [number for number, player in enumerate(roster.everybody) if player != FREE]
    for keep in subsets(taken):
        yield from (roster.next_game(keep, n - len(keep), ()) for n in SIZES if n >= len(keep))


@pytest.fixture(scope="module")
def reachable():
    """Give every roster, or one of those that differ only in who arrived first."""
    found, waiting = {}, [Roster((FREE,) * size) for size in SIZES]
    while waiting:
        roster = waiting.pop()
        key = len(roster.seats), *(each._replace(arrival=0) for each in roster.everybody)
        if key not in found:
            found[key] = roster
            waiting += successors(roster)
    return list(found.values())


def test_from_every_reachable_roster_those_present_can_start_a_game_without_the_rest(reachable):
    assert len(reachable) > 1000
    for roster in reachable:
        for present in subsets(people(roster))[1:]:
            free = max(0, min(SIZES) - len(present))
            dealt = roster.next_game(present, free, winners=())
            for _ in range(free):
                dealt = dealt.join(BOT)
            names = [roster.everybody[number].name for number in present]
            assert [player.name for player in dealt.seats] == names + [None] * free
            assert not any(player == FREE or player.left or player.away for player in dealt.seats)


def test_by_default_the_dealer_plays_and_nobody_who_has_gone_is_waited_for(reachable):
    for roster in reachable:
        for dealer in people(roster):
            keep = roster.present(dealer, limit=2)
            others = [roster.everybody[number] for number in keep if number != dealer]
            assert len(others) == len(keep) - 1 <= 1
            assert not any(player == FREE or player.left or player.away for player in others)


def test_nobody_is_forgotten_or_renamed_and_wins_stay_with_their_token(reachable):
    def players(roster):
        names = Words("en", Rules(), roster).names
        everybody = zip(names, roster.everybody, strict=True)
        return [(name, each.token_hash, each.wins) for name, each in everybody if each != FREE]

    for roster in reachable[::20]:
        for number, player in enumerate(roster.everybody):
            roster = roster if player == FREE else roster.update(number, wins=number + 1)
        for later in map(players, successors(roster)):
            assert {each for each in later if each[2]} == set(players(roster))
            assert len({name for name, _, _ in later}) == len(later)


def test_whoever_comes_back_has_a_free_seat_or_is_in_the_next_game(reachable):
    for roster in reachable:
        for number in (each for each in people(roster) if each >= len(roster.seats)):
            for over in (False, True):
                back = roster.come_back(number, over)
                now = back.find(roster.everybody[number].token_hash)
                assert (now < len(back.seats)) == (FREE in roster.seats and not over)
                assert all(now in back.present(dealer, MOST) for dealer in people(back))


JUMP_IN = Rules().plus(gallery.JumpIn())
TABLE = Roster((BOT, PEOPLE[0], BOT))


@pytest.mark.parametrize("current_player", [0, 1])
def test_the_pause_is_the_same_whoever_holds_the_top_cards_twin(current_player):
    for hands in [("b1", "r7", "b2"), ("b1", "b3", "r7"), ("b1", "b3", "b2")]:
        state = position(*hands, rules=JUMP_IN, current_player=current_player)
        assert bot_delay(state, TABLE, 0.8) == REACTION_TIME


def test_bots_are_quick_when_all_can_see_that_nobody_may_get_in_first():
    assert bot_delay(position("b1", "b3", "b2"), TABLE, 0.8) == 0.8
    state = position("b1", "b3", "r7 b2", pile="g1", rules=JUMP_IN)
    assert bot_delay(after(state, "draw"), TABLE, 0.8) == 0.8
    assert bot_delay(after(state, "r7@2"), TABLE, 0.8) == 0.8
