/* The room, the rim and the markings. */
#include "data/hockey.h"
#include "games/hockey/view.h"

#define CREASE_RADIUS FIX(150)
#define CIRCLE_RADIUS FIX(100)
#define RIM_UNITS FIX(21)
#define SPOT_RADIUS FIX(46)
#define SPOT ((struct vec){FIX(270), FIX(135)})
#define FLASH_TICKS 6

/* The air table is blue, and the slower classic one green. */
struct cloth {
    enum colour shade, base, hole, line;
};

static struct cloth cloth_of(const struct hockey *hockey)
{
    return hockey->classic
               ? (struct cloth){COLOUR_NIGHT, COLOUR_FOREST, COLOUR_PINE, COLOUR_GREEN}
               : (struct cloth){COLOUR_NIGHT, COLOUR_MIDNIGHT, COLOUR_NAVY, COLOUR_BLUE};
}

static struct shape grown(struct shape shape, int by)
{
    return shape_rounded(rect_inset(shape.box, -by, -by), shape.radius + by);
}

static struct rect half_of_screen(const struct hockey_field *field, int player, struct rect visible)
{
    struct point middle = hockey_field_point(field, (struct vec){CENTRE_X, CENTRE_Y});
    struct rect half = visible;
    if (field->upright) {
        half.y = player == field->near ? middle.y : visible.y;
        half.h = player == field->near ? rect_bottom(visible) - middle.y : middle.y - visible.y;
    } else {
        half.x = player == 0 ? visible.x : middle.x;
        half.w = player == 0 ? middle.x - visible.x : rect_right(visible) - middle.x;
    }
    return half;
}

/* Each half's light is its player's colour, and both are the scorer's after a goal. */
static void draw_rim_light(const struct hockey *hockey, const struct hockey_field *field,
                           struct shape light, bool calm, struct surface *surface)
{
    bool cheering = hockey_is_cheering(hockey);
    bool flash = cheering && !calm && !hockey_is_replaying(hockey) &&
                 hockey->phase_ticks < hockey_tuning.goal_ticks &&
                 hockey->phase_ticks / FLASH_TICKS % 2 == 0;
    struct shape edge = {rect_inset(field->box, -field->dot.w, -field->dot.h),
                         hockey_field_length(field, CORNER_RADIUS) * 2 / 3, ROUND_EDGES,
                         ROUND_EDGES};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct ramp *ramp = ramp_of_player(cheering ? hockey->last_winner : player);
        struct rect all =
            surface_clip(surface, half_of_screen(field, player, surface->view.visible));
        struct paint bright = {.colour = ramp->tone[flash ? 3 : 2]};
        if (viewport_is_blocky(&surface->view)) {
            surface_fill(surface, grown(light, fix_floor(surface->view.grain.y) + 1), bright);
        } else {
            surface_fill(surface, grown(light, 2),
                         (struct paint){.colour = ramp->tone[flash ? 3 : 1]});
            surface_fill(surface, grown(light, 1), bright);
        }
        surface_fill(surface, edge, (struct paint){.glyph = ' ', .paper = COLOUR_NIGHT});
        surface_outline(
            surface, edge,
            (struct paint){.glyph = GLYPH_SLOPE, .ink = ramp->tone[2], .paper = COLOUR_BLACK});
        surface_clip(surface, all);
    }
}

static void draw_rim(const struct hockey_field *field, struct shape bed, struct surface *surface)
{
    int thickness = int_max(4, hockey_field_length(field, RIM_UNITS));
    struct shape rim = grown(bed, thickness);
    struct shape lit = grown(bed, thickness - 1);
    struct shape shadow = grown(bed, thickness + 1);
    surface_fill(surface, shadow, (struct paint){.colour = COLOUR_BLACK});
    surface_fill(surface, rim, (struct paint){.colour = COLOUR_SLATE});
    lit.box = rect_offset(lit.box, 0, -1);
    surface_fill(surface, lit, (struct paint){.colour = COLOUR_MIST});
    lit.box = rect_offset(lit.box, 0, 1);
    surface_fill(surface, lit, (struct paint){.colour = COLOUR_SILVER});
    surface_fill(surface, grown(bed, thickness - 3), (struct paint){.colour = COLOUR_STEEL});
}

