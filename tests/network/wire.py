"""Notes and ENet's datagrams, written out a second time, for tests that play the other side."""

import collections
import struct
import subprocess
from pathlib import Path

PINNED = Path(__file__).resolve().parents[1] / "golden/hashes.txt"
PROTOCOL = 1
RULES = (int(subprocess.check_output(["cksum", PINNED]).split()[0]) + PROTOCOL) % 65536
OTHER_RULES = RULES ^ 1
PORT = 27182
HOST = ("127.0.0.1", PORT)
SEARCH, OFFER, KNOCK, VERDICT = range(4)
REFUSED, WRONG_CODE, WAIT, ASKING, WELCOME = range(5)
NO_CODE = 10000
QUESTION_SIZE = 48
HEAD = struct.Struct(">4sBH3BI")

ACKNOWLEDGE, CONNECT, RELIABLE, FRAGMENT, UNSEQUENCED = 1, 2, 6, 8, 9
WANTS_ACKNOWLEDGING, TIMED, NO_PEER = 0x80, 0x8000, 0xfff

Verdict = collections.namedtuple("Verdict", "verdict seconds ticket")


def note(kind, body=b"", nonce=7, rules=RULES, release=(0, 1, 0)):
    head = HEAD.pack(b"\xfftty", kind, rules, *release, nonce)
    return (head + body).ljust(QUESTION_SIZE if kind in (SEARCH, KNOCK) else 0, b"\0")


def knock(code, **head):
    return note(KNOCK, struct.pack(">H", code), **head)


def nonce_of(datagram):
    return HEAD.unpack_from(datagram)[-1]


def ask(own, code, **head):
    own.sendto(knock(code, **head), HOST)
    return Verdict(*struct.unpack(">BBI", own.recv(100)[HEAD.size:]))


def connect(ticket, number=1):
    """The first datagram of a connection."""
    return struct.pack(">HH BBH HBB 10I", TIMED | NO_PEER, 0, CONNECT | WANTS_ACKNOWLEDGING, 0xff,
                       1, 0, 0xff, 0xff, 1400, 65536, 2, 0, 0, 5000, 2, 2, number, ticket)


class Connection:
    """Just enough of ENet for a guest who knows the code."""

    def __init__(self, own, code):
        self.own = own
        own.sendto(connect(ask(own, code).ticket), HOST)
        sent_at, sequence, peer, session = struct.unpack_from(">2xH 2xH HxB", own.recv(100))
        self.head = struct.pack(">HH", TIMED | session << 12 | peer, 0)
        self.send(struct.pack(">BBH HH", ACKNOWLEDGE, 0xff, sequence, sequence, sent_at))

    def send(self, commands):
        self.own.sendto(self.head + commands, HOST)


def message(sequence, data):
    return struct.pack(">BBH H", RELIABLE, 0, sequence, len(data)) + data


def packet(group, data):
    return struct.pack(">BBH HH", UNSEQUENCED, 1, 0, group, len(data)) + data


def fragment(sequence, count):
    """The first byte of a message that claims to come in `count` pieces."""
    return struct.pack(">BBH HH 4I B", FRAGMENT, 0, sequence, sequence, 1, count, 0, 1, 0, 0)
