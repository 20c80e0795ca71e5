#include "arcade/controls/repeats.h"

static enum stroke stroke_of(const struct repeats *last, const struct event *press)
{
    microseconds gap = press->time - last->time;
    if (press->kind != EVENT_KEY_TYPED || press->code != last->code || gap > LONGEST_REPEAT_DELAY) {
        return STROKE_NEW;
    }
    if (last->stroke == STROKE_NEW) {
        return STROKE_DOUBTFUL;
    }
    return last->stroke == STROKE_REPEAT || gap <= REPEAT_GAP ? STROKE_REPEAT : STROKE_NEW;
}

void repeats_note(struct repeats *repeats, const struct event *press)
{
    *repeats = (struct repeats){stroke_of(repeats, press), press->code, press->time};
}
