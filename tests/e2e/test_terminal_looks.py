"""What reaches the screen, in each look and colour depth."""

import re

import pytest

from games import GAMES
from terminal import Terminal

UTF8 = {"LANG": "C.UTF-8"}
HALF_BLOCK = "\N{LOWER HALF BLOCK}"
COLOUR = re.compile(rb"\x1b\[(?:[0-9]+;)*(?:[349][0-8])[;m]")
ROW_SHIFT = re.compile(rb"\x1b\[\d+P")
CLEAR = b"\x1b[H\x1b[2J"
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
    ((100, 30), UTF8, [], True),
    ((200, 56), {}, [], False),
    ((200, 56), {"LANG": "xx_YY.UTF-8"}, [], True),
    ((200, 56), {"LANG": "C", "LC_CTYPE": "UTF-8"}, [], True),
    ((200, 56), {**UTF8, "LC_ALL": "xx_YY.ISO-8859-1"}, [], False),
    ((200, 56), {**UTF8, "TERM": "xterm"}, [], False),
    ((200, 56), {**UTF8, "TERM": "xterm", "XTERM_VERSION": "XTerm(379)"}, [], True),
    ((200, 56), {**UTF8, "NO_COLOR": "1"}, [], False),
    ((200, 56), UTF8, ["--look", "ascii"], False),
    ((80, 24), UTF8, ["--look", "blocks"], True),
])
def test_the_look_suits_the_window_and_text_stays_text(ttycade, size, env, arguments, blocks):
    with Terminal(game(ttycade, "hockey", *arguments), size=size, env=env) as terminal:
        terminal.wait_for_text("pause")
        terminal.wait_until(lambda: (HALF_BLOCK in terminal.text()) == blocks)
        assert (max(terminal.output) >= 128) == blocks


def press(terminal, *buttons):
    for button in buttons:
        terminal.click(*terminal.wait_for_text(button))


def test_a_look_chosen_in_the_menu_is_kept_and_gives_way_in_a_poorer_terminal(ttycade, tmp_path):
    command = [ttycade, "--mute", "--state-dir", tmp_path / "kept"]
    with Terminal(command, env=UTF8) as terminal:
        press(terminal, "LOOK: AUTO", "LOOK: ASCII")
        terminal.wait_for_text(HALF_BLOCK)
    with Terminal(command, env=UTF8) as terminal:
        terminal.wait_for_text(HALF_BLOCK)
    with Terminal(command) as terminal:
        terminal.wait_for_text("cannot show blocks")
        press(terminal, "LOOK: BLOCKS", "LOOK: AUTO", "LOOK: ASCII")
        assert terminal.wait_for_text("LOOK: AUTO") and max(terminal.output) < 128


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
    ("brawler", "mosaic", "xterm-256color"),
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
            terminal.resize(100, 29)
            terminal.wait_for_text(HALF_BLOCK)
            terminal.wait_until(lambda: all(cell[1] != "default" for cell in picture(terminal)))
            terminal.resize(99, 29)
            terminal.wait_until(lambda: HALF_BLOCK not in terminal.text(), "the ASCII look")
            terminal.wait_for_text("resume")


@pytest.mark.parametrize("size", [(1000, 400), (1200, 500)])
def test_the_largest_picture_is_painted_to_its_last_row(ttycade, size):
    with Terminal(game(ttycade, "flappy"), size=size, env=UTF8) as terminal:
        terminal.wait_until(lambda: b"\x1b[400;1H" in terminal.output, "the last row")
        assert b"\x1b[401;" not in terminal.output


@pytest.mark.parametrize("look", ["ascii", "blocks"])
@pytest.mark.parametrize("name", GAMES)
def test_any_size_plays_or_says_why_not(ttycade, name, look):
    sizes = [(1, 1), (1000, 1), (1, 400), (63, 20), (64, 19), (64, 20), (1000, 20), (64, 400),
             (801, 241), (2, 2), (80, 24)]
    command = game(ttycade, name, "--look", look, "--players", 0)
    with Terminal(command, size=(1, 1), env=UTF8) as terminal:
        terminal.wait_until(lambda: CLEAR in terminal.output, "the first frame")
        for columns, rows in sizes[1:]:
            start = len(terminal.output)
            terminal.set_size(columns, rows)
            fits = columns >= 64 and rows >= 20
            last_row = re.compile(rb"\x1b\[%d[;d]" % rows)
            sign = last_row if fits else re.compile(rb"(?s)6.*4.*x.*2" if columns > 1 else b"6")
            terminal.wait_until(lambda: sign.search(terminal.output[start:].partition(CLEAR)[2]),
                                f"a picture of {columns}x{rows}")
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize("look", ["auto", "blocks", "mosaic"])
def test_wide_blocks_give_way_to_ascii(ttycade, look):
    command = game(ttycade, "hockey", "--look", look)
    with Terminal(command, size=(160, 48), env=UTF8, wide=True) as terminal:
        terminal.wait_until(lambda: terminal.text().isascii() and terminal.find(
            "pause" if look == "auto" else "cannot show blocks"))


@pytest.mark.parametrize("env, wide, shown", [
    (UTF8, False, "\u0436"), (UTF8, True, "?"), ({}, False, "?")])
def test_a_letter_beyond_ascii_is_shown_only_where_it_fits(ttycade, tmp_path, env, wide, shown):
    (tmp_path / "keys.conf").write_text("[keys]\npause = \u0436\n", encoding="utf-8")
    command = game(ttycade, "hockey", "--config", tmp_path / "keys.conf")
    with Terminal(command, env=env, wide=wide) as terminal:
        terminal.wait_for_text(f"pause: {shown}")


