#include "games/flappy/flappy.h"

#include "data/flappy/medals.h"
#include "games/flappy/awards.h"
#include "games/flappy/bot.h"
#include "games/flappy/course.h"
#include "games/flappy/lessons.h"
#include "games/flappy/view.h"

static void start(void *state, const struct game_setup *setup)
{
    flappy_start(state, setup);
}

static void reseat(void *state, int seat, enum occupant occupant, struct cues *cues)
{
    (void)cues;
    flappy_reseat(state, seat, occupant);
}

static struct player_input play_bot(void *state, int seat)
{
    return flappy_bot_play(state, seat);
}

static void step(void *state, const struct game_input *input, struct cues *cues)
{
    flappy_step(state, input, cues);
}

static void draw(const void *state, const struct game_view *view, struct surface *surface)
{
    flappy_draw(state, view, surface);
}

static const char *headline(const struct flappy *game)
{
    if (!flappy_is_race(game)) {
        return "GAME OVER";
    }
    if (flappy_leader(game) == NO_SEAT) {
        return "A DEAD HEAT";
    }
    return flappy_leader(game) == 0 ? "PLAYER 1 WINS" : "PLAYER 2 WINS";
}

static struct label race_detail(const struct flappy *game)
{
    struct label label = label_of("PIPES ");
    label_add_number(&label, game->birds[0].score, 1);
    label_add(&label, "-");
    label_add_number(&label, game->birds[1].score, 1);
    if (flappy_has_tally(game)) {
        label_add(&label, ", ");
        label_add(&label, flappy_tally(game).text);
    }
    return label;
}

static struct label solo_detail(const struct flappy *game)
{
    int score = flappy_top_score(game);
    struct label label = label_of_number(score, 1);
    label_add(&label, score == 1 ? " PIPE" : " PIPES");
    enum medal medal = flappy_medal(score);
    if (medal == MEDAL_NONE) {
        label_add(&label, " - FIRST MEDAL AT ");
        label_add_number(&label, flappy_tuning.pipes_a_medal, 1);
    } else {
        label_add(&label, " - ");
        label_add(&label, flappy_medal_name(medal));
        label_add(&label, " MEDAL");
    }
    return label;
}

/* Most runs are short, and after those one press must be a retry. */
static struct next_game next_game(const struct flappy *game)
{
    static const char *const labels[LEVEL_COUNT] = {
        [LEVEL_NORMAL] = "TRY NORMAL", [LEVEL_HARD] = "TRY HARD", [LEVEL_EXPERT] = "TRY EXPERT"};
    bool has_gold = (game->awards >> FLAPPY_GOLD & 1) != 0;
    if (!has_gold || flappy_is_race(game) || game->variant != FLAPPY_ENDLESS ||
        game->level == LEVEL_EXPERT) {
        return (struct next_game){0};
    }
    enum level level = game->level + 1;
    return (struct next_game){label_of(labels[level]), FLAPPY_ENDLESS, level};
}

static void report_ending(const struct flappy *game, struct game_report *report)
{
    report->headline = label_of(headline(game));
    report->detail = flappy_is_race(game) ? race_detail(game) : solo_detail(game);
    report->next = next_game(game);
    enum medal medal = flappy_medal(flappy_top_score(game));
    if (medal != MEDAL_NONE) {
        const struct award *award = &flappy_game.awards[flappy_award_of(medal)];
        report->badge = award->sprite;
        report->badge_tint = award->tint;
    }
}

static struct point place_on_course(const struct flappy *game, int seat)
{
    const struct bird *bird = &game->birds[seat];
    if (!game->started || !seat_is_taken(game->seating, seat) || bird_has_crashed(bird)) {
        return (struct point){0, 0};
    }
    return (struct point){(int)((flappy_flown(game) + bird->at.x) / FIX_ONE),
                          fix_round(bird->at.y)};
}

static void report(const void *state, struct game_report *report)
{
    const struct flappy *game = state;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        report->score[seat] = game->birds[seat].score;
        report->points[seat] = game->birds[seat].score;
        report->seat_locked[seat] = game->started > 0;
        report->tally[seat] = flappy_wins(game, seat);
        report->on_course[seat] = place_on_course(game, seat);
    }
    report->awards = game->awards;
    report->music = "flappy";
    report->over = flappy_is_over(game);
    if (report->over) {
        report_ending(game, report);
    }
}

