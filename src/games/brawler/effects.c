/* Draws sparks, blasts and debris. Each is worked out from its age, so none has a state to step. */
#include "data/brawler/gear.h"
#include "data/brawler/items.h"
#include "games/brawler/rules.h"
#include "games/brawler/street.h"
#include "games/brawler/view.h"

#define DEBRIS_TICKS 40
#define DEBRIS_PIECES 6
#define PRIZE_CLEARANCE 20
#define LINES_ABOVE_PRIZE 6 /* the scores, and the notice that names the next robot */
#define NUMBER_TICKS 45
#define BOSS_BLAST_EVERY 7
#define FIREWORKS 4
#define FIREWORK_TICKS 66
#define FIREWORK_RAYS 14
#define FIREWORK_RADIUS 42

static const struct sprite *const sparks[] = {&art_brawler_spark_0, &art_brawler_spark_1,
                                              &art_brawler_spark_2};
static const struct sprite *const blasts[] = {&art_brawler_blast_0, &art_brawler_blast_1,
                                              &art_brawler_blast_2, &art_brawler_blast_3};
static const struct sprite *const dusts[] = {&art_brawler_dust_0, &art_brawler_dust_1,
                                             &art_brawler_dust_2};
static const struct sprite *const clangs[] = {&art_brawler_clang_0, &art_brawler_clang_1};
static const struct sprite *const splashes[] = {&art_brawler_splash_0, &art_brawler_splash_1,
                                                &art_brawler_splash_2, &art_brawler_splash_3};
static const struct sprite *const splinters[] = {&art_brawler_splinter_0, &art_brawler_splinter_1,
                                                 &art_brawler_splinter_2};

static void draw_frame(const struct brawler_scene *scene, const struct sprite *const *frames,
                       int count, int frame, struct point at)
{
    if (frame < count) {
        surface_sprite(scene->surface, frames[frame], at, (struct sprite_style){0});
    }
}

static void draw_dot(const struct brawler_scene *scene, struct point at, int size,
                     enum colour colour, char glyph)
{
    surface_fill_rect(scene->surface, rect_around(at, size, size),
                      (struct paint){.colour = colour, .glyph = glyph});
}

static void draw_debris(const struct brawler_scene *scene, const struct effect *effect, int age)
{
    for (int piece = 0; piece < DEBRIS_PIECES && age < DEBRIS_TICKS; piece++) {
        int luck = rng_hash(effect->born, piece);
        fix along = FIX(luck % 41 - 20 + 15 * effect->value) / 10;
        fix up = FIX(25 + luck / 64 % 40) / 10;
        fix height = effect->height + up * age - TUNING.gravity * age * age / 2;
        struct point at =
            scene_point(scene, (struct vec){effect->at.x + along * age, effect->at.y}, height);
        if (height >= 0 && effect->kind == EFFECT_SPLINTERS) {
            draw_frame(scene, splinters, COUNT_OF(splinters), (piece + age / 4) % 3, at);
        } else if (height >= 0) {
            bool is_nut = piece % 2 == 0;
            draw_dot(scene, at, 3, is_nut ? COLOUR_SILVER : COLOUR_GOLD, is_nut ? 'o' : '*');
        }
    }
}

static struct label words_of(const struct effect *effect)
{
    struct label text = label_of(effect->kind == EFFECT_VARIETY ? "NEW MOVE " : "");
    label_add(&text, effect->kind == EFFECT_POINTS ? "" : "+");
    label_add_number(&text, effect->value, 1);
    return text;
}

static void draw_number(const struct brawler_scene *scene, const struct effect *effect, int age,
                        struct point at)
{
    bool is_health = effect->kind == EFFECT_HEALTH;
    struct label text = words_of(effect);
    if (age < NUMBER_TICKS) {
        surface_text(scene->surface, point_offset(at, 0, -8 - age / 3), text.text,
                     (struct text_style){.colour = is_health ? COLOUR_LIME : COLOUR_YELLOW,
                                         .align = ALIGN_CENTRE,
                                         .outlined = true,
                                         .roams = true});
    }
}

static void draw_prize(const struct brawler_scene *scene, const struct effect *effect, int age,
                       struct point at)
{
    at.y =
        int_max(at.y - age / 2, scene_under_lines(scene, LINES_ABOVE_PRIZE) + 2 * PRIZE_CLEARANCE);
    if (age < NUMBER_TICKS) {
        surface_sprite(scene->surface, brawler_prize_icon((enum upgrade)effect->value),
                       point_offset(at, 0, -PRIZE_CLEARANCE), (struct sprite_style){0});
    }
}

