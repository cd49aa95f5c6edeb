"""Points, and matches of several rounds, as in the traditional game. The leaflet has none."""

from ._match import Match, MatchView
from ._points import RoundResult, Scoring, ScoringStyle

__all__ = ["Match", "MatchView", "RoundResult", "Scoring", "ScoringStyle"]
