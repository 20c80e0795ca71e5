/* The mapping from stage pixels to a canvas's own dots, be they pixels or cells. */
#ifndef TTYCADE_RASTER_PROJECTION_H
#define TTYCADE_RASTER_PROJECTION_H

#include <stddef.h>

#include "core/surface.h"

struct projection {
    struct rect visible; /* this much of the stage... */
    struct size dots;    /* ...covers this many dots */
};

/* The dots from `left` up to, but not including, `right`. */
struct span {
    int left, right;
};

/* A shape in dots. Its corners are quarter ellipses, since cells are not square. */
struct outline {
    struct rect box;
    struct size corner;
    const uint8_t *insets; /* corner_inset for each depth, or NULL */
};

/* The dot that a stage position falls in. */
struct point project_point(const struct projection *projection, struct point at);
struct outline project_shape(const struct projection *projection, struct shape shape);
/* The dots of a clip rectangle that are on the canvas. */
struct rect project_clip(const struct projection *projection, struct rect box);
/* The size of `dots` in stage pixels. */
struct vec unproject_size(const struct projection *projection, struct size dots);
/* However absurd the screen, in pixels, stage positions and lines of text must still fit a fix. */
struct size limit_visible(struct size visible, struct size screen);
/* A rectangle of this size with the stage in its middle. */
struct rect centre_on_stage(struct size stage, struct size visible);

/* How many dots a corner takes off the row that is `depth` rows in from the top or bottom. */
int corner_inset(struct size corner, int depth);

/* What the shape covers of row `y`; nothing, above and below it. */
static inline struct span outline_span(const struct outline *outline, int y)
{
    struct rect box = outline->box;
    int depth = int_min(y - box.y, rect_bottom(box) - 1 - y);
    if (depth < 0) {
        return (struct span){0, 0};
    }
    if (depth >= outline->corner.h) {
        return (struct span){box.x, rect_right(box)};
    }
    int inset = outline->insets ? outline->insets[depth] : corner_inset(outline->corner, depth);
    inset = int_min(inset, (box.w - 1) / 2);
    return (struct span){box.x + inset, rect_right(box) - inset};
}

/* A line of dots is line_step for each step from 0 to line_steps, inclusive. */
int line_steps(struct point from, struct point to);
struct point line_step(struct point from, struct point to, int step, int steps);

/* Where text of this width starts, relative to the position it is drawn at. */
int aligned_start(enum text_align align, int width);

/* The size that was drawn for the zoom (in percent) nearest to this one. */
const struct picture *nearest_picture(const struct picture *sizes, int count, int zoom);
/* What a letter in a sprite stands for. */
static inline enum colour styled_colour(char letter, const struct sprite_style *style)
{
    if (letter == COLOUR_CLEAR) {
        return COLOUR_CLEAR;
    }
    if (style->silhouette != COLOUR_NONE) {
        return style->silhouette;
    }
    if (letter >= COLOUR_TINT_1 && letter <= COLOUR_TINT_4) {
        const struct ramp *ramp = style->tint != NULL ? style->tint : &ramp_steel;
        return ramp->tone[letter - COLOUR_TINT_1];
    }
    return (enum colour)letter;
}

#endif
