"""A scene in, a JPEG out."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.art.scenes import BoardScene, ProfileScene, RevealScene, Scene
from bot.game.board import tile_name

FONT = Path(__file__).parent / "fonts" / "CookieflipRounded.ttf"


def warm_up() -> None:
    """Prepare the sprites that a game needs."""


def paint(scene: Scene) -> bytes:
    picture = Image.new("RGB", (900, 1040), "wheat")
    draw = ImageDraw.Draw(picture)
    font = ImageFont.truetype(FONT, 40)
    draw.text((30, 20), scene.name if isinstance(scene, ProfileScene) else scene.title, 0, font)
    if isinstance(scene, BoardScene | RevealScene):
        for tile, face in enumerate(scene.faces):
            x, y = 30 + tile % 4 * 212, 100 + tile // 4 * 212
            draw.rectangle((x, y, x + 200, y + 200), face.colour.value if face else "white")
            draw.text((x + 10, y + 10), f"{tile_name(tile)}\n{face.shape if face else ''}", 0, font)
    encoded = BytesIO()
    picture.save(encoded, "JPEG", quality=85, subsampling=0)
    return encoded.getvalue()
