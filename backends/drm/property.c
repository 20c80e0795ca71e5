#include "backends/drm/property.h"

#include <stdio.h>
#include <string.h>
#include <xf86drmMode.h>

static struct drm_property summarise(const drmModePropertyRes *property, uint64_t value)
{
    struct drm_property summary = {.id = property->prop_id, .value = value};
    for (int i = 0; i < property->count_enums; i++) {
        if (property->enums[i].value == value) {
            snprintf(summary.meaning, sizeof summary.meaning, "%s", property->enums[i].name);
        }
    }
    return summary;
}

struct drm_property property_find(int fd, uint32_t object, uint32_t type, const char *name)
{
    drmModeObjectProperties *all = drmModeObjectGetProperties(fd, object, type);
    struct drm_property found = {0};
    for (uint32_t i = 0; all != NULL && i < all->count_props && found.id == 0; i++) {
        drmModePropertyRes *property = drmModeGetProperty(fd, all->props[i]);
        if (property != NULL && strcmp(property->name, name) == 0) {
            found = summarise(property, all->prop_values[i]);
        }
        drmModeFreeProperty(property);
    }
    drmModeFreeObjectProperties(all);
    return found;
}
