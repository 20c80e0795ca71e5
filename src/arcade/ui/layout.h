/* What a screen has on it. A scene lists its widgets afresh whenever they are needed, on the grid
 * of letters and lines, so one description serves drawing, touch and keys at any size. */
#ifndef TTYCADE_ARCADE_UI_LAYOUT_H
#define TTYCADE_ARCADE_UI_LAYOUT_H

#include "core/label.h"
#include "core/surface.h"

#define MAX_WIDGETS 56
/* The letters that fit across the narrowest screen, an upright one, inside a frame. */
#define PANEL_LETTERS 36
/* Each scene numbers its own widgets, from 1. */
#define NO_WIDGET 0

enum widget_kind {
    WIDGET_TEXT,
    WIDGET_TITLE,
    WIDGET_SPRITE,
    WIDGET_BUTTON,
    WIDGET_KEY,    /* the picture of a key or other control, which is down while it is lit */
    WIDGET_PAUSE,  /* the button over a game */
    WIDGET_WINDOW, /* the scene fills it */
    WIDGET_SPOT,   /* a part of the scene's own picture, which can be pressed */
};

struct widget {
    enum widget_kind kind;
    struct rect grid;
    struct label text;
    enum colour colour; /* of text; a sprite that has one is a silhouette */
    bool flush_left;    /* text is otherwise centred */
    const struct sprite *sprite;
    const struct ramp *tint;

    int id;         /* what the scene is told when it is pressed; NO_WIDGET if it cannot be */
    bool disabled;  /* for the moment */
    bool is_futile; /* dimmed, as pressing it would change nothing */
    bool lit;       /* the chosen one of a set */
    bool preferred; /* has the focus until it is moved */
    bool selects;   /* pressed by the focus arriving, as well */
    bool hugs_edge; /* a pause icon keeps to the rim of the screen, half way along */
};

struct layout {
    struct viewport view;
    struct size screen; /* in letters and lines */
    int button_lines;
    struct rect stack; /* round the rows so far */
    bool framed;
    /* Someone may still be pressing the keys of a game, and a wrong press would drop the other
     * player. So only a preferred button starts with the focus, and the second does not go back. */
    bool is_guarded;
    struct widget widget[MAX_WIDGETS];
    int count;
};

static inline bool widget_is_live(const struct widget *widget)
{
    return widget->id != NO_WIDGET && !widget->disabled;
}

/* Buttons are a finger tall on a touchscreen. */
void layout_begin(struct layout *layout, const struct viewport *view, bool touch);
/* Starts a stack of rows this wide. layout_centre puts it in the middle of the screen. */
void layout_stack(struct layout *layout, int letters, bool framed);
struct rect layout_row(struct layout *layout, int lines);
struct rect layout_button_row(struct layout *layout);
/* The usual number, or more in blocks, where a line may be far lower than the art expects. */
int layout_sprite_lines(const struct layout *layout, const struct sprite *sprite, int usual);
void layout_centre(struct layout *layout);
/* `span` of the `parts` equal parts of a row, starting at `first`. */
struct rect row_part(struct rect row, int first, int span, int parts);
/* The places for a set of buttons, in as few rows as leave each this many letters. */
void layout_button_set(struct layout *layout, int letters, struct rect *places, int count);
/* Starts a framed stack that is wide enough for its title, if the screen is. */
void layout_panel(struct layout *layout, const char *title, enum colour colour);

struct widget *layout_add(struct layout *layout, enum widget_kind kind, struct rect grid);
struct widget *layout_text(struct layout *layout, struct rect grid, const char *text,
                           enum colour colour);
/* These two take a row of their own. */
void layout_line(struct layout *layout, const char *text, enum colour colour);
void layout_title(struct layout *layout, const char *text, enum colour colour);
struct widget *layout_button(struct layout *layout, struct rect grid, int id, const char *text);
/* NULL if there is none. */
const struct widget *layout_find(const struct layout *layout, int id);

struct rect layout_stage_box(const struct layout *layout, struct rect grid);
/* The letters and lines that a box on the stage touches. */
struct rect layout_grid_box(const struct layout *layout, struct rect stage);
/* On the stage, the panel with its frame; empty if the stack has none. */
struct rect layout_frame_box(const struct layout *layout);
/* The middle of a widget, as a touch would report it. */
struct vec layout_screen_position(const struct layout *layout, const struct widget *widget);

#endif
