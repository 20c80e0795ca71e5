/* Which device a person is using. */
#ifndef TTYCADE_ARCADE_CONTROLS_DEVICE_H
#define TTYCADE_ARCADE_CONTROLS_DEVICE_H

#include "core/backend.h"

#define NO_PAD (-1)

enum device_kind {
    DEVICE_KEYS,
    DEVICE_MOUSE,
    DEVICE_TOUCH,
    DEVICE_PAD,
};

struct device {
    enum device_kind kind;
    int pad; /* which one, or NO_PAD */
};

/* The device to describe until one has been used. */
struct device device_expected(struct abilities abilities);
/* The device that this event shows to be in use, or else `before`. */
struct device device_of(const struct event *event, struct device before);

/* The stage position of a touch or the mouse, exactly or to the pixel. */
struct vec stage_position(const struct viewport *view, struct vec at);
struct point stage_point(const struct viewport *view, struct vec at);

#endif
