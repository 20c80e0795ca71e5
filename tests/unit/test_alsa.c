/* The driver against the real alsa-lib, with its file plugin for a card. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "backends/alsa/alsa.h"
#include "core/fixed.h"
#include "system/failure.h"
#include "tests/unit/unit.h"

#define COUNT 5000 /* more than the buffer holds, and no multiple of a batch */

/* As the kernel names them, cutting the driver's name short. */
#define HEADPHONES                                                                                 \
    {                                                                                              \
        "Headphones", "bcm2835_headpho"                                                            \
    }
#define HDMI(id)                                                                                   \
    {                                                                                              \
        id, "vc4-hdmi"                                                                             \
    }
#define USB_SPEAKER                                                                                \
    {                                                                                              \
        "UACDemoV10", "USB-Audio"                                                                  \
    }
#define AMPLIFIER_HAT                                                                              \
    {                                                                                              \
        "sndrpihifiberry", "RPi-simple"                                                            \
    }

/* Cards as alsa-lib would set them up. The first HDMI socket takes only IEC958 subframes, and the
 * second has nothing on it. */
static const char machine[] =
    "pcm.card_vc4hdmi0 {\n"
    "  type plug\n"
    "  slave.pcm {\n"
    "    type iec958\n"
    "    slave.format IEC958_SUBFRAME_LE\n"
    "    slave.pcm { type file; file '/proc/self/fd/%d'; slave.pcm.type null }\n"
    "  }\n"
    "}\n"
    "pcm.card_Headphones.type null\n"
    "pcm.default.type null\n"
    "pcm.sysdefault {\n"
    "  @args [ CARD ]\n"
    "  @args.CARD.type string\n"
    "  type empty\n"
    "  slave.pcm { @func concat; strings [ card_ $CARD ] }\n"
    "}\n";

static struct failure failure;

static struct audio_sink *open_named(const char *device)
{
    struct label card;
    return alsa_driver.open(&(struct audio_request){.device = device}, &card, &failure);
}

TEST(cards_are_tried_in_the_order_that_they_are_likely_to_be_heard)
{
    static const struct {
        struct sound_cards cards;
        int hdmi_port;
        const char *order;
    } machines[] = {
        /* cards by number, hdmi_port, order */
        {{{HEADPHONES, HDMI("vc4hdmi")}, 2}, 1, "vc4hdmi Headphones "},
        {{{HEADPHONES, HDMI("vc4hdmi0"), HDMI("vc4hdmi1")}, 3}, 2, "vc4hdmi1 Headphones vc4hdmi0 "},
        {{{HEADPHONES, HDMI("vc4hdmi0"), USB_SPEAKER}, 3}, 1, "vc4hdmi0 UACDemoV10 Headphones "},
        {{{HDMI("vc4hdmi0"), HDMI("vc4hdmi1"), USB_SPEAKER}, 3},
         0,
         "UACDemoV10 vc4hdmi0 vc4hdmi1 "},
        {{{HEADPHONES, HDMI("vc4hdmi"), AMPLIFIER_HAT}, 3},
         0,
         "sndrpihifiberry Headphones vc4hdmi "},
        {{{HEADPHONES, {"b1", "bcm2835_hdmi"}}, 2}, 1, "b1 Headphones "},
    };
    for (int i = 0; i < COUNT_OF(machines); i++) {
        struct sound_cards cards = machines[i].cards;
        struct label order = {""};
        cards_sort(&cards, machines[i].hdmi_port);
        for (int j = 0; j < cards.count; j++) {
            label_add(&order, cards.card[j].id);
            label_add(&order, " ");
        }
        assert_string_equal(order.text, machines[i].order);
    }
}

/* Plays on whichever a Pi 4 gets, and returns its name. */
static struct label play_on_best(int hdmi_port, bool kiosk)
{
    static const int16_t silence[COUNT * CHANNELS];
    struct sound_cards cards = {{HEADPHONES, HDMI("vc4hdmi0"), HDMI("vc4hdmi1")}, 3};
    struct audio_request request = {.hdmi_port = hdmi_port, .kiosk = kiosk};
    struct label card;
    struct audio_sink *sink = alsa_open_best(cards, &request, &card, &failure);
    assert_non_null(sink);
    assert_true(alsa_driver.write(sink, silence, COUNT));
    alsa_driver.close(sink);
    return card;
}

/* Last, as it replaces alsa-lib's configuration. */
TEST(a_television_gets_iec958_and_a_card_that_does_not_open_is_passed_over)
{
    FILE *wire = tmpfile();
    FILE *configuration = tmpfile();
    char path[64];

    assert_true(wire && configuration);
    fprintf(configuration, machine, fileno(wire));
    fflush(configuration);
    snprintf(path, sizeof path, "/proc/self/fd/%d", fileno(configuration));
    setenv("ALSA_CONFIG_PATH", path, true);
    assert_null(open_named("plughw:7")); /* which also makes it read the configuration again */
    assert_non_null(strstr(failure.message, "plughw:7"));

    assert_string_equal(play_on_best(1, true).text, "vc4hdmi0");
    assert_int_equal(lseek(fileno(wire), 0, SEEK_END), sizeof(uint32_t) * 2 * COUNT);
    assert_string_equal(play_on_best(1, false).text, "vc4hdmi0");
    assert_string_equal(play_on_best(2, true).text, "Headphones");
    assert_string_equal(play_on_best(0, true).text, "Headphones");
    assert_string_equal(play_on_best(0, false).text, "default");
    fclose(wire);
    fclose(configuration);
}

TEST(samples_arrive_in_order_on_both_channels)
{
    static int16_t samples[COUNT * CHANNELS];
    static int16_t frames[COUNT + 1][CHANNELS];
    FILE *file = tmpfile();
    char device[64];

    for (int i = 0; i < COUNT * CHANNELS; i++) {
        samples[i] = (int16_t)(i - COUNT);
    }
    assert_non_null(file);
    snprintf(device, sizeof device, "file:'/proc/self/fd/%d',raw", fileno(file));
    struct audio_sink *sink = open_named(device);
    assert_non_null(sink);
    assert_true(alsa_driver.write(sink, samples, COUNT));
    alsa_driver.close(sink);

    assert_int_equal(fread(frames, sizeof *frames, COUNT + 1, file), COUNT);
    assert_memory_equal(frames, samples, sizeof samples);
    fclose(file);
}

TEST(failures_print_nothing)
{
    static const int16_t silence[COUNT * CHANNELS];
    FILE *errors = tmpfile();
    int saved = dup(STDERR_FILENO);

    assert_non_null(errors);
    dup2(fileno(errors), STDERR_FILENO);
    struct audio_sink *absent = open_named("hw:CARD=NoSuchCard");
    struct audio_sink *unknown = open_named("no such device");
    struct audio_sink *failing = open_named("file:'/dev/full',raw");
    bool written = failing && alsa_driver.write(failing, silence, COUNT);
    if (failing) {
        alsa_driver.close(failing);
    }
    dup2(saved, STDERR_FILENO);
    close(saved);

    assert_true(!absent && !unknown && failing && !written);
    assert_int_equal(lseek(fileno(errors), 0, SEEK_END), 0);
    fclose(errors);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_arrive_in_order_on_both_channels),
        cmocka_unit_test(failures_print_nothing),
        cmocka_unit_test(cards_are_tried_in_the_order_that_they_are_likely_to_be_heard),
        cmocka_unit_test(a_television_gets_iec958_and_a_card_that_does_not_open_is_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
