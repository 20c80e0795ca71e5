#include "games/brawler/hazards.h"

#include "games/brawler/combat.h"
#include "games/brawler/fighter.h"
#include "games/brawler/score.h"
#include "games/brawler/street.h"

#define PRESS_SHAKE 12
#define CAR_RUN_UP FIX(200)
/* Faster than anyone walks, so that a robot cannot press against the edge for ever. */
#define SIDESTEP FIX(4)

struct vec brawler_hazard_place(const struct wave *wave)
{
    return (struct vec){brawler_wave_camera(wave) + FIX(wave->hazard.across),
                        lane_y(wave->hazard.lane)};
}

void brawler_reset_hazard(struct brawl *brawl)
{
    bool is_press = brawl->plan.hazard.kind == HAZARD_PRESS;
    int period = is_press ? TUNING.hazard.press_period : TUNING.hazard.car_period;
    brawl->hazard = (struct hazard){.ticks = TUNING.hazard.warning - period,
                                    .facing = 1,
                                    .at = brawler_hazard_place(&brawl->plan)};
}

bool brawler_hazard_is_live(const struct brawl *brawl)
{
    return brawl->hazard.ticks >= 0;
}

/* It comes for a hero's lane, from the side that leaves more time. */
static void send_car(struct brawl *brawl, struct cues *cues)
{
    struct hazard *car = &brawl->hazard;
    int seat =
        rng_between(&brawl->rng, seating_first(brawl->seating), seating_end(brawl->seating) - 1);
    const struct fighter *hero = &brawl->fighter[seat];
    fix middle = brawl->camera + VIEW_WIDTH / 2;
    car->facing = hero->at.x > middle ? 1 : -1;
    car->at = (struct vec){middle - car->facing * (VIEW_WIDTH / 2 + CAR_RUN_UP),
                           lane_y(int_max(hero->lane, TUNING.hazard.first_road_lane))};
    cues_add(cues, "brawler.horn", FULL_STRENGTH);
}

static void step_traffic(struct brawl *brawl, struct cues *cues)
{
    struct hazard *car = &brawl->hazard;
    if (car->ticks == 0) {
        send_car(brawl, cues);
    } else if (car->ticks == TUNING.hazard.warning) {
        cues_add(cues, "brawler.engine", FULL_STRENGTH);
    } else if (car->ticks > TUNING.hazard.warning) {
        car->at.x += car->facing * TUNING.move[MOVE_CAR].run_speed;
        brawler_sweep(brawl, (struct blow){MOVE_CAR, NOBODY, car->at, 0, car->facing}, &car->struck,
                      cues);
        if (car->facing * (car->at.x - brawl->camera - VIEW_WIDTH / 2) >
            VIEW_WIDTH / 2 + CAR_RUN_UP) {
            brawler_reset_hazard(brawl);
        }
    }
}

static void step_press(struct brawl *brawl, struct cues *cues)
{
    struct hazard *press = &brawl->hazard;
    if (press->ticks == 0) {
        cues_add(cues, "brawler.tell_back", FULL_STRENGTH / 2);
    } else if (press->ticks == TUNING.hazard.warning) {
        brawler_sweep(brawl, (struct blow){MOVE_PRESS, NOBODY, press->at, 0, 1}, &press->struck,
                      cues);
        brawler_add_effect(brawl, EFFECT_DUST, press->at, 0, 0);
        brawl->shake = int_max(brawl->shake, PRESS_SHAKE);
        cues_add(cues, "brawler.press", FULL_STRENGTH);
    } else if (press->ticks == TUNING.hazard.warning + TUNING.hazard.press_rest) {
        brawler_reset_hazard(brawl);
    }
}

