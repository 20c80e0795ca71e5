#!/usr/bin/python3
"""The instructions that a frame takes on a Pi's two architectures, counted under qemu-user."""

import subprocess
import sys
import tempfile
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
BUILDS = TOP / "build-check"
EMULATORS = {
    "armhf": ["qemu-arm", "-cpu", "cortex-a7", "-L", BUILDS / "sysroot-armhf"],
    "aarch64": ["qemu-aarch64", "-cpu", "cortex-a53", "-L", BUILDS / "sysroot-arm64"],
}
PLAY = "tests/bench/play"
GAMES = ["hockey", "brawler", "flappy"]
# Width, height and quarter turns: the two official panels, and a television.
SCREENS = [(800, 480, 0), (720, 1280, 1), (1280, 720, 0)]
FRAMES = 3600


def count(plugin, machine, game, screen, frames):
    return int(subprocess.check_output([*EMULATORS[machine], "-plugin", plugin,
                                        BUILDS / machine / PLAY, game,
                                        *map(str, [*screen, frames])]))


def thousands_a_frame(*trial):
    return (count(*trial, FRAMES) - count(*trial, 0)) / FRAMES / 1000


def main():
    for machine in EMULATORS:
        for target in ["generated", PLAY]:
            subprocess.run([TOP / "scripts/variant", machine, target], check=True,
                           stdout=sys.stderr)
    with tempfile.TemporaryDirectory() as folder:
        plugin = Path(folder) / "count.so"
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", "-o", plugin,
                        TOP / "tests/bench/count_instructions.c"], check=True)
        print("Thousands of instructions a frame.\n\n| Game | Buffer | Turn |",
              " | ".join(EMULATORS), "|\n|---|---|--:|--:|--:|")
        for screen in SCREENS:
            width, height, turns = screen
            for game in GAMES:
                counts = (f"{thousands_a_frame(plugin, machine, game, screen):.0f}"
                          for machine in EMULATORS)
                print(f"| {game} | {width}x{height} | {90 * turns} |", " | ".join(counts), "|",
                      flush=True)


if __name__ == "__main__":
    main()
