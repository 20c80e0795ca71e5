#include "games/brawler/view.h"

#include <assert.h>

#include "games/brawler/fighter.h"
#include "games/brawler/lessons.h"
#include "games/brawler/rules.h"
#include "games/brawler/street.h"
#include "games/brawler/survival.h"

#define THUMB_FINGERS 2
#define UPRIGHT_THUMB_FINGERS 4
#define MOST_SHAKE 3
#define WIPE_TICKS 20
#define BARRIER_ROOM 40
#define BARRIER_SHOWN_WITHIN FIX(60)
/* The large art scrolls by pairs of columns: at zoom 2 it takes two to make a whole number of
 * pixels, and at 5/3 it saves bytes. */
#define NARROWEST_PAIR 5
#define WIDEST_PAIR 6

/* In ASCII the street moves by whole cells, so that all of it shifts at once and nothing wobbles.
 */
static int snapped(int position, fix grain, const struct viewport *viewport)
{
    if (viewport_is_fine(viewport)) {
        return position;
    }
    int step = int_max(1, fix_floor(grain));
    int pair = fix_round(2 * grain);
    if (pair >= NARROWEST_PAIR && pair <= WIDEST_PAIR) {
        step = pair;
    }
    return floor_div(position + step - 1, step) * step;
}

/* A window narrower than the stage pans across it, to stay on the heroes. */
static int street_left(const struct brawl *brawl, struct rect visible)
{
    int camera = pixels_of(brawl->camera);
    if (visible.w >= STAGE_LONG) {
        return -camera;
    }
    fix focus = brawl->lesson != 0 ? brawler_lesson_focus(brawl) : brawler_focus(brawl);
    int hero = pixels_of(focus) - camera;
    return visible.x - camera - int_clamp(hero - visible.w / 2, 0, STAGE_LONG - visible.w);
}

static int thumb_strip_height(int people, const struct viewport *viewport)
{
    int finger = viewport_finger(viewport);
    if (viewport->upright) {
        return (UPRIGHT_THUMB_FINGERS + (people > 1)) * finger;
    }
    /* Half of a landscape screen has no more to spare, but there the thumbs are beside the fight.
     */
    return int_min(THUMB_FINGERS * finger, viewport->visible.h * 2 / 7);
}

/* The floor stays clear of the hints and of thumbs. Most of any room to spare goes to the sky. */
static int street_top(int people, const struct game_view *view, const struct viewport *viewport)
{
    int below = view->preview ? 0 : viewport_lines(viewport, 1);
    if (view->thumb_strip && !view->preview) {
        below = thumb_strip_height(people, viewport);
    }
    int spare = viewport->visible.h - below - STREET_HEIGHT;
    return viewport->visible.y + (spare > 0 ? spare * 2 / 3 : spare);
}

/* A narrow window pans, so there its two sides stand for the sides of the view. */
struct vec brawler_locate(const struct viewport *view, struct vec stage)
{
    struct rect shown =
        view->visible.w < STAGE_LONG ? view->visible : (struct rect){.w = STAGE_LONG};
    int top = street_top(0, &(struct game_view){0}, view);
    return (struct vec){fix_mul((stage.x - FIX(shown.x)) / shown.w, VIEW_WIDTH),
                        (stage.y - FIX(top)) / TILE_PIXELS * TILE};
}

static struct point jolt(const struct brawler_scene *scene)
{
    int left = scene->view->calm ? 0 : scene->brawl->shake;
    int size = int_min(MOST_SHAKE, (left + 2) / 3);
    return (struct point){0, left / 2 % 2 == 0 ? size : -size};
}

static bool is_a_hero_near(const struct brawl *brawl, fix x)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct fighter *hero = &brawl->fighter[seat];
        if (fighter_is_alive(hero) && int_abs(hero->at.x - x) < BARRIER_SHOWN_WITHIN) {
            return true;
        }
    }
    return false;
}

