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
    struct binding binding;
    bool bound = event_is_press(event) && bindings_find(bindings, event, &binding);
    return bound ? binding.button : BUTTON_COUNT;
}

int navigation_at(const struct layout *layout, struct point stage)
{
    for (int i = 0; i < layout->count; i++) {
        const struct widget *widget = &layout->widget[i];
        if (widget->press != NULL && rect_contains(layout_stage_box(layout, widget->grid), stage)) {
            return i;
        }
    }
    return NO_WIDGET;
}

static bool is_button(const struct layout *layout, int index)
{
    return index >= 0 && index < layout->count && layout->widget[index].kind == WIDGET_BUTTON;
}

int navigation_focus(const struct layout *layout, int focus)
{
    if (is_button(layout, focus)) {
        return focus;
    }
    int found = NO_WIDGET;
    for (int i = 0; i < layout->count; i++) {
        if (is_button(layout, i) && (found == NO_WIDGET || layout->widget[i].preferred)) {
            found = i;
        }
    }
    return found;
}

/* How far `to` is from `from` going that way; INT_MAX if it does not lie that way. */
static int distance(struct rect from, const struct widget *to, enum button way)
{
    /* Any button in the next row comes before any in the row after. */
    const int line_weight = 1000;
    int across = rect_centre(to->grid).x - rect_centre(from).x;
    int down = to->grid.y - from.y;
    if (way == BUTTON_LEFT || way == BUTTON_RIGHT) {
        int along = way == BUTTON_RIGHT ? across : -across;
        return down == 0 && along > 0 ? along : INT_MAX;
    }
    int along = way == BUTTON_DOWN ? down : -down;
    /* Coming back to a set of choices must not change the choice. */
    int aside = to->selects && to->lit ? -1 : int_abs(across);
    return along > 0 ? along * line_weight + aside : INT_MAX;
}

int navigation_neighbour(const struct layout *layout, int from, enum button way)
{
    int nearest = NO_WIDGET;
    int least = INT_MAX;
    for (int i = 0; i < layout->count && from != NO_WIDGET; i++) {
        int how_far = distance(layout->widget[from].grid, &layout->widget[i], way);
        if (is_button(layout, i) && how_far < least) {
            nearest = i;
            least = how_far;
        }
    }
    return nearest;
}
