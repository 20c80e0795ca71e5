#!/usr/bin/python3
"""Usage: tests/bench/pace.py PATH-TO-TTYCADE

Plays in the pixels look in a terminal that keeps up and in one that does not, and prints frames a
second, lag and resident memory; then the mosaic's memory, and how long the first frame waits for
answers. The method is in docs/performance.md.
"""

import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "e2e"))
from images import Graphics  # noqa: E402
from terminal import Terminal  # noqa: E402

# Each gives a picture of 800x480.
PROTOCOLS = {"sixel": ({"sixel": True}, (80, 25)), "PNG": ({"kitty": True}, (80, 24))}
SLOW_BAUD = 4_000_000  # 400 KB a second
SETTLE_SECONDS = 2
PLAY_SECONDS = 4
TICKS_PER_SECOND = 60
PRESSES = 10
STARTS = 9
CLEAR = b"\x1b[2J"
JITTER = random.Random(1)


def bot_play(program, game, look):
    return [program, "--mute", "--seed", "1", "--players", "0", "--look", look, game]


def changes_a_second(program, game):
    """In the same spell of play, by headless screenshots. No other frame is worth sending."""
    first = SETTLE_SECONDS * TICKS_PER_SECOND
    pictures = []
    with tempfile.NamedTemporaryFile(suffix=".png") as file:
        for ticks in range(first, first + PLAY_SECONDS * TICKS_PER_SECOND + 1):
            subprocess.run([*bot_play(program, game, "pixels"), "--backend", "headless",
                            "--size", "400x240", "--ticks", str(ticks), "--screenshot", file.name],
                           stdin=subprocess.DEVNULL, check=True)
            pictures.append(Path(file.name).read_bytes())
    return sum(one != other for one, other in zip(pictures, pictures[1:])) / PLAY_SECONDS


def frames_a_second(terminal):
    start, frames = time.monotonic(), len(terminal.graphics.frames)
    time.sleep(PLAY_SECONDS)
    return (len(terminal.graphics.frames) - frames) / (time.monotonic() - start)


def arrival(terminal, text, since):
    """The time at which `text` next comes."""
    while terminal.output.find(text, since.bytes) < 0:
        if time.monotonic() > since.time + PLAY_SECONDS:
            sys.exit(f"{text} never came")
        time.sleep(0.001)
    return time.monotonic()


def lag(terminal):
    """Milliseconds from Ctrl-L until its repaint starts to arrive."""
    time.sleep(JITTER.uniform(0.3, 0.4))
    pressed = terminal.now()
    terminal.send("\f")
    return 1000 * (arrival(terminal, CLEAR, pressed) - pressed.time)


def resident_megabytes(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def measure(program, game, protocol, baud):
    graphics, size = PROTOCOLS[protocol]
    command = bot_play(program, game, "pixels")
    with Terminal(command, size=size, graphics=Graphics(**graphics), baud=baud) as terminal:
        time.sleep(SETTLE_SECONDS)
        rate = frames_a_second(terminal)
        delay = statistics.median(lag(terminal) for _ in range(PRESSES))
        return rate, delay, resident_megabytes(terminal)


def mosaic_megabytes(program, game):
    command = bot_play(program, game, "mosaic")
    with Terminal(command, size=(120, 35), env={"LANG": "C.UTF-8"}, name="kitty(0.40)") as terminal:
        time.sleep(PLAY_SECONDS)
        return resident_megabytes(terminal)


def first_frame_wait(program, answers):
    """Milliseconds from the questions until the first frame starts to arrive."""
    with Terminal([program, "--mute"], graphics=Graphics(sixel=True), answers=answers) as terminal:
        asked = arrival(terminal, b"\x1b[c", terminal.started)
        return 1000 * (arrival(terminal, CLEAR, terminal.started) - asked)


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    listed = subprocess.check_output([sys.argv[1], "--list-games"], text=True)
    games = [line.split()[0] for line in listed.splitlines()]
    changes = {game: changes_a_second(sys.argv[1], game) for game in games}
    print("                            keeping up     at 400 KB/s")
    print("look    game    changes/s   fps  lag ms     fps  lag ms  resident MB")
    for protocol in PROTOCOLS:
        for game in games:
            fast, slow = (measure(sys.argv[1], game, protocol, baud) for baud in [None, SLOW_BAUD])
            print(f"{protocol:<8}{game:<8}{changes[game]:>9.1f}{fast[0]:>6.1f}{fast[1]:>8.0f}"
                  f"{slow[0]:>8.1f}{slow[1]:>8.0f}{max(fast[2], slow[2]):>13.1f}", flush=True)
    for game in games:
        print(f"{'mosaic':<8}{game:<8}{mosaic_megabytes(sys.argv[1], game):>52.1f}", flush=True)
    print("        target: where it keeps up, a frame for each change; at most 10 MB")
    prompt, silent = (
        statistics.median(first_frame_wait(sys.argv[1], answers) for _ in range(STARTS))
        for answers in [True, False])
    print(f"the first frame waits {prompt:.0f} ms for answers, and {silent:.0f} ms if none comes")
    print("        target: at most 50 ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_CONFIG_HOME=home, XDG_STATE_HOME=home)
        main()
