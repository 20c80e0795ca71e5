"""The whole program and its sound card: alsa-lib's plugins in a pty, and a real driver in QEMU."""

import re
import time
from array import array
from pathlib import Path

from cabinet import Cabinet, wait_until
from terminal import Terminal

STREAM = "/proc/asound/card0/pcm0p/sub0"
DRIVER = "/sys/bus/pci/drivers/snd_ens1370"
LOCAL = {"SSH_CONNECTION": None}
AUDIBLE = 2000
SECOND_BYTES = 44100 * 4


class Listener:
    """What is added to a file of 16-bit samples from now on."""

    def __init__(self, path):
        self.path = path
        self.start = max(44, path.stat().st_size // 2 * 2 if path.exists() else 0)

    def peak(self):
        if not self.path.exists():
            return 0
        with open(self.path, "rb") as file:
            file.seek(self.start)
            data = file.read()
        return max(map(abs, array("h", data[:len(data) // 2 * 2])), default=0)

    def hears_silence(self):
        """For longer than any rest in a tune."""
        wait_until(lambda: self.path.stat().st_size > self.start + SECOND_BYTES, "samples")
        return self.peak() == 0

    def wait_for_sound(self):
        wait_until(lambda: self.peak() > AUDIBLE, "sound")


def wake_ups(pid):
    return [re.findall(r"ctxt_switches:\s+(\d+)", status.read_text())
            for status in sorted(Path(f"/proc/{pid}/task").glob("*/status"))]


def sleeps_through(pid, seconds):
    before = wake_ups(pid)
    time.sleep(seconds)
    return wake_ups(pid) == before


def test_a_pause_lets_go_of_the_card_and_wakes_no_thread(ttycade, tmp_path):
    card = tmp_path / "card.raw"
    listener = Listener(card)
    command = [ttycade, "--audio-device", f"file:'{card}',raw", "flappy"]
    with Terminal(command, env=LOCAL) as terminal:  # a trace would keep it ticking
        pid = terminal.process.pid
        listener.wait_for_sound()
        terminal.press("p")
        wait_until(lambda: sleeps_through(pid, 1), "every thread to sleep")
        assert card not in [fd.resolve() for fd in Path(f"/proc/{pid}/fd").iterdir()]


def test_a_missing_card_leaves_the_screen_clean(ttycade, tmp_path):
    command = [ttycade, "--audio-device", "hw:CARD=NoSuchCard", "--ticks", 60, "flappy"]
    with Terminal(command, tmp_path, env=LOCAL) as terminal:
        assert terminal.wait_for_exit() == 0
        assert b"ALSA" not in terminal.output and b"NoSuchCard" not in terminal.output


def wait_for_stream(kiosk, state):
    wait_until(lambda: state in kiosk.run(f"cat {STREAM}/status")[1], f"the stream: {state}")


def test_cards_are_listed_by_a_name_that_plays(kiosk, ttycade):
    listing = kiosk.sh(f"{ttycade} --list-devices").partition("Sound cards:\n")[2]
    assert listing == "  sysdefault:CARD=AudioPCI: Ensoniq AudioPCI\n    opens\n"


def test_effects_reach_the_default_card_with_the_music_off(kiosk, ttycade):
    game = Cabinet(kiosk, ttycade, "flappy", config="[sound]\nmusic = off\n")
    wait_for_stream(kiosk, "RUNNING")
    # The end of an earlier test's sound may still be on its way to the file.
    wait_until(lambda: Listener(kiosk.wav).hears_silence(), "silence")
    listener = Listener(kiosk.wav)
    kiosk.press("spc")
    listener.wait_for_sound()
    game.stop()


def test_music_outlasts_a_busy_card_an_underrun_and_an_unplugging(kiosk, ttycade):
    holder = kiosk.start("sleep 1d 3>/dev/snd/pcmC0D0p", vt=3)
    wait_for_stream(kiosk, "OPEN")
    game = Cabinet(kiosk, ttycade, "--audio-device plughw:0")  # the menu does not pause
    game.wait_for(lambda tick: tick["tick"] > 10)
    listener = Listener(kiosk.wav)
    holder.signal("KILL")
    listener.wait_for_sound()

    # An effect waits for no more than the buffer holds.
    settings = dict(re.findall(r"(\w+): (\d+)", kiosk.sh(f"cat {STREAM}/hw_params")))
    assert int(settings["buffer_size"]) / int(settings["rate"]) < 0.05

    # Stopped while it was still filling the buffer, the stream would never start or run dry.
    pid = game.process.pid
    starve = f"kill -CONT {pid}; sleep 0.2; kill -STOP {pid}; sleep 0.2; cat {STREAM}/status"
    wait_until(lambda: "XRUN" in kiosk.sh(starve), "an underrun")
    listener = Listener(kiosk.wav)
    game.process.signal("CONT")
    listener.wait_for_sound()

    slot = kiosk.sh(f"basename {DRIVER}/0000:*").strip()
    kiosk.sh(f"echo {slot} >{DRIVER}/unbind")
    listener = Listener(kiosk.wav)
    kiosk.sh(f"echo {slot} >{DRIVER}/bind")
    wait_for_stream(kiosk, "RUNNING")
    listener.wait_for_sound()
    game.stop()
    assert game.process.stderr() == ""
