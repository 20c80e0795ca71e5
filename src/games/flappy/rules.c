#include "games/flappy/rules.h"

#include <assert.h>
#include <string.h>

#include "games/flappy/awards.h"
#include "games/flappy/course.h"
#include "games/flappy/lessons.h"

static void line_up(struct flappy *game)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        game->birds[seat].at.x = FIX(flappy_tuning.bird_x[flappy_is_race(game) ? seat : 0]);
    }
}

void flappy_start(struct flappy *game, const struct game_setup *setup)
{
    memset(game, 0, sizeof *game);
    game->rng = rng_seeded(setup->seed);
    game->bot_rng = rng_seeded(~setup->seed);
    game->variant = (enum flappy_variant)setup->variant;
    game->level = game->variant == FLAPPY_DAILY ? flappy_tuning.daily_level : setup->level;
    game->seating = setup->seating;
    game->run_up = flappy_tuning.run_up;
    game->lesson = setup->lesson;
    memcpy(game->tally, setup->tally, sizeof game->tally);
    game->night = rng_chance(&game->rng, flappy_tuning.night_percent);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        game->birds[seat].at.y = FIX(flappy_tuning.start_height);
    }
    line_up(game);
    flappy_lay_course(game);
    if (game->lesson != 0) {
        flappy_stage_lesson(game);
    }
}

void flappy_reseat(struct flappy *game, int seat, enum occupant occupant)
{
    game->seating.seat[seat] = occupant;
    if (!game->started) {
        line_up(game);
    }
}

static bool anyone_is_up(const struct flappy *game)
{
    for (int seat = seating_first(game->seating); seat < seating_end(game->seating); seat++) {
        if (!bird_has_crashed(&game->birds[seat])) {
            return true;
        }
    }
    return false;
}

static void flap(struct flappy *game, struct bird *bird, struct cues *cues)
{
    if (!game->started) {
        game->started = game->tick;
    }
    game->flaps++;
    bird->phase = BIRD_FLYING;
    bird->climb = flappy_tuning.flap_speed;
    bird->tilt = flappy_tuning.nose_up;
    bird->flapped = game->tick;
    bird->flap_height = bird->at.y;
    cues_add(cues, "flappy.wing", FULL_STRENGTH);
}

static void move(struct bird *bird)
{
    bird->at.y += bird_next_rise(bird);
    bird->climb -= flappy_tuning.gravity;

    fix ceiling = FIX(flappy_tuning.sky) - FIX(flappy_tuning.bird.h) / 2;
    if (bird->at.y > ceiling) {
        bird->at.y = ceiling;
        bird->climb = 0;
    }
    if (bird->climb < 0) {
        int turn =
            bird->phase == BIRD_FALLING ? flappy_tuning.crashed_nose_turn : flappy_tuning.nose_turn;
        bird->tilt = int_max(bird->tilt - turn, flappy_tuning.nose_down);
    }
}

static void crash(const struct flappy *game, struct bird *bird, struct cues *cues)
{
    bird->phase = BIRD_FALLING;
    bird->climb = 0;
    bird->crashed = game->tick;
    bird->crash_height = bird->at.y;
    cues_add(cues, "flappy.hit", FULL_STRENGTH);
}

static void score(const struct flappy *game, struct bird *bird, struct cues *cues)
{
    bool earns_medal = flappy_medal(bird->score + 1) != flappy_medal(bird->score);
    bird->score++;
    bird->scored = game->tick;
    cues_add(cues, "flappy.point", FULL_STRENGTH);
    if (earns_medal) {
        cues_add(cues, "flappy.medal", FULL_STRENGTH);
    }
}

/* A pipe is everything in its column but the gap, so there is no way over the top. */
static void meet_pipe(const struct flappy *game, struct bird *bird, struct cues *cues)
{
    struct vec reach = {flappy_tuning.box.x / 2, flappy_tuning.box.y / 2};
    fix left = flappy_pipe_x(game, bird->score);
    if (bird->at.x + reach.x <= left) {
        return;
    }
    struct gap gap = flappy_gap(game, bird->score);
    if (bird->at.x - reach.x >= left + FIX(flappy_tuning.pipe_width)) {
        score(game, bird, cues);
    } else if (bird->at.y - reach.y < gap.bottom || bird->at.y + reach.y > gap.top) {
        crash(game, bird, cues);
    }
}

static void meet_floor(const struct flappy *game, struct bird *bird, struct cues *cues)
{
    fix resting = flappy_tuning.box.y / 2;
    if (bird->at.y > resting) {
        return;
    }
    bird->at.y = resting;
    if (bird->phase == BIRD_FLYING) {
        crash(game, bird, cues);
    }
    bird->phase = BIRD_DOWN;
    bird->tilt = flappy_tuning.nose_down;
    bird->landed = game->tick;
}

