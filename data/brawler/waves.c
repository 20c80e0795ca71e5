/* What waits in each street: four waves of three to six robots, fifty in all, and the crates.
 * Robots arrive in the order written. Columns are those of the tile maps in streets.c. */
#include "games/brawler/street.h"

/* clang-format off */
#define DRONE(from) {KIND_DRONE, FROM_##from}
#define ZAPPER(from) {KIND_ZAPPER, FROM_##from}
#define BRUISER(from) {KIND_BRUISER, FROM_##from}
#define END STREET_COLUMNS

const struct street_plan street_plans[STREETS] = {
    {
        .name = "NEON ROW",
        .music = "brawler",
        .waves = {
            {5,   {DRONE(RIGHT), DRONE(RIGHT), DRONE(RIGHT)}},
            {30,  {DRONE(RIGHT), DRONE(LEFT), ZAPPER(RIGHT)}},
            {56,  {DRONE(ABOVE), DRONE(ABOVE), ZAPPER(LEFT), DRONE(RIGHT)}},
            {END, {DRONE(LEFT), DRONE(RIGHT), ZAPPER(RIGHT), DRONE(LEFT), BRUISER(ABOVE)}},
        },
        .crates = {{26, 2, ITEM_SNACK}, {52, 5, ITEM_SNACK}, {79, 1, ITEM_FEAST}},
    },
    {
        .name = "PIER NINE",
        .music = "brawler.docks",
        .waves = {
            {6,   {ZAPPER(RIGHT), DRONE(RIGHT), DRONE(ABOVE), DRONE(RIGHT)}},
            {31,  {BRUISER(RIGHT), DRONE(LEFT), DRONE(LEFT), ZAPPER(RIGHT)}},
            {57,  {ZAPPER(LEFT), ZAPPER(RIGHT), DRONE(ABOVE), DRONE(ABOVE), DRONE(ABOVE)}},
            {END, {BRUISER(RIGHT), DRONE(LEFT), ZAPPER(RIGHT), DRONE(ABOVE), BRUISER(LEFT)}},
        },
        .crates = {{27, 4, ITEM_SNACK}, {53, 1, ITEM_FEAST}, {78, 5, ITEM_SNACK},
                   {96, 0, ITEM_SNACK}},
    },
    {
        .name = "THE FOUNDRY",
        .music = "brawler.factory",
        .waves = {
            {6,   {DRONE(ABOVE), DRONE(ABOVE), BRUISER(RIGHT), ZAPPER(RIGHT), DRONE(RIGHT)}},
            {32,  {ZAPPER(RIGHT), DRONE(LEFT), DRONE(ABOVE), BRUISER(RIGHT), ZAPPER(LEFT),
                   DRONE(ABOVE)}},
            {58,  {BRUISER(LEFT), BRUISER(RIGHT), DRONE(ABOVE), ZAPPER(RIGHT), DRONE(ABOVE),
                   ZAPPER(LEFT)}},
            {END, {{KIND_BOSS, FROM_ABOVE}}},
        },
        .crates = {{28, 2, ITEM_SNACK}, {54, 5, ITEM_FEAST}, {80, 3, ITEM_FEAST},
                   {86, 0, ITEM_SNACK}},
    },
};
/* clang-format on */
