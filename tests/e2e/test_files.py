"""Files as people edit them, link them, lock them and fail to read them."""

import fcntl
import json
import os
import select
import signal
import stat
import subprocess

import pytest

from cabinet import wait_until
from headless import WITHOUT_PRIVILEGE
from terminal import Terminal

CLEAN = "ttycade scores 2\nhockey match hard - solo ACE 7 3600 2026-01-03\n"
PRINTED = "hockey, hard\n  1. ACE       7   1:00  2026-01-03\n"

AS_EDITED = {
    "first format, typed": "ttycade scores 1\nHockey Hard ace 7 3600 2026-01-03  # mine\n",
    "first format under the second": "ttycade scores 2\nhockey hard ACE 7 3600 2026-01-03\n",
    "capitals": CLEAN.upper(),
    "no heading": CLEAN.partition("\n")[2],
    "comments": "# our scores\n" + CLEAN.replace("\n", "# so there\n"),
    "two files joined": "ttycade scores 1\n" + CLEAN,
    "short date": CLEAN.replace("2026-01-03", "2026-1-3"),
    "pasted from the web": CLEAN.replace(" ", "\xa0"),
}


def files_in(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns)
            for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("habit", AS_EDITED)
def test_scores_as_people_edit_them_mean_the_same(headless, habit):
    headless.write("kept/scores", AS_EDITED[habit])
    result = headless.run("--scores")
    assert (result.stdout, result.stderr) == (PRINTED, "")


@pytest.mark.parametrize("text", ["", "\n", "\ufeff", "# none yet\n", "ttycade scores 2\n"])
def test_an_empty_file_is_no_scores(headless, text):
    headless.write("kept/scores", text)
    result = headless.run("--scores")
    assert (result.stdout, result.stderr) == ("No scores yet.\n", "")
    assert headless.run("--ticks", 1).stderr == ""


@pytest.mark.parametrize("line, cause", [
    ("flappy easy BOB 9 0 2026-99-99", "date"), ("flappy easy BOB 9 0 2026-02-30", "date"),
    ("flappy easy BOB 9 0 03/01/2026", "date"), ("flappy easy BOB 9 0 26-01-03", "date"),
    ("flappy tough BOB 9 0 2026-01-03", "level"), ("flappy easy BOBBY 9 0 2026-01-03", "initials"),
    ("flappy easy ZOË 9 0 2026-01-03", "initials"),
    ("flappy easy BOB 1,200 0 2026-01-03", "points"),
    ("hockey easy BOB 7 1:00 2026-01-03", "ticks"), ("flappy,easy,BOB,9,0,2026-01-03", "spaces"),
    ("flappy endless easy - duo BOB 9 0 2026-01-03", "solo or co-op"),
])
def test_a_bad_line_is_named_with_the_reason(headless, line, cause):
    headless.write("kept/scores", f"{CLEAN}\n{line}\n")
    result = headless.run("--scores")
    assert result.stdout == PRINTED
    assert "scores:4: " in result.stderr and cause in result.stderr
    played = headless.run("--ticks", 1).stderr
    assert "scores:4: " in played and cause in played and "scores.damaged-1" in played


@pytest.mark.parametrize("option", ["--scores", "--print-config", "--list-devices", "--list-games",
                                    "--help", "--version"])
def test_an_option_that_only_prints_never_writes(headless, option):
    headless.run(option, state=headless.folder / "not yet")
    assert not (headless.folder / "not yet").exists()
    headless.write("kept/scores", "ttycade scores 1\nnonsense\n")
    headless.write("kept/choices", "ttycade choices 1\nnonsense\n")
    before = files_in(headless.folder)
    headless.run(option)
    headless.run(option, "--kiosk")
    assert files_in(headless.folder) == before


