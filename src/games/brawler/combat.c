#include "games/brawler/combat.h"

#include "games/brawler/fighter.h"
#include "games/brawler/items.h"
#include "games/brawler/robot.h"
#include "games/brawler/score.h"
#include "games/brawler/shots.h"

#define FLASH_TICKS 3
#define BLOCK_TICKS 16
#define HEAVY_SHAKE 8
#define SPARK_INSET FIX(16)
#define SHIELD_HEIGHT FIX(48)

static int hit_stop_of(enum move move)
{
    return TUNING.move[move].floors ? TUNING.heavy_hit_stop : TUNING.hit_stop;
}

static bool is_hazard(enum move move)
{
    return move == MOVE_CAR || move == MOVE_PRESS;
}

static int damage_percent(const struct brawl *brawl, const struct fighter *victim,
                          const struct blow *blow)
{
    if (fighter_is_hero(victim)) {
        int percent = blow->move == MOVE_PUNCH ? 100 : brawler_level(brawl)->damage_percent;
        return percent + brawler_growth(brawl);
    }
    if (blow->player == NOBODY) {
        return TUNING.hazard.robot_damage_percent;
    }
    int power = brawl->player[blow->player].upgrades[UPGRADE_POWER];
    int percent = 100 + power * TUNING.survival.more_power_percent;
    bool is_guarded = fighter_is_boss(victim) && victim->state != STATE_DAZED;
    return is_guarded ? percent * brawler_level(brawl)->boss_guard_percent / 100 : percent;
}

static bool shrugs_off(const struct fighter *victim, enum move move)
{
    bool is_braced = TUNING.kind[victim->kind].armoured || victim->mind.riled;
    return fighter_is_boss(victim) ||
           (is_braced && fighter_is_attacking(victim) && !TUNING.move[move].floors);
}

/* Counts a blow against a hero. True if it is one too many to stay standing for. */
static bool is_mobbed(struct player *player)
{
    player->blows_taken = player->blow_ticks > 0 ? player->blows_taken + 1 : 1;
    player->blow_ticks = TUNING.blow_memory;
    player->combo_ticks = 0;
    player->was_hit = true;
    return player->blows_taken >= TUNING.blows_to_floor;
}

static void scrap(struct brawl *brawl, struct fighter *robot, int way, struct cues *cues)
{
    fix middle = FIX(TUNING.kind[robot->kind].body.h / 2);
    brawler_add_effect(brawl, EFFECT_BLAST, robot->at, middle, 0);
    brawler_add_effect(brawl, EFFECT_SCRAP, robot->at, middle, way);
    brawler_score_robot(brawl, robot);
    cues_add(cues, "brawler.robot_down", FULL_STRENGTH);
    if (fighter_is_boss(robot)) {
        robot->frozen = TUNING.boss_death_stop;
        brawl->shake = TUNING.boss_death_stop;
    }
}

static fix distance_ahead(const struct fighter *victim, const struct blow *blow)
{
    return blow->facing * (victim->at.x - blow->at.x);
}

/* A robot hit from too close slides out to arm's length, where both fighters can be seen. */
static fix recoil_from(const struct fighter *victim, const struct blow *blow)
{
    fix slide = fighter_is_hero(victim) ? 0 : TUNING.arms_length - distance_ahead(victim, blow);
    fix speed = (fix)int_sqrt(2 * (uint64_t)TUNING.friction * (uint64_t)int_max(0, slide));
    return int_max(TUNING.recoil, speed);
}

static void show_hit(struct brawl *brawl, struct fighter *victim, const struct blow *blow,
                     struct cues *cues)
{
    const struct move_rules *move = &TUNING.move[blow->move];
    fix reach = int_max(distance_ahead(victim, blow) - SPARK_INSET, FIX(rect_right(move->box)));
    struct vec contact = {blow->at.x + blow->facing * reach, victim->at.y};
    fix height = victim->height + FIX(TUNING.kind[KIND_HERO].body.h * 5 / 8);
    brawler_add_effect(brawl, EFFECT_SPARK, contact, height, 0);
    victim->flash = FLASH_TICKS;
    if (move->floors) {
        brawl->shake = int_max(brawl->shake, HEAVY_SHAKE);
    }
    const char *sound = fighter_is_hero(victim) ? "brawler.hurt" : "brawler.hit";
    cues_add(cues, move->floors ? "brawler.heavy" : sound, FULL_STRENGTH);
}

