import pytest


@pytest.fixture
def cluster():
    """SQLite alone: this does not depend on the database. `make bench` has the herd on Postgres."""
