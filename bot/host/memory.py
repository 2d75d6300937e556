"""Keeping the garbage collector cheap, and the process small."""

import asyncio
import ctypes
import gc
import platform

from PIL import Image

TIDY_SECONDS = 30
IMAGE_BLOCK_BYTES = 64 * 1024
_GLIBC_SETTINGS = {
    # M_ARENA_MAX. Otherwise each thread has a heap that stays as large as its largest picture.
    -8: 1,
    # M_MMAP_THRESHOLD. The large buffers that decode a sprite go back as soon as they are free.
    -3: 512 * 1024,
    # M_TRIM_THRESHOLD. Room for one picture is kept, because fresh pages slow drawing down.
    -1: 4 * 1024 * 1024,
}


def manage_memory() -> None:
    """Call this once the imports are done, and before any thread starts."""
    # With its default settings, the garbage collector uses a fifth of the time in a burst.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)
    # A picture in small blocks fits the heap's gaps, where a whole one would make the heap grow.
    Image.core.set_block_size(IMAGE_BLOCK_BYTES)  # type: ignore[attr-defined]
    glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
    if glibc is not None:
        for setting, value in _GLIBC_SETTINGS.items():
            glibc.mallopt(setting, value)
    _keep_tidying(glibc)


def _keep_tidying(glibc: ctypes.CDLL | None) -> None:
    # With so high a threshold, the collector would reach the older objects only once in hours.
    gc.collect()
    if glibc is not None:
        # It keeps free pages in the middle of its heap until it is asked to give them back.
        glibc.malloc_trim(0)
    asyncio.get_running_loop().call_later(TIDY_SECONDS, _keep_tidying, glibc)
