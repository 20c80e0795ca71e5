/* Plays every game at every level for a long time, and prints a hash of the states it went
 * through. Builds for other machines, or at other optimisations, must print the same. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/rng.h"
#include "games/games.h"

#define BOT_TICKS SECONDS(6 * 60)
#define MASHING_TICKS SECONDS(2 * 60)
#define HASH_EVERY SECONDS(1)

#define FNV_BASIS UINT64_C(14695981039346656037)
#define FNV_PRIME UINT64_C(1099511628211)

static uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hash = (hash ^ bytes[i]) * FNV_PRIME;
    }
    return hash;
}

/* Reaches the rules that bots never do. */
static struct player_input mash(struct rng *rng)
{
    struct player_input input = {0};
    input.move_x = rng_between(rng, -1, 1);
    input.move_y = rng_between(rng, -1, 1);
    input.action = rng_between(rng, 0, 30) == 0;
    input.jump = rng_between(rng, 0, 60) == 0;
    input.aim = (enum aim)rng_between(rng, AIM_NONE, AIM_TRACK);
    input.target.x = rng_between(rng, 0, FIX(1024));
    input.target.y = rng_between(rng, 0, FIX(600));
    return input;
}

static bool is_over(const struct game *game, const void *state)
{
    struct game_report report = {0};
    game->report(state, &report);
    return report.over;
}

/* Each game that ends is followed by another, with the next seed. */
static uint64_t play(const struct game *game, void *state, enum level level, int people)
{
    static struct game_setup setup; /* a game may copy it, padding and all */
    setup.seed = 1;
    setup.level = level;
    setup.people = people;
    game->start(state, &setup);

    struct rng rng = rng_seeded(level);
    uint64_t hash = FNV_BASIS;
    for (int tick = 1; tick <= (people == 0 ? BOT_TICKS : MASHING_TICKS); tick++) {
        struct game_input input = {0};
        struct cues cues = {0};
        for (int seat = 0; seat < people; seat++) {
            input.player[seat] = mash(&rng);
        }
        game->play_bots(state, &input);
        game->step(state, &input, &cues);
        if (tick % HASH_EVERY == 0) {
            hash = hash_bytes(hash, state, game->state_size);
            if (is_over(game, state)) {
                setup.seed++;
                game->start(state, &setup);
            }
        }
    }
    return hash;
}

int main(void)
{
    for (int i = 0; i < game_count; i++) {
        void *state = malloc(games[i]->state_size);
        if (state == NULL) {
            return EXIT_FAILURE;
        }
        for (enum level level = 0; level < LEVEL_COUNT; level++) {
            for (int people = 0; people <= MAX_PLAYERS; people += MAX_PLAYERS) {
                printf("%s level %d people %d: %016" PRIx64 "\n", games[i]->name, level, people,
                       play(games[i], state, level, people));
            }
        }
        free(state);
    }
    return EXIT_SUCCESS;
}
