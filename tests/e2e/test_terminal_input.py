"""Keys and the mouse, through a pty."""

import pytest

from terminal import CAPS_LOCK, NUM_LOCK, PRESS, RELEASE, SHIFT, Terminal, kitty_key

PASTE = "quit this game, please\r" * 10000


@pytest.fixture
def play(ttycade, tmp_path):
    def start(*arguments, **options):
        terminal = Terminal([ttycade, "--mute", "--seed", 1, *arguments], tmp_path, **options)
        started.append(terminal)
        terminal.wait_for_text("pause")
        return terminal
    started = []
    yield start
    for terminal in started:
        terminal.__exit__()


def heights(tick):
    return [y for _, y in tick["mallets"]]


def wait_for_mallets(terminal, *directions):
    """Waits for a tick in which each mallet goes up (-1) or down (1), or stays (0)."""
    last = heights(terminal.wait_for_trace())

    def moved(tick):
        nonlocal last
        before, last = last, heights(tick)
        return tuple((now > was) - (now < was) for now, was in zip(last, before)) == directions
    terminal.wait_for_trace(moved)


def steps_since(terminal, tick):
    """How far each mallet moved downwards in each tick since that one."""
    ys = [heights(line) for line in terminal.trace() if line["tick"] >= tick["tick"]]
    return [tuple(now - was for now, was in zip(*pair)) for pair in zip(ys[1:], ys)]


def test_two_people_share_a_plain_keyboard_in_seven_bits(play):
    terminal = play("hockey", "--players", 2)
    start = terminal.wait_for_trace()
    terminal.press("w", "down")
    terminal.wait_until(lambda: any(a < 0 < b for a, b in steps_since(terminal, start)))
    terminal.send("\x03")
    assert terminal.wait_for_exit() == 0
    assert max(terminal.output) < 128


@pytest.mark.parametrize("locks", [0, CAPS_LOCK, NUM_LOCK, CAPS_LOCK | NUM_LOCK])
def test_both_players_hold_keys_under_kitty(play, locks):
    terminal = play("hockey", "--players", 2, kitty=True)
    terminal.wait_for_text("hold")
    start = terminal.wait_for_trace()
    terminal.send(kitty_key("w", PRESS, locks) + kitty_key("down", PRESS, locks))
    terminal.wait_for_trace(lambda tick: heights(tick)[0] < 60 and heights(tick)[1] > 540)
    assert any(a < 0 < b for a, b in steps_since(terminal, start))

    # Were the first keys still held, the opposite ones would only cancel them or yield to them.
    terminal.send(kitty_key("w", RELEASE, SHIFT) + kitty_key("down", RELEASE, locks))
    terminal.press("s", "up")
    terminal.wait_for_trace(lambda tick: heights(tick)[0] > 55 and heights(tick)[1] < 545)
    rest = terminal.wait_ticks(20)
    assert 55 < heights(rest)[0] < 200 and 400 < heights(rest)[1] < 545


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("kitty, hint", [(False, "tap W A S D"), (True, "hold W A S D")])
def test_hints_follow_the_keyboard(play, players, kitty, hint):
    assert play("hockey", "--players", players, kitty=kitty).wait_for_text(hint)


def mallet_x(tick):
    return tick["mallets"][0][0]


@pytest.mark.parametrize("kitty, right", [
    (True, "\x1b[1074u\x1b[1074;1:3u"), (True, "\x1b[1074::100u\x1b[1074::100;1:3u"),
    (False, "в"), (False, "Δ"), (False, "\u05d2"), (False, "\x1b[c"), (False, "\x1b[3$d")])
def test_every_form_of_right_moves_right(play, kitty, right):
    terminal = play("hockey", kitty=kitty)
    start = terminal.wait_ticks(5)
    terminal.send(right)
    terminal.wait_for_trace(lambda tick: mallet_x(tick) > mallet_x(start))


@pytest.mark.parametrize("locale, kitty, key, hint", [
    ("C.UTF-8", False, "в", "tap Ц Ф Ы В"), ("C", False, "в", "tap W A S D"),
    ("C.UTF-8", False, "δ", "tap ς Α Σ Δ"),
    ("C.UTF-8", True, "\x1b[122::119u\x1b[122::119;1:3u", "hold Z Q S D")])
def test_hints_show_the_letters_on_the_keys(play, locale, kitty, key, hint):
    terminal = play("hockey", kitty=kitty, env={"LANG": locale})
    terminal.wait_for_text("hold" if kitty else "tap")
    terminal.send(key)
    terminal.wait_ticks(10)
    terminal.wait_until(lambda: hint in terminal.text(), hint)


def test_a_chosen_key_goes_by_its_letter_and_the_rest_by_place(play, tmp_path):
    (tmp_path / "my.conf").write_text("[player1]\nright = z\n")
    terminal = play("hockey", "--config", tmp_path / "my.conf", kitty=True, env={"LANG": "C.UTF-8"})
    start = terminal.wait_ticks(5)
    terminal.send("\x1b[122::119u\x1b[122::119;1:3u")
    moved = terminal.wait_for_trace(lambda tick: mallet_x(tick) > mallet_x(start))
    assert heights(moved)[0] == heights(start)[0]
    terminal.wait_for_text("hold W Q S Z")


