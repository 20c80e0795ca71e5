/* Preloaded into any release by vblank.py. It logs the kernel's times of touches and of flips,
 * and how much of the trace had been written when each frame was handed over. */
#include <dlfcn.h>
#include <libevdev/libevdev.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

static FILE *log_file;
static int card = -1;
static long traced;

static __typeof__(read) *real_read;
static __typeof__(drmModePageFlip) *real_flip;
static __typeof__(libevdev_next_event) *real_next_event;

__attribute__((constructor)) static void start(void)
{
    *(void **)&real_read = dlsym(RTLD_NEXT, "read");
    *(void **)&real_flip = dlsym(RTLD_NEXT, "drmModePageFlip");
    *(void **)&real_next_event = dlsym(RTLD_NEXT, "libevdev_next_event");
    log_file = fopen("/tmp/flips", "w");
    if (log_file == NULL) {
        abort();
    }
}

int drmModePageFlip(int fd, uint32_t crtc_id, uint32_t fb_id, uint32_t flags, void *user_data)
{
    struct stat trace;
    if (stat("/tmp/trace", &trace) != 0) {
        abort();
    }
    traced = trace.st_size;
    card = fd;
    return real_flip(fd, crtc_id, fb_id, flags, user_data);
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved. */
ssize_t read(int fd, void *buffer, size_t size)
{
    const struct drm_event_vblank *flip = buffer;
    ssize_t count = real_read(fd, buffer, size);
    if (fd == card && count == sizeof *flip) {
        fprintf(log_file, "flip %u.%06u %u %ld\n", flip->tv_sec, flip->tv_usec, flip->sequence,
                traced);
    }
    return count;
}

int libevdev_next_event(struct libevdev *dev, unsigned int flags, struct input_event *ev)
{
    int status = real_next_event(dev, flags, ev);
    if (status == LIBEVDEV_READ_STATUS_SUCCESS && ev->type == EV_ABS &&
        ev->code == ABS_MT_POSITION_Y) {
        fprintf(log_file, "touch %ld.%06ld %d\n", (long)ev->input_event_sec,
                (long)ev->input_event_usec, ev->value);
    }
    return status;
}
