"""From the menu through a game to the score table, by each device alone."""

import re

import pytest

from games import GAMES
from terminal import Terminal


def pad(headless, *buttons):
    for button in buttons:
        headless.do(f"pad 0 down {button}", f"pad 0 up {button}")


@pytest.mark.parametrize("press", [["key enter"], ["key space"], ["pad 0 down action"],
                                   ["touch 1 down 0.5 0.5", "touch 1 up"], ["click 0.5 0.5"]])
def test_one_press_starts_a_game(headless, press):
    assert headless.begin().do(*press).look()["scene"] == "hockey"


def twice(headless, label, way):
    x, y = headless.look()["buttons"][label]
    events = {"touch": [f"touch 1 down {x} {y}", "touch 1 up"], "click": [f"click {x} {y}"]}[way]
    return headless.do(*events, then=0.15).do(*events)


@pytest.mark.parametrize("way", ["touch", "click"])
@pytest.mark.parametrize("path", [["MATCH", "DONE"], ["OPTIONS", "DONE"], ["SCORES", "MENU"],
                                  ["PLAY", "PAUSE", "OPTIONS", "DONE"], ["PLAY", "PAUSE", "MENU"]])
def test_a_double_tap_presses_nothing_on_the_next_screen(headless, path, way):
    def outcome():
        tick = headless.look()
        return tick["scene"], list(tick["buttons"])

    headless.begin().tap(*path)
    once = outcome()
    twice(headless.begin().tap(*path[:-1]), path[-1], way)
    assert outcome() == once


@pytest.mark.parametrize("way", ["touch", "click"])
def test_a_button_that_stays_takes_two_quick_taps(headless, way):
    assert "EXPERT" in twice(headless.begin(), "NORMAL", way).look()["buttons"]


def test_more_stays_in_its_place_from_table_to_table(headless):
    headless.write("kept/scores", "ttycade scores 2\n"
                                  "hockey ladder easy - solo BOB 2 90 2026-01-03\n")
    buttons = headless.begin().tap("SCORES").look()["buttons"]
    assert "BOB" in headless.tap("MORE", "LEVEL").screen()
    assert headless.look()["buttons"] == buttons


@pytest.mark.parametrize("game, usual, fixed", [([], "MATCH", "LADDER"),
                                                (["FLAPPY"], "ENDLESS", "DAILY")])
def test_a_variant_with_no_level_offers_none_and_leaves_the_choice_alone(headless, game, usual,
                                                                         fixed):
    headless.begin().tap(*game, usual, fixed, "DONE", "FIXED", fixed, usual, "DONE")
    assert "NORMAL" in headless.look()["buttons"]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_pauses_explains_itself_and_restarts(headless, game):
    headless.begin().tap("FLAPPY" if game != "flappy" else "BRAWLER", game.upper(), "PLAY")
    paused = headless.tap("PAUSE").look()
    assert paused["scene"] == game and paused["paused"]
    assert {**headless.wait(2).look(), "tick": 0} == {**paused, "tick": 0}
    assert headless.tap("HELP").look()["scene"] == "help"
    assert not headless.tap("BACK", "RESTART").look()["paused"]
    assert headless.tap("PAUSE", "MENU").look()["scene"] == "menu"


def test_help_names_the_controls_of_the_device_in_use(headless):
    headless.begin().tap("BRAWLER", "HELP")
    assert "LEFT THUMB" in headless.screen()
    assert "SPACE" in headless.keys("up").screen()
    assert "BUTTON 1" in headless.do("pad 0 down up", "pad 0 up up").screen()


@pytest.mark.parametrize("way", [[], ["PLAY", "PAUSE"]])
def test_help_lights_a_key_as_the_bot_presses_it(headless, way):
    headless.begin("--config", headless.write("my.conf", "[game]\nselected = brawler\n"))
    headless.tap(*way, "HELP").keys("up")
    screens = [headless.wait(0.15).screen() for _ in range(16)]
    assert any("#SPACE#" in screen for screen in screens)
    assert any("[SPACE]" in screen for screen in screens)


@pytest.mark.parametrize("game", GAMES)
def test_help_ends_with_the_rules_and_every_key(headless, game):
    headless.begin(game).keys("p").tap("HELP").keys("up")
    pages = int(re.search(r"1 OF (\d+)", headless.screen())[1])
    headless.keys(*["enter"] * (pages - 1))
    assert "NEXT" not in headless.look()["buttons"]
    assert "pause: P" in headless.screen()


def test_help_turns_back_a_page_and_leaves_the_focus_where_it_was(headless):
    headless.begin().tap("FLAPPY", "HELP", "NEXT", "NEXT", "BACK")
    assert "2 OF" in headless.screen()
    assert headless.keys("escape", "right", "enter").look()["scene"] == "options"


def test_the_options_are_reached_from_the_menu_and_a_pause_and_are_kept(headless):
    headless.begin().tap("OPTIONS", "QUIETER", "QUIETER", "LOUDER", "FLASHES ON", "DONE")
    assert headless.tap("PLAY", "PAUSE", "OPTIONS", "MUSIC ON", "DONE").play()[-1]["paused"]
    printed = set(headless.run("--print-config").stdout.splitlines())
    assert {"volume = 70", "flashes = off", "music = off", "effects = on"} <= printed


def test_a_visitor_cannot_outdo_the_owners_volume(headless):
    headless.begin("--kiosk").tap("OPTIONS", "LOUDER")
    assert "VOLUME 80" in headless.screen()
    assert "VOLUME 70" in headless.tap("QUIETER").screen()


