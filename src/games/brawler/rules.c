#include "games/brawler/rules.h"

#include <assert.h>
#include <string.h>

#include "games/brawler/combat.h"
#include "games/brawler/fighter.h"
#include "games/brawler/hazards.h"
#include "games/brawler/hero.h"
#include "games/brawler/items.h"
#include "games/brawler/lessons.h"
#include "games/brawler/lives.h"
#include "games/brawler/mouse.h"
#include "games/brawler/robot.h"
#include "games/brawler/score.h"
#include "games/brawler/shots.h"
#include "games/brawler/street.h"
#include "games/brawler/survival.h"

#define TALLY_DELAY SECONDS(1)
#define TALLY_LINE_TICKS MILLISECONDS(500)

static void enter_phase(struct brawl *brawl, enum brawler_phase phase)
{
    brawl->phase = phase;
    brawl->phase_ticks = 0;
}

/* A hero who was out of lives is given one for the new street. */
static void enter_street(struct brawl *brawl, int street)
{
    brawler_begin_street(brawl, street);
    if (brawl->variant == BRAWLER_SURVIVAL) {
        brawler_open_arena(brawl);
    }
    for (int seat = seating_first(brawl->seating); seat < seating_end(brawl->seating); seat++) {
        struct player *player = &brawl->player[seat];
        player->lives = int_max(player->lives, 1);
        player->queued_facing = player->combo_ticks = 0;
        brawler_place_hero(brawl, seat);
    }
    enter_phase(brawl, PHASE_PLAY);
}

void brawler_start(struct brawl *brawl, const struct game_setup *setup)
{
    memset(brawl, 0, sizeof *brawl);
    brawl->rng = rng_seeded(setup->seed);
    brawl->lesson = setup->lesson;
    brawl->variant = setup->lesson != 0 ? BRAWLER_STORY : (enum brawler_variant)setup->variant;
    brawl->level = setup->level;
    brawl->seating = setup->seating;
    brawl->robots_left = brawler_count_robots();
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        bool is_first = seat == seating_first(setup->seating);
        bool is_juno = (setup->option[BRAWLER_OPTION_HERO] == KIND_JUNO) == is_first;
        brawl->player[seat].hero = is_juno ? KIND_JUNO : KIND_HERO;
        brawl->player[seat].lives = brawl->variant == BRAWLER_STORY ? TUNING.lives : 1;
        brawl->player[seat].bot.rng = rng_seeded(rng_next(&brawl->rng));
    }
    enter_street(brawl, 0);
    if (brawl->lesson != 0) {
        brawler_stage_lesson(brawl);
    }
}

bool brawler_is_decided(const struct brawl *brawl)
{
    return brawl->phase == PHASE_WON || brawl->phase == PHASE_LOST;
}

bool brawler_is_celebrating(const struct brawl *brawl)
{
    return brawl->phase == PHASE_WON && brawl->phase_ticks >= TUNING.victory_ticks;
}

bool brawler_is_over(const struct brawl *brawl)
{
    int closing = brawl->phase == PHASE_WON ? TUNING.won_ticks : TUNING.lost_ticks;
    return brawler_is_decided(brawl) && brawl->phase_ticks >= closing;
}

static void direct_hero(struct brawl *brawl, int seat, const struct player_input *input,
                        struct cues *cues)
{
    struct fighter *hero = &brawl->fighter[seat];
    if (hero->state == STATE_ABSENT) {
        brawl->player[seat].lives--;
        brawl->player[seat].lives_lost++;
        if (brawl->player[seat].lives > 0) {
            brawler_drop_hero_in(brawl, seat, cues);
        }
    } else if (brawl->phase == PHASE_PLAY || brawl->phase == PHASE_CHOICE) {
        brawler_step_hero(brawl, seat, input, cues);
    } else if (fighter_is_free(hero) || hero->state == STATE_HOLD) {
        brawler_set_state(hero, STATE_CHEER);
    }
}

static void step_fighter(struct brawl *brawl, int index, const struct game_input *input,
                         struct cues *cues)
{
    struct fighter *fighter = &brawl->fighter[index];
    struct player_input own = {0};
    if (index < MAX_PLAYERS) {
        own = brawler_follow_mouse(brawl, index, input->player[index]);
        brawler_queue_presses(&brawl->player[index], &own);
    }
    fighter->flash = int_max(0, fighter->flash - 1);
    if (fighter->frozen > 0) {
        fighter->frozen--;
        return;
    }
    brawler_step_body(brawl, fighter, cues);
    if (index < MAX_PLAYERS) {
        direct_hero(brawl, index, &own, cues);
    } else if (fighter_is_boss(fighter)) {
        brawler_step_boss(brawl, fighter, cues);
        brawler_keep_boss_room(brawl, fighter);
    } else {
        brawler_step_robot(brawl, fighter, cues);
    }
    brawler_land_blows(brawl, index, cues);
}

static void step_fight(struct brawl *brawl, const struct game_input *input, struct cues *cues)
{
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        if (brawl->fighter[i].state != STATE_ABSENT) {
            step_fighter(brawl, i, input, cues);
        }
    }
    brawler_spread_robots(brawl);
    brawler_move_shots(brawl, cues);
    brawler_step_items(brawl, cues);
    brawler_step_hazards(brawl, cues);
}

