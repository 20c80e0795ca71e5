"""A terminal for tests: the program runs in a pty, and pyte keeps the screen.

    with Terminal([ttycade, "hockey"], tmp_path) as terminal:
        terminal.wait_for_text("pause")
        terminal.press("p")
        terminal.wait_for_trace(lambda tick: tick["paused"])

It answers questions as a real terminal does, and can speak the kitty keyboard protocol, be slow,
stall or hang up. A thread reads the output all the time, so a test may take as long as it likes.
"""

import collections
import contextlib
import fcntl
import json
import os
import re
import select
import signal
import struct
import subprocess
import termios
import threading
import time

import pyte

from images import Graphics

TIMEOUT = 30
ARROWS = {"up": "A", "down": "B", "right": "C", "left": "D"}
NAMED_KEYS = {"space": " ", "enter": "\r", "escape": "\x1b", "tab": "\t", "backspace": "\x7f"}
PRESS, REPEAT, RELEASE = 1, 2, 3
SHIFT, CONTROL, CAPS_LOCK, NUM_LOCK = 1, 4, 64, 128

# Questions and modes. pyte knows few of them, so they are dealt with here.
CONTROL_SEQUENCE = re.compile(
    rb"\x1b\[(?:[56]n|c|>[cq]|1[46]t|\?[12];1;0S|[?<>]\d*u|\?\d+\$p|\?\d+[hl])"
    rb"|\x1b(?:\]4;|[_P])[^\x1b\a]*(?:\x1b\\|\a)")
LAST_MOVE = re.compile(r"\x1b\[(\d+);(\d+)H(?:\x1b\[\d*m)?([^\x1b]*)\Z")
DIRECT_COLOUR = re.compile(rb"(?<=[34]8):2::(\d+):(\d+):")
UNFINISHED_SEQUENCE = re.compile(
    rb"\x1b(?:\[[^@-~\x18]*|\][^\x1b\x18\a]*\x1b?|[_P][^\x1b]*\x1b?)?\Z")


# A point in a run: the monotonic time, and the bytes of output by then.
Moment = collections.namedtuple("Moment", "time bytes")


