"""Countdown and the sister games."""

from crazy8s import presets

SISTERS = ("mau_mau", "prsi", "pesten", "switch")
GAMES = {name: getattr(presets, name)() for name in ("countdown", *SISTERS)}
