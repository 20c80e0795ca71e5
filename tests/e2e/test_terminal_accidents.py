"""Resizes, signals, hang-ups, slow links and odd terminals."""

import fcntl
import os
import signal
import subprocess
from pathlib import Path

import pytest

from terminal import CONTROL, Terminal

SERIAL_LINE = 115200


def hockey(ttycade):
    return [ttycade, "--mute", "--seed", 1, "--players", 2, "hockey"]


def paused(tick):
    return tick["paused"]


def playing(tick):
    return not tick["paused"]


def check_it_plays(terminal):
    terminal.wait_for_text("pause")
    terminal.press("up")
    terminal.wait_for_trace(lambda tick: tick["mallets"][1][1] < 290)


def test_resizing_down_to_one_cell_and_back(ttycade, tmp_path):
    with Terminal(hockey(ttycade), tmp_path) as terminal:
        terminal.wait_for_text("pause")
        terminal.resize(120, 40)
        terminal.wait_until(lambda: "pause" in terminal.lines()[39], "hints on the new last row")
        assert playing(terminal.wait_for_trace())
        terminal.resize(40, 10)
        terminal.wait_for_text("needs 64x20")
        terminal.wait_for_trace(paused)
        terminal.resize(1, 1)
        terminal.wait_until(lambda: terminal.text() == "6", "as much as fits")
        terminal.press("p")
        assert paused(terminal.wait_ticks(10))
        terminal.resize(80, 24)
        terminal.wait_for_text("resume")
        terminal.press("p")
        terminal.wait_for_trace(playing)
        check_it_plays(terminal)


@pytest.mark.parametrize("kitty", [False, True])
def test_ctrl_z_and_fg(ttycade, tmp_path, kitty):
    shell = ["sh", "-mc", '"$@"; echo at the prompt; read line; echo "[$line]"; fg', "sh"]
    with Terminal(shell + hockey(ttycade), tmp_path, kitty=kitty) as terminal:
        terminal.wait_for_text("hold" if kitty else "tap")
        modes = set(terminal.modes), list(terminal.keyboard_stack)
        if kitty:
            terminal.key_down("z", CONTROL)
        else:
            terminal.send("\x1a")
        terminal.wait_for_text("at the prompt")
        assert terminal.is_restored()
        terminal.send("fg\r")
        terminal.wait_for_text("resume")
        assert b"[fg]" in terminal.output
        assert (terminal.modes, terminal.keyboard_stack) == modes
        terminal.wait_for_trace(paused)
        terminal.press("p")
        terminal.wait_for_trace(playing)


@pytest.mark.parametrize("kitty", [False, True])
@pytest.mark.parametrize("ending", ["Ctrl-C", "SIGTERM", "SIGHUP", "SIGSEGV", "SIGABRT"])
def test_every_ending_restores_the_terminal(ttycade, tmp_path, ending, kitty):
    with Terminal(hockey(ttycade), tmp_path, kitty=kitty) as terminal:
        terminal.wait_for_text("hold" if kitty else "tap")
        terminal.wait_until(lambda: terminal.tuned_colours, "tuned colours")
        assert terminal.modes >= {25, 1003, 1006, 1049}
        assert terminal.keyboard_stack == [15] * kitty
        assert not fcntl.fcntl(terminal.slave, fcntl.F_GETFL) & os.O_NONBLOCK
        if ending != "Ctrl-C":
            terminal.process.send_signal(signal.Signals[ending])
        elif kitty:
            terminal.key_down("c", CONTROL)
        else:
            terminal.send("\x03")
        crashed = ending in ["SIGSEGV", "SIGABRT"]
        assert terminal.wait_for_exit() == (-signal.Signals[ending] if crashed else 0)
        assert terminal.is_restored()


def test_a_late_key_release_does_not_reach_the_shell(ttycade, tmp_path):
    shell = ["sh", "-c", '"$@"; echo at the prompt; read line; echo "[$line]"', "sh"]
    with Terminal(shell + hockey(ttycade), tmp_path, kitty=True) as terminal:
        terminal.wait_for_text("hold")
        terminal.answers = False
        terminal.key_down("c", CONTROL)
        terminal.wait_until(lambda: terminal.output.count(b"\x1b[c") == 2, "the last question")
        terminal.key_up("c", CONTROL)
        terminal.send("\x1b[?62c")
        terminal.wait_for_text("at the prompt")
        terminal.send("ls\r")
        terminal.wait_for_text("[ls]")


