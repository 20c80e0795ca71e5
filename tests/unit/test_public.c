/* Where buttons and panels lie over a game, and which way it faces. */
#include "core/rng.h"
#include "games/hockey/view.h"
#include "tests/unit/screen_rig.h"

#define STROKES SAMPLE(300)

static const struct size panels[] = {{240, 320}, {320, 240},  {480, 320},  {480, 800},
                                     {800, 480}, {720, 1280}, {1920, 1080}};

static void sit_down(struct size panel, int people, int seat, bool cocktail)
{
    struct settings settings = settings_default();
    settings.players = people;
    settings.seat = seat;
    settings.cocktail = cocktail;
    screen_open((struct screen_plan){panel, .abilities = TOUCHSCREEN}, settings);
}

static int first_game_with(enum touch_style style)
{
    int game = 0;
    while (games[game]->controls.touch != style) {
        game++;
        assert_true(game < game_count);
    }
    return game;
}

static const struct viewport *view_now(void)
{
    return &ui_lay_out(&arcade.ui)->view;
}

static struct vec on_screen(struct point stage)
{
    struct rect visible = view_now()->visible;
    return (struct vec){FIX_RATIO(stage.x - visible.x, visible.w),
                        FIX_RATIO(stage.y - visible.y, visible.h)};
}

/* Anywhere that a seat's mallet can be. A lone player also reaches over the line for the puck. */
static struct vec place_for_mallet(struct rng *rng, int seat, bool alone)
{
    int first_seat = arcade.preferences.current.seat;
    struct hockey_field field = hockey_fit_field(view_now(), first_seat, false);
    fix margin = MALLET_RADIUS + FIX(10);
    struct vec at = {.x = rng_between(rng, 0, CENTRE_X + (alone ? FIX(100) : -margin))};
    fix from_wall = at.x > CENTRE_X - margin ? margin : 0;
    at.y = rng_between(rng, from_wall, TABLE_WIDE - from_wall);
    return on_screen(hockey_field_point(&field, place_for(seat, at)));
}

/* Anywhere but the top of that player's picture. */
static struct vec place_for_thumb(struct rng *rng, bool is_far)
{
    bool is_split = viewport_is_split(view_now());
    struct vec at = {.x = rng_between(rng, 0, FIX_ONE)};
    at.y = rng_between(rng, is_split ? FIX_RATIO(2, 3) : FIX_ONE / 5, FIX_ONE);
    return is_split && is_far ? (struct vec){at.x, FIX_ONE - at.y} : at;
}

/* Half are taps. The others are dragged anywhere at all, over buttons too, and lifted there. */
static void play_wildly(int game, int people, int first_seat, struct rng *rng)
{
    start_listening(game);
    for (int stroke = 0; stroke < STROKES; stroke++) {
        int seat = (first_seat + stroke % people) % MAX_PLAYERS;
        struct vec at = games[game]->controls.touch == TOUCH_AIM
                            ? place_for_mallet(rng, seat, people == 1)
                            : place_for_thumb(rng, seat != first_seat);
        send_touch(EVENT_TOUCH_DOWN, 1, at);
        if (rng_chance(rng, 50)) {
            at.x = rng_between(rng, 0, FIX_ONE);
            at.y = rng_between(rng, 0, FIX_ONE) / rng_between(rng, 1, 20);
            send_touch(EVENT_TOUCH_MOVE, 1, at);
        }
        pass_ticks(2);
        send_touch(EVENT_TOUCH_UP, 1, at);
        pass_ticks(2);
        assert_true(is_playing());
        assert_int_equal(play_hint_context(play_find(&arcade.ui)).people, people);
    }
}

TEST(playing_fingers_never_pause_or_join)
{
    struct rng rng = rng_seeded(1);
    for (int i = 0; i < COUNT_OF(panels) * game_count; i++) {
        for (int way = 0; way < 8; way++) {
            int people = 1 + way % 2;
            int seat = way / 2 % 2;
            sit_down(panels[i / game_count], people, seat, way / 4 == 1);
            play_wildly(i % game_count, people, seat, &rng);
        }
    }
    screen_free();
}

TEST(a_tap_on_any_pause_button_pauses_without_a_flap)
{
    for (int i = 0; i < COUNT_OF(panels) * game_count * 2; i++) {
        sit_down(panels[i / game_count / 2], MAX_PLAYERS, 0, i % 2 == 1);
        start_listening(i / 2 % game_count);
        const struct layout *layout = ui_lay_out(&arcade.ui);
        struct vec at = layout_screen_position(layout, &layout->widget[layout->count - 1]);
        send_touch(EVENT_TOUCH_DOWN, 1, at);
        pass_ticks(1);
        assert_false(heard.player[0].action || heard.player[1].action);
        send_touch(EVENT_TOUCH_UP, 1, at);
        assert_true(arcade_is_paused(&arcade));
    }
    screen_free();
}

static void assert_goals_clear_of(struct rect box)
{
    const fix depth = FIX(44);
    struct hockey_field field = hockey_fit_field(view_now(), 0, false);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct vec back = place_for(seat, (struct vec){-depth, CENTRE_Y - GOAL_HALF_WIDTH});
        struct vec mouth = place_for(seat, (struct vec){0, CENTRE_Y + GOAL_HALF_WIDTH});
        assert_true(rect_is_empty(rect_intersect(hockey_field_box(&field, back, mouth), box)));
    }
}

