/* Addresses, the door, and sessions that meet on a network in memory. */
#include "net/round_trip.h"
#include "tests/unit/lan_rig.h"
#include "tests/unit/unit.h"

#define SECOND ((microseconds)MICROSECONDS_PER_SECOND)
#define STEP (SECOND / 20)
#define CODE 4721
#define TICKET 0xabcdef

static struct session sessions[LAN_MACHINES];
static struct session *const host = &sessions[0], *const guest = &sessions[1];
static microseconds now;

static void pass(microseconds time)
{
    for (microseconds end = now + time; now < end; now += STEP) {
        for (int i = 0; i < LAN_MACHINES; i++) {
            lan_serve(&sessions[i], now);
        }
    }
}

static int switch_on(void **unused)
{
    (void)unused;
    now = 0;
    lan_reset();
    for (int i = 0; i < LAN_MACHINES; i++) {
        lan_plug_in(&sessions[i], i);
    }
    return 0;
}

static void meet_and_start(void)
{
    session_host(host, DEFAULT_PORT, CODE, true);
    lan_join(guest, 0, CODE);
    pass(SECOND);
    session_start(host, (struct proposal){0});
    pass(STEP);
    assert_int_equal(guest->stage, SESSION_PLAYING);
}

TEST(an_address_is_read_as_people_write_it)
{
    static const struct {
        const char *typed, *name;
        int port;
    } good[] = {
        {"192.168.1.20", "192.168.1.20"},
        {" 192.168.001.020\r\n", "192.168.1.20"},
        {"10.0.0.1:4000", "10.0.0.1", 4000},
        {"Den-2.local:65535", "Den-2.local", 65535},
    };
    static const char *const bad[] = {
        "",    " ",   "192.168.1", "192.168.1.256", "1.2.3.4.5", "1..2.3",     "4721",   "den:",
        ":80", "::1", "den:0",     "den:65536",     "den:x",     "udp://den/", "den 80", "d\033n"};
    struct destination read;
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(destination_parse(good[i].typed, &read));
        assert_string_equal(read.name, good[i].name);
        assert_int_equal(read.port, good[i].port);
    }
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(destination_parse(bad[i], &read));
    }
}

static struct net_note knock(struct door *door, struct endpoint from, int code)
{
    struct net_note note = {NOTE_KNOCK, version_of_program(), .code = code};
    return door_answer(door, &note, from, now);
}

TEST(each_wrong_code_doubles_the_wait_whatever_the_port)
{
    static struct door door = {.code = CODE, .ticket = TICKET};
    static const int waits[] = {1, 2, 4, 8, 16, 32, 64, 64, 64};
    for (int i = 0; i < COUNT_OF(waits); i++) {
        assert_int_equal(knock(&door, (struct endpoint){LAN_FIRST_ADDRESS, i}, i).verdict,
                         VERDICT_WRONG_CODE);
        struct endpoint other_port = {LAN_FIRST_ADDRESS, LAN_GUEST_PORT + i};
        assert_int_equal(knock(&door, other_port, CODE).seconds, waits[i]);
        now += waits[i] * SECOND - 1;
        struct net_note early = knock(&door, other_port, CODE);
        assert_true(early.verdict == VERDICT_WAIT && early.ticket == 0);
        now++;
    }
    assert_int_equal(knock(&door, (struct endpoint){LAN_FIRST_ADDRESS}, CODE).ticket, TICKET);
}

TEST(guessers_at_every_other_address_of_a_subnet_do_not_delay_the_guest)
{
    static struct door door = {.code = CODE, .ticket = TICKET};
    for (uint32_t last = 0; last <= ~LAN_MASK; last++) {
        struct endpoint from = {(LAN_FIRST_ADDRESS & LAN_MASK) | last};
        if (from.address != LAN_FIRST_ADDRESS) {
            assert_int_equal(knock(&door, from, 0).verdict, VERDICT_WRONG_CODE);
            assert_int_equal(knock(&door, from, NO_CODE).verdict, VERDICT_ASKING);
        }
    }
    assert_int_equal(knock(&door, (struct endpoint){LAN_FIRST_ADDRESS}, CODE).ticket, TICKET);
}

TEST(only_the_one_who_was_shown_is_accepted)
{
    struct session *latecomer = &sessions[2];
    session_host(host, DEFAULT_PORT, CODE, true);
    lan_join(guest, 0, NO_CODE);
    pass(SECOND);
    lan_join(latecomer, 0, NO_CODE);
    pass(10 * SECOND);
    assert_int_equal(host->door.askers, 1);
    door_decide(&host->door, true, now);
    pass(10 * SECOND);
    assert_int_equal(guest->stage, SESSION_CHOOSING);
    assert_non_null(strstr(latecomer->trouble.message, "took another guest"));
}

TEST(one_who_was_refused_cannot_keep_asking_but_can_give_the_code)
{
    session_host(host, DEFAULT_PORT, CODE, true);
    lan_join(guest, 0, NO_CODE);
    pass(SECOND);
    door_decide(&host->door, false, now);
    lan_join(guest, 0, NO_CODE);
    pass(SECOND);
    assert_int_equal(guest->stage, SESSION_FAILED);
    assert_int_equal(host->door.askers, 1);
    lan_join(guest, 0, CODE);
    pass(SECOND);
    assert_int_equal(guest->stage, SESSION_CHOOSING);
}

TEST(no_answer_is_longer_than_half_its_question)
{
    uint8_t bytes[MESSAGE_LIMIT];
    for (enum note_kind kind = NOTE_SEARCH; kind <= NOTE_KNOCK; kind += 2) {
        size_t question = note_write((struct net_note){kind}, bytes);
        struct net_note read;
        assert_false(note_read(bytes, question - 1, &read));
        assert_true(2 * note_write((struct net_note){kind + 1}, bytes) <= question);
    }
}

