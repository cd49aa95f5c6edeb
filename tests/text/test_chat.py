"""The chat game of the docs, played with no chat service."""

import random
import re

import pytest

from crazy8s import presets
from crazy8s.scoring import Match, Scoring
from crazy8s.text import describe
from tests.positions import ROOT
from tests.text.games import NAMES

PAGE = (ROOT / "docs/chat.md").read_text(encoding="utf-8")
RULES = presets.classic(action_cards=True).replace(
    several=True, last_card_penalty=2, last_card_catch=True, must_play=True
)


def chat_game(*arguments):
    names = {}
    exec(re.search(r"```python\n([^`]*class ChatGame.*?)```", PAGE, re.S)[1], names)
    return names["ChatGame"](*arguments)


@pytest.mark.parametrize(("lang", "won"), [("en", "won the match"), ("zh-TW", "贏得整場比賽")])
def test_a_match_is_played_by_typing_and_the_room_sees_no_hand(lang, won):
    room, whispers, choices = [], [], random.Random(1)
    match = Match.new(3, RULES, Scoring(max_rounds=2, target=999), seed=1)
    game = chat_game(match, NAMES, room.append, lambda *sent: whispers.append(sent), lang)
    while game.match.winners is None:
        name, before = choices.choice(whispers)[0], game.match
        view = before.view_for(NAMES.index(name)).view
        whispers.clear()
        typed = describe(choices.choice(view.legal_moves), view=view, names=NAMES, lang=lang)
        game.hear(name, typed)
        assert game.match.state.revision > before.state.revision, whispers
        if game.match.round == before.round and not game.match.result:
            held = [describe(card, lang=lang) for hand in game.match.state.hands for card in hand]
            assert not any(card in room[-1] for card in held)
    assert game.match.round == 2
    assert won in room[-1]


def test_a_mistake_is_whispered_and_a_stranger_is_ignored():
    room, whispers = [], []
    match = Match.new(2, RULES, seed=1)
    game = chat_game(match, NAMES[:2], room.append, lambda *sent: whispers.append(sent))
    said, whispered = len(room), len(whispers)
    game.hear("Zoe", "draw")
    game.hear("Ben", "draw")
    assert (game.match, room[said:]) == (match, [])
    assert whispers[whispered:] == [("Ben", "It is not your turn")]
