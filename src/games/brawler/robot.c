#include "games/brawler/robot.h"

#include "games/brawler/fighter.h"
#include "games/brawler/street.h"

const struct fighter *brawler_nearest_hero(const struct brawl *brawl, const struct fighter *robot)
{
    const struct fighter *nearest = NULL;
    for (const struct fighter *hero = brawl->fighter; hero < brawl->fighter + MAX_PLAYERS; hero++) {
        if (fighter_is_alive(hero) &&
            (nearest == NULL ||
             gap_between(hero->at, robot->at) < gap_between(nearest->at, robot->at))) {
            nearest = hero;
        }
    }
    return nearest;
}

fix brawler_robot_speed(const struct brawl *brawl, const struct fighter *robot)
{
    int percent = robot->kind == KIND_DRONE ? 100 : brawler_level(brawl)->speed_percent;
    return TUNING.kind[robot->kind].speed * percent / 100;
}

static int draw_ticks(struct brawl *brawl, struct span_of_ticks span)
{
    return rng_between(&brawl->rng, span.least, span.most);
}

static int range_of(const struct brawl *brawl, const struct fighter *robot)
{
    return TUNING.kind[robot->kind].range + brawler_level(brawl)->extra_range;
}

static bool is_in_range(const struct brawl *brawl, const struct fighter *robot,
                        const struct fighter *hero)
{
    return robot->on_screen && lanes_between(robot->at, hero->at) == 0 &&
           gap_between(robot->at, hero->at) <= range_of(brawl, robot);
}

static bool may_attack(const struct brawl *brawl, const struct fighter *robot)
{
    int turns = int_min(brawler_level(brawl)->attackers + seating_players(brawl->seating) - 1,
                        TUNING.most_attackers);
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        turns -= brawl->fighter[i].mind.turn > 0;
    }
    return robot->mind.turn > 0 || turns > 0;
}

static bool is_side_taken(const struct brawl *brawl, const struct fighter *robot, int side)
{
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        const struct fighter *other = &brawl->fighter[i];
        if (other != robot && other->mind.turn > 0 && other->mind.side == side) {
            return true;
        }
    }
    return false;
}

/* Where it stands to attack from that side: a little inside its range. */
static fix post_beside(const struct brawl *brawl, const struct fighter *robot,
                       const struct fighter *hero, int side)
{
    return hero->at.x + side * FIX(range_of(brawl, robot)) * TUNING.post_tenths / 10;
}

static void plan_to_press(struct brawl *brawl, struct fighter *robot, const struct fighter *hero)
{
    int side = fighter_way_to(hero, robot->at.x);
    if (robot->kind != KIND_ZAPPER) {
        if (rng_chance(&brawl->rng, brawler_level(brawl)->flank_chance)) {
            side = -hero->facing;
        }
        fix post = post_beside(brawl, robot, hero, side);
        if (is_side_taken(brawl, robot, side) || brawler_confine(brawl, post) != post) {
            side = -side;
        }
    }
    robot->mind.plan = PLAN_PRESS;
    robot->mind.side = side;
    robot->mind.turn = TUNING.turn_ticks;
}

static void plan_to_circle(struct brawl *brawl, struct fighter *robot, const struct fighter *hero)
{
    int side = fighter_way_to(hero, robot->at.x);
    fix distance = FIX(rng_between(&brawl->rng, TUNING.circle_near, TUNING.circle_far));
    fix goal = hero->at.x + side * distance;
    fix opposite = hero->at.x - side * distance;
    bool restless = rng_chance(&brawl->rng, TUNING.cross_over_chance);
    if (brawler_confine(brawl, opposite) == opposite &&
        (restless || brawler_confine(brawl, goal) != goal)) {
        goal = opposite;
    }
    robot->mind.plan = PLAN_CIRCLE;
    robot->mind.goal_x = brawler_confine(brawl, goal);
    robot->lane = rng_between(&brawl->rng, 0, LANES - 1);
}

static void plan_to_wait(struct fighter *robot)
{
    robot->mind.plan = PLAN_WAIT;
    robot->lane = lane_at(robot->at);
}

