#include "sound/mixer.h"

#include <math.h>
#include <string.h>

#define MUSIC_LEVEL 0.2F /* of the ceiling, for a track and an instrument at 100 */
#define EFFECTS_LEVEL 0.55F
#define UNDER_A_SOLO 0.15F
/* The share that the far channel loses. Never all, as a cabinet may have only one speaker. */
#define WIDEST_PAN 0.6F
#define FADE_A_SAMPLE 0.001F
#define SQUEEZE_KEPT_A_BLOCK 0.995F

/* Squared, since ears hear ratios: half the setting is then about half as loud. */
static float gain_of(int volume)
{
    float share = fminf(fmaxf((float)volume / 100, 0), 1);
    return share * share;
}

void mixer_set(struct mixer *mixer, struct sound_wish wish)
{
    if (wish.music != mixer->wish.music) {
        const struct piece *tune = piece_find_tune(wish.music);
        if (tune != mixer->music.piece) {
            sequencer_start(&mixer->music, tune, MUSIC_LEVEL);
        }
    }
    mixer->wish = wish;
}

/* An effect takes over from itself, or else from silence, or else from the one furthest on. */
static struct sequencer *sequencer_for(struct mixer *mixer, const struct piece *effect)
{
    struct sequencer *silent = NULL;
    struct sequencer *oldest = mixer->effects;

    for (int i = 0; i < MAX_EFFECTS; i++) {
        struct sequencer *sequencer = &mixer->effects[i];
        if (sequencer->piece == effect) {
            return sequencer;
        }
        if (!sequencer_sounding(sequencer)) {
            silent = sequencer;
        } else if (oldest->piece && (!sequencer->piece || sequencer->step > oldest->step)) {
            oldest = sequencer;
        }
    }
    return silent ? silent : oldest;
}

void mixer_play(struct mixer *mixer, struct cue cue)
{
    const struct piece *effect = piece_find_effect(cue.name);
    if (!effect || cue.strength <= 0) {
        return;
    }
    float volume = EFFECTS_LEVEL * fminf((float)cue.strength / FULL_STRENGTH, 1);
    struct sequencer *sequencer = sequencer_for(mixer, effect);
    bool twice_at_once = sequencer->piece == effect && sequencer->step == 0;

    if (!mixer_effects_sounding(mixer)) {
        mixer->effects_gain = gain_of(mixer->wish.effects_volume); /* a fade would blunt it */
    }
    mixer->pan[sequencer - mixer->effects] = fminf(fmaxf((float)cue.from.x / FULL_PAN, -1), 1);
    sequencer_start(sequencer, effect, twice_at_once ? fmaxf(volume, sequencer->volume) : volume);
}

bool mixer_effects_sounding(const struct mixer *mixer)
{
    for (int i = 0; i < MAX_EFFECTS; i++) {
        if (sequencer_sounding(&mixer->effects[i])) {
            return true;
        }
    }
    return false;
}

void mixer_cut_effects(struct mixer *mixer)
{
    for (int i = 0; i < MAX_EFFECTS; i++) {
        sequencer_start(&mixer->effects[i], NULL, 0);
    }
}

static void add_faded(float *mix, const float *part, float *gain, float wished)
{
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        if (*gain != wished) {
            *gain = fminf(fmaxf(wished, *gain - FADE_A_SAMPLE), *gain + FADE_A_SAMPLE);
        }
        for (int value = i * CHANNELS; value < (i + 1) * CHANNELS; value++) {
            mix[value] += part[value] * *gain;
        }
    }
}

static void add_panned(float *part, struct sequencer *sequencer, float pan)
{
    float mono[BLOCK_SAMPLES] = {0};
    float left = 1 - WIDEST_PAN * fmaxf(pan, 0);
    float right = 1 + WIDEST_PAN * fminf(pan, 0);

    sequencer_render(sequencer, mono);
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        part[i * CHANNELS + CHANNEL_LEFT] += mono[i] * left;
        part[i * CHANNELS + CHANNEL_RIGHT] += mono[i] * right;
    }
}

static float music_gain_wished(const struct mixer *mixer)
{
    float gain = mixer->wish.music_held ? 0 : gain_of(mixer->wish.music_volume);

    for (int i = 0; i < MAX_EFFECTS; i++) {
        if (mixer->effects[i].piece && mixer->effects[i].piece->solo) {
            return gain * UNDER_A_SOLO;
        }
    }
    return gain;
}

static void add_music(struct mixer *mixer, float *mix)
{
    float music[BLOCK_VALUES] = {0};

    if (!mixer->wish.music_held || mixer->music_gain > 0) {
        add_panned(music, &mixer->music, 0);
        add_faded(mix, music, &mixer->music_gain, music_gain_wished(mixer));
    }
}

static void add_effects(struct mixer *mixer, float *mix)
{
    float effects[BLOCK_VALUES] = {0};

    for (int i = 0; i < MAX_EFFECTS; i++) {
        if (sequencer_sounding(&mixer->effects[i])) {
            add_panned(effects, &mixer->effects[i], mixer->pan[i]);
        }
    }
    add_faded(mix, effects, &mixer->effects_gain, gain_of(mixer->wish.effects_volume));
}

static float squeeze_needed(const float *block)
{
    float peak = 1;

    for (int i = 0; i < BLOCK_VALUES; i++) {
        if (fabsf(block[i]) > peak) {
            peak = fabsf(block[i]);
        }
    }
    return 1 - 1 / peak;
}

/* Gives out the block before `next`. The squeeze at both of its ends is enough for its peak, so
 * the ramp between them is too. */
static void limit(struct mixer *mixer, const float *next, int16_t *samples)
{
    float needed = fmaxf(squeeze_needed(mixer->ahead), squeeze_needed(next));
    float eased = mixer->squeeze > FADE_A_SAMPLE ? mixer->squeeze * SQUEEZE_KEPT_A_BLOCK : 0;
    float squeeze = fmaxf(needed, eased);
    float step = (squeeze - mixer->squeeze) / BLOCK_SAMPLES;

    for (int i = 0; i < BLOCK_VALUES; i++) {
        int frame = i / CHANNELS;
        float gain = 1 - (mixer->squeeze + step * (float)frame);
        samples[i] = (int16_t)(mixer->ahead[i] * gain * MIXER_CEILING);
    }
    mixer->squeeze = squeeze;
    memcpy(mixer->ahead, next, sizeof mixer->ahead);
}

void mixer_render(struct mixer *mixer, int16_t *samples, int count)
{
    for (int done = 0; done < count; done += BLOCK_SAMPLES) {
        float mix[BLOCK_VALUES] = {0};
        add_music(mixer, mix);
        add_effects(mixer, mix);
        limit(mixer, mix, samples + done * CHANNELS);
    }
}
