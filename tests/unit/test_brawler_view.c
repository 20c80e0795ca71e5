/* What the brawler looks like on the real canvases, where that bears on play. */
#include "arcade/controls/thumbs.h"
#include "backends/raster/cell_canvas.h"
#include "backends/raster/pixel_canvas.h"
#include "data/brawler/gear.h"
#include "games/brawler/poses.h"
#include "games/brawler/scenery.h"
#include "games/brawler/view.h"
#include "tests/unit/brawler_ring.h"

static const struct size screens[] = {{800, 480}, {1024, 600}, {1920, 1080}, {720, 1280},
                                      {480, 320}, {320, 240},  {320, 480},   {2560, 720}};

static struct brawl brawl;
static struct fighter *const hero = &brawl.fighter[0];

/* Where the text starts on a terminal of that size, or (-1, -1). */
static struct point find_text(const char *text, struct size size, struct game_view view)
{
    struct cell_canvas canvas = {0};
    struct point found = {-1, -1};
    assert_true(cell_canvas_resize(&canvas, size));
    brawler_game.draw(&brawl, &view, cell_canvas_begin(&canvas, brawler_game.staging));
    for (int start = 0; start + (int)strlen(text) <= size.w * size.h; start++) {
        int matched = 0;
        while (text[matched] != '\0' && canvas.cells[start + matched].glyph == text[matched]) {
            matched++;
        }
        if (text[matched] == '\0') {
            found = (struct point){start % size.w, start / size.w};
        }
    }
    cell_canvas_free(&canvas);
    return found;
}

static struct point find_at_80_by_24(const char *text)
{
    return find_text(text, (struct size){80, 24}, (struct game_view){0});
}

static struct fighter posed(enum kind kind, enum fighter_state state, int ticks)
{
    struct fighter fighter = brawler_new_fighter(kind, 0, 0);
    fighter.state = state;
    fighter.move = TUNING.kind[kind].attack;
    fighter.ticks = ticks;
    return fighter;
}

static const struct sprite *pose_after(enum kind kind, enum fighter_state state, int ticks)
{
    struct fighter fighter = posed(kind, state, ticks);
    return brawler_pose_of(&fighter);
}

static int count_frames(enum kind kind, enum fighter_state state)
{
    const struct sprite *seen[SECONDS(1)];
    int count = 0;
    for (int tick = 0; tick < SECONDS(1); tick++) {
        seen[count] = pose_after(kind, state, tick);
        int first = 0;
        while (seen[first] != seen[count]) {
            first++;
        }
        count += first == count;
    }
    return count;
}

TEST(every_state_is_animated)
{
    /* A fall ends in one more frame, lying down. */
    static const struct {
        enum fighter_state state;
        int hero, robot;
    } frames[] = {{STATE_IDLE, 6, 5},
                  {STATE_WALK, 8, 6},
                  {STATE_STRIKE, 3, 5},
                  {STATE_HURT, 3, 3},
                  {STATE_FALL, 4, 4}};
    for (enum kind kind = KIND_HERO; kind < KIND_COUNT; kind++) {
        for (int i = 0; i < COUNT_OF(frames); i++) {
            bool has_three =
                frames[i].state == STATE_STRIKE && (kind == KIND_TOW || kind == KIND_CAPTAIN);
            assert_int_equal(count_frames(kind, frames[i].state),
                             kind < FIRST_ROBOT || has_three ? frames[i].hero : frames[i].robot);
        }
    }
}

TEST(the_fallen_blink_ten_times_in_two_seconds_and_go)
{
    brawl = new_ring(1, LEVEL_EASY);
    struct fighter *robot = add_dummy(&brawl, 50, 0);
    robot->health = 20;
    play_until(&brawl, PUNCH, robot, STATE_OUT);
    int blinks = 0;
    for (int tick = 0; tick < SECONDS(2); tick++) {
        bool was_shown = brawler_pose_of(robot) != NULL;
        assert_int_equal(robot->state, STATE_OUT);
        play(&brawl, NOTHING);
        blinks += was_shown && brawler_pose_of(robot) == NULL;
    }
    assert_int_equal(blinks, 10);
    assert_int_equal(robot->state, STATE_ABSENT);
}

