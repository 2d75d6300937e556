"""Keeps what is drawn once and used often, within a limit in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from sys import getsizeof
from threading import Lock
from typing import ParamSpec, TypeVar, cast

from PIL import Image

ENTRY_OVERHEAD_BYTES = 1_000

Drawing = Image.Image | bytes | tuple["Drawing", ...]
P = ParamSpec("P")
D = TypeVar("D", bound=Drawing)


def _weight(drawing: Drawing) -> int:
    if isinstance(drawing, Image.Image):
        # Pillow keeps RGB in four bytes a pixel.
        return drawing.width * drawing.height * (1 if drawing.mode in ("L", "P") else 4)
    return sum(map(_weight, drawing)) if isinstance(drawing, tuple) else getsizeof(drawing)


class DrawingCache:
    """Forgets the least recently used drawing first."""

    def __init__(self, limit_bytes: int) -> None:
        self.limit_bytes = limit_bytes
        self.held_bytes = 0
        self._entries: OrderedDict[Hashable, tuple[Drawing, int]] = OrderedDict()
        self._lock = Lock()

    def __call__(self, draw: Callable[P, D]) -> Callable[P, D]:
        """Decorate a pure function. Its images are shared: copy one before drawing on it."""

        @wraps(draw)
        def remembered(*args: P.args, **kwargs: P.kwargs) -> D:
            key = (draw, args, *kwargs.items())
            with self._lock:
                if entry := self._entries.get(key):
                    self._entries.move_to_end(key)
                    return cast(D, entry[0])
            drawing = draw(*args, **kwargs)
            self._keep(key, drawing)
            return drawing

        return remembered

    def _keep(self, key: Hashable, drawing: Drawing) -> None:
        weight = _weight(drawing) + ENTRY_OVERHEAD_BYTES
        with self._lock:
            if key not in self._entries:
                self._entries[key] = (drawing, weight)
                self.held_bytes += weight
            while self.held_bytes > self.limit_bytes:
                _, (_, freed) = self._entries.popitem(last=False)
                self.held_bytes -= freed


cached = DrawingCache(14_000_000)
# Apart, so that a stream of one-off names and titles cannot push out sprites that are slow to load.
cached_text = DrawingCache(2_000_000)
