#include "games/hockey/physics.h"

#include <assert.h>

#include "games/hockey/strike.h"
#include "games/hockey/table.h"

/* Rounding must not leave a pushed thing still touching. */
#define CLEARANCE (FIX_ONE / 256)
/* How often a puck is pushed between mallet and wall before it counts as pinched. */
#define SQUEEZES 6
/* A lunge that touches a puck more glancingly than this cosine is a plain hit. */
#define SQUARE_ENOUGH FIX_RATIO(1, 2)

struct sweep {
    struct hockey *hockey;
    int steps;
    struct vec velocity[MAX_PLAYERS]; /* of each mallet in this step, as a puck feels it */
    struct impact hardest;
};

static bool touches(struct vec mallet, struct vec puck)
{
    return hockey_within(mallet, puck, CONTACT);
}

/* The first puck that a mallet there would touch, or -1. */
static int puck_touching(const struct hockey *hockey, struct vec mallet)
{
    for (int i = 0; i < hockey->pucks; i++) {
        if (touches(mallet, hockey->puck[i].at)) {
            return i;
        }
    }
    return -1;
}

static bool touches_twin(const struct hockey *hockey, int puck, struct vec at)
{
    return hockey->pucks > 1 && hockey_within(hockey->puck[1 - puck].at, at, 2 * PUCK_RADIUS);
}

int hockey_puck_in_goal(const struct hockey *hockey)
{
    for (int i = 0; i < hockey->pucks; i++) {
        fix x = hockey->puck[i].at.x;
        if (x <= -PUCK_RADIUS || x >= TABLE_LONG + PUCK_RADIUS) {
            return i;
        }
    }
    return -1;
}

static void note(struct sweep *sweep, enum impact_kind kind, int puck, struct vec normal, fix speed)
{
    if (speed > sweep->hardest.speed) {
        struct vec at = vec_sub(sweep->hockey->puck[puck].at, vec_scale(normal, PUCK_RADIUS));
        sweep->hardest = (struct impact){kind, at, speed, sweep->hockey->tick};
    }
}

/* Reflects the part of a puck's velocity that runs into a surface, and keeps the rest. False if
 * they were parting anyway. */
static bool bounce(struct sweep *sweep, enum impact_kind kind, int index, struct vec normal,
                   struct vec surface_velocity)
{
    struct body *puck = &sweep->hockey->puck[index];
    fix approach = -vec_dot(vec_sub(puck->velocity, surface_velocity), normal);
    if (approach <= 0) {
        return false;
    }
    bool is_still = surface_velocity.x == 0 && surface_velocity.y == 0;
    fix limit = is_still ? vec_length(puck->velocity) : hockey_tuning.top_puck_speed;
    fix share = kind == IMPACT_MALLET   ? hockey_tuning.mallet_bounce
                : kind == IMPACT_BUMPER ? hockey_tuning.bumper_bounce
                                        : hockey_tuning.wall_bounce;
    struct vec change = vec_scale(normal, approach + fix_mul(approach, share));
    puck->velocity = vec_limit(vec_add(puck->velocity, change), limit);
    note(sweep, kind, index, normal, approach);
    return true;
}

static void meet_table(struct sweep *sweep, int puck, struct overlap overlap)
{
    struct journey *journey = &sweep->hockey->journey[puck];
    if (bounce(sweep, overlap.kind, puck, overlap.normal, (struct vec){0, 0})) {
        journey->walls += overlap.kind == IMPACT_WALL;
        journey->bumpers += overlap.kind == IMPACT_BUMPER;
    }
}

/* False if the mallet is not striking, or only grazes the puck. */
static bool land_strike(struct sweep *sweep, int player, int index, struct vec normal)
{
    struct mallet *mallet = &sweep->hockey->mallet[player];
    struct body *puck = &sweep->hockey->puck[index];
    if (mallet->grip != GRIP_LUNGING || mallet->strike.landed) {
        return false;
    }
    mallet->strike.landed = true;
    struct vec velocity = hockey_struck_velocity(mallet, player, puck->at);
    if (vec_dot(vec_resize(velocity, FIX_ONE), normal) < SQUARE_ENOUGH) {
        return false;
    }
    puck->velocity = velocity;
    note(sweep, hockey_strike_is_sweet(mallet) ? IMPACT_SWEET : IMPACT_MALLET, index, normal,
         vec_length(velocity));
    return true;
}

/* A push is many touches, and the first decides. */
static bool is_under_control(const struct hockey *hockey, int player, int puck)
{
    const struct journey *journey = &hockey->journey[puck];
    return (journey->hitter == player && journey->set_up) ||
           vec_length(hockey->puck[puck].velocity) < hockey_tuning.controlled_speed;
}