static void stagger(struct fighter *victim, const struct blow *blow, bool floors)
{
    victim->frozen = hit_stop_of(blow->move);
    if (floors) {
        brawler_launch(victim, blow->facing, TUNING.knock);
        return;
    }
    brawler_stall(victim, STATE_HURT, TUNING.kind[victim->kind].stun);
    victim->drift = blow->facing * recoil_from(victim, blow);
    victim->mind.turn = 0;
    victim->mind.plan = PLAN_WAIT;
}

void brawler_hit(struct brawl *brawl, int victim, const struct blow *blow, struct cues *cues)
{
    struct fighter *fighter = &brawl->fighter[victim];
    int damage = TUNING.move[blow->move].damage * damage_percent(brawl, fighter, blow) / 100;
    fighter->health = int_max(0, fighter->health - damage);
    bool floors = TUNING.move[blow->move].floors || fighter->height > 0 || fighter->health == 0;
    if (fighter_is_hero(fighter)) {
        floors = is_mobbed(&brawl->player[victim]) || floors;
        brawler_boss_has_scored(brawl);
    } else if (blow->player != NOBODY) {
        brawler_score_blow(brawl, blow->player, victim, blow->move, cues);
    }
    show_hit(brawl, fighter, blow, cues);
    if (fighter->health > 0 && shrugs_off(fighter, blow->move)) {
        fighter->mind.pestered += fighter->state != STATE_DAZED;
        return;
    }

    stagger(fighter, blow, floors);
    if (fighter_is_hero(fighter) && floors) {
        brawler_drop_weapon(brawl, victim);
    }
    if (fighter->health == 0 && fighter_is_hero(fighter)) {
        cues_add(cues, "brawler.hero_down", FULL_STRENGTH);
    } else if (fighter->health == 0) {
        scrap(brawl, fighter, blow->facing, cues);
    }
}

/* A guard stops whatever a hero does to its face, and a swatter stops any kick from the air. */
static bool blocks(const struct fighter *robot, const struct blow *blow)
{
    bool is_ready = fighter_is_free(robot) || fighter_is_attacking(robot);
    if (!is_ready || blow->player == NOBODY || blow->move == MOVE_BOWL) {
        return false;
    }
    return (robot->kind == KIND_GUARD && robot->facing != blow->facing) ||
           (robot->kind == KIND_SWATTER && blow->move == MOVE_KICK);
}

static void block(struct brawl *brawl, struct fighter *robot, const struct blow *blow,
                  struct cues *cues)
{
    struct fighter *hero = &brawl->fighter[blow->player];
    struct vec contact = {robot->at.x - blow->facing * SPARK_INSET, robot->at.y};
    robot->blocking = BLOCK_TICKS;
    brawler_add_effect(brawl, EFFECT_CLANG, contact, SHIELD_HEIGHT, 0);
    cues_add(cues, "brawler.block", FULL_STRENGTH);
    if (!fighter_is_making(hero, blow->move) || blow->move == MOVE_TOSS) {
        return;
    }
    hero->drift = -blow->facing * TUNING.recoil / 2;
    if (hero->height > 0) {
        hero->climb = int_max(hero->climb, TUNING.jump_speed / 2);
    } else {
        brawler_stall(hero, STATE_RECOVER, TUNING.rebuff_ticks);
    }
}

static bool reaches(const struct brawl *brawl, const struct blow *blow, struct vec at,
                    struct rect body)
{
    const struct move_rules *move = &TUNING.move[blow->move];
    struct rect box = move->box;
    if (blow->player != NOBODY) {
        box.w += brawl->player[blow->player].upgrades[UPGRADE_REACH] * TUNING.survival.more_reach;
    }
    box = brawler_place_box(box, blow->at.x, blow->height, blow->facing);
    return lanes_between(blow->at, at) <= move->lanes && !rect_is_empty(rect_intersect(box, body));
}

