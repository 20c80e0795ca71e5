#include "tests/unit/flappy_support.h"

#define CLOSE 0.01
#define LONG_ENOUGH SECONDS(3)

static int heard(const struct cues *cues, const char *name)
{
    int count = 0;
    for (int i = 0; i < cues->count; i++) {
        count += strcmp(cues->cue[i].name, name) == 0;
    }
    return count;
}

static int heard_until_over(struct flappy game, const char *name)
{
    int count = 0;
    for (int i = 0; i < LONG_ENOUGH; i++) {
        struct cues cues = tick(&game, false);
        count += heard(&cues, name);
    }
    assert_true(report_of(&game).over);
    return count;
}

static void tick_both(struct flappy *game, struct player_input first, struct player_input second)
{
    step_in_match(&flappy_game, game, game->seating, (struct game_input){{first, second}});
}

TEST(the_ready_screen_waits_and_the_first_tap_flaps)
{
    struct flappy game = new_game(1, LEVEL_NORMAL, 1);
    wait_ticks(&game, SECONDS(600));
    assert_int_equal(game.birds[0].at.x, FIX(140));
    assert_int_equal(game.birds[0].at.y, FIX(360));
    assert_false(report_of(&game).over);

    struct cues cues = tick(&game, true);
    assert_int_equal(game.flaps, 1);
    assert_int_equal(heard(&cues, "flappy.wing"), 1);
    assert_true(game.birds[0].at.y > FIX(360));
    assert_float_equal(units(flappy_pipe_x(&game, 0)), flappy_tuning.run_up, CLOSE);
}

TEST(a_flap_rises_105_whatever_came_before)
{
    for (int pause = 0; pause < 45; pause++) {
        struct flappy game = new_game(1, LEVEL_NORMAL, 1);
        tick(&game, true);
        wait_ticks(&game, pause);
        fix from = game.birds[0].at.y;
        fix highest = from;
        for (int i = 0; i < 30; i++) {
            tick(&game, i == 0);
            highest = int_max(highest, game.birds[0].at.y);
        }
        assert_float_equal(units(highest - from), 105, CLOSE);
    }
}

TEST(the_nose_snaps_up_and_turns_down_as_the_bird_falls)
{
    struct flappy game = new_game(1, LEVEL_NORMAL, 1);
    const struct bird *bird = &game.birds[0];
    game.birds[0].at.y = FIX(590);
    tick(&game, true);
    for (; bird->climb > 0; tick(&game, false)) {
        assert_int_equal(bird->tilt, 30);
    }
    while (bird->tilt > -90) {
        int before = bird->tilt;
        tick(&game, false);
        assert_in_range(before - bird->tilt, 1, 5);
    }
    assert_int_equal(bird->phase, BIRD_FLYING);
    tick(&game, true);
    assert_int_equal(bird->tilt, 30);
}

TEST(each_of_three_wing_frames_lasts_a_tenth_of_a_second)
{
    struct flappy game = new_game(1, LEVEL_NORMAL, 1);
    for (int i = 0; i < 36; i++) {
        tick(&game, i == 0);
        assert_int_equal(flappy_wing_frame(&game, &game.birds[0]), i / 6 % 3);
    }
}

static bool survives_at(struct flappy game, fix height)
{
    game.birds[0].at.y = height;
    game.birds[0].climb = flappy_tuning.gravity / 2;
    tick(&game, false);
    return !bird_has_crashed(&game.birds[0]);
}

TEST(the_box_is_two_thirds_of_the_bird)
{
    struct flappy game = game_at_pipe(1, LEVEL_NORMAL, 0);
    struct gap gap = flappy_gap(&game, 0);
    assert_true(survives_at(game, gap.bottom + FIX(15)));
    assert_false(survives_at(game, gap.bottom + FIX(15) - 1));
    assert_true(survives_at(game, gap.top - FIX(15)));
    assert_false(survives_at(game, gap.top - FIX(15) + 1));

    fix front = flappy_pipe_x(&game, 0) - PER_SECOND(250);
    game.birds[0].at.x = front - FIX_RATIO(266, 10);
    assert_false(survives_at(game, gap.top));
    game.birds[0].at.x = front - FIX_RATIO(267, 10);
    assert_true(survives_at(game, gap.top));
    game.birds[0].at.x = front + FIX(96) + FIX_RATIO(266, 10);
    assert_false(survives_at(game, gap.top));
    game.birds[0].at.x = front + FIX(96) + FIX_RATIO(267, 10);
    assert_true(survives_at(game, gap.top));
}

TEST(nothing_scores_over_the_top)
{
    for (int level = 0; level < LEVEL_COUNT; level++) {
        for (int interval = 1; interval <= 20; interval++) {
            struct flappy game = new_game(interval, (enum level)level, 1);
            for (int i = 0; i < SECONDS(6); i++) {
                tick(&game, i % interval == 0);
                assert_in_range(game.birds[0].at.y, 0, FIX(720));
            }
            assert_true(game.birds[0].crash_height > FIX(600));
            assert_true(report_of(&game).over);
            assert_int_equal(report_of(&game).score[0], 0);
        }
    }
}

TEST(the_floor_ends_the_run_with_a_hit_and_no_fall)
{
    struct flappy game = new_game(1, LEVEL_NORMAL, 1);
    tick(&game, true);
    assert_int_equal(heard_until_over(game, "flappy.hit"), 1);
    assert_int_equal(heard_until_over(game, "flappy.fall"), 0);
}

