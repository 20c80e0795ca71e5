/* Sound, as the arcade sees it. Calls only leave a note for the sound thread, so none of them
 * waits for a card, and all of them do nothing with a NULL `sound`. */
#ifndef TTYCADE_SOUND_SOUND_H
#define TTYCADE_SOUND_SOUND_H

#include "core/audio.h"
#include "core/cue.h"
#include "core/label.h"

struct notices;
struct sound;

/* How things should be. Setting the same again costs nothing, so it can be done every tick. */
struct sound_wish {
    const char *music;  /* a tune's name (a string literal), or NULL; a new one starts afresh */
    bool music_held;    /* keep the tune's place, in silence */
    int music_volume;   /* 0 to 100 */
    int effects_volume; /* 0 to 100 */
    bool checking;      /* even in silence, try a card that is untried or has failed */
};

/* NULL if there is no driver or no thread to be had. */
struct sound *sound_start(const struct audio_driver *driver, bool kiosk);
/* Where to play: on that device, or if it is empty on the card that goes best with a picture on
 * that HDMI port (from 1; or 0). Like sound_set, it can be done every tick. */
void sound_route(struct sound *sound, const char *device, int hdmi_port);
void sound_set(struct sound *sound, struct sound_wish wish);
void sound_play(struct sound *sound, const struct cues *cues);
/* The card in use, or why there is none, as a brief. */
struct label sound_describe(struct sound *sound);
/* Begins or ends TROUBLE_SOUND if the card has failed, recovered or changed since the last call,
 * and returns whether it has. */
bool sound_report(struct sound *sound, struct notices *notices);
void sound_stop(struct sound *sound);

#endif
