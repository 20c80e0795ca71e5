#include "games/brawler/fighter.h"
#include "games/brawler/robot.h"
#include "games/brawler/street.h"

#define CRASH_SHAKE 14
#define DUST_EVERY 6

bool brawler_boss_is_furious(const struct fighter *boss)
{
    return 100 * boss->health < TUNING.fury_health_percent * boss->full_health;
}

static enum move next_in_routine(const struct fighter *boss)
{
    const struct boss_routines *own = &TUNING.routines[boss->kind - FIRST_BOSS];
    const struct routine *routine = brawler_boss_is_furious(boss) ? &own->furious : &own->calm;
    return routine->moves[boss->mind.pattern % routine->length];
}

static bool is_provoked(const struct fighter *boss)
{
    return boss->mind.pestered >= TUNING.boss_patience;
}

static enum move next_move(const struct fighter *boss)
{
    return is_provoked(boss) ? TUNING.kind[boss->kind].attack : next_in_routine(boss);
}

/* A miss leaves it open, unless the same move is about to come again. */
static void finish_attack(struct brawl *brawl, struct fighter *boss)
{
    boss->mind.pestered = 0;
    if (!boss->mind.scored) {
        brawl->dodged |= 1U << boss->move;
    }
    if (boss->mind.scored || next_in_routine(boss) == boss->move) {
        brawler_set_state(boss, STATE_IDLE);
    } else {
        brawler_stall(boss, STATE_DAZED, TUNING.move[boss->move].daze);
    }
}

void brawler_boss_has_scored(struct brawl *brawl)
{
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        struct fighter *boss = &brawl->fighter[i];
        boss->mind.scored = true;
        if (boss->state == STATE_DAZED) {
            brawl->dodged &= ~(1U << boss->move);
            brawler_set_state(boss, STATE_IDLE);
        }
    }
}

static void run(struct brawl *brawl, struct fighter *boss, enum move move)
{
    boss->at.x += boss->facing * TUNING.move[move].run_speed;
    if (boss->ticks % DUST_EVERY == 0) {
        brawler_add_effect(brawl, EFFECT_DUST, boss->at, 0, 0);
    }
}

static void drive_on(struct brawl *brawl, struct fighter *boss)
{
    run(brawl, boss, MOVE_DRIVE);
    if (boss->at.x <= brawl->camera + TUNING.boss_drop_x) {
        brawler_set_state(boss, STATE_IDLE);
        boss->drift = boss->facing * TUNING.crash_rebound / 2;
    }
}

static void charge(struct brawl *brawl, struct fighter *boss, struct cues *cues)
{
    run(brawl, boss, boss->move);
    if (brawler_confine(brawl, boss->at.x) != boss->at.x) {
        brawl->shake = CRASH_SHAKE;
        cues_add(cues, "brawler.heavy", FULL_STRENGTH);
        boss->drift = -boss->facing * TUNING.crash_rebound;
        finish_attack(brawl, boss);
    }
}

static void strike(struct brawl *brawl, struct fighter *boss, struct cues *cues)
{
    const struct move_rules *move = &TUNING.move[boss->move];
    if (move->tell == TELL_BACK && boss->ticks == move->from) {
        brawl->shake = CRASH_SHAKE;
        brawler_add_effect(brawl, EFFECT_DUST, boss->at, 0, 0);
        cues_add(cues, "brawler.slam", FULL_STRENGTH);
    }
    if (boss->ticks == move->ticks - 1) {
        finish_attack(brawl, boss);
    }
}

/* What runs along a lane needs the hero's very lane, and anything else one that is near it. */
static bool is_lined_up(const struct fighter *boss, const struct fighter *hero, enum move move)
{
    const struct move_rules *rules = &TUNING.move[move];
    bool in_lane = rules->lanes == 0 ? boss->at.y == lane_y(lane_at(hero->at))
                                     : lanes_between(boss->at, hero->at) < rules->lanes;
    return in_lane && gap_between(boss->at, hero->at) <= rules->range;
}

/* It never asks a hero to back away through a wall. */
static bool leaves_room(const struct brawl *brawl, const struct fighter *boss, enum move move)
{
    int reach = rect_right(TUNING.move[move].box) + TUNING.kind[KIND_HERO].body.w * 2 / 3;
    fix refuge = boss->at.x + boss->facing * FIX(reach);
    return TUNING.move[move].tell != TELL_BACK || brawler_confine(brawl, refuge) == refuge;
}

static fix way_to_the_middle(const struct brawl *brawl, const struct fighter *boss)
{
    return brawl->camera + VIEW_WIDTH / 2 - boss->at.x;
}

