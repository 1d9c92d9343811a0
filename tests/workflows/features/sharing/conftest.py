import pytest


@pytest.fixture
def chat(newcomer):
    return newcomer
