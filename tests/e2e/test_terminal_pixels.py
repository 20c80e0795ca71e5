"""The pixels look: who gets it, and what it leaves behind."""

import os
import signal

import pytest

from images import Graphics
from terminal import Terminal

UTF8 = {"LANG": "C.UTF-8"}
NEW_KITTY = {"kitty": True, "transient": True}
SIXEL = {"sixel": True}
PROTOCOLS = pytest.mark.parametrize("protocol", [NEW_KITTY, SIXEL], ids=["kitty", "sixel"])
SERIAL_LINE = 115200


def game(ttycade, name, *arguments):
    return [ttycade, "--mute", "--seed", 1, *arguments, name]


def wait_for_frames(terminal, count=1):
    frames = terminal.graphics.frames
    start = len(frames)
    terminal.wait_until(lambda: len(frames) >= start + count, "images")


def wait_for_ascii(terminal):
    """Once the terminal has said all that it has to."""
    terminal.wait_until(lambda: terminal.output.count(b"\x1b[5n") > 3, "receipts")
    terminal.wait_for_text("pause")


def press(terminal, label):
    """Whatever the look, the trace says where a button is."""
    x, y = terminal.wait_for_trace(lambda tick: label in tick.get("buttons", []))["buttons"][label]
    terminal.wait_ticks(30)  # a new screen ignores presses
    terminal.click(int(x * 80), int(y * 24))


@pytest.mark.parametrize("graphics, name, size", [
    (NEW_KITTY, "kitty(0.48.0)", (800, 480)),
    ({"kitty": True}, "WezTerm 20240203", (800, 480)),
    ({"kitty": True, "sixel": True}, None, (800, 480)),
    ({**NEW_KITTY, "tells": "tty"}, None, (800, 480)),
    ({**NEW_KITTY, "cell": (16, 34)}, None, (1278, 816)),
    (SIXEL, "foot(1.13.1)", (600, 360)),
    ({**SIXEL, "tells": "window", "cell": (11, 22)}, None, (880, 504)),
    ({**SIXEL, "cell": (20, 40), "largest": (1000, 1000)}, None, (1000, 720)),
])
def test_auto_takes_pixels_where_they_are_offered(ttycade, graphics, name, size):
    with Terminal(game(ttycade, "hockey"), name=name, graphics=Graphics(**graphics)) as terminal:
        wait_for_frames(terminal)
        assert terminal.graphics.frames[0][0] == size
        assert (b"q=2,N=1," in terminal.output) == terminal.graphics.transient


@pytest.mark.parametrize("graphics, name, env", [
    ({"kitty": True}, "kitty(0.26.5)", {}),
    ({"kitty": True}, None, {}),
    (SIXEL, "tmux 3.6a", {}),
    (SIXEL, "Zellij(4301)", {}),
    ({**SIXEL, "registers": 16}, None, {}),
    ({**SIXEL, "tells": "nothing"}, None, {}),
    ({**SIXEL, "cell": (4, 8)}, None, {}),
    (SIXEL, None, {"NO_COLOR": "1"}),
])
def test_auto_leaves_pixels_that_would_harm_or_fail(ttycade, graphics, name, env):
    with Terminal(game(ttycade, "hockey", "--players", 0), name=name, env=env,
                  graphics=Graphics(**graphics)) as terminal:
        wait_for_ascii(terminal)
        assert not terminal.graphics.frames


@pytest.mark.parametrize("env", [{"TMUX": "/tmp/tmux-0/default,1,0"}, {"STY": "1.pts-0.host"},
                                 {"TERM": "tmux-256color"}, {"TERM": "linux"}])
def test_a_terminal_that_would_show_the_question_is_not_asked(ttycade, env):
    with Terminal(game(ttycade, "hockey", "--players", 0), env=env,
                  graphics=Graphics(**SIXEL)) as terminal:
        wait_for_ascii(terminal)
        assert b"\x1b_" not in terminal.output and not terminal.graphics.frames
    with Terminal(game(ttycade, "hockey", "--look", "pixels"), env=env) as terminal:
        assert terminal.wait_for_exit() == 1
        assert b"the pixels look" in terminal.output and b"\x1b" not in terminal.output


@pytest.mark.parametrize("graphics, answers, brief, whole", [
    ({}, True, "cannot show pixels", "kitty images or sixel"),
    ({**SIXEL, "registers": 16}, True, "cannot show pixels", "numColorRegisters"),
    ({**SIXEL, "tells": "nothing"}, True, "cannot show pixels", "tells its size"),
    ({**SIXEL, "cell": (4, 8)}, True, "too small for pixels", "400x240"),
    (SIXEL, False, "No answer", "answers questions"),
])
def test_pixels_that_cannot_be_had_say_why(ttycade, graphics, answers, brief, whole):
    with Terminal(game(ttycade, "hockey", "--look", "pixels"), answers=answers,
                  graphics=Graphics(**graphics)) as terminal:
        terminal.wait_for_text(brief)
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 0
        assert whole in terminal.output.decode().rpartition("\x1b")[2]


