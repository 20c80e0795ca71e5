/* The synthesizer, the sequencer and the mixer, judged by the samples that they make. */

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/rng.h"
#include "sound/mixer.h"
#include "tests/unit/unit.h"

#define SECOND (SAMPLE_RATE / BLOCK_SAMPLES * BLOCK_SAMPLES)
#define TENTH (SECOND / 10 / BLOCK_SAMPLES * BLOCK_SAMPLES)
#define LONGEST_EFFECT (6 * SECOND)

static int16_t samples[LONGEST_EFFECT], others[LONGEST_EFFECT];

static struct sound_wish wish_for(const char *tune)
{
    return (struct sound_wish){.music = tune, .music_volume = 100, .effects_volume = 100};
}

static struct mixer mixer_playing(const char *tune)
{
    struct mixer mixer = {0};
    mixer_set(&mixer, wish_for(tune));
    return mixer;
}

static int peak(const int16_t *wave, int count)
{
    int most = 0;
    for (int i = 0; i < count; i++) {
        most = abs(wave[i]) > most ? abs(wave[i]) : most;
    }
    return most;
}

static double product(const int16_t *a, const int16_t *b, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += (double)a[i] * b[i];
    }
    return sum;
}

/* The amplitude at one frequency, through a Hann window. */
static double amplitude(const int16_t *wave, int count, double hertz)
{
    double real = 0;
    double imaginary = 0;
    for (int i = 0; i < count; i++) {
        double windowed = wave[i] * (1 - cos(2 * M_PI * i / count));
        real += windowed * cos(2 * M_PI * hertz * i / SAMPLE_RATE);
        imaginary += windowed * sin(2 * M_PI * hertz * i / SAMPLE_RATE);
    }
    return 2 * hypot(real, imaginary) / count;
}

static void render_channel(struct mixer *mixer, enum audio_channel channel, int16_t *wave,
                           int count)
{
    for (int done = 0; done < count; done += BLOCK_SAMPLES) {
        int16_t frames[BLOCK_VALUES];
        mixer_render(mixer, frames, BLOCK_SAMPLES);
        for (int i = 0; i < BLOCK_SAMPLES; i++) {
            wave[done + i] = frames[i * CHANNELS + (int)channel];
        }
    }
}

static void render_left(struct mixer *mixer, int16_t *wave, int count)
{
    render_channel(mixer, CHANNEL_LEFT, wave, count);
}

static void render_effect(const char *name, int strength, int16_t *wave, int count)
{
    struct mixer mixer = mixer_playing(NULL);
    mixer_play(&mixer, (struct cue){.name = name, .strength = strength});
    render_left(&mixer, wave, count);
}

static int mean_pitch(const struct track *track)
{
    int sum = 0;
    for (int i = 0; i < track->count; i++) {
        sum += track->notes[i].pitch;
    }
    return sum / track->count;
}

static bool has_noise(const struct track *track)
{
    for (int i = 0; i < track->count; i++) {
        if (instruments[track->notes[i].instrument].wave == WAVE_NOISE) {
            return true;
        }
    }
    return false;
}

TEST(tunes_last_30_seconds_with_melody_bass_and_drums)
{
    static const char *const names[] = {
        "menu", "hockey", "flappy", "brawler", "brawler.docks", "brawler.factory", "brawler.boss"};
    enum {
        C3 = 48,
        C5 = 72
    };

    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const struct piece *tune = piece_find_tune(names[i]);
        bool melody = false;
        bool bass = false;
        bool drums = false;

        assert_non_null(tune);
        assert_true((int64_t)tune->steps * tune->step_microseconds >= 30000000);
        for (const struct track *t = tune->tracks; t < tune->tracks + tune->track_count; t++) {
            drums |= has_noise(t);
            bass |= !has_noise(t) && mean_pitch(t) < C3;
            melody |= !has_noise(t) && mean_pitch(t) > C5;
        }
        assert_true(melody && bass && drums);
    }
}

TEST(a_tune_keeps_time_and_plays_every_note_each_time_round)
{
    const struct piece *tune = piece_find_tune("brawler.boss");
    struct sequencer sequencer = {0};
    int64_t loop = (int64_t)tune->steps * tune->step_microseconds * SAMPLE_RATE / 1000000;
    int started[MAX_TRACKS] = {0};

    /* Three loops, counted from just after the first step of the second. */
    sequencer_start(&sequencer, tune, 1);
    for (int64_t time = 0; time < 4 * loop + TENTH / 4; time += BLOCK_SAMPLES) {
        float mix[BLOCK_SAMPLES] = {0};
        struct sequencer before = sequencer;
        sequencer_render(&sequencer, mix);
        for (int i = 0; i < tune->track_count && time > loop + TENTH / 4; i++) {
            started[i] += sequencer.parts[i].next != before.parts[i].next;
        }
        for (int i = 0; i < tune->track_count; i++) {
            sequencer.parts[i].voice = (struct voice){0}; /* silence is quicker to make */
        }
    }
    for (int i = 0; i < tune->track_count; i++) {
        assert_int_equal(started[i], 3 * tune->tracks[i].count);
    }
}

