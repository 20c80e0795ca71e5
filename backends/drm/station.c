#include "backends/drm/station.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "backends/drm/hotplug.h"
#include "backends/drm/modes.h"
#include "backends/evdev/node.h"

/* What the game draws on until there is a display. */
#define STAND_IN_SIZE ((struct size){2 * STAGE_LONG, 2 * STAGE_SHORT})
/* Nothing announces that a card's master has let go, or that udev has given us permission. */
#define LOOK_INTERVAL MICROSECONDS_PER_SECOND

static bool resize_canvas(struct station *station, struct size size, struct failure *failure)
{
    struct pixel_canvas canvas;
    if (!pixel_canvas_init(&canvas, size, station->options.scale)) {
        return fail(failure, "no memory for a %dx%d picture: try a smaller --mode", size.w, size.h);
    }
    pixel_canvas_free(&station->canvas);
    station->canvas = canvas;
    return true;
}

/* A picture that nobody can get out of forces a hard reset, so input comes first. */
static bool take_screen(struct station *station, struct failure *failure)
{
    if (station->inputs.ready_fd < 0 && !inputs_open(&station->inputs, failure)) {
        return false;
    }
    struct output output;
    bool probe = station->must_probe;
    station->must_probe = false;
    if (!outputs_find(&station->options, probe, &output, failure)) {
        return false;
    }
    if (!inputs_usable(&station->inputs)) {
        return node_explain_none(failure);
    }
    int turns = station->options.quarter_turns;
    turns = turns == PANEL_ORIENTATION ? output.quarter_turns : turns;
    if (!resize_canvas(station, turned_size(mode_size(&output.mode), turns), failure) ||
        !screen_take(&station->screen, &output, turns, &station->options, failure)) {
        return false;
    }
    if (station->asleep) {
        screen_set_power(&station->screen, false);
    }
    station->inputs.mapping.quarter_turns = turns;
    inputs_grab(&station->inputs);
    station->tell_exposed = true;
    return true;
}

static void wait_for_screen(struct station *station)
{
    struct failure failure = {""};
    if (!take_screen(station, &failure) &&
        strcmp(failure.message, station->waiting_for.message) != 0) {
        fprintf(stderr, "ttycade: waiting: %s\n", failure.message);
    }
    station->waiting_for = failure;
}

void station_lose_screen(struct station *station)
{
    screen_give_back(&station->screen);
    station->tell_hidden = true;
}

static bool keep_screen(struct station *station)
{
    bool changed = station->must_probe;
    station->must_probe = false;
    station->tell_exposed |= changed;
    return screen_is_unchanged(&station->screen, station->options.mode, changed) &&
           (!changed || screen_set_power(&station->screen, true));
}

void station_look(struct station *station, microseconds now)
{
    station->next_look = now + LOOK_INTERVAL;
    /* Many monitors seem to be unplugged while they sleep. */
    if (station_has_screen(station) && !station->asleep && !keep_screen(station)) {
        station_lose_screen(station);
    }
    if (!station_has_screen(station) && !station->away) {
        wait_for_screen(station);
    }
}

void station_leave(struct station *station)
{
    station_lose_screen(station);
    inputs_close(&station->inputs);
    station->away = true;
}

void station_return(struct station *station)
{
    if (station->away && console_is_in_front(&station->console)) {
        station->away = false;
        station->next_look = 0;
    }
}

bool station_open(struct station *station, const struct backend_options *options,
                  struct failure *failure)
{
    *station = (struct station){.options = *options, .screen.fd = -1, .must_probe = true};
    inputs_init(&station->inputs, options->calibration, options->kiosk);
    station->hotplug_fd = hotplug_open();
    console_open(&station->console);
    station->away = !console_is_in_front(&station->console);

    bool can_wait = options->kiosk || station->away;
    if (!resize_canvas(station, STAND_IN_SIZE, failure) ||
        (!can_wait && !take_screen(station, failure))) {
        station_close(station);
        return false;
    }
    console_claim(&station->console);
    if (options->kiosk) {
        console_switch_to(&station->console, station->console.number);
    }
    if (!console_is_in_front(&station->console)) {
        station_leave(station); /* it may have been switched while we set the mode */
    }
    station_return(station);
    station_look(station, 0);
    return true;
}

void station_close(struct station *station)
{
    station_leave(station);
    console_close(&station->console);
    if (station->hotplug_fd >= 0) {
        close(station->hotplug_fd);
    }
    pixel_canvas_free(&station->canvas);
}
