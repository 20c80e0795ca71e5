#include "games/brawler/threats.h"

#include "games/brawler/fighter.h"
#include "games/brawler/hazards.h"

#define SAFETY_MARGIN 10

/* A move that will be made, or is being made, from a place. */
struct attack {
    enum move move;
    struct vec at;
    int facing;
    int delay;
};

static void weigh(struct threat *soonest, struct attack attack, struct vec at)
{
    const struct move_rules *move = &TUNING.move[attack.move];
    int room = TUNING.kind[KIND_HERO].body.w / 2;
    int ahead = attack.facing * (at.x - attack.at.x) / FIX_ONE;
    fix speed = move->shot_speed + move->run_speed;
    bool is_clear = ahead < move->box.x - room - SAFETY_MARGIN ||
                    (speed == 0 && ahead > rect_right(move->box) + room + SAFETY_MARGIN);
    int ticks = attack.delay +
                (speed == 0 ? 0 : FIX(int_max(0, ahead - rect_right(move->box) - room)) / speed);
    if (!is_clear && move->tell != TELL_NONE && lanes_between(attack.at, at) <= move->lanes &&
        ticks < soonest->ticks) {
        *soonest = (struct threat){move->tell, attack.move, attack.at.x, ticks};
    }
}

static void weigh_robot(struct threat *soonest, const struct fighter *robot, struct vec at,
                        int unseen)
{
    const struct move_rules *move = &TUNING.move[robot->move];
    struct attack attack = {robot->move, robot->at, robot->facing, move->from - robot->ticks};
    if (robot->move == MOVE_SLAM) {
        attack.facing = fighter_way_to(robot, at.x);
    }
    if (move->shot_speed != 0) {
        attack.delay -= TUNING.muzzle / move->shot_speed;
    }
    if (robot->state == STATE_WINDUP && robot->ticks >= unseen) {
        attack.delay += robot->lasts;
        weigh(soonest, attack, at);
    } else if (robot->state == STATE_STRIKE && robot->ticks <= move->until) {
        attack.delay = int_max(0, attack.delay);
        weigh(soonest, attack, at);
    }
}

struct threat brawler_threat_at(const struct brawl *brawl, struct vec at, int unseen)
{
    struct threat soonest = {.answer = TELL_NONE, .ticks = INT32_MAX};
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        if (fighter_is_attacking(&brawl->fighter[i])) {
            weigh_robot(&soonest, &brawl->fighter[i], at, unseen);
        }
    }
    for (const struct shot *shot = brawl->shot; shot < brawl->shot + MAX_SHOTS; shot++) {
        if (shot->facing != 0) {
            weigh(&soonest, (struct attack){shot->move, shot->at, shot->facing, 0}, at);
        }
    }
    const struct hazard *hazard = &brawl->hazard;
    if (brawler_hazard_is_live(brawl) && hazard->ticks >= unseen) {
        enum move move = brawl->plan.hazard.kind == HAZARD_PRESS ? MOVE_PRESS : MOVE_CAR;
        int delay = int_max(0, TUNING.hazard.warning - hazard->ticks);
        weigh(&soonest, (struct attack){move, hazard->at, hazard->facing, delay}, at);
    }
    return soonest;
}
