"""Who plays with which device, and in which seat."""

from pathlib import Path

import pytest

CASES = Path(__file__).resolve().parents[1] / "cases"
HOME_Y = 300


def pad(headless, number, button, then=0.3):
    return headless.do(f"pad {number} down {button}", then=then).do(f"pad {number} up {button}")


def test_the_second_pad_starts_a_game_and_is_player_1(headless):
    trace = headless.replay(CASES / "second-pad.in", ticks=150)
    assert trace[-1]["scene"] == "hockey"
    assert trace[-1]["mallets"][0][1] < HOME_Y - 200


@pytest.mark.parametrize("first, second", [(0, 1), (1, 0), (3, 1)])
def test_whichever_pad_starts_is_first_and_another_joins(headless, first, second):
    pad(headless.begin(), first, "action")
    assert "friend joins: other pad" in pad(headless, second, "up").screen()
    pad(pad(pad(headless, second, "action"), second, "down"), first, "up")
    red, blue = headless.look()["mallets"]
    assert red[1] < HOME_Y - 100 and blue[1] > HOME_Y + 100
    assert "join" not in headless.screen()


def test_a_lone_player_can_put_the_keys_down_and_pick_a_pad_up(headless):
    pad(headless.begin("brawler").keys("d").wait(3), 1, "action")
    before = headless.look()["heroes"]
    after = pad(headless, 1, "left").look()["heroes"]
    assert len(after) == 1 and after[0][0] < before[0][0]


def test_a_pad_pressed_beside_busy_keys_is_a_second_player(headless):
    assert len(pad(headless.begin("brawler").keys("d"), 0, "action").look()["heroes"]) == 2


def test_the_second_player_can_be_sent_off_from_the_pause_panel(headless):
    headless.begin("--players", 2, "hockey").keys("p").tap("PLAY SOLO")
    assert "BRICK" in headless.screen()
    assert "PLAY SOLO" not in headless.keys("p").look()["buttons"]


def test_joining_is_offered_only_while_it_works(headless):
    assert "friend joins: 2" in headless.begin("flappy").wait(1).screen()
    assert "join" not in headless.do("key space", then=0.2).screen()
    assert "join" not in headless.begin("--players", 0, "hockey").keys("w").screen()


def test_a_lone_bird_in_seat_2_flies_in_the_usual_place_and_is_ranked(headless):
    last = headless.begin("--seat", 2, "--level", "easy", "flappy").earn_a_score().play()[-1]
    assert last["score"][0] == 0 < last["score"][1] and last["birds"][0][0] == 140
    assert "1. ---" in headless.run("--scores").stdout


def test_a_lone_hero_in_seat_2_is_player_2_and_player_1_can_join(headless):
    headless.begin("--seat", 2, "brawler").do("keydown d", then=8).do("keyup d")
    for _ in range(40):
        headless.do("key space", then=0.25)
    alone = headless.look()
    assert len(alone["heroes"]) == 1 and alone["score"][0] == 0 < alone["score"][1]
    assert "P1: tap ARROWS" in headless.keys("2").screen().replace("hold", "tap")


def test_in_seat_2_of_hockey_the_keys_move_blue_and_a_bot_has_red(headless):
    tick = headless.begin("--seat", 2, "hockey").do("keydown w", then=1).look()
    assert tick["mallets"][1][1] == 50 and tick["puck"][0] > 512
    assert headless.screen().index("BRICK") < headless.screen().index("BLUE")


@pytest.mark.parametrize("seat", [1, 2])
def test_upright_the_players_own_end_is_at_the_bottom(headless, seat):
    def mallet():
        x, y = headless.look()["mallets"][seat - 1]
        return (x, y) if seat == 1 else (1024 - x, 600 - y)
    headless.begin("--size", "480x800", "--seat", seat, "hockey").do("touch 1 down 0.2 0.7")
    from_own_end, from_left = mallet()
    assert 200 < from_own_end < 350 and from_left < 150
    headless.do("touch 1 up", then=0.1).do("key w", then=0.2)
    assert mallet()[0] > from_own_end + 50


def test_the_mallet_leaves_a_palm_for_a_finger(headless):
    script = CASES / "palm-hockey.in"
    clean = headless.write("clean.in", script.read_text().replace("0.200 touch 1", "#"))
    palmed, wanted = (headless.replay(file, "hockey", ticks=150)[-1]["mallets"][0]
                      for file in (script, clean))
    assert palmed == pytest.approx(wanted, abs=0.01) and wanted[1] < HOME_Y - 150


def test_the_stick_leaves_a_palm_for_a_thumb(headless):
    trace = headless.replay(CASES / "palm-brawler.in", "brawler", ticks=150)
    assert trace[-1]["heroes"][0][0] == pytest.approx(300, abs=10)
