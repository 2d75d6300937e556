"""Running a test on a board of each size."""

from dataclasses import replace

import pytest

from bot.game.board import Size
from bot.service.records.profiles import Group


@pytest.fixture(
    params=[pytest.param(s, marks=() if s is Size.CLASSIC else pytest.mark.slow) for s in Size],
    ids=lambda size: size.name.lower(),
)
def every_size(request, monkeypatch):
    """Every group has chosen this size, with no settings menu left in its chat."""
    rules = Group.rules.fget
    monkeypatch.setattr(Group, "rules", property(lambda it: replace(rules(it), size=request.param)))
    return request.param
