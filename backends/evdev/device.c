#include "backends/evdev/device.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "backends/evdev/node.h"
#include "system/clock.h"

/* So that one device in a flood cannot keep the game from its next tick. */
#define MOST_READ_AT_ONCE 4096
/* The most that one step can add to the queue: an unplugging releases everything. */
#define ROOM_NEEDED (TOUCH_MOST_EVENTS + KEYBOARD_CODES + PAD_MOST_EVENTS)

/* Asks the kernel not to wake us for a pad's other axes, one of which may chatter for ever. */
static void mask_spare_axes(const struct input_device *device)
{
    unsigned long wanted[ABS_CNT / LONG_BIT] = {0};
    for (int code = 0; code < ABS_CNT; code++) {
        wanted[code / LONG_BIT] |= (unsigned long)pad_reads_axis(&device->pad, code)
                                   << code % LONG_BIT;
    }
    struct input_mask mask = {EV_ABS, sizeof wanted, (uintptr_t)wanted};
    ioctl(libevdev_get_fd(device->node), EVIOCSMASK, &mask);
}

static bool set_up(struct input_device *device, int first_touch,
                   const struct touch_mapping *mapping)
{
    int fd = libevdev_get_fd(device->node);
    struct stat status;
    device->roles = classify(device->node);
    if (!(roles_any(device->roles) || device->roles.power_keys) || fstat(fd, &status) != 0) {
        return false;
    }
    device->inode = status.st_ino;
    device->keyboard.is_board = device->roles.board;
    return !device->roles.touchscreen ||
           touch_init(&device->touch, classify_touch(device->node), mapping, first_touch);
}

struct input_device *device_open(const char *path, int first_touch,
                                 const struct touch_mapping *mapping)
{
    struct input_device *device = calloc(1, sizeof *device);
    if (device == NULL) {
        return NULL;
    }
    device->node = node_open(path);
    if (device->node == NULL || !set_up(device, first_touch, mapping)) {
        device_close(device);
        return NULL;
    }
    return device;
}

void device_wire(struct input_device *device, const struct wiring_plan *plan)
{
    pad_wire(&device->pad, plan);
    if (device->roles.pad) {
        mask_spare_axes(device);
    }
}

static bool send_events(const struct input_device *device, const struct input_event *events,
                        size_t bytes)
{
    return write(libevdev_get_fd(device->node), events, bytes) >= 0;
}

static bool send_release(const struct input_device *device, uint16_t code)
{
    struct input_event report[] = {{.type = EV_KEY, .code = code, .value = KEY_RELEASED},
                                   {.type = EV_SYN, .code = SYN_REPORT}};
    return send_events(device, report, sizeof report);
}

static bool is_key_down(const struct input_device *device, unsigned code)
{
    return libevdev_get_event_value(device->node, EV_KEY, code) != 0;
}

/* Tells the kernel that the keys are up, which stops them repeating. */
static void let_go_of_keys(const struct input_device *device)
{
    for (uint16_t code = 0; code < BTN_MISC; code++) {
        if (is_key_down(device, code) && !send_release(device, code)) {
            return;
        }
    }
}

void device_close(struct input_device *device)
{
    if (device->grabbed) {
        let_go_of_keys(device); /* or the key that quit would repeat at the shell's prompt */
    }
    pad_unwire(&device->pad);
    if (device->node != NULL) {
        node_close(device->node);
    }
    touch_free(&device->touch);
    free(device);
}

void device_grab(struct input_device *device, bool forced)
{
    if (device->grabbed) {
        return;
    }
    if (forced) {
        let_go_of_keys(device);
    }
    for (unsigned code = 0; code < BTN_MISC && !forced; code++) {
        if (is_key_down(device, code)) {
            return;
        }
    }
    device->grabbed = libevdev_grab(device->node, LIBEVDEV_GRAB) == 0;
}

/* A cabinet's power button can share a node with its controls. The grab hides it from logind, and
 * cannot be done without, as Alt with an arrow changes VT. So the press is sent again outside it.
 * Any other key gets past in that moment too, which is why it takes only one write. */
static void pass_on_power(struct input_device *device, microseconds pressed)
{
    static const struct input_event click[] = {
        {.type = EV_KEY, .code = KEY_POWER, .value = KEY_RELEASED},
        {.type = EV_SYN, .code = SYN_REPORT},
        {.type = EV_KEY, .code = KEY_POWER, .value = KEY_PRESSED},
        {.type = EV_SYN, .code = SYN_REPORT},
        {.type = EV_KEY, .code = KEY_POWER, .value = KEY_RELEASED},
        {.type = EV_SYN, .code = SYN_REPORT},
    };
    if (!device->grabbed || pressed <= device->power_passed_on) {
        return;
    }
    libevdev_grab(device->node, LIBEVDEV_UNGRAB);
    send_events(device, click, sizeof click);
    device->grabbed = libevdev_grab(device->node, LIBEVDEV_GRAB) == 0;
    device->power_passed_on = clock_now();
}

