"""Pictures of cards and tables."""

import io
from typing import get_args
from xml.etree import ElementTree

import attrs
import pygame
import pytest
from hypothesis import given

from crazy8s import (
    Card,
    Deck,
    Effect,
    InvalidRules,
    Rules,
    Scene,
    Turn,
    intervene,
    new_game,
    presets,
    svg,
    testing,
    text,
    view_for,
)
from crazy8s.svg import _marks
from crazy8s.svg._styles import styles_for
from tests.positions import LEAFLET, PENALTIES, VARIATIONS, after, card, position

COUNTDOWN = Rules(countdown=True)
SAFE_TAGS = {"svg", "title", "desc", "g", "rect", "path", "text"}


def elements(picture, tag="*"):
    return ElementTree.fromstring(picture).findall(f".//{{*}}{tag}")


def texts(picture):
    return [element.text for element in elements(picture, "text")]


def loaded(picture):
    return pygame.image.load(io.BytesIO(picture.encode()), "picture.svg")


def all_look_different(pictures):
    """In pygame, whose loader has no fonts and drops all text."""
    seen = [pygame.image.tobytes(loaded(picture), "RGBA") for picture in pictures]
    return len(set(seen)) == len(seen) > 1


def drawing(picture):
    return picture.partition("</title>")[2].removesuffix("</svg>")


def test_a_picture_is_a_str_that_a_notebook_shows():
    for picture in (svg.card(card("r3")), svg.back(), svg.suit("red")):
        assert isinstance(picture, str)
        assert picture._repr_svg_() == picture
        assert elements(picture, "title")[0].text


@pytest.mark.parametrize(
    "rules", [LEAFLET, presets.classic(), Rules(deck=Deck.of(["red"], range(100)))]
)
def test_every_card_of_a_deck_looks_different_with_no_font(rules):
    pictures = [svg.card(each, rules) for each in rules.deck.cards]
    assert all_look_different(pictures)
    assert not any(map(texts, pictures))


@pytest.mark.parametrize(("rank", "name"), [(1, "ace"), (11, "jack"), (12, "queen"), (13, "king")])
def test_only_a_french_deck_has_letters(rank, name):
    numbered = Rules(deck=Deck.of(["spades", "red"], range(14)))
    french = svg.card(Card("spades", rank), presets.classic())
    assert all_look_different([french, svg.card(Card("spades", rank), numbered)])
    assert elements(french, "title")[0].text == f"{name} of spades"


def test_rank_0_is_a_joker_in_a_french_deck_only():
    cap = _marks.jester("#fff")
    assert cap in svg.card(Card("hearts", 0), presets.classic())
    assert cap not in svg.card(Card("hearts", 0), Rules(deck=Deck.of(["hearts"], range(30))))


def test_a_card_shows_what_it_does_and_whether_it_is_wild_too():
    roles = [Rules(effects={2: effect}) for effect in get_args(Effect)]
    roles += [LEAFLET, PENALTIES, Rules(draw_penalties={2: 5})]
    roles += [rules.replace(wild_ranks=[2]) for rules in roles]
    assert all_look_different(svg.card(card("r2"), rules) for rules in roles)
    assert svg.card(card("r3"), VARIATIONS) == svg.card(card("r3"), LEAFLET)


def test_an_entry_for_the_card_outranks_one_for_its_rank():
    skips = Rules(effects={2: "skip"})
    both = skips.replace(draw_penalties={card("r2"): 2})
    assert svg.card(card("r2"), both) == svg.card(card("r2"), PENALTIES)
    assert svg.card(card("g2"), both) == svg.card(card("g2"), skips)


def test_an_effect_with_no_mark_of_its_own_is_still_marked(monkeypatch):
    marked = svg.card(card("r1"), VARIATIONS)
    monkeypatch.delitem(_marks._EFFECTS, "skip")
    assert all_look_different([marked, svg.card(card("r1"), VARIATIONS), svg.card(card("r1"))])


def test_a_wild_shows_only_the_suits_that_it_can_call():
    def marks(picture):
        return {path.get("fill") for path in elements(picture, "path")}

    green = styles_for(["green"], None)["green"].color
    calls = {"callable_suits": ["red", "blue"]}
    for rules in (LEAFLET, Rules(effects={8: "skip"})):
        assert green in marks(svg.card(card("r8"), rules))
        assert green not in marks(svg.card(card("r8"), rules.replace(**calls)))
    for rules in (COUNTDOWN, COUNTDOWN.replace(**calls)):
        table = svg.table(view_for(position("r3", "b5", rules=rules), None))
        assert (green in marks(table)) == (rules is COUNTDOWN)


