"""The program as `make install` leaves it, enabled under the systemd of a QEMU guest."""

import re
import subprocess
import time

import pytest

from cabinet import fly_past_a_pipe, sleeps, wait_for_game, wait_until, wait_until_still
from kioskvm import BTN_TRIGGER, EV_KEY, PANELS

POWER = "/sys/class/drm/card1-Virtual-1/dpms"
SETTINGS = """
[game]
selected = flappy
level = easy
[display]
power_down = always
[kiosk]
idle = 20
sleep = 1
attract_sound = yes
"""


class Service:
    def __init__(self, vm, build):
        self.vm = vm
        stage = vm.scratch()
        subprocess.run(["make", "--silent", "-C", build, "install", f"DESTDIR={stage}"], check=True)
        (stage / "usr/local/etc").mkdir(exist_ok=True)
        (stage / "usr/local/etc/ttycade.conf").write_text(SETTINGS)
        self.panel = vm.plug(PANELS / "pi-touch-1.evemu")
        self.pad = vm.plug(PANELS / "arcade-encoder.evemu")
        vm.sh(f"""set -e
            mount -t tmpfs local /usr/local; cp -r {stage}/usr/local /usr; chmod -R a+rX /usr/local
            # What udev would do.
            chgrp video /dev/dri/*; chgrp input /dev/input/event*; chgrp audio /dev/snd/*
            chmod 660 /dev/dri/* /dev/input/event* /dev/snd/*
            mkdir -p /sbin; ln -sf /usr/sbin/agetty /sbin
            systemctl start getty@tty1
            systemctl enable --no-reload --now ttycade""", seconds=300)
        wait_for_game(vm)

    def property(self, name, unit="ttycade"):
        return self.vm.sh(f"systemctl show --value --property {name} {unit}").strip()

    def pid(self, unit="ttycade"):
        """0 if it is not running. Under emulation this is much quicker than systemctl."""
        status, pids = self.vm.run(f"cat /sys/fs/cgroup/system.slice/{unit}.service/cgroup.procs")
        return int(pids.split()[0]) if status == 0 and pids else 0

    def wait_for_successor(self, pid, unit="ttycade"):
        wait_until(lambda: self.pid(unit) not in (0, pid), "it is not started again")
        wait_for_game(self.vm)


@pytest.fixture(scope="module")
def service(boot, ttycade):
    with boot(systemd=True) as vm:
        yield Service(vm, ttycade.parent)


def test_it_takes_tty1_as_its_own_user_with_no_privilege(service):
    wait_until(lambda: "owner_pid" in service.vm.sh("cat /proc/asound/card0/pcm*p/sub0/status"),
               "the sandbox keeps it from the sound card")
    status = dict(re.findall(r"(\w+):\s*(.*)", service.vm.sh(f"cat /proc/{service.pid()}/status")))
    assert int(status["Uid"].split()[0]) not in (0, 1000)
    assert {"29", "44", "102"} <= set(status["Groups"].split())  # audio, video, input
    assert (int(status["CapBnd"], 16), status["NoNewPrivs"], status["Seccomp"]) == (0, "1", "2")
    assert service.property("ActiveState", "getty@tty1") == "inactive"
    assert service.property("StartLimitIntervalUSec") == "0"
    assert service.property("UnitFileState") == "enabled"


def test_it_comes_back_after_kill_9_and_keeps_its_scores(service):
    def scores():
        listing = service.vm.sh("/usr/local/bin/ttycade --scores --state-dir /var/lib/ttycade")
        return re.findall(r"^ *\d+\. (.*)", listing, re.M)

    def play():
        """The one button starts the game, flaps and retries."""
        fly_past_a_pipe(service.pad, [(EV_KEY, BTN_TRIGGER, 1)], [(EV_KEY, BTN_TRIGGER, 0)])
        return scores()

    before = wait_until(play, "no score is saved", 600)
    pid = service.pid()
    service.vm.sh(f"kill -KILL {pid}")
    service.wait_for_successor(pid)
    assert set(before) <= set(scores())


def test_the_watchdog_ends_a_hang(service):
    """On a copy of the unit that does not wait half a minute."""
    service.vm.sh("""cd /usr/local/lib/systemd/system
        sed 's/^WatchdogSec=.*/WatchdogSec=3/' ttycade.service >impatient.service
        systemctl stop ttycade; systemctl start impatient""", seconds=300)
    try:
        pid = wait_until(lambda: service.pid("impatient"), "it does not start")
        service.vm.run(f"kill -STOP {pid}")
        service.wait_for_successor(pid, "impatient")
    finally:
        service.vm.sh("systemctl stop impatient; systemctl start ttycade", seconds=300)


def test_asleep_it_wakes_only_for_the_watchdog_until_it_is_touched(service):
    vm = service.vm

    def wait_for_power(state, seconds):
        vm.sh(f"until grep -q {state} {POWER}; do sleep 1; done", seconds)

    wait_for_power("Off", 600)  # after a minute of the game's time
    pid = service.pid()
    wait_until_still(vm, pid)
    fed = service.property("WatchdogTimestampMonotonic")
    began, before = time.monotonic(), sleeps(vm, pid)
    wait_until(lambda: service.property("WatchdogTimestampMonotonic") != fed, "no watchdog")
    feeds = 1 + (time.monotonic() - began) // 15
    # Sending the message may itself have to wait for systemd.
    assert sleeps(vm, pid) - before <= 3 * feeds
    wait_until_still(vm, pid)

    service.panel.tap(400, 240)
    wait_for_power("On", 60)
    wait_for_game(vm)
    assert service.pid() == pid
    vm.sh("systemctl stop ttycade", seconds=300)
    assert service.property("Result") == "success"
