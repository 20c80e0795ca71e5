#!/usr/bin/python3
"""Usage: frames.py BUILD/tests/bench/frames

Runs that benchmark and the first release's own, and sets each figure beside its target."""

import subprocess
import sys

import first_release
from first_release import COMMIT

FIGURES = ["frame", "copy", "memcpy", "pixman", "SDL2", "slowest"]
# The buffer's shorter side: the rival, and the most that hockey and any other game may cost.
TARGETS = {480: ("pixman", 0.25, 0.5), 1080: ("memcpy", 0.2, 0.6)}


def measure(program):
    lines = subprocess.check_output([program], text=True).splitlines()[1:]
    return {(game, buffer, turn): dict(zip(FIGURES, map(float, figures), strict=True))
            for game, buffer, turn, *figures in map(str.split, lines)}


def shorter_side(trial):
    return min(map(int, trial[1].split("x")))


def verdict(trial, figures):
    if shorter_side(trial) not in TARGETS:
        return ""
    rival, for_hockey, for_others = TARGETS[shorter_side(trial)]
    most = for_hockey if trial[0] == "hockey" else for_others
    return f"{most} x {rival}" + ("" if figures[rival] <= most else ", **missed**")


def main():
    old_program = first_release.build("tests/bench/frames")
    old, new = measure(old_program), measure(sys.argv[1])
    print(f"Release {COMMIT} is in brackets.\n\n"
          "| Game | Buffer | Turn | Frame, µs | x memcpy | x pixman | x SDL2 "
          "| Slowest 1%, x memcpy | Target |\n|---|---|--:|--:|--:|--:|--:|--:|---|")
    for trial in sorted(new, key=shorter_side):
        now, then = new[trial], old[trial]
        cells = [*trial, f"{now['frame']:.0f} ({then['frame']:.0f})",
                 *(f"{now[name]:.2f} ({then[name]:.2f})" for name in FIGURES[2:]),
                 verdict(trial, now)]
        print("|", " | ".join(cells), "|")
    print()


if __name__ == "__main__":
    main()
