"""The TypeScript client plays a game, once it is built as docs/clients.md says."""

import os
import subprocess

import pytest

from tests.positions import ROOT

BUILT = ROOT / "examples/typescript/client.js"
CLIENT = os.environ.get("CRAZY8S_CLIENT") or (BUILT if BUILT.exists() else None)


@pytest.mark.skipif(not CLIENT, reason="the client is not built: see docs/clients.md")
def test_the_client_plays_a_game_to_its_end(service):
    said = subprocess.check_output(["node", CLIENT, service.url], text=True, timeout=120)
    assert "Seat 0 played" in said or "Seat 1 played" in said
    assert "Won by seat" in said
    assert "holds 0" in said
