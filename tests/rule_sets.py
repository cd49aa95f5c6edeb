"""Countdown, the sister games, and any game under the gallery's rules."""

from contextlib import suppress

from hypothesis import strategies as st

from crazy8s import InvalidRules, Rules, presets, testing
from gallery import GALLERY, with_rules

SISTERS = ("mau_mau", "prsi", "pesten", "switch")
GAMES = {name: getattr(presets, name)() for name in ("countdown", *SISTERS)}


@st.composite
def gallery_rules(draw):
    rules = draw(st.sampled_from([Rules(), presets.classic(action_cards=True), *GAMES.values()]))
    for name in draw(st.lists(st.sampled_from([k.name for k in GALLERY]), min_size=1, unique=True)):
        with suppress(InvalidRules):  # the leaflet's deck has no king
            rules = with_rules(rules, [name])
    return rules.replace(max_moves=60)


HOSTED = testing.games(
    testing.rules(hosted=True) | testing.rules(hosted=True) | gallery_rules(), hosted=True
)
