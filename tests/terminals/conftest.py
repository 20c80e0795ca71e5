"""Fixtures for the tests that play in real terminals."""

import pytest

from real_terminals import Desktop


@pytest.fixture(scope="session")
def shared_desktop():
    with Desktop() as desktop:
        yield desktop


@pytest.fixture
def desktop(shared_desktop):
    """An X server that is started once, with a US keyboard."""
    shared_desktop.set_layout("us")
    shared_desktop.put_pointer_away()
    return shared_desktop
