"""A cabinet with no keyboard: its pads, encoders and boards, through uinput on a real kernel."""

import re
import struct

import pytest

from cabinet import Cabinet, wait_until, wait_until_open
from kioskvm import ABS_X, ABS_Y, ABS_Z, BTN_TRIGGER, EV_ABS, EV_KEY, PANELS

KEY_O, KEY_CTRL, KEY_SHIFT, KEY_Z, KEY_ALT, KEY_UP, KEY_POWER = 24, 29, 42, 44, 56, 103, 116
ABS_RX = 3
ATKBD = "/sys/bus/serio/drivers/atkbd"


@pytest.fixture
def plug(kiosk):
    """Takes the guest's keyboard away, and plugs in devices by name."""
    kiosk.sh(f"printf serio0 >{ATKBD}/unbind")
    yield lambda name: kiosk.plug(PANELS / f"{name}.evemu")
    kiosk.sh(f"printf serio0 >{ATKBD}/bind")


def click(device, *keys):
    device.send([[(EV_KEY, key, value)] for key in keys for value in (1, 0)])


def push(device, *ends):
    device.send([[(EV_ABS, axis, value)] for axis, end in ends for value in (end, 0)])


class OtherReader:
    """Reads a device's node beside the game, as logind does."""

    def __init__(self, vm, device):
        self.vm, self.file = vm, vm.scratch()
        self.pid = int(vm.sh(f"dd bs=24 >{self.file} <{device.node} 2>/dev/null & echo $!"))
        wait_until_open(vm, self.pid, device.node)

    def presses(self):
        events = struct.iter_unpack("qqHHi", self.file.read_bytes())
        return [code for *_, kind, code, value in events if (kind, value) == (EV_KEY, 1)]

    def finish(self):
        """Lets it read what is waiting, and returns all the presses that reached it."""
        self.vm.sh(f"until grep -q 'State:.S' /proc/{self.pid}/status; do sleep 0.02; done; "
                   f"kill {self.pid}")
        return self.presses()


def test_start_starts_and_pauses_on_each_device_alone(kiosk, ttycade, plug):
    for name, start in ("pad-14", 0x139), ("pad-8", 0x127), ("cabinet-keys", KEY_O):
        device = plug(name)
        game = Cabinet(kiosk, ttycade)
        click(device, start)
        assert not game.wait_for(lambda tick: "score" in tick)["paused"]
        click(device, start)
        game.wait_for(lambda tick: tick["paused"])
        game.stop()
        device.unplug()


def test_a_board_fires_with_modifiers_and_has_no_chords(kiosk, ttycade, plug):
    board = plug("cabinet-keys")
    game = Cabinet(kiosk, ttycade, "--test-input")
    up, action, jump = 1, 1 << 4, 1 << 5
    for keys, buttons in [([KEY_CTRL, KEY_Z, KEY_UP], action | up), ([KEY_ALT], jump),
                          ([KEY_SHIFT, KEY_CTRL], jump | action)]:
        board.send([[(EV_KEY, key, 1)] for key in keys])
        game.wait_for(lambda tick: tick["pad1"] == buttons)
        board.send([[(EV_KEY, key, 0) for key in keys]])


def test_a_boards_modifiers_can_be_bound_as_keys(kiosk, ttycade, plug):
    board = plug("cabinet-keys")
    game = Cabinet(kiosk, ttycade, "flappy", config="[keys]\npause = ctrl\n[player1]\naction = z\n")
    click(board, KEY_CTRL)
    game.wait_for(lambda tick: tick["paused"])


def test_a_boards_power_button_gets_past_a_kiosk_and_its_other_keys_do_not(kiosk, ttycade, plug):
    board = plug("cabinet-keys")
    game = Cabinet(kiosk, ttycade, "--kiosk --test-input")
    logind = OtherReader(kiosk, board)
    for count in 1, 2:
        click(board, KEY_POWER)
        wait_until(lambda: len(logind.presses()) >= count, "Power is not passed on")
        game.settle()  # the grab is off while Power is passed on, and back by the next tick
        for value, buttons in (1, 1 << 4), (0, 0):
            board.send([[(EV_KEY, KEY_CTRL, value)]])
            game.wait_for(lambda tick: tick["pad1"] == buttons)
    assert logind.finish() == [KEY_POWER] * 2


