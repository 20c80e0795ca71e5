"""What is really scanned out, on several drivers, turned every way, and as displays come and go."""

import subprocess
import time

import pytest
from PIL import Image, ImageChops

from cabinet import (Cabinet, near, shows_game, wait_for_game, wait_until, wait_until_open,
                     wait_until_still)
from kioskvm import PANELS

# On the panel as it is built. No turn or mirror takes one of these to another.
CORNERS = [(0.06, 0.1), (0.8, 0.08), (0.93, 0.72), (0.22, 0.92)]


def on_picture(point, degrees):
    """Where a point of the panel is on a picture that has been turned clockwise."""
    x, y = point
    return {0: (x, y), 90: (y, 1 - x), 180: (1 - x, 1 - y), 270: (1 - y, x)}[degrees]


def differs_at(before, after, point, reach=12):
    x, y = round(point[0] * before.width), round(point[1] * before.height)
    box = (x - reach, y - reach, x + reach, y + reach)
    return ImageChops.difference(before.crop(box), after.crop(box)).getbbox() is not None


def check_corners(vm, game, panel, degrees):
    wait_for_game(vm)
    game.settle()
    untouched = vm.screenshot()
    panel.drag(*([panel.at(*corner)] for corner in CORNERS), seconds=0, lift=False)
    touches = game.wait_for(lambda tick: len(tick["touches"]) == 4)["touches"]
    expected = [on_picture(corner, degrees) for corner in CORNERS]
    assert all(map(near, sorted(touches), sorted(expected))), touches
    wait_until(lambda: all(differs_at(untouched, vm.screenshot(), corner) for corner in CORNERS),
               "no marks under the fingers")


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
@pytest.mark.parametrize("display, model", [("landscape", 1), ("portrait", 2)])
def test_touches_land_where_they_are_drawn(kiosk, ttycade, display, model, degrees):
    kiosk.connect(display)
    panel = kiosk.plug(PANELS / f"pi-touch-{model}.evemu")
    game = Cabinet(kiosk, ttycade, f"--test-input --rotate {degrees}")
    check_corners(kiosk, game, panel, degrees)


def test_the_panels_own_orientation_is_followed(kiosk, ttycade):
    kiosk.connect("portrait")
    panel = kiosk.plug(PANELS / "pi-touch-2.evemu")
    check_corners(kiosk, Cabinet(kiosk, ttycade, "--test-input"), panel, 270)


@pytest.mark.parametrize("display, arguments, size, turn, tolerance", [
    ("portrait", "", "1280x720", Image.Transpose.ROTATE_90, 0),  # left side up: the top is at x = 0
    ("removable", "--mode 1366x768", "1366x768", None, 0),  # Linux 6.12 would prefer 1024x768
    ("rgb565", "--mode 640x480", "640x480", None, 7),
])
def test_the_picture_is_the_one_drawn_headless(kiosk, ttycade, tmp_path, display, arguments, size,
                                               turn, tolerance):
    subprocess.run([ttycade, "--backend", "headless", "--test-input", "--ticks", "1",
                    "--size", size, "--screenshot", tmp_path / "drawn.png"], check=True)
    drawn = Image.open(tmp_path / "drawn.png").convert("RGB")
    drawn = drawn if turn is None else drawn.transpose(turn)

    def matches():
        shown = kiosk.screenshot()
        channels = ImageChops.difference(shown, drawn).getextrema()
        return shown.size == drawn.size and max(high for _, high in channels) <= tolerance

    kiosk.connect(display)
    Cabinet(kiosk, ttycade, f"--test-input {arguments}")
    wait_until(matches, "another picture is scanned out")
    buffers = kiosk.sh("mount -t debugfs none /root; cat /root/dri/?/framebuffer; umount /root")
    ours = [block for block in buffers.split("framebuffer[") if "= ttycade" in block]
    assert [("RG16" in block) for block in ours] == [display == "rgb565"] * 2


def test_touch_follows_a_turn_of_a_running_kiosk(kiosk, ttycade):
    panel = kiosk.plug(PANELS / "pi-touch-1.evemu")
    settings = kiosk.scratch()
    settings.write_text("")
    game = Cabinet(kiosk, ttycade, f"--kiosk --mute --config {settings}")
    wait_for_game(kiosk)
    kiosk.sh(f"printf '[display]\\nrotate = 90\\n' >{settings}")
    game.wait_for(lambda tick: tick["scene"] == "attract")
    panel.drag([panel.at(*CORNERS[1])], seconds=0, lift=False)
    [touch] = game.wait_for(lambda tick: tick["touches"])["touches"]
    assert near(touch, on_picture(CORNERS[1], 90))


def test_flips_that_end_at_once_do_not_hurry_the_game(kiosk, ttycade):
    game = Cabinet(kiosk, ttycade, "--test-input")
    began = time.monotonic()
    game.settle(60)
    assert time.monotonic() - began > 0.7  # it may have had a quarter of a second to catch up


def test_a_lost_display_pauses_the_game_and_is_set_up_again(kiosk, ttycade):
    game = Cabinet(kiosk, ttycade, "hockey")
    wait_for_game(kiosk)
    kiosk.connect(None)  # with no announcement, as on a connector that cannot detect a change
    game.wait_for(lambda tick: tick["paused"])
    wait_until(lambda: not shows_game(kiosk), "the old picture is still scanned out")
    kiosk.connect("landscape")
    wait_for_game(kiosk)
    kiosk.press("p")
    game.wait_for(lambda tick: not tick["paused"])
    game.stop()
    lost, found = game.process.stderr().splitlines()
    assert "no display found" in lost and "now on Virtual-1 at 800x480" in found


def test_a_paused_game_moves_to_another_display_and_rests_again(kiosk, ttycade):
    game = kiosk.start(f"{ttycade} --mute hockey")
    wait_for_game(kiosk)
    kiosk.press("p")
    wait_until_still(kiosk, game.pid)
    kiosk.connect("portrait", announce=True)
    wait_until_open(kiosk, game.pid, "/dev/dri/card2")
    wait_for_game(kiosk)
    wait_until_still(kiosk, game.pid)


def test_a_kiosk_waits_for_a_late_card_and_outlives_its_removal(kiosk, ttycade):
    driver = "/sys/bus/pci/drivers/bochs-drm"
    slot = kiosk.sh(f"basename {driver}/0000*").strip()
    panel = kiosk.plug(PANELS / "pi-touch-1.evemu")
    kiosk.connect("removable")
    kiosk.sh(f"echo {slot} >{driver}/unbind")
    try:
        status, message = kiosk.run(f"{ttycade} --backend drm")
        assert status == 1 and "no display found" in message and "fbtft" in message

        game = Cabinet(kiosk, ttycade, "--kiosk --test-input")
        assert "no display found" in game.process.stderr()
        kiosk.sh(f"echo {slot} >{driver}/bind")
        wait_for_game(kiosk)
        kiosk.sh(f"echo {slot} >{driver}/unbind")
        wait_until(lambda: game.process.stderr().count("no display found") == 2, "not missed")
    finally:
        kiosk.run(f"echo {slot} >{driver}/bind")
    check_corners(kiosk, game, panel, 0)
    game.stop()
