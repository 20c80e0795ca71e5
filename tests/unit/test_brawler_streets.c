/* The streets, the camera, the waves, and how a game ends. */
#include "games/brawler/scenery.h"
#include "tests/unit/brawler_ring.h"

static struct brawl brawl;
static struct fighter *const hero = &brawl.fighter[0];

static int robots_alive(void)
{
    int count = 0;
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        count += fighter_is_alive(&brawl.fighter[i]);
    }
    return count;
}

static void lose_a_life(void)
{
    int lives = brawl.player[0].lives;
    hero->health = 0;
    brawler_launch(hero, -1, TUNING.knock);
    for (int tick = 0; brawl.player[0].lives == lives; tick++) {
        assert_true(tick < SECONDS(5));
        play(&brawl, NOTHING);
    }
}

static void lose_three_lives(void)
{
    for (int life = 0; life < 3; life++) {
        assert_int_equal(brawl.phase, PHASE_PLAY);
        lose_a_life();
    }
}

TEST(three_streets_are_100_by_10_tiles_of_32_with_three_rows_of_floor)
{
    assert_int_equal(COUNT_OF(brawler_sceneries), 3);
    assert_int_equal(STREET_LENGTH, FIX(100 * 32));
    for (int street = 0; street < STREETS; street++) {
        const struct scenery *scenery = &brawler_sceneries[street];
        assert_int_equal(COUNT_OF(scenery->map), 10);
        for (int row = 0; row < 10; row++) {
            assert_int_equal(strlen(scenery->map[row]), 100);
            for (const char *tile = scenery->map[row]; *tile != '\0'; tile++) {
                bool is_known = scenery->legend[(unsigned char)*tile].art != NULL;
                assert_true(is_known || (*tile == ' ' && row < 7));
            }
        }
    }
}

TEST(the_level_keeps_a_hero_on_the_floor_and_in_the_street)
{
    brawl = new_brawl(1, LEVEL_EASY, 1);
    play_for(&brawl, WALK(-1, -1), SECONDS(3));
    assert_int_equal(brawl.camera, 0);
    assert_between(brawler_body(hero).x, 0, 32);
    assert_between(hero->at.y, FIX(7 * 32), FIX(7 * 32) + LANE_DEPTH);
    play_for(&brawl, WALK(0, 1), SECONDS(3));
    assert_between(hero->at.y, FIX(10 * 32) - LANE_DEPTH, FIX(10 * 32));
}

TEST(the_camera_follows_and_stops_at_the_end)
{
    brawl = new_brawl(1, LEVEL_EASY, 1);
    brawl.wave = MAX_WAVES - 1;
    for (int tick = 0; tick < SECONDS(30); tick++) {
        hero->safe = 2;
        play(&brawl, WALK(1, 0));
        assert_between(hero->at.x, brawl.camera, brawl.camera + VIEW_WIDTH);
    }
    assert_int_equal(brawl.camera + VIEW_WIDTH, FIX(3200));
}

TEST(fifty_robots_of_three_kinds_come_in_waves_of_three_to_six_and_then_a_boss)
{
    int of_kind[KIND_COUNT] = {0};
    for (int i = 0; i < STREETS * MAX_WAVES; i++) {
        const struct wave *wave = &brawler_streets[i / MAX_WAVES].waves[i % MAX_WAVES];
        assert_int_equal(brawler_wave_is_boss(wave), i == STREETS * MAX_WAVES - 1);
        assert_between(brawler_wave_size(wave), brawler_wave_is_boss(wave) ? 1 : 3, 6);
        for (int robot = 0; robot < brawler_wave_size(wave); robot++) {
            of_kind[wave->robots[robot].kind]++;
        }
    }
    assert_int_equal(of_kind[KIND_DRONE] + of_kind[KIND_ZAPPER] + of_kind[KIND_BRUISER], 50);
    assert_true(of_kind[KIND_DRONE] > 0 && of_kind[KIND_ZAPPER] > 0 && of_kind[KIND_BRUISER] > 0);
}

