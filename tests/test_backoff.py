from bot.backoff import backoff


def test_the_pause_doubles_up_to_its_limit():
    assert [backoff(retries, 250, 1500) for retries in range(5)] == [250, 500, 1000, 1500, 1500]


def test_a_long_outage_does_not_overflow():
    assert backoff(100_000, 0.1, 5.0) == 5.0
