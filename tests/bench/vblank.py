#!/usr/bin/python3
"""Usage: vblank.py BUILD/ttycade

Touch event to flip, and missed flips, on a kernel with a real vertical blank, beside the first
release. A finger swipes up and down a hockey table, as in latency.c. It needs an idle machine."""

import getpass
import json
import math
import random
import shutil
import subprocess
import sys
import tempfile
from collections import namedtuple
from itertools import compress
from pathlib import Path
from statistics import mean, median

import first_release
from first_release import COMMIT, TOP

sys.path.append(str(TOP / "tests/e2e"))
import kioskvm  # noqa: E402

# Debian 12's kernel completes a flip at once. This suite's gives virtio a timed vertical blank.
SUITE = "trixie-backports"
SOURCE = ("deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] "
          f"http://deb.debian.org/debian {SUITE} main\n")

# On the panel, well away from the puck.
COLUMN, TOP_ROW, BOTTOM_ROW = 200, 120, 380
REPORTS = 30
REST = 0.25  # seconds between swipes, and up to a refresh more
SWIPES = 80
SETTLING_SWIPES = 16  # while the emulator translates the program, and the pacer finds its place
NEAR_ENOUGH = 1  # table units

Touch = namedtuple("Touch", "time row")
Flip = namedtuple("Flip", "time count x y")  # of the mallet


def private_apt(folder, program, *arguments):
    options = {"Dir::State": folder, "Dir::State::status": "/dev/null", "Dir::Cache": folder,
               "Dir::Etc::SourceList": folder / "sources.list", "Dir::Etc::SourceParts": "-",
               "Acquire::Languages": "none", "APT::Sandbox::User": getpass.getuser()}
    return subprocess.check_output(
        [program, "-q", *(f"-o{name}={value}" for name, value in options.items()), *arguments],
        cwd=folder, text=True)


def unpack_kernel(root):
    """Leaves it as kioskvm does Debian 12's."""
    with tempfile.TemporaryDirectory(dir=root.parent) as name:
        folder, tree = Path(name), Path(name) / "tree"
        (folder / "lists/partial").mkdir(parents=True)
        (folder / "sources.list").write_text(SOURCE)
        private_apt(folder, "apt-get", "update")
        depends = private_apt(folder, "apt-cache", "depends", "linux-image-amd64")
        version = depends.split("Depends: linux-image-")[1].split()[0]
        private_apt(folder, "apt-get", "download",
                    f"linux-binary-{version}", f"linux-modules-{version}")
        for package in folder.glob("*.deb"):
            subprocess.run(["dpkg", "-x", package, tree], check=True)
        (tree / "lib").symlink_to("usr/lib")
        subprocess.run(["/sbin/depmod", "-b", tree, version], check=True)
        (tree / "boot").mkdir(exist_ok=True)
        for copy in ["vmlinux", f"boot/vmlinuz-{version}"]:
            shutil.copy(tree / "lib/modules" / version / "vmlinuz", tree / copy)
        tree.rename(root)


def use_newer_kernel():
    """With one display, whose only mode of 800x480 runs at 60 Hz."""
    kioskvm.CACHE /= SUITE
    kioskvm.BASE_MODULES.remove("virtio_pci")  # it is built in
    kioskvm.DRIVERS = ["vgem", "virtio-gpu"]
    kioskvm.SPARE_MODULES = []
    kioskvm.DISPLAYS = {"landscape": ("virtio-gpu-pci", "card1-Virtual-1")}
    kioskvm.KERNEL_OPTIONS += " video=Virtual-1:800x480@60"
    kioskvm.CACHE.mkdir(parents=True, exist_ok=True)
    if not (kioskvm.CACHE / "kernel").exists():
        unpack_kernel(kioskvm.CACHE / "kernel")


def recording_for(panel):
    """An evemu recording, in which the finger never lifts."""
    rng = random.Random(1)
    time = 1
    ends = [TOP_ROW, BOTTOM_ROW]
    reports = [(time, panel.finger(0, (COLUMN, TOP_ROW), lands=True)
                + [(kioskvm.EV_KEY, kioskvm.BTN_TOUCH, 1)])]
    for _ in range(SETTLING_SWIPES + SWIPES):
        time += REST + rng.random() / 60
        for report in range(1, REPORTS + 1):
            time += 1 / 60
            done = (1 - math.cos(math.pi * report / REPORTS)) / 2
            row = round(ends[0] + done * (ends[1] - ends[0]))
            reports.append((time, [(kioskvm.EV_ABS, kioskvm.ABS_MT_Y, row)]))
        ends.reverse()
    reports.append((time + REST, panel.lifting()))
    return "".join(f"E: {time:.6f} {kind:04x} {code:04x} {value}\n" for time, events in reports
                   for kind, code, value in [*events, (kioskvm.EV_SYN, 0, 0)])


