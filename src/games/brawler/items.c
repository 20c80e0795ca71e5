#include "games/brawler/items.h"

#include "games/brawler/fighter.h"
#include "games/brawler/hazards.h"
#include "games/brawler/street.h"

struct rect brawler_crate_body(const struct item *crate)
{
    struct rect box = {-TUNING.crate.w / 2, 0, TUNING.crate.w, TUNING.crate.h};
    return brawler_place_box(box, crate->at.x, 0, 1);
}

void brawler_hit_crate(struct brawl *brawl, struct item *crate, bool heavy, struct cues *cues)
{
    fix middle = FIX(TUNING.crate.h / 2);
    crate->ticks = 0;
    crate->blows++;
    if (heavy || crate->blows >= TUNING.crate_blows) {
        crate->kind = crate->contents;
        crate->uses = brawler_uses_of(crate->kind);
        brawler_add_effect(brawl, EFFECT_SPLINTERS, crate->at, middle, 0);
        cues_add(cues, "brawler.crate", FULL_STRENGTH);
    } else {
        brawler_add_effect(brawl, EFFECT_SPARK, crate->at, middle, 0);
        cues_add(cues, "brawler.hit", FULL_STRENGTH / 2);
    }
}

int brawler_uses_of(enum item_kind kind)
{
    if (kind == ITEM_PIPE) {
        return TUNING.pipe_uses;
    }
    return kind == ITEM_SPANNER ? TUNING.spanner_uses : 0;
}

void brawler_drop_item(struct brawl *brawl, enum item_kind kind, int uses, struct vec at)
{
    at = (struct vec){brawler_confine(brawl, at.x), lane_y(lane_at(at))};
    for (int i = 0; i < MAX_ITEMS && !brawler_is_over_water(brawl, at); i++) {
        if (brawl->item[i].kind == ITEM_NONE) {
            brawl->item[i] = (struct item){.kind = kind, .at = at, .uses = uses};
            return;
        }
    }
}

void brawler_drop_weapon(struct brawl *brawl, int seat)
{
    struct player *player = &brawl->player[seat];
    if (player->weapon != ITEM_NONE) {
        brawler_drop_item(brawl, player->weapon, player->weapon_uses, brawl->fighter[seat].at);
        player->weapon = ITEM_NONE;
    }
}

void brawler_wear_weapon(struct brawl *brawl, int seat, struct cues *cues)
{
    struct player *player = &brawl->player[seat];
    const struct fighter *hero = &brawl->fighter[seat];
    if (player->weapon != ITEM_NONE && --player->weapon_uses == 0) {
        player->weapon = ITEM_NONE;
        brawler_add_effect(brawl, EFFECT_SCRAP, hero->at, FIX(TUNING.crate.h), hero->facing);
        cues_add(cues, "brawler.crate", FULL_STRENGTH);
    }
}

static void arm(struct player *player, struct item *weapon, struct cues *cues)
{
    player->weapon = weapon->kind;
    player->weapon_uses = weapon->uses;
    weapon->kind = ITEM_NONE;
    cues_add(cues, "brawler.pickup_weapon", FULL_STRENGTH);
}

static bool can_take(const struct fighter *hero, const struct item *item)
{
    return item->ticks >= TUNING.food_hop_ticks && fighter_is_free(hero) &&
           lanes_between(hero->at, item->at) <= 1 &&
           gap_between(hero->at, item->at) <= TUNING.food_reach;
}

static void eat(struct brawl *brawl, int player, struct item *food, struct cues *cues)
{
    struct fighter *hero = &brawl->fighter[player];
    int health = food->kind == ITEM_FEAST ? TUNING.feast_health : TUNING.snack_health;
    health = int_min(health, hero->full_health - hero->health);
    hero->health += health;
    brawl->player[player].score += TUNING.food_points;
    brawler_add_effect(brawl, health > 0 ? EFFECT_HEALTH : EFFECT_POINTS, hero->at,
                       FIX(TUNING.kind[KIND_HERO].body.h),
                       health > 0 ? health : TUNING.food_points);
    cues_add(cues, "brawler.food", FULL_STRENGTH);
    food->kind = ITEM_NONE;
}

void brawler_step_items(struct brawl *brawl, struct cues *cues)
{
    for (struct item *item = brawl->item; item < brawl->item + MAX_ITEMS; item++) {
        item->ticks = int_min(item->ticks + 1, TUNING.food_hop_ticks);
        for (int player = seating_first(brawl->seating); player < seating_end(brawl->seating);
             player++) {
            bool is_food = item->kind == ITEM_SNACK || item->kind == ITEM_FEAST;
            bool can_arm =
                brawler_uses_of(item->kind) > 0 && brawl->player[player].weapon == ITEM_NONE;
            if (is_food && can_take(&brawl->fighter[player], item)) {
                eat(brawl, player, item, cues);
            } else if (can_arm && can_take(&brawl->fighter[player], item)) {
                arm(&brawl->player[player], item, cues);
            }
        }
    }
}
