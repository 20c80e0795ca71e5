/* Turns a keyboard's reports into presses and releases. Keys are named by where they are on a US
 * keyboard, so W A S D make the same shape in any country. A grabbed keyboard is hidden from the
 * console, whose own chords are therefore recognised here. */
#ifndef TTYCADE_EVDEV_KEYBOARD_H
#define TTYCADE_EVDEV_KEYBOARD_H

#include "backends/evdev/report.h"

/* Every key that we have a use for has a lower code. */
#define KEYBOARD_CODES 128

struct keyboard {
    bool is_board;     /* Ctrl and Alt are its fire buttons, so it has no chords */
    bool obeys_chords; /* Ctrl-C, Ctrl-Z and Alt-Fn; otherwise they do nothing */
    int wanted_vt;     /* by Alt-Fn, with or without Ctrl; the reader puts it back to 0 */
    /* Seen going down, so that the release of a key from before we started does nothing. */
    bool held[KEYBOARD_CODES];
};

void keyboard_feed(struct keyboard *keyboard, struct raw_event event, struct event_queue *queue);
/* The device has gone. */
void keyboard_release_all(struct keyboard *keyboard, microseconds now, struct event_queue *queue);

#endif