def test_a_seat_that_joins_is_drawn_and_one_that_is_removed_looks_as_if_it_resigned():
    state = position("r3", "b5", "g5")
    joined = intervene(state, lambda referee: referee.add_seat(2)).state
    assert texts(svg.table(view_for(joined, 3)))[-1] == "Player 4"
    removed = intervene(state, lambda referee: referee.remove(1)).state
    assert svg.table(view_for(removed, 0)) == svg.table(view_for(after(state, "resign@1"), 0))


def test_a_card_can_be_told_whether_it_is_wild():
    assert svg.card(card("r3"), wild=True) == svg.card(card("r3"), Rules(wild_ranks=[3]))
    assert svg.card(card("r8"), wild=False) == svg.card(card("r8"), Rules(wild_ranks=[3]))
    with pytest.raises(TypeError, match="wild"):
        svg.card(card("r3"), wild=3)


@pytest.mark.parametrize(("top", "top_is_wild"), [("g3", False), ("g5r", True)])
def test_under_countdown_the_viewers_level_and_the_call_say_what_is_wild(top, top_is_wild):
    state = position("r3 r5 r8", "b5", top=top, rules=COUNTDOWN, levels=[3, 5], current_player=1)
    table = svg.table(view_for(state, 0))
    for short, wild in {"r3": True, "r5": False, "r8": False, top[:2]: top_is_wild}.items():
        assert drawing(svg.card(card(short), wild=wild)) in table


def test_under_countdown_a_card_is_wild_only_for_a_player_at_its_level():
    view = view_for(position("r3 r8", "b5", rules=COUNTDOWN, levels=[3, 5]), 0)
    for short, wild in {"r3": True, "r8": False}.items():
        assert svg.card(card(short), view) == svg.card(card(short), COUNTDOWN, wild=wild)
        assert svg.card(card(short), COUNTDOWN) == svg.card(card(short), COUNTDOWN, wild=False)


def test_every_title_and_label_comes_from_the_phrases():
    book = text.Phrasebook(
        {
            "suit.red": "rojo",
            "card": "{rank} {suit}",
            "seat": "<{number}>",
            "picture.back": "dorso",
            "picture.table": "mesa con {card}",
        }
    )
    table = svg.table(view_for(position("r3", "b5"), 0), lang=book)
    pictures = [svg.card(card("r3"), lang=book), svg.suit("red", lang=book), svg.back(lang=book)]
    titles = [elements(picture, "title")[0].text for picture in [*pictures, table]]
    assert titles == ["3 rojo", "rojo", "dorso", "mesa con 7 rojo"]
    assert texts(table) == ["<1>", "<2>"]
    assert drawing(svg.card(card("r3"), lang="zh-TW")) == drawing(svg.card(card("r3")))


def test_a_screen_reader_is_given_the_table_in_words_and_their_language():
    view = view_for(position("r3", "b5", top="b8g"), 0)
    arabic = text.Phrasebook({"table.hand": "\u200fمعك \u2068{hand}\u2069"}, tag="ar_EG")
    for lang, tag in [("en", "en"), ("zh-TW", "zh-Hant"), (arabic, "ar-EG")]:
        picture = svg.table(view, names=["<Ada>", "Ben"], lang=lang)
        told = text.table(view, names=["<Ada>", "Ben"], lang=lang)
        assert elements(picture, "desc")[0].text == told
        for each in (picture, svg.card(card("r3"), lang=lang), svg.back(lang=lang)):
            assert ElementTree.fromstring(each).get("lang") == tag


def test_a_name_with_joiners_is_kept_whole():
    names = ["👩\u200d💻", "علی\u200cرضا"]
    assert texts(svg.table(view_for(new_game(2), 0), names=names)) == names


def test_the_back_takes_a_colour():
    red = svg.back(color="#c03")
    assert loaded(red).get_at((50, 9)) == pygame.Color("#cc0033")
    assert drawing(red) in svg.table(view_for(new_game(2), 0), back_color="#c03")


def test_sixteen_suits_each_get_their_own_shape_and_colour():
    styles = styles_for([*"abcdefghijkl", "Stars", "star", "red", "dark red"], None)
    assert {style.shape for style in styles.values()} == set(get_args(svg.Shape))
    assert len({style.color for style in styles.values()}) == 16
    assert (styles["Stars"].shape, styles["red"]) == ("star", styles_for(["red"], None)["red"])


def test_styles_override_and_the_ink_suits_the_colour():
    def drawn(colour):
        return svg.card(card("r3"), styles={"red": svg.Style(color=colour, shape="moon")})

    assert 'fill="#eeeeee"' in drawn("#eee")
    assert elements(drawn("#eee"), "path")[0].get("stroke") != "#fff"
    assert elements(drawn("#111111"), "path")[0].get("stroke") == "#fff"


