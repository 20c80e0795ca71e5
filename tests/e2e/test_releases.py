"""The two promises, against what each release stored and offered."""

import configparser
import re
import shutil
from pathlib import Path

import pytest

RELEASES = sorted((Path(__file__).resolve().parents[1] / "releases").iterdir())
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)

TRACE_KEYS = {"tick", "scene", "paused", "touches", "downs", "buttons"}
GAME_TRACE_KEYS = {"hockey": {"puck", "mallets"}, "flappy": {"birds", "flaps"},
                   "brawler": {"heroes", "robots", "foes", "street"}}


@pytest.fixture
def stored(headless, release):
    shutil.copytree(release / "state", headless.state)
    return headless


def tables_in(printed):
    return set(printed.strip().split("\n\n"))


def settings_in(printed):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(printed)
    return {(section, *item) for section in parser for item in parser[section].items()}


def expected_settings(release):
    found = settings_in((release / "settings.expected").read_text())
    return {setting for setting in found if setting[:2] != ("display", "backend")}


def test_every_option_is_still_there(headless, release):
    offered = set(re.findall(r"(?m)^  (--[a-z-]+)", headless.run("--help").stdout))
    assert set((release / "options").read_text().split()) <= offered


def test_every_trace_key_is_still_there(headless, release):
    assert TRACE_KEYS <= set(headless.begin().look())
    for game, keys in GAME_TRACE_KEYS.items():
        assert TRACE_KEYS | keys | {"score", "over"} <= set(headless.begin(game).look())


def test_every_setting_and_menu_choice_keeps_its_value(stored, release):
    printed = stored.run("--config", release / "ttycade.conf", "--print-config")
    assert printed.stderr == ""
    assert expected_settings(release) <= settings_in(printed.stdout)


def test_what_the_release_printed_reads_back(headless, release):
    printed = headless.run("--config", release / "settings.expected", "--print-config").stdout
    assert expected_settings(release) <= settings_in(printed)


def test_old_choices_outlive_a_new_one(stored, release):
    options = ["--config", release / "ttycade.conf"]
    stored.begin(*options).tap("HARD").play()
    now = settings_in(stored.run(*options, "--print-config").stdout)
    assert expected_settings(release) - now == {("game", "level", "hard")}


def test_every_score_is_printed_and_the_file_is_left_alone(stored, release):
    assert stored.run("--scores").stdout == (release / "scores.expected").read_text()
    assert (stored.state / "scores").read_bytes() == (release / "state/scores").read_bytes()


def test_every_score_survives_the_first_save(stored, release):
    stored.begin("--players", 2, "--level", "easy", "flappy")
    stored.earn_a_score(["key space", "key enter"]).play()
    assert stored.stderr == ""
    assert (stored.state / "scores").read_text().startswith("ttycade scores 2\n")
    before = tables_in((release / "scores.expected").read_text())
    after = tables_in(stored.run("--scores").stdout)
    [old], [new] = before - after, after - before
    assert new.startswith(old) and new.count("\n") == old.count("\n") + 2


def test_old_scores_show_in_the_menus_tables(stored, release):
    assert "1. JJJ" in stored.begin().tap("HOCKEY", "SCORES").screen()
