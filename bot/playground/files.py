"""Uploaded pictures and their file ids."""

import itertools
import struct

from bot.playground.errors import BotBugError, Json, bad_request
from bot.playground.model import Picture

MAX_BYTES = 10 * 1024 * 1024
MAX_WIDTH_PLUS_HEIGHT = 10_000
MAX_RATIO = 20
_LONGEST_SIDES = (90, 320, 800, 1280, 2560)
_FILE_ID_PREFIX = "AgAC"
_JPEG_FRAME_MARKERS = (0xC0, 0xC1, 0xC2)
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


class Files:
    def __init__(self, keep_content: bool) -> None:
        self._keep_content = keep_content
        self._numbers = itertools.count(1)
        self._by_file_id: dict[str, Picture] = {}

    def forget(self) -> None:
        self._by_file_id.clear()

    def picture(self, source: object, params: Json) -> Picture:
        """The picture meant by an upload, an attach:// name or a file id."""
        if isinstance(source, str) and source.startswith("attach://"):
            source = params.get(source.removeprefix("attach://"))
            if not isinstance(source, bytes):
                raise BotBugError("can't parse InputMedia: media not found")
        if isinstance(source, bytes):
            return self._store(source)
        if not source or not isinstance(source, str):
            raise BotBugError("there is no photo in the request")
        if source in self._by_file_id:
            return self._by_file_id[source]
        # Pictures are never fetched from a URL.
        if source.startswith((_FILE_ID_PREFIX, "http://", "https://")):
            raise bad_request("wrong file identifier/HTTP URL specified")
        raise bad_request("wrong remote file identifier specified: can't unserialize it")

    def _store(self, content: bytes) -> Picture:
        if not content:
            raise BotBugError("file must be non-empty")
        if len(content) > MAX_BYTES:
            raise BotBugError(f"file of size {len(content)} bytes is too big for a photo")
        width, height = _dimensions(content)
        longest, shortest = max(width, height), min(width, height)
        if not shortest or width + height > MAX_WIDTH_PLUS_HEIGHT or longest > MAX_RATIO * shortest:
            raise BotBugError("PHOTO_INVALID_DIMENSIONS")

        number = next(self._numbers)
        sizes: list[Json] = [
            {
                "file_id": f"{_FILE_ID_PREFIX}{number}x{side}",
                "file_unique_id": f"AQAD{number}x{side}",
                "width": max(width * side // longest, 1),
                "height": max(height * side // longest, 1),
                "file_size": max(len(content) * side**2 // longest**2, 1),
            }
            for side in sorted({min(side, longest) for side in _LONGEST_SIDES})
        ]
        kept = bytes(content) if self._keep_content else b""
        picture = Picture(number, width, height, kept, sizes)
        self._by_file_id.update((size["file_id"], picture) for size in sizes)
        return picture


def _dimensions(content: bytes) -> tuple[int, int]:
    try:
        if content.startswith(PNG_SIGNATURE):
            width, height = struct.unpack_from(">II", content, 16)
            return width, height
        position = 2
        while content.startswith(b"\xff\xd8"):
            marker, length = struct.unpack_from(">xBH", content, position)
            if marker in _JPEG_FRAME_MARKERS:
                height, width = struct.unpack_from(">HH", content, position + 5)
                return width, height
            position += 2 + length
    except struct.error:
        pass
    raise BotBugError("IMAGE_PROCESS_FAILED")
