"""Checking requests against a machine-readable copy of the Bot API manual."""

import functools
import json
from pathlib import Path

from bot.playground.errors import Json

_PRIMITIVES: dict[str, tuple[type, ...]] = {
    "String": (str,),
    "Integer": (int,),
    "Float": (int, float),
    "Boolean": (bool,),
}
_ARRAY = "Array of "


class Spec:
    def __init__(self, document: Json) -> None:
        self._methods: Json = document["methods"]
        self._types: Json = document["types"]

    def problems(self, method: str, params: Json) -> list[str]:
        if method not in self._methods:
            return ["no such method in the Bot API"]
        fields = self._methods[method].get("fields", [])
        references = json.dumps(params.get("media") or params.get("photo"), default=repr)
        own_params = {
            name: value
            for name, value in params.items()
            if not (isinstance(value, bytes) and f'"attach://{name}"' in references)
        }
        return self._check_fields(own_params, fields, "")

    def type_problems(self, type_name: str, value: object) -> list[str]:
        return self._check(value, type_name, type_name)

    def _check_fields(self, given: Json, fields: list[Json], prefix: str) -> list[str]:
        known = {field["name"] for field in fields}
        problems = [f"unknown field {prefix}{name}" for name in given if name not in known]
        for field in fields:
            name = field["name"]
            if name in given:
                problems += self._check_any(given[name], field["types"], prefix + name)
            elif field["required"]:
                problems.append(f"missing field {prefix}{name}")
        return problems

    def _check_any(self, value: object, type_names: list[str], path: str) -> list[str]:
        """The problems under whichever of the allowed types fits best."""
        return min((self._check(value, name, path) for name in type_names), key=len)

    def _check(self, value: object, type_name: str, path: str) -> list[str]:
        wrong_type = [f"{path} must be {type_name}, not {type(value).__name__}"]
        if type_name in _PRIMITIVES:
            return [] if type(value) in _PRIMITIVES[type_name] else wrong_type
        if type_name == "InputFile":
            return [] if isinstance(value, bytes) else wrong_type
        if type_name.startswith(_ARRAY):
            if not isinstance(value, list):
                return wrong_type
            return [
                problem
                for index, item in enumerate(value)
                for problem in self._check(item, type_name.removeprefix(_ARRAY), f"{path}[{index}]")
            ]
        if not isinstance(value, dict):
            return wrong_type
        definition = self._types[type_name]
        if "subtypes" in definition:
            return self._check_any(value, self._subtypes_for(value, definition["subtypes"]), path)
        return self._check_fields(value, definition.get("fields", []), f"{path}.")

    def _subtypes_for(self, value: Json, subtypes: list[str]) -> list[str]:
        # The manual gives a subtype's tag only in prose: "Type of the media, must be photo".
        tag = f"must be {value.get('type')}"
        tagged = [
            name
            for name in subtypes
            for field in self._types[name].get("fields", [])
            if field["name"] == "type" and field["description"].endswith(tag)
        ]
        return tagged or subtypes


@functools.cache
def load_spec(path: Path) -> Spec:
    return Spec(json.loads(path.read_bytes()))
