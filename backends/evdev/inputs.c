#include "backends/evdev/inputs.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <stdalign.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include "backends/evdev/device.h"
#include "backends/evdev/node.h"

/* What epoll reports in place of a device's index. */
#define FOLDER_INDEX MAX_DEVICES
/* A device that is behind waits for the game to make room in the queue. */
#define CATCH_UP_DELAY (2 * MICROSECONDS_PER_MS)
#define NOTICE_BYTES 4096

static_assert(MAX_DEVICES < UNIT_LIMIT && MAX_DEVICES * MAX_PLAYERS <= PAD_NUMBERS, "one for each");

void inputs_init(struct inputs *inputs, struct calibration calibration, bool kiosk)
{
    *inputs = (struct inputs){
        .mapping.calibration = calibration, .kiosk = kiosk, .ready_fd = -1, .folder_fd = -1};
}

/* Edge-triggered, so that a device left unread for want of room does not make us spin. */
static bool wait_on(const struct inputs *inputs, int fd, int index)
{
    struct epoll_event interest = {.events = EPOLLIN | EPOLLET, .data.u32 = (uint32_t)index};
    return epoll_ctl(inputs->ready_fd, EPOLL_CTL_ADD, fd, &interest) == 0;
}

static bool is_new(const struct inputs *inputs, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return false;
    }
    for (int i = 0; i < MAX_DEVICES; i++) {
        if (inputs->devices[i] != NULL && inputs->devices[i]->inode == status.st_ino) {
            return false;
        }
    }
    return true;
}

static bool is_id_taken(const struct inputs *inputs, int id)
{
    for (int i = 0; i < MAX_DEVICES; i++) {
        if (inputs->devices[i] != NULL && inputs->devices[i]->pad.id == id) {
            return true;
        }
    }
    return false;
}

static void set_up_pad(struct inputs *inputs, struct input_device *device)
{
    int id = device_id(classify_model(device->node), 1);
    while (is_id_taken(inputs, id)) {
        id++;
    }
    pad_init(&device->pad, device->node, id, &inputs->pad_numbers);
    device_wire(device, &inputs->plan);
}

static void grab(const struct inputs *inputs, struct input_device *device)
{
    if (inputs->grabbing) {
        device_grab(device, inputs->kiosk);
    }
    /* Until the grab, the console obeys them. */
    device->keyboard.obeys_chords = device->grabbed && !inputs->kiosk;
}

static void add_device(struct inputs *inputs, const char *path)
{
    int index = 0;
    while (index < MAX_DEVICES && inputs->devices[index] != NULL) {
        index++;
    }
    if (index == MAX_DEVICES || !is_new(inputs, path)) {
        return;
    }
    struct input_device *device = device_open(path, index * TOUCH_SLOTS, &inputs->mapping);
    if (device == NULL) {
        return;
    }
    bool is_wanted = inputs->kiosk || roles_any(device->roles);
    if (!is_wanted || !wait_on(inputs, libevdev_get_fd(device->node), index)) {
        device_close(device);
        return;
    }
    set_up_pad(inputs, device);
    grab(inputs, device);
    inputs->devices[index] = device;
    inputs->behind[index] = true;
}

static void remove_device(struct inputs *inputs, int index)
{
    device_close(inputs->devices[index]);
    inputs->devices[index] = NULL;
    inputs->behind[index] = false;
}

/* A node appears before its permissions do, and the folder exists only while it has nodes. */
static void scan_folder(struct inputs *inputs)
{
    inotify_add_watch(inputs->folder_fd, "/dev", IN_CREATE);
    inotify_add_watch(inputs->folder_fd, INPUT_FOLDER, IN_CREATE | IN_ATTRIB);
    glob_t found = node_find_all();
    for (size_t i = 0; i < found.gl_pathc; i++) {
        add_device(inputs, found.gl_pathv[i]);
    }
    globfree(&found);
}

static void take_notice(struct inputs *inputs, const struct inotify_event *notice)
{
    const char *name = notice->len > 0 ? notice->name : "";
    if (strncmp(name, NODE_PREFIX, strlen(NODE_PREFIX)) == 0) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, INPUT_FOLDER "/%s", name);
        add_device(inputs, path);
    } else if (notice->mask & IN_Q_OVERFLOW || strcmp(name, basename(INPUT_FOLDER)) == 0) {
        scan_folder(inputs);
    }
}

static void read_notices(struct inputs *inputs)
{
    alignas(struct inotify_event) char bytes[NOTICE_BYTES];
    ssize_t count;
    while ((count = read(inputs->folder_fd, bytes, sizeof bytes)) > 0) {
        for (const char *next = bytes; next < bytes + count;) {
            const struct inotify_event *notice = (const void *)next;
            take_notice(inputs, notice);
            next += sizeof *notice + notice->len;
        }
    }
}

