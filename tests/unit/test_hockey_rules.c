/* Each rule of hockey, and each known way to get it wrong. */
#include <string.h>

#include "tests/unit/hockey_rig.h"

static const struct player_input idle = {0};

/* Two people, with their mallets out of the way, and the puck on its way. */
static struct hockey shot_from(struct vec at, struct vec velocity)
{
    struct hockey hockey = match_of(2, LEVEL_NORMAL, 1);
    hockey.mallet[0].at = PLACE(440, 550);
    hockey.mallet[1].at = PLACE(584, 550);
    hockey.puck[0] = (struct body){at, velocity};
    return hockey;
}

static struct player_input finger(enum aim aim, int x, int y)
{
    return (struct player_input){.aim = aim, .target = PLACE(x, y)};
}

static void assert_at(struct vec at, int x, int y)
{
    assert_between(fix_round(at.x), x - 1, x + 1);
    assert_between(fix_round(at.y), y - 1, y + 1);
}

TEST(a_match_starts_with_everything_in_its_place)
{
    struct hockey hockey = match_of(2, LEVEL_NORMAL, 1);
    assert_at(hockey.mallet[0].at, 100, 300);
    assert_at(hockey.mallet[1].at, 924, 300);
    assert_at(hockey.puck[0].at, 452, 300);
}

TEST(the_classic_table_is_slower)
{
    struct hockey air = shot_from(PLACE(300, 300), PLACE(10, 0));
    struct hockey classic = air;
    classic.classic = true;
    play_ticks(&air, idle, 1);
    play_ticks(&classic, idle, 1);
    assert_int_equal(fix_round(classic.puck[0].velocity.x * 100), 980);
    assert_int_equal(fix_round(air.puck[0].velocity.x * 100), 994);
}

TEST(a_wall_returns_four_fifths_and_keeps_the_rest)
{
    struct hockey hockey = shot_from(PLACE(300, 35), PLACE(10, -10));
    play_ticks(&hockey, idle, 1);
    assert_int_equal(fix_round(fix_div(hockey.puck[0].velocity.y, hockey.puck[0].velocity.x) * 100),
                     80);
}

TEST(only_the_goal_scores_and_only_when_the_puck_is_wholly_in)
{
    struct hockey wide = shot_from(PLACE(900, 120), PLACE(20, 0));
    play_ticks(&wide, idle, 20);
    assert_int_equal(wide.score[0], 0);
    assert_true(wide.puck[0].velocity.x < 0);

    struct hockey hockey = shot_from(PLACE(1040, 300), PLACE(10, 0));
    play_ticks(&hockey, idle, 1);
    assert_int_equal(hockey.score[0], 0);
    play_ticks(&hockey, idle, 1);
    assert_int_equal(hockey.score[0], 1);
    assert_at(hockey.puck[0].at, 572, 300);
    assert_at(hockey.mallet[0].at, 100, 300);
    assert_at(hockey.mallet[1].at, 924, 300);
}

TEST(a_puck_cannot_rest_in_the_goal_mouth)
{
    struct hockey hockey = shot_from(PLACE(-2, 300), PLACE(0, 0));
    play_ticks(&hockey, idle, SECONDS(1));
    assert_int_equal(hockey.score[1], 1);
}

TEST(a_head_on_shot_goes_straight_and_an_oblique_one_does_not)
{
    struct hockey hockey = match_of(2, LEVEL_NORMAL, 1);
    struct hockey oblique = hockey;
    oblique.puck[0].at.y += FIX(40);
    play_ticks(&hockey, (struct player_input){.move_x = 1}, 21);
    play_ticks(&oblique, (struct player_input){.move_x = 1}, 21);
    assert_true(hockey.puck[0].velocity.x > PER_SECOND(1600));
    assert_int_equal(hockey.puck[0].velocity.y, 0);
    /* The line of centres is 30 degrees off. */
    assert_between(fix_div(oblique.puck[0].velocity.y, oblique.puck[0].velocity.x),
                   FIX_RATIO(54, 100), FIX_RATIO(61, 100));
}

