#include "backends/raster/projection.h"

#include <math.h>
#include <stddef.h>

#define REMEMBERED_RADII 64

/* One axis of a projection. */
struct projected_axis {
    int origin, extent, dots;
};

static struct projected_axis axis_across(const struct projection *projection)
{
    return (struct projected_axis){projection->visible.x, projection->visible.w,
                                   projection->dots.w};
}

static struct projected_axis axis_down(const struct projection *projection)
{
    return (struct projected_axis){projection->visible.y, projection->visible.h,
                                   projection->dots.h};
}

/* The usual case, which spares slow divisions. */
static bool is_unscaled(const struct projection *projection)
{
    return projection->dots.w == projection->visible.w &&
           projection->dots.h == projection->visible.h;
}

static int nearest_length(struct projected_axis axis, int length)
{
    return floor_div((int64_t)2 * length * axis.dots + axis.extent, 2 * axis.extent);
}

static int dot_of(struct projected_axis axis, int position)
{
    return floor_div(((int64_t)2 * (position - axis.origin) + 1) * axis.dots, 2 * axis.extent);
}

static struct span rigid_span(struct projected_axis axis, int start, int length)
{
    int dots = int_max(1, nearest_length(axis, length));
    int64_t twice_middle = (int64_t)(2 * (start - axis.origin) + length) * axis.dots;
    int left = floor_div(twice_middle - (int64_t)(dots - 1) * axis.extent, 2 * axis.extent);
    return (struct span){left, left + dots};
}

static struct span project_span(struct projected_axis axis, int start, int length,
                                enum rounding rounding)
{
    int from = start - axis.origin;
    if (rounding == ROUND_COVER) {
        return (struct span){floor_div((int64_t)from * axis.dots, axis.extent),
                             -floor_div((int64_t)(-from - length) * axis.dots, axis.extent)};
    }
    struct span edges = {nearest_length(axis, from), nearest_length(axis, from + length)};
    if (rounding == ROUND_RIGID || edges.right == edges.left) {
        return rigid_span(axis, start, length);
    }
    return edges;
}

struct point project_point(const struct projection *projection, struct point at)
{
    if (is_unscaled(projection)) {
        return point_offset(at, -projection->visible.x, -projection->visible.y);
    }
    return (struct point){dot_of(axis_across(projection), at.x),
                          dot_of(axis_down(projection), at.y)};
}

int corner_inset(struct size corner, int depth)
{
    /* Measured in half dots, to the middle of the row. */
    double radius = 2 * corner.h;
    double rise = radius - 2 * depth - 1;
    int reach = (int)(sqrt(radius * radius - rise * rise) * 2 * corner.w / radius);
    return corner.w - (reach + 1) / 2;
}

/* Small circles are drawn over and over, so each is worked out once. NULL for other corners. */
static const uint8_t *insets_of(struct size corner)
{
    static uint8_t insets[REMEMBERED_RADII][REMEMBERED_RADII];
    static bool known[REMEMBERED_RADII];
    int radius = corner.h;
    if (radius <= 0 || radius >= REMEMBERED_RADII || corner.w != radius) {
        return NULL;
    }
    if (!known[radius]) {
        for (int depth = 0; depth < radius; depth++) {
            insets[radius][depth] = (uint8_t)corner_inset(corner, depth);
        }
        known[radius] = true;
    }
    return insets[radius];
}

static inline struct outline outline_of(struct rect box, struct size radius)
{
    struct size corner = {int_min(radius.w, (box.w + 1) / 2), int_min(radius.h, (box.h + 1) / 2)};
    return (struct outline){box, corner, insets_of(corner)};
}

struct outline project_shape(const struct projection *projection, struct shape shape)
{
    if (is_unscaled(projection) && !rect_is_empty(shape.box)) {
        return outline_of(rect_offset(shape.box, -projection->visible.x, -projection->visible.y),
                          (struct size){shape.radius, shape.radius});
    }
    struct projected_axis across = axis_across(projection);
    struct projected_axis down = axis_down(projection);
    struct span columns = project_span(across, shape.box.x, shape.box.w, shape.across);
    struct span rows = project_span(down, shape.box.y, shape.box.h, shape.down);
    struct rect box = {columns.left, rows.left, columns.right - columns.left,
                       rows.right - rows.left};
    return outline_of(box, (struct size){nearest_length(across, shape.radius),
                                         nearest_length(down, shape.radius)});
}

struct rect project_clip(const struct projection *projection, struct rect box)
{
    if (rect_is_empty(box)) {
        return (struct rect){0};
    }
    struct rect canvas = {0, 0, projection->dots.w, projection->dots.h};
    return rect_intersect(project_shape(projection, shape_rect(box)).box, canvas);
}

struct vec unproject_size(const struct projection *projection, struct size dots)
{
    return (struct vec){FIX_RATIO(dots.w * projection->visible.w, projection->dots.w),
                        FIX_RATIO(dots.h * projection->visible.h, projection->dots.h)};
}

struct size limit_visible(struct size visible, struct size screen)
{
    const int most_visible = 8000;
    const int most_shrunk = 8;
    return (struct size){int_min(int_min(visible.w, screen.w * most_shrunk), most_visible),
                         int_min(int_min(visible.h, screen.h * most_shrunk), most_visible)};
}

struct rect centre_on_stage(struct size stage, struct size visible)
{
    return (struct rect){(stage.w - visible.w) / 2, (stage.h - visible.h) / 2, visible.w,
                         visible.h};
}

const struct picture *nearest_picture(const struct picture *sizes, int count, int zoom)
{
    const struct picture *nearest = sizes;
    for (int i = 1; i < count; i++) {
        if (int_abs(sizes[i].zoom - zoom) < int_abs(nearest->zoom - zoom)) {
            nearest = &sizes[i];
        }
    }
    return nearest;
}

struct point line_step(struct point from, struct point to, int step, int steps)
{
    int divisor = 2 * int_max(steps, 1);
    return point_offset(from, floor_div((int64_t)2 * step * (to.x - from.x) + steps, divisor),
                        floor_div((int64_t)2 * step * (to.y - from.y) + steps, divisor));
}

int line_steps(struct point from, struct point to)
{
    return int_max(int_abs(to.x - from.x), int_abs(to.y - from.y));
}

int aligned_start(enum text_align align, int width)
{
    if (align == ALIGN_CENTRE) {
        return -width / 2;
    }
    return align == ALIGN_RIGHT ? -width : 0;
}
