#include "arcade/scenes/pause.h"

#include "arcade/scenes/dressing.h"
#include "arcade/scenes/help.h"
#include "arcade/scenes/options.h"
#include "arcade/scenes/play_link.h"

enum {
    ID_RESUME = 1,
    ID_RESTART,
    ID_MUSIC,
    ID_EFFECTS,
    ID_LOOK,
    ID_HELP,
    ID_OPTIONS,
    ID_ALONE,
    ID_OTHER_GAME,
    ID_MENU,
};

struct pause {
    struct scene scene;
    struct play *play;
    struct preferences *preferences;
};

static void press(struct scene *scene, int id)
{
    struct pause *pause = (struct pause *)scene;
    const struct match *match = play_match(pause->play);
    switch (id) {
    case ID_RESUME:
        play_resume(pause->play);
        break;
    case ID_RESTART:
        play_again(pause->play);
        break;
    case ID_MUSIC:
        options_flip(pause->preferences, SETTING(music));
        break;
    case ID_EFFECTS:
        options_flip(pause->preferences, SETTING(effects));
        break;
    case ID_LOOK:
        options_change_look(scene->ui, pause->preferences);
        break;
    case ID_HELP:
        help_open(scene->ui, pause->preferences, match->game, match->variant,
                  play_hint_context(pause->play));
        break;
    case ID_OPTIONS:
        options_open(scene->ui, pause->preferences);
        break;
    case ID_ALONE:
        play_on_alone(pause->play);
        break;
    case ID_OTHER_GAME:
        play_ask_for_other_game(pause->play);
        break;
    default:
        play_leave(pause->play);
        break;
    }
}

static void lay_out_switches(const struct settings *settings, struct layout *layout)
{
    struct label music = options_switch_label("MUSIC", settings->music);
    struct label effects = options_switch_label("EFFECTS", settings->effects);
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 2), ID_MUSIC, music.text);
    layout_button(layout, row_part(row, 1, 1, 2), ID_EFFECTS, effects.text);
}

static void lay_out(const struct scene *scene, struct layout *layout)
{
    const struct pause *pause = (const struct pause *)scene;
    layout_panel(layout, "PAUSED", COLOUR_SKY);
    const struct rollback *rollback = play_rollback(pause->play);
    if (rollback != NULL) {
        layout_line(layout, play_link_news(rollback, "a restart").text, COLOUR_YELLOW);
    }

    bool is_linked = play_remote(pause->play) != NULL;
    int parts = is_linked || play_hint_context(pause->play).people > 1 ? 3 : 2;
    struct rect row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, parts), ID_RESUME, "RESUME")->tint = &ramp_green;
    layout_button(layout, row_part(row, 1, 1, parts), ID_RESTART, "RESTART");
    if (is_linked) {
        layout_button(layout, row_part(row, 2, 1, parts), ID_OTHER_GAME, "GAMES");
    } else if (parts == 3) {
        layout_button(layout, row_part(row, 2, 1, parts), ID_ALONE, "PLAY SOLO");
    }
    if (!pause->preferences->muted) {
        lay_out_switches(&pause->preferences->current, layout);
    }
    if (options_has_looks(scene->ui)) {
        layout_button(layout, layout_button_row(layout), ID_LOOK,
                      options_look_label(&pause->preferences->current).text);
    }
    row = layout_button_row(layout);
    layout_button(layout, row_part(row, 0, 1, 3), ID_HELP, "HELP");
    layout_button(layout, row_part(row, 1, 1, 3), ID_OPTIONS, "OPTIONS");
    layout_button(layout, row_part(row, 2, 1, 3), ID_MENU, is_linked ? "LEAVE" : "MENU");
    layout_centre(layout);
}

static void draw(const struct scene *scene, struct surface *surface)
{
    dressing_draw_hints(scene, "resume", surface);
}

static const struct scene_type pause_scene = {
    .size = sizeof(struct pause),
    .is_panel = true,
    .pauses = true,
    .back = ID_RESUME,
    .press = press,
    .lay_out = lay_out,
    .draw = draw,
};

void pause_open(struct ui *ui, struct play *play, struct preferences *preferences)
{
    struct pause *pause = scene_open(ui, &pause_scene);
    pause->play = play;
    pause->preferences = preferences;
}
