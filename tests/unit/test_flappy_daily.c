/* The daily course, with real matches and a real file, on days that the test chooses. */
#include <stdlib.h>
#include <unistd.h>

#include "arcade/daily/daily.h"
#include "backends/raster/cell_canvas.h"
#include "games/flappy/awards.h"
#include "games/flappy/bot.h"
#include "tests/unit/flappy_support.h"

static char folder[] = "/tmp/test_flappy_daily-XXXXXX";
static char path[sizeof folder + sizeof "/daily"];
static struct notices notices;
static struct daily daily;
static struct match match;
static const struct flappy *const game = (const struct flappy *)match.now.state;

static struct date date(const char *text)
{
    struct date parsed;
    assert_true(date_parse(text, &parsed));
    return parsed;
}

static void restart_program(void)
{
    daily = (struct daily){.folder = folder, .notices = &notices};
}

static void start_as(const char *today, struct game_setup setup)
{
    setup.variant = FLAPPY_DAILY;
    daily_start(&daily, &flappy_game, &setup, date(today));
    match_start(&match, &flappy_game, setup);
}

static void start(const char *today)
{
    start_as(today, setup_for(&flappy_game, 1, LEVEL_NORMAL, 1));
}

static void play_tick(struct player_input first, struct player_input second)
{
    struct cues cues = {0};
    match_play(&match, (struct tick_records){{record_pack(first), record_pack(second)}}, &cues);
    daily_follow(&daily, &match);
}

/* A person who flaps when the bot would. */
static void fly_a_tick(int seat)
{
    struct flappy copy = *game;
    struct player_input input[MAX_PLAYERS] = {{0}};
    input[seat] = flappy_bot_play(&copy, seat);
    play_tick(input[0], input[1]);
}

static void fly(int seat, int pipes)
{
    while (game->birds[seat].score < pipes) {
        fly_a_tick(seat);
        assert_false(bird_has_crashed(&game->birds[seat]));
    }
}

static void let_fall(void)
{
    while (!match.confirmed.report.over) {
        play_tick((struct player_input){0}, (struct player_input){0});
    }
}

static void play(const char *today, int pipes)
{
    start(today);
    fly(0, pipes);
    let_fall();
}

/* As a program that has just been started would show it. */
static struct game_view view_on(const char *today)
{
    struct game_view view = {0};
    restart_program();
    start(today);
    daily_add_to_view(&daily, &view);
    return view;
}

TEST(the_date_alone_decides_the_course)
{
    start("2026-12-31");
    struct flappy first = *game;
    start_as("2026-12-31", setup_for(&flappy_game, 99, LEVEL_EXPERT, 1));
    assert_memory_equal(game, &first, sizeof first);
    start("2027-01-01");
    assert_memory_not_equal(game->pipes, first.pipes, sizeof first.pipes);
    daily.chosen = date("2026-12-31");
    start("2027-01-01");
    assert_memory_equal(game, &first, sizeof first);
}

TEST(the_ghost_is_where_the_best_run_was_however_long_either_waited)
{
    play("2026-03-01", 3);
    play("2026-03-01", 11);
    assert_true(daily.is_new_best);
    assert_true(match.confirmed.report.awards >> FLAPPY_EARLY_BIRD & 1);
    play("2026-03-01", 5);
    assert_string_equal(daily_verdict(&daily).text, "DAY'S BEST 11");

    struct game_view view = view_on("2026-03-01");
    assert_int_equal(view.best, 11);
    for (int i = 0; i < 77; i++) {
        play_tick((struct player_input){0}, (struct player_input){0});
    }
    int compared = 0;
    while (game->birds[0].score < 11) {
        fly_a_tick(0);
        struct point at = match.report.on_course[0];
        if (at.x > 0 && at.x % GHOST_STRIDE == 0) {
            assert_true(abs(view.daily.ghost->height[at.x / GHOST_STRIDE] - at.y) <= 4);
            compared++;
        }
    }
    assert_true(compared > 20);
    assert_int_equal(view_on("2026-03-02").daily.ghost->count, 0);
}

TEST(a_run_that_is_left_counts_but_not_what_a_bot_adds)
{
    start("2026-03-01");
    fly(0, 2);
    start("2026-03-01");
    assert_int_equal(daily.rival.points, 2);

    fly(0, 4);
    play_tick((struct player_input){.leave = true}, (struct player_input){0});
    let_fall();
    assert_true(game->birds[0].score > 40);
    assert_int_equal(view_on("2026-03-01").best, 4);
}

TEST(the_winner_of_a_race_leaves_the_ghost)
{
    start_as("2026-03-01", setup_for(&flappy_game, 1, LEVEL_NORMAL, 2));
    fly(1, 6);
    let_fall();
    assert_int_equal(view_on("2026-03-01").best, 6);
}

TEST(a_very_long_run_keeps_its_points_and_the_start_of_its_ghost)
{
    start("2026-03-01");
    play_tick((struct player_input){.action = true}, (struct player_input){0});
    while (game->birds[0].score < 500) {
        steer((struct flappy *)match.now.state, 0);
        fly_a_tick(0);
    }
    daily_leave(&daily);
    struct game_view view = view_on("2026-03-01");
    assert_int_equal(view.best, 500);
    assert_int_equal(view.daily.ghost->count, GHOST_LENGTH);
}

