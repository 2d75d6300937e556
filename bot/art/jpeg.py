"""JPEG encoding, of whole pictures and of pieces that are joined without encoding them again.

Encoding is most of a picture's cost. A JPEG with restart markers is a series of runs of 8x8
blocks that do not depend on each other, so runs that were encoded apart can be put in one file.
"""

import re
import struct
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from itertools import chain, cycle

from PIL import Image

QUALITY, LEANER_QUALITY = 85, 75
MOST_BYTES = 300_000
BLOCK = 8
RUN_WIDTH = 224

_START_OF_FRAME, _START_OF_SCAN, _END = b"\xff\xc0", b"\xff\xda", b"\xff\xd9"
_RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
_ANY_RESTART = re.compile(rb"\xff[\xd0-\xd7]")

Piece = tuple[bytes, ...]
"""Encoded runs, each `RUN_WIDTH` by `BLOCK` pixels, in reading order."""


def encode(image: Image.Image) -> bytes:
    """Only a picture crammed with text or marks is too heavy at full quality."""
    encoded = _save(image, QUALITY)
    return encoded if len(encoded) <= MOST_BYTES else _save(image, LEANER_QUALITY)


def _save(image: Image.Image, quality: int, blocks_per_run: int = 0) -> bytes:
    file = BytesIO()
    # Chroma subsampling would smear the icing's colours into its patterns.
    image.save(file, "JPEG", quality=quality, subsampling=0, restart_marker_blocks=blocks_per_run)
    return file.getvalue()


def _header_and_scan(image: Image.Image) -> tuple[bytes, bytes]:
    encoded = _save(image, QUALITY, RUN_WIDTH // BLOCK)
    length_at = encoded.index(_START_OF_SCAN) + 2
    scan_at = length_at + struct.unpack_from(">H", encoded, length_at)[0]
    return encoded[:scan_at], encoded[scan_at : -len(_END)]


def piece(image: Image.Image) -> Piece:
    if image.width % RUN_WIDTH or image.height % BLOCK:
        raise ValueError(f"a piece of {image.size} is not made of whole runs")
    return tuple(_ANY_RESTART.split(_header_and_scan(image)[1]))


def side_by_side(pieces: Sequence[Piece]) -> Piece:
    """For pieces that are one run wide and equally tall."""
    return tuple(chain.from_iterable(zip(*pieces, strict=True)))


def stack(pieces: Sequence[Piece], width: int) -> bytes:
    """The JPEG file of full-width pieces, from the top down."""
    runs = list(chain.from_iterable(pieces))
    height = len(runs) * RUN_WIDTH // width * BLOCK
    parts = [_header(width, height), *chain.from_iterable(zip(runs, cycle(_RESTARTS)))]
    parts[-1] = _END
    return b"".join(parts)


@cache
def _header(width: int, height: int) -> bytes:
    header = bytearray(_header_and_scan(Image.new("RGB", (RUN_WIDTH, BLOCK)))[0])
    struct.pack_into(">HH", header, header.index(_START_OF_FRAME) + 5, height, width)
    return bytes(header)