static bool look_alike(const struct picture *a, const struct picture *b)
{
    return a->size.w == b->size.w && a->size.h == b->size.h &&
           memcmp(a->glyphs, b->glyphs, (size_t)a->size.w * (size_t)a->size.h) == 0;
}

static void assert_legible_without_colour(int size)
{
    static const enum fighter_state states[] = {STATE_IDLE, STATE_WALK, STATE_STRIKE,
                                                STATE_HURT, STATE_DOWN, STATE_WINDUP};
    const struct picture *seen[KIND_COUNT * COUNT_OF(states)];
    int count = 0;
    for (enum kind kind = KIND_HERO; kind < KIND_COUNT; kind++) {
        for (int i = 0; i < COUNT_OF(states) - (kind < FIRST_ROBOT); i++) {
            const struct picture *cells = pose_after(kind, states[i], 4)->cells + size;
            size_t area = (size_t)cells->size.w * (size_t)cells->size.h;
            assert_true(kind >= FIRST_BOSS ||
                        (memchr(cells->glyphs, '!', area) != NULL) == (states[i] == STATE_WINDUP));
            for (int other = 0; other < count; other++) {
                assert_false(look_alike(cells, seen[other]));
            }
            seen[count++] = cells;
        }
    }
}

TEST(without_colour_kinds_and_states_differ_and_only_a_wind_up_has_its_mark)
{
    assert_legible_without_colour(0);
    assert_legible_without_colour(1);
}

TEST(each_lane_is_a_row_at_80_by_24_and_facing_shows)
{
    brawl = new_ring(1, LEVEL_EASY);
    for (int lane = 0; lane < LANES; lane++) {
        *hero = brawler_new_fighter(KIND_HERO, FIX(RING_CENTRE), lane);
        assert_int_equal(find_at_80_by_24("~( o_o)").y, 12 + lane);
        hero->facing = -1;
        assert_int_equal(find_at_80_by_24("(o_o )~").y, 12 + lane);
    }
}

TEST(lower_on_screen_is_drawn_in_front)
{
    for (int lanes = -1; lanes <= 1; lanes += 2) {
        brawl = new_ring(1, LEVEL_EASY);
        add_dummy(&brawl, 0, lanes);
        assert_int_equal(find_at_80_by_24("/##::#\\").y >= 0, lanes < 0);
    }
}

TEST(the_smallest_terminal_keeps_the_hero_in_view)
{
    for (int way = -1; way <= 1; way += 2) {
        brawl = new_ring(1, LEVEL_EASY);
        play_for(&brawl, WALK(way, way), SECONDS(3));
        struct size smallest = {MIN_COLUMNS, MIN_ROWS};
        assert_true(find_text("\\|/", smallest, (struct game_view){0}).y >= 0);
        assert_true(find_text(way > 0 ? "( o_o)" : "(o_o )", smallest, (struct game_view){0}).y >
                    1);
    }
}

static const struct size large_terminals[] = {{160, 48}, {200, 56}, {240, 67}};

