"""Touchscreens, pads and keyboards, through uinput on a real kernel."""

import re

import pytest

from cabinet import Cabinet, near, switches, wait_for_game, wait_until_open, wait_until_still
from kioskvm import (ABS_HAT0Y, ABS_MT_X, ABS_MT_Y, ABS_X, ABS_Y, ABS_Z, BTN_TOUCH, BTN_TRIGGER,
                     EV_ABS, EV_KEY, PANELS)

RECORDINGS = PANELS.parents[2] / "shared" / "recordings"


def recording(name):
    if not RECORDINGS.is_dir():
        pytest.skip("other people's recordings are read from ../shared/recordings, which is absent")
    return RECORDINGS / f"{name}.evemu"


def excerpt(vm, name, keep):
    """A recording with only those events whose time, type and code pass the test."""
    lines = re.findall(r"^E: (\S+) (\w+) (\w+) (\S+)", recording(name).read_text(), re.M)
    file = vm.scratch()
    file.write_text("".join(f"E: {time} {kind} {code} {value}\n"
                            for time, kind, code, value in lines
                            if keep(float(time), int(kind, 16), int(code, 16))))
    return file


@pytest.mark.parametrize("name, downs, at_once, first", [
    ("atmel-fast-taps", 9, 1, (0.43, 0.51)),
    ("atmel-four-fingers", 4, 4, (0.52, 0.22)),
    ("ep0430m09-two-fingers", 2, 2, (0.32, 0.53)),
    ("ntrig-protocol-a", None, 2, (0.17, 0.85)),
    ("synaptics-touchpad", 0, 0, None),
])
def test_recorded_touches(kiosk, ttycade, name, downs, at_once, first):
    panel = kiosk.plug(recording(name))
    game = Cabinet(kiosk, ttycade, "--test-input")
    # The first report goes alone, or on a busy host the finger could move before it is traced.
    start = float(re.search(r"^E: (\S+) 0000 0000", recording(name).read_text(), re.M)[1])
    panel.play(excerpt(kiosk, name, lambda time, *_: time <= start))
    assert first is None or near(game.wait_for(lambda tick: tick["touches"])["touches"][0], first)
    panel.play(excerpt(kiosk, name, lambda time, *_: time > start))
    last = game.settle()
    touches = [tick["touches"] for tick in game.ticks() if tick["touches"]]
    assert max(map(len, touches), default=0) == at_once
    assert downs in (None, last["downs"])
    assert name != "ntrig-protocol-a" or last["touches"] == []
    assert game.process.stderr() == ""


def test_list_devices_says_what_each_is(kiosk, ttycade):
    verdicts = {
        "egalax-single-touch": "used: touchscreen, one contact, x 42..1981, y 42..1981",
        "ntrig-protocol-a": "used: touchscreen, multitouch protocol A, x 0..9600, y 0..7200",
        "synaptics-touchpad": "not used: a touchpad or tablet, not a touchscreen",
        "madcatz-pad": "used: gamepad",
        "ps3-pad": "used: gamepad",
        "k400-keyboard": "used: keyboard",
    }
    nodes = {name: kiosk.plug(recording(name)).node for name in verdicts}
    listing = kiosk.sh(f"{ttycade} --list-devices")
    for name, verdict in verdicts.items():
        assert re.search(rf"{nodes[name]}: .*\n((?:    .*\n)+)", listing)[1].strip() == verdict
    assert "card0\n    not used: it has no outputs\n" in listing
    assert "card1-Virtual-1\n    used: 800x480" in listing


def test_a_drifting_stick_moves_nobody(kiosk, ttycade):
    pad = kiosk.plug(recording("madcatz-pad"))
    game = Cabinet(kiosk, ttycade, "--players 2 hockey")
    home = game.latest()["mallets"]
    pad.play(excerpt(kiosk, "madcatz-pad", lambda _, kind, code: code in (ABS_X, ABS_Y, 4)))
    game.settle()
    assert all(tick["mallets"] == home for tick in game.ticks())
    pad.send([[(EV_ABS, ABS_Y, -32768)]])
    game.wait_for(lambda tick: tick["mallets"][0][1] < home[0][1] - 100)


