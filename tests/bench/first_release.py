"""The first release, which the benchmarks measure today's program against."""

import subprocess
import sys
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
COMMIT = "5f861ed"


def unpack(folder):
    archive = subprocess.run(["git", "-C", TOP, "archive", COMMIT], capture_output=True)
    if archive.returncode != 0:
        sys.exit(f"This benchmark takes release {COMMIT} from git: run it in a full clone.")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