static void keep_all_in_view(struct brawl *brawl)
{
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        if (brawl->fighter[i].state != STATE_ABSENT) {
            brawler_keep_in_view(brawl, &brawl->fighter[i]);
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
    bool is_last = brawl->street == STREETS - 1;
    brawler_score_street(brawl);
    memset(brawl->shot, 0, sizeof brawl->shot);
    enter_phase(brawl, is_last ? PHASE_WON : PHASE_CLEAR);
    cues_add(cues, is_last ? "brawler.win" : "brawler.clear", FULL_STRENGTH);
}

static void begin_celebration(struct brawl *brawl)
{
    brawler_begin_street(brawl, 0);
    for (int seat = seating_first(brawl->seating); seat < seating_end(brawl->seating); seat++) {
        int side = 2 * seat - 1;
        fix x = VIEW_WIDTH / 2 + side * TUNING.hero_spacing;
        brawl->fighter[seat] = brawler_new_fighter(brawl->player[seat].hero, x, LANES / 2);
        brawl->fighter[seat].facing = -side;
        brawl->player[seat].weapon = ITEM_NONE;
    }
    memset(brawl->item, 0, sizeof brawl->item);
    brawl->item[0] = (struct item){.kind = ITEM_FEAST, .at = {VIEW_WIDTH / 2, lane_y(LANES / 2)}};
}

static void finish_wave(struct brawl *brawl, struct cues *cues)
{
    brawler_score_wave(brawl);
    brawl->wave++;
    if (brawl->variant == BRAWLER_SURVIVAL) {
        brawler_plan_wave(brawl, (struct wave){0});
        brawler_offer_prizes(brawl, cues);
        enter_phase(brawl, PHASE_CHOICE);
        cues_add(cues, "brawler.go", FULL_STRENGTH);
    } else if (brawl->wave == MAX_WAVES) {
        finish_street(brawl, cues);
    } else {
        brawler_plan_wave(brawl, brawler_streets[brawl->street].waves[brawl->wave]);
        cues_add(cues, "brawler.go", FULL_STRENGTH);
    }
}

static void step_play(struct brawl *brawl, struct cues *cues)
{
    if (brawl->lesson != 0) {
        brawler_step_lesson(brawl, cues);
    } else if (brawler_step_street(brawl, cues)) {
        finish_wave(brawl, cues);
    } else if (brawler_all_are_out(brawl) && brawl->can_continue) {
        enter_phase(brawl, PHASE_CONTINUE);
    } else if (brawler_all_are_out(brawl)) {
        lose(brawl, cues);
    }
}

static void assert_fighter_invariants(const struct fighter *fighter)
{
    assert(fighter->health >= 0 && fighter->health <= fighter->full_health);
    assert(fighter->lane >= 0 && fighter->lane < LANES);
    assert(fighter->at.y >= lane_y(0) && fighter->at.y <= lane_y(LANES - 1));
    assert(fighter->height >= 0);
    assert(int_abs(fighter->facing) == 1);
    assert(fighter->partner >= NOBODY && fighter->partner < MAX_FIGHTERS);
}

static void assert_invariants(const struct brawl *brawl)
{
    assert(brawl->street >= 0 && brawl->street < STREETS);
    assert(brawl->arrived <= brawler_wave_size(&brawl->plan));
    assert(brawl->camera >= 0 && brawl->camera <= CAMERA_END);
    assert(brawl->robots_left >= 0);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        assert(brawl->player[seat].lives >= 0);
    }
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        if (brawl->fighter[i].state != STATE_ABSENT) {
            assert_fighter_invariants(&brawl->fighter[i]);
        }
    }
}

int brawler_tally_lines(const struct brawl *brawl)
{
    bool is_due = brawl->phase == PHASE_CLEAR ||
                  (brawl->phase == PHASE_WON && !brawler_is_celebrating(brawl));
    int lines = (brawl->phase_ticks - TALLY_DELAY) / TALLY_LINE_TICKS;
    return is_due ? int_clamp(lines, 0, TALLY_LINES + 1) : 0;
}

static void step_phase(struct brawl *brawl, const struct game_input *input, struct cues *cues)
{
    if (brawl->phase == PHASE_PLAY) {
        step_play(brawl, cues);
    } else if (brawl->phase == PHASE_CHOICE && brawler_step_choice(brawl, input, cues)) {
        brawler_plan_survival_wave(brawl);
        enter_phase(brawl, PHASE_PLAY);
    } else if (brawl->phase == PHASE_CLEAR && brawl->phase_ticks >= TUNING.clear_ticks) {
        enter_street(brawl, brawl->street + 1);
    } else if (brawl->phase == PHASE_WON && brawl->phase_ticks == TUNING.victory_ticks) {
        begin_celebration(brawl);
    } else if (brawl->phase == PHASE_CONTINUE && !brawler_all_are_out(brawl)) {
        enter_phase(brawl, PHASE_PLAY);
    } else if (brawl->phase == PHASE_CONTINUE && brawl->phase_ticks >= TUNING.continue_ticks) {
        lose(brawl, cues);
    }
}

static void note_helpers(struct brawl *brawl)
{
    for (struct player *player = brawl->player; player < brawl->player + MAX_PLAYERS; player++) {
        player->has_helped |= player->score > 0 || player->was_hit;
    }
}

void brawler_step(struct brawl *brawl, const struct game_input *input, struct cues *cues)
{
    int tallied = brawler_tally_lines(brawl);
    brawl->tick++;
    brawl->played += !brawler_is_decided(brawl);
    brawl->phase_ticks++;
    brawl->street_ticks++;
    brawl->shake = int_max(0, brawl->shake - 1);
    if (!brawler_is_decided(brawl)) {
        brawler_offer_continue(brawl, input, cues);
    }
    step_fight(brawl, input, cues);
    note_helpers(brawl);
    step_phase(brawl, input, cues);
    keep_all_in_view(brawl);
    if (brawler_tally_lines(brawl) > tallied) {
        cues_add(cues, "brawler.tally", FULL_STRENGTH);
    }
    assert_invariants(brawl);
}