@pytest.mark.parametrize("exists", [True, False])
def test_a_link_survives_a_save(headless, exists):
    target = headless.write("elsewhere/ours", CLEAN)
    if not exists:
        target.unlink()
    headless.state.mkdir()
    (headless.state / "scores").symlink_to("../elsewhere/ours")
    headless.begin("--level", "easy", "flappy").earn_a_score().play()
    assert (headless.state / "scores").is_symlink()
    assert "flappy" in target.read_text() and ("ACE" in target.read_text()) == exists
    assert os.listdir(target.parent) == ["ours"]


@pytest.mark.parametrize("mode", [0o664, 0o600])
def test_a_mode_survives_a_save(headless, mode):
    scores = headless.write("kept/scores", CLEAN)
    scores.chmod(mode)
    headless.begin("--level", "easy", "flappy").earn_a_score().play()
    assert "flappy" in scores.read_text() and stat.S_IMODE(scores.stat().st_mode) == mode


def test_a_home_that_cannot_be_read_does_not_stop_play(ttycade, tmp_path):
    (tmp_path / "home").mkdir(mode=0)
    result = subprocess.run([*WITHOUT_PRIVILEGE, ttycade, "--backend", "headless", "--ticks", "5"],
                            env={"HOME": tmp_path / "home", "PATH": os.environ["PATH"]},
                            capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_settings_file_that_cannot_be_read_is_named(headless):
    headless.write("config/ttycade/ttycade.conf", "").chmod(0)
    headless.prefix = WITHOUT_PRIVILEGE
    assert "ttycade.conf: Permission denied" in headless.run("--ticks", 1, status=1).stderr


@pytest.mark.parametrize("name", ["shot.png", "shot.txt"])
def test_a_screenshot_that_cannot_be_written_leaves_the_path(headless, name):
    link = headless.folder / name
    link.symlink_to("/dev/full")
    assert "No space left" in headless.run("--ticks", 1, "--screenshot", link, status=1).stderr
    assert link.is_symlink()


@pytest.fixture
def stalled_pipe(tmp_path):
    """A named pipe, and its reading end, which nobody reads."""
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    fcntl.fcntl(reader, fcntl.F_SETPIPE_SZ, 4096)
    yield tmp_path / "pipe", reader
    os.close(reader)


def is_full(pipe):
    writer = os.open(pipe, os.O_WRONLY | os.O_NONBLOCK)
    has_room = select.select([], [writer], [], 0)[1]
    os.close(writer)
    return not has_room


@pytest.mark.parametrize("stop", ["ctrl-c", "sigterm"])
def test_a_trace_whose_reader_stalls_can_still_be_stopped(ttycade, stalled_pipe, stop):
    pipe, reader = stalled_pipe
    with open(pipe, "wb") as writer:
        writer.write(bytes(fcntl.fcntl(reader, fcntl.F_GETPIPE_SZ)))
    with Terminal([ttycade, "--mute", "--trace", pipe, "hockey"]) as terminal:
        terminal.wait_for_text("pause")
        if stop == "ctrl-c":
            terminal.send("\x03")
        else:
            terminal.process.send_signal(signal.SIGTERM)
        assert terminal.wait_for_exit() == 0 and terminal.is_restored()


def test_a_slow_reader_of_the_trace_misses_nothing(headless, stalled_pipe):
    pipe, reader = stalled_pipe
    with subprocess.Popen(headless.command("--ticks", 500, "--trace", pipe)) as process:
        wait_until(lambda: is_full(pipe), "the trace does not fill the pipe")
        os.set_blocking(reader, True)
        lines = os.fdopen(os.dup(reader)).readlines()
    assert process.returncode == 0
    assert [json.loads(line)["tick"] for line in lines] == list(range(1, 501))


def test_a_remembered_choice_that_makes_no_sense_is_named_and_the_rest_hold(headless):
    headless.write("kept/choices",
                   "ttycade choices 1\ngame|level|hardd|normal\nsound|music|off|on\n")
    result = headless.run("--print-config")
    assert "choices: level cannot be 'hardd'" in result.stderr and "music = off" in result.stdout