/* How far inside the nearest gap's sides and its near edge. Outside it, one is 0 or less. */
static struct vec depth_in_gap(const struct brawl *brawl, struct vec at, fix *middle)
{
    struct vec depth = {0, lane_y(TUNING.hazard.gap_lanes) - at.y};
    for (int i = 0; i < MAX_WAVES; i++) {
        const struct wave *wave = &brawler_streets[brawl->street].waves[i];
        if (wave->hazard.kind == HAZARD_GAP && depth.x <= 0) {
            *middle = brawler_hazard_place(wave).x;
            depth.x = FIX(TUNING.hazard.gap_width / 2) - int_abs(at.x - *middle);
        }
    }
    return depth;
}

bool brawler_is_over_water(const struct brawl *brawl, struct vec at)
{
    fix middle = 0;
    struct vec depth = depth_in_gap(brawl, at, &middle);
    return depth.x > 0 && depth.y > 0;
}

/* The water never takes a hero's last point of health. */
static void fish_out(struct brawl *brawl, int seat)
{
    struct fighter *hero = &brawl->fighter[seat];
    brawler_set_state(hero, STATE_JUMP);
    hero->health = int_max(1, hero->health - TUNING.hazard.soaking);
    hero->lane = TUNING.hazard.gap_lanes + 1;
    hero->at.y = lane_y(hero->lane);
    hero->height = FIX(TUNING.drop_height);
    hero->drift = 0;
    hero->safe = TUNING.drop_safe_ticks;
    brawl->player[seat].weapon = ITEM_NONE;
    brawl->player[seat].was_hit = true;
}

static void fall_in(struct brawl *brawl, int index, struct cues *cues)
{
    struct fighter *fighter = &brawl->fighter[index];
    brawler_add_effect(brawl, EFFECT_SPLASH, fighter->at, 0, 0);
    cues_add(cues, "brawler.splash", FULL_STRENGTH);
    if (fighter_is_hero(fighter)) {
        fish_out(brawl, index);
        return;
    }
    if (fighter->health > 0) {
        fighter->health = 0;
        brawler_score_robot(brawl, fighter);
    }
    if (fighter->hit_by != NOBODY) {
        brawler_award(brawl, fighter->hit_by, TROPHY_SPLASH);
    }
    brawler_set_state(fighter, STATE_ABSENT);
}

/* Only those who come down in a gap fall in. Anyone who walks is led round it. */
static void mind_the_gap(struct brawl *brawl, int index, struct cues *cues)
{
    struct fighter *fighter = &brawl->fighter[index];
    fix middle = 0;
    struct vec depth = depth_in_gap(brawl, fighter->at, &middle);
    if (depth.x <= 0 || depth.y <= 0) {
        return;
    }
    bool can_fall = !fighter_is_hero(fighter) || fighter->health > 0;
    if (depth.y <= TUNING.hazard.gap_lip) {
        fighter->at.y += depth.y;
        fighter->lane = int_max(fighter->lane, TUNING.hazard.gap_lanes);
    } else if (depth.x > TUNING.hazard.gap_lip && can_fall) {
        fall_in(brawl, index, cues);
    } else {
        fighter->at.x += fighter->at.x < middle ? -depth.x : depth.x;
        if (fighter->state == STATE_WALK) {
            fighter->at.y += SIDESTEP;
            fighter->lane = TUNING.hazard.gap_lanes;
        }
    }
}

void brawler_step_hazards(struct brawl *brawl, struct cues *cues)
{
    enum hazard_kind kind = brawl->plan.hazard.kind;
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        const struct fighter *fighter = &brawl->fighter[i];
        bool is_down = fighter->height == 0 && fighter->climb == 0 && fighter->state != STATE_HELD;
        if (fighter->state != STATE_ABSENT && is_down) {
            mind_the_gap(brawl, i, cues);
        }
    }
    if (!brawl->locked || (kind != HAZARD_TRAFFIC && kind != HAZARD_PRESS)) {
        return;
    }
    brawl->hazard.ticks++;
    (kind == HAZARD_TRAFFIC ? step_traffic : step_press)(brawl, cues);
}
