#include "games/brawler/poses.h"

#include "data/brawler/boss.h"
#include "data/brawler/bruiser.h"
#include "data/brawler/captain.h"
#include "data/brawler/drone.h"
#include "data/brawler/gear.h"
#include "data/brawler/guard.h"
#include "data/brawler/hero.h"
#include "data/brawler/items.h"
#include "data/brawler/juno.h"
#include "data/brawler/swatter.h"
#include "data/brawler/tow.h"
#include "data/brawler/zapper.h"
#include "games/brawler/fighter.h"

#define MAX_FRAMES 8
#define FALL_FRAMES 5
#define TOP_OF_JUMP FIX(2)

struct animation {
    int rate; /* frames a second */
    bool loops;
    int count;
    const struct sprite *frames[MAX_FRAMES];
};

/* clang-format off */
#define FRAMES_2(name) &art_brawler_##name##_0, &art_brawler_##name##_1
#define FRAMES_3(name) FRAMES_2(name), &art_brawler_##name##_2
#define FRAMES_4(name) FRAMES_3(name), &art_brawler_##name##_3
#define FRAMES_5(name) FRAMES_4(name), &art_brawler_##name##_4
#define FRAMES_6(name) FRAMES_5(name), &art_brawler_##name##_5
#define FRAMES_8(name) FRAMES_6(name), &art_brawler_##name##_6, &art_brawler_##name##_7
#define STILL(name) {0, false, 1, {&art_brawler_##name##_0}}
#define ONCE(name, count, rate) {rate, false, count, {FRAMES_##count(name)}}
#define LOOP(name, count, rate) {rate, true, count, {FRAMES_##count(name)}}

