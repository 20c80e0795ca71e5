/* The streets, the camera, the waves, and how a game ends. */
#include "games/brawler/bot.h"
#include "games/brawler/hazards.h"
#include "games/brawler/scenery.h"
#include "games/brawler/survival.h"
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
    brawler_plan_wave(&brawl, brawler_streets[0].waves[MAX_WAVES - 1]);
    for (int tick = 0; tick < SECONDS(30); tick++) {
        hero->safe = 2;
        play(&brawl, WALK(1, 0));
        assert_between(hero->at.x, brawl.camera, brawl.camera + VIEW_WIDTH);
    }
    assert_int_equal(brawl.camera + VIEW_WIDTH, FIX(3200));
}

TEST(fifty_robots_come_in_waves_of_three_to_six_and_each_street_ends_in_its_own_boss)
{
    assert_int_equal(brawler_count_robots(), 50);
    for (int i = 0; i < STREETS * MAX_WAVES; i++) {
        const struct wave *wave = &brawler_streets[i / MAX_WAVES].waves[i % MAX_WAVES];
        assert_int_equal(wave->robots[0].kind == (enum kind)(FIRST_BOSS + i / MAX_WAVES),
                         i % MAX_WAVES == MAX_WAVES - 1);
        assert_between(brawler_wave_size(wave), brawler_wave_is_boss(wave) ? 1 : 3, 6);
    }
}

TEST(each_street_brings_a_new_kind_which_is_beaten_alone_before_it_is_mixed_in)
{
    static const int street_of[FIRST_BOSS] = {
        [KIND_GUARD] = 1, [KIND_ZAPPER] = 1, [KIND_BRUISER] = 2};
    bool beaten[KIND_COUNT] = {[KIND_DRONE] = true};
    for (brawl = new_brawl(1, LEVEL_EASY, 0); !brawler_is_over(&brawl); play(&brawl, NOTHING)) {
        for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
            const struct fighter *robot = &brawl.fighter[i];
            if (robot->kind >= FIRST_ROBOT && !fighter_is_boss(robot) && !beaten[robot->kind]) {
                assert_int_equal(brawl.street, street_of[robot->kind]);
                assert_int_equal(robots_alive(), robot->health > 0);
                beaten[robot->kind] = robot->health == 0;
            }
        }
    }
    assert_null(memchr(beaten + FIRST_ROBOT, false, FIRST_BOSS - FIRST_ROBOT));
}

/* The hero is beside the hazard of that street's third wave, which never comes. */
static void visit_hazard(int street, int beside)
{
    brawl = new_ring(1, LEVEL_EASY);
    brawler_begin_street(&brawl, street);
    brawler_plan_wave(&brawl, brawler_streets[street].waves[2]);
    brawl.camera = brawler_wave_camera(&brawl.plan);
    brawl.locked = true;
    brawl.wave_ticks = -SECONDS(3600);
    *hero = brawler_new_fighter(KIND_HERO, brawler_hazard_place(&brawl.plan).x + FIX(beside), 2);
}

TEST(traffic_and_presses_give_warning_and_then_hurt_heroes_and_robots)
{
    for (int street = 0; street < STREETS; street += 2) {
        visit_hazard(street, street == 0 ? 200 : -25);
        const struct fighter *robot = add_dummy(&brawl, 50, 0);
        int warned = 0;
        for (; hero->health == 100; play(&brawl, NOTHING)) {
            warned += brawler_hazard_is_live(&brawl);
            assert_between(brawl.tick, 0, SECONDS(10));
        }
        play_for(&brawl, NOTHING, SECONDS(1));
        assert_between(warned, SECONDS(1), SECONDS(3));
        assert_between(robot->health, 1, 60);
    }
}

TEST(a_gap_swallows_a_robot_soaks_a_hero_who_jumps_in_and_is_walked_round)
{
    visit_hazard(1, -130);
    const struct fighter *robot = add_dummy(&brawl, 50, 0);
    play_until(&brawl, PUNCH, robot, STATE_ABSENT);
    assert_int_equal(brawl.robots_left, 49);
    assert_true((report_of(&brawl).awards & 1U << TROPHY_SPLASH) != 0);

    visit_hazard(1, -100);
    play(&brawl, (struct player_input){.move_x = 1, .jump = true});
    play_for(&brawl, NOTHING, SECONDS(2));
    assert_int_equal(hero->health, 80);

    visit_hazard(1, -100);
    play_for(&brawl, WALK(1, -1), SECONDS(3));
    assert_int_equal(hero->health, 100);
    assert_true(hero->at.x > brawler_hazard_place(&brawl.plan).x + FIX(50));
}

