"""Plain values: cards, moves, events, turns, outcomes and refusals."""
