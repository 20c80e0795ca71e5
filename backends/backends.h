/* The table of backends: the only place that names one. */
#ifndef TTYCADE_BACKENDS_H
#define TTYCADE_BACKENDS_H

#include "core/audio.h"
#include "core/backend.h"

struct backend_row {
    const char *name;
    const struct backend_driver *driver; /* NULL if this build lacks it */
    const char *libraries;               /* what building it needs */
    bool for_kiosk;                      /* the default with --kiosk */
    bool remote;                         /* over ssh, its picture is on another machine */
    bool scripted;                       /* takes --size, --screenshot and --input */
    bool silent;                         /* has no listener, unless a sound device is named */
};

extern const struct backend_row backend_table[];
extern const int backend_count;
/* NULL in a build without sound. */
extern const struct audio_driver *const backend_audio;

/* Opens `*row`, or if that is NULL the first backend that suits this machine, and sets it. */
struct backend *backends_open(const struct backend_row **row, const struct backend_options *options,
                              struct failure *failure);
void backends_list_devices(const struct backend_options *options);

#endif
