"""The same program on a Raspberry Pi's two architectures, cross-built and run under qemu-user."""

import contextlib
import subprocess
from functools import cache
from pathlib import Path

import pytest
from PIL import Image

import matches
import relay
from machines import Machine, Program, waiting

TOP = Path(__file__).resolve().parents[2]
BUILDS = TOP / "build-check"
EMULATORS = {
    "aarch64": ["qemu-aarch64", "-cpu", "cortex-a53", "-L", BUILDS / "sysroot-arm64"],
    "armhf": ["qemu-arm", "-cpu", "cortex-a7", "-L", BUILDS / "sysroot-armhf"],
}
GAMES = [line.split()[0] for line in subprocess.check_output(
    [BUILDS / "native/ttycade", "--list-games"], text=True).splitlines()]
# These measure win rates, which need every seed and would take many minutes here. They follow from
# the games' states, which are compared below.
WIN_RATES = {"test_brawler_blind", "test_brawler_play", "test_flappy_course",
             "test_hockey_blind", "test_hockey_opponents"}
UNIT_TESTS = sorted({path.stem for path in TOP.glob("tests/unit/test_*.c")} - WIN_RATES)
LONGEST_MATCH = 120  # seconds

# One worker takes each machine, so that no two build in one folder.
AARCH64, ARMHF, NATIVE = (pytest.param(machine, marks=pytest.mark.xdist_group(machine))
                          for machine in ["aarch64", "armhf", "native"])


def run(*command, cwd=None):
    result = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                            text=True, errors="replace", timeout=3600)
    assert result.returncode == 0, result.stdout[-5000:]
    return result.stdout


@cache
def build(variant, *target):
    run(TOP / "scripts/variant", variant, *target)


def run_built(variant, program, *arguments):
    emulator = EMULATORS.get(variant.removesuffix("-O0"), [])
    return run(*emulator, BUILDS / variant / program, *arguments, cwd=BUILDS / variant)


def hashes(variant):
    lines = run_built(variant, "tests/arm/replay").splitlines()
    assert len({line.split()[-1] for line in lines}) == len(lines) > 0
    return lines


@pytest.mark.parametrize("machine", [AARCH64, ARMHF])
def test_long_games_pass_through_the_same_states(machine):
    build(machine)
    assert hashes(machine) == hashes("native")


@pytest.mark.parametrize("machine", [AARCH64, ARMHF, NATIVE])
def test_and_the_same_without_optimisation(machine):
    build(f"{machine}-O0", "replay")
    assert hashes(f"{machine}-O0") == hashes("native")


@pytest.mark.parametrize("machine", [AARCH64, ARMHF])
@pytest.mark.parametrize("game", GAMES)
def test_the_whole_program_draws_the_same_picture(machine, game, tmp_path):
    build(machine)
    for variant in [machine, "native"]:
        run_built(variant, "ttycade", "--backend", "headless", "--players", "0", "--seed", "1",
                  "--ticks", "120", "--size", "480x800", "--rotate", "90",
                  "--screenshot", tmp_path / f"{variant}.png", game)
    ours, theirs = (Image.open(tmp_path / f"{variant}.png") for variant in ["native", machine])
    assert ours.tobytes() == theirs.tobytes()


@contextlib.contextmanager
def match_on_a_bad_link(machine, folder, script, game):
    """Gives the host, which is native, and the guest, which is emulated."""
    def options(seat):
        (folder / f"{seat}.in").write_text(script(seat, LONGEST_MATCH))
        return ["--code", "4721", "--input", folder / f"{seat}.in"]

    with Machine(BUILDS / "native/ttycade", folder) as den, relay.Relay(den) as link:
        host = waiting(den.headless("--host", "--seed", 1, *options(0), game))
        guest = den.enter_context(Program(
            [*den.prefix, *EMULATORS[machine], BUILDS / machine / "ttycade", "--backend",
             "headless", "--screenshot", folder / "cells.txt", "--join", relay.ADDRESS,
             *options(1)], folder))
        yield host, guest
    assert link.lost > 0


@pytest.mark.parametrize("machine", [ARMHF])
def test_it_plays_this_machine_on_a_bad_link(machine, tmp_path):
    """All at once, since they run by the clock. Only the race is short enough to finish."""
    build(machine)
    with contextlib.ExitStack() as stack:
        race, *others = (
            stack.enter_context(match_on_a_bad_link(machine, tmp_path / game, script, game))
            for script, game in [(matches.taps, "flappy"), (matches.taps, "brawler"),
                                 (matches.sweep, "hockey")])
        matches.assert_same_result(*(matches.to_the_end(side, LONGEST_MATCH) for side in race))
        for host, guest in others:
            host.wait_for_trace(lambda tick: tick.get("confirmed", [0])[0] >= 360, LONGEST_MATCH)
            matches.assert_agree(host.trace(), guest.trace())


@pytest.mark.parametrize("machine", [ARMHF])
def test_time_has_64_bits(machine):
    build(machine)
    symbols = run("arm-linux-gnueabihf-nm", "--undefined-only", BUILDS / machine / "ttycade")
    assert "__time64@" in symbols and " time@" not in symbols


@pytest.mark.parametrize("machine", [AARCH64, ARMHF])
@pytest.mark.parametrize("name", UNIT_TESTS)
def test_unit(machine, name):
    build(machine)
    assert "[  PASSED  ]" in run_built(machine, f"tests/unit/{name}")
