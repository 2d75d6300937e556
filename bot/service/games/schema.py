"""The pieces that `formats.py` is written in. They build pydantic-core schemas, which are quick."""

import dataclasses
import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from pydantic_core import CoreSchema, SchemaSerializer, SchemaValidator, ValidationError
from pydantic_core import core_schema as core

INT, TEXT, BOOL = core.int_schema(), core.str_schema(), core.bool_schema()


def default(schema: CoreSchema, value: object) -> CoreSchema:
    """Left out when it has this value."""
    if value in ([], {}):
        # Pydantic would deep-copy it, which takes as long as reading the rest of a game.
        return core.with_default_schema(schema, default_factory=type(value))
    return core.with_default_schema(schema, default=value)


def optional(schema: CoreSchema) -> CoreSchema:
    return default(core.nullable_schema(schema), None)


def nullable(schema: CoreSchema) -> CoreSchema:
    return core.nullable_schema(schema)


def blank(schema: CoreSchema) -> CoreSchema:
    """A record that is left out when all of its own fields are."""
    return default(schema, SchemaValidator(schema).validate_json("{}"))


def tuple_of(schema: CoreSchema) -> CoreSchema:
    return core.tuple_schema([schema], variadic_item_index=0)


def pair(first: CoreSchema, second: CoreSchema) -> CoreSchema:
    return core.tuple_schema([first, second])


def one_of(records: dict[str, CoreSchema]) -> CoreSchema:
    """Stored as an object whose one key says which record it is."""
    codecs = {name: Codec.of(schema) for name, schema in records.items()}
    names = {schema["cls"]: name for name, schema in records.items()}

    def load(stored: dict[str, object]) -> object:
        ((name, fields),) = stored.items()
        if name not in codecs:
            raise ValueError("no such record")
        return codecs[name].load(json.dumps(fields))

    def dump(value: object) -> dict[str, object]:
        name = names[type(value)]
        return {name: json.loads(codecs[name].dump(value))}

    return core.no_info_after_validator_function(
        load, core.dict_schema(), serialization=core.plain_serializer_function_ser_schema(dump)
    )


def list_of(schema: CoreSchema) -> CoreSchema:
    return core.list_schema(schema)


def by_number(schema: CoreSchema) -> CoreSchema:
    return core.dict_schema(INT, schema)


def exactly(value: object) -> CoreSchema:
    return core.literal_schema([value])


def choice(enum: type[StrEnum], stored: str) -> CoreSchema:
    """`stored` is every spelling, so that the code cannot gain, lose or change one unnoticed."""
    if set(stored.split()) != {member.value for member in enum}:
        raise TypeError(f"{enum.__name__} no longer matches the stored format")
    return core.enum_schema(enum, list(enum), sub_type="str")


def record(cls: Any, fields: dict[str, CoreSchema]) -> CoreSchema:
    """The class's own defaults are never used: every field comes from the JSON or from `fields`."""
    if fields.keys() != {field.name for field in dataclasses.fields(cls)}:
        raise TypeError(f"{cls.__name__} no longer matches the stored format")
    named = [core.dataclass_field(name, schema) for name, schema in fields.items()]
    arguments = core.dataclass_args_schema(cls.__name__, named)
    return core.dataclass_schema(cls, arguments, list(fields), slots=True)


@dataclass(frozen=True, slots=True)
class Codec:
    _validator: SchemaValidator
    _serializer: SchemaSerializer

    @classmethod
    def of(cls, schema: CoreSchema) -> "Codec":
        return cls(SchemaValidator(schema), SchemaSerializer(schema))

    def load(self, stored: str) -> Any:
        try:
            return self._validator.validate_json(stored)
        except ValidationError as error:
            # Pydantic's own message quotes the state, hidden faces and all.
            fields = [problem["loc"] for problem in error.errors()]
            raise ValueError(f"the stored game cannot be read at {fields}") from None

    def dump(self, value: object) -> str:
        return self._serializer.to_json(value, exclude_defaults=True, warnings="error").decode()
