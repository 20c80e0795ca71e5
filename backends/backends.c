#include "backends/backends.h"

#include <stdio.h>

#include "backends/headless/headless.h"
#include "config.h"
#include "system/failure.h"

#ifdef HAVE_DRM
#include "backends/drm/kms.h"
#include "backends/drm/outputs.h"
#include "backends/evdev/node.h"
#include "backends/fbdev/fbdev.h"
#include "backends/station/console.h"
#include "backends/station/fullscreen.h"

static struct backend *open_drm(const struct backend_options *options, struct failure *failure)
{
    static const struct screen_driver *const only_drm[] = {&kms_screens, NULL};
    static const struct screen_driver *const either[] = {&kms_screens, &fbdev_screens, NULL};
    return fullscreen_open(options->automatic ? either : only_drm, options, failure);
}

static struct backend *open_fbdev(const struct backend_options *options, struct failure *failure)
{
    static const struct screen_driver *const only_fbdev[] = {&fbdev_screens, NULL};
    return fullscreen_open(only_fbdev, options, failure);
}

static void list_station(const struct backend_options *options)
{
    outputs_print_all(options);
    fbdev_print_all(options);
    node_print_all();
}

static const struct backend_driver drm_driver = {
    .suits = console_is_standard_input,
    .open = open_drm,
    .list_devices = list_station,
};
static const struct backend_driver fbdev_driver = {.open = open_fbdev};
#define DRM_DRIVER (&drm_driver)
#define FBDEV_DRIVER (&fbdev_driver)
#else
#define DRM_DRIVER NULL
#define FBDEV_DRIVER NULL
#endif

#ifdef HAVE_NCURSES
#include "backends/tty/terminal.h"
#define NCURSES_DRIVER (&ncurses_driver)
#else
#define NCURSES_DRIVER NULL
#endif

#ifdef HAVE_ALSA
#include "backends/alsa/alsa.h"
const struct audio_driver *const backend_audio = &alsa_driver;
#else
const struct audio_driver *const backend_audio = NULL;
#endif

/* In the order that `auto` tries them. */
const struct backend_row backend_table[] = {
    {.name = "drm",
     .driver = DRM_DRIVER,
     .libraries = "libdrm, libevdev and mtdev",
     .for_kiosk = true},
    {.name = "fbdev", .driver = FBDEV_DRIVER, .libraries = "libdrm, libevdev and mtdev"},
    {.name = "ncurses", .driver = NCURSES_DRIVER, .libraries = "ncursesw", .remote = true},
    {.name = "headless", .driver = &headless_driver, .scripted = true, .silent = true},
};

const int backend_count = COUNT_OF(backend_table);

static struct backend *open_row(const struct backend_row *row,
                                const struct backend_options *options, struct failure *failure)
{
    if (row->driver == NULL) {
        fail(failure, "this build has no %s backend; install the headers of %s and build it again",
             row->name, row->libraries);
        return NULL;
    }
    return row->driver->open(options, failure);
}

static bool suits(const struct backend_row *row, const struct backend_options *options)
{
    if (options->kiosk) {
        return row->for_kiosk;
    }
    return row->driver != NULL && row->driver->suits != NULL && row->driver->suits();
}

struct backend *backends_open(const struct backend_row **row, const struct backend_options *options,
                              struct failure *failure)
{
    if (*row != NULL) {
        return open_row(*row, options, failure);
    }
    fail(failure, "there is no screen to play on; run it in a terminal, or give --backend drm");
    struct backend_options automatic = *options;
    automatic.automatic = true;
    struct backend *backend = NULL;
    for (int i = 0; i < backend_count && backend == NULL; i++) {
        if (suits(&backend_table[i], options)) {
            *row = &backend_table[i];
            backend = open_row(*row, &automatic, failure);
        }
    }
    return backend;
}

void backends_list_devices(const struct backend_options *options)
{
    for (const struct backend_row *row = backend_table; row < backend_table + backend_count;
         row++) {
        if (row->driver == NULL) {
            printf("The %s backend is not in this build.\n", row->name);
        } else if (row->driver->list_devices != NULL) {
            row->driver->list_devices(options);
        }
    }
    if (backend_audio != NULL) {
        backend_audio->list_devices();
    }
}