/* Between attacks, unless it needs the run-up for a charge. */
static bool has_strayed(const struct brawl *brawl, const struct fighter *boss)
{
    return boss->mind.think > 0 && TUNING.move[next_move(boss)].run_speed == 0 && boss->safe == 0 &&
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

static void attack(struct brawl *brawl, struct fighter *boss, struct cues *cues)
{
    brawler_wind_up(brawl, boss, next_move(boss), cues);
    boss->mind.pattern += !is_provoked(boss);
    boss->mind.scored = false;
    boss->mind.think = brawler_boss_is_furious(boss) ? TUNING.fury_rest : TUNING.boss_rest;
}

static void chase(struct brawl *brawl, struct fighter *boss, const struct fighter *hero)
{
    int range = TUNING.move[next_move(boss)].range * TUNING.post_tenths / 10;
    int percent = brawler_boss_is_furious(boss) ? TUNING.fury_speed_percent : 100;
    bool is_far = gap_between(boss->at, hero->at) > range;
    boss->lane = lane_at(hero->at);
    brawler_walk(boss, is_far ? hero->at.x : boss->at.x,
                 brawler_robot_speed(brawl, boss) * percent / 100);
}

/* `think` counts down through its rest, and on below zero through the chase. */
static void stalk(struct brawl *brawl, struct fighter *boss, const struct fighter *hero,
                  struct cues *cues)
{
    bool is_spared = fighter_is_floored(hero) || hero->safe > brawler_level(brawl)->windup;
    boss->facing = fighter_way_to(boss, hero->at.x);
    if (--boss->mind.think > 0 || is_spared) {
        boss->mind.think = int_max(boss->mind.think, 0);
        brawler_walk(boss, boss->at.x, brawler_robot_speed(brawl, boss));
    } else if (is_lined_up(boss, hero, next_move(boss)) &&
               leaves_room(brawl, boss, next_move(boss))) {
        attack(brawl, boss, cues);
    } else if (boss->mind.think < -TUNING.boss_chase_ticks) {
        boss->mind.pattern++;
        boss->mind.pestered = 0;
        boss->mind.think = 0;
    } else {
        chase(brawl, boss, hero);
    }
}

void brawler_step_boss(struct brawl *brawl, struct fighter *boss, struct cues *cues)
{
    const struct fighter *hero = brawler_nearest_hero(brawl, boss);
    if (boss->state == STATE_ENTER) {
        drive_on(brawl, boss);
    } else if (fighter_is_charging(boss)) {
        charge(brawl, boss, cues);
    } else if (boss->state == STATE_STRIKE) {
        strike(brawl, boss, cues);
    } else if (fighter_is_free(boss) && has_strayed(brawl, boss)) {
        leap_to_the_middle(brawl, boss, cues);
    } else if (fighter_is_free(boss) && hero != NULL) {
        stalk(brawl, boss, hero, cues);
    } else if (fighter_is_free(boss)) {
        brawler_walk(boss, boss->at.x, brawler_robot_speed(brawl, boss));
    }
}

static int room_of(const struct fighter *boss)
{
    return TUNING.kind[boss->kind].body.w / 2 + TUNING.boss_room;
}

/* A hero can walk round it, two lanes off, but cannot stay where one would hide the other. */
static bool is_underfoot(const struct fighter *boss, const struct fighter *hero)
{
    int behind = lane_at(boss->at) - lane_at(hero->at);
    bool is_passing = hero->state == STATE_WALK && int_abs(behind) >= TUNING.boss_crowds_lanes;
    return hero->state != STATE_ABSENT && !is_passing && behind <= TUNING.boss_hides_lanes &&
           behind >= -TUNING.boss_crowds_lanes && gap_between(boss->at, hero->at) < room_of(boss);
}

void brawler_keep_boss_room(struct brawl *brawl, struct fighter *boss)
{
    if (!fighter_is_alive(boss) || boss->height > 0 || fighter_is_charging(boss)) {
        return;
    }
    for (struct fighter *hero = brawl->fighter; hero < brawl->fighter + MAX_PLAYERS; hero++) {
        if (is_underfoot(boss, hero)) {
            fix overlap = FIX(room_of(boss)) - int_abs(hero->at.x - boss->at.x);
            fix shove = fighter_way_to(boss, hero->at.x) * int_min(overlap, TUNING.shove_speed);
            fix goal = hero->at.x + shove;
            hero->at.x = brawler_confine(brawl, goal);
            boss->at.x -= goal - hero->at.x; /* it gives way to a hero with no room to */
        }
    }
}
