/* Variants, options, replays, awards and lessons. */
#include "games/hockey/awards.h"
#include "games/hockey/lessons.h"
#include "games/hockey/opponents.h"
#include "tests/unit/hockey_player.h"

#define BIT(award) ((award_set)1 << (award))

static const struct player_input idle = {0};

/* A shot with that past goes in. */
static void score_by(struct hockey *hockey, struct journey journey)
{
    while (hockey->phase != PHASE_PLAY) {
        play_ticks(hockey, idle, 1);
    }
    hockey->puck[0] = body_for(journey.hitter, (struct body){PLACE(1050, 300), PLACE(20, 0)});
    hockey->journey[0] = journey;
    play_ticks(hockey, idle, 1);
}

static void score(struct hockey *hockey, int player, int goals)
{
    for (int i = 0; i < goals; i++) {
        score_by(hockey, (struct journey){.hitter = player});
    }
}

static struct game_report result_of(struct hockey *hockey)
{
    play_ticks(hockey, idle, hockey_tuning.victory_ticks);
    return report_of(hockey);
}

TEST(bots_play_every_variant_to_its_end_by_real_goals)
{
    for (int variant = 0; variant < game_variant_count(&hockey_game); variant++) {
        for (enum level level = 0; level < ALL_LEVELS; level++) {
            struct hockey hockey = variant_of((enum hockey_variant)variant, 0, level, 1);
            int forfeits = 0;
            while (!report_of(&hockey).over && hockey.tick < 2 * LONGEST_MATCH) {
                play_tick_quickly(&hockey, (struct game_input){0});
                forfeits += hockey.forfeit && hockey.phase == PHASE_GOAL && hockey.phase_ticks == 0;
            }
            assert_true(report_of(&hockey).over);
            assert_int_equal(report_of(&hockey).awards, 0);
            assert_between(forfeits, 0, 2);
        }
    }
}

TEST(the_option_sets_the_goals_to_win)
{
    const struct game_option *option = &hockey_game.options[HOCKEY_OPTION_GOALS];
    for (int value = 0; value < option_value_count(option); value++) {
        struct game_setup setup = setup_for(&hockey_game, 1, LEVEL_EASY, 1);
        struct hockey hockey;
        int goals = option->values[value][0] - '0';
        setup.option[HOCKEY_OPTION_GOALS] = value;
        hockey_start(&hockey, &setup);
        score(&hockey, 0, goals);
        assert_int_equal(result_of(&hockey).points[0], goals);
    }
}

TEST(the_ladder_starts_with_pip_and_leads_to_the_fifth)
{
    struct hockey hockey = variant_of(HOCKEY_LADDER, 1, LEVEL_MASTER, 1);
    for (enum level level = 0; level < LEVEL_MASTER; level++) {
        assert_int_equal(hockey.bot[1].level, level);
        score(&hockey, 0, 3);
        assert_true(report_of(&hockey).awards & BIT(level));
        assert_false(result_of(&hockey).over);
        assert_int_equal(hockey.phase, PHASE_CARD);
    }
    struct hockey loser = hockey;
    score(&loser, 1, 3);
    assert_string_equal(result_of(&loser).headline.text, "ECHO WINS");
    assert_int_equal(report_of(&loser).points[0], 4);
    score(&hockey, 0, 3);
    assert_int_equal(result_of(&hockey).points[0], 5);
    assert_true(report_of(&hockey).awards & BIT(AWARD_TOP_RUNG));
}

TEST(a_ladder_lost_at_once_gives_the_score_and_no_count_of_wins)
{
    struct hockey hockey = variant_of(HOCKEY_LADDER, 1, LEVEL_EASY, 1);
    score(&hockey, 0, 1);
    score(&hockey, 1, 3);
    struct game_report report = result_of(&hockey);
    assert_string_equal(report.headline.text, "PIP WINS");
    assert_memory_equal(report.detail.text, "1 - 3 in ", sizeof "1 - 3 in " - 1);
    assert_int_equal(report.points[0], 0);
}

