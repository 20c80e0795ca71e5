#include "backends/station/station.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "backends/evdev/node.h"
#include "backends/station/hotplug.h"
#include "system/notices.h"

/* What the game draws on until there is a display. */
#define STAND_IN_SIZE ((struct size){2 * STAGE_LONG, 2 * STAGE_SHORT})
/* Nothing announces that a card's master has let go, or that udev has given us permission. */
#define LOOK_INTERVAL MICROSECONDS_PER_SECOND
/* For the same reason, a new card is looked for more than once. */
#define SURVEYS_AFTER_HOTPLUG 4

static bool resize_canvas(struct station *station, struct size size, struct failure *failure)
{
    struct pixel_canvas canvas;
    if (!pixel_canvas_init(&canvas, size, station->options.scale) || !pixel_canvas_defer(&canvas)) {
        pixel_canvas_free(&canvas);
        return fail(failure, "no memory for a %dx%d picture: try a smaller --mode", size.w, size.h);
    }
    pixel_canvas_free(&station->canvas);
    station->canvas = canvas;
    return true;
}

void station_rotate(struct station *station, int quarter_turns)
{
    struct screen *screen = station->screen;
    station->options.quarter_turns = quarter_turns;
    if (screen != NULL) {
        int turns =
            quarter_turns == PANEL_ORIENTATION ? screen->offer.quarter_turns : quarter_turns;
        pixel_canvas_reshape(&station->canvas, turned_size(screen->offer.size, turns));
        screen->offer.driver->turn(screen, turns);
        station->inputs.mapping.quarter_turns = turns;
        station->tell_exposed = true;
    }
}

/* Some monitors switch their touchscreen off with the picture, and could never be woken. */
static bool may_power_down(const struct station *station)
{
    enum power_down policy = station->options.power_down;
    return !station->touch_needs_power &&
           (policy == POWER_DOWN_ALWAYS ||
            (policy == POWER_DOWN_BUILT_IN && station->screen->offer.built_in));
}

static void update_power(struct station *station)
{
    struct screen *screen = station->screen;
    bool down = screen != NULL && station->asleep && may_power_down(station);
    if (screen != NULL && down != station->powered_down &&
        !screen->offer.driver->set_power(screen, !down)) {
        station_lose_screen(station);
    } else {
        station->powered_down = down;
    }
}

void station_set_asleep(struct station *station, bool asleep)
{
    station->asleep = asleep;
    station->tell_exposed |= !asleep;
    update_power(station);
}

static void report_inputs(struct station *station)
{
    bool lacking = !inputs_usable(&station->inputs);
    if (!station->options.kiosk || lacking == station->lacks_input) {
        return;
    }
    station->lacks_input = lacking;
    station->tell_exposed = true;
    if (lacking) {
        struct failure why;
        node_explain_none(&why);
        notices_begin(station->options.notices, TROUBLE_INPUT, "No touchscreen, pad or keyboard",
                      &why);
    } else {
        notices_end(station->options.notices, TROUBLE_INPUT, "there is an input device again");
    }
}

void station_note_inputs(struct station *station)
{
    bool has_touch = inputs_abilities(&station->inputs).contacts > 0;
    if (station->powered_down && station->had_touch && !has_touch) {
        station->touch_needs_power = true;
        update_power(station);
    }
    station->had_touch = has_touch;
    report_inputs(station);
}

static void report_choice(struct station *station, const struct screen_choice *choice)
{
    const struct screen_offer *offer = &choice->offer;
    struct failure line;
    if (choice->brief.text[0] == '\0') {
        fail(&line, "the picture is now on %s at %dx%d", offer->name, offer->size.w, offer->size.h);
        notices_end(station->options.notices, TROUBLE_DISPLAY, line.message);
    } else {
        fail(&line, "%s. Using %s at %dx%d instead", choice->trouble.message, offer->name,
             offer->size.w, offer->size.h);
        notices_begin(station->options.notices, TROUBLE_DISPLAY, choice->brief.text, &line);
    }
}

static bool choose(struct station *station, struct screen_choice *choice)
{
    struct screen_wish wish = {.name =
                                   station->wanted_name[0] != '\0' ? station->wanted_name : NULL,
                               .mode = station->options.mode,
                               .probe = station->must_probe,
                               .held = station->screen};
    station->must_probe = false;
    *choice = station->refused_mode;
    return screen_choose(station->drivers, wish, station->options.kiosk, choice);
}

