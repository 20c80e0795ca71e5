#include "games/hockey/strike.h"

#include <assert.h>

#include "games/hockey/table.h"

#define STRIKE hockey_tuning.strike
#define FULL_POWER 100

struct vec hockey_shot_way(struct vec puck, struct aimed_shot shot)
{
    fix y = CENTRE_Y + shot.side * (shot.banks ? STRIKE.bank_corner : STRIKE.corner);
    if (shot.banks) {
        /* At the goal's image in the wall, which is farther off as the wall is soft. */
        fix wall = CENTRE_Y + shot.side * (CENTRE_Y - PUCK_RADIUS);
        y = wall - fix_div(y - wall, hockey_tuning.wall_bounce);
    }
    return way_between(puck, (struct vec){TABLE_LONG, y});
}

struct vec hockey_lunge_target(struct body puck)
{
    return vec_add(puck.at, vec_scale(puck.velocity, STRIKE.lead));
}

/* Always forwards, so that a strike can neither save a puck that has got past nor put it in. */
static struct vec forwards(struct vec way)
{
    struct vec widest = {fix_cos(STRIKE.widest_degrees), fix_sin(STRIKE.widest_degrees)};
    if (way.x >= widest.x) {
        return way;
    }
    return (struct vec){widest.x, way.y < 0 ? -widest.y : widest.y};
}

void hockey_begin_strike(struct hockey *hockey, int player)
{
    struct mallet *mallet = &hockey->mallet[player];
    struct vec target = hockey_lunge_target(hockey->puck[0]);
    for (int i = 1; i < hockey->pucks; i++) {
        struct vec other = hockey_lunge_target(hockey->puck[i]);
        if (vec_distance(mallet->at, other) < vec_distance(mallet->at, target)) {
            target = other;
        }
    }
    struct vec way = forwards(way_for(player, way_between(mallet->at, target)));
    mallet->grip = GRIP_LUNGING;
    mallet->strike = (struct strike){.from = mallet->at, .way = way_for(player, way)};
}

static struct vec bent(struct vec line, struct vec puck, int side, fix power)
{
    struct vec to_corner = vec_sub(hockey_shot_way(puck, (struct aimed_shot){side, false}), line);
    struct vec to_bank = vec_sub(hockey_shot_way(puck, (struct aimed_shot){side, true}), line);
    struct vec turn = vec_length(to_corner) <= vec_length(to_bank) ? to_corner : to_bank;
    turn = vec_limit(vec_scale(turn, STRIKE.bend_share), fix_mul(STRIKE.bend, power));
    return vec_add(line, turn);
}

static int power_of(const struct mallet *mallet)
{
    assert(mallet->grip == GRIP_LUNGING && mallet->strike.ticks < LUNGE_TICKS);
    return STRIKE.power[mallet->strike.ticks];
}

struct vec hockey_struck_velocity(const struct mallet *mallet, int player, struct vec puck)
{
    fix power = FIX_RATIO(power_of(mallet), FULL_POWER);
    struct vec way = way_for(player, mallet->strike.way);
    if (mallet->aim != 0) {
        way = bent(way, place_for(player, puck), mallet->aim, power);
    }
    return vec_resize(way_for(player, way), fix_mul(STRIKE.shot_speed, power));
}

bool hockey_strike_is_sweet(const struct mallet *mallet)
{
    return power_of(mallet) == FULL_POWER;
}

bool hockey_strike_was_bent(const struct mallet *mallet, struct vec velocity)
{
    return !hockey_within(vec_resize(velocity, FIX_ONE), mallet->strike.way, STRIKE.telling_bend);
}
