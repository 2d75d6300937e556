"""JPEG encoding with a limit on file size."""

import os
from io import BytesIO
from typing import BinaryIO

from PIL import Image

QUALITY, REDUCED_QUALITY = 85, 75
MOST_BYTES = 300_000

# A game's pictures are kept small, because players race as soon as one has downloaded.
MOST_GAME_BYTES = 110_000
GAME_QUALITY, LOWEST_QUALITY, QUALITY_STEP = 75, 30, 6


def encode(image: Image.Image) -> bytes:
    """Encode at full quality, or at a lower one if the file would be too large."""
    encoded = _save(image, QUALITY)
    return encoded if len(encoded) <= MOST_BYTES else _save(image, REDUCED_QUALITY)


def encode_for_game(
    image: Image.Image, quality: int = GAME_QUALITY, *, pack: bool = False
) -> bytes:
    """Lower the quality until the file fits. Each try is slow, so pass one that usually fits.

    `pack` turns on Pillow's `optimize`, which saves about 6% and takes nearly twice as long.
    """
    encoded = _save(image, quality, pack)
    while len(encoded) > MOST_GAME_BYTES and quality > LOWEST_QUALITY:
        quality -= QUALITY_STEP
        encoded = _save(image, quality, pack=True)
    return encoded


def _save(image: Image.Image, quality: int, pack: bool = False) -> bytes:
    with _file_in_memory() as file:
        # Chroma subsampling would smear the icing's colours into its patterns.
        image.save(file, "JPEG", quality=quality, subsampling=0, optimize=pack)
        file.seek(0)
        return file.read()


def _file_in_memory() -> BinaryIO:
    """Pillow releases the GIL only for a file with a descriptor. Any other makes every tap wait.

    A temporary file would do on every system, but a full disk would then stop the games.
    """
    if hasattr(os, "memfd_create"):
        return os.fdopen(os.memfd_create("jpeg"), "w+b")
    return BytesIO()
