#include "games/brawler/fighter.h"
#include "games/brawler/robot.h"
#include "games/brawler/street.h"

#define CRASH_SHAKE 14
#define DUST_EVERY 6

bool brawler_boss_is_furious(const struct fighter *boss)
{
    return 100 * boss->health < TUNING.fury_health_percent * boss->full_health;
}

static enum move next_move(const struct fighter *boss)
{
    const struct routine *routine =
        brawler_boss_is_furious(boss) ? &TUNING.fury_routine : &TUNING.calm_routine;
    return routine->moves[boss->mind.pattern % routine->length];
}

static void daze(struct fighter *boss, int ticks)
{
    brawler_set_state(boss, STATE_DAZED);
    boss->lasts = ticks;
}

static void charge(struct brawl *brawl, struct fighter *boss, struct cues *cues)
{
    boss->at.x += boss->facing * TUNING.charge_speed;
    if (boss->ticks % DUST_EVERY == 0) {
        brawler_add_effect(brawl, EFFECT_DUST, boss->at, 0, 0);
    }
    if (brawler_confine(brawl, boss->at.x) == boss->at.x) {
        return;
    }
    brawl->shake = CRASH_SHAKE;
    cues_add(cues, "brawler.heavy", FULL_STRENGTH);
    boss->drift = -boss->facing * TUNING.crash_rebound;
    if (next_move(boss) == MOVE_CHARGE) {
        brawler_set_state(boss, STATE_IDLE);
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

static fix way_to_the_middle(const struct brawl *brawl, const struct fighter *boss)
{
    return brawl->camera + VIEW_WIDTH / 2 - boss->at.x;
}

/* Between attacks, unless it needs the run-up for a charge. */
static bool has_strayed(const struct brawl *brawl, const struct fighter *boss)
{
    return boss->mind.think > 0 && next_move(boss) != MOVE_CHARGE &&
           int_abs(way_to_the_middle(brawl, boss)) > FIX(TUNING.boss_roam);
}

static void leap_to_the_middle(const struct brawl *brawl, struct fighter *boss, struct cues *cues)
{
    int flight = 2 * TUNING.leap_speed / TUNING.gravity + 1;
    brawler_set_state(boss, STATE_JUMP);
    boss->climb = TUNING.leap_speed;
    boss->drift = way_to_the_middle(brawl, boss) / flight;
    cues_add(cues, "brawler.jump", FULL_STRENGTH);
}

/* `think` counts down through its rest, and on below zero through the chase. */
static void stalk(struct brawl *brawl, struct fighter *boss, const struct fighter *hero,
                  struct cues *cues)
{
    enum move move = next_move(boss);
    boss->facing = fighter_way_to(boss, hero->at.x);
    if (--boss->mind.think > 0 || fighter_is_floored(hero)) {
        boss->mind.think = int_max(boss->mind.think, 0);
        brawler_walk(boss, boss->at.x, brawler_robot_speed(brawl, boss));
    } else if (is_lined_up(boss, hero, move)) {
        brawler_wind_up(boss, move, cues);
        boss->mind.pattern++;
        boss->mind.think = brawler_boss_is_furious(boss) ? TUNING.fury_rest : TUNING.boss_rest;
    } else if (boss->mind.think < -TUNING.boss_chase_ticks) {
        boss->mind.pattern++;
        boss->mind.think = 0;
    } else {
        int percent = brawler_boss_is_furious(boss) ? TUNING.fury_speed_percent : 100;
        fix post =
            hero->at.x - boss->facing * FIX(TUNING.kind[KIND_BOSS].range) * TUNING.post_tenths / 10;
        boss->lane = lane_at(hero->at);
        brawler_walk(boss, move == MOVE_CHARGE ? boss->at.x : post,
                     brawler_robot_speed(brawl, boss) * percent / 100);
    }
}

void brawler_step_boss(struct brawl *brawl, struct fighter *boss, struct cues *cues)
{
    const struct fighter *hero = brawler_nearest_hero(brawl, boss);
    if (fighter_is_making(boss, MOVE_CHARGE)) {
        charge(brawl, boss, cues);
    } else if (fighter_is_making(boss, MOVE_SLAM) &&
               boss->ticks == TUNING.move[MOVE_SLAM].ticks - 1) {
        daze(boss, TUNING.slam_daze);
    } else if (fighter_is_free(boss) && has_strayed(brawl, boss)) {
        leap_to_the_middle(brawl, boss, cues);
    } else if (fighter_is_free(boss) && hero != NULL) {
        stalk(brawl, boss, hero, cues);
    } else if (fighter_is_free(boss)) {
        brawler_walk(boss, boss->at.x, brawler_robot_speed(brawl, boss));
    }
}

/* A hero can walk round it, two lanes off, but cannot stay where one would hide the other. */
static bool is_underfoot(const struct fighter *boss, const struct fighter *hero)
{
    int behind = lane_at(boss->at) - lane_at(hero->at);
    bool is_passing = hero->state == STATE_WALK && int_abs(behind) >= TUNING.boss_crowds_lanes;
    return hero->state != STATE_ABSENT && !is_passing && behind <= TUNING.boss_hides_lanes &&
           behind >= -TUNING.boss_crowds_lanes &&
           gap_between(boss->at, hero->at) < TUNING.boss_room;
}

void brawler_keep_boss_room(struct brawl *brawl, struct fighter *boss)
{
    if (!fighter_is_alive(boss) || boss->height > 0 || fighter_is_making(boss, MOVE_CHARGE)) {
        return;
    }
    for (struct fighter *hero = brawl->fighter; hero < brawl->fighter + MAX_PLAYERS; hero++) {
        if (is_underfoot(boss, hero)) {
            fix overlap = FIX(TUNING.boss_room) - int_abs(hero->at.x - boss->at.x);
            fix shove = fighter_way_to(boss, hero->at.x) * int_min(overlap, TUNING.shove_speed);
            fix goal = hero->at.x + shove;
            hero->at.x = brawler_confine(brawl, goal);
            boss->at.x -= goal - hero->at.x; /* it gives way to a hero with no room to */
        }
    }
}
