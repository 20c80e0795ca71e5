"""Every libFuzzer target passes the inputs kept for it, and survives a short run."""

import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
NAMES = sorted(path.stem.removeprefix("fuzz_") for path in HERE.glob("fuzz_*.c"))
RUNS = 10000
# These play a match for each input, so they get fewer inputs, which are long from the start.
MATCH_RUNS = {"packets": 1000, "records": 500}


@pytest.mark.parametrize("name", NAMES)
def test_a_short_run_finds_nothing(name, ttycade, tmp_path):
    runs = MATCH_RUNS.get(name, RUNS)
    command = [ttycade.parent / f"tests/fuzz/fuzz_{name}", "-seed=1", f"-runs={runs}", tmp_path]
    command += ["-len_control=0"] * (name in MATCH_RUNS)
    command += HERE.glob(name)
    command += [f"-dict={words}" for words in HERE.glob(f"{name}.dict")]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert result.returncode == 0, result.stderr[-5000:]
    assert f"Done {runs} runs" in result.stderr
