/* A finger presses a widget by landing on it and soon lifting from it. So a palm that rests there
 * presses nothing, and nor does a finger that sets out from there. */
#ifndef TTYCADE_ARCADE_UI_TAPS_H
#define TTYCADE_ARCADE_UI_TAPS_H

#include "arcade/ui/scene.h"

#define MAX_TAPS 10

/* A contact that is on a widget, and may yet turn out to be a tap. */
struct tap {
    int finger;
    int widget; /* NO_WIDGET in a slot that is free */
    const struct scene_type *scene;
    struct rect box;
    microseconds lapses;
};

struct taps {
    struct tap tap[MAX_TAPS];
    struct tap last_press; /* by a finger or the mouse; its box is where a second would land */
};

void taps_begin(struct taps *taps, const struct scene *scene, const struct layout *layout,
                const struct widget *widget, const struct event *landing);
/* Takes any event. Returns the id of the scene's widget that it pressed, or NO_WIDGET. */
int taps_event(struct taps *taps, const struct scene *scene, const struct viewport *view,
               const struct event *event);
void taps_note_press(struct taps *taps, const struct scene *scene, const struct viewport *view,
                     int widget, struct vec at, microseconds time);
/* Whether a landing or click is the second of a pair, whose first has taken its widget away. */
bool taps_is_stray(const struct taps *taps, const struct scene *scene, const struct layout *layout,
                   const struct event *event);
/* The id of a widget that would be pressed if a finger lifted now, or NO_WIDGET. */
int taps_pending(const struct taps *taps, const struct scene *scene, microseconds now);

#endif