TEST(a_card_outlasts_mashing_for_long_enough_to_be_read)
{
    struct hockey hockey = variant_of(HOCKEY_LADDER, 1, LEVEL_EASY, 1);
    score(&hockey, 0, 3);
    result_of(&hockey);
    play_ticks(&hockey, (struct player_input){.action = true}, SECONDS(1));
    assert_int_equal(hockey.phase, PHASE_CARD);
    play_ticks(&hockey, (struct player_input){.action = true}, SECONDS(1));
    assert_int_equal(hockey.phase, PHASE_PLAY);
}

TEST(two_people_keep_a_tally_and_earn_nothing)
{
    struct game_setup setup = setup_for(&hockey_game, 1, LEVEL_EASY, 2);
    struct hockey hockey;
    setup.tally[0] = 2;
    setup.tally[1] = 5;
    hockey_start(&hockey, &setup);
    score(&hockey, 0, 7);
    struct game_report report = result_of(&hockey);
    assert_int_equal(report.tally[0], 3);
    assert_int_equal(report.tally[1], 5);
    assert_int_equal(report.awards, 0);
    assert_string_equal(report.next.label.text, "");
}

TEST(a_win_earns_its_awards_and_offers_the_next_opponent)
{
    struct hockey hockey = match_of(1, LEVEL_EASY, 1);
    score(&hockey, 1, 3);
    score_by(&hockey, (struct journey){.hitter = 0, .walls = 1, .aimed = true});
    assert_int_equal(report_of(&hockey).awards, BIT(AWARD_BANK_SHOT));
    score(&hockey, 0, 6);
    struct game_report report = result_of(&hockey);
    assert_int_equal(report.awards, BIT(AWARD_BANK_SHOT) | BIT(AWARD_COMEBACK) | BIT(LEVEL_EASY));
    assert_string_equal(report.next.label.text, "NEXT: BRICK");
    assert_int_equal(report.next.level, LEVEL_NORMAL);

    struct hockey expert = variant_of(HOCKEY_TWIN, 1, LEVEL_EXPERT, 1);
    score(&expert, 0, 7);
    report = result_of(&expert);
    assert_int_equal(report.awards, BIT(AWARD_NO_WAY_IN) | BIT(AWARD_JUGGLER) | BIT(LEVEL_EXPERT));
    assert_int_equal(report.next.variant, HOCKEY_LADDER);
}

TEST(moving_to_stop_a_special_shot_earns_a_trophy)
{
    for (int moves = 0; moves <= 1; moves++) {
        struct hockey hockey = match_of(1, LEVEL_NORMAL, 1);
        hockey.puck[0] = (struct body){PLACE(250, 300), PLACE(-30, 0)};
        hockey.journey[0] = (struct journey){.hitter = 1, .ticks = 9, .special = true};
        play_ticks(&hockey, (struct player_input){.move_y = moves}, 1);
        play_ticks(&hockey, idle, 4);
        assert_int_equal(hockey.journey[0].hitter, 0);
        assert_int_equal(report_of(&hockey).awards, moves ? BIT(AWARD_BIG_SAVE) : 0);
    }
}

static award_set shot_awards_in(const struct hockey *hockey)
{
    return report_of(hockey).awards &
           (BIT(AWARD_BANK_SHOT) | BIT(AWARD_ROCKET) | BIT(AWARD_BIG_SAVE) | BIT(AWARD_PINBALL));
}

TEST(mashing_one_key_earns_no_trophy_for_a_shot)
{
    const struct player_input keys[] = {
        {.action = true}, {.move_x = 1}, {.move_x = -1}, {.move_y = 1}, {.move_y = -1}};
    for (int variant = 0; variant < game_variant_count(&hockey_game); variant++) {
        for (int seed = 0; seed < 2 * COUNT_OF(keys); seed++) {
            struct hockey hockey =
                variant_of((enum hockey_variant)variant, 1, LEVEL_EASY, (uint32_t)seed);
            while (hockey.phase != PHASE_WON) {
                play_tick_quickly(&hockey, (struct game_input){{keys[seed % COUNT_OF(keys)]}});
            }
            assert_int_equal(shot_awards_in(&hockey), 0);
        }
    }
}

