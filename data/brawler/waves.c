/* What waits in each street: four waves of three to six robots, fifty in all, then a boss; and the
 * food and weapons. Robots arrive in the order written. Columns are those of the tile maps in
 * streets.c. */
#include "games/brawler/street.h"

/* clang-format off */
#define DRONE(from) {KIND_DRONE, FROM_##from}
#define SWATTER(from) {KIND_SWATTER, FROM_##from}
#define GUARD(from) {KIND_GUARD, FROM_##from}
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
            {.column = 25, .introduces = true,
             .robots = {SWATTER(RIGHT), DRONE(LEFT), DRONE(RIGHT)}},
            {.column = 45, .hazard = {.kind = HAZARD_TRAFFIC},
             .robots = {DRONE(ABOVE), SWATTER(LEFT), DRONE(RIGHT)}},
            {.column = 64, .hazard = {.kind = HAZARD_TRAFFIC},
             .robots = {SWATTER(RIGHT), DRONE(LEFT), DRONE(ABOVE), SWATTER(LEFT)}},
            {.column = END,
             .robots = {{KIND_TOW, FROM_RIGHT}}},
        },
        .items = {
            {.column = 24, .lane = 2, .contents = ITEM_SNACK},
            {.column = 47, .lane = 4, .contents = ITEM_PIPE},
            {.column = 63, .lane = 5, .contents = ITEM_SNACK},
            {.column = 67, .lane = 2, .contents = ITEM_SPANNER},
            {.column = 82, .lane = 1, .contents = ITEM_FEAST},
        },
    },
    {
        .name = "PIER NINE",
        .music = "brawler.docks",
        .waves = {
            {.column = 6, .introduces = true,
             .robots = {GUARD(RIGHT), DRONE(LEFT), DRONE(ABOVE), GUARD(RIGHT)}},
            {.column = 25, .introduces = true, .hazard = {.kind = HAZARD_GAP, .across = 336},
             .robots = {ZAPPER(RIGHT), DRONE(LEFT), SWATTER(RIGHT), ZAPPER(LEFT)}},
            {.column = 45, .hazard = {.kind = HAZARD_GAP, .across = 208},
             .robots = {GUARD(LEFT), ZAPPER(RIGHT), DRONE(ABOVE), SWATTER(ABOVE)}},
            {.column = 64, .hazard = {.kind = HAZARD_GAP, .across = 304},
             .robots = {GUARD(RIGHT), SWATTER(LEFT), ZAPPER(RIGHT), DRONE(ABOVE), GUARD(LEFT)}},
            {.column = END,
             .robots = {{KIND_CAPTAIN, FROM_WATER}}},
        },
        .items = {
            {.column = 24, .lane = 4, .contents = ITEM_SNACK},
            {.column = 28, .lane = 3, .contents = ITEM_SPANNER},
            {.column = 44, .lane = 1, .contents = ITEM_SNACK},
            {.column = 63, .lane = 5, .contents = ITEM_SNACK},
            {.column = 67, .lane = 4, .contents = ITEM_PIPE},
            {.column = 82, .lane = 2, .contents = ITEM_FEAST},
        },
    },
    {
        .name = "THE FOUNDRY",
        .music = "brawler.factory",
        .waves = {
            {.column = 6, .introduces = true,
             .robots = {BRUISER(RIGHT), DRONE(ABOVE), ZAPPER(RIGHT), SWATTER(LEFT)}},
            {.column = 25, .hazard = {.kind = HAZARD_PRESS, .across = 330, .lane = 2},
             .robots = {GUARD(RIGHT), DRONE(LEFT), BRUISER(RIGHT), ZAPPER(LEFT), DRONE(ABOVE)}},
            {.column = 45, .hazard = {.kind = HAZARD_PRESS, .across = 200, .lane = 2},
             .robots = {SWATTER(LEFT), BRUISER(RIGHT), GUARD(ABOVE), ZAPPER(RIGHT), DRONE(LEFT)}},
            {.column = 64, .hazard = {.kind = HAZARD_PRESS, .across = 270, .lane = 3},
             .robots = {BRUISER(LEFT), BRUISER(RIGHT), DRONE(ABOVE), ZAPPER(RIGHT), GUARD(LEFT),
                        SWATTER(RIGHT)}},
            {.column = END,
             .robots = {{KIND_BARON, FROM_ABOVE}}},
        },
        .items = {
            {.column = 24, .lane = 2, .contents = ITEM_SNACK},
            {.column = 28, .lane = 5, .contents = ITEM_PIPE},
            {.column = 44, .lane = 5, .contents = ITEM_SNACK},
            {.column = 63, .lane = 1, .contents = ITEM_SNACK},
            {.column = 67, .lane = 5, .contents = ITEM_SPANNER},
            {.column = 82, .lane = 3, .contents = ITEM_FEAST},
        },
    },
};
/* clang-format on */
