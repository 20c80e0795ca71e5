/* The primary plane of a CRTC, for the two things that the legacy calls cannot say: that it must
 * not turn the picture, and which part of the picture has changed. */
#ifndef TTYCADE_DRM_PLANE_H
#define TTYCADE_DRM_PLANE_H

#include "backends/drm/property.h"
#include "core/geometry.h"

struct drm_plane {
    uint32_t id;                  /* 0 if none was found */
    struct drm_property rotation; /* as we found it */
    uint32_t buffer_property;
    uint32_t damage_property; /* 0 unless plane_send can be used */
};

/* Undoes any turn that the console has left on it, which would be added to ours. */
struct drm_plane plane_take(int fd, uint32_t crtc, bool wants_damage);
/* Safe in a signal handler. */
void plane_give_back(const struct drm_plane *plane, int fd);
/* Starts sending that part of a buffer to the display. It ends as a flip does. */
bool plane_send(const struct drm_plane *plane, int fd, uint32_t buffer, struct rect damage);

#endif