def test_a_recorded_keyboard_does_nothing_until_its_ctrl_c(kiosk, ttycade):
    keyboard = kiosk.plug(recording("k400-keyboard"))
    game = Cabinet(kiosk, ttycade)
    keyboard.play(excerpt(kiosk, "k400-keyboard", lambda time, *_: time < 10))
    assert game.settle()["scene"] == "menu"
    keyboard.play(excerpt(kiosk, "k400-keyboard", lambda time, *_: time > 10))
    assert game.process.wait() == 0


@pytest.mark.parametrize("name", ["pi-touch-2", "resistive", "egalax-single-touch"])
def test_every_panel_can_play(kiosk, ttycade, name):
    panel = kiosk.plug(recording(name) if "egalax" in name else PANELS / f"{name}.evemu")
    game = Cabinet(kiosk, ttycade, "--players 2 hockey")
    home = game.latest()["mallets"]
    panel.drag([panel.at(0.15, 0.5), panel.at(0.2, 0.2)], lift=False)
    moved = game.wait_for(lambda tick: tick["mallets"][0][1] < home[0][1] - 100)
    assert moved["mallets"][1] == home[1]


def test_two_encoders_are_two_players(kiosk, ttycade):
    first, second = (kiosk.plug(PANELS / "arcade-encoder.evemu") for _ in range(2))
    game = Cabinet(kiosk, ttycade, "--players 2 hockey")
    home = game.latest()["mallets"]
    first.send([[(EV_ABS, ABS_X, 127), (EV_ABS, ABS_Y, 127)], [(EV_ABS, ABS_Y, 0)]])
    moved = game.wait_for(lambda tick: tick["mallets"][0][1] < home[0][1] - 100)
    assert moved["mallets"][1] == home[1]
    second.send([[(EV_ABS, ABS_HAT0Y, 1)]])
    moved = game.wait_for(lambda tick: tick["mallets"][1][1] > home[1][1] + 100)
    assert [x for x, _ in moved["mallets"]] == [x for x, _ in home]


def test_an_encoder_works_the_menu(kiosk, ttycade):
    pad = kiosk.plug(PANELS / "arcade-encoder.evemu")
    game = Cabinet(kiosk, ttycade)
    pad.send([[(EV_KEY, BTN_TRIGGER, 1)], [(EV_KEY, BTN_TRIGGER, 0)]])
    game.wait_for(lambda tick: "score" in tick)


def test_a_chattering_axis_does_not_wake_a_paused_game_nor_an_unplugged_pad_spin_it(kiosk, ttycade):
    pad = kiosk.plug(PANELS / "arcade-encoder.evemu")
    game = kiosk.start(f"{ttycade} --mute hockey")
    wait_for_game(kiosk)
    kiosk.press("p")
    wait_until_still(kiosk, game.pid)
    before = switches(kiosk, game.pid)
    pad.send([[(EV_ABS, ABS_Z, 100 + step)] for step in range(20)])
    assert switches(kiosk, game.pid) == before
    pad.unplug()
    wait_until_still(kiosk, game.pid)


def test_a_panel_unplugged_mid_drag_lets_go_and_works_again(kiosk, ttycade):
    game = Cabinet(kiosk, ttycade, "--test-input")
    for count in (1, 2):
        panel = kiosk.plug(PANELS / "pi-touch-1.evemu")
        wait_until_open(kiosk, game.process.pid, panel.node)
        kiosk.sh(f"chmod 660 {panel.node}")  # as udev would, which must not open it twice
        panel.drag([(100, 100), (200, 200)], lift=False)
        game.wait_for(lambda tick: len(tick["touches"]) == 1)
        panel.unplug()
        assert game.wait_for(lambda tick: not tick["touches"])["downs"] == count
    assert panel.node not in kiosk.sh(f"ls -l /proc/{game.process.pid}/fd")


