/* A display and the input devices in front of it, held for as long as they are there and ours.
 * Another VT, Ctrl-Z and a pulled cable all end the same way: everything is closed, and later
 * taken afresh, exactly as at the start. The canvas stays, so the game can always draw. */
#ifndef TTYCADE_DRM_SEAT_H
#define TTYCADE_DRM_SEAT_H

#include "backends/drm/console.h"
#include "backends/drm/screen.h"
#include "backends/evdev/inputs.h"

struct seat {
    struct backend_options options;
    struct console console;
    struct inputs inputs;
    struct screen screen;
    struct pixel_canvas canvas;
    int hotplug_fd;

    bool away;   /* stopped, or behind another VT */
    bool asleep; /* by the arcade's wish */
    bool must_probe;
    microseconds next_look; /* at a display, be it ours or missing */
    bool tell_hidden, tell_exposed;
    struct failure waiting_for; /* as last printed */
};

/* A kiosk gets a seat even if it has to wait for the devices. */
bool seat_open(struct seat *seat, const struct backend_options *options, struct failure *failure);
void seat_close(struct seat *seat);

void seat_leave(struct seat *seat);
/* Does nothing unless our VT is in front. */
void seat_return(struct seat *seat);
void seat_lose_screen(struct seat *seat);
/* Takes a display if we have none, or makes sure that ours is still there. */
void seat_look(struct seat *seat, microseconds now);

static inline bool seat_has_screen(const struct seat *seat)
{
    return seat->screen.fd >= 0;
}

#endif
