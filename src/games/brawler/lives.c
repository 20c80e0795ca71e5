#include "games/brawler/lives.h"

#include "games/brawler/arrivals.h"
#include "games/brawler/fighter.h"

void brawler_place_hero(struct brawl *brawl, int seat)
{
    fix x = brawl->camera + TUNING.start_x - seat * TUNING.hero_spacing;
    const struct player *player = &brawl->player[seat];
    struct fighter *hero = &brawl->fighter[seat];
    *hero = brawler_new_fighter(player->hero, x, LANES / 2 + 2 * seat);
    hero->full_health += player->upgrades[UPGRADE_HEALTH] * TUNING.survival.more_health;
    hero->health = hero->fading_health = hero->full_health;
}

void brawler_drop_hero_in(struct brawl *brawl, int seat, struct cues *cues)
{
    struct fighter *hero = &brawl->fighter[seat];
    brawler_place_hero(brawl, seat);
    hero->state = STATE_JUMP;
    hero->height = FIX(TUNING.drop_height);
    hero->safe = TUNING.drop_safe_ticks;
    cues_add(cues, "brawler.join", FULL_STRENGTH);
}

bool brawler_all_are_out(const struct brawl *brawl)
{
    int lives = 0;
    for (int seat = seating_first(brawl->seating); seat < seating_end(brawl->seating); seat++) {
        lives += brawl->player[seat].lives;
    }
    return lives == 0;
}

/* One who comes back has the lives and health that they left with. */
static void admit(struct brawl *brawl, int seat, struct cues *cues)
{
    struct fighter *hero = &brawl->fighter[seat];
    int health = hero->health;
    if (brawl->player[seat].lives > 0) {
        brawler_drop_hero_in(brawl, seat, cues);
        hero->health = hero->fading_health = health > 0 ? health : hero->full_health;
    }
}

static void send_off(struct brawl *brawl, int seat, struct cues *cues)
{
    struct fighter *hero = &brawl->fighter[seat];
    brawler_set_state(hero, STATE_ABSENT);
    brawler_add_effect(brawl, EFFECT_DUST, hero->at, 0, 0);
    cues_add(cues, "brawler.jump", FULL_STRENGTH);
}

void brawler_reseat(struct brawl *brawl, int seat, enum occupant occupant, struct cues *cues)
{
    bool was_taken = seat_is_taken(brawl->seating, seat);
    brawl->seating.seat[seat] = occupant;
    if (!was_taken) {
        admit(brawl, seat, cues);
    } else if (occupant == OCCUPANT_NONE) {
        send_off(brawl, seat, cues);
    }
    brawler_match_boss_to_heroes(brawl);
}

/* Someone who is still hammering the button has not read the offer yet. */
static bool asks_to_continue(struct player *player, bool punches)
{
    if (player->lives > 0) {
        player->out_ticks = player->quiet_ticks = 0;
        return false;
    }
    bool has_read =
        player->quiet_ticks >= TUNING.continue_pause || player->out_ticks >= TUNING.continue_notice;
    player->out_ticks++;
    player->quiet_ticks = punches ? 0 : player->quiet_ticks + 1;
    return punches && has_read;
}

void brawler_offer_continue(struct brawl *brawl, const struct game_input *input, struct cues *cues)
{
    bool asked = false;
    for (int seat = seating_first(brawl->seating); seat < seating_end(brawl->seating); seat++) {
        asked = asks_to_continue(&brawl->player[seat], input->player[seat].action) || asked;
    }
    if (!asked || !brawl->can_continue || brawl->phase == PHASE_CLEAR) {
        return;
    }
    brawl->can_continue = false;
    brawl->continues_used++;
    for (int seat = seating_first(brawl->seating); seat < seating_end(brawl->seating); seat++) {
        if (brawl->player[seat].lives == 0) {
            brawl->player[seat].lives = TUNING.lives;
            brawler_drop_hero_in(brawl, seat, cues);
        }
    }
}