TEST(a_blocked_shot_comes_back)
{
    struct hockey hockey = shot_from(PLACE(200, 300), PLACE(-30, 0));
    hockey.mallet[0].at = PLACE(100, 300);
    play_ticks(&hockey, idle, 2);
    assert_between(fix_round(hockey.puck[0].velocity.x), 26, 27);
}

TEST(a_pinched_puck_stops_the_mallet)
{
    struct hockey hockey = shot_from(PLACE(300, 30), PLACE(0, 0));
    hockey.mallet[0].at = PLACE(300, 200);
    play_ticks(&hockey, (struct player_input){.move_y = -1}, 30);
    assert_at(hockey.puck[0].at, 300, 30);
    assert_between(fix_round(hockey.mallet[0].at.y), 110, 112);
    assert_int_equal(hockey.mallet[0].velocity.y, 0);
}

TEST(a_finger_held_past_the_centre_line_has_no_speed)
{
    struct hockey hockey = shot_from(PLACE(800, 100), PLACE(0, 0));
    play_ticks(&hockey, finger(AIM_TRACK, 900, 300), 30);
    assert_at(hockey.mallet[0].at, 462, 300);
    assert_true(vec_length(hockey.mallet[0].velocity) < FIX_ONE / 100);
}

TEST(a_joining_mallet_goes_round_the_puck)
{
    struct hockey hockey = match_of(2, LEVEL_NORMAL, 1);
    hockey.puck[0].at = PLACE(250, 300);
    play_ticks(&hockey, finger(AIM_BEGIN, 420, 300), 1);
    play_ticks(&hockey, finger(AIM_TRACK, 420, 300), 30);
    assert_at(hockey.mallet[0].at, 420, 300);
    assert_at(hockey.puck[0].at, 250, 300);
}

TEST(a_finger_that_lands_on_the_puck_strikes_only_when_it_moves)
{
    struct hockey hockey = match_of(2, LEVEL_NORMAL, 1);
    play_ticks(&hockey, finger(AIM_BEGIN, 440, 300), 1);
    play_ticks(&hockey, finger(AIM_TRACK, 440, 300), 30);
    assert_at(hockey.puck[0].at, 452, 300);
    play_ticks(&hockey, finger(AIM_TRACK, 460, 300), 1);
    assert_true(hockey.puck[0].velocity.x > PER_SECOND(1500));
}

TEST(seven_seconds_in_one_half_gives_the_puck_away)
{
    struct hockey hockey = match_of(2, LEVEL_NORMAL, 1);
    play_ticks(&hockey, idle, SECONDS(7) - 1);
    assert_at(hockey.puck[0].at, 452, 300);
    play_ticks(&hockey, idle, 1);
    assert_at(hockey.puck[0].at, 572, 300);
    assert_int_equal(hockey.score[1], 0);
}

TEST(harder_hits_are_louder)
{
    struct hockey soft = shot_from(PLACE(300, 32), PLACE(0, -5));
    struct hockey hard = shot_from(PLACE(300, 32), PLACE(0, -40));
    struct cues quiet = play_tick(&soft, (struct game_input){0});
    struct cues loud = play_tick(&hard, (struct game_input){0});
    assert_string_equal(quiet.cue[0].name, "hockey.wall");
    assert_true(loud.cue[0].strength > 2 * quiet.cue[0].strength);
}

static struct game_report win_by_five(struct hockey hockey)
{
    play_ticks(&hockey, idle, 1);
    hockey.score[0] = 6;
    hockey.score[1] = 2;
    hockey.puck[0] = (struct body){PLACE(1050, 300), PLACE(20, 0)};
    play_ticks(&hockey, idle, hockey_tuning.victory_ticks + 1);
    return report_of(&hockey);
}

