"""ttycade running in the QEMU kiosk, watched through its trace.

    def test_a_tap_flaps(kiosk, ttycade):
        panel = kiosk.plug(PANELS / "pi-touch-1.evemu")
        game = Cabinet(kiosk, ttycade, "flappy")
        panel.tap(*panel.at(0.5, 0.5))
        game.wait_for(lambda tick: tick["flaps"] == 1)
"""

import json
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
