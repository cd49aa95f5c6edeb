"""Hypothesis strategies and a consistency check, for testing what you build on the engine.

The strategies need Hypothesis, which the `testing` extra installs; `check_invariants` does not.
"""

from ._invariants import check_invariants
from ._strategies import games, rules, states

__all__ = ["check_invariants", "games", "rules", "states"]
