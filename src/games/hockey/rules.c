#include "games/hockey/rules.h"

#include <assert.h>
#include <string.h>

#include "games/hockey/bot.h"
#include "games/hockey/mallet.h"
#include "games/hockey/table.h"

#define QUIETEST_HIT 25
#define SOFTEST_IMPACT PER_SECOND(60)
/* A puck that rattles between mallet and wall is one sound, not a buzz. */
#define IMPACT_GAP_TICKS 4
/* Counters stop here, so that an endless match cannot overflow them. */
#define LONGEST_COUNT SECONDS(24 * 60 * 60)

static void serve(struct hockey *hockey, int player)
{
    hockey->stopped_puck = hockey->puck.at;
    hockey->puck = (struct body){.at = hockey_serving_spot(player)};
    for (int i = 0; i < HISTORY_TICKS; i++) {
        hockey->history[i] = hockey->puck;
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        hockey->stopped_mallet[seat] = hockey->mallet[seat].at;
        hockey->mallet[seat] = (struct mallet){.at = hockey_mallet_home(seat)};
    }
    hockey->clock_half = player;
    hockey->clock_ticks = 0;
    hockey->rally_ticks = 0;
}

void hockey_start(struct hockey *hockey, const struct game_setup *setup)
{
    memset(hockey, 0, sizeof *hockey);
    hockey->level = setup->level;
    hockey->classic = setup->option[HOCKEY_OPTION_TABLE] == TABLE_CLASSIC;
    hockey->seating = setup->seating;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        hockey_bot_start(&hockey->bot[seat], setup->level,
                         setup->seed * MAX_PLAYERS + (uint32_t)seat);
    }
    bool is_alone_in_blue =
        !seat_has_person(setup->seating, 0) && seat_has_person(setup->seating, 1);
    serve(hockey, is_alone_in_blue ? 1 : 0);
}

void hockey_reseat(struct hockey *hockey, int seat, enum occupant occupant)
{
    if (!seat_has_person(hockey->seating, seat)) {
        hockey->mallet[seat].grip = GRIP_FREE; /* the bot lets go */
    }
    hockey->seating.seat[seat] = occupant;
}

static void note_impact(struct hockey *hockey, struct impact impact, struct cues *cues)
{
    static const char *const sounds[] = {[IMPACT_WALL] = "hockey.wall",
                                         [IMPACT_POST] = "hockey.post",
                                         [IMPACT_MALLET] = "hockey.mallet"};
    const struct impact *last = &hockey->impact[hockey->impacts];
    bool rattles = last->kind == impact.kind && impact.tick - last->tick < IMPACT_GAP_TICKS;
    if (impact.speed < SOFTEST_IMPACT || rattles) {
        return;
    }
    hockey->impacts = (hockey->impacts + 1) % MAX_IMPACTS;
    hockey->impact[hockey->impacts] = impact;
    int hardness = int_min(impact.speed, hockey_tuning.top_puck_speed) /
                   (hockey_tuning.top_puck_speed / (FULL_STRENGTH - QUIETEST_HIT));
    cues_add(cues, sounds[impact.kind], QUIETEST_HIT + hardness);
}

static void stop_play(struct hockey *hockey, enum hockey_phase phase, int winner, int server)
{
    hockey->phase = phase;
    hockey->phase_ticks = 0;
    hockey->last_winner = winner;
    serve(hockey, server);
}

static void score_goal(struct hockey *hockey, struct cues *cues)
{
    int conceder = hockey_half_of(hockey->puck.at);
    int scorer = 1 - conceder;
    hockey->had_guest = hockey->had_guest || seating_people(hockey->seating) > 1;
    bool won = ++hockey->score[scorer] == hockey_tuning.winning_score;
    stop_play(hockey, won ? PHASE_WON : PHASE_GOAL, scorer, conceder);
    cues_add(cues, "hockey.goal", FULL_STRENGTH);
}

