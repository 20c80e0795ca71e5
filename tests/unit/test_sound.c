/* The sound thread, against a card that can be missing, pulled out or hung. */

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "sound/sound.h"
#include "system/clock.h"
#include "system/notices.h"
#include "tests/unit/unit.h"

#define PATIENCE (30 * (microseconds)MICROSECONDS_PER_SECOND)

#define WAIT_UNTIL(condition)                                                                      \
    for (microseconds began = clock_now(); !(condition); usleep(1000)) {                           \
        assert_true(clock_now() - began < PATIENCE);                                               \
    }

static struct card {
    atomic_bool missing, hung;
    atomic_int tries, opens, closes, hdmi_port;
    atomic_int written, heard; /* samples, and those that were not silent */
    sigset_t blocked;
} card;

static struct audio_sink *card_open(const struct audio_request *request, struct label *name,
                                    struct failure *failure)
{
    *name = label_of("Speaker");
    snprintf(failure->message, sizeof failure->message, "missing at try %d", card.tries);
    card.hdmi_port = request->hdmi_port;
    pthread_sigmask(SIG_BLOCK, NULL, &card.blocked);
    bool missing = card.missing;
    card.tries++;
    while (card.hung) {
        usleep(1000);
    }
    card.opens += !missing;
    return missing ? NULL : (struct audio_sink *)&card;
}

/* Like ALSA's null device, it never makes the writer wait. */
static bool card_write(struct audio_sink *sink, const int16_t *samples, int count)
{
    int heard = 0;
    (void)sink;
    for (int i = 0; i < count; i++) {
        heard += samples[i * CHANNELS] != 0;
    }
    card.heard += heard;
    card.written += count;
    return !card.missing;
}

static void card_close(struct audio_sink *sink)
{
    (void)sink;
    card.closes++;
}

static const struct audio_driver driver = {card_open, card_write, card_close};
static const struct sound_wish music = {"menu", false, 100, 100};
static const struct sound_wish paused = {"menu", true, 100, 100};
static const struct cues blip = {{{.name = "arcade.move", .strength = FULL_STRENGTH}}, 1};

static int start(void **state)
{
    card = (struct card){0};
    *state = sound_start(&driver, true);
    return *state == NULL;
}

static int stop(void **state)
{
    sound_stop(*state);
    return card.opens != card.closes;
}

TEST(no_driver_means_no_sound)
{
    struct sound *sound = sound_start(NULL, false);

    assert_null(sound);
    sound_set(sound, music);
    sound_play(sound, &blip);
    sound_stop(sound);
}

static void the_card_is_let_go_in_a_pause_and_taken_for_an_effect(void **state)
{
    sound_set(*state, music);
    WAIT_UNTIL(card.heard > 0)
    sound_set(*state, paused);
    WAIT_UNTIL(card.closes == 1)

    card.heard = 0;
    sound_play(*state, &blip);
    WAIT_UNTIL(card.heard > 0)
    assert_int_equal(card.opens, 2);
}

static void a_missing_or_vanished_card_is_tried_again_later(void **state)
{
    microseconds started = clock_now();

    card.missing = true;
    sound_set(*state, music);
    WAIT_UNTIL(card.tries > 0)
    card.missing = false;
    WAIT_UNTIL(card.heard > 0)
    assert_true(clock_now() - started > MICROSECONDS_PER_SECOND / 4);

    card.missing = true;
    WAIT_UNTIL(card.closes == 1)
    card.heard = 0;
    card.missing = false;
    WAIT_UNTIL(card.heard > 0)
}

static void a_silent_kiosk_hears_of_a_missing_card_and_its_return_once_each(void **state)
{
    static struct notices notices;

    card.missing = true;
    sound_set(*state, (struct sound_wish){.effects_volume = 100, .checking = true});
    WAIT_UNTIL(sound_report(*state, &notices))
    assert_string_equal(notices.lasting[TROUBLE_SOUND].brief.text, "No sound card opens");
    assert_string_equal(sound_describe(*state).text, "No sound card opens");
    WAIT_UNTIL(card.tries > 1)
    assert_false(sound_report(*state, &notices));

    card.missing = false;
    WAIT_UNTIL(sound_report(*state, &notices))
    assert_string_equal(notices.lasting[TROUBLE_SOUND].brief.text, "");
    assert_string_equal(sound_describe(*state).text, "Sound: Speaker");
    assert_int_equal(notices.count, 2);
    WAIT_UNTIL(card.closes == 1)
    assert_int_equal(card.heard, 0);
}

static void sound_moves_with_the_picture(void **state)
{
    sound_set(*state, music);
    WAIT_UNTIL(card.heard > 0)
    sound_route(*state, "", 2);
    WAIT_UNTIL(card.hdmi_port == 2)
    assert_int_equal(card.closes, 1);
}

static void cues_that_waited_for_a_slow_card_are_dropped(void **state)
{
    card.hung = true;
    sound_set(*state, paused);
    for (int i = 0; i < 1000; i++) {
        sound_play(*state, &blip);
    }
    microseconds cued = clock_now();
    WAIT_UNTIL(clock_now() - cued > MICROSECONDS_PER_SECOND / 3)
    card.hung = false;
    WAIT_UNTIL(card.written > SAMPLE_RATE / 10)
    assert_int_equal(card.heard, 0);
}

static void a_card_that_never_waits_is_not_flooded(void **state)
{
    microseconds started = clock_now();

    sound_set(*state, music);
    WAIT_UNTIL(card.written > SAMPLE_RATE * 3 / 4)
    assert_true(clock_now() - started > MICROSECONDS_PER_SECOND / 2);
}

static void the_thread_takes_no_signals_but_crashes(void **state)
{
    sigset_t ours;

    sound_set(*state, music);
    WAIT_UNTIL(card.tries > 0)
    assert_true(sigismember(&card.blocked, SIGTERM) && sigismember(&card.blocked, SIGWINCH));
    assert_false(sigismember(&card.blocked, SIGSEGV) || sigismember(&card.blocked, SIGABRT));
    pthread_sigmask(SIG_BLOCK, NULL, &ours);
    assert_false(sigismember(&ours, SIGTERM));
}

/* Last, as it leaves its thread behind. */
static void a_hung_card_holds_up_neither_play_nor_the_exit(void **state)
{
    assert_int_equal(start(state), 0);
    card.hung = true;
    sound_set(*state, music);
    WAIT_UNTIL(card.tries > 0)
    sound_play(*state, &blip);
    sound_stop(*state);
    assert_int_equal(card.opens, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_driver_means_no_sound),
        cmocka_unit_test_setup_teardown(the_card_is_let_go_in_a_pause_and_taken_for_an_effect,
                                        start, stop),
        cmocka_unit_test_setup_teardown(a_missing_or_vanished_card_is_tried_again_later, start,
                                        stop),
        cmocka_unit_test_setup_teardown(
            a_silent_kiosk_hears_of_a_missing_card_and_its_return_once_each, start, stop),
        cmocka_unit_test_setup_teardown(sound_moves_with_the_picture, start, stop),
        cmocka_unit_test_setup_teardown(cues_that_waited_for_a_slow_card_are_dropped, start, stop),
        cmocka_unit_test_setup_teardown(a_card_that_never_waits_is_not_flooded, start, stop),
        cmocka_unit_test_setup_teardown(the_thread_takes_no_signals_but_crashes, start, stop),
        cmocka_unit_test(a_hung_card_holds_up_neither_play_nor_the_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
