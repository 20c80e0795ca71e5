"""The command line, and the headless backend's files."""

import json
import re
import subprocess

import pytest
from PIL import Image

from games import VARIANTS
from terminal import Terminal


@pytest.mark.parametrize("options, cause, cure", [
    (["--fast"], "--fast", "--help"),
    (["-x"], "-x", "--help"),
    (["--level"], "--level needs a value", "--help"),
    (["--mute=yes"], "--mute takes no value", "--help"),
    (["--level", "silly"], "'silly'", "easy, normal, hard, expert or master"),
    (["--players", "3"], "'3'", "0 to 2"),
    (["--seed", "-1"], "'-1'", "whole number"),
    (["--ticks", "99999999999999999999"], "--ticks", "whole number"),
    (["--date", "2026-02-30"], "'2026-02-30'", "real date"),
    (["--date", "tomorrow"], "'tomorrow'", "like 2026-12-31"),
    (["--rotate", "45"], "'45'", "270"),
    (["--size", "0x9"], "'0x9'", "8192"),
    (["--screenshot", "x.jpg"], "'x.jpg'", ".png"),
    (["--backend", "ncurses", "--size", "80x24"], "--size", "--backend headless"),
    (["chess"], "'chess'", "hockey, brawler or flappy"),
    (["hockey", "flappy"], "'flappy'", "one game"),
    (["hockey", "match", "again"], "'again'", "one variant"),
    (["--option", "table=classic"], "table=classic", "name one"),
    (["--option", "table=glass", "hockey"], "'glass'", "air or classic"),
    (["--option", "table", "hockey"], "table cannot be ''", "air or classic"),
    (["--option", "table=air", "flappy"], "no option 'table'", "--help"),
])
def test_bad_usage_gets_one_line_with_cause_and_cure(headless, options, cause, cure):
    result = headless.run(*options, status=2)
    assert result.stdout == ""
    assert result.stderr.count("\n") == 1
    assert cause in result.stderr and cure in result.stderr


def test_messages_keep_letters_and_lose_control_codes(headless, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    assert "'échecs?[2J'" in headless.run("échecs\x1b[2J", status=2).stderr


def test_output_that_cannot_be_written_is_a_failure(ttycade):
    with open("/dev/full", "w") as full:
        assert subprocess.run([ttycade, "--help"], stdout=full).returncode == 1


@pytest.mark.parametrize("game, keys", [
    ("hockey", {"puck", "mallets"}), ("flappy", {"birds", "flaps"}),
    ("brawler", {"heroes", "robots"})])
def test_a_trace_has_the_promised_keys_and_a_seed_repeats_it(headless, game, keys):
    trace = headless.begin("--players", 0, game).wait(10).play()
    assert [tick["tick"] for tick in trace] == list(range(1, 602))
    assert trace[-1]["scene"] == game
    assert keys | {"paused", "touches", "downs", "score", "over"} <= set(trace[-1])
    assert headless.play() == trace
    assert headless.begin("--players", 0, "--seed", 2, game).wait(10).play() != trace


def test_a_named_game_ends_a_headless_run(headless, tmp_path):
    headless.run("--players", 0, "--trace", tmp_path / "trace", "hockey")
    last = json.loads((tmp_path / "trace").read_text().splitlines()[-1])
    assert last["over"] and max(last["score"]) == 7
    assert headless.run("--scores").stdout == "No scores yet.\n"


def test_rotation_turns_the_whole_picture(headless, tmp_path):
    def shoot(*options):
        headless.run("--ticks", 30, "--screenshot", tmp_path / "shot.png", *options, "hockey")
        return Image.open(tmp_path / "shot.png").convert("RGB")
    plain = shoot("--size", "800x480")
    assert len(plain.getcolors()) > 10
    assert shoot("--size", "480x800", "--rotate", 90) == plain.rotate(-90, expand=True)


@pytest.mark.parametrize("size", ["1x1", "7x3000", "3000x7", "321x241"])
@pytest.mark.parametrize("game", [(), *VARIANTS])
def test_any_size_can_be_drawn(headless, tmp_path, size, game):
    for name in ["shot.png", "shot.txt"]:
        headless.run("--ticks", 3, "--size", size, "--screenshot", tmp_path / name, *game)
    assert "%dx%d" % Image.open(tmp_path / "shot.png").size == size


def test_stats_are_shown(ttycade):
    with Terminal([ttycade, "--mute", "--stats", "hockey"]) as terminal:
        terminal.wait_until(lambda: re.search(r"\d fps [\d.]+ ms", terminal.text()))


@pytest.mark.parametrize("script, complaint", [
    ("0 key a\n1 kye b\n", "input:2: not an event"),
    ("0 touch 1 down 400 240\n", "from 0 to 1"),
    ("2 key a\n1 key b\n", "input:2: earlier"),
])
def test_a_bad_input_file_is_explained(headless, script, complaint):
    assert complaint in headless.run("--input", headless.write("input", script), status=1).stderr


@pytest.mark.parametrize("option", ["--trace", "--screenshot", "--input", "--config"])
def test_a_file_that_is_not_there_is_named(headless, tmp_path, option):
    path = tmp_path / "nowhere" / "x.png"
    assert str(path) in headless.run("--ticks", 1, option, path, status=1).stderr
