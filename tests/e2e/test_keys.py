"""Binding keys, in a file and on the screen for it; and the key that quits."""

import pytest

REPEAT_DELAYS = [0.03, 0.25, 0.5, 0.66]


def open_keys(headless, *arguments):
    headless.begin(*arguments, "flappy").keys("p")
    return click(headless, "OPTIONS", "KEYS")


def click(headless, *labels):
    for label in labels:
        x, y = headless.look()["buttons"][label]
        headless.do(f"click {x} {y}")
    return headless


def keys_in_force(headless, *arguments):
    """Of a new run, as {"player1 up": "w", ...}."""
    found, section = {}, ""
    for line in headless.run(*arguments, "--print-config").stdout.splitlines():
        if line.startswith("["):
            section = line[1:-1]
        elif section in ["player1", "player2", "keys"] and line:
            key, value = line.split(" = ")
            found[f"{section} {key}"] = value
    return found


def hold(headless, key, delay, repeats):
    headless.do(f"key {key}", then=delay)
    for _ in range(repeats):
        headless.do(f"key {key}", then=0.04)
    return headless


@pytest.mark.parametrize("delay", REPEAT_DELAYS)
@pytest.mark.parametrize("repeats", [2, 30])
def test_a_repeating_q_only_pauses(headless, delay, repeats):
    last = hold(headless.begin("hockey"), "q", delay, repeats).wait(3).look()
    assert last["paused"] and last["tick"] > 180


@pytest.mark.parametrize("gap", [0.1, 0.3, 1])
def test_two_taps_of_q_quit(headless, gap):
    assert hold(headless.begin("hockey"), "q", gap, 1).wait(3).look()["tick"] < 120


@pytest.mark.parametrize("written, printed", [
    ("q", "q"), ("Ж ö", "ж ö"), ("enter ,", "enter comma"), (", x", "comma x"), (",", "comma"),
    ("x, y", "x y"), ("x , y", "x y"), ("x, ,", "x comma"), ("F5 rctrl |", "f5 rctrl bar")])
def test_any_key_can_be_bound_in_a_file(headless, written, printed):
    path = headless.write("my.conf", f"[player2]\naction = {written}\n")
    assert keys_in_force(headless, "--config", path)["player2 action"] == printed


@pytest.mark.parametrize("key", ["q", "ж", "f5"])
def test_a_key_set_on_the_screen_works_and_lasts(headless, key):
    click(open_keys(headless), "ACTION: SPACE").keys(key, "escape", "escape")
    headless.wait(1).keys("p").wait(2).keys("space", key)
    assert headless.play()[-1]["flaps"] == 1
    assert keys_in_force(headless)["player1 action"] == f"{key} f ctrl"


def test_the_screen_can_be_worked_by_keys_alone(headless):
    open_keys(headless).keys("up", "right", "down", "enter", "x")
    assert "PLAYER 2" in headless.screen()
    [changed] = [name for name, keys in keys_in_force(headless).items() if keys.startswith("x")]
    assert changed.startswith("player2")


def test_a_key_that_is_in_use_is_swapped(headless):
    assert "P2 JUMP is now W" in click(open_keys(headless), "UP: W").keys("/").screen()
    keys = keys_in_force(headless)
    assert (keys["player1 up"], keys["player2 jump"]) == ("/", "w")


def test_a_spare_key_is_taken_from_its_old_job(headless):
    click(open_keys(headless), "UP: W").keys("f").play()
    keys = keys_in_force(headless)
    assert (keys["player1 up"], keys["player1 action"]) == ("f", "space ctrl")


def test_escape_and_the_button_cancel(headless):
    before = keys_in_force(headless)
    click(open_keys(headless), "UP: W").keys("escape", "x")
    assert click(headless, "UP: W", "CANCEL").keys("x").look()["scene"] == "keys"
    assert keys_in_force(headless) == before


@pytest.mark.parametrize("delay", REPEAT_DELAYS)
def test_enter_held_down_does_not_bind_itself(headless, delay):
    assert "Press the key for" in hold(open_keys(headless), "enter", delay, 20).screen()


def test_menus_still_work_when_their_keys_have_other_jobs_and_reset_undoes_it_all(headless):
    before = keys_in_force(headless)
    open_keys(headless)
    for label, key in [("PAUSE: P", "enter"), ("JOIN: 2", "down"), ("UP: W", "right")]:
        click(headless, label).keys(key)
    assert {"PAUSE: ENTER", "JOIN: DOWN", "UP: RIGHT"} <= set(headless.look()["buttons"])
    headless.keys("down", "down", "down", "right", "enter").play()
    assert keys_in_force(headless) == before


def test_a_chosen_key_lapses_if_a_file_gives_it_another_job(headless):
    click(open_keys(headless), "UP: W").keys("x").play()
    keys = keys_in_force(headless, "--config", headless.write("my.conf", "[keys]\njoin = x\n"))
    assert (keys["player1 up"], keys["keys join"]) == ("w", "x")


def test_a_bound_q_does_not_quit_and_the_hint_says_what_does(headless):
    headless.begin("--config", headless.write("my.conf", "[keys]\njoin = q\n"), "flappy")
    headless.keys("p", "q").wait(2)
    assert "quit: CTRL-C" in headless.screen() and headless.look()["tick"] > 120


def test_a_kiosk_offers_no_keys_button(headless):
    headless.begin("--kiosk", "flappy").keys("p")
    assert "KEYS" not in click(headless, "OPTIONS").look()["buttons"]
