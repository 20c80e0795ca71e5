"""A terminal plays the QEMU kiosk's touchscreen, through a link that loses one datagram in ten."""

import platform
import socket

import pytest

from cabinet import Cabinet
from kioskvm import PANELS, PATIENCE, Kiosk
from machines import click
from matches import assert_agree, assert_same_result
from relay import Cable, Relay

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="QEMU needs an x86-64 host")


@pytest.fixture(scope="module")
def wired(ttycade):
    near, far = socket.socketpair(type=socket.SOCK_DGRAM)
    with near, far, Kiosk(share=[ttycade.parent], cable=far) as vm:
        vm.sh(Cable.SET_UP)
        yield vm, Cable(near)


@pytest.fixture
def meet(wired, machine, ttycade):
    """Starts a game with the kiosk in the first seat. Returns the terminal, kiosk and panel."""
    vm, cable = wired

    def start(*options):
        panel = vm.plug(PANELS / "pi-touch-1.evemu")
        terminal = machine.terminal("--host", "--code", "4721", "--seat", 2, "--seed", 1, *options)
        terminal.wait_for_trace(lambda tick: "code" in tick)
        kiosk = Cabinet(vm, ttycade, f"--kiosk --mute --join {Cable.ADDRESS} --code 4721",
                        config="[kiosk]\nnetwork = on\nidle = 600\n")
        kiosk.wait_for(is_under_way)
        return terminal, kiosk, panel

    with Relay(machine, cable=cable) as relay:
        yield start
    vm.tidy()
    assert relay.lost > 0


def is_under_way(tick):
    return tick.get("confirmed", [0])[0] > 0


def test_each_sees_the_others_mallet_a_goal_and_a_pause(meet):
    terminal, kiosk, panel = meet("hockey")
    terminal.point(66, 6)
    terminal.point(68, 4)
    kiosk.wait_for(lambda tick: tick["mallets"][1][1] < 150)
    panel.drag([(120, 240), (200, 240)], lift=False)
    terminal.wait_for_trace(lambda tick: tick["mallets"][0][0] > 200, PATIENCE)
    panel.send([panel.finger(0, (x, 240)) for x in range(200, 401, 25)] + [panel.lifting()])
    terminal.wait_for_trace(lambda tick: tick["score"] == [1, 0], PATIENCE)
    kiosk.wait_for(lambda tick: tick["score"] == [1, 0])
    terminal.wait_for_text("link ")

    kiosk.press(panel, "PAUSE")
    terminal.wait_for_text("The other player has paused")
    assert_agree(terminal.trace(), kiosk.ticks())


def test_they_finish_a_race_and_start_a_rematch(meet):
    terminal, kiosk, panel = meet("flappy")
    panel.tap(*panel.at(0.5, 0.5))
    terminal.wait_for_trace(lambda tick: tick["flaps"] > 0, PATIENCE)
    terminal.press("space")
    terminal.wait_for_trace(lambda tick: tick["over"], PATIENCE)
    kiosk.wait_for(lambda tick: tick["over"])
    assert_same_result(terminal.trace(), kiosk.ticks())

    kiosk.settle(90)  # the end panel ignores what may be a last flap
    kiosk.press(panel, "REMATCH")
    terminal.wait_for_text("The other player wants a rematch")
    click(terminal, "REMATCH")
    kiosk.wait_for(lambda tick: not tick["over"] and is_under_way(tick))
