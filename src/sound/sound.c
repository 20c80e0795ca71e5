/* The sound thread. It holds the card only while there is something to play, and otherwise
 * sleeps until it is written to. The lock is never held across a call to the driver. */
#include "sound/sound.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "sound/mixer.h"
#include "system/brief.h"
#include "system/clock.h"
#include "system/notices.h"

#define MILLISECOND ((microseconds)MICROSECONDS_PER_MS)
#define CHUNK_SAMPLES (8 * BLOCK_SAMPLES)
#define CHUNK_TIME (1000 * MILLISECOND * CHUNK_SAMPLES / SAMPLE_RATE)
#define DEVICE_CAPACITY 256
#define QUEUE_SIZE 32
#define STACK_SIZE ((size_t)512 * 1024)

#define STALE_CUE (250 * MILLISECOND) /* later than this, silence is better */
#define LINGER (1000 * MILLISECOND)   /* the next effect often follows, and cards pop on opening */
#define FIRST_RETRY (500 * MILLISECOND)
#define SLOWEST_RETRY (8000 * MILLISECOND)
#define HEAD_START (200 * MILLISECOND) /* how far writing may get ahead of the clock */
#define FASTEST_CARD 102               /* per cent of the sample rate */
#define PROOF (200 * MILLISECOND)      /* of playing, as some devices open and then take nothing */
#define STOP_PATIENCE (250 * MILLISECOND)

struct queued_cue {
    struct cue cue;
    microseconds time;
};

/* What the arcade leaves for the thread. */
struct mail {
    struct sound_wish wish;
    struct queued_cue queue[QUEUE_SIZE];
    int count;
    int route; /* how often it has changed */
    bool stop;
};

/* What the thread leaves for the arcade. */
struct card_news {
    enum {
        CARD_UNTRIED,
        CARD_WORKS,
        CARD_FAILS
    } state;
    int route;
    struct label card;  /* that works, or that was named and fails */
    struct failure why; /* it first failed */
};

struct sound {
    const struct audio_driver *driver;
    bool kiosk;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t posted;
    struct mail mail;             /* under the lock */
    struct card_news news;        /* likewise */
    char device[DEVICE_CAPACITY]; /* likewise */
    int hdmi_port;                /* likewise */
    int news_count;               /* likewise */
    int reported_count;           /* the arcade's own */

    struct mixer mixer; /* the thread's own */
};

static struct timespec timespec_of(microseconds time)
{
    return (struct timespec){.tv_sec = (time_t)(time / MICROSECONDS_PER_SECOND),
                             .tv_nsec = (long)(time % MICROSECONDS_PER_SECOND * 1000)};
}

/* With the music turned down the card is still kept ready for a game's effects. */
static bool wants_card(struct sound_wish wish)
{
    return wish.music && !wish.music_held && (wish.music_volume > 0 || wish.effects_volume > 0);
}

/* Under the lock. */
static bool has_work(const struct sound *sound)
{
    struct sound_wish wish = sound->mail.wish;
    const struct card_news *news = &sound->news;
    bool audible = wish.music_volume > 0 || wish.effects_volume > 0;
    bool untried = news->state == CARD_UNTRIED || news->route != sound->mail.route;
    return wants_card(wish) ||
           (wish.checking && (news->state == CARD_FAILS || (untried && audible)));
}

static void post_news(struct sound *sound, const struct card_news *news)
{
    pthread_mutex_lock(&sound->lock);
    if (news->state == CARD_WORKS || sound->news.state != CARD_FAILS ||
        news->route != sound->news.route) {
        sound->news = *news;
        sound->news_count++;
    }
    pthread_mutex_unlock(&sound->lock);
}

/* Sleeps until there is something to play and `earliest` has come. False if it is time to stop. */
static bool wait_for_work(struct sound *sound, microseconds earliest)
{
    struct timespec deadline = timespec_of(earliest);
    struct mail *mail = &sound->mail;

    pthread_mutex_lock(&sound->lock);
    while (!mail->stop) {
        if (clock_now() < earliest) {
            mail->count = 0;
        } else if (mail->count > 0 || has_work(sound)) {
            break;
        }
        if (has_work(sound)) {
            pthread_cond_timedwait(&sound->posted, &sound->lock, &deadline);
        } else {
            pthread_cond_wait(&sound->posted, &sound->lock);
        }
    }
    bool stop = mail->stop;
    pthread_mutex_unlock(&sound->lock);
    return !stop;
}

