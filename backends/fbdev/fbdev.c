#include "backends/fbdev/fbdev.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "backends/fbdev/layout.h"

#define NODES "/dev/fb[0-9]*"

struct fbdev {
    struct screen screen;
    struct fbdev_layout layout;
    uint8_t *memory;
    struct scanout *scanout;
};

/* A DRM card imitates one for the console's sake, whether or not anything is connected to it. */
static bool is_imitation(const char *path)
{
    char card[PATH_MAX];
    snprintf(card, sizeof card, "/sys/class/graphics/%s/device/drm", basename(path));
    return access(card, F_OK) == 0;
}

static bool read_layout(int fd, const char *path, struct fbdev_layout *layout,
                        struct failure *failure)
{
    struct fb_fix_screeninfo fixed = {0};
    struct fb_var_screeninfo mode = {0};
    if (ioctl(fd, FBIOGET_FSCREENINFO, &fixed) != 0 || ioctl(fd, FBIOGET_VSCREENINFO, &mode) != 0) {
        return fail(failure, "cannot use %s (%s): see whether dmesg says why", path,
                    strerror(errno));
    }
    return fbdev_lay_out(&fixed, &mode, layout) ||
           fail(failure,
                "cannot draw the %u-bit pixels of %s: try fbset -fb %s -depth 16, or -depth 32",
                mode.bits_per_pixel, path, path);
}

/* -1 on failure. */
static int open_node(const char *path, struct fbdev_layout *layout, struct failure *failure)
{
    int fd = open(path, O_RDWR | O_CLOEXEC);
    if (fd < 0 && errno == EACCES) {
        fail(failure, "no permission to open %s: " JOIN_VIDEO_GROUP, path);
    } else if (fd < 0) {
        fail(failure, "cannot open %s (%s): see whether dmesg says why", path, strerror(errno));
    } else if (!read_layout(fd, path, layout, failure)) {
        close(fd);
        return -1;
    }
    return fd;
}

static bool make_offer(const char *path, struct size wanted, struct screen_offer *offer,
                       struct screen_refusal *refusal)
{
    struct fbdev_layout layout = {0};
    int fd = open_node(path, &layout, &refusal->why);
    if (fd < 0) {
        refusal->kind = REFUSAL_OTHER;
        return false;
    }
    close(fd);
    struct size size = layout.buffer.size;
    if (wanted.w > 0 && (wanted.w != size.w || wanted.h != size.h)) {
        refusal->kind = REFUSAL_MODE;
        return fail(&refusal->why, "the display %s has no %dx%d mode, only %dx%d: leave --mode out",
                    basename(path), wanted.w, wanted.h, size.w, size.h);
    }
    *offer = (struct screen_offer){.size = size, .built_in = !is_imitation(path)};
    snprintf(offer->path, sizeof offer->path, "%s", path);
    snprintf(offer->name, sizeof offer->name, "%s", basename(path));
    return true;
}

/* 0 if it will not do. A panel registers after the firmware's framebuffer, so among true ones the
 * last is best; among imitations, the console's is the first. */
static int merit_of(const char *path, int index, const struct screen_wish *wish)
{
    if (wish->name != NULL && strcmp(wish->name, path) != 0 &&
        strcasecmp(wish->name, basename(path)) != 0) {
        return 0;
    }
    if (is_imitation(path)) {
        return wish->borrowing ? 1 : 0;
    }
    return 2 + index;
}

static bool find(const struct screen_wish *wish, struct screen_offer *offer,
                 struct screen_refusal *refusal)
{
    glob_t nodes = {0};
    glob(NODES, 0, NULL, &nodes);
    const char *best = NULL;
    int best_merit = 0;
    for (size_t i = 0; i < nodes.gl_pathc; i++) {
        int merit = merit_of(nodes.gl_pathv[i], (int)i, wish);
        if (merit > best_merit) {
            best = nodes.gl_pathv[i];
            best_merit = merit;
        }
    }
    refusal->kind = REFUSAL_ABSENT;
    fail(&refusal->why, "no display found at %s: see --list-devices, and the panel's overlay",
         wish->name != NULL ? wish->name : "/dev/fb0 or after");
    bool found = best != NULL && make_offer(best, wish->mode, offer, refusal);
    globfree(&nodes);
    return found;
}

static bool set_power(struct screen *screen, bool on)
{
    /* Not every driver can, and the picture is black by then. */
    ioctl(screen->fd, FBIOBLANK, on ? FB_BLANK_UNBLANK : FB_BLANK_POWERDOWN);
    return true;
}

