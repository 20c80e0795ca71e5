/* Sound through alsa-lib, which also reaches PipeWire and PulseAudio by way of its plugins. */
#ifndef TTYCADE_ALSA_ALSA_H
#define TTYCADE_ALSA_ALSA_H

#include "backends/alsa/cards.h"
#include "core/audio.h"

extern const struct audio_driver alsa_driver;

/* What the driver does when no device is named, given the cards that it found. */
struct audio_sink *alsa_open_best(struct sound_cards cards, const struct audio_request *request,
                                  struct label *card, struct failure *failure);

#endif