def test_a_window_too_small_for_pixels_is_no_longer_blamed_once_it_has_grown(ttycade):
    with Terminal(game(ttycade, "hockey", "--look", "pixels"),
                  graphics=Graphics(**SIXEL, cell=(4, 8))) as terminal:
        terminal.wait_for_text("too small for pixels")
        terminal.resize(120, 40)
        wait_for_frames(terminal, 2)
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 0
        assert b"was shown after that" in terminal.output.partition(b"enlarge it")[2]


def test_the_first_frame_does_not_wait_for_late_answers(ttycade):
    with Terminal(game(ttycade, "hockey"), graphics=Graphics(**SIXEL), round_trip=0.7) as terminal:
        wait_for_frames(terminal)
        assert b"pause" in terminal.output.partition(b"\x1bP")[0]


def test_answers_that_are_due_at_the_end_do_not_reach_the_shell(ttycade):
    shell = ["sh", "-c", 'trap : INT; "$@"; echo at the prompt; read line; echo "[$line]"', "sh"]
    with Terminal(shell + game(ttycade, "hockey"), graphics=Graphics(**SIXEL)) as terminal:
        wait_for_frames(terminal)
        terminal.round_trip = 0.3
        os.killpg(terminal.process.pid, signal.SIGCONT)  # it leaves, and asks everything again
        terminal.wait_until(lambda: terminal.output.count(b"\x1b[c") == 3, "the questions")
        terminal.round_trip = 0.6
        terminal.send("\x03")
        terminal.wait_for_text("at the prompt")
        terminal.wait_until(terminal.has_answered, "the last answer")
        terminal.send("ls\r")
        terminal.wait_for_text("[ls]")


@PROTOCOLS
def test_an_unchanged_frame_is_not_sent(ttycade, tmp_path, protocol):
    with Terminal(game(ttycade, "hockey"), tmp_path, graphics=Graphics(**protocol)) as terminal:
        wait_for_frames(terminal)
        terminal.press("p")
        terminal.wait_for_trace(lambda tick: tick["paused"])
        terminal.point(0, 0)
        terminal.wait_ticks(20)
        frames = len(terminal.graphics.frames)
        for column in range(5):
            terminal.point(column, 0)  # each has the panel drawn again
            terminal.wait_ticks(2)
        assert len(terminal.graphics.frames) == frames


@pytest.mark.parametrize("name, overlays", [
    ("XTerm(379)", True), ("foot(1.13.1)", True), (None, True),
    ("mlterm(3.9.3)", False), ("xterm.js(5.5.0)", False)])
def test_sixel_frames_are_differences_only_where_they_add_up(ttycade, name, overlays):
    command = game(ttycade, "hockey", "--players", 0, "--look", "pixels")
    with Terminal(command, name=name, graphics=Graphics(**SIXEL)) as terminal:
        wait_for_frames(terminal, 6)
        lengths = [len(sixels) for _, sixels in terminal.graphics.frames]
        assert (min(lengths) < lengths[0] / 2) == overlays


@PROTOCOLS
def test_the_picture_follows_the_window_and_the_font(ttycade, protocol):
    graphics = Graphics(**protocol)
    with Terminal(game(ttycade, "flappy"), size=(80, 25), graphics=graphics) as terminal:
        for graphics.cell, cells, width in [((10, 20), (80, 25), 800), ((10, 20), (120, 37), 1200),
                                            ((7, 14), (120, 38), 840)]:
            terminal.resize(*cells)
            terminal.wait_until(lambda: graphics.frames and graphics.size()[0] == width)
        terminal.resize(40, 10)
        terminal.wait_for_text("needs 64x20")
        assert graphics.is_clean()


