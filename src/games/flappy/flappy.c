#include "games/flappy/flappy.h"

#include "data/flappy/medals.h"
#include "games/flappy/bot.h"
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
    int lead = game->birds[0].score - game->birds[1].score;
    if (!flappy_is_race(game)) {
        return "GAME OVER";
    }
    if (lead == 0) {
        return "A DEAD HEAT";
    }
    return lead > 0 ? "PLAYER 1 WINS" : "PLAYER 2 WINS";
}

static struct label detail(const struct flappy *game)
{
    int score = flappy_top_score(game);
    struct label label = label_of_number(score, 1);
    if (flappy_is_race(game)) {
        label_add(&label, " TO ");
        label_add_number(&label, int_min(game->birds[0].score, game->birds[1].score), 1);
    } else {
        label_add(&label, score == 1 ? " PIPE" : " PIPES");
    }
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

static void report(const void *state, struct game_report *report)
{
    static const struct {
        const struct sprite *sprite;
        const struct ramp *tint;
    } badges[MEDAL_COUNT] = {
        [MEDAL_BRONZE] = {&art_flappy_bronze, &ramp_bronze},
        [MEDAL_SILVER] = {&art_flappy_silver, &ramp_steel},
        [MEDAL_GOLD] = {&art_flappy_gold, &ramp_gold},
        [MEDAL_PLATINUM] = {&art_flappy_platinum, &ramp_teal},
    };
    const struct flappy *game = state;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        report->score[seat] = game->birds[seat].score;
        report->points[seat] = game->birds[seat].score;
        report->seat_locked[seat] = game->started > 0;
    }
    report->music = "flappy";
    report->over = flappy_is_over(game);
    if (report->over) {
        report->headline = label_of(headline(game));
        report->detail = detail(game);
        enum medal medal = flappy_medal(flappy_top_score(game));
        report->badge = badges[medal].sprite;
        report->badge_tint = badges[medal].tint;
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
    }},
    .controls = {.touch = TOUCH_TAP, .action_verb = "flap", .resume_countdown = true},
    .state_size = sizeof(struct flappy),
    .start = start,
    .reseat = reseat,
    .play_bot = play_bot,
    .step = step,
    .draw = draw,
    .report = report,
    .trace = trace,
};
