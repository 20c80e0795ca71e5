/* What a frame costs in each rich look of a terminal while bots play the real games, beside
 * libchafa on the same frames. The method is in docs/performance.md. */
#include <chafa.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "arcade/arcade.h"
#include "backends/graphics/pixels.h"
#include "backends/mosaic/mosaic.h"
#include "backends/raster/scanout.h"
#include "games/games.h"

#define FRAMES SECONDS(30)
/* The rival is slow, so both are timed on one frame in this many. */
#define TIMED_EVERY 17
#define PANEL_WIDTH 800
#define PANEL_HEIGHT 480
#define CELL ((struct size){10, 20})

static const struct trial {
    const char *name;
    const struct presenter_ops *presenter;
    struct traits traits;
    struct size window;
    ChafaPixelMode rival_mode;
    struct size rival_window;
    const char *target;
} trials[] = {
    {.name = "sixel",
     .presenter = &pixels_presenter,
     .traits = {.complete = true, .sixel = true},
     .window = {80, 25}, /* the last row stays free */
     .rival_mode = CHAFA_PIXEL_MODE_SIXELS,
     .rival_window = {80, 24},
     .target = "ratio <= 0.2; KB <= 5 in hockey, 40 in Flappy, 20 in the brawler"},
    {.name = "PNG",
     .presenter = &pixels_presenter,
     .traits = {.complete = true, .kitty_images = true},
     .window = {80, 24},
     .rival_mode = CHAFA_PIXEL_MODE_SIXELS,
     .rival_window = {80, 24},
     .target = "ratio <= 0.2; KB <= 25"},
    {.name = "mosaic",
     .presenter = &mosaic_presenter,
     .traits = {.complete = true, .name = "kitty", .version = {0, 40}},
     .window = {120, 35},
     .rival_mode = CHAFA_PIXEL_MODE_SYMBOLS,
     .rival_window = {120, 35},
     .target = "ratio <= 0.1"},
};

struct cost {
    double milliseconds, bytes;
    int timed, sent;
};

static struct {
    struct arcade arcade;
    struct backend backend;
    struct display display;
    struct terminfo terminfo;
    struct presenter *presenter;
    struct spool spool;

    bool draws_panel; /* for the rival */
    struct pixel_canvas panel;
    struct scanout *scanout;
    uint32_t pixels[PANEL_WIDTH * PANEL_HEIGHT];
    ChafaCanvas *rival;
} run;

/* Of all threads, in milliseconds. */
static double processor_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "cannot set up %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static struct surface *begin(struct display *display, struct staging staging)
{
    (void)display;
    return run.draws_panel ? pixel_canvas_begin(&run.panel, staging)
                           : run.presenter->ops->begin(run.presenter, staging);
}

static void open_presenter(const struct trial *trial)
{
    struct failure failure;
    require(terminfo_load(&run.terminfo, &failure), "the terminal's description");
    run.terminfo.traits = trial->traits;
    run.terminfo.cell = CELL;
    run.presenter = trial->presenter->open(&run.terminfo);
    require(run.presenter != NULL &&
                trial->presenter->fit(run.presenter, trial->window, DEPTH_FULL),
            trial->name);
}

static void open_rival(const struct trial *trial)
{
    struct size size = {PANEL_WIDTH, PANEL_HEIGHT};
    struct framebuffer buffer = {run.pixels, PANEL_WIDTH * sizeof(uint32_t), size, PIXELS_XRGB8888};
    run.scanout = scanout_create(buffer, 0);
    require(run.scanout != NULL && pixel_canvas_init(&run.panel, size, SCALE_FIT), "the panel");
    ChafaCanvasConfig *config = chafa_canvas_config_new();
    chafa_canvas_config_set_geometry(config, trial->rival_window.w, trial->rival_window.h);
    chafa_canvas_config_set_cell_geometry(config, CELL.w, CELL.h);
    chafa_canvas_config_set_pixel_mode(config, trial->rival_mode);
    run.rival = chafa_canvas_new(config);
    chafa_canvas_config_unref(config);
}

