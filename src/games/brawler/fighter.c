#include "games/brawler/fighter.h"

#define LANDING_SHAKE 5
#define BOSS_LANDING_SHAKE 20

struct rect brawler_place_box(struct rect box, fix x, fix height, int facing)
{
    if (facing < 0) {
        box.x = -rect_right(box);
    }
    return rect_offset(box, fix_round(x), fix_round(height));
}

struct rect brawler_body(const struct fighter *fighter)
{
    struct size body = TUNING.kind[fighter->kind].body;
    struct rect box = {-body.w / 2, 0, body.w, body.h};
    return brawler_place_box(box, fighter->at.x, fighter->height, 1);
}

struct fighter brawler_new_fighter(enum kind kind, fix x, int lane)
{
    int health = TUNING.kind[kind].health;
    return (struct fighter){
        .kind = kind,
        .state = STATE_IDLE,
        .at = {x, lane_y(lane)},
        .lane = lane,
        .facing = 1,
        .health = health,
        .full_health = health,
        .fading_health = health,
        .hit_by = NOBODY,
        .partner = NOBODY,
    };
}

void brawler_set_state(struct fighter *fighter, enum fighter_state state)
{
    fighter->state = state;
    fighter->ticks = 0;
}

void brawler_stall(struct fighter *fighter, enum fighter_state state, int ticks)
{
    brawler_set_state(fighter, state);
    fighter->lasts = ticks;
}

void brawler_wind_up(const struct brawl *brawl, struct fighter *fighter, enum move move,
                     struct cues *cues)
{
    static const char *const sounds[TELL_COUNT] = {
        [TELL_NONE] = "brawler.windup",
        [TELL_DODGE] = "brawler.tell_dodge",
        [TELL_JUMP] = "brawler.tell_jump",
        [TELL_BACK] = "brawler.tell_back",
    };
    int ticks = brawler_level(brawl)->windup + TUNING.move[move].slower;
    /* More time would not help with a jump: one made at once would be over too soon. */
    if (fighter_is_boss(fighter) && TUNING.move[move].tell != TELL_JUMP) {
        ticks += brawler_level(brawl)->boss_grace;
    }
    brawler_stall(fighter, STATE_WINDUP, move == MOVE_SWAT ? TUNING.swat_windup : ticks);
    fighter->move = move;
    cues_add(cues, sounds[fighter_is_boss(fighter) ? TUNING.move[move].tell : TELL_NONE],
             FULL_STRENGTH);
}

void brawler_strike(struct fighter *fighter, enum move move, struct cues *cues)
{
    const char *sound = TUNING.move[move].sound;
    brawler_set_state(fighter, STATE_STRIKE);
    fighter->move = move;
    fighter->struck = 0;
    fighter->drift = fighter->facing * TUNING.move[move].lunge;
    cues_add(cues, sound != NULL ? sound : "brawler.swing", FULL_STRENGTH);
}

void brawler_launch(struct fighter *fighter, int way, struct vec speed)
{
    brawler_set_state(fighter, STATE_FALL);
    fighter->move = TUNING.kind[fighter->kind].attack;
    fighter->facing = -way;
    fighter->drift = way * speed.x;
    fighter->climb = speed.y;
    fighter->mind.turn = 0;
    fighter->mind.plan = PLAN_WAIT;
}

void brawler_walk(struct fighter *fighter, fix x, fix speed)
{
    struct vec step = {int_clamp(x - fighter->at.x, -speed, speed),
                       int_clamp(lane_y(fighter->lane) - fighter->at.y, -speed, speed)};
    if (step.x != 0 && step.y != 0) {
        step = vec_limit(step, speed);
    }
    fighter->at = vec_add(fighter->at, step);

    enum fighter_state state = step.x != 0 || step.y != 0 ? STATE_WALK : STATE_IDLE;
    if (state != fighter->state) {
        brawler_set_state(fighter, state);
    }
}

static void land(struct brawl *brawl, struct fighter *fighter, struct cues *cues)
{
    fighter->height = 0;
    fighter->climb = 0;
    brawler_add_effect(brawl, EFFECT_DUST, fighter->at, 0, 0);
    if (fighter->state == STATE_FALL) {
        brawler_set_state(fighter, fighter->health > 0 ? STATE_DOWN : STATE_OUT);
        fighter->drift /= 2;
        brawl->shake = int_max(brawl->shake, LANDING_SHAKE);
        cues_add(cues, "brawler.land", FULL_STRENGTH);
        return;
    }
    if (fighter_is_making(fighter, MOVE_KICK)) {
        brawler_stall(fighter, STATE_RECOVER, TUNING.landing_ticks);
    } else {
        brawler_set_state(fighter, STATE_IDLE);
    }
    fighter->drift = 0;
    if (fighter_is_boss(fighter)) {
        brawl->shake = BOSS_LANDING_SHAKE;
        cues_add(cues, "brawler.slam", FULL_STRENGTH);
    } else if (fighter->on_screen) {
        cues_add(cues, "brawler.land", FULL_STRENGTH / 2);
    }
}

static void coast(struct brawl *brawl, struct fighter *fighter, struct cues *cues)
{
    fighter->at.x += fighter->drift;
    if (fighter->state == STATE_HELD) {
        return;
    }
    if (fighter->height == 0 && fighter->climb == 0) {
        fighter->drift -= int_clamp(fighter->drift, -TUNING.friction, TUNING.friction);
        return;
    }
    fighter->height += fighter->climb;
    fighter->climb -= TUNING.gravity;
    if (fighter->height <= 0) {
        land(brawl, fighter, cues);
    }
}

static void enter_after(struct fighter *fighter, int ticks, enum fighter_state state)
{
    if (fighter->ticks >= ticks) {
        brawler_set_state(fighter, state);
    }
}

void brawler_step_body(struct brawl *brawl, struct fighter *fighter, struct cues *cues)
{
    fighter->ticks++;
    fighter->safe = int_max(0, fighter->safe - 1);
    fighter->blocking = int_max(0, fighter->blocking - 1);
    fighter->fading_health = int_max(fighter->health, fighter->fading_health - 1);
    coast(brawl, fighter, cues);

    switch (fighter->state) {
    case STATE_WINDUP:
        if (fighter->ticks >= fighter->lasts) {
            brawler_strike(fighter, fighter->move, cues);
        }
        break;
    case STATE_STRIKE:
        if (fighter->height == 0) {
            enter_after(fighter, TUNING.move[fighter->move].ticks, STATE_IDLE);
        }
        break;
    case STATE_HURT:
    case STATE_DAZED:
    case STATE_RECOVER:
        enter_after(fighter, fighter->lasts, STATE_IDLE);
        break;
    case STATE_DOWN:
        enter_after(fighter, TUNING.down_ticks, STATE_RISE);
        break;
    case STATE_RISE:
        enter_after(fighter, TUNING.rise_ticks, STATE_IDLE);
        fighter->safe = fighter_is_hero(fighter) ? TUNING.safe_ticks : 0;
        break;
    case STATE_OUT:
        enter_after(fighter, TUNING.out_ticks, STATE_ABSENT);
        break;
    default:
        break;
    }
}
