/* The named properties of connectors and planes. */
#ifndef TTYCADE_DRM_PROPERTY_H
#define TTYCADE_DRM_PROPERTY_H

#include <stdint.h>

struct drm_property {
    uint32_t id; /* 0 if the object has no such property */
    uint64_t value;
    char meaning[32]; /* of that value, if it is one of a list */
};

/* `type` is a DRM_MODE_OBJECT_ constant. */
struct drm_property property_find(int fd, uint32_t object, uint32_t type, const char *name);

#endif
