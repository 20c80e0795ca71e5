"""A kiosk's owner: their mistakes, their words, their hours and their menu."""

import datetime
import json
import subprocess
import time

import pytest
from PIL import Image

from headless import WITHOUT_PRIVILEGE
from test_unattended import hold_corner, scenes

SETTINGS = "[kiosk]\nidle = 8\nsleep = 1\npin = 4721\n"
SCORES = """ttycade scores 2
flappy endless easy - solo BAD 30 0 2026-01-02
hockey match normal - solo ACE 7 3600 2026-01-03
hockey match normal - solo BUM 5 3600 2026-01-04
hockey match normal - solo CAT 3 3600 2026-01-05
"""


def kiosk(headless, more="", *options):
    path = headless.write("kiosk.conf", SETTINGS.encode() + more if isinstance(more, bytes)
                          else SETTINGS + more)
    return headless.begin("--kiosk", "--config", path, *options)


def sign_in(visit):
    return hold_corner(visit).keys(*"4721", "enter")


def printed(visit):
    return visit.run(*visit.options, "--print-config").stdout.splitlines()


@pytest.mark.parametrize("mistake, shown, logged", [
    ("sleep = 30m", "line 5: sleep", "kiosk.conf:5: sleep cannot be '30m'"),
    ("slep = 30", "line 5", "kiosk.conf:5: unknown key 'slep'"),
    ("sleep 30", "line 5", "kiosk.conf:5: expected [section]"),
    ("pin = " + "9" * 300, "line 5", "kiosk.conf:5: the line is too long"),
    ("[player1]\nup = p", "one key two jobs", "'p' is both"),
    ("hours = 9-5", "line 5: hours", "24-hour clock"),
    ("message = Привет", "line 5: message", "character 1, U+041F, cannot be drawn"),
    ("message = " + "é" * 39, "line 5: message", "it has 39 characters; use at most 38"),
    ("message = Cafe\u0301", "line 5: message", "character 5 is an accent apart from its letter"),
    ("message = a\x1b[2Jb", "line 5: message", "'a?[2Jb'; character 2, U+001B"),
], ids=lambda value: repr(value[:16]))
def test_a_bad_line_is_skipped_shown_and_logged_once(headless, mistake, shown, logged):
    visit = kiosk(headless, f"{mistake}\n[game]\nlevel = hard\n").wait(6)
    assert shown in visit.screen() and "HARD" in visit.screen()
    assert visit.stderr.count("\n") == 1 and logged in visit.stderr
    assert shown in visit.wait(30).look()["trouble"] and visit.look()["scene"] == "attract"
    assert "trouble" not in visit.keys("enter", "enter").look()
    assert logged in headless.run(*visit.options[1:], "--ticks", 1, status=1).stderr


def test_every_bad_line_is_logged(headless):
    visit = kiosk(headless, "sleep = 30m\nnonsense\nidle = soon\n")
    visit.play()
    assert [line.split(":")[2] for line in visit.stderr.splitlines()] == ["5", "6", "7"]


@pytest.mark.parametrize("spoil", [lambda path: path.chmod(0), lambda path: path.unlink(),
                                   lambda path: path.write_text(SETTINGS, encoding="utf-16")])
def test_a_file_that_cannot_be_read_does_not_stop_a_kiosk(headless, spoil):
    visit = kiosk(headless).wait(6)
    spoil(headless.folder / "kiosk.conf")
    visit.prefix = WITHOUT_PRIVILEGE
    assert "The settings file cannot be read" in visit.screen()
    assert visit.stderr.count("kiosk.conf") == 1


def test_a_mended_file_takes_effect_without_a_restart(headless):
    """The trace's reader sets the pace, as the program waits for it."""
    visit = kiosk(headless, "sleep = 0\ngames = chess\n")
    command = visit.command(*visit.options, "--trace", "/dev/stdout", "--ticks", 100000)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        ticks = map(json.loads, process.stdout)
        assert "line 6: games" in next(ticks)["trouble"]
        assert b"kiosk.conf:6" in process.stderr.readline()
        visit.write("new.conf", "[kiosk]\ngames = flappy\n").rename(visit.folder / "kiosk.conf")
        assert any("trouble" not in tick for tick in ticks)
        assert b"in order again" in process.stderr.readline()
        process.kill()


