"""The library's values in pydantic models."""

import json
import pickle
import subprocess
import sys
from inspect import signature
from typing import Annotated, Literal, get_args

import pytest
from jsonschema import Draft202012Validator
from typing_extensions import TypedDict

import crazy8s
from crazy8s import Draw, GameState, Pass, view_for, wire
from tests.positions import move
from tests.wire.samples import OWN, SAMPLES, JackDemands

pytest.importorskip("pydantic")

from pydantic import (
    AfterValidator,
    BaseModel,
    Field,
    PlainSerializer,
    RootModel,
    TypeAdapter,
    ValidationError,
    computed_field,
    field_serializer,
    model_serializer,
)
from pydantic_core import PydanticSerializationError

import crazy8s.pydantic
from crazy8s.pydantic import Card, Event, MatchView, Move, Rules, Wire
from tests.wire.models import STATE, Reply, Sent

RED_8 = crazy8s.Card("red", 8)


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
    adapter = TypeAdapter(Annotated[kind, Wire(house_rules=OWN, include_secrets=True)])
    assert adapter.validate_python(value) is value
    assert adapter.validate_json(adapter.dump_json(value)) == value


def test_house_rules_are_known_only_to_the_field_that_names_them():
    data = {"house_rules": ["jack_demands"]}
    own = TypeAdapter(Annotated[Rules, Wire(house_rules=OWN)])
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


VIEW = view_for(STATE, 0)
DATA = wire.to_data(VIEW)
REPLY = Reply(view=VIEW, events=[crazy8s.Drew(0), crazy8s.Passed(1)])
WHOLE = {"view": DATA, "events": wire.to_data(REPLY.events), "match": None}
NO_HAND = {key: DATA[key] for key in DATA if key != "hand"}
DUMPS = {
    "python": lambda model, **options: model.model_dump(**options),
    "json mode": lambda model, **options: model.model_dump(mode="json", **options),
    "json": lambda model, **options: json.loads(model.model_dump_json(**options)),
}
each_dump = pytest.mark.parametrize("dump", DUMPS.values(), ids=DUMPS)


@each_dump
@pytest.mark.parametrize(
    ("options", "dumped"),
    [
        ({"exclude": {"view": {"hand"}}}, WHOLE | {"view": NO_HAND}),
        ({"include": {"view": {"player"}}}, {"view": {"player": 0}}),
        ({"include": {"view": {"hand": {-1}}}}, {"view": {"hand": DATA["hand"][-1:]}}),
        (
            {"include": {"view": {"hand"}}, "exclude": {"view": {"hand": {0}}}},
            {"view": {"hand": DATA["hand"][1:]}},
        ),
        (
            {"include": {"events": {"__all__": {"type"}}}},
            {"events": [{"type": "drew"}, {"type": "passed"}]},
        ),
    ],
    ids=range(5),
)
def test_include_and_exclude_reach_inside_a_field(dump, options, dumped):
    assert dump(REPLY, **options) == dumped


@each_dump
@pytest.mark.parametrize("option", ["exclude_none", "exclude_unset", "exclude_defaults"])
def test_leaving_fields_out_by_value_keeps_a_document_whole(dump, option):
    assert None in DATA.values()
    dumped = dump(Reply(view=VIEW), **{option: True})
    assert (dumped["view"], "match" in dumped) == (DATA, False)


@each_dump
@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("by_alias", True),
        ("context", {"a": 1}),
        ("round_trip", True),
        ("warnings", "error"),
        ("fallback", repr),
        ("exclude_computed_fields", True),
        ("polymorphic_serialization", True),
    ],
)
def test_the_other_options_change_nothing_in_a_field(dump, option, value):
    if option not in signature(BaseModel.model_dump).parameters:
        pytest.skip("this pydantic is older than the option")
    assert dump(REPLY, **{option: value}) == WHOLE


