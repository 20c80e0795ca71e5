/* Where hockey puts its lamps, names and faces. */
#include <string.h>

#include "backends/raster/pixel_canvas.h"
#include "data/hockey.h"
#include "games/hockey/hockey.h"
#include "games/hockey/opponents.h"
#include "games/hockey/view.h"
#include "tests/unit/unit.h"

static struct hockey hockey;

static struct {
    int lit, dark;
    struct rect face, name; /* of the second seat */
} seen;

static void note_sprite(struct surface *surface, const struct sprite *sprite, struct point at,
                        struct sprite_style style)
{
    (void)style;
    bool shows = rect_contains(surface->view.visible, at);
    seen.lit += shows && sprite == &art_hockey_lamp_lit;
    seen.dark += shows && sprite == &art_hockey_lamp_dark;
    if (sprite == hockey_opponents[LEVEL_NORMAL].face[MOOD_PLAIN]) {
        seen.face = rect_around(at, sprite->pixels->size.w, sprite->pixels->size.h);
    }
}

static void note_text(struct surface *surface, struct point at, const char *text,
                      struct text_style style)
{
    if (strcmp(text, "BRICK") == 0) {
        seen.name = viewport_text_box(&surface->view, at, text, style);
    }
}

static void start_two_bots(void)
{
    hockey_game.start(&hockey, &(struct game_setup){.seed = 1, .level = LEVEL_NORMAL});
}

static void draw(struct size screen, int lines_for_banners)
{
    struct pixel_canvas canvas = {0};
    assert_true(pixel_canvas_init(&canvas, screen, SCALE_FIT));
    struct surface *surface = pixel_canvas_begin(&canvas, hockey_game.staging);
    struct surface_ops ops = *surface->ops;
    ops.sprite = note_sprite;
    ops.text = note_text;
    surface->ops = &ops;
    surface->view.visible.h -= viewport_lines(&surface->view, lines_for_banners);
    memset(&seen, 0, sizeof seen);
    hockey_draw(&hockey, &(struct game_view){0}, surface);
    pixel_canvas_free(&canvas);
}

TEST(there_is_a_lamp_for_every_goal_whichever_way_the_screen_stands)
{
    const struct size screens[] = {{800, 480}, {480, 800}, {240, 320}};
    start_two_bots();
    hockey.score[0] = 2;
    hockey.score[1] = 1;
    for (int i = 0; i < COUNT_OF(screens); i++) {
        draw(screens[i], 0);
        assert_int_equal(seen.lit, 3);
        assert_int_equal(seen.lit + seen.dark, MAX_PLAYERS * hockey.winning_score);
    }
}

TEST(a_name_keeps_clear_of_its_face_between_the_banners_of_attract_mode)
{
    start_two_bots();
    for (int lines = 0; lines <= 5; lines++) {
        draw((struct size){800, 480}, lines);
        assert_false(rect_is_empty(seen.name) || rect_is_empty(seen.face));
        assert_true(rect_right(seen.name) < seen.face.x);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_a_lamp_for_every_goal_whichever_way_the_screen_stands),
        cmocka_unit_test(a_name_keeps_clear_of_its_face_between_the_banners_of_attract_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
