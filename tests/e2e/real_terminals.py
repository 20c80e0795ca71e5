"""Real terminals on a private X server, worked by real key events.

    with Desktop() as desktop:
        desktop.set_layout("fr")
        with RealTerminal(desktop, "kitty", [ttycade, "hockey"], tmp_path) as terminal:
            terminal.wait_ticks(5)
            terminal.press("p")
            terminal.wait_for_trace(lambda tick: tick["paused"])
            terminal.photograph().save("paused.png")

Keys are named by their place, as on a US keyboard: under "fr", "a" is the key that types Q.
"""

import contextlib
import io
import os
import shlex
import signal
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageChops

from terminal import TIMEOUT, Run

# X numbers the keys along the rows.
KEY_ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'", 52: "zxcvbnm,./"}
KEYCODES = {key: first + i for first, row in KEY_ROWS.items() for i, key in enumerate(row)} | {
    "escape": 9, "backspace": 22, "tab": 23, "enter": 36, "ctrl": 37, "shift": 50, "alt": 64,
    "space": 65, "caps-lock": 66, "keypad-enter": 104,
    "up": 111, "left": 113, "right": 114, "down": 116, "delete": 119}

XTERM = "xterm -ti vt340 -fa Monospace -fs 8 -geometry {columns}x{rows} {options} -e "
TERMINALS = {
    "xterm": XTERM,
    "tmux": XTERM + "tmux -f /dev/null -S {private}/tmux new-session ",
    "screen": XTERM + "env SCREENDIR={private} screen -c /dev/null ",
    "kitty": "kitty --config NONE -o font_size=8 -o remember_window_size=no"
             " -o initial_window_width={columns}c -o initial_window_height={rows}c {options} ",
    "mlterm": "mlterm --fontsize=11 --sb=false --border=0 -g {columns}x{rows} {options} -e ",
    "urxvt": "urxvt -fn xft:Monospace:size=8 -geometry {columns}x{rows} {options} -e ",
    "lxterminal": "lxterminal --no-remote --geometry={columns}x{rows} {options} -e ",
}
# These outlive the window that they were started in.
SERVER_STOPS = {
    "tmux": "tmux -S {private}/tmux kill-server",
    "screen": "env SCREENDIR={private} screen -X quit",
}

# It stands in for the user's shell: it outlives the program, and keeps what is typed afterwards.
SHELL = """\
trap : INT
until [ -e {private}/focused ]; do sleep 0.02; done
sh -c 'echo $$ >{private}/pid; exec "$@"' sh {command}
echo $? >{private}/status
stty min 1
exec cat >{private}/typed
"""


class Desktop:
    """An X server with no window manager. It holds one terminal at a time."""

    def __init__(self, size=(1600, 1000)):
        reader, writer = os.pipe()
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-nolisten", "tcp", "-noreset",
             "-screen", "0", "{}x{}x24".format(*size)],
            pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as announcement:
            self.display = ":" + announcement.readline().strip()
        assert self.display != ":", "Xvfb did not start"
        self._size = size
        self.put_pointer_away()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.terminate()
        self._server.wait()

    def run(self, *command, check=True):
        return subprocess.run([str(word) for word in command], check=check, timeout=TIMEOUT,
                              env={**os.environ, "DISPLAY": self.display},
                              stdout=subprocess.PIPE).stdout

    def put_pointer_away(self):
        """Over a window, it would steer a mallet."""
        self.run("xdotool", "mousemove", self._size[0] - 1, self._size[1] - 1)

    def set_layout(self, layout):
        """One of XKB's, such as "us", "fr" or "ru"."""
        self.run("xdotool", "key", KEYCODES["shift"])  # so that the layout goes to this keyboard
        self.run("setxkbmap", layout)


