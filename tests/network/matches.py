"""Scripts for a match between two programs, and the verdict on one."""

import math


def sweep(seat, seconds):
    """For --input: a finger that sweeps about its half of the hockey table."""
    def line(tick):
        time = tick / 60
        x = 0.36 + 0.13 * math.sin(11 * time + seat)
        y = 0.5 + 0.3 * math.sin(4 * time + 2 * seat)
        return f"{time:.3f} touch 0 {'move' if tick else 'down'} {abs(seat - x):.3f} {y:.3f}\n"

    return "".join(map(line, range(60 * seconds)))


def taps(seat, seconds):
    """For --input: a little too slow to keep a bird up, and clear of the lobby's buttons."""
    times = [0.7 * tap + seat / 10 for tap in range(seconds)]
    return "".join(f"{time:.1f} touch 0 down 0.95 0.7\n{time + 0.1:.1f} touch 0 up\n"
                   for time in times)


def to_the_end(run, timeout):
    """Waits for the first match to end, and returns the trace up to there."""
    def find_end():
        return next((at + 1 for at, tick in enumerate(run.trace()) if tick.get("over")), None)

    end = run.wait_until(find_end, "the match to end", timeout)
    return run.trace()[:end]


def hashes_in(trace):
    return dict(tick["confirmed"] for tick in trace if "confirmed" in tick)


def assert_agree(*traces):
    """No confirmed hash differs, neither was left to a bot, and there were rollbacks."""
    ours, theirs = map(hashes_in, traces)
    shared = ours.keys() & theirs.keys()
    assert len(shared) > 5 and [tick for tick in shared if ours[tick] != theirs[tick]] == []
    assert {trace[-1]["link"] for trace in traces} <= {"up", "quiet"}
    assert sum(trace[-1]["rollbacks"] for trace in traces) > 0  # one that lags never has to guess


def assert_same_result(*traces):
    assert_agree(*traces)
    ours, theirs = ([trace[-1][key] for key in ["over", "confirmed", "score"]] for trace in traces)
    assert ours == theirs and ours[0]
