"""The library's values in FastAPI routes."""

from typing import Annotated

import fastapi
from fastapi.testclient import TestClient
from jsonschema import Draft202012Validator

import crazy8s
from crazy8s import view_for, wire
from crazy8s.pydantic import Move, PlayerView
from tests.wire.models import STATE, Reply, Sent


def test_fastapi_serves_the_fields_and_its_openapi_page_describes_them():
    app = fastapi.FastAPI()

    @app.post("/model")
    def in_a_model(sent: Sent) -> Reply:
        made = crazy8s.step(STATE, sent.move)
        return Reply(view=view_for(made.state, 0), events=made.events)

    @app.post("/bare")
    def bare(move: Annotated[Move, fastapi.Body()]) -> PlayerView:
        return view_for(crazy8s.apply_move(STATE, move), 0)

    client, legal = TestClient(app), wire.to_data(crazy8s.legal_moves(STATE)[0])
    reply = client.post("/model", json={"move": legal}).json()
    assert client.post("/bare", json=legal).json() == reply["view"]
    assert client.post("/model", json={"move": {"type": "cheat"}}).status_code == 422
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    Draft202012Validator(schemas["Reply"]).validate(reply)
    assert not Draft202012Validator(schemas["Sent"]).is_valid({"move": {"type": "cheat"}})
