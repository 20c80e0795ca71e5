#include "backends/station/backlight.h"

#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/fixed.h"

/* Many lamps go out well above level 0. */
#define DIMMEST_PERCENT 10

static long read_maximum(int folder)
{
    char text[sizeof "2147483647"] = "";
    int fd = openat(folder, "max_brightness", O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        return 0;
    }
    ssize_t length = read(fd, text, sizeof text - 1);
    close(fd);
    return length > 0 ? strtol(text, NULL, 10) : 0;
}

static bool set_lamp(int folder, int percent)
{
    long long maximum = read_maximum(folder);
    int fd = maximum > 0 ? openat(folder, "brightness", O_WRONLY | O_TRUNC | O_CLOEXEC) : -1;
    if (fd < 0) {
        return false;
    }
    /* Rounded up, as some have only "off" and "on". */
    bool written = dprintf(fd, "%lld\n", (maximum * percent + 99) / 100) > 0;
    close(fd);
    return written;
}

bool backlight_set(const char *folder, int percent)
{
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/*", folder);
    glob_t lamps = {0};
    glob(pattern, 0, NULL, &lamps);
    bool any = false;
    for (size_t i = 0; i < lamps.gl_pathc; i++) {
        int lamp = open(lamps.gl_pathv[i], O_PATH | O_DIRECTORY | O_CLOEXEC);
        if (lamp >= 0) {
            any |= set_lamp(lamp, int_clamp(percent, DIMMEST_PERCENT, 100));
            close(lamp);
        }
    }
    globfree(&lamps);
    return any;
}
