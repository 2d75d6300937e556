"""Turns height maps into lit, shadowed layers. The lamp is above the top left corner."""

import math

from PIL import Image

from bot.art.bakery.field import Field, Plane

Rgb = tuple[float, float, float]
Pigment = tuple[Field | float, ...]

LAMP = (-0.42, -0.58, 0.70)
GLINT = (-0.27, -0.39, 0.88)
SHADOW: Rgb = (62, 28, 8)


def blend(under: Pigment, over: Pigment, amount: Field) -> Pigment:
    return tuple((1 - amount) * a + amount * b for a, b in zip(under, over, strict=True))


def rounded(depth: Field, width: float) -> Field:
    """Rises like a quarter circle from 0 at the outline to 1 at `width` inside it."""
    rest = depth.ramp(width, 0)
    return (1 - rest * rest).at_least(0) ** 0.5


class Relief:
    """A picture built up from the bottom layer."""

    def __init__(self, plane: Plane) -> None:
        self.plane = plane
        self._alpha = plane.x * 0
        self._premultiplied: Pigment = (0, 0, 0)

    def wash(self, pigment: Pigment, amount: Field) -> None:
        self._premultiplied = blend(self._premultiplied, pigment, amount)
        self._alpha = (1 - amount) * self._alpha + amount

    def shadow(self, depth: Field, drop: float, strength: float, tint: Rgb = SHADOW) -> None:
        pixels = drop / self.plane.pixel
        cast = depth.shifted(round(pixels * 0.45), round(pixels * 0.9))
        self.wash(tint, cast.smoothstep(-drop * 1.2, drop * 0.8) * strength)

    def layer(
        self, depth: Field, height: Field, pigment: Pigment, *, gloss: float, contrast: float = 0.5
    ) -> None:
        """Lay down a solid that covers wherever `depth` is positive."""
        shade = (self._facing(height, LAMP) - LAMP[2]) * contrast + 1
        colour: Pigment = tuple((shade * channel).at_most(255) for channel in pigment)
        glint = self._facing(height, GLINT).at_least(0)
        shine = (glint**70 * 0.85 + glint**16 * 0.16 - 0.02).at_least(0) * gloss
        colour = blend(colour, (255, 255, 250), shine.at_most(1))
        self.wash(colour, depth.ramp(-self.plane.pixel, self.plane.pixel))

    def _facing(self, height: Field, towards: tuple[float, float, float]) -> Field:
        run = 2 * self.plane.pixel
        x = (height.shifted(1, 0) - height.shifted(-1, 0)) / run
        y = (height.shifted(0, 1) - height.shifted(0, -1)) / run
        length = (x * x + y * y + 1) ** 0.5 * math.hypot(*towards)
        return (x * towards[0] + y * towards[1] + towards[2]) / length

    def image(self) -> Image.Image:
        inverse = (self._alpha * 0 + 1) / self._alpha.at_least(0.001)
        bands = [inverse * channel for channel in self._premultiplied] + [self._alpha * 255]
        return Image.merge("RGBA", [(band + 0.5).image.convert("L") for band in bands])