TEST(effects_start_at_once_have_no_offset_and_end)
{
    for (const struct piece *effect = pieces; effect < pieces + piece_count; effect++) {
        struct mixer mixer = mixer_playing(NULL);
        int count = 0;
        int64_t sum = 0;

        if (effect->loops) {
            continue;
        }
        mixer_play(&mixer, (struct cue){.name = effect->name, .strength = FULL_STRENGTH});
        for (; mixer_effects_sounding(&mixer); count += BLOCK_SAMPLES) {
            assert_true(count < LONGEST_EFFECT);
            render_left(&mixer, samples + count, BLOCK_SAMPLES);
        }
        for (int i = 0; i < count; i++) {
            sum += samples[i];
        }
        assert_in_range(peak(samples, SAMPLE_RATE / 200), 200, MIXER_CEILING);
        assert_in_range(peak(samples, count), 4000, MIXER_CEILING);
        assert_true(llabs(sum) < 150 * (int64_t)count);
        assert_in_range(peak(samples + count - BLOCK_SAMPLES, BLOCK_SAMPLES), 0, 50);
    }
}

TEST(no_two_effects_are_alike)
{
    enum {
        LENGTH = 3 * TENTH
    };
    int16_t(*waves)[LENGTH] = test_calloc((size_t)piece_count, sizeof *waves);

    for (int a = 0; a < piece_count; a++) {
        if (pieces[a].loops) {
            continue;
        }
        render_effect(pieces[a].name, FULL_STRENGTH, waves[a], LENGTH);
        double power = product(waves[a], waves[a], LENGTH);
        for (int b = 0; b < a; b++) {
            double both = sqrt(power * product(waves[b], waves[b], LENGTH));
            if (product(waves[a], waves[b], LENGTH) > 0.6 * both) {
                fail_msg("%s is like %s", pieces[a].name, pieces[b].name);
            }
        }
    }
    test_free(waves);
}

TEST(a_note_is_in_tune_and_does_not_alias)
{
    const double a5 = 880;

    render_effect("arcade.move", FULL_STRENGTH, samples, TENTH);
    double fundamental = amplitude(samples, TENTH, a5);
    assert_true(fundamental > amplitude(samples, TENTH, a5 * 1.005));
    assert_true(fundamental > amplitude(samples, TENTH, a5 / 1.005));
    /* A bare square wave folds its 47th harmonic back to here, 47 times weaker. */
    assert_true(amplitude(samples, TENTH, SAMPLE_RATE - 47 * a5) < fundamental / 500);
}

TEST(strength_and_volume_set_loudness)
{
    struct mixer mixer = {0};

    render_effect("hockey.wall", FULL_STRENGTH, samples, TENTH);
    int full = peak(samples, TENTH);
    render_effect("hockey.wall", FULL_STRENGTH / 2, samples, TENTH);
    assert_in_range(peak(samples, TENTH), full / 2 - 2, full / 2 + 2);
    render_effect("hockey.wall", 9 * FULL_STRENGTH, samples, TENTH);
    assert_int_equal(peak(samples, TENTH), full);

    mixer_set(&mixer, (struct sound_wish){.music = "menu", .effects_volume = 50});
    mixer_play(&mixer, (struct cue){.name = "hockey.wall", .strength = FULL_STRENGTH});
    mixer_play(&mixer, (struct cue){.name = "hockey.wall",
                                    .strength = 1}); /* in one tick, the louder counts */
    render_left(&mixer, samples, TENTH);
    assert_in_range(peak(samples, TENTH), full / 4 - 2, full / 4 + 2);
}

TEST(unknown_names_are_silent)
{
    struct mixer mixer = mixer_playing("no.such");

    mixer_play(&mixer, (struct cue){.name = "menu", .strength = FULL_STRENGTH});
    render_left(&mixer, samples, TENTH);
    assert_int_equal(peak(samples, TENTH), 0);
}

