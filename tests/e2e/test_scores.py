"""No score is lost. strace kills the program, or fails its calls, at exact points of a save."""

import collections
import os
import re
import signal
import subprocess

import pytest

OLD = "ttycade scores 1\nflappy easy OLD 50 0 2026-01-02\nhockey hard ACE 7 3600 2026-01-03\n"


@pytest.fixture
def scores(headless):
    """The score file. The headless run is ready to add to it, and has its trophy already."""
    headless.begin("--level", "easy", "flappy").earn_a_score().play()
    return headless.write("kept/scores", OLD)


def initials_in(headless):
    result = headless.run("--scores")
    assert result.stderr == ""
    return re.findall(r"\d\. (\S+)", result.stdout)


def run_traced(headless, *options):
    log = headless.folder / "calls"
    # The leak checker cannot run under a tracer.
    result = subprocess.run(["strace", "-o", log, *options,
                             *headless.command(*headless.arguments())],
                            env={**os.environ, "LSAN_OPTIONS": "detect_leaks=0"},
                            capture_output=True, text=True)
    return result, re.findall(r"(?m)^(\w+)\(", log.read_text())


def test_the_first_format_opens_whole(headless, scores):
    assert headless.run("--scores").stdout == (
        "flappy, easy\n  1. OLD      50         2026-01-02\n\n"
        "hockey, hard\n  1. ACE       7   1:00  2026-01-03\n")


def test_killed_at_any_call_of_a_save_the_old_or_new_table_is_whole(headless, scores):
    watched = "trace=%file,%desc"
    calls = [call for call in run_traced(headless, "-e", watched)[1] if call != "ppoll"]
    first = calls.index("flock")
    assert re.search("write fsync close rename\\w* fsync", " ".join(calls[first:]))
    outcomes = collections.Counter()
    for index in range(first, len(calls)):
        scores.write_text(OLD)
        count = calls[:index + 1].count(calls[index])
        result, _ = run_traced(headless, "-e", f"inject={calls[index]}:signal=KILL:when={count}")
        assert result.returncode == -signal.SIGKILL
        outcomes[tuple(initials_in(headless))] += 1
    assert set(outcomes) == {("OLD", "ACE"), ("OLD", "---", "ACE")}


@pytest.mark.parametrize("fault, cause", [
    ("fsync:error=ENOSPC", "No space left"), ("write:error=ENOSPC:when=1", "No space left"),
    ("/^rename:error=EROFS", "Read-only")])
def test_a_disk_that_refuses_gives_a_notice_and_loses_nothing(headless, scores, fault, cause):
    result, _ = run_traced(headless, "-e", f"inject={fault}")
    assert result.returncode == 0 and cause in result.stderr
    assert scores.read_text() == OLD
    assert set(os.listdir(scores.parent)) == {"progress", "scores"}


def test_play_goes_on_with_nowhere_to_save(headless):
    headless.state = headless.write("a-file", "") / "folder"
    headless.begin("--level", "easy").keys("right", "right", "enter").earn_a_score(["key space"])
    assert "Scores cannot be saved" in headless.screen()
    assert headless.keys("enter").play()[-1]["over"] is False


def test_instances_that_finish_together_all_get_in(headless, scores):
    command = headless.command(*headless.arguments())
    for process in [subprocess.Popen(command) for _ in range(8)]:
        assert process.wait() == 0
    assert initials_in(headless) == ["OLD"] + ["---"] * 8 + ["ACE"]


@pytest.mark.parametrize("damage", ["flappy easy \x1b[2J 9 0 2026-01-01\n", "flappy ea", "\0\0"])
def test_a_damaged_file_is_set_aside_and_reported(headless, scores, damage):
    earlier = headless.write("kept/scores.damaged-1", "from before")
    scores.write_text(OLD + damage)
    headless.play()
    assert "scores.damaged-2" in headless.stderr and "\x1b" not in headless.stderr
    assert scores.with_suffix(".damaged-2").read_text() == OLD + damage
    assert earlier.read_text() == "from before"
    assert initials_in(headless) == ["OLD", "---", "ACE"]


@pytest.mark.parametrize("text, cause", [
    ("ttycade scores 3\nwho knows\n", "newer format"),
    (OLD + "#\n" * 270000, "512 KiB")],
    ids=["newer", "large"])
def test_a_file_that_is_not_ours_to_change_is_left_alone(headless, scores, text, cause):
    scores.write_text(text)
    headless.play()
    assert cause in headless.stderr
    assert scores.read_text() == text and set(os.listdir(scores.parent)) == {"progress", "scores"}


def test_a_file_that_went_through_an_editor_is_not_damaged(headless, scores):
    scores.write_text("\ufeff" + OLD.replace(" ", "\t ").replace("\n", " \r\n\r\n"))
    assert initials_in(headless) == ["OLD", "ACE"]


def test_the_scores_of_an_unknown_game_are_kept(headless, scores):
    scores.write_text(OLD + "pinball easy WIZ 9 0 2027-01-01\n")
    headless.play()
    assert initials_in(headless) == ["OLD", "---", "ACE", "WIZ"]


def test_the_state_folder_is_systemds_or_else_xdgs(headless, ttycade, monkeypatch):
    def printed():
        return subprocess.run([ttycade, "--scores"], capture_output=True, text=True).stdout
    headless.write("state/ttycade/scores", OLD)
    service = headless.write("service/scores", OLD.replace("OLD", "SVC"))
    assert "OLD" in printed()
    monkeypatch.setenv("STATE_DIRECTORY", str(service.parent))
    assert "SVC" in printed()
