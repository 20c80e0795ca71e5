#include "arcade/ui/backdrop.h"

#include "core/rng.h"

#define STARS 60
#define TWINKLE_TICKS 40
#define FLOOR_LINES 7
#define FLOOR_RAYS 9 /* to each side */
#define FLOOR_LAP_TICKS 60

static void draw_sky(struct surface *surface, struct rect sky, int ticks)
{
    static const enum colour glow[] = {COLOUR_PURPLE, COLOUR_PLUM, COLOUR_NIGHT};
    const int band = sky.h / 8;
    for (int i = COUNT_OF(glow) - 1; i >= 0; i--) {
        int height = band * (2 * i + 1);
        struct rect solid = {sky.x, rect_bottom(sky) - height + band / 2, sky.w, height - band / 2};
        struct rect fringe = {sky.x, solid.y - band / 2, sky.w, band / 2};
        surface_fill_rect(surface, solid, (struct paint){.colour = glow[i]});
        surface_fill_rect(surface, fringe,
                          (struct paint){.colour = glow[i], .blend = BLEND_DITHER});
    }
    for (int star = 0; star < STARS; star++) {
        struct point at = {sky.x + rng_hash(star, 1) % sky.w, sky.y + rng_hash(star, 2) % sky.h};
        bool bright = rng_hash(star, (ticks + star * 7) / TWINKLE_TICKS) % 6 == 0;
        struct paint paint = {.colour = bright ? COLOUR_WHITE : COLOUR_SLATE,
                              .glyph = bright ? '+' : '.'};
        surface_line(surface, at, at, paint);
    }
}

static void draw_floor(struct surface *surface, struct rect floor, int ticks)
{
    const struct paint neon = {.colour = COLOUR_PURPLE};
    const int deepest = FLOOR_LINES * FLOOR_LAP_TICKS;
    int middle = rect_centre(floor).x;
    surface_fill_rect(surface, floor, (struct paint){.colour = COLOUR_NIGHT});
    for (int ray = -FLOOR_RAYS; ray <= FLOOR_RAYS; ray++) {
        int near = ray * floor.w / (2 * FLOOR_RAYS);
        surface_line(surface, (struct point){middle + near, floor.y},
                     (struct point){middle + 3 * near, rect_bottom(floor)}, neon);
    }
    for (int depth = ticks % FLOOR_LAP_TICKS; depth < deepest; depth += FLOOR_LAP_TICKS) {
        int y = floor.y + floor.h * depth / deepest * depth / deepest;
        surface_fill_rect(surface, (struct rect){floor.x, y, floor.w, 1}, neon);
    }
    surface_fill_rect(surface, (struct rect){floor.x, floor.y, floor.w, 1},
                      (struct paint){.colour = COLOUR_ORCHID});
}

void backdrop_draw(struct surface *surface, int ticks)
{
    struct rect all = surface->view.visible;
    struct rect sky = {all.x, all.y, all.w, int_max(1, all.h * 2 / 3)};
    surface_fill_rect(surface, all,
                      (struct paint){.colour = COLOUR_BLACK, .glyph = ' ', .paper = COLOUR_BLACK});
    draw_sky(surface, sky, ticks);
    draw_floor(surface, (struct rect){all.x, rect_bottom(sky), all.w, all.h - sky.h}, ticks);
}
