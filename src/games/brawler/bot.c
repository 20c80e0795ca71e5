#include "games/brawler/bot.h"

#include "games/brawler/fighter.h"
#include "games/brawler/hazards.h"
#include "games/brawler/hero.h"
#include "games/brawler/items.h"
#include "games/brawler/street.h"
#include "games/brawler/survival.h"
#include "games/brawler/threats.h"

#define LOOK_AHEAD FIX(6)
#define JUMP_LEAD 22  /* ticks before a low attack arrives */
#define REACH_SLACK 8 /* it does not trust the very tip of its fist */
#define TOSS_RANGE 220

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

static const struct item *choose_item(const struct brawl *brawl, int seat, bool wants_food)
{
    for (const struct item *item = brawl->item; item < brawl->item + MAX_ITEMS; item++) {
        bool is_wanted =
            brawler_uses_of(item->kind) > 0 ? brawl->player[seat].weapon == ITEM_NONE : wants_food;
        if (item->kind != ITEM_NONE && is_wanted &&
            brawler_confine(brawl, item->at.x) == item->at.x) {
            return item;
        }
    }
    return NULL;
}

static bool is_coming(const struct fighter *robot)
{
    bool heads_this_way = robot->mind.plan == PLAN_PRESS ||
                          fighter_way_to(robot, robot->mind.goal_x) == robot->facing;
    return robot->state == STATE_WALK && !fighter_is_boss(robot) && heads_this_way;
}

static int attack_range(const struct brawl *brawl, int seat, const struct fighter *robot)
{
    enum move move = brawler_next_attack(brawl, seat);
    int reach = rect_right(TUNING.move[move].box) + TUNING.kind[robot->kind].body.w / 2;
    return move == MOVE_TOSS ? TOSS_RANGE : reach - REACH_SLACK;
}

static bool is_safe_to_jump(const struct brawl *brawl)
{
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        if (fighter_is_alive(&brawl->fighter[i]) && brawl->fighter[i].kind == KIND_SWATTER) {
            return false;
        }
    }
    return brawl->plan.hazard.kind != HAZARD_GAP && !brawler_wave_is_boss(&brawl->plan);
}

static bool is_to_be_thrown(const struct fighter *hero, const struct fighter *robot, int roll)
{
    if (robot->state == STATE_HURT) {
        return roll < TUNING.bot.throws_below;
    }
    return robot->kind == KIND_GUARD && robot->facing == fighter_way_to(robot, hero->at.x);
}

static struct player_input fight(const struct brawl *brawl, int seat, const struct fighter *robot)
{
    const struct fighter *hero = &brawl->fighter[seat];
    int roll = brawl->player[seat].bot.roll;
    int gap = gap_between(hero->at, robot->at);
    int range = attack_range(brawl, seat, robot);
    if (hero->state == STATE_JUMP) {
        return (struct player_input){.action = gap <= TUNING.bot.kick_range && hero->climb < 0 &&
                                               !fighter_is_boss(robot)};
    }
    if (fighter_is_boss(robot) && robot->state != STATE_DAZED) {
        return head_for(hero, robot->at, TUNING.bot.boss_range);
    }
    if (!fighter_can_be_hit(robot)) {
        return head_for(hero, robot->at, range);
    }
    if (is_to_be_thrown(hero, robot, roll)) {
        return head_for(hero, robot->at, 0);
    }
    struct player_input input = attack(hero, robot->at, range);
    /* Letting robots come keeps the fight away from the edges of the view. */
    if (is_coming(robot) && input.move_x == hero->facing) {
        input.move_x = 0;
    }
    input.jump = roll >= TUNING.bot.leaps_from && gap > TUNING.bot.kick_range &&
                 gap <= TUNING.bot.leap_range && lanes_between(hero->at, robot->at) <= 1 &&
                 is_safe_to_jump(brawl);
    return input;
}

