"""One store for everything that is drawn once and pasted often, bounded in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL import Image

LIMIT_BYTES = 18_000_000
ENTRY_OVERHEAD_BYTES = 1_000

P = ParamSpec("P")


def _weight(image: Image.Image) -> int:
    # Pillow keeps RGB in four bytes a pixel.
    depth = 1 if image.mode in ("L", "P") else 4
    return image.width * image.height * depth + ENTRY_OVERHEAD_BYTES


class ImageCache:
    """Forgets the least recently used image first."""

    def __init__(self, limit_bytes: int) -> None:
        self.limit_bytes = limit_bytes
        self.held_bytes = 0
        self._images: OrderedDict[Hashable, Image.Image] = OrderedDict()
        self._lock = Lock()

    def __call__(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        """Decorate a pure function. Its images are shared: copy one before drawing on it."""

        @wraps(draw)
        def remembered(*args: P.args, **kwargs: P.kwargs) -> Image.Image:
            key = (draw, args, *kwargs.items())
            with self._lock:
                if key in self._images:
                    self._images.move_to_end(key)
                    return self._images[key]
            image = draw(*args, **kwargs)
            self._keep(key, image)
            return image

        return remembered

    def _keep(self, key: Hashable, image: Image.Image) -> None:
        with self._lock:
            if key not in self._images:
                self._images[key] = image
                self.held_bytes += _weight(image)
            while self.held_bytes > self.limit_bytes:
                self.held_bytes -= _weight(self._images.popitem(last=False)[1])


cached = ImageCache(LIMIT_BYTES)
