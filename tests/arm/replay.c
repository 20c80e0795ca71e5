/* Plays every variant of every game at every level for a long time, and prints a hash of the states
 * it went through. Builds for other machines, or at other optimisations, must print the same. */
#include <inttypes.h>
#include <stdio.h>

#include "games/games.h"
#include "match/match.h"
#include "tests/unit/masher.h"

#define BOT_TICKS SECONDS(3 * 60)
#define MASHING_TICKS SECONDS(60)
#define HASH_EVERY SECONDS(1)
#define HASH_MULTIPLIER 31

/* Each game that ends is followed by another, with the next seed. So is one that the people have
 * left. */
static uint64_t play(const struct game *game, struct game_setup setup)
{
    static struct match match;
    bool has_people = seating_people(setup.seating) > 0;
    struct masher masher = {.rng = rng_seeded(setup.level)};
    uint64_t hash = 0;
    match_start(&match, game, setup);
    for (int tick = 1; tick <= (has_people ? MASHING_TICKS : BOT_TICKS); tick++) {
        match_play(&match, has_people ? masher_tick(&masher) : (struct tick_records){0},
                   &(struct cues){0});
        if (tick % HASH_EVERY != 0) {
            continue;
        }
        hash = hash * HASH_MULTIPLIER + match_hash(&match);
        if (match.report.over || (has_people && seating_people(match.confirmed.seating) == 0)) {
            setup.seed++;
            match_start(&match, game, setup);
        }
    }
    return hash;
}

static void play_variant(const struct game *game, int index)
{
    const struct variant *variant = &game->variants[index];
    for (enum level level = 0; level < LEVEL_COUNT; level++) {
        for (int people = 0; people <= MAX_PLAYERS; people += MAX_PLAYERS) {
            struct game_setup setup = {.seed = 1 + level,
                                       .variant = index,
                                       .level = level,
                                       .seating = seats_at_start(variant, people, 0)};
            printf("%s %s level %d people %d: %016" PRIx64 "\n", game->name, variant->name, level,
                   people, play(game, setup));
        }
    }
}

int main(void)
{
    for (int game = 0; game < game_count; game++) {
        for (int variant = 0; variant < game_variant_count(games[game]); variant++) {
            play_variant(games[game], variant);
        }
    }
    return 0;
}
