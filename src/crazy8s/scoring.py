"""Points, and matches of several rounds, as in the traditional game. The leaflet has none."""

from ._game.match import Match, MatchView
from ._game.points import Scoring, ScoringStyle
from ._values.outcome import RoundResult

__all__ = ["Match", "MatchView", "RoundResult", "Scoring", "ScoringStyle"]
