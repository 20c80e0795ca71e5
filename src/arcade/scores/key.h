/* What a score table is for. It is all names, so that the tables of games, variants and options
 * that this version lacks are kept too. */
#ifndef TTYCADE_ARCADE_SCORES_KEY_H
#define TTYCADE_ARCADE_SCORES_KEY_H

#include "core/game.h"

#define NAME_CAPACITY 24
#define OPTIONS_CAPACITY 72
/* In place of a list of options, or of the variant of an unknown game. */
#define NO_NAME "-"

struct table_key {
    char game[NAME_CAPACITY];
    char variant[NAME_CAPACITY];
    /* "name=value,name=value": those that change the difficulty and are not at their defaults. So
     * a new option leaves the old tables where they were. */
    char options[OPTIONS_CAPACITY];
    bool coop;
    enum level level;
};

struct table_heading {
    char text[2 * NAME_CAPACITY + OPTIONS_CAPACITY + sizeof ", normal, , co-op"];
};

struct table_key table_key_of(const struct game *game, const struct game_setup *setup, bool coop);
/* Takes out whatever its variant ignores, so that those scores share a table. */
void table_key_simplify(struct table_key *key);
bool table_key_has_level(const struct table_key *key);
/* NULL if this version lacks it. */
const struct variant *table_key_variant(const struct table_key *key);
/* In the order of the fields. */
int table_key_compare(const struct table_key *a, const struct table_key *b);
/* "hockey twin, hard, table=classic". What is as a game starts out goes without saying. */
struct table_heading table_key_heading(const struct table_key *key);
/* The name of a game's first variant, or NO_NAME if there is no such game. */
const char *default_variant_of(const char *game);

#endif
