"""The brawler through the whole program: fights in a pty and by touch, and both endings."""

import json

import pytest

from headless import Headless
from terminal import Terminal

LANE = 40 / 3
REACH = 66
RIGHT_EDGE = 490  # where a hero who never stopped would be
HALF_BLOCK = "\N{LOWER HALF BLOCK}"


def brawler(ttycade, *options):
    return [ttycade, "--mute", "--seed", 1, "--level", "easy", *options, "brawler"]


def hero_x(tick, seat=0):
    return tick["heroes"][seat][0]


def next_key(tick, facing):
    """Walks on until there are robots, and then goes for the nearest."""
    if not tick["foes"]:
        return "d"
    x, y, _ = tick["heroes"][0]
    across, down = min(((foe[0] - x, foe[1] - y) for foe in tick["foes"]),
                       key=lambda offset: abs(offset[0]))
    way = "d" if across > 0 else "a"
    if abs(down) > 1.5 * LANE:
        return "s" if down > 0 else "w"
    return "space" if way == facing and abs(across) <= REACH else way


def test_plain_keys_walk_up_to_a_robot_and_punch_it_down(ttycade, tmp_path):
    with Terminal(brawler(ttycade), tmp_path) as terminal:
        terminal.wait_for_text("ROBOTS 50")
        facing = "d"
        while (tick := terminal.wait_ticks(8))["robots"] == 50:
            assert tick["tick"] < 60 * 60
            key = next_key(tick, facing)
            facing = key if key in ("a", "d") else facing
            terminal.press(key)
        terminal.wait_for_text(f"ROBOTS {tick['robots']}")
        assert tick["score"][0] >= 200


def test_with_key_releases_two_heroes_walk_while_their_keys_are_held(ttycade, tmp_path):
    with Terminal(brawler(ttycade), tmp_path, kitty=True) as terminal:
        terminal.wait_for_text("hold W A S D")
        terminal.press("2")
        terminal.wait_for_text("P2 x3")
        start = terminal.wait_for_trace()
        terminal.key_down("a")
        terminal.key_down("right")
        terminal.wait_for_trace(lambda tick: hero_x(tick) < hero_x(start) - 20
                                and hero_x(tick, 1) > hero_x(start, 1) + 100)
        terminal.key_up("right")
        terminal.wait_until(lambda: hero_x(terminal.wait_ticks(1), 1)
                            == hero_x(terminal.wait_ticks(10), 1), "the second hero to stop")
        assert hero_x(terminal.wait_for_trace(), 1) < RIGHT_EDGE


def test_the_street_fills_a_large_window(ttycade):
    with Terminal(brawler(ttycade), size=(200, 56), env={"LANG": "C.UTF-8"}) as terminal:
        terminal.wait_for_text(HALF_BLOCK)
        terminal.wait_for_text("pause")
        street = [(x, y) for y, line in enumerate(terminal.lines())
                  for x, glyph in enumerate(line) if glyph == HALF_BLOCK]
        width, height = (max(axis) - min(axis) + 1 for axis in zip(*street))
        assert width * height >= 0.8 * 200 * 56


def test_one_finger_walks_while_another_punches_a_robot_down(ttycade, tmp_path):
    run = Headless(ttycade, tmp_path).begin("--level", "easy", "brawler")
    run.do("touch 1 down 0.1 0.9", "touch 1 move 0.2 0.9", then=3)
    for across in [0.2] * 4 + [0.0, 0.2] * 14:
        run.do(f"touch 1 move {across} 0.9", then=0)
        for _ in range(4):
            run.do("touch 2 down 0.9 0.9", then=0.1).do("touch 2 up", then=0.1)
    trace = run.play()
    assert max(len(tick["touches"]) for tick in trace) == 2
    assert max(map(hero_x, trace)) > hero_x(trace[0]) + 300
    assert trace[-1]["robots"] < 50


@pytest.mark.parametrize("options, script, robots", [
    (["--players", 0, "--level", "easy"], "", 0),
    (["--level", "expert"], "0 keydown d\n", 50),
])
def test_a_game_runs_to_its_end(ttycade, tmp_path, options, script, robots):
    run = Headless(ttycade, tmp_path)
    trace = tmp_path / "trace"
    run.run(*options, "--input", run.write("input", script), "--trace", trace, "brawler")
    last = json.loads(trace.read_text().splitlines()[-1])
    assert last["over"] and last["robots"] == robots
    assert (last["heroes"][0][2] > 0) == (robots == 0)


def reach_the_prizes(headless, *options):
    """Wins survival's first wave by hammering, which leaves the hero under the middle card."""
    headless.begin(*options, "--level", "easy", "brawler", "survival").touch(0.9, 0.9)
    for _ in range(200):
        headless.do("key space", then=0.25)
    ticks = headless.play()
    headless.seconds = next(tick["tick"] for before, tick in zip(ticks, ticks[1:])
                            if before["foes"] and not tick["foes"]) / 60
    headless.script = [line for line in headless.script
                       if float(line.split()[0]) < headless.seconds]
    return headless.touch(0.9, 0.9)


def prize_taken(headless):
    """By what it does: the cards are FASTER, NEW LIFE and TOUGHER. None if they are still up."""
    screen = headless.screen()
    if "STAND UNDER" in screen:
        return None
    health = headless.look()["heroes"][0][2]
    return "NEW LIFE" if "x2" in screen else "TOUGHER" if health > 100 else "FASTER"


@pytest.mark.parametrize("place, prize", [
    ((0.25, 0.3), "FASTER"), ((0.5, 0.3), "NEW LIFE"), ((0.75, 0.3), "TOUGHER"),
    ((0.88, 0.62), "NEW LIFE"), ((0.12, 0.58), None), ((0.1, 0.03), None),
], ids=["left", "middle", "right", "a punch", "the stick", "the scores"])
def test_only_a_tap_on_a_card_takes_that_card(headless, place, prize):
    assert prize_taken(reach_the_prizes(headless).wait(4).touch(*place)) == prize


def test_a_click_on_a_card_takes_it(headless):
    assert prize_taken(reach_the_prizes(headless).wait(4).do("click 0.75 0.3")) == "TOUGHER"


def test_with_two_players_a_tap_on_a_card_takes_nothing(headless):
    reach_the_prizes(headless, "--players", 2).wait(4)
    for x in 0.25, 0.5, 0.75:
        headless.touch(x, 0.3).wait(1)
    assert prize_taken(headless.keys("enter")) is None  # the second has chosen, the first not
    assert prize_taken(headless.keys("space")) is not None


def test_an_impatient_finger_gets_its_card(headless):
    reach_the_prizes(headless)
    for _ in range(8):
        headless.touch(0.75, 0.3)
    assert prize_taken(headless) == "TOUGHER"
