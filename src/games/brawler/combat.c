#include "games/brawler/combat.h"

#include "games/brawler/fighter.h"
#include "games/brawler/items.h"

#define FLASH_TICKS 3
#define HEAVY_SHAKE 8
#define SLAM_SHAKE 18
#define FOE_BAR_TICKS SECONDS(3)
#define SPARK_INSET FIX(16)

static int hit_stop_of(enum move move)
{
    return TUNING.move[move].floors ? TUNING.heavy_hit_stop : TUNING.hit_stop;
}

static int damage_of(const struct brawl *brawl, const struct fighter *victim, enum move move)
{
    int percent = 100;
    if (victim->kind == KIND_HERO && move != MOVE_PUNCH) {
        percent = brawler_level(brawl)->damage_percent;
    } else if (victim->kind == KIND_BOSS && victim->state != STATE_DAZED) {
        percent = TUNING.boss_guard_percent;
    }
    return TUNING.move[move].damage * percent / 100;
}

static bool shrugs_off(const struct fighter *victim, enum move move)
{
    bool attacking = victim->state == STATE_WINDUP || victim->state == STATE_STRIKE;
    return victim->kind == KIND_BOSS ||
           (TUNING.kind[victim->kind].armoured && attacking && !TUNING.move[move].floors);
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

static void credit(struct player *player, int victim)
{
    player->combo = player->combo_ticks > 0 ? player->combo + 1 : 1;
    player->combo_ticks = TUNING.combo_window;
    player->score += TUNING.hit_points * int_min(player->combo, TUNING.most_combo_reward);
    player->foe = victim;
    player->foe_ticks = FOE_BAR_TICKS;
}

static void award_blow(struct brawl *brawl, const struct blow *blow)
{
    if (blow->move == MOVE_UPPERCUT) {
        brawler_award(brawl, blow->player, TROPHY_KNOCKDOWN);
    } else if (blow->move == MOVE_BOWL) {
        brawler_award(brawl, blow->player, TROPHY_SKITTLES);
    } else if (blow->move == MOVE_ESCAPE) {
        brawler_award(brawl, blow->player, TROPHY_BREAKOUT);
    }
}

static void knock_out(struct brawl *brawl, struct fighter *victim, const struct blow *blow,
                      struct cues *cues)
{
    if (victim->kind == KIND_HERO) {
        cues_add(cues, "brawler.hero_down", FULL_STRENGTH);
        return;
    }
    const struct kind_rules *kind = &TUNING.kind[victim->kind];
    brawl->player[blow->player].score += kind->points;
    brawler_add_effect(brawl, EFFECT_BLAST, victim->at, FIX(kind->body.h / 2), 0);
    brawler_add_effect(brawl, EFFECT_SCRAP, victim->at, FIX(kind->body.h / 2), blow->facing);
    brawler_add_effect(brawl, EFFECT_POINTS, victim->at, FIX(kind->body.h), kind->points);
    cues_add(cues, "brawler.robot_down", FULL_STRENGTH);
    if (victim->kind == KIND_BOSS) {
        victim->frozen = TUNING.boss_death_stop;
        brawl->shake = TUNING.boss_death_stop;
    } else {
        brawl->robots_left--;
    }
}

static fix distance_ahead(const struct fighter *victim, const struct blow *blow)
{
    return blow->facing * (victim->at.x - blow->at.x);
}

/* A robot hit from too close slides out to arm's length, where both fighters can be seen. */
static fix recoil_from(const struct fighter *victim, const struct blow *blow)
{
    fix slide = victim->kind == KIND_HERO ? 0 : TUNING.arms_length - distance_ahead(victim, blow);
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
    const char *sound = victim->kind == KIND_HERO ? "brawler.hurt" : "brawler.hit";
    cues_add(cues, move->floors ? "brawler.heavy" : sound, FULL_STRENGTH);
}

void brawler_hit(struct brawl *brawl, int victim, const struct blow *blow, struct cues *cues)
{
    struct fighter *fighter = &brawl->fighter[victim];
    bool floors = TUNING.move[blow->move].floors || fighter->height > 0;
    if (fighter->kind == KIND_HERO) {
        floors = is_mobbed(&brawl->player[victim]) || floors;
    } else {
        credit(&brawl->player[blow->player], victim);
        award_blow(brawl, blow);
    }
    show_hit(brawl, fighter, blow, cues);
    fighter->health = int_max(0, fighter->health - damage_of(brawl, fighter, blow->move));
    if (fighter->health > 0 && shrugs_off(fighter, blow->move)) {
        return;
    }

    fighter->frozen = hit_stop_of(blow->move);
    if (floors || fighter->health == 0) {
        brawler_launch(fighter, blow->facing, TUNING.knock);
    } else {
        brawler_set_state(fighter, STATE_HURT);
        fighter->lasts = TUNING.kind[fighter->kind].stun;
        fighter->drift = blow->facing * recoil_from(fighter, blow);
        fighter->mind.turn = 0;
        fighter->mind.plan = PLAN_WAIT;
    }
    if (fighter->health == 0) {
        knock_out(brawl, fighter, blow, cues);
    }
}

static bool reaches(const struct blow *blow, struct vec at, struct rect body)
{
    const struct move_rules *move = &TUNING.move[blow->move];
    struct rect box = brawler_place_box(move->box, blow->at.x, blow->height, blow->facing);
    return lanes_between(blow->at, at) <= move->lanes && !rect_is_empty(rect_intersect(box, body));
}

/* Marks a target as struck. False if it already was. */
static bool claim(uint32_t *struck, int target)
{
    bool fresh = (*struck & 1U << target) == 0;
    *struck |= 1U << target;
    return fresh;
}

/* Hits everyone on the other side whom the blow reaches, once each. True if there was anyone. */
static bool hit_fighters(struct brawl *brawl, struct blow blow, uint32_t *struck, struct cues *cues)
{
    bool landed = false;
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        const struct fighter *victim = &brawl->fighter[i];
        bool is_foe = (victim->kind == KIND_HERO) == (blow.player == NOBODY);
        if (is_foe && fighter_can_be_hit(victim) &&
            reaches(&blow, victim->at, brawler_body(victim)) && claim(struck, i)) {
            if (blow.move == MOVE_ESCAPE) {
                blow.facing = victim->at.x < blow.at.x ? -1 : 1;
            }
            brawler_hit(brawl, i, &blow, cues);
            landed = true;
        }
    }
    return landed;
}

