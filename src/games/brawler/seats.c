#include "games/brawler/seats.h"

#include "games/brawler/fighter.h"

#define GUEST 1

void brawler_place_hero(struct brawl *brawl, int seat)
{
    fix x = brawl->camera + TUNING.start_x - seat * TUNING.hero_spacing;
    brawl->fighter[seat] = brawler_new_fighter(KIND_HERO, x, LANES / 2 + 2 * seat);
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
    for (int seat = 0; seat < brawl->heroes; seat++) {
        lives += brawl->player[seat].lives;
    }
    return lives == 0;
}

/* One who comes back has the lives and health that they left with. */
static void admit_guest(struct brawl *brawl, struct cues *cues)
{
    struct fighter *hero = &brawl->fighter[GUEST];
    int health = hero->health;
    brawl->people = brawl->heroes = MAX_PLAYERS;
    brawl->guest_patience = TUNING.guest_patience;
    if (brawl->player[GUEST].lives > 0) {
        brawler_drop_hero_in(brawl, GUEST, cues);
        hero->health = hero->fading_health = health > 0 ? health : hero->full_health;
    }
}

/* Only a step shows that someone is there: a punch may be the first player's, on a button that has
 * just changed hands. Nobody slips away from a life that is being lost. */
static void watch_guest(struct brawl *brawl, const struct player_input *input, struct cues *cues)
{
    struct fighter *hero = &brawl->fighter[GUEST];
    bool is_dying = hero->state != STATE_ABSENT && hero->health == 0;
    if (input->move_x != 0 || input->move_y != 0) {
        brawl->guest_patience = 0;
    } else if (input->action || input->jump) {
        brawl->guest_patience = TUNING.guest_patience;
    } else if (!is_dying && --brawl->guest_patience == 0) {
        brawl->people = brawl->heroes = 1;
        brawler_set_state(hero, STATE_ABSENT);
        brawler_add_effect(brawl, EFFECT_DUST, hero->at, 0, 0);
        cues_add(cues, "brawler.jump", FULL_STRENGTH);
    }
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

/* The street's one continue revives all who are out, whichever of them asks for it. */
static void offer_continue(struct brawl *brawl, const struct game_input *input, struct cues *cues)
{
    bool asked = false;
    for (int seat = 0; seat < brawl->heroes; seat++) {
        asked = asks_to_continue(&brawl->player[seat], input->player[seat].action) || asked;
    }
    if (!asked || !brawl->can_continue || brawl->phase == PHASE_CLEAR) {
        return;
    }
    brawl->can_continue = false;
    for (int seat = 0; seat < brawl->heroes; seat++) {
        if (brawl->player[seat].lives == 0) {
            brawl->player[seat].lives = TUNING.lives;
            brawler_drop_hero_in(brawl, seat, cues);
        }
    }
}

void brawler_step_seats(struct brawl *brawl, const struct game_input *input, struct cues *cues)
{
    if (brawl->people == 1 && input->player[GUEST].join) {
        admit_guest(brawl, cues);
    } else if (brawl->guest_patience > 0) {
        watch_guest(brawl, &input->player[GUEST], cues);
    }
    offer_continue(brawl, input, cues);
}
