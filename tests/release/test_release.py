"""What people install: the tarball, and the Debian package made from it.

The builds here are not optimised and leave out the unit tests, which the other suites run.
"""

import os
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

TOP = Path(__file__).resolve().parents[2]
MAKE = ["make", "--silent", f"--jobs={os.cpu_count()}"]
MADE_BY_AUTOTOOLS = {
    "Makefile.in", "aclocal.m4", "config.h.in", "configure", "build-aux/ar-lib",
    "build-aux/compile", "build-aux/depcomp", "build-aux/install-sh", "build-aux/missing",
    "build-aux/test-driver",
}
SHARED_FILES = {
    "share/applications/ttycade.desktop", "share/bash-completion/completions/ttycade",
    "share/icons/hicolor/scalable/apps/ttycade.svg",
}
BARE_TOOLS = """ar awk basename cat chmod cksum clang cmp cp diff dirname expr grep install ld ln ls
    make mkdir mv pkg-config ranlib rm rmdir sed sh sleep sort touch tr uname""".split()
TERMINAL_LIBRARIES = ["inih", "libpng", "ncursesw", "tinfo", "zlib"]
DEVICE_HEADERS = ["alsa/asoundlib.h", "drm.h", "drm_fourcc.h", "enet/enet.h",
                  "libevdev/libevdev.h", "linux/input.h", "mtdev.h", "mtdev-plumbing.h",
                  "xf86drm.h", "xf86drmMode.h"]


