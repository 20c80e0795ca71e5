"""What --kiosk does for visitors and for the owner."""

import itertools
import re

import pytest

SETTINGS = "[kiosk]\nidle = 8\nsleep = 1\npin = 4721\n"


@pytest.fixture
def visit(headless):
    return headless.begin("--kiosk", "--config", headless.write("kiosk.conf", SETTINGS))


def scenes(trace):
    return [scene for scene, _ in itertools.groupby(tick["scene"] for tick in trace)]


def hold_corner(visit):
    visit.do("touch 1 down 0.01 0.99", then=3.2)
    return visit.do("touch 1 move 0.5 0.5").do("touch 1 up")


def test_the_public_cannot_leave(visit):
    assert "EXIT" not in visit.look()["buttons"]
    trace = visit.keys("q", "escape", "enter", "q", "q", "q").play()
    assert len(trace) == visit.seconds * 60 + 1


def test_an_abandoned_game_counts_down_and_a_touch_saves_it(visit):
    assert "STILL THERE?" in visit.keys("enter").wait(12).screen()
    assert "STILL THERE?" not in visit.touch(0.2, 0.5).screen()
    assert scenes(visit.wait(62).play()) == ["hockey", "attract", "sleep"]


def test_attract_mode_undoes_what_the_visitor_switched(visit):
    visit.tap("NORMAL", "1 PLAYER", "PLAY", "PAUSE", "MUSIC ON").wait(20).touch(0.5, 0.5)
    assert {"NORMAL", "1 PLAYER"} <= set(visit.look()["buttons"])
    assert "MUSIC ON" in visit.tap("PLAY", "PAUSE").play()[-1]["buttons"]
    assert not (visit.state / "choices").exists()


def test_attract_mode_shows_score_tables(visit):
    visit.write("kept/scores", "ttycade scores 1\nhockey normal ACE 7 3600 2026-01-03\n")
    assert "1. ACE" not in visit.wait(20).screen()
    assert "1. ACE" in visit.wait(14).screen()


def test_attract_mode_goes_round_the_tables_that_have_scores(headless):
    headless.write("kept/scores", "ttycade scores 2\n"
                                  "hockey ladder easy - solo BOB 2 90 2026-01-03\n"
                                  "hockey match easy - solo ANN 7 3600 2026-01-03\n")
    config = headless.write("kiosk.conf", "[kiosk]\nidle = 8\ngames = hockey\n")
    headless.begin("--kiosk", "--config", config).wait(4)
    names = [re.search(r"1\. (\w+)", headless.wait(30).screen())[1] for _ in range(3)]
    assert names == ["BOB", "ANN", "BOB"]


def test_attract_mode_shows_todays_best_even_from_outside_the_top_ten(visit):
    top_ten = "flappy easy ACE 90 0 2026-01-03\n" * 10
    visit.write("kept/scores", "ttycade scores 1\n" + top_ten)
    visit.write("kept/today", "ttycade today 1\nflappy endless easy - solo --- 50 0 2026-01-03\n")
    options = [*visit.options, "--level", "easy", "flappy"]
    assert "TODAY" not in visit.begin(*options).wait(20).screen()
    visit.begin(*options).earn_a_score().play()
    assert "TODAY'S BEST: 1 ON EASY" in visit.begin(*options).wait(20).screen()


def test_the_touch_that_wakes_it_does_nothing_else(visit):
    play = visit.look()["buttons"]["PLAY"]
    assert scenes(visit.wait(62).touch(*play).wait(1).play())[-2:] == ["sleep", "menu"]


def test_the_owner_changes_things_for_good(visit):
    visit.write("kept/scores", "ttycade scores 1\nhockey normal ACE 7 3600 2026-01-03\n")
    hold_corner(visit).tap(*"4721", "OK", "-", "HOCKEY", "CLEAR SCORES", "REALLY CLEAR?", "DONE")
    assert "HOCKEY" not in visit.wait(9).touch(0.5, 0.5).play()[-1]["buttons"]
    printed = visit.run(*visit.options, "--print-config").stdout
    assert "volume = 70" in printed and "games = brawler flappy" in printed
    assert visit.run("--scores").stdout == "No scores yet.\n"


def test_the_owner_can_exit_with_only_a_keyboard(visit):
    visit.do("keydown p", then=3.2).do("keyup p").keys(*"4721", "enter")
    assert visit.tap("EXIT").keys("enter").look()["scene"] == "owner"  # it asks, and offers CANCEL
    assert visit.tap("EXIT").keys("left", "enter").wait(5).play()[-1]["scene"] == "owner-exit"
    assert visit.look()["tick"] < (visit.seconds - 5) * 60


def test_wrong_pins_are_slowed_more_and_more(visit):
    def enter(pin):
        return visit.do(*[f"key {key}" for key in [*pin, "enter"]], then=0.1).look()["scene"]
    hold_corner(visit)
    assert enter("1111") == "pin" and enter("4721") == "pin"
    visit.wait(2)
    assert enter("2222") == "pin"
    visit.wait(2)
    assert enter("4721") == "pin"
    visit.wait(2)
    assert enter("4721") == "owner"


def test_with_no_pin_there_is_no_owners_menu(headless):
    assert scenes(hold_corner(headless.begin("--kiosk")).play()) == ["menu"]


def test_a_thumb_resting_in_a_corner_does_not_end_a_game(visit):
    assert scenes(hold_corner(visit.keys("enter")).play()) == ["hockey"]


@pytest.mark.parametrize("seconds, slides, opens", [
    (3.2, True, True), (6, True, True), (2, True, False), (7.8, True, False), (3.2, False, False)])
def test_the_pin_pad_takes_a_hold_and_then_a_slide(visit, seconds, slides, opens):
    visit.do("touch 2 down 0.99 0.99", "touch 1 down 0.01 0.01", then=seconds)
    assert ("SLIDE TO THE MIDDLE" in visit.screen()) == (3 < seconds < 7)
    visit.do(*["touch 1 move 0.2 0.2", "touch 1 move 0.45 0.45"] * slides, then=0.05)
    assert (visit.do("touch 1 up", then=0.05).look()["scene"] == "pin") == opens