TEST(a_pipe_ends_the_run_once_the_fall_has_played)
{
    struct flappy game = game_at_pipe(1, LEVEL_NORMAL, 2);
    game.birds[0].at.y = FIX(690);
    assert_int_equal(heard_until_over(game, "flappy.hit"), 1);
    assert_int_equal(heard_until_over(game, "flappy.fall"), 1);

    tick(&game, false);
    struct flappy at_impact = game;
    while (game.birds[0].phase == BIRD_FALLING) {
        assert_false(report_of(&game).over);
        tick(&game, true);
    }
    wait_ticks(&game, LONG_ENOUGH);
    assert_int_equal(game.flaps, at_impact.flaps);
    assert_int_equal(game.travel, at_impact.travel);
    assert_int_equal(report_of(&game).points[0], 2);
}

TEST(each_pipe_is_one_point_and_each_medal_is_heard)
{
    struct flappy game = game_at_pipe(1, LEVEL_NORMAL, 0);
    int points = 0;
    int medals = 0;
    while (flappy_pipe_x(&game, game.birds[0].score) > FIX(140) || game.birds[0].score < 55) {
        steer(&game, 0);
        struct cues cues = tick(&game, false);
        points += heard(&cues, "flappy.point");
        medals += heard(&cues, "flappy.medal");
    }
    assert_int_equal((game.travel - game_at_pipe(1, LEVEL_NORMAL, 0).travel) * 250 / 60 / 320, 55);
    assert_int_equal(points, 55);
    assert_int_equal(medals, 4);
}

static struct game_report report_after(int pipes)
{
    struct flappy game = game_at_pipe(1, LEVEL_NORMAL, pipes);
    game.birds[0].at.y = FIX(690);
    wait_ticks(&game, LONG_ENOUGH);
    return report_of(&game);
}

TEST(medals_come_at_10_20_30_and_40)
{
    assert_null(report_after(0).badge);
    assert_null(report_after(9).badge);
    static const char *const details[] = {"10 PIPES - BRONZE MEDAL", "20 PIPES - SILVER MEDAL",
                                          "30 PIPES - GOLD MEDAL", "40 PIPES - PLATINUM MEDAL"};
    for (int i = 0; i < COUNT_OF(details); i++) {
        struct game_report report = report_after(10 * (i + 1));
        assert_string_equal(report.detail.text, details[i]);
        assert_non_null(report.badge);
        assert_ptr_not_equal(report.badge, report_after(10 * (i + 1) - 1).badge);
    }
    assert_ptr_equal(report_after(75).badge, report_after(40).badge);
}

TEST(a_second_player_joins_only_on_the_ready_screen)
{
    struct flappy ready = new_game(1, LEVEL_NORMAL, 1);
    struct flappy flying = game_at_pipe(1, LEVEL_NORMAL, 0);
    tick_both(&ready, (struct player_input){0}, (struct player_input){.join = true});
    tick_both(&flying, (struct player_input){0}, (struct player_input){.join = true});
    assert_int_equal(seating_people(ready.seating), 2);
    assert_false(ready.started);
    assert_int_equal(seating_people(flying.seating), 1);
}

TEST(a_racer_is_held_up_for_a_moment_but_cannot_coast)
{
    struct flappy game = new_game(1, LEVEL_NORMAL, 2);
    tick(&game, true);
    for (int i = 0; i < SECONDS(5); i++) {
        assert_true(i > SECONDS(1) || game.birds[1].at.y == FIX(360));
        steer(&game, 0);
        tick(&game, false);
    }
    assert_int_equal(game.birds[1].phase, BIRD_DOWN);
    assert_int_equal(game.birds[1].score, 0);
}

static struct game_report race(int first_pipes, int second_pipes)
{
    const int pipes[] = {first_pipes, second_pipes};
    struct flappy game = new_game(1, LEVEL_NORMAL, 2);
    tick_both(&game, (struct player_input){.action = true}, (struct player_input){.action = true});
    while (!report_of(&game).over) {
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            if (game.birds[seat].score < pipes[seat]) {
                steer(&game, seat);
            } else if (game.birds[seat].phase == BIRD_FLYING) {
                game.birds[seat].at.y = FIX(690);
            }
        }
        tick(&game, false);
    }
    return report_of(&game);
}

TEST(a_race_goes_on_until_both_are_down)
{
    struct game_report report = race(3, 12);
    assert_string_equal(report.headline.text, "PLAYER 2 WINS");
    assert_string_equal(report.detail.text, "PIPES 3-12, RACES WON 0-1");
    assert_int_equal(report.points[0], 3);
    assert_int_equal(report.points[1], 12);
    assert_string_equal(race(5, 4).headline.text, "PLAYER 1 WINS");
    assert_string_equal(race(4, 4).headline.text, "A DEAD HEAT");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ready_screen_waits_and_the_first_tap_flaps),
        cmocka_unit_test(a_flap_rises_105_whatever_came_before),
        cmocka_unit_test(the_nose_snaps_up_and_turns_down_as_the_bird_falls),
        cmocka_unit_test(each_of_three_wing_frames_lasts_a_tenth_of_a_second),
        cmocka_unit_test(the_box_is_two_thirds_of_the_bird),
        cmocka_unit_test(nothing_scores_over_the_top),
        cmocka_unit_test(the_floor_ends_the_run_with_a_hit_and_no_fall),
        cmocka_unit_test(a_pipe_ends_the_run_once_the_fall_has_played),
        cmocka_unit_test(each_pipe_is_one_point_and_each_medal_is_heard),
        cmocka_unit_test(medals_come_at_10_20_30_and_40),
        cmocka_unit_test(a_second_player_joins_only_on_the_ready_screen),
        cmocka_unit_test(a_racer_is_held_up_for_a_moment_but_cannot_coast),
        cmocka_unit_test(a_race_goes_on_until_both_are_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
