#include "arcade/ui/navigation.h"

#include <limits.h>
#include <stddef.h>

static enum button fixed_meaning(int keycode)
{
    switch (keycode) {
    case KEYCODE_UP:
        return BUTTON_UP;
    case KEYCODE_DOWN:
        return BUTTON_DOWN;
    case KEYCODE_LEFT:
        return BUTTON_LEFT;
    case KEYCODE_RIGHT:
        return BUTTON_RIGHT;
    case KEYCODE_ENTER:
    case KEYCODE_SPACE:
        return BUTTON_ACTION;
    case KEYCODE_ESCAPE:
        return BUTTON_PAUSE;
    default:
        return BUTTON_COUNT;
    }
}

enum button navigation_button(const struct bindings *bindings, const struct event *event)
{
    if (event_is_key_press(event) && fixed_meaning(event->code) != BUTTON_COUNT) {
        return fixed_meaning(event->code);
    }
    if (event_is_key_press(event) && event->code == KEYCODE_SHIFT) {
        return BUTTON_COUNT; /* people hold it to type their initials */
    }
    struct binding binding;
    bool bound = event_is_press(event) && bindings_find(bindings, event, &binding);
    return bound ? binding.button : BUTTON_COUNT;
}

bool navigation_is_start(const struct bindings *bindings, const struct event *event)
{
    struct binding binding;
    bool is_pad = event->kind == EVENT_PAD_DOWN || event->kind == EVENT_PAD_UP;
    return bindings_find(bindings, event, &binding) && binding.button == BUTTON_PAUSE &&
           (is_pad || event->code == START_KEY);
}

const struct widget *navigation_at(const struct layout *layout, struct point stage)
{
    for (const struct widget *at = layout->widget; at < layout->widget + layout->count; at++) {
        if (widget_is_live(at) && rect_contains(layout_stage_box(layout, at->grid), stage)) {
            return at;
        }
    }
    return NULL;
}

static const struct widget *first_button(const struct layout *layout)
{
    for (const struct widget *at = layout->widget; at < layout->widget + layout->count; at++) {
        if (at->kind == WIDGET_BUTTON) {
            return at;
        }
    }
    return NULL;
}

const struct widget *navigation_focus(const struct layout *layout, int id)
{
    const struct widget *found = layout_find(layout, id);
    if (found != NULL && found->kind == WIDGET_BUTTON) {
        return found;
    }
    found = layout->is_guarded ? NULL : first_button(layout);
    for (const struct widget *at = layout->widget; at < layout->widget + layout->count; at++) {
        if (at->kind == WIDGET_BUTTON && at->preferred) {
            found = at;
        }
    }
    return found;
}

/* How far `to` is from `from` going that way; INT_MAX if it does not lie that way. */
static int distance(const struct widget *from, const struct widget *to, enum button way)
{
    /* Any button in the next row comes before any in the row after. */
    const int line_weight = 1000;
    int across = rect_centre(to->grid).x - rect_centre(from->grid).x;
    int down = to->grid.y - from->grid.y;
    bool is_sideways = way == BUTTON_LEFT || way == BUTTON_RIGHT;
    /* Coming to a set of choices, or passing through it, must not change the choice. */
    if (to->selects && !to->lit && !(is_sideways && from->selects)) {
        return INT_MAX;
    }
    if (is_sideways) {
        int sign = way == BUTTON_RIGHT ? 1 : -1;
        if (from->selects && to->selects) {
            return to - from == sign ? 0 : INT_MAX; /* a set reads on from row to row */
        }
        if (down == 0 && from->selects && way == BUTTON_LEFT && across > 0) {
            return line_weight - across; /* round to the row's far end, past the other choices */
        }
        return down == 0 && sign * across > 0 ? sign * across : INT_MAX;
    }
    int along = way == BUTTON_DOWN ? down : -down;
    return along > 0 ? along * line_weight + int_abs(across) : INT_MAX;
}

const struct widget *navigation_neighbour(const struct layout *layout, const struct widget *from,
                                          enum button way)
{
    if (from == NULL) {
        return first_button(layout);
    }
    const struct widget *nearest = NULL;
    int least = INT_MAX;
    for (int i = 0; i < layout->count; i++) {
        const struct widget *to = &layout->widget[i];
        int how_far = distance(from, to, way);
        if (to->kind == WIDGET_BUTTON && how_far < least) {
            nearest = to;
            least = how_far;
        }
    }
    return nearest;
}
