/* Sound through alsa-lib, which also reaches PipeWire and PulseAudio by way of its plugins. */
#ifndef TTYCADE_ALSA_ALSA_H
#define TTYCADE_ALSA_ALSA_H

#include "core/audio.h"

extern const struct audio_driver alsa_driver;

#endif
