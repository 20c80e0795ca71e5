/* The fullscreen backend: DRM/KMS for the picture, evdev for keys, pads and touch. */
#ifndef TTYCADE_DRM_KMS_H
#define TTYCADE_DRM_KMS_H

#include "core/backend.h"

extern const struct backend_driver drm_driver;

#endif