TEST(the_seventh_goal_wins_and_only_a_lone_player_is_ranked)
{
    struct hockey alone = match_of(1, LEVEL_NORMAL, 1);
    struct game_report report = win_by_five(alone);
    assert_true(report.over);
    assert_int_equal(report.points[0], 5);
    assert_true(report.ticks > 0);

    play_tick(&alone, (struct game_input){.player[1].join = true});
    assert_int_equal(seating_people(alone.seating), 2);
    assert_int_equal(win_by_five(alone).points[0], 0);
    assert_int_equal(win_by_five(match_of(0, LEVEL_NORMAL, 1)).points[0], 0);
}

TEST(the_bot_comes_back_after_a_stray_join)
{
    struct hockey hockey = match_of(1, LEVEL_NORMAL, 1);
    play_tick(&hockey, (struct game_input){.player[1].join = true});
    assert_int_equal(seating_people(hockey.seating), 2);
    play_ticks(&hockey, idle, SECONDS(7));
    assert_int_equal(seating_people(hockey.seating), 1);
}

TEST(a_hit_is_heard_from_where_it_is_seen)
{
    struct hockey hockey = shot_from(PLACE(256, 568), PLACE(0, 20));
    struct cues cues = play_tick(&hockey, (struct game_input){0});
    struct cues from_red = cues;
    struct cues from_blue = cues;
    cues_turn_upright(&from_red, 0);
    cues_turn_upright(&from_blue, 1);
    assert_between(cues.cue[0].from.x, -51, -49);
    assert_between(from_red.cue[0].from.x, 95, FULL_PAN);
    assert_between(from_blue.cue[0].from.x, -FULL_PAN, -95);
}

TEST(a_dead_straight_rally_is_blown_off_course)
{
    struct hockey hockey = match_of(2, LEVEL_NORMAL, 1);
    hockey.mallet[0].at = PLACE(400, 300);
    hockey.mallet[1].at = PLACE(624, 300);
    hockey.puck[0] = (struct body){PLACE(500, 300), PLACE(30, 0)};
    play_ticks(&hockey, idle, SECONDS(1));
    assert_true(int_abs(hockey.puck[0].at.y - CENTRE_Y) > PUCK_RADIUS);
}

TEST(a_match_ends_even_if_nobody_ever_plays)
{
    struct hockey hockey = match_of(2, LEVEL_NORMAL, 1);
    while (hockey.phase != PHASE_WON && hockey.tick < LONGEST_MATCH) {
        play_tick_quickly(&hockey, (struct game_input){0});
    }
    assert_int_equal(hockey.phase, PHASE_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_starts_with_everything_in_its_place),
        cmocka_unit_test(the_classic_table_is_slower),
        cmocka_unit_test(a_wall_returns_four_fifths_and_keeps_the_rest),
        cmocka_unit_test(only_the_goal_scores_and_only_when_the_puck_is_wholly_in),
        cmocka_unit_test(a_puck_cannot_rest_in_the_goal_mouth),
        cmocka_unit_test(a_head_on_shot_goes_straight_and_an_oblique_one_does_not),
        cmocka_unit_test(a_blocked_shot_comes_back),
        cmocka_unit_test(a_pinched_puck_stops_the_mallet),
        cmocka_unit_test(a_finger_held_past_the_centre_line_has_no_speed),
        cmocka_unit_test(a_joining_mallet_goes_round_the_puck),
        cmocka_unit_test(a_finger_that_lands_on_the_puck_strikes_only_when_it_moves),
        cmocka_unit_test(seven_seconds_in_one_half_gives_the_puck_away),
        cmocka_unit_test(harder_hits_are_louder),
        cmocka_unit_test(the_seventh_goal_wins_and_only_a_lone_player_is_ranked),
        cmocka_unit_test(the_bot_comes_back_after_a_stray_join),
        cmocka_unit_test(a_hit_is_heard_from_where_it_is_seen),
        cmocka_unit_test(a_dead_straight_rally_is_blown_off_course),
        cmocka_unit_test(a_match_ends_even_if_nobody_ever_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
