"""--host and --join: getting in, being kept out, and what each failure says."""

import re
import signal

import pytest

import wire
from machines import assert_play_together, click, wait_for_scene, waiting

HERE = "127.0.0.1"
ENDED = ("ttycade: the connection has ended: one side left, or was silent for 7 seconds; "
         "if nobody left, check the network, then {} again")


def failure_of(run):
    """The one message, which has a cause and then a cure."""
    status, lines = run.finish()
    assert status == 1
    [message] = lines
    assert re.fullmatch(r"ttycade: [^;]+; [^;]+", message)
    return message


def test_the_host_decides_everything_about_the_match(machine):
    host = machine.headless("--host", "--port", 4000, "--seed", 5, "--level", "hard", "--seat", 2,
                            "--option", "table=classic", "hockey", "twin")
    code = host.wait_for_trace(lambda tick: "code" in tick)["code"]
    own_tastes = machine.settings("[game]\nselected = flappy\nlevel = easy\nseat = 2\n"
                                  "[hockey]\nvariant = bumpers\ngoals = 3\n")
    guest = machine.headless("--join", "localhost:4000", "--code", code, "--seed", 6, *own_tastes)
    assert_play_together(host, guest, "hockey")
    assert guest.trace()[-1]["variant"] == "twin"
    assert guest.stop() == (0, [])
    host.wait_until(lambda: machine.open_ports() == [], "the host to hear of it")
    assert host.stop() == (0, [ENDED.format("host")])


def test_a_guest_may_come_first(machine):
    guest = machine.headless("--join", HERE, "--code", "0042")
    guest.wait_ticks(20)
    host = machine.headless("--host", "--code", "0042", "--date", "2027-03-04")
    assert_play_together(host, guest, "flappy")
    assert guest.trace()[-1]["variant"] == "daily"


def test_the_hosts_player_can_refuse_one_guest_and_accept_the_next(machine, neighbour):
    host = waiting(machine.terminal("--host", "brawler"))
    stranger = machine.headless("--join", HERE)
    host.wait_for_text("127.0.0.1 asks to play")
    click(host, "REFUSE")
    assert "refused you; ask them for the code" in failure_of(stranger)

    guest = neighbour.headless("--join", "10.7.0.1")
    host.wait_for_text("10.7.0.2 asks to play")
    click(host, "ACCEPT")
    assert_play_together(host, guest, "brawler")


def test_a_wrong_code_is_refused_and_the_right_one_waits_its_turn(machine):
    host = waiting(machine.headless("--host", "--code", "4721", "hockey"))
    assert "wrong code; give the four digits" in failure_of(
        machine.headless("--join", HERE, "--code", "4712"))
    assert_play_together(host, machine.headless("--join", HERE, "--code", "4721"), "hockey")


def test_a_guesser_learns_nothing_while_it_waits(machine):
    waiting(machine.headless("--host", "--code", "0150"))
    guesser = machine.socket()
    verdicts = [wire.ask(guesser, code) for code in range(200)]
    assert {verdict.verdict for verdict in verdicts} == {wire.WRONG_CODE, wire.WAIT}
    assert {verdict.ticket for verdict in verdicts} == {0}


def test_a_guest_names_a_host_with_other_rules(machine):
    newer = machine.socket(*wire.HOST)
    guest = machine.headless("--join", HERE, "--code", "4721")
    knock, sender = newer.recvfrom(100)
    newer.sendto(wire.note(wire.VERDICT, b"a body that we cannot read", wire.nonce_of(knock),
                           rules=wire.OTHER_RULES, release=(3, 2, 1)), sender)
    assert re.search(rf"the host has ttycade 3\.2\.1 \(rules {wire.OTHER_RULES}\), and this is "
                     rf"ttycade [\d.]+ \(rules {wire.RULES}\); install", failure_of(guest))


def test_a_host_refuses_and_names_a_guest_with_other_rules(machine):
    host = waiting(machine.terminal("--host", "--code", "4721"))
    verdict = wire.ask(machine.socket(), 4721, rules=wire.OTHER_RULES, release=(3, 2, 1))
    assert verdict == (wire.REFUSED, 0, 0)
    host.wait_for_text(f"Refused ttycade 3.2.1 (rules {wire.OTHER_RULES})")


