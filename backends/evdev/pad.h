/* Reduces a gamepad, an encoder or an arcade board to the seven buttons that games know, for one
 * player or two. While the owner is setting buttons, it tells which control was pressed instead. */
#ifndef TTYCADE_EVDEV_PAD_H
#define TTYCADE_EVDEV_PAD_H

#include "backends/evdev/pad_layout.h"
#include "backends/evdev/report.h"

#define PAD_MOST_EVENTS (2 * MAX_PLAYERS * BUTTON_COUNT)
#define PAD_NUMBERS 64

/* Shared by all pads. One takes its number at its first press, as some nodes never speak. */
struct pad_numbers {
    bool taken[PAD_NUMBERS];
};

struct pad {
    const struct libevdev *device;
    int id;
    struct pad_numbers *numbers;
    struct pad_layout layout;
    bool listening;

    int players; /* the halves that have a number: none, or all */
    int number[MAX_PLAYERS];
    /* All start up: until an encoder first reports, the kernel says hard left. */
    bool held[CONTROL_COUNT];
    struct {
        bool down;
        int number;
    } published[MAX_PLAYERS][BUTTON_COUNT];
    int heard; /* while listening: the control that went down first, or NO_CONTROL */
    microseconds heard_at;
};

/* `device` and `numbers` must outlive it. It means nothing until it is wired. */
void pad_init(struct pad *pad, const struct libevdev *device, int id, struct pad_numbers *numbers);
/* Forgets its numbers and what is held. The releases go with the next report, or pad_publish. */
void pad_unwire(struct pad *pad);
void pad_wire(struct pad *pad, const struct wiring_plan *plan);

bool pad_reads_axis(const struct pad *pad, int code);
bool pad_reads_key(const struct pad *pad, int code);
void pad_feed(struct pad *pad, struct raw_event event, struct event_queue *queue);
void pad_publish(struct pad *pad, microseconds time, struct event_queue *queue);

#endif
