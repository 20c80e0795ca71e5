#include "games/hockey/rally.h"

#include <string.h>

#include "games/hockey/awards.h"
#include "games/hockey/bot.h"
#include "games/hockey/mallet.h"
#include "games/hockey/table.h"

#define QUIETEST_HIT 25
#define SOFTEST_IMPACT PER_SECOND(60)
/* A puck that rattles between mallet and wall is one sound, not a buzz. */
#define IMPACT_GAP_TICKS 4

static void record(struct hockey *hockey)
{
    struct moment *moment = &hockey->history[hockey->rally_ticks % HISTORY_TICKS];
    memcpy(moment->puck, hockey->puck, sizeof moment->puck);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        moment->mallet[player] = hockey->mallet[player].at;
    }
}

void hockey_begin_rally(struct hockey *hockey)
{
    hockey->rally_ticks = 0;
    hockey->straight_crossings = 0;
    record(hockey);
}

static void note_impact(struct hockey *hockey, struct impact impact, struct cues *cues)
{
    static const char *const sounds[] = {
        [IMPACT_WALL] = "hockey.wall",     [IMPACT_POST] = "hockey.post",
        [IMPACT_MALLET] = "hockey.mallet", [IMPACT_BUMPER] = "hockey.bumper",
        [IMPACT_PUCK] = "hockey.clack",    [IMPACT_SWEET] = "hockey.sweet"};
    const struct impact *last = &hockey->impact[hockey->impacts];
    bool rattles = last->kind == impact.kind && impact.tick - last->tick < IMPACT_GAP_TICKS;
    if (impact.speed < SOFTEST_IMPACT || rattles) {
        return;
    }
    hockey->impacts = (hockey->impacts + 1) % MAX_IMPACTS;
    hockey->impact[hockey->impacts] = impact;
    int hardness = int_min(impact.speed, hockey_tuning.top_puck_speed) /
                   (hockey_tuning.top_puck_speed / (FULL_STRENGTH - QUIETEST_HIT));
    cues_add_from(cues, sounds[impact.kind], QUIETEST_HIT + hardness, hockey_bearing(impact.at));
}

/* Two mallets in a line would pass a dead-straight puck to and fro for ever. */
static void cross_centre(struct hockey *hockey, struct body *puck)
{
    bool is_straight = int_abs(puck->velocity.y) < hockey_tuning.draught / 2;
    hockey->straight_crossings = is_straight ? hockey->straight_crossings + 1 : 0;
    if (hockey->straight_crossings == hockey_tuning.straight_crossings) {
        hockey->straight_crossings = 0;
        puck->velocity.y = hockey->tick % 2 == 0 ? hockey_tuning.draught : -hockey_tuning.draught;
    }
}

static void follow_journey(struct hockey *hockey, int puck, struct journey before)
{
    struct journey *journey = &hockey->journey[puck];
    if (journey->hitter == NO_SEAT) {
        return;
    }
    if (journey->ticks++ == 0) {
        journey->special = hockey_bot_is_telling(hockey, journey->hitter) &&
                           hockey->mallet[journey->hitter].grip == GRIP_LUNGING;
    }
    if (before.special && journey->hitter != before.hitter && journey->aimed) {
        hockey_award(hockey, journey->hitter, AWARD_BIG_SAVE);
    }
    if (way_for(journey->hitter, hockey->puck[puck].velocity).x <= 0) {
        *journey = (struct journey){.hitter = NO_SEAT, .launch = journey->launch};
    }
}

void hockey_step_rally(struct hockey *hockey, const struct game_input *input, struct cues *cues)
{
    struct mallet_move moves[MAX_PLAYERS];
    struct vec from[MAX_PLAYERS];
    struct journey before[MAX_PUCKS];
    memcpy(before, hockey->journey, sizeof before);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        from[player] = hockey->mallet[player].at;
        moves[player] = hockey_plan_mallet(hockey, player, &input->player[player]);
    }
    note_impact(hockey, hockey_step_physics(hockey, moves), cues);
    for (int puck = 0; puck < hockey->pucks; puck++) {
        follow_journey(hockey, puck, before[puck]);
        if (hockey_half_of(hockey->puck[puck].at) != hockey->clock[puck].half) {
            cross_centre(hockey, &hockey->puck[puck]);
        }
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        hockey_settle_mallet(hockey, player, &input->player[player], from[player], cues);
        if (hockey->bot[player].tell_ticks == 1) {
            cues_add_from(cues, "hockey.tell", FULL_STRENGTH, hockey_bearing(from[player]));
        }
    }
    hockey->rally_ticks++;
    record(hockey);
}
