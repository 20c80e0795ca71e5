"""ttycade running in the QEMU kiosk, watched through its trace.

    def test_a_tap_flaps(kiosk, ttycade):
        panel = kiosk.plug(PANELS / "pi-touch-1.evemu")
        game = Cabinet(kiosk, ttycade, "flappy")
        panel.tap(*panel.at(0.5, 0.5))
        game.wait_for(lambda tick: tick["flaps"] == 1)
"""

import json
import re
import time

from kioskvm import PATIENCE


def wait_until(condition, what, seconds=PATIENCE):
    """Returns the first true result of `condition`. `what` may be a function, to be called late."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out: {what() if callable(what) else what}"
        time.sleep(0.05)
    return result


class Trace:
    """A --trace file that is still being written."""

    def __init__(self, path):
        self.path, self.offset, self.ticks = path, 0, []

    def read(self):
        """Every tick so far."""
        if self.path.exists():
            with open(self.path, "rb") as file:
                file.seek(self.offset)
                whole_lines = file.read().rpartition(b"\n")
            self.offset += len(whole_lines[0] + whole_lines[1])
            self.ticks += map(json.loads, whole_lines[0].splitlines())
        return self.ticks


class Cabinet:
    """Starts the program on tty1 with a fresh state folder, and waits for its first tick."""

    def __init__(self, vm, program, arguments="", config=None, state=None, prefix="", wait=True):
        self.vm = vm
        self.trace = Trace(vm.scratch())
        self.state = state or vm.scratch()
        self.state.mkdir(exist_ok=True)
        if config is not None:
            settings = vm.scratch()
            settings.write_text(config)
            arguments = f"--config {settings} {arguments}"
        self.process = vm.start(f"{prefix} {program} --backend drm --trace {self.trace.path} "
                                f"--state-dir {self.state} {arguments}")
        if wait:
            self.wait_for(lambda tick: True)

    def ticks(self):
        return self.trace.read()

    def latest(self):
        return self.ticks()[-1]

    def wait_for(self, condition, seconds=PATIENCE, since=None):
        """The first tick that meets the condition, from the latest (or from index `since`) on."""
        start = max(0, len(self.ticks()) - 1) if since is None else since

        def look():
            nonlocal start
            running = self.process.running()
            fresh = self.ticks()[start:]
            start += len(fresh)
            found = next(filter(condition, fresh), None)
            assert found or running, f"exited {self.process.wait()}: {self.process.stderr()}"
            return found

        return wait_until(look, lambda: f"{self.ticks()[-1:]} {self.process.stderr()}", seconds)

    def stop(self):
        """Ends it as systemd would, and checks that it goes cleanly."""
        self.process.signal("TERM")
        assert self.process.wait() == 0, self.process.stderr()

    def settle(self, ticks=15):
        """Lets it run on, so that anything already sent has had its effect."""
        goal = len(self.ticks()) + ticks
        wait_until(lambda: len(self.ticks()) >= goal, "no more ticks")
        return self.latest()

    def press(self, panel, label):
        """Taps the button with that label, once it is shown."""
        place = self.wait_for(lambda tick: label in tick["buttons"])["buttons"][label]
        panel.tap(*panel.at(*place))


def switches(vm, pid):
    """How often any thread of a process has been taken off the processor, asleep or spinning."""
    counts = re.findall(r"ctxt_switches:\s*(\d+)", vm.sh(f"cat /proc/{pid}/task/*/status"))
    return sum(map(int, counts))


def sleeps(vm, pid):
    """How often its threads have gone to sleep, and so been woken, however busy the machine is."""
    status = vm.sh(f"cat /proc/{pid}/task/*/status")
    return sum(map(int, re.findall(r"\bvoluntary_ctxt_switches:\s*(\d+)", status)))


def wait_until_open(vm, pid, path):
    wait_until(lambda: f" {path}\n" in vm.run(f"ls -l /proc/{pid}/fd")[1], f"{path} is not opened")


def wait_until_still(vm, pid):
    """Waits for a whole second in which a process does not run. A trace would keep it ticking."""
    def still():
        before = switches(vm, pid)
        time.sleep(1)
        return switches(vm, pid) == before

    wait_until(still, "it keeps running")


def fly_past_a_pipe(device, press, release):
    """Flaps at the pace of level flight for long enough to pass the first pipe, then stops."""
    device.send([press, release] * 8, interval=0.305)


def shows_game(vm):
    """Whether the screen has colour in it, which the console's grey text does not."""
    return vm.screenshot().convert("HSV").getchannel("S").getextrema()[1] > 100


def wait_for_game(vm):
    wait_until(lambda: shows_game(vm), "the game is not on the screen")


def wait_for_console(vm, vt=1):
    """Waits until what is printed on that VT can be seen."""
    def lit():
        return sum(vm.screenshot().convert("L").histogram()[128:])

    wait_until(lambda: not shows_game(vm), "the game is still on the screen")
    vm.sh(f"printf '\\033c' >/dev/tty{vt}")
    wait_until(lambda: lit() < 100, "the console does not clear")
    vm.sh(f"seq 1000 1100 | xargs >/dev/tty{vt}")
    wait_until(lambda: lit() > 1000 and not shows_game(vm), "the console shows no text")


def near(point, expected, tolerance=0.015):
    return all(abs(a - b) <= tolerance for a, b in zip(point, expected))