TEST(a_person_who_aims_soon_earns_every_trophy_for_a_shot)
{
    award_set earned = 0;
    for (uint32_t seed = 0; seed < 10; seed++) {
        struct hockey hockey = variant_of(HOCKEY_BUMPERS, 1, LEVEL_EASY, seed);
        test_player_plays_match(BY_KEYS, false, &hockey, seed);
        earned |= shot_awards_in(&hockey);
    }
    assert_int_equal(earned, BIT(AWARD_BANK_SHOT) | BIT(AWARD_ROCKET) | BIT(AWARD_BIG_SAVE) |
                                 BIT(AWARD_PINBALL));
}

TEST(nothing_is_earned_once_a_guest_has_played_but_a_slip_is_forgiven)
{
    for (int steers = 0; steers <= 1; steers++) {
        struct hockey hockey = match_of(1, LEVEL_EXPERT, 1);
        play_tick(&hockey, (struct game_input){.player[1].join = true});
        play_tick(&hockey, (struct game_input){.player[1].move_y = steers});
        play_tick(&hockey, (struct game_input){.player[1].leave = true});
        score(&hockey, 0, 7);
        assert_int_equal(result_of(&hockey).awards == 0, steers);
    }
}

TEST(a_win_that_is_not_ranked_says_why)
{
    for (int shared_goals = 0; shared_goals <= 1; shared_goals++) {
        struct hockey hockey = match_of(1, LEVEL_EXPERT, 1);
        play_tick(&hockey, (struct game_input){.player[1].join = true});
        score(&hockey, 0, shared_goals);
        play_tick(&hockey, (struct game_input){.player[1].leave = true});
        score(&hockey, 0, 7 - shared_goals);
        assert_int_equal(result_of(&hockey).points[0] == 0, shared_goals);
        assert_int_equal(result_of(&hockey).why_unranked != NULL, shared_goals);
    }
}

TEST(a_fine_goal_is_replayed_off_the_clock_until_something_is_pressed)
{
    const struct player_input held = {.aim = AIM_TRACK, .move_x = 1};
    const struct player_input presses[] = {
        {.action = true}, {.jump = true}, {.aim = AIM_BEGIN}, {.move_y = 1}};
    struct hockey hockey = match_of(1, LEVEL_EASY, 1);
    play_ticks(&hockey, idle, SECONDS(1));
    struct hockey plain = hockey;
    score(&plain, 0, 1);
    assert_int_equal(plain.replay_ticks, 0);

    score_by(&hockey, (struct journey){.hitter = 0, .walls = 1, .launch.velocity = PLACE(40, 0)});
    play_ticks(&hockey, held, SECONDS(1));
    int clock = hockey.match_ticks;
    play_ticks(&hockey, held, SECONDS(1));
    play_ticks(&hockey, idle, 1);
    assert_true(hockey_is_replaying(&hockey));
    assert_int_equal(hockey.match_ticks, clock);
    for (int i = 0; i < COUNT_OF(presses); i++) {
        struct hockey skipped = hockey;
        play_ticks(&skipped, presses[i], 1);
        assert_false(hockey_is_replaying(&skipped));
    }
    play_ticks(&hockey, idle, SECONDS(2));
    assert_int_equal(hockey.phase, PHASE_PLAY);
}

