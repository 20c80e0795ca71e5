/* What games and menus draw on. They draw the whole scene every frame, in stage pixels, and never
 * ask whether pixels or character cells are behind it: each paint and sprite describes both. */
#ifndef TTYCADE_CORE_SURFACE_H
#define TTYCADE_CORE_SURFACE_H

#include "core/geometry.h"
#include "core/palette.h"
#include "core/sprite.h"

/* The landscape stage: 80x24 cells of 5x10. Upright, the two sides swap. */
#define STAGE_LONG 400
#define STAGE_SHORT 240

/* How a scene wants to be fitted to a screen. All zeros suits most. */
struct staging {
    bool keeps_width; /* show all 400 across, even upright. Text stays as large as elsewhere */
    bool split;       /* likewise, for one 400x240 above another */
    bool cell_steps;  /* in ASCII, grow by steps at which a row is a whole number of pixels */
};

/* How it was fitted. The stage's top left corner is (0, 0). */
struct viewport {
    struct size stage;
    struct rect visible; /* what the screen really shows: backdrops fill it, scores anchor to it */
    bool upright;        /* the screen is taller than it is wide */
    bool halved;         /* `visible` is one player's half of a split stage */
    struct vec grain;    /* the smallest step that art moves by: a pixel, a cell or part of one */
    struct vec letter;   /* the advance and line height of small text */
    struct vec capital;  /* the same for large text */
};

/* How one axis of a shape is rounded to whole dots. */
enum rounding {
    ROUND_EDGES, /* each edge to the nearest, so neighbours meet without a gap */
    ROUND_RIGID, /* size and position apart, so a moving thing keeps its size */
    ROUND_COVER, /* outwards: every dot it touches */
};

/* A rectangle, with round corners if it has a radius. It never rounds away to nothing. */
struct shape {
    struct rect box;
    int radius;
    enum rounding across, down;
};

enum blend {
    BLEND_SOLID,
    BLEND_DITHER,  /* every other pixel */
    BLEND_DARKEN,  /* pixels behind go one tone darker; so do cells, if the paint has no glyph */
    BLEND_LIGHTEN, /* likewise, lighter */
};

/* As the glyph of a line or outline: whichever of - | / \ . ' ( ) follows the slope. */
#define GLYPH_SLOPE '\1'

/* Whatever is left at zero is left as it was, so detail can be for one kind of canvas alone. */
struct paint {
    enum colour colour; /* of pixels */
    enum blend blend;
    char glyph;        /* of cells */
    enum colour ink;   /* the glyph's colour, if not `colour` */
    enum colour paper; /* behind the glyph. Decoration only: many terminals cannot show it */

    const struct sprite *material; /* fills only: tile this instead, in both its forms */
    struct point origin;           /* where one tile's anchor lies; move it to scroll */
    const struct ramp *tint;
};

struct sprite_style {
    bool mirrored;           /* left to right about the anchor; '/' becomes '\' */
    const struct ramp *tint; /* stands in for the COLOUR_TINT_n; steel if there is none */
    enum colour silhouette;  /* if set, everything in this one colour */
    int blocky_growth;       /* percent larger in a blocky view, where detail needs the room */
};

enum text_size {
    TEXT_SMALL, /* printable ASCII */
    TEXT_LARGE, /* capitals, digits and a little punctuation; three rows of cells */
};

enum text_align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
};

struct text_style {
    enum colour colour;
    enum text_size size;
    enum text_align align;
    bool outlined;     /* a dark rim, for text over scenery. Large text always has one */
    int quarter_turns; /* clockwise about the position, where the canvas can */
    bool roams;        /* it follows something that moves, but stops at the edges of the screen */
};

struct surface;

struct surface_ops {
    void (*fill)(struct surface *, struct shape, const struct paint *);
    void (*outline)(struct surface *, struct shape, const struct paint *);
    void (*line)(struct surface *, struct point from, struct point to, const struct paint *);
    void (*sprite)(struct surface *, const struct sprite *, struct point, struct sprite_style);
    void (*text)(struct surface *, struct point, const char *, struct text_style);
    void (*clip)(struct surface *, struct rect);
    void (*shake)(struct surface *, struct point);
    void (*turn_round)(struct surface *); /* NULL if no view is upright or split */
};

struct surface {
    const struct surface_ops *ops;
    struct viewport view;
    struct rect clip;
    struct rect covered; /* by a panel that is drawn later. Text that it would cut is left out */
};

struct shape shape_rect(struct rect box);
struct shape shape_rounded(struct rect box, int radius);
struct shape shape_disc(struct point centre, int radius);

void surface_fill(struct surface *surface, struct shape shape, struct paint paint);
void surface_fill_rect(struct surface *surface, struct rect box, struct paint paint);
/* The outermost dots of the shape. */
void surface_outline(struct surface *surface, struct shape shape, struct paint paint);
void surface_line(struct surface *surface, struct point from, struct point to, struct paint paint);
void surface_sprite(struct surface *surface, const struct sprite *sprite, struct point at,
                    struct sprite_style style);
/* One line of text, whose middle is at the height of `at`. */
void surface_text(struct surface *surface, struct point at, const char *text,
                  struct text_style style);
/* Confines drawing to `box`. Returns the clip it replaces, for putting back. */
struct rect surface_clip(struct surface *surface, struct rect box);
/* Jolts what is drawn next by a few pixels, until called with (0, 0). Cells stay still. */
void surface_shake(struct surface *surface, struct point offset);
/* Turns all that has been drawn upside down. Only for a view that is upright or split. */
void surface_turn_round(struct surface *surface);
/* Whether a panel will hide some of the box. */
bool surface_is_covered(const struct surface *surface, struct rect box);

/* Text is as large as the screen makes it, so layouts measure in letters and lines. */
int viewport_letters(const struct viewport *view, int count);
int viewport_lines(const struct viewport *view, int count);
int viewport_text_width(const struct viewport *view, const char *text, enum text_size size);
/* The letters and the line that surface_text would take up. */
struct rect viewport_text_box(const struct viewport *view, struct point at, const char *text,
                              struct text_style style);
/* The y at which to draw a line of small text: 0 is the top line and -1 the bottom one. */
int viewport_line_y(const struct viewport *view, int line);
/* Whether shapes can be finer than a letter. */
bool viewport_is_fine(const struct viewport *view);
/* Whether they can, but art moves sideways a letter at a time. Trim a pixel wide is lost there. */
bool viewport_is_blocky(const struct viewport *view);
/* Whether the canvas took up a split staging. */
bool viewport_is_split(const struct viewport *view);
/* The lower half of one that did, as a screen of its own. */
struct viewport viewport_near_half(const struct viewport *view);
/* The side of a square that a finger can hit: over 9 mm on a 7-inch panel. */
int viewport_finger(const struct viewport *view);

#endif
