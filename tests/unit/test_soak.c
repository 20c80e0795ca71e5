/* A day in the life of a kiosk: ten fingers mashing at random, between idle spells. */
#include <malloc.h>
#include <stdlib.h>
#include <unistd.h>

#include "kiosk/kiosk.h"
#include "tests/unit/arcade_rig.h"

#define HOUR SAMPLE(SECONDS(60 * 60))
#define DAY (24 * HOUR)
#define FINGERS 10
#define DRAWN_EVERY 199 /* ticks */
#define IDLE_SECONDS 30
#define LONGEST_RETURN SECONDS(IDLE_SECONDS + 10)

/* NOLINTBEGIN(bugprone-reserved-identifier): the names are the linker's and the sanitizer's. */
static int allocations;
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

static size_t bytes_in_use(void)
{
    bool sanitized = __sanitizer_get_current_allocated_bytes != NULL;
    return sanitized ? __sanitizer_get_current_allocated_bytes() : mallinfo2().uordblks;
}
/* NOLINTEND(bugprone-reserved-identifier) */

struct day {
    struct arcade *arcade;
    struct rng rng;
    int tick;
    bool down[FINGERS];
    fix highest; /* that the visitor reaches */
    int ticks_played, ticks_asleep;
};

static microseconds time_of(const struct day *day)
{
    return (microseconds)day->tick * MICROSECONDS_PER_SECOND / TICKS_PER_SECOND;
}

static void pass_tick(struct day *day)
{
    struct arcade *arcade = day->arcade;
    int allocated = allocations;
    arcade_tick(arcade, time_of(day));
    arcade->ui.cues.count = 0;
    if (++day->tick % DRAWN_EVERY == 0 && !arcade->ui.asleep) {
        arcade_show(arcade);
    }
    if ((void *)stack_top(&arcade->ui.stack) == play_find(&arcade->ui)) {
        assert_int_equal(allocations, allocated);
        day->ticks_played++;
    }
    day->ticks_asleep += arcade->ui.asleep;
    assert_false(arcade->ui.quit);
    assert_false(arcade_is_in(arcade, "owner"));
}

static void touch(struct day *day, int finger, enum event_kind kind)
{
    struct vec at = {.x = rng_between(&day->rng, 0, FIX_ONE)};
    at.y = rng_between(&day->rng, day->highest, FIX_ONE);
    day->down[finger] = kind != EVENT_TOUCH_UP;
    arcade_event(day->arcade,
                 &(struct event){.kind = kind, .id = finger, .at = at, .time = time_of(day)});
}

/* Each visitor has a pace of their own. Those too small to reach the pause button finish their
 * games. Some leave a finger, or a sticky sweet, on the glass. */
static void mash(struct day *day, int ticks)
{
    int pace = rng_between(&day->rng, 2, 100);
    day->highest = rng_chance(&day->rng, 50) ? FIX_ONE / 5 : 0;
    for (int i = 0; i < ticks; i++) {
        int finger = rng_between(&day->rng, 0, FINGERS - 1);
        if (rng_chance(&day->rng, pace)) {
            enum event_kind held = rng_chance(&day->rng, 50) ? EVENT_TOUCH_MOVE : EVENT_TOUCH_UP;
            touch(day, finger, day->down[finger] ? held : EVENT_TOUCH_DOWN);
        }
        pass_tick(day);
    }
    for (int finger = 0; finger < FINGERS; finger++) {
        if (day->down[finger] && rng_chance(&day->rng, 90)) {
            touch(day, finger, EVENT_TOUCH_UP);
        }
    }
}

/* One who picks a game and taps to a steady beat, which earns scores in Flappy. */
static void tap_steadily(struct day *day, int ticks)
{
    const int beat = 35;
    touch(day, 0, EVENT_TOUCH_DOWN);
    day->arcade->preferences.current.game = rng_between(&day->rng, 0, game_count - 1);
    for (int i = 0; i < ticks; i++) {
        if (i % beat == 0) {
            touch(day, 0, EVENT_TOUCH_UP);
            touch(day, 0, EVENT_TOUCH_DOWN);
        }
        pass_tick(day);
    }
}

static void assert_same_settings(const struct settings *a, const struct settings *b)
{
    const struct setting_table *table = setting_table();
    for (const struct setting *at = table->row; at < table->row + table->count; at++) {
        assert_string_equal(setting_format(at, a).text, setting_format(at, b).text);
    }
}

static void stand_idle(struct day *day, int ticks, const struct settings *settings)
{
    for (int i = 0; i < LONGEST_RETURN; i++) {
        pass_tick(day);
    }
    assert_true(arcade_is_in(day->arcade, "attract"));
    assert_same_settings(&day->arcade->preferences.current, settings);
    for (int i = 0; i < ticks; i++) {
        pass_tick(day);
    }
}

/* The folder can be removed only if nothing but scores, ghosts and play counts was saved. */
static void remove_state(const char *folder)
{
    static const char *const files[] = {"scores", "today", "daily", "plays"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        char path[PATH_MAX + sizeof "/scores"];
        snprintf(path, sizeof path, "%s/%s", folder, files[i]);
        bool may_be_absent = strcmp(files[i], "daily") == 0; /* if nobody came upon that course */
        assert_true(unlink(path) == 0 || may_be_absent);
    }
    assert_int_equal(rmdir(folder), 0);
}

TEST(a_day_of_mashing_changes_nothing_but_the_scores)
{
    struct settings settings = settings_default();
    settings.idle_seconds = IDLE_SECONDS;
    settings.sleep_minutes = 2;
    assert_true(setting_parse(SETTING(pin), &settings, "47210386"));
    struct day day = {.rng = rng_seeded(1)};
    char folder[] = P_tmpdir "/ttycade-soak-XXXXXX";
    assert_non_null(mkdtemp(folder));
    day.arcade = arcade_on_panel((struct size){800, 480}, settings, folder);
    day.arcade->daily.chosen = (struct date){"2026-01-01"};
    struct kiosk kiosk;
    day.arcade->preferences.for_visitors = true;
    day.arcade->scoreboard.for_visitors = true;
    day.arcade->progress.for_visitors = true;
    kiosk_supervise(&kiosk, day.arcade, NULL);

    size_t settled = 0;
    while (day.tick < DAY) {
        tap_steadily(&day, rng_between(&day.rng, 0, SECONDS(60)));
        mash(&day, rng_between(&day.rng, SECONDS(1), SECONDS(3 * 60)));
        stand_idle(&day, rng_between(&day.rng, 0, SECONDS(25 * 60)), &settings);
        settled = day.tick < DAY / 4 ? bytes_in_use() : settled;
    }
    assert_between(bytes_in_use(), 0, settled);
    printf("%d minutes played, %d asleep, %d scores\n", day.ticks_played / SECONDS(60),
           day.ticks_asleep / SECONDS(60), day.arcade->scoreboard.scores.count);
    assert_true(day.ticks_played > HOUR && day.ticks_asleep > HOUR);
    assert_true(allocations > 0);
    remove_state(folder);
    arcade_discard(day.arcade);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_day_of_mashing_changes_nothing_but_the_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
