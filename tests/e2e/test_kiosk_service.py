"""The program as `make install` leaves it, enabled under the systemd of a QEMU guest."""

import json
import re
import subprocess
import time
from pathlib import Path

import pytest

from cabinet import (fly_past_a_pipe, shows_game, sleeps, wait_for_game, wait_until,
                     wait_until_open, wait_until_still)
from kioskvm import BTN_TRIGGER, EV_KEY, PANELS

POWER = "/sys/class/drm/card1-Virtual-1/dpms"
SETTINGS_FILE = "/usr/local/etc/ttycade.conf"
DROP_IN = Path(__file__).resolve().parents[2] / "data/system/network.conf"
KEYBOARD_DRIVER = "/sys/bus/serio/drivers/atkbd"
SOUND_DRIVER = "/sys/bus/pci/drivers/snd_ens1370"
# What udev would do.
UDEV = """chgrp video /dev/dri/* /dev/fb*; chgrp input /dev/input/event*; chgrp audio /dev/snd/*
    chmod 660 /dev/dri/* /dev/fb* /dev/input/event* /dev/snd/*"""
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
            {UDEV}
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
        listing = service.vm.sh("/usr/local/bin/ttycade --scores")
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


def test_a_second_program_is_told_that_the_service_has_the_display(service):
    wait_for_game(service.vm)
    status, message = service.vm.run("/usr/local/bin/ttycade --backend drm --test-input")
    assert status == 1 and "systemctl stop ttycade" in message and "desktop" not in message


class Patient:
    """The unit with nothing changed but a trace, which would keep the real one from resting."""

    def __init__(self, vm, pictures):
        self.vm, self.pictures = vm, pictures

    def start(self, settings):
        self.configure(settings)
        self.vm.sh("""cd /usr/local/lib/systemd/system
            sed 's|--kiosk|& --trace /var/lib/ttycade/trace|' ttycade.service >traced.service
            systemctl start traced""", seconds=300)
        self.pid = self.vm.sh("systemctl show --value --property MainPID traced").strip()

    def configure(self, settings):
        self.vm.sh(f"cat >/tmp/new <<'END'\n{settings}\nEND\nmv /tmp/new {SETTINGS_FILE}")

    def latest(self):
        lines = self.vm.sh("tail -n 2 /var/lib/ttycade/trace").splitlines()
        if len(lines) < 2:
            return dict(tick=0, scene="", trouble="", buttons={})
        return json.loads(lines[0])

    def trouble(self):
        return self.latest().get("trouble")

    def press(self, panel, label):
        place = wait_until(lambda: self.latest()["buttons"].get(label), f"no {label}")
        shown = self.latest()["tick"]
        wait_until(lambda: self.latest()["tick"] > shown + 60,
                   "the end of the moment in which a question ignores presses")
        panel.tap(*panel.at(*place))

    def wait_to_show(self, brief):
        shots = []

        def picture():
            """The trace runs ahead of the screen, so that must first be seen to change twice."""
            shot = self.vm.screenshot()
            if self.trouble() != brief:
                shots.clear()
            elif shot not in shots:
                shots.append(shot)
            return len(shots) >= 3 and shows_game(self.vm) and shots[-1]

        shot = wait_until(picture, lambda: f"{brief}: {self.journal()}", 120)
        shot.save(self.pictures / f"{brief}.png")
        assert sum(shot.convert("L").histogram()[128:]) > 1000, "the screen is dark"

    def journal(self):
        command = f"journalctl --output cat --identifier ttycade _PID={self.pid}"
        return self.vm.sh(command).splitlines()