static struct player_input choose_prize(const struct brawl *brawl, int seat)
{
    int prize = (brawl->wave + seat) % PRIZES;
    bool is_there = brawler_nearest_prize(brawl, seat) == prize;
    struct player_input input =
        head_for(&brawl->fighter[seat], brawler_prize_place(brawl, prize), TUNING.food_reach);
    return (struct player_input){.move_x = is_there ? 0 : input.move_x,
                                 .action = is_there &&
                                           brawl->phase_ticks >= TUNING.survival.choice_pause};
}

static struct player_input choose_task(const struct brawl *brawl, int seat)
{
    const struct fighter *hero = &brawl->fighter[seat];
    const struct fighter *robot = choose_robot(brawl, hero);
    const struct item *item =
        choose_item(brawl, seat, robot == NULL || hero->health < TUNING.bot.hungry_below);
    bool has_time = robot == NULL || gap_between(hero->at, robot->at) > TUNING.bot.danger_range;
    if (brawl->phase == PHASE_CHOICE) {
        return choose_prize(brawl, seat);
    }
    if (item != NULL && has_time) {
        return item->kind == ITEM_CRATE ? attack(hero, item->at, TUNING.bot.crate_range)
                                        : head_for(hero, item->at, TUNING.food_reach / 2);
    }
    if (robot != NULL) {
        return fight(brawl, seat, robot);
    }
    return (struct player_input){.move_x = !brawl->locked};
}

static enum tell danger_at(const struct brawl *brawl, struct vec at)
{
    return brawler_threat_at(brawl, at, TUNING.bot.reaction_ticks).answer;
}

static int way_out_of_lane(const struct brawl *brawl, const struct fighter *hero)
{
    int lane = lane_at(hero->at);
    int way = lane < LANES / 2 ? 1 : -1;
    struct vec there = {hero->at.x, lane_y(lane + way)};
    bool is_worse = danger_at(brawl, there) != TELL_NONE || brawler_is_over_water(brawl, there);
    return is_worse && lane - way >= 0 && lane - way < LANES ? -way : way;
}

static struct player_input answer(const struct brawl *brawl, const struct fighter *hero,
                                  struct threat threat)
{
    if (threat.answer == TELL_JUMP) {
        return (struct player_input){.jump = threat.ticks <= JUMP_LEAD && hero->height == 0};
    }
    if (threat.answer == TELL_BACK) {
        return (struct player_input){.move_x = -fighter_way_to(hero, threat.from)};
    }
    return (struct player_input){.move_y = way_out_of_lane(brawl, hero)};
}

static struct player_input choose(const struct brawl *brawl, int seat)
{
    const struct fighter *hero = &brawl->fighter[seat];
    if (hero->state == STATE_ABSENT || hero->state == STATE_HOLD) {
        return (struct player_input){.action = true};
    }
    if (hero->state == STATE_HURT) {
        return (struct player_input){.jump =
                                         brawl->player[seat].bot.roll < TUNING.bot.escapes_below &&
                                         hero->ticks > TUNING.bot.reaction_ticks};
    }
    struct threat threat = brawler_threat_at(brawl, hero->at, TUNING.bot.reaction_ticks);
    if (threat.answer != TELL_NONE && brawl->player[seat].bot.roll % TUNING.bot.lapse_every != 0) {
        return answer(brawl, hero, threat);
    }
    struct player_input input = choose_task(brawl, seat);
    if (danger_at(brawl, (struct vec){hero->at.x, lane_y(hero->lane + input.move_y)}) !=
        TELL_NONE) {
        input.move_y = 0;
    }
    if (danger_at(brawl, (struct vec){hero->at.x + input.move_x * LOOK_AHEAD, hero->at.y}) !=
        TELL_NONE) {
        input.move_x = 0;
    }
    return input;
}

struct player_input brawler_bot_play(struct brawl *brawl, int seat)
{
    struct bot_memory *memory = &brawl->player[seat].bot;
    if (brawl->tick % TUNING.bot.roll_ticks == 0) {
        memory->roll = rng_between(&memory->rng, 0, 99);
    }
    struct player_input input = choose(brawl, seat);
    if (memory->pause > 0) {
        memory->pause--;
        input.action = false;
    } else if (input.action) {
        memory->pause = rng_between(&memory->rng, TUNING.bot.pause.least, TUNING.bot.pause.most);
    }
    return input;
}
