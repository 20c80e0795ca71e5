#include "games/brawler/fighter.h"
#include "games/brawler/robot.h"
#include "games/brawler/street.h"

#define CRASH_SHAKE 14
#define FURY_SPEED_PERCENT 140
#define DUST_EVERY 6
/* It hides a hero who is this many lanes behind it. */
#define HIDDEN_LANES 5
#define CROWDED_LANES 2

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
    boss->drift = -boss->facing * TUNING.crash_rebound;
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
    fighter_enter(boss, STATE_JUMP);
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
    } else if (fighter_is_free(boss) && has_strayed(brawl, boss)) {
        leap_to_the_middle(brawl, boss, cues);
    } else if (fighter_is_free(boss) && hero != NULL) {
        stalk(brawl, boss, hero, cues);
    } else if (fighter_is_free(boss)) {
        fighter_walk(boss, boss->at.x, robot_speed(brawl, boss));
    }
}

/* A hero can walk round it, two lanes off, but cannot stay where one would hide the other. */
static bool is_underfoot(const struct fighter *boss, const struct fighter *hero)
{
    int behind = lane_at(boss->at) - lane_at(hero->at);
    bool is_passing = hero->state == STATE_WALK && int_abs(behind) >= CROWDED_LANES;
    return hero->state != STATE_ABSENT && !is_passing && behind <= HIDDEN_LANES &&
           behind >= -CROWDED_LANES && gap_between(boss->at, hero->at) < TUNING.boss_room;
}

void boss_keep_room(struct brawl *brawl, struct fighter *boss)
{
    if (!fighter_is_alive(boss) || boss->height > 0 || fighter_is_making(boss, MOVE_CHARGE)) {
        return;
    }
    for (struct fighter *hero = brawl->fighter; hero < brawl->fighter + MAX_PLAYERS; hero++) {
        if (is_underfoot(boss, hero)) {
            fix overlap = FIX(TUNING.boss_room) - int_abs(hero->at.x - boss->at.x);
            fix shove = fighter_way_to(boss, hero->at.x) * int_min(overlap, TUNING.shove_speed);
            fix goal = hero->at.x + shove;
            hero->at.x = street_confine(brawl, goal);
            boss->at.x -= goal - hero->at.x; /* it gives way to a hero with no room to */
        }
    }
}