/* In a window much wider than the view, shows a hero why they can walk no farther. */
static void draw_barriers(const struct brawler_scene *scene)
{
    if (!scene->brawl->locked || scene->visible.w < STAGE_LONG + 2 * BARRIER_ROOM) {
        return;
    }
    struct paint beam = {.colour = COLOUR_RED, .glyph = ':'};
    for (int side = 0; side < 2; side++) {
        fix x = scene->brawl->camera + side * VIEW_WIDTH;
        if (!is_a_hero_near(scene->brawl, x)) {
            continue;
        }
        struct point far = scene_point(scene, (struct vec){x, lane_y(0)}, 0);
        struct point near = scene_point(scene, (struct vec){x, lane_y(LANES - 1)}, 0);
        surface_line(scene->surface, far, near, beam);
    }
}

/* Shutters close on a cleared street and open on the next. From 0 to WIPE_TICKS. */
static int how_shut(const struct brawl *brawl)
{
    int shut = brawl->tick > brawl->street_ticks ? WIPE_TICKS - brawl->street_ticks : 0;
    if (brawl->phase == PHASE_CLEAR) {
        shut = WIPE_TICKS + 1 - (TUNING.clear_ticks - brawl->phase_ticks);
    } else if (brawl->phase == PHASE_WON && !brawler_is_celebrating(brawl)) {
        shut = WIPE_TICKS + 1 - (TUNING.victory_ticks - brawl->phase_ticks);
    }
    return int_max(shut, 0);
}

static void draw_shutters(const struct brawler_scene *scene, int shut)
{
    struct paint black = {.colour = COLOUR_BLACK, .glyph = ' ', .paper = COLOUR_BLACK};
    struct rect half = scene->visible;
    half.h = (half.h + 1) / 2 * shut / WIPE_TICKS;
    surface_fill_rect(scene->surface, half, black);
    surface_fill_rect(scene->surface, rect_offset(half, 0, scene->visible.h - half.h), black);
}

static struct point street_origin(const struct brawl *brawl, const struct game_view *view,
                                  const struct viewport *viewport)
{
    int top = street_top(seating_people(brawl->seating), view, viewport);
    return (struct point){
        snapped(street_left(brawl, viewport->visible), viewport->grain.x, viewport),
        snapped(top, viewport->grain.y, viewport)};
}

int brawler_list_choices(const struct brawl *brawl, const struct game_view *view,
                         const struct viewport *viewport,
                         struct game_choice choices[MAX_GAME_CHOICES])
{
    static_assert(PRIZES <= MAX_GAME_CHOICES, "every prize can be tapped");
    if (brawl->phase != PHASE_CHOICE) {
        return 0;
    }
    struct point origin = street_origin(brawl, view, viewport);
    for (int prize = 0; prize < PRIZES; prize++) {
        struct vec place = brawler_prize_place(brawl, prize);
        choices[prize] = (struct game_choice){brawler_prize_card(brawl, prize, origin, viewport),
                                              {place.x - brawl->camera, place.y}};
    }
    return PRIZES;
}

void brawler_draw(const struct brawl *brawl, const struct game_view *view, struct surface *surface)
{
    struct brawler_scene scene = {
        .brawl = brawl,
        .view = view,
        .surface = surface,
        .visible = surface->view.visible,
        .origin = street_origin(brawl, view, &surface->view),
    };
    surface_shake(surface, jolt(&scene));
    brawler_draw_scenery(&scene);
    draw_barriers(&scene);
    if (brawl->phase == PHASE_CHOICE && !view->preview) {
        brawler_draw_prizes(&scene);
    }
    brawler_draw_actors(&scene);
    brawler_draw_effects(&scene);
    surface_shake(surface, (struct point){0, 0});
    int shut = how_shut(brawl);
    if (shut > 0) {
        draw_shutters(&scene, shut);
    } else if (!view->preview) {
        brawler_draw_banners(&scene);
    }
    if (!view->preview) {
        brawler_draw_hud(&scene);
    }
}
