/* One way of showing the picture in a terminal. A presenter owns a canvas and turns its frames into
 * bytes. The connection decides when a frame may go, and sends it. Only one is open at a time, and
 * each implementation puts the struct below first in its own. */
#ifndef TTYCADE_TTY_PRESENTER_H
#define TTYCADE_TTY_PRESENTER_H

#include "backends/tty/spool.h"
#include "backends/tty/terminfo.h"
#include "core/surface.h"

struct presenter;

struct presenter_ops {
    /* What it needs that this terminal lacks, with the cure; NULL if nothing. May be NULL. */
    const char *(*lacks)(const struct terminfo *);
    /* Whether it would do this terminal harm, and so must be asked for. May be NULL. */
    bool (*harms)(const struct terminfo *);
    /* For one that draws an image: where, in the window's pixels. Empty if it cannot, for want of
     * room or of answers. NULL for one that draws in cells. */
    struct rect (*place)(const struct terminfo *, struct size window);
    /* Sends nothing. NULL, with errno set, on failure. The description outlives the presenter. */
    struct presenter *(*open)(const struct terminfo *);
    void (*close)(struct presenter *);

    /* Comes before the first frame. The next must repaint a screen that may hold anything, but
     * has no colour or attribute in force. False without the memory; `begin` must still work. */
    bool (*fit)(struct presenter *, struct size window, enum colour_depth);
    struct surface *(*begin)(struct presenter *, struct staging);
    /* Ends the drawing of a frame, and returns whether it differs from what is shown. */
    bool (*finish)(struct presenter *);
    /* Writes that difference. Between frames the cursor may be sent home. */
    void (*paint)(struct presenter *, struct spool *);
};

/* What removes a picture that clearing the screen may not. A signal handler may send it. */
struct wipe {
    const char *if_cut_short; /* goes first, after part of a frame; or NULL */
    const char *always;       /* or NULL */
};

struct presenter {
    const struct presenter_ops *ops;
    struct wipe wipe;
    bool is_forgotten; /* by a terminal whose window is covered, so it needs a repaint */
};

#endif
