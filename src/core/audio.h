/* Where samples go. Only the sound thread calls a sink, so it may block. */
#ifndef TTYCADE_CORE_AUDIO_H
#define TTYCADE_CORE_AUDIO_H

#include <stdbool.h>
#include <stdint.h>

#define SAMPLE_RATE 44100

struct audio_sink;

struct audio_driver {
    /* NULL, and nothing printed, if the card is missing or busy. A NULL device is the default. */
    struct audio_sink *(*open)(const char *device);
    /* Plays mono samples, waiting for room. False once the card is gone. */
    bool (*write)(struct audio_sink *, const int16_t *samples, int count);
    void (*close)(struct audio_sink *);
};

#endif
