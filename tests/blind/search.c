/* Looks for a blind loop that beats the brawler: half its tries are random, and half breed from
 * the best so far, in families that are kept apart. The best are then judged on fresh seeds, and
 * printed as rows for tests/unit/test_brawler_blind.c. It fails if one of them does too well.
 *
 *     make tests/blind/search && tests/blind/search [LOOPS [SEED]]
 */
#include <stdio.h>
#include <stdlib.h>

#include "tests/blind/loop.h"

#define USUAL_LOOPS 4000
#define KEPT 6
#define TRIAL_SEEDS 3
#define FIRST_FRESH_SEED 1000
#define FRESH_SEEDS 20
#define LEAST_GAP 4
#define MOST_GAP 40
#define LEAST_ROBOTS_LEFT 20

struct contender {
    struct blind_loop loop;
    int damage;
};

static void draw_press(struct blind_loop *loop, int press, struct rng *rng)
{
    static const char keys[] = "wsaaddgg     ";
    loop->keys[press] = keys[rng_between(rng, 0, COUNT_OF(keys) - 2)];
    loop->gaps[press] = rng_between(rng, LEAST_GAP, MOST_GAP);
}

static struct blind_loop random_loop(struct rng *rng)
{
    struct blind_loop loop = {.hero = rng_chance(rng, 50) ? KIND_HERO : KIND_JUNO};
    loop.holds = rng_chance(rng, 50);
    loop.walks_on = rng_chance(rng, 75);
    for (int press = rng_between(rng, 0, LOOP_PRESSES - 1); press >= 0; press--) {
        draw_press(&loop, press, rng);
    }
    return loop;
}

static struct blind_loop mutated(struct blind_loop loop, struct rng *rng)
{
    int length = (int)strlen(loop.keys);
    int press = rng_between(rng, 0, int_min(length, LOOP_PRESSES - 1));
    if (press == length || rng_chance(rng, 40)) {
        draw_press(&loop, press, rng);
    } else {
        loop.gaps[press] = int_clamp(loop.gaps[press] + rng_between(rng, -LEAST_GAP, LEAST_GAP),
                                     LEAST_GAP, MOST_GAP);
    }
    return loop;
}

/* Takes the holder's place if it does better. One that starts badly is not tried further. */
static void challenge(struct contender *holder, struct blind_loop loop, enum level level)
{
    int damage = 0;
    for (int seed = 0; seed < TRIAL_SEEDS && 4 * TRIAL_SEEDS * damage >= 3 * seed * holder->damage;
         seed++) {
        damage += play_blind(&loop, level, seed).damage;
    }
    if (damage > holder->damage) {
        *holder = (struct contender){loop, damage};
    }
}

static bool is_harmless(const struct blind_loop *loop)
{
    int wins = 0;
    int fewest_on_easy = INT32_MAX;
    int fewest = INT32_MAX;
    for (int seed = FIRST_FRESH_SEED; seed < FIRST_FRESH_SEED + FRESH_SEEDS; seed++) {
        struct blind_result easy = play_blind(loop, LEVEL_EASY, seed);
        wins += easy.won;
        fewest_on_easy = int_min(fewest_on_easy, easy.robots_left);
        fewest = int_min(fewest, play_blind(loop, LEVEL_NORMAL, seed).robots_left);
    }
    printf("{\"%s\", %s, %s, %s, {", loop->keys, loop->holds ? "true" : "false",
           loop->walks_on ? "true" : "false", loop->hero == KIND_HERO ? "KIND_HERO" : "KIND_JUNO");
    for (int press = 0; loop->keys[press] != '\0'; press++) {
        printf("%s%d", press > 0 ? ", " : "", loop->gaps[press]);
    }
    printf("}}, /* easy: %d wins, %d left at best; normal: %d left */\n", wins, fewest_on_easy,
           fewest);
    return wins == 0 && fewest >= LEAST_ROBOTS_LEFT;
}

int main(int argc, char **argv)
{
    int loops = argc > 1 ? (int)strtol(argv[1], NULL, 10) : USUAL_LOOPS;
    struct rng rng = rng_seeded(argc > 2 ? (uint32_t)strtoul(argv[2], NULL, 10) : 1);
    bool holds = true;
    for (enum level level = LEVEL_EASY; level <= LEVEL_NORMAL; level++) {
        struct contender best[KEPT] = {0};
        for (int i = 0; i < loops / 2; i++) {
            struct contender *holder = &best[i % KEPT];
            bool breeds = i >= loops / 4 && holder->damage > 0;
            challenge(holder, breeds ? mutated(holder->loop, &rng) : random_loop(&rng), level);
        }
        for (int i = 0; i < KEPT; i++) {
            holds = (best[i].damage == 0 || is_harmless(&best[i].loop)) && holds;
        }
    }
    return holds ? EXIT_SUCCESS : EXIT_FAILURE;
}
