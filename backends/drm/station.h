/* A display and the input devices in front of it, held for as long as they are there and ours.
 * Another VT, Ctrl-Z and a pulled cable all end the same way: everything is closed, and later
 * taken afresh, exactly as at the start. The canvas stays, so the game can always draw. */
#ifndef TTYCADE_DRM_STATION_H
#define TTYCADE_DRM_STATION_H

#include "backends/drm/console.h"
#include "backends/drm/screen.h"
#include "backends/evdev/inputs.h"

struct station {
    struct backend_options options;
    struct console console;
    struct inputs inputs;
    struct kms_screen screen;
    struct pixel_canvas canvas;
    int hotplug_fd;

    bool away;   /* stopped, or behind another VT */
    bool asleep; /* by the arcade's wish */
    bool must_probe;
    microseconds next_look; /* at a display, be it ours or missing */
    bool tell_hidden, tell_exposed;
    struct failure waiting_for; /* as last printed */
};

/* A kiosk gets a station even if it has to wait for the devices. */
bool station_open(struct station *station, const struct backend_options *options,
                  struct failure *failure);
void station_close(struct station *station);

void station_leave(struct station *station);
/* Does nothing unless our VT is in front. */
void station_return(struct station *station);
void station_lose_screen(struct station *station);
/* Takes a display if we have none, or makes sure that ours is still there. */
void station_look(struct station *station, microseconds now);

static inline bool station_has_screen(const struct station *station)
{
    return station->screen.fd >= 0;
}

#endif
