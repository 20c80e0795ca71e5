#!/usr/bin/python3
"""Usage: network.py PROGRAM

Two programs play hockey through a relay, on each of several links at once. Each link is in a
network namespace of its own. The rival is the same fingers on one machine.
"""

import contextlib
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path[:0] = [str(Path(__file__).resolve().parents[1] / name) for name in ["e2e", "network"]]
import relay  # noqa: E402
from machines import Machine  # noqa: E402

LINKS = [(2, 0), (50, 1), (100, 5), (200, 10), (300, 20)]  # round trip in ms, and percent lost
JITTER = 0.1  # of the round trip, either way
TICKS = 3600
WARM_UP = 300
JUMP_SECONDS = 0.61
LONGEST_ANSWER = 30  # ticks
MIDDLE_Y = 300


def write_script(folder, seat):
    """A finger jumps to and fro behind the puck, so that the mallet is at rest before each jump."""
    path = folder / f"{seat}.in"
    path.write_text("".join(
        f"{jump * JUMP_SECONDS:.2f} touch 0 {'move' if jump else 'down'} {abs(seat - 0.2)} "
        f"{0.45 + jump % 2 / 10}\n" for jump in range(int(2 * TICKS / 60 / JUMP_SECONDS))))
    return ["--input", path, "--screenshot", folder / f"{seat}.txt"]


def is_in_play(places):
    """Nobody hits the puck, and each foul for that holds the mallets in front of their goals."""
    return places[0][1] != MIDDLE_Y and all(x == places[0][0] for x, _ in places)


def answers(trace, seat):
    """For each jump, the ticks from the one that hears of it to the one that moves the mallet."""
    mallet = [tick["mallets"][seat] for tick in trace]
    jumps = [at for at in range(2, len(trace) - LONGEST_ANSWER)
             if trace[at]["touches"] != trace[at - 1]["touches"]]
    return [next(wait for wait in range(LONGEST_ANSWER) if mallet[at + wait] != mallet[at - 1])
            for at in jumps if is_in_play(mallet[at - 1:at + LONGEST_ANSWER])]


def spread(ticks):
    return f"{statistics.median(ticks):g} ({max(ticks)})"


def play_locally(program, folder):
    subprocess.run([program, "--backend", "headless", "--state-dir", folder, "--players", "2",
                    "--ticks", str(TICKS), "--trace", folder / "trace", *write_script(folder, 0),
                    "hockey"], check=True)
    trace = [json.loads(line) for line in (folder / "trace").read_text().splitlines()]
    return answers(trace[WARM_UP:], 0)


class Match:
    def __init__(self, stack, program, folder, round_trip_ms, loss_percent):
        self.name = f"{round_trip_ms} ms, {loss_percent}% lost"
        machine = stack.enter_context(Machine(program, folder))
        round_trip = round_trip_ms / 1000
        self.relay = stack.enter_context(relay.Relay(
            machine, round_trip, JITTER * round_trip, loss_percent / 100, repeats=0))
        self.sides = [machine.headless("--code", "4721", *write_script(folder, seat), *role)
                      for seat, role in enumerate([["--host", "hockey"],
                                                   ["--join", relay.ADDRESS]])]

    def mark(self):
        return time.monotonic(), dict(self.relay.bytes_from), [len(s.trace()) for s in self.sides]

    def row(self, start, end):
        traces = [side.trace()[a:b] for side, a, b in zip(self.sides, start[2], end[2])]
        assert all(trace[-1]["link"] in ["up", "quiet"] for trace in traces), self.name
        rollbacks = max(trace[-1]["rollbacks"] - trace[0]["rollbacks"] for trace in traces)
        waits = max((trace[-1]["waits"] - trace[0]["waits"]) / len(trace) for trace in traces)
        rate = max(end[1][side] - start[1][side] for side in end[1]) / (end[0] - start[0])
        ticks = answers(traces[0], 0) + answers(traces[1], 1)
        return f"| {self.name} | {spread(ticks)} | {rollbacks} | {waits:.2%} | {rate / 1000:.1f} |"


def main():
    program = Path(sys.argv[1]).resolve()
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        print("| Round trip | Ticks until the mallet moves: median (worst) | Rollbacks "
              "| Ticks spent waiting | KB/s each way |\n|---|--:|--:|--:|--:|")
        print(f"| One machine | {spread(play_locally(program, folder))} | | | |")
        matches = [Match(stack, program, folder / str(link[0]), *link) for link in LINKS]
        for match in matches:
            match.sides[0].wait_for_trace(lambda tick: tick.get("confirmed", [0])[0] >= WARM_UP)
        starts = [match.mark() for match in matches]
        time.sleep(TICKS / 60)
        ends = [match.mark() for match in matches]
        print(*map(Match.row, matches, starts, ends), "", sep="\n")


if __name__ == "__main__":
    main()
