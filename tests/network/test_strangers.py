"""Junk, replays and half-made connections, sent to programs that the test has started."""

import itertools
import random
import re
import select
from pathlib import Path

import relay
import wire
from machines import assert_play_together, wait_for_scene, waiting

CODE = 4721
ROUNDS = 60
LONGEST_DATAGRAM = 65507
SLOTS = 8
# A leak of one small allocation for each datagram would be several times this.
SLACK_KB = 64


def memory_kb(run):
    """All that it has asked for, touched or not."""
    status = Path(f"/proc/{run.process.pid}/status").read_text()
    return int(re.search(r"VmData:\s*(\d+)", status)[1])


def hosting(machine, game):
    return waiting(machine.headless("--host", "--code", CODE, game))


def junk(dice):
    """Of every kind, and little enough for a socket's buffer to hold."""
    whole = [wire.knock(dice.randrange(CODE)), wire.knock(wire.NO_CODE), wire.note(wire.SEARCH),
             wire.knock(CODE, rules=wire.OTHER_RULES), wire.note(wire.OFFER, bytes(2)),
             wire.note(wire.VERDICT, bytes([wire.WELCOME]) + bytes(5)),
             *(wire.connect(dice.getrandbits(32), number) for number in range(20))]
    noise = [dice.randbytes(dice.randrange(64)) for _ in range(20)]
    return [*whole, *noise, *(each[:dice.randrange(len(each))] for each in whole),
            b"", whole[0].ljust(1400), dice.randbytes(dice.choice([5000, LONGEST_DATAGRAM]))]


def strangers(machine):
    return itertools.cycle([machine.socket(f"127.0.0.{last}") for last in range(10, 40)])


class Tap(relay.Relay):
    """A perfect link that keeps what it passes on, to say it again."""

    def __init__(self, machine):
        super().__init__(machine, round_trip=0, jitter=0, repeats=0)
        self.said = []  # of (socket, datagram, destination)

    def guest(self):
        return self._addresses[self._guest_end]

    def loses(self, datagram, is_guests):
        far = self._host_end if is_guests else self._guest_end
        self.said.append((far, datagram, self._addresses[far]))
        return False


def test_a_waiting_host_neither_grows_nor_keeps_its_guest_out(machine):
    host, dice, crowd = hosting(machine, "hockey"), random.Random(1), strangers(machine)

    def pester():
        for datagram in junk(dice):
            next(crowd).sendto(datagram, wire.HOST)
        host.wait_ticks(1)

    pester()
    before = memory_kb(host)
    for _ in range(ROUNDS):
        pester()
    assert memory_kb(host) - before <= SLACK_KB
    assert host.trace()[-1]["scene"] == "lobby"

    guest = machine.headless("--join", "127.0.0.1", "--code", CODE)
    host.wait_until(lambda: pester() or host.trace()[-1]["scene"] == "hockey", "the guest")
    assert_play_together(host, guest, "hockey")


def test_connections_that_are_never_finished_give_up_their_slots(machine):
    host, crowd = hosting(machine, "hockey"), strangers(machine)
    request = wire.connect(wire.ask(next(crowd), CODE).ticket)
    for own in itertools.islice(crowd, SLOTS):
        own.sendto(request, wire.HOST)
        own.recv(100)
    latecomer = next(crowd)

    def is_answered():
        latecomer.sendto(request, wire.HOST)
        return select.select([latecomer], [], [], 0.1)[0]

    assert not is_answered()
    host.wait_until(is_answered, "a free slot")
    for _ in range(3 * SLOTS):  # one address cannot take them all, whatever its ports
        machine.socket("127.0.0.2").sendto(request, wire.HOST)
    assert_play_together(host, machine.headless("--join", "127.0.0.1", "--code", CODE), "hockey")


def test_a_match_goes_on_through_junk_and_replays_at_both_ends(machine):
    host, dice, crowd = hosting(machine, "brawler"), random.Random(2), strangers(machine)
    tap = machine.enter_context(Tap(machine))
    guest = machine.headless("--join", relay.ADDRESS, "--code", CODE)
    assert_play_together(host, guest, "brawler")
    handshake = tap.said[:12]

    def pester():
        for datagram, to in itertools.product(junk(dice), [wire.HOST, tap.guest()]):
            next(crowd).sendto(datagram, to)
        for own, datagram, to in handshake + dice.sample(tap.said, 12):
            own.sendto(datagram, to)
            next(crowd).sendto(datagram, to)
        host.wait_ticks(1)

    pester()
    before = [memory_kb(host), memory_kb(guest)]
    confirmed = host.trace()[-1]["confirmed"][0]
    for _ in range(ROUNDS):
        pester()
    assert host.trace()[-1]["confirmed"][0] > confirmed
    assert memory_kb(host) - before[0] <= SLACK_KB and memory_kb(guest) - before[1] <= SLACK_KB
    assert_play_together(host, guest, "brawler")
    assert not select.select(list(itertools.islice(crowd, 30)), [], [], 0)[0], "it was answered"


def test_a_guest_who_knows_the_code_cannot_fill_the_hosts_memory(machine):
    """ENet sets 128 KB aside for each of these fragments, and keeps messages that come early."""
    host = hosting(machine, "hockey")
    guest = wire.Connection(machine.socket(), CODE)
    wait_for_scene(host, "hockey")
    before = memory_kb(host)
    numbers = itertools.count(2)
    for _ in range(ROUNDS):
        for _ in range(20):
            guest.send(wire.fragment(next(numbers), 1 << 20))
            guest.send(wire.message(next(numbers), bytes(200)))
            guest.send(wire.message(next(numbers), bytes(1300)))
            guest.send(wire.packet(next(numbers), bytes([1]) * 257))
        host.wait_ticks(1)
    assert memory_kb(host) - before <= SLACK_KB


def test_a_host_hangs_up_on_a_message_that_it_does_not_know(machine):
    host = hosting(machine, "hockey")
    guest = wire.Connection(machine.socket(), CODE)
    wait_for_scene(host, "hockey")
    guest.send(wire.message(1, b"hello"))
    host.wait_for_trace(lambda tick: tick["link"] == "gone")
    assert wire.PORT not in machine.open_ports()
    assert host.stop() == (0, ["ttycade: the other machine sent something that this one does not "
                               "know; install the same version on both"])
