"""The library's values in pydantic models and FastAPI routes."""

import subprocess
import sys
from typing import Annotated, get_args

import pytest
from jsonschema import Draft202012Validator

import crazy8s
from crazy8s import Draw, GameState, Pass, new_game, view_for, wire
from tests.table import move
from tests.wire.samples import SAMPLES, JackDemands

pytest.importorskip("pydantic")

from pydantic import BaseModel, ConfigDict, PlainSerializer, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError

import crazy8s.pydantic
from crazy8s.pydantic import Event, MatchView, Move, PlayerView, Rules, Wire

STATE = new_game(2, seed=1)


class Sent(BaseModel):
    model_config = ConfigDict(strict=True)

    move: Move
    rules: Rules | None = None


class Reply(BaseModel):
    view: PlayerView
    events: list[Event] = []
    match: MatchView | None = None


def test_a_field_takes_data_or_a_value_and_writes_what_wire_writes():
    sent = Sent(move=move("r8b"), rules=crazy8s.Rules(several=True))
    assert sent.model_dump_json() == wire.dumps(dict(sent))
    assert Sent.model_validate_json(sent.model_dump_json()) == sent
    assert Sent.model_validate(sent.model_dump()) == sent


def test_bad_data_is_a_validation_error_with_both_paths():
    with pytest.raises(ValidationError, match=r"move\n.*\$\.card\.rank: expected an integer"):
        Sent(move={"type": "play", "card": {"suit": "red", "rank": "8"}})


@pytest.mark.parametrize("name", sorted(set(crazy8s.pydantic.__all__) - {"Wire"}))
@pytest.mark.parametrize("mode", ["validation", "serialization"])
def test_each_name_is_the_librarys_type_with_its_schema(name, mode):
    field = getattr(crazy8s.pydantic, name)
    kind = getattr(crazy8s, name, None) or getattr(crazy8s.scoring, name)
    assert get_args(field)[0] == kind
    assert TypeAdapter(field).json_schema(mode=mode) == wire.schema(kind)


@pytest.mark.parametrize("name", SAMPLES)
def test_wire_marks_any_kind(name):
    kind, value = SAMPLES[name]
    adapter = TypeAdapter(Annotated[kind, Wire(house_rules=[JackDemands], include_secrets=True)])
    assert adapter.validate_python(value) is value
    assert adapter.validate_json(adapter.dump_json(value)) == value


def test_house_rules_are_known_only_to_the_field_that_names_them():
    data = {"house_rules": ["jack_demands"]}
    own = TypeAdapter(Annotated[Rules, Wire(house_rules=[JackDemands])])
    assert own.validate_python(data).house_rules == (JackDemands(),)
    with pytest.raises(ValidationError, match="unknown house rule 'jack_demands'"):
        TypeAdapter(Rules).validate_python(data)


def test_a_secret_is_not_written_unless_asked_for():
    class Leak(BaseModel):
        state: Annotated[GameState, Wire()]

    with pytest.raises(PydanticSerializationError, match="holds every hand"):
        Leak(state=STATE).model_dump_json()
    with pytest.raises(ValidationError, match="expected an object"):
        Reply(view=STATE)
    with pytest.raises(PydanticSerializationError, match="holds every hand"):
        Reply.model_construct(view=STATE).model_dump()
    with pytest.raises(TypeError, match="include_secrets"):
        Wire(include_secrets="no")


def test_a_field_may_share_a_union_with_a_model():
    adapter = TypeAdapter(Annotated[Draw | Pass, Wire()] | Sent)
    for value in (Pass(), Sent(move=Draw())):
        assert adapter.validate_json(adapter.dump_json(value)) == value


def test_json_and_to_data_work_in_a_model_without_this_module():
    class Plain(BaseModel):
        data: wire.Json
        rank: Annotated[int, PlainSerializer(wire.to_data)]

    plain = Plain(data=wire.to_data(move("r8b")), rank=8)
    assert Plain.model_validate_json(plain.model_dump_json()) == plain
    assert "Json" in Plain.model_json_schema(mode="serialization")["$defs"]


def test_fastapi_serves_the_fields_and_its_openapi_page_describes_them():
    fastapi = pytest.importorskip("fastapi")
    from fastapi.testclient import TestClient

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


def test_without_pydantic_the_module_says_what_to_install():
    code = "import sys; sys.modules['pydantic'] = None; import crazy8s.wire, crazy8s.pydantic"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert run.stderr.endswith("crazy8s.pydantic needs pydantic 2: pip install pydantic\n")
