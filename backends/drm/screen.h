/* A display while it is ours: the open card, two buffers and the flips between them. Nothing here
 * outlives the descriptor, so however we end, the kernel puts the console back. */
#ifndef TTYCADE_DRM_SCREEN_H
#define TTYCADE_DRM_SCREEN_H

#include "backends/drm/buffer.h"
#include "backends/drm/outputs.h"

struct kms_screen {
    int fd; /* -1 while we have no display; readable when a flip has ended */
    struct output output;
    drmModeCrtc *before; /* our CRTC as we found it */
    struct buffer buffers[2];
    int front;
    bool flipping;
    microseconds flip_began;
};

bool screen_take(struct kms_screen *screen, const struct output *output, int quarter_turns,
                 const struct backend_options *options, struct failure *failure);
/* Harmless if we have no display. */
void screen_give_back(struct kms_screen *screen);
/* As much of that as a signal handler may do. */
void screen_rescue(struct kms_screen *screen);

/* Not during a flip. False if the display is lost, as below. */
bool screen_show(struct kms_screen *screen, const struct pixel_canvas *canvas);
/* When the descriptor is readable. Tells the queue if a frame has reached the screen. */
bool screen_read(struct kms_screen *screen, microseconds now, struct event_queue *queue);
bool screen_set_power(struct kms_screen *screen, bool on);
/* Whether the display is still there, and still best served by our mode. */
bool screen_is_unchanged(const struct kms_screen *screen, struct size wanted, bool probe);

#endif