static bool hit_crates(struct brawl *brawl, struct blow blow, uint32_t *struck, struct cues *cues)
{
    bool landed = false;
    for (int i = 0; i < MAX_ITEMS && blow.player != NOBODY; i++) {
        struct item *item = &brawl->item[i];
        if (item->kind == ITEM_CRATE && reaches(&blow, item->at, brawler_crate_body(item)) &&
            claim(struck, MAX_FIGHTERS + i)) {
            brawler_hit_crate(brawl, item, TUNING.move[blow.move].floors, cues);
            landed = true;
        }
    }
    return landed;
}

static void add_shot(struct brawl *brawl, enum move move, struct vec at, int facing)
{
    for (struct shot *shot = brawl->shot; shot < brawl->shot + MAX_SHOTS; shot++) {
        if (shot->facing == 0) {
            *shot = (struct shot){.facing = facing, .move = move, .at = at};
            return;
        }
    }
}

static void shoot(struct brawl *brawl, const struct fighter *fighter, struct cues *cues)
{
    struct vec muzzle = {fighter->at.x + fighter->facing * TUNING.muzzle, fighter->at.y};
    add_shot(brawl, fighter->move, muzzle, fighter->facing);
    if (fighter->move == MOVE_SLAM) {
        add_shot(brawl, fighter->move, muzzle, -fighter->facing);
        brawl->shake = SLAM_SHAKE;
    }
    cues_add(cues, fighter->move == MOVE_SLAM ? "brawler.slam" : "brawler.shot", FULL_STRENGTH);
}

static void advance_chain(struct player *player, enum move move)
{
    if (move == MOVE_JAB || move == MOVE_CROSS) {
        player->next_punch = move == MOVE_JAB ? MOVE_CROSS : MOVE_UPPERCUT;
        player->chain_ticks = TUNING.chain_window;
    }
}

void brawler_land_blows(struct brawl *brawl, int attacker, struct cues *cues)
{
    struct fighter *fighter = &brawl->fighter[attacker];
    const struct move_rules *move = &TUNING.move[fighter->move];
    struct blow blow = {fighter->move, fighter->kind == KIND_HERO ? attacker : NOBODY, fighter->at,
                        fighter->height, fighter->facing};
    if (fighter->state == STATE_FALL && fighter->move == MOVE_BOWL) {
        blow.player = fighter->partner;
        blow.facing = -fighter->facing;
    } else if (fighter->state != STATE_STRIKE || fighter->ticks < move->from ||
               fighter->ticks > move->until) {
        return;
    }
    if (move->shot_speed != 0) {
        shoot(brawl, fighter, cues);
        return;
    }
    bool hit_fighter = hit_fighters(brawl, blow, &fighter->struck, cues);
    if (hit_crates(brawl, blow, &fighter->struck, cues) || hit_fighter) {
        fighter->frozen = hit_stop_of(blow.move);
    }
    if (hit_fighter && fighter->kind == KIND_HERO) {
        advance_chain(&brawl->player[attacker], blow.move);
    }
}

void brawler_move_shots(struct brawl *brawl, struct cues *cues)
{
    for (struct shot *shot = brawl->shot; shot < brawl->shot + MAX_SHOTS; shot++) {
        if (shot->facing == 0) {
            continue;
        }
        shot->at.x += shot->facing * TUNING.move[shot->move].shot_speed;
        struct blow blow = {shot->move, NOBODY, shot->at, 0, shot->facing};
        bool spent = hit_fighters(brawl, blow, &shot->struck, cues) && shot->move == MOVE_ZAP;
        fix across = shot->at.x - brawl->camera;
        if (spent || across < -TUNING.muzzle || across > VIEW_WIDTH + TUNING.muzzle) {
            shot->facing = 0;
        }
    }
}
