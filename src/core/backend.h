/* What the arcade needs from a machine: a display, sources of events and an audio sink. A backend
 * knows no game. Each implementation puts the struct below first in its own. */
#ifndef TTYCADE_CORE_BACKEND_H
#define TTYCADE_CORE_BACKEND_H

#include "core/event.h"
#include "core/label.h"
#include "core/surface.h"
#include "core/wiring.h"

struct pollfd;
struct failure;
struct notices;

struct display;

struct display_ops {
    /* The surface, fitted for a scene. Cheap: it is also called just to learn the viewport. */
    struct surface *(*begin)(struct display *, struct staging);
    /* Whether a frame can be shown now. If not it is dropped, and the game goes on; the backend
     * must wake the loop when the answer changes. */
    bool (*ready)(struct display *, microseconds now);
    void (*present)(struct display *, microseconds now);

    /* The rest may be NULL. */
    /* Powers the screen down or up. Input still arrives. */
    void (*sleep)(struct display *, bool asleep);
    /* Gives screen and keyboard back before the process stops, and takes them again after. */
    void (*suspend)(struct display *);
    void (*resume)(struct display *);
    /* Gives them back from the handler of a crash signal: async-signal-safe calls only. */
    void (*rescue)(struct display *);
};

struct display {
    const struct display_ops *ops;
};

struct event_source;

struct event_source_ops {
    /* Lists up to `room` descriptors to wait on and returns how many. Brings `deadline` forward
     * if it must be read by then even though none is ready. */
    int (*watch)(struct event_source *, struct pollfd *fds, int room, microseconds *deadline);
    /* Called after every wait, with those same descriptors. Never blocks. */
    void (*read)(struct event_source *, const struct pollfd *fds, int count, microseconds now,
                 struct event_queue *);
};

struct event_source {
    const struct event_source_ops *ops;
};

/* What the attached devices can do. The backend keeps it current. */
struct abilities {
    bool keyboard;
    bool key_releases;
    const struct keycaps *keycaps; /* or NULL */
    bool mouse;
    int contacts; /* fingers at once; 0 without a touchscreen */
    int pads;
};

/* How many can play at once. */
static inline int abilities_players(struct abilities abilities)
{
    int hands = abilities.keyboard ? MAX_PLAYERS : abilities.contacts + abilities.pads;
    return int_clamp(hands + abilities.mouse, 1, MAX_PLAYERS);
}

enum scale_policy {
    SCALE_FIT,     /* the whole stage, as large as it goes */
    SCALE_INTEGER, /* the whole stage, at a whole multiple */
    SCALE_FILL,    /* the stage covers the screen and is cropped */
    SCALE_STRETCH, /* the stage covers the screen and is distorted */
};

enum look {
    LOOK_AUTO,
    LOOK_ASCII,
    LOOK_BLOCKS,
    LOOK_MOSAIC,
    LOOK_PIXELS,
    LOOK_COUNT,
};

/* Which screens are switched off for sleep. The others show black. */
enum power_down {
    POWER_DOWN_BUILT_IN,
    POWER_DOWN_ALWAYS,
    POWER_DOWN_NEVER,
};

#define PANEL_ORIENTATION (-1)
#define CALIBRATION_TERMS 6

/* libinput's matrix, over 0..1 of the unturned panel: x' = a x + b y + c, y' = d x + e y + f. */
struct calibration {
    fix term[CALIBRATION_TERMS];
};

#define CALIBRATION_IDENTITY ((struct calibration){{FIX_ONE, 0, 0, 0, FIX_ONE, 0}})

struct backend_options {
    enum scale_policy scale;
    enum look look;
    bool look_may_yield; /* it was chosen in a menu, perhaps in a better terminal */
    bool tune_colours;   /* of a terminal, where they can be put back */
    int quarter_turns;   /* of picture and touch, clockwise, or PANEL_ORIENTATION */
    const char *display; /* a card, a connector or both; NULL finds one */
    struct size mode;    /* zero picks one */
    enum power_down power_down;
    struct calibration calibration;
    bool kiosk;     /* make do with the devices there are, and let no key leave the program */
    bool automatic; /* no backend was named, so it may use another kind of screen */
    struct notices *notices; /* for trouble that it can carry on through */

    bool by_the_clock;      /* headless: it is not unpaced */
    struct size size;       /* headless; zero if not given */
    const char *screenshot; /* headless, or NULL */
    const char *input;      /* headless, or NULL */
};

#define MAX_EVENT_SOURCES 4

struct backend {
    struct display *display;
    struct event_source *sources[MAX_EVENT_SOURCES]; /* NULL after the last */
    struct abilities abilities;
    int quarter_turns; /* in force */
    int hdmi_port;     /* that the picture is on, from 1; or 0 */
    bool is_hidden;    /* for as long as the picture is known to reach nobody */
    bool unpaced;      /* run flat out on a made-up clock that starts at 0 */

    /* Replaces the touch calibration. NULL where there is none. */
    void (*calibrate)(struct backend *, struct calibration);
    /* Gives the controls of pads and boards their meanings, at once. NULL where there are none. */
    void (*wire)(struct backend *, const struct wiring_plan *);
    /* Turns picture and touch at once, to quarter turns or PANEL_ORIENTATION. The next frame must
     * be drawn afresh. NULL where they cannot be turned. */
    void (*rotate)(struct backend *, int quarter_turns);
    /* Replaces the options of those names, and changes display or mode if they ask for that. NULL
     * where there is no choice. */
    void (*redirect)(struct backend *, const char *display, struct size mode, enum power_down);
    /* Never goes fully dark. NULL, or false, if there is no backlight that we may write. */
    bool (*set_brightness)(struct backend *, int percent);
    /* False, and nothing changes, if it cannot show that look. NULL where there is no choice. */
    bool (*set_look)(struct backend *, enum look);
    /* Writes up to `room` briefs, the display's and then each input device's, and returns how
     * many. NULL where there is nothing to tell. */
    int (*describe)(struct backend *, struct label *lines, int room);
    /* Restores the screen and frees everything. False if the run must count as failed. */
    bool (*close)(struct backend *, struct failure *);
};

struct backend_driver {
    /* Whether --backend auto should try it here. NULL: never. */
    bool (*suits)(void);
    /* NULL on failure, with the screen as it was and nothing printed. */
    struct backend *(*open)(const struct backend_options *, struct failure *);
    /* Prints what --list-devices has to say about it. May be NULL. */
    void (*list_devices)(const struct backend_options *);
};

#endif