TEST(no_robot_is_on_the_first_screen)
{
    for (int street = 0; street < STREETS; street++) {
        brawl = new_brawl(1, LEVEL_EXPERT, 1);
        brawler_begin_street(&brawl, street);
        *hero = brawler_new_fighter(KIND_HERO, FIX(130), MIDDLE_LANE);
        play_for(&brawl, NOTHING, SECONDS(30));
        assert_int_equal(robots_alive(), 0);
    }
}

TEST(nobody_walks_past_a_wave)
{
    brawl = new_brawl(1, LEVEL_EASY, 1);
    for (int tick = 0; tick < SECONDS(60); tick++) {
        hero->safe = 2;
        play(&brawl, WALK(1, tick / 40 % 2 * 2 - 1));
    }
    assert_int_equal(robots_alive(), 3);
    assert_between(hero->at.x, 0, FIX(brawler_streets[0].waves[0].column * TILE) + VIEW_WIDTH);
}

TEST(a_street_has_one_continue_and_then_the_game_is_lost)
{
    brawl = new_brawl(1, LEVEL_EASY, 1);
    lose_three_lives();
    play(&brawl, PUNCH);
    assert_int_equal(brawl.phase, PHASE_CONTINUE);
    play_for(&brawl, NOTHING, MILLISECONDS(400));
    play(&brawl, PUNCH);
    assert_int_equal(hero->health, 100);

    lose_three_lives();
    play_for(&brawl, PUNCH, SECONDS(3));
    assert_true(report_of(&brawl).over);
    assert_string_equal(report_of(&brawl).headline.text, "GAME OVER");
}

TEST(a_continue_that_nobody_takes_runs_out)
{
    brawl = new_brawl(1, LEVEL_EASY, 1);
    lose_three_lives();
    play_for(&brawl, NOTHING, SECONDS(9));
    assert_int_equal(brawl.phase, PHASE_CONTINUE);
    play_for(&brawl, NOTHING, SECONDS(4));
    assert_true(report_of(&brawl).over);
}

TEST(a_won_game_has_its_own_ending_and_makes_every_sound_on_the_way)
{
    static const char *const sounds[] = {
        "brawler.hit", "brawler.heavy", "brawler.robot_down", "brawler.hero_down", "brawler.hurt",
        "brawler.go",  "brawler.food",  "brawler.clear",      "brawler.boss",      "brawler.win"};
    bool heard[COUNT_OF(sounds)] = {false};
    for (brawl = new_brawl(1, LEVEL_HARD, 0); !brawler_is_over(&brawl);) {
        assert_true(brawl.phase != PHASE_PLAY || report_of(&brawl).music != NULL);
        struct cues cues = play(&brawl, NOTHING);
        for (int i = 0; i < COUNT_OF(sounds); i++) {
            heard[i] = heard[i] || has_cue(cues, sounds[i]);
        }
    }
    assert_null(memchr(heard, false, sizeof heard));
    assert_string_equal(report_of(&brawl).headline.text, "CITY SAVED!");
    assert_int_equal(hero->state, STATE_CHEER);
}

TEST(a_restart_keeps_nothing_of_the_last_game)
{
    struct brawl fresh = new_brawl(2, LEVEL_EASY, 0);
    brawl = new_brawl(1, LEVEL_HARD, 0);
    play_for(&brawl, NOTHING, SECONDS(60));
    struct game_setup setup = setup_for(&brawler_game, 2, LEVEL_EASY, 0);
    brawler_game.start(&brawl, &setup);
    for (int tick = 0; tick < SECONDS(60); tick++) {
        play(&brawl, NOTHING);
        play(&fresh, NOTHING);
        assert_int_equal(hero->at.x, fresh.fighter[0].at.x);
        assert_int_equal(brawl.player[0].score, fresh.player[0].score);
    }
}

TEST(hammering_punch_leaves_the_continue_on_offer_for_two_seconds)
{
    brawl = new_brawl(1, LEVEL_EASY, 1);
    lose_three_lives();
    for (int tick = 0; tick < SECONDS(2); tick++) {
        play(&brawl, tick % MILLISECONDS(250) == 0 ? PUNCH : NOTHING);
        assert_int_equal(brawl.phase, PHASE_CONTINUE);
    }
    play(&brawl, PUNCH);
    assert_int_equal(brawl.phase, PHASE_PLAY);
}

