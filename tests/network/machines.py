"""Machines that are network namespaces, so that nothing a test sends can leave it."""

import contextlib
import socket
import subprocess
import sys
from pathlib import Path

from terminal import TIMEOUT, Run, Terminal

# Its resolver knows only of a name server on its own loopback.
SET_UP = """set -e
    ip link set lo up
    mount --bind "$1/resolv.conf" /etc/resolv.conf
    mount --bind "$1/nsswitch.conf" /etc/nsswitch.conf
    [ ! -d /run/nscd ] || mount -t tmpfs none /run/nscd
    exec "$2" -S -c "$3"
"""
# It says when the namespace is set up, keeps it alive, and hands out sockets that belong to it.
KEEPER = """
import socket
line = socket.socket(fileno=0)
line.send(b".")
while line.recv(1):
    with socket.socket(type=socket.SOCK_DGRAM) as made:
        socket.send_fds(line, [b"."], [made.fileno()])
"""
NAMESPACE_CURE = ("these tests run nowhere else, so install iproute2 and allow "
                  "`unshare --map-root-user --net --mount`, which a container may forbid")


class NoNamespace(Exception):
    pass


class Program(Run):
    """The program with no screen."""

    def __init__(self, command, folder):
        super().__init__(folder)
        self.process = subprocess.Popen([str(word) for word in [*command, "--trace", self._trace]],
                                        stderr=subprocess.PIPE, text=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def describe(self):
        return f"exit status {self.process.poll()}"

    def finish(self):
        """Its exit status and the lines of its standard error."""
        complaints = self.process.communicate(timeout=TIMEOUT)[1]
        return self.process.returncode, complaints.splitlines()

    def stop(self):
        self.process.terminate()
        return self.finish()


class Machine(contextlib.ExitStack):
    """It has only a loopback, until it is plugged into a `neighbour`."""

    def __init__(self, program, folder, neighbour=None):
        super().__init__()
        self.program, self.folder = program, folder
        folder.mkdir()
        (folder / "resolv.conf").write_text("nameserver 127.0.0.1\n")
        (folder / "nsswitch.conf").write_text("hosts: files dns\n")
        self._line, far_end = socket.socketpair()
        unshare = [*neighbour.prefix, "unshare"] if neighbour else ["unshare", "--map-root-user"]
        with far_end:
            keeper = self.enter_context(subprocess.Popen(
                [*unshare, "--net", "--mount", "sh", "-c", SET_UP, "sh", folder, sys.executable,
                 KEEPER], stdin=far_end, stderr=subprocess.PIPE, text=True))
        self.enter_context(self._line)
        self.pid = keeper.pid
        self.prefix = ["nsenter", f"--target={self.pid}", "--user", "--net", "--mount",
                       "--preserve-credentials"]
        if not self._line.recv(1):
            complaint = keeper.communicate()[1].strip()
            self.close()
            raise NoNamespace(f"cannot set up a network namespace ({complaint}); {NAMESPACE_CURE}")

    def socket(self, address="127.0.0.1", port=0):
        self._line.send(b".")
        [descriptor] = socket.recv_fds(self._line, 1, 1)[1]
        made = self.enter_context(socket.socket(fileno=descriptor))
        made.settimeout(TIMEOUT)
        made.bind((address, port))
        return made

    def ip(self, *commands):
        subprocess.run([*self.prefix, "ip", "-batch", "-"], input="\n".join(commands) + "\n",
                       text=True, check=True)

    def plug_into(self, neighbour, own_address, their_address):
        self.ip(f"link add name lan type veth peer name lan netns {neighbour.pid}")
        for machine, address in (self, own_address), (neighbour, their_address):
            machine.ip(f"address add {address} dev lan", "link set lan up")

    def open_ports(self):
        """Of every internet socket that it has."""
        tables = [Path(f"/proc/{self.pid}/net/{kind}") for kind in ["udp", "tcp", "udp6", "tcp6"]]
        rows = [row for table in tables if table.exists()
                for row in table.read_text().splitlines()[1:]]
        return [int(row.split()[1].rpartition(":")[2], 16) for row in rows]

    def datagrams_sent(self):
        """By any program, to anywhere, since it was made."""
        names, counts = (line.split() for line in
                         Path(f"/proc/{self.pid}/net/snmp").read_text().splitlines()
                         if line.startswith("Udp:"))
        return int(counts[names.index("OutDatagrams")])

    def settings(self, text):
        """The options that give a run these settings."""
        path = self.folder / f"settings-{abs(hash(text))}"
        path.write_text(text)
        return ["--config", path]

    def _command(self, options, loopback_only):
        """The tests' ban on leaving the loopback is lifted only once inside the namespace."""
        lift = [] if loopback_only else ["env", "--unset=TTYCADE_LOOPBACK_ONLY"]
        return [*self.prefix, *lift, self.program, "--mute", "--state-dir", self.folder / "state",
                *options]

    def headless(self, *options, loopback_only=False):
        command = self._command(["--backend", "headless", *options], loopback_only)
        return self.enter_context(Program(command, self.folder))

    def terminal(self, *options, loopback_only=False, **how):
        command = self._command(["--backend", "ncurses", *options], loopback_only)
        return self.enter_context(Terminal(command, self.folder, **how))


def waiting(host):
    host.wait_for_trace(lambda tick: "code" in tick)
    return host


def wait_for_scene(run, name):
    return run.wait_for_trace(lambda tick: tick["scene"] == name)


def click(terminal, *labels):
    """Each button, once it is there. A screen that is new ignores presses for a moment."""
    for label in labels:
        terminal.wait_for_trace(lambda tick: label in tick["buttons"])
        x, y = terminal.wait_ticks(30)["buttons"][label]
        terminal.click(int(x * terminal.screen.columns), int(y * terminal.screen.lines))


def assert_play_together(host, guest, game):
    """They confirm a new tick of that game, and agree about it."""
    def confirmed(run, start):
        return dict(tick["confirmed"] for tick in run.trace()[start:]
                    if tick["scene"] == game and tick.get("confirmed", [0])[0] > 0)

    starts = len(host.trace()), len(guest.trace())
    ticks = host.wait_until(
        lambda: confirmed(host, starts[0]).keys() & confirmed(guest, starts[1]).keys(),
        "a tick that both have confirmed")
    assert confirmed(host, starts[0])[max(ticks)] == confirmed(guest, starts[1])[max(ticks)]
