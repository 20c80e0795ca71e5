/* cmocka, after the headers that it needs. */
#ifndef TTYCADE_TESTS_UNIT_H
#define TTYCADE_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **unused __attribute__((unused)))

/* How much of a long simulation to play: all of it, except under sanitizers or an emulator. */
#ifndef SAMPLE_PERCENT
#define SAMPLE_PERCENT 100
#endif
#define SAMPLE(count) ((count)*SAMPLE_PERCENT / 100)

/* Unlike assert_in_range, for signed values. */
#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        long long actual = (value);                                                                \
        if (actual < (long long)(low) || actual > (long long)(high)) {                             \
            fail_msg("%s is %lld, not from %lld to %lld", #value, actual, (long long)(low),        \
                     (long long)(high));                                                           \
        }                                                                                          \
    } while (0)

#endif
