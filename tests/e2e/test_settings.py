"""The settings files, and what the menus remember."""

import re
import subprocess

import pytest

CLEAN = """\
[game]
level = hard
flashes = off
[sound]
volume = 35
device = plughw:1,0
[player1]
action = x tab
[kiosk]
pin = 0042
"""

AS_TYPED = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "bom": "\ufeff" + CLEAN,
    "capitals": CLEAN.upper().replace("PLUGHW", "plughw"),
    "indented": re.sub(r"(?m)^(?=\w)", " \t", CLEAN),
    "quoted": re.sub(r"= (.*)", r'= "\1"', CLEAN),
    "single quotes": re.sub(r"= (.*)", r"= '\1'", CLEAN),
    "hash comments": CLEAN.replace("\n", "  # it's so\n"),
    "semicolon comments": CLEAN.replace("\n", ";why\n"),
    "long comment": "# " + "é" * 900 + "\n" + CLEAN,
    "no spaces": CLEAN.replace(" = ", "="),
    "pasted from the web": CLEAN.replace(" ", "\xa0").replace("\n", "\n\xa0"),
    "colons": CLEAN.replace(" = ", ": "),
    "padded sections": CLEAN.replace("[", "[ ").replace("]", " ]"),
    "beside its section": CLEAN.replace("]\n", "] "),
    "no last newline": CLEAN.rstrip(),
    "no": CLEAN.replace("off", "No"),
    "false": CLEAN.replace("off", "false"),
    "commas": CLEAN.replace("x tab", "x, tab"),
}


def settings_from(headless, text, *options):
    return headless.run("--config", headless.write("my.conf", text), "--print-config",
                        *options).stdout


def test_a_clean_file_is_read_and_printed_back(headless):
    printed = settings_from(headless, CLEAN)
    for line in ["level = hard", "flashes = off", "volume = 35", 'device = "plughw:1,0"',
                 "action = x tab", 'pin = "0042"']:
        assert line in printed.splitlines()
    assert settings_from(headless, printed) == printed


@pytest.mark.parametrize("habit", AS_TYPED)
def test_a_file_as_people_type_it_means_the_same(headless, habit):
    assert settings_from(headless, AS_TYPED[habit]) == settings_from(headless, CLEAN)


@pytest.mark.parametrize("text, complaint", [
    ("[game]\n\nlevel = tough\n", "my.conf:3: level cannot be 'tough'; use easy, normal, hard"),
    ("[sound]\nvolume = 101\n", "my.conf:2: volume cannot be '101'; use a whole number from 0"),
    ("[kiosk]\nsleep = 15 min\n", "use a whole number from 0 to 1440, in minutes"),
    ("[kiosk]\nrotate = 90\n", "my.conf:2: 'rotate' is under [kiosk]; move it under [display]"),
    ("[sound]\nloud = yes\n", "my.conf:2: unknown key 'loud'; [sound] has music, effects"),
    ("[sond]\nmusic = no\n", "my.conf:2: 'music' is in the unknown section [sond]; there are"),
    ("level = easy\n", "my.conf:1: 'level' needs a section"),
    ("[game]\nlevel easy\n", "my.conf:2: expected [section], key = value"),
    ("[player1]\nup = qq\n", "up to three keys"),
    ("[player1]\nup = p\n", "'p' is both [player1] up and [keys] pause"),
    ("[touch]\ncalibration = 0 0 0 0 0 0\n", "can be inverted"),
    ("[kiosk]\npin = 12\n", "4 to 8 digits"),
    ("[sound]\ndevice = " + "x" * 300, "my.conf:2: the line is too long"),
    ("[game]\nlevel = \x1b[H\x07\x9b2J\n", "level cannot be '?[H???2J'"),
    (CLEAN.encode("utf-16"), "save it as UTF-8"),
    ("#\n" * 40000, "limit of 64 KiB"),
], ids=lambda value: repr(value[:24]))
def test_a_mistake_is_placed_and_explained(headless, text, complaint):
    result = headless.run("--config", headless.write("my.conf", text), status=1)
    assert complaint in result.stderr and result.stderr.count("\n") == 1


def test_a_calibration_can_be_pasted_under_any_section(headless):
    printed = settings_from(headless, CLEAN + "calibration = 0 1 0 1 0 0\n")
    assert "[touch]\ncalibration = 0.00000 1.00000 0.00000 1.00000" in printed


def test_an_endless_file_is_refused(headless):
    assert "limit of 64 KiB" in headless.run("--config", "/dev/zero", status=1).stderr


def test_options_win_over_the_users_file(headless):
    headless.write("config/ttycade/ttycade.conf", "[game]\nlevel = easy\nplayers = 2\n")
    printed = headless.run("--level", "expert", "--print-config").stdout
    assert "level = expert" in printed and "players = 2" in printed


def test_menu_choices_last_until_the_file_is_changed(headless):
    text = "# mine\n[game]\nlevel = easy\n"
    file = headless.write("config/ttycade/ttycade.conf", text)
    headless.begin().tap("EASY", "PLAY", "PAUSE", "MUSIC ON").play()
    printed = headless.run("--print-config").stdout
    assert "level = normal" in printed and "music = off" in printed
    assert file.read_text() == text

    file.write_text("[game]\nlevel = expert\n")
    printed = headless.run("--print-config").stdout
    assert "level = expert" in printed and "music = off" in printed


def test_rebound_keys_play_and_show_in_the_hints(headless):
    headless.begin("--config", headless.write("my.conf", "[player1]\naction = x\n"), "flappy")
    assert headless.keys("space", "x").look()["flaps"] == 1
    assert "flap: X" in headless.screen()


def test_the_classic_table_stops_a_puck_sooner(headless):
    def reach(table):
        headless.begin("--config", headless.write("my.conf", f"[game]\ntable = {table}\n"),
                       "--players", 2, "hockey")
        return headless.do("keydown d", then=0.45).look()["puck"][0]
    assert 512 < reach("classic") < reach("air")


def test_the_man_page_gives_every_setting_and_its_default(headless, ttycade):
    page = subprocess.run(["mandoc", "-Tascii", ttycade.parent / "man/ttycade.conf.5"],
                          capture_output=True, text=True, check=True).stdout
    lines = [line.strip() for line in re.sub(".\b", "", page).splitlines()]
    defaults = subprocess.run([ttycade, "--print-config"], capture_output=True, text=True).stdout
    wanted = [line.replace(".00000", "") for line in defaults.splitlines()[1:] if line]
    assert len(wanted) > 40
    listed = lines[lines.index("SETTINGS"):lines.index("EXAMPLES")]
    assert [line for line in listed if line in wanted] == wanted
