/* What backends tell the arcade: timestamped edges, queued in order, so that a press and its
 * release inside one tick both count. */
#ifndef TTYCADE_CORE_EVENT_H
#define TTYCADE_CORE_EVENT_H

#include <stdbool.h>

#include "core/fixed.h"

/* On CLOCK_MONOTONIC, or on the made-up clock of an unpaced backend. */
typedef int64_t microseconds;

#define MICROSECONDS_PER_MS 1000
#define MICROSECONDS_PER_SECOND 1000000
#define NEVER INT64_MAX

static inline microseconds earlier_of(microseconds a, microseconds b)
{
    return a < b ? a : b;
}

static inline microseconds later_of(microseconds a, microseconds b)
{
    return a > b ? a : b;
}

/* A key that types a letter or sign is its Unicode code point, letters in lower case. */
enum keycode {
    KEYCODE_NONE = 0,
    KEYCODE_BACKSPACE = '\b',
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\n',
    KEYCODE_ESCAPE = 27,
    KEYCODE_SPACE = ' ',
    KEYCODE_UP = 0x110000, /* the first number past Unicode */
    KEYCODE_DOWN,
    KEYCODE_LEFT,
    KEYCODE_RIGHT,
    KEYCODE_INSERT,
    KEYCODE_DELETE,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    /* These six are the buttons of arcade boards. A terminal never sends them. */
    KEYCODE_CTRL,
    KEYCODE_ALT,
    KEYCODE_SHIFT,
    KEYCODE_RIGHT_CTRL,
    KEYCODE_RIGHT_ALT,
    KEYCODE_RIGHT_SHIFT,
    KEYCODE_F1,
    KEYCODE_F12 = KEYCODE_F1 + 11,
    KEYCODE_LAST = KEYCODE_F12,
};

/* A held key starts to repeat within this. */
#define LONGEST_REPEAT_DELAY ((microseconds)700 * MICROSECONDS_PER_MS)

/* A key's place is named by the keycode that a US keyboard has there. */
#define KEY_PLACES 128

/* The keycode at each place, or KEYCODE_NONE where it is not known. */
struct keycaps {
    int at[KEY_PLACES];
};

/* What a player can press. A backend reduces a pad's sticks, hats and buttons to these. */
enum button {
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_ACTION,
    BUTTON_JUMP,
    BUTTON_PAUSE,
    BUTTON_COUNT,
};

enum event_kind {
    /* `code` is a keycode. */
    EVENT_KEY_TYPED, /* a press or a repeat, from a terminal that will report no release */
    EVENT_KEY_DOWN,  /* never a repeat */
    EVENT_KEY_UP,

    /* `code` is a button and `id` the pad: the lowest number that was free at its first press. */
    EVENT_PAD_DOWN,
    EVENT_PAD_UP,
    /* In their place while the backend listens: `code` is a control, and `id` its device. */
    EVENT_CONTROL,

    /* `id` tells fingers apart, across devices too. A cancelled or unplugged touch is an UP. */
    EVENT_TOUCH_DOWN,
    EVENT_TOUCH_MOVE,
    EVENT_TOUCH_UP,

    EVENT_MOUSE_MOVE,
    EVENT_MOUSE_CLICK, /* `code` is BUTTON_ACTION for the left button, BUTTON_JUMP for the right */

    EVENT_PASTED, /* `code` is one character's keycode. It works nothing but a field for text */

    EVENT_HIDDEN,    /* nobody can see or steer the game just now: let go of everything and pause */
    EVENT_EXPOSED,   /* the picture needs drawing again, perhaps at a new size */
    EVENT_VBLANK,    /* a frame was shown at `time`. `code` counts real vertical blanks, or is 0 */
    EVENT_INTERRUPT, /* Ctrl-C, where it arrives as a key */
    EVENT_SUSPEND,   /* Ctrl-Z, likewise */
    EVENT_CLOSED,    /* the screen is gone for good */
};

/* The `code` of an EVENT_HIDDEN when another window has the keys, but ours can still be seen. */
#define ONLY_UNFOCUSED 1

struct event {
    enum event_kind kind;
    microseconds time;
    int code;
    int place; /* of a key, or KEYCODE_NONE if it is not known */
    int id;
    struct vec at; /* touch and mouse: 0..FIX_ONE across and down the upright picture */
};

#define EVENT_QUEUE_CAPACITY 1024

struct event_queue {
    struct event events[EVENT_QUEUE_CAPACITY];
    int first, count;
};

/* A full queue is emptied and given EVENT_HIDDEN, so a lost release cannot leave a key stuck.
 * Sources avoid that by leaving input unread while there is little room. */
void event_queue_push(struct event_queue *queue, struct event event);
int event_queue_room(const struct event_queue *queue);
/* Takes the oldest event, unless it happened after `until`. */
bool event_queue_pop(struct event_queue *queue, microseconds until, struct event *event);

#endif
