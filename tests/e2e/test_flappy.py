"""Flappy through the whole program: from keys and fingers to the trace."""

import json
import shutil
import subprocess

import pytest

from games import VARIANTS_OF
from terminal import Terminal

DEMO = ["--players", "0", "--seed", "2"]


@pytest.fixture
def play(ttycade, tmp_path):
    """Runs Flappy headless on a script of events, and returns the trace."""
    def run(*events, options=(), ticks=600):
        script, trace = tmp_path / "input.txt", tmp_path / "trace.jsonl"
        script.write_text("".join(f"{event}\n" for event in events))
        subprocess.run([ttycade, "--backend", "headless", "--ticks", str(ticks), *options,
                        "--input", script, "--trace", trace, "flappy"], check=True, timeout=60)
        return [json.loads(line) for line in trace.read_text().splitlines()]
    return run


def tap(seconds, x=0.5, y=0.5):
    return [f"{seconds} touch 1 down {x} {y}", f"{seconds + 0.001} touch 1 up {x} {y}"]


def heights(trace, seat=0):
    return [tick["birds"][seat][1] for tick in trace]


@pytest.mark.parametrize("events", [
    ["0.505 keydown space", "0.506 keyup space"],
    ["0.505 keydown space", "1.5 keyup space"],
    ["0 key space"],
    tap(0.505),
], ids=["inside one tick", "held", "on the first tick", "touch"])
def test_one_press_is_one_flap_that_rises_105(play, events):
    trace = play(*events)
    assert trace[-1]["flaps"] == 1
    assert max(heights(trace)) == pytest.approx(360 + 105, abs=0.01)
    assert trace[-1]["over"]


def test_a_tap_while_paused_does_not_flap_and_resuming_counts_down(play):
    pause = play(ticks=1)[0]["buttons"]["PAUSE"]
    events = tap(0.5) + tap(0.7, *pause)
    panel = play(*events, ticks=60)[-1]
    assert panel["paused"]
    assert {"RESUME", "RESTART", "MUSIC ON", "EFFECTS ON", "MENU"} <= set(panel["buttons"])

    trace = play(*events, *tap(1.5, 0.05, 0.5), *tap(2, *panel["buttons"]["RESUME"]), *tap(2.5))
    assert set(heights(trace[60:180])) == {panel["birds"][0][1]}
    assert trace[-1]["flaps"] == 1
    assert trace[-1]["over"]


@pytest.mark.parametrize("seat, events", [
    (0, tap(0.5, x=0.25)), (1, tap(0.5, x=0.75)), (0, ["0.5 key space"]), (1, ["0.5 key enter"]),
])
def test_each_racer_has_half_the_screen_and_a_key(play, seat, events):
    trace = play(*events, options=["--players", "2"], ticks=60)
    assert max(heights(trace, seat)) > 460
    assert set(heights(trace, 1 - seat)) == {360}


def test_a_second_player_joins_on_the_ready_screen(play):
    trace = play("0.5 key 2", ticks=60)
    assert [len(trace[0]["birds"]), len(trace[-1]["birds"])] == [1, 2]


def test_the_game_is_the_same_on_any_screen_at_any_frame_rate(play, ttycade, tmp_path):
    expected = heights(play(options=DEMO, ticks=120))
    assert len(set(expected)) > 20
    assert heights(play(options=[*DEMO, "--size", "720x1280"], ticks=120)) == expected

    command = [ttycade, "--backend", "ncurses", "--mute", *DEMO, "flappy"]
    with Terminal(command, tmp_path, baud=115200) as terminal:
        terminal.wait_for_trace(lambda tick: tick["tick"] >= 120)
        assert heights(terminal.trace()[:120]) == expected


@pytest.mark.parametrize("size, picture", [("80x24", "end.txt"), ("800x480", "end.png")])
@pytest.mark.parametrize("variant", VARIANTS_OF["flappy"])
def test_a_bot_flies_each_variant_to_its_end(headless, tmp_path, variant, size, picture):
    trace = headless.replay(headless.write("none", ""), "--players", 0, "--date", "2026-01-02",
                            "--size", size, "--screenshot", tmp_path / picture, "flappy", variant,
                            ticks=20000)
    assert trace[-1]["over"] and trace[-1]["score"][0] >= 40 and "RETRY" in trace[-1]["buttons"]


def test_two_racers_keep_their_tally_through_a_retry(headless):
    headless.begin("--players", 2).keys("right", "right", "enter").earn_a_score(["key space"])
    assert "PIPES 1-0, RACES WON 1-0" in headless.screen()
    shutil.rmtree(headless.state)  # or the script's second run would find Flappy chosen already
    ready = headless.keys("enter").screen()
    assert "RACES WON 1-0" in ready and "RETRY" not in ready
