#include "games/flappy/flappy.h"

#include "data/flappy/medals.h"
#include "games/flappy/bot.h"
#include "games/flappy/view.h"

static void start(void *state, const struct game_setup *setup)
{
    flappy_start(state, setup);
}

static void play_bots(void *state, struct game_input *input)
{
    flappy_play_bots(state, input);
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
    if (flappy_bird_count(game) == 1) {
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
    if (flappy_bird_count(game) > 1) {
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
    report->people = game->people;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        report->score[seat] = game->birds[seat].score;
    }
    report->music = "flappy";
    report->over = flappy_is_over(game);
    if (report->over) {
        report->headline = label_of(headline(game));
        report->detail = detail(game);
        report->points = flappy_top_score(game);
        report->badge = badges[flappy_medal(report->points)].sprite;
        report->badge_tint = badges[flappy_medal(report->points)].tint;
    }
}

static void trace(const void *state, struct tracer *tracer)
{
    const struct flappy *game = state;
    const struct bird *birds = game->birds;
    const fix places[] = {birds[0].at.x, birds[0].at.y, birds[1].at.x, birds[1].at.y};
    tracer->table(tracer, "birds", places, flappy_bird_count(game), 2);
    tracer->count(tracer, "flaps", game->flaps);
}

const struct game flappy_game = {
    .name = "flappy",
    .title = "FLAPPY",
    .rules = {"Flap to fly through the gaps.", "A pipe or the ground ends the run.",
              "Medals at 10, 20, 30 and 40 pipes.", "Two can race: most pipes wins."},
    .points_name = "PIPES",
    .controls = {.touch = TOUCH_TAP, .action_verb = "flap", .resume_countdown = true},
    .state_size = sizeof(struct flappy),
    .start = start,
    .play_bots = play_bots,
    .step = step,
    .draw = draw,
    .report = report,
    .trace = trace,
};
