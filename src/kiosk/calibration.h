/* Works out a touch calibration from taps on four targets. */
#ifndef TTYCADE_KIOSK_CALIBRATION_H
#define TTYCADE_KIOSK_CALIBRATION_H

#include "core/backend.h"

#define CALIBRATION_TARGETS 4

/* All places are in 0..1 of the upright picture, as the panel reports them uncalibrated. */
struct calibration_run {
    struct vec taps[CALIBRATION_TARGETS];
    int done;
    bool failed;         /* the last try did not add up */
    microseconds lifted; /* at the end of the last tap */

    /* The tap in progress is averaged, since resistive panels are noisy. */
    int finger;
    int samples;
    int64_t sum_x, sum_y;
};

struct vec calibration_target(int index);
/* False if no matrix takes the taps near their targets, as when one of them was a slip. */
bool calibration_solve(const struct vec taps[CALIBRATION_TARGETS], int quarter_turns,
                       struct calibration *result);

#endif
