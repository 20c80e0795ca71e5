/* The pause panel. */
#include "arcade/arcade.h"

static void switch_music(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade->settings.music = !arcade->settings.music;
    arcade_chose(arcade, SETTING(music));
}

static void switch_effects(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade->settings.effects = !arcade->settings.effects;
    arcade_chose(arcade, SETTING(effects));
}

static void show_help(struct arcade *arcade, int unused)
{
    (void)unused;
    arcade_go(arcade, &help_scene);
}

static struct label switch_label(const char *name, bool on)
{
    struct label label = label_of(name);
    label_add(&label, on ? " ON" : " OFF");
    return label;
}

static void lay_out_switches(const struct arcade *arcade, struct layout *layout)
{
    struct label music = switch_label("MUSIC", arcade->settings.music);
    struct label effects = switch_label("EFFECTS", arcade->settings.effects);
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 2), music.text, switch_music, 0);
    layout_button(layout, row_part(row, 1, 1, 2), effects.text, switch_effects, 0);
}

static void lay_out(const struct arcade *arcade, struct layout *layout)
{
    layout_stack(layout, PANEL_LETTERS, true);
    layout_title(layout, "PAUSED", COLOUR_SKY);

    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 2), "RESUME", play_resume, 0)->tint = &ramp_green;
    layout_button(layout, row_part(row, 1, 1, 2), "RESTART", play_again, 0);
    if (!arcade->plan.mute) {
        lay_out_switches(arcade, layout);
    }
    row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 2), "HELP", show_help, 0);
    layout_button(layout, row_part(row, 1, 1, 2), "MENU", menu_open, 0);
    layout_centre(layout);
}

static void draw(const struct arcade *arcade, struct surface *surface)
{
    play_draw_dimmed(arcade, surface);
    menu_draw_hints(arcade, "resume", surface);
}

const struct scene pause_scene = {
    .back = play_resume,
    .staging = play_staging,
    .lay_out = lay_out,
    .draw = draw,
};
