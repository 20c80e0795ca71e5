/* What a station needs from a kind of screen, be it a DRM card or a framebuffer device. */
#ifndef TTYCADE_STATION_SCREEN_H
#define TTYCADE_STATION_SCREEN_H

#include "backends/raster/scanout.h"
#include "system/failure.h"

#define SCREEN_NAME_CAPACITY 64
#define JOIN_VIDEO_GROUP "join the video group (sudo usermod -aG video $USER) and log in again"

struct screen;
struct screen_driver;

struct screen_wish {
    const char *name; /* NULL for any */
    struct size mode; /* zero for any */
    bool borrowing;   /* accept a device that another driver would serve better */
    /* Probing is slow and can make a monitor blink, so it is asked for only after a change. */
    bool probe;
    const struct screen *held; /* of any kind, or NULL */
};

/* A display that could be taken. */
struct screen_offer {
    const struct screen_driver *driver;
    char path[SCREEN_NAME_CAPACITY]; /* /dev/dri/card1 */
    uint32_t connector;              /* which of that device's */
    char name[SCREEN_NAME_CAPACITY]; /* HDMI-A-1 */
    struct size size;
    int quarter_turns; /* that make the picture upright, going by how the panel is mounted */
    bool built_in;
    int hdmi_port; /* from 1; 0 if it is not HDMI */
};

struct screen_refusal {
    enum {
        REFUSAL_ABSENT,
        REFUSAL_MODE,
        REFUSAL_OTHER
    } kind;
    struct failure why;
};

/* A display while it is ours. Each driver puts this first in a struct of its own. */
struct screen {
    struct screen_offer offer;
    int fd;
    bool flipping; /* the last frame is on its way; fd becomes readable when it has arrived */
    microseconds flip_began;
};

/* Those that are given a screen and return false have lost it. */
struct screen_driver {
    /* The best display that meets the wish. Of equals, the one that is held. */
    bool (*find)(const struct screen_wish *, struct screen_offer *, struct screen_refusal *);
    /* It starts black. NULL if it is refused. */
    struct screen *(*take)(const struct screen_offer *, struct screen_refusal *);
    void (*give_back)(struct screen *);
    /* As much of that as a signal handler may do. */
    void (*rescue)(struct screen *);

    void (*turn)(struct screen *, int quarter_turns);
    /* Not during a flip. */
    bool (*show)(struct screen *, const struct pixel_canvas *);
    /* Tells the queue if a flip has ended. NULL if it never flips. */
    bool (*read)(struct screen *, microseconds now, struct event_queue *);
    bool (*set_power)(struct screen *, bool on);
    /* Cheap enough to ask every second. */
    bool (*is_there)(const struct screen *);

    bool shows_console; /* the kernel goes on drawing text on it, unless it is told not to */
};

/* Says who is likely to hold a display that is not to be had, and what to do. Returns false. */
bool screen_explain_taken(const char *name, struct failure *failure);

#endif
