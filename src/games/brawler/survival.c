#include "games/brawler/survival.h"

#include <string.h>

#include "games/brawler/fighter.h"
#include "games/brawler/items.h"
#include "games/brawler/lives.h"
#include "games/brawler/street.h"

#define ARENA_COLUMN 10
#define FIRST_WAVE_SIZE 3
#define WEAPON_EVERY 2 /* waves */

#define SURVIVAL TUNING.survival

void brawler_open_arena(struct brawl *brawl)
{
    brawl->camera = FIX(ARENA_COLUMN * TILE);
    brawl->can_continue = false;
    brawl->robots_left = 0;
    memset(brawl->item, 0, sizeof brawl->item);
    brawler_plan_survival_wave(brawl);
}

/* Kinds come in the story's order, and each is met alone. */
static struct wave wave_of_robots(struct brawl *brawl)
{
    int newest = FIRST_ROBOT + (brawl->wave + 1) / SURVIVAL.waves_a_kind;
    int size = int_min(FIRST_WAVE_SIZE + brawl->wave / SURVIVAL.waves_a_robot, MAX_WAVE_ROBOTS);
    struct wave wave = {.hazard.kind = brawl->wave > 0 ? HAZARD_TRAFFIC : HAZARD_NONE};
    for (int i = 0; i < size; i++) {
        wave.robots[i].kind =
            (enum kind)rng_between(&brawl->rng, FIRST_ROBOT, int_min(newest, FIRST_BOSS - 1));
        wave.robots[i].entrance = (enum entrance)rng_between(&brawl->rng, FROM_LEFT, FROM_ABOVE);
    }
    if (newest < FIRST_BOSS && (brawl->wave + 1) % SURVIVAL.waves_a_kind == 0) {
        wave.introduces = true;
        wave.robots[0].kind = (enum kind)newest;
    }
    return wave;
}

static void leave_weapon(struct brawl *brawl)
{
    enum item_kind kind = rng_chance(&brawl->rng, 50) ? ITEM_PIPE : ITEM_SPANNER;
    struct vec at = {brawl->camera + VIEW_WIDTH / 2,
                     lane_y(rng_between(&brawl->rng, 0, LANES - 1))};
    memset(brawl->item, 0, sizeof brawl->item);
    brawler_drop_item(brawl, kind, brawler_uses_of(kind), at);
}

void brawler_plan_survival_wave(struct brawl *brawl)
{
    int street = brawl->wave / SURVIVAL.boss_every % STREETS;
    bool is_boss = (brawl->wave + 1) % SURVIVAL.boss_every == 0;
    struct wave wave =
        is_boss ? brawler_streets[street].waves[MAX_WAVES - 1] : wave_of_robots(brawl);
    wave.column = ARENA_COLUMN;
    if (wave.robots[0].entrance == FROM_WATER) {
        wave.robots[0].entrance = FROM_ABOVE;
    }
    brawler_plan_wave(brawl, wave);
    if ((brawl->wave + 1) % WEAPON_EVERY == 0) {
        leave_weapon(brawl);
    }
}

static bool is_on_offer(const struct brawl *brawl, enum upgrade upgrade, int offered)
{
    for (int i = 0; i < offered; i++) {
        if (brawl->prizes[i] == upgrade) {
            return true;
        }
    }
    return false;
}

static bool is_used_up(const struct brawl *brawl, enum upgrade upgrade)
{
    int most = int_max(brawl->player[0].upgrades[upgrade], brawl->player[1].upgrades[upgrade]);
    return (upgrade == UPGRADE_SPEED || upgrade == UPGRADE_REACH) && most >= SURVIVAL.most_upgrades;
}

void brawler_offer_prizes(struct brawl *brawl, struct cues *cues)
{
    for (int offered = 0; offered < PRIZES;) {
        enum upgrade upgrade = (enum upgrade)rng_between(&brawl->rng, 0, UPGRADE_COUNT - 1);
        if (!is_on_offer(brawl, upgrade, offered) && !is_used_up(brawl, upgrade)) {
            brawl->prizes[offered++] = upgrade;
        }
    }
    for (int seat = seating_first(brawl->seating); seat < seating_end(brawl->seating); seat++) {
        struct fighter *hero = &brawl->fighter[seat];
        brawl->player[seat].has_chosen = false;
        brawl->player[seat].choice_quiet = 0;
        if (hero->health == 0) {
            brawl->player[seat].lives =
                int_max(1, brawl->player[seat].lives - (hero->state != STATE_ABSENT));
            brawler_drop_hero_in(brawl, seat, cues);
        }
        hero->health = int_min(hero->full_health, hero->health + SURVIVAL.rest_health);
    }
    memset(brawl->shot, 0, sizeof brawl->shot);
}

struct vec brawler_prize_place(const struct brawl *brawl, int prize)
{
    fix across = VIEW_WIDTH / 2 + FIX((prize - PRIZES / 2) * SURVIVAL.prize_spacing);
    return (struct vec){brawl->camera + across, lane_y(0)};
}

static int prize_over(const struct brawl *brawl, fix x)
{
    fix spacing = FIX(SURVIVAL.prize_spacing);
    fix from_first = x - brawler_prize_place(brawl, 0).x;
    return int_clamp((from_first + spacing / 2) / spacing, 0, PRIZES - 1);
}

int brawler_nearest_prize(const struct brawl *brawl, int seat)
{
    return prize_over(brawl, brawl->fighter[seat].at.x);
}

static void take_prize(struct brawl *brawl, int seat, int prize, struct cues *cues)
{
    struct player *player = &brawl->player[seat];
    struct fighter *hero = &brawl->fighter[seat];
    enum upgrade upgrade = brawl->prizes[prize];
    player->upgrades[upgrade]++;
    player->has_chosen = true;
    if (upgrade == UPGRADE_LIFE) {
        player->lives++;
    } else if (upgrade == UPGRADE_HEALTH) {
        hero->full_health += SURVIVAL.more_health;
        hero->health = hero->full_health;
    }
    brawler_add_effect(brawl, EFFECT_PRIZE, hero->at, FIX(TUNING.kind[hero->kind].body.h),
                       (int)upgrade);
    cues_add(cues, "brawler.upgrade", FULL_STRENGTH);
}

/* Someone who is still hammering the button has not seen the prizes yet. */
bool brawler_step_choice(struct brawl *brawl, const struct game_input *input, struct cues *cues)
{
    bool is_done = true;
    for (int seat = seating_first(brawl->seating); seat < seating_end(brawl->seating); seat++) {
        struct player *player = &brawl->player[seat];
        bool punches = input->player[seat].action;
        bool taps_card = punches && input->player[seat].aim == AIM_BEGIN;
        bool asks = punches && brawl->phase_ticks >= SURVIVAL.choice_pause &&
                    (taps_card || player->choice_quiet >= SURVIVAL.choice_quiet);
        fix x =
            taps_card ? brawl->camera + input->player[seat].target.x : brawl->fighter[seat].at.x;
        player->choice_quiet = punches ? 0 : player->choice_quiet + 1;
        if (!player->has_chosen && fighter_is_alive(&brawl->fighter[seat])) {
            is_done = false;
            if (asks || brawl->phase_ticks >= SURVIVAL.choice_ticks) {
                take_prize(brawl, seat, prize_over(brawl, x), cues);
            }
        }
    }
    return is_done;
}