static void play_as_guest(struct player_input input)
{
    play_both(&brawl, (struct game_input){.player[1] = input});
}

static int people_after(int ticks)
{
    play_for(&brawl, NOTHING, ticks);
    return seating_people(brawl.seating);
}

TEST(a_guest_leaves_after_six_idle_seconds_unless_they_have_walked)
{
    brawl = new_brawl(1, LEVEL_EASY, 1);
    play_as_guest(JOIN);
    assert_int_equal(people_after(SECONDS(5)), 2);
    play_as_guest(PUNCH);
    assert_int_equal(people_after(SECONDS(5)), 2);
    assert_int_equal(people_after(SECONDS(1)), 1);
    assert_int_equal(brawl.fighter[1].state, STATE_ABSENT);

    play_as_guest(JOIN);
    play_as_guest(WALK(1, 0));
    assert_int_equal(people_after(SECONDS(60)), 2);

    brawl = new_brawl(1, LEVEL_EASY, 2);
    assert_int_equal(people_after(SECONDS(60)), 2);
}

TEST(leaving_and_coming_back_gains_neither_lives_nor_health)
{
    struct fighter *guest = &brawl.fighter[1];
    brawl = new_brawl(1, LEVEL_EASY, 1);
    play_as_guest(JOIN);
    guest->health = 30;
    assert_int_equal(people_after(SECONDS(6)), 1);
    for (int lives = 3; lives > 0; lives--) {
        play_as_guest(JOIN);
        assert_int_equal(guest->health, lives == 3 ? 30 : 100);
        assert_int_equal(brawl.player[1].lives, lives);
        play_for(&brawl, NOTHING, SECONDS(5));
        guest->health = 0;
        brawler_launch(guest, -1, TUNING.knock);
        assert_int_equal(people_after(SECONDS(6)), 1);
    }
    play_as_guest(JOIN);
    assert_int_equal(brawl.player[1].lives, 0);
    assert_int_equal(guest->state, STATE_ABSENT);
}

TEST(a_guest_rescues_a_game_only_until_it_is_decided_and_the_ending_gives_the_score)
{
    brawl = new_brawl(1, LEVEL_EASY, 1);
    brawl.player[0].score = 1230;
    lose_three_lives();
    play_as_guest(JOIN);
    assert_int_equal(brawl.phase, PHASE_PLAY);
    assert_int_equal(people_after(SECONDS(15)), 1);
    assert_false(report_of(&brawl).seat_locked[1]);
    play_for(&brawl, NOTHING, SECONDS(2));
    assert_true(report_of(&brawl).seat_locked[1]);
    play_as_guest(JOIN);
    assert_int_equal(people_after(SECONDS(2)), 1);
    assert_string_equal(report_of(&brawl).detail.text, "Robots 0 of 50   Score 1230");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_streets_are_100_by_10_tiles_of_32_with_three_rows_of_floor),
        cmocka_unit_test(the_level_keeps_a_hero_on_the_floor_and_in_the_street),
        cmocka_unit_test(the_camera_follows_and_stops_at_the_end),
        cmocka_unit_test(fifty_robots_of_three_kinds_come_in_waves_of_three_to_six_and_then_a_boss),
        cmocka_unit_test(no_robot_is_on_the_first_screen),
        cmocka_unit_test(nobody_walks_past_a_wave),
        cmocka_unit_test(a_street_has_one_continue_and_then_the_game_is_lost),
        cmocka_unit_test(a_continue_that_nobody_takes_runs_out),
        cmocka_unit_test(a_won_game_has_its_own_ending_and_makes_every_sound_on_the_way),
        cmocka_unit_test(a_restart_keeps_nothing_of_the_last_game),
        cmocka_unit_test(hammering_punch_leaves_the_continue_on_offer_for_two_seconds),
        cmocka_unit_test(a_guest_leaves_after_six_idle_seconds_unless_they_have_walked),
        cmocka_unit_test(leaving_and_coming_back_gains_neither_lives_nor_health),
        cmocka_unit_test(
            a_guest_rescues_a_game_only_until_it_is_decided_and_the_ending_gives_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