def test_trouble_is_shown_logged_once_and_over_when_it_is_mended(service, tmp_path):
    vm, patient = service.vm, Patient(service.vm, tmp_path)
    slot = vm.sh(f"basename {SOUND_DRIVER}/0000:*").strip()
    sound = "[sound]\ndevice = plughw:AudioPCI\n[kiosk]\nsleep = 0\n"
    vm.sh(f"""systemctl stop ttycade
        echo serio0 >{KEYBOARD_DRIVER}/unbind; echo {slot} >{SOUND_DRIVER}/unbind""", seconds=300)
    service.panel.unplug()
    service.pad.unplug()
    try:
        patient.start(sound + "[display]\nmode = 1x1")
        patient.wait_to_show("No touchscreen, pad or keyboard")
        pid = service.pid("traced")
        service.panel = vm.plug(PANELS / "pi-touch-1.evemu")
        vm.sh(UDEV)
        patient.wait_to_show("No sound from plughw:AudioPCI")
        vm.sh(f"echo {slot} >{SOUND_DRIVER}/bind; {UDEV}")
        patient.wait_to_show("Display has no 1x1 mode")
        patient.configure(sound + "[display]\ndevice = Virtual-2")
        patient.wait_to_show("No display Virtual-2")
        vm.sh("cd /sys/class/drm; echo detect >card2-Virtual-2/status; echo change >card2/uevent")
        vm.display = "portrait"
        wait_until(lambda: sum("now" in line for line in patient.journal()) == 2, patient.journal)
        patient.wait_to_show(None)

        journal = patient.journal()
        lines = ["no keyboard, touchscreen or gamepad", "input device again",
                 "cannot open the sound device plughw:AudioPCI", "now plays on plughw:AudioPCI",
                 "has no 1x1 mode", "no display is connected to Virtual-2", "now on Virtual-2"]
        assert [sum(words in line for line in journal) for words in lines] == [1] * len(lines)
        assert len(journal) == len(lines), journal

        # The sandbox lets it use a framebuffer device too.
        patient.configure(sound + "[display]\ndevice = fb0")
        wait_until_open(vm, pid, "/dev/fb0")
        vm.display = "landscape"
        wait_for_game(vm)
        assert service.pid("traced") == pid
    finally:
        vm.sh(f"systemctl stop traced; echo serio0 >{KEYBOARD_DRIVER}/bind", seconds=300)
        service.pad = vm.plug(PANELS / "arcade-encoder.evemu")
        patient.configure(SETTINGS)
        vm.connect("landscape")
        vm.sh(f"{UDEV}; systemctl start ttycade", seconds=300)


def test_the_sandbox_lets_it_host_only_with_the_drop_in(service):
    """On two copies of the unit. The guest has no network card."""
    vm = service.vm

    def lobby_of(unit, predecessor):
        vm.sh(f"systemctl stop {predecessor}; systemctl start {unit}", seconds=300)
        line = wait_until(lambda: vm.run(f"grep -m 1 lobby /var/lib/ttycade/{unit}")[1], "no lobby")
        return json.loads(line)

    vm.sh(f"""cd /usr/local/lib/systemd/system
        sed 's|--kiosk|& --host --trace /var/lib/ttycade/%N|' ttycade.service |
            tee closed.service >open.service
        mkdir open.service.d; cat >open.service.d/network.conf <<'END'\n{DROP_IN.read_text()}END""")
    try:
        assert "scripts/kiosk --network on" in lobby_of("closed", "ttycade")["failure"]
        assert "code" in lobby_of("open", "closed")
        families = service.property("RestrictAddressFamilies", "open").split()
        assert sorted(families) == ["AF_INET", "AF_NETLINK", "AF_UNIX"]
    finally:
        vm.sh("systemctl stop closed open; systemctl start ttycade", seconds=300)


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


def test_bad_settings_are_shown_until_mended_and_the_owner_can_shut_down(service, tmp_path):
    """The last of these tests, since it ends the guest."""
    vm, panel, patient = service.vm, service.panel, Patient(service.vm, tmp_path)
    vm.sh("""systemctl stop ttycade
        printf '[kiosk]\\npin = 4721\\n' >/etc/ttycade.conf; chmod 600 /etc/ttycade.conf""", 300)
    patient.start("[kiosk]\nidle = 3600\n")
    patient.wait_to_show("The settings file cannot be read")
    vm.sh("chmod 644 /etc/ttycade.conf")
    patient.configure("[kiosk]\nidle = 3600\nsleep = 30m\n")
    patient.wait_to_show("Bad setting, line 3: sleep")
    patient.configure("[kiosk]\nidle = 3600\n")
    patient.wait_to_show(None)
    journal = patient.journal()
    lines = ["cannot read /etc/ttycade.conf", "sleep cannot be '30m'"]
    assert [sum(words in line for line in journal) for words in lines] == [1, 1], journal

    def hold_escape():
        vm.key("esc", True)
        try:
            wait_until(lambda: patient.latest()["scene"] == "pin", "no PIN pad")
        finally:
            vm.key("esc", False)

    hold_escape()
    for key in [*"4721", "ret"]:
        vm.press(key)
    patient.press(panel, "POWER")
    patient.press(panel, "SHUT DOWN")
    assert vm.qemu.wait(timeout=300) == 0
    assert "Power down" in (vm.folder / "kernel.log").read_text(errors="replace")
