/* Plays one piece, with a voice for each of its tracks. All zeroes is a silent sequencer. */
#ifndef TTYCADE_SOUND_SEQUENCER_H
#define TTYCADE_SOUND_SEQUENCER_H

#include "sound/voice.h"

struct part {
    struct voice voice;
    int next;       /* the note to come */
    int steps_left; /* of the note that is held */
};

struct sequencer {
    const struct piece *piece; /* NULL once it has ended, though notes may still ring */
    float volume;
    int step;
    int until_step; /* in samples */
    struct part parts[MAX_TRACKS];
};

/* Cuts off whatever was playing. `piece` may be NULL. */
void sequencer_start(struct sequencer *sequencer, const struct piece *piece, float volume);
bool sequencer_sounding(const struct sequencer *sequencer);
/* Adds to what is in `mix`. */
void sequencer_render(struct sequencer *sequencer, float mix[BLOCK_SAMPLES]);

#endif
