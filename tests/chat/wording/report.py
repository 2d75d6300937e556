"""Failures that a translator can act on."""

import pytest

from bot.chat.wording.direction import unmarked


def expect_nothing(language, problems):
    """Each problem names its messages' keys."""
    if problems:
        listed = "\n".join(sorted(f"{language}: {problem}" for problem in set(problems)))
        for mark in ("200f", "2066", "2068", "2069"):
            listed = listed.replace(f"\\u{mark}", "")
        pytest.fail(unmarked(listed), pytrace=False)


def expect_none(language, what, keys):
    """Fails with a line such as "de: lacks button-join" for each key."""
    expect_nothing(language, [f"{what} {key}" for key in keys])
