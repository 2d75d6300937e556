"""Keeps what is drawn once and used often, within a limit in bytes."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import ParamSpec, TypeVar

import cachetools
from cachetools.keys import hashkey
from PIL import Image

ENTRY_OVERHEAD_BYTES = 1_000

Drawing = Image.Image | tuple["Drawing", ...]
P = ParamSpec("P")
D = TypeVar("D", bound=Drawing)


def _weight(drawing: Drawing) -> int:
    if isinstance(drawing, Image.Image):
        # Pillow keeps RGB in four bytes a pixel.
        return drawing.width * drawing.height * (1 if drawing.mode in ("L", "P") else 4)
    return sum(map(_weight, drawing))


class DrawingCache:
    """One limit and one lock for many functions."""

    def __init__(self, limit_bytes: int) -> None:
        self.drawings: cachetools.LRUCache[Hashable, Drawing] = cachetools.LRUCache(
            limit_bytes, getsizeof=lambda drawing: _weight(drawing) + ENTRY_OVERHEAD_BYTES
        )
        self._lock = Lock()

    def __call__(self, draw: Callable[P, D]) -> Callable[P, D]:
        """Decorate a pure function. Its images are shared: copy one before drawing on it."""
        return cachetools.cached(self.drawings, partial(hashkey, draw), self._lock)(draw)


cached = DrawingCache(14_000_000)
# Apart, so that a stream of one-off names and titles cannot push out sprites that are slow to load.
cached_text = DrawingCache(2_000_000)
