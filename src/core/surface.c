#include "core/surface.h"

#include "core/text.h"

#define FINGERS_PER_SHORT_SIDE 8

struct shape shape_rect(struct rect box)
{
    return (struct shape){.box = box};
}

struct shape shape_rounded(struct rect box, int radius)
{
    return (struct shape){.box = box, .radius = radius};
}

struct shape shape_disc(struct point centre, int radius)
{
    struct rect box = rect_around(centre, 2 * radius, 2 * radius);
    return (struct shape){box, radius, ROUND_RIGID, ROUND_RIGID};
}

void surface_fill(struct surface *surface, struct shape shape, struct paint paint)
{
    if (!rect_is_empty(shape.box)) {
        surface->ops->fill(surface, shape, &paint);
    }
}

void surface_fill_rect(struct surface *surface, struct rect box, struct paint paint)
{
    surface_fill(surface, shape_rect(box), paint);
}

void surface_outline(struct surface *surface, struct shape shape, struct paint paint)
{
    if (!rect_is_empty(shape.box)) {
        surface->ops->outline(surface, shape, &paint);
    }
}

void surface_line(struct surface *surface, struct point from, struct point to, struct paint paint)
{
    surface->ops->line(surface, from, to, &paint);
}

void surface_sprite(struct surface *surface, const struct sprite *sprite, struct point at,
                    struct sprite_style style)
{
    surface->ops->sprite(surface, sprite, at, style);
}

void surface_text(struct surface *surface, struct point at, const char *text,
                  struct text_style style)
{
    struct rect visible = surface->view.visible;
    struct rect box = viewport_text_box(&surface->view, at, text, style);
    if (style.roams) {
        int across = int_clamp(box.x, visible.x, rect_right(visible) - box.w) - box.x;
        int down = int_clamp(box.y, visible.y, rect_bottom(visible) - box.h) - box.y;
        at = point_offset(at, across, down);
        box = rect_offset(box, across, down);
    }
    if (!surface_is_covered(surface, box)) {
        surface->ops->text(surface, at, text, style);
    }
}

struct rect surface_clip(struct surface *surface, struct rect box)
{
    struct rect before = surface->clip;
    surface->clip = box;
    surface->ops->clip(surface, box);
    return before;
}

void surface_shake(struct surface *surface, struct point offset)
{
    surface->ops->shake(surface, offset);
}

void surface_turn_round(struct surface *surface)
{
    surface->ops->turn_round(surface);
}

bool surface_is_covered(const struct surface *surface, struct rect box)
{
    return !rect_is_empty(rect_intersect(box, surface->covered));
}

int viewport_letters(const struct viewport *view, int count)
{
    return fix_round(count * view->letter.x);
}

int viewport_lines(const struct viewport *view, int count)
{
    return fix_round(count * view->letter.y);
}

int viewport_text_width(const struct viewport *view, const char *text, enum text_size size)
{
    fix advance = size == TEXT_LARGE ? view->capital.x : view->letter.x;
    return fix_round(text_length(text) * advance);
}

struct rect viewport_text_box(const struct viewport *view, struct point at, const char *text,
                              struct text_style style)
{
    int width = viewport_text_width(view, text, style.size);
    int height = fix_round(style.size == TEXT_LARGE ? view->capital.y : view->letter.y);
    int before = style.align == ALIGN_RIGHT ? width : 0;
    before = style.align == ALIGN_CENTRE ? width / 2 : before;
    struct rect box = {-before, -height / 2, width, height};
    for (int turn = 0; turn < int_wrap(style.quarter_turns, 4); turn++) {
        box = (struct rect){-rect_bottom(box), box.x, box.h, box.w};
    }
    return rect_offset(box, at.x, at.y);
}

int viewport_line_y(const struct viewport *view, int line)
{
    int edge = line < 0 ? rect_bottom(view->visible) : view->visible.y;
    return edge + fix_floor(line * view->letter.y + view->letter.y / 2);
}

bool viewport_is_fine(const struct viewport *view)
{
    return view->grain.y < view->letter.y;
}

bool viewport_is_blocky(const struct viewport *view)
{
    return viewport_is_fine(view) && view->grain.x == view->letter.x;
}

bool viewport_is_split(const struct viewport *view)
{
    return view->stage.h == 2 * STAGE_SHORT;
}

struct viewport viewport_near_half(const struct viewport *view)
{
    struct viewport half = *view;
    half.stage.h = STAGE_SHORT;
    half.visible.h = (view->visible.h + 1) / 2;
    half.visible.y = rect_bottom(view->visible) - half.visible.h;
    half.upright = false;
    half.halved = true;
    return half;
}

int viewport_finger(const struct viewport *view)
{
    int height = view->halved ? 2 * view->visible.h : view->visible.h;
    return int_min(view->visible.w, height) / FINGERS_PER_SHORT_SIDE;
}