/* False if it is time to stop, or to take another route. */
static bool read_mail(struct sound *sound, int route)
{
    pthread_mutex_lock(&sound->lock);
    struct mail mail = sound->mail;
    sound->mail.count = 0;
    pthread_mutex_unlock(&sound->lock);

    mixer_set(&sound->mixer, mail.wish);
    for (int i = 0; i < mail.count; i++) {
        if (clock_now() - mail.queue[i].time < STALE_CUE) {
            mixer_play(&sound->mixer, mail.queue[i].cue);
        }
    }
    return !mail.stop && mail.route == route;
}

/* A card sets the pace by making us wait. Devices such as ALSA's "null" never do, and would have
 * us spin. Takes the time that the last chunk was due, and gives this one's. */
static microseconds keep_pace(microseconds due)
{
    microseconds now = clock_now();

    due = (due > now ? due : now) + CHUNK_TIME * 100 / FASTEST_CARD;
    if (due - now > HEAD_START) {
        struct timespec pause = timespec_of(due - now - HEAD_START);
        nanosleep(&pause, NULL);
    }
    return due;
}

/* Plays until there is nothing more, the route has changed, or it is time to stop. False if the
 * card went away. */
static bool play_on(struct sound *sound, struct audio_sink *sink, const struct card_news *news)
{
    struct mixer *mixer = &sound->mixer;
    microseconds quiet = 0;
    microseconds played = 0;
    microseconds due = 0;

    while (quiet < LINGER && read_mail(sound, news->route)) {
        int16_t samples[CHUNK_SAMPLES * CHANNELS];
        bool busy = wants_card(mixer->wish) || mixer_effects_sounding(mixer);

        quiet = busy ? 0 : quiet + CHUNK_TIME;
        mixer_render(mixer, samples, CHUNK_SAMPLES);
        if (!sound->driver->write(sink, samples, CHUNK_SAMPLES)) {
            mixer_cut_effects(mixer);
            return false;
        }
        if (played < PROOF && played + CHUNK_TIME >= PROOF) {
            post_news(sound, news);
        }
        played += CHUNK_TIME;
        due = keep_pace(due);
    }
    return true;
}

/* False if it could not be opened, or went away. */
static bool use_card(struct sound *sound, microseconds *retry)
{
    char device[DEVICE_CAPACITY];

    pthread_mutex_lock(&sound->lock);
    memcpy(device, sound->device, sizeof device);
    struct audio_request request = {device[0] ? device : NULL, sound->hdmi_port, sound->kiosk};
    struct card_news news = {.state = CARD_WORKS, .route = sound->mail.route};
    pthread_mutex_unlock(&sound->lock);

    struct audio_sink *sink = sound->driver->open(&request, &news.card, &news.why);
    if (sink) {
        bool works = play_on(sound, sink, &news);
        sound->driver->close(sink);
        *retry = FIRST_RETRY;
        if (works) {
            return true;
        }
        fail(&news.why, "the sound device %s has stopped playing: see that it is plugged in",
             news.card.text);
    }
    news.state = CARD_FAILS;
    news.card = label_of(device);
    post_news(sound, &news);
    return false;
}

static void *run(void *argument)
{
    struct sound *sound = argument;
    microseconds earliest = 0;
    microseconds retry = FIRST_RETRY;

    while (wait_for_work(sound, earliest)) {
        if (!use_card(sound, &retry)) {
            earliest = clock_now() + retry;
            retry = retry < SLOWEST_RETRY ? 2 * retry : retry;
        }
    }
    return NULL;
}

/* Signals are for the main thread, whose poll they must interrupt. A crash is the exception:
 * blocked, it would kill the program without the handler that restores the screen. */
static bool start_thread(struct sound *sound)
{
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};
    sigset_t blocked;
    sigset_t before;
    pthread_attr_t attributes;

    sigfillset(&blocked);
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) {
        sigdelset(&blocked, crashes[i]);
    }
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    int error = pthread_create(&sound->thread, &attributes, run, sound);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return error == 0;
}

static void destroy(struct sound *sound)
{
    pthread_cond_destroy(&sound->posted);
    pthread_mutex_destroy(&sound->lock);
    free(sound);
}

