"""What real terminals show, by photograph."""

import contextlib
from pathlib import Path

import pytest

from real_terminals import Desktop, RealTerminal

MINUTE = 3600  # in ticks
SIZE = (150, 45)
LOOKS = {"C.UTF-8": "mosaic", "C": "ascii"}
# Each terminal scrolls in one look at least, and each game is played in both.
PLAYS = [
    ("xterm", "C.UTF-8", "brawler"), ("xterm", "C", "hockey"),
    ("kitty", "C.UTF-8", "flappy"), ("kitty", "C", "brawler"),
    ("tmux", "C.UTF-8", "hockey"), ("tmux", "C", "flappy"),
    ("screen", "C.UTF-8", "flappy"), ("screen", "C", "brawler"),
]
# Smoothed letters spill faintly into their neighbours, which a repaint would change.
SHARP_FONT = ["-fa", "", "-fn", "fixed"]
NO_SIXEL = ["-ti", "vt420"]
# What runs inside an xterm that goes by its plain name has only eight colours.
XTERM_OPTIONS = [*SHARP_FONT, "-tn", "xterm-256color"]
MIDNIGHT = (0x14, 0x1f, 0x4f)  # the hockey table in blocks
NIGHT = (0x15, 0x14, 0x2a)  # and in ASCII
STANDARD_NAVY = (0, 0, 0x87)


def bots(ttycade, game, *arguments):
    return [ttycade, "--mute", "--seed", 1, "--players", 0, *arguments, game]


def pause(terminal):
    if not terminal.wait_ticks(1)["paused"]:
        terminal.press("p")
    terminal.wait_for_trace(lambda tick: tick["paused"])
    terminal.wait_ticks(30)


def play_for(ticks, terminals):
    """Then pauses each. One that a busy machine stalls pauses itself, and is resumed."""
    playing = list(terminals)
    while playing:
        terminal = playing.pop(0)
        paused = terminal.wait_ticks(15)["paused"]
        if sum(not tick["paused"] for tick in terminal.trace()) >= ticks:
            pause(terminal)
            continue
        assert len(terminal.trace()) < 2 * ticks, "it keeps stalling"
        if paused:
            terminal.press("p")
        playing.append(terminal)


def write_on(terminal, text):
    Path(f"/proc/{terminal.program_id()}/fd/1").write_text(text)


def check_a_repaint_changes_nothing(terminal, folder):
    """A scribble shows when the repaint has come."""
    def without_clock(picture):
        rows = SIZE[1] - (terminal.name == "tmux")
        return picture.crop((0, 0, picture.width, picture.height * rows // SIZE[1] - 2))

    def is_as_played():
        return without_clock(terminal.photograph()) == played
    played = without_clock(terminal.photograph_still())
    played.save(folder / "played.png")
    write_on(terminal, "\x1b[5;5H\x1b[41mscribble")
    terminal.wait_until(lambda: not is_as_played(), "the scribble")
    terminal.press("ctrl+l")
    terminal.wait_until(is_as_played, f"the picture in {folder}")


def commonest_colour(picture):
    return max(picture.getcolors(picture.width * picture.height))[1]


def test_a_minute_of_play_leaves_what_a_repaint_would(ttycade, tmp_path):
    with contextlib.ExitStack() as stack:
        terminals = {}
        for name, language, game in PLAYS:
            folder = tmp_path / f"{name}-{language}"
            folder.mkdir()
            desktop = stack.enter_context(Desktop())
            command = bots(ttycade, game, "--look", LOOKS[language])
            terminals[folder] = stack.enter_context(
                RealTerminal(desktop, name, command, folder, SIZE, {"LANG": language},
                             options=XTERM_OPTIONS * (name != "kitty")))
        play_for(MINUTE, terminals.values())
        for folder, terminal in terminals.items():
            check_a_repaint_changes_nothing(terminal, folder)


@pytest.mark.parametrize("options, language", [(["-cjk_width"], "C.UTF-8"), ([], "xx_YY.UTF-8")])
def test_blocks_that_do_not_fit_give_way_to_ascii(desktop, ttycade, tmp_path, options, language):
    """An xterm whose own locale is not installed reads UTF-8 as Latin-1."""
    with RealTerminal(desktop, "xterm", bots(ttycade, "hockey"), tmp_path, SIZE,
                      {"LANG": language}, SHARP_FONT + NO_SIXEL + options) as terminal:
        terminal.wait_until(lambda: commonest_colour(terminal.photograph()) == NIGHT)
        terminal.wait_ticks(60)
        pause(terminal)
        check_a_repaint_changes_nothing(terminal, tmp_path)


def test_screen_by_an_unknown_name_is_painted_in_the_nearest_hue(desktop, ttycade, tmp_path):
    command = ["env", "TERM=screen.not-installed", *bots(ttycade, "hockey", "--look", "blocks")]
    with RealTerminal(desktop, "screen", command, tmp_path, options=XTERM_OPTIONS) as terminal:
        terminal.wait_until(lambda: commonest_colour(terminal.photograph()) == STANDARD_NAVY)


@pytest.mark.parametrize("name", ["xterm", "kitty"])
def test_the_users_own_colour_comes_back(desktop, ttycade, tmp_path, name):
    script = r'printf "\033]4;18;rgb:c0/40/20\007"; "$@"; printf "\033[48;5;18m\033[2J"'
    command = ["sh", "-c", script, "sh", *bots(ttycade, "hockey", "--look", "blocks")]
    with RealTerminal(desktop, name, command, tmp_path) as terminal:
        terminal.wait_until(lambda: commonest_colour(terminal.photograph()) == MIDNIGHT, "tuning")
        pause(terminal)
        terminal.press("q")
        terminal.wait_until(lambda: commonest_colour(terminal.photograph()) == (0xc0, 0x40, 0x20))
