/* The loop's use of the pacer, in simulated time, on a display that flips at its vertical blank. */
#ifndef TTYCADE_TESTS_DISPLAY_MODEL_H
#define TTYCADE_TESTS_DISPLAY_MODEL_H

#include "arcade/pacer.h"
#include "core/rng.h"

#define MOST_TICKS_A_FRAME 32

/* What is above `pacer` may be changed between frames. */
struct display_model {
    int millihertz;
    microseconds first_blank;
    microseconds notice; /* a frame that is handed over any later misses the blank */
    bool counts_no_blanks;
    int cost, cost_spread; /* a frame takes `cost` microseconds, give or take the spread */

    struct pacer pacer;
    struct rng rng;
    microseconds now;
    int64_t blank; /* of the latest flip, from 1 */
};

struct shown_frame {
    int ticks;
    microseconds due[MOST_TICKS_A_FRAME]; /* of each */
    microseconds flip;
    int refreshes; /* since the last frame */
};

static inline microseconds time_of_blank(const struct display_model *model, int64_t blank)
{
    return model->first_blank + (blank - 1) * 1000 * MICROSECONDS_PER_SECOND / model->millihertz;
}

static inline void take_due_ticks(struct display_model *model, struct shown_frame *frame)
{
    microseconds due = 0;
    while (frame->ticks < MOST_TICKS_A_FRAME && pacer_take(&model->pacer, model->now, &due)) {
        frame->due[frame->ticks++] = due;
    }
}

/* From one flip to the next. */
static inline struct shown_frame show_frame(struct display_model *model)
{
    struct shown_frame frame = {0};
    take_due_ticks(model, &frame);
    if (model->blank > 0) {
        pacer_note_flip(&model->pacer, model->now,
                        model->counts_no_blanks ? 0 : (unsigned)model->blank);
    }
    while (frame.ticks == 0 || pacer_has_time_for_next(&model->pacer)) {
        microseconds due = pacer_due(&model->pacer);
        model->now = due > model->now ? due : model->now;
        take_due_ticks(model, &frame);
    }
    microseconds presented = model->now + model->cost +
                             rng_between(&model->rng, -model->cost_spread, model->cost_spread);
    pacer_note_frame(&model->pacer, model->now, presented);
    do {
        frame.refreshes++;
        frame.flip = time_of_blank(model, ++model->blank);
    } while (frame.flip < presented + model->notice);
    model->now = frame.flip;
    return frame;
}

#endif
