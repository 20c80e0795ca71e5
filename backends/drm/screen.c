#include "backends/drm/screen.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "backends/drm/modes.h"
#include "system/clock.h"

#define RGB565_DEPTH 16

/* The one that drives the connector now, or else an idle one that could, or else any that could. */
static drmModeCrtc *find_crtc(int fd, uint32_t connector_id)
{
    drmModeRes *resources = drmModeGetResources(fd);
    drmModeConnector *connector = drmModeGetConnectorCurrent(fd, connector_id);
    drmModeEncoder *encoder = connector ? drmModeGetEncoder(fd, connector->encoder_id) : NULL;
    drmModeCrtc *crtc = encoder ? drmModeGetCrtc(fd, encoder->crtc_id) : NULL;
    if (crtc == NULL && connector != NULL && resources != NULL) {
        uint32_t possible = drmModeConnectorGetPossibleCrtcs(fd, connector);
        for (int i = 0; i < resources->count_crtcs && (crtc == NULL || crtc->mode_valid); i++) {
            if (possible >> i & 1) {
                drmModeFreeCrtc(crtc);
                crtc = drmModeGetCrtc(fd, resources->crtcs[i]);
            }
        }
    }
    drmModeFreeEncoder(encoder);
    drmModeFreeConnector(connector);
    drmModeFreeResources(resources);
    return crtc;
}

static bool set_mode(struct kms_screen *screen)
{
    return drmModeSetCrtc(screen->fd, screen->before->crtc_id, screen->buffers[screen->front].id, 0,
                          0, &screen->output.connector, 1, &screen->output.mode) == 0;
}

static void destroy_buffers(struct kms_screen *screen)
{
    for (int i = 0; i < COUNT_OF(screen->buffers); i++) {
        buffer_destroy(&screen->buffers[i], screen->fd);
    }
}

static bool light_up_in(struct kms_screen *screen, enum pixel_format format, int quarter_turns)
{
    struct size size = mode_size(&screen->output.mode);
    destroy_buffers(screen);
    return buffer_create(&screen->buffers[0], screen->fd, size, format, quarter_turns) &&
           buffer_create(&screen->buffers[1], screen->fd, size, format, quarter_turns) &&
           set_mode(screen);
}

/* A driver that prefers 16 bits would convert anything else, if it took it at all. */
static bool light_up(struct kms_screen *screen, int quarter_turns)
{
    uint64_t depth = 0;
    drmGetCap(screen->fd, DRM_CAP_DUMB_PREFERRED_DEPTH, &depth);
    bool shallow = depth == RGB565_DEPTH;
    return light_up_in(screen, shallow ? PIXELS_RGB565 : PIXELS_XRGB8888, quarter_turns) ||
           light_up_in(screen, shallow ? PIXELS_XRGB8888 : PIXELS_RGB565, quarter_turns);
}

static void close_card(struct kms_screen *screen)
{
    destroy_buffers(screen);
    drmModeFreeCrtc(screen->before);
    if (screen->fd >= 0) {
        close(screen->fd);
    }
    *screen = (struct kms_screen){.fd = -1};
}

bool screen_take(struct kms_screen *screen, const struct output *output, int quarter_turns,
                 const struct backend_options *options, struct failure *failure)
{
    *screen = (struct kms_screen){.fd = open(output->card, O_RDWR | O_CLOEXEC | O_NONBLOCK)};
    screen->output = *output;
    screen->before = screen->fd < 0 ? NULL : find_crtc(screen->fd, output->connector);
    if (screen->before != NULL && light_up(screen, quarter_turns)) {
        return true;
    }
    int error = errno;
    close_card(screen);
    if (error == EACCES) {
        struct output taken = *output;
        taken.verdict = VERDICT_TAKEN;
        return output_explain(&taken, options, failure);
    }
    return fail(failure, "the display %s refused %dx%d (%s): try --mode with one of%s",
                output->name, output->mode.hdisplay, output->mode.vdisplay, strerror(error),
                output->sizes);
}

/* The kernel restores the console only when the last user closes the card, which may not be us. */
void screen_rescue(struct kms_screen *screen)
{
    drmModeCrtc *before = screen->before;
    if (before != NULL && before->mode_valid) {
        drmModeSetCrtc(screen->fd, before->crtc_id, before->buffer_id, before->x, before->y,
                       &screen->output.connector, 1, &before->mode);
    }
    if (screen->fd >= 0) {
        drmDropMaster(screen->fd);
    }
}

void screen_give_back(struct kms_screen *screen)
{
    screen_rescue(screen);
    close_card(screen);
}

bool screen_show(struct kms_screen *screen, const struct pixel_canvas *canvas)
{
    assert(screen->fd >= 0 && !screen->flipping);
    screen->front = 1 - screen->front;
    struct buffer *buffer = &screen->buffers[screen->front];
    scanout_update(buffer->scanout, canvas);
    /* Not the tick's time: after a long hold-up, the flip would seem overdue at once. */
    screen->flip_began = clock_now();
    screen->flipping = drmModePageFlip(screen->fd, screen->before->crtc_id, buffer->id,
                                       DRM_MODE_PAGE_FLIP_EVENT, NULL) == 0;
    /* Where flips are refused, a modeset does the same and waits for it. */
    return screen->flipping || set_mode(screen);
}

bool screen_read(struct kms_screen *screen, microseconds now, struct event_queue *queue)
{
    /* The end of a flip is the only event that we ask for, and only one at a time. */
    struct drm_event_vblank flip;
    ssize_t count = read(screen->fd, &flip, sizeof flip);
    if (count != sizeof flip) {
        return count < 0 && errno == EAGAIN;
    }
    screen->flipping = false;
    /* Drivers with no real vertical blank give a stale time, or none. */
    microseconds time = (microseconds)flip.tv_sec * MICROSECONDS_PER_SECOND + flip.tv_usec;
    time = time >= screen->flip_began && time < now ? time : now;
    event_queue_push(queue, (struct event){.kind = EVENT_VBLANK, .time = time});
    return true;
}

bool screen_set_power(struct kms_screen *screen, bool on)
{
    uint32_t connector = screen->output.connector;
    uint64_t level = 0;
    drmModePropertyRes *power = connector_property(screen->fd, connector, "DPMS", &level);
    if (power != NULL) {
        level = on ? DRM_MODE_DPMS_ON : DRM_MODE_DPMS_OFF;
        drmModeConnectorSetProperty(screen->fd, connector, power->prop_id, level);
        drmModeFreeProperty(power);
    }
    /* A display that was replugged meanwhile, or whose link went bad, needs the modeset. */
    return !on || set_mode(screen);
}

bool screen_is_unchanged(const struct kms_screen *screen, struct size wanted, bool probe)
{
    uint32_t id = screen->output.connector;
    drmModeConnector *connector =
        probe ? drmModeGetConnector(screen->fd, id) : drmModeGetConnectorCurrent(screen->fd, id);
    bool unchanged = connector != NULL && connector->connection != DRM_MODE_DISCONNECTED;
    if (unchanged && probe) {
        const drmModeModeInfo *mode = modes_choose(connector, wanted);
        unchanged = mode != NULL && memcmp(mode, &screen->output.mode, sizeof *mode) == 0;
    }
    drmModeFreeConnector(connector);
    return unchanged;
}
