/* Input devices that exist only in libevdev's memory. */
#ifndef TTYCADE_TESTS_DEVICE_MODELS_H
#define TTYCADE_TESTS_DEVICE_MODELS_H

#include "backends/evdev/pad.h"
#include "tests/unit/unit.h"

/* Axes and properties are sets of bits. Keys are a list that ends at 0. */
#define BIT(code) (UINT64_C(1) << (code))
#define POSITION (BIT(ABS_X) | BIT(ABS_Y))
#define MULTITOUCH (BIT(ABS_MT_POSITION_X) | BIT(ABS_MT_POSITION_Y))
#define ARROWS KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT
#define ULTIMARC 0xd209

struct model {
    const char *name, *roles; /* "k" for keyboard, "p" for pad or "t" for touchscreen */
    uint64_t axes;
    unsigned keys[20];
    uint64_t properties;
    bool is_relative;
    int bus, vendor;
    unsigned first_key, more_keys; /* a run of keys */
};

static struct event_queue queue;

static inline struct libevdev *build(struct model model)
{
    struct libevdev *device = libevdev_new();
    for (unsigned code = 0; code < ABS_CNT; code++) {
        bool is_hat = code == ABS_HAT0X || code == ABS_HAT0Y;
        struct input_absinfo range = {.minimum = is_hat ? -1 : 0, .maximum = is_hat ? 1 : 255};
        if (model.axes & BIT(code)) {
            libevdev_enable_event_code(device, EV_ABS, code, &range);
        }
        if (model.properties & BIT(code)) {
            libevdev_enable_property(device, code);
        }
    }
    for (const unsigned *key = model.keys; *key != 0; key++) {
        libevdev_enable_event_code(device, EV_KEY, *key, NULL);
    }
    for (unsigned i = 0; i < model.more_keys; i++) {
        libevdev_enable_event_code(device, EV_KEY, model.first_key + i, NULL);
    }
    if (model.is_relative) {
        libevdev_enable_event_code(device, EV_REL, REL_X, NULL);
    }
    libevdev_set_id_bustype(device, model.bus);
    libevdev_set_id_vendor(device, model.vendor);
    libevdev_set_name(device, model.name);
    return device;
}

static inline struct event expect(enum event_kind kind, int code)
{
    struct event event;
    assert_true(event_queue_pop(&queue, NEVER, &event));
    assert_int_equal(event.kind, kind);
    assert_int_equal(event.code, code);
    return event;
}

static inline void report(struct pad *pad, int type, int code, int value)
{
    pad_feed(pad, (struct raw_event){type, code, value, 0}, &queue);
    pad_feed(pad, (struct raw_event){.type = EV_SYN, .code = SYN_REPORT}, &queue);
}

/* Presses a control and lets it go. */
static inline void work(struct pad *pad, int control)
{
    if (control < CONTROL_KEYS) {
        report(pad, EV_KEY, control, KEY_PRESSED);
        report(pad, EV_KEY, control, KEY_RELEASED);
        return;
    }
    int axis = (control - CONTROL_KEYS) / 2;
    const struct input_absinfo *range = libevdev_get_abs_info(pad->device, (unsigned)axis);
    report(pad, EV_ABS, axis,
           control == control_of_axis(axis, true) ? range->maximum : range->minimum);
    report(pad, EV_ABS, axis, (range->minimum + range->maximum) / 2);
}

#endif
