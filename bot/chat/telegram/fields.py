"""Reading Telegram's JSON one field at a time, so that a field we never use cannot stop us."""

from typing import Any, TypeVar

T = TypeVar("T")
Raw = dict[str, Any]
LARGEST_ID = 2**53


class Malformed(ValueError):
    """A field is missing or invalid. The message gives its name but never its value."""


def optional(holder: object, name: str, kind: type[T]) -> T | None:
    if not isinstance(holder, dict):
        raise Malformed(f"what should hold {name} is not an object")
    value = holder.get(name)
    if value is None:
        return None
    if type(value) is not kind or (isinstance(value, int) and abs(value) >= LARGEST_ID):
        raise Malformed(f"{name} is of the wrong type or out of range")
    return value


def required(holder: object, name: str, kind: type[T]) -> T:
    if (value := optional(holder, name, kind)) is None:
        raise Malformed(f"{name} is missing")
    return value
