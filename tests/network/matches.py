"""Scripts for a match between two programs, and the verdict on one."""

import math


def sweep(seat, seconds):
    """For --input: a finger that sweeps all over its half of the hockey table."""
    def line(tick):
        time = tick / 60
        x = 0.28 + 0.21 * math.sin(9 * time + seat)
        y = 0.5 + 0.36 * math.sin(3.1 * time + 2 * seat) * math.sin(0.4 * time)
        return f"{time:.3f} touch 0 {'move' if tick else 'down'} {abs(seat - x):.3f} {y:.3f}\n"

    return "".join(map(line, range(60 * seconds)))


def flaps(seat, seconds):
    """For --input: taps a little too slow to keep a bird up."""
    return "".join(f"{tap * 0.7 + seat / 10:.1f} key space\n" for tap in range(seconds))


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
