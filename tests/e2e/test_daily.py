"""The daily course through the whole program: --date, the file, the screen and the last line."""

import datetime

import pytest

from terminal import Terminal
from test_owner import kiosk, sign_in

DAY = "2026-01-02"
DAILY = ["--date", DAY, "flappy", "daily"]
SPACE = ["key space"]
CLEAN = f"ttycade daily 1\nbest flappy {DAY} 23{' 360' * 40}\n"


@pytest.fixture
def today(monkeypatch):
    """In a time zone where it is about noon, so that midnight cannot pass during a test."""
    now = datetime.datetime.now(datetime.timezone.utc)
    monkeypatch.setenv("TZ", f"NOON{now.hour - 12:+d}")
    return now.date()


def days_ago(today, days):
    return today - datetime.timedelta(days)


def printed(headless):
    return headless.run(*headless.arguments()).stdout


def test_a_date_is_one_course_whatever_the_seed_and_level(headless):
    def flight(*options):
        return [tick["birds"] for tick in headless.begin("--players", 0, *options).wait(15).play()]

    expected = flight(*DAILY)
    assert flight("--seed", 9, "--level", "expert", *DAILY) == expected
    assert flight("--date", "2026-1-2", "flappy") == expected
    assert flight("--date", "2026-01-03", "flappy") != expected


def test_a_date_chooses_the_daily_course_unless_something_else_is_named(headless):
    assert headless.begin("--date", DAY).wait(1).tap("PLAY").look()["variant"] == "daily"
    assert headless.begin("--date", DAY, "flappy", "endless").look()["variant"] == "endless"
    assert headless.begin("--date", DAY, "hockey").look()["variant"] == "match"


def test_a_run_leaves_a_ghost_and_a_line_but_no_score(headless):
    assert ":o o:" not in headless.begin(*DAILY).screen()
    assert printed(headless.begin(*DAILY).earn_a_score(SPACE)) == (
        f"flappy daily: 1 pipe. Try: ttycade --date {DAY} flappy\n")
    screen = headless.begin(*DAILY).screen()
    assert ":o o:" in screen and "BEST 1" in screen and DAY in screen
    assert "STREAK" not in screen
    assert headless.run("--scores").stdout == "No scores yet.\n"
    assert ":o o:" not in headless.begin("--date", "2026-01-03", "flappy").screen()


def test_nothing_is_printed_or_kept_without_a_persons_daily_run(headless):
    assert printed(headless.begin(*DAILY).wait(1)) == ""
    assert printed(headless.begin("--players", 0, *DAILY).wait(200)) == ""
    assert printed(headless.begin("flappy").earn_a_score(SPACE)) == ""
    assert not (headless.state / "daily").exists()


def test_todays_run_adds_to_the_streak(headless, today):
    headless.write("kept/daily", f"days {days_ago(today, 3)} {days_ago(today, 1)}\n")
    assert "STREAK 3" in headless.begin("flappy", "daily").screen()
    assert "4 DAYS IN A ROW" in headless.earn_a_score(SPACE).screen()
    assert ", 4 days in a row. " in printed(headless)
    assert f"days {days_ago(today, 3)} {today}\n" in (headless.state / "daily").read_text()


def test_scores_in_the_menu_lists_each_days_best_and_the_streak(headless, today):
    def page():
        return " ".join(headless.begin().tap("FLAPPY", "SCORES").screen().split())

    headless.begin().tap("FLAPPY", "ENDLESS", "DAILY", "DONE").play()
    assert "NO RUN YET" in page()
    headless.write("kept/daily", f"{CLEAN}days {days_ago(today, 1)} {days_ago(today, 1)}\n")
    headless.begin("flappy", "daily").earn_a_score(SPACE).play()
    shown = page()
    assert "TODAY 1" in shown and f"{DAY} 23" in shown and "2 DAYS IN A ROW" in shown


def test_a_kiosk_shows_the_ghost_but_has_no_streak_and_no_line(headless, today):
    assert printed(headless.begin("--kiosk", "flappy", "daily").earn_a_score()) == ""
    assert "\ndays" not in (headless.state / "daily").read_text()
    assert ":o o:" in headless.begin("--kiosk", "flappy", "daily").screen()


def test_an_owner_who_clears_the_scores_clears_the_ghost(headless):
    headless.write("kept/daily", CLEAN)
    sign_in(kiosk(headless).wait(1)).tap("CLEAR SCORES", "REALLY CLEAR?").play()
    assert ":o o:" not in headless.begin(*DAILY).screen()


def test_the_line_follows_the_screen_even_after_an_interrupt_in_flight(ttycade, tmp_path):
    with Terminal([ttycade, "--backend", "ncurses", "--mute", *DAILY], tmp_path) as terminal:
        terminal.wait_for_text("flap to take off")
        terminal.press("space")
        terminal.wait_for_trace(lambda tick: tick["flaps"] == 1)
        terminal.send(b"\x03")
        terminal.wait_for_exit()
        terminal.wait_for_text("flappy daily: 0 pipes.")
        assert terminal.is_restored()


@pytest.mark.parametrize("content", [
    CLEAN.upper(), "\ufeff" + CLEAN.replace("\n", "\r\n"), CLEAN.replace(" ", " \t").rstrip(),
    CLEAN.replace("\n", " # mine\n\n"), CLEAN.split("\n")[1], CLEAN.replace(DAY, "2026-1-2"),
    CLEAN + f"best flappy {DAY} 2 100 100\nbest chess {DAY} 99\n",
], ids=["capitals", "windows", "tabs", "comments", "no heading", "short date", "other runs"])
def test_an_edited_file_reads_as_a_clean_one(headless, content):
    headless.write("kept/daily", CLEAN)
    expected = headless.begin(*DAILY).screen()
    assert "BEST 23" in expected
    headless.write("kept/daily", content)
    assert headless.screen() == expected
    assert headless.stderr == ""


@pytest.mark.parametrize("line, cause", [
    ("days 2026-02-30 2026-03-01", "not a real one"), ("days 2026-03-02 2026-03-01", "earlier"),
    ("best flappy", "not a real one"), ("best flappy 2026-03-01 many", "points"),
    ("best flappy 2026-03-01 3 360 -1", "height"), ("streak 99", "expected days"),
    ("best flappy 2026-03-01 3" + " 1" * 9000, "too many heights"),
], ids=lambda text: text[:30])
def test_a_bad_line_is_named_and_the_rest_is_kept(headless, line, cause):
    headless.write("kept/daily", f"{CLEAN}{line}\n")
    headless.begin(*DAILY).screen()
    assert "daily:3: " in headless.stderr and cause in headless.stderr
    assert (headless.state / "daily.damaged-1").read_text() == f"{CLEAN}{line}\n"
    assert "BEST 23" in headless.screen() and headless.stderr == ""


def test_a_newer_file_is_left_alone(headless):
    file = headless.write("kept/daily", "ttycade daily 2\nwho knows\n")
    assert "A NEW BEST" in headless.begin(*DAILY).earn_a_score(SPACE).screen()
    assert "newer format" in headless.stderr
    assert file.read_text() == "ttycade daily 2\nwho knows\n"
