#include "backends/alsa/alsa.h"

#include <alsa/asoundlib.h>

#define CHANNELS 2 /* many cards take nothing else */
#define BUFFER_MICROSECONDS 35000
#define BATCH_FRAMES 256
#define ALLOW_RESAMPLING 1
#define PATIENCE_MS 1000 /* a card that takes nothing for this long is gone */
#define MOST_SETBACKS 8  /* in a row, with nothing written */

static snd_pcm_t *pcm_of(struct audio_sink *sink)
{
    return (snd_pcm_t *)sink;
}

/* alsa-lib would print over the game. */
static void ignore_error(const char *file, int line, const char *function, int error,
                         const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

static struct audio_sink *alsa_open(const char *device)
{
    snd_pcm_t *pcm = NULL;

    snd_lib_error_set_handler(ignore_error);
    /* Without NONBLOCK, opening a busy card waits until it is free. */
    if (snd_pcm_open(&pcm, device ? device : "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) <
        0) {
        snd_config_update_free_global(); /* it lists the cards, and one may yet be plugged in */
        return NULL;
    }
    if (snd_pcm_set_params(pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, CHANNELS,
                           SAMPLE_RATE, ALLOW_RESAMPLING, BUFFER_MICROSECONDS) < 0) {
        snd_pcm_close(pcm);
        return NULL;
    }
    return (struct audio_sink *)pcm;
}

/* After an underrun or the machine's sleep. snd_pcm_recover could wait for ever on the latter. */
static bool recover(snd_pcm_t *pcm, int error)
{
    return error == -EINTR ||
           ((error == -EPIPE || error == -ESTRPIPE) && snd_pcm_prepare(pcm) == 0);
}

static bool wait_for_room(snd_pcm_t *pcm)
{
    if (snd_pcm_avail_update(pcm) >= BATCH_FRAMES) {
        return true;
    }
    if (snd_pcm_state(pcm) == SND_PCM_STATE_PREPARED) {
        snd_pcm_start(pcm); /* by itself it starts only when full to the last frame */
    }
    int ready = snd_pcm_wait(pcm, PATIENCE_MS);
    return ready > 0 || recover(pcm, ready);
}

static bool write_frames(snd_pcm_t *pcm, const int16_t *frames, int count)
{
    for (int setbacks = 0; setbacks < MOST_SETBACKS; setbacks++) {
        int written = (int)snd_pcm_writei(pcm, frames, (snd_pcm_uframes_t)count);

        if (written > 0) {
            frames += written * CHANNELS;
            count -= written;
            setbacks = 0;
        } else if (written < 0 && written != -EAGAIN && !recover(pcm, written)) {
            return false;
        }
        /* Waiting after the write, not before, lets the next samples hold the newest cues. */
        if (!wait_for_room(pcm)) {
            return false;
        }
        if (count == 0) {
            return true;
        }
    }
    return false;
}

static bool alsa_write(struct audio_sink *sink, const int16_t *samples, int count)
{
    for (int done = 0; done < count; done += BATCH_FRAMES) {
        int16_t frames[BATCH_FRAMES * CHANNELS];
        int batch = count - done < BATCH_FRAMES ? count - done : BATCH_FRAMES;

        for (int i = 0; i < batch * CHANNELS; i++) {
            frames[i] = samples[done + i / CHANNELS];
        }
        if (!write_frames(pcm_of(sink), frames, batch)) {
            return false;
        }
    }
    return true;
}

static void alsa_close(struct audio_sink *sink)
{
    snd_pcm_close(pcm_of(sink));
}

const struct audio_driver alsa_driver = {
    .open = alsa_open,
    .write = alsa_write,
    .close = alsa_close,
};