static void draw_bed(struct shape bed, struct cloth cloth, struct surface *surface)
{
    int shadow = viewport_is_blocky(&surface->view) ? 0 : 3;
    const struct ramp weave = {{cloth.base, cloth.hole, cloth.base, cloth.base}};
    struct shape lit = bed;
    lit.box = (struct rect){bed.box.x + shadow / 2, bed.box.y + shadow, bed.box.w - shadow / 2,
                            bed.box.h - shadow};
    surface_fill(surface, bed, (struct paint){.colour = cloth.shade});
    surface_fill(surface, lit,
                 (struct paint){.material = &art_hockey_air_holes,
                                .origin = rect_centre(bed.box),
                                .tint = &weave});
}

static void draw_ring(struct surface *surface, struct point centre, int radius, struct paint paint)
{
    surface_outline(surface, shape_disc(centre, radius), paint);
    if (!viewport_is_blocky(&surface->view)) {
        surface_outline(surface, shape_disc(centre, radius - 1),
                        (struct paint){.colour = paint.colour});
    }
}

/* Its face-off spots are left out of ASCII, where they would pass for pucks. */
static void draw_half(const struct hockey_field *field, int player, struct cloth cloth,
                      struct surface *surface)
{
    const struct ramp *ramp = ramp_of_player(player);
    struct point goal = hockey_field_point(field, place_for(player, (struct vec){0, CENTRE_Y}));
    int crease = hockey_field_length(field, CREASE_RADIUS);
    surface_fill(surface, shape_disc(goal, crease),
                 (struct paint){.colour = ramp->tone[0], .blend = BLEND_DITHER});
    draw_ring(surface, goal, crease, (struct paint){.colour = ramp->tone[1], .glyph = GLYPH_SLOPE});
    for (int side = 0; side < 2; side++) {
        struct vec spot = {SPOT.x, side == 0 ? SPOT.y : TABLE_WIDE - SPOT.y};
        struct point at = hockey_field_point(field, place_for(player, spot));
        int radius = hockey_field_length(field, SPOT_RADIUS);
        struct paint faint = {.colour = cloth.hole};
        draw_ring(surface, at, radius, faint);
        surface_fill_rect(surface, rect_around(at, radius, 2), faint);
        surface_fill_rect(surface, rect_around(at, 2, radius), faint);
    }
}

static void draw_centre(const struct hockey_field *field, struct cloth cloth,
                        struct surface *surface)
{
    const struct ramp inlay = {{cloth.shade, cloth.base, cloth.hole, cloth.line}};
    struct point middle = hockey_field_point(field, (struct vec){CENTRE_X, CENTRE_Y});
    int radius = hockey_field_length(field, CIRCLE_RADIUS);
    struct rect line = field->upright ? rect_around(middle, field->box.w, 2 * field->dot.h)
                                      : rect_around(middle, 2 * field->dot.w, field->box.h);
    surface_fill_rect(surface, line,
                      (struct paint){.colour = cloth.line, .glyph = ':', .ink = COLOUR_SLATE});
    surface_fill(surface, shape_disc(middle, radius),
                 (struct paint){.colour = cloth.base, .glyph = ' '});
    draw_ring(surface, middle, radius,
              (struct paint){.colour = cloth.line, .glyph = GLYPH_SLOPE, .ink = COLOUR_SLATE});
    if (2 * radius > art_hockey_emblem.pixels->size.w) {
        surface_sprite(surface, &art_hockey_emblem, middle, (struct sprite_style){.tint = &inlay});
    }
}

static void draw_markings(const struct hockey_field *field, struct cloth cloth,
                          struct surface *surface)
{
    struct rect all = surface_clip(surface, field->box);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        draw_half(field, player, cloth, surface);
    }
    draw_centre(field, cloth, surface);
    surface_clip(surface, all);
}

void hockey_draw_table(const struct hockey *hockey, const struct hockey_field *field, bool calm,
                       struct surface *surface)
{
    const int jolt = 4; /* a shake must not uncover the edge of the screen */
    struct shape bed = shape_rounded(field->box, hockey_field_length(field, CORNER_RADIUS));
    struct cloth cloth = cloth_of(hockey);
    surface_fill_rect(surface, rect_inset(surface->view.visible, -jolt, -jolt),
                      (struct paint){.material = &art_hockey_carpet});
    /* A cell of blocks has two colours, so there the light is all of the rim. */
    if (!viewport_is_blocky(&surface->view)) {
        draw_rim(field, bed, surface);
    }
    draw_rim_light(hockey, field, bed, calm, surface);
    draw_bed(bed, cloth, surface);
    draw_markings(field, cloth, surface);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        hockey_draw_goal(hockey, field, player, surface);
    }
}
