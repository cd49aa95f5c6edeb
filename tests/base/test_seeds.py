"""The shuffle is frozen, fair, and the same everywhere."""

import hashlib
import itertools
from collections import Counter

import pytest

from crazy8s import Deck, Rules, new_game
from crazy8s._base.shuffle import key_from, shuffled
from tests.positions import VARIATIONS, cards, random_game

# If one of these fails, stored seeds would give other games. Mend the code, never the pin.
DEALS = [
    (0, "r4 y7 b4 b5 b10", "g1", "g10 y12 r3 r9"),
    (7, "r4 y2 y5 y8 b3", "g6", "y3 y12 g7 b5"),
    (-1, "r1 y5 y7 g5 g10", "g2", "g4 b6 r12 r5"),
    ("瘋狂八八", "r1 r2 r10 y6 b12", "y10", "y1 g4 b6 y9"),
    (b"\xff\x00", "y5 g7 b8 b10 b12", "r10", "y3 b2 g4 r9"),
]
GAMES = [(1, 211, 3, "y11 y6 b6"), (12, 213, 3, "g10 b10 b3"), (27, 145, 2, "b5 b7 b9")]


@pytest.mark.parametrize(("seed", "hand", "top", "next_cards"), DEALS)
def test_pinned_deals(seed, hand, top, next_cards):
    state = new_game(3, seed=seed)
    assert state.hands[0] == cards(hand)
    assert state.discard_pile == cards(top)
    assert state.draw_pile[:4] == cards(next_cards)


@pytest.mark.parametrize(("seed", "length", "reshuffles", "last_cards"), GAMES)
def test_pinned_games_through_their_reshuffles(seed, length, reshuffles, last_cards):
    game = random_game(4, VARIATIONS, seed)
    assert len(game.moves) == length
    assert Counter(type(event).__name__ for event in game.events())["Reshuffled"] == reshuffles
    assert game.state.discard_pile[-3:] == cards(last_cards)


def test_a_number_its_text_and_its_bytes_are_one_seed():
    assert new_game(2, seed=7) == new_game(2, seed="7") == new_game(2, seed=b"7")
    assert new_game(2, seed=7) != new_game(2, seed=-7)
    assert new_game(2, seed=2**256 - 1) == new_game(2, seed=str(2**256 - 1))


def test_no_seed_gives_a_new_game_each_time():
    assert new_game(2).draw_pile != new_game(2).draw_pile


def shuffle_as_documented(pile, key):
    blocks = (hashlib.blake2b(n.to_bytes(4, "big"), key=key).digest() for n in itertools.count())
    words = (block[at] * 256 + block[at + 1] for block in blocks for at in range(0, 64, 2))
    for size in range(len(pile), 1, -1):
        pick = next(word for word in words if word < 65536 - 65536 % size) % size
        pile[pick], pile[size - 1] = pile[size - 1], pile[pick]
    return tuple(pile), hashlib.blake2b(b"next", key=key, digest_size=32).digest()


@pytest.mark.parametrize("size", [0, 1, 2, 33, 34, 48, 1024])
def test_the_shuffle_is_the_one_documented(size):
    for seed in range(100):
        key = hashlib.blake2b(str(seed).encode(), digest_size=32).digest()
        assert shuffled(range(size), key_from(seed)) == shuffle_as_documented(
            list(range(size)), key
        )


def test_every_order_is_equally_likely():
    rules = Rules(deck=Deck.of(["red"], range(4)), hand_sizes={2: 1}, wild_ranks=())
    deals = (new_game(2, rules, seed=seed) for seed in range(12_000))
    counts = Counter((state.hands, state.top_card) for state in deals)
    chi_squared = sum((count - 500) ** 2 / 500 for count in counts.values())
    assert len(counts) == 24
    assert chi_squared < 49.7  # passed by chance 999 times in 1,000, with 23 degrees of freedom
