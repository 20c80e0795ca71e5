"""The layering of the source, the art compiler and the man pages."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).resolve().parents[2]
PURE_HEADERS = {"assert.h", "limits.h", "stdbool.h", "stddef.h", "stdint.h", "string.h"}
PURE_CALLS = re.compile(r"(__)?(mem(cpy|move|set|cmp)|str(len|cmp|chr))(_chk)?$|__assert_fail$")
COMPILER_SUPPORT = re.compile(r"_GLOBAL_OFFSET|__(stack_chk|asan|ubsan|aeabi_u?[il]|u?div|u?mod)")


def sources(*folders):
    found = [path for folder in folders for path in (TOP / folder).rglob("*.[ch]")]
    assert found
    return found


def includes(path):
    return re.findall(r'#include [<"](.*)[>"]', path.read_text())


def test_core_and_games_include_only_each_other_and_use_no_floating_point():
    for path in sources("src/core", "src/games"):
        for name in includes(path):
            assert name in PURE_HEADERS or name.startswith(("core/", "games/", "data/")), path
        code = re.sub(r'(?s)/\*.*?\*/|"(?:\\.|[^"])*"', "", path.read_text())
        assert not re.search(r"\b(float|double|\d+\.\d)", code), path


def test_core_and_games_call_nothing_outside(ttycade):
    symbols = subprocess.run(["nm", "--portability", ttycade.parent / "libgames.a"],
                             capture_output=True, text=True, check=True).stdout
    needed = set(re.findall(r"(?m)^(\S+) U", symbols))
    outside = needed - set(re.findall(r"(?m)^(\S+) [TDRB]", symbols))
    assert "surface_fill" in needed
    assert [name for name in outside
            if not PURE_CALLS.match(name) and not COMPILER_SUPPORT.match(name)] == []


def test_no_backend_knows_a_game_and_the_arcade_names_no_backend():
    for path in sources("backends"):
        assert not [name for name in includes(path) if name.startswith(("games/", "arcade/"))], path
    for path in sources("src/arcade", "src/cli", "src/sound", "src/system"):
        assert not [name for name in includes(path)
                    if re.match(r"(backends|games)/\w+/", name)], path


@pytest.mark.parametrize("art, complaint", [
    ("sprite x\npixels\n|WW|\ncells\n|o| |W|\n", None),
    ("sprite x\npixels\n|WW|\n", "cells"),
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
