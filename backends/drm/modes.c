#include "backends/drm/modes.h"

#include <stddef.h>

#define ENOUGH_LINES 720
#define TELEVISION_PIXELS (1920 * 1080)
#define TOO_MANY_PIXELS (1920 * 1200)
#define SHAPE_TOLERANCE_PERCENT 2
#define GAME_MILLIHERTZ (TICKS_PER_SECOND * 1000)
#define LEAST_SMOOTH_MILLIHERTZ 49000

bool connector_is_built_in(const drmModeConnector *connector)
{
    uint32_t type = connector->connector_type;
    return type == DRM_MODE_CONNECTOR_DSI || type == DRM_MODE_CONNECTOR_DPI ||
           type == DRM_MODE_CONNECTOR_SPI || type == DRM_MODE_CONNECTOR_LVDS ||
           type == DRM_MODE_CONNECTOR_eDP;
}

bool connector_is_slow(const drmModeConnector *connector)
{
    return connector->connector_type == DRM_MODE_CONNECTOR_SPI ||
           connector->connector_type == DRM_MODE_CONNECTOR_USB;
}

struct size mode_size(const drmModeModeInfo *mode)
{
    return (struct size){mode->hdisplay, mode->vdisplay};
}

static int64_t pixels_of(const drmModeModeInfo *mode)
{
    return (int64_t)mode->hdisplay * mode->vdisplay;
}

/* Whole pictures a second. Unlike vrefresh, it tells 59.94 from 60 and 1080i from 1080p. */
static int millihertz_of(const drmModeModeInfo *mode)
{
    int64_t total = (int64_t)mode->htotal * mode->vtotal;
    return total == 0 ? 0 : (int)(mode->clock * INT64_C(1000000) / total);
}

static bool is_owners(const drmModeModeInfo *mode)
{
    return (mode->type & DRM_MODE_TYPE_USERDEF) != 0;
}

static int standing_of(const drmModeModeInfo *mode)
{
    return is_owners(mode) ? 2 : (mode->type & DRM_MODE_TYPE_PREFERRED) != 0;
}

/* The owner's mode, the preferred one, or else the first, as the kernel lists the largest first. */
static const drmModeModeInfo *native_mode(const drmModeConnector *connector)
{
    const drmModeModeInfo *best = &connector->modes[0];
    for (int i = 1; i < connector->count_modes; i++) {
        if (standing_of(&connector->modes[i]) > standing_of(best)) {
            best = &connector->modes[i];
        }
    }
    return best;
}

static bool is_same_shape(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
    int64_t percent = INT64_C(100) * a->hdisplay * b->vdisplay / a->vdisplay / b->hdisplay;
    return percent >= 100 - SHAPE_TOLERANCE_PERCENT && percent <= 100 + SHAPE_TOLERANCE_PERCENT;
}

static const drmModeModeInfo *smallest_sharp_mode(const drmModeConnector *connector,
                                                  const drmModeModeInfo *native, bool any_shape)
{
    const drmModeModeInfo *best = native;
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        if (int_min(mode->hdisplay, mode->vdisplay) >= ENOUGH_LINES &&
            millihertz_of(mode) >= LEAST_SMOOTH_MILLIHERTZ && pixels_of(mode) < pixels_of(best) &&
            (any_shape || is_same_shape(mode, native))) {
            best = mode;
        }
    }
    return best;
}

static struct size choose_size(const drmModeConnector *connector)
{
    const drmModeModeInfo *native = native_mode(connector);
    if (is_owners(native) || connector_is_built_in(connector) ||
        pixels_of(native) < TELEVISION_PIXELS) {
        return mode_size(native);
    }
    const drmModeModeInfo *mode = smallest_sharp_mode(connector, native, false);
    if (pixels_of(mode) > TOO_MANY_PIXELS) {
        mode = smallest_sharp_mode(connector, native, true);
    }
    return mode_size(mode);
}

/* The lowest is best. */
static int judder_of(const drmModeModeInfo *mode)
{
    return is_owners(mode) ? -1 : int_abs(millihertz_of(mode) - GAME_MILLIHERTZ);
}

const drmModeModeInfo *modes_choose(const drmModeConnector *connector, struct size wanted)
{
    if (connector->count_modes == 0) {
        return NULL;
    }
    struct size size = wanted.w > 0 ? wanted : choose_size(connector);
    const drmModeModeInfo *best = NULL;
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        if (mode->hdisplay == size.w && mode->vdisplay == size.h &&
            (best == NULL || judder_of(mode) < judder_of(best))) {
            best = mode;
        }
    }
    return best;
}
