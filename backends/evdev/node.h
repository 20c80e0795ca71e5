/* The nodes in /dev/input: finding them, opening one, and saying what became of each. */
#ifndef TTYCADE_EVDEV_NODE_H
#define TTYCADE_EVDEV_NODE_H

#include <glob.h>
#include <libevdev/libevdev.h>
#include <stdbool.h>

#include "system/failure.h"

#define INPUT_FOLDER "/dev/input"
#define NODE_PREFIX "event"

/* Every node, in numerical order. The caller calls globfree. */
glob_t node_find_all(void);
/* NULL, with errno set, on failure. Its events are timed by our clock, and reads never block. */
struct libevdev *node_open(const char *path);
void node_close(struct libevdev *node);

/* Why there is nothing to play with. Returns false. */
bool node_explain_none(struct failure *failure);
/* For --list-devices. */
void node_print_all(void);

#endif
