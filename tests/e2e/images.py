"""The part of the tests' terminal that shows images. It keeps them, but does not draw them."""

import base64
import io
import re
from dataclasses import dataclass, field

from PIL import Image

LONGEST_CHUNK = 4096


@dataclass
class Graphics:
    """By default it shows none. `tells` is how it gives away the size of a `cell`, in pixels."""

    kitty: bool = False
    transient: bool = False  # without it, a kitty command that has N=1 is dropped
    sixel: bool = False
    registers: int = 256
    largest: tuple = (4096, 4096)
    pixel_mouse: bool = False
    cell: tuple = (10, 20)
    tells: str = "cell"  # or "window", "tty" or "nothing"

    frames: list = field(default_factory=list)  # the size of each, and its PNG or sixels
    ids: set = field(default_factory=set)  # of the kitty images that it holds
    loading: list = field(default_factory=list)  # the chunks of one that is on its way

    def is_clean(self):
        return not self.ids and not self.loading

    def size(self):
        """Of the last whole picture; a sixel image may stop short."""
        return self.frames[-1][0] if self.frames else None

    def tty_pixels(self, cells):
        return self._window(cells) if self.tells == "tty" else (0, 0)

    def _window(self, cells):
        return cells[0] * self.cell[0], cells[1] * self.cell[1]

    def obey(self, text, cells):
        """Acts on one sequence, and returns the answer."""
        if text[1] == "_":
            return self._obey_kitty(text[3:-2]) if self.kitty else ""
        if text[1] == "P":
            return self._obey_sixel(text[2:-2])
        answers = {}
        if self.sixel:
            answers["?1;1;0S"] = f"?1;0;{self.registers}S"
            answers["?2;1;0S"] = "?2;0;{};{}S".format(*self.largest)
        if (self.sixel or self.kitty) and self.tells == "cell":
            answers["16t"] = "6;{1};{0}t".format(*self.cell)
        if (self.sixel or self.kitty) and self.tells in ["cell", "window"]:
            answers["14t"] = "4;{1};{0}t".format(*self._window(cells))
        return "\x1b[" + answers[text[2:]] if text[2:] in answers else ""

    def _obey_sixel(self, body):
        if header := re.match(r'0;1;0q"1;1;(\d+);(\d+)', body):
            self.frames.append(((int(header[1]), int(header[2])), body))
        return ""

    def _obey_kitty(self, body):
        control, _, payload = body.partition(";")
        keys = dict(pair.partition("=")[::2] for pair in control.split(","))
        if "N" in keys and not self.transient:
            return ""
        if keys.get("a") == "q":
            return f"\x1b_Gi={keys['i']};OK\x1b\\"
        if keys.get("a") == "d":
            self.ids.discard(keys["i"])
            return ""
        self.loading.append((keys, payload))
        if keys.get("m") == "0":
            self._finish_loading()
        return ""

    def _finish_loading(self):
        """A broken image is dropped."""
        chunks, self.loading = self.loading, []
        if any(len(payload) > LONGEST_CHUNK for _, payload in chunks):
            return
        try:
            data = base64.b64decode("".join(payload for _, payload in chunks), validate=True)
            size = Image.open(io.BytesIO(data)).size
        except (ValueError, OSError):
            return
        self.ids.add(chunks[0][0]["i"])
        self.frames.append((size, data))
