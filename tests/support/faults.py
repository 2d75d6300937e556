"""A pytest plugin that fails a test if a fault that it injected did not fire.

Such a test passes without meeting the trouble that it is about, and so proves nothing.
"""

import pytest

from bot.playground import Telegram


@pytest.fixture(autouse=True)
def injected_faults(monkeypatch):
    faults, inject = [], Telegram.fail

    def fail(*arguments, **options):
        faults.append(inject(*arguments, **options))
        return faults[-1]

    monkeypatch.setattr(Telegram, "fail", fail)
    return faults


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    result = yield
    if unfired := [f for f in item.funcargs["injected_faults"] if f.hits < (f.times or 1)]:
        listed = "\n".join(map(repr, unfired))
        pytest.fail(f"These faults fired less often than the test asked:\n{listed}", pytrace=False)
    return result
