#include "games/brawler/hero.h"

#include "games/brawler/combat.h"
#include "games/brawler/fighter.h"

void brawler_queue_presses(struct player *player, const struct player_input *input)
{
    if (input->action) {
        player->queued_action = TUNING.press_memory;
    }
    if (input->jump) {
        player->queued_jump = TUNING.press_memory;
    }
    if (input->move_x != 0) {
        player->queued_facing = input->move_x;
    }
}

static bool take_press(int *queued)
{
    bool pressed = *queued > 0;
    *queued = 0;
    return pressed;
}

static void turn_as_asked(struct player *player, struct fighter *hero)
{
    if (player->queued_facing != 0) {
        hero->facing = player->queued_facing;
    }
    player->queued_facing = 0;
}

/* One that is stunned, or a guard, whose hands are full. */
static bool can_be_grabbed(const struct fighter *robot)
{
    bool is_open = fighter_is_free(robot) || robot->state == STATE_WINDUP;
    return robot->state == STATE_HURT || (robot->kind == KIND_GUARD && is_open);
}

/* The robot that the hero is walking into, or NOBODY. */
static int robot_in_the_way(const struct brawl *brawl, const struct fighter *hero)
{
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        const struct fighter *robot = &brawl->fighter[i];
        int lanes = can_be_grabbed(robot) ? TUNING.move[MOVE_JAB].lanes : 0;
        if (fighter_can_be_hit(robot) && robot->height == 0 &&
            lanes_between(hero->at, robot->at) <= lanes &&
            int_sign(robot->at.x - hero->at.x) == hero->facing &&
            gap_between(hero->at, robot->at) <= TUNING.personal_space) {
            return i;
        }
    }
    return NOBODY;
}

static void grab(struct brawl *brawl, int seat, int victim, struct cues *cues)
{
    struct fighter *hero = &brawl->fighter[seat];
    struct fighter *robot = &brawl->fighter[victim];
    brawler_set_state(hero, STATE_HOLD);
    brawler_set_state(robot, STATE_HELD);
    hero->partner = victim;
    robot->partner = seat;
    robot->drift = 0;
    robot->mind.turn = 0;
    cues_add(cues, "brawler.land", FULL_STRENGTH / 2);
}

/* A step into a lane is always finished, so a hero never stands between two. */
static void walk(struct brawl *brawl, int seat, const struct player_input *input, struct cues *cues)
{
    struct fighter *hero = &brawl->fighter[seat];
    if (int_sign(lane_y(hero->lane) - hero->at.y) != input->move_y) {
        hero->lane = int_clamp(hero->lane + input->move_y, 0, LANES - 1);
    }
    int percent =
        100 + brawl->player[seat].upgrades[UPGRADE_SPEED] * TUNING.survival.more_speed_percent;
    fix speed = TUNING.kind[hero->kind].speed * percent / 100;
    fix from = hero->at.x;
    int blocker = input->move_x != 0 ? robot_in_the_way(brawl, hero) : NOBODY;
    brawler_walk(hero, from + input->move_x * speed, speed);
    if (blocker == NOBODY) {
        return;
    }
    hero->at.x = from;
    /* It takes a moment's walking, so that a chain thrown with the stick held stays a chain. */
    if (can_be_grabbed(&brawl->fighter[blocker]) && hero->ticks >= TUNING.lean_ticks) {
        grab(brawl, seat, blocker, cues);
    }
}

enum move brawler_next_attack(const struct brawl *brawl, int seat)
{
    const struct player *player = &brawl->player[seat];
    if (player->weapon != ITEM_NONE && brawl->phase == PHASE_PLAY) {
        return player->weapon == ITEM_PIPE ? MOVE_SWING : MOVE_TOSS;
    }
    return player->chain_ticks > 0 ? player->next_punch : TUNING.kind[player->hero].attack;
}

static void act_freely(struct brawl *brawl, int seat, const struct player_input *input,
                       struct cues *cues)
{
    struct player *player = &brawl->player[seat];
    struct fighter *hero = &brawl->fighter[seat];
    turn_as_asked(player, hero);
    if (take_press(&player->queued_jump)) {
        brawler_set_state(hero, STATE_JUMP);
        hero->climb = TUNING.jump_speed;
        hero->drift = (input->move_x != 0 ? input->move_x : player->stride) * TUNING.air_speed;
        cues_add(cues, "brawler.jump", FULL_STRENGTH);
    } else if (take_press(&player->queued_action)) {
        brawler_strike(hero, brawler_next_attack(brawl, seat), cues);
        player->chain_ticks = 0;
    } else {
        walk(brawl, seat, input, cues);
    }
}

