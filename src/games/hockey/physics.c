#include "games/hockey/physics.h"

#include <assert.h>

#include "games/hockey/table.h"

#define STEPS 16
/* Rounding must not leave a pushed thing still touching. */
#define CLEARANCE (FIX_ONE / 256)
/* How often a puck is pushed between mallet and wall before it counts as pinched. */
#define SQUEEZES 6

struct sweep {
    struct hockey *hockey;
    struct vec velocity[MAX_PLAYERS]; /* of each mallet in this step, as the puck feels it */
    struct impact hardest;
};

static bool touches(struct vec mallet, struct vec puck)
{
    int64_t dx = puck.x - mallet.x;
    int64_t dy = puck.y - mallet.y;
    return dx * dx + dy * dy < (int64_t)CONTACT * CONTACT;
}

bool hockey_is_goal(struct vec puck)
{
    return puck.x <= -PUCK_RADIUS || puck.x >= TABLE_LONG + PUCK_RADIUS;
}

/* Reflects the part of the puck's velocity that runs into a surface, and keeps the rest. */
static void bounce(struct sweep *sweep, enum impact_kind kind, struct vec normal,
                   struct vec surface_velocity)
{
    struct body *puck = &sweep->hockey->puck;
    fix approach = -vec_dot(vec_sub(puck->velocity, surface_velocity), normal);
    if (approach <= 0) {
        return;
    }
    bool is_still = surface_velocity.x == 0 && surface_velocity.y == 0;
    fix limit = is_still ? vec_length(puck->velocity) : hockey_tuning.top_puck_speed;
    fix returned = fix_mul(approach, kind == IMPACT_MALLET ? hockey_tuning.mallet_bounce
                                                           : hockey_tuning.wall_bounce);
    puck->velocity =
        vec_limit(vec_add(puck->velocity, vec_scale(normal, approach + returned)), limit);
    if (approach > sweep->hardest.speed) {
        struct vec at = vec_sub(puck->at, vec_scale(normal, PUCK_RADIUS));
        sweep->hardest = (struct impact){kind, at, approach, sweep->hockey->tick};
    }
}

static struct vec out_of_wall(struct vec puck, struct overlap overlap)
{
    bool overlaps = overlap.kind != IMPACT_NONE;
    return overlaps ? vec_add(puck, vec_scale(overlap.normal, overlap.depth + CLEARANCE)) : puck;
}

static struct vec just_clear_of(struct vec fixed, struct vec moved)
{
    return vec_add(fixed, vec_resize(vec_sub(moved, fixed), CONTACT + CLEARANCE));
}

/* Finds the puck a place beside a mallet. False if it is pinched. */
static bool make_room(struct vec mallet, struct vec other_mallet, struct vec *puck)
{
    for (int squeeze = 0; squeeze < SQUEEZES; squeeze++) {
        *puck = just_clear_of(mallet, *puck);
        struct overlap overlap = hockey_wall_overlap(*puck);
        if (overlap.kind == IMPACT_NONE) {
            return !touches(other_mallet, *puck);
        }
        /* Along the wall a little farther than it must, or a glancing push would never clear. */
        struct vec freed = out_of_wall(*puck, overlap);
        *puck = vec_add(freed, vec_scale(overlap.normal, overlap.depth));
    }
    return false;
}

static void step_striking_mallet(struct sweep *sweep, int player, struct vec to)
{
    struct hockey *hockey = sweep->hockey;
    struct mallet *mallet = &hockey->mallet[player];
    struct vec puck = hockey->puck.at;
    bool hits = touches(to, puck);
    if (hits && !make_room(to, hockey->mallet[1 - player].at, &puck)) {
        return;
    }
    struct vec away = vec_sub(hockey->puck.at, to);
    sweep->velocity[player] = vec_scale(vec_sub(to, mallet->at), FIX(STEPS));
    mallet->at = to;
    hockey->puck.at = puck;
    if (hits) {
        bounce(sweep, IMPACT_MALLET, vec_resize(away, FIX_ONE), sweep->velocity[player]);
    }
}

/* It goes round the puck, by whichever side is nearer its way. */
static void step_yielding_mallet(struct hockey *hockey, int player, struct vec to)
{
    struct mallet *mallet = &hockey->mallet[player];
    struct vec puck = hockey->puck.at;
    if (touches(to, puck)) {
        struct vec step = vec_sub(to, mallet->at);
        struct vec away = vec_resize(vec_sub(mallet->at, puck), FIX_ONE);
        struct vec round = {-away.y, away.x};
        fix length = vec_dot(step, round) < 0 ? -vec_length(step) : vec_length(step);
        to = hockey_confine_mallet(player, vec_add(mallet->at, vec_scale(round, length)));
    }
    if (!touches(to, puck)) {
        mallet->at = to;
    }
}

static void step_puck(struct sweep *sweep)
{
    struct hockey *hockey = sweep->hockey;
    struct body *puck = &hockey->puck;
    struct vec to =
        vec_add(puck->at, (struct vec){puck->velocity.x / STEPS, puck->velocity.y / STEPS});
    struct overlap overlap = hockey_wall_overlap(to);
    if (overlap.kind != IMPACT_NONE) {
        to = out_of_wall(to, overlap);
        bounce(sweep, overlap.kind, overlap.normal, (struct vec){0, 0});
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct vec mallet = hockey->mallet[player].at;
        if (touches(mallet, to)) {
            bounce(sweep, IMPACT_MALLET, vec_resize(vec_sub(to, mallet), FIX_ONE),
                   sweep->velocity[player]);
            return;
        }
    }
    puck->at = to;
}

static void step_mallet(struct sweep *sweep, int player, struct mallet_move move, struct vec step)
{
    struct mallet *mallet = &sweep->hockey->mallet[player];
    sweep->velocity[player] = (struct vec){0, 0};
    if (step.x == 0 && step.y == 0) {
        return;
    }
    struct vec to = hockey_confine_mallet(player, vec_add(mallet->at, step));
    if (move.strikes) {
        step_striking_mallet(sweep, player, to);
    } else {
        step_yielding_mallet(sweep->hockey, player, to);
    }
}

static void glide(struct hockey *hockey)
{
    struct body *puck = &hockey->puck;
    puck->velocity = vec_scale(puck->velocity, hockey->classic ? hockey_tuning.classic_glide
                                                               : hockey_tuning.air_glide);
    if (puck->at.x < 0 || puck->at.x > TABLE_LONG) {
        puck->velocity.x += puck->at.x < 0 ? -hockey_tuning.goal_slope : hockey_tuning.goal_slope;
    }
}

struct impact hockey_step_physics(struct hockey *hockey,
                                  const struct mallet_move moves[MAX_PLAYERS])
{
    struct sweep sweep = {.hockey = hockey};
    struct vec from[MAX_PLAYERS] = {hockey->mallet[0].at, hockey->mallet[1].at};
    for (int i = 0; i < STEPS && !hockey_is_goal(hockey->puck.at); i++) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            struct vec whole = vec_sub(moves[player].to, from[player]);
            step_mallet(&sweep, player, moves[player],
                        (struct vec){whole.x / STEPS, whole.y / STEPS});
        }
        step_puck(&sweep);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct mallet *mallet = &hockey->mallet[player];
        assert(!touches(mallet->at, hockey->puck.at));
        mallet->velocity =
            moves[player].strikes ? vec_sub(mallet->at, from[player]) : (struct vec){0, 0};
    }
    glide(hockey);
    return sweep.hardest;
}