static void step_bird(struct flappy *game, struct bird *bird, bool tapped, struct cues *cues)
{
    if (tapped && !bird_has_crashed(bird)) {
        flap(game, bird, cues);
    }
    bool glide_is_over = game->started && game->tick - game->started >= flappy_tuning.glide_ticks;
    if (bird->phase == BIRD_GLIDING && glide_is_over) {
        bird->phase = BIRD_FLYING;
    }
    bool hit_a_pipe = bird_has_crashed(bird) && bird->crashed != bird->landed;
    if (hit_a_pipe && game->tick - bird->crashed == flappy_tuning.fall_cue_ticks) {
        cues_add(cues, "flappy.fall", FULL_STRENGTH);
    }
    if (bird->phase == BIRD_GLIDING || bird->phase == BIRD_DOWN) {
        return;
    }
    move(bird);
    if (bird->phase == BIRD_FLYING) {
        meet_pipe(game, bird, cues);
    }
    meet_floor(game, bird, cues);
}

/* A racer that has crashed stays where it is on the course, while the view follows the other. */
static void advance_view(struct flappy *game)
{
    int64_t before = flappy_travelled(game);
    flappy_advance_course(game);
    fix moved = (fix)(flappy_travelled(game) - before);
    for (int seat = seating_first(game->seating); seat < seating_end(game->seating); seat++) {
        struct bird *bird = &game->birds[seat];
        if (bird_has_crashed(bird)) {
            bird->at.x = int_max(bird->at.x - moved, -FIX(flappy_tuning.pipe_spacing));
        }
    }
}

static void assert_invariants(const struct flappy *game, const struct bird *bird)
{
    bool has_its_pipe =
        bird->score >= game->first_pipe && bird->score < game->first_pipe + FLAPPY_PIPES;
    assert(has_its_pipe || bird_has_crashed(bird));
    assert(bird->at.y > 0 && bird->at.y < FIX(flappy_tuning.sky));
    assert(bird->tilt >= flappy_tuning.nose_down && bird->tilt <= flappy_tuning.nose_up);
    assert(game->started || bird->phase == BIRD_GLIDING);
}

void flappy_step(struct flappy *game, const struct game_input *input, struct cues *cues)
{
    game->tick++;
    if (anyone_is_up(game)) {
        advance_view(game);
    }
    for (int seat = seating_first(game->seating); seat < seating_end(game->seating); seat++) {
        step_bird(game, &game->birds[seat], input->player[seat].action, cues);
        flappy_judge(game, seat);
        assert_invariants(game, &game->birds[seat]);
    }
}

bool flappy_is_race(const struct flappy *game)
{
    return seating_players(game->seating) > 1;
}

int flappy_top_score(const struct flappy *game)
{
    return int_max(game->birds[0].score, game->birds[1].score);
}

int flappy_leader(const struct flappy *game)
{
    int lead = game->birds[0].score - game->birds[1].score;
    if (lead == 0) {
        return NO_SEAT;
    }
    return lead > 0 ? 0 : 1;
}

int flappy_wins(const struct flappy *game, int seat)
{
    bool counts = seating_people(game->seating) > 1 && flappy_is_over(game);
    return game->tally[seat] + (counts && flappy_leader(game) == seat);
}

bool flappy_has_tally(const struct flappy *game)
{
    return flappy_is_race(game) && flappy_wins(game, 0) + flappy_wins(game, 1) > 0;
}

struct label flappy_tally(const struct flappy *game)
{
    struct label label = label_of("RACES WON ");
    label_add_number(&label, flappy_wins(game, 0), 1);
    label_add(&label, "-");
    label_add_number(&label, flappy_wins(game, 1), 1);
    return label;
}

int flappy_wing_frame(const struct flappy *game, const struct bird *bird)
{
    return (game->tick - bird->flapped) / flappy_tuning.wing_ticks % FLAPPY_WING_FRAMES;
}

bool flappy_is_over(const struct flappy *game)
{
    for (int seat = seating_first(game->seating); seat < seating_end(game->seating); seat++) {
        const struct bird *bird = &game->birds[seat];
        if (bird->phase != BIRD_DOWN || game->tick - bird->landed < flappy_tuning.closing_ticks) {
            return false;
        }
    }
    return true;
}

enum medal flappy_medal(int score)
{
    return (enum medal)int_min(score / flappy_tuning.pipes_a_medal, MEDAL_PLATINUM);
}

const char *flappy_medal_name(enum medal medal)
{
    static const char *const names[MEDAL_COUNT] = {"NO", "BRONZE", "SILVER", "GOLD", "PLATINUM"};
    return names[medal];
}
