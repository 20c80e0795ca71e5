/* Looks for a way to win at hockey without looking.
 *
 *     hockey_search VARIANT LEVEL LOOPS [SEED]
 *
 * It tries that many loops of each kind against the opponent (0 is Pip): half at random, and half
 * by altering the best so far. The best few then play on seeds that the search never saw, and are
 * printed as rows for tests/unit/test_hockey_blind.c. The test player follows, for comparison. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/unit/hockey_blind.h"
#include "tests/unit/hockey_player.h"

#define KEPT 8
#define FINALISTS 3
#define TRIAL_MATCHES 8
#define FRESH_SEED 1000000
#define FRESH_MATCHES 50
#define PERSON_MATCHES 500
/* A loop that falls this far behind in its first match gets no more. */
#define HOPELESS 3
#define LONGEST_WIGGLE 4 /* steps */
#define SLOWEST_WIGGLE 8 /* ticks a step */

struct candidate {
    struct blind_loop loop;
    int merit;
};

/* What people try first. Chance seldom hits on them, so each begins the search of its kind. */
static const struct blind_loop starters[LOOP_KINDS] = {
    {LOOP_OF_TAPS, 0, {{7, 'd', 0, 0}, {7, ' ', 0, 0}}},
    {LOOP_OF_HOLDS, 'd', {{9, ' ', 0, 0}}},
    {LOOP_OF_PLACES, 0, {{3, 0, 50, 216}, {3, 0, 50, 384}}},
    {LOOP_OF_JUMPS, 0, {{1, 0, 50, 286}, {1, 0, 50, 314}}},
};

static struct loop_step random_step(struct rng *rng, enum loop_kind kind)
{
    static const int keys[] = {'w', 'a', 's', 'd', ' ', ' '};
    struct loop_step step = {.ticks = rng_between(rng, 2, rng_chance(rng, 70) ? 15 : 90)};
    if (!is_path(kind)) {
        step.key = keys[rng_between(rng, 0, COUNT_OF(keys) - 1)];
        return step;
    }
    /* Often about the goal and the serving spot, where the puck is likeliest to be. */
    int spread = rng_chance(rng, 60) ? 90 : 250;
    step.key = rng_chance(rng, 10) ? ' ' : 0;
    step.x = int_max(50, rng_between(rng, 0, rng_chance(rng, 40) ? 130 : 462));
    step.y = 300 + rng_between(rng, -spread, spread);
    return step;
}

static struct blind_loop random_loop(struct rng *rng, enum loop_kind kind)
{
    struct blind_loop loop = {.kind = kind};
    if (kind == LOOP_OF_HOLDS && rng_chance(rng, 30)) {
        loop.held = (unsigned char)"wasd"[rng_between(rng, 0, 3)];
    }
    bool wiggles = rng_chance(rng, kind == LOOP_OF_JUMPS ? 80 : 25);
    for (int i = rng_between(rng, 0, (wiggles ? LONGEST_WIGGLE : LONGEST_LOOP) - 1); i >= 0; i--) {
        loop.step[i] = random_step(rng, kind);
        if (wiggles) {
            loop.step[i].ticks = rng_between(rng, 1, SLOWEST_WIGGLE);
        }
    }
    return loop;
}

static int length_of(const struct blind_loop *loop)
{
    int length = 0;
    while (loop->step[length].ticks > 0) {
        length++;
    }
    return length;
}

static struct blind_loop altered(struct rng *rng, struct blind_loop loop)
{
    int length = length_of(&loop);
    struct loop_step *step = &loop.step[rng_between(rng, 0, int_min(length, LONGEST_LOOP - 1))];
    if (step->ticks == 0 || rng_chance(rng, 30)) {
        *step = random_step(rng, loop.kind);
        return loop;
    }
    step->ticks = int_max(1, step->ticks + rng_between(rng, -4, 4));
    if (is_path(loop.kind)) {
        step->x += rng_between(rng, -30, 30);
        step->y += rng_between(rng, -30, 30);
    }
    return loop;
}

