#include "backends/station/fullscreen.h"

#include <poll.h>
#include <stdlib.h>

#include "backends/evdev/device.h"
#include "backends/station/backlight.h"
#include "backends/station/hotplug.h"
#include "backends/station/station.h"
#include "system/brief.h"

/* Far longer than the slowest SPI panel takes. */
#define FLIP_TIMEOUT (3 * MICROSECONDS_PER_SECOND)

#define FULLSCREEN_OF(pointer, member)                                                             \
    ((struct fullscreen *)((char *)(pointer)-offsetof(struct fullscreen, member)))

enum {
    WAIT_SCREEN,
    WAIT_INPUTS,
    WAIT_CONSOLE,
    WAIT_HOTPLUG,
    WAIT_COUNT
};

struct fullscreen {
    struct backend backend;
    struct display display;
    struct event_source source;
    struct station station;
};

static struct station *station_of(struct display *display)
{
    return &FULLSCREEN_OF(display, display)->station;
}

static struct surface *begin(struct display *display, struct staging staging)
{
    return pixel_canvas_begin(&station_of(display)->canvas, staging);
}

static bool ready(struct display *display, microseconds now)
{
    (void)now;
    const struct station *station = station_of(display);
    return station->screen != NULL && !station->asleep && !station->screen->flipping;
}

static void present(struct display *display, microseconds now)
{
    struct station *station = station_of(display);
    pixel_canvas_finish(&station->canvas);
    if (ready(display, now) &&
        !station->screen->offer.driver->show(station->screen, &station->canvas)) {
        station_lose_screen(station);
    }
}

static void set_asleep(struct display *display, bool asleep)
{
    station_set_asleep(station_of(display), asleep);
}

static void suspend(struct display *display)
{
    station_leave(station_of(display));
    console_release(&station_of(display)->console);
}

static void resume(struct display *display)
{
    console_claim(&station_of(display)->console);
    station_return(station_of(display));
}

static void rescue(struct display *display)
{
    struct station *station = station_of(display);
    if (station->screen != NULL) {
        station->screen->offer.driver->rescue(station->screen);
    }
    console_show_text(&station->console);
    console_release(&station->console);
}

static void bring_forward(microseconds *deadline, microseconds time)
{
    *deadline = time < *deadline ? time : *deadline;
}

static bool is_flipping(const struct station *station)
{
    return station->screen != NULL && station->screen->flipping;
}

static int watch(struct event_source *source, struct pollfd *fds, int room, microseconds *deadline)
{
    const struct station *station = &FULLSCREEN_OF(source, source)->station;
    const int descriptors[WAIT_COUNT] = {
        [WAIT_SCREEN] = is_flipping(station) ? station->screen->fd : -1,
        [WAIT_INPUTS] = station->inputs.ready_fd,
        [WAIT_CONSOLE] = station->console.signal_fd,
        [WAIT_HOTPLUG] = station->hotplug_fd,
    };
    int count = int_min(WAIT_COUNT, room);
    for (int i = 0; i < count; i++) {
        fds[i] = (struct pollfd){.fd = descriptors[i], .events = POLLIN};
    }
    bring_forward(deadline, inputs_deadline(&station->inputs));
    if (station->tell_hidden || station->tell_exposed) {
        bring_forward(deadline, 0);
    }
    if (is_flipping(station)) {
        bring_forward(deadline, station->screen->flip_began + FLIP_TIMEOUT);
    }
    if (station_is_searching(station)) {
        bring_forward(deadline, station->next_look);
    }
    return count;
}

static void read_screen(struct station *station, microseconds now, struct event_queue *queue)
{
    struct screen *screen = station->screen;
    if (!screen->offer.driver->read(screen, now, queue) ||
        (screen->flipping && now >= screen->flip_began + FLIP_TIMEOUT)) {
        station_lose_screen(station);
    }
}

static void read_inputs(struct station *station, microseconds now, struct event_queue *queue)
{
    bool was_usable = inputs_usable(&station->inputs);
    if (station->inputs.grabbing) {
        inputs_read(&station->inputs, now, queue);
    } else {
        struct event_queue meant_for_others = {0};
        inputs_read(&station->inputs, now, &meant_for_others);
    }
    station_note_inputs(station);
    if (!was_usable && inputs_usable(&station->inputs)) {
        station->next_look = now;
    }
    if (station->inputs.wanted_vt != 0) {
        console_switch_to(&station->console, station->inputs.wanted_vt);
        station->inputs.wanted_vt = 0;
    }
}

static void read_console(struct station *station)
{
    if (console_read(&station->console)) {
        station_leave(station);
        console_allow_switch(&station->console);
    }
    station_return(station);
}

static void tell(bool *flag, enum event_kind kind, microseconds now, struct event_queue *queue)
{
    if (*flag) {
        event_queue_push(queue, (struct event){.kind = kind, .time = now});
    }
    *flag = false;
}