def test_runs_of_one_character_are_spelt_out(ttycade):
    with Terminal(game(ttycade, "hockey"), size=(150, 45)) as terminal:
        terminal.wait_for_text("pause")
        assert re.search(rb"([!-~])\1{20}", terminal.output)
        assert not re.search(rb"\x1b\[\d*b", terminal.output)


@pytest.mark.parametrize("env", [
    {"TERM": "screen.not-installed"}, {"TERM": "tmux-not-installed"}, {"STY": "1.pts-0.host"}])
def test_nothing_is_erased_in_colour_inside_screen(ttycade, env):
    with Terminal(game(ttycade, "hockey"), env=env) as terminal:
        terminal.wait_for_text("pause")
        assert not re.search(rb"\x1b\[\d*[KX]", terminal.output)
        assert b"48;5;" in terminal.output


@pytest.mark.parametrize("setting, tells, tuned", [
    ("on", True, 38), ("on", False, 0), ("off", True, 0)])
def test_colours_change_only_if_they_can_be_put_back(ttycade, tmp_path, setting, tells, tuned):
    (tmp_path / "my.conf").write_text(f"[display]\ntune_colours = {setting}\n")
    command = game(ttycade, "hockey", "--config", tmp_path / "my.conf")
    with Terminal(command, tells_colours=tells) as terminal:
        terminal.wait_until(lambda: terminal.output.count(b"\x1b[5n") > 12, "several receipts")
        terminal.wait_until(lambda: len(terminal.tuned_colours) == tuned)
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 0
        assert terminal.is_restored()
        assert terminal.output.count(b";rgb:") == 2 * tuned


def test_a_terminal_gets_blocks_only_once_it_answers(ttycade):
    command = game(ttycade, "flappy", "--players", 0)
    with Terminal(command, size=(150, 44), env=UTF8, answers=False) as terminal:
        terminal.wait_until(lambda: terminal.output.count(b"\x1b[5n") > 20, "some frames")
        assert terminal.output.count(HALF_BLOCK.encode()) == 1  # the one that it was asked about
        terminal.answers = True
        terminal.wait_until(lambda: terminal.output.count(HALF_BLOCK.encode()) > 100, "blocks")


def test_a_lost_answer_is_asked_for_again(ttycade, tmp_path):
    with Terminal(game(ttycade, "flappy", "--players", 0), tmp_path) as terminal:
        terminal.wait_ticks(30)
        terminal.receipts_to_lose = 3
        terminal.wait_until(lambda: terminal.receipts_to_lose == 0, "three questions")
        start = len(terminal.output)
        terminal.wait_until(lambda: len(terminal.output) > start + 20000, "more frames")


def test_it_plays_on_when_the_answers_stop_for_good(ttycade, tmp_path):
    with Terminal(game(ttycade, "flappy", "--players", 0), tmp_path) as terminal:
        terminal.wait_ticks(30)
        terminal.answers = False
        terminal.wait_for_trace(lambda tick: tick["paused"])
        terminal.wait_ticks(120)
        terminal.press("x")
        terminal.wait_for_text("resume")


def test_keys_at_the_end_of_a_long_outage_do_not_cost_the_blocks(ttycade, tmp_path):
    command = game(ttycade, "hockey", "--players", 0)
    with Terminal(command, tmp_path, size=(150, 44), env=UTF8) as terminal:
        terminal.wait_until(lambda: terminal.output.count(HALF_BLOCK.encode()) > 100, "blocks")
        terminal.answers = False
        terminal.wait_for_trace(lambda tick: tick["paused"])
        terminal.wait_ticks(120)
        clears = terminal.output.count(CLEAR)
        terminal.answers = True
        terminal.send("x")
        terminal.wait_for_text("resume")
        assert terminal.output.count(CLEAR) == clears


def test_a_rise_in_the_delay_costs_no_colour(ttycade, tmp_path):
    with Terminal(game(ttycade, "flappy", "--players", 0), tmp_path) as terminal:
        for terminal.round_trip in [0.02, 0.1, 0.3]:
            terminal.wait_ticks(60)
        assert terminal.output.count(CLEAR) == 1


def test_a_slow_link_gets_ascii_until_it_is_fast_again(ttycade, tmp_path):
    command = game(ttycade, "flappy", "--players", 0)
    with Terminal(command, tmp_path, size=(150, 44), env=UTF8, baud=10 * SERIAL_LINE) as terminal:
        terminal.wait_for_text(HALF_BLOCK)
        terminal.wait_until(lambda: HALF_BLOCK not in terminal.text(), "the ASCII look")
        assert not terminal.wait_for_trace()["paused"]
        terminal.baud = None
        terminal.wait_for_text(HALF_BLOCK)


def test_a_key_is_not_queued_behind_frames_on_a_serial_line(ttycade, tmp_path):
    with Terminal(game(ttycade, "flappy", "--players", 0), tmp_path, baud=SERIAL_LINE) as terminal:
        terminal.wait_until(lambda: len(terminal.output) - terminal.output.rfind(CLEAR) > 25000,
                            "a busy line, in a look that has settled")
        pressed = terminal.now()
        terminal.press("p")
        terminal.wait_for_text("resume")
        shown, = terminal.first_changes(
            [pressed], lambda screen: any("RESUME" in row for row in screen.rows()) or None)
        assert shown.bytes - pressed.bytes <= 0.150 * SERIAL_LINE / 10
