/* The driver against the real alsa-lib, with its file plugin for a card. */

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "backends/alsa/alsa.h"
#include "tests/unit/unit.h"

#define COUNT 5000 /* more than the buffer holds, and no multiple of a batch */

TEST(samples_arrive_in_order_on_both_channels)
{
    static int16_t samples[COUNT];
    static int16_t frames[COUNT + 1][2];
    FILE *file = tmpfile();
    char device[64];

    for (int i = 0; i < COUNT; i++) {
        samples[i] = (int16_t)(i - COUNT / 2);
    }
    assert_non_null(file);
    snprintf(device, sizeof device, "file:'/proc/self/fd/%d',raw", fileno(file));
    struct audio_sink *sink = alsa_driver.open(device);
    assert_non_null(sink);
    assert_true(alsa_driver.write(sink, samples, COUNT));
    alsa_driver.close(sink);

    assert_int_equal(fread(frames, sizeof *frames, COUNT + 1, file), COUNT);
    for (int i = 0; i < COUNT; i++) {
        assert_true(frames[i][0] == samples[i] && frames[i][1] == samples[i]);
    }
    fclose(file);
}

TEST(failures_print_nothing)
{
    static const int16_t silence[COUNT];
    FILE *errors = tmpfile();
    int saved = dup(STDERR_FILENO);

    assert_non_null(errors);
    dup2(fileno(errors), STDERR_FILENO);
    struct audio_sink *absent = alsa_driver.open("hw:CARD=NoSuchCard");
    struct audio_sink *unknown = alsa_driver.open("no such device");
    struct audio_sink *failing = alsa_driver.open("file:'/dev/full',raw");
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
