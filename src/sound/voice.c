#include "sound/voice.h"

#include <math.h>

#include "core/audio.h"

#define TAU 6.2831853F
#define LN_10 2.3025851F
#define BLOCK_MS (1000.0F * BLOCK_SAMPLES / SAMPLE_RATE)
#define INAUDIBLE 0.0005F

#define CONCERT_A_PITCH 69
#define CONCERT_A_HERTZ 440.0F
#define HIGHEST_STRIDE 0.25F    /* cycles a sample: a slide stops well short of aliasing */
#define NOISE_VALUES_A_CYCLE 16 /* so that noise at c7 is nearly white */
#define VIBRATO_ONSET_MS 300.0F /* short notes stay steady, as a singer's do */
#define SWEEP_HERTZ 0.9F
#define STUMP_DECAY 0.97F /* a sample */

static float per_cent(int value)
{
    return (float)value / 100;
}

/* What to multiply by each block to fall to a tenth in this time. */
static float fall(int milliseconds)
{
    return milliseconds > 0 ? expf(-LN_10 * BLOCK_MS / (float)milliseconds) : 0;
}

static float age_ms(const struct voice *voice)
{
    return (float)voice->age * BLOCK_MS;
}

static float wobble(const struct voice *voice, float hertz)
{
    return sinf(TAU * hertz * age_ms(voice) / 1000);
}

void voice_cut(struct voice *voice)
{
    *voice = (struct voice){.noise = voice->noise, .stump = voice->stump + voice->last};
}

void voice_start(struct voice *voice, const struct note *note, float volume)
{
    if (note->glide && voice->note && !voice->released) {
        voice->bend += (float)(voice->note->pitch - note->pitch);
    } else {
        voice_cut(voice);
        voice->bend = (float)instruments[note->instrument].bend;
    }
    voice->note = note;
    voice->volume = volume * per_cent(instruments[note->instrument].volume);
}

void voice_release(struct voice *voice)
{
    voice->released = true;
}

bool voice_sounding(const struct voice *voice)
{
    return voice->note || voice->stump != 0;
}

static bool attacking(const struct voice *voice, const struct instrument *instrument)
{
    return !voice->released && age_ms(voice) < (float)instrument->attack;
}

static float next_level(const struct voice *voice, const struct instrument *instrument)
{
    if (attacking(voice, instrument)) {
        return fminf(1, voice->level + BLOCK_MS / (float)instrument->attack);
    }
    if (voice->released) {
        return voice->level * fall(instrument->release);
    }
    float sustain = per_cent(instrument->sustain);
    return sustain + (voice->level - sustain) * fall(instrument->decay);
}

/* Cycles a sample. */
static float stride_now(const struct voice *voice, const struct instrument *instrument)
{
    const struct note *note = voice->note;
    float age = age_ms(voice);
    float pitch = (float)(note->pitch - CONCERT_A_PITCH) + voice->bend;

    pitch += (float)note->chord[(int)age / instrument->arpeggio % note->chord_size];
    pitch += (float)instrument->slide * age / 1000;
    if (instrument->vibrato) {
        float depth = per_cent(instrument->vibrato) * fminf(1, age / VIBRATO_ONSET_MS);
        pitch += depth * wobble(voice, (float)instrument->rate);
    }
    return fminf(HIGHEST_STRIDE, CONCERT_A_HERTZ / SAMPLE_RATE * exp2f(pitch / 12));
}

static float wrap(float phase)
{
    return phase >= 1 ? phase - 1 : phase;
}

/* Rounds off the two samples about a rising edge at phase 0 (a polynomial band-limited step).
 * Bare edges alias into a sour buzz on high notes. */
static float edge(float phase, float stride)
{
    if (phase < stride) {
        float rest = 1 - phase / stride;
        return -rest * rest;
    }
    if (phase > 1 - stride) {
        float rest = 1 - (1 - phase) / stride;
        return rest * rest;
    }
    return 0;
}

static void make_pulse(struct voice *voice, float stride, float duty, float *wave)
{
    float mean = 2 * duty - 1;

    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        float phase = voice->phase;
        float bare = phase < duty ? 1.0F : -1.0F;
        wave[i] = bare - mean + edge(phase, stride) - edge(wrap(phase + 1 - duty), stride);
        voice->phase = wrap(phase + stride);
    }
}

static void make_triangle(struct voice *voice, float stride, float *wave)
{
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        wave[i] = 1 - 4 * fabsf(wrap(voice->phase + 0.25F) - 0.5F);
        voice->phase = wrap(voice->phase + stride);
    }
}

/* Holds each random value for a while, which is what gives a sound chip's noise its pitch. */
static void make_noise(struct voice *voice, float stride, float *wave)
{
    stride = fminf(1, stride * NOISE_VALUES_A_CYCLE);
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        voice->phase += stride;
        if (voice->phase >= 1) {
            voice->phase -= 1;
            voice->noise = voice->noise * 1664525U + 1013904223U;
        }
        wave[i] = voice->noise >> 31 ? 1.0F : -1.0F;
    }
}

static void make_wave(struct voice *voice, const struct instrument *instrument, float *wave)
{
    float stride = stride_now(voice, instrument);
    float duty = per_cent(instrument->duty);

    switch (instrument->wave) {
    case WAVE_PULSE:
        duty += per_cent(instrument->sweep) * wobble(voice, SWEEP_HERTZ);
        make_pulse(voice, stride, duty, wave);
        break;
    case WAVE_TRIANGLE:
        make_triangle(voice, stride, wave);
        break;
    default:
        make_noise(voice, stride, wave);
        break;
    }
}

/* How much of the way to its input a one-pole filter goes each sample. */
static float smoothing(int hertz)
{
    return 1 - expf(-TAU * (float)hertz / SAMPLE_RATE);
}

static void filter(struct voice *voice, const struct instrument *instrument, float *wave)
{
    float low = instrument->lowpass ? smoothing(instrument->lowpass) : 1;
    float high = instrument->highpass ? smoothing(instrument->highpass) : 0;

    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        voice->low[0] += low * (wave[i] - voice->low[0]);
        voice->low[1] += low * (voice->low[0] - voice->low[1]);
        voice->high += high * (voice->low[1] - voice->high);
        wave[i] = voice->low[1] - voice->high;
    }
}

static void render_note(struct voice *voice, float *mix)
{
    const struct instrument *instrument = &instruments[voice->note->instrument];
    float level = next_level(voice, instrument);
    float gain = voice->level * voice->volume;
    float gain_step = (level * voice->volume - gain) / BLOCK_SAMPLES;
    float wave[BLOCK_SAMPLES];

    make_wave(voice, instrument, wave);
    filter(voice, instrument, wave);
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        gain += gain_step;
        mix[i] += wave[i] * gain;
    }
    voice->last = wave[BLOCK_SAMPLES - 1] * gain;
    voice->level = level;
    voice->bend = fabsf(voice->bend) > INAUDIBLE ? voice->bend * fall(instrument->settle) : 0;
    voice->age++;
    if (level < INAUDIBLE && !attacking(voice, instrument)) {
        voice_cut(voice);
    }
}

static void render_stump(struct voice *voice, float *mix)
{
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        voice->stump *= STUMP_DECAY;
        mix[i] += voice->stump;
    }
    if (fabsf(voice->stump) < INAUDIBLE) {
        voice->stump = 0;
    }
}

void voice_render(struct voice *voice, float mix[BLOCK_SAMPLES])
{
    if (voice->stump != 0) {
        render_stump(voice, mix);
    }
    if (voice->note) {
        render_note(voice, mix);
    }
}
