/* Plays any game, with any setup, on any records that a match accepts, and draws what comes of it.
 * Another machine chooses all of these, so none may lead to undefined behaviour. */
#include <stdlib.h>
#include <string.h>

#include "backends/raster/cell_canvas.h"
#include "backends/raster/pixel_canvas.h"
#include "games/games.h"
#include "match/match.h"

#define MOST_TICKS SECONDS(30)
#define CHECKPOINTS 20
#define CHECKPOINT_TICKS SECONDS(30)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

struct header {
    uint8_t game, variant, level, viewer;
    uint8_t option[MAX_OPTIONS];
    uint8_t is_in_cells;
    int8_t checkpoint; /* if it is above 0, the setup is the usual one */
    uint16_t tally[MAX_PLAYERS];
    uint32_t seed;
};

/* Each seat takes turns between two inputs, which is how to throw a mallet or mash a button. */
struct step {
    uint8_t ticks, turn_ticks;
    struct wanted {
        uint8_t moves, presses;
        int16_t x, y;
    } input[2][MAX_PLAYERS];
};

static struct match match;

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static bool has_bit(unsigned bits, int bit)
{
    return (bits >> bit & 1) != 0;
}

/* Every valid record can come of this. Those that change a seat are rare, or bots would play. */
static struct record record_of(struct wanted wanted)
{
    bool changes_seat = wanted.moves >= UINT8_MAX - 3 * 3 * 3;
    fix unit = FIX(TARGET_LIMIT) / (INT16_MAX + 1);
    return record_pack((struct player_input){.move_x = (wanted.moves + 1) % 3 - 1,
                                             .move_y = (wanted.moves / 3 + 1) % 3 - 1,
                                             .aim = wanted.moves / (3 * 3) % 3,
                                             .action = has_bit(wanted.presses, 0),
                                             .jump = has_bit(wanted.presses, 1),
                                             .join = changes_seat && has_bit(wanted.presses, 2),
                                             .leave = changes_seat && has_bit(wanted.presses, 3),
                                             .stand_in = changes_seat && has_bit(wanted.presses, 4),
                                             .target = {wanted.x * unit, wanted.y * unit}});
}

static void start_for_two(struct match *fresh, const struct game *game, struct game_setup setup)
{
    setup.seating = seats_at_start(&game->variants[setup.variant], MAX_PLAYERS, 0);
    match_start(fresh, game, setup);
}

static void play_like_bots(struct match *played, int ticks)
{
    for (int i = 0; i < ticks && !played->report.over; i++) {
        struct tick_records records;
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            records.seat[seat] = record_pack(played->game->play_bot(played->now.state, seat));
        }
        match_play(played, records, &(struct cues){0});
    }
}

/* Random play never gets as far as a boss, so good play gives it a head start. */
static const struct match *checkpoint(int game, int variant, int number)
{
    static struct match kept[MAX_GAMES][MAX_VARIANTS][CHECKPOINTS];
    struct match *row = kept[game][variant];
    if (row[0].game == NULL) {
        start_for_two(row, games[game], (struct game_setup){.variant = variant});
    }
    for (int i = 1; i <= number; i++) {
        if (row[i].game == NULL) {
            row[i] = row[i - 1];
            play_like_bots(&row[i], CHECKPOINT_TICKS);
        }
    }
    return &row[number];
}

static void start(struct header header)
{
    int index = header.game % game_count;
    const struct game *game = games[index];
    struct game_setup setup = {.seed = header.seed,
                               .variant = header.variant % game_variant_count(game),
                               .level = header.level % game_level_count(game),
                               .tally = {header.tally[0], header.tally[1]}};
    for (int i = 0; i < game_option_count(game); i++) {
        setup.option[i] = header.option[i] % option_value_count(&game->options[i]);
    }
    if (header.checkpoint > 0) {
        match = *checkpoint(index, setup.variant, header.checkpoint % CHECKPOINTS);
    } else {
        start_for_two(&match, game, setup);
    }
}

static void play(struct step step, int last_tick)
{
    for (int i = 0; i <= step.ticks && match.now.tick < last_tick; i++) {
        const struct wanted *wanted = step.input[i / (1 + step.turn_ticks) % 2];
        struct tick_records records = {{record_of(wanted[0]), record_of(wanted[1])}};
        require(match_step(&match, records, &(struct cues){0}));
        match_confirm(&match, match.now.tick);
    }
}

static void draw(struct header header)
{
    static struct pixel_canvas pixels;
    static struct cell_canvas cells;
    static bool are_made;
    if (!are_made) {
        require(pixel_canvas_init(&pixels, (struct size){400, 240}, 0));
        require(cell_canvas_resize(&cells, (struct size){80, 24}));
        are_made = true;
    }
    struct staging staging = match.game->staging;
    match_draw(&match, &(struct game_view){.viewer = header.viewer % MAX_PLAYERS},
               header.is_in_cells % 2 ? cell_canvas_begin(&cells, staging)
                                      : pixel_canvas_begin(&pixels, staging));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct header header;
    if (size < sizeof header) {
        return 0;
    }
    memcpy(&header, data, sizeof header);
    start(header);
    int last_tick = match.now.tick + MOST_TICKS;
    for (size_t at = sizeof header; at + sizeof(struct step) <= size; at += sizeof(struct step)) {
        struct step step;
        memcpy(&step, data + at, sizeof step);
        play(step, last_tick);
    }
    draw(header);
    return 0;
}