def run(*command, cwd=None, **variables):
    result = subprocess.run(command, cwd=cwd, env={**os.environ, **variables}, text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    assert result.returncode == 0, result.stdout[-5000:]
    return result.stdout


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


def unpack(tarball, folder):
    run("tar", "--extract", "--file", tarball, cwd=folder)
    return folder / tarball.name.removesuffix(".tar.gz")


def assert_plays(program, folder):
    run(program, "--backend", "headless", "--players", "0", "--seed", "1", "--ticks", "400",
        "--size", "80x24", "--screenshot", "frame.txt", "flappy", cwd=folder)
    assert "[====" in (folder / "frame.txt").read_text()


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workshop")
    run(TOP / "configure", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def tarball(workshop):
    run(*MAKE, "data/font.o", cwd=workshop)  # what is built must stay out of it
    run(*MAKE, "dist", cwd=workshop)
    return next(workshop.glob("ttycade-*.tar.gz"))


def test_the_tarball_holds_all_that_git_tracks_and_nothing_built(tarball):
    with tarfile.open(tarball) as archive:
        packed = {member.name.partition("/")[2] for member in archive if member.isfile()}
    tracked = set(run("git", "ls-files", cwd=TOP).splitlines())
    new = set(run("git", "ls-files", "--others", "--exclude-standard", cwd=TOP).splitlines())
    assert tracked - packed == set()
    assert packed - tracked - new == MADE_BY_AUTOTOOLS


def test_distcheck_passes(workshop):
    output = run(*MAKE, "distcheck", "DISTCHECK_CONFIGURE_FLAGS=--disable-tests CFLAGS=-O0",
                 cwd=workshop)
    assert "ready for distribution" in output


def bare_machine(folder):
    """An environment with few tools, the terminal's libraries alone, and no headers for devices."""
    tools, libraries, headers = folder / "tools", folder / "libraries", folder / "headers"
    tools.mkdir()
    libraries.mkdir()
    for tool in BARE_TOOLS:
        (tools / tool).symlink_to(shutil.which(tool))
    for library in TERMINAL_LIBRARIES:
        shutil.copy(run("pkg-config", "--path", library).strip(), libraries)
    for header in DEVICE_HEADERS:
        (headers / header).parent.mkdir(parents=True, exist_ok=True)
        (headers / header).write_text("#error a terminal-only build must not need this\n")
    return {"PATH": str(tools), "PKG_CONFIG_LIBDIR": str(libraries), "CPATH": str(headers)}


def test_a_bare_machine_builds_installs_and_uninstalls_for_the_terminal(tarball, tmp_path):
    source, stage = unpack(tarball, tmp_path), tmp_path / "stage"
    machine = bare_machine(tmp_path)
    summary = run("./configure", "CC=clang", "CFLAGS=-O0", "--enable-werror",
                  "--prefix=/opt/arcade", cwd=source, **machine)
    assert re.findall(r"^  (\w+) .* yes$", summary, re.MULTILINE) == ["terminal"]

    run(*MAKE, "install", f"DESTDIR={stage}", cwd=source, **machine)
    installed = {"bin/ttycade", "share/man/man5/ttycade.conf.5", "share/man/man6/ttycade.6"}
    assert files_in(stage) == {f"opt/arcade/{name}" for name in installed | SHARED_FILES}
    assert_plays(stage / "opt/arcade/bin/ttycade", tmp_path)
    hosting = subprocess.run([stage / "opt/arcade/bin/ttycade", "--backend", "headless", "--host"],
                             capture_output=True, text=True, timeout=60)
    assert hosting.returncode == 1 and "no network play" in hosting.stderr

    run(*MAKE, "uninstall", f"DESTDIR={stage}", cwd=source, **machine)
    assert files_in(stage) == set()


def test_the_play_script_shows_only_progress_and_errors(tarball, tmp_path):
    """Without ncurses, as that is the one optional library that the bare machine has."""
    source = unpack(tarball, tmp_path)
    play = ["scripts/play", "--list-games"]
    first = run(*play, cwd=source, CFLAGS="-O0", enable_ncurses="no")
    games = run("build/ttycade", "--list-games", cwd=source)
    assert re.fullmatch(r"Getting ready .*\nBuilding \.+\n" + re.escape(games), first)
    assert "undef HAVE_NCURSES" in (source / "build/config.h").read_text()
    assert run(*play, cwd=source) == games

    (source / "src/main.c").write_text("#error a slip of the pen\n")
    broken = subprocess.run(play, cwd=source, capture_output=True, text=True)
    assert (broken.returncode, broken.stdout) == (1, "")
    assert "a slip of the pen" in broken.stderr and "build/build.log" in broken.stderr


KIOSK_REHEARSAL = r"""
set -e
cp -r /etc ../etc 2>/dev/null || true
mount --bind ../etc /etc; mount -t tmpfs none /usr/local; mount -t tmpfs none /run
unit=/etc/systemd/system/multi-user.target.wants/ttycade.service
drop_in=/etc/systemd/system/ttycade.service.d/network.conf
report() {
    echo "$1: $(/usr/local/bin/ttycade --print-config | grep -E '^(pin|sleep|network) ' | xargs)" \
        "$(test -e $unit && echo enabled)$(test -e $drop_in && echo ' open')"
}
printf '12\n1234\n4321\n0042\n0042\n' | scripts/kiosk; report first
echo "[kiosk] sleep = 5" >>/etc/ttycade.conf
echo 9999 | scripts/kiosk; report again
scripts/kiosk --network on; report changed
scripts/kiosk --network off; report changed
sed -i 's/^network = off/  Network: "Yes" # for the party/' /etc/ttycade.conf
scripts/kiosk --pin 777777; report changed
scripts/kiosk --undo; scripts/kiosk --undo
echo "undone: $(find /usr/local ${drop_in%/*} ! -type d | wc -l) $(test -L $unit && echo enabled)" \
    "$(grep '^pin' /etc/ttycade.conf)"
sed -E 's/^# (\w+ = )/\1/' data/system/kiosk.conf >../all.conf
build-kiosk/ttycade --config ../all.conf --print-config
"""


def test_the_kiosk_script_sets_up_updates_and_undoes(tarball, tmp_path):
    """In a namespace with its own /etc and /usr/local, and no systemd running."""
    output = run("unshare", "--map-root-user", "--mount", "sh", "-c", KIOSK_REHEARSAL,
                 cwd=unpack(tarball, tmp_path), CFLAGS="-O0")
    assert "not 4 to 8 digits" in output and "Those two differ" in output
    assert re.findall(r"(?m)^(?:first|again|changed|undone): (.*)", output) == [
        "sleep = 15 network = off pin = 0042 enabled",
        "sleep = 5 network = off pin = 0042 enabled",
        "sleep = 5 network = on pin = 0042 enabled open",
        "sleep = 5 network = off pin = 0042 enabled",
        "sleep = 5 network = on pin = 777777 enabled open", "0  pin = 777777"]


@pytest.fixture(scope="module")
def package(tarball, tmp_path_factory):
    folder = tmp_path_factory.mktemp("debian")
    run("dpkg-buildpackage", "--no-sign", cwd=unpack(tarball, folder),
        DEB_BUILD_OPTIONS="noopt nocheck noautodbgsym")
    return next(folder.glob("ttycade_*.deb"))


def test_lintian_finds_no_error(package):
    run("lintian", "--fail-on", "error", next(package.parent.glob("*.changes")))


def test_the_package_plays_and_has_the_version_of_the_program(package, tmp_path):
    run("dpkg-deb", "--extract", package, tmp_path)
    assert {f"usr/{name}" for name in SHARED_FILES} <= files_in(tmp_path)
    program = tmp_path / "usr/games/ttycade"
    assert_plays(program, tmp_path)
    assert run(program, "--version") == "ttycade " + run("dpkg-deb", "--field", package, "Version")


def test_the_package_leaves_the_kiosk_off(package, tmp_path):
    run("dpkg-deb", "--extract", package, tmp_path)
    [unit] = tmp_path.rglob("ttycade.service")
    assert "ExecStart=/usr/games/ttycade " in unit.read_text()

    script = run("dpkg-deb", "--info", package, "postinst")
    assert re.findall(r"deb-systemd-invoke (\S+)", script) == ["try-restart"]
    # It is enabled only on an upgrade, and only if it was before.
    assert "was-enabled defaults to true" not in script


def test_the_desktop_entry_is_valid():
    assert run("desktop-file-validate", TOP / "data/system/ttycade.desktop") == ""
