#include "data/flappy/bird.h"
#include "data/flappy/tall_bird.h"
#include "games/flappy/scene.h"

#define DEGREES_A_POSE 30
#define POSES 5
#define PUFF_TICKS 14
#define FEATHERS 7
#define FEATHER_TICKS 45
#define STUN_TICKS 6
#define CLEARING ((struct size){35, 26})

struct bird_art {
    /* From nose up to straight down. In a dive the wings are held still. */
    const struct sprite *poses[POSES][FLAPPY_WING_FRAMES];
    const struct sprite *dazed;
};

static const struct bird_art wide_art = {
    {
        {&art_flappy_climb_1, &art_flappy_climb_2, &art_flappy_climb_3},
        {&art_flappy_level_1, &art_flappy_level_2, &art_flappy_level_3},
        {&art_flappy_dip_1, &art_flappy_dip_2, &art_flappy_dip_3},
        {&art_flappy_dive, &art_flappy_dive, &art_flappy_dive},
        {&art_flappy_plunge, &art_flappy_plunge, &art_flappy_plunge},
    },
    &art_flappy_dazed,
};

static const struct bird_art tall_art = {
    {
        {&art_flappy_tall_climb_1, &art_flappy_tall_climb_2, &art_flappy_tall_climb_3},
        {&art_flappy_tall_level_1, &art_flappy_tall_level_2, &art_flappy_tall_level_3},
        {&art_flappy_tall_dip_1, &art_flappy_tall_dip_2, &art_flappy_tall_dip_3},
        {&art_flappy_tall_dive, &art_flappy_tall_dive, &art_flappy_tall_dive},
        {&art_flappy_tall_plunge, &art_flappy_tall_plunge, &art_flappy_tall_plunge},
    },
    &art_flappy_tall_dazed,
};

static const struct sprite *sprite_of(const struct flappy_scene *scene, const struct bird *bird)
{
    const struct bird_art *art = scene->tall ? &tall_art : &wide_art;
    int pose = (flappy_tuning.nose_up - bird->tilt + DEGREES_A_POSE / 2) / DEGREES_A_POSE;
    if (bird_has_crashed(bird) && pose == POSES - 1) {
        return art->dazed;
    }
    return art->poses[pose][bird_has_crashed(bird) ? 0 : flappy_wing_frame(scene->game, bird)];
}

/* A flap leaves a little air behind. */
static void draw_puff(const struct flappy_scene *scene, const struct bird *bird)
{
    int age = scene->game->tick - bird->flapped;
    if (bird->phase != BIRD_FLYING || !bird->flapped || age >= PUFF_TICKS) {
        return;
    }
    struct vec at = {bird->at.x - FIX(30) - age * PER_SECOND(flappy_tuning.speed),
                     bird->flap_height - FIX(16 + age)};
    surface_sprite(scene->surface,
                   age < PUFF_TICKS / 2 ? &art_flappy_puff : &art_flappy_puff_fading,
                   flappy_stage_point(scene, at), (struct sprite_style){0});
}

/* They burst out, slow down in the air and rock as they sink. */
static void draw_feathers(const struct flappy_scene *scene, const struct bird *bird,
                          const struct ramp *tint)
{
    int age = scene->game->tick - bird->crashed;
    for (int feather = 0; feather < FEATHERS && age < FEATHER_TICKS; feather++) {
        int angle = feather * 360 / FEATHERS + rng_hash(feather, bird->crashed) % 30;
        int reach = (70 + rng_hash(bird->crashed, feather) % 60) * age / (age + 6);
        struct vec at = {bird->at.x + reach * fix_cos(angle),
                         bird->crash_height + reach * fix_sin(angle) - FIX(age)};
        struct sprite_style style = {.tint = tint, .mirrored = (age / 8 + feather) % 2 == 0};
        if (at.y > 0) {
            surface_sprite(scene->surface, &art_flappy_feather, flappy_stage_point(scene, at),
                           style);
        }
    }
}

static void draw_dizziness(const struct flappy_scene *scene, const struct bird *bird)
{
    const int stars = 3;
    for (int star = 0; star < stars; star++) {
        int angle = scene->game->tick % 90 * 4 + star * 360 / stars;
        struct vec at = {bird->at.x + 44 * fix_cos(angle),
                         bird->at.y + FIX(64) + 9 * fix_sin(angle)};
        surface_sprite(scene->surface, &art_flappy_dizzy, flappy_stage_point(scene, at),
                       (struct sprite_style){0});
    }
}

/* Racers are told apart by more than colour. */
static void draw_number(const struct flappy_scene *scene, int seat, struct vec at)
{
    struct point above = flappy_stage_point(scene, vec_add(at, (struct vec){0, FIX(40)}));
    above.y -= viewport_lines(&scene->surface->view, 1);
    struct text_style style = {COLOUR_WHITE, .align = ALIGN_CENTRE, .outlined = true,
                               .roams = true};
    surface_text(scene->surface, above, seat == 0 ? "P1" : "P2", style);
}

/* A bird that is waiting bobs about its true place. */
static struct vec shown_place(const struct flappy *game, int seat)
{
    struct vec at = game->birds[seat].at;
    if (game->birds[seat].phase == BIRD_GLIDING) {
        at.y += 8 * fix_sin(game->tick % 60 * 6 + seat * 120);
    }
    return at;
}

void flappy_clear_round_bird(const struct flappy_scene *scene, int seat)
{
    struct point centre = flappy_stage_point(scene, shown_place(scene->game, seat));
    flappy_blank(scene, rect_around(centre, CLEARING.w, CLEARING.h));
}

void flappy_draw_bird(const struct flappy_scene *scene, int seat)
{
    const struct flappy *game = scene->game;
    const struct bird *bird = &game->birds[seat];
    struct sprite_style style = {.tint = ramp_of_player(seat)};
    struct vec at = shown_place(game, seat);
    if (bird_has_crashed(bird) && game->tick - bird->crashed < STUN_TICKS && !scene->view->calm) {
        style.silhouette = COLOUR_WHITE;
    }

    draw_puff(scene, bird);
    if (bird_has_crashed(bird)) {
        draw_feathers(scene, bird, style.tint);
    } else if (flappy_is_race(game) && bird->score == 0) {
        draw_number(scene, seat, at);
    }
    surface_sprite(scene->surface, sprite_of(scene, bird), flappy_stage_point(scene, at), style);
    if (bird->phase == BIRD_DOWN) {
        draw_dizziness(scene, bird);
    }
}