/* Marks a target as struck. False if it already was. */
static bool claim(uint32_t *struck, int target)
{
    bool fresh = (*struck & 1U << target) == 0;
    *struck |= 1U << target;
    return fresh;
}

/* What hits on both sides sends each victim outwards. */
static int way_of(const struct blow *blow, const struct fighter *victim)
{
    const struct move_rules *move = &TUNING.move[blow->move];
    bool travels = move->shot_speed != 0 || move->run_speed != 0 || blow->move == MOVE_BOWL;
    if (move->box.x >= 0 || travels || victim->at.x == blow->at.x) {
        return blow->facing;
    }
    return int_sign(victim->at.x - blow->at.x);
}

static bool is_foe(const struct fighter *victim, const struct blow *blow)
{
    return is_hazard(blow->move) || fighter_is_hero(victim) == (blow->player == NOBODY);
}

static bool hit_fighters(struct brawl *brawl, struct blow blow, uint32_t *struck, struct cues *cues)
{
    bool met = false;
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        struct fighter *victim = &brawl->fighter[i];
        if (!is_foe(victim, &blow) || !fighter_can_be_hit(victim) ||
            !reaches(brawl, &blow, victim->at, brawler_body(victim)) || !claim(struck, i)) {
            continue;
        }
        struct blow own = blow;
        own.facing = way_of(&blow, victim);
        if (blocks(victim, &own)) {
            block(brawl, victim, &own, cues);
        } else {
            brawler_hit(brawl, i, &own, cues);
        }
        met = true;
    }
    return met;
}

static bool hit_crates(struct brawl *brawl, struct blow blow, uint32_t *struck, struct cues *cues)
{
    bool landed = false;
    for (int i = 0; i < MAX_ITEMS && blow.player != NOBODY; i++) {
        struct item *item = &brawl->item[i];
        if (item->kind == ITEM_CRATE && reaches(brawl, &blow, item->at, brawler_crate_body(item)) &&
            claim(struck, MAX_FIGHTERS + i)) {
            brawler_hit_crate(brawl, item, TUNING.move[blow.move].floors, cues);
            landed = true;
        }
    }
    return landed;
}

bool brawler_sweep(struct brawl *brawl, struct blow blow, uint32_t *struck, struct cues *cues)
{
    bool met = hit_fighters(brawl, blow, struck, cues);
    return hit_crates(brawl, blow, struck, cues) || met;
}

/* A blow that was blocked has ended the move, and leads nowhere. */
static void follow_up(struct brawl *brawl, int seat, struct cues *cues)
{
    const struct fighter *hero = &brawl->fighter[seat];
    struct player *player = &brawl->player[seat];
    if (fighter_is_making(hero, MOVE_SWING)) {
        brawler_wear_weapon(brawl, seat, cues);
    } else if (hero->state == STATE_STRIKE && TUNING.move[hero->move].follow_up != MOVE_JAB) {
        player->next_punch = TUNING.move[hero->move].follow_up;
        player->chain_ticks = TUNING.chain_window;
    }
}

void brawler_land_blows(struct brawl *brawl, int attacker, struct cues *cues)
{
    struct fighter *fighter = &brawl->fighter[attacker];
    const struct move_rules *move = &TUNING.move[fighter->move];
    struct blow blow = {fighter->move, fighter_is_hero(fighter) ? attacker : NOBODY, fighter->at,
                        fighter->height, fighter->facing};
    if (fighter->state == STATE_FALL && fighter->move == MOVE_BOWL) {
        blow.player = fighter->partner;
        blow.facing = -fighter->facing;
    } else if (fighter->state != STATE_STRIKE || fighter->ticks < move->from ||
               fighter->ticks > move->until) {
        return;
    }
    if (move->shot_speed != 0) {
        brawler_shoot(brawl, attacker, cues);
        return;
    }
    bool hit_fighter = hit_fighters(brawl, blow, &fighter->struck, cues);
    if (hit_crates(brawl, blow, &fighter->struck, cues) || hit_fighter) {
        fighter->frozen = hit_stop_of(blow.move);
    }
    if (hit_fighter && fighter_is_hero(fighter)) {
        follow_up(brawl, attacker, cues);
    }
}