static void draw_effect(const struct brawler_scene *scene, const struct effect *effect)
{
    int age = scene->brawl->tick - effect->born;
    struct point at = scene_point(scene, effect->at, effect->height);
    switch (effect->kind) {
    case EFFECT_SPARK:
        draw_frame(scene, sparks, COUNT_OF(sparks), age / 3, at);
        break;
    case EFFECT_BLAST:
        draw_frame(scene, blasts, COUNT_OF(blasts), age / 5, at);
        break;
    case EFFECT_CLANG:
        draw_frame(scene, clangs, COUNT_OF(clangs), age / 5, at);
        break;
    case EFFECT_SPLASH:
        draw_frame(scene, splashes, COUNT_OF(splashes), age / 7, at);
        break;
    case EFFECT_DUST:
        draw_frame(scene, dusts, COUNT_OF(dusts), age / 5, point_offset(at, -12 - age % 16, 0));
        draw_frame(scene, dusts, COUNT_OF(dusts), age / 5, point_offset(at, 12 + age % 16, 0));
        break;
    case EFFECT_SPLINTERS:
    case EFFECT_SCRAP:
        draw_debris(scene, effect, age);
        break;
    case EFFECT_PRIZE:
        draw_prize(scene, effect, age, at);
        break;
    case EFFECT_VARIETY:
    case EFFECT_POINTS:
    case EFFECT_HEALTH:
        draw_number(scene, effect, age, at);
        break;
    case EFFECT_NONE:
        break;
    }
}

static void draw_boss_blowing_up(const struct brawler_scene *scene, const struct fighter *boss)
{
    struct size body = TUNING.kind[boss->kind].body;
    int tall = boss->state == STATE_OUT ? body.h / 3 : body.h;
    for (int frame = 0; frame < COUNT_OF(blasts); frame++) {
        int luck = rng_hash(scene->brawl->tick / BOSS_BLAST_EVERY - frame, 0);
        struct vec at = {boss->at.x + FIX(luck % body.h - body.h / 2), boss->at.y};
        draw_frame(scene, blasts, COUNT_OF(blasts), frame,
                   scene_point(scene, at, boss->height + FIX(luck / 256 % tall)));
    }
}

static void draw_firework(const struct brawler_scene *scene, int which)
{
    static const struct ramp *const ramps[] = {&ramp_gold, &ramp_red, &ramp_teal, &ramp_purple};
    int time = scene->brawl->phase_ticks + which * FIREWORK_TICKS / FIREWORKS;
    int age = time % FIREWORK_TICKS;
    int luck = rng_hash(time / FIREWORK_TICKS, which);
    struct point centre = {(which * 100 + luck % 100) * STAGE_LONG / (100 * FIREWORKS),
                           scene->origin.y + 60 + luck / 128 % 50 + age * age / 200};
    fix radius = FIREWORK_RADIUS * fix_sin(90 * age / FIREWORK_TICKS);
    int tone = RAMP_TONES - 1 - age * (RAMP_TONES - 1) / FIREWORK_TICKS;
    enum colour colour = ramps[luck / 8192 % COUNT_OF(ramps)]->tone[tone];
    for (int ray = 0; ray < FIREWORK_RAYS; ray++) {
        int angle = 360 * ray / FIREWORK_RAYS;
        int dx = fix_round(fix_mul(radius, fix_cos(angle)));
        int dy = fix_round(fix_mul(radius, fix_sin(angle)));
        draw_dot(scene, point_offset(centre, dx * 2 / 3, dy * 2 / 3), 2, colour, '.');
        draw_dot(scene, point_offset(centre, dx, dy), 3, colour, '*');
    }
}

void brawler_draw_effects(const struct brawler_scene *scene)
{
    const struct brawl *brawl = scene->brawl;
    const struct fighter *boss = brawler_boss(brawl);
    if (boss != NULL && boss->health == 0) {
        draw_boss_blowing_up(scene, boss);
    }
    for (int i = 0; i < MAX_EFFECTS; i++) {
        draw_effect(scene, &brawl->effect[(brawl->next_effect + i) % MAX_EFFECTS]);
    }
    for (int which = 0; which < FIREWORKS && brawler_is_celebrating(brawl); which++) {
        draw_firework(scene, which);
    }
}
