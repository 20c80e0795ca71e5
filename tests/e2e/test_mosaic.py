"""Which block characters each terminal is sent, and what stays readable among them."""

import pytest

from terminal import Terminal

UTF8 = {"LANG": "C.UTF-8"}
LAPTOP = (120, 35)
OPPONENTS = ["PIP", "BRICK", "VIPER", "ZERO"]
# Each set borrows a few from those after it.
SETS = {"octants": range(0x1cd00, 0x1cde6), "sextants": range(0x1fb00, 0x1fb3c),
        "quadrants": range(0x2596, 0x25a0), "halves": [0x2584]}


def finest_sent(terminal):
    sent = set(map(ord, terminal.output.decode(errors="ignore")))
    return next((name for name, codes in SETS.items() if sent.intersection(codes)), None)


@pytest.mark.parametrize("name, env, expected", [
    ("kitty(0.26.5)", {}, "sextants"),
    ("kitty(0.40.0)", {}, "octants"),
    ("foot(1.13.1)", {}, "sextants"),
    ("foot(1.20.2)", {}, "octants"),
    ("WezTerm 20240203-110809-5046fc22", {}, "sextants"),
    ("VTE(7802)", {}, "octants"),
    (None, {"VTE_VERSION": "7006"}, "sextants"),
    (None, {"VTE_VERSION": "7800"}, "octants"),
    (None, {"VTE_VERSION": "5202"}, "quadrants"),
    (None, {}, "quadrants"),
    # Each of these was started in a VTE terminal.
    ("XTerm(379)", {"VTE_VERSION": "7800"}, "quadrants"),
    ("tmux 3.3a", {"VTE_VERSION": "7800", "TMUX": "socket"}, "quadrants"),
    (None, {"VTE_VERSION": "7800", "STY": "1.pts-0.host"}, "quadrants"),
    (None, {"VTE_VERSION": "7800", "TERM": "screen-256color"}, "quadrants"),
])
def test_a_terminal_gets_the_finest_blocks_it_is_known_to_draw(ttycade, name, env, expected):
    command = [ttycade, "--mute", "--players", 0, "--look", "mosaic", "hockey"]
    with Terminal(command, env={**UTF8, **env}, name=name) as terminal:
        terminal.wait_until(lambda: terminal.output.count(b"\x1b[5n") > 4, "a few frames")
        terminal.wait_until(lambda: finest_sent(terminal) == expected, expected)
        assert "?" not in terminal.text()


@pytest.mark.parametrize("name, expected", [("XTerm(379)", "quadrants"), (None, "octants")])
def test_an_inherited_variable_is_not_believed_before_late_answers(ttycade, name, expected):
    command = [ttycade, "--mute", "--players", 0, "--look", "mosaic", "hockey"]
    env = {**UTF8, "VTE_VERSION": "7800"}
    with Terminal(command, env=env, name=name, round_trip=0.2) as terminal:
        terminal.wait_until(lambda: terminal.output.count(b"\x1b[5n") > 4, "a few frames")
        terminal.wait_until(lambda: finest_sent(terminal) == expected, expected)


def test_blocks_are_halves_in_any_terminal(ttycade):
    command = [ttycade, "--mute", "--players", 0, "--look", "blocks", "hockey"]
    with Terminal(command, env=UTF8, name="kitty(0.40.0)") as terminal:
        terminal.wait_until(lambda: terminal.output.count(b"\x1b[5n") > 4, "a few frames")
        assert finest_sent(terminal) == "halves"


@pytest.mark.parametrize("look", ["blocks", "mosaic"])
@pytest.mark.parametrize("size", [(80, 24), (100, 30), LAPTOP, (150, 44)])
def test_the_menu_keeps_its_opponents(ttycade, look, size):
    with Terminal([ttycade, "--mute", "--look", look], size=size, env=UTF8) as terminal:
        for opponent in OPPONENTS:
            terminal.wait_for_text(opponent)


def test_a_sign_is_text_where_dots_would_garble_it(ttycade):
    command = [ttycade, "--mute", "--seed", 1, "--look", "blocks", "brawler"]
    with Terminal(command, size=LAPTOP, env=UTF8) as terminal:
        terminal.wait_until(lambda: "NOODLES" in terminal.text().replace(" ", ""), "the sign")