def test_the_layout_of_json_is_pydantics():
    adapter, card = TypeAdapter(Card), crazy8s.Card("紅", 8)
    assert adapter.dump_json(card, indent=1).decode() == '{\n "suit": "紅",\n "rank": 8\n}'
    if "ensure_ascii" in signature(adapter.dump_json).parameters:
        assert adapter.dump_json(card, ensure_ascii=True) == rb'{"suit":"\u7d05","rank":8}'


@each_dump
def test_serialize_as_any_works_with_to_data_as_its_fallback(dump):
    options = {"serialize_as_any": True, "fallback": wire.to_data, "exclude": {"view": {"hand"}}}
    assert dump(REPLY, **options) == WHOLE | {"view": NO_HAND}


@each_dump
def test_a_models_own_serializers_aliases_and_computed_fields_work(dump):
    class Own(BaseModel):
        wrapped: Card = Field(serialization_alias="top")
        plain: Annotated[Card, PlainSerializer(str)]
        hidden: Card = Field(exclude=True)

        @field_serializer("wrapped", mode="wrap")
        def with_a_label(self, card, handler):
            return handler(card) | {"label": str(card)}

        @computed_field
        def call(self) -> Move:
            return Draw()

        @model_serializer(mode="wrap")
        def with_a_version(self, handler):
            return handler(self) | {"version": 1}

    own = Own(wrapped=RED_8, plain=RED_8, hidden=RED_8)
    assert dump(own, by_alias=True, exclude={"wrapped": {"suit"}}) == {
        "top": {"rank": 8, "label": "red 8"},
        "plain": "red 8",
        "call": {"type": "draw"},
        "version": 1,
    }


def test_a_model_may_be_copied_pickled_or_made_a_dict():
    assert pickle.loads(pickle.dumps(REPLY)) == REPLY.model_copy(deep=True) == REPLY
    assert dict(REPLY)["view"] is VIEW
    assert RootModel[Move](Draw()).model_dump() == {"type": "draw"}


def test_a_field_leaves_the_other_members_of_a_union_to_hide_what_they_hide():
    class Login(TypedDict):
        card: Card
        password: Annotated[str, Field(exclude=True)]

    login, dumped = {"card": RED_8, "password": "x"}, {"card": wire.to_data(RED_8)}
    assert TypeAdapter(Card | Login).dump_python(login) == dumped
    cards = Annotated[list[Card], Wire()]
    assert TypeAdapter(cards | list[Login]).dump_python([login]) == [dumped]
    assert TypeAdapter(cards).dump_python((RED_8,), warnings="error") == [dumped["card"]]


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        (Move, '{"type": "draw"}', Draw()),
        (Move | None, "null", None),
        (list[Card], '[{"suit": "red", "rank": 8.0}]', [RED_8]),
        (Rules, "{several: True}", crazy8s.Rules(several=True)),
        (Annotated[Draw | Pass, []], '{"type": "pass"}', Pass()),
    ],
    ids=range(5),
)
def test_wire_takes_a_field_for_its_type(kind, text, value):
    assert wire.loads(text, kind) == value
    assert TypeAdapter(Annotated[kind, Wire()]).validate_python(value) is value


def test_the_ways_round_the_limits_that_the_docs_name_work():
    data = wire.to_data(RED_8)
    assert TypeAdapter(frozenset[Card]).dump_python(frozenset([RED_8]), mode="json") == [data]
    assert TypeAdapter(list[tuple[Card, int]]).dump_python([(RED_8, 2)]) == [(data, 2)]

    class Chat(BaseModel):
        type: Literal["chat"]

    sent = TypeAdapter(list[Move | Chat]).validate_json('[{"type": "draw"}, {"type": "chat"}]')
    assert sent == [Draw(), Chat(type="chat")]


def test_a_field_has_its_types_size_limit():
    with pytest.raises(crazy8s.InvalidData, match="limit of 4,096 bytes"):
        wire.loads(" " * 5000, Move)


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


def test_without_pydantic_the_module_says_what_to_install():
    code = "import sys; sys.modules['pydantic'] = None; import crazy8s.wire, crazy8s.pydantic"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert run.stderr.endswith("crazy8s.pydantic needs pydantic 2: pip install pydantic\n")


