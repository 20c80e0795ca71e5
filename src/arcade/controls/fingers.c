#include "arcade/controls/fingers.h"

#include <string.h>

/* In widths and heights of the screen. */
#define TREMBLE FIX_RATIO(3, 100)
#define STROKE FIX_RATIO(1, 12)

static int index_of(const struct fingers *fingers, int id)
{
    int index = 0;
    while (index < fingers->count && fingers->finger[index].id != id) {
        index++;
    }
    return index;
}

const struct finger *fingers_find(const struct fingers *fingers, int id)
{
    int index = index_of(fingers, id);
    return index < fingers->count ? &fingers->finger[index] : NULL;
}

static bool move(struct finger *finger, const struct event *event)
{
    finger->at = event->at;
    finger->dragged = finger->dragged || vec_distance(finger->at, finger->landed) > TREMBLE;
    if (vec_distance(finger->at, finger->rested) <= STROKE) {
        return false;
    }
    finger->rested = finger->at;
    finger->stroked_at = finger->stroked_at == NEVER ? event->time : finger->stroked_at;
    return true;
}

bool fingers_event(struct fingers *fingers, const struct event *event)
{
    int index = index_of(fingers, event->id);
    struct finger *finger = &fingers->finger[index];
    bool known = index < fingers->count;
    if (event->kind == EVENT_HIDDEN) {
        fingers->count = 0;
    } else if (event->kind == EVENT_TOUCH_DOWN && index < MAX_FINGERS) {
        *finger = (struct finger){.id = event->id,
                                  .at = event->at,
                                  .landed = event->at,
                                  .rested = event->at,
                                  .landed_at = event->time,
                                  .stroked_at = NEVER};
        fingers->count += !known;
        fingers->downs++;
    } else if (event->kind == EVENT_TOUCH_UP && known) {
        fingers->count--;
        memmove(finger, finger + 1, (size_t)(fingers->count - index) * sizeof *finger);
    } else if (event->kind == EVENT_TOUCH_MOVE && known) {
        return move(finger, event);
    }
    return false;
}
