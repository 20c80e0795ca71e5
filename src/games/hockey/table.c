#include "games/hockey/table.h"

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

struct overlap hockey_wall_overlap(struct vec puck)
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
