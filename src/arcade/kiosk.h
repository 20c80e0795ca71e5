/* What --kiosk adds to every scene: noticing that the visitor has gone, and the owner's way in. */
#ifndef TTYCADE_ARCADE_KIOSK_H
#define TTYCADE_ARCADE_KIOSK_H

#include "core/event.h"
#include "core/surface.h"

struct arcade;

struct kiosk {
    int idle_ticks;
    /* A finger in a corner, or the pause button, held down. */
    struct {
        bool active;
        int ticks;
        int finger; /* if not a button */
        bool by_button;
        microseconds lapses; /* where keys have no release: unless it repeats by then */
    } hold;
};

/* `dragged`: the event was a finger really moving. */
void kiosk_event(struct arcade *arcade, const struct event *event, bool dragged);
void kiosk_tick(struct arcade *arcade);
void kiosk_draw(const struct arcade *arcade, struct surface *surface);

#endif
