#include "games/brawler/brawler.h"

#include "data/brawler/gear.h"
#include "games/brawler/bot.h"
#include "games/brawler/fighter.h"
#include "games/brawler/lessons.h"
#include "games/brawler/lives.h"
#include "games/brawler/poses.h"
#include "games/brawler/rules.h"
#include "games/brawler/score.h"
#include "games/brawler/street.h"
#include "games/brawler/view.h"

/* Longer than keyboards wait before they repeat, so that a held key walks without a stutter. */
#define WALK_TAP_TICKS MILLISECONDS(700)
#define LANE_TAP_TICKS 7
#define TRACE_COLUMNS 3
#define LONGEST_GLIDE FIX(60)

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

static struct vec locate(const struct viewport *view, int viewer, struct vec stage)
{
    (void)viewer;
    return brawler_locate(view, stage);
}

static int list_choices(const void *state, const struct game_view *view,
                        const struct viewport *window, struct game_choice choices[MAX_GAME_CHOICES])
{
    return brawler_list_choices(state, view, window, choices);
}

static const char *music_of(const struct brawl *brawl)
{
    if (brawl->phase != PHASE_PLAY && brawl->phase != PHASE_CHOICE &&
        !brawler_is_celebrating(brawl)) {
        return NULL;
    }
    return brawler_boss(brawl) != NULL ? "brawler.boss" : brawler_streets[brawl->street].music;
}

static struct next_game next_after_a_win(const struct brawl *brawl)
{
    static const char *const offers[LEVEL_EXPERT] = {"TRY NORMAL", "TRY HARD", "TRY EXPERT"};
    if (brawl->level == LEVEL_EXPERT) {
        return (struct next_game){label_of("TRY SURVIVAL"), BRAWLER_SURVIVAL, LEVEL_EXPERT};
    }
    return (struct next_game){label_of(offers[brawl->level]), BRAWLER_STORY,
                              (enum level)(brawl->level + 1)};
}

static void report_win(const struct brawl *brawl, struct game_report *report)
{
    static const struct sprite *const badges[] = {&art_brawler_grade_s, &art_brawler_grade_a,
                                                  &art_brawler_grade_b, &art_brawler_grade_c};
    static const char *const grades[] = {"Grade S  ", "Grade A  ", "Grade B  ", "Grade C  "};
    report->headline = label_of("CITY SAVED!");
    report->detail = label_of(grades[brawler_grade_of(brawl)]);
    label_add_time(&report->detail, brawl->played);
    report->badge = badges[brawler_grade_of(brawl)];
    report->ticks = brawl->played;
    report->next = next_after_a_win(brawl);
}

static void report_loss(const struct brawl *brawl, struct game_report *report)
{
    const struct fighter *boss = brawler_boss(brawl);
    report->headline = label_of("GAME OVER");
    report->badge = brawler_face_of(boss != NULL ? boss->kind : KIND_DRONE);
    if (brawl->variant == BRAWLER_SURVIVAL) {
        report->detail = label_of("Waves ");
        label_add_number(&report->detail, brawl->wave, 1);
        return;
    }
    report->detail = label_of("Robots ");
    label_add_number(&report->detail, brawler_count_robots() - brawl->robots_left, 1);
    label_add(&report->detail, " of ");
    label_add_number(&report->detail, brawler_count_robots(), 1);
}

static void report_ending(const struct brawl *brawl, struct game_report *report)
{
    (brawl->phase == PHASE_WON ? report_win : report_loss)(brawl, report);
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
        bool is_by_waves = brawl->variant == BRAWLER_SURVIVAL && report->score[seat] > 0;
        report->points[seat] = is_by_waves ? brawl->wave : report->score[seat];
        report->seat_locked[seat] = brawler_is_decided(brawl) || is_dying(&brawl->fighter[seat]);
    }
    report->awards = brawl->trophies;
    report->music = music_of(brawl);
    report->coop = brawl->player[0].has_helped && brawl->player[1].has_helped;
    report->over = brawler_is_over(brawl);
    if (report->over) {
        report_ending(brawl, report);
    }
}

