"""Real key events, on real layouts, through real terminals. Keys are named by their place."""

import re
import signal
from pathlib import Path

import pytest

from real_terminals import RealTerminal

DOCS = Path(__file__).resolve().parents[2] / "docs/terminal.md"
EVERYWHERE = [(name, layout) for name in ["xterm", "kitty", "tmux", "screen"]
              for layout in ["us", "fr", "ru"]]
FURTHER = [(name, layout) for name in ["xterm", "kitty"] for layout in ["de", "gr", "il"]]


@pytest.fixture
def start(desktop, ttycade, tmp_path):
    def in_terminal(name, layout, *arguments):
        desktop.set_layout(layout)
        command = [ttycade, "--mute", "--seed", 1, *arguments]
        started.append(RealTerminal(desktop, name, command, tmp_path))
        started[0].wait_ticks(30)  # a new screen ignores presses for a moment
        return started[0]
    started = []
    yield in_terminal
    for terminal in started:
        terminal.__exit__()


def move(terminal, key, axis, way):
    """Holds a key until the first mallet has gone some way, and waits for that to stop."""
    def position(tick):
        return way * tick["mallets"][0][axis]
    before = position(terminal.wait_for_trace())
    terminal.key_down(key)
    terminal.wait_for_trace(lambda tick: position(tick) > before + 10)
    terminal.key_up(key)
    terminal.wait_until(
        lambda: position(terminal.wait_ticks(1)) == position(terminal.wait_ticks(5)))


@pytest.mark.parametrize("name, layout", EVERYWHERE + FURTHER)
def test_start_move_pause_and_quit(start, name, layout):
    # Only kitty reports places. Elsewhere French letters count, and W, A and Q lie elsewhere.
    place_of = {"w": "z", "a": "q", "q": "a"} if layout == "fr" and name != "kitty" else {}
    terminal = start(name, layout)
    terminal.press("enter")
    terminal.wait_for_trace(lambda tick: tick["scene"] == "hockey")
    terminal.wait_ticks(30)
    for key, axis, way in [("w", 1, -1), ("d", 0, 1), ("s", 1, 1), ("a", 0, -1)]:
        move(terminal, place_of.get(key, key), axis, way)
    terminal.press("p")
    terminal.wait_for_trace(lambda tick: tick["paused"])
    terminal.press(place_of.get("q", "q"))
    assert terminal.wait_for_exit() == 0
    terminal.desktop.set_layout("us")
    terminal.press("o", "k", "enter")
    assert terminal.wait_until(terminal.typed_afterwards) == "ok\n"


@pytest.mark.parametrize("name, layout, join", [
    ("xterm", "fr", "2"), ("xterm", "fr", "shift+2"), ("kitty", "fr", "shift+2"),
    ("xterm", "ru", "2"), ("kitty", "ru", "2"), ("xterm", "gr", "2"), ("xterm", "il", "2")])
def test_join_and_both_strike(start, name, layout, join):
    terminal = start(name, layout, "flappy")
    terminal.press(join)
    terminal.wait_for_trace(lambda tick: len(tick["birds"]) == 2)
    terminal.press("f", "enter")
    terminal.wait_for_trace(lambda tick: tick["flaps"] == 2)


@pytest.mark.parametrize("name, layout", [("kitty", "ru"), ("kitty", "gr"), ("xterm", "ru,us")])
def test_control_c_quits(start, name, layout):
    terminal = start(name, layout, "hockey")
    terminal.press("ctrl+c")
    assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize("name, pauses", [("xterm", True), ("kitty", False)])
def test_holding_the_french_key_for_left_never_quits(start, name, pauses):
    terminal = start(name, "fr", "hockey")
    terminal.key_down("a")
    terminal.wait_ticks(90)
    terminal.key_up("a")
    assert terminal.wait_ticks(30)["paused"] == pauses


def test_the_documented_cure_for_a_kill_in_kitty_works(start):
    [cure] = re.findall(r"In kitty, press (\S+) first", DOCS.read_text())
    terminal = start("kitty", "us", "hockey")
    terminal.signal(signal.SIGKILL)
    terminal.wait_for_exit()
    terminal.press("n", "o")
    terminal.wait_until(lambda: "\x1b[111" in terminal.typed_afterwards(), "the garbled keys")
    terminal.press(cure.lower().replace("-", "+"))

    def types_plainly():
        terminal.press("o", "k")
        return "ok" in terminal.typed_afterwards()
    terminal.wait_until(types_plainly)
