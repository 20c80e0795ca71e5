#include "arcade/scenes/dressing.h"

#include "arcade/controls/hints.h"
#include "arcade/ui/backdrop.h"
#include "arcade/ui/widgets.h"

void dressing_draw_backdrop(const struct scene *scene, struct surface *surface)
{
    backdrop_draw(surface, scene->ticks);
}

const char *dressing_music(const struct scene *scene)
{
    (void)scene;
    return "menu";
}

void dressing_ask_for_quiet(struct surface *surface)
{
    widgets_draw_banner(surface, -1, "Stop pressing for a moment to go on", COLOUR_NAVY);
}

void dressing_draw_hints(const struct scene *scene, const char *escape, struct surface *surface)
{
    const struct ui *ui = scene->ui;
    if (ui->layout.framed && rect_bottom(ui->layout.stack) + 1 >= ui->layout.screen.h) {
        return; /* the panel's frame needs their line */
    }
    struct hints hints = {0};
    if (ui->device.kind == DEVICE_PAD) {
        bool starts =
            scene->type->start != NO_WIDGET && layout_find(&ui->layout, scene->type->start) != NULL;
        hints_add(&hints, starts ? "play" : escape, "START");
        hints_add(&hints, "press", "button 1");
        bool goes_back = scene->type->back != NO_WIDGET && !ui->layout.is_guarded;
        hints_add(&hints, goes_back ? "back" : NULL, "button 2");
        hints_add(&hints, "choose", "stick");
    } else if (ui->device.kind != DEVICE_TOUCH) {
        hints_add(&hints, "choose", "ARROWS");
        hints_add(&hints, "press", "ENTER");
        hints_add(&hints, escape, "ESC");
        if (!ui->locked) {
            hints_add_quit(&hints, ui->bindings, ui_abilities(ui).keycaps);
        }
    }
    hints_draw(&hints, surface);
}