class RealTerminal(Run):
    """Runs `command`, adding --trace if there is a `folder`, in one of the TERMINALS.

    `options` are for the terminal (for tmux and screen, the xterm round them). `env` adds to its
    environment, or with None removes from it.
    """

    def __init__(self, desktop, name, command, folder=None, size=(80, 24), env=None, options=()):
        super().__init__(folder)
        self.desktop, self.name = desktop, name
        self._held = set()
        self._folder = tempfile.TemporaryDirectory()  # the path of a socket must be short
        self._private = Path(self._folder.name)
        command = [*command, *(["--trace", self._trace] if folder else [])]
        (self._private / "shell").write_text(
            SHELL.format(private=self._private, command=shlex.join(map(str, command))))
        line = TERMINALS[name].format(columns=size[0], rows=size[1], private=self._private,
                                      options=shlex.join(options))
        with (self._private / "log").open("w") as log:
            self.process = subprocess.Popen(
                [*shlex.split(line), "sh", self._private / "shell"], env=self._environment(env),
                stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        try:
            self.window = self.wait_until(self._find_window, "the window")
            desktop.run("xdotool", "windowfocus", "--sync", self.window)
        except BaseException:
            self.__exit__()
            raise
        (self._private / "focused").touch()

    def _environment(self, changes):
        unset = ["LC_ALL", "LC_CTYPE", "NO_COLOR", "COLORTERM", "LINES", "COLUMNS", "TMUX", "STY"]
        merged = {**os.environ, **dict.fromkeys(unset), "DISPLAY": self.desktop.display,
                  "LANG": "C.UTF-8", "LIBGL_ALWAYS_SOFTWARE": "1", "NO_AT_BRIDGE": "1",
                  **(changes or {})}
        return {name: value for name, value in merged.items() if value is not None}

    def _find_window(self):
        assert self.process.poll() is None, self.describe()
        found = self.desktop.run("xdotool", "search", "--onlyvisible", "--pid", self.process.pid,
                                 check=False)
        return found and int(found.split()[-1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for key in list(self._held):
            self.key_up(key)
        if self._read("pid") and not self._read("status"):
            with contextlib.suppress(ProcessLookupError):
                self.signal(signal.SIGKILL)
        if self.name in SERVER_STOPS:
            stop = SERVER_STOPS[self.name].format(private=self._private)
            self.desktop.run(*shlex.split(stop), check=False)
        self.process.kill()
        self.process.wait()
        self._folder.cleanup()

    def _read(self, name):
        path = self._private / name
        return path.read_text(errors="replace") if path.exists() else ""

    def describe(self):
        return f"exit status {self._read('status').strip() or None}\n{self._read('log')}"

    def program_id(self):
        return int(self.wait_until(lambda: self._read("pid"), "the program"))

    def signal(self, number):
        os.kill(self.program_id(), number)

    def wait_for_exit(self):
        """Returns the program's exit status. The terminal stays open."""
        return int(self.wait_until(lambda: self._read("status"), "the exit"))

    # Typing

    def _send(self, verb, keys):
        chords = ["+".join(str(KEYCODES[part]).zfill(2) for part in key.split("+")) for key in keys]
        self.desktop.run("xdotool", verb, *chords)

    def press(self, *keys):
        """Taps keys, such as "w", "enter" or "ctrl+c"."""
        self._send("key", keys)

    def key_down(self, key):
        """The X server repeats it, as it would a real key."""
        self._held.add(key)
        self._send("keydown", [key])

    def key_up(self, key):
        self._held.discard(key)
        self._send("keyup", [key])

    def point(self, x, y):
        """Moves the mouse to a pixel of the window."""
        self.desktop.run("xdotool", "mousemove", "--window", self.window, x, y)

    def click(self, x, y):
        self.point(x, y)
        self.desktop.run("xdotool", "click", 1)

    # Looking

    def typed_afterwards(self):
        """What has reached the shell since the program ended."""
        return self._read("typed")

    def photograph(self):
        """The window, as an image of PIL's."""
        data = self.desktop.run("import", "-silent", "-window", self.window, "-depth", 8, "ppm:-")
        return Image.open(io.BytesIO(data)).convert("RGB")

    def photograph_still(self):
        """Waits for two photographs in a row to be the same, and returns that picture."""
        last = self.photograph()

        def is_still():
            nonlocal last
            before, last = last, self.photograph()
            return ImageChops.difference(before, last).getbbox() is None
        self.wait_until(is_still, "the picture to stand still")
        return last
