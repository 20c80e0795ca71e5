/* Every screen's buttons, on real panels. */
#include <math.h>

#include "tests/unit/arcade_rig.h"

#define PANEL_DIAGONAL_MM (7 * 25.4)
#define SMALLEST_TARGET_MM 9

static void check_buttons(struct arcade *arcade, struct size panel)
{
    const struct layout *layout = arcade_lay_out(arcade);
    struct rect visible = layout->view.visible;
    double mm = PANEL_DIAGONAL_MM / hypot(visible.w, visible.h);
    int buttons = 0;
    for (const struct widget *at = layout->widget; at < layout->widget + layout->count; at++) {
        struct rect box = layout_stage_box(layout, at->grid);
        struct rect shown = rect_intersect(box, rect_inset(visible, -1, -1));
        bool whole = shown.w == box.w && shown.h == box.h;
        bool big_enough = at->press == NULL || int_min(box.w, box.h) * mm >= SMALLEST_TARGET_MM;
        if (!whole || !big_enough) {
            fail_msg("'%s' at %dx%d is %s", at->text.text, panel.w, panel.h,
                     whole ? "too small" : "cut off");
        }
        buttons += at->press != NULL;
    }
    assert_true(buttons > 0);
}

TEST(every_button_is_on_the_screen_and_nine_millimetres_across_at_seven_inches)
{
    static const struct size panels[] = {{800, 480}, {1024, 600}, {1280, 720}, {720, 1280},
                                         {480, 800}, {480, 320},  {320, 240},  {720, 720}};
    static const struct scene *const scenes[] = {&play_scene, &pause_scene,    &help_scene,
                                                 &end_scene,  &initials_scene, &scores_scene,
                                                 &menu_scene, &pin_scene,      &owner_scene};
    for (int panel = 0; panel < COUNT_OF(panels); panel++) {
        for (int game = 0; game < game_count; game++) {
            struct plan plan = {.game = games[game]};
            struct arcade *arcade = arcade_on_panel(panels[panel], settings_default(), plan);
            for (int scene = 0; scene < COUNT_OF(scenes); scene++) {
                arcade_go(arcade, scenes[scene]);
                check_buttons(arcade, panels[panel]);
            }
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
