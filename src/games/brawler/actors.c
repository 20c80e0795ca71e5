/* Draws all that stands on the floor: shadows first, then lane by lane towards the viewer. */
#include "data/brawler/gear.h"
#include "data/brawler/items.h"
#include "games/brawler/fighter.h"
#include "games/brawler/items.h"
#include "games/brawler/poses.h"
#include "games/brawler/view.h"

#define SHADOW_DEPTH 7
#define HEADROOM 10
#define HEAD_HEIGHT 25
#define MARGIN_WIDTH 6
#define SHOT_FRAME_TICKS 4
#define SAFE_FLASH_TICKS 12
#define WAVE_BULGE FIX(3)
#define FOOD_HOP_HEIGHT 30

/* In ASCII it is the line that the feet stand on. */
static void draw_shadow(const struct brawler_scene *scene, struct vec at, int width)
{
    struct rect box =
        rect_around(scene_point(scene, at, 0), width, scene_thin(scene, SHADOW_DEPTH));
    surface_fill(scene->surface, (struct shape){box, SHADOW_DEPTH / 2, ROUND_RIGID, ROUND_RIGID},
                 (struct paint){.blend = BLEND_DARKEN, .glyph = '.', .ink = COLOUR_STEEL});
}

static int shadow_width(const struct fighter *fighter)
{
    int width = PIXELS(TUNING.kind[fighter->kind].body.w) + 1;
    return int_max(width / 2, width - pixels_of(fighter->height) / 4);
}

/* ASCII has no outlines, and perhaps no colour, so the scenery makes room round each fighter. */
static void clear_behind(const struct brawler_scene *scene, const struct fighter *fighter)
{
    struct size body = TUNING.kind[fighter->kind].body;
    struct point feet = scene_point(scene, fighter->at, fighter->height);
    int width = PIXELS(body.w) * 3 / 2;
    int standing = PIXELS(body.h) + scene_thin(scene, HEADROOM);
    int height = fighter_is_floored(fighter) ? PIXELS(body.h) / 2 : standing;
    struct rect box = {feet.x - width / 2, feet.y + SHADOW_DEPTH / 2 - height, width, height};
    scene_blank(scene, box);
}

static void draw_shadows(const struct brawler_scene *scene)
{
    const struct brawl *brawl = scene->brawl;
    for (const struct fighter *each = brawl->fighter; each < brawl->fighter + MAX_FIGHTERS;
         each++) {
        if (each->state != STATE_ABSENT && each->state != STATE_OUT) {
            draw_shadow(scene, each->at, shadow_width(each));
        }
    }
    for (const struct item *item = brawl->item; item < brawl->item + MAX_ITEMS; item++) {
        if (item->kind != ITEM_NONE && brawler_uses_of(item->kind) == 0) {
            draw_shadow(scene, item->at, item->kind == ITEM_SNACK ? 25 : 35);
        }
    }
    for (const struct shot *shot = brawl->shot; shot < brawl->shot + MAX_SHOTS; shot++) {
        if (shot->facing != 0 && shot->move != MOVE_SLAM) {
            draw_shadow(scene, shot->at, 15);
        }
    }
}

static struct sprite_style style_of(const struct brawler_scene *scene, int index)
{
    const struct fighter *fighter = &scene->brawl->fighter[index];
    struct sprite_style style = {.mirrored = fighter->facing < 0};
    if (fighter_is_hero(fighter)) {
        bool glows = fighter->safe > 0 &&
                     (scene->view->calm || fighter->safe % SAFE_FLASH_TICKS < SAFE_FLASH_TICKS / 2);
        style.tint = glows ? &ramp_gold : ramp_of_player(index);
    }
    if (fighter->flash > 0 && !scene->view->calm) {
        style.silhouette = fighter_is_hero(fighter) ? COLOUR_SALMON : COLOUR_WHITE;
    }
    return style;
}

/* In ASCII alone: a blank column on either side, so that no robot's letters join the hero's. */
static struct rect margin_of(const struct brawler_scene *scene, const struct fighter *hero)
{
    struct size body = TUNING.kind[hero->kind].body;
    struct point feet = scene_point(scene, hero->at, hero->height);
    int width = PIXELS(body.w) + 2 * MARGIN_WIDTH;
    return (struct rect){feet.x - width / 2, feet.y - PIXELS(body.h), width, PIXELS(body.h)};
}

static bool has_margin(const struct brawler_scene *scene, const struct fighter *fighter)
{
    return !viewport_is_fine(&scene->surface->view) && fighter_is_hero(fighter) &&
           fighter->state != STATE_ABSENT && !fighter_is_floored(fighter);
}

/* A robot's paper goes too, for that of the wall or of the floor. */
static void clear_margin(const struct brawler_scene *scene, struct rect box)
{
    struct rect floor = scene->visible;
    floor.y = scene_point(scene, (struct vec){0, lane_y(0) - LANE_DEPTH / 2}, 0).y;
    surface_fill_rect(scene->surface, box, (struct paint){.glyph = ' ', .paper = COLOUR_BLACK});
    floor = rect_intersect(box, floor);
    if (!rect_is_empty(floor)) {
        surface_fill_rect(scene->surface, floor,
                          (struct paint){.glyph = ' ', .paper = COLOUR_NIGHT});
    }
}

