/* One oscillator with its envelope and filters. Pitch and loudness are worked out once a block,
 * and loudness is ramped across the block, so that nothing clicks. All zeroes is a silent voice. */
#ifndef TTYCADE_SOUND_VOICE_H
#define TTYCADE_SOUND_VOICE_H

#include "sound/piece.h"

#define BLOCK_SAMPLES 32

struct voice {
    const struct note *note; /* NULL when silent */
    float volume;
    bool released;
    int age;     /* blocks since the note began */
    float level; /* of the envelope */
    float bend;  /* semitones still to go to the note's own pitch */

    float phase;
    uint32_t noise;
    float low[2], high; /* the filters' memory */
    float last, stump;  /* the last sample, and what is left of a note that was cut short */
};

void voice_start(struct voice *voice, const struct note *note, float volume);
void voice_release(struct voice *voice);
/* Ends the note within a few milliseconds. */
void voice_cut(struct voice *voice);
bool voice_sounding(const struct voice *voice);
/* Adds to what is in `mix`. */
void voice_render(struct voice *voice, float mix[BLOCK_SAMPLES]);

#endif
