/* Joining, leaving and going idle: the same in every game, from either seat. */
#include "games/games.h"
#include "match/match.h"
#include "tests/unit/unit.h"

#define NOTHING ((struct player_input){0})
#define JOIN ((struct player_input){.join = true})
#define LEAVE ((struct player_input){.leave = true})

static struct match match;

static void sit_down(const struct game *game, int variant, int people, int first_seat)
{
    struct seating seating = seats_at_start(&game->variants[variant], people, first_seat);
    match_start(&match, game, (struct game_setup){.variant = variant, .seating = seating});
}

/* One tick with the input, and then some with none. Returns who has the seat. */
static enum occupant after(int seat, struct player_input input, int ticks)
{
    for (int i = 0; i <= ticks; i++) {
        struct tick_records records = {0};
        records.seat[seat] = record_pack(i == 0 ? input : NOTHING);
        match_play(&match, records, &(struct cues){0});
    }
    return match.confirmed.seating.seat[seat];
}

/* Each variant for two, with one person in each seat in turn. */
static void for_each_free_seat(void (*check)(int seat, enum occupant vacancy))
{
    for (int game = 0; game < game_count; game++) {
        for (int variant = 0; variant < game_variant_count(games[game]); variant++) {
            for (int seat = 0; seat < games[game]->variants[variant].most_people / 2 * 2; seat++) {
                sit_down(games[game], variant, 1, other_seat(seat));
                check(seat, match.setup.seating.seat[seat]);
            }
        }
    }
}

static void check_silent_guest(int seat, enum occupant vacancy)
{
    assert_true(match_can_join(&match, seat));
    assert_int_equal(after(seat, JOIN, GUEST_PATIENCE_TICKS - 1), OCCUPANT_GUEST);
    assert_false(match_can_join(&match, seat));
    assert_int_equal(after(seat, NOTHING, 0), vacancy);
}

TEST(a_guest_who_does_nothing_loses_the_seat_after_six_seconds)
{
    for_each_free_seat(check_silent_guest);
}

static void check_steering_guest(int seat, enum occupant vacancy)
{
    after(seat, JOIN, 0);
    assert_int_equal(after(seat, (struct player_input){.move_y = 1}, 2 * GUEST_PATIENCE_TICKS),
                     OCCUPANT_PERSON);
    assert_int_equal(after(seat, LEAVE, 0), vacancy);
}

TEST(a_guest_who_steers_stays_until_they_leave)
{
    for_each_free_seat(check_steering_guest);
}

static void check_last_person_leaving(int seat, enum occupant vacancy)
{
    (void)vacancy;
    assert_int_equal(after(other_seat(seat), LEAVE, 0), OCCUPANT_BOT);
    assert_false(match_can_join(&match, seat));
}

TEST(a_bot_takes_over_from_the_last_person_and_nobody_joins_it)
{
    for_each_free_seat(check_last_person_leaving);
}

TEST(a_bot_stands_in_while_a_seat_is_locked)
{
    const struct variant race = {.least_players = 1, .most_people = 2};
    struct seats seats = {.seating = seats_at_start(&race, 2, 0)};
    seats_step(&seats, &race, 1, true, &LEAVE);
    assert_int_equal(seats.seating.seat[1], OCCUPANT_BOT);
    seats_step(&seats, &race, 1, true, &JOIN);
    assert_int_equal(seats.seating.seat[1], OCCUPANT_BOT);
    seats_step(&seats, &race, 1, false, &NOTHING);
    assert_int_equal(seats.seating.seat[1], OCCUPANT_NONE);
}

TEST(a_variant_for_one_seats_one)
{
    const struct variant solo = {.least_players = 1, .most_people = 1};
    struct seating seating = seats_at_start(&solo, 2, 1);
    assert_int_equal(seating.seat[0], OCCUPANT_NONE);
    assert_int_equal(seating.seat[1], OCCUPANT_PERSON);
    assert_false(seats_can_join(seating, &solo, 0, false));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_who_does_nothing_loses_the_seat_after_six_seconds),
        cmocka_unit_test(a_guest_who_steers_stays_until_they_leave),
        cmocka_unit_test(a_bot_takes_over_from_the_last_person_and_nobody_joins_it),
        cmocka_unit_test(a_bot_stands_in_while_a_seat_is_locked),
        cmocka_unit_test(a_variant_for_one_seats_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
