#include "games/brawler/bot.h"

#include "games/brawler/fighter.h"
#include "games/brawler/street.h"

static struct player_input head_for(const struct fighter *hero, struct vec goal, int range)
{
    int way = fighter_way_to(hero, goal.x);
    bool is_far = gap_between(hero->at, goal) > range;
    return (struct player_input){
        .move_x = is_far || way != hero->facing ? way : 0,
        .move_y = int_sign(lane_at(goal) - hero->lane),
    };
}

static struct player_input attack(const struct fighter *hero, struct vec target, int range)
{
    struct player_input input = head_for(hero, target, range);
    input.action = gap_between(hero->at, target) <= range && lanes_between(hero->at, target) <= 1;
    return input;
}

/* The robot that is least trouble to reach. One on the floor comes last. */
static const struct fighter *choose_robot(const struct brawl *brawl, const struct fighter *hero)
{
    const struct fighter *best = NULL;
    int least = INT32_MAX;
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        const struct fighter *robot = &brawl->fighter[i];
        int trouble =
            gap_between(hero->at, robot->at) +
            TUNING.bot.lane_trouble * lanes_between(hero->at, robot->at) +
            (fighter_way_to(hero, robot->at.x) == hero->facing ? 0 : TUNING.bot.turn_trouble) +
            (fighter_can_be_hit(robot) ? 0 : TUNING.bot.wait_trouble);
        if (fighter_is_alive(robot) && robot->on_screen && trouble < least) {
            best = robot;
            least = trouble;
        }
    }
    return best;
}

static const struct item *choose_item(const struct brawl *brawl)
{
    for (const struct item *item = brawl->item; item < brawl->item + MAX_ITEMS; item++) {
        if (item->kind != ITEM_NONE && brawler_confine(brawl, item->at.x) == item->at.x) {
            return item;
        }
    }
    return NULL;
}

static bool is_closing(const struct shot *shot, const struct fighter *hero, int within)
{
    return shot->facing != 0 && int_sign(hero->at.x - shot->at.x) == shot->facing &&
           gap_between(shot->at, hero->at) <= within;
}

static bool threatens(const struct fighter *robot, const struct fighter *hero, int lane)
{
    bool noticed = robot->state == STATE_STRIKE ||
                   (robot->state == STATE_WINDUP && robot->ticks >= TUNING.bot.reaction_ticks);
    bool reaches = robot->move == MOVE_ZAP || robot->move == MOVE_CHARGE ||
                   gap_between(robot->at, hero->at) <= TUNING.bot.danger_range;
    return noticed && reaches && lane_at(robot->at) == lane &&
           fighter_way_to(robot, hero->at.x) == robot->facing;
}

static bool is_dangerous(const struct brawl *brawl, const struct fighter *hero, int lane)
{
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        if (threatens(&brawl->fighter[i], hero, lane)) {
            return true;
        }
    }
    for (const struct shot *shot = brawl->shot; shot < brawl->shot + MAX_SHOTS; shot++) {
        if (is_closing(shot, hero, TUNING.bot.shot_warning) && lane_at(shot->at) == lane) {
            return true;
        }
    }
    return false;
}

static bool must_jump(const struct brawl *brawl, const struct fighter *hero)
{
    for (const struct shot *shot = brawl->shot; shot < brawl->shot + MAX_SHOTS; shot++) {
        if (shot->move == MOVE_SLAM && is_closing(shot, hero, TUNING.bot.slam_warning)) {
            return true;
        }
    }
    const struct fighter *boss = brawler_boss(brawl);
    return boss != NULL && fighter_is_making(boss, MOVE_SLAM) &&
           boss->ticks < TUNING.move[MOVE_SLAM].from &&
           gap_between(boss->at, hero->at) <= TUNING.bot.danger_range;
}

static bool is_coming(const struct fighter *robot)
{
    bool heads_this_way = robot->mind.plan == PLAN_PRESS ||
                          fighter_way_to(robot, robot->mind.goal_x) == robot->facing;
    return robot->state == STATE_WALK && robot->kind != KIND_BOSS && heads_this_way;
}

static int punch_range(const struct fighter *robot)
{
    return robot->kind == KIND_BOSS ? TUNING.bot.boss_punch_range : TUNING.bot.punch_range;
}

static struct player_input fight(const struct fighter *hero, const struct fighter *robot, int roll)
{
    int gap = gap_between(hero->at, robot->at);
    if (hero->state == STATE_JUMP) {
        return (struct player_input){.action = gap <= TUNING.bot.kick_range && hero->climb < 0};
    }
    if (!fighter_can_be_hit(robot)) {
        return head_for(hero, robot->at, TUNING.bot.punch_range);
    }
    if (robot->state == STATE_HURT && roll < TUNING.bot.throws_below) {
        return head_for(hero, robot->at, 0);
    }
    struct player_input input = attack(hero, robot->at, punch_range(robot));
    /* Letting robots come keeps the fight away from the edges of the view. */
    if (is_coming(robot) && input.move_x == hero->facing) {
        input.move_x = 0;
    }
    input.jump = roll >= TUNING.bot.leaps_from && gap > TUNING.bot.kick_range &&
                 gap <= TUNING.bot.leap_range && lanes_between(hero->at, robot->at) <= 1;
    return input;
}

static struct player_input choose_task(const struct brawl *brawl, const struct fighter *hero,
                                       int roll)
{
    const struct fighter *robot = choose_robot(brawl, hero);
    const struct item *item = choose_item(brawl);
    bool has_time = robot == NULL || (hero->health < TUNING.bot.hungry_below &&
                                      gap_between(hero->at, robot->at) > TUNING.bot.danger_range);
    if (item != NULL && has_time) {
        return item->kind == ITEM_CRATE ? attack(hero, item->at, TUNING.bot.crate_range)
                                        : head_for(hero, item->at, TUNING.food_reach / 2);
    }
    if (robot != NULL) {
        return fight(hero, robot, roll);
    }
    return (struct player_input){.move_x = !brawl->locked};
}

static struct player_input choose(const struct brawl *brawl, const struct fighter *hero, int roll)
{
    if (hero->state == STATE_ABSENT || hero->state == STATE_HOLD) {
        return (struct player_input){.action = true};
    }
    if (hero->state == STATE_HURT) {
        return (struct player_input){.jump = roll < TUNING.bot.escapes_below &&
                                             hero->ticks > TUNING.bot.reaction_ticks};
    }
    if (must_jump(brawl, hero)) {
        return (struct player_input){.jump = true};
    }
    if (is_dangerous(brawl, hero, lane_at(hero->at))) {
        return (struct player_input){.move_y = lane_at(hero->at) < LANES / 2 ? 1 : -1};
    }
    struct player_input input = choose_task(brawl, hero, roll);
    if (input.move_y != 0 && is_dangerous(brawl, hero, hero->lane + input.move_y)) {
        input.move_y = 0;
    }
    return input;
}

struct player_input brawler_bot_play(struct brawl *brawl, int seat)
{
    struct bot_memory *memory = &brawl->player[seat].bot;
    if (brawl->tick % TUNING.bot.roll_ticks == 0) {
        memory->roll = rng_between(&memory->rng, 0, 99);
    }
    struct player_input input = choose(brawl, &brawl->fighter[seat], memory->roll);
    if (memory->pause > 0) {
        memory->pause--;
        input.action = false;
    } else if (input.action) {
        memory->pause = rng_between(&memory->rng, TUNING.bot.pause.least, TUNING.bot.pause.most);
    }
    return input;
}
