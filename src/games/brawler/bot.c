#include "games/brawler/bot.h"

#include "games/brawler/fighter.h"
#include "games/brawler/street.h"

#define PUNCH_RANGE 60
#define BOSS_PUNCH_RANGE 72
#define CRATE_RANGE 50
#define KICK_RANGE 90
#define LEAP_RANGE 150
#define DANGER_RANGE 100
#define SHOT_WARNING 110
#define WAVE_WARNING 80
#define REACTION_TICKS MILLISECONDS(200)
#define WHIM_TICKS SECONDS(2)
#define HUNGRY 60

/* Shares of the whim, so that a demonstration shows every move. */
#define THROWS_BELOW 25
#define LEAPS_FROM 80
#define ESCAPES_BELOW 50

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
        int trouble = gap_between(hero->at, robot->at) + 10 * lanes_between(hero->at, robot->at) +
                      (fighter_way_to(hero, robot->at.x) == hero->facing ? 0 : 25) +
                      (fighter_can_be_hit(robot) ? 0 : 150);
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
        if (item->kind != ITEM_NONE && street_confine(brawl, item->at.x) == item->at.x) {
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
                   (robot->state == STATE_WINDUP && robot->ticks >= REACTION_TICKS);
    bool reaches = robot->move == MOVE_ZAP || robot->move == MOVE_CHARGE ||
                   gap_between(robot->at, hero->at) <= DANGER_RANGE;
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
        if (is_closing(shot, hero, SHOT_WARNING) && lane_at(shot->at) == lane) {
            return true;
        }
    }
    return false;
}

static bool must_jump(const struct brawl *brawl, const struct fighter *hero)
{
    for (const struct shot *shot = brawl->shot; shot < brawl->shot + MAX_SHOTS; shot++) {
        if (shot->move == MOVE_SLAM && is_closing(shot, hero, WAVE_WARNING)) {
            return true;
        }
    }
    const struct fighter *boss = street_boss(brawl);
    return boss != NULL && fighter_is_making(boss, MOVE_SLAM) &&
           boss->ticks < TUNING.move[MOVE_SLAM].from &&
           gap_between(boss->at, hero->at) <= DANGER_RANGE;
}

static bool is_coming(const struct fighter *robot)
{
    bool heads_this_way = robot->mind.plan == PLAN_PRESS ||
                          fighter_way_to(robot, robot->mind.goal_x) == robot->facing;
    return robot->state == STATE_WALK && robot->kind != KIND_BOSS && heads_this_way;
}

static int punch_range(const struct fighter *robot)
{
    return robot->kind == KIND_BOSS ? BOSS_PUNCH_RANGE : PUNCH_RANGE;
}

static struct player_input fight(const struct fighter *hero, const struct fighter *robot, int whim)
{
    int gap = gap_between(hero->at, robot->at);
    if (hero->state == STATE_JUMP) {
        return (struct player_input){.action = gap <= KICK_RANGE && hero->climb < 0};
    }
    if (!fighter_can_be_hit(robot)) {
        return head_for(hero, robot->at, PUNCH_RANGE);
    }
    if (robot->state == STATE_HURT && whim < THROWS_BELOW) {
        return head_for(hero, robot->at, 0);
    }
    struct player_input input = attack(hero, robot->at, punch_range(robot));
    /* Letting robots come keeps the fight away from the edges of the view. */
    if (is_coming(robot) && input.move_x == hero->facing) {
        input.move_x = 0;
    }
    input.jump = whim >= LEAPS_FROM && gap > KICK_RANGE && gap <= LEAP_RANGE &&
                 lanes_between(hero->at, robot->at) <= 1;
    return input;
}

static struct player_input choose_errand(const struct brawl *brawl, const struct fighter *hero,
                                         int whim)
{
    const struct fighter *robot = choose_robot(brawl, hero);
    const struct item *item = choose_item(brawl);
    bool has_time =
        robot == NULL || (hero->health < HUNGRY && gap_between(hero->at, robot->at) > DANGER_RANGE);
    if (item != NULL && has_time) {
        return item->kind == ITEM_CRATE ? attack(hero, item->at, CRATE_RANGE)
                                        : head_for(hero, item->at, TUNING.food_reach / 2);
    }
    if (robot != NULL) {
        return fight(hero, robot, whim);
    }
    return (struct player_input){.move_x = !brawl->locked};
}

static struct player_input choose(const struct brawl *brawl, const struct fighter *hero, int whim)
{
    if (hero->state == STATE_ABSENT || hero->state == STATE_HOLD) {
        return (struct player_input){.action = true};
    }
    if (hero->state == STATE_HURT) {
        return (struct player_input){.jump = whim < ESCAPES_BELOW && hero->ticks > REACTION_TICKS};
    }
    if (must_jump(brawl, hero)) {
        return (struct player_input){.jump = true};
    }
    if (is_dangerous(brawl, hero, lane_at(hero->at))) {
        return (struct player_input){.move_y = lane_at(hero->at) < LANES / 2 ? 1 : -1};
    }
    struct player_input input = choose_errand(brawl, hero, whim);
    if (input.move_y != 0 && is_dangerous(brawl, hero, hero->lane + input.move_y)) {
        input.move_y = 0;
    }
    return input;
}

struct player_input brawler_bot_play(struct brawl *brawl, int seat)
{
    struct bot_memory *memory = &brawl->player[seat].bot;
    if (brawl->tick % WHIM_TICKS == 0) {
        memory->whim = rng_between(&memory->rng, 0, 99);
    }
    struct player_input input = choose(brawl, &brawl->fighter[seat], memory->whim);
    if (memory->pause > 0) {
        memory->pause--;
        input.action = false;
    } else if (input.action) {
        memory->pause = rng_between(&memory->rng, MILLISECONDS(180), MILLISECONDS(280));
    }
    return input;
}
