"""A game that is only in tests/toy, and one row, turns up everywhere."""

import shutil
import subprocess

import pytest

from games import GAMES
from headless import Headless
from test_option_table import completer

TOYS = ["toy", "pinball", "snake", "invaders", "bricks"]


@pytest.fixture
def arcade(ttycade, tmp_path):
    return Headless(ttycade.parent / "tests/toy/ttycade", tmp_path)


def press(arcade, times, *keys):
    for _ in range(times):
        arcade.do(*[f"key {key}" for key in keys or ["space"]], then=0.1)
    return arcade.wait(5)


def test_it_is_listed_and_in_the_help(arcade):
    assert "\ntoy sprint marathon\n" in arcade.run("--list-games").stdout
    assert "  toy sprint marathon\n      --option worth=single|double\n" in arcade.run("-h").stdout


def test_bash_completes_it(arcade, tmp_path):
    complete = completer(arcade.program, tmp_path)
    assert complete("") == {*GAMES, *TOYS}
    assert complete("--level", "hard", "toy", "") == {"sprint", "marathon"}
    assert complete("toy", "sprint", "") == set()
    assert complete("toy", "--option", "") == {"worth=single", "worth=double"}
    assert complete("toy", "--option", "worth", "=", "d") == {"double"}


def test_the_command_line_and_the_settings_choose_its_variant_and_option(arcade):
    def chosen(*options):
        tick = arcade.begin(*options).look()
        return tick["scene"], tick["variant"], tick["worth"]
    assert chosen("toy") == ("toy", "sprint", 1)
    assert chosen("--option", "worth=double", "toy", "marathon") == ("toy", "marathon", 2)
    arcade.write("config/ttycade/ttycade.conf", "[toy]\nvariant = marathon\nworth = double\n")
    assert chosen("toy") == ("toy", "marathon", 2)
    assert chosen("toy", "sprint", "--option=worth=single") == ("toy", "sprint", 1)
    assert "give sprint or marathon" in arcade.run("toy", "relay", status=2).stderr


def test_the_menu_chooses_them_and_remembers(arcade):
    arcade.begin().tap("TOY", "SPRINT", "MARATHON", "WORTH: SINGLE", "DONE")
    assert "Press for four seconds." in arcade.tap("HELP").screen()
    tick = arcade.begin().tap("TOY", "PLAY").look()
    assert (tick["variant"], tick["worth"]) == ("marathon", 2)
    assert arcade.begin("toy").look()["variant"] == "sprint"


def test_a_variant_for_one_offers_no_second_seat(arcade):
    assert "join" in arcade.begin("toy").keys("f").screen()
    assert "join" not in arcade.begin("toy", "marathon").keys("f").screen()
    assert "2 PLAYERS" not in arcade.begin("--players", 2).tap(
        "TOY", "SPRINT", "MARATHON", "DONE").look()["buttons"]


def test_each_way_to_play_has_its_own_table(arcade):
    press(arcade.begin("toy"), 3).play()
    press(arcade.begin("--level", "hard", "toy", "marathon"), 4).play()
    press(arcade.begin("--option", "worth=double", "toy"), 5).play()
    press(arcade.begin("--players", 2, "toy").do("key enter"), 6, "space", "enter").play()
    tables = [table.splitlines() for table in arcade.run("--scores").stdout.split("\n\n")]
    assert {heading: [int(row.split()[2]) for row in rows] for heading, *rows in tables} == {
        "toy, normal": [3], "toy marathon, hard": [4], "toy, normal, worth=double": [10],
        "toy, normal, co-op": [7, 6]}
    assert arcade.run("--scores", "toy", "marathon").stdout.count("toy") == 1

    arcade.begin().tap("TOY", "SCORES")
    screens = [arcade.tap("MORE").screen() for _ in tables]
    for screen, words in zip(screens, ["CO-OP", "WORTH: DOUBLE", "BEATS", "TAPS"]):
        assert words in screen


def test_two_players_each_sign_their_own_score(arcade):
    press(arcade.begin("--players", 2).tap("TOY", "PLAY").do("key enter"), 2, "space", "enter")
    assert "PLAYER 1'S INITIALS" in arcade.tap("ADD NAME").screen()
    shutil.rmtree(arcade.state)
    assert arcade.keys(*"ann", "enter", *"bob", "enter").play()[-1]["scene"] == "scores"
    rows = arcade.run("--scores").stdout.splitlines()[1:]
    assert [row.split()[1:3] for row in rows] == [["BOB", "3"], ["ANN", "2"]]


def test_its_scores_survive_in_a_program_without_it(arcade, ttycade):
    press(arcade.begin("--option", "worth=double", "toy", "marathon"), 2).play()
    plain = Headless(ttycade, arcade.folder)
    plain.begin("--level", "easy", "flappy").earn_a_score().play()
    assert "toy marathon, normal, worth=double\n  1. ---       4" in subprocess.check_output(
        arcade.command("--scores"), text=True)


@pytest.mark.parametrize("size", ["480x800", "800x480"])
def test_a_finger_reaches_each_of_eight_games(arcade, size):
    buttons = arcade.begin("--size", size).look()["buttons"]
    assert all(0.02 < value < 0.98 for place in buttons.values() for value in place)
    for game in [*GAMES[1:], *TOYS]:
        assert arcade.begin("--size", size).tap(game.upper(), "PLAY").look()["scene"] == game


def test_keys_reach_each_of_eight_games_and_leave_the_choice_alone_on_the_way_down(arcade):
    for index, game in enumerate([*GAMES, *TOYS]):
        arcade.begin("--size", "480x800").keys(*["right"] * index, "down", "down", "up", "up")
        assert arcade.keys("enter").look()["scene"] == game
