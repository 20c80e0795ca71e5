#include "match/easing.h"

/* What is left of an offset after each tick: a tenth after six. */
#define DECAY FIX_RATIO(2, 3)

static struct movers movers_of(const struct game *game, struct snapshot *snapshot)
{
    struct movers movers = {0};
    if (game->list_movers != NULL) {
        game->list_movers(snapshot->state, &movers);
    }
    return movers;
}

void easing_replay(struct easing *easing, struct match *match, struct cues *cues)
{
    struct snapshot shown;
    easing_apply(easing, match, &shown);
    match_replay(match, cues);
    struct movers before = movers_of(match->game, &shown);
    struct movers after = movers_of(match->game, &match->now);
    for (int i = 0; i < after.count; i++) {
        fix offset = *before.coordinate[i] - *after.coordinate[i];
        easing->offset[i] = int_abs(offset) <= after.longest_glide ? offset : 0;
    }
}

void easing_tick(struct easing *easing)
{
    for (int i = 0; i < MAX_MOVERS; i++) {
        easing->offset[i] = fix_mul(easing->offset[i], DECAY);
    }
}

void easing_apply(const struct easing *easing, const struct match *match, struct snapshot *shown)
{
    *shown = match->now;
    struct movers movers = movers_of(match->game, shown);
    for (int i = 0; i < movers.count; i++) {
        *movers.coordinate[i] += easing->offset[i];
    }
}
