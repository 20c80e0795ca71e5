/* Which of a connector's modes to use. A panel gets its own. A television gets the smallest of its
 * shape that has 720 lines: that is exactly three times the stage, and it enlarges for nothing.
 * A mode that the owner gave the kernel, with video= on its command line, comes before both. */
#ifndef TTYCADE_DRM_MODES_H
#define TTYCADE_DRM_MODES_H

#include <xf86drmMode.h>

#include "core/geometry.h"

/* Whether it leads to a panel that is part of the machine. */
bool connector_is_built_in(const drmModeConnector *connector);
/* Whether each frame is sent down a link that is too slow for whole ones. */
bool connector_is_slow(const drmModeConnector *connector);
/* A zero `wanted` picks a size. NULL if there is no such mode. */
const drmModeModeInfo *modes_choose(const drmModeConnector *connector, struct size wanted);
struct size mode_size(const drmModeModeInfo *mode);

#endif
