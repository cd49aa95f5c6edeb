"""Pictures of cards and tables."""

from typing import get_args
from xml.etree import ElementTree

import pytest
from hypothesis import given

from crazy8s import Card, Deck, InvalidRules, Rules, Turn, new_game, presets, svg, testing, view_for
from crazy8s.svg._styles import styles_for
from tests.table import LEAFLET, PENALTIES, VARIATIONS, after, card, position

SAFE_TAGS = {"svg", "title", "g", "rect", "path", "text"}


def elements(picture, tag="*"):
    return ElementTree.fromstring(picture).findall(f".//{{*}}{tag}")


def texts(picture):
    return [element.text for element in elements(picture, "text")]


def test_a_picture_is_a_str_that_a_notebook_shows():
    for picture in (svg.card(card("r3")), svg.back(), svg.suit("red")):
        assert isinstance(picture, str)
        assert picture._repr_svg_() == picture
        assert elements(picture, "title")[0].text


def test_a_french_card_shows_its_letter():
    picture = svg.card(Card("spades", 12), presets.classic())
    assert texts(picture) == texts(svg.card(Card("spades", 12))) == ["Q", "Q"]
    assert elements(picture, "title")[0].text == "queen of spades"


def test_a_card_shows_what_it_does_under_the_given_rules():
    roles = [Rules(effects={2: effect}) for effect in ("skip", "play_two", "reverse")]
    roles += [LEAFLET, PENALTIES, Rules(wild_ranks=[2])]
    assert len({svg.card(card("r2"), rules) for rules in roles}) == 6
    assert "+2" in texts(svg.card(card("r2"), PENALTIES))
    assert svg.card(card("r3"), VARIATIONS) == svg.card(card("r3"), LEAFLET)


def test_sixteen_suits_each_get_their_own_shape_and_colour():
    styles = styles_for([*"abcdefghijkl", "Stars", "star", "red", "dark red"], None)
    assert {style.shape for style in styles.values()} == set(get_args(svg.Shape))
    assert len({style.color for style in styles.values()}) == 16
    assert (styles["Stars"].shape, styles["red"]) == ("star", styles_for(["red"], None)["red"])


def test_styles_override_and_the_ink_suits_the_colour():
    def drawn(colour):
        return svg.card(card("r3"), styles={"red": svg.Style(color=colour, shape="moon")})

    assert 'fill="#eeeeee"' in drawn("#eee")
    assert elements(drawn("#eee"), "text")[0].get("fill") != "#fff"
    assert elements(drawn("#111111"), "text")[0].get("fill") == "#fff"


@pytest.mark.parametrize(
    "make",
    [
        lambda: svg.Style(color='red" onload="alert(1)', shape="star"),
        lambda: svg.Style(color="#fff", shape="blob"),
        lambda: svg.card(card("r3"), styles={"red": "#fff"}),
        lambda: svg.card(card("r3"), styles=["red"]),
        lambda: svg.card(Card("red", 100)),
    ],
)
def test_what_cannot_be_drawn_is_refused(make):
    with pytest.raises(InvalidRules):
        make()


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
    assert len({svg.table(view_for(state, None)) for state in states}) == len(states)


@pytest.mark.parametrize("players", range(2, 17))
def test_no_two_seats_or_cards_in_hand_share_a_place(players):
    rules = Rules(deck=Deck.of(["red", "green"], range(99), copies=3), hand_sizes={players: 30})
    root = ElementTree.fromstring(svg.table(view_for(new_game(players, rules, seed=1), 1)))
    places = [group.get("transform") for group in root.findall("{*}g")]
    assert len(set(places)) == players + 1 + 30


@given(testing.states())
def test_every_table_is_well_formed_and_shows_the_counts(state):
    for seat in (0, None):
        assert str(len(state.draw_pile)) in texts(svg.table(view_for(state, seat)))
