#include "backends/alsa/alsa.h"

#include <alsa/asoundlib.h>

#include "system/failure.h"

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

/* Returns 0 or ALSA's error. */
static int open_device(const char *device, struct audio_sink **sink)
{
    snd_pcm_t *pcm = NULL;

    /* Without NONBLOCK, opening a busy card waits until it is free. */
    int error = snd_pcm_open(&pcm, device, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (error < 0) {
        snd_config_update_free_global(); /* it lists the cards, and one may yet be plugged in */
        return error;
    }
    error = snd_pcm_set_params(pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, CHANNELS,
                               SAMPLE_RATE, ALLOW_RESAMPLING, BUFFER_MICROSECONDS);
    if (error < 0) {
        snd_pcm_close(pcm);
        return error;
    }
    *sink = (struct audio_sink *)pcm;
    return 0;
}

/* Unlike plughw, this uses the card's own recipe, without which a Pi's HDMI takes no samples. */
static struct label device_of(const struct sound_card *card)
{
    struct label device = label_of("sysdefault:CARD=");
    label_add(&device, card->id);
    return device;
}

struct audio_sink *alsa_open_best(struct sound_cards cards, const struct audio_request *request,
                                  struct label *card, struct failure *failure)
{
    cards_sort(&cards, request->hdmi_port);
    bool first_has_picture = cards.count > 0 && request->hdmi_port != 0 &&
                             card_hdmi_port(&cards.card[0]) == request->hdmi_port;
    int place_of_default = request->kiosk ? cards.count : first_has_picture;

    struct audio_sink *sink = NULL;
    for (int i = 0; i <= cards.count; i++) {
        if (i == place_of_default && open_device("default", &sink) == 0) {
            *card = label_of("default");
            return sink;
        }
        if (i < cards.count && open_device(device_of(&cards.card[i]).text, &sink) == 0) {
            *card = label_of(cards.card[i].id);
            return sink;
        }
    }
    fail(failure, "no sound card opens: plug one in (--list-devices shows what is there), or set "
                  "volume = 0 under [sound]");
    return NULL;
}

static struct audio_sink *alsa_open(const struct audio_request *request, struct label *card,
                                    struct failure *failure)
{
    snd_lib_error_set_handler(ignore_error);
    if (request->device == NULL) {
        return alsa_open_best(cards_find(), request, card, failure);
    }
    struct audio_sink *sink = NULL;
    int error = open_device(request->device, &sink);
    if (error < 0) {
        fail(failure,
             "cannot open the sound device %s (%s): give a name from --list-devices, or none",
             request->device, snd_strerror(error));
    }
    *card = label_of(request->device);
    return sink;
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

static bool alsa_write(struct audio_sink *sink, const int16_t *frames, int count)
{
    for (int done = 0; done < count; done += BATCH_FRAMES) {
        int batch = count - done < BATCH_FRAMES ? count - done : BATCH_FRAMES;

        if (!write_frames(pcm_of(sink), frames + done * CHANNELS, batch)) {
            return false;
        }
    }
    return true;
}

static void alsa_close(struct audio_sink *sink)
{
    snd_pcm_close(pcm_of(sink));
}

static void print_card(const struct sound_card *card)
{
    struct label device = device_of(card);
    struct failure line;
    fail(&line, "%s: %s", device.text, card->name);
    printf("  %s\n", line.message);

    struct audio_sink *sink = NULL;
    int error = open_device(device.text, &sink);
    if (error < 0) {
        printf("    does not open: %s\n", snd_strerror(error));
        return;
    }
    alsa_close(sink);
    if (card_hdmi_port(card) != 0) {
        printf("    opens, and goes with a picture on HDMI-A-%d\n", card_hdmi_port(card));
    } else {
        puts("    opens");
    }
}

static void list_cards(void)
{
    snd_lib_error_set_handler(ignore_error);
    struct sound_cards cards = cards_find();
    cards_sort(&cards, 0);
    puts("Sound cards:");
    for (int i = 0; i < cards.count; i++) {
        print_card(&cards.card[i]);
    }
    if (cards.count == 0) {
        puts("  none that this user may open (that takes the audio group)");
    }
}

const struct audio_driver alsa_driver = {
    .open = alsa_open,
    .write = alsa_write,
    .close = alsa_close,
    .list_devices = list_cards,
};
