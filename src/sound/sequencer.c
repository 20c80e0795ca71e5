#include "sound/sequencer.h"

#include <stddef.h>

#include "core/audio.h"

#define STEPS_A_BEAT 4

void sequencer_start(struct sequencer *sequencer, const struct piece *piece, float volume)
{
    sequencer->piece = piece;
    sequencer->volume = volume;
    sequencer->step = 0;
    sequencer->until_step = 0;
    for (int i = 0; i < MAX_TRACKS; i++) {
        struct part *part = &sequencer->parts[i];
        voice_cut(&part->voice);
        part->next = 0;
        part->steps_left = 0;
    }
}

bool sequencer_sounding(const struct sequencer *sequencer)
{
    for (int i = 0; i < MAX_TRACKS; i++) {
        if (voice_sounding(&sequencer->parts[i].voice)) {
            return true;
        }
    }
    return sequencer->piece != NULL;
}

static int samples_in_step(const struct piece *piece, int step)
{
    bool first_half = step % STEPS_A_BEAT < STEPS_A_BEAT / 2;
    int64_t samples = (int64_t)piece->step_microseconds * SAMPLE_RATE / 1000000;

    return (int)(samples * (100 + (first_half ? piece->swing : -piece->swing)) / 100);
}

static void step_part(struct sequencer *sequencer, const struct track *track, struct part *part)
{
    const struct piece *piece = sequencer->piece;
    const struct note *note = &track->notes[part->next];
    int step = sequencer->step - track->delay;

    if (note->start == (piece->loops ? step % piece->steps : step)) {
        voice_start(&part->voice, note, sequencer->volume * (float)track->volume / 100);
        part->steps_left = note->length;
        part->next = (part->next + 1) % track->count;
    } else if (part->steps_left > 0 && --part->steps_left == 0) {
        voice_release(&part->voice);
    }
}

static void take_step(struct sequencer *sequencer)
{
    const struct piece *piece = sequencer->piece;

    for (int i = 0; i < piece->track_count; i++) {
        step_part(sequencer, &piece->tracks[i], &sequencer->parts[i]);
    }
    sequencer->until_step += samples_in_step(piece, sequencer->step);
    sequencer->step++;
    if (!piece->loops && sequencer->step > piece->steps) {
        sequencer->piece = NULL;
    } else if (sequencer->step == 2 * piece->steps) {
        sequencer->step = piece->steps; /* not 0, where echoes have yet to begin */
    }
}

void sequencer_render(struct sequencer *sequencer, float mix[BLOCK_SAMPLES])
{
    if (sequencer->piece) {
        if (sequencer->until_step <= 0) {
            take_step(sequencer);
        }
        sequencer->until_step -= BLOCK_SAMPLES;
    }
    for (int i = 0; i < MAX_TRACKS; i++) {
        voice_render(&sequencer->parts[i].voice, mix);
    }
}