@pytest.mark.parametrize("keys", ["", "p"])
def test_a_closed_pty_ends_it_even_without_sighup(ttycade, keys):
    # The shell gets the signal, and ignores it.
    shell = ["sh", "-c", 'trap "" HUP; "$@"; exit $?', "sh"]
    with Terminal(shell + hockey(ttycade)) as terminal:
        terminal.wait_for_text("pause")
        terminal.send(keys)
        terminal.wait_for_text("resume" if keys else "pause")
        terminal.hang_up()
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize("name", ["vt100", "linux", "screen", "tmux-256color", "xterm-direct",
                                  "not-installed", None])
def test_it_plays_on(ttycade, tmp_path, name):
    with Terminal(hockey(ttycade), tmp_path, env={"TERM": name}) as terminal:
        check_it_plays(terminal)
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 0
        assert terminal.is_restored()


def test_it_plays_on_a_terminal_that_answers_nothing(ttycade, tmp_path):
    with Terminal(hockey(ttycade), tmp_path, answers=False) as terminal:
        check_it_plays(terminal)
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 0
        assert terminal.is_restored()


@pytest.mark.parametrize("arguments, env, cause, cure", [
    ([], {"TERM": "dumb"}, "TERM=dumb", "set TERM"),
    (["--look", "blocks"], {}, "UTF-8", "--look ascii"),
    (["--look", "blocks"], {"LANG": "C.UTF-8", "TERM": "linux"}, "256 colours", "--look ascii"),
])
def test_a_refusal_leaves_the_screen_alone(ttycade, arguments, env, cause, cure):
    with Terminal(hockey(ttycade) + arguments, env=env) as terminal:
        assert terminal.wait_for_exit() == 1
        message = terminal.output.decode()
        assert cause in message and cure in message
        assert message.count("\n") == 1 and "\x1b" not in message
        assert terminal.is_restored()


@pytest.mark.parametrize("redirection, stream", [("</dev/null", "input"), (">/dev/null", "output")])
def test_it_needs_a_terminal_at_both_ends(ttycade, redirection, stream):
    with Terminal(["sh", "-c", f'"$@" {redirection}', "sh", *hockey(ttycade)]) as terminal:
        assert terminal.wait_for_exit() == 1
        assert f"standard {stream} is not a terminal" in terminal.output.decode()
        assert b"\x1b" not in terminal.output


def test_it_refuses_with_no_terminal_at_all(ttycade):
    result = subprocess.run([ttycade, "--backend", "ncurses"], stdin=subprocess.DEVNULL,
                            capture_output=True, text=True, timeout=30)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)


def test_a_stall_pauses_the_game(ttycade, tmp_path):
    with Terminal(hockey(ttycade), tmp_path, baud=SERIAL_LINE) as terminal:
        check_it_plays(terminal)
        terminal.stalled = True
        start = terminal.wait_for_trace()["tick"]
        assert terminal.wait_for_trace(paused)["tick"] - start < 5 * 60
        terminal.stalled = False
        terminal.wait_for_text("resume")
        terminal.press("p")
        terminal.wait_for_trace(playing)


def test_a_full_pty_pauses_the_game_and_cannot_hold_up_its_end(ttycade, tmp_path):
    command = [ttycade, "--mute", "--look", "blocks", "flappy"]
    with Terminal(command, tmp_path, env={"LANG": "C.UTF-8"}, answers=False) as terminal:
        terminal.wait_for_text("pause")
        terminal.stalled = True
        terminal.wait_for_trace(paused)
        terminal.process.terminate()
        assert terminal.process.wait(30) == 0


def times_scheduled(pid):
    return sum(int(path.read_text().split()[2])
               for path in Path(f"/proc/{pid}/task").glob("*/schedstat"))


def test_nothing_wakes_it_while_paused(ttycade):
    with Terminal(hockey(ttycade)) as terminal:
        terminal.wait_for_text("pause")
        terminal.press("p")
        terminal.wait_for_text("resume")
        last = [None, None]

        def slept_for_a_second():
            count, now = times_scheduled(terminal.process.pid), terminal.now().time
            if count != last[0]:
                last[:] = count, now
            return now - last[1] > 1.1
        terminal.wait_until(slept_for_a_second, "a second without a wake-up")