def test_a_port_in_use(machine):
    machine.socket("0.0.0.0", wire.PORT)
    assert re.search(r"port 27182 is in use; .*--port", failure_of(machine.headless("--host")))


def test_a_terminal_is_given_back_before_the_message(machine):
    machine.socket("0.0.0.0", wire.PORT)
    host = machine.terminal("--host")
    assert host.wait_for_exit() == 1
    assert host.is_restored()
    assert re.search(rb"ttycade: port 27182 is in use;[^\x1b]*$", host.output)


def test_a_slow_name_server_stops_no_frame_and_then_knows_no_such_host(machine):
    server = machine.socket(HERE, 53)
    guest = machine.headless("--join", "nowhere.invalid.")
    question, asker = server.recvfrom(512)
    guest.wait_ticks(20)
    no_such_name = b"\x81\x83"
    server.sendto(question[:2] + no_such_name + question[4:], asker)
    assert "there is no host called nowhere.invalid.; check the spelling" in failure_of(guest)


@pytest.mark.parametrize("address, message", [
    ("den.invalid", "no name server answered about den.invalid; check this machine's network"),
    ("10.9.9.9", "cannot reach 10.9.9.9: Network is unreachable; check the address"),
    ("255.255.255.255", "is not the address of one machine"),
    ("224.0.0.1", "is not the address of one machine"),
    ("10.7.0.255", "cannot reach 10.7.0.255: Permission denied"),  # it would be a broadcast
])
def test_an_address_that_leads_nowhere(neighbour, address, message):
    assert message in failure_of(neighbour.headless("--join", address))


def test_hosts_that_never_answer_or_vanish(machine):
    """Together, as each takes seven seconds."""
    lonely = machine.headless("--join", f"{HERE}:4000")
    at_door = waiting(machine.headless("--host", "--port", 4001))
    asker = machine.headless("--join", f"{HERE}:4001")
    asker.wait_for_trace(lambda tick: "ERASE" in tick["buttons"])
    in_match = machine.headless("--host", "--code", "4721", "brawler")
    player = machine.headless("--join", HERE, "--code", "4721")
    assert_play_together(in_match, player, "brawler")
    at_door.process.send_signal(signal.SIGKILL)
    in_match.process.send_signal(signal.SIGKILL)

    assert re.search(r"no host answers at 127.0.0.1; .* UDP port 4000", failure_of(lonely))
    assert "the host at 127.0.0.1 has stopped answering" in failure_of(asker)
    player.wait_until(lambda: machine.open_ports() == [], "it to hang up")
    assert player.wait_ticks(10)["scene"] == "brawler"
    assert player.stop() == (0, [ENDED.format("join")])


def test_a_rematch_and_another_game_need_no_reconnecting(machine):
    host = waiting(machine.terminal("--host", "--code", "4721", "hockey"))
    guest = machine.terminal("--join", HERE, "--code", "4721")
    assert_play_together(host, guest, "hockey")
    ports = sorted(machine.open_ports())
    before = host.wait_for_trace(lambda tick: tick["confirmed"][0] >= 60)["confirmed"][0]

    guest.press("p")
    click(guest, "RESTART")
    click(host, "RESTART")
    for side in host, guest:
        side.wait_for_trace(lambda tick: not tick["paused"] and tick["confirmed"][0] < before)
    assert_play_together(host, guest, "hockey")

    guest.press("p")
    click(guest, "GAMES")
    wait_for_scene(host, "lobby")
    click(host, "HOCKEY", "STORY")
    guest.wait_for_text("BRAWLER: SURVIVAL")
    click(host, "PLAY")
    assert_play_together(host, guest, "brawler")
    assert guest.trace()[-1]["variant"] == "survival"
    assert sorted(machine.open_ports()) == ports


@pytest.mark.parametrize("address, message", [
    ("10.7.0.1", "cannot reach 10.7.0.1"),
    ("den.invalid", "there is no host called den.invalid"),
])
def test_other_tests_can_reach_no_other_machine_and_no_name_server(neighbour, address, message):
    assert message in failure_of(neighbour.headless("--join", address, loopback_only=True))
    assert neighbour.datagrams_sent() == 0
