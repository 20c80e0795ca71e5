/* Wishes and cues in, samples out: one tune and a few effects, through a limiter. It knows no
 * thread, clock or card. All zeroes is a silent mixer. */
#ifndef TTYCADE_SOUND_MIXER_H
#define TTYCADE_SOUND_MIXER_H

#include "sound/sequencer.h"
#include "sound/sound.h"

#define MAX_EFFECTS 8
#define BLOCK_VALUES (BLOCK_SAMPLES * CHANNELS)
/* No sample is louder. The rest is room for a card's resampler to overshoot. */
#define MIXER_CEILING 29000

struct mixer {
    struct sound_wish wish;
    struct sequencer music, effects[MAX_EFFECTS];
    float pan[MAX_EFFECTS];         /* from -1 on the left to 1 */
    float music_gain, effects_gain; /* on their way to what is wished */

    float ahead[BLOCK_VALUES]; /* mixed a block early, so that the limiter sees peaks coming */
    float squeeze;             /* the share that the limiter is taking off */
};

void mixer_set(struct mixer *mixer, struct sound_wish wish);
void mixer_play(struct mixer *mixer, struct cue cue);
bool mixer_effects_sounding(const struct mixer *mixer);
void mixer_cut_effects(struct mixer *mixer);
/* `count` frames, each a sample for every channel. It is a multiple of BLOCK_SAMPLES. */
void mixer_render(struct mixer *mixer, int16_t *samples, int count);

#endif
