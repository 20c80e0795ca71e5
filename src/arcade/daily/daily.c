#include "arcade/daily/daily.h"

#include <string.h>

#include "arcade/daily/file.h"

static void add_memory(void *contents, const void *how)
{
    const struct daily *daily = how;
    for (int i = 0; i < daily->log.span_count; i++) {
        daily_log_add_days(contents, daily->log.spans[i]);
    }
    for (int i = 0; i < daily->log.run_count; i++) {
        daily_log_add_run(contents, &daily->log.runs[i], daily->today);
    }
}

/* Makes a change to the file, if there is one, and takes up what is then in it. */
static void update_file(struct daily *daily, void (*change)(void *contents, const void *how))
{
    struct daily_log stored;
    struct failure failure;
    enum store_result result =
        store_update(daily->folder, &daily_format, &stored, change, daily, &failure);
    if (result == STORE_FAILED) {
        notices_add(daily->notices, "Daily runs cannot be saved", &failure);
        return;
    }
    if (result == STORE_SALVAGED) {
        notices_add(daily->notices, "Damaged daily runs were set aside", &failure);
    }
    daily->log = stored;
    daily->is_unsaved = false;
}

static bool counts_for_streak(const struct daily *daily)
{
    return !daily->for_visitors && strcmp(daily->rival.date.text, daily->today.text) == 0;
}

int daily_look_up(struct daily *daily, struct date today)
{
    update_file(daily, daily->is_unsaved ? add_memory : NULL);
    return daily->for_visitors ? 0 : daily_log_streak(&daily->log, today);
}

static void catch_up(struct daily *daily)
{
    int streak = daily_look_up(daily, daily->today);
    daily->streak = counts_for_streak(daily) ? streak : 0;
}

void daily_start(struct daily *daily, const struct game *game, struct game_setup *setup,
                 struct date today)
{
    daily_leave(daily);
    const struct variant *variant = &game->variants[setup->variant];
    daily->variant = variant->daily_point != NULL ? variant : NULL;
    daily->is_new_best = false;
    if (daily->variant == NULL) {
        return;
    }
    struct daily_run blank = {.date = daily->chosen.text[0] != '\0' ? daily->chosen : today};
    snprintf(blank.game, sizeof blank.game, "%s", game->name);
    setup->seed = (uint32_t)date_number(blank.date);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        daily->trails[seat].run = blank;
    }
    daily->today = today;
    daily->rival = blank;
    catch_up(daily);
    const struct daily_run *best = daily_log_best(&daily->log, &blank);
    if (best != NULL) {
        daily->rival = *best;
    }
}

void daily_start_seeded(struct daily *daily, const struct game *game, struct game_setup setup,
                        struct date today)
{
    uint32_t seed = setup.seed;
    daily_start(daily, game, &setup, today);
    if (setup.seed != seed) {
        daily_discard(daily);
    }
}

/* Ticks fall between the strides, so each height is read off the line from the last place. */
static void extend_trail(struct daily_trail *trail, struct point at)
{
    struct ghost *ghost = &trail->run.ghost;
    struct point from = trail->last.x > 0 ? trail->last : (struct point){-1, at.y};
    while (ghost->count < GHOST_LENGTH && ghost->count * GHOST_STRIDE <= at.x) {
        int past = ghost->count * GHOST_STRIDE - from.x;
        int height = from.y + (at.y - from.y) * past / (at.x - from.x);
        ghost->height[ghost->count++] = (int16_t)int_clamp(height, 0, INT16_MAX);
    }
    trail->last = at;
}

void daily_follow(struct daily *daily, const struct match *match)
{
    const struct game_report *report = &match->confirmed.report;
    for (int seat = 0; seat < MAX_PLAYERS && daily->variant != NULL; seat++) {
        struct daily_trail *trail = &daily->trails[seat];
        if (!match_has_local_person(match, seat)) {
            continue;
        }
        trail->run.points = report->score[seat];
        if (report->on_course[seat].x > trail->last.x) {
            extend_trail(trail, report->on_course[seat]);
        }
    }
    if (report->over) {
        daily_leave(daily);
    }
}

static struct label streak_label(const struct daily *daily, const char *before, const char *after)
{
    struct label label = {{0}};
    if (daily->streak > 1) {
        label_add(&label, before);
        label_add_number(&label, daily->streak, 1);
        label_add(&label, after);
    }
    return label;
}

static int best_points(const struct daily *daily)
{
    const struct daily_run *best = daily_log_best(&daily->log, &daily->rival);
    return best != NULL ? best->points : 0;
}

static void write_boast(struct daily *daily)
{
    const struct daily_run *course = &daily->rival;
    int points = best_points(daily);
    snprintf(daily->boast, sizeof daily->boast, "%s %s: %d %s%s%s. Try: ttycade --date %s %s\n",
             course->game, daily->variant->name, points, daily->variant->daily_point,
             points == 1 ? "" : "s", streak_label(daily, ", ", " days in a row").text,
             course->date.text, course->game);
}

static void keep_run(struct daily *daily, const struct daily_run *run)
{
    daily->is_new_best |= run->points > best_points(daily);
    daily->is_unsaved |= daily_log_add_run(&daily->log, run, daily->today);
    if (counts_for_streak(daily)) {
        daily->is_unsaved |=
            daily_log_add_days(&daily->log, (struct day_span){run->date, run->date});
    }
    catch_up(daily);
    write_boast(daily);
}

void daily_leave(struct daily *daily)
{
    for (struct daily_trail *trail = daily->trails; trail < daily->trails + MAX_PLAYERS; trail++) {
        if (trail->last.x > 0) {
            keep_run(daily, &trail->run);
            trail->last.x = 0;
        }
    }
}

void daily_discard(struct daily *daily)
{
    daily->variant = NULL;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        daily->trails[seat].last.x = 0;
    }
}

void daily_add_to_view(const struct daily *daily, struct game_view *view)
{
    if (daily->variant != NULL) {
        view->best = daily->rival.points;
        view->daily = (struct daily_view){
            .date = daily->rival.date.text, .ghost = &daily->rival.ghost, .streak = daily->streak};
    }
}

struct label daily_verdict(const struct daily *daily)
{
    struct label label = {{0}};
    if (daily->variant == NULL) {
        return label;
    }
    if (daily->is_new_best) {
        label_add(&label, "A NEW BEST!");
    } else {
        label_add(&label, "DAY'S BEST ");
        label_add_number(&label, best_points(daily), 1);
    }
    label_add(&label, streak_label(daily, "   ", " DAYS IN A ROW").text);
    return label;
}

void daily_print_boast(const struct daily *daily, FILE *to)
{
    if (!daily->for_visitors) {
        fputs(daily->boast, to);
    }
}

static void forget_runs(void *contents, const void *how)
{
    (void)how;
    ((struct daily_log *)contents)->run_count = 0;
}

void daily_erase(struct daily *daily)
{
    forget_runs(&daily->log, NULL);
    update_file(daily, forget_runs);
}