@pytest.mark.parametrize("line, words", [
    ("Café Zoë: crêpes à 3 €", "Café Zoë: crêpes à 3 €"),
    ("Free\xa0play", "Free play"),
    ("We're #1; ask at the till", "We're #1; ask at the till"),
    ("100% %s %n \\n $HOME  # for June", "100% %s %n \\n $HOME"),
    ('"Tea # cake ; \"buns\"" # quoted', 'Tea # cake ; "buns"'),
    ("“Żółć” – Straße…", "“Żółć” – Straße…"),
])
def test_the_owners_words_stay_text(headless, line, words):
    visit = kiosk(headless, f"message = {line}\n")
    assert f" {words} " in visit.wait(10).screen() and visit.stderr == ""
    assert f" {words} " in visit.wait(24).screen()
    again = visit.write("again.conf", "\n".join(printed(visit)))
    assert f'message = "{words}"' in visit.run("--config", again, "--print-config").stdout


def test_words_in_another_encoding_are_reported(headless):
    visit = kiosk(headless, "message = Café\n".encode("latin-1"))
    visit.play()
    assert "not UTF-8" in visit.stderr


def test_each_accented_letter_has_a_picture_of_its_own(headless):
    letters = "eéèêëēėęěEÉÈËoôöõøőaåäæcçčCÇlłnñiíîïsšşßþ?"
    pictures = set()
    for letter in letters:
        visit = kiosk(headless, f"idle = 1\nmessage = {letter}\n").wait(1.1)
        visit.run(*visit.arguments(), "--size", "400x240", "--screenshot", visit.folder / "s.png")
        pictures.add(Image.open(visit.folder / "s.png").tobytes())
    assert len(pictures) == len(letters)


@pytest.mark.parametrize("typed, meant", [
    ("9-17", "09:00-17:00"), ("9:00 - 17:30", "09:00-17:30"), ("9am-5pm", "09:00-17:00"),
    ("9.30 AM to 12 PM", "09:30-12:00"), ("18:00–2:00", "18:00-02:00"), ("8-24", "08:00-00:00"),
    ("9-12, 14-18", "09:00-12:00, 14:00-18:00"), ("10:00-02:00", "10:00-02:00"), ("", "none"),
])
def test_hours_as_people_write_them(headless, typed, meant):
    assert f"hours = {meant}" in printed(kiosk(headless, f"hours = {typed}\n"))


@pytest.mark.parametrize("typed", ["9", "9-", "9:00-5:30", "9-25", "9:75-17", "mon-fri 9-17",
                                   "1-2, 3-4, 5-6, 7-8"])
def test_hours_that_are_unclear_are_refused(headless, typed):
    visit = kiosk(headless, f"hours = {typed}\n")
    assert "hours cannot be" in visit.run(*visit.options, "--print-config", status=1).stderr


def set_the_time(monkeypatch, hour, minute):
    """By a time zone in which it is that time now."""
    behind = (int(time.time()) - hour * 3600 - minute * 60) % 86400
    monkeypatch.setenv("TZ", f"ZZZ{behind // 3600}:{behind // 60 % 60:02}:{behind % 60:02}")


@pytest.mark.parametrize("hour, minute, expected", [
    (12, 0, ["menu", "attract"]), (0, 30, ["menu", "attract"]),
    (4, 0, ["menu", "attract", "sleep"]), (8, 57, ["menu", "attract", "sleep", "attract"])])
def test_it_never_sleeps_in_opening_hours_and_wakes_for_them(headless, monkeypatch, hour, minute,
                                                             expected):
    set_the_time(monkeypatch, hour, minute)
    assert scenes(kiosk(headless, "hours = 09:00-01:00\n").wait(250).play()) == expected


def test_it_sleeps_at_closing_time(headless, monkeypatch):
    set_the_time(monkeypatch, 16, 57)
    trace = kiosk(headless, "hours = 9-17\n").wait(200).play()
    assert trace[150 * 60]["scene"] == "attract" and trace[-1]["scene"] == "sleep"


@pytest.mark.parametrize("way_on", [["MENU", "PLAY"], ["RETRY"]])
def test_a_strangers_score_is_unsigned_until_signed(headless, way_on):
    visit = kiosk(headless, "", "--level", "easy").tap("FLAPPY", "PLAY").earn_a_score()
    visit.tap("ADD NAME").keys(*"bob", "enter").tap(*way_on).earn_a_score()
    visit.play(state=visit.folder / "unsigned")
    assert visit.run("--scores", state=visit.folder / "unsigned").stdout.count("BOB") == 1
    visit.tap("ADD NAME").keys(*"eve", "enter").play()
    rows = visit.run("--scores").stdout.splitlines()[1:]
    assert sorted(row.split()[1] for row in rows) == ["BOB", "EVE"]


