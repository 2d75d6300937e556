"""Arithmetic on whole images: one real number per pixel."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Any

from PIL import Image, ImageChops, ImageDraw, ImageMath

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Field:
    image: Image.Image

    def _with(self, other: "Field | float", operation: Callable[[Any, Any], Any]) -> "Field":
        b = other.image if isinstance(other, Field) else float(other)
        return Field(ImageMath.lambda_eval(lambda v: operation(v["a"], v["b"]), a=self.image, b=b))

    def __add__(self, other: "Field | float") -> "Field":
        return self._with(other, operator.add)

    def __sub__(self, other: "Field | float") -> "Field":
        return self._with(other, operator.sub)

    def __rsub__(self, other: float) -> "Field":
        return self * -1 + other

    def __mul__(self, other: "Field | float") -> "Field":
        return self._with(other, operator.mul)

    def __truediv__(self, other: "Field | float") -> "Field":
        return self._with(other, operator.truediv)

    def __pow__(self, exponent: float) -> "Field":
        return self._with(exponent, operator.pow)

    def __abs__(self) -> "Field":
        return self._with(0, lambda a, _: abs(a))

    def at_least(self, other: "Field | float") -> "Field":
        return self._with(other, ImageMath.imagemath_max)

    def at_most(self, other: "Field | float") -> "Field":
        return self._with(other, ImageMath.imagemath_min)

    def ramp(self, zero: float, one: float) -> "Field":
        """Map `zero` to 0 and `one` to 1 linearly, and clamp the result to that range."""
        return ((self - zero) / (one - zero)).at_least(0).at_most(1)

    def smoothstep(self, zero: float, one: float) -> "Field":
        """Like `ramp`, but eased at both ends."""
        ramp = self.ramp(zero, one)
        return ramp * ramp * (3 - ramp * 2)

    def to_multiple(self, period: float) -> "Field":
        """The distance to the nearest multiple of `period`."""
        return abs((abs(self) + period / 2)._with(period, operator.mod) - period / 2)

    def wave(self, period: float) -> "Field":
        """Close to a cosine, between 0 and 1."""
        return self.to_multiple(period).smoothstep(period / 2, 0)

    def shifted(self, right: int, down: int) -> "Field":
        return Field(ImageChops.offset(self.image, right, down))

    def blurred(self, pixels: int) -> "Field":
        """Blur by hand, as Pillow blurs only 8-bit images, which would band in the highlights."""
        field = self
        while pixels:
            field = (field * 2 + field.shifted(pixels, 0) + field.shifted(-pixels, 0)) / 4
            field = (field * 2 + field.shifted(0, pixels) + field.shifted(0, -pixels)) / 4
            pixels //= 2
        return field


def hypot(a: Field, b: Field) -> Field:
    return (a * a + b * b) ** 0.5


def _from_values(size: tuple[int, int], values: Sequence[float]) -> Image.Image:
    image = Image.new("F", size)
    image.putdata(values)
    return image


class Plane:
    """Coordinates with the origin in the middle: x runs from -1 to 1, and y runs down."""

    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.pixel = 2 / width
        across = [(column + 0.5 - width / 2) * self.pixel for column in range(width)]
        down = [(row + 0.5 - height / 2) * self.pixel for row in range(height)]
        self.x = Field(_from_values((width, 1), across).resize(self.size, Image.Resampling.NEAREST))
        self.y = Field(_from_values((1, height), down).resize(self.size, Image.Resampling.NEAREST))

    def noise(self, seed: int, columns: int, rows: int | None = None) -> Field:
        """Smooth bumps between about -1 and 1."""
        grid = (columns, rows or columns)
        rng = Random(seed)
        values = [rng.uniform(-1, 1) for _ in range(grid[0] * grid[1])]
        return Field(_from_values(grid, values).resize(self.size, Image.Resampling.LANCZOS))

    def to_points(self, points: Sequence[Point]) -> Field:
        nearest = self.x * 0 + 9
        for x, y in points:
            nearest = nearest.at_most(hypot(self.x - x, self.y - y))
        return nearest

    def to_path(self, points: Sequence[Point]) -> Field:
        nearest = self.x * 0 + 9
        for start, end in pairwise(points):
            dx, dy = end[0] - start[0], end[1] - start[1]
            x, y = self.x - start[0], self.y - start[1]
            along = (x * dx + y * dy).ramp(0, dx * dx + dy * dy)
            nearest = nearest.at_most(hypot(x - along * dx, y - along * dy))
        return nearest

    def depth_in_polygon(self, corners: Sequence[Point]) -> Field:
        """The distance to the outline: positive inside, negative outside."""
        sign = Image.new("F", self.size, -1.0)
        middle_x, middle_y = (self.size[0] - 1) / 2, (self.size[1] - 1) / 2
        outline = [(x / self.pixel + middle_x, y / self.pixel + middle_y) for x, y in corners]
        ImageDraw.Draw(sign).polygon([(round(x), round(y)) for x, y in outline], fill=1)
        return self.to_path([*corners, corners[0]]) * Field(sign)

    def depth_in_box(self, half_width: float, half_height: float, radius: float) -> Field:
        x, y = abs(self.x) - (half_width - radius), abs(self.y) - (half_height - radius)
        return radius - (hypot(x.at_least(0), y.at_least(0)) + x.at_least(y).at_most(0))


def ring(count: int, radius: float, down: float = 0, turn: float = 0) -> list[Point]:
    """Points round a circle, clockwise from the top; `turn` is in gaps between points."""
    angles = [(index + turn) * math.tau / count for index in range(count)]
    return [(radius * math.sin(angle), down - radius * math.cos(angle)) for angle in angles]
