/* A display and the input devices in front of it, held for as long as they are there and ours.
 * Another VT, Ctrl-Z and a pulled cable all end the same way: everything is closed, and later
 * taken afresh, exactly as at the start. The canvas stays, so the game can always draw. */
#ifndef TTYCADE_STATION_STATION_H
#define TTYCADE_STATION_STATION_H

#include <limits.h>

#include "backends/evdev/inputs.h"
#include "backends/station/choice.h"
#include "backends/station/console.h"

struct station {
    struct backend_options options;
    char wanted_name[PATH_MAX]; /* options.display is not kept, as the settings may change */
    const struct screen_driver *const *drivers;
    struct console console;
    struct inputs inputs;
    struct screen *screen; /* NULL while we have none */
    struct pixel_canvas canvas;
    int hotplug_fd;

    bool away;   /* stopped, or behind another VT */
    bool asleep; /* by the arcade's wish */
    bool powered_down;
    bool touch_needs_power; /* it went away when the screen was powered down */
    bool had_touch, lacks_input;

    bool must_probe;
    int surveys_left;       /* of all displays, for a better one than ours */
    microseconds next_look; /* at a display, be it ours or missing */
    bool tell_hidden, tell_exposed;
    struct screen_choice refused_mode; /* the trouble, if the one asked for is listed but fails */
};

/* A kiosk gets a station even if it has to wait for the devices. */
bool station_open(struct station *station, const struct screen_driver *const *drivers,
                  const struct backend_options *options, struct failure *failure);
void station_close(struct station *station);

void station_leave(struct station *station);
/* Does nothing unless our VT is in front. */
void station_return(struct station *station);
void station_lose_screen(struct station *station);
void station_set_asleep(struct station *station, bool asleep);
/* To quarter turns or PANEL_ORIENTATION. */
void station_rotate(struct station *station, int quarter_turns);
/* A NULL or empty name finds a display, and a zero mode picks one. */
void station_redirect(struct station *station, const char *name, struct size mode);

/* After the kernel has announced a change of displays. */
void station_note_hotplug(struct station *station, microseconds now);
/* After the input devices have been read, since some may have come or gone. */
void station_note_inputs(struct station *station);
/* Whether next_look is worth waking up for. */
bool station_is_searching(const struct station *station);
/* Takes a display if we have none, or makes sure that ours is still there and still the best. */
void station_look(struct station *station, microseconds now);

#endif