TEST(each_lesson_shows_what_it_says)
{
    static const struct {
        int scored, conceded, walls;
    } shown[HOCKEY_LESSONS] = {
        [HOCKEY_LESSON_STRIKE] = {1, 0, 0}, [HOCKEY_LESSON_AIM] = {1, 0, 0},
        [HOCKEY_LESSON_BANK] = {1, 0, 1},   [HOCKEY_LESSON_MISS] = {0, 1, 0},
        [HOCKEY_LESSON_SWIPE] = {1, 0, 0},  [HOCKEY_LESSON_SWIPE_BANK] = {1, 0, 1}};
    assert_int_equal(game_lesson_count(&hockey_game), HOCKEY_LESSONS);
    for (int lesson = 0; lesson < HOCKEY_LESSONS; lesson++) {
        struct game_setup setup = setup_for(&hockey_game, 1, LEVEL_EASY, 0);
        struct hockey hockey;
        struct journey last = {0};
        bool has_hit = false;
        setup.lesson = lesson + 1;
        hockey_start(&hockey, &setup);
        while (hockey.tick < hockey_game.lessons[lesson].ticks && hockey.phase == PHASE_PLAY) {
            last = hockey.journey[0];
            has_hit = has_hit || last.hitter == 0;
            play_tick_quickly(&hockey, (struct game_input){0});
        }
        assert_int_equal(has_hit, lesson != HOCKEY_LESSON_MISS);
        assert_int_equal(hockey.score[0], shown[lesson].scored);
        assert_int_equal(hockey.score[1], shown[lesson].conceded);
        assert_int_equal(hockey.score[0] * last.walls, shown[lesson].walls);
    }
}

static bool roster_offers(award_set awards, struct point at, enum level wanted)
{
    struct hockey hockey = match_of(0, LEVEL_NORMAL, 1);
    struct game_view view = {.preview = true, .awards = awards};
    struct viewport window = {
        .visible = {10, 80, 380, 120}, .grain = PLACE(1, 1), .letter = PLACE(6, 10)};
    enum level level = ALL_LEVELS;
    return hockey_game.level_at(&hockey, &view, &window, at, &level) && level == wanted;
}

TEST(a_portrait_chooses_its_opponent_and_the_fifth_must_be_earned)
{
    const struct point middle = {200, 140};
    assert_true(roster_offers(0, (struct point){60, 110}, LEVEL_EASY));
    assert_true(roster_offers(0, (struct point){340, 163}, LEVEL_EXPERT));
    assert_false(roster_offers(hockey_game.master_needs >> 1, middle, LEVEL_MASTER));
    assert_true(roster_offers(hockey_game.master_needs, middle, LEVEL_MASTER));
}

TEST(a_tall_preview_keeps_its_opponents)
{
    struct hockey hockey = match_of(0, LEVEL_NORMAL, 1);
    struct game_view view = {.preview = true};
    for (int width = 360; width <= 600; width++) {
        struct viewport window = {
            .visible = {0, 0, width, 260}, .grain = PLACE(1, 1), .letter = PLACE(6, 10)};
        enum level level = ALL_LEVELS;
        assert_true(hockey_game.level_at(&hockey, &view, &window, (struct point){30, 60}, &level));
        assert_int_equal(level, LEVEL_EASY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_play_every_variant_to_its_end_by_real_goals),
        cmocka_unit_test(the_option_sets_the_goals_to_win),
        cmocka_unit_test(the_ladder_starts_with_pip_and_leads_to_the_fifth),
        cmocka_unit_test(a_ladder_lost_at_once_gives_the_score_and_no_count_of_wins),
        cmocka_unit_test(a_card_outlasts_mashing_for_long_enough_to_be_read),
        cmocka_unit_test(two_people_keep_a_tally_and_earn_nothing),
        cmocka_unit_test(a_win_earns_its_awards_and_offers_the_next_opponent),
        cmocka_unit_test(moving_to_stop_a_special_shot_earns_a_trophy),
        cmocka_unit_test(mashing_one_key_earns_no_trophy_for_a_shot),
        cmocka_unit_test(a_person_who_aims_soon_earns_every_trophy_for_a_shot),
        cmocka_unit_test(nothing_is_earned_once_a_guest_has_played_but_a_slip_is_forgiven),
        cmocka_unit_test(a_win_that_is_not_ranked_says_why),
        cmocka_unit_test(a_fine_goal_is_replayed_off_the_clock_until_something_is_pressed),
        cmocka_unit_test(each_lesson_shows_what_it_says),
        cmocka_unit_test(a_portrait_chooses_its_opponent_and_the_fifth_must_be_earned),
        cmocka_unit_test(a_tall_preview_keeps_its_opponents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
