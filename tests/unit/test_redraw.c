/* A canvas that redraws only what changed, pixel for pixel against one that redraws everything. */
#include <string.h>

#include "arcade/arcade.h"
#include "backends/raster/pixel_canvas.h"
#include "data/flappy/bird.h"
#include "data/flappy/pipes.h"
#include "data/hockey.h"
#include "games/games.h"
#include "tests/unit/masher.h"
#include "tests/unit/match_rig.h"
#include "tests/unit/unit.h"

enum {
    FULL,
    DEFERRED,
    CANVASES
};

/* Enlarged whole, by a fraction, upright, and shrunk. */
static const struct size screens[] = {{800, 480}, {1366, 768}, {480, 800}, {321, 239}};

static struct pixel_canvas canvases[CANVASES];

static void open_canvases(struct size screen)
{
    assert_true(pixel_canvas_init(&canvases[FULL], screen, SCALE_FIT));
    assert_true(pixel_canvas_init(&canvases[DEFERRED], screen, SCALE_FIT));
    assert_true(pixel_canvas_defer(&canvases[DEFERRED]));
}

static void close_canvases(void)
{
    pixel_canvas_free(&canvases[FULL]);
    pixel_canvas_free(&canvases[DEFERRED]);
}

static size_t dot_count(void)
{
    struct size dots = canvases[FULL].projection.dots;
    return (size_t)dots.w * (size_t)dots.h;
}

/* It then wipes the full one, so that a frame which leaves a gap is found out too. */
static void assert_frames_alike(const char *what, int frame)
{
    pixel_canvas_finish(&canvases[DEFERRED]);
    if (memcmp(canvases[FULL].pixels, canvases[DEFERRED].pixels, dot_count()) != 0) {
        fail_msg("%s differs in frame %d at %dx%d", what, frame, canvases[FULL].screen.w,
                 canvases[FULL].screen.h);
    }
    memset(canvases[FULL].pixels, COLOUR_NONE, dot_count());
}

/* Frames in a row, with leaps between them to get deep into the game. */
static void check_match(const struct game *game, struct game_setup setup)
{
    const int frames_in_a_row = 20;
    static struct match match;
    struct masher masher = {.rng = rng_seeded(setup.seed)};
    match_start(&match, game, setup);
    for (int frame = 0; frame < SAMPLE(10 * frames_in_a_row); frame++) {
        int ticks = frame % frames_in_a_row == 0 ? SECONDS(4) : 1;
        for (; ticks > 0; ticks--) {
            match_play(&match, masher_tick(&masher), &(struct cues){0});
        }
        for (int i = 0; i < CANVASES; i++) {
            match_draw(&match, &(struct game_view){0},
                       pixel_canvas_begin(&canvases[i], game->staging));
        }
        assert_frames_alike(game->name, frame);
    }
}

TEST(every_variant_of_every_game)
{
    for (int screen = 0; screen < COUNT_OF(screens); screen++) {
        open_canvases(screens[screen]);
        for (int i = 0; i < game_count; i++) {
            struct game_setup setup = setup_for(games[i], (uint32_t)screen, LEVEL_EASY, 0);
            for (; setup.variant < game_variant_count(games[i]); setup.variant++) {
                check_match(games[i], setup);
            }
        }
        close_canvases();
    }
}

static struct pixel_canvas *canvas_in_use;

static struct surface *begin_on_canvas_in_use(struct display *display, struct staging staging)
{
    (void)display;
    return pixel_canvas_begin(canvas_in_use, staging);
}

static void check_arcade(struct arcade *arcade, const char *what)
{
    for (int frame = 0; frame < SAMPLE(SECONDS(1)); frame++) {
        arcade_tick(arcade, arcade->ui.now + MICROSECONDS_PER_SECOND / TICKS_PER_SECOND);
        arcade->ui.cues.count = 0;
        for (int i = 0; i < CANVASES; i++) {
            canvas_in_use = &canvases[i];
            arcade_draw(arcade);
        }
        assert_frames_alike(what, frame);
    }
}

TEST(the_menu_and_games_for_two_and_the_pause_panel)
{
    static const struct display_ops ops = {.begin = begin_on_canvas_in_use};
    static struct arcade arcade;
    struct display display = {.ops = &ops};
    struct backend backend = {.display = &display, .abilities.contacts = 10};
    for (int screen = 0; screen < COUNT_OF(screens); screen++) {
        open_canvases(screens[screen]);
        canvas_in_use = &canvases[FULL];
        for (int game = 0; game < game_count; game++) {
            memset(&arcade, 0, sizeof arcade);
            arcade_init(&arcade, "");
            arcade.preferences.lasting.players = 2;
            arcade_open(&arcade, &backend, seeds_from(1, false));
            check_arcade(&arcade, "the menu");
            play_open(&arcade.ui, arcade_play_services(&arcade), game);
            check_arcade(&arcade, games[game]->name);
            arcade_event(&arcade, &(struct event){.kind = EVENT_HIDDEN, .time = arcade.ui.now});
            assert_true(arcade_is_paused(&arcade));
            check_arcade(&arcade, "the pause panel");
        }
        close_canvases();
    }
}

