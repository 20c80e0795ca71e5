/* What the decoders read: the kernel's events, with the time in our units. */
#ifndef TTYCADE_EVDEV_REPORT_H
#define TTYCADE_EVDEV_REPORT_H

#include <linux/input.h>

#include "core/event.h"

/* The value of an EV_KEY event. */
enum {
    KEY_RELEASED,
    KEY_PRESSED,
    KEY_REPEATED,
};

struct raw_event {
    int type, code, value;
    microseconds time;
};

/* The range that a device claims for an axis. It may start anywhere, or run backwards. */
struct axis {
    int min, max;
};

/* 0..FIX_ONE along the axis, even for a value that has strayed outside it. */
static inline fix axis_fraction(struct axis axis, int value)
{
    int64_t span = (int64_t)axis.max - axis.min;
    int64_t fraction = span == 0 ? 0 : ((int64_t)value - axis.min) * FIX_ONE / span;
    return fraction < 0 ? 0 : (fix)(fraction > FIX_ONE ? FIX_ONE : fraction);
}

/* What came since the last such event happened at one moment, and is now complete. */
static inline bool ends_report(struct raw_event event)
{
    return event.type == EV_SYN && event.code == SYN_REPORT;
}

#endif
