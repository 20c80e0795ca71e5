#include "games/brawler/fighter.h"
#include "games/brawler/robot.h"
#include "games/brawler/street.h"

#define CRASH_SHAKE 14
#define FURY_SPEED_PERCENT 140
#define DUST_EVERY 6

/* It has more to say once it has lost half its health. */
static const enum move calm_routine[] = {MOVE_HAMMER, MOVE_CHARGE, MOVE_HAMMER, MOVE_SLAM};
static const enum move furious_routine[] = {MOVE_SLAM, MOVE_HAMMER, MOVE_HAMMER, MOVE_CHARGE,
                                            MOVE_CHARGE};

bool boss_is_furious(const struct fighter *boss)
{
    return 2 * boss->health < boss->full_health;
}

static enum move next_move(const struct fighter *boss)
{
    if (boss_is_furious(boss)) {
        return furious_routine[boss->mind.pattern % COUNT_OF(furious_routine)];
    }
    return calm_routine[boss->mind.pattern % COUNT_OF(calm_routine)];
}

static void daze(struct fighter *boss, int ticks)
{
    fighter_enter(boss, STATE_DAZED);
    boss->lasts = ticks;
}

static void charge(struct brawl *brawl, struct fighter *boss, struct cues *cues)
{
    boss->at.x += boss->facing * TUNING.charge_speed;
    if (boss->ticks % DUST_EVERY == 0) {
        brawl_add_effect(brawl, EFFECT_DUST, boss->at, 0, 0);
    }
    if (street_confine(brawl, boss->at.x) == boss->at.x) {
        return;
    }
    brawl->shake = CRASH_SHAKE;
    cues_add(cues, "brawler.heavy", FULL_STRENGTH);
    boss->drift = -boss->facing * TUNING.knock.x * 3 / 2;
    if (next_move(boss) == MOVE_CHARGE) {
        fighter_enter(boss, STATE_IDLE);
    } else {
        daze(boss, TUNING.crash_daze);
    }
}

static bool is_lined_up(const struct fighter *boss, const struct fighter *hero, enum move move)
{
    bool is_near = gap_between(boss->at, hero->at) <= TUNING.kind[KIND_BOSS].range;
    bool in_lane = boss->at.y == lane_y(lane_at(hero->at));
    return move == MOVE_SLAM || (in_lane && (is_near || move == MOVE_CHARGE));
}

/* `think` counts down through its rest, and on below zero through the chase. */
static void stalk(struct brawl *brawl, struct fighter *boss, const struct fighter *hero,
                  struct cues *cues)
{
    enum move move = next_move(boss);
    boss->facing = fighter_way_to(boss, hero->at.x);
    if (--boss->mind.think > 0 || fighter_is_floored(hero)) {
        boss->mind.think = int_max(boss->mind.think, 0);
        fighter_walk(boss, boss->at.x, robot_speed(brawl, boss));
    } else if (is_lined_up(boss, hero, move)) {
        fighter_wind_up(boss, move);
        boss->mind.pattern++;
        boss->mind.think = TUNING.boss_rest / (boss_is_furious(boss) ? 2 : 1);
        cues_add(cues, "brawler.windup", FULL_STRENGTH);
    } else if (boss->mind.think < -TUNING.boss_chase_ticks) {
        boss->mind.pattern++;
        boss->mind.think = 0;
    } else {
        int percent = boss_is_furious(boss) ? FURY_SPEED_PERCENT : 100;
        fix post = hero->at.x - boss->facing * FIX(TUNING.kind[KIND_BOSS].range) * 9 / 10;
        boss->lane = lane_at(hero->at);
        fighter_walk(boss, move == MOVE_CHARGE ? boss->at.x : post,
                     robot_speed(brawl, boss) * percent / 100);
    }
}

void boss_step(struct brawl *brawl, struct fighter *boss, struct cues *cues)
{
    const struct fighter *hero = robot_quarry(brawl, boss);
    if (fighter_is_making(boss, MOVE_CHARGE)) {
        charge(brawl, boss, cues);
    } else if (fighter_is_making(boss, MOVE_SLAM) &&
               boss->ticks == TUNING.move[MOVE_SLAM].ticks - 1) {
        daze(boss, TUNING.slam_daze);
    } else if (fighter_is_free(boss) && hero != NULL) {
        stalk(brawl, boss, hero, cues);
    } else if (fighter_is_free(boss)) {
        fighter_walk(boss, boss->at.x, robot_speed(brawl, boss));
    }
}