static void list_movers(void *state, struct movers *movers)
{
    struct brawl *brawl = state;
    movers->longest_glide = LONGEST_GLIDE;
    movers_add(movers, &brawl->camera);
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        movers_add_place(movers, &brawl->fighter[i].at);
        movers_add(movers, &brawl->fighter[i].height);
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
    tracer->count(tracer, "wave", brawl->wave + 1);
}

/* clang-format off */
const struct game brawler_game = {
    .name = "brawler",
    .title = "BRAWLER",
    .variants = {
        [BRAWLER_STORY] = {
            .name = "story",
            .summary = "Three streets and three bosses.",
            .rules = {"Beat 50 robots and three bosses.", "Three quick punches knock one over.",
                      "See a ! mark? Step up or down.", "To throw: hit, walk in, punch.",
                      "Dodge a boss first, then hit it.", "Break crates to find food."},
            .least_players = 1,
            .most_people = 2,
            .points_name = "SCORE",
        },
        [BRAWLER_SURVIVAL] = {
            .name = "survival",
            .summary = "One life. The robots never stop.",
            .rules = {"Beat as many waves as you can.", "You start with only one life.",
                      "Pick a prize after each wave.", "Every fifth wave is a boss.",
                      "Cars hit robots as well as you."},
            .least_players = 1,
            .most_people = 2,
            .points_name = "WAVES",
        },
    },
    .options[BRAWLER_OPTION_HERO] = {
        .name = "hero", .values = {[KIND_HERO] = "rook", [KIND_JUNO] = "juno"},
        .meanings = {[KIND_HERO] = "Rook hits harder than Juno.",
                     [KIND_JUNO] = "Juno is quicker and reaches farther."},
    },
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
        [TROPHY_ALL_ROUNDER] = {.name = "all_rounder", .title = "ALL ROUNDER",
            .how = "Punch, kick and throw in one wave"},
        [TROPHY_SPLASH] = {.name = "splash", .title = "SPLASH",
            .how = "Knock a robot into the water"},
        [TROPHY_MATADOR] = {.name = "matador", .title = "MATADOR",
            .how = "Beat a boss without being hit"},
        [TROPHY_SURVIVOR] = {.name = "survivor", .title = "SURVIVOR",
            .how = "Last ten waves in survival"},
    },
    .lessons = {
        [TEACH_PUNCH] = {.title = "PUNCH", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"Walk up to a robot and punch.", "Three quick hits knock it over."}},
        [TEACH_DODGE] = {.title = "DODGE", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"A ! over a robot: it will hit you.", "Step up or down, and it misses."}},
        [TEACH_KICK] = {.title = "JUMP KICK", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"Jump, then punch in the air.", "Tall robots swat you out of the air."}},
        [TEACH_THROW] = {.title = "THROW", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"Hit a robot, then walk into it.", "Now punch, and you throw it."}},
        [TEACH_ESCAPE] = {.title = "BREAK FREE", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"Being hit? Jump to spin free.", "It costs a little health."}},
        [TEACH_WEAPON] = {.title = "WEAPONS", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"Walk over a pipe or a spanner.", "Punch to swing it or throw it."}},
        [TEACH_TRAFFIC] = {.title = "TRAFFIC", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"Marks on the ground? Step off them.", "The taxi hits robots too."}},
        [TEACH_LANE] = {.title = "STEP ASIDE", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"Blue arrow: a boss aims at you.", "Step up or down, and it misses."}},
        [TEACH_JUMP] = {.title = "JUMP", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"Green arrow up: a low attack.", "Jump over it."}},
        [TEACH_BACK] = {.title = "BACK AWAY", .ticks = BRAWLER_LESSON_TICKS,
            .text = {"Red cross: walk away from the boss.", "When it misses, go and hit it."}},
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
    .list_movers = list_movers,
    .locate = locate,
    .list_choices = list_choices,
};
/* clang-format on */
