"""Runs the cmocka programs beside the end-to-end tests, so that there is one count of them all."""

import os
import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("TTYCADE_BUILD", TOP / "build")).resolve()
KNOWN_LEAKS = TOP / "tests/leaks.supp"

# Whatever a test presses. Only a program in a network namespace of its own may go without it.
os.environ["TTYCADE_LOOPBACK_ONLY"] = "1"


class UnitProgram(pytest.Item):
    def runtest(self):
        program = BUILD / self.path.relative_to(TOP).with_suffix("")
        result = subprocess.run([program], cwd=BUILD, stdout=subprocess.PIPE, text=True,
                                stderr=subprocess.STDOUT, errors="replace", timeout=600)
        if result.returncode != 0:
            pytest.fail(result.stdout, pytrace=False)

    def reportinfo(self):
        return self.path, 0, self.name


class UnitSource(pytest.File):
    def collect(self):
        yield UnitProgram.from_parent(self, name=self.path.stem)


def pytest_collect_file(parent, file_path):
    if file_path.match("unit/test_*.c"):
        return UnitSource.from_parent(parent, path=file_path)
    return None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "boot" in getattr(item, "fixturenames", []):
            item.add_marker("qemu")


def pytest_unconfigure(config):
    if hasattr(config, "workerinput"):  # one of pytest-xdist's workers
        return
    outcomes = config.pluginmanager.get_plugin("terminalreporter").stats
    passed, failed, errors, skipped = ({report.nodeid for report in outcomes.get(name, [])}
                                       for name in ["passed", "failed", "error", "skipped"])
    failed |= errors
    print(f"{len(passed - failed)} passed, {len(failed)} failed"
          + f", {len(skipped)} skipped" * bool(skipped))


@pytest.fixture(scope="session")
def ttycade():
    """The program under test."""
    return BUILD / "ttycade"


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """Keeps the tester's own settings and scores out of it."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.delenv("STATE_DIRECTORY", raising=False)


@pytest.fixture(autouse=True)
def sanitizer_reports(tmp_path_factory, monkeypatch):
    """Fails the test on any report, even if the program was expected to fail or was killed."""
    folder = tmp_path_factory.mktemp("reports")
    # Some tests crash the program on purpose, and must see it die of that signal.
    options = f"log_path={folder}/report:handle_segv=0:handle_sigbus=0:handle_sigfpe=0"
    monkeypatch.setenv("ASAN_OPTIONS", options)
    monkeypatch.setenv("UBSAN_OPTIONS", f"{options}:print_stacktrace=1")
    monkeypatch.setenv("LSAN_OPTIONS", f"print_suppressions=0:suppressions='{KNOWN_LEAKS}'")
    yield
    reports = [report.read_text(errors="replace") for report in folder.iterdir()]
    if reports:
        pytest.fail("\n".join(reports), pytrace=False)