TEST(a_list_holds_what_it_can_and_forgets_hosts_that_have_gone)
{
    struct session *searcher = &sessions[LAN_MACHINES - 1];
    for (int i = 0; i < LAN_MACHINES - 1; i++) {
        session_host(&sessions[i], DEFAULT_PORT, NO_CODE, true);
    }
    session_search(searcher, DEFAULT_PORT);
    pass(10 * SECOND);
    assert_int_equal(searcher->nearby_count, MAX_NEARBY);
    assert_int_equal(lan.broadcasts, 10);

    for (int i = 1; i < LAN_MACHINES - 1; i++) {
        session_host(&sessions[i], DEFAULT_PORT, NO_CODE, false);
    }
    pass(5 * SECOND);
    assert_int_equal(searcher->nearby_count, 1);
    assert_int_equal(searcher->nearby[0].at.address, LAN_FIRST_ADDRESS);
}

TEST(hosting_joining_and_playing_never_broadcast)
{
    meet_and_start();
    pass(10 * SECOND);
    assert_int_equal(lan.broadcasts, 0);
}

TEST(what_is_late_for_one_match_never_reaches_the_next)
{
    struct remote *own = &guest->remote;
    uint8_t bytes[REMOTE_PACKET_LIMIT];
    meet_and_start();
    for (int match = 0; match < 2 * UINT8_MAX; match++) {
        session_start(host, host->proposal);
        own->ops->send(own, (const uint8_t *)"old", 3);
        own->ops->wish(own, WISH_REMATCH);
        pass(STEP);
        own->ops->send(own, (const uint8_t *)"newer", 5);
        pass(STEP);
        assert_int_equal(host->remote.their_wish, WISH_NONE);
        assert_int_equal(host->remote.ops->receive(&host->remote, bytes), 5);
        assert_int_equal(host->remote.ops->receive(&host->remote, bytes), 0);
    }
}

TEST(a_wish_for_another_game_that_crosses_a_rematch_leaves_both_in_that_match)
{
    meet_and_start();
    guest->remote.ops->wish(&guest->remote, WISH_OTHER_GAME);
    session_start(host, host->proposal);
    pass(SECOND);
    assert_true(host->stage == SESSION_PLAYING && guest->stage == SESSION_PLAYING);
    assert_int_equal(guest->matches, host->matches);
}

TEST(a_side_that_vanishes_while_a_game_is_chosen_is_noticed_by_both)
{
    meet_and_start();
    host->remote.ops->wish(&host->remote, WISH_OTHER_GAME);
    pass(60 * SECOND);
    assert_int_equal(guest->stage, SESSION_CHOOSING);
    lan.machine[0].is_unplugged = true;
    pass(8 * SECOND);
    assert_non_null(strstr(guest->trouble.message, "the connection has ended: "));
    assert_non_null(strstr(host->trouble.message, "the connection has ended: "));
    assert_false(lan.machine[0].is_open || lan.machine[1].is_open);
}

TEST(a_side_that_was_dropped_while_it_slept_is_told_what_the_other_was)
{
    meet_and_start();
    host->now += 9 * SECOND;
    host->remote.ops->wish(&host->remote, WISH_LEAVE); /* as its match does, out of patience */
    lan_serve(guest, host->now);
    assert_string_equal(guest->brief.text, REMOTE_ENDED);
    assert_string_equal(host->brief.text, REMOTE_ENDED);
    assert_memory_equal(guest->trouble.message, host->trouble.message,
                        strcspn(host->trouble.message, ";"));
}

TEST(the_round_trip_ignores_a_stall_and_follows_a_change)
{
    static const int answers_after_stall[] = {2000, 1990, 1970, 1930, 1850, 1690, 1370, 730};
    struct round_trip trip = {0};
    assert_int_equal(round_trip_ms(&trip), 0);
    round_trip_add(&trip, 20, now);
    now += 2 * SECOND;
    for (int i = 0; i < COUNT_OF(answers_after_stall); i++) {
        round_trip_add(&trip, answers_after_stall[i], now);
        assert_int_equal(round_trip_ms(&trip), 20);
    }
    for (int i = 0; i < 3; i++) {
        now += SECOND / 2;
        round_trip_add(&trip, 160, now);
    }
    assert_int_equal(round_trip_ms(&trip), 160);
}

#define ON_LAN(test) cmocka_unit_test_setup(test, switch_on)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_is_read_as_people_write_it),
        cmocka_unit_test(each_wrong_code_doubles_the_wait_whatever_the_port),
        cmocka_unit_test(guessers_at_every_other_address_of_a_subnet_do_not_delay_the_guest),
        cmocka_unit_test(no_answer_is_longer_than_half_its_question),
        cmocka_unit_test(the_round_trip_ignores_a_stall_and_follows_a_change),
        ON_LAN(only_the_one_who_was_shown_is_accepted),
        ON_LAN(one_who_was_refused_cannot_keep_asking_but_can_give_the_code),
        ON_LAN(a_list_holds_what_it_can_and_forgets_hosts_that_have_gone),
        ON_LAN(hosting_joining_and_playing_never_broadcast),
        ON_LAN(what_is_late_for_one_match_never_reaches_the_next),
        ON_LAN(a_wish_for_another_game_that_crosses_a_rematch_leaves_both_in_that_match),
        ON_LAN(a_side_that_vanishes_while_a_game_is_chosen_is_noticed_by_both),
        ON_LAN(a_side_that_was_dropped_while_it_slept_is_told_what_the_other_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