static void run_clock(struct hockey *hockey, struct cues *cues)
{
    int half = hockey_half_of(hockey->puck.at);
    hockey->clock_ticks = half == hockey->clock_half ? hockey->clock_ticks + 1 : 0;
    hockey->clock_half = half;
    int left = hockey_tuning.clock_ticks - hockey->clock_ticks;
    if (left == 0) {
        stop_play(hockey, PHASE_FOUL, 1 - half, 1 - half);
        cues_add(cues, "hockey.foul", FULL_STRENGTH);
    } else if (left <= hockey_tuning.clock_warning_ticks && left % TICKS_PER_SECOND == 0) {
        cues_add(cues, "hockey.clock", FULL_STRENGTH);
    }
}

static void play(struct hockey *hockey, const struct game_input *input, struct cues *cues)
{
    struct mallet_move moves[MAX_PLAYERS];
    struct vec from[MAX_PLAYERS];
    for (int player = 0; player < MAX_PLAYERS; player++) {
        from[player] = hockey->mallet[player].at;
        moves[player] = hockey_plan_mallet(hockey, player, &input->player[player]);
    }
    note_impact(hockey, hockey_step_physics(hockey, moves), cues);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        hockey_settle_mallet(hockey, player, &input->player[player], from[player]);
    }
    hockey->history[hockey->tick % HISTORY_TICKS] = hockey->puck;
    hockey->rally_ticks = int_min(hockey->rally_ticks + 1, LONGEST_COUNT);
    if (hockey_is_goal(hockey->puck.at)) {
        score_goal(hockey, cues);
    } else {
        run_clock(hockey, cues);
    }
}

static void wait_out_stoppage(struct hockey *hockey, struct cues *cues)
{
    if (hockey->phase == PHASE_WON) {
        bool lost_to_bot = seating_people(hockey->seating) == 1 &&
                           !seat_has_person(hockey->seating, hockey->last_winner);
        if (hockey->phase_ticks == hockey_tuning.goal_ticks / 2) {
            cues_add(cues, lost_to_bot ? "hockey.lose" : "hockey.win", FULL_STRENGTH);
        }
    } else if (hockey->phase_ticks >= (hockey->phase == PHASE_GOAL ? hockey_tuning.goal_ticks
                                                                   : hockey_tuning.foul_ticks)) {
        hockey->phase = PHASE_PLAY;
        hockey->phase_ticks = 0;
    }
}

static void assert_invariants(const struct hockey *hockey)
{
    assert(hockey->puck.at.y > 0 && hockey->puck.at.y < TABLE_WIDE);
    assert(!hockey_is_goal(hockey->puck.at));
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct vec mallet = place_for(player, hockey->mallet[player].at);
        assert(mallet.x >= MALLET_RADIUS && mallet.x <= CENTRE_X - MALLET_RADIUS);
        assert(mallet.y >= MALLET_RADIUS && mallet.y <= TABLE_WIDE - MALLET_RADIUS);
    }
    int top_score = int_max(hockey->score[0], hockey->score[1]);
    assert(top_score <= hockey_tuning.winning_score);
    assert((hockey->phase == PHASE_WON) == (top_score == hockey_tuning.winning_score));
    assert(hockey->clock_ticks < hockey_tuning.clock_ticks);
}

void hockey_step(struct hockey *hockey, const struct game_input *input, struct cues *cues)
{
    hockey->tick = hockey->tick % LONGEST_COUNT + 1;
    hockey->phase_ticks = int_min(hockey->phase_ticks + 1, LONGEST_COUNT);
    if (hockey->phase == PHASE_PLAY) {
        play(hockey, input, cues);
    } else {
        wait_out_stoppage(hockey, cues);
    }
    if (hockey->phase != PHASE_WON) {
        hockey->match_ticks = int_min(hockey->match_ticks + 1, LONGEST_COUNT);
    }
    assert_invariants(hockey);
}
