"""Sharing the machine with the Linux console, and leaving it usable whatever happens."""

import pytest

from cabinet import (Cabinet, shows_game, wait_for_console, wait_for_game, wait_until,
                     wait_until_open, wait_until_still)
from kioskvm import PANELS

AS_PI = "/usr/bin/setpriv --reuid pi --regid pi"


def wait_for_vt(vm, number):
    wait_until(lambda: vm.sh("cat /sys/class/tty/tty0/active") == f"tty{number}\n",
               f"VT {number} is not in front")


def next_line_typed(vm, vt=1):
    """Types "ok" and Enter, and returns the first line that a shell on that VT would read."""
    for key in ("o", "k", "ret"):
        vm.press(key, seconds=0)
    return vm.sh(f"head -n 1 /dev/tty{vt}")


@pytest.fixture
def console(kiosk):
    yield kiosk
    kiosk.sh("chvt 1; chmod 600 /dev/dri/card* /dev/input/event*")


def test_switching_away_pauses_and_ignores_input_and_switching_back_resumes(console, ttycade):
    panel = console.plug(PANELS / "pi-touch-1.evemu")
    console.start("sleep 1d", vt=2)
    game = Cabinet(console, ttycade, "--players 2 hockey")
    panel.drag([(100, 240)], seconds=0, lift=False)
    game.wait_for(lambda tick: tick["touches"])

    console.press("ctrl", "alt", "f2", seconds=0)
    wait_for_vt(console, 2)
    wait_for_console(console, 2)
    game.wait_for(lambda tick: tick["paused"] and not tick["touches"])
    panel.lift()
    panel.tap(400, 240)
    assert next_line_typed(console, 2) == "ok\n"

    console.press("ctrl", "alt", "f1", seconds=0)
    wait_for_game(console)
    assert (game.latest()["paused"], game.latest()["downs"]) == (True, 1)
    console.press("p")
    game.wait_for(lambda tick: not tick["paused"])
    game.stop()
    assert next_line_typed(console) == "ok\n"


def test_switching_during_flips(console, ttycade):
    game = Cabinet(console, ttycade, "--test-input")  # which flips at every tick
    console.sh("for i in 1 2 3 4 5 6; do chvt 2; chvt 1; sleep 0.$((i % 3)); done")
    wait_for_game(console)
    game.settle()
    game.stop()
    wait_for_console(console)
    assert game.process.stderr() == ""


def test_auto_picks_the_display_on_a_console_and_rests_behind_another_vt(console, ttycade):
    game = console.start(f"{ttycade} --mute hockey")
    wait_until_open(console, game.pid, "/dev/dri/card1")
    wait_for_game(console)
    console.sh("chvt 2")
    wait_until_still(console, game.pid)


@pytest.mark.parametrize("ending", ["TERM", "SEGV", "KILL", "ctrl-c"])
def test_however_it_ends_the_console_works_and_has_no_stray_keys(console, ttycade, ending):
    game = Cabinet(console, ttycade, "flappy")
    wait_for_game(console)
    for key in ("l", "s", "ret", "spc"):
        console.press(key)
    game.wait_for(lambda tick: tick["flaps"] > 0)
    if ending == "ctrl-c":
        console.press("ctrl", "c", seconds=0)
    else:
        game.process.signal(ending)
    assert (game.process.wait() == 0) == (ending in ("TERM", "ctrl-c"))
    wait_for_console(console)
    assert next_line_typed(console) == "ok\n"
    console.press("ctrl", "alt", "f2", seconds=0)
    wait_for_vt(console, 2)


def test_the_enter_that_started_it_is_not_left_repeating(console, ttycade):
    console.key("ret", True)
    game = Cabinet(console, ttycade, "--test-input")
    console.key("ret", False)
    game.settle()
    game.stop()
    assert next_line_typed(console) == "ok\n"


def test_ctrl_z_gives_the_console_back_until_it_is_continued(console, ttycade):
    # The kernel stops only a job that some shell could continue.
    game = Cabinet(console, ttycade, "hockey", prefix="dash -mc '\"$@\"; sleep 1d' shell")
    wait_for_game(console)
    console.press("ctrl", "z", seconds=0)
    wait_for_console(console)
    assert next_line_typed(console) == "ok\n"
    job = console.sh(f"cat /proc/{game.process.pid}/task/*/children").split()[0]
    try:
        console.sh(f"kill -CONT {job}")
        wait_for_game(console)
        game.wait_for(lambda tick: tick["paused"])
    finally:
        console.sh(f"kill -KILL $(cat /proc/{game.process.pid}/task/*/children)")


def test_a_kiosk_has_no_way_out(console, ttycade):
    game = Cabinet(console, ttycade, "--kiosk --mute")
    wait_for_game(console)
    for chord in ["q", "ctrl c", "ctrl z", "ctrl backslash", "ctrl alt f2", "alt f2", "alt right",
                  "ctrl alt delete"]:
        console.press(*chord.split(), seconds=0.02)
    console.press("ret")
    game.wait_for(lambda tick: tick["scene"] != "menu")
    wait_for_vt(console, 1)
    assert shows_game(console)
    game.stop()


def test_it_plays_with_no_terminal_and_no_privilege_as_over_ssh(console, ttycade):
    console.sh("chgrp video /dev/dri/card*; chgrp input /dev/input/event*; "
               "chmod 660 /dev/dri/card* /dev/input/event*")
    session = console.start(f"/usr/bin/setsid -w {AS_PI} --groups video,input {ttycade} "
                            "--backend drm --state-dir /tmp/pi hockey </dev/null >/dev/null", vt=3)
    wait_for_game(console)
    console.press("ctrl", "c", seconds=0)
    assert session.wait() == 0
    wait_for_console(console)


@pytest.mark.parametrize("setup, arguments, words", [
    ("", "", ["no permission", "/dev/dri/card", "video group"]),
    ("chmod 666 /dev/dri/card*", "", ["no permission", "/dev/input", "input group"]),
    ("chmod 666 /dev/dri/card*", "--display HDMI-A-1", ["HDMI-A-1", "--list-devices"]),
    ("chmod 666 /dev/dri/card*", "--mode 123x456", ["no 123x456 mode", "800x480"]),
])
def test_a_refusal_gives_cause_and_cure(console, ttycade, setup, arguments, words):
    console.sh(setup)
    attempt = console.start(f"{AS_PI} --clear-groups {ttycade} --backend drm {arguments}")
    assert attempt.wait() == 1
    [message] = attempt.stderr().splitlines()
    assert all(word in message for word in words), message
    wait_for_console(console)


def test_another_master_is_named_and_left_alone(console, ttycade):
    game = Cabinet(console, ttycade, "hockey")
    status, output = console.run(f"{ttycade} --backend drm")
    [message] = output.splitlines()
    assert status == 1 and "another program" in message and "--backend ncurses" in message
    assert not game.settle()["paused"] and shows_game(console)
    console.sh("chvt 2")
    game.wait_for(lambda tick: tick["paused"])


def test_a_kiosk_shows_its_picture_while_it_waits_for_input_that_it_may_read(console, ttycade):
    console.sh("chmod 666 /dev/dri/card*")
    game = console.start(f"{AS_PI} --clear-groups {ttycade} --kiosk --state-dir /tmp/pi")
    wait_until(lambda: "input group" in game.stderr(), game.stderr)
    wait_for_game(console)
    panel = console.plug(PANELS / "pi-touch-1.evemu")
    console.sh(f"chmod 644 {panel.node}")
    wait_until(lambda: "input device again" in game.stderr(), game.stderr)
    assert game.stderr().count("input group") == 1