TEST(no_panel_or_banner_reaches_a_goal)
{
    for (int i = 0; i < COUNT_OF(panels); i++) {
        sit_down(panels[i], 0, 0, false);
        start_game(first_game_with(TOUCH_AIM));
        const struct layout *layout = ui_lay_out(&arcade.ui);
        struct rect bottom_line = layout->view.visible;
        bottom_line.y += bottom_line.h - viewport_lines(&layout->view, 1);
        assert_goals_clear_of(bottom_line);
        press_key(KEYCODE_ESCAPE);
        assert_goals_clear_of(layout_frame_box(ui_lay_out(&arcade.ui)));
        press_key(KEYCODE_ESCAPE);
        while (is_playing()) {
            pass_ticks(1);
        }
        assert_false(rect_is_empty(layout_frame_box(ui_lay_out(&arcade.ui))));
        assert_goals_clear_of(layout_frame_box(layout));
    }
    screen_free();
}

static int turned_words;

static void count_turned_words(struct surface *surface, struct point at, const char *text,
                               struct text_style style)
{
    (void)surface, (void)at, (void)text;
    turned_words += style.quarter_turns != 0;
}

static void count_turned_picture(struct surface *surface)
{
    (void)surface;
    turned_words++;
}

static bool shows_anything_upside_down(void)
{
    static struct surface_ops ops;
    ops = *screen.pixels.surface.ops;
    ops.text = count_turned_words;
    ops.turn_round = count_turned_picture;
    screen.pixels.surface.ops = &ops;
    turned_words = 0;
    arcade_draw(&arcade);
    return turned_words > 0;
}

TEST(words_are_turned_only_for_someone_across_a_cocktail_table)
{
    for (int i = 0; i < COUNT_OF(panels) * game_count; i++) {
        for (int way = 0; way < 4; way++) {
            sit_down(panels[i / game_count], 1 + way % 2, 0, way / 2 == 1);
            start_game(i % game_count);
            assert_int_equal(shows_anything_upside_down(), way == 3);
        }
    }
    screen_free();
}

/* What the second player's stick does when it is pushed away from them. */
static struct point pushed_away(struct size panel, enum touch_style style, bool cocktail)
{
    sit_down(panel, MAX_PLAYERS, 0, cocktail);
    start_listening(first_game_with(style));
    send_key(EVENT_KEY_DOWN, KEYCODE_UP);
    pass_ticks(1);
    return (struct point){heard.player[1].move_x, heard.player[1].move_y};
}

TEST(the_far_players_stick_is_turned_with_them)
{
    const struct size wide = {800, 480};
    const struct size tall = {480, 800};
    assert_int_equal(pushed_away(tall, TOUCH_AIM, false).x, 1);
    assert_int_equal(pushed_away(tall, TOUCH_AIM, true).x, -1);
    assert_int_equal(pushed_away(wide, TOUCH_AIM, false).y, -1);
    assert_int_equal(pushed_away(wide, TOUCH_AIM, true).y, 1);
    /* In a picture of their own, away is up the street. */
    assert_int_equal(pushed_away(tall, TOUCH_STICK, true).y, -1);

    sit_down(tall, MAX_PLAYERS, 0, true);
    start_listening(first_game_with(TOUCH_STICK));
    send_touch(EVENT_TOUCH_DOWN, 1, percent_of_screen(85, 8));
    send_touch(EVENT_TOUCH_MOVE, 1, percent_of_screen(75, 8));
    tap_at(percent_of_screen(10, 8));
    pass_ticks(1);
    assert_true(heard.player[1].move_x == 1 && heard.player[1].action);
    assert_true(heard.player[0].move_x == 0 && !heard.player[0].action);
    screen_free();
}

TEST(a_race_is_left_and_right_on_a_wall_and_near_and_far_on_a_table)
{
    for (int i = 0; i < 2 * 4 * COUNT_OF(panels); i++) {
        bool cocktail = i % 2 == 1;
        bool right = i / 2 % 2 == 1;
        bool top = i / 4 % 2 == 1;
        sit_down(panels[i / 8], MAX_PLAYERS, 0, cocktail);
        start_listening(first_game_with(TOUCH_TAP));
        send_touch(EVENT_TOUCH_DOWN, 1, percent_of_screen(right ? 70 : 30, top ? 30 : 70));
        pass_ticks(1);
        int seat = cocktail ? top : right;
        assert_true(heard.player[seat].action && !heard.player[other_seat(seat)].action);
    }
    screen_free();
}

static int letter_in_screen_pixels(void)
{
    const struct viewport *view = view_now();
    return fix_round(fix_mul(view->letter.x, FIX_RATIO(screen.pixels.screen.w, view->visible.w)));
}

TEST(the_whole_street_shows_under_every_scale_with_text_as_large_as_in_the_menu)
{
    for (int i = 0; i < COUNT_OF(panels) * (SCALE_STRETCH + 1); i++) {
        struct screen_plan plan = {panels[i % COUNT_OF(panels)], .scale = i / COUNT_OF(panels)};
        screen_open(plan, settings_default());
        int in_menu = letter_in_screen_pixels();
        start_game(first_game_with(TOUCH_STICK));
        struct rect visible = view_now()->visible;
        assert_true(visible.x <= 0 && rect_right(visible) >= STAGE_LONG);
        if (plan.size.h > plan.size.w) {
            assert_int_equal(visible.w, STAGE_LONG);
            assert_int_equal(letter_in_screen_pixels(), in_menu);
        }
    }
    screen_free();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playing_fingers_never_pause_or_join),
        cmocka_unit_test(a_tap_on_any_pause_button_pauses_without_a_flap),
        cmocka_unit_test(no_panel_or_banner_reaches_a_goal),
        cmocka_unit_test(words_are_turned_only_for_someone_across_a_cocktail_table),
        cmocka_unit_test(the_far_players_stick_is_turned_with_them),
        cmocka_unit_test(a_race_is_left_and_right_on_a_wall_and_near_and_far_on_a_table),
        cmocka_unit_test(
            the_whole_street_shows_under_every_scale_with_text_as_large_as_in_the_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
