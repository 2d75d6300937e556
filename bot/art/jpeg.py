"""JPEG encoding, within a weight."""

from io import BytesIO

from PIL import Image

QUALITY, LEANER_QUALITY = 85, 75
MOST_BYTES = 300_000

# Downloading a game's picture is part of the race.
MOST_GAME_BYTES = 110_000
GAME_QUALITY, LOWEST_QUALITY, QUALITY_STEP = 75, 30, 6


def encode(image: Image.Image) -> bytes:
    """Only a picture crammed with text or marks is too heavy at full quality."""
    encoded = _save(image, QUALITY)
    return encoded if len(encoded) <= MOST_BYTES else _save(image, LEANER_QUALITY)


def encode_for_game(
    image: Image.Image, quality: int = GAME_QUALITY, *, pack: bool = False
) -> bytes:
    """Each try costs a whole encoding, so start at a quality that usually fits.

    Packing saves a sixteenth of the bytes, with the same pixels, in nearly twice the time.
    """
    encoded = _save(image, quality, pack)
    while len(encoded) > MOST_GAME_BYTES and quality > LOWEST_QUALITY:
        quality -= QUALITY_STEP
        encoded = _save(image, quality, pack=True)
    return encoded


def _save(image: Image.Image, quality: int, pack: bool = False) -> bytes:
    file = BytesIO()
    # Chroma subsampling would smear the icing's colours into its patterns.
    image.save(file, "JPEG", quality=quality, subsampling=0, optimize=pack)
    return file.getvalue()