/* A doodle is one drawing call, with a number for each argument. */
enum trait {
    KIND,
    LEFT,
    TOP,
    WIDTH,
    HEIGHT,
    RADIUS,
    ROUNDING,
    COLOUR,
    BLEND,
    ART,
    ORIGIN,
    TONE_1,
    TONE_4 = TONE_1 + RAMP_TONES - 1,
    MIRRORED,
    SILHOUETTE,
    WORDS,
    LETTER_SIZE,
    ALIGN,
    OUTLINED,
    TURNS,
    CLIP,
    SHAKE,
    TRAITS,
};

enum doodle_kind {
    FILL,
    TILES,
    OUTLINE,
    LINE,
    SPRITE,
    TEXT,
    DOODLE_KINDS
};

struct doodle {
    int trait[TRAITS];
};

#define PICK(choices, number) ((choices)[(number) % COUNT_OF(choices)])

static const enum colour colours[] = {COLOUR_RED, COLOUR_SKY, COLOUR_LIME, COLOUR_GOLD};

/* Mirrored, it covers the same box, so only its pixels tell the two apart. */
static const struct sprite lopsided = {
    .pixels =
        &(const struct picture){.size = {3, 1}, .anchor = {1, 0}, .zoom = 100, .colours = "RGB"},
    .pixel_sizes = 1,
};

static struct shape shape_of(const int *trait)
{
    struct rect box = {trait[LEFT] % 440 - 40, trait[TOP] % 280 - 40, trait[WIDTH] % 150,
                       trait[HEIGHT] % 150};
    enum rounding rounding = (enum rounding)(trait[ROUNDING] % (ROUND_COVER + 1));
    return (struct shape){box, trait[RADIUS] % 2 * (trait[RADIUS] % 60), rounding, rounding};
}

static void draw_words(struct surface *surface, struct point at, const int *trait)
{
    static const char *const words[] = {"GOAL", "GOAT", "ÅÉÇ", "gjy_|", "W"};
    struct label on_the_stack = label_of(PICK(words, trait[WORDS]));
    surface_text(surface, at, on_the_stack.text,
                 (struct text_style){.colour = PICK(colours, trait[COLOUR]),
                                     .size = (enum text_size)(trait[LETTER_SIZE] % 2),
                                     .align = (enum text_align)(trait[ALIGN] % (ALIGN_RIGHT + 1)),
                                     .outlined = trait[OUTLINED] % 2,
                                     .quarter_turns = trait[TURNS] % 4});
}

static void draw_doodle(struct surface *surface, const int *trait)
{
    static const struct sprite *const art[] = {
        &art_hockey_net,     &art_hockey_carpet, &art_flappy_pipe,
        &art_flappy_climb_1, &art_hockey_cup,    &lopsided,
    };
    struct ramp tint;
    for (int tone = 0; tone < RAMP_TONES; tone++) {
        tint.tone[tone] = PICK(colours, trait[TONE_1 + tone]);
    }
    struct shape shape = shape_of(trait);
    struct point at = {shape.box.x, shape.box.y};
    struct paint paint = {.colour = PICK(colours, trait[COLOUR]),
                          .blend = (enum blend)(trait[BLEND] % (BLEND_LIGHTEN + 1)),
                          .origin = {trait[ORIGIN] % 7, trait[ORIGIN] % 5},
                          .tint = &tint};
    struct sprite_style style = {trait[MIRRORED] % 2, &tint,
                                 trait[SILHOUETTE] % 4 == 0 ? paint.colour : COLOUR_NONE};
    enum doodle_kind kind = (enum doodle_kind)(trait[KIND] % DOODLE_KINDS);
    paint.material = kind == TILES ? PICK(art, trait[ART]) : NULL;
    if (kind == FILL || kind == TILES) {
        surface_fill(surface, shape, paint);
    } else if (kind == OUTLINE) {
        surface_outline(surface, shape, paint);
    } else if (kind == LINE) {
        surface_line(surface, at, (struct point){shape.box.w, shape.box.h}, paint);
    } else if (kind == SPRITE) {
        surface_sprite(surface, PICK(art, trait[ART]), at, style);
    } else {
        draw_words(surface, at, trait);
    }
}

static struct surface *begin_blank(struct pixel_canvas *canvas, struct staging staging)
{
    struct surface *surface = pixel_canvas_begin(canvas, staging);
    surface_fill_rect(surface, surface->view.visible, (struct paint){.colour = COLOUR_NAVY});
    return surface;
}

static void draw_doodles(const struct doodle *doodles, int count, struct staging staging)
{
    for (int canvas = 0; canvas < CANVASES; canvas++) {
        struct surface *surface = begin_blank(&canvases[canvas], staging);
        for (int i = 0; i < count; i++) {
            const int *trait = doodles[i].trait;
            int margin = trait[CLIP] % 2 * (trait[CLIP] % 80);
            surface_clip(surface, rect_inset(surface->view.visible, margin, margin));
            surface_shake(surface, (struct point){trait[SHAKE] % 3, trait[SHAKE] % 2});
            draw_doodle(surface, trait);
        }
    }
}

