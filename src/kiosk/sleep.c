#include "kiosk/sleep.h"

/* Not every screen can be powered down, so it is given time to show black first. */
#define BLACK_TICKS MILLISECONDS(250)

static void set_asleep(struct ui *ui, bool asleep)
{
    struct display *display = ui->backend->display;
    if (ui->asleep != asleep && display->ops->sleep != NULL) {
        display->ops->sleep(display, asleep);
    }
    ui->asleep = asleep;
}

static void draw(const struct scene *scene, struct surface *surface)
{
    (void)scene;
    surface_fill_rect(surface, surface->view.visible,
                      (struct paint){.colour = COLOUR_BLACK, .glyph = ' ', .paper = COLOUR_BLACK});
}

static void tick(struct scene *scene, microseconds now)
{
    (void)now;
    set_asleep(scene->ui, scene->ticks >= BLACK_TICKS);
}

static bool take_event(struct scene *scene, const struct event *event)
{
    if (event_is_press(event)) {
        ui_ignore_presses(scene->ui);
        ui_go_home(scene->ui);
    }
    return true;
}

static void wake(struct scene *scene)
{
    set_asleep(scene->ui, false);
}

const struct scene_type sleep_scene = {
    .name = "sleep",
    .size = sizeof(struct scene),
    .event = take_event,
    .tick = tick,
    .close = wake,
    .draw = draw,
};

void sleep_open(struct ui *ui)
{
    scene_open(ui, &sleep_scene);
}