static void draw_fighter(const struct brawler_scene *scene, int index)
{
    const struct fighter *fighter = &scene->brawl->fighter[index];
    const struct sprite *pose = brawler_pose_of(fighter);
    if (pose == NULL) {
        return;
    }
    struct point at = scene_point(scene, fighter->at, fighter->height);
    bool reels = fighter->state == STATE_HURT || fighter->state == STATE_FALL;
    if (reels && !scene->view->calm) {
        at.x += fighter->frozen / 2 % 2 * 2;
    }
    if (fighter_is_hero(fighter)) {
        const struct sprite *weapon =
            brawler_weapon_pose_of(fighter, scene->brawl->player[index].weapon);
        if (weapon != NULL) {
            surface_sprite(scene->surface, weapon, at,
                           (struct sprite_style){.mirrored = fighter->facing < 0});
        }
    }
    surface_sprite(scene->surface, pose, at, style_of(scene, index));
}

/* In letters, whatever stands in front of a hero, the head shows through. */
static void draw_heads_again(const struct brawler_scene *scene)
{
    /* Both are cleared first, so that neither hero rubs out the other. */
    for (int step = 0; step < 2 * MAX_PLAYERS; step++) {
        int seat = other_seat(step % MAX_PLAYERS);
        const struct fighter *hero = &scene->brawl->fighter[seat];
        if (!has_margin(scene, hero)) {
            continue;
        }
        struct rect head = margin_of(scene, hero);
        head.h = HEAD_HEIGHT;
        struct rect clip = surface_clip(scene->surface, rect_intersect(head, scene->surface->clip));
        if (step < MAX_PLAYERS) {
            clear_margin(scene, margin_of(scene, hero));
        } else {
            draw_fighter(scene, seat);
        }
        surface_clip(scene->surface, clip);
    }
}

static void draw_item(const struct brawler_scene *scene, const struct item *item)
{
    static const struct sprite *const loose[] = {
        [ITEM_SNACK] = &art_brawler_food_small,
        [ITEM_FEAST] = &art_brawler_food_large,
        [ITEM_PIPE] = &art_brawler_pipe_ground,
        [ITEM_SPANNER] = &art_brawler_spanner_ground,
    };
    const struct sprite *art = item->blows > 0 ? &art_brawler_crate_cracked : &art_brawler_crate;
    fix height = 0;
    if (item->kind != ITEM_CRATE) {
        art = loose[item->kind];
        height = FOOD_HOP_HEIGHT * int_max(0, fix_sin(180 * item->ticks / TUNING.food_hop_ticks));
    }
    surface_sprite(scene->surface, art, scene_point(scene, item->at, height),
                   (struct sprite_style){0});
}

static const struct sprite *missile_of(enum move move, int frame)
{
    static const struct sprite *const spins[] = {
        &art_brawler_spanner_spin_0, &art_brawler_spanner_spin_1, &art_brawler_spanner_spin_2,
        &art_brawler_spanner_spin_3};
    if (move == MOVE_ZAP) {
        return frame % 2 == 1 ? &art_brawler_bolt_1 : &art_brawler_bolt_0;
    }
    return move == MOVE_TOSS ? spins[frame % COUNT_OF(spins)] : &art_brawler_harpoon;
}

static void draw_shot(const struct brawler_scene *scene, const struct shot *shot, int lane)
{
    int frame = scene->brawl->tick / SHOT_FRAME_TICKS + lane;
    struct sprite_style style = {.mirrored = shot->facing < 0};
    struct vec at = {shot->at.x, lane_y(lane)};
    if (shot->move == MOVE_SLAM) {
        /* It bulges like a ring, and only forwards: it never hurts before it is seen to. */
        int middle = LANES / 2;
        at.x += shot->facing * WAVE_BULGE * (middle * middle - (lane - middle) * (lane - middle));
        surface_sprite(scene->surface,
                       frame % 2 == 1 ? &art_brawler_shockwave_1 : &art_brawler_shockwave_0,
                       scene_point(scene, at, 0), style);
    } else if (lane == lane_at(shot->at)) {
        fix height = FIX(rect_centre(TUNING.move[shot->move].box).y);
        surface_sprite(scene->surface, missile_of(shot->move, frame),
                       scene_point(scene, at, height), style);
    }
}

static void draw_fighters(const struct brawler_scene *scene, int lane, bool floored)
{
    /* Backwards, so that heroes are in front of the robots in their lane. */
    for (int i = MAX_FIGHTERS - 1; i >= 0; i--) {
        const struct fighter *fighter = &scene->brawl->fighter[i];
        if (lane_at(fighter->at) == lane && fighter_is_floored(fighter) == floored) {
            if (has_margin(scene, fighter)) {
                clear_margin(scene, margin_of(scene, fighter));
            }
            draw_fighter(scene, i);
        }
    }
}

void brawler_draw_actors(const struct brawler_scene *scene)
{
    const struct brawl *brawl = scene->brawl;
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        if (brawl->fighter[i].state != STATE_ABSENT) {
            clear_behind(scene, &brawl->fighter[i]);
        }
    }
    brawler_draw_floor_dangers(scene);
    draw_shadows(scene);
    for (int lane = 0; lane < LANES; lane++) {
        for (const struct item *item = brawl->item; item < brawl->item + MAX_ITEMS; item++) {
            if (item->kind != ITEM_NONE && lane_at(item->at) == lane) {
                draw_item(scene, item);
            }
        }
        draw_fighters(scene, lane, true);
        draw_fighters(scene, lane, false);
        brawler_draw_hazard(scene, lane);
        for (const struct shot *shot = brawl->shot; shot < brawl->shot + MAX_SHOTS; shot++) {
            if (shot->facing != 0) {
                draw_shot(scene, shot, lane);
            }
        }
    }
    draw_heads_again(scene);
    brawler_draw_tells(scene);
}
