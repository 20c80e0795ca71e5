#include "games/brawler/items.h"

#include "games/brawler/fighter.h"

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
        brawler_add_effect(brawl, EFFECT_SPLINTERS, crate->at, middle, 0);
        cues_add(cues, "brawler.crate", FULL_STRENGTH);
    } else {
        brawler_add_effect(brawl, EFFECT_SPARK, crate->at, middle, 0);
        cues_add(cues, "brawler.hit", FULL_STRENGTH / 2);
    }
}

static bool can_eat(const struct fighter *hero, const struct item *item)
{
    bool is_food = item->kind == ITEM_SNACK || item->kind == ITEM_FEAST;
    return is_food && item->ticks >= TUNING.food_hop_ticks && fighter_is_free(hero) &&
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
            if (can_eat(&brawl->fighter[player], item)) {
                eat(brawl, player, item, cues);
            }
        }
    }
}
