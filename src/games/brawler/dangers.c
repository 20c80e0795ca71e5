/* Draws the hazards, and the tells that say what is coming and where it will land. */
#include "data/brawler/gear.h"
#include "games/brawler/fighter.h"
#include "games/brawler/hazards.h"
#include "games/brawler/street.h"
#include "games/brawler/view.h"

#define WARNING_GAP 6
#define TELL_FRAME_TICKS 6
#define WARNING_BLINK_TICKS 18
#define CAR_WARNING_INSET FIX(30)
#define PRESS_HEIGHT 130
#define PRESS_FALL_TICKS 6
#define PRESS_RISE_TICKS 40
#define TELL_WIDTH 65
#define TELL_HEIGHT 30
#define PLATE_MARGIN 2
#define PLATE_CORNER 8
#define PIER_EDGE_HEIGHT 30

static const struct {
    const struct sprite *frames[2];
    enum colour colour;
    char glyph; /* of the floor that it threatens */
} tells[TELL_COUNT] = {
    [TELL_DODGE] = {{&art_brawler_tell_dodge_0, &art_brawler_tell_dodge_1}, COLOUR_AQUA, '='},
    [TELL_JUMP] = {{&art_brawler_tell_jump_0, &art_brawler_tell_jump_1}, COLOUR_LIME, '^'},
    [TELL_BACK] = {{&art_brawler_tell_back_0, &art_brawler_tell_back_1}, COLOUR_RED, 'x'},
};

static void draw_plain(const struct brawler_scene *scene, const struct sprite *art, struct vec at,
                       fix height)
{
    surface_sprite(scene->surface, art, scene_point(scene, at, height), (struct sprite_style){0});
}

static void draw_gap(const struct brawler_scene *scene, const struct wave *wave)
{
    fix half = FIX(TUNING.hazard.gap_width / 2) - TUNING.hazard.gap_lip / 2;
    fix middle = brawler_hazard_place(wave).x;
    struct point from =
        scene_point(scene, (struct vec){middle - half, lane_y(0) - LANE_DEPTH / 2}, 0);
    struct point to = scene_point(
        scene, (struct vec){middle + half, lane_y(TUNING.hazard.gap_lanes) - LANE_DEPTH / 2}, 0);
    struct rect hole = {from.x, from.y, to.x - from.x, to.y - from.y};
    struct point corner = {from.x, from.y};
    surface_fill_rect(scene->surface, hole,
                      (struct paint){.material = &art_brawler_pier_water, .origin = corner});
    hole.h = int_min(hole.h, PIER_EDGE_HEIGHT);
    surface_fill_rect(scene->surface, hole,
                      (struct paint){.material = &art_brawler_pier_edge, .origin = corner});
}

/* The lanes from `first` to `last`, between two places along the street. */
static void mark_floor(const struct brawler_scene *scene, fix from, fix to, int first, int last,
                       enum tell tell)
{
    struct vec far = {int_min(from, to), lane_y(int_max(first, 0)) - LANE_DEPTH / 2};
    struct vec near = {int_max(from, to), lane_y(int_min(last, LANES - 1)) + LANE_DEPTH / 2};
    struct point corner = scene_point(scene, far, 0);
    struct point end = scene_point(scene, near, 0);
    struct shape patch =
        shape_rect((struct rect){corner.x, corner.y, end.x - corner.x, end.y - corner.y});
    struct paint paint = {.colour = tells[tell].colour, .blend = BLEND_DITHER};
    if (first == last) {
        paint.glyph = tells[tell].glyph;
    }
    surface_fill(scene->surface, patch, paint);
    surface_outline(scene->surface, patch,
                    (struct paint){.colour = tells[tell].colour, .glyph = tells[tell].glyph});
}

/* Where a hero's feet must not be. A shock wave shows itself as it comes. */
static void mark_reach(const struct brawler_scene *scene, const struct fighter *boss)
{
    const struct move_rules *move = &TUNING.move[boss->move];
    int room = TUNING.kind[KIND_HERO].body.w / 2;
    bool crosses = move->shot_speed != 0 || move->run_speed != 0;
    fix from = boss->at.x + boss->facing * FIX(move->box.x - room);
    fix to = boss->at.x + boss->facing * (crosses ? VIEW_WIDTH : FIX(rect_right(move->box) + room));
    int lane = lane_at(boss->at);
    if (boss->move != MOVE_SLAM) {
        mark_floor(scene, from, to, lane - move->lanes, lane + move->lanes, move->tell);
    }
}

static bool is_warning(const struct brawl *brawl, const struct wave *wave)
{
    return brawler_hazard_is_live(brawl) && brawl->hazard.ticks < TUNING.hazard.warning &&
           wave->column == brawl->plan.column;
}

void brawler_draw_floor_dangers(const struct brawler_scene *scene)
{
    const struct brawl *brawl = scene->brawl;
    const struct wave *waves = brawler_streets[brawl->street].waves;
    for (const struct wave *wave = waves; wave < waves + MAX_WAVES; wave++) {
        if (wave->hazard.kind == HAZARD_GAP) {
            draw_gap(scene, wave);
        } else if (wave->hazard.kind == HAZARD_PRESS) {
            bool is_lit = is_warning(brawl, wave) && scene_blink(scene, WARNING_BLINK_TICKS);
            draw_plain(scene, is_lit ? &art_brawler_press_warning : &art_brawler_press_plate,
                       brawler_hazard_place(wave), 0);
        }
    }
    if (brawl->plan.hazard.kind == HAZARD_TRAFFIC && is_warning(brawl, &brawl->plan)) {
        int lane = lane_at(brawl->hazard.at);
        mark_floor(scene, brawl->camera, brawl->camera + VIEW_WIDTH, lane, lane, TELL_DODGE);
    }
    const struct fighter *boss = brawler_boss(brawl);
    if (boss != NULL && boss->state == STATE_WINDUP) {
        mark_reach(scene, boss);
    }
}

