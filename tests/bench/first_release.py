"""The first release, which the benchmarks measure today's program against."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
COMMIT = "5f861ed"
KEPT = TOP / "build-check/first-release"


def unpack(folder):
    archive = subprocess.run(["git", "-C", TOP, "archive", COMMIT], capture_output=True)
    if archive.returncode != 0:
        sys.exit(f"This benchmark takes release {COMMIT} from git: run it in a full clone.")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)


def build(target):
    """Makes one of its programs, which is kept for the next run, and returns the path."""
    if not KEPT.exists():
        KEPT.parent.mkdir(exist_ok=True)
        unpacked = Path(tempfile.mkdtemp(dir=KEPT.parent))
        unpack(unpacked)
        unpacked.rename(KEPT)
    for goal in ["all", target]:
        subprocess.run([KEPT / "scripts/build", KEPT / "build"], check=True, stdout=sys.stderr,
                       env={"PATH": os.environ["PATH"], "TTYCADE_TARGET": goal})
    return KEPT / "build" / target
