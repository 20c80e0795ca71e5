"""Start starts and the second button goes back, on a pad and on keys; and the buttons' setting."""

import pytest

DEVICES = {
    "pad": {"start": "pad 0 {} pause", "back": "pad 0 {} jump", "act": "pad 0 {} action",
            "sign": "pad 0 {} pause"},
    "keys": {"start": "key{} 1", "back": "key{} alt", "act": "key{} ctrl",
             "sign": "key{} ctrl"},  # among initials, 1 is a character
}


@pytest.fixture(params=DEVICES)
def press(request, headless):
    def press(button, held=0.05, then=0.5):
        event = DEVICES[request.param][button]
        return headless.do(event.format("down"), then=held).do(event.format("up"), then=then)
    return press


def is_playing(tick):
    return "score" in tick and not tick["paused"] and not tick["over"]


@pytest.mark.parametrize("options", [[], ["--kiosk"]])
def test_start_starts_pauses_and_resumes(headless, press, options):
    headless.begin(*options)
    assert press("back").look()["scene"] == "menu"
    assert is_playing(press("start").look())
    for resume in "start", "back":
        assert press("start").look()["paused"]
        assert is_playing(press(resume).look())


@pytest.mark.parametrize("screen", ["HELP", "SCORES", "MATCH", "OPTIONS"])
def test_the_second_button_leaves_each_screen(headless, press, screen):
    assert headless.begin().tap(screen).look()["scene"] != "menu"
    assert press("back").look()["scene"] == "menu"


def test_holding_start_asks_for_the_pin_and_starts_nothing(headless, press):
    headless.begin("--kiosk", "--config", headless.write("conf", "[kiosk]\npin = 4721\n"))
    assert press("start", held=3.5).look()["scene"] == "pin"
    assert {tick["scene"] for tick in press("back").play()} == {"menu", "pin"}


def test_a_result_outlasts_mashing_of_the_second_button(headless, press):
    headless.begin("--kiosk", "flappy")
    press("act")
    for _ in range(30):
        press("back", then=0.25)
    assert "RETRY" in headless.look()["buttons"]
    headless.wait(1)
    assert press("back").look()["scene"] == "menu"


def test_start_retries_and_signs_and_the_second_button_rubs_out(headless, press):
    headless.begin("--kiosk", "--level", "easy", "flappy").earn_a_score().tap("ADD NAME", "A")
    press("back")
    press("back")
    headless.tap("B", "C", "D")
    press("back")
    headless.do("keydown shift", "keydown e", "keyup e", "keyup shift")
    assert press("sign").look()["scene"] == "scores"
    assert is_playing(press("start").look())
    headless.earn_a_score()
    assert is_playing(press("start").play()[-1])
    assert "1. BCE" in headless.run("--scores").stdout


def test_two_starts_a_game_for_two_and_leaves_the_menu_as_it_was(headless):
    assert "PLAY SOLO" in headless.begin().keys("2", "p").look()["buttons"]
    assert "1 PLAYER" in headless.tap("MENU").look()["buttons"]


def test_typed_buttons_are_tidied(headless):
    file = headless.write("conf", "[buttons]\nplayer2 = 5F3A09/2  Start = KEY297, up=axis1-\n")
    printed = headless.run("--config", file, "--print-config").stdout
    assert "player1 = auto\nplayer2 = 5f3a09/2 up=axis1- start=key297\n" in printed


@pytest.mark.parametrize("value", ["", "up=key1", "5f3a09/0", "5f3a09 up", "5f3a09 up=key768",
                                   "5f3a09 up=axis1", "5f3a09 up=key1 down=key1",
                                   "5f3a09 up=key1 up=key2", "5f3a09 fire=key1"])
def test_bad_buttons_are_refused(headless, value):
    file = headless.write("conf", f"[buttons]\nplayer1 = {value}\n")
    assert "--list-devices" in headless.run("--config", file, "--print-config", status=1).stderr
