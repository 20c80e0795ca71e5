/* Every screen's buttons, on real panels. */
#include <math.h>

#include "arcade/scenes/end.h"
#include "arcade/scenes/help.h"
#include "arcade/scenes/initials.h"
#include "arcade/scenes/modes.h"
#include "arcade/scenes/pause.h"
#include "arcade/scenes/table.h"
#include "kiosk/pin.h"
#include "tests/unit/arcade_rig.h"
#include "tests/unit/lan_rig.h"

#define PANEL_DIAGONAL_MM (7 * 25.4)
#define SMALLEST_TARGET_MM 9

static void check_buttons(struct arcade *arcade, struct size panel)
{
    const struct layout *layout = ui_lay_out(&arcade->ui);
    struct rect visible = layout->view.visible;
    double mm = PANEL_DIAGONAL_MM / hypot(visible.w, visible.h);
    int buttons = 0;
    for (const struct widget *at = layout->widget; at < layout->widget + layout->count; at++) {
        struct rect box = layout_stage_box(layout, at->grid);
        struct rect shown = rect_intersect(box, rect_inset(visible, -1, -1));
        bool whole = shown.w == box.w && shown.h == box.h;
        bool big_enough = at->id == NO_WIDGET || int_min(box.w, box.h) * mm >= SMALLEST_TARGET_MM;
        if (!whole || !big_enough) {
            fail_msg("'%s' at %dx%d is %s", at->text.text, panel.w, panel.h,
                     whole ? "too small" : "cut off");
        }
        buttons += at->id != NO_WIDGET;
    }
    assert_true(buttons > 0);
}

static void check_menus(struct arcade *arcade, int game, struct size panel)
{
    struct ui *ui = &arcade->ui;
    struct pin_lock lock = {0};
    struct owner_services services = {&arcade->preferences, &arcade->scoreboard};
    check_buttons(arcade, panel);
    modes_open(ui, &arcade->preferences, game);
    check_buttons(arcade, panel);
    pin_open(ui, &lock, services);
    check_buttons(arcade, panel);
    owner_open(ui, services);
    check_buttons(arcade, panel);
    ui_go_home(ui);
}

static void check_game(struct arcade *arcade, int game, struct size panel)
{
    struct ui *ui = &arcade->ui;
    play_open(ui, arcade_play_services(arcade), game);
    struct play *play = play_find(ui);
    check_buttons(arcade, panel);
    pause_open(ui, play, &arcade->preferences);
    check_buttons(arcade, panel);
    help_open(ui, &arcade->preferences, games[game], play_match(play)->variant,
              play_hint_context(play));
    check_buttons(arcade, panel);
    ui_go_home(ui);

    arcade->preferences.current.players = 0;
    play_open(ui, arcade_play_services(arcade), game);
    play = play_find(ui);
    while (!arcade_is_played_out(arcade)) {
        arcade_tick(arcade, 0);
    }
    check_buttons(arcade, panel);
    table_open(ui, &arcade->scoreboard, scoreboard_key(play_match(play)), play);
    check_buttons(arcade, panel);
    arcade->scoreboard.signer[0].recent_count = 1;
    initials_open(ui, play, &arcade->scoreboard);
    check_buttons(arcade, panel);
}

TEST(every_button_is_on_the_screen_and_nine_millimetres_across_at_seven_inches)
{
    static const struct size panels[] = {{800, 480}, {1024, 600}, {1280, 720}, {720, 1280},
                                         {480, 800}, {480, 320},  {320, 240},  {720, 720}};
    for (int panel = 0; panel < COUNT_OF(panels); panel++) {
        for (int game = 0; game < game_count; game++) {
            struct settings settings = settings_default();
            settings.game = game;
            struct arcade *arcade = arcade_on_panel(panels[panel], settings, "");
            check_menus(arcade, game, panels[panel]);
            lan_reset();
            lan_plug_in(&arcade->session, 0);
            check_buttons(arcade, panels[panel]); /* the menu, now with NETWORK */
            check_game(arcade, game, panels[panel]);
            arcade_discard(arcade);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_button_is_on_the_screen_and_nine_millimetres_across_at_seven_inches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
