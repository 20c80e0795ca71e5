"""--help, the man page and the bash completion, held to the table in src/cli/options.c."""

import re
import subprocess
from pathlib import Path

import pytest

from games import GAMES, VARIANTS_OF

TOP = Path(__file__).resolve().parents[2]
MAN_PAGE = (TOP / "man/ttycade.6.in").read_text()
COMPLETE = """
    . /usr/share/bash-completion/bash_completion
    . "$0"
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"
    COMP_LINE=${COMP_LINE// = /=}
    COMP_POINT=${#COMP_LINE}
    _ttycade "$1"
    printf '%s\\n' "${COMPREPLY[@]}"
"""


def read_table():
    """From each option to the name of its argument, or to "" if it has none."""
    source = (TOP / "src/cli/options.c").read_text()
    rows = source.partition("rows[] = {")[2].partition("\n};")[0]
    table = dict(re.findall(r'\{"([a-z-]+)", (?:"([\w=]+)"|NULL)', rows))
    assert len(table) == rows.count("{") > 0
    return {f"--{name}": argument for name, argument in table.items()}


OPTIONS = read_table()


def man_entries():
    section = MAN_PAGE.partition(".Sh OPTIONS")[2].partition("\n.Sh")[0]
    return dict(re.findall(r"^\.It Fl (?:\w , )?-([a-z-]+) ?(.*)", section, re.MULTILINE))


def choices_of(ttycade, *option):
    """The words that the program asks for in place of a wrong one, if it has a list."""
    result = subprocess.run([ttycade, *option, "no such word", "--version"], capture_output=True,
                            text=True, timeout=60)
    listed = re.search(r"give ((?:\w+, )*\w+ or \w+)$", result.stderr)
    if numbers := re.search(r"give .*from (\d) to (\d)$", result.stderr):
        return {str(number) for number in range(int(numbers[1]), int(numbers[2]) + 1)}
    return set(re.split(", | or ", listed[1])) if listed else set()


def completer(ttycade, tmp_path):
    """What bash offers for the last word, in a folder that holds one file and one folder."""
    here = tmp_path / "here"
    (here / "folder").mkdir(parents=True)
    (here / "file").touch()

    def run(*words):
        script = TOP / "data/system/completion/ttycade"
        return set(subprocess.run(["bash", "-c", COMPLETE, script, ttycade, *words], cwd=here,
                                  check=True, capture_output=True, text=True).stdout.split())
    return run


@pytest.fixture
def complete(ttycade, tmp_path):
    return completer(ttycade, tmp_path)


def test_help_gives_every_option_and_fits_a_terminal(ttycade):
    text = subprocess.check_output([ttycade, "--help"], text=True)
    assert dict(re.findall(r"^  (--[a-z-]+) ([\w=]*)", text, re.MULTILINE)) == OPTIONS
    assert max(map(len, text.splitlines())) <= 80


def test_the_man_page_gives_every_option_and_no_other():
    assert ({f"--{name}": bool(rest) for name, rest in man_entries().items()}
            == {option: bool(argument) for option, argument in OPTIONS.items()})


def test_the_completion_offers_every_option(complete):
    assert complete("--") == set(OPTIONS)
    assert complete("--players", "2", "--lev") == {"--level"}
    assert complete("--level", "=", "ha") == {"hard"}


@pytest.mark.parametrize("option", [option for option in OPTIONS if OPTIONS[option]])
def test_all_agree_on_the_values_of(option, ttycade, complete):
    choices = choices_of(ttycade, option)
    paths = {"FILE": {"file", "folder"}, "DIR": {"folder"}}
    assert complete(option, "") == paths.get(OPTIONS[option], choices)
    documented = man_entries()[option[2:]]
    assert choices == (set(documented[3:].split(" | ")) if documented[:3] == "Cm " else set())


def test_all_agree_on_the_games(ttycade, complete):
    games = choices_of(ttycade)
    assert complete("") == complete("--mute", "") == games == set(GAMES)
    for game, variants in VARIANTS_OF.items():
        assert complete(game, "") == set(variants)
        assert f"\n.It Cm {game} Op Cm {' | '.join(variants)}\n" in MAN_PAGE
