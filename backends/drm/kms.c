#include "backends/drm/kms.h"

#include <poll.h>
#include <stdlib.h>

#include "backends/drm/hotplug.h"
#include "backends/drm/seat.h"
#include "backends/evdev/node.h"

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
    struct seat seat;
};

static struct seat *seat_of(struct display *display)
{
    return &KMS_OF(display, display)->seat;
}

static struct surface *begin(struct display *display, struct staging staging)
{
    return pixel_canvas_begin(&seat_of(display)->canvas, staging);
}

static bool ready(struct display *display, microseconds now)
{
    (void)now;
    const struct seat *seat = seat_of(display);
    return seat_has_screen(seat) && !seat->asleep && !seat->screen.flipping;
}

static void present(struct display *display, microseconds now)
{
    struct seat *seat = seat_of(display);
    if (ready(display, now) && !screen_show(&seat->screen, &seat->canvas)) {
        seat_lose_screen(seat);
    }
}

static void set_asleep(struct display *display, bool asleep)
{
    struct seat *seat = seat_of(display);
    seat->asleep = asleep;
    seat->tell_exposed |= !asleep;
    if (seat_has_screen(seat) && !screen_set_power(&seat->screen, !asleep)) {
        seat_lose_screen(seat);
    }
}

static void suspend(struct display *display)
{
    seat_leave(seat_of(display));
    console_release(&seat_of(display)->console);
}

static void resume(struct display *display)
{
    console_claim(&seat_of(display)->console);
    seat_return(seat_of(display));
}

static void rescue(struct display *display)
{
    screen_rescue(&seat_of(display)->screen);
    console_release(&seat_of(display)->console);
}

static void bring_forward(microseconds *deadline, microseconds time)
{
    *deadline = time < *deadline ? time : *deadline;
}

/* Asleep, a missing display can wait, as long as a touch can wake us. */
static bool is_searching(const struct seat *seat)
{
    return !seat_has_screen(seat) && !seat->away && !(seat->asleep && seat->inputs.grabbing);
}

static int watch(struct event_source *source, struct pollfd *fds, int room, microseconds *deadline)
{
    const struct seat *seat = &KMS_OF(source, source)->seat;
    const int descriptors[WAIT_COUNT] = {
        [WAIT_CARD] = seat->screen.fd,
        [WAIT_INPUTS] = seat->inputs.ready_fd,
        [WAIT_CONSOLE] = seat->console.signal_fd,
        [WAIT_HOTPLUG] = seat->hotplug_fd,
    };
    int count = int_min(WAIT_COUNT, room);
    for (int i = 0; i < count; i++) {
        fds[i] = (struct pollfd){.fd = descriptors[i], .events = POLLIN};
    }
    bring_forward(deadline, inputs_deadline(&seat->inputs));
    if (seat->tell_hidden || seat->tell_exposed) {
        bring_forward(deadline, 0);
    }
    if (seat->screen.flipping) {
        bring_forward(deadline, seat->screen.flip_began + FLIP_TIMEOUT);
    }
    if (is_searching(seat)) {
        bring_forward(deadline, seat->next_look);
    }
    return count;
}

static void read_screen(struct seat *seat, microseconds now, struct event_queue *queue)
{
    struct screen *screen = &seat->screen;
    if (!screen_read(screen, now, queue) ||
        (screen->flipping && now >= screen->flip_began + FLIP_TIMEOUT)) {
        seat_lose_screen(seat);
    }
}

static void read_inputs(struct seat *seat, microseconds now, struct event_queue *queue)
{
    bool was_usable = inputs_usable(&seat->inputs);
    if (seat->inputs.grabbing) {
        inputs_read(&seat->inputs, now, queue);
    } else {
        struct event_queue meant_for_others = {0};
        inputs_read(&seat->inputs, now, &meant_for_others);
    }
    if (!was_usable && inputs_usable(&seat->inputs)) {
        seat->next_look = now;
    }
    if (seat->inputs.wanted_vt != 0) {
        console_switch_to(&seat->console, seat->inputs.wanted_vt);
        seat->inputs.wanted_vt = 0;
    }
}

static void read_console(struct seat *seat)
{
    if (console_read(&seat->console)) {
        seat_leave(seat);
        console_allow_switch(&seat->console);
    }
    seat_return(seat);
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
    kms->backend.quarter_turns = kms->seat.inputs.mapping.quarter_turns;
    if (kms->seat.inputs.ready_fd >= 0) {
        kms->backend.abilities = inputs_abilities(&kms->seat.inputs);
    }
}

static void read_events(struct event_source *source, const struct pollfd *fds, int count,
                        microseconds now, struct event_queue *queue)
{
    struct kms *kms = KMS_OF(source, source);
    struct seat *seat = &kms->seat;
    bool woken[WAIT_COUNT] = {false};
    for (int i = 0; i < count; i++) {
        woken[i] = fds[i].revents != 0;
    }
    if (seat_has_screen(seat) && (woken[WAIT_CARD] || seat->screen.flipping)) {
        read_screen(seat, now, queue);
    }
    if (woken[WAIT_INPUTS] || now >= inputs_deadline(&seat->inputs)) {
        read_inputs(seat, now, queue);
    }
    if (woken[WAIT_CONSOLE]) {
        read_console(seat);
    }
    if (woken[WAIT_HOTPLUG] && hotplug_read(seat->hotplug_fd)) {
        seat->must_probe = true;
        seat->next_look = now;
    }
    if (now >= seat->next_look) {
        seat_look(seat, now);
    }
    tell(&seat->tell_hidden, EVENT_HIDDEN, now, queue);
    tell(&seat->tell_exposed, EVENT_EXPOSED, now, queue);
    update_backend(kms);
}

static void calibrate(struct backend *backend, struct calibration calibration)
{
    KMS_OF(backend, backend)->seat.inputs.mapping.calibration = calibration;
}

static bool close_kms(struct backend *backend, struct failure *failure)
{
    (void)failure;
    struct kms *kms = KMS_OF(backend, backend);
    suspend(&kms->display);
    seat_close(&kms->seat);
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
        .backend = {&kms->display, {&kms->source}, .calibrate = calibrate, .close = close_kms},
        .display.ops = &display_ops,
        .source.ops = &source_ops,
    };
    if (!seat_open(&kms->seat, options, failure)) {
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
