#include "games/brawler/street.h"

#include <string.h>

#include "games/brawler/arrivals.h"
#include "games/brawler/fighter.h"
#include "games/brawler/hazards.h"
#include "games/brawler/items.h"

int brawler_wave_size(const struct wave *wave)
{
    int size = 0;
    while (size < MAX_WAVE_ROBOTS && wave->robots[size].entrance != FROM_NOWHERE) {
        size++;
    }
    return size;
}

bool brawler_wave_is_boss(const struct wave *wave)
{
    return wave->robots[0].kind >= FIRST_BOSS;
}

fix brawler_wave_camera(const struct wave *wave)
{
    return int_min(FIX(wave->column * TILE), CAMERA_END);
}

int brawler_count_robots(void)
{
    int count = 0;
    for (const struct street_plan *plan = brawler_streets; plan < brawler_streets + STREETS;
         plan++) {
        for (const struct wave *wave = plan->waves; wave < plan->waves + MAX_WAVES; wave++) {
            count += brawler_wave_is_boss(wave) ? 0 : brawler_wave_size(wave);
        }
    }
    return count;
}

void brawler_plan_wave(struct brawl *brawl, struct wave wave)
{
    brawl->plan = wave;
    brawl->locked = false;
    brawl->wave_ticks = 0;
    brawl->arrived = 0;
    brawl->next_arrival = brawler_wave_is_boss(&wave) ? TUNING.boss_delay : 0;
    brawler_reset_hazard(brawl);
}

void brawler_begin_street(struct brawl *brawl, int street)
{
    brawl->street = street;
    brawl->street_ticks = 0;
    brawl->can_continue = true;
    brawl->camera = 0;
    brawl->wave = 0;
    brawler_plan_wave(brawl, brawler_streets[street].waves[0]);
    memset(brawl->item, 0, sizeof brawl->item);
    memset(brawl->fighter, 0, sizeof brawl->fighter);
    memset(brawl->shot, 0, sizeof brawl->shot);
    memset(brawl->effect, 0, sizeof brawl->effect);
    for (int i = 0; i < MAX_SPOTS; i++) {
        const struct item_spot *spot = &brawler_streets[street].items[i];
        bool is_food = spot->contents == ITEM_SNACK || spot->contents == ITEM_FEAST;
        brawl->item[i] = (struct item){
            .kind = is_food ? ITEM_CRATE : spot->contents,
            .contents = spot->contents,
            .at = {FIX(spot->column * TILE), lane_y(spot->lane)},
            .uses = brawler_uses_of(spot->contents),
            .ticks = TUNING.food_hop_ticks,
        };
    }
}

fix brawler_confine(const struct brawl *brawl, fix x)
{
    fix margin = FIX(TUNING.edge_margin);
    return int_clamp(x, brawl->camera + margin, brawl->camera + VIEW_WIDTH - margin);
}

/* A robot comes back over the hero's head, which takes the fight away from the edge. */
static void bounce(struct fighter *fighter)
{
    if (fighter_is_hero(fighter) || fighter_is_boss(fighter) || fighter->health == 0) {
        fighter->drift = -fighter->drift / 2;
        return;
    }
    fighter->drift = -int_sign(fighter->drift) * TUNING.wall_bounce.x;
    fighter->climb = TUNING.wall_bounce.y;
    fighter->facing = -int_sign(fighter->drift);
}

void brawler_keep_in_view(const struct brawl *brawl, struct fighter *fighter)
{
    fix allowed = brawler_confine(brawl, fighter->at.x);
    fighter->on_screen = fighter->on_screen || allowed == fighter->at.x;
    if (!fighter->on_screen || fighter->state == STATE_OUT) {
        return;
    }
    if (fighter->state == STATE_FALL && int_sign(fighter->at.x - allowed) * fighter->drift > 0) {
        bounce(fighter);
    }
    fighter->at.x = allowed;
}

const struct fighter *brawler_boss(const struct brawl *brawl)
{
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        if (fighter_is_boss(&brawl->fighter[i]) && brawl->fighter[i].state != STATE_ABSENT) {
            return &brawl->fighter[i];
        }
    }
    return NULL;
}

fix brawler_focus(const struct brawl *brawl)
{
    fix sum = 0;
    int count = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (brawl->fighter[seat].state != STATE_ABSENT) {
            sum += brawl->fighter[seat].at.x;
            count++;
        }
    }
    return count > 0 ? sum / count : brawl->fighter[seating_first(brawl->seating)].at.x;
}

/* With two heroes, one who dawdles is pulled along. */
static void follow_heroes(struct brawl *brawl, fix limit)
{
    fix focus = brawler_focus(brawl);
    fix goal =
        int_clamp(brawl->camera, focus - FIX(TUNING.camera_lead), focus - FIX(TUNING.camera_trail));
    fix step = int_clamp(goal - brawl->camera, -TUNING.camera_speed, TUNING.camera_speed);
    brawl->camera = int_clamp(brawl->camera + step, 0, limit);
}

static void follow_to_wave(struct brawl *brawl, struct cues *cues)
{
    fix stop = brawler_wave_camera(&brawl->plan);
    if (brawl->variant == BRAWLER_STORY) {
        follow_heroes(brawl, stop);
    }
    if (brawl->camera != stop) {
        return;
    }
    brawl->locked = true;
    brawl->wave_ticks = 0;
    if (brawler_wave_is_boss(&brawl->plan)) {
        cues_add(cues, "brawler.boss", FULL_STRENGTH);
    }
}

static bool any_robot_is_left(const struct brawl *brawl)
{
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        if (fighter_is_alive(&brawl->fighter[i]) || brawl->fighter[i].state == STATE_FALL) {
            return true;
        }
    }
    return false;
}

static bool is_introducing(const struct brawl *brawl)
{
    return brawl->plan.introduces && brawl->arrived == 1 && any_robot_is_left(brawl);
}

bool brawler_step_street(struct brawl *brawl, struct cues *cues)
{
    brawl->wave_ticks++;
    if (!brawl->locked) {
        follow_to_wave(brawl, cues);
        return false;
    }
    if (brawl->arrived == brawler_wave_size(&brawl->plan)) {
        /* A car is seen off first. */
        return !any_robot_is_left(brawl) && brawl->hazard.ticks < TUNING.hazard.warning;
    }
    if (brawl->wave_ticks >= brawl->next_arrival && !is_introducing(brawl)) {
        brawler_deal_robot(brawl, cues);
    }
    return false;
}