/* A mode that is listed and then refused would be chosen again, so a kiosk forgets it. */
static void note_refusal(struct station *station, const struct screen_refusal *refusal)
{
    struct screen_wish wish = {.mode = station->options.mode};
    if (station->options.kiosk && screen_make_do(&wish, refusal, &station->refused_mode)) {
        station->options.mode = wish.mode;
    }
}

static bool take_screen(struct station *station, struct failure *failure)
{
    if (station->inputs.ready_fd < 0 && !inputs_open(&station->inputs, failure)) {
        return false;
    }
    station->had_touch = inputs_abilities(&station->inputs).contacts > 0;
    report_inputs(station);

    struct screen_choice choice;
    if (!choose(station, &choice)) {
        *failure = choice.trouble;
        return false;
    }
    /* A picture that nobody can get out of forces a hard reset. A kiosk has no way out anyway. */
    if (!station->options.kiosk && !inputs_usable(&station->inputs)) {
        return node_explain_none(failure);
    }
    if (!resize_canvas(station, choice.offer.size, failure)) {
        return false;
    }
    struct screen_refusal refusal;
    station->screen = choice.offer.driver->take(&choice.offer, &refusal);
    if (station->screen == NULL) {
        note_refusal(station, &refusal);
        *failure = refusal.why;
        return false;
    }
    if (choice.offer.driver->shows_console) {
        console_hide_text(&station->console);
    }
    station_rotate(station, station->options.quarter_turns);
    inputs_grab(&station->inputs);
    report_choice(station, &choice);
    update_power(station);
    station->surveys_left = int_max(0, station->surveys_left - 1);
    return true;
}

static void wait_for_screen(struct station *station)
{
    struct failure failure;
    int width = station->options.mode.w;
    bool taken = take_screen(station, &failure);
    if (!taken && station->options.mode.w != width) {
        taken = take_screen(station, &failure);
    }
    if (!taken) {
        notices_begin(station->options.notices, TROUBLE_DISPLAY, "No display", &failure);
    }
}

void station_lose_screen(struct station *station)
{
    struct screen *screen = station->screen;
    station->screen = NULL; /* first, for the handler of a crash */
    if (screen != NULL) {
        screen->offer.driver->give_back(screen);
        console_show_text(&station->console);
    }
    station->powered_down = false;
    station->tell_hidden = true;
}

static bool is_same_offer(const struct screen_offer *a, const struct screen_offer *b)
{
    return strcmp(a->path, b->path) == 0 && a->connector == b->connector &&
           a->size.w == b->size.w && a->size.h == b->size.h;
}

static bool keep_screen(struct station *station)
{
    struct screen *screen = station->screen;
    if (station->surveys_left == 0) {
        return screen->offer.driver->is_there(screen);
    }
    station->surveys_left--;
    bool changed = station->must_probe;
    struct screen_choice choice;
    if (!choose(station, &choice) || !is_same_offer(&choice.offer, &screen->offer)) {
        return false;
    }
    report_choice(station, &choice);
    station->tell_exposed |= changed;
    /* A display that was replugged meanwhile, or whose link went bad, needs setting up again. */
    return !changed || screen->offer.driver->set_power(screen, true);
}

void station_redirect(struct station *station, const char *name, struct size mode)
{
    snprintf(station->wanted_name, sizeof station->wanted_name, "%s", name != NULL ? name : "");
    station->options.mode = mode;
    station->refused_mode = (struct screen_choice){0};
    station->surveys_left = int_max(station->surveys_left, 1);
    station->next_look = 0;
}

void station_note_hotplug(struct station *station, microseconds now)
{
    station->must_probe = true;
    station->surveys_left = SURVEYS_AFTER_HOTPLUG;
    station->next_look = now;
}

/* Asleep, a missing display can wait, as long as a touch can wake us. */
bool station_is_searching(const struct station *station)
{
    if (station->screen != NULL) {
        return station->surveys_left > 0 && !station->asleep;
    }
    return !station->away && !(station->asleep && station->inputs.grabbing);
}

void station_look(struct station *station, microseconds now)
{
    station->next_look = now + LOOK_INTERVAL;
    /* Many monitors seem to be unplugged while they sleep. */
    if (station->screen != NULL && !station->asleep && !keep_screen(station)) {
        station_lose_screen(station);
    }
    if (station->screen == NULL && !station->away) {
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

bool station_open(struct station *station, const struct screen_driver *const *drivers,
                  const struct backend_options *options, struct failure *failure)
{
    *station = (struct station){.options = *options, .drivers = drivers, .must_probe = true};
    station_redirect(station, options->display, options->mode);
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
