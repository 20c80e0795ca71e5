#include "games/hockey/mallet.h"

#include "games/hockey/strike.h"
#include "games/hockey/table.h"

#define STRIKE hockey_tuning.strike
#define ARRIVED FIX(1)

static struct mallet_move move_towards(const struct hockey *hockey, int player, struct vec target,
                                       fix speed, bool hits)
{
    struct vec at = hockey->mallet[player].at;
    struct vec way = vec_sub(hockey_confine_mallet(player, target), at);
    return (struct mallet_move){vec_add(at, vec_limit(way, speed)), hits};
}

static const struct body *puck_near(const struct hockey *hockey, struct vec at, fix distance)
{
    for (int i = 0; i < hockey->pucks; i++) {
        if (hockey_within(hockey->puck[i].at, at, distance)) {
            return &hockey->puck[i];
        }
    }
    return NULL;
}

/* A finger that lands on a puck gets the mallet beside it. */
static struct vec joining_place(const struct hockey *hockey, int player, struct vec finger)
{
    struct vec place = hockey_confine_mallet(player, finger);
    const struct body *puck = puck_near(hockey, place, CONTACT);
    if (puck != NULL) {
        struct vec away = vec_sub(hockey->mallet[player].at, puck->at);
        place = vec_add(puck->at, vec_resize(away, CONTACT + ARRIVED));
    }
    return hockey_confine_mallet(player, place);
}

static struct mallet_move follow(struct hockey *hockey, int player,
                                 const struct player_input *input)
{
    struct mallet *mallet = &hockey->mallet[player];
    if (input->aim == AIM_BEGIN || mallet->grip != GRIP_TRACKING) {
        mallet->grip = GRIP_JOINING;
        return move_towards(hockey, player, joining_place(hockey, player, input->target),
                            hockey_tuning.top_mallet_speed, false);
    }
    if (puck_near(hockey, mallet->at, hockey_tuning.near_puck) == NULL) {
        mallet->slack =
            vec_sub(mallet->slack, vec_limit(mallet->slack, hockey_tuning.slack_taken_up));
    }
    return move_towards(hockey, player, vec_add(input->target, mallet->slack),
                        hockey_tuning.top_mallet_speed, true);
}

static struct mallet_move steer(struct hockey *hockey, int player, const struct player_input *input)
{
    struct mallet *mallet = &hockey->mallet[player];
    mallet->grip = GRIP_FREE;
    struct vec way =
        vec_resize((struct vec){FIX(input->move_x), FIX(input->move_y)}, hockey_tuning.key_speed);
    return move_towards(hockey, player, vec_add(mallet->at, way), hockey_tuning.key_speed, true);
}

/* Two keys that are meant together arrive apart, in either order. */
static void take_aim(struct mallet *mallet, int move_y)
{
    if (move_y != 0) {
        mallet->aim = move_y;
        mallet->aim_ticks = STRIKE.aim_ticks;
    } else if (mallet->aim_ticks == 0) {
        mallet->aim = 0;
    } else if (mallet->grip != GRIP_LUNGING) {
        mallet->aim_ticks--;
    }
}

bool hockey_mallet_is_striking(const struct mallet *mallet)
{
    return mallet->grip == GRIP_LUNGING || mallet->grip == GRIP_STUNNED ||
           mallet->grip == GRIP_RECOILING;
}

struct mallet_move hockey_plan_mallet(struct hockey *hockey, int player,
                                      const struct player_input *input)
{
    struct mallet *mallet = &hockey->mallet[player];
    take_aim(mallet, input->move_y);
    if (input->action && !hockey_mallet_is_striking(mallet)) {
        hockey_begin_strike(hockey, player);
    }
    switch (mallet->grip) {
    case GRIP_LUNGING:
        return move_towards(hockey, player,
                            vec_add(mallet->at, vec_scale(mallet->strike.way, STRIKE.speed)),
                            STRIKE.speed, true);
    case GRIP_STUNNED:
        return (struct mallet_move){mallet->at, true};
    case GRIP_RECOILING:
        return move_towards(hockey, player, mallet->strike.from, STRIKE.speed, false);
    default:
        return input->aim == AIM_NONE ? steer(hockey, player, input)
                                      : follow(hockey, player, input);
    }
}

static void change_grip(struct mallet *mallet, enum grip grip)
{
    mallet->grip = grip;
    mallet->strike.ticks = 0;
}

static void stun(struct mallet *mallet, struct cues *cues)
{
    change_grip(mallet, GRIP_STUNNED);
    cues_add_from(cues, "hockey.miss", FULL_STRENGTH, hockey_bearing(mallet->at));
}

static void settle_strike(struct mallet *mallet, struct cues *cues)
{
    int ticks = ++mallet->strike.ticks;
    if (mallet->grip == GRIP_RECOILING) {
        if (ticks == LUNGE_TICKS || hockey_within(mallet->at, mallet->strike.from, ARRIVED)) {
            change_grip(mallet, GRIP_FREE);
        }
    } else if (mallet->strike.landed || ticks == STRIKE.stun_ticks) {
        change_grip(mallet, GRIP_RECOILING);
    } else if (mallet->grip == GRIP_LUNGING && ticks == LUNGE_TICKS) {
        stun(mallet, cues);
    }
}

static void note_lining_up(struct mallet *mallet)
{
    bool moves_across = !hockey_mallet_is_striking(mallet) && int_abs(mallet->velocity.y) > ARRIVED;
    mallet->lined_up_ticks =
        moves_across ? hockey_tuning.lined_up_ticks : int_max(0, mallet->lined_up_ticks - 1);
}

/* Shaken fast enough, a mallet would be everywhere in its goal at once. */
static void note_shaking(struct mallet *mallet, fix across, struct cues *cues)
{
    mallet->dizziness = int_max(0, mallet->dizziness - 1);
    if (hockey_mallet_is_striking(mallet)) {
        return;
    }
    if (int_sign(across) * int_sign(mallet->stroke) < 0) {
        bool is_shake = int_abs(mallet->stroke) >= hockey_tuning.shaking_stroke;
        mallet->dizziness += is_shake ? hockey_tuning.turn_ticks : 0;
        mallet->stroke = 0;
    }
    mallet->stroke += across;
    if (mallet->dizziness > hockey_tuning.dizzy_ticks) {
        mallet->strike = (struct strike){.from = mallet->at};
        stun(mallet, cues);
    }
}

void hockey_settle_mallet(struct hockey *hockey, int player, const struct player_input *input,
                          struct vec from, struct cues *cues)
{
    struct mallet *mallet = &hockey->mallet[player];
    note_lining_up(mallet);
    if (hockey_mallet_is_striking(mallet)) {
        settle_strike(mallet, cues);
    } else if (mallet->grip == GRIP_JOINING) {
        struct vec place = joining_place(hockey, player, input->target);
        if (hockey_within(mallet->at, from, ARRIVED) || hockey_within(mallet->at, place, ARRIVED)) {
            mallet->grip = GRIP_TRACKING;
            mallet->slack = vec_sub(mallet->at, hockey_confine_mallet(player, input->target));
        }
    }
    note_shaking(mallet, mallet->at.y - from.y, cues);
}
