"""What reaches the screen, in each look and colour depth."""

import re

import pytest

from terminal import Terminal

UTF8 = {"LANG": "C.UTF-8"}
HALF_BLOCK = "\N{LOWER HALF BLOCK}"
COLOUR = re.compile(rb"\x1b\[(?:[0-9]+;)*(?:[349][0-8])[;m]")
ROW_SHIFT = re.compile(rb"\x1b\[\d+P")
SERIAL_LINE = 115200
SCROLLING_TICKS = 240  # enough for the bots to have moved the scenery in either game


def game(ttycade, name, *arguments):
    return [ttycade, "--mute", "--seed", 1, *arguments, name]


def picture(terminal):
    """Every cell, without the ink of blanks, which cannot be seen."""
    screen = terminal.screen
    cells = [screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns)]
    return [(cell.data, cell.bg) + (cell.fg, cell.bold) * (cell.data != " ") for cell in cells]


@pytest.mark.parametrize("size, env, arguments, blocks", [
    ((200, 56), UTF8, [], True),
    ((80, 24), UTF8, [], False),
    ((200, 56), {}, [], False),
    ((200, 56), {**UTF8, "TERM": "xterm"}, [], False),
    ((200, 56), {**UTF8, "TERM": "xterm", "XTERM_VERSION": "XTerm(379)"}, [], True),
    ((200, 56), {**UTF8, "NO_COLOR": "1"}, [], False),
    ((200, 56), UTF8, ["--look", "ascii"], False),
    ((80, 24), UTF8, ["--look", "blocks"], True),
])
def test_the_look_suits_the_window_and_text_stays_text(ttycade, size, env, arguments, blocks):
    with Terminal(game(ttycade, "hockey", *arguments), size=size, env=env) as terminal:
        terminal.wait_for_text("pause")
        assert (HALF_BLOCK in terminal.text()) == blocks
        assert (max(terminal.output) >= 128) == blocks


@pytest.mark.parametrize("env", [UTF8, {}])
def test_the_table_fills_a_large_window(ttycade, env):
    with Terminal(game(ttycade, "hockey"), size=(200, 56), env=env) as terminal:
        terminal.wait_for_text("pause")
        cells = picture(terminal)
        rows = [cells[y * 200:(y + 1) * 200] for y in range(56)]
        carpet = {colour for row in rows for cell in row[:4] for colour in cell[1:3]}
        table = [(x, y) for y in range(2, 55) for x, cell in enumerate(rows[y])
                 if not carpet.issuperset(cell[1:3])]
        width, height = (max(axis) - min(axis) + 1 for axis in zip(*table))
        assert width * height >= 0.8 * 200 * 56


@pytest.mark.parametrize("value, coloured", [("1", False), ("", True)])
def test_no_color(ttycade, value, coloured):
    with Terminal(game(ttycade, "hockey"), env={"NO_COLOR": value}) as terminal:
        terminal.wait_for_text("pause")
        assert bool(COLOUR.search(terminal.output)) == coloured


@pytest.mark.parametrize("name", ["xterm-256color", "linux", "screen"])
def test_a_light_background_never_shows_through(ttycade, name):
    with Terminal(game(ttycade, "hockey"), env={"TERM": name}) as terminal:
        terminal.wait_until(lambda: all(cell[1] != "default" for cell in picture(terminal)[:-1]))


@pytest.mark.parametrize("kitty", [False, True])
def test_frames_are_wrapped_only_where_that_is_understood(ttycade, tmp_path, kitty):
    with Terminal(game(ttycade, "flappy"), tmp_path, kitty=kitty) as terminal:
        terminal.wait_for_text("pause")
        terminal.press("p")
        terminal.wait_for_text("resume")
        assert (b"\x1b[?2026h" in terminal.output) == kitty


@pytest.mark.parametrize("name, look, term", [
    ("flappy", "ascii", "xterm-256color"),
    ("flappy", "ascii", "linux"),
    ("flappy", "blocks", "tmux-256color"),
    ("brawler", "ascii", "xterm-256color"),
])
def test_scrolling_leaves_what_a_full_repaint_would(ttycade, tmp_path, name, look, term):
    command = game(ttycade, name, "--look", look, "--players", 0)
    with Terminal(command, tmp_path, env={**UTF8, "TERM": term}) as terminal:
        terminal.wait_ticks(SCROLLING_TICKS)
        assert look == "ascii" or ROW_SHIFT.search(terminal.output)
        terminal.send("\x1b[O")
        terminal.wait_for_text("resume")
        terminal.wait_ticks(10)
        scrolled, clears = picture(terminal), terminal.output.count(b"\x1b[H\x1b[")
        terminal.send("\f")
        terminal.wait_until(lambda: terminal.output.count(b"\x1b[H\x1b[") > clears, "a repaint")
        terminal.wait_until(lambda: picture(terminal) == scrolled, "the same picture")


@pytest.mark.parametrize("term", ["xterm-256color", "xterm-direct"])
def test_resizing_changes_the_look_and_back(ttycade, term):
    with Terminal(game(ttycade, "hockey"), env={**UTF8, "TERM": term}) as terminal:
        terminal.wait_for_text("pause")
        terminal.press("p")
        terminal.wait_for_text("resume")
        for _ in range(2):
            terminal.resize(150, 44)
            terminal.wait_for_text(HALF_BLOCK)
            terminal.wait_until(lambda: all(cell[1] != "default" for cell in picture(terminal)))
            terminal.resize(149, 44)
            terminal.wait_until(lambda: HALF_BLOCK not in terminal.text(), "the ASCII look")
            terminal.wait_for_text("resume")


def test_the_largest_window_is_painted_to_its_last_row(ttycade):
    with Terminal(game(ttycade, "flappy"), size=(1000, 400), env=UTF8) as terminal:
        terminal.wait_until(lambda: b"\x1b[400;1H" in terminal.output, "the last row")


def test_a_slow_link_gets_ascii(ttycade, tmp_path):
    command = game(ttycade, "flappy", "--players", 0)
    with Terminal(command, tmp_path, size=(150, 44), env=UTF8, baud=10 * SERIAL_LINE) as terminal:
        terminal.wait_for_text(HALF_BLOCK)
        terminal.wait_until(lambda: HALF_BLOCK not in terminal.text(), "the ASCII look")
        assert not terminal.wait_for_trace()["paused"]


def test_a_key_is_not_queued_behind_frames_on_a_serial_line(ttycade, tmp_path):
    with Terminal(game(ttycade, "flappy", "--players", 0), tmp_path, baud=SERIAL_LINE) as terminal:
        terminal.wait_until(lambda: len(terminal.output) > 25000, "a busy line")
        pressed = terminal.now()
        terminal.press("p")
        terminal.wait_for_text("resume")
        shown, = terminal.first_changes(
            [pressed], lambda screen: any("RESUME" in row for row in screen.rows()) or None)
        assert shown.bytes - pressed.bytes <= 0.150 * SERIAL_LINE / 10
