#include "backends/evdev/node.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "backends/evdev/classify.h"
#include "backends/evdev/pad_layout.h"

#define JOIN_INPUT_GROUP "join the input group (sudo usermod -aG input $USER) and log in again"
#define NAME_CAPACITY 128

static int compare_paths(const void *a, const void *b)
{
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

glob_t node_find_all(void)
{
    glob_t found = {0};
    if (glob(INPUT_FOLDER "/" NODE_PREFIX "*", GLOB_NOSORT, NULL, &found) == 0) {
        qsort(found.gl_pathv, found.gl_pathc, sizeof *found.gl_pathv, compare_paths);
    }
    return found;
}

/* Left to itself, libevdev complains about odd devices on stderr. */
static void discard_log(const struct libevdev *node, enum libevdev_log_priority priority,
                        void *data, const char *file, int line, const char *function,
                        const char *format, va_list arguments)
{
    (void)node, (void)priority, (void)data, (void)file, (void)line, (void)function;
    (void)format, (void)arguments;
}

struct libevdev *node_open(const char *path)
{
    /* Writing is only for letting go of keys around a grab, which we can do without. */
    int fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0) {
        fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    }
    if (fd < 0) {
        return NULL;
    }
    /* A change of clock discards waiting events, so it comes before libevdev reads the state. */
    ioctl(fd, EVIOCSCLOCKID, &(int){CLOCK_MONOTONIC});
    struct libevdev *node = libevdev_new();
    int error = ENOMEM;
    if (node != NULL) {
        libevdev_set_device_log_function(node, discard_log, LIBEVDEV_LOG_ERROR, NULL);
        error = -libevdev_set_fd(node, fd);
    }
    if (error != 0) {
        libevdev_free(node);
        close(fd);
        errno = error;
        return NULL;
    }
    return node;
}

void node_close(struct libevdev *node)
{
    close(libevdev_get_fd(node));
    libevdev_free(node);
}

bool node_explain_none(struct failure *failure)
{
    glob_t found = node_find_all();
    bool forbidden = false;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        forbidden |= euidaccess(found.gl_pathv[i], R_OK) != 0 && errno == EACCES;
    }
    globfree(&found);
    if (forbidden) {
        return fail(failure, "no permission to read the keyboards and touchscreens in " INPUT_FOLDER
                             ": " JOIN_INPUT_GROUP ", or use --backend ncurses");
    }
    return fail(failure, "no keyboard, touchscreen or gamepad found: plug one in (--list-devices "
                         "shows what is there), or use --backend ncurses");
}

static void print_touchscreen(struct touch_layout layout)
{
    static const char *const protocols[] = {
        [TOUCH_SINGLE] = "one contact",
        [TOUCH_ANONYMOUS] = "multitouch protocol A",
        [TOUCH_SLOTTED] = "multitouch protocol B",
    };
    printf("    used: touchscreen, %s", protocols[layout.protocol]);
    if (layout.protocol == TOUCH_SLOTTED) {
        printf(", %d contacts", layout.contacts);
    }
    printf(", x %d..%d, y %d..%d\n", layout.x.min, layout.x.max, layout.y.min, layout.y.max);
}

static void print_node(const char *path)
{
    struct libevdev *node = node_open(path);
    if (node == NULL) {
        const char *why = errno == EACCES ? "no permission; " JOIN_INPUT_GROUP : strerror(errno);
        printf("  %s\n    not used: %s\n", path, why);
        return;
    }
    char name[NAME_CAPACITY];
    snprintf(name, sizeof name, "%s", libevdev_get_name(node));
    defuse_text(name);
    printf("  %s: %s", path, name);

    struct roles roles = classify(node);
    if (roles.pad || roles.keyboard) {
        printf(" (model %06x)", (unsigned)classify_model(node));
    }
    putchar('\n');
    int players = pad_layout_guess(node, false).halves;
    const char *for_two = players == MAX_PLAYERS ? ", two players" : "";
    if (roles.board && players > 0) {
        printf("    used: arcade board%s\n", for_two);
    } else if (roles.keyboard) {
        puts("    used: keyboard");
    }
    if (roles.pad) {
        printf("    used: gamepad%s\n", for_two);
    }
    if (roles.touchscreen) {
        print_touchscreen(classify_touch(node));
    }
    if (!roles_any(roles)) {
        printf("    not used: %s\n", classify_why_unused(node));
    }
    node_close(node);
}

void node_print_all(void)
{
    puts("Input devices:");
    glob_t found = node_find_all();
    for (size_t i = 0; i < found.gl_pathc; i++) {
        print_node(found.gl_pathv[i]);
    }
    if (found.gl_pathc == 0) {
        puts("  none in " INPUT_FOLDER);
    }
    globfree(&found);
}
