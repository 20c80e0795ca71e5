/* What a whole frame costs (step, draw, scale, convert) while bots play the real games, beside
 * rivals that are timed between the same seconds of play. frames.py reads the table. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "games/games.h"
#include "tests/bench/player.h"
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

static double time_frame(void)
{
    double began = processor_time();
    player_frame();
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
    struct rivals *rivals = rivals_create(trial.buffer);
    player_open(game, trial.buffer, trial.quarter_turns);
    for (int frame = 0; frame < FRAMES; frame++) {
        timings->frame[frame] = time_frame();
        if (frame % TICKS_PER_SECOND == 0) {
            time_rivals(rivals, frame / TICKS_PER_SECOND, timings);
        }
    }
    rivals_destroy(rivals);
    player_close();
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