def play(vm, panel, program, logger):
    """Returns the log and the trace. They stay in the guest's memory meanwhile, as 9p is slow."""
    recording = vm.scratch()
    recording.write_text(recording_for(panel))
    vm.sh(f"rm -rf /tmp/trace /tmp/state; cp {program} /tmp/ttycade; cp {recording} /tmp/swipes")
    game = vm.start(f"LD_PRELOAD={logger} /tmp/ttycade --backend drm --mode 800x480 --mute "
                    "--players 2 --seed 1 --state-dir /tmp/state --trace /tmp/trace hockey")
    vm.sh(f"until [ -s /tmp/trace ] || [ ! -e /proc/{game.pid} ]; do sleep 0.1; done")
    if not game.running():
        sys.exit(game.stderr())
    vm.sh(f"evemu-play {panel.node} </tmp/swipes", seconds=600)
    game.signal("TERM")
    game.wait()
    return vm.sh("cat /tmp/flips"), vm.sh("cat /tmp/trace")


def read_log(log, trace):
    touches, flips = [], []
    for kind, time, *numbers in map(str.split, log.splitlines()):
        if kind == "touch":
            touches.append(Touch(float(time), int(numbers[0])))
        elif traced := int(numbers[1]):
            tick = json.loads(trace[trace.rfind("\n", 0, traced - 1) + 1:traced])
            flips.append(Flip(float(time), int(numbers[0]), *tick["mallets"][0]))
    return touches[-SWIPES * REPORTS:], flips


def delays(touches, flips):
    """From each report to the first flip after it in which the mallet has come that far."""
    swipes = [touches[first:first + REPORTS] for first in range(0, len(touches), REPORTS)]
    assert all(swipe[-1].row in (TOP_ROW, BOTTOM_ROW) for swipe in swipes), "reports were lost"
    shown = [[flip for flip in flips if swipe[0].time < flip.time < swipe[-1].time + REST]
             for swipe in swipes]
    column = median(flip.x for flip in flips)
    bottom, top = (median(during[-1].y for during in shown[way::2]) for way in [0, 1])
    # Every seven seconds the idle puck changes sides, and the mallet is held at home for a moment.
    free = [all(abs(flip.x - column) < NEAR_ENOUGH for flip in during) for during in shown]
    assert bottom > top + 100 and mean(free) > 0.5, "the mallet did not follow"
    for swipe, during in compress(zip(swipes, shown), free):
        way = 1 if swipe[-1].row == BOTTOM_ROW else -1
        for touch in swipe:
            place = top + (bottom - top) * (touch.row - TOP_ROW) / (BOTTOM_ROW - TOP_ROW)
            yield next(flip.time - touch.time for flip in during
                       if flip.time > touch.time and (place - flip.y) * way <= NEAR_ENOUGH)


def figures(touches, flips):
    watched = [flip for flip in flips if touches[0].time <= flip.time <= touches[-1].time]
    refreshes = watched[-1].count - watched[0].count
    return (1000 * mean(delays(touches, flips)), 100 * (1 - (len(watched) - 1) / refreshes),
            refreshes / (watched[-1].time - watched[0].time))


def build_logger(logger):
    flags = subprocess.check_output(["pkg-config", "--cflags", "libdrm", "libevdev"], text=True)
    subprocess.run(["cc", "-O2", "-D_GNU_SOURCE", "-shared", "-fPIC", *flags.split(),
                    "-o", logger, TOP / "tests/bench/flip_log.c"], check=True)
    return logger


def main():
    programs = [Path(sys.argv[1]).resolve(), first_release.build("ttycade")]
    use_newer_kernel()
    with kioskvm.Kiosk(share=[program.parent for program in programs]) as vm:
        logger = build_logger(vm.scratch())
        panel = vm.plug(kioskvm.PANELS / "pi-touch-1.evemu")
        (delay, missed, rate), (old_delay, old_missed, _) = (
            figures(*read_log(*play(vm, panel, program, logger))) for program in programs)
        kernel = vm.sh("uname -r").strip()
    print(f"| Linux {kernel} in QEMU, {rate:.2f} Hz | Now | Release {COMMIT} | Ratio |\n"
          "|---|--:|--:|--:|\n"
          f"| Touch event to flip in a swipe | {delay:.1f} ms | {old_delay:.1f} ms "
          f"| {delay / old_delay:.2f} |\n"
          f"| Missed flips | {missed:.2f}% | {old_missed:.2f}% | |")


if __name__ == "__main__":
    main()
