#include "games/hockey/table.h"

/* None is so near a wall or another that a puck could wedge between them, or where one is served.
 */
static const struct bumpers layouts[BUMPER_LAYOUTS] = {
    {2, {{CENTRE_X, FIX(180)}, {CENTRE_X, FIX(420)}}},
    {4, {{FIX(300), FIX(130)}, {FIX(300), FIX(470)}, {FIX(724), FIX(130)}, {FIX(724), FIX(470)}}},
    {3, {{CENTRE_X, CENTRE_Y}, {FIX(330), FIX(470)}, {FIX(694), FIX(130)}}},
    {4, {{CENTRE_X, FIX(180)}, {CENTRE_X, FIX(420)}, {FIX(270), FIX(130)}, {FIX(754), FIX(470)}}},
};

const struct bumpers *hockey_bumpers(const struct hockey *hockey)
{
    static const struct bumpers none = {0};
    return hockey->variant == HOCKEY_BUMPERS ? &layouts[hockey->layout] : &none;
}

bool hockey_within(struct vec one, struct vec other, fix distance)
{
    int64_t dx = one.x - other.x;
    int64_t dy = one.y - other.y;
    return dx * dx + dy * dy < (int64_t)distance * distance;
}

struct overlap hockey_bumper_overlap(const struct hockey *hockey, struct vec at, fix radius)
{
    const struct bumpers *bumpers = hockey_bumpers(hockey);
    for (int i = 0; i < bumpers->count; i++) {
        struct vec bumper = bumpers->at[i];
        if (hockey_within(bumper, at, BUMPER_RADIUS + radius)) {
            return (struct overlap){IMPACT_BUMPER, way_between(bumper, at),
                                    BUMPER_RADIUS + radius - vec_distance(bumper, at)};
        }
    }
    return (struct overlap){.kind = IMPACT_NONE};
}

/* The table is the same in all four quarters, so each question is asked of the top left one. */
static struct vec fold(struct vec at)
{
    return (struct vec){int_min(at.x, TABLE_LONG - at.x), int_min(at.y, TABLE_WIDE - at.y)};
}

static struct vec unfold_way(struct vec way, struct vec at)
{
    return (struct vec){at.x > CENTRE_X ? -way.x : way.x, at.y > CENTRE_Y ? -way.y : way.y};
}

static struct overlap overlap_with_corner(struct vec at, fix radius)
{
    struct vec inwards = {CORNER_RADIUS - at.x, CORNER_RADIUS - at.y};
    return (struct overlap){IMPACT_WALL, vec_resize(inwards, FIX_ONE),
                            vec_length(inwards) + radius - CORNER_RADIUS};
}

/* The end wall is a block whose corner, at the goal, is rounded into a post. */
static struct overlap overlap_with_end(struct vec at)
{
    struct vec post = {-POST_RADIUS, CENTRE_Y - GOAL_HALF_WIDTH - POST_RADIUS};
    struct vec nearest = {int_min(at.x, post.x), int_min(at.y, post.y)};
    struct vec away = vec_sub(at, nearest);
    return (struct overlap){away.y > 0 ? IMPACT_POST : IMPACT_WALL, vec_resize(away, FIX_ONE),
                            PUCK_RADIUS + POST_RADIUS - vec_length(away)};
}

static struct overlap wall_overlap(struct vec puck)
{
    struct vec at = fold(puck);
    struct overlap overlap = {IMPACT_WALL, {0, FIX_ONE}, PUCK_RADIUS - at.y};
    if (at.x < CORNER_RADIUS && at.y < CORNER_RADIUS) {
        overlap = overlap_with_corner(at, PUCK_RADIUS);
    } else if (at.x < PUCK_RADIUS) {
        overlap = overlap_with_end(at);
    }
    overlap.kind = overlap.depth > 0 ? overlap.kind : IMPACT_NONE;
    overlap.normal = unfold_way(overlap.normal, puck);
    return overlap;
}

