#include "games/brawler/rules.h"

#include <string.h>

#include "games/brawler/combat.h"
#include "games/brawler/fighter.h"
#include "games/brawler/hero.h"
#include "games/brawler/items.h"
#include "games/brawler/robot.h"
#include "games/brawler/seats.h"
#include "games/brawler/street.h"

static void enter_phase(struct brawl *brawl, enum phase phase)
{
    brawl->phase = phase;
    brawl->phase_ticks = 0;
}

/* A hero who was out of lives is given one for the new street. */
static void begin_street(struct brawl *brawl, int street)
{
    street_begin(brawl, street);
    for (int seat = 0; seat < brawl->heroes; seat++) {
        struct player *player = &brawl->player[seat];
        player->lives = int_max(player->lives, 1);
        player->facing_wish = player->combo_ticks = 0;
        seat_place_hero(brawl, seat);
    }
    enter_phase(brawl, PHASE_PLAY);
}

void brawl_start(struct brawl *brawl, const struct game_setup *setup)
{
    memset(brawl, 0, sizeof *brawl);
    brawl->rng = rng_seeded(setup->seed);
    brawl->level = setup->level;
    brawl->people = setup->people;
    brawl->heroes = int_max(setup->people, 1);
    brawl->robots_left = street_count_robots();
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        brawl->player[seat].lives = TUNING.lives;
        brawl->player[seat].bot.rng = rng_seeded(rng_next(&brawl->rng));
    }
    begin_street(brawl, 0);
}

bool brawl_is_decided(const struct brawl *brawl)
{
    return brawl->phase == PHASE_WON || brawl->phase == PHASE_LOST;
}

bool brawl_is_homecoming(const struct brawl *brawl)
{
    return brawl->phase == PHASE_WON && brawl->phase_ticks >= TUNING.victory_ticks;
}

bool brawl_is_over(const struct brawl *brawl)
{
    int closing = brawl->phase == PHASE_WON ? TUNING.won_ticks : TUNING.lost_ticks;
    return brawl_is_decided(brawl) && brawl->phase_ticks >= closing;
}

static void step_hero(struct brawl *brawl, int seat, const struct player_input *input,
                      struct cues *cues)
{
    struct fighter *hero = &brawl->fighter[seat];
    if (hero->state == STATE_ABSENT) {
        brawl->player[seat].lives--;
        if (brawl->player[seat].lives > 0) {
            seat_drop_hero_in(brawl, seat, cues);
        }
    } else if (brawl->phase == PHASE_PLAY) {
        hero_step(brawl, seat, input, cues);
    } else if (fighter_is_free(hero) || hero->state == STATE_HOLD) {
        fighter_enter(hero, STATE_CHEER);
    }
}

static void step_fighter(struct brawl *brawl, int index, const struct game_input *input,
                         struct cues *cues)
{
    struct fighter *fighter = &brawl->fighter[index];
    if (index < MAX_PLAYERS) {
        hero_listen(&brawl->player[index], &input->player[index]);
    }
    fighter->flash = int_max(0, fighter->flash - 1);
    if (fighter->frozen > 0) {
        fighter->frozen--;
        return;
    }
    fighter_step(brawl, fighter, cues);
    if (index < MAX_PLAYERS) {
        step_hero(brawl, index, &input->player[index], cues);
    } else if (fighter->kind == KIND_BOSS) {
        boss_step(brawl, fighter, cues);
        boss_keep_room(brawl, fighter);
    } else {
        robot_step(brawl, fighter, cues);
    }
    combat_strike(brawl, index, cues);
}

static void step_fight(struct brawl *brawl, const struct game_input *input, struct cues *cues)
{
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        if (brawl->fighter[i].state != STATE_ABSENT) {
            step_fighter(brawl, i, input, cues);
        }
    }
    robots_spread_out(brawl);
    combat_move_shots(brawl, cues);
    items_step(brawl, cues);
    if (brawl->phase == PHASE_PLAY) {
        street_step(brawl, cues);
    }
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        if (brawl->fighter[i].state != STATE_ABSENT) {
            street_clamp(brawl, &brawl->fighter[i]);
        }
    }
}

static void lose(struct brawl *brawl, struct cues *cues)
{
    enter_phase(brawl, PHASE_LOST);
    cues_add(cues, "brawler.lose", FULL_STRENGTH);
}

static void finish_street(struct brawl *brawl, struct cues *cues)
{
    for (int seat = 0; seat < brawl->heroes; seat++) {
        struct player *player = &brawl->player[seat];
        player->bonus = brawl->fighter[seat].health * TUNING.health_bonus +
                        player->lives * TUNING.life_bonus +
                        (brawl->can_continue ? TUNING.no_continue_bonus : 0);
        player->score += player->bonus;
    }
    memset(brawl->shot, 0, sizeof brawl->shot);
    bool is_last = brawl->street == STREETS - 1;
    enter_phase(brawl, is_last ? PHASE_WON : PHASE_CLEAR);
    cues_add(cues, is_last ? "brawler.win" : "brawler.clear", FULL_STRENGTH);
}

static void come_home(struct brawl *brawl)
{
    street_begin(brawl, 0);
    for (int seat = 0; seat < brawl->heroes; seat++) {
        int side = 2 * seat - 1;
        fix x = VIEW_WIDTH / 2 + side * SEAT_SPACING;
        brawl->fighter[seat] = fighter_new(KIND_HERO, x, LANES / 2);
        brawl->fighter[seat].facing = -side;
    }
    brawl->item[0] = (struct item){.kind = ITEM_FEAST, .at = {VIEW_WIDTH / 2, lane_y(LANES / 2)}};
}

static void judge_play(struct brawl *brawl, struct cues *cues)
{
    if (street_is_clear(brawl)) {
        finish_street(brawl, cues);
    } else if (seats_are_all_out(brawl) && brawl->can_continue) {
        enter_phase(brawl, PHASE_CONTINUE);
    } else if (seats_are_all_out(brawl)) {
        lose(brawl, cues);
    }
}

void brawl_step(struct brawl *brawl, const struct game_input *input, struct cues *cues)
{
    brawl->tick++;
    brawl->played += !brawl_is_decided(brawl);
    brawl->phase_ticks++;
    brawl->street_ticks++;
    brawl->shake = int_max(0, brawl->shake - 1);
    if (!brawl_is_decided(brawl)) {
        seats_step(brawl, input, cues);
    }
    step_fight(brawl, input, cues);

    if (brawl->phase == PHASE_PLAY) {
        judge_play(brawl, cues);
    } else if (brawl->phase == PHASE_CLEAR && brawl->phase_ticks >= TUNING.clear_ticks) {
        begin_street(brawl, brawl->street + 1);
    } else if (brawl->phase == PHASE_WON && brawl->phase_ticks == TUNING.victory_ticks) {
        come_home(brawl);
    } else if (brawl->phase == PHASE_CONTINUE && !seats_are_all_out(brawl)) {
        enter_phase(brawl, PHASE_PLAY);
    } else if (brawl->phase == PHASE_CONTINUE && brawl->phase_ticks >= TUNING.continue_ticks) {
        lose(brawl, cues);
    }
}