TEST(survival_offers_a_choice_after_each_wave_and_is_ranked_by_waves)
{
    for (int prize = 0; prize < PRIZES; prize++) {
        struct game_setup setup = setup_for(&brawler_game, 1, LEVEL_EASY, 1);
        setup.variant = BRAWLER_SURVIVAL;
        for (brawler_game.start(&brawl, &setup); brawl.phase != PHASE_CHOICE;) {
            play(&brawl, brawler_bot_play(&brawl, 0));
        }
        for (int press = 0; press < 10; press++) {
            play(&brawl, PUNCH);
            play_for(&brawl, NOTHING, MILLISECONDS(400));
        }
        play_for(&brawl, NOTHING, SECONDS(1));
        assert_false(brawl.player[0].has_chosen);
        hero->at.x = brawler_prize_place(&brawl, prize).x + FIX(30);
        play(&brawl, PUNCH);
        assert_int_equal(brawl.player[0].upgrades[brawl.prizes[prize]], 1);
        play_for(&brawl, NOTHING, SECONDS(300));
        assert_true(report_of(&brawl).over);
        assert_int_equal(report_of(&brawl).points[0], 1);
    }
}

TEST(a_partner_who_only_draws_blows_makes_it_a_game_for_two)
{
    struct game_setup setup = setup_for(&brawler_game, 1, LEVEL_EASY, 2);
    setup.variant = BRAWLER_SURVIVAL;
    brawler_game.start(&brawl, &setup);
    play_for(&brawl, NOTHING, SECONDS(300));
    assert_int_equal(report_of(&brawl).score[1], 0);
    assert_true(report_of(&brawl).coop);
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
        "brawler.hit",       "brawler.heavy",  "brawler.robot_down", "brawler.hero_down",
        "brawler.hurt",      "brawler.go",     "brawler.food",       "brawler.clear",
        "brawler.boss",      "brawler.win",    "brawler.tell_jump",  "brawler.tell_dodge",
        "brawler.tell_back", "brawler.pipe",   "brawler.toss",       "brawler.pickup_weapon",
        "brawler.horn",      "brawler.splash", "brawler.press",      "brawler.boss_enter",
        "brawler.tally",     "brawler.chain",  "brawler.engine"};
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
    assert_memory_equal(report_of(&brawl).detail.text, "Grade ", 6);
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

TEST(a_boss_grows_and_shrinks_as_a_partner_comes_and_goes)
{
    struct cues cues = {0};
    brawl = new_ring(1, LEVEL_EASY);
    struct fighter *boss = add_robot(&brawl, KIND_TOW, 100, 0);
    boss->health = 300;
    for (int visit = 0; visit < 10; visit++) {
        brawler_game.reseat(&brawl, 1, OCCUPANT_PERSON, &cues);
        assert_int_equal(boss->full_health, 1350);
        assert_int_equal(boss->health, 450);
        brawler_game.reseat(&brawl, 1, OCCUPANT_NONE, &cues);
        assert_int_equal(boss->full_health, 900);
        assert_int_equal(boss->health, 300);
        cues = (struct cues){0};
    }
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
        cmocka_unit_test(
            fifty_robots_come_in_waves_of_three_to_six_and_each_street_ends_in_its_own_boss),
        cmocka_unit_test(each_street_brings_a_new_kind_which_is_beaten_alone_before_it_is_mixed_in),
        cmocka_unit_test(traffic_and_presses_give_warning_and_then_hurt_heroes_and_robots),
        cmocka_unit_test(a_gap_swallows_a_robot_soaks_a_hero_who_jumps_in_and_is_walked_round),
        cmocka_unit_test(survival_offers_a_choice_after_each_wave_and_is_ranked_by_waves),
        cmocka_unit_test(a_partner_who_only_draws_blows_makes_it_a_game_for_two),
        cmocka_unit_test(no_robot_is_on_the_first_screen),
        cmocka_unit_test(nobody_walks_past_a_wave),
        cmocka_unit_test(a_street_has_one_continue_and_then_the_game_is_lost),
        cmocka_unit_test(a_continue_that_nobody_takes_runs_out),
        cmocka_unit_test(a_won_game_has_its_own_ending_and_makes_every_sound_on_the_way),
        cmocka_unit_test(a_restart_keeps_nothing_of_the_last_game),
        cmocka_unit_test(hammering_punch_leaves_the_continue_on_offer_for_two_seconds),
        cmocka_unit_test(a_guest_leaves_after_six_idle_seconds_unless_they_have_walked),
        cmocka_unit_test(leaving_and_coming_back_gains_neither_lives_nor_health),
        cmocka_unit_test(a_boss_grows_and_shrinks_as_a_partner_comes_and_goes),
        cmocka_unit_test(
            a_guest_rescues_a_game_only_until_it_is_decided_and_the_ending_gives_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