struct overlap hockey_table_overlap(const struct hockey *hockey, struct vec puck)
{
    struct overlap wall = wall_overlap(puck);
    return wall.kind != IMPACT_NONE ? wall : hockey_bumper_overlap(hockey, puck, PUCK_RADIUS);
}

fix hockey_glide(const struct hockey *hockey)
{
    return hockey->classic ? hockey_tuning.classic_glide : hockey_tuning.air_glide;
}

static void rebound(fix *at, fix *velocity, fix across)
{
    fix beyond = *at - int_clamp(*at, PUCK_RADIUS, across - PUCK_RADIUS);
    if (int_sign(beyond) * int_sign(*velocity) > 0) {
        *at -= beyond + fix_mul(beyond, hockey_tuning.wall_bounce);
        *velocity = -fix_mul(*velocity, hockey_tuning.wall_bounce);
    }
}

struct body hockey_foresee(const struct hockey *hockey, struct body puck, int ticks)
{
    fix glide = hockey_glide(hockey);
    for (int i = 0; i < ticks; i++) {
        puck.at = vec_add(puck.at, puck.velocity);
        puck.velocity = vec_scale(puck.velocity, glide);
        rebound(&puck.at.x, &puck.velocity.x, TABLE_LONG);
        rebound(&puck.at.y, &puck.velocity.y, TABLE_WIDE);
    }
    return puck;
}

static struct body rebounded(struct body puck)
{
    struct overlap wall = wall_overlap(puck.at);
    if (wall.kind != IMPACT_NONE) {
        fix approach = int_max(0, -vec_dot(puck.velocity, wall.normal));
        fix change = approach + fix_mul(approach, hockey_tuning.wall_bounce);
        puck.at = vec_add(puck.at, vec_scale(wall.normal, wall.depth));
        puck.velocity = vec_add(puck.velocity, vec_scale(wall.normal, change));
    }
    return puck;
}

struct body hockey_coast(const struct hockey *hockey, struct body puck)
{
    struct vec end = vec_add(puck.at, puck.velocity);
    if (wall_overlap(end).kind == IMPACT_NONE) {
        return (struct body){end, vec_scale(puck.velocity, hockey_glide(hockey))};
    }
    for (int i = 0; i < SWEEP_STEPS; i++) {
        struct vec step = {puck.velocity.x / SWEEP_STEPS, puck.velocity.y / SWEEP_STEPS};
        puck = rebounded((struct body){vec_add(puck.at, step), puck.velocity});
    }
    puck.velocity = vec_scale(puck.velocity, hockey_glide(hockey));
    return puck;
}

struct vec hockey_confine_mallet(int player, struct vec at)
{
    at = place_for(player, at);
    at.x = int_clamp(at.x, MALLET_RADIUS, CENTRE_X - MALLET_RADIUS);
    at.y = int_clamp(at.y, MALLET_RADIUS, TABLE_WIDE - MALLET_RADIUS);
    struct vec folded = fold(at);
    if (folded.x < CORNER_RADIUS && folded.y < CORNER_RADIUS) {
        struct overlap corner = overlap_with_corner(folded, MALLET_RADIUS);
        at = vec_add(at, vec_scale(unfold_way(corner.normal, at), int_max(corner.depth, 0)));
    }
    return place_for(player, at);
}

struct vec hockey_mallet_home(int player)
{
    return place_for(player, (struct vec){2 * MALLET_RADIUS, CENTRE_Y});
}

struct vec hockey_serving_spot(int player)
{
    return place_for(player, (struct vec){CENTRE_X - 2 * PUCK_RADIUS, CENTRE_Y});
}

int hockey_half_of(struct vec at)
{
    return at.x > CENTRE_X;
}

struct point hockey_bearing(struct vec at)
{
    return (struct point){(at.x - CENTRE_X) / (CENTRE_X / FULL_PAN),
                          (at.y - CENTRE_Y) / (CENTRE_Y / FULL_PAN)};
}
