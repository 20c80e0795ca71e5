/* Stands between the scenes and a canvas, and finds text that cannot be read: cut off by the edge,
 * written over other text, or partly painted over. Text that is wholly covered is no fault. */
#ifndef TTYCADE_TESTS_PROOFREADER_H
#define TTYCADE_TESTS_PROOFREADER_H

#include <stdio.h>

#include "backends/raster/cell_canvas.h"
#include "core/label.h"
#include "core/surface.h"
#include "core/text.h"
#include "tests/unit/unit.h"

#define MAX_WRITTEN 256
#define FAULT_CAPACITY 160

struct written {
    struct label text;
    struct rect ink;
    enum text_size size;
    bool is_passed_over;
};

static struct {
    struct written written[MAX_WRITTEN];
    int count;
    char fault[FAULT_CAPACITY]; /* the first in the frame, or empty */
} proof;

static inline void proof_fault(const char *text, const char *what, const char *other)
{
    if (proof.fault[0] == '\0') {
        snprintf(proof.fault, sizeof proof.fault, "'%s' %s %s", text, what, other);
    }
}

static inline bool rects_meet(struct rect a, struct rect b)
{
    return !rect_is_empty(rect_intersect(a, b));
}

static inline void proof_text(struct surface *surface, struct point at, const char *text,
                              struct text_style style)
{
    const struct viewport *view = &surface->view;
    struct rect box = viewport_text_box(view, at, text, style);
    /* A letter has a little room round it. */
    struct rect ink = rect_inset(box, fix_round(view->letter.x / 5), box.h / 6);
    bool is_sliced = surface->clip.h < viewport_lines(view, 2); /* on purpose, as a sign splits */
    if (rect_is_empty(ink) || is_sliced) {
        return;
    }
    if (!rect_holds(surface->clip, ink)) {
        proof_fault(text, "is cut off", "");
    }
    if (style.roams) {
        return;
    }
    for (int i = 0; i < proof.count; i++) {
        if (rects_meet(ink, proof.written[i].ink)) {
            proof_fault(text, "is written over", proof.written[i].text.text);
        }
    }
    assert_true(proof.count < MAX_WRITTEN);
    proof.written[proof.count++] = (struct written){label_of(text), ink, style.size, false};
}

/* Panels, banners and buttons count. Mallets and sparks, which pass over things, do not. */
static inline void proof_fill(struct surface *surface, struct shape shape,
                              const struct paint *paint)
{
    struct rect box = rect_intersect(shape.box, surface->clip);
    bool is_disc = shape.box.w == shape.box.h && 2 * shape.radius == shape.box.w;
    bool passes = is_disc || box.w < viewport_letters(&surface->view, 3);
    if (paint->colour == COLOUR_NONE || paint->blend != BLEND_SOLID) {
        return;
    }
    struct rect reach =
        rect_inset(box, -viewport_letters(&surface->view, 1), -viewport_lines(&surface->view, 1));
    for (int i = proof.count - 1; i >= 0; i--) {
        if (passes) {
            proof.written[i].is_passed_over |= rects_meet(reach, proof.written[i].ink);
        } else if (rect_holds(box, proof.written[i].ink)) {
            proof.written[i] = proof.written[--proof.count];
        } else if (rects_meet(box, proof.written[i].ink)) {
            proof_fault(proof.written[i].text.text, "is partly painted over", "");
        }
    }
}

/* What was turned round is checked for meeting what follows in its new place. */
static inline void proof_turn_round(struct surface *surface)
{
    struct rect whole = surface->view.visible;
    if (surface->view.halved) {
        whole = (struct rect){whole.x, whole.y - whole.h, whole.w, 2 * whole.h};
    }
    for (struct written *at = proof.written; at < proof.written + proof.count; at++) {
        at->ink.x = whole.x + rect_right(whole) - rect_right(at->ink);
        at->ink.y = whole.y + rect_bottom(whole) - rect_bottom(at->ink);
    }
}

static inline void proof_skip_outline(struct surface *surface, struct shape shape,
                                      const struct paint *paint)
{
    (void)surface, (void)shape, (void)paint;
}

static inline void proof_skip_sprite(struct surface *surface, const struct sprite *sprite,
                                     struct point at, struct sprite_style style)
{
    (void)surface, (void)sprite, (void)at, (void)style;
}

/* Starts a frame. Until the surface gets its own ops back, next to nothing reaches the canvas. */
static inline void proof_begin(struct surface *surface)
{
    static struct surface_ops ops;
    ops = *surface->ops;
    ops.text = proof_text;
    ops.fill = proof_fill;
    ops.turn_round = proof_turn_round;
    ops.outline = proof_skip_outline;
    ops.sprite = proof_skip_sprite;
    surface->ops = &ops;
    proof.count = 0;
    proof.fault[0] = '\0';
}

/* A space lets the picture through. */
static inline bool cells_spell(const struct cell *cell, const char *text)
{
    for (; *text != '\0'; cell++) {
        uint32_t letter = text_next(&text);
        if (letter != ' ' && ((uint32_t)cell->glyph != letter || cell->ink == cell->paper)) {
            return false;
        }
    }
    return true;
}

static inline bool cells_show(const struct cell *cells, struct size size, const char *text)
{
    int last_column = size.w - text_length(text);
    for (int i = 0; i < size.w * size.h; i++) {
        if (i % size.w <= last_column && cells_spell(cells + i, text)) {
            return true;
        }
    }
    return false;
}

/* Rounding to cells can lose what had room on the stage, so the same frame is read back. */
static inline void proof_read_back(const struct cell *cells, struct size size)
{
    for (int i = 0; i < proof.count; i++) {
        struct written written = proof.written[i];
        bool is_due = written.size == TEXT_SMALL && !written.is_passed_over;
        if (is_due && !cells_show(cells, size, written.text.text)) {
            proof_fault(written.text.text, "is not among the cells", "");
        }
    }
}

#endif