def test_a_lone_power_button_gets_past_a_kiosk_and_a_keyboards_does_not(kiosk, ttycade, plug):
    button, keyboard = map(plug, ["power-button", "keyboard-power"])
    game = Cabinet(kiosk, ttycade, "--kiosk flappy")
    for device, heard in (button, [KEY_POWER] * 2), (keyboard, []):
        logind = OtherReader(kiosk, device)
        for _ in range(2):
            click(device, KEY_POWER)
            game.settle()
        assert logind.finish() == heard


def test_the_menu_offers_as_many_players_as_the_devices_allow(kiosk, ttycade, plug):
    def offers(label):
        game.wait_for(lambda tick: label in tick["buttons"])

    panel = plug("resistive")
    plug("pad-8")  # and it never speaks
    game = Cabinet(kiosk, ttycade, config="[game]\nplayers = 2\n")
    offers("1 PLAYER")
    pad = plug("pad-14")
    wait_until_open(kiosk, game.process.pid, pad.node)
    click(pad, 0x131)
    offers("2 PLAYERS")
    pad.unplug()
    for label in "1 PLAYER", "PLAY", "PAUSE":
        game.press(panel, label)
    assert "PLAY SOLO" not in game.wait_for(lambda tick: tick["paused"])["buttons"]


def test_a_two_player_encoder_is_two_players_beside_a_silent_joystick(kiosk, ttycade, plug):
    plug("pad-8")
    encoder = plug("dual-encoder")
    game = Cabinet(kiosk, ttycade, config="[game]\nplayers = 2\n")
    click(encoder, BTN_TRIGGER + 9)
    home = game.wait_for(lambda tick: "mallets" in tick)["mallets"]
    encoder.send([[(EV_ABS, ABS_Y, -1), (EV_ABS, ABS_RX, 1)]])
    moved = game.wait_for(lambda tick: tick["mallets"][0][1] < home[0][1] - 100
                          and tick["mallets"][1][1] > home[1][1] + 100)
    assert [x for x, _ in moved["mallets"]] == [x for x, _ in home]


def test_buttons_set_by_pressing_them_outlast_a_restart_and_a_replug(kiosk, ttycade, plug):
    def check_swapped(game, encoder):
        encoder.send([[(EV_ABS, ABS_Z, 1), (EV_KEY, 0x2C4, 1), (EV_ABS, ABS_X, -1)]])
        game.wait_for(lambda tick: (tick["pad1"], tick["pad2"]) == (0b100001, 0b10))

    encoder = plug("dual-encoder")
    game = Cabinet(kiosk, ttycade, "--set-buttons")
    click(encoder, BTN_TRIGGER)
    game.wait_for(lambda tick: tick["stage"] == "asking")
    # The sticks are on their sides, and the players have changed places.
    for across, down, first in (ABS_RX, ABS_Z, 0x2C3), (ABS_Y, ABS_X, BTN_TRIGGER):
        push(encoder, (down, 1), (down, -1), (across, -1), (across, 1))
        click(encoder, first, first, first + 1, first + 2)
    game.wait_for(lambda tick: tick["stage"] == "trial")
    click(encoder, 0x2C5)
    game.wait_for(lambda tick: tick["scene"] == "menu")
    game.stop()
    model = re.search(r"Dual Arcade \(model (\w+)\)", kiosk.sh(f"{ttycade} --list-devices"))[1]
    stored = kiosk.sh(f"{ttycade} --state-dir {game.state} --print-config")
    assert f"player1 = {model} up=axis2+" in stored
    pasted = kiosk.scratch()
    pasted.write_text(game.process.stderr().partition("these lines:")[2])
    assert kiosk.sh(f"{ttycade} --config {pasted} --print-config") == stored

    game = Cabinet(kiosk, ttycade, "--test-input", state=game.state)
    check_swapped(game, encoder)
    plug("pad-8")
    encoder.unplug()
    game.wait_for(lambda tick: tick["pad1"] == 0)
    encoder = plug("dual-encoder")
    wait_until_open(kiosk, game.process.pid, encoder.node)
    check_swapped(game, encoder)


def test_a_devices_name_stays_text(kiosk, ttycade):
    description = kiosk.scratch()
    name = b"N: \x1b[2J\x07\xc2\x9b%n\xff\xc3 Caf\xc3\xa9 " + "é".encode() * 28
    description.write_bytes(re.sub(rb"N: .*", name, (PANELS / "pad-8.evemu").read_bytes()))
    node = kiosk.plug(description).node
    listing = kiosk.sh(f"{ttycade} --list-devices")
    assert f"{node}: ?[2J???%n?? Café éé" in listing
    assert listing.replace("\n", "").isprintable() and "\ufffd" not in listing
