/* The street as the rules see it: a camera that follows the heroes and is locked for each wave,
 * and the table, under data/brawler, of what waits for them. */
#ifndef TTYCADE_BRAWLER_STREET_H
#define TTYCADE_BRAWLER_STREET_H

#include "games/brawler/state.h"

#define STREETS 3
#define MAX_WAVES 5
#define MAX_SPOTS 7
#define CAMERA_END (STREET_LENGTH - VIEW_WIDTH)

/* Food comes in a crate, and a weapon lies on the floor. */
struct item_spot {
    int column, lane;
    enum item_kind contents;
};

struct street_plan {
    const char *name;
    const char *music;
    struct wave waves[MAX_WAVES];
    struct item_spot items[MAX_SPOTS];
};

extern const struct street_plan brawler_streets[STREETS];

int brawler_wave_size(const struct wave *wave);
bool brawler_wave_is_boss(const struct wave *wave);
/* Where the camera locks for it. */
fix brawler_wave_camera(const struct wave *wave);
/* In all the streets, without the bosses. */
int brawler_count_robots(void);

/* Empties the street and sets out its crates. */
void brawler_begin_street(struct brawl *brawl, int street);
/* It starts once the camera reaches it. */
void brawler_plan_wave(struct brawl *brawl, struct wave wave);
/* Moves the camera and deals the wave. True at the tick when that is beaten. */
bool brawler_step_street(struct brawl *brawl, struct cues *cues);
/* The point between the heroes, or where the first of them fell if both are gone. */
fix brawler_focus(const struct brawl *brawl);
/* The nearest place to `x` where a fighter is in view. */
fix brawler_confine(const struct brawl *brawl, fix x);
/* Puts a fighter back in view if it has stepped or been thrown out of it. */
void brawler_keep_in_view(const struct brawl *brawl, struct fighter *fighter);
/* A boss, if it has arrived, or NULL. */
const struct fighter *brawler_boss(const struct brawl *brawl);

#endif