class Screen(pyte.Screen):
    """pyte's screen, with what it lacks of xterm's."""

    def rows(self):
        return ["".join([self.buffer[y][x].data for x in range(self.columns)])
                for y in range(self.lines)]

    def delete_characters(self, count=1):
        """What comes in at the right has the background in force."""
        super().delete_characters(count)
        for x in range(max(self.cursor.x, self.columns - (count or 1)), self.columns):
            self.buffer[self.cursor.y][x] = self.cursor.attrs._replace(data=" ")

    def scroll(self, count, edge, step):
        row = self.cursor.y
        self.cursor.y = (self.margins or (0, self.lines - 1))[edge]
        for _ in range(count or 1):
            step()
        self.cursor.y = row

    def scroll_up(self, count=1, **_):
        self.scroll(count, 1, self.index)

    def scroll_down(self, count=1, **_):
        self.scroll(count, 0, self.reverse_index)

    def back_tab(self, count=1, **_):
        self.cursor.x = max(0, ((self.cursor.x + 7) // 8 - (count or 1)) * 8)


class Stream(pyte.ByteStream):
    csi = {**pyte.ByteStream.csi, "S": "scroll_up", "T": "scroll_down", "Z": "back_tab"}
    events = pyte.ByteStream.events | set(csi.values())


def take_controlling_tty():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


class Run:
    """Follows a program by its trace, if there is a `folder` to keep one in."""

    def __init__(self, folder):
        self._ticks, self._trace_read = [], 0
        self._trace = folder and folder / f"trace-{time.monotonic_ns()}.jsonl"

    def describe(self):
        """How things stand, for the message of a failure."""
        raise NotImplementedError

    def trace(self):
        """Every line of the trace so far."""
        if self._trace.exists():
            with self._trace.open("rb") as file:
                file.seek(self._trace_read)
                whole_lines = b"".join(file.read().rpartition(b"\n")[:2])
            self._trace_read += len(whole_lines)
            self._ticks += map(json.loads, whole_lines.splitlines())
        return self._ticks

    def wait_until(self, condition, what="the condition", timeout=TIMEOUT):
        """Returns the first true result of `condition()`."""
        deadline = time.monotonic() + timeout
        while not (result := condition()):
            if time.monotonic() > deadline:
                last_tick = self.trace()[-1:] if self._trace else []
                raise AssertionError(f"gave up waiting for {what}; {self.describe()}\n{last_tick}")
            time.sleep(0.005)
        return result

    def wait_for_trace(self, condition=bool, timeout=TIMEOUT):
        """Returns the first line of the trace to satisfy `condition`, from the latest onwards."""
        checked = max(len(self.trace()) - 1, 0)

        def search():
            nonlocal checked
            fresh = self.trace()[checked:]
            checked += len(fresh)
            return next(filter(condition, fresh), None)
        return self.wait_until(search, "the trace", timeout)

    def wait_ticks(self, count):
        start = self.wait_for_trace()["tick"]
        return self.wait_for_trace(lambda tick: tick["tick"] >= start + count)


class Terminal(Run):
    """Runs `command`, adding --trace if there is a `folder` to keep it in.

    `env` adds to the environment, or with None removes from it. `baud` limits the output's speed.
    A terminal that never `answers` is a bare pty. One that is `wide` gives two cells to whatever
    is not ASCII, and one that `tells_colours` says what each of its 256 is. `name` is what it
    calls itself, such as "kitty(0.40.1)". One that has `graphics` shows images: see images.py.
    """

    def __init__(self, command, folder=None, size=(80, 24), env=None, kitty=False, baud=None,
                 answers=True, wide=False, tells_colours=True, name=None, graphics=None,
                 round_trip=0):
        self.graphics = graphics or Graphics()
        self.wide, self.tells_colours, self.name = wide, tells_colours, name
        self.kitty, self.baud, self.answers = kitty, baud, answers
        self.stalled = False
        self.round_trip = round_trip  # seconds for which answers are held back
        self.receipts_to_lose = 0
        self.output = bytearray()  # every byte so far
        self.modes = set()  # the private modes that are not as they were
        self.keyboard_stack = []
        self.tuned_colours = {}  # by index, those that are not as they were
        self._screen = Screen(*size)
        self._stream = Stream(self._screen)
        self._unfinished = b""
        self._chunks, self._chunks_shown = [], 0
        self._sending = threading.RLock()
        self._replies = b""
        self._delayed = collections.deque()  # of (when it is due, a reply)
        self._recent = b""  # the end of what has been obeyed
        super().__init__(folder)

        self.master, self.slave = os.openpty()
        os.set_blocking(self.master, False)
        self.resize(*size)
        self.first_settings = termios.tcgetattr(self.slave)
        arguments = [str(word) for word in command]
        self.started = self.now()
        self.process = subprocess.Popen(
            arguments + (["--trace", str(self._trace)] if folder else []),
            stdin=self.slave, stdout=self.slave, stderr=self.slave, env=self._environment(env),
            start_new_session=True, preexec_fn=take_controlling_tty)
        self._open = True
        self._reader = threading.Thread(target=self._read_output, daemon=True)
        self._reader.start()

    @staticmethod
    def _environment(changes):
        merged = {**os.environ, "TERM": "xterm-256color", "LANG": "C", "LC_ALL": None,
                  "LC_CTYPE": None, "NO_COLOR": None, "LINES": None, "COLUMNS": None,
                  "COLORTERM": None, "XTERM_VERSION": None, "STY": None, "TMUX": None,
                  "VTE_VERSION": None, "TTYCADE_LOOPBACK_ONLY": "1",
                  **(changes or {})}
        return {name: value for name, value in merged.items() if value is not None}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.hang_up()
        os.close(self.slave)

    # The terminal's side

    def _read_output(self):
        line_free_at = 0
        while self._open:
            self._send_replies()
            if self.stalled:
                time.sleep(0.01)
            elif select.select([self.master], [], [], 0.001 if self._delayed else 0.02)[0]:
                data = os.read(self.master, self.baud // 2000 + 1 if self.baud else 65536)
                if baud := self.baud:
                    now = time.monotonic()
                    line_free_at = max(line_free_at, now - 0.005) + len(data) * 10 / baud
                    time.sleep(max(0, line_free_at - now))
                self._receive(data)

    def _send_replies(self):
        while self._delayed and self._delayed[0][0] <= time.monotonic():
            self._replies += self._delayed.popleft()[1]
        if self._replies and self._sending.acquire(blocking=False):
            try:
                self._replies = self._replies[os.write(self.master, self._replies):]
            except BlockingIOError:
                pass
            self._sending.release()

    def _receive(self, data):
        arrived, fresh = time.monotonic(), data
        data = self._unfinished + data
        unfinished = UNFINISHED_SEQUENCE.search(data)
        end = unfinished.start() if unfinished else len(data)
        self._unfinished = data[end:]
        visible = CONTROL_SEQUENCE.sub(self._obey, data[:end])
        self._recent = (self._recent + data[:end])[-32:]
        visible = DIRECT_COLOUR.sub(rb";2;\1;\2;", visible)  # the only form that pyte knows
        self._chunks.append((Moment(arrived, len(self.output) + len(fresh)), visible))
        self.output += fresh

    def _obey(self, match):
        """Acts on one control sequence, and returns what pyte should see of it."""
        text = match[0].decode()
        body, final = text[2:-1], text[-1]
        reply = ""
        if final in "hl":
            changed = (final == "h") != (body in ["?7", "?25"])
            (self.modes.add if changed else self.modes.discard)(int(body[1:]))
            return match[0] if body == "?7" else b""
        if text[1] in "_P" or final in "tS":
            reply = self.graphics.obey(text, self._size)
        elif text[1] == "]":
            reply = self._obey_colour(*text.rstrip("\x1b\\\a").split(";")[1:])
        elif text == "\x1b[6n":
            reply = self._report_cursor(self._recent + match.string[:match.start()][-32:])
        elif text == "\x1b[5n" and self.receipts_to_lose:
            self.receipts_to_lose -= 1
        elif final == "u" and self.kitty:
            if body == "?":
                reply = f"\x1b[?{(self.keyboard_stack or [0])[-1]}u"
            elif body[0] == ">":
                self.keyboard_stack.append(int(body[1:]))
            else:
                del self.keyboard_stack[-1:]
        elif final == "q" and self.name:
            reply = f"\x1bP>|{self.name}\x1b\\"
        elif text == "\x1b[?1016$p" and self.graphics.pixel_mouse:
            reply = f"\x1b[?1016;{1 if 1016 in self.modes else 2}$y"
        elif final == "p":
            reply = f"\x1b[{body[:-1]};{2 if self.kitty and body == '?2026$' else 0}$y"
        elif text in ["\x1b[5n", "\x1b[c"]:
            reply = "\x1b[0n" if final == "n" else f"\x1b[?62;{'4;' * self.graphics.sixel}22c"
        if self.answers and reply:
            self._delayed.append((time.monotonic() + self.round_trip, reply.encode()))
        return b""

    def _obey_colour(self, index, colour):
        """Its own colours are none of the standard ones, as if the user had chosen them."""
        original = f"rgb:{int(index):04x}/1234/abcd"
        if colour == "?":
            known = self.tuned_colours.get(int(index), original)
            return f"\x1b]4;{index};{known}\a" if self.tells_colours else ""
        self.tuned_colours[int(index)] = colour
        if colour == original:
            del self.tuned_colours[int(index)]
        return ""

    def _report_cursor(self, before):
        """pyte lags behind, so this knows only what a move and then some text lead to."""
        row, column, text = LAST_MOVE.search(before.decode(errors="replace")).groups()
        width = sum(1 + (self.wide and not letter.isascii()) for letter in text)
        return f"\x1b[{row};{int(column) + width}R"

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.set_size(columns, rows)

    def set_size(self, columns, rows):
        """Leaves pyte's screen behind, which saves much time in a large window."""
        self._size = columns, rows
        pixels = self.graphics.tty_pixels(self._size)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, *pixels))

    def hang_up(self):
        if self._open:
            self._open = False
            self._reader.join()
            os.close(self.master)

    # Typing

    def send(self, data):
        data = memoryview(data.encode() if isinstance(data, str) else data)
        with self._sending:
            while data:
                assert select.select([], [self.master], [], TIMEOUT)[1], "input is not being read"
                data = data[os.write(self.master, data):]

    @contextlib.contextmanager
    def without_answers(self):
        """Holds them back, as a real terminal never puts one in the middle of a key."""
        with self._sending:
            yield

    def press(self, *keys):
        """Taps keys, in one write: characters, or "up", "space", "enter", "escape" and so on."""
        self.send("".join(map(self._tap, keys)))

    def _tap(self, key):
        if self.keyboard_stack:
            return kitty_key(key, PRESS) + kitty_key(key, RELEASE)
        return "\x1b[" + ARROWS[key] if key in ARROWS else NAMED_KEYS.get(key, key)

    def key_down(self, key, modifiers=0):
        self.send(kitty_key(key, PRESS, modifiers))

    def key_up(self, key, modifiers=0):
        self.send(kitty_key(key, RELEASE, modifiers))

    def point(self, column, row):
        """Moves the mouse. Columns and rows count from 0."""
        self.send(f"\x1b[<35;{column + 1};{row + 1}M")

    def click(self, column, row, button=0):
        self.send("".join(f"\x1b[<{button};{column + 1};{row + 1}{final}" for final in "Mm"))

    # Looking

    @property
    def screen(self):
        """pyte's screen. pyte is slow, so it is brought up to date only when asked for."""
        chunks = self._chunks[self._chunks_shown:]
        self._chunks_shown += len(chunks)
        self._stream.feed(b"".join(visible for _, visible in chunks))
        return self._screen

    def lines(self):
        return self.screen.rows()

    def text(self):
        return "\n".join(self.lines())

    def describe(self):
        return f"exit status {self.process.poll()}\n{self.text()}"

    def find(self, text):
        """The column and row at which `text` starts, in any letter case, or None."""
        for row, line in enumerate(self.lines()):
            if text.lower() in line.lower():
                return line.lower().index(text.lower()), row
        return None

    def now(self):
        return Moment(time.monotonic(), len(self.output))

    def first_changes(self, moments, observe):
        """For each moment, the next at which `observe(screen)` had a new value other than None.

        It replays the run, so that watching takes nothing from it. Changes that never came are
        left off the end.
        """
        screen = Screen(self._screen.columns, self._screen.lines)
        stream = Stream(screen)
        changes, before, watching = [], None, False
        for arrival, visible in list(self._chunks):
            if len(changes) == len(moments):
                break
            if not watching and arrival.time > moments[len(changes)].time:
                before, watching = observe(screen), True
            stream.feed(visible)
            if watching and observe(screen) not in [before, None]:
                changes.append(arrival)
                watching = False
        return changes

    def has_answered(self):
        return not self._delayed and not self._replies

    def is_restored(self):
        return (not self.modes and not self.keyboard_stack and not self.tuned_colours
                and self.graphics.is_clean()
                and termios.tcgetattr(self.slave) == self.first_settings)

    # Waiting

    def wait_for_text(self, text, timeout=TIMEOUT):
        return self.wait_until(lambda: self.find(text), repr(text), timeout)

    def wait_for_exit(self):
        """Returns the exit status, once all the output has been read."""
        self.wait_until(lambda: self.process.poll() is not None, "the exit")
        if self._open:
            os.write(self.slave, b"\0")
            self.wait_until(lambda: self.output.endswith(b"\0"), "the last output")
        return self.process.returncode


def kitty_key(key, action, modifiers=0):
    detail = f";{modifiers + 1}" + f":{action}" * (action != PRESS)
    detail = "" if detail == ";1" else detail
    if key in ARROWS:
        return f"\x1b[{'1' * bool(detail)}{detail}{ARROWS[key]}"
    return f"\x1b[{ord(NAMED_KEYS.get(key, key))}{detail}u"
