"""Runs the program with no screen, and works its menus by the labels on their buttons."""

import json
import os
import shutil
import subprocess

FLAP_SECONDS = 0.59  # flapping at this pace holds a bird level, which passes the first pipe
SETTLE_SECONDS = 0.5  # longer than a new screen ignores presses for
# Root can read any file, unless it gives that up.
WITHOUT_PRIVILEGE = ["setpriv", "--bounding-set=-all"] if os.geteuid() == 0 else []


class Headless:
    """Builds up an input script. Runs repeat exactly, so it can look ahead to find a button."""

    def __init__(self, program, folder):
        self.program, self.folder = program, folder
        self.state = folder / "kept"
        self.prefix, self.options = [], []
        self.script, self.seconds = [], 0

    def command(self, *options, state=None):
        return [str(word) for word in [*self.prefix, self.program, "--backend", "headless",
                                       "--seed", 1, "--state-dir", state or self.state, *options]]

    def run(self, *options, status=0, state=None):
        result = subprocess.run(self.command(*options, state=state), capture_output=True,
                                encoding="utf-8", errors="backslashreplace", timeout=120)
        assert result.returncode == status, result.stderr
        return result

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def begin(self, *options):
        self.options, self.script, self.seconds = list(options), [], 0
        return self

    def do(self, *events, then=SETTLE_SECONDS):
        self.script += [f"{self.seconds:.3f} {event}\n" for event in events]
        self.seconds += then
        return self

    def wait(self, seconds):
        return self.do(then=seconds)

    def keys(self, *names):
        for name in names:
            self.do(f"key {name}")
        return self

    def touch(self, x, y):
        return self.do(f"touch 1 down {x} {y}", "touch 1 up")

    def tap(self, *labels):
        for label in labels:
            self.touch(*self.look()["buttons"][label])
        return self

    def earn_a_score(self, event=("touch 1 down 0.5 0.5", "touch 1 up")):
        """In Flappy."""
        for _ in range(7):
            self.do(*event, then=FLAP_SECONDS)
        return self.wait(4)

    def arguments(self):
        script = self.write("input", "".join(self.script))
        return [*self.options, "--input", script, "--ticks", round(self.seconds * 60) + 1]

    def play(self, state=None):
        """Runs the script for real, and returns every line of the trace."""
        trace = self.folder / "trace"
        self.stderr = self.run(*self.arguments(), "--trace", trace, state=state).stderr
        return [json.loads(line) for line in trace.read_text().splitlines()]

    def replay(self, script, *options, ticks):
        """Every line of the trace of an input file."""
        trace = self.folder / "trace"
        self.run("--input", script, "--ticks", ticks, "--trace", trace, *options)
        return [json.loads(line) for line in trace.read_text().splitlines()]

    def look(self):
        """The last line of the trace, from a run that leaves nothing behind."""
        scratch = self.folder / "scratch"
        shutil.rmtree(scratch, ignore_errors=True)
        if self.state.exists():
            shutil.copytree(self.state, scratch)
        return self.play(state=scratch)[-1]

    def screen(self):
        """Runs the script for real, and returns the last frame in ASCII."""
        self.stderr = self.run(*self.arguments(), "--screenshot", self.folder / "shot.txt").stderr
        return (self.folder / "shot.txt").read_text(encoding="utf-8")