TEST(a_storm_of_effects_is_limited_and_not_clipped)
{
    struct mixer mixer = mixer_playing("brawler.boss");
    struct rng rng = rng_seeded(1);
    int loudest = 0;

    for (int round = 0; round < 50; round++) {
        for (int i = 0; i < MAX_CUES; i++) {
            const char *name = pieces[rng_between(&rng, 0, piece_count - 1)].name;
            mixer_play(&mixer, (struct cue){.name = name, .strength = FULL_STRENGTH});
        }
        render_left(&mixer, samples, TENTH);
        int most = peak(samples, TENTH);
        loudest = most > loudest ? most : loudest;
        for (int i = 2; i < TENTH; i++) {
            assert_false(abs(samples[i] + samples[i - 1] + samples[i - 2]) == 3 * MIXER_CEILING);
        }
    }
    assert_in_range(loudest, MIXER_CEILING - 100, MIXER_CEILING);
}

TEST(held_music_is_silent_and_keeps_its_place)
{
    struct mixer mixer = mixer_playing("menu");
    struct sound_wish held = wish_for("menu");

    held.music_held = true;
    render_left(&mixer, samples, SECOND);
    mixer_set(&mixer, held);
    render_left(&mixer, samples, TENTH);
    int step = mixer.music.step;
    render_left(&mixer, samples, SECOND);
    assert_int_equal(peak(samples, SECOND), 0);

    mixer_set(&mixer, wish_for("menu"));
    assert_int_equal(mixer.music.step, step);
    render_left(&mixer, samples, TENTH);
    assert_true(step > 0 && peak(samples, TENTH) > 1000);

    mixer_set(&mixer, wish_for("hockey"));
    assert_int_equal(mixer.music.step, 0);
}

TEST(stopping_the_music_does_not_click)
{
    struct mixer playing = mixer_playing("flappy");

    for (int round = 0; round < 20; round++) {
        render_left(&playing, samples, TENTH);
        struct mixer stopped = playing;
        mixer_set(&stopped, wish_for(NULL));
        render_left(&stopped, samples, TENTH);
        for (int i = BLOCK_SAMPLES; i < TENTH; i++) {
            assert_in_range(abs(samples[i] - samples[i - 1]), 0, 600);
        }
        assert_int_equal(samples[TENTH - 1], 0);
    }
}

TEST(the_tune_drops_back_for_a_fanfare)
{
    struct mixer plain = mixer_playing("hockey");
    struct mixer ducked = plain;

    mixer_play(&ducked, (struct cue){.name = "hockey.win", .strength = 1});
    render_left(&plain, samples, 4 * SECOND);
    render_left(&ducked, others, 4 * SECOND);
    assert_true(peak(others, SECOND) < peak(samples, SECOND) / 4);
    assert_true(peak(others + 3 * SECOND, SECOND) > peak(samples + 3 * SECOND, SECOND) * 9 / 10);
}

static int peak_of_hit(int x, enum audio_channel channel)
{
    struct mixer mixer = mixer_playing(NULL);
    mixer_play(&mixer, (struct cue){"hockey.wall", FULL_STRENGTH, {x, 0}});
    render_channel(&mixer, channel, samples, TENTH);
    return peak(samples, TENTH);
}

TEST(a_sound_from_one_side_is_quieter_on_the_other_but_still_heard)
{
    int middle = peak_of_hit(0, CHANNEL_LEFT);
    assert_int_equal(peak_of_hit(0, CHANNEL_RIGHT), middle);
    assert_int_equal(peak_of_hit(-FULL_PAN, CHANNEL_LEFT), middle);
    assert_between(peak_of_hit(-FULL_PAN, CHANNEL_RIGHT), middle / 3, middle / 2);
    assert_between(peak_of_hit(9 * FULL_PAN, CHANNEL_LEFT), middle / 3, middle / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tunes_last_30_seconds_with_melody_bass_and_drums),
        cmocka_unit_test(a_tune_keeps_time_and_plays_every_note_each_time_round),
        cmocka_unit_test(effects_start_at_once_have_no_offset_and_end),
        cmocka_unit_test(no_two_effects_are_alike),
        cmocka_unit_test(a_note_is_in_tune_and_does_not_alias),
        cmocka_unit_test(strength_and_volume_set_loudness),
        cmocka_unit_test(unknown_names_are_silent),
        cmocka_unit_test(a_storm_of_effects_is_limited_and_not_clipped),
        cmocka_unit_test(held_music_is_silent_and_keeps_its_place),
        cmocka_unit_test(stopping_the_music_does_not_click),
        cmocka_unit_test(the_tune_drops_back_for_a_fanfare),
        cmocka_unit_test(a_sound_from_one_side_is_quieter_on_the_other_but_still_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
