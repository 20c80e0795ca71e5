"""The pixels look in real terminals, beside the headless screenshot of the same paused frame."""

import shlex
import signal

import pytest
from PIL import Image, ImageChops

from headless import Headless
from real_terminals import RealTerminal

SIZE = (136, 40)  # in each terminal, room for the stage at twice its size
OPTIONS = {"xterm": ["-fa", "", "-fn", "fixed", "-b", "0"], "kitty": [], "mlterm": []}
SIXEL_START, KITTY_START = b"\x1bP0;1;0q", b"\x1b_Ga=T"
SIXEL_ROUNDING = 2  # it gives colours in percent
SIXEL_BAND = 6


class Play:
    """Bots in a real terminal, whose output `script` keeps a copy of."""

    def __init__(self, desktop, name, ttycade, game, folder):
        self.name, self.ttycade, self.folder = name, ttycade, folder
        self.by_sixel = name != "kitty"
        self.options = ["--mute", "--seed", "1", "--players", "0", "--look", "pixels", game]
        command = ["sh", "-c", f'exec script -qef -O {folder}/output -c "$*"', "sh",
                   shlex.quote(str(ttycade)), *self.options]
        self.terminal = RealTerminal(desktop, name, command, folder, SIZE, options=OPTIONS[name])

    def images_sent(self):
        output = (self.folder / "output").read_bytes()
        return output.count(SIXEL_START if self.by_sixel else KITTY_START)

    def play_and_pause(self, images):
        """One that a busy machine stalls pauses itself, and is resumed."""
        terminal = self.terminal
        terminal.wait_ticks(1)
        wanted = self.images_sent() + images
        while self.images_sent() < wanted:
            assert len(terminal.trace()) < 100 * wanted, "too few images come"
            if terminal.wait_ticks(30)["paused"] and terminal.wait_ticks(30)["paused"]:
                terminal.press("p")
        if not terminal.wait_ticks(1)["paused"]:
            terminal.press("p")
        terminal.wait_for_trace(lambda tick: tick["paused"])

    def picture_size(self):
        window = self.terminal.photograph().size
        width, height = window[0] // SIZE[0], window[1] // SIZE[1]
        if self.by_sixel:
            return SIZE[0] * width, (SIZE[1] - 1) * height // SIXEL_BAND * SIXEL_BAND
        return SIZE[0] * width, SIZE[1] * height

    def screenshot(self):
        """Of a headless run that is paused after as many ticks of play."""
        played = sum(not tick["paused"] for tick in self.terminal.trace())
        path = self.folder / "headless.png"
        run = Headless(self.ttycade, self.folder).begin(
            *self.options, "--size", "{}x{}".format(*self.picture_size()), "--scale", "integer",
            "--screenshot", path)
        run.wait((played - 0.5) / 60).do("keydown p" if self.name == "kitty" else "key p").play()
        return Image.open(path).convert("RGB")

    def shows(self, wanted):
        picture = self.terminal.photograph().crop((0, 0, *wanted.size))
        picture.save(self.folder / "photograph.png")
        differences = ImageChops.difference(picture, wanted).getextrema()
        return max(largest for _, largest in differences) <= SIXEL_ROUNDING * self.by_sixel

    def wait_for(self, wanted):
        self.terminal.wait_until(lambda: self.shows(wanted), f"the picture in {self.folder}")


@pytest.mark.parametrize("name, game, images", [
    ("xterm", "hockey", 300), ("xterm", "brawler", 20), ("kitty", "flappy", 200),
    ("mlterm", "hockey", 5)])
def test_the_picture_is_the_headless_screenshot(desktop, ttycade, tmp_path, name, game, images):
    play = Play(desktop, name, ttycade, game, tmp_path)
    with play.terminal:
        play.play_and_pause(images)
        screenshot = play.screenshot()
        play.wait_for(screenshot)
        for verb in ["windowunmap", "windowmap", "windowfocus"]:  # minimised, and brought back
            desktop.run("xdotool", verb, "--sync", play.terminal.window)
        play.wait_for(screenshot)


def shows_art(terminal):
    """A few lines of a shell are in shades of grey."""
    red, _, blue = terminal.photograph().split()
    return ImageChops.difference(red, blue).getbbox() is not None


@pytest.mark.parametrize("name", ["xterm", "kitty"])
def test_the_mouse_works_and_a_crash_leaves_nothing(desktop, ttycade, tmp_path, name):
    command = [ttycade, "--mute", "--look", "pixels"]
    with RealTerminal(desktop, name, command, tmp_path, SIZE, options=OPTIONS[name]) as terminal:
        terminal.wait_until(lambda: shows_art(terminal), "the picture")
        x, y = terminal.wait_ticks(30)["buttons"]["PLAY"]
        width, height = terminal.photograph().size  # the picture all but fills it
        terminal.click(int(x * width), int(y * height))
        terminal.wait_for_trace(lambda tick: "PLAY" not in tick["buttons"])
        terminal.signal(signal.SIGSEGV)
        terminal.wait_for_exit()
        terminal.wait_until(lambda: not shows_art(terminal), "the picture to go")
        terminal.click(width // 2, height // 2)
        terminal.press("o", "k", "enter")
        terminal.wait_until(lambda: "\n" in terminal.typed_afterwards(), "the line")
        assert terminal.typed_afterwards() == "ok\n"
