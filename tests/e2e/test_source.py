"""The layering of the source, the art compiler and the man pages."""

import collections
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).resolve().parents[2]
PURE_HEADERS = {"assert.h", "limits.h", "stdbool.h", "stddef.h", "stdint.h", "string.h"}
PURE_FOLDERS = ("core/", "games/", "match/", "data/")
PURE_CALLS = re.compile(r"(__)?(mem(cpy|move|set|cmp)|str(len|cmp|chr))(_chk)?$|__assert_fail$")
COMPILER_SUPPORT = re.compile(r"_GLOBAL_OFFSET|__(stack_chk|asan|ubsan|aeabi_u?[il]|u?div|u?mod)"
                              r"|(bcmp|memchr)$")  # clang's forms of memcmp and strchr
PURE_NET = ("net/pace.", "net/packet.", "net/remote.", "net/rollback.")
SANITIZER_SYMBOL = re.compile(r"_+(odr_)?asan")
GAMES = sorted(path.name for path in (TOP / "src/games").iterdir() if path.is_dir())

PADDING_PROBE = r"""
#include <stdio.h>
#include <string.h>
#include "%s"

int main(void)
{
    static %s state;
    memset(&state, 0xff, sizeof state);
    __builtin_clear_padding(&state);
    for (size_t offset = 0; offset < sizeof state; offset++) {
        if (((const unsigned char *)&state)[offset] != 0xff) {
            printf("%%zu\n", offset);
        }
    }
}
"""


def sources(*folders):
    found = [path for folder in folders for path in (TOP / folder).rglob("*.[ch]")]
    assert found
    return found


def pure_sources():
    net = [path for stem in PURE_NET for path in (TOP / "src").glob(stem + "[ch]")]
    assert TOP / "src/net/rollback.c" in net
    return sources("src/core", "src/games", "src/match") + net


def includes(path):
    return re.findall(r'#include [<"](.*)[>"]', path.read_text())