static void act_in_the_air(struct player *player, struct fighter *hero, int way, struct cues *cues)
{
    turn_as_asked(player, hero);
    if (way != 0) {
        hero->drift = way * TUNING.air_speed;
    }
    if (take_press(&player->queued_action)) {
        brawler_strike(hero, MOVE_KICK, cues);
    }
}

static void try_escape(struct player *player, struct fighter *hero, struct cues *cues)
{
    if (take_press(&player->queued_jump)) {
        hero->health = int_max(1, hero->health - TUNING.escape_cost);
        brawler_strike(hero, MOVE_ESCAPE, cues);
    }
}

/* The robot in the hero's hands, unless the other hero has knocked it out of them. */
static struct fighter *held_robot(struct brawl *brawl, int seat)
{
    struct fighter *robot = &brawl->fighter[brawl->fighter[seat].partner];
    return robot->state == STATE_HELD && robot->partner == seat ? robot : NULL;
}

/* `lift` runs from 0, at arm's length, to FIX_ONE, overhead. */
static void carry(const struct fighter *hero, struct fighter *robot, fix lift)
{
    fix ahead = (FIX_ONE - lift) * TUNING.personal_space;
    robot->at = (struct vec){hero->at.x + hero->facing * ahead, hero->at.y};
    robot->lane = lane_at(hero->at);
    robot->height = fix_mul(TUNING.lift_height, lift);
    robot->facing = -hero->facing;
}

static void hold(struct brawl *brawl, int seat, struct cues *cues)
{
    struct player *player = &brawl->player[seat];
    struct fighter *hero = &brawl->fighter[seat];
    struct fighter *robot = held_robot(brawl, seat);
    if (robot == NULL || hero->ticks >= TUNING.hold_ticks || player->queued_jump > 0) {
        brawler_set_state(hero, STATE_IDLE);
        return;
    }
    turn_as_asked(player, hero);
    carry(hero, robot, 0);
    if (take_press(&player->queued_action)) {
        brawler_strike(hero, MOVE_THROW, cues);
    }
}

static void heave(struct brawl *brawl, int seat, struct cues *cues)
{
    struct fighter *hero = &brawl->fighter[seat];
    struct fighter *robot = held_robot(brawl, seat);
    int release = TUNING.move[MOVE_THROW].from;
    if (robot == NULL) {
        return;
    }
    carry(hero, robot, int_min(FIX_ONE, FIX_RATIO(2 * hero->ticks, release)));
    if (hero->ticks >= release) {
        struct blow blow = {MOVE_THROW, seat, hero->at, 0, hero->facing};
        brawler_hit(brawl, hero->partner, &blow, cues);
        brawler_launch(robot, hero->facing, TUNING.hurl);
        robot->move = MOVE_BOWL;
        robot->struck = 0;
        robot->frozen = 0;
        cues_add(cues, "brawler.throw", FULL_STRENGTH);
    }
}

static void run_down_timers(struct player *player)
{
    int *timers[] = {&player->queued_action, &player->queued_jump, &player->chain_ticks,
                     &player->combo_ticks,   &player->blow_ticks,  &player->foe_ticks};
    for (int i = 0; i < COUNT_OF(timers); i++) {
        *timers[i] = int_max(0, *timers[i] - 1);
    }
}

void brawler_step_hero(struct brawl *brawl, int seat, const struct player_input *input,
                       struct cues *cues)
{
    struct player *player = &brawl->player[seat];
    struct fighter *hero = &brawl->fighter[seat];
    if (fighter_is_free(hero)) {
        act_freely(brawl, seat, input, cues);
    } else if (hero->state == STATE_JUMP) {
        act_in_the_air(player, hero, input->move_x, cues);
    } else if (hero->state == STATE_HURT) {
        try_escape(player, hero, cues);
    } else if (hero->state == STATE_HOLD) {
        hold(brawl, seat, cues);
    } else if (fighter_is_making(hero, MOVE_THROW)) {
        heave(brawl, seat, cues);
    }
    player->stride = hero->state == STATE_WALK ? input->move_x : 0;
    run_down_timers(player);
}