def test_constraints_and_validators_are_enforced_wherever_they_stand():
    def only_wilds(card):
        assert card.rank == 8, "not wild"
        return card

    class Hand(BaseModel):
        cards: Annotated[list[Card], Wire()] = Field(max_length=1)
        before: Annotated[crazy8s.Card, AfterValidator(only_wilds), Wire()]
        after: Annotated[Card, AfterValidator(only_wilds)]

    wild, plain = {"suit": "red", "rank": 8}, {"suit": "red", "rank": 3}
    good = {"cards": [plain], "before": wild, "after": wild}
    assert Hand(**good).model_dump() == good
    for name, bad in ("cards", [wild] * 3), ("before", plain), ("after", plain):
        with pytest.raises(ValidationError, match=f"^1 validation error for Hand\n{name}"):
            Hand(**good | {name: bad})


@pytest.mark.parametrize("inner", [AfterValidator(print), Wire(house_rules=OWN)])
def test_an_annotation_that_wire_would_skip_fails_when_the_model_is_defined(inner):
    with pytest.raises(TypeError, match="would ignore the annotations inside"):
        TypeAdapter(Annotated[dict[str, list[Annotated[crazy8s.Rules, inner]]], Wire()])


@pytest.mark.parametrize("mode", ["validation", "serialization"])
@pytest.mark.parametrize(
    ("kind", "unit"),
    [
        (list[Card], "Items"),
        (tuple[Card, ...], "Items"),
        (list[Card] | None, "Items"),
        (dict[str, Card], "Properties"),
        (str, "Length"),
    ],
)
def test_a_limit_on_length_is_described_by_the_keyword_for_its_type(kind, unit, mode):
    limits = Field(min_length=1, max_length=2)

    class Hand(BaseModel):
        before: Annotated[kind, limits, Wire()]
        after: Annotated[kind, Wire(), limits]
        assigned: Annotated[kind, Wire()] = limits

    for schema in Hand.model_json_schema(mode=mode)["properties"].values():
        del schema["title"]
        assert schema == wire.schema(kind) | {f"min{unit}": 1, f"max{unit}": 2}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mode", ["validation", "serialization"])
@pytest.mark.parametrize(
    ("kind", "default"),
    [
        (Rules, crazy8s.Rules()),
        (Rules | None, crazy8s.Rules(several=True)),
        (Move, Draw()),
        (list[Card], [RED_8]),
        (Annotated[dict[str, Card], Wire()], {"top": RED_8}),
    ],
)
def test_a_default_is_described_as_wire_writes_it(kind, default, mode):
    class Table(BaseModel):
        field: kind = default
        seats: int = 2

    described = Table.model_json_schema(mode=mode)["properties"]
    assert [each["default"] for each in described.values()] == [wire.to_data(default), 2]


def test_a_secret_default_is_never_described():
    class Stored(BaseModel):
        state: Annotated[GameState, Wire(include_secrets=True)] = STATE

    with pytest.warns(UserWarning, match="excluding default"):
        assert "default" not in Stored.model_json_schema()["properties"]["state"]


def test_an_edit_a_stopped_round_and_an_unfair_undo_pass_through_fields_and_their_schemas():
    match = crazy8s.scoring.Match.new(2, seed=1).edit(current_player=1)
    match = match.intervene(lambda referee: referee.end_game())
    with pytest.raises(crazy8s.IllegalMove) as refused:
        match.undo(to=0)
    sent = (match.view_for(0), [*match.events(0)], refused.value.refusal)
    adapter = TypeAdapter(tuple[MatchView, list[Event], crazy8s.pydantic.Refusal])
    text = adapter.dump_json(sent)
    assert all(word in text for word in (b'"edited"', b'"stopped"', b'"unfair_undo"'))
    assert adapter.validate_json(text) == sent
    Draft202012Validator(adapter.json_schema()).validate(json.loads(text))