def output_of(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def gcc(build, *arguments):
    output_of("gcc", "-std=c11", "-O0", f"-I{TOP}/src", f"-I{TOP}", f"-I{build}", *arguments)


def defined_symbols(path, *options):
    """Each name in an object file, with nm's letter for its kind."""
    lines = output_of("nm", "--portability", "--defined-only", *options, path).splitlines()
    return dict(line.split()[:2] for line in lines)


def files_of(game):
    """Its code and its art."""
    paths = [*TOP.glob(f"src/games/{game}/**/*"), *TOP.glob(f"data/{game}/**/*"),
             *TOP.glob(f"data/{game}.art")]
    return [path for path in paths if path.suffix in (".c", ".art")]


def writable_statics(source, build, scratch):
    """It is compiled afresh, as an optimiser hides some statics and a sanitizer adds its own.
    Without PIE, a constant table of pointers is read-only like any other constant."""
    gcc(build, "-fno-pie", "-c", source, "-o", scratch / "plain.o")
    return [name for name, kind in defined_symbols(scratch / "plain.o").items()
            if kind not in "TtRr"]


def padding_of_state(source, build, scratch):
    """The offsets of the padding in the state that a game's main file declares."""
    [state] = re.findall(r"\.state_size = sizeof\((.+?)\)", source.read_text())
    (scratch / "probe.c").write_text(PADDING_PROBE % (source, state))
    # The linker drops the game's code, so the rest of the game is not needed.
    gcc(build, "-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections",
        scratch / "probe.c", "-o", scratch / "probe")
    return [int(offset) for offset in output_of(scratch / "probe").split()]


def test_core_and_games_include_only_each_other_and_use_no_floating_point():
    for path in pure_sources():
        for name in includes(path):
            assert name in PURE_HEADERS or name.startswith(PURE_FOLDERS + PURE_NET), path
        code = re.sub(r'(?s)/\*.*?\*/|"(?:\\.|[^"])*"', "", path.read_text())
        assert not re.search(r"\b(float|double|\d+\.\d)", code), path


def test_core_and_games_call_nothing_outside(ttycade):
    symbols = subprocess.run(["nm", "--portability", ttycade.parent / "libgames.a"],
                             capture_output=True, text=True, check=True).stdout
    needed = set(re.findall(r"(?m)^(\S+) U", symbols))
    outside = needed - set(re.findall(r"(?m)^(\S+) [TDRB]", symbols))
    assert {"surface_fill", "packet_read"} <= needed
    assert [name for name in outside
            if not PURE_CALLS.match(name) and not COMPILER_SUPPORT.match(name)] == []


def test_core_and_games_have_no_writable_statics(ttycade, tmp_path):
    paths = {*pure_sources(), *(p for game in GAMES for p in files_of(game))}
    assert [(path, name) for path in sorted(paths) if path.suffix == ".c"
            for name in writable_statics(path, ttycade.parent, tmp_path)] == []


@pytest.mark.parametrize("code, is_writable", [
    ("static int planted;", True),
    ("static int planted = 1;", True),
    ("int planted;", True),
    ("static _Thread_local int planted;", True),
    ('static const char *planted[] = {"a"};', True),
    ("void step(void) { static int planted; planted++; }", True),
    ("int step(void) { static int planted = 1; return planted; }", True),
    ("static const int planted = 1;", False),
    ('const char *const planted[] = {"a"};', False),
])
def test_a_planted_static_is_found_if_it_is_writable(ttycade, tmp_path, code, is_writable):
    (tmp_path / "game.c").write_text(code)
    found = writable_statics(tmp_path / "game.c", ttycade.parent, tmp_path)
    assert [name.partition(".")[0] for name in found] == (["planted"] if is_writable else [])


@pytest.mark.parametrize("game", GAMES)
def test_a_games_exported_names_carry_its_name(ttycade, game):
    objects = [ttycade.parent / path.relative_to(TOP).with_suffix(".o") for path in files_of(game)]
    names = [name for path in objects for name in defined_symbols(path, "--extern-only")
             if not SANITIZER_SYMBOL.match(name)]
    assert f"{game}_game" in names
    assert [name for name in names if not name.startswith((f"{game}_", f"art_{game}_"))] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_games_state_has_no_padding(ttycade, tmp_path, game):
    assert padding_of_state(TOP / f"src/games/{game}/{game}.c", ttycade.parent, tmp_path) == []


def test_the_padding_after_a_nested_bool_is_found(ttycade, tmp_path):
    (tmp_path / "game.c").write_text("""
        #include "core/game.h"
        struct toy { int tick; struct { bool on; int ticks; } lamp[1]; };
        const struct game toy_game = {.state_size = sizeof(struct toy)};
    """)
    assert padding_of_state(tmp_path / "game.c", ttycade.parent, tmp_path) == [5, 6, 7]


def test_no_backend_knows_a_game_and_the_arcade_names_no_backend():
    for path in sources("backends"):
        assert not [name for name in includes(path) if name.startswith(("games/", "arcade/"))], path
    for path in sources("src/arcade", "src/kiosk", "src/cli", "src/sound", "src/system"):
        assert not [name for name in includes(path)
                    if re.match(r"(backends|games)/\w+/", name)], path


def test_each_layer_keeps_to_itself():
    def includers(pattern, *folders):
        return {str(path.relative_to(TOP)) for path in sources(*folders)
                if any(re.match(pattern, name) for name in includes(path))}
    assert includers("games/|match/", "src/core") == set()
    assert includers("match/", "src/games") == set()
    assert includers("net/", "src/core", "src/games", "src/match") == set()
    assert includers("kiosk/", "src/arcade") == set()
    assert includers("arcade/arcade.h", "src") == {
        "src/main.c", "src/arcade/arcade.c", "src/arcade/loop.c", "src/arcade/trace.c",
        "src/kiosk/kiosk.h"}


def test_only_the_match_steps_a_game():
    assert [path.name for path in sources("src", "backends")
            if re.search(r"game\w*(\[\w+\])?(->|\.)(start|step|reseat|play_bot)\(",
                         path.read_text())] == ["match.c"]


def test_no_tag_is_used_twice():
    tags = collections.Counter(
        tag for path in sources("src", "backends", "data")
        for tag in re.findall(r"\b(?:struct|enum|union) (\w+) \{", path.read_text()))
    assert "scene" in tags
    assert [tag for tag, count in tags.items() if count > 1] == []


@pytest.mark.parametrize("art, complaint", [
    ("sprite x\npixels\n|WW|\ncells\n|o| |W|\n", None),
    ("sprite x\npixels\n|WW|\n", "cells"),
    ("sprite x\npixels\n|WW|\ncells\n|o| |W|\nprefix late\n", "x.art:6"),
    ("sprite x\ncells\n|o| |W|\n", "pixels"),
    ("sprite x\npixels\n|WW|\n|W|\ncells\n|o| |W|\n", "x.art:4"),
    ("sprite x\npixels\n|W?|\ncells\n|o| |W|\n", "x.art:3"),
    ("sprite x\npixels\n|WW|\ncells\n|é| |WW|\n", "x.art:5"),
])
def test_the_build_fails_on_missing_or_ragged_art(tmp_path, art, complaint):
    (tmp_path / "x.art").write_text(art, encoding="utf-8")
    result = subprocess.run(
        ["awk", "-f", TOP / "build-aux/art.awk", "-v", f"palette={TOP}/src/core/palette.h",
         "-v", "emit=source", "x.art"],
        cwd=tmp_path, env={**os.environ, "LC_ALL": "C"}, capture_output=True, errors="replace")
    assert (result.returncode == 0) == (complaint is None)
    assert complaint in result.stderr if complaint else "art_x" in result.stdout


def test_the_man_pages_pass_mandocs_lint(ttycade, tmp_path):
    pages = [shutil.copy(ttycade.parent / "man" / name, tmp_path)
             for name in ["ttycade.6", "ttycade.conf.5"]]
    result = subprocess.run(["mandoc", "-Tlint", *pages], cwd=tmp_path, capture_output=True)
    assert (result.returncode, result.stdout) == (0, b"")
