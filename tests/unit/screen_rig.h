/* The whole arcade on any canvas and with any devices, and fingers to work it with. */
#ifndef TTYCADE_TESTS_SCREEN_RIG_H
#define TTYCADE_TESTS_SCREEN_RIG_H

#include <string.h>

#include "arcade/arcade.h"
#include "backends/raster/block_canvas.h"
#include "games/games.h"
#include "tests/unit/unit.h"

#define TOUCHSCREEN ((struct abilities){.keyboard = true, .key_releases = true, .contacts = 10})

enum canvas_kind {
    OF_PIXELS,
    OF_CELLS,
    OF_BLOCKS,
};

struct screen_plan {
    struct size size;
    enum canvas_kind kind;
    enum scale_policy scale;
    struct abilities abilities;
    enum block_set blocks; /* for OF_BLOCKS */
};

static struct {
    enum canvas_kind kind;
    struct pixel_canvas pixels;
    struct cell_canvas cells;
    struct block_canvas blocks;
    struct backend backend;
} screen;

static struct arcade arcade;

static inline struct surface *screen_begin(struct display *display, struct staging staging)
{
    (void)display;
    if (screen.kind == OF_PIXELS) {
        return pixel_canvas_begin(&screen.pixels, staging);
    }
    return screen.kind == OF_CELLS ? cell_canvas_begin(&screen.cells, staging)
                                   : block_canvas_begin(&screen.blocks);
}

static inline void screen_free(void)
{
    pixel_canvas_free(&screen.pixels);
    cell_canvas_free(&screen.cells);
    block_canvas_free(&screen.blocks);
}

/* The arcade goes on as it was, as it does when a terminal is resized. */
static inline void screen_change(struct screen_plan plan)
{
    static const struct display_ops ops = {.begin = screen_begin};
    static struct display display = {&ops};
    screen_free();
    screen.kind = plan.kind;
    screen.backend.display = &display;
    screen.backend.abilities = plan.abilities;
    if (plan.kind == OF_PIXELS) {
        assert_true(pixel_canvas_init(&screen.pixels, plan.size, plan.scale));
    } else if (plan.kind == OF_CELLS) {
        assert_true(cell_canvas_resize(&screen.cells, plan.size));
    } else {
        assert_true(block_canvas_resize(&screen.blocks, plan.size, plan.blocks));
    }
}

/* It opens on the menu, and can save nothing. */
static inline void screen_open(struct screen_plan plan, struct settings settings)
{
    screen_change(plan);
    memset(&arcade, 0, sizeof arcade);
    arcade_init(&arcade, "");
    arcade.preferences.from_files = settings;
    arcade.preferences.lasting = settings;
    arcade_open(&arcade, &screen.backend, seeds_from(1, true));
}

static inline struct scene *top_scene(void)
{
    return stack_top(&arcade.ui.stack);
}

static inline bool is_playing(void)
{
    return (void *)top_scene() == play_find(&arcade.ui);
}

static inline void start_game(int game)
{
    play_open(&arcade.ui, arcade_play_services(&arcade), game);
}

static struct game_input heard;

static inline void hear_input(void *state, const struct game_input *input, struct cues *cues)
{
    (void)state, (void)cues;
    heard = *input;
}

/* The game stands still, and what its players do in each tick is put in `heard`. */
static inline void start_listening(int game)
{
    static struct game listener;
    listener = *games[game];
    listener.step = hear_input;
    start_game(game);
    ((struct match *)play_match(play_find(&arcade.ui)))->game = &listener;
}

static inline void pass_ticks(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        arcade.ui.now += MICROSECONDS_PER_SECOND / TICKS_PER_SECOND;
        arcade_tick(&arcade, arcade.ui.now);
        arcade.ui.cues.count = 0;
    }
}

static inline void send_key(enum event_kind kind, int code)
{
    arcade_event(&arcade, &(struct event){.kind = kind, .code = code, .time = arcade.ui.now});
}

static inline void press_key(int code)
{
    send_key(EVENT_KEY_DOWN, code);
    send_key(EVENT_KEY_UP, code);
}

static inline void send_touch(enum event_kind kind, int id, struct vec at)
{
    at = (struct vec){int_clamp(at.x, 0, FIX_ONE), int_clamp(at.y, 0, FIX_ONE)};
    arcade_event(&arcade, &(struct event){.kind = kind, .id = id, .at = at, .time = arcade.ui.now});
}

static inline void tap_at(struct vec at)
{
    send_touch(EVENT_TOUCH_DOWN, 0, at);
    send_touch(EVENT_TOUCH_UP, 0, at);
}

static inline struct vec percent_of_screen(int across, int down)
{
    return (struct vec){FIX_RATIO(across, 100), FIX_RATIO(down, 100)};
}

#endif