static void update_backend(struct fullscreen *fullscreen)
{
    fullscreen->backend.is_hidden = fullscreen->station.screen == NULL;
    fullscreen->backend.quarter_turns = fullscreen->station.inputs.mapping.quarter_turns;
    if (fullscreen->station.screen != NULL) {
        fullscreen->backend.hdmi_port = fullscreen->station.screen->offer.hdmi_port;
    }
    if (fullscreen->station.inputs.ready_fd >= 0) {
        fullscreen->backend.abilities = inputs_abilities(&fullscreen->station.inputs);
    }
}

static void read_events(struct event_source *source, const struct pollfd *fds, int count,
                        microseconds now, struct event_queue *queue)
{
    struct fullscreen *fullscreen = FULLSCREEN_OF(source, source);
    struct station *station = &fullscreen->station;
    bool woken[WAIT_COUNT] = {false};
    for (int i = 0; i < count; i++) {
        woken[i] = fds[i].revents != 0;
    }
    if (is_flipping(station)) {
        read_screen(station, now, queue);
    }
    if (woken[WAIT_INPUTS] || now >= inputs_deadline(&station->inputs)) {
        read_inputs(station, now, queue);
    }
    if (woken[WAIT_CONSOLE]) {
        read_console(station);
    }
    if (woken[WAIT_HOTPLUG] && hotplug_read(station->hotplug_fd)) {
        station_note_hotplug(station, now);
    }
    if (now >= station->next_look) {
        station_look(station, now);
    }
    tell(&station->tell_hidden, EVENT_HIDDEN, now, queue);
    tell(&station->tell_exposed, EVENT_EXPOSED, now, queue);
    update_backend(fullscreen);
}

static void calibrate(struct backend *backend, struct calibration calibration)
{
    FULLSCREEN_OF(backend, backend)->station.inputs.mapping.calibration = calibration;
}

static void wire(struct backend *backend, const struct wiring_plan *plan)
{
    struct inputs *inputs = &FULLSCREEN_OF(backend, backend)->station.inputs;
    inputs_wire(inputs, plan);
    backend->abilities = inputs_abilities(inputs);
}

static void rotate(struct backend *backend, int quarter_turns)
{
    struct fullscreen *fullscreen = FULLSCREEN_OF(backend, backend);
    station_rotate(&fullscreen->station, quarter_turns);
    update_backend(fullscreen);
}

static void redirect(struct backend *backend, const char *display, struct size mode,
                     enum power_down power_down)
{
    struct station *station = &FULLSCREEN_OF(backend, backend)->station;
    station->options.power_down = power_down;
    station_redirect(station, display, mode);
}

static bool set_brightness(struct backend *backend, int percent)
{
    (void)backend;
    return backlight_set(BACKLIGHT_FOLDER, percent);
}

static int describe(struct backend *backend, struct label *lines, int room)
{
    const struct station *station = &FULLSCREEN_OF(backend, backend)->station;
    int count = 0;
    if (room > 0 && station->screen != NULL) {
        const struct screen_offer *offer = &station->screen->offer;
        lines[count++] = brief_of("Display: %s %dx%d", offer->name, offer->size.w, offer->size.h);
    }
    for (int i = 0; i < MAX_DEVICES && count < room; i++) {
        const struct input_device *device = station->inputs.devices[i];
        if (device != NULL && roles_any(device->roles)) {
            const char *kind = device->roles.pad ? "Pad" : "Keys";
            lines[count++] = brief_of("%s: %s", device->roles.touchscreen ? "Touch" : kind,
                                      libevdev_get_name(device->node));
        }
    }
    return count;
}

static bool close_fullscreen(struct backend *backend, struct failure *failure)
{
    (void)failure;
    struct fullscreen *fullscreen = FULLSCREEN_OF(backend, backend);
    suspend(&fullscreen->display);
    station_close(&fullscreen->station);
    free(fullscreen);
    return true;
}

struct backend *fullscreen_open(const struct screen_driver *const *drivers,
                                const struct backend_options *options, struct failure *failure)
{
    static const struct display_ops display_ops = {
        .begin = begin,
        .ready = ready,
        .present = present,
        .sleep = set_asleep,
        .suspend = suspend,
        .resume = resume,
        .rescue = rescue,
    };
    static const struct event_source_ops source_ops = {.watch = watch, .read = read_events};

    struct fullscreen *fullscreen = malloc(sizeof *fullscreen);
    if (fullscreen == NULL) {
        fail(failure, "out of memory: close other programs");
        return NULL;
    }
    *fullscreen = (struct fullscreen){
        .backend = {&fullscreen->display,
                    {&fullscreen->source},
                    .calibrate = calibrate,
                    .wire = wire,
                    .rotate = rotate,
                    .redirect = redirect,
                    .set_brightness = set_brightness,
                    .describe = describe,
                    .close = close_fullscreen},
        .display.ops = &display_ops,
        .source.ops = &source_ops,
    };
    if (!station_open(&fullscreen->station, drivers, options, failure)) {
        free(fullscreen);
        return NULL;
    }
    update_backend(fullscreen);
    return &fullscreen->backend;
}