static void attack_now(struct brawl *brawl, struct fighter *robot, struct cues *cues)
{
    const struct level_rules *level = brawler_level(brawl);
    enum move attack = TUNING.kind[robot->kind].attack;
    brawler_wind_up(brawl, robot, attack, cues);
    robot->mind.side = -robot->facing;
    robot->mind.turn = level->windup + TUNING.move[attack].ticks;
    robot->mind.think = draw_ticks(brawl, level->rest);
}

static void decide_up_close(struct brawl *brawl, struct fighter *robot, struct cues *cues)
{
    const struct level_rules *level = brawler_level(brawl);
    plan_to_wait(robot);
    if (rng_chance(&brawl->rng, level->attack_chance)) {
        attack_now(brawl, robot, cues);
    } else {
        robot->mind.think = draw_ticks(brawl, level->near_think);
    }
}

static void decide(struct brawl *brawl, struct fighter *robot, const struct fighter *hero,
                   struct cues *cues)
{
    const struct level_rules *level = brawler_level(brawl);
    bool may = may_attack(brawl, robot) && !fighter_is_floored(hero);
    if (may && is_in_range(brawl, robot, hero) &&
        robot->facing == fighter_way_to(robot, hero->at.x)) {
        decide_up_close(brawl, robot, cues);
        return;
    }
    robot->mind.think = draw_ticks(brawl, level->far_think);
    robot->mind.turn = 0;
    bool is_near = FIX(gap_between(robot->at, hero->at)) <= VIEW_WIDTH;
    if (is_near && !may) {
        plan_to_circle(brawl, robot, hero);
    } else if (is_near && rng_chance(&brawl->rng, level->press_chance)) {
        plan_to_press(brawl, robot, hero);
    } else {
        plan_to_wait(robot);
    }
}

/* The lane in which to slip past the hero. */
static int flanking_lane(const struct fighter *robot, const struct fighter *hero)
{
    int lane = lane_at(hero->at);
    bool behind = robot->at.y < hero->at.y || lane + TUNING.flank_lanes >= LANES;
    return behind && lane >= TUNING.flank_lanes ? lane - TUNING.flank_lanes
                                                : lane + TUNING.flank_lanes;
}

static void press(struct brawl *brawl, struct fighter *robot, const struct fighter *hero)
{
    fix post = brawler_confine(brawl, post_beside(brawl, robot, hero, robot->mind.side));
    bool is_round = fighter_way_to(hero, robot->at.x) == robot->mind.side || post == robot->at.x;
    robot->lane = is_round ? lane_at(hero->at) : flanking_lane(robot, hero);
    brawler_walk(robot, post, brawler_robot_speed(brawl, robot));
    if ((is_round && is_in_range(brawl, robot, hero)) || robot->mind.turn == 0) {
        plan_to_wait(robot);
        robot->mind.think = draw_ticks(brawl, brawler_level(brawl)->near_think);
    }
}

/* A guard is slow to turn, which is how to get behind its shield. */
static void turn_towards(struct fighter *robot, const struct fighter *hero)
{
    int way = fighter_way_to(robot, hero->at.x);
    robot->mind.turning = way == robot->facing ? 0 : robot->mind.turning + 1;
    if (robot->kind != KIND_GUARD || robot->mind.turning >= TUNING.guard_turn_ticks) {
        robot->facing = way;
    }
}

static void carry_on(struct brawl *brawl, struct fighter *robot, struct cues *cues)
{
    const struct fighter *hero = brawler_nearest_hero(brawl, robot);
    if (hero == NULL) {
        plan_to_wait(robot);
    } else {
        turn_towards(robot, hero);
        if (robot->mind.plan == PLAN_PRESS) {
            press(brawl, robot, hero);
            return;
        }
        if (--robot->mind.think <= 0) {
            decide(brawl, robot, hero, cues);
        }
    }
    if (fighter_is_free(robot)) {
        /* One that is waiting off screen walks on first. */
        fix goal = robot->mind.plan == PLAN_CIRCLE ? robot->mind.goal_x : robot->at.x;
        brawler_walk(robot, brawler_confine(brawl, goal), brawler_robot_speed(brawl, robot));
    }
}

