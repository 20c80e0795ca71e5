"""NETWORK in the menu: finding a host, and when there is a socket or a broadcast."""

import pytest

import wire
from machines import assert_play_together, click, wait_for_scene, waiting

TO_THE_LIST = ["NETWORK", "JOIN A NEARBY HOST"]
TWO_SEARCHES = 70  # ticks


def test_a_guest_finds_a_host_on_another_machine_and_types_its_code(machine, neighbour):
    host = machine.terminal(*machine.settings("[game]\nselected = flappy\n"))
    guest = neighbour.terminal()
    click(host, "NETWORK")
    host.wait_for_text("HOST A GAME")
    assert machine.open_ports() == neighbour.open_ports() == []

    click(host, "HOST A GAME")
    code = waiting(host).trace()[-1]["code"]
    host.wait_for_text("Address 10.7.0.1")
    host.wait_for_text(f"CODE {code}")
    assert machine.open_ports() == [wire.PORT] and machine.datagrams_sent() == 0

    click(guest, *TO_THE_LIST, "10.7.0.1 FLAPPY: ENDLESS")
    guest.wait_for_text("Type the code")
    guest.press(*code)
    assert_play_together(host, guest, "flappy")


def test_a_pasted_name_and_port_are_joined_and_leaving_closes_the_socket(machine):
    host = waiting(machine.headless("--host", "--port", 4000))
    guest = machine.terminal()
    click(guest, "NETWORK", "JOIN BY ADDRESS")
    guest.wait_for_text("The address on the host's screen")
    guest.send("\x1b[200~ LocalHost:4000\r\x1b[201~")
    guest.wait_for_text("localhost:4000_")
    guest.wait_ticks(30)
    guest.press("enter")
    host.wait_for_trace(lambda tick: "ACCEPT" in tick["buttons"])
    click(guest, "CANCEL")
    wait_for_scene(guest, "network")
    assert machine.open_ports() == [4000]


def test_a_host_answers_a_search_only_from_its_own_subnet_and_not_too_often(machine, neighbour):
    neighbour.ip("address add 10.8.0.2/24 dev lan")
    machine.ip("route add 10.8.0.0/24 dev lan")
    waiting(machine.headless("--host"))

    def offers(address, searches):
        """A knock is always answered, which shows that the searches before it were heard."""
        own = neighbour.socket(address)
        for datagram in [wire.note(wire.SEARCH)] * searches + [wire.knock(wire.NO_CODE)]:
            own.sendto(datagram, ("10.7.0.1", wire.PORT))
        kinds = iter(lambda: wire.HEAD.unpack_from(own.recv(100))[1], wire.VERDICT)
        return list(kinds).count(wire.OFFER)

    assert offers("10.8.0.2", 100) == 0
    assert 1 <= offers("10.7.0.2", 100) < 20


@pytest.mark.parametrize("loopback_only", [False, True])
def test_other_tests_cannot_broadcast_from_the_list(neighbour, loopback_only):
    guest = neighbour.terminal(loopback_only=loopback_only)
    click(guest, *TO_THE_LIST)
    wait_for_scene(guest, "nearby")
    guest.wait_ticks(TWO_SEARCHES)
    assert (neighbour.datagrams_sent() == 0) == loopback_only


def test_a_headless_run_that_wanders_into_the_list_opens_no_socket(neighbour, tmp_path):
    script = tmp_path / "script"
    script.write_text("".join(f"{(1 + i) / 4} key {key}\n" for i, key in enumerate(
        ["right", "right", "right", "enter", "down", "enter"])))
    shot = tmp_path / "shot.txt"
    run = neighbour.headless("--input", script, "--ticks", 200, "--screenshot", shot)
    assert run.finish() == (0, [])
    assert run.trace()[-1]["scene"] == "nearby"
    assert "A headless run has no network" in shot.read_text()
    assert neighbour.datagrams_sent() == 0