static void feed(struct input_device *device, struct raw_event event, struct event_queue *queue)
{
    bool is_press = event.type == EV_KEY && event.value == KEY_PRESSED;
    bool is_cabinets = device->roles.board || (device->roles.pad && !device->roles.keyboard);
    if (is_press && event.code == KEY_POWER && is_cabinets) {
        pass_on_power(device, event.time);
    }
    if (device->roles.keyboard && !(is_press && pad_reads_key(&device->pad, event.code))) {
        keyboard_feed(&device->keyboard, event, queue);
    }
    if (device->roles.pad || (device->roles.keyboard && event.type != EV_ABS)) {
        pad_feed(&device->pad, event, queue);
    }
    if (device->roles.touchscreen) {
        touch_feed(&device->touch, event, queue);
    }
}

/* The kernel sends only changes, so the decoder is first told how things stand. */
static void seed_touch(struct input_device *device, microseconds now, struct event_queue *queue)
{
    static const int per_slot[] = {ABS_MT_TRACKING_ID, ABS_MT_POSITION_X, ABS_MT_POSITION_Y};
    static const struct raw_event per_device[] = {
        {.type = EV_ABS, .code = ABS_X},        {.type = EV_ABS, .code = ABS_Y},
        {.type = EV_ABS, .code = ABS_PRESSURE}, {.type = EV_KEY, .code = BTN_TOUCH},
        {.type = EV_KEY, .code = BTN_LEFT},
    };
    struct touch *touch = &device->touch;
    int slots = touch->layout.protocol == TOUCH_SLOTTED ? touch->layout.contacts : 0;
    for (int slot = 0; slot < slots; slot++) {
        touch_feed(touch, (struct raw_event){EV_ABS, ABS_MT_SLOT, slot, now}, queue);
        for (int i = 0; i < COUNT_OF(per_slot); i++) {
            struct raw_event event = {EV_ABS, per_slot[i], 0, now};
            if (libevdev_fetch_slot_value(device->node, slot, event.code, &event.value)) {
                touch_feed(touch, event, queue);
            }
        }
    }
    int current = libevdev_get_current_slot(device->node);
    touch_feed(touch, (struct raw_event){EV_ABS, ABS_MT_SLOT, current, now}, queue);
    for (int i = 0; i < COUNT_OF(per_device); i++) {
        struct raw_event event = per_device[i];
        if (libevdev_fetch_event_value(device->node, event.type, event.code, &event.value)) {
            touch_feed(touch, event, queue);
        }
    }
    touch_feed(touch, (struct raw_event){EV_SYN, SYN_REPORT, 0, now}, queue);
}

/* After SYN_DROPPED, libevdev makes up the events that bring us up to date. */
static int next_event(struct input_device *device, struct input_event *event)
{
    int status = -EAGAIN;
    if (device->syncing) {
        status = libevdev_next_event(device->node, LIBEVDEV_READ_FLAG_SYNC, event);
    }
    if (status == -EAGAIN) {
        status = libevdev_next_event(device->node, LIBEVDEV_READ_FLAG_NORMAL, event);
    }
    device->syncing = status == LIBEVDEV_READ_STATUS_SYNC;
    return status;
}

/* Whoever writes to uinput can set any time, and one in the future would hold up the queue. */
static struct raw_event raw_event_of(struct input_event event)
{
    microseconds time = (microseconds)event.input_event_sec * MICROSECONDS_PER_SECOND +
                        (microseconds)event.input_event_usec;
    microseconds now = clock_now();
    return (struct raw_event){event.type, event.code, event.value, time < now ? time : now};
}

enum device_status device_read(struct input_device *device, microseconds now,
                               struct event_queue *queue)
{
    for (int i = 0; i < MOST_READ_AT_ONCE && event_queue_room(queue) >= ROOM_NEEDED; i++) {
        if (device->roles.touchscreen && !device->seeded) {
            device->seeded = true;
            seed_touch(device, now, queue);
            continue;
        }
        struct input_event event;
        int status = next_event(device, &event);
        if (status == -EAGAIN) {
            touch_settle(&device->touch, now, queue);
            pad_publish(&device->pad, now, queue); /* what it held when it was rewired */
            return DEVICE_DRAINED;
        }
        if (status < 0) {
            keyboard_release_all(&device->keyboard, now, queue);
            pad_unwire(&device->pad);
            pad_publish(&device->pad, now, queue);
            touch_lift_all(&device->touch, now, queue);
            return DEVICE_GONE;
        }
        feed(device, raw_event_of(event), queue);
    }
    return DEVICE_BEHIND;
}
