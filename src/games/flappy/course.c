#include "games/flappy/course.h"

#define FULL_TURN 360

/* A random walk that bounces off both limits. It visits every height equally often, which one that
 * stopped at them would not, and no step is too long to fly. */
static int next_height(struct flappy *game, int last)
{
    const struct flappy_level *level = &flappy_tuning.levels[game->level];
    int lowest = flappy_tuning.shortest_pipe + level->gap / 2 + level->sway;
    int highest = flappy_tuning.sky - lowest;
    int height = last + rng_between(&game->rng, -level->step, level->step);
    if (height < lowest) {
        return 2 * lowest - 1 - height;
    }
    return height > highest ? 2 * highest + 1 - height : height;
}

static void lay_pipe(struct flappy *game, int number)
{
    struct pipe *pipe = &game->pipes[number % FLAPPY_PIPES];
    pipe->height = next_height(game, game->pipes[(number - 1) % FLAPPY_PIPES].height);
    pipe->sway_phase = rng_between(&game->rng, 0, flappy_tuning.sway_ticks - 1);
}

void flappy_lay_course(struct flappy *game)
{
    game->pipes[0] = (struct pipe){.height = flappy_tuning.start_height};
    for (int number = 1; number < FLAPPY_PIPES; number++) {
        lay_pipe(game, number);
    }
}

void flappy_advance_course(struct flappy *game)
{
    game->travel++;
    if (game->started && flappy_pipe_x(game, game->first_pipe) < -FIX(flappy_tuning.pipe_spacing)) {
        lay_pipe(game, game->first_pipe + FLAPPY_PIPES);
        game->first_pipe++;
    }
}

static int64_t distance_after(int ticks)
{
    return (int64_t)ticks * FIX(flappy_tuning.speed) / TICKS_PER_SECOND;
}

int64_t flappy_travelled(const struct flappy *game)
{
    return distance_after(game->travel);
}

int64_t flappy_flown(const struct flappy *game)
{
    return game->started ? flappy_travelled(game) - distance_after(game->started) : 0;
}

int64_t flappy_pipe_place(const struct flappy *game, int number)
{
    int64_t ahead = game->run_up + (int64_t)number * flappy_tuning.pipe_spacing;
    return distance_after(game->started) + ahead * FIX_ONE;
}

fix flappy_pipe_x(const struct flappy *game, int number)
{
    return (fix)(flappy_pipe_place(game, number) - flappy_travelled(game));
}

struct gap flappy_gap(const struct flappy *game, int number)
{
    const struct flappy_level *level = &flappy_tuning.levels[game->level];
    const struct pipe *pipe = &game->pipes[number % FLAPPY_PIPES];
    int period = flappy_tuning.sway_ticks;
    int angle = (game->travel + pipe->sway_phase) % period * FULL_TURN / period;
    /* The first gap holds still, at the height where the bird starts. */
    int sway = number == 0 ? 0 : level->sway;
    fix middle = FIX(pipe->height) + sway * fix_sin(angle);
    return (struct gap){middle - FIX(level->gap) / 2, middle + FIX(level->gap) / 2};
}