/* The cells that change when the fighter steps on to the bare floor, not counting blanks. */
static struct rect cells_of(struct fighter *fighter, struct size size)
{
    struct cell_canvas with = {0};
    struct cell_canvas without = {0};
    struct game_view view = {.preview = true};
    enum fighter_state state = fighter->state;
    assert_true(cell_canvas_resize(&with, size) && cell_canvas_resize(&without, size));
    fighter->state = STATE_ABSENT;
    brawler_game.draw(&brawl, &view, cell_canvas_begin(&without, brawler_game.staging));
    fighter->state = state;
    brawler_game.draw(&brawl, &view, cell_canvas_begin(&with, brawler_game.staging));
    struct point first = {size.w, size.h};
    struct point last = {0, 0};
    for (int i = 0; i < size.w * size.h; i++) {
        if (with.cells[i].glyph != ' ' && with.cells[i].glyph != without.cells[i].glyph) {
            first = (struct point){int_min(first.x, i % size.w), int_min(first.y, i / size.w)};
            last = (struct point){int_max(last.x, i % size.w), i / size.w};
        }
    }
    cell_canvas_free(&with);
    cell_canvas_free(&without);
    return (struct rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

static struct viewport viewport_of(struct size size)
{
    struct cell_canvas canvas = {0};
    assert_true(cell_canvas_resize(&canvas, size));
    struct viewport view = cell_canvas_begin(&canvas, brawler_game.staging)->view;
    cell_canvas_free(&canvas);
    return view;
}

TEST(the_fight_fills_a_large_terminal)
{
    for (int i = 0; i < 2; i++) {
        struct rect visible = viewport_of(large_terminals[i]).visible;
        struct rect shown = rect_intersect(visible, (struct rect){0, 0, STAGE_LONG, STAGE_SHORT});
        assert_int_equal(shown.w, STAGE_LONG);
        assert_between(100 * shown.w * shown.h / (visible.w * visible.h), 80, 100);
    }
}

/* Whatever it has to spare is too little for the fences, or for an empty sky. */
TEST(the_fight_fills_every_middling_terminal)
{
    for (int columns = 100; columns <= 140; columns++) {
        struct size size = {columns, 30 + (columns - 100) / 4};
        struct rect visible = viewport_of(size).visible;
        assert_between(visible.w, STAGE_LONG * 9 / 10, STAGE_LONG * 6 / 5 - 1);
        assert_between(visible.h, STAGE_SHORT * 5 / 6, STAGE_SHORT * 6 / 5);
    }
}

static int red_dots_at(struct size size)
{
    struct cell_canvas canvas = {0};
    int dots = 0;
    assert_true(cell_canvas_resize(&canvas, size));
    brawler_game.draw(&brawl, &(struct game_view){0},
                      cell_canvas_begin(&canvas, brawler_game.staging));
    for (int i = 0; i < size.w * size.h; i++) {
        dots += canvas.cells[i].glyph == ':' && canvas.cells[i].ink == COLOUR_RED;
    }
    cell_canvas_free(&canvas);
    return dots;
}

TEST(a_wide_terminal_shows_a_fence_only_to_a_hero_who_has_walked_up_to_it)
{
    const struct size wide = {140, 30};
    for (int way = -1; way <= 1; way += 2) {
        brawl = new_ring(1, LEVEL_EASY);
        assert_int_equal(red_dots_at(wide), 0);
        play_for(&brawl, WALK(way, 0), SECONDS(3));
        assert_between(red_dots_at(wide), 3, wide.h);
    }
}

TEST(the_hero_stays_whole_in_a_middling_terminal)
{
    static const struct size sizes[] = {{96, 28}, {100, 30}, {120, 34}, {140, 40}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        for (int way = -1; way <= 1; way += 2) {
            brawl = new_ring(1, LEVEL_EASY);
            play_for(&brawl, WALK(way, way), SECONDS(3));
            struct rect drawn = cells_of(hero, sizes[i]);
            assert_between(drawn.x + drawn.w / 2, drawn.w / 3, sizes[i].w - drawn.w / 3);
            assert_between(drawn.y, 2, sizes[i].h - drawn.h);
            assert_true(drawn.h * 6 >= sizes[i].h);
        }
    }
}

TEST(large_fighters_are_as_tall_as_what_collides)
{
    for (int i = 0; i < COUNT_OF(large_terminals); i++) {
        int row = fix_round(viewport_of(large_terminals[i]).grain.y);
        for (enum kind kind = KIND_HERO; kind < KIND_COUNT; kind++) {
            brawl = new_ring(1, LEVEL_EASY);
            *hero = brawler_new_fighter(kind, FIX(RING_CENTRE), LANES - 1);
            int drawn = cells_of(hero, large_terminals[i]).h * row;
            assert_between(100 * drawn / PIXELS(TUNING.kind[kind].body.h), 80, 125);
        }
    }
}

TEST(a_large_fist_reaches_as_far_as_its_blow)
{
    const int full_reach_ticks = 4;
    for (int i = 0; i < COUNT_OF(large_terminals); i++) {
        brawl = new_ring(1, LEVEL_EASY);
        *hero = brawler_new_fighter(KIND_HERO, FIX(RING_CENTRE), LANES - 1);
        hero->state = STATE_STRIKE;
        hero->move = MOVE_JAB;
        hero->ticks = full_reach_ticks;
        int right = rect_right(cells_of(hero, large_terminals[i]));
        hero->facing = -1;
        int span = right - cells_of(hero, large_terminals[i]).x;
        int drawn = fix_round(span * viewport_of(large_terminals[i]).grain.x / 2);
        assert_between(100 * drawn / PIXELS(TUNING.move[MOVE_JAB].box.w), 100, 160);
    }
}

static void assert_drawn_large(const struct sprite *sprite)
{
    if (sprite != NULL) {
        assert_true(sprite->cell_sizes > 1);
        assert_int_equal(sprite->cells[1].zoom, 200);
    }
}

TEST(every_pose_and_all_scenery_have_a_large_size)
{
    for (brawl = new_brawl(1, LEVEL_HARD, 0); !brawler_is_over(&brawl); play(&brawl, NOTHING)) {
        for (int i = 0; i < MAX_FIGHTERS; i++) {
            assert_drawn_large(brawler_pose_of(&brawl.fighter[i]));
        }
    }
    for (int street = 0; street < STREETS; street++) {
        const struct scenery *scenery = &brawler_sceneries[street];
        assert_drawn_large(scenery->orb);
        for (int i = 0; i < MAX_LAYERS; i++) {
            assert_drawn_large(scenery->layers[i].material);
        }
        for (int i = 0; i < LEGEND_SIZE; i++) {
            assert_drawn_large(scenery->legend[i].art);
            assert_drawn_large(scenery->legend[i].flicker);
        }
    }
}

TEST(the_screen_says_how_to_answer_an_attack_until_it_has_been_answered)
{
    static const struct {
        enum move move;
        const char *advice;
    } attacks[] = {
        {MOVE_SLAM, "JUMP!"}, {MOVE_HAMMER, "BACK AWAY!"}, {MOVE_CHARGE, "STEP UP OR DOWN!"}};
    for (int i = 0; i < COUNT_OF(attacks); i++) {
        brawl = new_ring(1, LEVEL_EXPERT);
        struct fighter *boss = add_robot(&brawl, KIND_BARON, 80, 0);
        assert_true(find_at_80_by_24(attacks[i].advice).y < 0);
        wind_up(&brawl, boss, attacks[i].move);
        assert_true(find_at_80_by_24(attacks[i].advice).y >= 0);
        brawl.dodged = 1U << attacks[i].move;
        assert_true(find_at_80_by_24(attacks[i].advice).y < 0);
    }
}

TEST(in_any_crowd_the_heros_face_shows_with_a_blank_on_each_side)
{
    struct rng rng = rng_seeded(1);
    for (int crowd = 0; crowd < SAMPLE(200); crowd++) {
        brawl = new_ring(1, LEVEL_EASY);
        hero->at.x += FIX(rng_between(&rng, 0, 20));
        for (int i = 0; i < MAX_WAVE_ROBOTS; i++) {
            enum kind kind = (enum kind)rng_between(&rng, FIRST_ROBOT, FIRST_BOSS - 1);
            int ahead = rng_between(&rng, -70, 70);
            add_robot(&brawl, kind, ahead, rng_between(&rng, -3, 3));
        }
        assert_true(find_at_80_by_24(" ~~( o_o) ").y >= 0);
    }
}

TEST(the_three_tells_differ_in_shape_and_stay_in_a_low_window)
{
    static const enum move moves[] = {MOVE_SLAM, MOVE_HAMMER, MOVE_CHARGE};
    const struct sprite *signs[] = {&art_brawler_tell_jump_0, &art_brawler_tell_back_0,
                                    &art_brawler_tell_dodge_0};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        char row[LABEL_CAPACITY] = {0};
        const struct picture *cells = signs[i]->cells;
        memcpy(row, cells->glyphs, (size_t)cells->size.w);
        assert_false(look_alike(cells, signs[(i + 1) % COUNT_OF(moves)]->cells));
        brawl = new_ring(1, LEVEL_EASY);
        wind_up(&brawl, add_robot(&brawl, KIND_BARON, 80, -3), moves[i]);
        for (int preview = 0; preview <= 1; preview++) {
            struct game_view view = {.preview = preview};
            assert_true(find_text(row, (struct size){MIN_COLUMNS, MIN_ROWS}, view).y >= 0);
        }
    }
}

static int lowest_row_of_the_hero(struct pixel_canvas *canvas)
{
    static uint8_t without[3 * STAGE_LONG * STAGE_LONG];
    struct game_view view = {.thumb_strip = true};
    struct size dots = canvas->projection.dots;
    int last = dots.w * dots.h - 1;
    assert_true(last < (int)sizeof without);
    hero->state = STATE_ABSENT;
    brawler_game.draw(&brawl, &view, &canvas->surface);
    memcpy(without, canvas->pixels, (size_t)last + 1);
    hero->state = STATE_IDLE;
    brawler_game.draw(&brawl, &view, &canvas->surface);
    while (last > 0 && canvas->pixels[last] == without[last]) {
        last--;
    }
    return last / dots.w;
}

static bool shows_at(const struct pixel_canvas *canvas, const struct picture *picture, int start)
{
    for (int i = 0; i < picture->size.w * picture->size.h; i++) {
        int at = start + i / picture->size.w * canvas->projection.dots.w + i % picture->size.w;
        uint8_t colour = (uint8_t)picture->colours[i];
        if (colour != COLOUR_CLEAR && colour != canvas->pixels[at]) {
            return false;
        }
    }
    return true;
}

static bool shows_whole(const struct pixel_canvas *canvas, const struct picture *picture)
{
    struct size dots = canvas->projection.dots;
    for (int start = 0; start < dots.w * (dots.h - picture->size.h); start++) {
        if (shows_at(canvas, picture, start)) {
            return true;
        }
    }
    return false;
}

TEST(the_scores_hide_no_part_of_a_tell_on_a_low_screen)
{
    /* On these the art is not resampled, so the sign can be found pixel for pixel. */
    static const struct size low[] = {{800, 480}, {1024, 600}, {1920, 1080}, {2560, 720}};
    for (int kind = FIRST_BOSS; kind < KIND_COUNT; kind++) {
        brawl = new_ring(1, LEVEL_EASY);
        wind_up(&brawl, add_robot(&brawl, (enum kind)kind, 80, -MIDDLE_LANE), MOVE_CHARGE);
        for (int i = 0; i < COUNT_OF(low); i++) {
            struct pixel_canvas canvas;
            assert_true(pixel_canvas_init(&canvas, low[i], SCALE_FIT));
            brawler_game.draw(&brawl, &(struct game_view){.thumb_strip = true, .calm = true},
                              pixel_canvas_begin(&canvas, brawler_game.staging));
            assert_true(shows_whole(&canvas, art_brawler_tell_dodge_0.pixels));
            pixel_canvas_free(&canvas);
        }
    }
}

TEST(touch_controls_rest_below_the_nearest_lane)
{
    brawl = new_ring(1, LEVEL_EASY);
    *hero = brawler_new_fighter(KIND_HERO, FIX(RING_CENTRE), LANES - 1);
    for (int i = 0; i < COUNT_OF(screens); i++) {
        struct pixel_canvas canvas;
        assert_true(pixel_canvas_init(&canvas, screens[i], SCALE_FIT));
        const struct surface *surface = pixel_canvas_begin(&canvas, brawler_game.staging);
        struct thumbs_layout thumbs = thumbs_lay_out(&surface->view, 0, 1, false);
        struct point top = point_offset(thumbs.action, 0, -thumbs.radius);
        assert_between(lowest_row_of_the_hero(&canvas), 1,
                       project_point(&canvas.projection, top).y);
        pixel_canvas_free(&canvas);
    }
}

/* A whole game, so that every street, banner and effect is drawn under the sanitizers. */
TEST(scenery_fills_every_screen_from_start_to_end)
{
    int frame = 0;
    for (brawl = new_brawl(1, LEVEL_HARD, 0); !brawler_is_over(&brawl); frame++) {
        struct pixel_canvas canvas;
        play_for(&brawl, NOTHING, 29);
        assert_true(pixel_canvas_init(&canvas, screens[frame % COUNT_OF(screens)],
                                      (enum scale_policy)(frame / 8 % (SCALE_STRETCH + 1))));
        struct surface *surface = pixel_canvas_begin(&canvas, brawler_game.staging);
        size_t area = (size_t)canvas.projection.dots.w * (size_t)canvas.projection.dots.h;
        memset(canvas.pixels, COLOUR_NONE, area);
        brawler_game.draw(&brawl, &(struct game_view){.thumb_strip = frame % 3 == 0}, surface);
        assert_null(memchr(canvas.pixels, COLOUR_NONE, area));
        pixel_canvas_free(&canvas);
    }
    assert_int_equal(brawl.phase, PHASE_WON);
}

TEST(without_colour_a_wind_up_stands_out_and_two_heroes_are_told_apart)
{
    brawl = new_ring(1, LEVEL_EASY);
    struct fighter *robot = add_dummy(&brawl, 100, 0);
    assert_true(find_at_80_by_24(">!!<").y < 0);
    wind_up(&brawl, robot, MOVE_PUNCH);
    assert_true(find_at_80_by_24(" >!!< ").y > 0);

    assert_int_equal(find_at_80_by_24("P1").y, 1);
    brawl.seating.seat[1] = OCCUPANT_PERSON;
    brawl.fighter[1] = brawler_new_fighter(KIND_HERO, FIX(100), hero->lane);
    assert_true(find_at_80_by_24("P1").y > 2);
    assert_true(find_at_80_by_24("P2").x < find_at_80_by_24("P1").x);
}

TEST(a_hero_under_a_prize_hides_no_name_and_is_not_hidden)
{
    const struct size size = {80, 24};
    const struct game_view raised = {.thumb_strip = true};
    const int rows_under_name = 4;
    brawl = new_ring(1, LEVEL_EASY);
    *hero = brawler_new_fighter(KIND_HERO, brawl.camera + VIEW_WIDTH / 2, hero->lane - 1);
    brawl.phase = PHASE_CHOICE;
    brawl.prizes[PRIZES / 2] = UPGRADE_LIFE;
    struct point name = find_text("NEW LIFE", size, raised);
    assert_true(name.y > 0);
    assert_in_range(find_text("( o_o)", size, raised).y, name.y + 1, name.y + rows_under_name);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_state_is_animated),
        cmocka_unit_test(the_fallen_blink_ten_times_in_two_seconds_and_go),
        cmocka_unit_test(without_colour_kinds_and_states_differ_and_only_a_wind_up_has_its_mark),
        cmocka_unit_test(each_lane_is_a_row_at_80_by_24_and_facing_shows),
        cmocka_unit_test(lower_on_screen_is_drawn_in_front),
        cmocka_unit_test(a_hero_under_a_prize_hides_no_name_and_is_not_hidden),
        cmocka_unit_test(the_smallest_terminal_keeps_the_hero_in_view),
        cmocka_unit_test(the_fight_fills_a_large_terminal),
        cmocka_unit_test(the_fight_fills_every_middling_terminal),
        cmocka_unit_test(a_wide_terminal_shows_a_fence_only_to_a_hero_who_has_walked_up_to_it),
        cmocka_unit_test(the_hero_stays_whole_in_a_middling_terminal),
        cmocka_unit_test(large_fighters_are_as_tall_as_what_collides),
        cmocka_unit_test(a_large_fist_reaches_as_far_as_its_blow),
        cmocka_unit_test(every_pose_and_all_scenery_have_a_large_size),
        cmocka_unit_test(the_screen_says_how_to_answer_an_attack_until_it_has_been_answered),
        cmocka_unit_test(in_any_crowd_the_heros_face_shows_with_a_blank_on_each_side),
        cmocka_unit_test(the_three_tells_differ_in_shape_and_stay_in_a_low_window),
        cmocka_unit_test(the_scores_hide_no_part_of_a_tell_on_a_low_screen),
        cmocka_unit_test(touch_controls_rest_below_the_nearest_lane),
        cmocka_unit_test(scenery_fills_every_screen_from_start_to_end),
        cmocka_unit_test(without_colour_a_wind_up_stands_out_and_two_heroes_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
