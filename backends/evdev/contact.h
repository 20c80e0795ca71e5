/* One place where a finger can be, in terms that all the touch protocols share. */
#ifndef TTYCADE_EVDEV_CONTACT_H
#define TTYCADE_EVDEV_CONTACT_H

#include "backends/evdev/report.h"

struct contact {
    bool down;
    int serial;    /* changes when another finger takes the place */
    struct vec at; /* 0..FIX_ONE; outlives the finger, as a new one on the same spot sends none */
};

#endif