static void make_doodles(struct doodle *doodles, int count, struct rng *rng)
{
    for (int i = 0; i < count; i++) {
        for (int trait = 0; trait < TRAITS; trait++) {
            doodles[i].trait[trait] = rng_between(rng, 0, INT16_MAX);
        }
    }
}

/* One at a time, since a second change in the same place would hide a failure to see the first. */
static void change_one_thing(struct doodle *doodles, int count, struct rng *rng)
{
    struct doodle *doodle = &doodles[rng_between(rng, 1, count - 1)];
    if (rng_chance(rng, 10)) {
        struct doodle under = doodle[-1];
        doodle[-1] = *doodle;
        *doodle = under;
    } else {
        doodle->trait[rng_between(rng, 0, TRAITS - 1)]++;
    }
}

TEST(a_change_to_any_argument_or_to_the_order_of_calls_is_seen)
{
    const int frames_a_picture = 50;
    struct doodle doodles[8];
    struct rng rng = rng_seeded(1);
    for (int screen = 0; screen < COUNT_OF(screens); screen++) {
        open_canvases(screens[screen]);
        struct staging staging = {0};
        for (int frame = 0; frame < SAMPLE(40 * frames_a_picture); frame++) {
            if (frame % frames_a_picture == 0) {
                make_doodles(doodles, COUNT_OF(doodles), &rng);
            } else if (rng_chance(&rng, 1)) {
                staging.keeps_width = !staging.keeps_width;
            } else {
                change_one_thing(doodles, COUNT_OF(doodles), &rng);
            }
            draw_doodles(doodles, COUNT_OF(doodles), staging);
            assert_frames_alike("a doodle", frame);
        }
        close_canvases();
    }
}

TEST(frames_with_too_many_calls_or_too_much_text_or_no_end)
{
    static struct doodle doodles[3000];
    static const int counts[] = {10, COUNT_OF(doodles), 10, 10, 300, COUNT_OF(doodles), 11};
    struct rng rng = rng_seeded(2);
    make_doodles(doodles, COUNT_OF(doodles), &rng);
    open_canvases(screens[0]);
    for (int round = 0; round < 3; round++) {
        for (int frame = 0; frame < COUNT_OF(counts); frame++) {
            if (round == 1) {
                draw_doodles(doodles + 1, counts[frame] - 1, (struct staging){.split = true});
            }
            draw_doodles(doodles, counts[frame], (struct staging){0});
            assert_frames_alike("a crowd of doodles", frame);
        }
        for (int i = 0; round == 1 && i < COUNT_OF(doodles); i++) {
            doodles[i].trait[KIND] = TEXT;
        }
    }
    close_canvases();
}

TEST(changes_in_more_places_than_can_be_listed)
{
    const int spacing = 32;
    open_canvases(screens[0]);
    for (int frame = 0; frame < COUNT_OF(colours); frame++) {
        for (int canvas = 0; canvas < CANVASES; canvas++) {
            struct surface *surface = begin_blank(&canvases[canvas], (struct staging){0});
            for (int y = 0; y < STAGE_SHORT; y += spacing) {
                for (int x = 0; x < STAGE_LONG; x += spacing) {
                    surface_fill_rect(surface, (struct rect){x, y, 1, 1},
                                      (struct paint){.colour = colours[frame]});
                }
            }
        }
        assert_frames_alike("a grid of dots", frame);
    }
    close_canvases();
}

TEST(most_of_a_hockey_table_is_left_alone)
{
    static struct match match;
    const struct game *hockey = game_named("hockey");
    struct pixel_canvas *canvas = &canvases[DEFERRED];
    open_canvases(screens[0]);
    match_start(&match, hockey, setup_for(hockey, 1, LEVEL_EASY, 0));
    const int frames = SECONDS(10);
    const size_t stride = 17;
    size_t drawn = 0;
    for (int frame = 0; frame < frames; frame++) {
        memset(canvas->pixels, COLOUR_NONE, dot_count());
        match_play(&match, (struct tick_records){0}, &(struct cues){0});
        match_draw(&match, &(struct game_view){0}, pixel_canvas_begin(canvas, hockey->staging));
        pixel_canvas_finish(canvas);
        for (size_t dot = 0; dot < dot_count(); dot += stride) {
            drawn += canvas->pixels[dot] != COLOUR_NONE ? stride : 0;
        }
    }
    assert_between(100 * drawn / (size_t)frames / dot_count(), 1, 25);
    close_canvases();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_variant_of_every_game),
        cmocka_unit_test(the_menu_and_games_for_two_and_the_pause_panel),
        cmocka_unit_test(a_change_to_any_argument_or_to_the_order_of_calls_is_seen),
        cmocka_unit_test(frames_with_too_many_calls_or_too_much_text_or_no_end),
        cmocka_unit_test(changes_in_more_places_than_can_be_listed),
        cmocka_unit_test(most_of_a_hockey_table_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