struct sound *sound_start(const struct audio_driver *driver, bool kiosk)
{
    struct sound *sound = driver ? calloc(1, sizeof *sound) : NULL;
    pthread_condattr_t attributes;

    if (!sound) {
        return NULL;
    }
    sound->driver = driver;
    sound->kiosk = kiosk;
    pthread_mutex_init(&sound->lock, NULL);
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&sound->posted, &attributes);
    pthread_condattr_destroy(&attributes);
    if (!start_thread(sound)) {
        destroy(sound);
        return NULL;
    }
    return sound;
}

void sound_route(struct sound *sound, const char *device, int hdmi_port)
{
    if (!sound) {
        return;
    }
    pthread_mutex_lock(&sound->lock);
    if (hdmi_port != sound->hdmi_port || strncmp(device, sound->device, DEVICE_CAPACITY - 1) != 0) {
        snprintf(sound->device, sizeof sound->device, "%s", device);
        sound->hdmi_port = hdmi_port;
        sound->mail.route++;
        pthread_cond_signal(&sound->posted);
    }
    pthread_mutex_unlock(&sound->lock);
}

void sound_set(struct sound *sound, struct sound_wish wish)
{
    if (!sound) {
        return;
    }
    pthread_mutex_lock(&sound->lock);
    bool had_work = has_work(sound);
    sound->mail.wish = wish;
    if (has_work(sound) != had_work) {
        pthread_cond_signal(&sound->posted);
    }
    pthread_mutex_unlock(&sound->lock);
}

void sound_play(struct sound *sound, const struct cues *cues)
{
    if (!sound || cues->count == 0) {
        return;
    }
    struct mail *mail = &sound->mail;
    microseconds now = clock_now();

    pthread_mutex_lock(&sound->lock);
    if (mail->wish.effects_volume > 0) {
        for (int i = 0; i < cues->count && mail->count < QUEUE_SIZE; i++) {
            mail->queue[mail->count++] = (struct queued_cue){cues->cue[i], now};
        }
        pthread_cond_signal(&sound->posted);
    }
    pthread_mutex_unlock(&sound->lock);
}

static struct label brief_of_news(const struct card_news *news)
{
    if (news->state != CARD_FAILS) {
        return brief_of("Sound: %s", news->state == CARD_WORKS ? news->card.text : "not tried yet");
    }
    return news->card.text[0] ? brief_of("No sound from %s", news->card.text)
                              : brief_of("No sound card opens");
}

struct label sound_describe(struct sound *sound)
{
    if (!sound) {
        return brief_of("Sound: off");
    }
    pthread_mutex_lock(&sound->lock);
    struct label brief = brief_of_news(&sound->news);
    pthread_mutex_unlock(&sound->lock);
    return brief;
}

bool sound_report(struct sound *sound, struct notices *notices)
{
    if (!sound) {
        return false;
    }
    pthread_mutex_lock(&sound->lock);
    struct card_news news = sound->news;
    bool fresh = sound->reported_count != sound->news_count;
    sound->reported_count = sound->news_count;
    pthread_mutex_unlock(&sound->lock);

    if (fresh && news.state == CARD_FAILS) {
        notices_begin(notices, TROUBLE_SOUND, brief_of_news(&news).text, &news.why);
    } else if (fresh) {
        fail(&news.why, "sound now plays on %s", news.card.text);
        notices_end(notices, TROUBLE_SOUND, news.why.message);
    }
    return fresh;
}

void sound_stop(struct sound *sound)
{
    if (!sound) {
        return;
    }
    pthread_mutex_lock(&sound->lock);
    sound->mail.stop = true;
    pthread_cond_signal(&sound->posted);
    pthread_mutex_unlock(&sound->lock);

    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct timespec deadline = timespec_of(now.tv_nsec / 1000 + STOP_PATIENCE);
    deadline.tv_sec += now.tv_sec;

    /* A thread stuck on a hung sound server must not hold up the exit, so it is left behind. */
    if (pthread_timedjoin_np(sound->thread, NULL, &deadline) == 0) {
        destroy(sound);
    } else {
        /* It may yet finish, and a leak checker must still be able to see what it used. */
        static struct sound *volatile left_behind __attribute__((unused));
        left_behind = sound;
        pthread_detach(sound->thread);
    }
}
