#include "arcade/controls/fingers.h"

#include <string.h>

#define TREMBLE FIX_RATIO(3, 100)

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

bool fingers_event(struct fingers *fingers, const struct event *event)
{
    int index = index_of(fingers, event->id);
    struct finger *finger = &fingers->finger[index];
    bool known = index < fingers->count;
    if (event->kind == EVENT_HIDDEN) {
        fingers->count = 0;
    } else if (event->kind == EVENT_TOUCH_DOWN && index < MAX_FINGERS) {
        *finger = (struct finger){event->id, event->at, event->at};
        fingers->count += !known;
        fingers->downs++;
    } else if (event->kind == EVENT_TOUCH_UP && known) {
        fingers->count--;
        memmove(finger, finger + 1, (size_t)(fingers->count - index) * sizeof *finger);
    } else if (event->kind == EVENT_TOUCH_MOVE && known) {
        finger->at = event->at;
        if (vec_distance(finger->at, finger->rested) > TREMBLE) {
            finger->rested = finger->at;
            return true;
        }
    }
    return false;
}
