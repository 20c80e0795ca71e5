/* What a whole frame costs (step, draw, scale, convert) while bots play the real games, beside
 * rivals that are timed between the same seconds of play. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "arcade/arcade.h"
#include "games/games.h"
#include "tests/bench/rivals.h"

#define PLAYED_SECONDS 60
#define FRAMES SECONDS(PLAYED_SECONDS)
#define RIVAL_FRAMES_A_SECOND 4
#define RIVAL_FRAMES (PLAYED_SECONDS * RIVAL_FRAMES_A_SECOND)
#define BUFFERS 2

struct trial {
    struct size buffer;
    int quarter_turns;
};

/* A double-buffered display in ordinary memory. */
struct screen {
    struct display display;
    struct pixel_canvas canvas;
    void *memory[BUFFERS];
    struct scanout *scanout[BUFFERS];
};

/* In microseconds. */
struct timings {
    double frame[FRAMES];
    double rival[RIVAL_COUNT][RIVAL_FRAMES];
};

/* Time spent waiting for a processor is not counted. */
static double processor_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static struct surface *begin(struct display *display, struct staging staging)
{
    return pixel_canvas_begin(&((struct screen *)display)->canvas, staging);
}

static void screen_open(struct screen *screen, struct trial trial)
{
    static const struct display_ops ops = {.begin = begin};
    size_t pitch = (size_t)trial.buffer.w * sizeof(uint32_t);
    size_t bytes = pitch * (size_t)trial.buffer.h;
    screen->display.ops = &ops;
    pixel_canvas_init(&screen->canvas, turned_size(trial.buffer, trial.quarter_turns), SCALE_FIT);
    for (int i = 0; i < BUFFERS; i++) {
        screen->memory[i] = aligned_alloc(64, bytes);
        struct framebuffer buffer = {screen->memory[i], pitch, trial.buffer, PIXELS_XRGB8888};
        screen->scanout[i] = scanout_create(buffer, trial.quarter_turns);
    }
}

static void screen_close(struct screen *screen)
{
    for (int i = 0; i < BUFFERS; i++) {
        scanout_destroy(screen->scanout[i]);
        free(screen->memory[i]);
    }
    pixel_canvas_free(&screen->canvas);
}

static double time_frame(struct arcade *arcade, struct screen *screen, int frame)
{
    if (arcade_is_played_out(arcade)) {
        play_again(play_find(&arcade->ui));
    }
    double began = processor_time();
    arcade_tick(arcade, (microseconds)frame * MICROSECONDS_PER_SECOND / TICKS_PER_SECOND);
    arcade->ui.cues.count = 0;
    arcade_draw(arcade);
    scanout_update(screen->scanout[frame % BUFFERS], &screen->canvas);
    return processor_time() - began;
}

static void time_rivals(struct rivals *rivals, int second, struct timings *timings)
{
    for (enum rival rival = 0; rival < RIVAL_COUNT; rival++) {
        /* Untimed turns first, so that the rival too finds its buffers in the cache. */
        for (int i = -BUFFERS; i < RIVAL_FRAMES_A_SECOND; i++) {
            double began = processor_time();
            rivals_fill_frame(rivals, rival);
            if (i >= 0) {
                timings->rival[rival][second * RIVAL_FRAMES_A_SECOND + i] =
                    processor_time() - began;
            }
        }
    }
}

static void run_trial(int game, struct trial trial, struct timings *timings)
{
    static struct arcade arcade;
    struct screen screen;
    screen_open(&screen, trial);
    struct rivals *rivals = rivals_create(trial.buffer);
    struct backend backend = {.display = &screen.display, .abilities.contacts = 10};
    memset(&arcade, 0, sizeof arcade);
    arcade_init(&arcade, "");
    arcade.preferences.lasting.players = 0;
    arcade_open(&arcade, &backend, seeds_from(1, false));
    play_open(&arcade.ui, arcade_play_services(&arcade), game);
    for (int frame = 0; frame < FRAMES; frame++) {
        timings->frame[frame] = time_frame(&arcade, &screen, frame);
        if (frame % TICKS_PER_SECOND == 0) {
            time_rivals(rivals, frame / TICKS_PER_SECOND, timings);
        }
    }
    rivals_destroy(rivals);
    screen_close(&screen);
}

static int compare(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static double mean(const double *values, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += values[i];
    }
    return sum / count;
}

static void print_row(const struct game *game, struct trial trial, struct timings *timings)
{
    const int slowest = FRAMES / 100;
    double rival[RIVAL_COUNT];
    for (int i = 0; i < RIVAL_COUNT; i++) {
        rival[i] = mean(timings->rival[i], RIVAL_FRAMES);
    }
    qsort(timings->frame, (size_t)FRAMES, sizeof(double), compare);
    double frame = mean(timings->frame, FRAMES);
    double slow_frame = mean(timings->frame + FRAMES - slowest, slowest);
    printf("%-8s %4dx%-4d %4d %8.0f %9.0f %9.2f %9.2f %7.2f %11.2f\n", game->name, trial.buffer.w,
           trial.buffer.h, 90 * trial.quarter_turns, frame, rival[RIVAL_MEMCPY],
           frame / rival[RIVAL_MEMCPY], frame / rival[RIVAL_PIXMAN], frame / rival[RIVAL_SDL],
           slow_frame / rival[RIVAL_MEMCPY]);
    fflush(stdout);
}

int main(void)
{
    static const struct trial trials[] = {
        {{1920, 1080}, 0}, {{1920, 1080}, 1}, {{1080, 1920}, 1}, {{1280, 720}, 0}, {{800, 480}, 0},
    };
    static struct timings timings;
    puts("game     buffer    turn frame us memcpy us  x memcpy  x pixman  x SDL2  slowest 1%");
    for (int i = 0; i < COUNT_OF(trials); i++) {
        for (int game = 0; game < game_count; game++) {
            run_trial(game, trials[i], &timings);
            print_row(games[game], trials[i], &timings);
        }
    }
    return 0;
}