@pytest.mark.parametrize("pixel_mouse", [False, True])
def test_a_click_finds_its_button_in_a_picture_with_margins(ttycade, tmp_path, pixel_mouse):
    """The image is 1200x710, and 400 pixels from the window's left."""
    graphics = Graphics(**NEW_KITTY, pixel_mouse=pixel_mouse, cell=(10, 10))
    with Terminal([ttycade, "--mute"], tmp_path, (200, 71), graphics=graphics) as terminal:
        wait_for_frames(terminal, 2)
        assert (1016 in terminal.modes) == pixel_mouse and graphics.size() == (1200, 710)
        x, y = terminal.wait_ticks(30)["buttons"]["OPTIONS"]
        unit = 1 if pixel_mouse else 10
        terminal.click(int(400 + x * 1200) // unit, int(y * 710) // unit)
        terminal.wait_for_trace(lambda tick: "KEYS" in tick["buttons"])


@PROTOCOLS
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGSEGV"])
@pytest.mark.parametrize("mid_frame", [False, True])
def test_every_ending_takes_the_picture_away(ttycade, tmp_path, protocol, ending, mid_frame):
    graphics = Graphics(**protocol, pixel_mouse=True, cell=(30, 60))
    with Terminal(game(ttycade, "flappy"), tmp_path, graphics=graphics) as terminal:
        wait_for_frames(terminal, 3)
        assert 1016 in terminal.modes
        if mid_frame:
            terminal.baud = SERIAL_LINE * 10
            terminal.send("\f")
            start = len(terminal.output)
            terminal.wait_until(lambda: b"\x1b[2J" in terminal.output[start:], "a repaint")
        terminal.process.send_signal(signal.Signals[ending])
        assert terminal.wait_for_exit() == (-signal.SIGSEGV if ending == "SIGSEGV" else 0)
        assert terminal.is_restored()


def test_ctrl_z_takes_the_picture_away_and_fg_brings_it_back(ttycade):
    shell = ["sh", "-mc", '"$@"; echo at the prompt; read line; echo "[$line]"; fg', "sh"]
    graphics = Graphics(**NEW_KITTY, pixel_mouse=True)
    with Terminal(shell + game(ttycade, "flappy"), graphics=graphics) as terminal:
        wait_for_frames(terminal, 3)
        terminal.send("\x1a")
        terminal.wait_for_text("at the prompt")
        assert terminal.is_restored()
        terminal.send("fg\r")
        terminal.wait_until(lambda: graphics.ids and 1016 in terminal.modes, "the picture")
        assert b"[fg]" in terminal.output


@pytest.mark.parametrize("scene", ["menu", "pause"])
def test_look_goes_round_and_is_remembered(ttycade, tmp_path, scene):
    """In an old kitty, where only that brings pixels."""
    command = [ttycade, "--mute", "--state-dir", tmp_path / "kept"]
    with Terminal(command + ["flappy"] * (scene == "pause"), tmp_path,
                  graphics=Graphics(kitty=True)) as terminal:
        if scene == "pause":
            terminal.wait_for_text("pause")
            terminal.press("p")
        press(terminal, "LOOK: AUTO")
        press(terminal, "LOOK: ASCII")
        terminal.wait_until(lambda: terminal.graphics.ids, "an image")
    with Terminal(command) as terminal:
        terminal.wait_for_text("cannot show pixels")
        terminal.wait_for_text("LOOK: PIXELS")
    with Terminal(command, tmp_path, graphics=Graphics(kitty=True)) as terminal:
        wait_for_frames(terminal)
        press(terminal, "LOOK: PIXELS")
        terminal.wait_for_text("LOOK: AUTO")
        assert terminal.graphics.is_clean()


def test_a_slow_link_gets_ascii_until_it_is_fast_again(ttycade, tmp_path):
    graphics = Graphics(**NEW_KITTY, pixel_mouse=True)
    with Terminal(game(ttycade, "flappy", "--players", 0), tmp_path, graphics=graphics) as terminal:
        wait_for_frames(terminal, 10)
        terminal.baud = 10 * SERIAL_LINE
        terminal.wait_for_text("pause")
        assert graphics.is_clean() and 1016 not in terminal.modes and 1006 in terminal.modes
        terminal.baud = None
        wait_for_frames(terminal)


def test_pixels_chosen_by_hand_come_however_slow_the_link_has_been(ttycade, tmp_path):
    graphics = Graphics(**NEW_KITTY)
    with Terminal(game(ttycade, "flappy", "--players", 0), tmp_path, graphics=graphics,
                  baud=10 * SERIAL_LINE) as terminal:
        wait_for_frames(terminal)
        terminal.wait_until(lambda: graphics.is_clean() and terminal.find("pause"), "ASCII")
        terminal.press("p")
        press(terminal, "LOOK: AUTO")
        press(terminal, "LOOK: ASCII")
        wait_for_frames(terminal)


def test_a_terminal_that_falls_behind_loses_frames_and_has_no_queue(ttycade, tmp_path):
    """A pty would hold many of these small frames. Ctrl-L marks the first that is drawn next."""
    graphics = Graphics(**SIXEL)
    command = game(ttycade, "hockey", "--players", 0, "--look", "pixels")
    with Terminal(command, tmp_path, graphics=graphics) as terminal:
        terminal.wait_for_trace(lambda tick: tick["puck"] != terminal.trace()[0]["puck"])
        terminal.baud = 2 * SERIAL_LINE
        wait_for_frames(terminal, 15)
        frames, ticks = len(graphics.frames), terminal.wait_for_trace()["tick"]
        wait_for_frames(terminal, 10)
        assert terminal.wait_for_trace()["tick"] - ticks > 1.5 * (len(graphics.frames) - frames)
        pressed = len(terminal.output)
        terminal.send("\f")
        terminal.wait_until(lambda: b"\x1b[2J" in terminal.output[pressed:], "the repaint")
        assert terminal.output[pressed:].partition(b"\x1b[2J")[0].count(b"\x1bP") <= 2
