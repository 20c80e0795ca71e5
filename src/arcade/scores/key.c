#include "arcade/scores/key.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "arcade/settings/settings.h"

static void append(char *to, size_t capacity, const char *text)
{
    size_t used = strlen(to);
    assert(used + strlen(text) < capacity);
    snprintf(to + used, capacity - used, "%s", text);
}

const struct variant *table_key_variant(const struct table_key *key)
{
    const struct game *game = game_named(key->game);
    for (int i = 0; game != NULL && i < game_variant_count(game); i++) {
        if (strcmp(game->variants[i].name, key->variant) == 0) {
            return &game->variants[i];
        }
    }
    return NULL;
}

bool table_key_has_level(const struct table_key *key)
{
    const struct variant *variant = table_key_variant(key);
    return variant == NULL || !variant->ignores_level;
}

static void drop_option(struct table_key *key, const char *name)
{
    struct table_key old = *key;
    char *rest = NULL;
    key->options[0] = '\0';
    for (char *at = strtok_r(old.options, ",", &rest); at != NULL;
         at = strtok_r(NULL, ",", &rest)) {
        if (strcspn(at, "=") != strlen(name) || strncmp(at, name, strlen(name)) != 0) {
            append(key->options, sizeof key->options, key->options[0] != '\0' ? "," : "");
            append(key->options, sizeof key->options, at);
        }
    }
    append(key->options, sizeof key->options, key->options[0] == '\0' ? NO_NAME : "");
}

void table_key_simplify(struct table_key *key)
{
    const struct variant *variant = table_key_variant(key);
    if (!table_key_has_level(key)) {
        key->level = LEVEL_NORMAL;
    }
    if (variant != NULL && variant->ignored_option != NULL) {
        drop_option(key, variant->ignored_option);
    }
}

struct table_key table_key_of(const struct game *game, const struct game_setup *setup, bool coop)
{
    struct table_key key = {.coop = coop, .level = setup->level};
    append(key.game, sizeof key.game, game->name);
    append(key.variant, sizeof key.variant, game->variants[setup->variant].name);
    for (int i = 0; i < game_option_count(game); i++) {
        const struct game_option *option = &game->options[i];
        if (option->changes_difficulty && setup->option[i] != 0) {
            append(key.options, sizeof key.options, key.options[0] != '\0' ? "," : "");
            append(key.options, sizeof key.options, option->name);
            append(key.options, sizeof key.options, "=");
            append(key.options, sizeof key.options, option->values[setup->option[i]]);
        }
    }
    append(key.options, sizeof key.options, key.options[0] == '\0' ? NO_NAME : "");
    table_key_simplify(&key);
    return key;
}

int table_key_compare(const struct table_key *a, const struct table_key *b)
{
    int order = strcmp(a->game, b->game);
    order = order != 0 ? order : strcmp(a->variant, b->variant);
    order = order != 0 ? order : strcmp(a->options, b->options);
    order = order != 0 ? order : a->coop - b->coop;
    return order != 0 ? order : (int)a->level - (int)b->level;
}

struct table_heading table_key_heading(const struct table_key *key)
{
    struct table_heading heading;
    bool has_variant = strcmp(key->variant, default_variant_of(key->game)) != 0;
    bool has_options = strcmp(key->options, NO_NAME) != 0;
    bool has_level = table_key_has_level(key);
    snprintf(heading.text, sizeof heading.text, "%s%s%s%s%s%s%s%s", key->game,
             has_variant ? " " : "", has_variant ? key->variant : "", has_level ? ", " : "",
             has_level ? level_names[key->level] : "", has_options ? ", " : "",
             has_options ? key->options : "", key->coop ? ", co-op" : "");
    return heading;
}

const char *default_variant_of(const char *game)
{
    const struct game *known = game_named(game);
    return known != NULL ? known->variants[0].name : NO_NAME;
}
