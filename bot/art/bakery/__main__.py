"""Redraw every file in `assets/`."""

from PIL import Image

from bot.art.backdrop import BOARD_SIZE, LARGEST
from bot.art.bakery import cookies, props
from bot.art.sprites import ASSETS
from bot.game.board import Colour, Shape, Size


def save(name: str, image: Image.Image, width: int) -> None:
    height = image.height * width // image.width
    image.resize((width, height), Image.Resampling.LANCZOS).save(
        ASSETS / f"{name}.webp", quality=94
    )


def main() -> None:
    for cookie in max(Size).cookies:
        save(f"{cookie.colour}-{cookie.shape}", cookies.iced(cookie), 384)
    for shape in Shape:
        save(shape, cookies.plain(shape), 192)
    for colour in Colour:
        save(colour, cookies.swatch(colour), 192)
    save("sleeper", cookies.sleeper(), 400)
    save("crown", cookies.crown(), 400)
    save("napkin", props.napkin(), 240)
    save("plate", props.plate(), 640)
    save("medal", props.medal(), 160)
    save("wood", props.wood(*LARGEST), LARGEST[0])
    save("cloth", props.cloth(*BOARD_SIZE), BOARD_SIZE[0])


if __name__ == "__main__":
    main()
