"""A bad link between a guest and a host, both on one machine of machines.py."""

import heapq
import random
import select
import socket
import struct
import threading
import time

import wire

ADDRESS = "127.0.0.1:4100"
LONGEST_LIFE = 600  # seconds
MOST_DATAGRAMS = 200000
HEADERS = 28  # bytes of IP and UDP


class Relay(threading.Thread):
    """A guest joins it at ADDRESS, or through a `cable`. Times are in seconds."""

    def __init__(self, machine, round_trip=0.1, jitter=0.02, loss=0.1, repeats=0.05, cable=None):
        super().__init__(daemon=True)
        self.round_trip, self.jitter, self.loss, self.repeats = round_trip, jitter, loss, repeats
        self._guest_end = cable or machine.socket(port=int(ADDRESS.partition(":")[2]))
        self._host_end = machine.socket()
        self._addresses = {self._host_end: wire.HOST}
        self._random = random.Random(1)
        self._flights = []  # a heap of (when it is due, its number, the datagram, the way out)
        self._is_wanted = True
        self.datagrams = self.lost = 0
        self.bytes_from = {"guest": 0, "host": 0}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self._is_wanted = False
        self.join()

    def run(self):
        deadline = time.monotonic() + LONGEST_LIFE
        while self._is_wanted and time.monotonic() < deadline and self.datagrams < MOST_DATAGRAMS:
            wait = self._flights[0][0] - time.monotonic() if self._flights else 0.05
            for end in select.select([self._guest_end, self._host_end], [], [], max(wait, 0))[0]:
                self._take(end)
            while self._flights and self._flights[0][0] <= time.monotonic():
                *_, datagram, end = heapq.heappop(self._flights)
                end.sendto(datagram, self._addresses[end])

    def loses(self, datagram, is_guests):
        return self._random.random() < self.loss

    def _take(self, end):
        datagram, sender = end.recvfrom(2048)
        if not datagram:
            return
        self._addresses[end] = sender
        is_guests = end is self._guest_end
        self.bytes_from["guest" if is_guests else "host"] += HEADERS + len(datagram)
        self.datagrams += 1
        if self.loses(datagram, is_guests):
            self.lost += 1
            return
        for _ in range(1 + (self._random.random() < self.repeats)):
            delay = (self.round_trip + self._random.uniform(-self.jitter, self.jitter)) / 2
            heapq.heappush(self._flights, (time.monotonic() + delay, self.datagrams, datagram,
                                           self._host_end if is_guests else self._guest_end))


class Cable:
    """Makes a QEMU kiosk's network card look like a UDP socket, which is all that it can reach.

    QEMU's own user network would not do: once restricted, it passes no UDP at all.
    """

    SET_UP = "modprobe virtio_net; ip address add 10.7.0.2/24 dev eth0; ip link set eth0 arp off up"
    ADDRESS = "10.7.0.1"
    # Ethernet, then IPv4 with no options, then UDP.
    HEAD = struct.Struct(">6s6sH BxH4xBBH4s4s HHH2x")
    IP_HEAD = slice(14, 34)
    IPV4, PLAIN_IPV4, HOPS = 0x0800, 0x45, 64

    def __init__(self, plug):
        self._plug = plug

    def fileno(self):
        return self._plug.fileno()

    def recvfrom(self, size):
        """Anything but a datagram for ADDRESS comes as an empty one."""
        frame = self._plug.recv(size).ljust(self.HEAD.size, b"\0")
        fields = self.HEAD.unpack_from(frame)
        _, card, kind, _, length, _, protocol, _, source, to, *ports, _ = fields
        if (kind, protocol, to) != (self.IPV4, socket.IPPROTO_UDP, socket.inet_aton(self.ADDRESS)):
            return b"", None
        return frame[self.HEAD.size:self.IP_HEAD.start + length], (card, source, *ports)

    def sendto(self, datagram, address):
        card, their_address, their_port, own_port = address

        def head(checksum):
            return self.HEAD.pack(card, b"\2\0\0\0\0\1", self.IPV4, self.PLAIN_IPV4,
                                  HEADERS + len(datagram), self.HOPS, socket.IPPROTO_UDP, checksum,
                                  socket.inet_aton(self.ADDRESS), their_address,
                                  own_port, their_port, 8 + len(datagram))

        checksum = -int.from_bytes(head(0)[self.IP_HEAD], "big") % 0xffff
        self._plug.send(head(checksum) + datagram)
