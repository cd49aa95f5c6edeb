"""Countdown, and the games that are rules files among the examples."""

from crazy8s import Rules, presets, wire
from tests.table import ROOT

GAMES = {"countdown": presets.countdown()} | {
    name: wire.loads((ROOT / f"examples/rules/{name}.json").read_text(encoding="utf-8"), Rules)
    for name in ("mau_mau", "prsi", "pesten", "switch")
}
