/* Whole-number points and rectangles. x runs right and y runs down. */
#ifndef TTYCADE_CORE_GEOMETRY_H
#define TTYCADE_CORE_GEOMETRY_H

#include <stdbool.h>

#include "core/fixed.h"

struct point {
    int x, y;
};

struct size {
    int w, h;
};

struct rect {
    int x, y, w, h;
};

static inline struct point point_offset(struct point p, int dx, int dy)
{
    return (struct point){p.x + dx, p.y + dy};
}

/* The first column past the rectangle. */
static inline int rect_right(struct rect r)
{
    return r.x + r.w;
}

/* The first row past the rectangle. */
static inline int rect_bottom(struct rect r)
{
    return r.y + r.h;
}

static inline struct point rect_centre(struct rect r)
{
    return (struct point){r.x + r.w / 2, r.y + r.h / 2};
}

static inline struct rect rect_around(struct point centre, int w, int h)
{
    return (struct rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

/* The smallest that holds both points. */
static inline struct rect rect_through(struct point a, struct point b)
{
    return (struct rect){int_min(a.x, b.x), int_min(a.y, b.y), int_abs(a.x - b.x) + 1,
                         int_abs(a.y - b.y) + 1};
}

static inline struct rect rect_offset(struct rect r, int dx, int dy)
{
    return (struct rect){r.x + dx, r.y + dy, r.w, r.h};
}

static inline struct rect rect_inset(struct rect r, int dx, int dy)
{
    return (struct rect){r.x + dx, r.y + dy, r.w - 2 * dx, r.h - 2 * dy};
}

static inline int rect_area(struct rect r)
{
    return r.w * r.h;
}

static inline bool rect_is_empty(struct rect r)
{
    return r.w <= 0 || r.h <= 0;
}

static inline bool rect_contains(struct rect r, struct point p)
{
    return p.x >= r.x && p.x < rect_right(r) && p.y >= r.y && p.y < rect_bottom(r);
}

static inline struct rect rect_intersect(struct rect a, struct rect b)
{
    int x = int_max(a.x, b.x);
    int y = int_max(a.y, b.y);
    int right = int_min(rect_right(a), rect_right(b));
    int bottom = int_min(rect_bottom(a), rect_bottom(b));
    return (struct rect){x, y, int_max(0, right - x), int_max(0, bottom - y)};
}

/* The smallest that holds both. */
static inline struct rect rect_union(struct rect a, struct rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(a) ? b : a;
    }
    int x = int_min(a.x, b.x);
    int y = int_min(a.y, b.y);
    return (struct rect){x, y, int_max(rect_right(a), rect_right(b)) - x,
                         int_max(rect_bottom(a), rect_bottom(b)) - y};
}

static inline bool rect_holds(struct rect outer, struct rect inner)
{
    return inner.x >= outer.x && rect_right(inner) <= rect_right(outer) && inner.y >= outer.y &&
           rect_bottom(inner) <= rect_bottom(outer);
}

#endif
