"""Two programs, with a relay between them that loses, delays and repeats datagrams."""

import re

import pytest

import relay
import wire
from machines import assert_play_together


def first_command(datagram):
    is_timed = int.from_bytes(datagram[:2], "big") & wire.TIMED
    return datagram[4 if is_timed else 2] & ~wire.WANTS_ACKNOWLEDGING


@pytest.mark.parametrize("step", [wire.CONNECT, wire.ACKNOWLEDGE], ids=["first", "last"])
def test_a_guest_gets_in_when_a_step_of_the_handshake_is_lost_four_times(machine, step):
    class SlowToStart(relay.Relay):
        def loses(self, datagram, is_guests):
            return is_guests and first_command(datagram) == step and self.lost < 4

    with SlowToStart(machine) as link:
        host = machine.headless("--host", "--code", "4721", "hockey")
        guest = machine.terminal("--join", relay.ADDRESS, "--code", "4721")
        assert_play_together(host, guest, "hockey")
        delayed = re.compile(r"link ([89]\d|\d{3}) ms")
        guest.wait_until(lambda: delayed.search(guest.text()),
                         "the gauge to show the relay's delay")
    assert link.lost == 4


def test_a_match_outlasts_eight_lost_answers_to_one_ping(machine):
    """With each try twice as late as the last, ENet would hang up before the ninth."""
    class Unlucky(relay.Relay):
        is_unlucky = False
        answers = 0

        def loses(self, datagram, is_guests):
            if not self.is_unlucky or is_guests or first_command(datagram) != wire.ACKNOWLEDGE:
                return False
            self.answers += 1
            return self.answers <= 8

    with Unlucky(machine, repeats=0) as link:
        host = machine.headless("--host", "--code", "4721", "hockey")
        guest = machine.headless("--join", relay.ADDRESS, "--code", "4721")
        assert_play_together(host, guest, "hockey")
        link.is_unlucky = True
        guest.wait_for_trace(lambda tick: link.answers > 8 or tick["link"] not in ["up", "quiet"])
        assert link.answers > 8
