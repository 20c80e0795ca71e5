#!/usr/bin/python3
"""Peak resident memory in 30 s of each game at 1920x1080, beside the frame that it fills."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

FRAME_KIB = 1920 * 1080 * 4 // 1024
TICKS = 1800


def peak_kib(program, game, folder):
    command = [program, "--backend", "headless", "--config", os.devnull, "--state-dir", folder,
               "--size", "1920x1080", "--audio-device", "null", "--players", "0", "--seed", "1",
               "--trace", "/dev/stdout", game]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        for _ in range(TICKS):
            process.stdout.readline()
        status = Path(f"/proc/{process.pid}/status").read_text()
        process.kill()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1])


def main():
    print("game     MB beside the scanout buffer   x that buffer")
    with tempfile.TemporaryDirectory() as folder:
        for line in subprocess.check_output([sys.argv[1], "--list-games"], text=True).splitlines():
            game = line.split()[0]
            own = peak_kib(sys.argv[1], game, folder) - FRAME_KIB
            print(f"{game:8} {own * 1024 / 1e6:28.1f} {own / FRAME_KIB:15.2f}")


if __name__ == "__main__":
    main()
