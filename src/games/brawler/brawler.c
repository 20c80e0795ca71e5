#include "games/brawler/brawler.h"

#include "data/brawler/items.h"
#include "games/brawler/bot.h"
#include "games/brawler/fighter.h"
#include "games/brawler/lessons.h"
#include "games/brawler/lives.h"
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

static void reseat(void *state, int seat, enum occupant occupant, struct cues *cues)
{
    brawler_reseat(state, seat, occupant, cues);
}

static struct player_input play_bot(void *state, int seat)
{
    struct brawl *brawl = state;
    return brawl->lesson != 0 ? brawler_lesson_input(brawl) : brawler_bot_play(brawl, seat);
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

static struct next_game next_after_a_win(const struct brawl *brawl)
{
    static const char *const offers[LEVEL_COUNT] = {"TRY NORMAL", "TRY HARD", "TRY EXPERT", ""};
    return (struct next_game){.label = label_of(offers[brawl->level]),
                              .level = (enum level)int_min(brawl->level + 1, LEVEL_EXPERT)};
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
        report->next = next_after_a_win(brawl);
    } else {
        report->headline = label_of("GAME OVER");
        report->detail = label_of("Robots ");
        label_add_number(&report->detail, brawler_count_robots() - brawl->robots_left, 1);
        label_add(&report->detail, " of ");
        label_add_number(&report->detail, brawler_count_robots(), 1);
        report->badge =
            brawler_boss(brawl) != NULL ? &art_brawler_face_boss : &art_brawler_face_drone;
    }
    label_add(&report->detail, "   Score ");
    label_add_number(&report->detail, int_max(report->score[0], report->score[1]), 1);
}

/* Nobody slips away from a life that is being lost. */
static bool is_dying(const struct fighter *hero)
{
    return hero->state != STATE_ABSENT && hero->health == 0;
}

static void report(const void *state, struct game_report *report)
{
    const struct brawl *brawl = state;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        report->score[seat] = brawl->player[seat].score;
        report->points[seat] = brawl->player[seat].score;
        report->seat_locked[seat] = brawler_is_decided(brawl) || is_dying(&brawl->fighter[seat]);
    }
    report->awards = brawl->trophies;
    report->music = music_of(brawl);
    report->coop = report->score[0] > 0 && report->score[1] > 0;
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
    for (int seat = seating_first(brawl->seating); seat < seating_end(brawl->seating); seat++) {
        end = trace_row(end, &brawl->fighter[seat]);
    }
    tracer->table(tracer, "heroes", table, seating_players(brawl->seating), TRACE_COLUMNS);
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

/* clang-format off */
const struct game brawler_game = {
    .name = "brawler",
    .title = "BRAWLER",
    .variants = {{
        .name = "story",
        .summary = "Three streets, and then the Baron.",
        .rules = {"Beat 50 robots and their boss.", "Three quick punches knock one over.",
                  "See a ! mark? Step up or down.", "To kick: jump, then punch.",
                  "To throw: hit, walk in, punch.", "Break crates to find food."},
        .least_players = 1,
        .most_people = 2,
        .points_name = "SCORE",
    }},
    .awards = {
        [TROPHY_KNOCKDOWN] = {.name = "knockdown", .title = "KNOCKDOWN",
            .how = "Punch a robot three times quickly"},
        [TROPHY_SKITTLES] = {.name = "skittles", .title = "SKITTLES",
            .how = "Throw one robot into another"},
        [TROPHY_BREAKOUT] = {.name = "breakout", .title = "BREAKOUT",
            .how = "Jump while you are being hit"},
        [TROPHY_UNTOUCHED] = {.name = "untouched", .title = "UNTOUCHED",
            .how = "Beat a wave without being hit"},
        [TROPHY_STREET] = {.name = "street", .title = "CLEAN STREET",
            .how = "Clear the first street"},
        [TROPHY_CITY] = {.name = "city", .title = "CITY SAVED",
            .how = "Beat the Baron"},
        [TROPHY_ONE_COIN] = {.name = "one_coin", .title = "ONE COIN",
            .how = "Beat the Baron with no continue"},
    },
    .lessons = {
        [TEACH_PUNCH] = {.title = "PUNCH", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"Walk up to a robot and punch.", "Three quick hits knock it over."}},
        [TEACH_DODGE] = {.title = "DODGE", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"A mark means it is about to hit.", "Step up or down, and it misses."}},
        [TEACH_KICK] = {.title = "JUMP KICK", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"Jump, then punch in the air.", "One kick knocks a robot over."}},
        [TEACH_THROW] = {.title = "THROW", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"Hit a robot, then walk into it.", "Punch to throw it at the others."}},
        [TEACH_JUMP] = {.title = "JUMP", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"Some attacks cover the whole floor.", "Jump over them."}},
        [TEACH_ESCAPE] = {.title = "BREAK FREE", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"Being hit? Jump to spin free.", "It costs a little health."}},
    },
    .staging = {.keeps_width = true, .cell_steps = true},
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
    .reseat = reseat,
    .play_bot = play_bot,
    .step = step,
    .draw = draw,
    .report = report,
    .trace = trace,
};
/* clang-format on */
