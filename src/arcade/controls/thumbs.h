/* One player's touch gamepad: an eight-way stick that appears under the thumb, and two buttons.
 * On a panel that feels only one finger, a drag is the stick and a tap is the action button. */
#ifndef TTYCADE_ARCADE_CONTROLS_THUMBS_H
#define TTYCADE_ARCADE_CONTROLS_THUMBS_H

#include "core/event.h"
#include "core/game.h"

/* The part of the screen that is this player's, and where things rest in it. */
struct thumbs_layout {
    struct rect zone;
    bool one_finger;
    int radius;
    struct point stick, action, jump;
};

struct thumbs {
    bool steering;
    bool dragged; /* until then the contact may be a palm, and gives way to one that drags */
    int finger;
    struct point centre, tip;
    int lit[BUTTON_COUNT]; /* ticks for which each button still looks pressed */
};

struct thumbs_layout thumbs_lay_out(const struct viewport *view, int player, int people,
                                    bool one_finger);
/* Returns the button that it pressed, or BUTTON_COUNT. */
enum button thumbs_land(struct thumbs *thumbs, const struct thumbs_layout *layout, int finger,
                        struct point at);
/* For a finger that has gone farther than a palm trembles. */
void thumbs_drag(struct thumbs *thumbs, const struct thumbs_layout *layout, int finger,
                 struct point landed, struct point at);
/* True if it had the stick. */
bool thumbs_lift(struct thumbs *thumbs, int finger);
struct point thumbs_tick(struct thumbs *thumbs, const struct thumbs_layout *layout);
void thumbs_draw(const struct thumbs *thumbs, const struct thumbs_layout *layout,
                 const struct control_scheme *scheme, int seat, struct surface *surface);

#endif