def test_setting_a_key_that_has_a_job_by_its_place_swaps_the_two(play):
    terminal = play("hockey", kitty=True, env={"LANG": "C.UTF-8"})
    terminal.press("p")
    for button in ["OPTIONS", "KEYS", "UP: W"]:
        terminal.click(*terminal.wait_for_text(f" {button}  "))
    terminal.wait_for_text("Press the key for P1 UP")
    terminal.send("\x1b[113::97u\x1b[113::97;1:3u")
    assert terminal.wait_for_text("UP: Q") and terminal.wait_for_text("LEFT: Z")


def test_keypad_enter_is_enter(play):
    terminal = play("flappy")
    terminal.send("\x1bOM")
    terminal.wait_for_trace(lambda tick: tick["flaps"] in [1, [1, 0]])


def test_strings_from_the_terminal_are_not_keys(play):
    terminal = play("hockey", "--players", 2)
    start = terminal.wait_for_trace()
    terminal.send("\x1b_Gi=1;OK\x1b\\\x1b]11;rgb:dd/aa/dd\a\x1bP>|a pad\x1b\\")
    assert terminal.wait_ticks(20)["mallets"] == start["mallets"]
    assert not any(tick["paused"] for tick in terminal.trace())


def test_the_hero_stops_if_promised_releases_never_come(play):
    terminal = play("brawler", kitty=True)
    terminal.wait_for_text("hold")
    start = terminal.wait_for_trace()
    terminal.key_down("d")
    terminal.wait_for_text("tap W A S D")
    stopped = terminal.wait_ticks(10)["heroes"][0][0]
    assert terminal.wait_ticks(10)["heroes"][0][0] == stopped > start["heroes"][0][0]


def test_caps_lock_makes_no_difference_to_plain_keys(play):
    terminal = play("hockey", "--players", 2)
    terminal.send("W")
    terminal.wait_for_trace(lambda tick: heights(tick)[0] < 290)


def test_losing_focus_pauses_and_lets_go(play):
    terminal = play("hockey", "--players", 2, kitty=True)
    terminal.send(kitty_key("w", PRESS) + "\x1b[O")
    paused = terminal.wait_for_trace(lambda tick: tick["paused"])
    terminal.send("\x1b[I")
    terminal.press("p")
    terminal.wait_for_trace(lambda tick: not tick["paused"])
    assert heights(terminal.wait_ticks(20))[0] > heights(paused)[0] - 50


def test_a_sequence_split_across_reads_is_one_key(play):
    terminal = play("hockey", "--players", 2)
    start = terminal.wait_for_trace()
    with terminal.without_answers():
        terminal.send("\x1b[")
        terminal.wait_ticks(3)
        terminal.send("A")
    moved = terminal.wait_for_trace(lambda tick: heights(tick)[1] < 290)
    assert moved["mallets"][0] == start["mallets"][0] and not moved["paused"]


def test_escape_alone_pauses(play):
    terminal = play("hockey")
    terminal.press("escape")
    assert terminal.wait_for_trace(lambda tick: tick["paused"])


@pytest.mark.parametrize("kitty", [False, True])
def test_two_presses_inside_one_tick_both_count(play, kitty):
    terminal = play("flappy", kitty=kitty)
    terminal.press("space", "space")
    terminal.wait_for_trace(lambda tick: tick["flaps"] in [2, [2, 0]])


@pytest.mark.parametrize("brackets", [("\x1b[200~", "\x1b[201~"), ("", "")])
def test_a_large_paste_neither_plays_nor_quits(play, brackets):
    terminal = play("hockey", "--players", 2)
    terminal.wait_until(lambda: terminal.tuned_colours, "the end of the first answers")
    start = terminal.wait_for_trace()
    terminal.send(PASTE.join(brackets))
    end = terminal.wait_ticks(30)
    assert end["mallets"] == start["mallets"]
    assert not any(tick["paused"] for tick in terminal.trace())
    terminal.press("p")
    terminal.wait_for_trace(lambda tick: tick["paused"])


def test_one_plays_with_the_mouse_and_one_with_keys(play):
    terminal = play("hockey", "--players", 2)
    terminal.point(10, 12)
    terminal.point(20, 4)
    terminal.press("down")
    terminal.wait_for_trace(lambda tick: heights(tick)[0] < 150 and heights(tick)[1] > 310)
    terminal.wait_until(lambda: terminal.lines()[4][20] == "@", "the mallet under the pointer")


def test_the_mouse_reaches_past_column_223(play):
    terminal = play("hockey", "--players", 2, size=(300, 60))
    terminal.point(240, 30)
    terminal.point(240, 10)
    terminal.wait_for_trace(lambda tick: min(heights(tick)) < 150)


def test_a_click_flaps_and_works_the_menus(play):
    terminal = play("flappy")
    terminal.click(40, 12)
    terminal.wait_for_trace(lambda tick: tick["flaps"] in [1, [1, 0]])
    terminal.press("p")
    terminal.click(*terminal.wait_for_text("menu"))
    terminal.wait_for_trace(lambda tick: tick["scene"] == "menu")


def test_a_click_punches(play):
    terminal = play("brawler", "--level", "easy")

    def advance_and_punch():
        terminal.press("d")
        terminal.wait_ticks(10)
        terminal.click(40, 12)
        return terminal.wait_ticks(10)["score"][0] > 0
    terminal.wait_until(advance_and_punch, "a punch to land")
