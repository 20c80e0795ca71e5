/* Working a screen's buttons by finger, mouse, keys or stick. */
#ifndef TTYCADE_ARCADE_UI_NAVIGATION_H
#define TTYCADE_ARCADE_UI_NAVIGATION_H

#include "arcade/controls/bindings.h"
#include "arcade/ui/layout.h"

/* The button that a press stands for in a menu, or BUTTON_COUNT. The arrows, Enter, Space and Esc
 * work however the keys are bound. BUTTON_JUMP and BUTTON_PAUSE mean "back". */
enum button navigation_button(const struct bindings *bindings, const struct event *event);
/* Whether it is a Start button, going down or up. Any other key that pauses only goes back. */
bool navigation_is_start(const struct bindings *bindings, const struct event *event);

/* These give NULL where there is no such widget. */
const struct widget *navigation_at(const struct layout *layout, struct point stage);
/* The button with this id, else the preferred one, else the first unless it is guarded. */
const struct widget *navigation_focus(const struct layout *layout, int id);
/* The nearest button that way; from NULL, the first. */
const struct widget *navigation_neighbour(const struct layout *layout, const struct widget *from,
                                          enum button way);

#endif