bool inputs_open(struct inputs *inputs, struct failure *failure)
{
    inputs->ready_fd = epoll_create1(EPOLL_CLOEXEC);
    inputs->folder_fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (inputs->folder_fd < 0 || !wait_on(inputs, inputs->folder_fd, FOLDER_INDEX)) {
        int error = errno;
        inputs_close(inputs);
        return fail(failure,
                    "cannot watch for input devices (%s): close other programs, or raise "
                    "fs.inotify.max_user_instances",
                    strerror(error));
    }
    scan_folder(inputs);
    return true;
}

void inputs_close(struct inputs *inputs)
{
    for (int i = 0; i < MAX_DEVICES; i++) {
        if (inputs->devices[i] != NULL) {
            remove_device(inputs, i);
        }
    }
    if (inputs->ready_fd >= 0) {
        close(inputs->ready_fd);
    }
    if (inputs->folder_fd >= 0) {
        close(inputs->folder_fd);
    }
    inputs->ready_fd = inputs->folder_fd = -1;
    inputs->grabbing = false;
}

void inputs_wire(struct inputs *inputs, const struct wiring_plan *plan)
{
    inputs->plan = *plan;
    for (int i = 0; i < MAX_DEVICES; i++) {
        if (inputs->devices[i] != NULL) {
            pad_unwire(&inputs->devices[i]->pad);
        }
    }
    for (int i = 0; i < MAX_DEVICES; i++) {
        if (inputs->devices[i] != NULL) {
            device_wire(inputs->devices[i], plan);
            inputs->behind[i] = true;
        }
    }
}

void inputs_grab(struct inputs *inputs)
{
    inputs->grabbing = true;
    for (int i = 0; i < MAX_DEVICES; i++) {
        if (inputs->devices[i] != NULL) {
            grab(inputs, inputs->devices[i]);
        }
    }
}

microseconds inputs_deadline(const struct inputs *inputs)
{
    microseconds deadline = NEVER;
    for (int i = 0; i < MAX_DEVICES; i++) {
        if (inputs->devices[i] != NULL) {
            microseconds own = inputs->behind[i] ? inputs->last_read + CATCH_UP_DELAY
                                                 : touch_deadline(&inputs->devices[i]->touch);
            deadline = own < deadline ? own : deadline;
        }
    }
    return deadline;
}

static void read_device(struct inputs *inputs, int index, microseconds now,
                        struct event_queue *queue)
{
    struct input_device *device = inputs->devices[index];
    enum device_status status = device_read(device, now, queue);
    inputs->behind[index] = status == DEVICE_BEHIND;
    if (device->keyboard.wanted_vt != 0) {
        inputs->wanted_vt = device->keyboard.wanted_vt;
        device->keyboard.wanted_vt = 0;
    }
    if (status == DEVICE_GONE) {
        remove_device(inputs, index);
    } else {
        grab(inputs, device);
    }
}

void inputs_read(struct inputs *inputs, microseconds now, struct event_queue *queue)
{
    struct epoll_event ready[MAX_DEVICES + 1];
    bool woken[MAX_DEVICES + 1] = {false};
    int count = epoll_wait(inputs->ready_fd, ready, COUNT_OF(ready), 0);
    for (int i = 0; i < count; i++) {
        woken[ready[i].data.u32] = true;
    }
    inputs->last_read = now;
    for (int i = 0; i < MAX_DEVICES; i++) {
        const struct input_device *device = inputs->devices[i];
        if (device != NULL &&
            (woken[i] || inputs->behind[i] || now >= touch_deadline(&device->touch))) {
            read_device(inputs, i, now, queue);
        }
    }
    /* Last, so that a pad that is plugged in again gets its old id. */
    if (woken[FOLDER_INDEX]) {
        read_notices(inputs);
    }
}

struct abilities inputs_abilities(const struct inputs *inputs)
{
    struct abilities abilities = {.key_releases = true};
    bool has_pad = false;
    for (int i = 0; i < MAX_DEVICES; i++) {
        const struct input_device *device = inputs->devices[i];
        if (device != NULL) {
            bool is_pad = device->pad.layout.halves > 0;
            has_pad |= is_pad;
            abilities.keyboard |= device->roles.keyboard && !(device->roles.board && is_pad);
            abilities.pads += device->pad.players;
            /* Not the sum: a panel's second node is often silent. */
            abilities.contacts = int_max(abilities.contacts, device->touch.layout.contacts);
        }
    }
    if (has_pad && !abilities.keyboard && abilities.contacts == 0) {
        abilities.pads = int_max(abilities.pads, 1);
    }
    return abilities;
}

bool inputs_usable(const struct inputs *inputs)
{
    struct abilities abilities = inputs_abilities(inputs);
    return abilities.keyboard || abilities.pads > 0 || abilities.contacts > 0;
}
