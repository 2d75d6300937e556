"""Caches for images that are drawn once and used often, each with a limit in bytes."""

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


def _size_in_bytes(drawing: Drawing) -> int:
    if isinstance(drawing, Image.Image):
        # Pillow keeps RGB in four bytes a pixel.
        return drawing.width * drawing.height * (1 if drawing.mode in ("L", "P") else 4)
    return sum(map(_size_in_bytes, drawing))


class DrawingCache:
    """A caching decorator. All the functions that it decorates share one size limit."""

    def __init__(self, limit_bytes: int) -> None:
        self.drawings: cachetools.LRUCache[Hashable, Drawing] = cachetools.LRUCache(
            limit_bytes, getsizeof=lambda drawing: _size_in_bytes(drawing) + ENTRY_OVERHEAD_BYTES
        )
        self._lock = Lock()

    def __call__(self, draw: Callable[P, D]) -> Callable[P, D]:
        """Decorate a pure function. Its images are shared: copy one before drawing on it."""
        return cachetools.cached(self.drawings, partial(hashkey, draw), self._lock)(draw)


cached = DrawingCache(10_000_000)
# Text has its own cache, so that one-off names cannot evict sprites that are slow to load.
cached_text = DrawingCache(1_000_000)