static void list_movers(void *state, struct movers *movers)
{
    struct flappy *game = state;
    movers->longest_glide = FIX(flappy_tuning.sky) / 3;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        movers_add_place(movers, &game->birds[seat].at);
    }
}

static void trace(const void *state, struct tracer *tracer)
{
    const struct flappy *game = state;
    const struct bird *birds = game->birds;
    const fix places[] = {birds[0].at.x, birds[0].at.y, birds[1].at.x, birds[1].at.y};
    tracer->table(tracer, "birds", places + 2 * seating_first(game->seating),
                  seating_players(game->seating), 2);
    tracer->count(tracer, "flaps", game->flaps);
}

/* clang-format off */
const struct game flappy_game = {
    .name = "flappy",
    .title = "FLAPPY",
    .variants = {{
        .name = "endless",
        .summary = "Fly as far as you can.",
        .rules = {"Flap to fly through the gaps.", "A pipe or the ground ends the run.",
                  "Medals at 10, 20, 30 and 40 pipes.", "Two can race: most pipes wins."},
        .least_players = 1,
        .most_people = 2,
        .points_name = "PIPES",
    }, {
        .name = "daily",
        .summary = "The same pipes for everyone today.",
        .rules = {"Everyone gets the same pipes today.", "The ghost is the day's best run.",
                  "It cannot hurt you. Fly past it!", "There are new pipes every day.",
                  "The level makes no difference."},
        .ignores_level = true,
        .least_players = 1,
        .most_people = 2,
        .daily_point = "pipe",
    }},
    .awards = {
        [FLAPPY_BRONZE] = {.name = "bronze", .title = "BRONZE", .how = "Pass 10 pipes",
            .sprite = &art_flappy_bronze, .tint = &ramp_bronze},
        [FLAPPY_SILVER] = {.name = "silver", .title = "SILVER", .how = "Pass 20 pipes",
            .sprite = &art_flappy_silver, .tint = &ramp_steel},
        [FLAPPY_GOLD] = {.name = "gold", .title = "GOLD", .how = "Pass 30 pipes",
            .sprite = &art_flappy_gold, .tint = &ramp_gold},
        [FLAPPY_PLATINUM] = {.name = "platinum", .title = "PLATINUM", .how = "Pass 40 pipes",
            .sprite = &art_flappy_platinum, .tint = &ramp_teal},
        [FLAPPY_FIRST_GAP] = {.name = "first_gap", .title = "FIRST FLIGHT",
            .how = "Fly through a gap"},
        [FLAPPY_SKYDIVER] = {.name = "skydiver", .title = "SKYDIVER",
            .how = "Fall a long way, then pass a pipe"},
        [FLAPPY_STEADY] = {.name = "steady", .title = "STEADY WINGS",
            .how = "Keep well clear of 5 pipes in a row"},
        [FLAPPY_CLASSIC] = {.name = "classic", .title = "TIGHT SQUEEZE",
            .how = "Pass 10 pipes on hard or expert"},
        [FLAPPY_EARLY_BIRD] = {.name = "early_bird", .title = "EARLY BIRD",
            .how = "Pass 10 pipes of a daily course"},
    },
    .lessons = {
        [FLAPPY_TEACH_FLAP] = {.title = "FLAP", .ticks = 250,
            .text = {"Each flap lifts the bird a little.", "Keep flapping, or it falls."}},
        [FLAPPY_TEACH_GAPS] = {.title = "THE GAPS", .ticks = 320,
            .text = {"Fly through each gap for a point.", "Flap just above the bottom pipe."}},
        [FLAPPY_TEACH_CRASH] = {.title = "OUCH!", .ticks = 190,
            .text = {"Do not touch a pipe or the ground.", "One bump and the game is over."}},
        [FLAPPY_TEACH_CLIMB] = {.title = "GOING UP", .ticks = 250,
            .text = {"Is the next gap higher?", "Flap quickly to climb."}},
        [FLAPPY_TEACH_DIVE] = {.title = "GOING DOWN", .ticks = 250,
            .text = {"Is the next gap lower?", "Wait, and let the bird fall."}},
    },
    .controls = {.touch = TOUCH_TAP, .action_verb = "flap", .resume_countdown = true},
    .state_size = sizeof(struct flappy),
    .start = start,
    .reseat = reseat,
    .play_bot = play_bot,
    .step = step,
    .draw = draw,
    .report = report,
    .trace = trace,
    .list_movers = list_movers,
};
/* clang-format on */
