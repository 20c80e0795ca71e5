#include "backends/drm/seat.h"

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

static bool resize_canvas(struct seat *seat, struct size size, struct failure *failure)
{
    struct pixel_canvas canvas;
    if (!pixel_canvas_init(&canvas, size, seat->options.scale)) {
        return fail(failure, "no memory for a %dx%d picture: try a smaller --mode", size.w, size.h);
    }
    pixel_canvas_free(&seat->canvas);
    seat->canvas = canvas;
    return true;
}

/* A picture that nobody can get out of forces a hard reset, so input comes first. */
static bool take_screen(struct seat *seat, struct failure *failure)
{
    if (seat->inputs.ready_fd < 0 && !inputs_open(&seat->inputs, failure)) {
        return false;
    }
    struct output output;
    bool probe = seat->must_probe;
    seat->must_probe = false;
    if (!outputs_find(&seat->options, probe, &output, failure)) {
        return false;
    }
    if (!inputs_usable(&seat->inputs)) {
        return node_explain_none(failure);
    }
    int turns = seat->options.quarter_turns;
    turns = turns == PANEL_ORIENTATION ? output.quarter_turns : turns;
    if (!resize_canvas(seat, turned_size(mode_size(&output.mode), turns), failure) ||
        !screen_take(&seat->screen, &output, turns, &seat->options, failure)) {
        return false;
    }
    if (seat->asleep) {
        screen_set_power(&seat->screen, false);
    }
    seat->inputs.mapping.quarter_turns = turns;
    inputs_grab(&seat->inputs);
    seat->tell_exposed = true;
    return true;
}

static void wait_for_screen(struct seat *seat)
{
    struct failure failure = {""};
    if (!take_screen(seat, &failure) && strcmp(failure.message, seat->waiting_for.message) != 0) {
        fprintf(stderr, "ttycade: waiting: %s\n", failure.message);
    }
    seat->waiting_for = failure;
}

void seat_lose_screen(struct seat *seat)
{
    screen_give_back(&seat->screen);
    seat->tell_hidden = true;
}

static bool keep_screen(struct seat *seat)
{
    bool changed = seat->must_probe;
    seat->must_probe = false;
    seat->tell_exposed |= changed;
    return screen_is_unchanged(&seat->screen, seat->options.mode, changed) &&
           (!changed || screen_set_power(&seat->screen, true));
}

void seat_look(struct seat *seat, microseconds now)
{
    seat->next_look = now + LOOK_INTERVAL;
    /* Many monitors seem to be unplugged while they sleep. */
    if (seat_has_screen(seat) && !seat->asleep && !keep_screen(seat)) {
        seat_lose_screen(seat);
    }
    if (!seat_has_screen(seat) && !seat->away) {
        wait_for_screen(seat);
    }
}

void seat_leave(struct seat *seat)
{
    seat_lose_screen(seat);
    inputs_close(&seat->inputs);
    seat->away = true;
}

void seat_return(struct seat *seat)
{
    if (seat->away && console_is_in_front(&seat->console)) {
        seat->away = false;
        seat->next_look = 0;
    }
}

bool seat_open(struct seat *seat, const struct backend_options *options, struct failure *failure)
{
    *seat = (struct seat){.options = *options, .screen.fd = -1, .must_probe = true};
    inputs_init(&seat->inputs, options->calibration, options->kiosk);
    seat->hotplug_fd = hotplug_open();
    console_open(&seat->console);
    seat->away = !console_is_in_front(&seat->console);

    bool can_wait = options->kiosk || seat->away;
    if (!resize_canvas(seat, STAND_IN_SIZE, failure) ||
        (!can_wait && !take_screen(seat, failure))) {
        seat_close(seat);
        return false;
    }
    console_claim(&seat->console);
    if (options->kiosk) {
        console_switch_to(&seat->console, seat->console.number);
    }
    if (!console_is_in_front(&seat->console)) {
        seat_leave(seat); /* it may have been switched while we set the mode */
    }
    seat_return(seat);
    seat_look(seat, 0);
    return true;
}

void seat_close(struct seat *seat)
{
    seat_leave(seat);
    console_close(&seat->console);
    if (seat->hotplug_fd >= 0) {
        close(seat->hotplug_fd);
    }
    pixel_canvas_free(&seat->canvas);
}