static void meet_mallet(struct sweep *sweep, int player, int index, struct vec normal)
{
    struct hockey *hockey = sweep->hockey;
    const struct body *puck = &hockey->puck[index];
    const struct mallet *mallet = &hockey->mallet[player];
    bool set_up = is_under_control(hockey, player, index);
    bool struck = land_strike(sweep, player, index, normal);
    bool hit = struck || bounce(sweep, IMPACT_MALLET, index, normal, sweep->velocity[player]);
    if (hit && way_for(player, puck->velocity).x > 0) {
        hockey->journey[index] = (struct journey){
            .hitter = player,
            .launch = *puck,
            .set_up = set_up,
            .aimed = mallet->lined_up_ticks > 0 || (struck && mallet->aim != 0),
            .bent = struck && hockey_strike_was_bent(mallet, puck->velocity),
        };
    }
}

/* They weigh the same, so each takes half of the change. */
static void meet_twin(struct sweep *sweep, int index, struct vec normal)
{
    struct body *puck = &sweep->hockey->puck[index];
    struct body *twin = &sweep->hockey->puck[1 - index];
    fix approach = -vec_dot(vec_sub(puck->velocity, twin->velocity), normal);
    if (approach > 0) {
        fix top = hockey_tuning.top_puck_speed;
        struct vec change =
            vec_scale(normal, (approach + fix_mul(approach, hockey_tuning.mallet_bounce)) / 2);
        puck->velocity = vec_limit(vec_add(puck->velocity, change), top);
        twin->velocity = vec_limit(vec_sub(twin->velocity, change), top);
        note(sweep, IMPACT_PUCK, index, normal, approach);
    }
}

static struct vec pushed_out(struct vec at, struct overlap overlap)
{
    bool overlaps = overlap.kind != IMPACT_NONE;
    return overlaps ? vec_add(at, vec_scale(overlap.normal, overlap.depth + CLEARANCE)) : at;
}

/* Finds a puck a place beside a mallet. False if it is pinched. */
static bool make_room(const struct hockey *hockey, struct vec mallet, struct vec *puck)
{
    for (int squeeze = 0; squeeze < SQUEEZES; squeeze++) {
        *puck = vec_add(mallet, vec_resize(vec_sub(*puck, mallet), CONTACT + CLEARANCE));
        struct overlap overlap = hockey_table_overlap(hockey, *puck);
        if (overlap.kind == IMPACT_NONE) {
            return true;
        }
        /* Along the wall a little farther than it must, or a glancing push would never clear. */
        *puck = vec_add(pushed_out(*puck, overlap), vec_scale(overlap.normal, overlap.depth));
    }
    return false;
}

/* Whether the mallet can go to `to`, and where that leaves the puck that it touches. */
static bool can_push(const struct hockey *hockey, int player, struct vec to, int puck,
                     struct vec *pushed)
{
    *pushed = hockey->puck[puck].at;
    bool touches_both = hockey->pucks > 1 && touches(to, hockey->puck[1 - puck].at);
    return !touches_both && make_room(hockey, to, pushed) &&
           !touches(hockey->mallet[1 - player].at, *pushed) && !touches_twin(hockey, puck, *pushed);
}

static void step_hitting_mallet(struct sweep *sweep, int player, struct vec to)
{
    struct hockey *hockey = sweep->hockey;
    struct mallet *mallet = &hockey->mallet[player];
    int puck = puck_touching(hockey, to);
    struct vec pushed = {0, 0};
    if (puck >= 0 && !can_push(hockey, player, to, puck, &pushed)) {
        return;
    }
    sweep->velocity[player] = vec_scale(vec_sub(to, mallet->at), FIX(sweep->steps));
    mallet->at = to;
    if (puck >= 0) {
        struct vec normal = way_between(to, hockey->puck[puck].at);
        hockey->puck[puck].at = pushed;
        meet_mallet(sweep, player, puck, normal);
    }
}

static bool is_on_bumper(const struct hockey *hockey, struct vec mallet)
{
    return hockey_bumper_overlap(hockey, mallet, MALLET_RADIUS).kind != IMPACT_NONE;
}

/* It goes round a puck, by whichever side is nearer its way. */
static void step_yielding_mallet(struct hockey *hockey, int player, struct vec to)
{
    struct mallet *mallet = &hockey->mallet[player];
    int puck = puck_touching(hockey, to);
    if (puck >= 0) {
        struct vec step = vec_sub(to, mallet->at);
        struct vec away = way_between(hockey->puck[puck].at, mallet->at);
        struct vec round = {-away.y, away.x};
        fix length = vec_dot(step, round) < 0 ? -vec_length(step) : vec_length(step);
        to = hockey_confine_mallet(player, vec_add(mallet->at, vec_scale(round, length)));
    }
    if (puck_touching(hockey, to) < 0 && !is_on_bumper(hockey, to)) {
        mallet->at = to;
    }
}