/* A swatter needs no turn for this, and drops whatever else it was doing. */
static void swat_jumpers(struct brawl *brawl, struct fighter *robot, struct cues *cues)
{
    bool is_ready =
        fighter_is_free(robot) || (robot->state == STATE_WINDUP && robot->move != MOVE_SWAT);
    for (int seat = 0; seat < MAX_PLAYERS && is_ready && robot->on_screen; seat++) {
        const struct fighter *hero = &brawl->fighter[seat];
        if (hero->climb > 0 && fighter_can_be_hit(hero) &&
            gap_between(hero->at, robot->at) <= TUNING.swat_range &&
            lanes_between(hero->at, robot->at) <= TUNING.move[MOVE_SWAT].lanes) {
            robot->facing = fighter_way_to(robot, hero->at.x);
            brawler_wind_up(brawl, robot, MOVE_SWAT, cues);
            return;
        }
    }
}

/* The answer to standing over a robot with a fist ready. */
static void get_up_swinging(struct brawl *brawl, struct fighter *robot, struct cues *cues)
{
    const struct fighter *hero = brawler_nearest_hero(brawl, robot);
    const struct level_rules *level = brawler_level(brawl);
    enum move attack = TUNING.kind[robot->kind].attack;
    int reach = rect_right(TUNING.move[attack].box) + TUNING.kind[KIND_HERO].body.w / 2;
    if (hero == NULL || !robot->on_screen || !may_attack(brawl, robot) ||
        lanes_between(robot->at, hero->at) > 1 || gap_between(robot->at, hero->at) > reach ||
        !rng_chance(&brawl->rng, level->riposte_chance)) {
        return;
    }
    robot->facing = fighter_way_to(robot, hero->at.x);
    robot->lane = lane_at(hero->at);
    robot->at.y = lane_y(robot->lane);
    attack_now(brawl, robot, cues);
    robot->mind.riled = true;
}

static bool is_still_held(const struct brawl *brawl, const struct fighter *robot)
{
    const struct fighter *hero = &brawl->fighter[robot->partner];
    return hero->state == STATE_HOLD || fighter_is_making(hero, MOVE_THROW);
}

void brawler_step_robot(struct brawl *brawl, struct fighter *robot, struct cues *cues)
{
    robot->mind.turn = int_max(0, robot->mind.turn - 1);
    if (robot->state == STATE_HELD && !is_still_held(brawl, robot)) {
        brawler_set_state(robot, robot->height > 0 ? STATE_JUMP : STATE_IDLE);
    }
    robot->mind.riled = robot->mind.riled && fighter_is_attacking(robot);
    if (robot->state == STATE_RISE && robot->ticks == TUNING.rise_ticks - 1) {
        get_up_swinging(brawl, robot, cues);
    }
    if (robot->kind == KIND_SWATTER) {
        swat_jumpers(brawl, robot, cues);
    }
    if (fighter_is_free(robot)) {
        carry_on(brawl, robot, cues);
    }
}

/* One that is only watching also keeps from hiding heroes and robots in the lanes nearby. */
static bool crowds(const struct fighter *robot, const struct fighter *other)
{
    bool is_watching = robot->state == STATE_IDLE && robot->mind.turn == 0;
    int room = is_watching ? TUNING.kind[robot->kind].body.w : TUNING.robot_spacing;
    if (fighter_is_hero(other)) {
        return is_watching && fighter_is_alive(other) && robot->kind != KIND_GUARD &&
               !fighter_is_boss(robot) && lanes_between(robot->at, other->at) > 0 &&
               lanes_between(robot->at, other->at) <= TUNING.elbow_lanes &&
               gap_between(robot->at, other->at) < TUNING.elbow_room;
    }
    return other != robot && fighter_can_be_hit(other) &&
           lanes_between(robot->at, other->at) <= (is_watching ? TUNING.watcher_lanes : 0) &&
           gap_between(robot->at, other->at) < room;
}

void brawler_spread_robots(struct brawl *brawl)
{
    struct fighter *end = brawl->fighter + MAX_FIGHTERS;
    for (struct fighter *robot = brawl->fighter + MAX_PLAYERS; robot < end; robot++) {
        for (struct fighter *other = brawl->fighter; other < end && fighter_is_free(robot);
             other++) {
            if (crowds(robot, other)) {
                fix nudge =
                    lanes_between(robot->at, other->at) == 0 ? TUNING.nudge : TUNING.nudge / 2;
                nudge *= -fighter_way_to(robot, other->at.x);
                robot->at.x += nudge;
                robot->mind.goal_x += nudge;
            }
        }
    }
}
