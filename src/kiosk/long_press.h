/* The owner's way in: the pause button held down, or a finger held in a corner and then slid to the
 * middle. A palm holds a corner just as well, but it does not slide. */
#ifndef TTYCADE_KIOSK_LONG_PRESS_H
#define TTYCADE_KIOSK_LONG_PRESS_H

#include "arcade/controls/fingers.h"
#include "arcade/ui/ui.h"

struct long_press {
    bool button_is_down;
    int button_ticks;
    microseconds lapses; /* where keys have no release: unless it repeats by then */
    bool awaits_slide;
};

void long_press_event(struct long_press *hold, const struct ui *ui, const struct event *event);
/* True if the owner is asking to come in. */
bool long_press_tick(struct long_press *hold, const struct fingers *fingers, microseconds now);
/* Says when a corner has been held for long enough. */
void long_press_draw(const struct long_press *hold, struct surface *surface);

#endif
