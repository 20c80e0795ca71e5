/* What the terminal has said of itself when asked. An answer may come at any time, or never. It
 * touches no device or clock. */
#ifndef TTYCADE_TTY_TRAITS_H
#define TTYCADE_TTY_TRAITS_H

#include "backends/tty/sequence.h"
#include "core/geometry.h"

#define ASK_FOR_NAME "\033[>q"
/* Some that give no name can be told by the model and firmware that they claim. */
#define ASK_FOR_MODEL "\033[>c"
/* Would it take a kitty image of one pixel? And a transient one? How many sixel colours? */
#define ASK_ABOUT_IMAGES                                                                           \
    "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"                                                   \
    "\033_Gi=32,s=1,v=1,a=q,t=d,f=24,N=1;AAAA\033\\"                                               \
    "\033[?1;1;0S"
/* The largest sixel image, a cell and the window. A resize may change each. */
#define ASK_ABOUT_SIZES "\033[?2;1;0S\033[16t\033[14t"
/* Every terminal answers this, so it goes last. */
#define ASK_FOR_IDENTITY "\033[c"

#define ANY_VERSION ((struct version){0, 0})
#define TRAITS_NAME_CAPACITY 32

struct version {
    int major, minor;
};

/* Zeroed, it has said nothing. */
struct traits {
    char name[TRAITS_NAME_CAPACITY]; /* in lower case: "kitty", "xterm", "tmux", "vte" */
    struct version version;          /* 0.26 for kitty(0.26.5), and 379.0 for XTerm(379) */
    bool complete;                   /* the last question has been answered */

    bool kitty_images;
    bool transient_images; /* ...which it can be told not to keep */
    bool sixel;
    int registers; /* for the colours of a sixel image */
    struct size largest_sixel;
    struct size cell;           /* in pixels */
    struct size cell_by_window; /* the same, worked out from the window's size */
};

/* Takes any answer, in a window of so many cells. True if it may change the picture. */
bool traits_hear(struct traits *traits, const struct sequence *answer, struct size window);
bool traits_is_identity(const struct sequence *answer);
/* One cell's share of a window's pixels; zero if that cannot be so. */
struct size traits_cell_in(struct size pixels, struct size window);
/* Whether it has given that name, and that version or a later one. */
bool traits_name_is(const struct traits *traits, const char *name, struct version from);

#endif
