#include "kiosk/long_press.h"

#include "arcade/ui/widgets.h"

#define HOLD_SECONDS 3
#define HOLD_TIME ((microseconds)HOLD_SECONDS * MICROSECONDS_PER_SECOND)
#define SLIDE_TIME ((microseconds)4 * MICROSECONDS_PER_SECOND)
/* In widths and heights of the screen. */
#define CORNER FIX_RATIO(15, 100)
#define MIDDLE_RADIUS FIX_RATIO(20, 100)

void long_press_event(struct long_press *hold, const struct ui *ui, const struct event *event)
{
    struct binding binding;
    if (ui->asleep || event->kind == EVENT_HIDDEN) {
        hold->button_is_down = false;
    } else if (bindings_find(ui->bindings, event, &binding) && binding.button == BUTTON_PAUSE) {
        bool is_typed = event->kind == EVENT_KEY_TYPED;
        hold->button_ticks = is_typed && hold->button_is_down ? hold->button_ticks : 0;
        hold->button_is_down = event_is_press(event);
        hold->lapses = is_typed ? event->time + LONGEST_REPEAT_DELAY : NEVER;
    }
}

static bool tick_button(struct long_press *hold, microseconds now)
{
    hold->button_is_down = hold->button_is_down && now < hold->lapses;
    if (!hold->button_is_down || ++hold->button_ticks < SECONDS(HOLD_SECONDS)) {
        return false;
    }
    hold->button_is_down = false;
    return true;
}

static bool is_in_corner(struct vec at)
{
    return int_min(at.x, FIX_ONE - at.x) < CORNER && int_min(at.y, FIX_ONE - at.y) < CORNER;
}

static bool has_just_held_a_corner(const struct finger *finger, microseconds now)
{
    microseconds held = finger->landed_at + HOLD_TIME;
    return is_in_corner(finger->landed) && finger->stroked_at >= held && now >= held &&
           now < held + SLIDE_TIME;
}

bool long_press_tick(struct long_press *hold, const struct fingers *fingers, microseconds now)
{
    const struct vec middle = {FIX_ONE / 2, FIX_ONE / 2};
    bool asks = tick_button(hold, now);
    hold->awaits_slide = false;
    for (int i = 0; i < fingers->count; i++) {
        if (has_just_held_a_corner(&fingers->finger[i], now)) {
            hold->awaits_slide = true;
            asks = asks || vec_distance(fingers->finger[i].at, middle) < MIDDLE_RADIUS;
        }
    }
    return asks;
}

void long_press_draw(const struct long_press *hold, struct surface *surface)
{
    if (hold->awaits_slide) {
        widgets_draw_banner(surface, -1, "OWNER? SLIDE TO THE MIDDLE", COLOUR_NAVY);
    }
}
