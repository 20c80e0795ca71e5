#!/usr/bin/python3
"""Usage: tests/bench/terminal.py PATH-TO-TTYCADE

Runs ttycade and Debian's ninvaders in turn in the same 80x24 pty, and prints their costs side by
side. The method is in docs/terminal.md.
"""

import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "e2e"))
from terminal import Terminal  # noqa: E402

ROUNDS = 3
PLAY_SECONDS = 6
IDLE_SECONDS = 3
PRESSES = 100
STARTS = 9
SERIAL_LINE = 115200
JITTER = random.Random(1)


def scheduling(terminal):
    """Seconds on a processor, and times put on one, of all threads."""
    tasks = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
    rows = [[int(word) for word in path.read_text().split()] for path in tasks]
    return sum(row[0] for row in rows) / 1e9, sum(row[2] for row in rows)


def resident_megabytes(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def watch(terminal, seconds):
    start, (cpu, wakes) = terminal.now(), scheduling(terminal)
    time.sleep(seconds)
    end, (cpu_after, wakes_after) = terminal.now(), scheduling(terminal)
    elapsed = end.time - start.time
    return {"bytes": (end.bytes - start.bytes) / elapsed / 1000,
            "cpu": 100 * (cpu_after - cpu) / elapsed,
            "wakes": (wakes_after - wakes) / elapsed,
            "memory": resident_megabytes(terminal)}


def sighting(pattern, rows):
    """Observes where `pattern` is on the screen, and what it matched."""
    def observe(screen):
        for y in rows:
            line = "".join([screen.buffer[y][x].data for x in range(screen.columns)])
            if match := re.search(pattern, line):
                return match.start(), match[0]
        return None
    return observe


def delays(terminal, keys, observe, gap):
    """Milliseconds from each key to the bytes that show its effect."""
    presses = []
    for key in keys:
        time.sleep(gap + JITTER.uniform(0, 0.04))
        presses.append(terminal.now())
        terminal.send(key)
    time.sleep(0.5)
    changes = terminal.first_changes(presses, observe)
    if len(changes) < len(keys):
        sys.exit(f"only {len(changes)} of {len(keys)} keys showed:\n{terminal.text()}")
    return [1000 * (change.time - press.time) for press, change in zip(presses, changes)]


def p95(*sources, count=PRESSES):
    """For each source of delays, the 95th percentile of at least `count`. They take turns."""
    samples = [[] for _ in sources]
    while min(map(len, samples)) < count:
        for source, sample in zip(sources, samples):
            sample += source()
    return [statistics.quantiles(sample, n=20)[-1] for sample in samples]


class Program:
    """`command` starts a game that keys can steer, and shows `landmark` in its first frame."""

    def first_frame(self):
        with Terminal(self.command) as terminal:
            terminal.wait_for_text(self.landmark)
            shown, = terminal.first_changes(
                [terminal.started],
                lambda screen: any(self.landmark in row for row in screen.rows()) or None)
            return 1000 * (shown.time - terminal.started.time)

    def idle_wakes(self):
        with self.steered() as terminal:
            terminal.press("p")
            time.sleep(1)
            return watch(terminal, IDLE_SECONDS)["wakes"]


class Ninvaders(Program):
    landmark = "Press SPACE"

    def __init__(self):
        program = shutil.which("ninvaders", path=os.environ["PATH"] + ":/usr/games")
        self.command = [program or sys.exit("install the ninvaders package first")]

    def steered(self):
        terminal = Terminal(self.command)
        terminal.wait_for_text(self.landmark)
        terminal.press("space")
        terminal.wait_for_text("Lives")
        return terminal

    def play(self):
        with self.steered() as terminal:
            return watch(terminal, PLAY_SECONDS)

    def moves(self):
        """The ship. It is over before the first bomb can land."""
        with self.steered() as terminal:
            return delays(terminal, ["\x1bOC", "\x1bOD"] * 5, sighting(r"/-\^-", [22]), 0.1)


class Ttycade(Program):
    landmark = "pause"

    def __init__(self, path):
        self.program = [path, "--backend", "ncurses", "--mute"]
        self.command = [*self.program, "--seed", 1, "--players", 2, "hockey"]

    def steered(self, **options):
        terminal = Terminal(self.command, **options)
        terminal.wait_for_text(self.landmark)
        return terminal

    def play(self, game, seed):
        with Terminal([*self.program, "--seed", seed, "--players", 0, game]) as terminal:
            time.sleep(1)
            return watch(terminal, PLAY_SECONDS)

    def moves(self, baud=None):
        """A mallet, from rest. It is over before the clock takes the puck away."""
        keys = ["\x1b[D", "\x1b[D", "\x1b[C", "\x1b[C"] * 5
        with self.steered(baud=baud) as terminal:
            time.sleep(0.5)
            return delays(terminal, keys, sighting("%%%", range(10, 14)), 0.22)

    def flaps(self):
        """The hint names whichever flapped last, key or mouse, and it is the end of its frame.

        The first flight lets the look settle, which costs a repaint, and is not counted.
        """
        keys = [" ", "\x1b[<0;40;12M"] * 3
        flights = []
        with Terminal([*self.program, "--level", "easy", "flappy"], baud=SERIAL_LINE) as terminal:
            for _ in range(7):
                terminal.wait_for_text("flap:")
                time.sleep(0.5)
                terminal.click(40, 12)
                flights.append(delays(terminal, keys, sighting("click|SPACE", [23]), 0.25))
                terminal.wait_for_text("MENU")
                time.sleep(0.5)
                terminal.press("enter")
        return sum(flights[1:], [])


def report(name, ours, theirs, target):
    ratio = f"{ours / theirs:.2f}" if theirs else ""
    theirs = f"{theirs:.1f}" if theirs else ""
    print(f"{name:<42}{ours:>8.1f}{theirs:>11}{ratio:>7}  {target}", flush=True)


def compare_play(ttycade, ninvaders):
    listed = subprocess.check_output([*ttycade.program, "--list-games"], text=True)
    games = [line.split()[0] for line in listed.splitlines()]
    runs = {name: [] for name in ["ninvaders", *games]}
    for seed in range(1, ROUNDS + 1):
        runs["ninvaders"].append(ninvaders.play())
        for game in games:
            runs[game].append(ttycade.play(game, seed))

    def mean(name, figure):
        return statistics.mean(run[figure] for run in runs[name])
    for game in games:
        report(f"{game}: KB a second", mean(game, "bytes"), mean("ninvaders", "bytes"),
               "ratio <= " + ("0.15" if game == "hockey" else "0.5"))
    for game in games:
        report(f"{game}: % of a core", mean(game, "cpu"), mean("ninvaders", "cpu"), "ratio <= 1")
    report("resident MB, the largest", max(mean(game, "memory") for game in games),
           mean("ninvaders", "memory"), "<= 6")


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    ttycade, ninvaders = Ttycade(sys.argv[1]), Ninvaders()
    print(f"{'In a terminal, 80x24, 256 colours':<42} ttycade  ninvaders  ratio  target")
    compare_play(ttycade, ninvaders)
    starts = [(ttycade.first_frame(), ninvaders.first_frame()) for _ in range(STARTS)]
    report("first frame, ms", *map(statistics.median, zip(*starts)), "ratio < 1")
    report("wake-ups a second, paused", ttycade.idle_wakes(), ninvaders.idle_wakes(), "0")
    report("key to screen, p95 ms", *p95(ttycade.moves, ninvaders.moves), "ratio <= 1")
    slow = p95(lambda: ttycade.moves(SERIAL_LINE), ttycade.flaps, count=PRESSES // 5)
    for name, delay in zip(["a mallet", "a flap"], slow):
        report(f"the same at 115,200 baud: {name}", delay, None, "<= 150")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_CONFIG_HOME=home, XDG_STATE_HOME=home)
        main()
