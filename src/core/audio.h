/* Where samples go. Only the sound thread calls a sink, so it may block. */
#ifndef TTYCADE_CORE_AUDIO_H
#define TTYCADE_CORE_AUDIO_H

#include <stdbool.h>
#include <stdint.h>

#include "core/label.h"

#define SAMPLE_RATE 44100

enum audio_channel {
    CHANNEL_LEFT,
    CHANNEL_RIGHT,
    CHANNELS,
};

struct audio_sink;
struct failure;

struct audio_request {
    const char *device; /* NULL finds one */
    int hdmi_port;      /* that the picture is on, from 1; or 0 */
    bool kiosk;         /* nobody has chosen the system's default, so it is tried last */
};

struct audio_driver {
    /* NULL, and nothing printed, if the card is missing or busy. Otherwise names the card. */
    struct audio_sink *(*open)(const struct audio_request *, struct label *card, struct failure *);
    /* Plays frames of a sample for each channel, waiting for room. False once the card is gone. */
    bool (*write)(struct audio_sink *, const int16_t *frames, int count);
    void (*close)(struct audio_sink *);
    /* Prints what --list-devices has to say. */
    void (*list_devices)(void);
};

#endif
