/* A few presses, made round and round by someone who never looks at the fight. */
#ifndef TTYCADE_TESTS_BLIND_LOOP_H
#define TTYCADE_TESTS_BLIND_LOOP_H

#include <string.h>

#include "games/brawler/brawler.h"
#include "games/brawler/fighter.h"
#include "games/brawler/rules.h"
#include "games/brawler/street.h"
#include "tests/unit/typist.h"

#define LOOP_PRESSES 9
#define LOOP_LONGEST_GAME SECONDS(40 * 60)
#define LOOP_LONGEST_LULL SECONDS(90)

struct blind_loop {
    char keys[LOOP_PRESSES + 1]; /* of "wasd g" */
    bool holds;    /* a direction lasts until the next, as on a stick; or else it is a tap */
    bool walks_on; /* between waves it breaks off and walks to the right */
    enum kind hero;
    int gaps[LOOP_PRESSES]; /* ticks after each key */
};

struct blind_result {
    bool won;
    int robots_left;
    int damage; /* done to robots and bosses, which gives a search a slope to climb */
};

static inline int health_of_foes(const struct brawl *brawl)
{
    int health = 0;
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        health += brawl->fighter[i].health;
    }
    return health;
}

static inline void hold_key(struct player_input *held, char key)
{
    if (strchr("wasd", key) != NULL) {
        held->move_x = (key == 'd') - (key == 'a');
        held->move_y = (key == 's') - (key == 'w');
    }
    held->action = key == ' ';
    held->jump = key == 'g';
}

/* It always takes its continues. One that is getting nowhere is stopped. */
static inline struct blind_result play_blind(const struct blind_loop *loop, enum level level,
                                             int seed)
{
    struct brawl brawl;
    struct typist hands;
    struct blind_result result = {0};
    struct player_input held = {0};
    struct game_setup setup = setup_for(&brawler_game, (uint32_t)seed, level, 1);
    setup.option[BRAWLER_OPTION_HERO] = (int)loop->hero;
    brawler_start(&brawl, &setup);
    typist_start(&hands, &brawler_game);
    int press = 0;
    int wait = 0;
    for (int lull = 0;
         lull < LOOP_LONGEST_LULL && brawl.tick < LOOP_LONGEST_GAME && !brawler_is_decided(&brawl);
         lull++) {
        held.action = held.jump = false;
        if (--wait <= 0) {
            typist_send(&hands, loop->keys[press]);
            hold_key(&held, loop->keys[press]);
            wait = loop->gaps[press];
            press = loop->keys[press + 1] == '\0' ? 0 : press + 1;
        }
        struct game_input input = loop->holds ? (struct game_input){{held}} : typist_tick(&hands);
        if (brawl.phase == PHASE_CONTINUE || (loop->walks_on && !brawl.locked)) {
            input.player[0] =
                (struct player_input){.move_x = 1, .action = brawl.phase == PHASE_CONTINUE};
        }
        int before = health_of_foes(&brawl);
        brawler_step(&brawl, &input, &(struct cues){0});
        int damage = int_max(0, before - health_of_foes(&brawl));
        result.damage += damage;
        lull = damage > 0 ? 0 : lull;
    }
    result.won = brawl.phase == PHASE_WON;
    result.robots_left = brawl.robots_left;
    return result;
}

#endif