#define ROBOT_STATES(name)                      \
    [STATE_IDLE] = LOOP(name##_idle, 5, 12),    \
    [STATE_WALK] = LOOP(name##_walk, 6, 12),    \
    [STATE_JUMP] = STILL(name##_idle),          \
    [STATE_HELD] = LOOP(name##_hurt, 3, 8),     \
    [STATE_HURT] = ONCE(name##_hurt, 3, 12),    \
    [STATE_FALL] = ONCE(name##_fall, 4, 12),    \
    [STATE_DOWN] = ONCE(name##_fall, 5, 0),     \
    [STATE_RISE] = ONCE(name##_rise, 2, 6)

#define HERO_STATES(name)                       \
    [STATE_IDLE] = LOOP(name##_idle, 6, 12),    \
    [STATE_WALK] = LOOP(name##_walk, 8, 12),    \
    [STATE_JUMP] = ONCE(name##_jump, 3, 0),     \
    [STATE_RECOVER] = STILL(name##_land),       \
    [STATE_HOLD] = ONCE(name##_throw, 3, 0),    \
    [STATE_HURT] = ONCE(name##_hurt, 3, 12),    \
    [STATE_FALL] = ONCE(name##_fall, 4, 12),    \
    [STATE_DOWN] = ONCE(name##_fall, 5, 0),     \
    [STATE_RISE] = ONCE(name##_rise, 2, 6),     \
    [STATE_CHEER] = LOOP(name##_cheer, 2, 3)

#define BOSS_STATES(name) ROBOT_STATES(name), [STATE_DAZED] = LOOP(name##_dazed, 2, 5)

#define HERO_MOVES(name)                        \
    [MOVE_KICK] = ONCE(name##_kick, 2, 20),     \
    [MOVE_THROW] = ONCE(name##_throw, 3, 10),   \
    [MOVE_ESCAPE] = LOOP(name##_escape, 4, 20), \
    [MOVE_SWING] = ONCE(name##_swing, 3, 9),    \
    [MOVE_TOSS] = ONCE(name##_toss, 2, 10)

static const struct animation states[KIND_COUNT][STATE_CHEER + 1] = {
    [KIND_HERO] = {HERO_STATES(hero)},
    [KIND_JUNO] = {HERO_STATES(juno)},
    [KIND_DRONE] = {ROBOT_STATES(drone)},
    [KIND_SWATTER] = {ROBOT_STATES(swatter)},
    [KIND_GUARD] = {ROBOT_STATES(guard)},
    [KIND_ZAPPER] = {ROBOT_STATES(zapper)},
    [KIND_BRUISER] = {ROBOT_STATES(bruiser)},
    [KIND_TOW] = {BOSS_STATES(tow), [STATE_ENTER] = LOOP(tow_charge, 3, 12)},
    [KIND_CAPTAIN] = {BOSS_STATES(captain)},
    [KIND_BARON] = {BOSS_STATES(boss)},
};

static const struct animation hero_strikes[FIRST_ROBOT][MOVE_TOSS + 1] = {
    [KIND_HERO] = {
        HERO_MOVES(hero),
        [MOVE_JAB] = ONCE(hero_jab, 3, 24),
        [MOVE_CROSS] = ONCE(hero_cross, 3, 24),
        [MOVE_UPPERCUT] = ONCE(hero_uppercut, 3, 20),
    },
    [KIND_JUNO] = {
        HERO_MOVES(juno),
        [MOVE_SNAP] = ONCE(juno_jab, 3, 24),
        [MOVE_SIDE_KICK] = ONCE(juno_cross, 3, 24),
        [MOVE_SPIN] = ONCE(juno_uppercut, 3, 16),
    },
};

static const struct {
    struct animation windup, strike;
} attacks[MOVE_COUNT] = {
    [MOVE_PUNCH] = {LOOP(drone_windup, 2, 10), ONCE(drone_punch, 5, 24)},
    [MOVE_SLAP] = {LOOP(swatter_windup, 2, 10), ONCE(swatter_punch, 5, 24)},
    [MOVE_SWAT] = {STILL(swatter_swat), {10, false, 2, {&art_brawler_swatter_swat_1, &art_brawler_swatter_swat_2}}},
    [MOVE_SHOVE] = {LOOP(guard_windup, 2, 10), ONCE(guard_punch, 5, 24)},
    [MOVE_ZAP] = {LOOP(zapper_windup, 2, 10), ONCE(zapper_punch, 5, 24)},
    [MOVE_SMASH] = {LOOP(bruiser_windup, 2, 10), ONCE(bruiser_punch, 5, 15)},
    [MOVE_HOOK] = {LOOP(tow_hook_windup, 2, 10), ONCE(tow_hook, 3, 10)},
    [MOVE_DRIVE] = {LOOP(tow_charge_windup, 2, 10), LOOP(tow_charge, 3, 12)},
    [MOVE_STOMP] = {LOOP(tow_stomp_windup, 2, 10), ONCE(tow_stomp, 3, 8)},
    [MOVE_SWEEP] = {LOOP(captain_sweep_windup, 2, 10), ONCE(captain_sweep, 3, 15)},
    [MOVE_HARPOON] = {LOOP(captain_harpoon_windup, 2, 10), ONCE(captain_harpoon, 3, 12)},
    [MOVE_BASH] = {LOOP(captain_bash_windup, 2, 10), ONCE(captain_bash, 3, 8)},
    [MOVE_HAMMER] = {LOOP(boss_windup, 2, 10), ONCE(boss_punch, 5, 15)},
    [MOVE_CHARGE] = {LOOP(boss_crouch, 2, 10), LOOP(boss_charge, 2, 10)},
    [MOVE_SLAM] = {LOOP(boss_raise, 2, 10), ONCE(boss_slam, 3, 8)},
};

static const struct animation guard_block = LOOP(guard_block, 2, 10);
static const struct animation pipe_swing = ONCE(pipe_swing, 3, 9);
/* clang-format on */

static const struct sprite *frame_at(const struct animation *animation, int ticks)
{
    int frame = ticks * animation->rate / TICKS_PER_SECOND;
    return animation->frames[animation->loops ? frame % animation->count
                                              : int_min(frame, animation->count - 1)];
}

static const struct sprite *hero_in_the_air(const struct fighter *hero)
{
    int frame = (hero->climb < TOP_OF_JUMP) + (hero->climb < -TOP_OF_JUMP);
    return states[hero->kind][STATE_JUMP].frames[frame];
}

const struct sprite *brawler_pose_of(const struct fighter *fighter)
{
    const struct animation *own = states[fighter->kind];
    const struct sprite *flat = own[STATE_DOWN].frames[FALL_FRAMES - 1];
    if (fighter->kind == KIND_GUARD && fighter->blocking > 0 && fighter_is_free(fighter)) {
        return frame_at(&guard_block, fighter->blocking);
    }
    switch (fighter->state) {
    case STATE_ABSENT:
        return NULL;
    case STATE_WINDUP:
        return frame_at(&attacks[fighter->move].windup, fighter->ticks);
    case STATE_STRIKE:
        return frame_at(fighter_is_hero(fighter) ? &hero_strikes[fighter->kind][fighter->move]
                                                 : &attacks[fighter->move].strike,
                        fighter->ticks);
    case STATE_DOWN:
        return flat;
    case STATE_OUT:
        return 2 * TUNING.out_blinks * fighter->ticks / TUNING.out_ticks % 2 == 0 ? flat : NULL;
    case STATE_JUMP:
        return fighter_is_hero(fighter) ? hero_in_the_air(fighter) : own[STATE_JUMP].frames[0];
    default:
        return frame_at(&own[fighter->state], fighter->ticks);
    }
}

const struct sprite *brawler_weapon_pose_of(const struct fighter *hero, enum item_kind weapon)
{
    if (fighter_is_making(hero, MOVE_SWING)) {
        return frame_at(&pipe_swing, hero->ticks);
    }
    if (weapon == ITEM_NONE || !fighter_is_free(hero)) {
        return NULL;
    }
    return weapon == ITEM_PIPE ? &art_brawler_pipe_held : &art_brawler_spanner_held;
}

const struct sprite *brawler_face_of(enum kind kind)
{
    static const struct sprite *const faces[KIND_COUNT] = {
        [KIND_HERO] = &art_brawler_face_hero,       [KIND_JUNO] = &art_brawler_face_juno,
        [KIND_DRONE] = &art_brawler_face_drone,     [KIND_SWATTER] = &art_brawler_face_swatter,
        [KIND_GUARD] = &art_brawler_face_guard,     [KIND_ZAPPER] = &art_brawler_face_zapper,
        [KIND_BRUISER] = &art_brawler_face_bruiser, [KIND_TOW] = &art_brawler_face_tow,
        [KIND_CAPTAIN] = &art_brawler_face_captain, [KIND_BARON] = &art_brawler_face_boss,
    };
    return faces[kind];
}
