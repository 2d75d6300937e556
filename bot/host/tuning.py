"""Settings of the interpreter, for a process that does nothing but run the bot."""

import gc
import sys

YOUNG_OBJECTS = 20_000
SWITCH_SECONDS = 0.0005


def tune_interpreter() -> None:
    # By default the collector takes a fifth of a burst, going over what was imported and over
    # updates that are about to be freed anyway.
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    # After each system call the loop may wait this long for the painter. The default is 5 ms.
    sys.setswitchinterval(SWITCH_SECONDS)
