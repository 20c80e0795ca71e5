/* However absurd the screen, everything draws and takes touches. What would fail is a division by
 * zero or an assertion, and under the sanitizers an overflow or a stray write. */
#include "tests/unit/screen_rig.h"

#define LONGEST_SIDE 8192
#define MOST_PIXELS 300000
#define MOST_CELLS 30000
#define PLAYED_TICKS SECONDS(14)

static const int sides[] = {1, 2, 3, 5, 9, 24, 61, 241, 801, 7973, LONGEST_SIDE};

static void draw_and_touch(struct screen_plan plan)
{
    static struct ui before;
    screen_change(plan);
    before = arcade.ui;
    const struct viewport *view = &arcade_draw(&arcade)->view;
    assert_false(rect_is_empty(view->visible));
    assert_true(view->grain.x > 0 && view->grain.y > 0 && view->letter.x > 0 && view->letter.y > 0);
    send_touch(EVENT_TOUCH_DOWN, 1, percent_of_screen(20, 80));
    send_touch(EVENT_TOUCH_MOVE, 1, percent_of_screen(100, 0));
    pass_ticks(1);
    send_touch(EVENT_TOUCH_UP, 1, percent_of_screen(100, 0));
    arcade.ui = before;
}

static void draw_every_way(struct size size)
{
    struct screen_plan plan = {.size = size, .abilities = TOUCHSCREEN};
    for (plan.scale = 0; plan.scale <= SCALE_STRETCH; plan.scale++) {
        draw_and_touch(plan);
    }
    plan.blocks = (enum block_set)((size.w + size.h) % (BLOCKS_OCTANTS + 1));
    for (plan.kind = OF_CELLS; plan.kind <= OF_BLOCKS && size.w * size.h <= MOST_CELLS;
         plan.kind++) {
        draw_and_touch(plan);
    }
}

static void sweep(void)
{
    for (int i = 0; i < COUNT_OF(sides) * COUNT_OF(sides); i++) {
        struct size size = {sides[i % COUNT_OF(sides)], sides[i / COUNT_OF(sides)]};
        if (size.w * size.h <= SAMPLE(MOST_PIXELS)) {
            draw_every_way(size);
        }
    }
    draw_and_touch((struct screen_plan){{801, 241}, OF_CELLS, .abilities = TOUCHSCREEN});
    draw_and_touch((struct screen_plan){{801, 241}, OF_BLOCKS, .abilities = TOUCHSCREEN});
}

static void open_menu(int game, int players, bool cocktail)
{
    struct settings settings = settings_default();
    settings.game = game;
    settings.players = players;
    settings.cocktail = cocktail;
    screen_open((struct screen_plan){{800, 480}, .abilities = TOUCHSCREEN}, settings);
}

TEST(the_menu_draws_at_every_size)
{
    for (int game = 0; game < game_count; game++) {
        open_menu(game, 1, false);
        pass_ticks(PLAYED_TICKS);
        sweep();
    }
    screen_free();
}

/* Bots get far enough to show scores, pipes and robots. People bring their controls and hints. */
TEST(every_game_draws_at_every_size)
{
    for (int game = 0; game < game_count; game++) {
        for (int players = 0; players <= MAX_PLAYERS; players++) {
            open_menu(game, players, players == MAX_PLAYERS);
            start_game(game);
            pass_ticks(players == 0 ? PLAYED_TICKS : 1);
            sweep();
        }
        press_key(KEYCODE_ESCAPE);
        assert_true(arcade_is_paused(&arcade));
        sweep();
    }
    screen_free();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_menu_draws_at_every_size),
        cmocka_unit_test(every_game_draws_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
