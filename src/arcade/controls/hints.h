/* The controls in words, for the device in use and the keys as they are bound. */
#ifndef TTYCADE_ARCADE_CONTROLS_HINTS_H
#define TTYCADE_ARCADE_CONTROLS_HINTS_H

#include "arcade/controls/bindings.h"
#include "core/backend.h"
#include "core/game.h"

enum device {
    DEVICE_KEYS,
    DEVICE_MOUSE,
    DEVICE_TOUCH,
    DEVICE_PAD,
};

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
    enum device device;
    int people;
};

/* The device to describe until one has been used. */
enum device device_expected(struct abilities abilities);
/* The device that this event shows to be in use, or else `before`. */
enum device device_of(const struct event *event, enum device before);

void hints_add(struct hints *hints, const char *purpose, const char *means);
struct hints hints_for_play(const struct hint_context *context);
/* Along the bottom line. */
void hints_draw(const struct hints *hints, struct surface *surface);

#endif
