#include "kiosk/owner/leave.h"

#include "arcade/scenes/dressing.h"

enum {
    ID_CANCEL = 1,
    ID_EXIT,
    ID_POWER_OFF,
    ID_REBOOT,
};

static void press(struct scene *scene, int id)
{
    static const int statuses[] = {[ID_POWER_OFF] = EXIT_POWER_OFF, [ID_REBOOT] = EXIT_REBOOT};
    if (id == ID_CANCEL) {
        scene_close(scene);
    } else {
        scene->ui->quit = true;
        scene->ui->exit_status = statuses[id];
    }
}

static void lay_out_cancel(struct layout *layout, struct rect grid)
{
    struct widget *cancel = layout_button(layout, grid, ID_CANCEL, "CANCEL");
    cancel->tint = &ramp_green;
    cancel->preferred = true;
    layout_centre(layout);
}

static void lay_out_exit(const struct scene *scene, struct layout *layout)
{
    (void)scene;
    layout_stack(layout, PANEL_LETTERS, true);
    layout_line(layout, "LEAVE THE ARCADE?", COLOUR_GOLD);
    layout_row(layout, 1);
    layout_line(layout, "It stays off until the next boot,", COLOUR_MIST);
    layout_line(layout, "or until you log in and type", COLOUR_MIST);
    layout_line(layout, "sudo systemctl start ttycade", COLOUR_AQUA);
    layout_row(layout, 1);
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 2), ID_EXIT, "LEAVE")->tint = &ramp_red;
    lay_out_cancel(layout, row_part(row, 1, 1, 2));
}

static void lay_out_power(const struct scene *scene, struct layout *layout)
{
    (void)scene;
    layout_stack(layout, PANEL_LETTERS, true);
    layout_line(layout, "SHUT DOWN OR RESTART?", COLOUR_GOLD);
    layout_row(layout, 1);
    layout_line(layout, "After shutting down, wait for the", COLOUR_MIST);
    layout_line(layout, "screen to go dark before unplugging.", COLOUR_MIST);
    layout_row(layout, 1);
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 3), ID_POWER_OFF, "SHUT DOWN")->tint = &ramp_red;
    layout_button(layout, row_part(row, 1, 1, 3), ID_REBOOT, "RESTART")->tint = &ramp_red;
    lay_out_cancel(layout, row_part(row, 2, 1, 3));
}

static const struct scene_type exit_scene = {
    .name = "owner-exit",
    .size = sizeof(struct scene),
    .back = ID_CANCEL,
    .press = press,
    .lay_out = lay_out_exit,
    .draw = dressing_draw_backdrop,
    .music = dressing_music,
};

static const struct scene_type power_scene = {
    .name = "owner-power",
    .size = sizeof(struct scene),
    .back = ID_CANCEL,
    .press = press,
    .lay_out = lay_out_power,
    .draw = dressing_draw_backdrop,
    .music = dressing_music,
};

/* In both, a bounce of the press that asked must not be taken for the answer. */
void owner_exit_open(struct ui *ui)
{
    scene_open(ui, &exit_scene);
    ui_ignore_presses(ui);
}

void owner_power_open(struct ui *ui)
{
    scene_open(ui, &power_scene);
    ui_ignore_presses(ui);
}
