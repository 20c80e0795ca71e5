"""Fixtures for the tests that run with no screen, and on a real kernel in QEMU."""

import platform

import pytest

from headless import Headless
from kioskvm import Kiosk


@pytest.fixture
def headless(ttycade, tmp_path):
    return Headless(ttycade, tmp_path)


@pytest.fixture(scope="session")
def boot():
    """Boots a guest: `with boot(systemd=True) as vm`."""
    if platform.machine() != "x86_64":
        pytest.skip("the QEMU guest runs the host's own programs, so it needs an x86-64 host")
    return Kiosk


@pytest.fixture(scope="session")
def shared_kiosk(boot, ttycade):
    with boot(share=[ttycade.parent]) as vm:
        yield vm


@pytest.fixture
def kiosk(shared_kiosk):
    """A guest that is booted once, with the 800x480 display connected and nothing running."""
    yield shared_kiosk
    processes = list(shared_kiosk.processes)
    shared_kiosk.tidy()
    for process in processes:  # in the guest, a sanitizer reports on standard error
        assert "Sanitizer" not in process.stderr()
