#include "games/brawler/arrivals.h"

#include "games/brawler/fighter.h"

#define LEAP_FROM_WATER ((struct vec){FIX(-2), FIX(6)})
#define SEA_HEIGHT FIX(30) /* where the water is seen, behind the far lane */

/* A guest may yet leave. */
static int heroes_staying(const struct brawl *brawl)
{
    int count = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        count += seat_is_taken(brawl->seating, seat) && brawl->seating.seat[seat] != OCCUPANT_GUEST;
    }
    return int_max(1, count);
}

static int full_health_of(const struct brawl *brawl, enum kind kind)
{
    int health = TUNING.kind[kind].health;
    if (kind >= FIRST_BOSS) {
        int percent = brawler_level(brawl)->boss_health_percent * (heroes_staying(brawl) + 1) / 2;
        health = health * percent / 100;
    }
    if (kind >= FIRST_BOSS && brawl->variant == BRAWLER_SURVIVAL) {
        health = health * TUNING.survival.boss_health_percent / 100;
    }
    return health * (100 + brawler_growth(brawl)) / 100;
}

/* Even those who walk on drop into the wings first, since a very wide window shows the wings. */
static struct fighter robot_arriving(struct brawl *brawl, struct arrival arrival)
{
    fix x = arrival.entrance == FROM_LEFT ? -TUNING.wings : VIEW_WIDTH + TUNING.wings;
    if (arrival.entrance == FROM_ABOVE) {
        x = FIX(rng_between(&brawl->rng, TUNING.drop_margin,
                            fix_floor(VIEW_WIDTH) - TUNING.drop_margin));
    }
    int first_lane = brawl->plan.hazard.kind == HAZARD_GAP ? TUNING.hazard.gap_lanes : 0;
    int lane = rng_between(&brawl->rng, first_lane, LANES - 1);
    struct fighter robot = brawler_new_fighter(arrival.kind, brawl->camera + x, lane);
    robot.state = STATE_JUMP;
    robot.height = FIX(TUNING.drop_height);
    robot.facing = x < VIEW_WIDTH / 2 ? 1 : -1;
    robot.mind.plan = PLAN_CIRCLE;
    robot.mind.goal_x = brawl->camera + VIEW_WIDTH / 2;
    robot.mind.think =
        brawler_level(brawl)->far_think.most * (arrival.entrance == FROM_ABOVE ? 1 : 2);
    return robot;
}

/* Nothing can hit it, and it hits nobody, until it has had its say. */
static struct fighter boss_arriving(struct brawl *brawl, struct arrival arrival, struct cues *cues)
{
    struct fighter boss =
        brawler_new_fighter(arrival.kind, brawl->camera + TUNING.boss_drop_x, LANES / 2);
    boss.facing = -1;
    boss.state = STATE_JUMP;
    boss.safe = TUNING.boss_speech;
    boss.mind.think = TUNING.boss_speech - SECONDS(1) / 2;
    if (arrival.entrance == FROM_ABOVE) {
        boss.height = FIX(TUNING.drop_height);
    } else if (arrival.entrance == FROM_WATER) {
        boss.at.x += TUNING.wings;
        boss.at.y = lane_y(0);
        boss.height = SEA_HEIGHT;
        boss.drift = LEAP_FROM_WATER.x;
        boss.climb = LEAP_FROM_WATER.y;
        brawler_add_effect(brawl, EFFECT_SPLASH, boss.at, SEA_HEIGHT, 0);
        cues_add(cues, "brawler.splash", FULL_STRENGTH);
    } else {
        boss.state = STATE_ENTER;
        boss.at.x = brawl->camera + VIEW_WIDTH + 3 * TUNING.wings;
        cues_add(cues, "brawler.engine", FULL_STRENGTH);
    }
    cues_add(cues, "brawler.boss_enter", FULL_STRENGTH);
    return boss;
}

void brawler_deal_robot(struct brawl *brawl, struct cues *cues)
{
    struct arrival arrival = brawl->plan.robots[brawl->arrived];
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        struct fighter *robot = &brawl->fighter[i];
        if (robot->state != STATE_ABSENT) {
            continue;
        }
        *robot = arrival.kind >= FIRST_BOSS ? boss_arriving(brawl, arrival, cues)
                                            : robot_arriving(brawl, arrival);
        robot->full_health = full_health_of(brawl, arrival.kind);
        robot->health = robot->fading_health = robot->full_health;
        brawl->arrived++;
        brawl->next_arrival = brawl->wave_ticks + TUNING.arrival_gap;
        return;
    }
}

void brawler_match_boss_to_heroes(struct brawl *brawl)
{
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        struct fighter *boss = &brawl->fighter[i];
        if (fighter_is_boss(boss) && fighter_is_alive(boss)) {
            /* Rounded up, so that coming and going never wears it down. */
            int64_t full = full_health_of(brawl, boss->kind);
            int64_t health = (boss->health * full + boss->full_health - 1) / boss->full_health;
            boss->health = boss->fading_health = (int)health;
            boss->full_health = (int)full;
        }
    }
}