def mash_to_the_end(headless, gap, *keys):
    """A game of Flappy that has lasted 20 s by waiting, and is then lost by mashing."""
    headless.begin("--config", headless.write("my.conf", "[game]\nselected = flappy\n"))
    headless.tap("PLAY").wait(20)
    for index in range(round(10 / gap)):
        headless.do(f"key {keys[index % len(keys)]}", then=gap)
    return [tick.get("over", False) for tick in headless.play()]


@pytest.mark.parametrize("gap, keys", [(0.05, ["space"]), (0.15, ["space", "d"]),
                                       (0.38, ["space", "enter", "g"]), (0.9, ["space"])])
def test_the_result_of_a_long_game_waits_until_the_presses_stop(headless, gap, keys):
    over = mash_to_the_end(headless, gap, *keys)
    assert all(over[over.index(True):]) and over.count(True) > 120
    assert "Stop pressing" in headless.screen()
    assert not headless.wait(1.1).keys("space").look()["over"]


def test_escape_works_through_mashing(headless):
    mash_to_the_end(headless, 0.15, "space")
    assert headless.keys("escape").look()["scene"] == "menu"


def test_q_pauses_a_game_and_quits_from_the_pause(headless):
    assert headless.begin("hockey").keys("q").look()["paused"]
    assert headless.keys("q").wait(5).look()["tick"] < 60


def test_a_tap_while_paused_does_not_flap_and_resuming_counts_down(headless):
    paused = headless.begin("flappy").do("key space", then=0.2).keys("p").touch(0.05, 0.9).look()
    counting = headless.tap("RESUME").look()
    assert counting["flaps"] == 1 and counting["birds"] == paused["birds"]
    assert headless.wait(1.2).look()["birds"] != paused["birds"]


def test_retry_takes_one_press_but_not_at_once(headless):
    headless.begin().keys("right", "right", "enter", "space").wait(5)
    trace = headless.play(state=headless.folder / "rehearsal")  # or the menu would remember
    ended = next(tick["tick"] for tick in trace if tick.get("over")) / 60
    headless.seconds = ended + 0.3
    assert headless.do("key space", then=0.2).look()["over"]
    assert not headless.keys("space").look()["over"]


def test_touch_alone_signs_a_score_but_not_rudely(headless):
    headless.begin("--level", "easy").tap("FLAPPY", "PLAY").earn_a_score().tap("ADD NAME")
    assert headless.tap(*"ASS", "OK").look()["scene"] == "initials"
    assert headless.tap(*"AX", "DEL", *"DA", "OK").play()[-1]["scene"] == "scores"
    assert "1. ADA" in headless.run("--scores").stdout


def test_scores_passed_over_by_retry_are_signed_with_the_next(headless):
    headless.begin("--level", "easy").tap("FLAPPY", "PLAY")
    headless.earn_a_score().tap("RETRY").earn_a_score().tap("RETRY").touch(0.5, 0.5).wait(4)
    headless.tap("ADD NAME", *"BOB", "OK").play()
    assert headless.run("--scores", "flappy").stdout.count("BOB") == 2
    assert headless.run("--scores", "hockey").stdout == "No scores yet.\n"


def test_a_named_game_is_for_one_whatever_the_menu_was_left_on(headless):
    headless.begin().tap("1 PLAYER").play()
    assert "2 PLAYERS" in headless.begin().look()["buttons"]
    assert "BRICK" in headless.begin("hockey").screen()


def test_a_stick_alone_signs_a_score(headless):
    pad(headless.begin("--level", "easy"), "right", "right", "action")
    headless.earn_a_score(["pad 0 down action", "pad 0 up action"])
    pad(headless, "right", "action")
    pad(headless, "action", "right", "action", "down", "action", "action")
    assert headless.play()[-1]["scene"] == "scores"
    assert "1. ABI" in headless.run("--scores").stdout


def test_a_muted_game_offers_no_sound_switches(headless):
    panel = headless.begin("--mute").tap("PLAY", "PAUSE").look()
    assert set(panel["buttons"]) == {"RESUME", "RESTART", "HELP", "OPTIONS", "MENU"}


def test_the_keyboard_makes_the_trip_in_a_terminal(ttycade, tmp_path):
    with Terminal([ttycade, "--mute", "--level", "easy"], tmp_path) as terminal:
        terminal.wait_for_text("BRAWLER")
        terminal.press("right", "right", "enter")
        terminal.wait_for_trace(lambda tick: tick["scene"] == "flappy")
        terminal.press("p")
        terminal.wait_for_text("RESUME")
        terminal.press("enter")
        fly_until_ranked(terminal)
        terminal.press("right", "enter")
        terminal.wait_for_text("YOUR INITIALS")
        terminal.press("q", "w", "e", "enter")
        terminal.wait_for_text("1. QWE")
        terminal.press("q")
        assert terminal.wait_for_exit() == 0 and terminal.is_restored()


def fly_until_ranked(terminal):
    """Holds the bird level through the first pipe. A busy machine may need several tries."""
    start = terminal.wait_for_trace(lambda tick: not tick["paused"])["birds"][0][1]
    last_press = 0

    def fly():
        nonlocal last_press
        now = terminal.trace()[-1]
        low = now["over"] or now["flaps"] == 0 or now["birds"][0][1] < start - 25
        if now["score"][0] == 0 and low and now["tick"] > last_press + 12:
            last_press = now["tick"]
            terminal.press("space")
        return "ADD NAME" in now["buttons"]
    terminal.wait_until(fly, "a score", timeout=120)
    terminal.wait_ticks(30)
