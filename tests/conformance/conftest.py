import pytest

from tests.toy.listing import with_the_toy_game


@pytest.fixture(autouse=True)
def _toy_game():
    with with_the_toy_game():
        yield
