"""Hockey through the whole program."""

import json
from pathlib import Path

import pytest

from games import VARIANTS_OF

CASES = Path(__file__).resolve().parents[1] / "cases"
SERVED = [452, 300]


def mashing(headless, seconds, *first):
    presses = [f"{count * 0.15:.2f} key space" for count in range(int(seconds / 0.15))]
    return headless.write("mash.in", "\n".join([*first, *presses]) + "\n")


@pytest.mark.parametrize("left_out", ["click", "key space"])
def test_a_mouse_player_strikes_by_key_or_by_click(headless, left_out):
    lines = (CASES / "mouse-strike.in").read_text().splitlines(keepends=True)
    script = headless.write("strike.in", "".join(line for line in lines if left_out not in line))
    trace = headless.replay(script, "--size", "800x480", "hockey", ticks=150)
    assert trace[55]["puck"] == SERVED
    assert max(tick["puck"][0] for tick in trace) > 700


@pytest.mark.parametrize("held", [[], ["0 keydown d"]], ids=["space", "d and space"])
def test_mashing_loses_and_the_match_ends(headless, held):
    trace = headless.replay(mashing(headless, 150, *held), "hockey", ticks=9000)
    assert next(tick for tick in trace if tick["over"])["score"][1] == 7


@pytest.mark.parametrize("size", ["80x24", "400x240"])
@pytest.mark.parametrize("variant", VARIANTS_OF["hockey"])
def test_bots_play_a_variant_to_its_end(headless, tmp_path, variant, size):
    shot = tmp_path / ("shot.txt" if size == "80x24" else "shot.png")
    headless.run("--players", 0, "--level", "easy", "--option", "goals=3", "--size", size,
                 "--ticks", 15000, "--screenshot", shot, "--trace", tmp_path / "trace",
                 "hockey", variant)
    trace = map(json.loads, (tmp_path / "trace").read_text().splitlines())
    assert max(next(tick for tick in trace if tick.get("over"))["score"]) == 3


def test_a_tap_on_a_portrait_chooses_that_opponent(headless):
    last = headless.replay(CASES / "portrait.in", "--size", "800x480", ticks=60)[-1]
    assert last["scene"] == "menu" and "EXPERT" in last["buttons"]
