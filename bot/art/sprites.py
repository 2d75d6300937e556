"""Loading and resizing the images in `assets/`, which `bot.art.bakery` generates."""

from pathlib import Path

from PIL import Image

from bot.art.cache import cached
from bot.game.board import Cookie

ASSETS = Path(__file__).parent / "assets"

Point = tuple[int, int]


def load(name: str, width: int | None = None) -> Image.Image:
    with Image.open(ASSETS / f"{name}.webp", formats=["WEBP"]) as file:
        if width is None:
            return file.copy()
        # Sharper filters add halos, which make the JPEG larger without showing more detail.
        return file.resize((width, file.height * width // file.width), Image.Resampling.BILINEAR)


@cached
def sprite(name: str, width: int) -> Image.Image:
    """Return a cached asset. "heart" is a cookie without icing, and "red" is a dab of icing."""
    return load(name, width)


def asset_name(cookie: Cookie) -> str:
    return f"{cookie.colour}-{cookie.shape}"


def cookie_sprite(cookie: Cookie, width: int) -> Image.Image:
    return sprite(asset_name(cookie), width)


def place(canvas: Image.Image, image: Image.Image, centre: Point) -> None:
    corner = (centre[0] - image.width // 2, centre[1] - image.height // 2)
    canvas.paste(image, corner, image if image.mode == "RGBA" else None)
