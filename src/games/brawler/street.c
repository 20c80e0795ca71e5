#include "games/brawler/street.h"

#include <string.h>

#include "games/brawler/fighter.h"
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
    return wave->robots[0].kind == KIND_BOSS;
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

void brawler_begin_street(struct brawl *brawl, int street)
{
    brawl->street = street;
    brawl->street_ticks = 0;
    brawl->can_continue = true;
    brawl->camera = 0;
    brawl->wave = 0;
    brawl->wave_ticks = 0;
    memset(brawl->fighter, 0, sizeof brawl->fighter);
    memset(brawl->shot, 0, sizeof brawl->shot);
    memset(brawl->effect, 0, sizeof brawl->effect);
    for (int i = 0; i < MAX_ITEMS; i++) {
        const struct crate_spot *spot = &brawler_streets[street].crates[i];
        brawl->item[i] = (struct item){
            .kind = spot->contents == ITEM_NONE ? ITEM_NONE : ITEM_CRATE,
            .contents = spot->contents,
            .at = {FIX(spot->column * TILE), lane_y(spot->lane)},
            .ticks = TUNING.food_hop_ticks,
        };
    }
}

bool brawler_street_is_clear(const struct brawl *brawl)
{
    return brawl->wave == MAX_WAVES;
}

fix brawler_confine(const struct brawl *brawl, fix x)
{
    fix margin = FIX(TUNING.edge_margin);
    return int_clamp(x, brawl->camera + margin, brawl->camera + VIEW_WIDTH - margin);
}

void brawler_keep_in_view(const struct brawl *brawl, struct fighter *fighter)
{
    fix allowed = brawler_confine(brawl, fighter->at.x);
    fighter->on_screen = fighter->on_screen || allowed == fighter->at.x;
    if (!fighter->on_screen || fighter->state == STATE_OUT) {
        return;
    }
    if (fighter->state == STATE_FALL && int_sign(fighter->at.x - allowed) * fighter->drift > 0) {
        fighter->drift = -fighter->drift / 2;
    }
    fighter->at.x = allowed;
}

const struct fighter *brawler_boss(const struct brawl *brawl)
{
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        if (brawl->fighter[i].kind == KIND_BOSS && brawl->fighter[i].state != STATE_ABSENT) {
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

static fix entrance_x(struct brawl *brawl, struct arrival arrival)
{
    if (arrival.kind == KIND_BOSS) {
        return TUNING.boss_drop_x;
    }
    if (arrival.entrance == FROM_ABOVE) {
        return FIX(rng_between(&brawl->rng, TUNING.drop_margin,
                               fix_floor(VIEW_WIDTH) - TUNING.drop_margin));
    }
    return arrival.entrance == FROM_LEFT ? -TUNING.wings : VIEW_WIDTH + TUNING.wings;
}

/* A guest may yet leave. */
static int heroes_staying(const struct brawl *brawl)
{
    int count = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        count += seat_is_taken(brawl->seating, seat) && brawl->seating.seat[seat] != OCCUPANT_GUEST;
    }
    return count;
}

/* Even those who walk on drop into the wings first, since a very wide window shows the wings. */
static struct fighter robot_arriving(struct brawl *brawl, struct arrival arrival)
{
    fix x = entrance_x(brawl, arrival);
    int lane = arrival.kind == KIND_BOSS ? LANES / 2 : rng_between(&brawl->rng, 0, LANES - 1);
    struct fighter robot = brawler_new_fighter(arrival.kind, brawl->camera + x, lane);
    robot.state = STATE_JUMP;
    robot.height = FIX(TUNING.drop_height);
    robot.facing = x < VIEW_WIDTH / 2 ? 1 : -1;
    robot.mind.plan = PLAN_CIRCLE;
    robot.mind.goal_x = brawl->camera + VIEW_WIDTH / 2;
    robot.mind.think =
        brawler_level(brawl)->far_think.most * (arrival.entrance == FROM_ABOVE ? 1 : 2);
    if (arrival.kind == KIND_BOSS) {
        int staying = int_max(1, heroes_staying(brawl));
        int percent = brawler_level(brawl)->boss_health_percent * (staying + 1) / 2;
        robot.health = robot.full_health = robot.fading_health = robot.health * percent / 100;
    }
    return robot;
}

static void deal_robot(struct brawl *brawl, const struct wave *wave)
{
    int due = brawler_wave_is_boss(wave) ? TUNING.boss_delay : brawl->arrived * TUNING.arrival_gap;
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS && brawl->wave_ticks >= due; i++) {
        if (brawl->fighter[i].state == STATE_ABSENT) {
            brawl->fighter[i] = robot_arriving(brawl, wave->robots[brawl->arrived++]);
            return;
        }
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

static void set_locked(struct brawl *brawl, bool locked)
{
    brawl->locked = locked;
    brawl->wave_ticks = 0;
    brawl->arrived = 0;
}

static void award_wave(struct brawl *brawl)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (!brawl->player[seat].was_hit && fighter_is_alive(&brawl->fighter[seat])) {
            brawler_award(brawl, seat, TROPHY_UNTOUCHED);
        }
        brawl->player[seat].was_hit = false;
    }
}

void brawler_step_street(struct brawl *brawl, struct cues *cues)
{
    const struct wave *wave = &brawler_streets[brawl->street].waves[brawl->wave];
    brawl->wave_ticks++;
    if (!brawl->locked) {
        fix stop = int_min(FIX(wave->column * TILE), CAMERA_END);
        follow_heroes(brawl, stop);
        if (brawl->camera == stop) {
            set_locked(brawl, true);
        }
        if (brawl->locked && brawler_wave_is_boss(wave)) {
            cues_add(cues, "brawler.boss", FULL_STRENGTH);
        }
    } else if (brawl->arrived < brawler_wave_size(wave)) {
        deal_robot(brawl, wave);
    } else if (!any_robot_is_left(brawl)) {
        set_locked(brawl, false);
        award_wave(brawl);
        brawl->wave++;
        if (!brawler_street_is_clear(brawl)) {
            cues_add(cues, "brawler.go", FULL_STRENGTH);
        }
    }
}
