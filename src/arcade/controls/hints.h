/* The controls in words, for the device in use and the keys as they are bound. */
#ifndef TTYCADE_ARCADE_CONTROLS_HINTS_H
#define TTYCADE_ARCADE_CONTROLS_HINTS_H

#include "arcade/controls/bindings.h"
#include "arcade/controls/device.h"
#include "core/game.h"

#define MAX_HINTS 6

/* Most needed first: a narrow screen drops the last ones. */
struct hints {
    struct label hint[MAX_HINTS];
    int count;
};

struct hint_context {
    const struct control_scheme *scheme;
    const struct bindings *bindings;
    struct abilities abilities;
    enum device_kind device;
    int people;
    int first_seat;
    bool can_join;
};

void hints_add(struct hints *hints, const char *purpose, const char *means);
void hints_add_quit(struct hints *hints, const struct bindings *bindings,
                    const struct keycaps *keycaps);
struct hints hints_for_play(const struct hint_context *context);
/* What the first player does for a button on the device in use, in capitals. */
struct label hints_control_name(const struct hint_context *context, enum button button);
/* Along the bottom line. */
void hints_draw(const struct hints *hints, struct surface *surface);

#endif
