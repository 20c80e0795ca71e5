/* Players who never look: a loop of keys, or a path that a finger goes round and round. */
#ifndef TTYCADE_TESTS_HOCKEY_BLIND_H
#define TTYCADE_TESTS_HOCKEY_BLIND_H

#include "tests/unit/hockey_rig.h"
#include "tests/unit/typist.h"

#define LONGEST_LOOP 8

enum loop_kind {
    LOOP_OF_TAPS,  /* on a terminal with no key releases */
    LOOP_OF_HOLDS, /* each key is down until the next step */
    LOOP_OF_PLACES,
    LOOP_OF_JUMPS, /* a mouse or finger that is at each place at once */
    LOOP_KINDS,
};

struct loop_step {
    int ticks; /* until the next */
    int key;   /* on a path, a space is a click */
    int x, y;  /* where the finger goes meanwhile */
};

struct blind_loop {
    enum loop_kind kind;
    int held;                                /* a key that is down throughout, or 0 */
    struct loop_step step[LONGEST_LOOP + 1]; /* ended by one of no ticks */
};

struct blind_player {
    const struct blind_loop *loop;
    struct typist typist;
    const struct loop_step *step;
    int ticks_left;
    struct vec finger;
};

static inline bool is_path(enum loop_kind kind)
{
    return kind == LOOP_OF_PLACES || kind == LOOP_OF_JUMPS;
}

static inline void send_key_event(struct typist *typist, enum event_kind kind, int key)
{
    struct event event = {.kind = kind, .time = typist_time(typist), .code = key};
    controls_event(&typist->controls, &event);
}

static inline struct game_input blind_input(struct blind_player *player)
{
    const struct blind_loop *loop = player->loop;
    bool is_new = player->ticks_left == 0;
    if (is_new) {
        if (loop->kind == LOOP_OF_HOLDS && player->step != NULL) {
            send_key_event(&player->typist, EVENT_KEY_UP, player->step->key);
        }
        player->step = player->step && player->step[1].ticks > 0 ? player->step + 1 : loop->step;
        player->ticks_left = player->step->ticks;
    }
    const struct loop_step *step = player->step;
    int left = loop->kind == LOOP_OF_JUMPS ? 1 : player->ticks_left;
    player->ticks_left--;
    if (is_path(loop->kind)) {
        struct vec off = vec_sub(PLACE(step->x, step->y), player->finger);
        player->finger = vec_add(player->finger, (struct vec){off.x / left, off.y / left});
        return (struct game_input){
            {{.aim = AIM_TRACK, .target = player->finger, .action = is_new && step->key == ' '}}};
    }
    if (is_new) {
        send_key_event(&player->typist,
                       loop->kind == LOOP_OF_TAPS ? EVENT_KEY_TYPED : EVENT_KEY_DOWN, step->key);
    }
    return typist_tick(&player->typist);
}

/* A match is given up once the loop is `hopeless` goals behind. */
static inline struct record_of_play blind_loop_plays(const struct blind_loop *loop,
                                                     struct fixture fixture, uint32_t first_seed,
                                                     int matches, int hopeless)
{
    struct record_of_play record = {0};
    for (uint32_t seed = first_seed; record.matches < matches; seed++) {
        struct hockey hockey = variant_of(fixture.variant, 1, fixture.level, seed);
        struct blind_player player = {.loop = loop, .finger = hockey.mallet[0].at};
        typist_start(&player.typist, &hockey_game);
        if (loop->held != 0) {
            send_key_event(&player.typist, EVENT_KEY_DOWN, loop->held);
        }
        while (hockey.phase != PHASE_WON && hockey.tick < LONGEST_MATCH &&
               hockey.score[1] - hockey.score[0] < hopeless) {
            play_tick_quickly(&hockey, blind_input(&player));
        }
        count_match(&record, &hockey);
    }
    return record;
}

#endif
