#include "backends/drm/kms.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "backends/drm/hotplug.h"
#include "backends/drm/modes.h"
#include "backends/drm/station.h"
#include "backends/evdev/device.h"
#include "backends/evdev/node.h"
#include "backends/station/backlight.h"
#include "system/brief.h"

/* Far longer than the slowest SPI panel takes. */
#define FLIP_TIMEOUT (3 * MICROSECONDS_PER_SECOND)

#define KMS_OF(pointer, member) ((struct kms *)((char *)(pointer)-offsetof(struct kms, member)))

enum {
    WAIT_CARD,
    WAIT_INPUTS,
    WAIT_CONSOLE,
    WAIT_HOTPLUG,
    WAIT_COUNT
};

struct kms {
    struct backend backend;
    struct display display;
    struct event_source source;
    struct station station;
};

static struct station *station_of(struct display *display)
{
    return &KMS_OF(display, display)->station;
}

static struct surface *begin(struct display *display, struct staging staging)
{
    return pixel_canvas_begin(&station_of(display)->canvas, staging);
}

static bool ready(struct display *display, microseconds now)
{
    (void)now;
    const struct station *station = station_of(display);
    return station_has_screen(station) && !station->asleep && !station->screen.flipping;
}

static void present(struct display *display, microseconds now)
{
    struct station *station = station_of(display);
    if (ready(display, now) && !screen_show(&station->screen, &station->canvas)) {
        station_lose_screen(station);
    }
}

static void set_asleep(struct display *display, bool asleep)
{
    struct station *station = station_of(display);
    station->asleep = asleep;
    station->tell_exposed |= !asleep;
    if (station_has_screen(station) && !screen_set_power(&station->screen, !asleep)) {
        station_lose_screen(station);
    }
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
    screen_rescue(&station_of(display)->screen);
    console_release(&station_of(display)->console);
}

static void bring_forward(microseconds *deadline, microseconds time)
{
    *deadline = time < *deadline ? time : *deadline;
}

/* Asleep, a missing display can wait, as long as a touch can wake us. */
static bool is_searching(const struct station *station)
{
    return !station_has_screen(station) && !station->away &&
           !(station->asleep && station->inputs.grabbing);
}

static int watch(struct event_source *source, struct pollfd *fds, int room, microseconds *deadline)
{
    const struct station *station = &KMS_OF(source, source)->station;
    const int descriptors[WAIT_COUNT] = {
        [WAIT_CARD] = station->screen.fd,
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
    if (station->screen.flipping) {
        bring_forward(deadline, station->screen.flip_began + FLIP_TIMEOUT);
    }
    if (is_searching(station)) {
        bring_forward(deadline, station->next_look);
    }
    return count;
}

static void read_screen(struct station *station, microseconds now, struct event_queue *queue)
{
    struct kms_screen *screen = &station->screen;
    if (!screen_read(screen, now, queue) ||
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

static void update_backend(struct kms *kms)
{
    kms->backend.quarter_turns = kms->station.inputs.mapping.quarter_turns;
    if (kms->station.inputs.ready_fd >= 0) {
        kms->backend.abilities = inputs_abilities(&kms->station.inputs);
    }
}

static void read_events(struct event_source *source, const struct pollfd *fds, int count,
                        microseconds now, struct event_queue *queue)
{
    struct kms *kms = KMS_OF(source, source);
    struct station *station = &kms->station;
    bool woken[WAIT_COUNT] = {false};
    for (int i = 0; i < count; i++) {
        woken[i] = fds[i].revents != 0;
    }
    if (station_has_screen(station) && (woken[WAIT_CARD] || station->screen.flipping)) {
        read_screen(station, now, queue);
    }
    if (woken[WAIT_INPUTS] || now >= inputs_deadline(&station->inputs)) {
        read_inputs(station, now, queue);
    }
    if (woken[WAIT_CONSOLE]) {
        read_console(station);
    }
    if (woken[WAIT_HOTPLUG] && hotplug_read(station->hotplug_fd)) {
        station->must_probe = true;
        station->next_look = now;
    }
    if (now >= station->next_look) {
        station_look(station, now);
    }
    tell(&station->tell_hidden, EVENT_HIDDEN, now, queue);
    tell(&station->tell_exposed, EVENT_EXPOSED, now, queue);
    update_backend(kms);
}

static void calibrate(struct backend *backend, struct calibration calibration)
{
    KMS_OF(backend, backend)->station.inputs.mapping.calibration = calibration;
}

static void wire(struct backend *backend, const struct wiring_plan *plan)
{
    struct inputs *inputs = &KMS_OF(backend, backend)->station.inputs;
    inputs_wire(inputs, plan);
    backend->abilities = inputs_abilities(inputs);
}

static void rotate(struct backend *backend, int quarter_turns)
{
    struct station *station = &KMS_OF(backend, backend)->station;
    station->options.quarter_turns = quarter_turns;
    if (station_has_screen(station)) {
        struct kms_screen *screen = &station->screen;
        int turns =
            quarter_turns == PANEL_ORIENTATION ? screen->output.quarter_turns : quarter_turns;
        pixel_canvas_reshape(&station->canvas, turned_size(mode_size(&screen->output.mode), turns));
        for (int i = 0; i < COUNT_OF(screen->buffers); i++) {
            scanout_turn(screen->buffers[i].scanout, turns);
        }
        backend->quarter_turns = station->inputs.mapping.quarter_turns = turns;
        station->tell_exposed = true;
    }
}

static bool set_brightness(struct backend *backend, int percent)
{
    (void)backend;
    return backlight_set(BACKLIGHT_FOLDER, percent);
}

static int describe(struct backend *backend, struct label *lines, int room)
{
    const struct station *station = &KMS_OF(backend, backend)->station;
    const struct output *output = &station->screen.output;
    int count = 0;
    if (room > 0 && station_has_screen(station)) {
        lines[count++] = brief_of("Display: %s %dx%d", strchr(output->name, '-') + 1,
                                  output->mode.hdisplay, output->mode.vdisplay);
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

static bool close_kms(struct backend *backend, struct failure *failure)
{
    (void)failure;
    struct kms *kms = KMS_OF(backend, backend);
    suspend(&kms->display);
    station_close(&kms->station);
    free(kms);
    return true;
}

static struct backend *open_kms(const struct backend_options *options, struct failure *failure)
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

    struct kms *kms = malloc(sizeof *kms);
    if (kms == NULL) {
        fail(failure, "out of memory: close other programs");
        return NULL;
    }
    *kms = (struct kms){
        .backend = {&kms->display,
                    {&kms->source},
                    .calibrate = calibrate,
                    .wire = wire,
                    .rotate = rotate,
                    .set_brightness = set_brightness,
                    .describe = describe,
                    .close = close_kms},
        .display.ops = &display_ops,
        .source.ops = &source_ops,
    };
    if (!station_open(&kms->station, options, failure)) {
        free(kms);
        return NULL;
    }
    update_backend(kms);
    return &kms->backend;
}

static void list_devices(const struct backend_options *options)
{
    outputs_print_all(options);
    node_print_all();
}

const struct backend_driver drm_driver = {
    .name = "drm",
    .suits = console_is_standard_input,
    .open = open_kms,
    .list_devices = list_devices,
};
