"""Trophies, the hidden level and the next game, shown on the game in tests/toy."""

import codecs

import pytest

from headless import Headless

HEADER = "ttycade progress 1\n"
BOTH = "toy keen 2026-01-03\ntoy quick 2026-01-03\n"


@pytest.fixture
def arcade(ttycade, tmp_path):
    return Headless(ttycade.parent / "tests/toy/ttycade", tmp_path)


def score(arcade, points, key="space"):
    for _ in range(points):
        arcade.do(f"key {key}", then=0.1)
    return arcade


def start(arcade, *options):
    """By the menu, since a headless run of a named game ends with that game."""
    return arcade.begin(*options).tap("TOY", "PLAY")


def held(arcade):
    lines = (arcade.state / "progress").read_text().splitlines()
    return [line.rsplit(" ", 1)[0] for line in lines[2:]]


def test_a_trophy_is_announced_once_and_saved_before_the_game_ends(arcade):
    assert "NEW TROPHY: KEEN" in score(arcade.begin("toy"), 7).screen()
    assert held(arcade) == ["toy keen"]
    assert "NEW TROPHY" not in arcade.screen()
    assert "NEW TROPHY: QUICK" in score(arcade.begin("toy"), 8).wait(5).screen()
    shelf = arcade.begin().tap("TOY", "2/3").screen()
    assert "[*] KEEN" in shelf and "[ ] MASTER" in shelf


def test_the_end_panel_names_the_first_of_several_trophies(arcade):
    assert "NEW TROPHIES: KEEN +1 MORE" in score(start(arcade), 8).wait(3).screen()


def test_bots_earn_nothing(arcade):
    assert arcade.begin("--players", 0, "toy").wait(3).play()[-1]["score"][0] > 8
    assert not (arcade.state / "progress").exists()


def test_the_hidden_level_is_offered_only_once_it_is_earned(arcade):
    assert "MASTER" not in arcade.begin().tap("TOY", "0/3").screen()
    assert "EASY" in arcade.begin("--level", "expert").tap("TOY", "EXPERT").look()["buttons"]
    arcade.write("kept/progress", HEADER + BOTH)
    assert arcade.tap("MASTER", "EASY", "NORMAL", "HARD", "EXPERT", "PLAY").look()["level"] == 4
    assert "EXPERT" in arcade.begin("--level", "master").tap("FLAPPY").look()["buttons"]


def test_one_press_goes_on_to_the_next_game_and_the_menu_follows(arcade):
    score(start(arcade), 8).wait(3)
    assert {"HARDER", "RETRY"} <= set(arcade.look()["buttons"])
    assert arcade.keys("space").play()[-1]["level"] == 2
    assert "HARD" in arcade.begin().look()["buttons"]


def test_two_people_keep_a_tally_which_a_restart_leaves_alone(arcade):
    start(arcade, "--players", 2)
    for winner in ["space", "enter", "enter"]:
        score(arcade, 2, winner).wait(3).tap("RETRY")
    assert score(arcade, 2).tap("PAUSE", "RESTART").look()["tally"] == [1, 2]


def test_a_kiosk_keeps_trophies_only_for_the_visit(arcade):
    arcade.write("kept/progress", HEADER + BOTH)
    start(arcade, "--kiosk", "--config", arcade.write("kiosk.conf", "[kiosk]\nidle = 8\n"))
    assert "1/3" in score(arcade, 7).wait(3).tap("MENU").look()["buttons"]
    assert "0/3" in arcade.wait(12).touch(0.5, 0.5).tap("TOY").play()[-1]["buttons"]
    assert (arcade.state / "progress").read_text() == HEADER + BOTH


def test_awards_of_a_later_version_survive_a_save(arcade):
    arcade.write("kept/progress", HEADER + "toy unheard_of 2031-01-01\ngolf ace 2031-01-01\n")
    score(arcade.begin("toy"), 7).play()
    assert held(arcade) == ["toy unheard_of", "golf ace", "toy keen"]


@pytest.mark.parametrize("content", [
    codecs.BOM_UTF8 + (HEADER + BOTH).replace("\n", "\r\n").encode(),
    HEADER + "\n  Toy\tKEEN  2026-1-3 # at last\n# so proud\ntoy quick 2026-01-03",
    HEADER + BOTH + BOTH])
def test_an_edited_file_gives_the_clean_result(arcade, content):
    arcade.write("kept/progress", content)
    assert "2/3" in arcade.begin().tap("TOY").play()[-1]["buttons"]
    assert arcade.stderr == ""


def test_a_bad_line_is_named_and_the_rest_are_kept(arcade):
    arcade.write("kept/progress", HEADER + "toy keen 2026-01-03\ntoy quick yesterday\n")
    assert "1/3" in arcade.begin().tap("TOY").play()[-1]["buttons"]
    assert "progress:3: the date" in arcade.stderr
    assert "yesterday" in (arcade.state / "progress.damaged-1").read_text()


def test_a_newer_file_is_left_alone_and_trophies_last_for_the_run(arcade):
    newer = arcade.write("kept/progress", "ttycade progress 2\nanything\n")
    assert "1/3" in score(start(arcade), 7).wait(3).tap("MENU").play()[-1]["buttons"]
    assert newer.read_text() == "ttycade progress 2\nanything\n" and "newer" in arcade.stderr