/* Also serves to give it back: a panel that has no console would keep the last picture. */
static void wipe(struct screen *screen)
{
    struct fbdev *fbdev = (struct fbdev *)screen;
    memset(fbdev->memory + fbdev->layout.start, 0, fbdev->layout.end - fbdev->layout.start);
    fsync(screen->fd);
    set_power(screen, true);
}

static void destroy(struct fbdev *fbdev)
{
    scanout_destroy(fbdev->scanout);
    if (fbdev->memory != MAP_FAILED) {
        munmap(fbdev->memory, fbdev->layout.end);
    }
    if (fbdev->screen.fd >= 0) {
        close(fbdev->screen.fd);
    }
    free(fbdev);
}

static bool map_node(struct fbdev *fbdev, struct failure *failure)
{
    const struct screen_offer *offer = &fbdev->screen.offer;
    int fd = fbdev->screen.fd = open_node(offer->path, &fbdev->layout, failure);
    if (fd < 0) {
        return false;
    }
    /* The kernel lets any number of programs draw at once. */
    if (flock(fd, LOCK_EX | LOCK_NB) != 0) {
        return screen_explain_taken(offer->name, failure);
    }
    struct framebuffer buffer = fbdev->layout.buffer;
    if (buffer.size.w != offer->size.w || buffer.size.h != offer->size.h) {
        return fail(failure, "the display %s has just changed its size: try again", offer->name);
    }
    fbdev->memory = mmap(NULL, fbdev->layout.end, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    if (fbdev->memory != MAP_FAILED) {
        buffer.memory = fbdev->memory + fbdev->layout.start;
        fbdev->scanout = scanout_create(buffer, 0);
    }
    return fbdev->scanout != NULL || fail(failure, "cannot map %s (%s): see whether dmesg says why",
                                          offer->path, strerror(errno));
}

static struct screen *take(const struct screen_offer *offer, struct screen_refusal *refusal)
{
    refusal->kind = REFUSAL_OTHER;
    struct fbdev *fbdev = malloc(sizeof *fbdev);
    if (fbdev == NULL) {
        fail(&refusal->why, "out of memory: close other programs");
        return NULL;
    }
    *fbdev = (struct fbdev){.screen = {.offer = *offer, .fd = -1}, .memory = MAP_FAILED};
    if (!map_node(fbdev, &refusal->why)) {
        destroy(fbdev);
        return NULL;
    }
    wipe(&fbdev->screen);
    return &fbdev->screen;
}

static bool is_there(const struct screen *screen)
{
    const struct fbdev_layout *ours = &((const struct fbdev *)screen)->layout;
    struct fbdev_layout now = {0};
    struct failure unused;
    return read_layout(screen->fd, screen->offer.path, &now, &unused) && now.start == ours->start &&
           now.end == ours->end;
}

static void give_back(struct screen *screen)
{
    if (is_there(screen)) {
        wipe(screen);
    }
    destroy((struct fbdev *)screen);
}

static void rescue(struct screen *screen)
{
    set_power(screen, true);
}

static void turn(struct screen *screen, int quarter_turns)
{
    scanout_turn(((struct fbdev *)screen)->scanout, quarter_turns);
}

static bool show(struct screen *screen, const struct pixel_canvas *canvas)
{
    scanout_update(((struct fbdev *)screen)->scanout, canvas);
    return true;
}

const struct screen_driver fbdev_screens = {
    .find = find,
    .take = take,
    .give_back = give_back,
    .rescue = rescue,
    .turn = turn,
    .show = show,
    .set_power = set_power,
    .is_there = is_there,
    .shows_console = true,
};

void fbdev_print_all(const struct backend_options *options)
{
    glob_t nodes = {0};
    glob(NODES, 0, NULL, &nodes);
    puts("Framebuffers:");
    for (size_t i = 0; i < nodes.gl_pathc; i++) {
        const char *path = nodes.gl_pathv[i];
        struct screen_offer offer = {0};
        struct screen_refusal refusal;
        printf("  %s\n", basename(path));
        if (make_offer(path, options->mode, &offer, &refusal)) {
            printf("    %dx%d, %s\n", offer.size.w, offer.size.h,
                   offer.built_in ? "for when no display above is connected"
                                  : "part of a card above, which serves better");
        } else {
            printf("    not used: %s\n", refusal.why.message);
        }
    }
    if (nodes.gl_pathc == 0) {
        puts("  none");
    }
    globfree(&nodes);
}
