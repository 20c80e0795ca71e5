"""Results that are pinned in tests/golden, so that a change of rules or looks shows in the diff.
scripts/goldens renews them."""

import hashlib
import json
import os
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from games import VARIANTS

GOLDEN = Path(__file__).resolve().parents[1] / "golden"
ADVICE = "it has changed; if that is meant, run scripts/goldens and look at the diff"
RECORDINGS = sorted(GOLDEN.glob("*.in"))
SCREENS = {"menu": ["--ticks", 200],
           **{f"{game}-{variant}": ["--players", 0, "--ticks", 700, "--date", "2026-01-01",
                                    game, variant]
              for game, variant in VARIANTS}}


def pinned(name, fresh):
    path = GOLDEN / name
    if os.environ.get("TTYCADE_RENEW_GOLDENS"):
        path.write_bytes(fresh)
    return path


def test_long_games_pass_through_the_pinned_states(ttycade):
    printed = subprocess.check_output([ttycade.parent / "tests/arm/replay"])
    assert printed.decode() == pinned("hashes.txt", printed).read_text(), ADVICE


@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda path: path.stem)
def test_recorded_play_ends_as_pinned(headless, recording):
    trace = headless.replay(recording, "--level", "easy", recording.stem, ticks=1800)
    for tick in trace:
        del tick["buttons"]
    digest = hashlib.sha256(json.dumps(trace).encode()).hexdigest()[:16]
    summary = f"hash of the trace: {digest}\nlast tick: {json.dumps(trace[-1])}\n"
    assert max(trace[-1]["score"]) > 0
    assert summary == pinned(f"{recording.stem}.result", summary.encode()).read_text(), ADVICE


@pytest.mark.parametrize("name", SCREENS)
def test_an_ascii_screen_looks_as_pinned(headless, tmp_path, name):
    shot = tmp_path / "shot.txt"
    headless.run("--screenshot", shot, *SCREENS[name])
    assert shot.read_text() == pinned(f"{name}.txt", shot.read_bytes()).read_text(), ADVICE


@pytest.mark.parametrize("name", SCREENS)
def test_a_panel_looks_as_pinned(headless, tmp_path, name):
    shot = tmp_path / "shot.png"
    headless.run("--size", "400x240", "--screenshot", shot, *SCREENS[name])
    golden = Image.open(pinned(f"{name}.png", shot.read_bytes()))
    is_same = Image.open(shot).convert("RGB").tobytes() == golden.convert("RGB").tobytes()
    assert is_same, ADVICE
