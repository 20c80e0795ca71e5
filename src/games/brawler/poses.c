#include "games/brawler/poses.h"

#include "data/brawler/boss.h"
#include "data/brawler/bruiser.h"
#include "data/brawler/drone.h"
#include "data/brawler/hero.h"
#include "data/brawler/items.h"
#include "data/brawler/zapper.h"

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
#define ONCE(name, count, rate) {rate, false, count, {FRAMES_##count(name)}}
#define LOOP(name, count, rate) {rate, true, count, {FRAMES_##count(name)}}

#define ROBOT_STATES(name)                      \
    [STATE_IDLE] = LOOP(name##_idle, 5, 12),    \
    [STATE_WALK] = LOOP(name##_walk, 6, 12),    \
    [STATE_JUMP] = {0, false, 1, {&art_brawler_##name##_idle_0}}, \
    [STATE_HELD] = LOOP(name##_hurt, 3, 8),     \
    [STATE_HURT] = ONCE(name##_hurt, 3, 12),    \
    [STATE_FALL] = ONCE(name##_fall, 4, 12),    \
    [STATE_DOWN] = ONCE(name##_fall, 5, 0),     \
    [STATE_RISE] = ONCE(name##_rise, 2, 6)

static const struct animation states[KIND_COUNT][STATE_CHEER + 1] = {
    [KIND_HERO] = {
        [STATE_IDLE] = LOOP(hero_idle, 6, 12),
        [STATE_WALK] = LOOP(hero_walk, 8, 12),
        [STATE_JUMP] = ONCE(hero_jump, 3, 0),
        [STATE_HOLD] = ONCE(hero_throw, 3, 0),
        [STATE_HURT] = ONCE(hero_hurt, 3, 12),
        [STATE_FALL] = ONCE(hero_fall, 4, 12),
        [STATE_DOWN] = ONCE(hero_fall, 5, 0),
        [STATE_RISE] = ONCE(hero_rise, 2, 6),
        [STATE_CHEER] = LOOP(hero_cheer, 2, 3),
    },
    [KIND_DRONE] = {ROBOT_STATES(drone)},
    [KIND_ZAPPER] = {ROBOT_STATES(zapper)},
    [KIND_BRUISER] = {ROBOT_STATES(bruiser)},
    [KIND_BOSS] = {ROBOT_STATES(boss), [STATE_DAZED] = LOOP(boss_dazed, 2, 5)},
};

static const struct animation windups[MOVE_COUNT] = {
    [MOVE_PUNCH] = LOOP(drone_windup, 2, 10),
    [MOVE_ZAP] = LOOP(zapper_windup, 2, 10),
    [MOVE_SMASH] = LOOP(bruiser_windup, 2, 10),
    [MOVE_HAMMER] = LOOP(boss_windup, 2, 10),
    [MOVE_CHARGE] = LOOP(boss_crouch, 2, 10),
    [MOVE_SLAM] = LOOP(boss_raise, 2, 10),
};

static const struct animation strikes[MOVE_COUNT] = {
    [MOVE_JAB] = ONCE(hero_jab, 3, 24),
    [MOVE_CROSS] = ONCE(hero_cross, 3, 24),
    [MOVE_UPPERCUT] = ONCE(hero_uppercut, 3, 20),
    [MOVE_KICK] = ONCE(hero_kick, 2, 20),
    [MOVE_THROW] = ONCE(hero_throw, 3, 10),
    [MOVE_ESCAPE] = LOOP(hero_escape, 4, 20),
    [MOVE_PUNCH] = ONCE(drone_punch, 5, 24),
    [MOVE_ZAP] = ONCE(zapper_punch, 5, 24),
    [MOVE_SMASH] = ONCE(bruiser_punch, 5, 15),
    [MOVE_HAMMER] = ONCE(boss_punch, 5, 15),
    [MOVE_CHARGE] = LOOP(boss_charge, 2, 10),
    [MOVE_SLAM] = ONCE(boss_slam, 3, 8),
};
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
    return states[KIND_HERO][STATE_JUMP].frames[frame];
}

const struct sprite *brawler_pose_of(const struct fighter *fighter)
{
    const struct animation *own = states[fighter->kind];
    const struct sprite *flat = own[STATE_DOWN].frames[FALL_FRAMES - 1];
    switch (fighter->state) {
    case STATE_ABSENT:
        return NULL;
    case STATE_WINDUP:
        return frame_at(&windups[fighter->move], fighter->ticks);
    case STATE_STRIKE:
        return frame_at(&strikes[fighter->move], fighter->ticks);
    case STATE_DOWN:
        return flat;
    case STATE_OUT:
        return 2 * TUNING.out_blinks * fighter->ticks / TUNING.out_ticks % 2 == 0 ? flat : NULL;
    case STATE_JUMP:
        return fighter->kind == KIND_HERO ? hero_in_the_air(fighter) : own[STATE_JUMP].frames[0];
    default:
        return frame_at(&own[fighter->state], fighter->ticks);
    }
}

const struct sprite *brawler_face_of(enum kind kind)
{
    static const struct sprite *const faces[KIND_COUNT] = {
        &art_brawler_face_hero, &art_brawler_face_drone, &art_brawler_face_zapper,
        &art_brawler_face_bruiser, &art_brawler_face_boss};
    return faces[kind];
}
