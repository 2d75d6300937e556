"""English for pictures to fall back on, where the system cannot shape a language's script."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

T = TypeVar("T")


class WithSpare(str):
    """A translated text that also carries its English version."""

    spare: str

    def __add__(self, other: str) -> str:
        return with_spare(str(self) + other, self.spare + spare_of(other))


def with_spare(text: str, english: str) -> str:
    marked = WithSpare(text)
    marked.spare = english
    return marked


def spare_of(value: T) -> T:
    """A text, or a whole scene, with English in place of each text that has it."""
    if isinstance(value, WithSpare):
        return cast(T, value.spare)
    if isinstance(value, tuple):
        return cast(T, tuple(map(spare_of, value)))
    if is_dataclass(value) and not isinstance(value, type):
        parts: dict[str, Any] = {f.name: spare_of(getattr(value, f.name)) for f in fields(value)}
        return cast(T, replace(value, **parts))
    return value
