#!/usr/bin/python3
"""Runs latency.c with today's pacer and finger code, and with the first release's."""

import subprocess
import tempfile
from pathlib import Path

import first_release
from first_release import COMMIT, TOP

SOURCES = ["arcade/pacer.c", "arcade/controls/pointer.c", "core/fixed.c", "core/rng.c"]
NEWER_SOURCES = ["arcade/refresh.c", "arcade/controls/forecast.c"]
DELAYS = ["Touch event to flip in a swipe, 3 ms frames",
          "The same, with frames of 1.5 to 4.5 ms",
          "A new touch to the first flip after it, 3 ms frames"]


def measure(tree, sources, program, *flags):
    subprocess.run(["cc", "-O2", "-D_GNU_SOURCE", *flags, f"-I{tree}/src", f"-I{TOP}",
                    "-o", program, TOP / "tests/bench/latency.c",
                    *(tree / "src" / name for name in sources), "-lm"], check=True)
    return [float(figure) for figure in subprocess.check_output([program]).split()]


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        first_release.unpack(folder)
        *old_delays, old_missed = measure(folder, SOURCES, folder / "old", "-DFIRST_RELEASE")
        *delays, missed = measure(TOP, SOURCES + NEWER_SOURCES, folder / "new")
    print(f"| Simulated at 60 Hz | Now | Release {COMMIT} | Ratio |\n|---|--:|--:|--:|")
    for label, now, old in zip(DELAYS, delays, old_delays):
        print(f"| {label} | {now:.1f} ms | {old:.1f} ms | {now / old:.2f} |")
    print(f"| Missed flips, with frames of 1.5 to 4.5 ms | {missed:.2f}% | {old_missed:.2f}% | |\n")


if __name__ == "__main__":
    main()
