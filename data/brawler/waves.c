/* What waits in each street: four waves of three to six robots, fifty in all, and the crates.
 * Robots arrive in the order written. Columns are those of the tile maps in streets.c. */
#include "games/brawler/street.h"

/* clang-format off */
#define DRONE(from) {KIND_DRONE, FROM_##from}
#define ZAPPER(from) {KIND_ZAPPER, FROM_##from}
#define BRUISER(from) {KIND_BRUISER, FROM_##from}
#define END STREET_COLUMNS

const struct street_plan brawler_streets[STREETS] = {
    {
        .name = "NEON ROW",
        .music = "brawler",
        .waves = {
            {.column = 5,
             .robots = {DRONE(RIGHT), DRONE(RIGHT), DRONE(RIGHT)}},
            {.column = 30,
             .robots = {DRONE(RIGHT), DRONE(LEFT), ZAPPER(RIGHT)}},
            {.column = 56,
             .robots = {DRONE(ABOVE), DRONE(ABOVE), ZAPPER(LEFT), DRONE(RIGHT)}},
            {.column = END,
             .robots = {DRONE(LEFT), DRONE(RIGHT), ZAPPER(RIGHT), DRONE(LEFT), BRUISER(ABOVE)}},
        },
        .crates = {
            {.column = 26, .lane = 2, .contents = ITEM_SNACK},
            {.column = 52, .lane = 5, .contents = ITEM_SNACK},
            {.column = 79, .lane = 1, .contents = ITEM_FEAST},
        },
    },
    {
        .name = "PIER NINE",
        .music = "brawler.docks",
        .waves = {
            {.column = 6,
             .robots = {ZAPPER(RIGHT), DRONE(RIGHT), DRONE(ABOVE), DRONE(RIGHT)}},
            {.column = 31,
             .robots = {BRUISER(RIGHT), DRONE(LEFT), DRONE(LEFT), ZAPPER(RIGHT)}},
            {.column = 57,
             .robots = {ZAPPER(LEFT), ZAPPER(RIGHT), DRONE(ABOVE), DRONE(ABOVE), DRONE(ABOVE)}},
            {.column = END,
             .robots = {BRUISER(RIGHT), DRONE(LEFT), ZAPPER(RIGHT), DRONE(ABOVE), BRUISER(LEFT)}},
        },
        .crates = {
            {.column = 27, .lane = 4, .contents = ITEM_SNACK},
            {.column = 53, .lane = 1, .contents = ITEM_FEAST},
            {.column = 78, .lane = 5, .contents = ITEM_SNACK},
            {.column = 96, .lane = 0, .contents = ITEM_SNACK},
        },
    },
    {
        .name = "THE FOUNDRY",
        .music = "brawler.factory",
        .waves = {
            {.column = 6,
             .robots = {DRONE(ABOVE), DRONE(ABOVE), BRUISER(RIGHT), ZAPPER(RIGHT), DRONE(RIGHT)}},
            {.column = 32,
             .robots = {ZAPPER(RIGHT), DRONE(LEFT), DRONE(ABOVE), BRUISER(RIGHT), ZAPPER(LEFT),
                        DRONE(ABOVE)}},
            {.column = 58,
             .robots = {BRUISER(LEFT), BRUISER(RIGHT), DRONE(ABOVE), ZAPPER(RIGHT), DRONE(ABOVE),
                        ZAPPER(LEFT)}},
            {.column = END,
             .robots = {{KIND_BOSS, FROM_ABOVE}}},
        },
        .crates = {
            {.column = 28, .lane = 2, .contents = ITEM_SNACK},
            {.column = 54, .lane = 5, .contents = ITEM_FEAST},
            {.column = 80, .lane = 3, .contents = ITEM_FEAST},
            {.column = 86, .lane = 0, .contents = ITEM_SNACK},
        },
    },
};
/* clang-format on */
