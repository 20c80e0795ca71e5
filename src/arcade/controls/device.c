#include "arcade/controls/device.h"

struct device device_expected(struct abilities abilities)
{
    if (abilities.contacts > 0) {
        return (struct device){DEVICE_TOUCH, NO_PAD};
    }
    bool only_pads = abilities.pads > 0 && !abilities.keyboard;
    return (struct device){only_pads ? DEVICE_PAD : DEVICE_KEYS, NO_PAD};
}

struct device device_of(const struct event *event, struct device before)
{
    switch (event->kind) {
    case EVENT_KEY_TYPED:
    case EVENT_KEY_DOWN:
        return (struct device){DEVICE_KEYS, NO_PAD};
    case EVENT_MOUSE_CLICK:
        return (struct device){DEVICE_MOUSE, NO_PAD};
    case EVENT_TOUCH_DOWN:
        return (struct device){DEVICE_TOUCH, NO_PAD};
    case EVENT_PAD_DOWN:
        return (struct device){DEVICE_PAD, event->id};
    default:
        return before;
    }
}

struct vec stage_position(const struct viewport *view, struct vec at)
{
    struct rect visible = view->visible;
    return (struct vec){FIX(visible.x) + int_clamp(at.x, 0, FIX_ONE - 1) * visible.w,
                        FIX(visible.y) + int_clamp(at.y, 0, FIX_ONE - 1) * visible.h};
}

struct point stage_point(const struct viewport *view, struct vec at)
{
    struct vec position = stage_position(view, at);
    return (struct point){fix_floor(position.x), fix_floor(position.y)};
}