static void step_puck(struct sweep *sweep, int index)
{
    struct hockey *hockey = sweep->hockey;
    struct body *puck = &hockey->puck[index];
    struct vec step = {puck->velocity.x / sweep->steps, puck->velocity.y / sweep->steps};
    struct vec to = vec_add(puck->at, step);
    struct overlap overlap = hockey_table_overlap(hockey, to);
    if (overlap.kind != IMPACT_NONE) {
        to = pushed_out(to, overlap);
        meet_table(sweep, index, overlap);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (touches(hockey->mallet[player].at, to)) {
            meet_mallet(sweep, player, index, way_between(hockey->mallet[player].at, to));
            return;
        }
    }
    if (touches_twin(hockey, index, to)) {
        meet_twin(sweep, index, way_between(hockey->puck[1 - index].at, to));
        return;
    }
    puck->at = to;
}

/* A mallet slides round a bumper, no faster than it was going. */
static struct vec slid(const struct hockey *hockey, struct vec at, struct vec step)
{
    struct overlap overlap = hockey_bumper_overlap(hockey, vec_add(at, step), MALLET_RADIUS);
    if (overlap.kind != IMPACT_NONE) {
        struct vec along = {-overlap.normal.y, overlap.normal.x};
        step = vec_add(vec_scale(along, vec_dot(step, along)),
                       vec_scale(overlap.normal, vec_length(step) / SWEEP_STEPS));
    }
    return vec_add(at, step);
}

static void step_mallet(struct sweep *sweep, int player, bool hits, struct vec step)
{
    struct mallet *mallet = &sweep->hockey->mallet[player];
    bool has_landed = mallet->grip == GRIP_LUNGING && mallet->strike.landed;
    sweep->velocity[player] = (struct vec){0, 0};
    if ((step.x == 0 && step.y == 0) || has_landed) {
        return;
    }
    struct vec to = hockey_confine_mallet(player, slid(sweep->hockey, mallet->at, step));
    if (is_on_bumper(sweep->hockey, to)) {
        return;
    }
    if (hits) {
        step_hitting_mallet(sweep, player, to);
    } else {
        step_yielding_mallet(sweep->hockey, player, to);
    }
}

static void glide(const struct hockey *hockey, struct body *puck)
{
    puck->velocity = vec_scale(puck->velocity, hockey_glide(hockey));
    if (puck->at.x < 0 || puck->at.x > TABLE_LONG) {
        puck->velocity.x += puck->at.x < 0 ? -hockey_tuning.goal_slope : hockey_tuning.goal_slope;
    }
}

/* No less than its length. */
static fix span(struct vec v)
{
    return int_abs(v.x) + int_abs(v.y);
}

/* Mostly the one puck is out in the open, and one step will do. */
static bool nothing_can_meet(const struct hockey *hockey, const struct mallet_move *moves)
{
    const struct body *puck = &hockey->puck[0];
    fix travel = span(puck->velocity);
    bool clear = hockey->pucks == 1 && hockey_bumpers(hockey)->count == 0 &&
                 int_abs(puck->at.x - CENTRE_X) + travel < CENTRE_X - CORNER_RADIUS &&
                 int_abs(puck->at.y - CENTRE_Y) + travel < CENTRE_Y - PUCK_RADIUS;
    for (int player = 0; player < MAX_PLAYERS && clear; player++) {
        struct vec at = hockey->mallet[player].at;
        clear =
            !hockey_within(at, puck->at, CONTACT + travel + span(vec_sub(moves[player].to, at)));
    }
    return clear;
}

struct impact hockey_step_physics(struct hockey *hockey,
                                  const struct mallet_move moves[MAX_PLAYERS])
{
    struct sweep sweep = {.hockey = hockey,
                          .steps = nothing_can_meet(hockey, moves) ? 1 : SWEEP_STEPS};
    struct vec from[MAX_PLAYERS];
    struct vec step[MAX_PLAYERS];
    for (int player = 0; player < MAX_PLAYERS; player++) {
        from[player] = hockey->mallet[player].at;
        struct vec whole = vec_sub(moves[player].to, from[player]);
        step[player] = (struct vec){whole.x / sweep.steps, whole.y / sweep.steps};
    }
    for (int i = 0; i < sweep.steps && hockey_puck_in_goal(hockey) < 0; i++) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            step_mallet(&sweep, player, moves[player].hits, step[player]);
        }
        for (int puck = 0; puck < hockey->pucks; puck++) {
            step_puck(&sweep, puck);
        }
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct mallet *mallet = &hockey->mallet[player];
        assert(puck_touching(hockey, mallet->at) < 0);
        mallet->velocity =
            moves[player].hits ? vec_sub(mallet->at, from[player]) : (struct vec){0, 0};
    }
    for (int puck = 0; puck < hockey->pucks; puck++) {
        glide(hockey, &hockey->puck[puck]);
    }
    return sweep.hardest;
}
