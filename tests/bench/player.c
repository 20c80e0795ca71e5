#include "tests/bench/player.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/arcade.h"

#define BUFFERS 2
#define CACHE_LINE 64

static struct {
    struct arcade arcade;
    struct backend backend;
    struct display display;
    struct pixel_canvas canvas;
    void *memory[BUFFERS];
    struct scanout *scanout[BUFFERS];
    int frames;
} player;

static struct surface *begin(struct display *display, struct staging staging)
{
    (void)display;
    return pixel_canvas_begin(&player.canvas, staging);
}

static void open_screen(struct size size, int quarter_turns)
{
    static const struct display_ops ops = {.begin = begin};
    size_t pitch = (size_t)size.w * sizeof(uint32_t);
    player.display.ops = &ops;
    bool made = pixel_canvas_init(&player.canvas, turned_size(size, quarter_turns), SCALE_FIT) &&
                pixel_canvas_defer(&player.canvas);
    for (int i = 0; i < BUFFERS; i++) {
        player.memory[i] = aligned_alloc(CACHE_LINE, pitch * (size_t)size.h);
        struct framebuffer buffer = {player.memory[i], pitch, size, PIXELS_XRGB8888};
        player.scanout[i] = scanout_create(buffer, quarter_turns);
        made = made && player.memory[i] != NULL && player.scanout[i] != NULL;
    }
    if (!made) {
        abort();
    }
}

void player_open(int game, struct size buffer, int quarter_turns)
{
    struct arcade *arcade = &player.arcade;
    memset(&player, 0, sizeof player);
    open_screen(buffer, quarter_turns);
    player.backend = (struct backend){.display = &player.display, .abilities.contacts = 10};
    arcade_init(arcade, "");
    arcade->preferences.lasting.players = 0;
    arcade_open(arcade, &player.backend, seeds_from(1, false));
    play_open(&arcade->ui, arcade_play_services(arcade), game);
}

void player_close(void)
{
    for (int i = 0; i < BUFFERS; i++) {
        scanout_destroy(player.scanout[i]);
        free(player.memory[i]);
    }
    pixel_canvas_free(&player.canvas);
}

void player_frame(void)
{
    struct arcade *arcade = &player.arcade;
    if (arcade_is_played_out(arcade)) {
        play_again(play_find(&arcade->ui));
    }
    arcade_tick(arcade, (microseconds)player.frames * MICROSECONDS_PER_SECOND / TICKS_PER_SECOND);
    arcade->ui.cues.count = 0;
    arcade_draw(arcade);
    pixel_canvas_finish(&player.canvas);
    scanout_update(player.scanout[player.frames++ % BUFFERS], &player.canvas);
}