static void open_run(const struct trial *trial, int game)
{
    static const struct display_ops ops = {.begin = begin};
    memset(&run, 0, sizeof run);
    open_presenter(trial);
    open_rival(trial);
    run.display.ops = &ops;
    run.backend = (struct backend){.display = &run.display, .abilities.keyboard = true};
    arcade_init(&run.arcade, "");
    run.arcade.preferences.lasting.players = 0;
    arcade_open(&run.arcade, &run.backend, seeds_from(1, false));
    play_open(&run.arcade.ui, arcade_play_services(&run.arcade), game);
}

static void close_run(void)
{
    chafa_canvas_unref(run.rival);
    scanout_destroy(run.scanout);
    pixel_canvas_free(&run.panel);
    run.presenter->ops->close(run.presenter);
    free(run.spool.bytes);
}

static void step(int frame)
{
    if (arcade_is_played_out(&run.arcade)) {
        play_again(play_find(&run.arcade.ui));
    }
    arcade_tick(&run.arcade, (microseconds)frame * MICROSECONDS_PER_SECOND / TICKS_PER_SECOND);
    run.arcade.ui.cues.count = 0;
}

/* Draws and encodes. False if the frame was not worth sending. */
static bool show(struct cost *cost, bool timed)
{
    double began = processor_time();
    arcade_draw(&run.arcade);
    if (!run.presenter->ops->finish(run.presenter)) {
        return false;
    }
    run.presenter->ops->paint(run.presenter, &run.spool);
    cost->milliseconds += timed ? processor_time() - began : 0;
    cost->timed += timed;
    cost->bytes += (double)run.spool.length;
    cost->sent++;
    spool_discard(&run.spool);
    return true;
}

/* The rival is handed a finished picture, and only encodes it. */
static void show_by_rival(struct cost *cost)
{
    const uint32_t opaque = 0xff000000;
    run.draws_panel = true;
    arcade_draw(&run.arcade);
    run.draws_panel = false;
    scanout_update(run.scanout, &run.panel);
    for (int i = 0; i < COUNT_OF(run.pixels); i++) {
        run.pixels[i] |= opaque;
    }
    double began = processor_time();
    chafa_canvas_draw_all_pixels(run.rival, CHAFA_PIXEL_BGRA8_PREMULTIPLIED,
                                 (const guint8 *)run.pixels, PANEL_WIDTH, PANEL_HEIGHT,
                                 PANEL_WIDTH * sizeof(uint32_t));
    GString *text = chafa_canvas_print(run.rival, NULL);
    cost->milliseconds += processor_time() - began;
    cost->timed++;
    cost->bytes += (double)text->len;
    cost->sent++;
    g_string_free(text, TRUE);
}

static void run_trial(const struct trial *trial, int game)
{
    struct cost ours = {0};
    struct cost theirs = {0};
    open_run(trial, game);
    for (int frame = 1; frame <= FRAMES; frame++) {
        bool timed = frame % TIMED_EVERY == 0;
        step(frame);
        if (show(&ours, timed) && timed) {
            show_by_rival(&theirs);
        }
    }
    close_run();
    printf("%-7s %-8s %7.1f %9.1f %7.2f %9.2f %6.3f\n", trial->name, games[game]->name,
           ours.bytes / ours.sent / 1e3, theirs.bytes / theirs.sent / 1e3,
           ours.milliseconds / ours.timed, theirs.milliseconds / theirs.timed,
           ours.milliseconds / theirs.milliseconds);
    fflush(stdout);
}

int main(void)
{
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("NO_COLOR");
    unsetenv("TMUX");
    unsetenv("STY");
    chafa_set_n_threads(1);
    puts("look    game          KB  chafa KB      ms  chafa ms  ratio");
    for (int i = 0; i < COUNT_OF(trials); i++) {
        for (int game = 0; game < game_count; game++) {
            run_trial(&trials[i], game);
        }
        printf("        target: %s\n", trials[i].target);
    }
    return 0;
}
