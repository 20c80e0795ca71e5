/* A kiosk's screen asleep. The press that wakes it does nothing else. */
#include "arcade/arcade.h"

static void set_asleep(struct arcade *arcade, bool asleep)
{
    struct display *display = arcade->backend->display;
    arcade->asleep = asleep;
    if (display->ops->sleep != NULL) {
        display->ops->sleep(display, asleep);
    }
}

static void draw(const struct arcade *arcade, struct surface *surface)
{
    (void)arcade;
    surface_fill_rect(surface, surface->view.visible,
                      (struct paint){.colour = COLOUR_BLACK, .glyph = ' ', .paper = COLOUR_BLACK});
}

/* Not every screen can be powered down, so it is given time to show black first. */
static void tick(struct arcade *arcade, microseconds now)
{
    (void)now;
    if (arcade->scene_ticks >= MILLISECONDS(250)) {
        set_asleep(arcade, true);
    }
}

static bool take_event(struct arcade *arcade, const struct event *event)
{
    if (event_is_press(event)) {
        if (arcade->asleep) {
            set_asleep(arcade, false);
        }
        arcade_go(arcade, &menu_scene);
        arcade_ignore_presses(arcade);
    }
    return true;
}

const struct scene sleep_scene = {.name = "sleep", .event = take_event, .tick = tick, .draw = draw};