static int merit_of(const struct blind_loop *loop, struct fixture fixture, uint32_t seed)
{
    struct record_of_play first = blind_loop_plays(loop, fixture, seed, 1, HOPELESS);
    if (first.goals_against - first.goals_for >= HOPELESS) {
        return first.goals_for;
    }
    return PLAY_IT_OUT +
           percent_scored(blind_loop_plays(loop, fixture, seed + 1, TRIAL_MATCHES, PLAY_IT_OUT));
}

static int better_first(const void *one, const void *other)
{
    return ((const struct candidate *)other)->merit - ((const struct candidate *)one)->merit;
}

static void print_row(const struct blind_loop *loop, struct record_of_play record)
{
    static const char *const kinds[] = {"LOOP_OF_TAPS", "LOOP_OF_HOLDS", "LOOP_OF_PLACES",
                                        "LOOP_OF_JUMPS"};
    printf("won %d%%, scored %d%%, %d unfinished: {%s, %d, {", percent_won(record),
           percent_scored(record), record.unfinished, kinds[loop->kind], loop->held);
    for (const struct loop_step *step = loop->step; step->ticks > 0; step++) {
        printf(step->key != 0 ? "{%d, '%c', %d, %d}, " : "{%d, %d, %d, %d}, ", step->ticks,
               step->key, step->x, step->y);
    }
    puts("}},");
    fflush(stdout);
}

static void search(struct fixture fixture, enum loop_kind kind, int loops, struct rng *rng)
{
    struct candidate best[KEPT + 1] = {0};
    for (int tried = 0; tried < loops; tried++) {
        struct candidate *next = &best[int_min(tried, KEPT)];
        if (tried == 0) {
            next->loop = starters[kind];
        } else if (tried < loops / 2) {
            next->loop = random_loop(rng, kind);
        } else {
            next->loop = altered(rng, best[rng_between(rng, 0, KEPT - 1)].loop);
        }
        next->merit = merit_of(&next->loop, fixture, (uint32_t)rng_between(rng, 0, FRESH_SEED / 2));
        qsort(best, (size_t)int_min(tried, KEPT) + 1, sizeof *best, better_first);
    }
    for (int i = 0; i < FINALISTS; i++) {
        print_row(&best[i].loop,
                  blind_loop_plays(&best[i].loop, fixture, FRESH_SEED, FRESH_MATCHES, PLAY_IT_OUT));
    }
}

static void print_test_player(const char *how, enum hands hands, bool exploits,
                              struct fixture fixture)
{
    struct record_of_play record =
        test_player_plays(hands, exploits, fixture, FRESH_SEED, PERSON_MATCHES);
    printf("won %d of %d, scored %d%%, %d unfinished: the test player, %s\n", record.wins,
           record.matches, percent_scored(record), record.unfinished, how);
}

/* -1 for any other name. The ladder is only a row of matches. */
static int variant_named(const char *name)
{
    for (int i = HOCKEY_MATCH; i <= HOCKEY_TWIN; i++) {
        if (i != HOCKEY_LADDER && strcmp(name, hockey_game.variants[i].name) == 0) {
            return i;
        }
    }
    return -1;
}

int main(int argc, char **argv)
{
    int variant = argc > 3 ? variant_named(argv[1]) : -1;
    long level = argc > 3 ? strtol(argv[2], NULL, 10) : -1;
    long loops = argc > 3 ? strtol(argv[3], NULL, 10) : 0;
    if (variant < 0 || level < 0 || level >= ALL_LEVELS || loops < 2L * KEPT ||
        loops > FRESH_SEED) {
        fprintf(stderr,
                "usage: hockey_search match|bumpers|twin LEVEL LOOPS [SEED]\n"
                "LEVEL is 0 to %d, and LOOPS %d to %d\n",
                ALL_LEVELS - 1, 2 * KEPT, FRESH_SEED);
        return 2;
    }
    struct fixture fixture = {(enum hockey_variant)variant, (enum level)level};
    struct rng rng = rng_seeded(argc > 4 ? (uint32_t)strtoul(argv[4], NULL, 10) : 1);
    for (enum loop_kind kind = 0; kind < LOOP_KINDS; kind++) {
        search(fixture, kind, (int)loops, &rng);
    }
    print_test_player("by keys", BY_KEYS, false, fixture);
    print_test_player("using the weakness", BY_KEYS, true, fixture);
    print_test_player("by finger", BY_FINGER, false, fixture);
    return 0;
}
