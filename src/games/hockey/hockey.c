#include "games/hockey/hockey.h"

#include "data/hockey.h"
#include "games/hockey/bot.h"
#include "games/hockey/rules.h"
#include "games/hockey/view.h"

/* One press of a key that has no release moves a mallet by about its own width. */
#define TAP_TICKS 7

static void start(void *state, const struct game_setup *setup)
{
    hockey_start(state, setup);
}

static void reseat(void *state, int seat, enum occupant occupant, struct cues *cues)
{
    (void)cues;
    hockey_reseat(state, seat, occupant);
}

static struct player_input play_bot(void *state, int seat)
{
    return hockey_bot_play(state, seat);
}

static void step(void *state, const struct game_input *input, struct cues *cues)
{
    hockey_step(state, input, cues);
}

static void draw(const void *state, const struct game_view *view, struct surface *surface)
{
    hockey_draw(state, view, surface);
}

static void report_result(const struct hockey *hockey, struct game_report *report)
{
    int winner = hockey->last_winner;
    int margin = hockey->score[winner] - hockey->score[1 - winner];
    bool bot_won = !seat_has_person(hockey->seating, winner);
    bool beat_bot = seating_people(hockey->seating) == 1 && !bot_won;
    report->headline = label_of(beat_bot ? "YOU WIN" : hockey_name_of(hockey, winner));
    label_add(&report->headline, beat_bot ? "" : " WINS");
    report->detail = label_of_number(hockey->score[0], 1);
    label_add(&report->detail, " - ");
    label_add_number(&report->detail, hockey->score[1], 1);
    label_add(&report->detail, " in ");
    label_add_time(&report->detail, hockey->match_ticks);
    report->badge = bot_won ? hockey_portrait_of(hockey->bot[winner].level) : &art_hockey_cup;
    report->badge_tint = beat_bot ? &ramp_gold : ramp_of_player(winner);
    if (beat_bot && !hockey->had_guest) {
        report->points[winner] = margin;
        report->ticks = hockey->match_ticks;
    }
}

static void report(const void *state, struct game_report *report)
{
    const struct hockey *hockey = state;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        report->score[seat] = hockey->score[seat];
        report->seat_locked[seat] = hockey->phase == PHASE_WON;
    }
    report->music = hockey->phase == PHASE_WON ? NULL : "hockey";
    report->over = hockey->phase == PHASE_WON && hockey->phase_ticks >= hockey_tuning.victory_ticks;
    if (report->over) {
        report_result(hockey, report);
    }
}

static void trace(const void *state, struct tracer *tracer)
{
    const struct hockey *hockey = state;
    const struct mallet *mallet = hockey->mallet;
    fix mallets[] = {mallet[0].at.x, mallet[0].at.y, mallet[1].at.x, mallet[1].at.y};
    tracer->position(tracer, "puck", hockey->puck.at);
    tracer->table(tracer, "mallets", mallets, MAX_PLAYERS, 2);
}

const struct game hockey_game = {
    .name = "hockey",
    .title = "HOCKEY",
    .variants = {{
        .name = "match",
        .summary = "One match, and the first to 7 wins.",
        .rules = {"Knock the puck into the far goal.", "The first to 7 wins.",
                  "Shoot in 7 s, or give up the puck.", "Bank shots are the hardest to stop."},
        .least_players = 2,
        .most_people = 2,
        .points_name = "MARGIN",
    }},
    .options[HOCKEY_OPTION_TABLE] =
        {
            .name = "table",
            .values = {[TABLE_AIR] = "air", [TABLE_CLASSIC] = "classic"},
            .changes_difficulty = true,
            .section = "game",
        },
    .controls =
        {
            .touch = TOUCH_AIM,
            .move_verb = "move",
            .action_verb = "strike",
            .tap_ticks = {TAP_TICKS, TAP_TICKS},
            .turns_upright = true,
        },
    .state_size = sizeof(struct hockey),
    .start = start,
    .reseat = reseat,
    .play_bot = play_bot,
    .step = step,
    .draw = draw,
    .report = report,
    .trace = trace,
    .locate = hockey_locate,
};
