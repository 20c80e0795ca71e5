#include "games/brawler/brawler.h"

#include "data/brawler/items.h"
#include "games/brawler/bot.h"
#include "games/brawler/fighter.h"
#include "games/brawler/rules.h"
#include "games/brawler/street.h"
#include "games/brawler/view.h"

/* Longer than keyboards wait before they repeat, so that a held key walks without a stutter. */
#define WALK_TAP_TICKS MILLISECONDS(700)
#define LANE_TAP_TICKS 7
#define TRACE_COLUMNS 3

static void start(void *state, const struct game_setup *setup)
{
    brawler_start(state, setup);
}

static void play_bots(void *state, struct game_input *input)
{
    struct brawl *brawl = state;
    for (int seat = brawl->people; seat < brawl->heroes; seat++) {
        input->player[seat] = brawler_bot_play(brawl, seat);
    }
}

static void step(void *state, const struct game_input *input, struct cues *cues)
{
    brawler_step(state, input, cues);
}

static void draw(const void *state, const struct game_view *view, struct surface *surface)
{
    brawler_draw(state, view, surface);
}

static const char *music_of(const struct brawl *brawl)
{
    if (brawl->phase != PHASE_PLAY && !brawler_is_celebrating(brawl)) {
        return NULL;
    }
    return brawler_boss(brawl) != NULL ? "brawler.boss" : brawler_streets[brawl->street].music;
}

static void report_ending(const struct brawl *brawl, struct game_report *report)
{
    if (brawl->phase == PHASE_WON) {
        report->headline = label_of("CITY SAVED!");
        report->detail = label_of("Time ");
        label_add_time(&report->detail, brawl->played);
        report->badge = &art_brawler_face_hero;
        report->badge_tint = ramp_of_player(report->score[1] > report->score[0]);
        report->ticks = brawl->played;
    } else {
        report->headline = label_of("GAME OVER");
        report->detail = label_of("Robots ");
        label_add_number(&report->detail, brawler_count_robots() - brawl->robots_left, 1);
        label_add(&report->detail, " of ");
        label_add_number(&report->detail, brawler_count_robots(), 1);
        report->badge =
            brawler_boss(brawl) != NULL ? &art_brawler_face_boss : &art_brawler_face_drone;
    }
    report->points = int_max(report->score[0], report->score[1]);
    label_add(&report->detail, "   Score ");
    label_add_number(&report->detail, report->points, 1);
}

static void report(const void *state, struct game_report *report)
{
    const struct brawl *brawl = state;
    report->people = brawl->people;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        report->score[seat] = brawl->player[seat].score;
    }
    report->music = music_of(brawl);
    report->decided = brawler_is_decided(brawl);
    report->over = brawler_is_over(brawl);
    if (report->over) {
        report_ending(brawl, report);
    }
}

static fix *trace_row(fix *row, const struct fighter *fighter)
{
    row[0] = fighter->at.x;
    row[1] = fighter->at.y;
    row[2] = FIX(fighter->health);
    return row + TRACE_COLUMNS;
}

static void trace(const void *state, struct tracer *tracer)
{
    const struct brawl *brawl = state;
    fix table[MAX_FIGHTERS * TRACE_COLUMNS];
    fix *end = table;
    for (int seat = 0; seat < brawl->heroes; seat++) {
        end = trace_row(end, &brawl->fighter[seat]);
    }
    tracer->table(tracer, "heroes", table, brawl->heroes, TRACE_COLUMNS);
    tracer->count(tracer, "robots", brawl->robots_left);

    end = table;
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        if (fighter_is_alive(&brawl->fighter[i])) {
            end = trace_row(end, &brawl->fighter[i]);
        }
    }
    tracer->table(tracer, "foes", table, (int)(end - table) / TRACE_COLUMNS, TRACE_COLUMNS);
    tracer->count(tracer, "street", brawl->street + 1);
}

const struct game brawler_game = {
    .name = "brawler",
    .title = "BRAWLER",
    .rules = {"Scrap 50 robots and their Baron.", "At a ! change lane, but jump a slam.",
              "Three punches in a row floor one.", "Throw: punch, walk into it, punch.",
              "Kick: jump, punch. Crates hold food.", "Escape: jump while being hit."},
    .points_name = "SCORE",
    .staging = {.keeps_width = true, .cell_steps = 3},
    .controls =
        {
            .touch = TOUCH_STICK,
            .move_verb = "move",
            .action_verb = "punch",
            .jump_verb = "jump",
            .tap_ticks = {WALK_TAP_TICKS, LANE_TAP_TICKS},
            .buttons_halt = true,
        },
    .state_size = sizeof(struct brawl),
    .start = start,
    .play_bots = play_bots,
    .step = step,
    .draw = draw,
    .report = report,
    .trace = trace,
};