@pytest.mark.parametrize(
    "make",
    [
        lambda: svg.Style(color='red" onload="alert(1)', shape="star"),
        lambda: svg.Style(color="#fff", shape="blob"),
        lambda: svg.card(card("r3"), styles={"red": "#fff"}),
        lambda: svg.card(card("r3"), styles=["red"]),
        lambda: svg.card(Card("red", 100)),
        lambda: svg.back(color='red" onload="alert(1)'),
        lambda: svg.table(view_for(new_game(2), 0), back_color=None),
    ],
)
def test_what_cannot_be_drawn_is_refused(make):
    with pytest.raises(InvalidRules):
        make()


@pytest.mark.parametrize("draw", [svg.suit, lambda suit, **how: svg.card(Card(suit, 3), **how)])
def test_a_suit_needs_its_rules_or_a_style_so_that_no_two_look_the_same(draw):
    animals = ["otter", "whale", "fox", "owl"]
    rules = Rules(deck=Deck.of(animals, range(10)))
    assert all_look_different([draw(suit, rules=rules) for suit in animals])
    styles = {"otter": svg.Style(color="#123456", shape="moon")}
    assert 'fill="#123456"' in draw("otter", styles=styles)
    for how in {}, {"styles": styles}, {"rules": presets.classic()}:
        with pytest.raises(InvalidRules, match="no suit 'whale': pass the rules"):
            draw("whale", **how)


def test_names_of_players_and_suits_stay_text():
    evil = "</text><script>x()</script>"
    rules = Rules(deck=Deck.of([evil, '"&'], range(1, 13)))
    table = svg.table(view_for(new_game(2, rules), 0), names=[evil, "\x00&<"])
    for picture in (table, svg.card(Card(evil, 8), rules), svg.suit(evil, rules)):
        assert {element.tag.split("}")[1] for element in elements(picture)} <= SAFE_TAGS
    assert "\ufffd&<" in texts(table)


def test_a_table_shows_each_public_fact():
    changes = [{}, {"direction": -1}, {"current_player": 1}, {"top": "b8r"}, {"top": "b8g"}]
    changes += [{"turn": Turn(plays_owed=2)}, {"rest": "discards"}]
    states = [position("r3", "b5", rules=VARIATIONS, **change) for change in changes]
    states += [
        after(states[0], "r3"),
        position("r3", "b5", rules=PENALTIES, turn=Turn(draws_owed=2)),
    ]
    assert all_look_different(svg.table(view_for(state, None)) for state in states)


def test_a_table_shows_counts_levels_places_and_what_is_faced_or_due():
    rules = Rules(play_on=True, last_card_penalty=1, last_card_catch=True, answer_skips=True)

    def seen(*hands, rules=rules, **facts):
        hands = hands or ("r3", "b5", "g5", "y5")
        return svg.table(view_for(position(*hands, rules=rules, **facts), None))

    pictures = [seen(), seen(rest="discards"), seen("r3", "b5", "g5", "y5 y6")]
    pictures += [seen(rules=COUNTDOWN, levels=(8, 8, n, 8)) for n in (7, 8)]
    gone = [{"finished": (1, 2)}, {"finished": (2, 1)}, {"resigned": (1, 2)}]
    pictures += [seen("r3", "", "", "y5", **facts) for facts in gone]
    pictures += [seen(exposed=(1,)), seen(exposed=(2,)), seen(turn=Turn(facing_skip=True))]
    pictures += [seen(rules=PENALTIES, turn=Turn(draws_owed=n)) for n in (2, 4)]
    stacking = position("r2 b2 g2 g3", "b5", rules=PENALTIES.replace(several=True))
    view = view_for(after(stacking, "r2+"), None)
    turns = [attrs.evolve(view.turn, draws_due=n) for n in (2, 4)]
    pictures += [svg.table(attrs.evolve(view, turn=turn)) for turn in turns]
    assert all_look_different(pictures)


def test_a_scene_is_drawn_as_its_view_is():
    view = view_for(position("r3 b4", "b5", top="b8g"), 1)
    pixels = [
        pygame.image.tobytes(loaded(svg.table(each)), "RGBA") for each in (view, Scene.of(view))
    ]
    assert pixels[0] == pixels[1]


@pytest.mark.parametrize("players", range(2, 17))
def test_no_two_seats_or_cards_in_hand_share_a_place(players):
    rules = Rules(deck=Deck.of(["red", "green"], range(99), copies=3), hand_sizes={players: 30})
    root = ElementTree.fromstring(svg.table(view_for(new_game(players, rules, seed=1), 1)))
    places = [group.get("transform") for group in root.findall("{*}g")]
    assert len(set(places)) == players + 1 + 30


@given(testing.states())
def test_every_table_is_well_formed_and_only_its_names_are_text(state):
    names = [f"Seat {seat}" for seat in range(state.player_count)]
    for seat in (0, None):
        assert texts(svg.table(view_for(state, seat), names=names)) == names
