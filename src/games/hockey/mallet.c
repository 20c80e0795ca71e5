#include "games/hockey/mallet.h"

#include "games/hockey/table.h"

#define ARRIVED FIX(1)

static struct mallet_move move_towards(const struct hockey *hockey, int player, struct vec target,
                                       fix speed, bool strikes)
{
    struct vec at = hockey->mallet[player].at;
    struct vec way = vec_sub(hockey_confine_mallet(player, target), at);
    return (struct mallet_move){vec_add(at, vec_limit(way, speed)), strikes};
}

/* A finger that lands on the puck gets the mallet beside it. */
static struct vec joining_place(const struct hockey *hockey, int player, struct vec finger)
{
    struct vec puck = hockey->puck.at;
    struct vec place = hockey_confine_mallet(player, finger);
    if (vec_distance(place, puck) < CONTACT) {
        struct vec away = vec_sub(hockey->mallet[player].at, puck);
        place = vec_add(puck, vec_resize(away, CONTACT + ARRIVED));
    }
    return hockey_confine_mallet(player, place);
}

static struct mallet_move follow(struct hockey *hockey, int player,
                                 const struct player_input *input)
{
    struct mallet *mallet = &hockey->mallet[player];
    if (input->aim == AIM_BEGIN || mallet->grip != GRIP_TRACKING) {
        mallet->grip = GRIP_JOINING;
    }
    struct vec place = joining_place(hockey, player, input->target);
    /* A bot's first target is already within one tick's travel. */
    bool is_bot = !seat_has_person(hockey->seating, player);
    if (mallet->grip == GRIP_JOINING && !is_bot) {
        return move_towards(hockey, player, place, hockey_tuning.top_mallet_speed, false);
    }
    if (is_bot) {
        mallet->slack = (struct vec){0, 0};
    } else if (vec_distance(mallet->at, hockey->puck.at) > hockey_tuning.near_puck) {
        mallet->slack =
            vec_sub(mallet->slack, vec_limit(mallet->slack, hockey_tuning.slack_taken_up));
    }
    mallet->grip = GRIP_TRACKING;
    return move_towards(hockey, player, vec_add(input->target, mallet->slack),
                        hockey_tuning.top_mallet_speed, true);
}

static struct vec puck_ahead(const struct hockey *hockey)
{
    return vec_add(hockey->puck.at, vec_scale(hockey->puck.velocity, hockey_tuning.lunge_lead));
}

/* Never at a puck that the lunge would knock towards the player's own goal. */
static bool can_lunge(const struct hockey *hockey, int player)
{
    struct vec at = place_for(player, hockey->mallet[player].at);
    struct vec puck = place_for(player, puck_ahead(hockey));
    bool reachable =
        puck.x < CENTRE_X + PUCK_RADIUS && vec_distance(at, puck) <= hockey_tuning.lunge_reach;
    bool facing_goal = int_abs(puck.y - CENTRE_Y) < GOAL_HALF_WIDTH + CONTACT;
    return reachable && (puck.x >= at.x - PUCK_RADIUS / 2 || !facing_goal);
}

/* Keys are too coarse to line up a shot, so a lunge curls a little towards the far goal. */
static struct vec lunge_target(const struct hockey *hockey, int player)
{
    struct vec puck = puck_ahead(hockey);
    struct vec goal = place_for(player, (struct vec){TABLE_LONG, CENTRE_Y});
    return vec_add(puck, vec_resize(vec_sub(puck, goal), hockey_tuning.lunge_curl));
}

static struct mallet_move steer(struct hockey *hockey, int player, const struct player_input *input)
{
    struct mallet *mallet = &hockey->mallet[player];
    bool steers = input->move_x != 0 || input->move_y != 0;
    mallet->armed_ticks =
        input->action ? hockey_tuning.armed_ticks : int_max(0, mallet->armed_ticks - 1);
    if (mallet->armed_ticks > 0 && mallet->grip != GRIP_LUNGING && can_lunge(hockey, player)) {
        mallet->lunged_from = mallet->grip == GRIP_RECOILING ? mallet->lunged_from : mallet->at;
        mallet->grip = GRIP_LUNGING;
        mallet->lunge_ticks = hockey_tuning.lunge_ticks;
        mallet->armed_ticks = 0;
    }
    if (mallet->grip == GRIP_LUNGING) {
        return move_towards(hockey, player, lunge_target(hockey, player), hockey_tuning.lunge_speed,
                            true);
    }
    if (mallet->grip == GRIP_RECOILING && !steers) {
        return move_towards(hockey, player, mallet->lunged_from, hockey_tuning.key_speed, false);
    }
    mallet->grip = GRIP_FREE;
    struct vec way =
        vec_resize((struct vec){FIX(input->move_x), FIX(input->move_y)}, hockey_tuning.key_speed);
    return move_towards(hockey, player, vec_add(mallet->at, way), hockey_tuning.key_speed, true);
}

struct mallet_move hockey_plan_mallet(struct hockey *hockey, int player,
                                      const struct player_input *input)
{
    if (input->aim == AIM_NONE) {
        return steer(hockey, player, input);
    }
    hockey->mallet[player].armed_ticks = 0;
    return follow(hockey, player, input);
}

static bool has_struck(const struct hockey *hockey, int player)
{
    const struct mallet *mallet = &hockey->mallet[player];
    struct vec away = vec_sub(hockey->puck.at, mallet->at);
    fix leaving = vec_dot(hockey->puck.velocity, vec_resize(away, FIX_ONE));
    return vec_length(away) < CONTACT + hockey_tuning.top_puck_speed &&
           leaving > hockey_tuning.lunge_speed / 2;
}

void hockey_settle_mallet(struct hockey *hockey, int player, const struct player_input *input,
                          struct vec from)
{
    struct mallet *mallet = &hockey->mallet[player];
    bool stuck = vec_distance(mallet->at, from) < ARRIVED;
    if (mallet->grip == GRIP_JOINING) {
        struct vec place = joining_place(hockey, player, input->target);
        if (stuck || vec_distance(mallet->at, place) < ARRIVED) {
            mallet->grip = GRIP_TRACKING;
            mallet->slack = vec_sub(mallet->at, hockey_confine_mallet(player, input->target));
        }
    } else if (mallet->grip == GRIP_LUNGING) {
        if (--mallet->lunge_ticks == 0 || has_struck(hockey, player)) {
            mallet->grip = GRIP_RECOILING;
        }
    } else if (mallet->grip == GRIP_RECOILING && stuck) {
        mallet->grip = GRIP_FREE;
    }
}
