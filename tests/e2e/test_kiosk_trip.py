"""Each game played by touch alone, and what the sound card hears."""

import array

from PIL import ImageChops

from cabinet import Cabinet, fly_past_a_pipe, wait_for_game, wait_until
from kioskvm import PANELS

RED, BLUE = 0, 2
WAV_HEADER, BYTES_A_SECOND = 44, 44100 * 4
LOUD = 300


def pixels_of_colour(picture, colour, box):
    """How many pixels in the box are brightly red, or blue, and little of the other."""
    channels = picture.crop(box).split()
    return sum(ImageChops.subtract(channels[colour], channels[2 - colour]).histogram()[110:])


def shows_mallet(picture, colour, place):
    x, y = place
    return pixels_of_colour(picture, colour, (x - 20, y - 20, x + 20, y + 20)) > 600


class Listener:
    """What the sound card has played since this was made."""

    def __init__(self, vm):
        self.wav = vm.wav
        self.start = max(WAV_HEADER, vm.wav.stat().st_size // 4 * 4)

    def tenths(self):
        """The left channel, a tenth of a second at a time."""
        with open(self.wav, "rb") as file:
            file.seek(self.start)
            pieces = iter(lambda: file.read(BYTES_A_SECOND // 10), b"")
            return [array.array("h", piece)[::2] for piece in pieces
                    if len(piece) == BYTES_A_SECOND // 10]

    def notes(self):
        """The rough pitch of each loud tenth: how often its wave rises through zero."""
        return [sum(a < 0 <= b for a, b in zip(tenth, tenth[1:]))
                for tenth in self.tenths() if max(tenth) > LOUD]

    def wait_for_tune(self):
        wait_until(lambda: len(set(self.notes())) >= 10, self.notes)


def test_two_fingers_drag_both_mallets_and_a_swipe_scores(kiosk, ttycade):
    def score_pixels():
        return pixels_of_colour(kiosk.screenshot(), RED, (280, 40, 398, 140))

    panel = kiosk.plug(PANELS / "pi-touch-1.evemu")
    game = Cabinet(kiosk, ttycade, "--players 2 --mute hockey")
    wait_for_game(kiosk)
    home = game.latest()["mallets"]
    nought = score_pixels()

    # Player 1 comes up behind the puck, and player 2 gets out of the way.
    panel.drag([(120, 240), (200, 240)], [(680, 240), (600, 100)], lift=False)
    game.wait_for(lambda tick: tick["mallets"][0][0] > home[0][0] + 100 and
                  tick["mallets"][1][1] < home[1][1] - 150)
    panel.send([panel.finger(0, (x, 240)) for x in range(200, 401, 25)])
    game.wait_for(lambda tick: tick["score"] == [1, 0])

    panel.send([panel.finger(0, (200, 380)) + panel.finger(1, (620, 120))])
    wait_until(lambda: nought / 6 < score_pixels() < nought / 2, "the 0 does not become a 1")
    wait_until(lambda: shows_mallet(kiosk.screenshot(), RED, (200, 380)) and
               shows_mallet(kiosk.screenshot(), BLUE, (620, 120)), "no mallets under the fingers")


def test_one_finger_walks_while_another_punches_a_robot_down(kiosk, ttycade):
    panel = kiosk.plug(PANELS / "pi-touch-1.evemu")
    game = Cabinet(kiosk, ttycade, "--level easy --seed 1 --mute brawler")
    start = game.latest()
    panel.send([panel.finger(0, (200, 400), lands=True), panel.finger(0, (300, 400))])
    game.wait_for(lambda tick: tick["foes"])

    def fight():
        tick = game.latest()
        hero = tick["heroes"][0]
        foe = min(tick["foes"], key=lambda foe: abs(foe[0] - hero[0]), default=[hero[0] + 500])
        in_reach = abs(foe[0] - hero[0]) < 100
        punch = [panel.finger(1, (740, 400), lands=True), panel.finger(1, None)]
        lean = panel.finger(0, (300 if foe[0] > hero[0] else 100, 400))
        panel.send([lean] + punch * 3 * in_reach, interval=0.1)
        return game.latest()["robots"] < start["robots"]

    wait_until(fight, game.latest, 180)
    assert game.latest()["heroes"][0][0] > start["heroes"][0][0] + 200
    held = [len(tick["touches"]) for tick in game.ticks() if tick["downs"]]
    assert (min(held), max(held)) == (1, 2)


def test_touch_alone_goes_from_the_menu_to_the_score_table_with_sound(kiosk, ttycade):
    panel = kiosk.plug(PANELS / "pi-touch-1.evemu")
    game = Cabinet(kiosk, ttycade, "--level easy")
    Listener(kiosk).wait_for_tune()
    for label in "FLAPPY", "PLAY", "PAUSE":
        game.press(panel, label)
    game.wait_for(lambda tick: tick["scene"] == "flappy" and tick["paused"])
    game.press(panel, "MUSIC ON")
    game.wait_for(lambda tick: "MUSIC OFF" in tick["buttons"])
    game.press(panel, "RESUME")
    game.wait_for(lambda tick: not tick["paused"])
    game.settle(100)  # the countdown
    silence = Listener(kiosk)
    wait_until(lambda: [max(tenth) < LOUD for tenth in silence.tenths()[-5:]] == [True] * 5,
               "the music plays on")

    effects = Listener(kiosk)

    def scores():
        """A busy host can spoil the rhythm, and then it tries again."""
        fly_past_a_pipe(panel, panel.finger(0, (60, 400), lands=True), panel.finger(0, None))
        game.wait_for(lambda tick: tick["over"])
        if game.settle(30)["score"][0] == 0:
            game.press(panel, "RETRY")
            game.wait_for(lambda tick: not tick["over"])
        return game.latest()["score"][0]

    pipes = wait_until(scores, "no pipe is passed", 600)
    assert len(effects.notes()) >= 3
    for label in "ADD NAME", "Z", "O", "E", "OK":
        game.press(panel, label)
    game.wait_for(lambda tick: tick["scene"] == "scores")
    table = kiosk.sh(f"{ttycade} --scores --state-dir {game.state}")
    assert f"1. ZOE {pipes} " in " ".join(table.split())
