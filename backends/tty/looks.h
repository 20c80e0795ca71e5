/* Chooses the presenter and the colours that suit this terminal, this window and this link. */
#ifndef TTYCADE_TTY_LOOKS_H
#define TTYCADE_TTY_LOOKS_H

#include "backends/tty/link.h"
#include "backends/tty/presenter.h"
#include "core/backend.h"

/* From the most bytes a frame to the fewest. Each has a row in looks.c. */
enum richness {
    RICHNESS_PIXELS,
    RICHNESS_MOSAIC,
    RICHNESS_BLOCKS,
    RICHNESS_FULL_COLOUR,
    RICHNESS_BASIC_COLOUR,
    RICHNESS_BOLD,
    RICHNESS_BARE,
    RICHNESS_COUNT,
};

/* The latest frames, as long as each takes the link too long. */
struct late_run {
    int frames;
    microseconds time;
    int64_t fewest_bytes;
};

struct looks {
    const struct terminfo *terminfo;
    enum look wanted;
    struct size window;
    enum richness richness;
    struct presenter *presenter; /* NULL until the first fit */

    bool unanswered;          /* the terminal says nothing, so large frames cannot be paced */
    enum richness affordable; /* the most that the link carries in good time */
    nanoseconds returns_at[RICHNESS_COUNT]; /* the time for a byte that wins each back */
    bool owes_repaint;                      /* which is larger than the frames to come */
    int64_t usual_bytes;                    /* of a frame, going by the latest */
    struct late_run late;
    microseconds hopeful_since; /* that a richer look is affordable, or NEVER */
    microseconds restored_at;   /* when one was last brought back */
    bool relapsed;              /* the last look to come back was soon given up again */
};

/* For the screen, and with its cure. Both are NULL if there is none. */
struct excuse {
    const char *brief, *whole;
};

/* Why this terminal cannot have a look, or NULL. Its answers may yet bring up a reason. */
const char *looks_lack(const struct terminfo *terminfo, enum look wanted);
/* Why a look cannot be had now, in this window. Meanwhile LOOK_AUTO stands in for it. */
struct excuse looks_excuse(const struct looks *looks, enum look wanted);
void looks_open(struct looks *looks, const struct terminfo *terminfo, enum look wanted);
void looks_close(struct looks *looks);
/* Takes effect at the next fit, even if the link has been too slow for it. */
void looks_want(struct looks *looks, enum look wanted);
/* Chooses again, for this window. It touches no presenter. */
void looks_choose(struct looks *looks, struct size window);
/* The same, and makes the next frame a repaint. False, with errno set, on failure. */
bool looks_fit(struct looks *looks, struct size window);
bool looks_are_ascii(const struct looks *looks);
/* Whether a first frame would do well to wait for the terminal's answers. */
bool looks_await_answers(const struct looks *looks);
/* Where the picture is in the window's pixels; empty unless it is an image. */
struct rect looks_image(const struct looks *looks);

void looks_note_frame(struct looks *looks, const struct link *link, size_t bytes);
/* Trades looks for speed, or back. True if it must be fitted again. */
bool looks_suit_link(struct looks *looks, const struct link *link, microseconds now);

#endif