@pytest.mark.parametrize("leave", [lambda visit: visit.keys("p").wait(20),
                                   lambda visit: visit.keys("p").tap("MENU"),
                                   lambda visit: visit.keys("p").tap("RESTART", "PAUSE", "MENU")])
def test_a_game_that_is_walked_away_from_keeps_its_points(headless, leave):
    visit = kiosk(headless).tap("BRAWLER", "PLAY").do("keydown d", then=7).do("keyup d")
    for _ in range(24):
        visit.do("key space", then=0.25)
    points = visit.look()["score"][0]
    assert points > 0 and leave(visit).play()[-1]["scene"] in ("attract", "menu")
    assert visit.run("--scores").stdout.splitlines()[1].split()[1:3] == ["---", str(points)]


def test_the_owner_sets_the_level_and_turns_the_picture(headless):
    visit = sign_in(kiosk(headless)).tap("LEVEL: NORMAL", "DEVICES", "TURN THE PICTURE: 0 DEGREES")
    assert "TURN THE PICTURE: 90 DEGREES" in visit.look()["buttons"]
    assert "HARD" in visit.tap("BACK", "DONE").wait(10).touch(0.5, 0.5).play()[-1]["buttons"]
    assert {"level = hard", "rotate = 90"} <= set(printed(visit))


def test_the_owner_deletes_one_score(headless):
    headless.write("kept/scores", SCORES)
    visit = sign_in(kiosk(headless)).tap("DELETE A SCORE", "NEXT TABLE", "DELETE", "DOWN")
    assert "REALLY DELETE?" not in visit.look()["buttons"]
    visit.tap("DELETE", "REALLY DELETE?").play()
    assert (headless.state / "scores").read_text().splitlines()[2:] == [
        line for line in SCORES.splitlines()[1:] if "BUM" not in line]


def test_the_owner_can_delete_every_score_one_by_one(headless):
    headless.write("kept/scores", SCORES)
    visit = sign_in(kiosk(headless)).tap("DELETE A SCORE", "NEXT TABLE", "UP")
    visit.tap(*["DELETE", "REALLY DELETE?"] * 3)
    assert set(visit.look()["buttons"]) == {"NEXT TABLE", "BACK"}
    screen = visit.tap("NEXT TABLE", "DELETE", "REALLY DELETE?").screen()
    assert "THERE ARE NO SCORES" in screen and "Deleted: BAD 30" in screen


def test_erase_takes_back_one_digit_of_the_pin(headless):
    visit = hold_corner(kiosk(headless)).tap("ERASE").keys(*"479").tap("ERASE")
    assert "DEVICES" in visit.keys(*"21", "enter").look()["buttons"]


def test_the_status_pages(headless):
    yesterday = datetime.date.today() - datetime.timedelta(days=1)
    headless.write("kept/plays", f"ttycade plays 1\n{yesterday} brawler 12\n")
    visit = kiosk(headless, "sleep = 30m\n").tap("FLAPPY", "PLAY", "PAUSE", "RESTART", "PAUSE")
    sign_in(visit.tap("MENU")).tap("STATUS")
    version = visit.run("--version").stdout.strip()
    assert version in visit.screen()
    trouble = visit.tap("NEXT PAGE").screen()
    assert "Bad setting, line 5: sleep" in trouble and "'30m'" in trouble
    headless.write("kept/plays", f"ttycade plays 1\n{yesterday} brawler 12\n")
    rows = [line.split("|")[1].split() for line in visit.tap("NEXT PAGE").screen().splitlines()
            if line.count("|") == 2]
    assert [str(datetime.date.today()), "0", "0", "2"] in rows
    assert [str(yesterday), "0", "12", "0"] in rows
    assert f"{datetime.date.today()} flappy 2" in (headless.state / "plays").read_text()


@pytest.mark.parametrize("answer, status", [("SHUT DOWN", 10), ("RESTART", 11)])
def test_power_is_asked_for_by_exit_status(headless, monkeypatch, answer, status):
    assert "POWER" not in sign_in(kiosk(headless)).look()["buttons"]
    monkeypatch.setenv("TTYCADE_POWER_BY_EXIT", "1")
    visit = sign_in(kiosk(headless)).tap("POWER", "CANCEL", "POWER")
    visit.run(*visit.touch(*visit.look()["buttons"][answer]).arguments(), status=status)
