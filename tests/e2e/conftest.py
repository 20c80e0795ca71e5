"""Fixtures for the tests that run with no screen, and on a real kernel in QEMU."""

import platform

import pytest

from headless import Headless
from kioskvm import Kiosk


@pytest.fixture
def headless(ttycade, tmp_path):
    return Headless(ttycade, tmp_path)


@pytest.fixture(scope="session")
def boot(ttycade):
    """Boots a guest that can run the program: `with boot(size=(720, 1280)) as vm`."""
    if platform.machine() != "x86_64":
        pytest.skip("the QEMU guest runs the host's own programs, so it needs an x86-64 host")
    return lambda **options: Kiosk(share=[ttycade.parent], **options)


@pytest.fixture(scope="session")
def shared_kiosk(boot):
    with boot(render_card_first=True, sound=True) as vm:
        yield vm


@pytest.fixture
def kiosk(shared_kiosk):
    """An 800x480 guest, booted once: card0 has no outputs; there is sound and a PS/2 keyboard."""
    yield shared_kiosk
    shared_kiosk.tidy()