def test_two_panels_at_once_and_fingers_that_were_down_before_the_start(kiosk, ttycade):
    panels = [kiosk.plug(PANELS / f"{name}.evemu") for name in ("pi-touch-1", "resistive")]
    panels[0].drag([panels[0].at(0.1, 0.2)], [panels[0].at(0.3, 0.4)], seconds=0, lift=False)
    panels[1].drag([panels[1].at(0.7, 0.8)], seconds=0, lift=False)
    game = Cabinet(kiosk, ttycade, "--test-input")
    touches = sorted(game.wait_for(lambda tick: len(tick["touches"]) == 3)["touches"])
    assert all(map(near, touches, [(0.1, 0.2), (0.3, 0.4), (0.7, 0.8)]))


def test_an_overflow_of_the_kernels_queue_leaves_no_stuck_finger(kiosk, ttycade):
    panel = kiosk.plug(PANELS / "pi-touch-1.evemu")
    game = Cabinet(kiosk, ttycade, "--test-input")
    panel.drag([(100, 100)], seconds=0, lift=False)
    game.wait_for(lambda tick: tick["touches"])
    # Frozen, since after SIGSTOP it would open its devices afresh.
    kiosk.sh("mkdir /run/cgroup; mount -t cgroup2 none /run/cgroup; mkdir /run/cgroup/game\n"
             f"cd /run/cgroup/game; echo {game.process.pid} >cgroup.procs; echo 1 >cgroup.freeze")
    # The lift and the next landing are lost under far more events than the kernel keeps.
    landing = panel.finger(1, (300, 300), lands=True)
    flood = [[(EV_ABS, ABS_MT_X, 400 - step % 2), (EV_ABS, ABS_MT_Y, 240 - step % 2)]
             for step in range(3000)]
    panel.send([panel.lifting(), landing, *flood], interval=0)
    kiosk.sh("echo 0 >/run/cgroup/game/cgroup.freeze")
    game.wait_for(lambda tick: len(tick["touches"]) == 1 and near(tick["touches"][0], (0.5, 0.5)))
    panel.send([[(EV_ABS, ABS_MT_X, 600)]])
    game.wait_for(lambda tick: len(tick["touches"]) == 1 and near(tick["touches"][0], (0.75, 0.5)))
    panel.lift()
    game.wait_for(lambda tick: not tick["touches"])


@pytest.mark.parametrize("degrees", [0, 90])
def test_a_swapped_mirrored_resistive_panel_is_true_after_calibration(kiosk, ttycade, degrees):
    panel = kiosk.plug(PANELS / "resistive.evemu")

    def touch(place, lift):
        x, y = (1 - place[1], place[0]) if degrees else place  # on the glass
        raw_x, raw_y = round(3800 - 3450 * y), round(300 + 3500 * x)
        samples = [[(EV_ABS, ABS_X, raw_x + noise), (EV_ABS, ABS_Y, raw_y - noise)]
                   for noise in (700, 12, -15, 4, -9, 0)]  # the first, as the film closes, is wild
        samples[0].append((EV_KEY, BTN_TOUCH, 1))
        tap = [*samples, panel.lifting()]
        panel.send(tap * 2 if lift else samples, interval=0)  # the film bounces as it is let go

    wizard = Cabinet(kiosk, ttycade, f"--calibrate --rotate {degrees}")
    tapped = []
    for _ in range(4):
        tapped.append(wizard.wait_for(lambda tick: tick["target"] not in tapped)["target"])
        touch(tapped[-1], lift=True)
    assert wizard.process.wait() == 0
    assert re.search(r"calibration saved.*\ncalibration =( \S+){6}$", wizard.process.stderr())

    game = Cabinet(kiosk, ttycade, f"--test-input --rotate {degrees}", state=wizard.state)
    for corner in (0.03, 0.04), (0.97, 0.04), (0.97, 0.96), (0.03, 0.96):
        touch(corner, lift=False)
        assert near(game.wait_for(lambda tick: tick["touches"])["touches"][0], corner)
        panel.lift()
        game.wait_for(lambda tick: not tick["touches"])