TEST(a_streak_crosses_a_leap_day_and_ends_when_a_whole_day_is_missed)
{
    play("2028-02-28", 1);
    play("2028-02-29", 1);
    play("2028-02-29", 1);
    assert_int_equal(view_on("2028-03-01").daily.streak, 2);
    play("2028-03-01", 1);
    assert_string_equal(daily_verdict(&daily).text, "A NEW BEST!   3 DAYS IN A ROW");
    assert_int_equal(view_on("2028-03-02").daily.streak, 3);
    assert_int_equal(view_on("2028-03-03").daily.streak, 0);
    play("2028-03-03", 1);
    assert_int_equal(daily.streak, 1);
}

TEST(another_days_course_neither_forges_nor_breaks_a_streak)
{
    play("2026-03-01", 1);
    play("2026-03-03", 7);
    for (int day = 1; day <= 3 * MAX_DAILY_RUNS; day++) {
        snprintf(daily.chosen.text, DATE_CAPACITY, "2026-03-%02d", day);
        play("2026-03-03", 1);
        assert_int_equal(daily.streak, day == 3);
    }
    struct game_view view = view_on("2026-03-03");
    assert_int_equal(view.daily.streak, 1);
    assert_int_equal(view.best, 7);
}

TEST(a_clock_that_is_wrong_for_a_while_spoils_no_streak)
{
    play("2026-03-01", 1);
    play("2026-03-02", 1);
    play("1970-01-01", 1);
    play("2099-01-01", 1);
    play("2026-03-01", 1);
    play("2026-03-03", 1);
    assert_int_equal(view_on("2026-03-03").daily.streak, 3);
}

TEST(stray_days_past_the_limit_push_out_only_the_oldest)
{
    struct date day = date("2026-03-01");
    for (int year = 1900; year < 1900 + 2 * MAX_DAY_SPANS; year++) {
        snprintf(day.text, DATE_CAPACITY, "%d-03-01", year);
        assert_true(daily_log_add_days(&daily.log, (struct day_span){day, day}));
    }
    assert_int_equal(daily.log.span_count, MAX_DAY_SPANS);
    assert_int_equal(daily_log_streak(&daily.log, day), 1);
}

TEST(two_instances_keep_each_others_runs)
{
    static struct daily slow;
    start("2026-03-02");
    fly(0, 2);
    slow = daily;
    restart_program();
    play("2026-03-01", 3);
    play("2026-03-02", 5);
    daily_leave(&slow);
    assert_int_equal(view_on("2026-03-01").best, 3);
    assert_int_equal(view_on("2026-03-02").best, 5);
}

TEST(what_cannot_be_saved_goes_in_with_the_next_save)
{
    daily.folder = "";
    play("2026-03-01", 3);
    start("2026-03-01");
    assert_int_equal(daily.rival.points, 3);
    assert_string_equal(notices.passing.text, "Daily runs cannot be saved");
    daily.folder = folder;
    play("2026-03-02", 1);
    assert_int_equal(view_on("2026-03-01").best, 3);
    assert_int_equal(view_on("2026-03-02").daily.streak, 2);
}

static int count_ghosts(const struct game_view *view)
{
    static struct cell_canvas cells;
    assert_true(cell_canvas_resize(&cells, (struct size){80, 24}));
    match_draw(&match, view, cell_canvas_begin(&cells, flappy_game.staging));
    int eyes = 0;
    for (int i = 0; i < 80 * 24; i++) {
        const struct cell *cell = &cells.cells[i];
        eyes += cell->ink == COLOUR_SKY && (cell->glyph == 'o' || cell->glyph == 'x');
    }
    cell_canvas_free(&cells);
    return eyes / 2;
}

TEST(the_ghost_leads_the_way_and_is_left_behind)
{
    struct game_view view = view_on("2026-03-01");
    assert_int_equal(count_ghosts(&view), 0);
    play("2026-03-01", 4);
    view = view_on("2026-03-01");
    assert_int_equal(count_ghosts(&view), 1);
    fly(0, 2);
    assert_int_equal(count_ghosts(&view), 1);
    fly(0, 6);
    assert_int_equal(count_ghosts(&view), 0);
}

static int forget_all(void **state)
{
    (void)state;
    unlink(path);
    restart_program();
    return 0;
}

#define FRESH(test) cmocka_unit_test_setup_teardown(test, forget_all, forget_all)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FRESH(the_date_alone_decides_the_course),
        FRESH(the_ghost_is_where_the_best_run_was_however_long_either_waited),
        FRESH(a_run_that_is_left_counts_but_not_what_a_bot_adds),
        FRESH(the_winner_of_a_race_leaves_the_ghost),
        FRESH(a_very_long_run_keeps_its_points_and_the_start_of_its_ghost),
        FRESH(a_streak_crosses_a_leap_day_and_ends_when_a_whole_day_is_missed),
        FRESH(another_days_course_neither_forges_nor_breaks_a_streak),
        FRESH(a_clock_that_is_wrong_for_a_while_spoils_no_streak),
        FRESH(stray_days_past_the_limit_push_out_only_the_oldest),
        FRESH(two_instances_keep_each_others_runs),
        FRESH(what_cannot_be_saved_goes_in_with_the_next_save),
        FRESH(the_ghost_leads_the_way_and_is_left_behind),
    };
    if (mkdtemp(folder) == NULL) {
        return EXIT_FAILURE;
    }
    snprintf(path, sizeof path, "%s/daily", folder);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rmdir(folder);
    return failures;
}
