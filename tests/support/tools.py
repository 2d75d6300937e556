"""Programs that some tests need. One that is missing or does not work skips them, saying why."""

import shutil
import subprocess
from contextlib import contextmanager
from functools import cache

import pytest


@cache
def trouble_with(program, *arguments):
    """Why this command does not succeed here, or None if it does."""
    if shutil.which(program) is None:
        return f"{program} is not installed"
    command = [program, *arguments]
    try:
        done = subprocess.run(command, capture_output=True, errors="replace", timeout=120)
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"{program} cannot be run: {error}"
    if done.returncode == 0:
        return None
    said = " ".join((done.stderr or done.stdout).split())[:200]
    return f"`{' '.join(command)}` fails with status {done.returncode}: {said}"


def require(program, *arguments):
    """Skips the test unless this command succeeds."""
    if trouble := trouble_with(str(program), *arguments):
        pytest.skip(trouble)


@contextmanager
def skipping_if_chromium_cannot_start():
    """A trial start would cost as much as a test, so the first real one serves."""
    try:
        yield
    except Exception as error:
        if str(error).startswith("BrowserType.launch"):
            pytest.skip(f"chromium cannot start: {str(error).splitlines()[0]}")
        raise