static int press_height(const struct brawl *brawl, const struct wave *wave)
{
    const struct hazard_tuning *timing = &TUNING.hazard;
    int ticks = brawl->hazard.ticks;
    int since_rest = ticks + timing->press_period - timing->warning;
    if (!brawl->locked || wave->column != brawl->plan.column) {
        return PRESS_HEIGHT;
    }
    bool has_fallen = brawl->wave_ticks > since_rest + 1;
    int rising = has_fallen ? PRESS_HEIGHT * since_rest / PRESS_RISE_TICKS : PRESS_HEIGHT;
    int falling = PRESS_HEIGHT * (timing->warning - ticks) / PRESS_FALL_TICKS;
    return int_clamp(int_min(rising, falling), 0, PRESS_HEIGHT);
}

static void draw_car(const struct brawler_scene *scene)
{
    const struct brawl *brawl = scene->brawl;
    const struct hazard *car = &brawl->hazard;
    struct sprite_style style = {.mirrored = car->facing < 0};
    struct vec sign = {brawl->camera + VIEW_WIDTH / 2 -
                           car->facing * (VIEW_WIDTH / 2 - CAR_WARNING_INSET),
                       car->at.y};
    if (!is_warning(brawl, &brawl->plan)) {
        surface_sprite(scene->surface,
                       car->ticks / TELL_FRAME_TICKS % 2 == 0 ? &art_brawler_car_0
                                                              : &art_brawler_car_1,
                       scene_point(scene, car->at, 0), style);
    } else if (scene_blink(scene, WARNING_BLINK_TICKS)) {
        surface_sprite(scene->surface, &art_brawler_car_warning, scene_point(scene, sign, 0),
                       style);
    }
}

void brawler_draw_hazard(const struct brawler_scene *scene, int lane)
{
    const struct brawl *brawl = scene->brawl;
    const struct wave *waves = brawler_streets[brawl->street].waves;
    for (const struct wave *wave = waves; wave < waves + MAX_WAVES; wave++) {
        if (wave->hazard.kind == HAZARD_PRESS && wave->hazard.lane == lane) {
            draw_plain(scene, &art_brawler_press_head, brawler_hazard_place(wave),
                       FIX(press_height(brawl, wave)));
        }
    }
    if (brawl->plan.hazard.kind == HAZARD_TRAFFIC && brawler_hazard_is_live(brawl) &&
        lane_at(brawl->hazard.at) == lane) {
        draw_car(scene);
    }
}

/* In ASCII alone, where a bare ! is lost among the bars of the scenery. */
static void draw_warning(const struct brawler_scene *scene, const struct fighter *robot)
{
    static const char mark[] = " >!!< ";
    const struct viewport *view = &scene->surface->view;
    int length = COUNT_OF(mark) - 1;
    fix height = FIX(TUNING.kind[robot->kind].body.h + WARNING_GAP);
    struct point over = scene_point(scene, robot->at, height);
    for (int i = 0; i < length; i++) {
        struct point at = point_offset(over, fix_floor(view->grain.x * (i - length / 2)), 0);
        surface_fill(scene->surface,
                     (struct shape){{at.x, at.y, 1, 1}, 0, ROUND_COVER, ROUND_COVER},
                     (struct paint){.glyph = mark[i], .ink = COLOUR_YELLOW});
    }
}

/* Over the boss's head, or on it where the window is too low, and clear of scenery in ASCII. */
static void draw_tell(const struct brawler_scene *scene, const struct fighter *boss)
{
    int frame = scene->view->calm ? 0 : boss->ticks / TELL_FRAME_TICKS % 2;
    fix height = FIX(TUNING.kind[boss->kind].body.h + 2 * WARNING_GAP);
    struct point foot = scene_point(scene, boss->at, height);
    foot.y = int_max(foot.y, scene_under_lines(scene, BOSS_HUD_LINES) + TELL_HEIGHT);
    scene_blank(scene, (struct rect){foot.x - TELL_WIDTH / 2, foot.y - TELL_HEIGHT, TELL_WIDTH,
                                     TELL_HEIGHT + WARNING_GAP});
    const struct sprite *sign = tells[TUNING.move[boss->move].tell].frames[frame];
    /* In pixels a plate keeps it apart from a boss or a shop sign of its own colour. */
    const struct picture *art = sign->pixels;
    struct rect box = {foot.x - art->anchor.x, foot.y - art->anchor.y, art->size.w, art->size.h};
    struct rect plate = rect_inset(box, -PLATE_MARGIN, -PLATE_MARGIN);
    surface_fill(scene->surface, shape_rounded(plate, PLATE_CORNER),
                 (struct paint){.colour = COLOUR_NIGHT});
    surface_sprite(scene->surface, sign, foot, (struct sprite_style){0});
}

void brawler_draw_tells(const struct brawler_scene *scene)
{
    for (int i = MAX_PLAYERS; i < MAX_FIGHTERS; i++) {
        const struct fighter *robot = &scene->brawl->fighter[i];
        if (robot->state == STATE_WINDUP && fighter_is_boss(robot)) {
            draw_tell(scene, robot);
        } else if (robot->state == STATE_WINDUP) {
            draw_warning(scene, robot);
        }
    }
}
