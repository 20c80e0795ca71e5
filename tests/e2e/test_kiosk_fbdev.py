"""Framebuffer devices: one that carries the console, and one that is only memory, as fbtft's is."""

import subprocess

import pytest
from PIL import Image, ImageChops

from cabinet import Cabinet, shows_game, wait_for_console, wait_for_game, wait_until
from kioskvm import PANELS

SIZE = (480, 320)
PADDED_WIDTH = 512


class MemoryPanel:
    """The kernel's virtual framebuffer, with rows that are longer than the picture."""

    def __init__(self, vm):
        self.vm = vm
        vm.sh("modprobe vfb vfb_enable=1")
        self.name = vm.sh("grep -l Virtual /sys/class/graphics/fb*/name").split("/")[-2]
        self.set_depth(16)

    def set_depth(self, bits):
        self.bits = bits
        self.vm.sh(f"fbset -fb /dev/{self.name} -g {SIZE[0]} {SIZE[1]} {PADDED_WIDTH} {SIZE[1]} "
                   f"{bits}")

    def picture(self):
        copy = self.vm.scratch()
        self.vm.sh(f"dd if=/dev/{self.name} of={copy} bs=1M count=1")
        packing = {16: "RGB;16", 32: "RGBX"}[self.bits]  # it keeps red in the low bits
        return Image.frombytes("RGB", SIZE, copy.read_bytes(), "raw", packing,
                               PADDED_WIDTH * self.bits // 8)

    def is_lit(self):
        return self.picture().getbbox() is not None


@pytest.fixture
def panel(kiosk):
    yield MemoryPanel(kiosk)
    kiosk.run("killall -KILL ttycade; until rmmod vfb; do sleep 0.1; done")


def test_a_game_is_played_by_touch_with_the_consoles_text_hidden(kiosk, ttycade):
    touch = kiosk.plug(PANELS / "pi-touch-1.evemu")
    game = Cabinet(kiosk, ttycade, "--backend fbdev --players 2 hockey")
    wait_for_game(kiosk)
    home = game.latest()["mallets"]
    touch.drag([touch.at(0.15, 0.5), touch.at(0.2, 0.2)])
    game.wait_for(lambda tick: tick["mallets"][0][1] < home[0][1] - 100)

    kiosk.press("p")
    game.wait_for(lambda tick: tick["paused"])
    game.settle()
    paused = kiosk.screenshot()
    kiosk.sh("seq 1000 1500 | xargs >/dev/tty1; sleep 0.2")
    assert kiosk.screenshot() == paused

    status, message = kiosk.run(f"{ttycade} --backend fbdev")
    assert status == 1 and "another program" in message
    kiosk.sh("chvt 2")
    wait_for_console(kiosk, 2)
    kiosk.sh("chvt 1")
    wait_until(lambda: kiosk.screenshot() == paused, "the picture does not come back")
    game.stop()
    wait_for_console(kiosk)


@pytest.mark.parametrize("ending", ["SEGV", "KILL"])
def test_the_console_comes_back_however_it_ends(kiosk, ttycade, ending):
    game = Cabinet(kiosk, ttycade, "--backend fbdev")
    wait_for_game(kiosk)
    game.process.signal(ending)
    wait_for_console(kiosk)


@pytest.mark.parametrize("bits, tolerance", [(16, 7), (32, 0)])
def test_the_picture_is_the_one_drawn_headless(kiosk, panel, ttycade, tmp_path, bits, tolerance):
    subprocess.run([ttycade, "--backend", "headless", "--test-input", "--ticks", "1",
                    "--size", "480x320", "--screenshot", tmp_path / "drawn.png"], check=True)
    drawn = Image.open(tmp_path / "drawn.png").convert("RGB")

    def matches():
        channels = ImageChops.difference(panel.picture(), drawn).getextrema()
        return max(high for _, high in channels) <= tolerance

    panel.set_depth(bits)
    game = Cabinet(kiosk, ttycade, "--backend fbdev --test-input")
    wait_until(matches, "another picture is in the framebuffer")
    game.stop()
    assert not panel.is_lit()


def test_auto_uses_it_while_no_card_has_a_display(kiosk, panel, ttycade):
    assert f"{panel.name}\n    480x320, for when" in kiosk.sh(f"{ttycade} --list-devices")
    kiosk.connect(None)
    game = Cabinet(kiosk, ttycade, "--backend auto --kiosk --mute")
    wait_until(panel.is_lit, "the panel stays black")
    kiosk.connect("landscape", announce=True)
    wait_until(lambda: shows_game(kiosk) and not panel.is_lit(), "it does not move")
    game.stop()
    assert game.process.stderr() == ""
