/* A screen on a DRM card: its buffers and the flips between them. Nothing here outlives the
 * descriptor, so however we end, the kernel puts the console back. */
#ifndef TTYCADE_DRM_KMS_H
#define TTYCADE_DRM_KMS_H

#include "backends/station/screen.h"

extern const struct screen_driver kms_screens;

#endif
