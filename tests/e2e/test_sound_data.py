"""The files under data/sound/, and the script that compiles them."""

import re
import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).resolve().parents[2]
BAND = "instrument lead pulse\ndrum K a1 triangle\n"
BAR = "| c4 - . K" + " ." * 12 + " |"


def defined(kind):
    text = "".join(path.read_text() for path in (TOP / "data/sound").glob("*.snd"))
    return set(re.findall(rf"^{kind} (\S+)", text, re.MULTILINE))


def compile_sound(folder, text):
    (folder / "x.snd").write_text(BAND + text + "\n")
    return subprocess.run(["awk", "-f", TOP / "build-aux/sound.awk", "x.snd"], cwd=folder,
                          capture_output=True, text=True)


def test_every_sound_that_the_code_names_exists():
    source = "".join(path.read_text() for path in (TOP / "src").rglob("*.[ch]"))
    owners = "|".join(["arcade"] + [path.name for path in (TOP / "src/games").glob("*/")])
    named = set(re.findall(rf'"((?:{owners})\.\w\w+)"', source))
    cued = set(re.findall(r'cues_add\([^,]+, "([^"]+)"', source))
    played = set(re.findall(r'music = "([^"]+)"', source))
    assert named and cued and played
    assert named - defined("effect") - defined("tune") == set()
    assert cued - defined("effect") == set()
    assert played - defined("tune") == set()


def test_phrases_are_moved_and_repeated(tmp_path):
    result = compile_sound(tmp_path, "effect x step 10\nphrase riff c#4 - ~bb3:47 K  # why\n"
                                     "track lead 50 riff+2*2 . riff-12")
    notes = re.findall(r"^    \{(\d+), (\d+), \d, (\d+), (\d), \d, \{(.*)\}\},$", result.stdout,
                       re.MULTILINE)
    assert notes[:3] == [("0", "2", "63", "0", "0"), ("2", "1", "60", "1", "0, 0x4, 0x7"),
                         ("3", "1", "33", "0", "0")]
    assert [(note[0], note[2]) for note in notes[3:]] == [
        ("4", "63"), ("6", "60"), ("7", "33"), ("9", "49"), ("11", "46"), ("12", "33")]


@pytest.mark.parametrize("text, line, words", [
    ("effect x step 10\ntrack lead 50 c4\n  h4", 5, "'h4' is not a note"),
    ("effect x step 10\ntrack tuba 50 c4", 4, "no instrument called 'tuba'"),
    ("effect x step 10\ntrack lead loud c4", 4, "from 1 to 200"),
    ("effect x step 10\ntrack drums 50 c4", 4, "cannot play c4"),
    ("effect x step 10\ntrack lead 50 . .", 4, "no notes"),
    ("effect x step 10\ntrack lead 50 c4" + " -" * 255, 4, "more than 255"),
    ("effect x step 10\nphrase high c8\ntrack lead 50 high+24", 5, "out of hearing"),
    ("effect x step 10\nphrase loop c4 loop", 4, "earlier phrase"),
    ("effect x step 10" + "\ntrack lead 50 c4" * 8, 11, "at most 7 tracks"),
    ("effect x step 10\neffect y step 10", 3, "x has no tracks"),
    ("effect x step 10\ntrack lead 50 c4\neffect x step 10", 5, "is taken"),
    ("tune x tempo 120\ntrack lead 50 | c4 - - |", 4, "one here has 3"),
    (f"tune x tempo 120\ntrack lead 50 {BAR}\ntrack lead 50 {BAR} c4", 5, "the first has 16"),
    ("instrument flute pulse atack 3", 3, "'atack' is not a setting"),
    ("instrument flute sine", 3, "pulse, triangle or noise"),
    ("tune x", 3, "docs/sound.md"),
], ids=lambda value: str(value)[:24])
def test_a_mistake_fails_the_build_with_its_place(tmp_path, text, line, words):
    result = compile_sound(tmp_path, text)
    assert result.returncode == 1
    assert result.stderr.startswith(f"x.snd:{line}: ") and words in result.stderr
