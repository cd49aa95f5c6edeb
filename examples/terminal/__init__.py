"""The terminal table that examples/play.py starts."""
